"""A `Design` whose routines are lists of stages."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from ...compiler.words import Code, Pointer, Word
from ..description import Design, Explanation
from ..layout import Layout
from .loops import sites
from .playing import Routine
from .programs import Program
from .stages import AddKey, Compute, Context, Table, Twice, Use, Words, table_names

# A shorter program is never worth a call.
MIN_SUBROUTINE_CYCLES = 10
# Why a second path may have no decryption.
ONLY_FOR_CTR = "only CTR takes two blocks"


class Direction(NamedTuple):
    """From the words of memory into the layout, through the rounds, and back."""

    entering: Sequence[Use]
    rounds: Sequence[Use]
    leaving: Sequence[Use]


@dataclass(eq=False)
class DataPath:
    """Both directions, for so many blocks at once."""

    blocks: int
    encryption: Direction
    # Or why there is none.
    decryption: Direction | str
    # Whether a window may slide over the rounds' constants.
    may_slide: bool = False

    def play(self, direction: str, context: Context, words: list[Word]) -> list[Word]:
        def shared_rounds(code: Code, words: list[Word], keys: Pointer) -> list[Word]:
            inner = replace(context, code=code, keys=keys, stride=words[-1])
            return self.routines["encrypt"][1].play(inner, words[:-1])

        entering, rounds, leaving = self.routines[direction]
        words, record = entering.play(context, words), self._mirrored_record
        if record is None:
            return leaving.play(context, rounds.play(context, words))
        stride = 0
        if direction == "decrypt":
            context.keys.skip(sum(use.stage.key_bytes for use in self.encryption.rounds) - record)
            stride = -2 * record
        words.append(context.code.stride(stride))
        return leaving.play(context, context.code.shared(f"rounds_{self.blocks}", shared_rounds, words, context.keys))

    @cached_property
    def routines(self) -> Mapping[str, tuple[Routine, Routine, Routine]]:
        routines = {}
        for name, direction in (("encrypt", self.encryption), ("decrypt", self.decryption)):
            if isinstance(direction, Direction):
                is_own = name == "encrypt" or self._mirrored_record is None
                rounds = Routine(direction.rounds if is_own else (), may_unroll=True, may_slide=self.may_slide)
                routines[name] = Routine(direction.entering), rounds, Routine(direction.leaving)
        return routines

    @cached_property
    def _mirrored_record(self) -> int | None:
        """If decryption is encryption with the round keys in reverse order, as in PRINCE: the bytes of each."""
        if isinstance(self.decryption, str):
            return None
        turned = [
            use._replace(stage=replace(use.stage, is_backwards=False)) if isinstance(use.stage, AddKey) else use
            for use in self.decryption.rounds[1:]
        ]
        readers = [*{use.stage for use in self.encryption.rounds if use.stage.key_bytes}]
        if turned == list(self.encryption.rounds) and len(readers) == 1 and type(readers[0]) is AddKey:
            return readers[0].key_bytes
        return None


@dataclass(eq=False, kw_only=True)
class DerivedDesign(Design):
    name: str
    # The words in which one block and the key are loaded.
    block: Words
    key: Words
    schedule: Sequence[Use]
    # For one block or for two, or one for each. One expanded key serves both.
    paths: Sequence[DataPath]
    explanation: Explanation
    # The layouts at the two ends of the last path's rounds, where `Layout` can express them.
    ends: tuple[Layout, Layout] | None = None
    layouts: tuple[Layout, Layout] | None = None
    needs_a_limit: bool = False
    # Whether the key schedule reads back what it has stored, so that it cannot do without an expanded key.
    schedules_in_memory: ClassVar[bool] = False

    def __post_init__(self) -> None:
        self.word_bits, self.blocks = self.block.bits, self.paths[-1].blocks
        self._schedule = Routine(self.schedule)

    @property
    def can_decrypt(self) -> bool:
        return isinstance(self.paths[0].decryption, Direction)

    @property
    def why_no_decryption(self) -> str:
        decryption = self.paths[0].decryption
        return decryption if isinstance(decryption, str) else ""

    @property
    def decrypts_pairs(self) -> bool:
        return self.blocks == 2 and isinstance(self.paths[-1].decryption, Direction)

    def for_fix_order(self) -> Design | None:
        """Without entering and leaving, which the mode then does in its own way."""
        path = self.paths[-1]
        if self.ends is None or isinstance(path.decryption, str):
            return None
        encryption, decryption = (Direction((), each.rounds, ()) for each in (path.encryption, path.decryption))
        bare = replace(path, encryption=encryption, decryption=decryption)
        block = Words(self.ends[0].words // self.blocks, self.ends[0].word_bits)
        return replace(self, layouts=self.ends, block=block, paths=[bare])

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        words = [key.read(self.key.bits) for _ in range(self.key.number)]
        self._schedule.play(Context(code, expanded, self._subroutines, self._tables), words)

    def encrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        return self._transformed("encrypt", code, keys, words)

    def decrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        return self._transformed("decrypt", code, keys, words)

    def _transformed(self, direction: str, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        """Where there is only a path for two blocks, a single one goes in twice."""
        blocks = len(words) // self.block.number
        path = next(path for path in self.paths if path.blocks >= blocks)

        def whole(code: Code, words: list[Word], keys: Pointer) -> list[Word]:
            return path.play(direction, Context(code, keys, self._subroutines, self._tables), words)

        if self.paths[0].blocks == 1:
            return whole(code, words, keys)
        return code.shared(f"{direction}_two", whole, words * (path.blocks // blocks), keys)[: len(words)]

    @property
    def _routines(self) -> list[Routine]:
        return [*(each for path in self.paths for three in path.routines.values() for each in three), self._schedule]

    @cached_property
    def _tables(self) -> Mapping[Table, str]:
        return table_names(table for routine in self._routines for table in routine.tables)

    @cached_property
    def _subroutines(self) -> Mapping[Program, str]:
        """The programs that stand in several places, each named after its layer."""
        stages = [site.stage for routine in self._routines for site in sites(routine.items) if not site.constants[0]]
        stages += [stage.stage for stage in stages if isinstance(stage, Twice)] * 2
        counts = Counter(stage for stage in stages if isinstance(stage, Compute) and not stage.keys)
        names, numbers = {}, Counter[str]()
        for stage, count in counts.items():
            if count > 1 and stage.program.cycles >= MIN_SUBROUTINE_CYCLES:
                numbers[stage.layer] += 1
                names[stage.program] = re.sub(r"\W", "_", f"{stage.layer.lower()}_{numbers[stage.layer]}")
        return names
