"""The S-box problem as the engines see it: gates with costs, on numbered, interchangeable registers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...isa.moves import in_sequence
from ...sboxes.matrix import Matrix
from ...sboxes.table import Sbox
from .. import _native
from .gates import MAX_ARITY, XOR

# What is minimised, then what breaks ties.
Price = tuple[int, int]

COPY_GATE = 0
WIDE_COPY = -1


@dataclass(frozen=True)
class Gate:
    table: int
    # The price with the result in each operand's register, and in any other; None where there is no such form.
    overwriting: tuple[Price | None, ...]
    elsewhere: Price | None

    @property
    def arity(self) -> int:
        return len(self.overwriting)

    @property
    def prices(self) -> list[int]:
        return [price[0] for price in (*self.overwriting, self.elsewhere) if price]

    @property
    def least(self) -> int:
        return min(self.prices)

    def priced(self, change: Callable[[int], int]) -> "Gate":
        """With each price changed, and no tie-break."""
        *overwriting, elsewhere = (price and (change(price[0]), 0) for price in (*self.overwriting, self.elsewhere))
        return Gate(self.table, tuple(overwriting), elsewhere)


class Step(NamedTuple):
    """A wide copy has the sources (low, high) and then its high destination."""

    gate: int
    to: int
    sources: tuple[int, ...]


@dataclass(frozen=True)
class Solution:
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]
    # Bit i says that input or output i is complemented.
    complemented_inputs: int = 0
    complemented_outputs: int = 0


@dataclass(frozen=True)
class Problem:
    """Input i starts in register i; what the others hold is unknown. Gate 0 copies."""

    sbox: Sbox | Matrix
    gates: tuple[Gate, ...]
    registers: int
    # The register of each output, or None for any.
    places: tuple[int | None, ...]
    free_not: bool = False
    wide_copy: Price | None = None
    # For pinned registers: twice the number of the real pair, plus one for its high half.
    halves: tuple[int, ...] = ()

    @property
    def ones(self) -> int:
        return (1 << len(self.sbox.table)) - 1

    @cached_property
    def input_tables(self) -> tuple[int, ...]:
        return self.sbox.input_tables

    @cached_property
    def output_tables(self) -> tuple[int, ...]:
        return tuple(self.sbox.truth_table(bit) for bit in range(self.sbox.outputs))

    def price(self, step: Step) -> Price | None:
        if step.gate == WIDE_COPY:
            return self.wide_copy
        gate = self.gates[step.gate]
        prices = [
            gate.elsewhere,
            *(p for p, source in zip(gate.overwriting, step.sources) if source == step.to),
        ]
        return min((price for price in prices if price), default=None)

    def total(self, steps: Iterable[Step]) -> Price:
        prices = [self.price(step) for step in steps]
        assert all(prices), "an engine used a gate in a way that the target lacks"
        return sum(p[0] for p in prices if p), sum(p[1] for p in prices if p)

    def rank(self, solution: Solution) -> tuple[int, int, int]:
        highest = max(self.sbox.inputs - 1, *solution.outputs, *(step.to for step in solution.steps))
        return (*self.total(solution.steps), highest + 1)

    def allows(self, solution: Solution) -> bool:
        in_places = all(place in (None, output) for place, output in zip(self.places, solution.outputs))
        has_gates = all(step.gate < len(self.gates) for step in solution.steps)
        return (
            in_places
            and has_gates
            and all(map(self.price, solution.steps))
            and self.rank(solution)[2] <= self.registers
        )

    def with_outputs_placed(self, solution: Solution) -> Solution | None:
        """Adds the copies that take each output to its place."""
        free = (r for r in (*solution.outputs, *range(self.registers)) if r not in self.places)
        spare = list(dict.fromkeys(free))
        outputs = tuple(spare.pop(0) if place is None else place for place in self.places)
        xor = next((number for number, gate in enumerate(self.gates) if gate.table == XOR), None)
        steps = list(solution.steps)
        for to, source, exchanges in in_sequence(dict(zip(outputs, solution.outputs)), spare):
            if not exchanges:
                steps.append(Step(COPY_GATE, to, (source,)))
            elif xor is None:
                return None
            else:
                steps += (Step(xor, a, (a, b)) for a, b in ((to, source), (source, to), (to, source)))
        return replace(solution, steps=tuple(steps), outputs=outputs)

    def native(self) -> _native.SboxProblem:
        def packed(price: Price | None) -> int:
            return _native.IMPOSSIBLE if price is None else _native.pack_cost(*price, 0)

        gates = [
            _native.Gate(
                g.table,
                g.arity,
                [packed(p) for p in (*g.overwriting, None, None, None)[:MAX_ARITY]],
                packed(g.elsewhere),
            )
            for g in self.gates
        ]
        is_linear = isinstance(self.sbox, Matrix)
        places = [-1 if place is None else place for place in self.places]
        return _native.SboxProblem(
            self.sbox.inputs,
            () if is_linear else self.sbox.table,
            places,
            self.registers,
            gates,
            self.free_not,
            packed(self.wide_copy),
            self.halves,
            is_linear,
        )

    def solution(self, found: _native.Solution) -> Solution | None:
        if found.cost >= _native.IMPOSSIBLE:
            return None
        steps = (
            Step(
                s.gate,
                s.to,
                tuple(s.sources[: MAX_ARITY if s.gate == WIDE_COPY else self.gates[s.gate].arity]),
            )
            for s in found.steps
        )
        return Solution(tuple(steps), tuple(found.outputs), found.complemented_inputs, found.complemented_outputs)
