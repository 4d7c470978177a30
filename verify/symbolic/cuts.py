"""Cut points: a few bits, such as an S-box's inputs, of which each function is built only once.

Every function of a cut's inputs is an XOR of those built so far, or else a new one. So two circuits for one S-box give
the very same bits, whatever their gates, and the next round starts from equal bits again.
"""

from collections import defaultdict
from collections.abc import Sequence

from ...sboxes.truth_tables import all_ones, projections
from ...specs.gf2 import Rows, Span
from .bits import Bit, top_atom


class Cut:
    """The bits that are known to be functions of the `inputs`, which are independent, with their truth tables."""

    def __init__(self, inputs: Sequence[Bit]) -> None:
        self.inputs, self.ones = tuple(inputs), all_ones(len(inputs))
        self.by_bit, self.by_table = Span(), Span()
        for bit, table in zip((1, *inputs), (self.ones, *projections(len(inputs)))):
            self.add(bit, table)

    def add(self, bit: Bit, table: int) -> int | None:
        """Gives the atom by which the new bits are found, if there are any."""
        self.by_table.add(table, bit)
        return self.by_bit.add(bit, table)

    def tables_of(self, bits: Sequence[Bit]) -> Rows | None:
        return self.by_bit.tags(bits)

    def bit_of(self, table: int) -> Bit | None:
        return self.by_table.tag_of(table)


class Cuts:
    """Finds the cuts to which bits belong. The latest atom of such a bit leads one of the cut's rows."""

    def __init__(self) -> None:
        self._by_atom = defaultdict[int, list[Cut]](list)
        # Cuts that overlap may each have built one function. The XOR of the two is zero, and removes its latest atom.
        self._zeros: dict[int, Bit] = {}
        self._removed = 0

    def open(self, inputs: Sequence[Bit]) -> Cut:
        cut = Cut(inputs)
        for atom in cut.by_bit.rows.keys() - {0}:
            self._by_atom[atom].append(cut)
        return cut

    def add(self, cut: Cut, bit: Bit, table: int) -> None:
        if atom := cut.add(bit, table):
            self._by_atom[atom].append(cut)

    def equate(self, a: Bit, b: Bit) -> None:
        if (zero := self.simplified(a ^ b)) > 1:
            self._zeros[top_atom(zero)] = zero
            self._removed |= 1 << top_atom(zero)

    def simplified(self, bit: Bit) -> Bit:
        while removed := bit & self._removed:
            bit ^= self._zeros[top_atom(removed)]
        return bit

    def holding(self, bits: Sequence[Bit]) -> list[tuple[Cut, Rows]]:
        """The cuts of whose inputs all the bits are functions, each with the bits' tables."""
        found = self._holding(bits)
        return self._holding(list(map(self.simplified, bits))) if self._zeros and not found else found

    def _holding(self, bits: Sequence[Bit]) -> list[tuple[Cut, Rows]]:
        return [(cut, tables) for cut in self._candidates(bits) if (tables := cut.tables_of(bits)) is not None]

    def _candidates(self, bits: Sequence[Bit]) -> list[Cut]:
        return min((self._by_atom.get(top_atom(bit), []) for bit in bits if bit > 1), key=len, default=[])
