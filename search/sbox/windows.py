"""Replaces a few neighbouring steps of a program by cheaper ones that a solver finds."""

from collections.abc import Sequence
from dataclasses import replace

from ...isa.program import live_before
from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import transpose
from ..effort import Effort
from ..sat.solver import Solver
from .encoding import Synthesis
from .exact import synthesise
from .problem import WIDE_COPY, Problem, Solution, Step

# The longest stretch that the solver usually decides within QUERY_STEPS.
WINDOW_STEPS, WINDOW_STRIDE = 5, 2
MAX_WINDOW_INPUTS = 8
# Rather give up on a window than wait for it.
QUERY_STEPS = 100_000


def _run(problem: Problem, steps: Sequence[Step], state: dict[int, int]) -> dict[int, int]:
    state = dict(state)
    for gate, to, sources in steps:
        state[to] = apply_table(problem.gates[gate].table, [state[source] for source in sources], problem.ones)
    return state


def _allowed(
    problem: Problem, solution: Solution, end: int, state: dict[int, int], written: Sequence[int]
) -> list[set[int]]:
    """For each row, the values of the `written` registers from which the rest of the program gets it right."""
    wanted = _run(problem, solution.steps[end:], state)
    allowed: list[set[int]] = [set() for _ in problem.sbox.table]
    for value in range(1 << len(written)):
        forced = {register: problem.ones if value >> j & 1 else 0 for j, register in enumerate(written)}
        final = _run(problem, solution.steps[end:], state | forced)
        for t, row in enumerate(allowed):
            if not any((final[r] ^ wanted[r]) >> t & 1 for r in solution.outputs):
                row.add(value)
    return allowed


def improve_window(problem: Problem, solution: Solution, start: int, solver: Solver, effort: Effort) -> Solution | None:
    steps, end = solution.steps, start + WINDOW_STEPS
    window = steps[start:end]
    flips = solution.complemented_inputs
    given = {i: table ^ problem.ones if flips >> i & 1 else table for i, table in enumerate(problem.input_tables)}
    before = _run(problem, steps[:start], given)
    live = live_before(steps[end:], solution.outputs)
    written = sorted(live & {step.to for step in window})
    # Its own operands first, then what else is at hand. Registers that are needed later must come out unchanged.
    inputs = list(dict.fromkeys([*sorted(live_before(window, set[int]())), *sorted(before)]))[:MAX_WINDOW_INPUTS]
    kept = [r for r in inputs if r in live and r not in written]
    if len(kept + written) > MAX_WINDOW_INPUTS:
        return None
    names = list(dict.fromkeys([*inputs, *written, *(r for r in range(problem.registers) if r not in live)]))
    rows: dict[int, set[int]] = {}
    for t, allowed in enumerate(_allowed(problem, solution, end, _run(problem, window, before), written)):
        unchanged = sum((before[r] >> t & 1) << j for j, r in enumerate(kept, len(written)))
        values = {value | unchanged for value in allowed}
        pattern = sum((before[r] >> t & 1) << i for i, r in enumerate(inputs))
        rows[pattern] = rows.get(pattern, values) & values
    synthesis = Synthesis(
        rows=len(rows),
        inputs=transpose(list(rows), len(inputs)),
        allowed=tuple(map(frozenset, rows.values())),
        places=tuple(names.index(r) for r in written + kept),
        gates=problem.gates,
        registers=len(names),
    )
    budget = problem.total(window)[0] - 1
    found = synthesise(synthesis, budget, f"window-{start}", solver, effort.limited(QUERY_STEPS)).witness
    if found is None:
        return None
    better = (Step(gate, names[to], tuple(names[r] for r in sources)) for gate, to, sources in found.steps)
    return replace(solution, steps=(*steps[:start], *better, *steps[end:]))


def improve_windows(problem: Problem, solution: Solution, solver: Solver, effort: Effort) -> Solution:
    effort.begin("searching windows again")
    start = 0
    while start + 1 < len(solution.steps) and not effort.is_spent and all(s.gate != WIDE_COPY for s in solution.steps):
        if better := improve_window(problem, solution, start, solver, effort):
            solution = better
        else:
            start += WINDOW_STRIDE
    return solution
