"""Writes a solution as a kernel: real instructions, on real registers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ...isa.kernel import Kernel, Pins, memory_place
from ...isa.operands import Registers
from ...isa.program import VIRTUAL, Instruction, virtual
from ...isa.target import Form, Target
from ...specs.gf2 import set_bits
from ...support.errors import NoProgramError
from .accumulator import accumulator_of, exchanges
from .gates import GateForm, gate_forms
from .memory import Frame
from .problem import ACCUMULATOR, COPY_GATE, EXCHANGE, LOAD, STORE, WIDE_COPY, Problem, Solution, Step


@dataclass(frozen=True)
class Writer:
    target: Target
    pins: Pins
    minimize: str
    # The registers of a lane.
    span: int
    # The instruction that copies two registers, with its destination and source, if it is to be used.
    wide: tuple[Form, str, str] | None
    # For spills.
    pointer: Registers

    def kernel(self, problem: Problem, solution: Solution) -> Kernel:
        # Place it with the most general forms, then take the cheapest that each real register allows.
        for keeps_wide in (True, False):
            plain = replace(solution, steps=tuple(_single_steps(problem, solution.steps, keeps_wide)))
            unplaced = self._named(problem, plain, {})
            if placed := unplaced.placed(self.pins):
                return self._named(problem, plain, dict(zip(unplaced.registers, placed.registers)))
        raise NoProgramError("the program that was found does not fit the given registers")

    def _named(self, problem: Problem, solution: Solution, names: dict[str, str]) -> Kernel:
        def lane(register: int) -> Registers:
            if register == ACCUMULATOR:
                return (str(accumulator_of(self.target)),)
            return tuple(names.get(name := virtual(f"{register}.{half}"), name) for half in range(self.span))

        def operand(place: int) -> Registers:
            return tuple(map(memory_place, self._words(place))) if in_memory else lane(place)

        sbox, in_memory = problem.sbox, bool(problem.spills and problem.spills.holds_operands)
        slots = [step.to + 1 for step in solution.steps if step.gate == STORE]
        if in_memory:
            slots.append(sbox.inputs)
        frame, code = Frame(self.target, self.pointer, max(slots, default=0) * self.span), []
        for gate, to, sources in solution.steps:
            if gate == LOAD:
                code += [line for pair in zip(self._words(sources[0]), lane(to)) for line in frame.load(*pair)]
            elif gate == STORE:
                code += [line for pair in zip(self._words(to), lane(sources[0])) for line in frame.store(*pair)]
            else:
                code += self._instructions(problem, gate, lane(to), list(map(lane, sources)))
        return Kernel(
            target=self.target,
            spec=sbox,
            code=(*code, *frame.rewind()),
            inputs=tuple(map(operand, range(sbox.inputs))),
            outputs=tuple(map(operand, solution.outputs)),
            complemented_inputs=tuple(set_bits(solution.complemented_inputs)),
            complemented_outputs=tuple(set_bits(solution.complemented_outputs)),
            memory_words=frame.words,
            pointer=self.pointer if frame.words else (),
        )

    def _words(self, slot: int) -> range:
        return range(slot * self.span, (slot + 1) * self.span)

    def _instructions(self, problem: Problem, gate: int, to: Registers, sources: list[Registers]) -> list[Instruction]:
        if gate == EXCHANGE:
            return [self._exchange(to[0])]
        if self.wide and (gate == WIDE_COPY or (self.span == 2 and gate == COPY_GATE)):
            form, destination, source = self.wide
            if gate == WIDE_COPY:
                to, sources = to + sources[2], [sources[0] + sources[1]]
            return [Instruction(form, {destination: to, source: sources[0]})]
        table = problem.gates[gate].table
        return [self.instruction(table, to[half], [source[half] for source in sources]) for half in range(self.span)]

    def _exchange(self, register: str) -> Instruction:
        accumulator = str(accumulator_of(self.target))
        if not register.startswith(VIRTUAL):
            return next(exchanges(self.target, accumulator, register))
        found = [(r, swap) for r in _ordinary(self.target) for swap in exchanges(self.target, accumulator, r)]
        real, swap = max(found, key=lambda pair: sum(other.form is pair[1].form for _, other in found))
        return swap.renamed({real: register})

    def instruction(self, table: int, to: str, sources: Sequence[str]) -> Instruction:
        """A gate's instruction: the cheapest on real registers, and the most general on virtual ones."""
        places = (to, *sources)
        on_accumulator = tuple(place == accumulator_of(self.target) for place in places)
        forms = [g for g in _forms_of(self.target, table) if g.overwrites is None or sources[g.overwrites] == to]
        if any(place.startswith(VIRTUAL) for place in places):
            best = max(forms, key=lambda g: _generality(self.target, g, on_accumulator, _ordinary(self.target)))
        else:
            # Of equally cheap forms, the most general keeps the kernel usable on other registers.
            best = min(
                (g for g in forms if g.runs_on(to, sources)),
                key=lambda g: (
                    g.form.cost.ranked(self.minimize),
                    -_generality(self.target, g, on_accumulator, self.target.general),
                ),
            )
        return best.instruction(to, sources)


@cache
def _forms_of(target: Target, table: int) -> list[GateForm]:
    return [g for g in gate_forms(target) if g.table == table]


@cache
def _ordinary(target: Target) -> Registers:
    return tuple(name for name in target.allocatable if name != accumulator_of(target))


@cache
def _generality(target: Target, gate: GateForm, on_accumulator: tuple[bool, ...], registers: Registers) -> int:
    """How many of the registers can stand in every place but the accumulator's: the result's, then the operands'."""
    filled = ([str(accumulator_of(target)) if is_fixed else r for is_fixed in on_accumulator] for r in registers)
    return sum(gate.runs_on(to, sources) for to, *sources in filled)


def _single_steps(problem: Problem, steps: Sequence[Step], keeps_wide: bool) -> Iterator[Step]:
    """Splits the copies that take two instructions."""
    direct = (COPY_GATE, None, False, None, problem.gates[COPY_GATE].elsewhere)
    is_roundabout = problem.accumulator_forms and direct not in problem.accumulator_forms
    for step in steps:
        if step.gate == WIDE_COPY and not keeps_wide:
            yield Step(COPY_GATE, step.to, step.sources[:1])
            yield Step(COPY_GATE, step.sources[2], step.sources[1:2])
        elif step.gate == COPY_GATE and is_roundabout and ACCUMULATOR not in (step.to, *step.sources):
            # Such copies come only after the last gate, when the accumulator is free.
            yield Step(COPY_GATE, ACCUMULATOR, step.sources)
            yield Step(COPY_GATE, step.to, (ACCUMULATOR,))
        else:
            yield step
