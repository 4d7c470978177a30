"""Bits whose size does not grow with the number of atoms that exist.

Up to FIRST_ATOM such a bit is as bits.py describes it. Above that it lists the numbers of its atoms in rising order, a
field for each. So equal XORs are still equal integers, and what only XORs and compares bits works on either kind.
"""

from collections.abc import Sequence
from struct import pack, unpack
from typing import NoReturn

from ...specs.gf2 import Span
from .bits import BELOW_ATOMS, FIRST_ATOM, Bit, NoVerdictError, samples_of
from .cuts import Cut, Cuts

_FIELD_BITS = 32
_FEW_CUTS = 4


class SparseBit(int):
    """A bit with at least one atom. The constants are plain integers."""

    __slots__ = ()

    @staticmethod
    def of(atom: int, samples: int) -> "SparseBit":
        return SparseBit(atom << FIRST_ATOM | samples << 1)

    @property
    def atoms(self) -> tuple[int, ...]:
        fields = self >> FIRST_ATOM
        count = -(-fields.bit_length() // _FIELD_BITS)
        return unpack(f"<{count}I", fields.to_bytes(count * _FIELD_BITS // 8, "little"))

    def bit_length(self) -> int:
        """One more than its latest atom."""
        top = int.bit_length(self) - 1
        return (self >> top - (top - FIRST_ATOM) % _FIELD_BITS) + 1

    def __xor__(self, other: Bit) -> Bit:
        if not isinstance(other, SparseBit):
            return SparseBit(int.__xor__(self, other)) if other else self
        low = int.__xor__(self, other) & BELOW_ATOMS
        if not (atoms := sorted(set(self.atoms).symmetric_difference(other.atoms))):
            return low
        return SparseBit(int.from_bytes(pack(f"<{len(atoms)}I", *atoms), "little") << FIRST_ATOM | low)

    __rxor__ = __xor__

    def __or__(self, other: int) -> NoReturn:
        """Whatever walks back through gates starts with a mask of atoms, and such a bit is none."""
        raise NoVerdictError("the code does not compute the spec's values in a way that the prover recognises")

    __ror__ = __or__


class SparseCuts(Cuts):
    def __init__(self) -> None:
        super().__init__()
        # For some of the cuts, the values of their bits in the trials.
        self._samples: dict[Cut, Span] = {}

    def add(self, cut: Cut, bit: Bit, table: int) -> None:
        super().add(cut, bit, table)
        if cut in self._samples:
            self._samples[cut].add(samples_of(bit))

    def _samples_of(self, cut: Cut) -> Span:
        if cut not in self._samples:
            self._samples[cut] = Span()
            for bit, _ in cut.by_bit.rows.values():
                self._samples[cut].add(samples_of(bit))
        return self._samples[cut]

    def _candidates(self, bits: Sequence[Bit]) -> list[Cut]:
        """Long XORs, as in a key schedule, share their latest atom with many cuts. The trials rule those out faster."""
        candidates = super()._candidates(bits)
        if len(candidates) <= _FEW_CUTS:
            return candidates
        samples = samples_of(max(bits))
        return [cut for cut in candidates if self._samples_of(cut).tag_of(samples) is not None]

    def simplified(self, bit: Bit) -> Bit:
        while self._zeros and isinstance(bit, SparseBit) and (removed := self._zeros.keys() & bit.atoms):
            bit ^= self._zeros[max(removed)]
        return bit
