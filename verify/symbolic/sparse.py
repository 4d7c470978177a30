"""A logic for long runs, in which equal values are recognised by how they are made. It has no solver.

The outputs of an adder and of a look-up among unknown bits are atoms of their own, so that XORs stay short. The same
inputs give the same atoms. Bits that end up equal are proved equal, and bits that differ in a trial are refuted.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import and_

from .adders import Adder, are_equal_sums
from .bits import EVERY_TRIAL, Bit, Bits, NoVerdictError, samples_of
from .cuts import Cut
from .logic import Logic
from .sparse_bits import SparseBit, SparseCuts

# So many take about 2 GB.
MAX_SPARSE_ATOMS = 2_000_000


@dataclass(eq=False)
class _Column:
    """One bit of each row of a table."""

    samples: Sequence[int]
    # What each index has found there.
    entries: dict[Bits, Bit] = field(default_factory=dict)


class SparseLogic(Logic):
    follows_pointers = False

    def __init__(self, deadline: float) -> None:
        super().__init__(deadline)
        self.cuts, self.max_atoms = SparseCuts(), MAX_SPARSE_ATOMS
        self._functions: dict[tuple[Bits, int], Bit] = {}
        # By their inputs, and by their outputs.
        self._adders: dict[Bits, Adder] = {}
        self._makers: dict[Bit, Adder] = {}
        # By values in the trials: the first sum whose top bit has them, and the last bit of any sum that has them.
        self._sums: dict[int, Bits] = {}
        self._latest: dict[int, Bit] = {}
        # By a table's row numbers and its contents. A table that is written to becomes another table.
        self._tables: dict[tuple[tuple[int, ...], tuple[Bits, ...]], list[_Column]] = {}
        self._columns: dict[tuple[tuple[int, ...], Bits], _Column] = {}

    def bit_of(self, atom: int) -> Bit:
        return SparseBit.of(atom, self._atom_samples[atom])

    def _new_atom(self, samples: int) -> int:
        if len(self._atom_samples) + 1 >= self.max_atoms:
            raise NoVerdictError(f"the proof needs more than the limit of {self.max_atoms:,} gates")
        return super()._new_atom(samples)

    def _fresh(self, samples: int) -> Bit:
        return self.bit_of(self._new_atom(samples))

    def both(self, a: Bit, b: Bit) -> Bit:
        return super().both(self.cuts.simplified(a), self.cuts.simplified(b))

    def _known(self, wanted: Sequence[tuple[Cut, int]]) -> Bit | None:
        """The narrowest cut answers alone. To equate its bit with another cut's could undo an adder's total."""
        for each in sorted(wanted, key=lambda each: len(each[0].inputs)):
            if (bit := super()._known([each])) is not None:
                return bit
        return None

    def function(self, inputs: Sequence[Bit], table: int) -> Bit:
        key = tuple(inputs), table
        if key not in self._functions:
            self._functions[key] = super().function(inputs, table)
        return self._functions[key]

    def sum(self, a: Bits, b: Bits, carry: Bit) -> Bits:
        total, simplified = [], self.cuts.simplified
        carry = simplified(carry)
        for position, (x, y) in enumerate(zip(a, b), 1):
            bit, carry = self._added(sorted((simplified(x), simplified(y), carry)), is_top=position == len(a))
            total.append(bit)
            self._latest[samples_of(bit)] = bit
        self._match(tuple(total))
        return tuple(total)

    def _added(self, bits: Sequence[Bit], is_top: bool) -> tuple[Bit, Bit]:
        """The total and the carry of three bits, which come in rising order."""
        low, middle, high = bits
        for twin, third in ((low, high), (high, low)):
            if twin >> 1 == middle >> 1:
                return (third, middle) if twin == middle else (third ^ 1, third)
        # The complements of the inputs give those of the outputs.
        flip = high & 1
        inputs = low ^ flip, middle ^ flip, high ^ flip
        adder = self._adders.get(inputs) or self._new_adder(inputs)
        # Flags are functions of the top adder's inputs. An address is one of the index in its sum.
        if is_top or low < 2:
            for cut, (x, y, z) in self.cut_at(inputs) if is_top else self.cuts.holding(inputs):
                self.cuts.add(cut, adder.total, x ^ y ^ z)
                self.cuts.add(cut, adder.carry, _majority(x, y, z))
        return adder.total ^ flip, adder.carry ^ flip

    def _new_adder(self, inputs: Bits) -> Adder:
        x, y, z = map(samples_of, inputs)
        adder = Adder(len(self._adders), inputs, self._fresh(x ^ y ^ z), self._fresh(_majority(x, y, z)))
        self._adders[inputs] = self._makers[adder.total] = self._makers[adder.carry] = adder
        return adder

    def _match(self, total: Bits) -> None:
        """The trials may show that a sum ends an earlier one again, in other steps. Once that is proved, they are one.

        So a product in several registers becomes the spec's product, as soon as its top register is done.
        """
        earlier = self._sums.setdefault(samples_of(total[-1]), total)
        if earlier[-1] != total[-1]:
            later = tuple(self._latest[samples_of(bit)] if bit > 1 else bit for bit in earlier)
            if are_equal_sums(earlier, later, self._makers):
                for a, b in zip(earlier, later):
                    self.cuts.equate(a, b)

    def look_up(self, index: Sequence[Bit], table: Mapping[int, Bits]) -> Bits:
        rows, index = tuple(table), tuple(map(self.cuts.simplified, index))
        if len(rows) == 1:
            return table[rows[0]]
        contents = rows, tuple(table.values())
        if (columns := self._tables.get(contents)) is None:
            columns = self._tables[contents] = [self._column(rows, bits) for bits in zip(*table.values())]
        if unseen := [column for column in columns if index not in column.entries]:
            trials = _trials_by_value(index)
            chosen = [trials[row] for row in rows]
            for column in dict.fromkeys(unseen):
                column.entries[index] = self._fresh(sum(map(and_, column.samples, chosen)))
        return tuple(column.entries[index] for column in columns)

    def _column(self, rows: tuple[int, ...], bits: Bits) -> _Column:
        key = rows, tuple(map(self.cuts.simplified, bits))
        if key not in self._columns:
            self._columns[key] = _Column(list(map(samples_of, bits)))
        return self._columns[key]


def _majority(x: int, y: int, z: int) -> int:
    return x & y | z & (x | y)


def _trials_by_value(bits: Bits) -> list[int]:
    """For each number, the trials in which the bits make it."""
    trials = [EVERY_TRIAL]
    for samples in map(samples_of, bits):
        trials = [each & ~samples for each in trials] + [each & samples for each in trials]
    return trials
