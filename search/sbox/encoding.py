"""A program of exactly so many steps as a formula. Steps name values, not registers, which removes most symmetry."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...sboxes.truth_tables import apply_table
from ..sat.formula import FALSE, TRUE, Formula, signed
from ..sat.solver import Assignment
from .gates import ONE, OPERAND_TABLES, is_affine
from .problem import COPY_GATE, Gate, Solution, Step


@dataclass(frozen=True)
class Synthesis:
    """A question for the solver. Input i starts in register i.

    With any place given, copies are steps; else each is part of a gate.
    """

    rows: int
    inputs: tuple[int, ...]
    # For each row, the values that the outputs may have together.
    allowed: tuple[frozenset[int], ...]
    places: tuple[int | None, ...]
    gates: tuple[Gate, ...]
    registers: int
    free_not: bool = False
    keeps_constants: bool = True

    @property
    def named(self) -> int:
        """How many of the first registers are told apart."""
        given = [place + 1 for place in self.places if place is not None]
        return max(len(self.inputs), *given) if given else 0


class Way(NamedTuple):
    """A gate on operands in rising order: its own operand i is number `order[i]` of those."""

    price: int
    table: int
    gate: int
    order: tuple[int, ...]
    # The operand that it overwrites; or else the gate's operand that is first copied to the destination, if any.
    into: int | None
    copied: int | None = None


def ways_of(synthesis: Synthesis, has_room: bool = False) -> list[Way]:
    """The ways to run each gate. With `has_room`, overwriting is left out where it saves nothing."""
    copy, found = synthesis.gates[COPY_GATE].least, []
    for number, gate in enumerate(synthesis.gates):
        if (number == COPY_GATE and not synthesis.named) or not (gate.arity or synthesis.keeps_constants):
            continue
        for order in itertools.permutations(range(gate.arity)):
            table = apply_table(gate.table, [OPERAND_TABLES[i] for i in order], ONE)
            if gate.elsewhere:
                found.append(Way(gate.elsewhere[0], table, number, order, None))
            for i, price in enumerate(gate.overwriting):
                if price:
                    found.append(Way(price[0], table, number, order, order[i]))
                if price and not synthesis.named:
                    found.append(Way(price[0] + copy, table, number, order, None, i))
    kept: list[Way] = []
    for way in sorted(found, key=lambda way: (way.price, way.into is not None, way.copied is not None)):
        # A gate that can write anywhere can also write over an operand.
        covering = (other for other in kept if other.table == way.table and len(other.order) == len(way.order))
        if not any(
            (other.into, other.copied is None) == (way.into, way.copied is None)
            or (other.into is None and (other.copied is None or has_room))
            for other in covering
        ):
            kept.append(way)
    return kept


class Encoding:
    """The formula for `steps` steps that cost at most `budget`, each of which is read or is an output."""

    def __init__(self, synthesis: Synthesis, steps: int, budget: int, name: str, selects_tuples: bool = False) -> None:
        self.synthesis, self.formula = synthesis, Formula(name)
        self.first = len(synthesis.inputs)
        self.nodes = self.first + steps
        self.is_roomy = not synthesis.named and synthesis.registers >= self.nodes
        ways = ways_of(synthesis, self.is_roomy)
        least = min((way.price for way in ways), default=0)
        spare = budget - steps * least
        self.ways = [way for way in ways if way.price - least <= spare]
        formula = self.formula
        self.input_flips = [formula.new() if synthesis.free_not else FALSE for _ in synthesis.inputs]
        self.output_flips = [formula.new() if synthesis.free_not else FALSE for _ in synthesis.places]
        rows = range(synthesis.rows)
        self.values = [
            [signed(flip, not table >> t & 1) for t in rows] for table, flip in zip(synthesis.inputs, self.input_flips)
        ]
        # By step's node: its way, and for each operand the node that it reads.
        self.chosen: dict[int, dict[Way, int]] = {}
        self.operands: dict[int, list[list[int]]] = {}
        for node in range(self.first, self.nodes):
            self._add_step(node, selects_tuples)
        formula.sum_at_most(({x: way.price - least for way, x in ways.items()} for ways in self.chosen.values()), spare)
        self.outputs = [formula.one_of(self.nodes) for _ in synthesis.places]
        self._add_outputs()
        self.homes = [
            [signed(TRUE, r == v) if v < self.first else formula.new() for r in range(synthesis.named)]
            for v in range(self.nodes)
        ]
        self._add_registers()
        self._break_symmetries()

    def _any_way(self, node: int, ways: Sequence[Way]) -> int:
        return (
            TRUE if len(ways) == len(self.ways) > 0 else self.formula.either([self.chosen[node][way] for way in ways])
        )

    def is_copy(self, node: int) -> int:
        return self.formula.either([x for way, x in self.chosen[node].items() if way.gate == COPY_GATE])

    def _add_step(self, node: int, selects_tuples: bool) -> None:
        formula, rows = self.formula, range(self.synthesis.rows)
        self.chosen[node] = dict(zip(self.ways, formula.one_of(len(self.ways))))
        self.values.append(formula.several(len(rows)))
        arities = sorted({len(way.order) for way in self.ways})
        operands = self.operands[node] = [
            formula.one_of(node, self._any_way(node, [way for way in self.ways if len(way.order) > position]))
            for position in range(max(arities, default=0))
        ]
        for lower, higher in itertools.pairwise(operands):
            for v in range(node):
                formula.add(-higher[v], *lower[:v])
        if not selects_tuples:
            read = [formula.several(len(rows)) for _ in operands]
            for position, v, t in itertools.product(range(len(operands)), range(node), rows):
                formula.equal_if([operands[position][v]], read[position][t], self.values[v][t])
        for arity in arities:
            ways = [way for way in self.ways if len(way.order) == arity]
            has_arity = self._any_way(node, ways)
            results = [self._result(node, ways, pattern) for pattern in range(1 << arity)]
            if not selects_tuples:
                self._add_gate(node, has_arity, read[:arity], results)
                continue
            selectors = []
            for sources in itertools.combinations(range(node), arity):
                parts = [has_arity, *(operands[position][v] for position, v in enumerate(sources))]
                selectors.append(-formula.either([-part for part in parts if part != TRUE]))
                self._add_gate(node, selectors[-1], [self.values[v] for v in sources], results)
            formula.add(-has_arity, *selectors)

    def _result(self, node: int, ways: Sequence[Way], pattern: int) -> int:
        ones = [way for way in ways if way.table >> pattern & 1]
        return TRUE if len(ones) == len(ways) else self._any_way(node, ones)

    def _add_gate(self, node: int, selector: int, sources: Sequence[Sequence[int]], results: Sequence[int]) -> None:
        for t, value in enumerate(self.values[node]):
            for pattern, result in enumerate(results):
                matches = (signed(source[t], pattern >> i & 1) for i, source in enumerate(sources))
                self.formula.equal_if([selector, *matches], value, result)

    def _add_outputs(self) -> None:
        formula, count = self.formula, len(self.outputs)
        for t, allowed in enumerate(self.synthesis.allowed):
            bits = []
            for j, flip in enumerate(self.output_flips):
                possible = {value >> j & 1 for value in allowed}
                bits.append(formula.new() if len(possible) > 1 else signed(flip, 0 in possible))
                for v in range(self.nodes):
                    formula.equal_if([self.outputs[j][v]], self.values[v][t], bits[j])
            if len(allowed) > 1:
                for value in set(range(1 << count)) - allowed:
                    formula.add(*(signed(bit, not value >> j & 1) for j, bit in enumerate(bits)))
        for v in range(self.nodes):
            formula.at_most_one(output[v] for output in self.outputs)
            if v >= self.first:
                formula.add(*(output[v] for output in self.outputs), *self._reads(v, v + 1))

    def _reads(self, v: int, start: int, end: int | None = None) -> list[int]:
        return [operand[v] for node in range(start, end or self.nodes) for operand in self.operands[node]]

    def _add_registers(self) -> None:
        formula, synthesis = self.formula, self.synthesis
        # Which values are still needed when a node's step begins; at `nodes`, when the program ends.
        needed = {self.nodes: [formula.either([output[v] for output in self.outputs]) for v in range(self.nodes)]}
        for node in reversed(range(self.first, self.nodes)):
            needed[node] = [formula.either([needed[node + 1][v], *self._reads(v, node, node + 1)]) for v in range(node)]
        for node in range(self.first, self.nodes):
            later = needed[node + 1][:node]
            for position, operand in enumerate(self.operands[node]):
                overwrites = self._any_way(node, [way for way in self.ways if way.into == position])
                for v in range(node):
                    formula.add(-overwrites, -operand[v], -later[v])
                    for new, old in zip(self.homes[node], self.homes[v]):
                        formula.equal_if([overwrites, operand[v]], new, old)
            formula.at_most_one(self.homes[node])
            for v in range(node):
                for new, old in zip(self.homes[node], self.homes[v]):
                    formula.add(-new, -old, -later[v])
            # Until this many values exist, each can have a register of its own.
            roomy_nodes = synthesis.registers - synthesis.named + self.first if synthesis.named else synthesis.registers
            if node >= roomy_nodes:
                self._limit_registers(node, needed)
        for output, place in zip(self.outputs, synthesis.places):
            if place is not None:
                for v in range(self.nodes):
                    formula.add(-output[v], self.homes[v][place])

    def _limit_registers(self, node: int, needed: Mapping[int, Sequence[int]]) -> None:
        """Values live in intervals, so the unnamed registers suffice if they do at every moment."""
        formula, spare = self.formula, self.synthesis.registers - self.synthesis.named
        unnamed = [
            formula.both(x, -formula.either(home)) for x, home in zip([*needed[node + 1][:node], TRUE], self.homes)
        ]
        formula.sum_at_most(({x: 1} for x in unnamed), spare)
        copies = self._any_way(node, [way for way in self.ways if way.copied is not None])
        if copies != FALSE:
            formula.sum_at_most(({x: 1} for x in needed[node]), spare - 1, copies)

    def _break_symmetries(self) -> None:
        formula, synthesis = self.formula, self.synthesis
        overwriting = [way for way in self.ways if way.into is not None]
        for node in range(self.first + 1, self.nodes):
            # A step that takes no new register can run before the previous one, if it neither reads that one's
            # result nor overwrites what that one reads. Then the one whose highest operand is lower goes first.
            # Each such swap lowers the sequence of highest operands, so some order obeys the rule everywhere.
            clash = formula.new()
            causes = [
                formula.both(
                    self._any_way(node, ways),
                    formula.both(operand[v], formula.either(self._reads(v, node - 1, node))),
                )
                for position, operand in enumerate(self.operands[node])
                if (ways := [way for way in overwriting if way.into == position])
                for v in range(node - 1)
            ]
            formula.add(-clash, *causes)
            movable = TRUE if self.is_roomy else self._any_way(node, overwriting)
            for v in range(node - 1):
                as_high = [operand[w] for operand in self.operands[node] for w in range(v, node)]
                for read in self._reads(v, node - 1, node):
                    formula.add(-movable, self.is_copy(node - 1), clash, -read, *as_high)
            # A copy can wait until it or its original is overwritten, since the original serves until then.
            # Count a copy's highest operand as infinite, and this too lowers that sequence.
            is_copy = self.is_copy(node - 1)
            for position, operand in enumerate(self.operands[node] if is_copy != FALSE else ()):
                overwrites = self._any_way(node, [way for way in overwriting if way.into == position])
                for v in range(node - 1):
                    formula.add(-is_copy, -overwrites, -operand[v], self.operands[node - 1][0][v])
        # While the inputs' own registers are all there is, and must tell every row apart, each step is a
        # permutation of the rows. With at most two operands that makes it affine.
        is_injective = sum(map(len, synthesis.allowed)) == len(frozenset[int]().union(*synthesis.allowed))
        if is_injective and synthesis.rows == 1 << self.first:
            for node, chosen in self.chosen.items():
                fresh = [
                    x for n in range(self.first, node + 1) for way, x in self.chosen[n].items() if way.into is None
                ]
                for way in overwriting:
                    if len(way.order) == 2 and not is_affine(way.table):
                        formula.add(-chosen[way], *fresh)

    def solution(self, holds: Assignment) -> Solution:
        def index(literals: Sequence[int]) -> int | None:
            return next((i for i, literal in enumerate(literals) if holds(literal)), None)

        reads = {node: [v for v in map(index, operands) if v is not None] for node, operands in self.operands.items()}
        outputs = [index(output) or 0 for output in self.outputs]
        place, steps = {v: v for v in range(self.first)}, []
        for node, sources in reads.items():
            way = next(way for way, literal in self.chosen[node].items() if holds(literal))
            later = {v for n in reads if n > node or (n == node and way.copied is not None) for v in reads[n]}
            busy = {register for v, register in place.items() if v in later or v in outputs}
            to = index(self.homes[node]) if way.into is None else place[sources[way.into]]
            place[node] = to = (
                next(r for r in itertools.count(self.synthesis.named) if r not in busy) if to is None else to
            )
            registers = [place[sources[i]] for i in way.order]
            if way.copied is not None:
                steps.append(Step(COPY_GATE, to, (registers[way.copied],)))
                registers[way.copied] = to
            steps.append(Step(way.gate, to, tuple(registers)))
        flips = (sum(holds(flip) << i for i, flip in enumerate(each)) for each in (self.input_flips, self.output_flips))
        return Solution(tuple(steps), tuple(place[v] for v in outputs), *flips)
