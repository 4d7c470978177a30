"""Annealing for six to eight inputs. Such a walk is too long to start anew each time, so a few go on in rounds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...sboxes.table import Sbox
from ...support.numbers import rounded_up
from ..effort import Effort
from .annealing import Annealer
from .inversion import as_inversion
from .starts import Circuit, circuit_of, sketches
from .tower import Tower
from .workers import Annealing


class Pace(NamedTuple):
    walks: int
    # In gates.
    temperature: float
    # Of one walk in one round.
    most_steps: int


SKETCHES = 4
FIRST_RUN_STEPS = 10_000
# From here on a step is so slow that few walks get far, and only cool ones settle.
MANY_GATES = 200
FEW_GATES_PACE = Pace(walks=4, temperature=0.25, most_steps=640_000)
MANY_GATES_PACE = Pace(walks=2, temperature=0.15, most_steps=40_000)
# A tower is nearly as good as it will get, so its walks are cool and short, and each round tries a new one.
TOWER_PACE = Pace(walks=4, temperature=0.1, most_steps=80_000)
# Of the effort, for building towers.
TOWER_SHARE = 0.4
# The first round tries at least so many of the starts.
FIRST_WALKS = 3
# With so many steps for each gate, a new walk can catch up within one round.
STEPS_TO_CATCH_UP = 8_000


@dataclass
class Refiner(Annealer):
    """An annealer whose walks go on from their best programs. After each round the best replaces the worst."""

    # The best first.
    walks: list[Circuit] = field(default_factory=list)
    rounds: int = 0
    # The circuits from the field, if the S-box is an inversion; the smallest first.
    towers: list[Circuit] = field(default_factory=list)

    def start_from(self, circuit: Circuit, only: bool = False) -> None:
        self.walks = [circuit] if only else [circuit, *self.walks]

    def advance(self, effort: Effort, is_enough: Callable[[], bool] = lambda: False) -> None:
        if not self.rounds:
            self._begin_with_towers(effort)
            if not self.rounds or not self.best:
                self._begin_with_sketches(effort)
        effort.begin("annealing")
        # The first round runs whatever the budget, so that there is a program to show.
        while not self.rounds or not (effort.is_spent or is_enough()):
            self._run_round(effort)

    def _begin_with_towers(self, effort: Effort) -> None:
        assert isinstance(self.problem.sbox, Sbox)
        if inversion := as_inversion(self.problem.sbox):
            tower = Tower(self.problem, inversion, self.workers, effort.seed)
            self.towers = sorted(tower.circuits(effort.share(TOWER_SHARE)), key=_size)
            self.walks += self.towers
            self._run_round(effort)

    def _begin_with_sketches(self, effort: Effort) -> None:
        effort.begin("sketching")
        # Sketches have the fewer gates, but the plain expansions need fewer registers.
        kinds = (sketches(self.problem, effort, SKETCHES), self.starts)
        self.starts = [each for pair in zip(*(sorted(kind, key=_size) for kind in kinds)) for each in pair]
        # If there are towers, they did not fit the registers.
        self.walks = [*(walk for walk in self.walks if walk not in self.towers), *self.starts]
        self.towers, self.rounds = [], 0

    def _run_round(self, effort: Effort) -> None:
        gates = min(map(_size, self.walks))
        pace = MANY_GATES_PACE if gates > MANY_GATES else FEW_GATES_PACE
        width, temperature, most = TOWER_PACE if self.towers else pace
        # Without a deadline, nothing may depend on the number of threads.
        if effort.is_timed:
            width = max(width, self.workers.width(effort))
        if not self.rounds:
            width = max(width, FIRST_WALKS)
        length = min(FIRST_RUN_STEPS << min(self.rounds, 20), most)
        walks = (self.walks * width)[:width]
        if self.rounds and self.towers:
            walks[-1] = self.towers[(width + self.rounds - 1) % len(self.towers)]
        elif self.rounds and width > 2 and length >= STEPS_TO_CATCH_UP * gates:
            walks[-2] = self.starts[self.rounds % len(self.starts)]
        # A run's number picks its start.
        first, steps = rounded_up(self.runs_done, width), max(1, int(min(length, effort.steps_left / width + 1)))
        work = Annealing(self.problem, walks, effort.seed, temperature)
        found = self.workers.anneal(effort, work, [(first + i, steps) for i in range(width)])
        found.sort(key=self.problem.rank)
        if found:
            self.offer(found[0])
            self.walks = [circuit_of(self.problem, each, shares=False) for each in found[: width - 1]]
        self.rounds, self.runs_done, self.steps_done = self.rounds + 1, first + width, self.steps_done + width * steps


def _size(circuit: Circuit) -> int:
    return len(circuit.gates)
