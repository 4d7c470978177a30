"""The round constants of all variants: fixed ones in the code, and the others in one table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeVar

from ...compiler.words import Code, Pointer, Word
from ...specs.gf2 import set_bits
from ...support.sequences import grouped
from ..spec.graph import shifted
from ..synthesis.constants import columns_of
from ..synthesis.linear.maps import Placement
from ..synthesis.machine import Machine
from ..synthesis.series import tabled
from .rounds import Layer
from .steps import RoundStep

Entry = TypeVar("Entry")
BYTE = 8
# Up to so many columns are loaded as quickly by themselves as they are masked out of one byte.
FEW_COLUMNS = 2


class _Field(NamedTuple):
    """Where a column lies in a round's entries: which it is, how far to the left its bits go, and their mask there."""

    entry: int
    shift: int = 0
    mask: int | None = None


def _fields(machine: Machine, columns: Sequence[Sequence[int]]) -> list[_Field]:
    """With a barrel shifter, narrow columns share one byte. Otherwise each has an entry of its own."""
    masks = [reduce(or_, column) for column in columns]
    spans = [range(set_bits(mask)[0], mask.bit_length()) for mask in masks]
    if not machine.has_shifter or len(columns) <= FEW_COLUMNS or sum(map(len, spans)) > BYTE:
        return [*map(_Field, range(len(columns)))]
    shifts = [span.start - start for span, start in zip(spans, accumulate(map(len, spans), initial=0))]
    return [_Field(0, shift, shifted(mask, -shift)) for shift, mask in zip(shifts, masks)]


def placed(table: list[Entry], entries: list[Entry]) -> int:
    """Puts a variant's entries into a table, overlapping those of the others where they can. Gives their start."""
    start = next(at for at in range(len(table) + 1) if table[at:][: len(entries)] == entries[: len(table) - at])
    table += entries[len(table) - start :]
    return start


class Constants:
    """The columns of `synthesis/constants.py`, in a table that all variants share."""

    def __init__(self, name: str, machine: Machine, placement: Placement, numbers: Mapping[str, Sequence[int]]) -> None:
        def in_words(number: int) -> tuple[int, ...]:
            return tuple(
                sum(bit is not None and (number >> bit & 1) << at for at, bit in enumerate(w)) for w in placement
            )

        distinct = list(dict.fromkeys(number for each in numbers.values() for number in each))
        columns, self._recipes, _ = columns_of(machine, [*map(in_words, distinct)])
        self._name, self._machine, self._fields = name, machine, _fields(machine, columns)
        records = dict(zip(distinct, map(self._record, zip(*columns))))
        entries: list[int] = []
        self._starts = {
            variant: placed(entries, [entry for number in each for entry in records.get(number, ())])
            for variant, each in sorted(numbers.items(), key=lambda item: -len(item[1]))
        }
        self._series = tabled(entries, machine, prefers_bytes=False) if entries else None

    def _record(self, numbers: Sequence[int]) -> list[int]:
        """The entries of one round, from its number in each column."""
        entries = grouped(zip(self._fields, numbers), lambda pair: pair[0].entry).values()
        return [sum(shifted(number, -field.shift) for field, number in pairs) for pairs in entries]

    @property
    def cycles(self) -> float:
        """For one round."""
        xors = sum((column is not None) + bool(fixed) for column, fixed in self._recipes)
        return len({field.entry for field in self._fields}) * self._machine.load + xors * self._machine.logic

    def table(self, code: Code, variant: str) -> list[Pointer]:
        """A pointer to the variant's first constants, if there is a table."""
        if not self._series or not self._series.table:
            return []
        pointer = code.table(self._name, *self._series.table)
        self._series.skip(pointer, self._starts[variant])
        return [pointer]

    def _added(self, fields: Sequence[_Field], code: Code, words: list[Word], table: Sequence[Pointer]) -> list[Word]:
        assert self._series
        entry, results = self._series.entry(table[0]), []
        for word, (_, shift, mask) in zip(words, fields):
            field = entry if mask is None else entry & mask
            results.append(word ^ (field << shift if shift >= 0 else field >> -shift))
        return results

    def steps(self) -> Iterator[RoundStep]:
        fields = {}
        for register, (column, fixed) in enumerate(self._recipes):
            if fixed:
                yield RoundStep(Layer.CONSTANTS, [register], partial(_with_fixed, fixed), 2, is_light=True)
            if column is not None:
                fields[register] = self._fields[column]
        for registers in grouped(fields, lambda register: fields[register].entry).values():
            action = partial(self._added, [fields[register] for register in registers])
            yield RoundStep(Layer.CONSTANTS, registers, action, len(registers) + 1, is_light=True)


def _with_fixed(number: int, code: Code, words: list[Word], table: Sequence[Pointer]) -> list[Word]:
    return [words[0] ^ number]
