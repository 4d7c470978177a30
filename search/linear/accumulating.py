"""Turns a program of XORs between any registers into one that passes through an accumulator."""

from dataclasses import replace

from ...isa.program import without_dead_code
from ...support.errors import NoProgramError
from ..sbox.problem import ACCUMULATOR, COPY_GATE, Problem, Solution, Step
from .dependencies import step_sorter


def through_accumulator(problem: Problem, solution: Solution) -> Solution:
    """Reorders greedily: of the steps that may come next, the cheapest with what the accumulator holds."""
    if not problem.accumulator_forms:
        return solution
    sorter, ready, steps, held = step_sorter(solution.steps), list[int](), list[Step](), set[int]()
    while sorter.is_active():
        ready = sorted([*ready, *sorter.get_ready()])
        choices = ((way, at) for at in ready for way in _ways(problem, solution.steps[at], held))
        way, at = min(choices, key=lambda choice: problem.total(choice[0]), default=((), -1))
        if at < 0:
            raise NoProgramError("the accumulator's XOR takes no register as its other operand")
        ready.remove(at)
        sorter.done(at)
        for step in way:
            is_copy = step.gate == COPY_GATE
            if step.to == ACCUMULATOR:
                held = set(step.sources) if is_copy else set()
            else:
                held = held | {step.to} if is_copy and step.sources == (ACCUMULATOR,) else held - {step.to}
        steps += way
    return replace(solution, steps=without_dead_code(steps, solution.outputs))


def _ways(problem: Problem, step: Step, held: set[int]) -> list[list[Step]]:
    store, ways = Step(COPY_GATE, step.to, (ACCUMULATOR,)), []
    if not step.sources:
        ways += [[step], [step._replace(to=ACCUMULATOR), store]]
    for source, *others in dict.fromkeys([step.sources, step.sources[::-1]]) if step.sources else ():
        load = [] if source in held else [Step(COPY_GATE, ACCUMULATOR, (source,))]
        for sources in ((ACCUMULATOR, *others), (*others, ACCUMULATOR)):
            ways += [[*load, Step(step.gate, step.to, sources)], [*load, Step(step.gate, ACCUMULATOR, sources), store]]
    return [way for way in ways if all(map(problem.price, way))]
