"""Finds the few bits on which some bits depend by way of their nearest gates."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice, takewhile
from operator import or_
from typing import NamedTuple

from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import Span
from .bits import FIRST_ATOM, Bit, Bits, atom_mask, independent, top_atom
from .cuts import Cut
from .logic import Logic

# The carries of an index of a few bits take no more gates, nor do they ever have more leaves on the way.
MAX_INDEX_GATES = 40
MAX_INDEX_LEAVES = 24


class Window(NamedTuple):
    """Some `gates`, and the independent `leaves` of which they and the bits above them are functions."""

    gates: tuple[int, ...]
    leaves: Bits

    def cut(self, logic: Logic) -> Cut:
        """A cut with the truth tables of the gates over the leaves. Not every row of them need ever occur."""
        cut = Cut(self.leaves)
        for atom in sorted(self.gates):
            inputs, table = logic.gates[atom]
            cut.add(logic.bit_of(atom), apply_table(table, cut.tables_of(inputs) or (), cut.ones))
        return cut

    def apart(self, logic: Logic, bits: Sequence[Bit]) -> tuple[Logic, list[Bit]]:
        """The bits in a logic of their own, whose variables are the leaves."""
        small, images = Logic(logic.deadline), Span()
        for bit, image in zip((1, *self.leaves), (1, *small.word("leaf", len(self.leaves)))):
            images.add(bit, image)
        for atom in sorted(self.gates):
            inputs, table = logic.gates[atom]
            images.add(logic.bit_of(atom), small.gate([images.reduce(bit)[1] for bit in inputs], table))
        return small, [images.reduce(bit)[1] for bit in bits]


def windows(logic: Logic, bits: Sequence[Bit]) -> Iterator[Window]:
    """Ever larger windows: each takes in the latest gate among the leaves of the one before."""
    gates, taken, leaves = tuple[int, ...](), 0, independent(bits)
    while True:
        yield Window(gates, tuple(leaves))
        atom = top_atom(reduce(or_, leaves, 0) & ~logic.variable_atoms)
        if atom < FIRST_ATOM:
            return
        gates, taken = (*gates, atom), taken | 1 << atom
        leaves = independent([without(logic, bit, taken) for bit in (*leaves, *logic.gates[atom].inputs)])


def narrowest_cut(logic: Logic, bits: Sequence[Bit], most: int) -> Cut | None:
    """The fewest bits found of which these are functions, such as the index behind an address."""
    if holding := logic.cuts.holding(bits):
        return min((cut for cut, _ in holding), key=lambda cut: len(cut.inputs))
    near = takewhile(lambda each: len(each.leaves) <= MAX_INDEX_LEAVES, islice(windows(logic, bits), MAX_INDEX_GATES))
    window = min(near, key=lambda each: len(each.leaves), default=None)
    return window.cut(logic) if window and len(window.leaves) <= most else None


def without(logic: Logic, bit: Bit, atoms: int) -> Bit:
    """The bit less those of its atoms that the mask `atoms` has."""
    shared = atom_mask(bit & atoms)
    while shared:
        bit ^= logic.bit_of(top_atom(shared))
        shared ^= 1 << top_atom(shared)
    return bit
