"""The S-box problem as the engines see it: gates with costs, on numbered, interchangeable registers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...isa.moves import in_sequence
from ...sboxes.table import Sbox
from ...specs.matrix import Matrix
from .. import _native
from .gates import MAX_ARITY, XOR

# What is minimised, then what breaks ties.
Price = tuple[int, int]

COPY_GATE = 0
# Steps that are no gates.
WIDE_COPY, LOAD, STORE, EXCHANGE = -1, -2, -3, -4
# In place of a register's number.
ACCUMULATOR = -1

_SOURCES = {WIDE_COPY: 3, LOAD: 1, STORE: 1, EXCHANGE: 1}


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
        """This gate with each price changed, and no tie-break."""
        *overwriting, elsewhere = (price and (change(price[0]), 0) for price in (*self.overwriting, self.elsewhere))
        return Gate(self.table, tuple(overwriting), elsewhere)


class AccumulatorForm(NamedTuple):
    gate: int
    # The operand that is in the accumulator.
    operand: int | None
    writes_accumulator: bool
    # Otherwise the operand whose register gets the result; None for any register.
    overwrites: int | None
    price: Price

    def matches(self, step: "Step") -> bool:
        operand = step.sources.index(ACCUMULATOR) if ACCUMULATOR in step.sources else None
        if (step.gate, operand, step.to == ACCUMULATOR) != self[:3]:
            return False
        return self.overwrites is None or step.sources[self.overwrites] == step.to


class Spills(NamedTuple):
    """Slots in memory, for values that the registers cannot hold."""

    load: Price
    store: Price
    # What their address takes from the registers.
    pointer_registers: int
    # Whether input i starts in slot i, and the outputs' places are slots too.
    holds_operands: bool


class Step(NamedTuple):
    """One gate, from registers to a register.

    A wide copy has the sources (low, high) and then its high destination. A load is from a slot, a store to one.
    """

    gate: int
    to: int
    sources: tuple[int, ...]

    @property
    def reads(self) -> set[int]:
        """The registers that it reads, if it is a gate."""
        return set(self.sources)

    @property
    def writes(self) -> set[int]:
        return {self.to}


@dataclass(frozen=True)
class Solution:
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]
    # Bit i says that input or output i is complemented.
    complemented_inputs: int = 0
    complemented_outputs: int = 0


@dataclass(frozen=True)
class Problem:
    """What to build, and from what. Input i starts in register i; what the others hold is unknown. Gate 0 copies."""

    sbox: Sbox | Matrix
    gates: tuple[Gate, ...]
    registers: int
    # The register of each output, or None for any.
    places: tuple[int | None, ...]
    free_not: bool = False
    wide_copy: Price | None = None
    # For pinned registers: twice the number of the real pair, plus one for its high half.
    halves: tuple[int, ...] = ()
    spills: Spills | None = None
    # With any, `gates` hold only their least prices, and `registers` does not count the accumulator.
    accumulator_forms: tuple[AccumulatorForm, ...] = ()
    # Of the accumulator and a register.
    exchange: Price | None = None

    @property
    def is_plain(self) -> bool:
        """Whether it has no spills and no accumulator, which the exact engines do not know."""
        return not (self.spills or self.accumulator_forms)

    @property
    def is_large(self) -> bool:
        return isinstance(self.sbox, Sbox) and self.sbox.inputs > _native.MAX_SHORT_INPUTS

    @property
    def ones(self) -> int:
        return (1 << len(self.sbox.table)) - 1

    @cached_property
    def input_tables(self) -> tuple[int, ...]:
        return self.sbox.input_tables

    @property
    def output_tables(self) -> tuple[int, ...]:
        return self.sbox.output_tables

    def price(self, step: Step) -> Price | None:
        if step.gate == WIDE_COPY:
            return self.wide_copy
        if step.gate == EXCHANGE:
            return self.exchange
        if step.gate in (LOAD, STORE):
            return self.spills and (self.spills.load if step.gate == LOAD else self.spills.store)
        if self.accumulator_forms and (step.gate != COPY_GATE or ACCUMULATOR in (step.to, *step.sources)):
            return min((form.price for form in self.accumulator_forms if form.matches(step)), default=None)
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
        operands = (0,) if self.spills and self.spills.holds_operands else (self.sbox.inputs - 1, *solution.outputs)
        highest = max(0, *operands, *(step.to for step in solution.steps if step.gate != STORE))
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

        def index(number: int | None) -> int:
            return -1 if number is None else number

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
        load, store, pointer_registers, holds_operands = self.spills or (None, None, 0, False)
        forms = [
            _native.AccumulatorForm(gate, index(operand), writes, index(overwrites), packed(price))
            for gate, operand, writes, overwrites, price in self.accumulator_forms
        ]
        return _native.SboxProblem(
            self.sbox.inputs,
            () if is_linear else self.sbox.table,
            list(map(index, self.places)),
            self.registers,
            gates,
            self.free_not,
            packed(self.wide_copy),
            self.halves,
            is_linear,
            _native.Spills(packed(load), packed(store), pointer_registers, holds_operands),
            forms,
            packed(self.exchange),
        )

    def solution(self, found: _native.Solution) -> Solution | None:
        if found.cost >= _native.IMPOSSIBLE:
            return None
        steps = (
            Step(s.gate, s.to, tuple(s.sources[: _SOURCES.get(s.gate) or self.gates[s.gate].arity]))
            for s in found.steps
        )
        return Solution(tuple(steps), tuple(found.outputs), found.complemented_inputs, found.complemented_outputs)
