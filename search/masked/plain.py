"""Circuits of the unshared S-box, annealed for what they will cost on shares."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ..effort import Effort
from ..sbox.gates import AND, COPY, NOT, OR, XOR
from ..sbox.problem import Gate, Problem
from ..sbox.starts import Circuit, circuit_of, netlist_from, starting_circuits
from ..sbox.workers import Annealing

AND_NOT = 0x22
# On shares a nonlinear gate costs more XORs than this, but a higher price freezes the walk.
NONLINEAR_PRICE = 3
RUN_STEPS, TEMPERATURE = 80_000, 0.45
# The spare registers of each batch of runs, and its runs. A circuit that works almost in place keeps the masks
# independent and few values live, but it may be long or not be found.
PLENTY = 32
BATCHES = ((PLENTY, 1), (2, 1), (1, 4))


class PlainCircuits:
    """A source of unshared circuits.

    The circuits leave out the S-box's constant. They have AND, OR and AND NOT, which all cost the same on shares.
    """

    def __init__(self, sbox: Sbox, masked: Problem, seed: int) -> None:
        unit, nonlinear = (1, 0), (NONLINEAR_PRICE, 0)
        has_three_operands = any(gate.table == XOR and gate.elsewhere for gate in masked.gates)
        gates = (
            Gate(COPY, (None,), unit),
            Gate(XOR, (unit, unit), unit if has_three_operands else None),
            Gate(NOT, (unit,), unit),
            # A product of shares needs its copies whether or not its operands die.
            *(Gate(table, (nonlinear, nonlinear), nonlinear) for table in (AND, OR, AND_NOT)),
        )
        is_in_place = masked.places == tuple(range(masked.sbox.inputs)) and sbox.inputs == sbox.outputs
        places = tuple(bit if is_in_place else None for bit in range(sbox.outputs))
        self._problem = Problem(sbox.flipped(0, sbox.table[0]), gates, max(sbox.inputs, sbox.outputs), places)
        self._starts = starting_circuits(self._with_spare(PLENTY), seed)
        self._runs = itertools.count()

    def _with_spare(self, registers: int) -> Problem:
        return replace(self._problem, registers=self._problem.registers + registers)

    def annealed(self, effort: Effort, favourites: Sequence[Circuit]) -> list[Circuit]:
        """New circuits, the shortest first; at least one. Half of the tightest runs start from the favourites."""
        effort.begin("annealing plain circuits")
        found: list[Circuit] = []
        steps = int(min(RUN_STEPS, effort.steps_left / sum(count for _, count in BATCHES) + 1))
        for spare, count in BATCHES:
            problem, runs = self._with_spare(spare), [(next(self._runs), steps) for _ in range(count)]
            starts = self._starts
            if spare == 1 and (known := [*favourites, *found]):
                starts = [each for pair in zip(starts, itertools.cycle(known)) for each in pair]
            work = partial(Annealing(problem, starts, effort.seed, TEMPERATURE).run, runs, effort.jobs)
            with effort.aside() as aside:
                found += (circuit_of(problem, solution) for solution in aside.native(work))
        return sorted(dict.fromkeys(found), key=lambda circuit: len(circuit.gates))

    def netlist(self, circuit: Circuit) -> Netlist:
        return netlist_from(self._problem, circuit)
