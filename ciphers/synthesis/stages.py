"""The stages of which a derived routine is a list. Equal stages that follow each other become loops.

The words form a stack: a stage takes those that it needs from the end, and puts its results there.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...compiler.words import Code, Pointer, Word
from ...support.sequences import chunks
from .machine import Machine
from .programs import Program, Tape


class Table(NamedTuple):
    values: tuple[int, ...]
    bits: int


def table_names(tables: Iterable[Table]) -> dict[Table, str]:
    """A name for each different table. More tables at the end leave the earlier names as they are."""
    return {table: f"constants_{number}" for number, table in enumerate(dict.fromkeys(tables), 1)}


@dataclass(frozen=True)
class Context:
    code: Code
    # The expanded key.
    keys: Pointer
    # The name of each program that may become a subroutine, and of each table of constants.
    subroutines: Mapping[Program, str]
    tables: Mapping[Table, str]
    # Where both directions share their rounds: how far the next round key lies from the end of the last.
    stride: Word | None = None

    def read_keys(self, bits: int, number: int, is_backwards: bool) -> list[Word]:
        """The next words of the expanded key, in the order of memory."""
        if is_backwards:
            return [self.keys.read_back(bits) for _ in range(number)][::-1]
        return [self.keys.read(bits) for _ in range(number)]


class Stage(ABC):
    @property
    @abstractmethod
    def size(self) -> float:
        """Roughly, the instructions that it takes."""

    @property
    def key_bytes(self) -> int:
        """How far it moves the pointer to the expanded key."""
        return 0

    def growth(self, constants: int) -> int:
        """How many words it adds to the stack, if it is given so many constants."""
        return 0

    def with_keys_read(self, context: Context) -> tuple["Stage", list[Word]]:
        """Reads the keys that it computes with. Gives them, after a stage that takes them as its first constants."""
        return self, []

    @abstractmethod
    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]: ...


class Use(NamedTuple):
    """A stage, with the constants that it takes this time. Each is a word of `machine`."""

    stage: Stage
    constants: tuple[int, ...] = ()
    machine: Machine | None = None


@dataclass(frozen=True)
class Compute(Stage):
    """The program's inputs are words from the stack, then `keys` words of the expanded key, then the constants."""

    layer: str = field(compare=False)
    program: Program
    keys: int = 0
    is_backwards: bool = False

    @property
    def size(self) -> float:
        return self.program.cycles + self.keys * self.program.machine.parts

    @property
    def key_bytes(self) -> int:
        size = self.keys * self.program.machine.held_bits // 8
        return -size if self.is_backwards else size

    def growth(self, constants: int) -> int:
        return len(self.program.outputs) - (self.program.inputs - self.keys - constants)

    def with_keys_read(self, context: Context) -> tuple[Stage, list[Word]]:
        context.code.layer(self.layer)
        keys = context.read_keys(self.program.machine.held_bits, self.keys, self.is_backwards)
        return replace(self, keys=0), keys

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        _, keys = self.with_keys_read(context)
        kept = len(words) + len(keys) + len(constants) - self.program.inputs
        inputs = words[kept:] + keys + constants
        if name := context.subroutines.get(self.program):
            return words[:kept] + context.code.shared(name, self.program.run, inputs)
        return words[:kept] + self.program.run(context.code, inputs)


@dataclass(frozen=True)
class _OnRecord(Stage):
    """A record is a round key in memory: of the registers of some words, those that `stored` marks."""

    machine: Machine
    stored: tuple[bool, ...]

    @property
    def size(self) -> float:
        return 2 * sum(self.stored)

    @property
    def record_bytes(self) -> int:
        return sum(self.stored) * self.machine.part_bits // 8

    @property
    def words(self) -> int:
        return len(self.stored) // self.machine.parts

    def _parts(self, words: Sequence[Word]) -> list[Word]:
        return [part for word in words for part in word.split(self.machine.part_bits)]

    def _marked(self, parts: Sequence[Word]) -> list[Word]:
        return [part for part, is_stored in zip(parts, self.stored, strict=True) if is_stored]

    def _joined(self, code: Code, marked: Sequence[Word], others: Sequence[Word]) -> list[Word]:
        following = iter(marked)
        parts = [next(following) if is_stored else other for other, is_stored in zip(others, self.stored)]
        return [code.join(group) for group in chunks(parts, self.machine.parts)]


@dataclass(frozen=True)
class AddKey(_OnRecord):
    is_backwards: bool = False

    @property
    def key_bytes(self) -> int:
        return -self.record_bytes if self.is_backwards else self.record_bytes

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key addition")
        parts = self._parts(words)
        sums = context.keys.xor(self._marked(parts), self.is_backwards)
        if context.stride is not None:
            context.keys.skip(context.stride)
        return self._joined(context.code, sums, parts)


@dataclass(frozen=True)
class Store(_OnRecord):
    """Takes the words of a round key from the stack, XORs the constants into them if there are any, and writes it."""

    # If it is given: only these registers are written, in this order.
    order: tuple[int, ...] | None = None

    @property
    def key_bytes(self) -> int:
        return self.record_bytes if self.order is None else len(self.order) * self.machine.part_bits // 8

    def growth(self, constants: int) -> int:
        return -self.words

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key schedule")
        record = words[-self.words :]
        if constants:
            record = [word ^ constant for word, constant in zip(record, constants, strict=True)]
        parts = self._parts(record)
        context.keys.write(*(self._marked(parts) if self.order is None else [parts[at] for at in self.order]))
        return words[: -self.words]


@dataclass(frozen=True)
class Recall(_OnRecord):
    """Puts the round key that was written so many bytes earlier on the stack."""

    distance: int = 0

    def growth(self, constants: int) -> int:
        return self.words

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.keys.skip(-self.distance)
        parts = [context.keys.read(self.machine.part_bits) for _ in range(sum(self.stored))]
        context.keys.skip(self.distance - self.record_bytes)
        zeros = [context.code.constant(0, self.machine.part_bits)] * len(self.stored)
        return words + self._joined(context.code, parts, zeros)


@dataclass(frozen=True)
class Seek(Stage):
    """Moves the pointer to the expanded key."""

    distance: int

    @property
    def size(self) -> float:
        return 1

    @property
    def key_bytes(self) -> int:
        return self.distance

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.keys.skip(self.distance)
        return words


@dataclass(frozen=True)
class KeepTop(Stage):
    """Drops all but the block."""

    number: int

    @property
    def size(self) -> float:
        return 0

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        return words[-self.number :]


@dataclass(frozen=True)
class Subroutine(Stage):
    """Stages without constants, which may be called as one."""

    name: str
    stages: tuple[Stage, ...]

    @property
    def size(self) -> float:
        return sum(stage.size for stage in self.stages)

    @property
    def key_bytes(self) -> int:
        return sum(stage.key_bytes for stage in self.stages)

    def growth(self, constants: int) -> int:
        return sum(stage.growth(0) for stage in self.stages)

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        def body(code: Code, words: list[Word], keys: Pointer) -> list[Word]:
            inner = replace(context, code=code, keys=keys, subroutines={})
            for stage in self.stages:
                words = stage.apply(inner, words, [])
            return words

        return context.code.shared(self.name, body, words, context.keys)


@dataclass(frozen=True)
class Twice(Stage):
    """Another stage, for each of two blocks of so many words. Both take the same keys and constants."""

    stage: Stage
    words: int

    @property
    def size(self) -> float:
        return 2 * self.stage.size

    @property
    def key_bytes(self) -> int:
        return self.stage.key_bytes

    def growth(self, constants: int) -> int:
        return 2 * self.stage.growth(constants)

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        stage, keys = self.stage.with_keys_read(context)
        first = stage.apply(context, words[: -self.words], keys + constants)
        return first + stage.apply(context, words[-self.words :], keys + constants)


class Words(NamedTuple):
    """So many words of a width, each held in some copies."""

    number: int
    bits: int
    copies: int = 1
    # Whether their bytes, all in a row, make a big-endian number.
    is_reversed: bool = False


def reversed_row(words: Sequence[Word]) -> list[Word]:
    """The words with all their bytes, taken as one row, in the opposite order."""
    return [word.reversed_bytes() for word in reversed(words)]


@dataclass(frozen=True)
class Regroup(Stage):
    """The same row of bits in words of another width. It is cut, or filled up with zeros."""

    before: Words
    after: Words

    @property
    def size(self) -> float:
        return 0

    def growth(self, constants: int) -> int:
        return self.after.number - self.before.number

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        code, before, after = context.code, self.before, self.after
        kept, given = words[: -before.number], [word.split(before.bits)[0] for word in words[-before.number :]]
        if before.is_reversed:
            given = reversed_row(given)
        unit = min(before.bits, after.bits)
        pieces = [piece for word in given for piece in word.split(unit)]
        pieces += [code.constant(0, unit)] * (after.number * after.bits // unit - len(pieces))
        results = [code.join(group) for group in chunks(pieces, after.bits // unit)[: after.number]]
        if after.is_reversed:
            results = reversed_row(results)
        return kept + [code.join([word] * after.copies) for word in results]


def computing(layer: str, program: Program, constants: tuple[int, ...] = ()) -> list[Use]:
    """A stage for a program with no keys, unless it does nothing."""
    if constants:
        return [Use(Compute(layer, program), constants, program.machine)]
    return [] if program.is_identity else [Use(Compute(layer, program))]


def adding_constants(machine: Machine, words: int, places: Sequence[int]) -> Program:
    """The program that XORs one constant into the word at each of the places."""
    tape, constants = Tape(machine, words + len(places)), {place: words + at for at, place in enumerate(places)}
    return tape.program([tape.xor(word, constants.get(word, tape.zero)) for word in range(words)])
