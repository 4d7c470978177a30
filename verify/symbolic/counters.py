"""Sweeps the gates that count, as they are made.

Code may add 2 where its reference adds 1 twice, or find a carry by a comparison. Random trials cannot tell such carries
apart, and unless they are merged at once, all the rounds that follow start from different bits.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import reduce
from operator import or_, xor

from ...specs.gf2 import Span, transpose
from .bits import Bit, NoVerdictError, atom_mask, atoms_of, top_atom
from .cuts import Cut
from .logic import Logic

# Each run of ones is tried with all values of so many low bits, which covers steps of up to 4, and so many times.
LOW_BITS = 2
REPEATS = 2
UNIFORM_TRIALS = 256
# The time for the proof that one carry equals another.
SECONDS = 2.0


class CounterSweep:
    """`counter` are variables, the least significant first."""

    def __init__(self, logic: Logic, counter: Sequence[Bit]) -> None:
        width, random = len(counter), logic.random
        numbers = [random.getrandbits(width) for _ in range(UNIFORM_TRIALS)]
        for length in range(LOW_BITS, width + 1):
            ones = (1 << length) - (1 << LOW_BITS)
            numbers += (
                random.getrandbits(width) << length + 1 | ones | low for low in [*range(1 << LOW_BITS)] * REPEATS
            )
        self.logic, self.ones = logic, (1 << len(numbers)) - 1
        self.values = dict(zip(map(top_atom, counter), transpose([n % (1 << width) for n in numbers], width)))
        self.atoms = sum(1 << atom for atom in self.values)
        # The values of all bits so far, labelled with those bits.
        self.known = Span()
        for values, bit in ((self.ones, 1), *zip(self.values.values(), counter)):
            self.known.add(values, bit)
        logic.merge, logic.on_new_cut = self._merged, self._share_carries

    def _share_carries(self, cut: Cut) -> None:
        """With round keys that are numbers, the first S-boxes take the counter's own bits.

        Their cuts would build the lowest carries again, as other bits.
        """
        if not atom_mask(reduce(or_, cut.inputs, 0)) & ~self.atoms:
            for atom in (atom for atom in self.values if atom in self.logic.gates):
                if tables := cut.tables_of(self.logic.gates[atom].inputs):
                    self.logic.cuts.add(cut, self.logic.bit_of(atom), tables[0] & tables[1])

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Suspends the sweep, for gates that are no part of counting, such as a cipher's own."""
        self.logic.merge = None
        try:
            yield
        finally:
            self.logic.merge = self._merged

    def _merged(self, gate: Bit) -> Bit:
        inputs = self.logic.gates[top_atom(gate)].inputs
        if atom_mask(inputs[0] | inputs[1]) & ~self.atoms:
            return gate
        left, right = (
            reduce(xor, map(self.values.__getitem__, atoms_of(b)), self.ones if b & 1 else 0) for b in inputs
        )
        if (guess := self.known.tag_of(left & right)) is not None:
            with suppress(NoVerdictError), self.logic.limited(SECONDS):
                if self.logic.find([gate ^ guess]) is None:
                    return guess
        self.values[top_atom(gate)] = left & right
        self.atoms |= 1 << top_atom(gate)
        self.known.add(left & right, gate)
        return gate
