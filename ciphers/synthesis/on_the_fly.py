"""Weaves a design's key schedule into its rounds, so that no round key is ever stored.

The stack of words then has three parts. At the bottom lies the key schedule's own. Above it wait the round keys that
are still to be read, the newest lowest. On top is the block.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

from ...compiler.words import Code, Pointer, Word
from ...support.sequences import chunks
from .design import DataPath, DerivedDesign, Direction
from .stages import AddKey, Compute, Context, KeepTop, Recall, Seek, Stage, Store, Subroutine, Use, Words

NO_DECRYPTION = "with --on-the-fly the round keys come only in the order of encryption"


class _Free(Stage):
    """A stage that takes no instruction, or none that a loop could save."""

    @property
    def size(self) -> float:
        return 0


@dataclass(frozen=True)
class _LoadKey(_Free):
    """Puts the key at the bottom."""

    key: Words

    def growth(self, constants: int) -> int:
        return self.key.number

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key schedule")
        return [context.keys.read(self.key.bits) for _ in range(self.key.number)] + words


@dataclass(frozen=True)
class _Beneath(Stage):
    """Another stage, which does not see the top words."""

    stage: Stage
    depth: int

    @property
    def size(self) -> float:
        return self.stage.size

    def growth(self, constants: int) -> int:
        return self.stage.growth(constants)

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        return self.stage.apply(context, words[: -self.depth], constants) + words[-self.depth :]


@dataclass(frozen=True)
class _Finish(_Free):
    """What is left of a `Store`: it XORs the constants into the round key, if there are any."""

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key schedule")
        kept = len(words) - len(constants)
        return words[:kept] + [word ^ constant for word, constant in zip(words[kept:], constants)]


@dataclass(frozen=True)
class _Fetch(_Free):
    """Puts a round key that lies under so many words at another depth. On its last use it leaves its place."""

    number: int
    source: int
    destination: int
    is_last: bool

    def growth(self, constants: int) -> int:
        return 0 if self.is_last else self.number

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        end = len(words) - self.source
        key = words[end - self.number : end]
        rest = words[: end - self.number] + words[end:] if self.is_last else words
        place = len(rest) - self.destination
        return rest[:place] + key + rest[place:]


@dataclass(frozen=True)
class _AddTop(Stage):
    """An `AddKey` whose round key lies on top of the block."""

    addition: AddKey

    @property
    def size(self) -> float:
        return sum(self.addition.stored)

    def growth(self, constants: int) -> int:
        return -self.addition.words

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key addition")
        machine, start = self.addition.machine, len(words) - 2 * self.addition.words
        parts = [part for word in words[start:] for part in word.split(machine.part_bits)]
        block, key = chunks(parts, len(parts) // 2)
        sums = [a ^ b if is_added else a for a, b, is_added in zip(block, key, self.addition.stored, strict=True)]
        return words[:start] + [context.code.join(group) for group in chunks(sums, machine.parts)]


def _at_offsets(uses: Sequence[Use]) -> Iterator[tuple[int, Use]]:
    """Each use, after the place in the expanded key at which it starts. Subroutines are taken apart."""
    offset = 0
    for outer in uses:
        for use in map(Use, outer.stage.stages) if isinstance(outer.stage, Subroutine) else [outer]:
            yield offset, use
            offset += use.stage.key_bytes


def _reads_key(use: Use) -> bool:
    return bool(use.stage.key_bytes) and not isinstance(use.stage, Seek)


class _Weaver:
    """Runs the key schedule only as far as the next round needs it."""

    def __init__(self, design: DerivedDesign, path: DataPath) -> None:
        self._direction, self._schedule = path.encryption, _at_offsets(design.schedule)
        self._block_words = design.block.number * path.blocks
        # For each round key, by its place in the expanded key: its words while it waits, and the reads still to come.
        self._waiting: dict[int, int] = {}
        self._reads = Counter(at for at, use in _at_offsets(self._direction.rounds) if _reads_key(use))
        stages = ((at, use.stage) for at, use in _at_offsets(design.schedule))
        self._reads.update(at - stage.distance for at, stage in stages if isinstance(stage, Recall))
        self._uses = list(self._direction.entering)
        self._block_words += sum(use.stage.growth(len(use.constants)) for use in self._uses)
        self._uses.append(Use(_LoadKey(design.key)))

    @property
    def _depth(self) -> int:
        """How many words lie above the key schedule's own."""
        return self._block_words + sum(self._waiting.values())

    def _fetch(self, offset: int, is_for_schedule: bool) -> None:
        older = sum(words for other, words in self._waiting.items() if other < offset)
        number = self._waiting[offset]
        self._reads[offset] -= 1
        if is_last := not self._reads[offset]:
            del self._waiting[offset]
        self._uses.append(
            Use(_Fetch(number, self._block_words + older, self._depth if is_for_schedule else 0, is_last))
        )

    def _compute_key(self, wanted: int) -> None:
        while wanted not in self._waiting:
            offset, use = next(self._schedule)
            if isinstance(use.stage, Recall):
                self._fetch(offset - use.stage.distance, is_for_schedule=True)
            elif isinstance(use.stage, Store):
                self._uses.append(use._replace(stage=_Beneath(_Finish(), self._depth)))
                self._waiting[offset] = use.stage.words
            else:
                self._uses.append(use._replace(stage=_Beneath(use.stage, self._depth)))

    def rounds(self) -> list[Use]:
        for offset, use in _at_offsets(self._direction.rounds):
            stage = use.stage
            if _reads_key(use):
                self._compute_key(offset)
                self._fetch(offset, is_for_schedule=False)
            if isinstance(stage, AddKey):
                self._uses.append(Use(_AddTop(stage)))
            elif isinstance(stage, Compute):
                self._uses.append(use._replace(stage=replace(stage, keys=0)))
            elif not isinstance(stage, Seek):
                self._uses.append(use)
            self._block_words += stage.growth(len(use.constants))
        return [*self._uses, Use(KeepTop(self._block_words))]


class OnTheFly(DerivedDesign):
    """A design whose expanded key is the key itself."""

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        def copy(_: list[Word]) -> list[Word]:
            expanded.write(key.read(self.key.bits))
            return []

        code.repeat(self.key.number, copy, [], [expanded, key])


def on_the_fly(design: DerivedDesign) -> OnTheFly:
    def woven(path: DataPath) -> DataPath:
        encryption = Direction((), _Weaver(design, path).rounds(), path.encryption.leaving)
        return replace(path, encryption=encryption, decryption=NO_DECRYPTION)

    paths = [*map(woven, design.paths)]
    settings = {each.name: getattr(design, each.name) for each in fields(design)}
    settings.update(name=f"{design.name}, round keys on the fly", schedule=(), paths=paths)
    return OnTheFly(**settings)
