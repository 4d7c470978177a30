"""Drives the native annealer in waves of independent runs, so that the result does not depend on the threads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..effort import Effort
from .problem import Problem, Solution
from .starts import Circuit
from .workers import Workers

RUN_STEPS = 100_000
FIRST_WAVE_RUNS = 2
MAX_WAVE_RUNS = 256


@dataclass
class Annealer:
    """Each call of `advance` goes on where the last one stopped."""

    problem: Problem
    starts: Sequence[Circuit]
    workers: Workers
    best: Solution | None = None
    runs_done: int = 0
    steps_done: int = 0

    def offer(self, solution: Solution | None) -> None:
        if solution and self.problem.allows(solution):
            self.best = min(self.best or solution, solution, key=self.problem.rank)

    def advance(self, effort: Effort, is_enough: Callable[[], bool] = lambda: False) -> None:
        effort.begin("annealing")
        # The first wave runs whatever the budget, so that there is a program to show.
        while not self.runs_done or not (effort.is_spent or is_enough()):
            count = min(max(FIRST_WAVE_RUNS, self.runs_done // 4 * 2), MAX_WAVE_RUNS)
            steps = max(1, int(min(count * RUN_STEPS, effort.steps_left)))
            starts = range(0, steps, RUN_STEPS)
            runs = [(self.runs_done + i, min(RUN_STEPS, steps - start)) for i, start in enumerate(starts)]
            self.offer(self.workers.anneal(effort, self.problem, self.starts, self.best, runs))
            self.runs_done += len(runs)
            self.steps_done += steps
