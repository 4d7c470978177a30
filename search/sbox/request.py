"""From what a user asks, on a real target, to an abstract problem; and from a solution back to a kernel."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...emit.text import high_first
from ...isa.kernel import Kernel, Pins
from ...isa.operands import RegisterClass, Registers
from ...isa.program import cost_of
from ...isa.target import Cost, Form, Target
from ...sboxes.table import Sbox
from ...specs.matrix import Matrix
from ...support.errors import InputError, NoProgramError
from ...support.files import digest
from .. import _native
from .accumulator import accumulator_of, exchanges, placings
from .gates import COPY, XOR, ZERO, GateForm, gate_forms, is_affine, table_of, wide_copy_form
from .memory import Frame, pointers
from .problem import COPY_GATE, AccumulatorForm, Gate, Price, Problem, Solution, Spills
from .relaxation import Relaxation, with_plain_registers
from .writing import Writer

AND_GATES = "and-gates"
# In cycles: more than any saving that one more nonlinear gate could bring.
AND_PRICE = 1000
# Beside the pointer, spilling needs a gate's operands and its result in registers.
MIN_WORKING_REGISTERS = 4


@dataclass(frozen=True)
class SboxRequest:
    sbox: Sbox | Matrix
    target: Target
    minimize: str = "cycles"
    in_place: bool = True
    registers: int | None = None
    pairs: bool = False
    wide_copies: bool = False
    free_not: bool = False
    pins: Pins = field(default_factory=Pins)

    @property
    def spec(self) -> Sbox | Matrix:
        return self.sbox

    @property
    def span(self) -> int:
        return 2 if self.pairs else 1

    @cached_property
    def _wide(self) -> tuple[Form, str, str] | None:
        return wide_copy_form(self.target) if self.pairs or self.wide_copies else None

    @cached_property
    def _real_pairs(self) -> list[Registers]:
        kind = self._wide and self._wide[0].operands[self._wide[1]]
        return list(kind.spellings) if isinstance(kind, RegisterClass) else []

    @cached_property
    def _pinned(self) -> list[Registers]:
        """The real names of the first abstract registers."""
        return list(dict.fromkeys(self.pins.inputs + self.pins.outputs))

    @cached_property
    def _pool(self) -> list[Registers]:
        """Every lane that the kernel may use."""
        free = tuple(name for name in self.pins.free(self.target) if name != self._accumulator)
        if self.pairs and self._wide:
            lanes = sorted(
                (pair for pair in self._real_pairs if set(pair) <= set(free)), key=lambda p: free.index(p[0])
            )
        else:
            lanes = [free[i : i + self.span] for i in range(0, len(free) - self.span + 1, self.span)]
        if self.pins.scratch is not None and not self.pins.inputs:
            lanes = lanes[: len(set(self.pins.scratch) - {self._accumulator}) // self.span + self.sbox.inputs]
        return self._pinned + lanes

    @property
    def _accumulator(self) -> str | None:
        return accumulator_of(self.target)

    @property
    def _accumulators(self) -> int:
        return 1 if self._accumulator else 0

    @property
    def _may_spill(self) -> bool:
        return isinstance(self.sbox, Sbox) and self.sbox.inputs > _native.MAX_SHORT_INPUTS

    @cached_property
    def _spill_pointer(self) -> Registers:
        """The registers that hold the address of spills; none if it may not spill."""
        if not self._may_spill or self._accumulator:
            return ()
        pointer = next(iter(pointers(self.target, self.pins)), ())
        needed = max(MIN_WORKING_REGISTERS, self._operand_lanes if self.pins.operands else 0)
        return pointer if self.register_limit - self._lanes_of(pointer) >= needed else ()

    def _lanes_of(self, pointer: Registers) -> int:
        """How many lanes the pointer takes from the kernel."""
        left = len(self._pool) - sum(not set(lane).isdisjoint(pointer) for lane in self._pool)
        return self.register_limit - min(left, self.register_limit + -len(pointer) // self.span)

    @property
    def _operand_lanes(self) -> int:
        return max(self.sbox.inputs, self.sbox.outputs, len(self._pinned))

    @cached_property
    def _spills(self) -> Spills | None:
        if not self._spill_pointer:
            return None
        frame, taken = Frame(self.target, self._spill_pointer, 1), self._lanes_of(self._spill_pointer)
        load, store = (
            self._price(cost_of(access(0, self.target.allocatable[0])).times(self.span))
            for access in (frame.load, frame.store)
        )
        return Spills(load, store, taken, self.register_limit - taken < self._operand_lanes)

    @cached_property
    def places(self) -> tuple[int | None, ...]:
        if self.pins.outputs:
            return tuple(self._pinned.index(group) for group in self.pins.outputs)
        return self._own_places if self.in_place else (None,) * self.sbox.outputs

    @property
    def _own_places(self) -> tuple[int | None, ...]:
        """The places of outputs in place: each has the register of its input, if there is one."""
        return tuple(j if j < self.sbox.inputs else None for j in range(self.sbox.outputs))

    @cached_property
    def register_limit(self) -> int:
        most = len(self._pool) + self._accumulators
        return most if self.registers is None else min(most, self.registers)

    def check(self) -> None:
        if self.pairs and self.wide_copies:
            raise InputError("--pairs and --wide-copies exclude each other")
        if self.wide_copies and not self._wide:
            raise InputError(
                f"--wide-copies needs an instruction that copies two registers; {self.target.name} has none"
            )
        if self.pairs and self._wide:
            for group in self._pinned:
                if group not in self._real_pairs:
                    example = high_first(self._real_pairs[-1])
                    raise InputError(f"{high_first(group)} is not an aligned pair, such as {example}")
        if accumulator := self._accumulator:
            self._check_accumulator(accumulator)
        needed = self._operand_lanes + self._accumulators
        if self.register_limit < needed and not self._spills:
            unit = "pairs" if self.pairs else "registers"
            raise NoProgramError(
                f"no program exists: its inputs and outputs alone need {needed} {unit}, "
                f"and it may use {self.register_limit}"
            )

    def _check_accumulator(self, accumulator: str) -> None:
        if self.pairs or self.wide_copies:
            raise InputError(f"{self.target.name} has one accumulator, so its lanes are single registers")
        if accumulator in self.pins.operands:
            raise InputError(f"{accumulator} is the accumulator; inputs and outputs lie in other registers")
        if accumulator in self.pins.reserved or accumulator not in (self.pins.scratch or [accumulator]):
            raise InputError(f"every gate needs the accumulator, so {accumulator} must be a scratch register")

    @cached_property
    def _likely(self) -> list[str]:
        """The registers that nearly every program uses."""
        return [r for lane in self._pool[: max(len(self._pinned), self.sbox.inputs + 1)] for r in lane]

    @cached_property
    def _usable(self) -> list[GateForm]:
        forms, accumulator = list(gate_forms(self.target)), self._accumulator
        if accumulator:
            forms = [g for g in forms if any(placings(g, accumulator, self._likely))]
        else:
            forms = [g for g in forms if any(g.takes(r) for lane in self._pool for r in lane)]
        return [g for g in forms if g.table in (COPY, XOR, ZERO) or not isinstance(self.sbox, Matrix)]

    def _searched(self, forms: Sequence[GateForm]) -> list[GateForm]:
        """The forms that every likely register takes. A bound must allow for the others too."""
        return [g for g in forms if all(map(g.takes, self._likely))]

    @cached_property
    def _forms(self) -> list[GateForm]:
        """The usable forms, less constants that only some registers take if constants are proved to be useless."""
        if self._accumulator:
            return self._usable
        general = {g.table for g in self._usable if all(map(g.takes, self.target.allocatable))}
        fewer = [g for g in self._usable if g.arity or g.table in general]
        return self._usable if Relaxation(self._problem(fewer, fewer), False).keeps_constants else fewer

    def _price(self, cost: Cost, table: int = COPY) -> Price:
        first, second = cost.ranked(self.minimize)
        is_counted = self.minimize == AND_GATES and not is_affine(table)
        return (first + AND_PRICE if is_counted else first), second

    def problem(self, for_bound: bool = False) -> Problem:
        if self._accumulator:
            problem = self._accumulator_problem(self._accumulator)
        else:
            problem = self._problem(self._forms, self._forms if for_bound else self._searched(self._forms))
            problem = replace(problem, spills=self._spills)
        return with_plain_registers(problem) if for_bound else problem

    def _accumulator_problem(self, accumulator: str) -> Problem:
        arities = {g.table: g.arity for g in self._forms}
        tables = sorted(arities, key=lambda table: (table != COPY, table))
        found = {
            AccumulatorForm(
                tables.index(g.table),
                operand,
                writes,
                None if writes else g.overwrites,
                self._price(g.form.cost, g.table),
            )
            for g in self._forms
            for operand, writes in placings(g, accumulator, self._likely)
        }
        # Of those that differ only in price, the cheapest.
        forms = list({f[:4]: f for f in sorted(found, key=lambda f: (f.price, repr(f)), reverse=True)}.values())
        moves = {form[1:3]: form.price for form in forms if tables[form.gate] == COPY}
        if not {(None, True), (0, False)} <= moves.keys():
            raise InputError(f"{self.target.name} has no instructions that load and store the accumulator")
        load, store = moves[None, True], moves[0, False]
        through = (load[0] + store[0], load[1] + store[1])
        least = [min(form.price for form in forms if form.gate == number) for number in range(len(tables))]
        least[COPY_GATE] = min(through, moves.get((None, False), through))
        swaps = [next(exchanges(self.target, accumulator, r), None) for r in self._likely]
        return Problem(
            sbox=self.sbox,
            gates=tuple(Gate(table, (price,) * arities[table], price) for table, price in zip(tables, least)),
            registers=self.register_limit - 1,
            places=self.places,
            free_not=self.free_not,
            accumulator_forms=tuple(forms),
            exchange=max(self._price(swap.cost) for swap in swaps if swap) if all(swaps) else None,
        )

    def _problem(self, every: Sequence[GateForm], forms: Sequence[GateForm]) -> Problem:
        """The problem with the gates of these forms.

        The gates that only a bound knows come last, so that the others have the same numbers in both.
        """
        searched = {g.table for g in self._searched(every)}
        tables = sorted({g.table for g in forms}, key=lambda table: (table not in searched, table != COPY, table))
        if tables[:1] != [COPY]:
            raise InputError(f"{self.target.name} has no instruction that copies any register to any other")
        gates = [self._gate([g for g in forms if g.table == table]) for table in tables]
        wide = self._price(self._wide[0].cost) if self._wide else None
        if self.pairs and wide:
            gates[COPY_GATE] = Gate(COPY, (None,), min(wide, gates[COPY_GATE].elsewhere or wide))
        halves = {name: 2 * n + half for n, pair in enumerate(self._real_pairs) for half, name in enumerate(pair)}
        return Problem(
            sbox=self.sbox,
            gates=tuple(gates),
            registers=self.register_limit,
            places=self.places,
            free_not=self.free_not,
            wide_copy=wide if self.wide_copies else None,
            halves=tuple(halves.get(lane[0], -1) for lane in self._pinned) if self.wide_copies else (),
        )

    def _gate(self, forms: Sequence[GateForm]) -> Gate:
        def cheapest(operand: int | None) -> Price | None:
            fitting = (g for g in forms if g.overwrites in (None, operand))
            return min((self._price(g.form.cost.times(self.span), g.table) for g in fitting), default=None)

        return Gate(forms[0].table, tuple(map(cheapest, range(forms[0].arity))), cheapest(None))

    def model(self) -> dict[str, Any]:
        """The programs for which a bound holds."""
        instructions = [g.form.mnemonic for g in self._forms] + ([self._wide[0].mnemonic] if self._wide else [])
        problem, searched = self.problem(for_bound=True), self.problem()
        if self._accumulator:
            instructions += [swap.form.mnemonic for swap in exchanges(self.target, self._accumulator, self._likely[0])]
        further = [] if searched.is_plain else [searched.spills, searched.accumulator_forms, searched.exchange]
        placement = "any" if set(self.places) == {None} else list(self.places)
        return {
            "instructions": sorted(set(instructions)),
            "registers": self.register_limit,
            "placement": "in-place" if self.places == self._own_places else placement,
            "cost": self.minimize,
            "lanes": "pairs" if self.pairs else "wide-copies" if self.wide_copies else "single",
            "free_not": self.free_not,
            # All that the engines see of the target. A bound outlives any other change to its file.
            "prices": digest([problem.gates, problem.wide_copy, problem.halves, *further]),
        } | ({"spills": True} if self._spills else {})

    def rank(self, kernel: Kernel) -> tuple[int, ...]:
        if self.minimize != AND_GATES:
            return kernel.rank(self.minimize)
        return (
            sum(not is_affine(table_of(self.target, line)) for line in kernel.code) // self.span,
            *kernel.rank("cycles"),
        )

    def is_within_model(self, kernel: Kernel) -> bool:
        """Whether a kernel from elsewhere uses only what this search may."""
        forms = {g.form for g in self._forms} | ({self._wide[0]} if self._wide else set())
        is_complemented = kernel.complemented_inputs or kernel.complemented_outputs
        return (
            kernel.target is self.target
            and all(len(group) == self.span for group in kernel.inputs + kernel.outputs)
            and (self.free_not or not is_complemented)
            and not kernel.constants
            and (bool(kernel.pointer) or all(line.form in forms for line in kernel.code))
        )

    def adopt(self, kernel: Kernel) -> Kernel | None:
        if len(kernel.registers) > self.register_limit * self.span:
            return None
        if not isinstance(self.sbox, Matrix) and kernel.pointer and not self._spills:
            return None
        lanes = list(dict.fromkeys(kernel.inputs + kernel.outputs))
        for group, place in zip(kernel.outputs, self.places):
            if place is not None and min(lanes.index(group), self.sbox.inputs) != min(place, self.sbox.inputs):
                return None
        placed = kernel.placed(self.pins)
        return placed and replace(placed, spec=self.sbox)

    def kernel(self, solution: Solution) -> Kernel:
        return self.writer.kernel(self.problem(), solution)

    @cached_property
    def writer(self) -> Writer:
        return Writer(self.target, self.pins, self.minimize, self.span, self._wide, self._spill_pointer)
