"""Easier problems whose minimum is no higher than the real one's, so that refuting them proves a bound."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import basis_of
from .gates import COPY, NOT, ONE, OPERAND_TABLES, ZERO
from .problem import COPY_GATE, Gate, Problem, Solution, Step

# More than any program has steps whose cost an engine can refute.
COUNTLESS_REGISTERS = 1024


@dataclass(frozen=True)
class Relaxation:
    """An easier problem. A program of `real` that costs c gives one of `problem` that costs at most `budget(c)`."""

    real: Problem
    is_placed: bool

    def budget(self, cost: int) -> int:
        repeats = self.real.sbox.outputs - len(self._kept_outputs)
        return cost * self._scale - repeats * self.problem.gates[COPY_GATE].least

    @property
    def fuses_copies(self) -> bool:
        """Whether a copy need only be tried right before a gate that overwrites it.

        With outputs anywhere, a copy can wait until it or its original is about to be overwritten: until then
        the original serves both. If it is the original, the two registers swap names from there on. A copy that
        waits to the end is useless or a repeated output. And a gate that makes a value which some register
        already holds can become a copy, which here is never dearer. So no value is ever held twice.
        """
        return not self.is_placed

    @cached_property
    def keeps_constants(self) -> bool:
        """Whether a constant may be worth making.

        Not if no output is one, and a gate with a constant operand is always a constant, a copy, or a NOT that
        is no dearer. Where the gate overwrote the constant, the step that made the constant pays for a copy.
        """
        problem, copy = self.problem, self.problem.gates[COPY_GATE].least
        if {0, problem.ones} & set(problem.output_tables) or copy > min(gate.least for gate in problem.gates):
            return True

        def prices(gate: Gate) -> tuple[int, int]:
            return gate.least, min(gate.least + copy, gate.elsewhere[0] if gate.elsewhere else 1 << 60)

        nots = [prices(gate) for gate in problem.gates if gate.table == NOT]
        word = OPERAND_TABLES[0]
        for gate in (gate for gate in problem.gates if gate.arity > 1):
            fixed = [pair for constant in (ZERO, ONE) for pair in ((word, constant), (constant, word))]
            inverts = any(apply_table(gate.table, pair, ONE) == NOT for pair in fixed)
            if gate.arity > 2 or (inverts and not (nots and all(a <= b for a, b in zip(nots[0], prices(gate))))):
                return True
        return False

    @property
    def _scale(self) -> int:
        return 2 if self.real.wide_copy else 1

    def _class_of(self, table: int) -> int:
        return min(table, table ^ self.real.ones) if self.real.free_not else table

    @cached_property
    def _kept_outputs(self) -> list[int]:
        """The outputs that are searched for. If they may lie anywhere, a repeated one is a copy that `budget` pays."""
        classes = [self._class_of(table) for table in self.real.output_tables]
        return [j for j, each in enumerate(classes) if self.is_placed or each not in classes[:j]]

    @cached_property
    def problem(self) -> Problem:
        real, kept = self.real, self._kept_outputs
        gates = [gate.priced(lambda price: price * self._scale) for gate in real.gates]
        # A wide copy does no more than two copies at half its price.
        copy = min(gates[COPY_GATE].least, real.wide_copy[0]) if real.wide_copy else gates[COPY_GATE].least
        if not self.is_placed:
            copy = min(copy, *(gate.least for gate in gates))
        gates[COPY_GATE] = Gate(COPY, (None,), (copy, 0))
        places = real.places if self.is_placed else (None,) * len(kept)
        return Problem(real.sbox.with_outputs(kept), tuple(gates), real.registers, places, real.free_not)

    def restored(self, solution: Solution) -> Solution:
        """A solution with the repeated outputs put back. It may still break the real problem's placement."""
        tables, kept = self.real.output_tables, self._kept_outputs
        steps, outputs, complemented = list(solution.steps), [], 0
        spare = (r for r in range(self.real.registers) if r not in solution.outputs)
        for j, table in enumerate(tables):
            first = (
                kept.index(j) if j in kept else [self._class_of(tables[k]) for k in kept].index(self._class_of(table))
            )
            outputs.append(solution.outputs[first] if j in kept else next(spare))
            if j not in kept:
                steps.append(Step(COPY_GATE, outputs[-1], (solution.outputs[first],)))
            complemented |= (solution.complemented_outputs >> first & 1 ^ (table != tables[kept[first]])) << j
        return replace(solution, steps=tuple(steps), outputs=tuple(outputs), complemented_outputs=complemented)


def with_plain_registers(problem: Problem) -> Problem:
    """The problem with its slots and accumulator as ordinary registers, and with its outputs in any."""
    if problem.is_plain:
        return problem
    copies = [form.price for form in problem.accumulator_forms if form.gate == COPY_GATE]
    copies += [price for price in (problem.gates[COPY_GATE].elsewhere, *(problem.spills or ())[:2]) if price]
    gates = (Gate(COPY, (None,), min(copies)), *problem.gates[1:])
    registers = COUNTLESS_REGISTERS if problem.spills else problem.registers + 1
    return Problem(problem.sbox, gates, registers, (None,) * len(problem.places), problem.free_not, problem.wide_copy)


def relaxations(problem: Problem) -> list[Relaxation]:
    """The relaxations of a problem, the easiest first."""
    is_placed = any(place is not None for place in problem.places)
    return [Relaxation(problem, False), *([Relaxation(problem, True)] if is_placed else [])]


def cost_step(problem: Problem) -> int:
    """The number of which every program's cost is a multiple."""
    return math.gcd(*(price for gate in problem.gates for price in gate.prices), *(problem.wide_copy or ())[:1])


def nonlinear_rank(problem: Problem) -> int:
    """The dimension of the outputs modulo affine functions. Only a nonlinear gate adds one."""
    return len(basis_of((problem.ones, *problem.input_tables, *problem.output_tables))) - 1 - problem.sbox.inputs


def counting_bound(problem: Problem) -> int:
    """A bound by counting. Each output that is not an input takes a gate, and each repeated one at least a copy."""
    easiest = Relaxation(problem, False)
    given = {easiest._class_of(table) for table in problem.input_tables}
    new = sum(easiest._class_of(table) not in given for table in easiest.problem.output_tables)
    gate = min((gate.least for gate in easiest.problem.gates[1:]), default=0)
    step = cost_step(problem)
    return -((easiest.budget(0) - new * gate) // (step * easiest._scale)) * step
