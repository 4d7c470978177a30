"""The round constants of all variants: fixed ones in the code, and the others in one table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeVar

from ...compiler.words import Code, Pointer, Word, widened
from ...specs.gf2 import set_bits
from ...support.sequences import chunks
from ..spec.graph import shifted
from ..synthesis.linear.maps import Placement
from ..synthesis.machine import Machine
from .rounds import Layer
from .steps import RoundStep

Entry = TypeVar("Entry")
BYTE = 8
# Up to so many fields are loaded as quickly by themselves as they are masked out of one byte.
FEW_FIELDS = 2


class _Field(NamedTuple):
    """The bits of a register's constant that vary, and how far to the left they go from their entry."""

    register: int
    shift: int
    mask: int


def _fields(machine: Machine, varying: Mapping[int, int]) -> tuple[list[list[_Field]], int]:
    """The fields of each of a round's entries, and the bits of an entry. A barrel shifter needs only bytes."""
    lowest = {register: set_bits(mask)[0] for register, mask in varying.items()}
    widths = [mask.bit_length() - lowest[register] for register, mask in varying.items()]
    if not machine.has_shifter or max(widths, default=0) > BYTE:
        return [[_Field(register, 0, mask)] for register, mask in varying.items()], machine.part_bits
    if sum(widths) <= BYTE and len(widths) > FEW_FIELDS:
        starts = zip(varying.items(), accumulate(widths, initial=0))
        return [[_Field(register, lowest[register] - start, mask) for (register, mask), start in starts]], BYTE
    return [[_Field(at, lowest[at] if mask >> BYTE else 0, mask)] for at, mask in varying.items()], BYTE


def placed(table: list[Entry], entries: list[Entry]) -> int:
    """Puts a variant's entries into a table, overlapping those of the others where they can. Gives their start."""
    start = next(at for at in range(len(table) + 1) if table[at:][: len(entries)] == entries[: len(table) - at])
    table += entries[len(table) - start :]
    return start


class Constants:
    def __init__(self, name: str, machine: Machine, placement: Placement, numbers: Mapping[str, Sequence[int]]) -> None:
        self._name, self._machine = name, machine
        registers = [part for word in placement for part in chunks(word, machine.part_bits)]

        def by_register(number: int) -> list[int]:
            return [sum(bit is not None and (number >> bit & 1) << at for at, bit in enumerate(r)) for r in registers]

        rounds = {variant: [*map(by_register, each)] for variant, each in numbers.items()}
        columns = list(zip(*(values for each in rounds.values() for values in each)))
        self._fixed = {at: column[0] for at, column in enumerate(columns) if len(set(column)) == 1}
        varying = {at: reduce(or_, column) for at, column in enumerate(columns) if at not in self._fixed}
        self._fields, self._entry_bits = _fields(machine, varying)
        self._entries: list[int] = []
        self._starts = {
            variant: placed(self._entries, [entry for values in each for entry in self._record(values)])
            for variant, each in sorted(rounds.items(), key=lambda item: -len(item[1]))
        }

    def _record(self, values: Sequence[int]) -> list[int]:
        """The entries of one round."""
        return [sum(shifted(values[each.register], -each.shift) for each in fields) for fields in self._fields]

    @property
    def cycles(self) -> float:
        """For one round."""
        xors = sum(map(len, self._fields)) + sum(map(bool, self._fixed.values()))
        return len(self._fields) * self._machine.load + xors * self._machine.logic

    def table(self, code: Code, variant: str) -> list[Pointer]:
        """A pointer to the variant's first constants, if there is a table."""
        if not self._entries:
            return []
        pointer = code.table(self._name, self._entries, self._entry_bits)
        pointer.skip(self._starts[variant] * self._entry_bits // 8)
        return [pointer]

    def _added(self, fields: Sequence[_Field], code: Code, words: list[Word], table: Sequence[Pointer]) -> list[Word]:
        entry, results = widened(table[0].read(self._entry_bits), self._machine.part_bits), []
        for word, (_, shift, mask) in zip(words, fields):
            field = entry if len(fields) == 1 else entry & shifted(mask, -shift)
            results.append(word ^ (field << shift if shift >= 0 else field >> -shift))
        return results

    def steps(self) -> Iterator[RoundStep]:
        for register, number in self._fixed.items():
            if number:
                yield RoundStep(Layer.CONSTANTS, [register], partial(_with_fixed, number), 2, is_light=True)
        for fields in self._fields:
            registers = [each.register for each in fields]
            yield RoundStep(Layer.CONSTANTS, registers, partial(self._added, fields), len(fields) + 1, is_light=True)


def _with_fixed(number: int, code: Code, words: list[Word], table: Sequence[Pointer]) -> list[Word]:
    return [words[0] ^ number]
