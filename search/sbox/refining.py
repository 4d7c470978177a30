"""Annealing for six to eight inputs. Such a walk is too long to start anew each time, so a few go on in rounds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from .. import _native
from ..effort import Effort
from .annealing import Annealer
from .starts import Circuit, circuit_of, sketches
from .workers import anneal_runs

SKETCHES = 4
FIRST_RUN_STEPS = 10_000
# From here on a step is so slow that few walks get far, and only cool ones settle.
MANY_GATES = 200
# Below and above that: the walks, their temperature in gates, and the most steps of one in a round.
SETTINGS = {False: (4, 0.25, 640_000), True: (2, 0.15, 40_000)}
# With so many steps for each gate, a new walk can catch up within one round.
STEPS_TO_CATCH_UP = 8_000


@dataclass
class Refiner(Annealer):
    """Each walk goes on from its best program. After each round the best takes the place of the worst."""

    # The best first.
    walks: list[Circuit] = field(default_factory=list)
    rounds: int = 0

    def start_from(self, circuit: Circuit, only: bool = False) -> None:
        self.walks = [circuit, *self.walks * (not only)]

    def advance(self, effort: Effort, is_enough: Callable[[], bool] = lambda: False) -> None:
        if not self.rounds:
            effort.begin("sketching")
            # Sketches have the fewer gates, but the plain expansions need fewer registers.
            kinds = (sketches(self.problem, effort, SKETCHES), self.starts)
            self.starts = [each for pair in zip(*(sorted(kind, key=_size) for kind in kinds)) for each in pair]
            self.walks = [*self.walks, *self.starts]
        effort.begin("annealing")
        # The first round runs whatever the budget, so that there is a program to show.
        while not self.rounds or not (effort.is_spent or is_enough()):
            self._run_round(effort)

    def _run_round(self, effort: Effort) -> None:
        gates = min(map(_size, self.walks))
        width, temperature, most = SETTINGS[gates > MANY_GATES]
        # Without a deadline, nothing may depend on the number of threads.
        width = max(width, self.workers.width(effort) * effort.is_timed, 3 * (not self.rounds))
        length = min(FIRST_RUN_STEPS << min(self.rounds, 20), most)
        walks = (self.walks * width)[:width]
        if self.rounds and width > 2 and length >= STEPS_TO_CATCH_UP * gates:
            walks[-2] = self.starts[self.rounds % len(self.starts)]
        # A run's number picks its start.
        first, steps = -(-self.runs_done // width) * width, max(1, int(min(length, effort.steps_left / width + 1)))
        work = partial(anneal_runs, self.problem, walks, effort.seed, temperature, _native.IMPOSSIBLE)
        found = self.workers.anneal(effort, work, [(first + i, steps) for i in range(width)])
        found.sort(key=self.problem.rank)
        if found:
            self.offer(found[0])
            self.walks = [circuit_of(self.problem, each, shares=False) for each in found[: width - 1]]
        self.rounds, self.runs_done, self.steps_done = self.rounds + 1, first + width, self.steps_done + width * steps


def _size(circuit: Circuit) -> int:
    return len(circuit.gates)
