"""From what a user asks, on a real target, to an abstract problem; and from a solution back to a kernel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...isa.errors import InputError, NoProgramError
from ...isa.files import digest
from ...isa.kernel import Kernel, Pins
from ...isa.operands import RegisterClass, Registers
from ...isa.program import Instruction, virtual
from ...isa.target import Cost, Form, Target
from ...sboxes.matrix import Matrix
from ...sboxes.table import Sbox
from .gates import COPY, XOR, ZERO, GateForm, gate_forms, is_affine, table_of, wide_copy_form
from .problem import COPY_GATE, WIDE_COPY, Gate, Price, Problem, Solution, Step
from .relaxation import Relaxation

AND_GATES = "and-gates"
# In cycles: more than any saving that one more nonlinear gate could bring.
AND_PRICE = 1000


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
        free = self.pins.free(self.target)
        if self.pairs and self._wide:
            lanes = sorted(
                (pair for pair in self._real_pairs if set(pair) <= set(free)), key=lambda p: free.index(p[0])
            )
        else:
            lanes = [free[i : i + self.span] for i in range(0, len(free) - self.span + 1, self.span)]
        if self.pins.scratch is not None and not self.pins.inputs:
            lanes = lanes[: len(self.pins.scratch) // self.span + self.sbox.inputs]
        return self._pinned + lanes

    @cached_property
    def places(self) -> tuple[int | None, ...]:
        if self.pins.outputs:
            return tuple(self._pinned.index(group) for group in self.pins.outputs)
        return tuple(j if self.in_place and j < self.sbox.inputs else None for j in range(self.sbox.outputs))

    @cached_property
    def register_limit(self) -> int:
        return min(len(self._pool), len(self._pool) if self.registers is None else self.registers)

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
                    example = ":".join(reversed(self._real_pairs[-1]))
                    raise InputError(f"{':'.join(reversed(group))} is not an aligned pair, such as {example}")
        needed = max(self.sbox.inputs, self.sbox.outputs, len(self._pinned))
        if self.register_limit < needed:
            unit = "pairs" if self.pairs else "registers"
            raise NoProgramError(
                f"no program exists: its inputs and outputs alone need {needed} {unit}, "
                f"and it may use {self.register_limit}"
            )

    @cached_property
    def _usable(self) -> list[GateForm]:
        forms = [g for g in gate_forms(self.target) if any(g.takes(r) for lane in self._pool for r in lane)]
        return [g for g in forms if g.table in (COPY, XOR, ZERO) or not isinstance(self.sbox, Matrix)]

    def _searched(self, forms: Sequence[GateForm]) -> list[GateForm]:
        """A bound must allow for every form that some register takes. A search counts on those that most do."""
        likely = [r for lane in self._pool[: max(len(self._pinned), self.sbox.inputs + 1)] for r in lane]
        return [g for g in forms if all(map(g.takes, likely))]

    @cached_property
    def _forms(self) -> list[GateForm]:
        """Without the constants that only some registers take, where constants are proved to be of no use."""
        general = {g.table for g in self._usable if all(map(g.takes, self.target.allocatable))}
        fewer = [g for g in self._usable if g.arity or g.table in general]
        return self._usable if Relaxation(self._problem(fewer, fewer), False).keeps_constants else fewer

    def _price(self, cost: Cost, table: int = COPY) -> Price:
        first, second = cost.ranked(self.minimize)
        return first + AND_PRICE * (self.minimize == AND_GATES and not is_affine(table)), second

    def problem(self, for_bound: bool = False) -> Problem:
        return self._problem(self._forms, self._forms if for_bound else self._searched(self._forms))

    def _problem(self, every: Sequence[GateForm], forms: Sequence[GateForm]) -> Problem:
        """The gates that only a bound knows come last, so that the others have the same numbers in both."""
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
        """What a bound holds for."""
        instructions = [g.form.mnemonic for g in self._forms] + ([self._wide[0].mnemonic] if self._wide else [])
        problem = self.problem(for_bound=True)
        placement = "any" if set(self.places) == {None} else list(self.places)
        in_place = [j if j < self.sbox.inputs else None for j in range(self.sbox.outputs)]
        return {
            "instructions": sorted(set(instructions)),
            "registers": self.register_limit,
            "placement": "in-place" if placement == in_place else placement,
            "cost": self.minimize,
            "lanes": "pairs" if self.pairs else "wide-copies" if self.wide_copies else "single",
            "free_not": self.free_not,
            # All that the engines see of the target. A bound outlives any other change to its file.
            "prices": digest([problem.gates, problem.wide_copy, problem.halves]),
        }

    def rank(self, kernel: Kernel) -> tuple[int, ...]:
        if self.minimize != AND_GATES:
            return kernel.rank(self.minimize)
        return (
            sum(not is_affine(table_of(self.target, line)) for line in kernel.code) // self.span,
            *kernel.rank("cycles"),
        )

    def adopt(self, kernel: Kernel) -> Kernel | None:
        if len(kernel.registers) > self.register_limit * self.span:
            return None
        lanes = list(dict.fromkeys(kernel.inputs + kernel.outputs))
        for group, place in zip(kernel.outputs, self.places):
            if place is not None and min(lanes.index(group), self.sbox.inputs) != min(place, self.sbox.inputs):
                return None
        placed = kernel.placed(self.pins)
        return placed and replace(placed, spec=self.sbox)

    def kernel(self, solution: Solution) -> Kernel:
        tables = [gate.table for gate in self.problem().gates]
        # Place it with the most general forms, then take the cheapest that each real register allows.
        for steps in (solution.steps, tuple(_without_wide_copies(solution.steps))):
            unplaced = self._unplaced(replace(solution, steps=steps), tables)
            if placed := unplaced.placed(self.pins):
                names = dict(zip(unplaced.registers, placed.registers))
                code = [line for step in steps for line in self._instructions(step, tables, names)]
                return replace(placed, code=tuple(code))
        raise NoProgramError("the program that was found does not fit the given registers")

    def _lane(self, register: int) -> Registers:
        return tuple(virtual(f"{register}.{half}") for half in range(self.span))

    def _unplaced(self, solution: Solution, tables: Sequence[int]) -> Kernel:
        return Kernel(
            target=self.target,
            spec=self.sbox,
            code=tuple(line for step in solution.steps for line in self._instructions(step, tables, None)),
            inputs=tuple(map(self._lane, range(self.sbox.inputs))),
            outputs=tuple(map(self._lane, solution.outputs)),
            complemented_inputs=tuple(i for i in range(self.sbox.inputs) if solution.complemented_inputs >> i & 1),
            complemented_outputs=tuple(j for j in range(self.sbox.outputs) if solution.complemented_outputs >> j & 1),
        )

    def _instructions(self, step: Step, tables: Sequence[int], names: dict[str, str] | None) -> list[Instruction]:
        to, *sources = (tuple((names or {}).get(r, r) for r in self._lane(n)) for n in (step.to, *step.sources))
        if self._wide and (step.gate == WIDE_COPY or (self.pairs and step.gate == COPY_GATE)):
            form, destination, source = self._wide
            if step.gate == WIDE_COPY:
                to, sources = to + sources[2], [sources[0] + sources[1]]
            return [Instruction(form, {destination: to, source: sources[0]})]
        halves = ((to[half], [source[half] for source in sources]) for half in range(self.span))
        return [self.instruction(tables[step.gate], *half, is_real=names is not None) for half in halves]

    def instruction(self, table: int, to: str, sources: Sequence[str], is_real: bool) -> Instruction:
        forms = [g for g in gate_forms(self.target) if g.table == table]
        forms = [g for g in forms if g.overwrites is None or sources[g.overwrites] == to]
        if not is_real:
            return max(forms, key=lambda g: sum(map(g.takes, self.target.allocatable))).instruction(to, sources)
        lines = [(g, line) for g in forms if (line := g.instruction(to, sources)).form.accepts(line.operands)]
        # Of equally cheap forms, the most general keeps the kernel usable on other registers.
        return min(
            lines,
            key=lambda pair: (
                pair[1].cost.ranked(self.minimize),
                -sum(map(pair[0].takes, self.target.general)),
            ),
        )[1]


def _without_wide_copies(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        if step.gate == WIDE_COPY:
            yield Step(COPY_GATE, step.to, step.sources[:1])
            yield Step(COPY_GATE, step.sources[2], step.sources[1:2])
        else:
            yield step
