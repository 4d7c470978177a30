"""The numbers that a loop takes one after the other: from a counter if they count, or else from a table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from ...compiler.words import Pointer, Word, widened
from ..spec.graph import ones
from .machine import Machine
from .stages import Context, Table


@dataclass
class Reader(ABC):
    """A place in a series. A loop that reads must hand its words from pass to pass, and list its pointers as moving."""

    words: list[Word] = field(default_factory=list, kw_only=True)
    pointers: list[Pointer] = field(default_factory=list, kw_only=True)

    @abstractmethod
    def read(self) -> Word: ...

    @abstractmethod
    def rewind(self, numbers: int) -> None: ...


@dataclass
class _Counter(Reader):
    """Its word is the last number read. So it counts in place, and its reader needs no copy."""

    step: int

    def read(self) -> Word:
        self.words = [self.words[0] + self.step]
        return self.words[0]

    def rewind(self, numbers: int) -> None:
        self.words = [self.words[0] - numbers * self.step]


@dataclass
class _TableReader(Reader):
    series: "Series"

    def read(self) -> Word:
        return self.series.entry(self.pointers[0])

    def rewind(self, numbers: int) -> None:
        self.series.skip(self.pointers[0], -numbers)


class Series(NamedTuple):
    """Each number is `fixed`, XORed with the table's next entry, shifted. With no table, a counter takes its place."""

    bits: int
    fixed: int
    table: Table | None = None
    shift: int = 0
    start: int = 0
    step: int = 0

    def reader(self, context: Context) -> Reader:
        """What it reads still lacks `fixed`."""
        if self.table is None:
            return _Counter(self.step, words=[context.code.constant(self.start - self.step, self.bits)])
        pointer = context.code.table(context.tables[self.table], *self.table)
        return _TableReader(self, pointers=[pointer])

    def entry(self, pointer: Pointer) -> Word:
        """The next number from a pointer into the table, still without `fixed`."""
        assert self.table
        return widened(pointer.read(self.table.bits), self.bits) << self.shift

    def skip(self, pointer: Pointer, numbers: int) -> None:
        assert self.table
        pointer.skip(numbers * self.table.bits // 8)


def step_of(numbers: Sequence[int], bits: int) -> int | None:
    """What a counter of so many bits must add to give the numbers, if one can."""
    steps = {(later - earlier) & ones(bits) for earlier, later in pairwise(numbers)}
    return steps.pop() if len(steps) == 1 else None


def tabled(numbers: Sequence[int], machine: Machine, prefers_bytes: bool) -> Series:
    """If it `prefers_bytes`, numbers that differ only within one byte are stored as bytes, at the price of an XOR."""
    bits, changing = machine.part_bits, reduce(or_, (number ^ numbers[0] for number in numbers))
    for shift in range(bits - 7) if machine.has_shifter else [0]:
        fixed = numbers[0] & ~(0xFF << shift)
        if not changing & ~(0xFF << shift) and (prefers_bytes or fixed == shift == 0):
            return Series(bits, fixed, Table(tuple((number ^ fixed) >> shift for number in numbers), 8), shift)
    return Series(bits, 0, Table(tuple(numbers), bits))


def series_of(numbers: Sequence[int], machine: Machine, prefers_bytes: bool) -> Series:
    """A counter if one will do, and otherwise as `tabled`."""
    for fixed in (0, numbers[0]):
        if (step := step_of([number ^ fixed for number in numbers], machine.part_bits)) is not None:
            return Series(machine.part_bits, fixed, start=numbers[0] ^ fixed, step=step)
    return tabled(numbers, machine, prefers_bytes)
