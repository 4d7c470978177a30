"""Finds inputs that set a gate which random trials never set, even many rounds deep, by running the rounds backwards.

What is known is a system of linear equations over the atoms. It fixes the outputs of a cut, the cut's truth tables then
fix its inputs, and those are equations on the round before. What is still free is chosen at random.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import Span, set_bits
from .bits import TRIALS, Bit, NoVerdictError, independent, samples_of, top_atom
from .circuit import Circuit
from .cuts import Cut
from .logic import Logic

# How many of the rare gates are tried, how often each, and for how long in all.
MAX_TRIGGERS = 8
ATTEMPTS = 6
SECONDS = 10.0
# The cuts that are looked at together: those of a round or two.
FRONTIER = 96


def trigger(logic: Logic, circuit: Circuit, data: Collection[int]) -> dict[int, int] | None:
    """Values that set one of the circuit's bits by way of a rare gate. None proves nothing."""
    if not data:
        return None
    rare = {atom for atom in circuit.gates if not samples_of(logic.bit_of(atom)) >> TRIALS // 2}
    common = (bit for atom, gate in circuit.gates.items() if atom not in rare for bit in gate.inputs)
    effective = reduce(or_, common, reduce(or_, circuit.bits, 0))
    with suppress(NoVerdictError), logic.limited(SECONDS):
        for atom in [atom for atom in sorted(rare) if effective >> atom & 1][:MAX_TRIGGERS]:
            cone = Circuit(logic, [logic.bit_of(atom)])
            cuts = _cuts_of(logic, cone)
            for _ in range(ATTEMPTS):
                fixed = {each: logic.random.getrandbits(1) for each in cone.variables if each not in data}
                values = _Backwards(logic, fixed).solve(logic.bit_of(atom), cuts, cone.variables)
                if values is not None and logic.number(circuit.bits, values):
                    return values
    return None


def _cuts_of(logic: Logic, cone: Circuit) -> list[Cut]:
    """The cuts that hold the gates, the earliest first. A gate that lies in none is a cut by itself."""
    found: dict[int, Cut] = {}
    for atom, (inputs, table) in cone.gates.items():
        if holding := logic.cuts.holding((logic.bit_of(atom), *inputs)):
            cut = max((cut for cut, _ in holding), key=lambda cut: len(cut.inputs))
        else:
            cut = Cut(independent(inputs))
            cut.add(logic.bit_of(atom), apply_table(table, cut.tables_of(inputs) or (), cut.ones))
        found[id(cut)] = cut
    return sorted(found.values(), key=lambda cut: max(map(top_atom, cut.inputs)))


class _ConflictError(Exception):
    """An earlier random choice was wrong."""


class _Backwards:
    def __init__(self, logic: Logic, fixed: dict[int, int]) -> None:
        self.logic = logic
        # The bits that are zero.
        self.zeros = Span()
        for atom, value in fixed.items():
            self._set(logic.bit_of(atom), value)

    def _set(self, bit: Bit, value: int) -> None:
        if self.zeros.add(bit ^ value) == 0:
            raise _ConflictError

    def solve(self, goal: Bit, cuts: Sequence[Cut], variables: Sequence[int]) -> dict[int, int] | None:
        try:
            # First all that the fixed variables decide, such as a key schedule.
            waiting = [cut for cut in cuts if not self._settles(cut)]
            self._set(goal, 1)
            while waiting:
                self.logic.check_time()
                frontier = waiting[-FRONTIER:]
                left = [cut for cut in frontier if not self._settles(cut)]
                left = [cut for cut in reversed(left) if not self._settles(cut)][::-1]
                if len(left) == len(frontier):
                    self._settles(left.pop(), may_choose=True)
                waiting[-FRONTIER:] = left
        except _ConflictError:
            return None
        values = {}
        for atom in variables:
            values[atom] = int(self.zeros.reduce(self.logic.bit_of(atom))[0] == 1)
            self._set(self.logic.bit_of(atom), values[atom])
        return values

    def _settles(self, cut: Cut, may_choose: bool = False) -> bool:
        """Gives the cut's bits their values, if the equations leave its inputs only one, or if it may choose."""
        allowed, own = cut.ones, Span()
        for bit, table in cut.by_bit.rows.values():
            while bit:
                before = bit
                bit, table = own.reduce(self.zeros.reduce(bit)[0], table)
                if bit == before:
                    break
            if bit:
                own.add(bit, table)
            else:
                allowed &= ~table
        if not allowed:
            raise _ConflictError
        if allowed.bit_count() > 1 and not may_choose:
            return False
        row = self.logic.random.choice(set_bits(allowed))
        for bit, table in cut.by_bit.rows.values():
            self._set(bit, table >> row & 1)
        return True
