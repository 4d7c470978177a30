"""Drives the native annealer in waves of independent runs, so that the result does not depend on the threads."""

from collections.abc import Callable, Sequence
from functools import partial

from .. import _native
from ..effort import Effort
from .problem import Problem, Solution
from .starts import starting_circuits

# A run's number and its steps.
Run = tuple[int, int]

RUN_STEPS = 100_000
FIRST_WAVE_RUNS = 2
MAX_WAVE_RUNS = 256


def anneal_runs(
    problem: Problem, seed: int, runs: Sequence[Run], ceiling: Solution | None, jobs: int, control: _native.Control
) -> Solution | None:
    """The best program of these runs that is cheaper than `ceiling`; on a tie, the earliest run's."""
    starts = [circuit.native(problem.sbox.inputs) for circuit in starting_circuits(problem, seed)]
    limit = _native.IMPOSSIBLE if ceiling is None else _native.pack_cost(*problem.rank(ceiling))
    return problem.solution(_native.anneal(problem.native(), starts, seed, runs, limit, jobs, control))


class Annealer:
    """Each call of `advance` goes on where the last one stopped."""

    def __init__(self, problem: Problem, best: Solution | None = None) -> None:
        self.problem = problem
        self.best = best
        self.runs_done = 0

    def offer(self, solution: Solution | None) -> None:
        if solution and (self.best is None or self.problem.rank(solution) < self.problem.rank(self.best)):
            self.best = solution

    def advance(self, effort: Effort, is_enough: Callable[[], bool] = lambda: False) -> None:
        effort.begin("annealing")
        steps_left = effort.steps
        while steps_left != 0 and not is_enough():
            count = min(max(FIRST_WAVE_RUNS, self.runs_done // 4 * 2), MAX_WAVE_RUNS)
            steps = count * RUN_STEPS if steps_left is None else min(count * RUN_STEPS, steps_left)
            starts = range(0, steps, RUN_STEPS)
            runs = [(self.runs_done + i, min(RUN_STEPS, steps - start)) for i, start in enumerate(starts)]
            self.offer(effort.native(partial(anneal_runs, self.problem, effort.seed, runs, self.best, effort.jobs)))
            self.runs_done += len(runs)
            steps_left = steps_left and steps_left - steps
            if effort.is_over:
                return
