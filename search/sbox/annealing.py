"""Drives the native annealer in waves of independent runs, so that the result does not depend on the threads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from ...sboxes.truth_tables import apply_table
from ...support.errors import NoProgramError
from .. import _native
from ..effort import Effort
from .gates import ONE, OPERAND_TABLES
from .problem import Gate, Price, Problem, Solution
from .starts import Circuit, circuit_of, starting_circuits
from .workers import Annealing, Run, Workers

# A walk over a small S-box gains little after this, so a new one starts.
RUN_STEPS = 100_000
# A wave has half as many runs as all before it, so that a search can end soon after it is good enough.
FIRST_WAVE_RUNS = 2
MAX_WAVE_RUNS = 256
# What half of the runs get on top of a tight limit.
SPARE_REGISTERS = 8


class Schedule(NamedTuple):
    # In gates. Above about 0.4 circuits bloat.
    temperature: float
    # Gates such as BIC swallow NOTs, which draws the walk away from programs that gain by keeping them. So after
    # this many runs, half of each wave does without them.
    runs_with_every_gate: int
    # How many short, cool runs go on from each program in the better half of a wave.
    cool_runs: int
    # Whether walks are drawn towards the outputs' places, and give registers to few of the circuits that only tie.
    is_hurried: bool


# With --steps the schedule must never change, so that the commands in stored results keep rebuilding the same kernels.
REPEATABLE = Schedule(temperature=0.3, runs_with_every_gate=64, cool_runs=0, is_hurried=False)
TIMED = Schedule(temperature=0.26, runs_with_every_gate=2, cool_runs=3, is_hurried=True)
# Near a good program, such runs find a better one several times as often as new runs do in the same time.
COOL_TEMPERATURE, COOL_RUN_STEPS = 0.18, 25_000
# After so many timed runs with each set of gates, the set with the lower mean cost gets this share of a wave.
RUNS_TO_COMPARE, BETTER_SHARE = 3, 0.8
# A cool walk seldom comes back to its starting price after more stages than these, of 2,048 steps each.
WANDERS, WANDER_STAGES = 10, 4


@dataclass
class Annealer:
    """Anneals one problem. Each call of `advance` goes on where the last one stopped."""

    problem: Problem
    starts: Sequence[Circuit]
    workers: Workers
    best: Solution | None = None
    # Whether it has the whole budget, and so runs to spare on fewer gates.
    is_alone: bool = False
    runs_done: int = 0
    steps_done: int = 0
    # For each set of gates, the costs at which its timed runs have ended.
    _costs: dict[tuple[Gate, ...], list[int]] = field(default_factory=dict)

    def offer(self, solution: Solution | None) -> None:
        if solution and self.problem.allows(solution):
            self.best = min(self.best or solution, solution, key=self.problem.rank)

    def start_from(self, circuit: Circuit, only: bool = False) -> None:
        """Starts every other run from this circuit, or with `only` every run."""
        self.starts = [circuit] if only else [each for other in self.starts for each in (circuit, other)]

    def _easier(self, seed: int, schedule: Schedule) -> tuple[Problem, Sequence[Circuit]] | None:
        """A problem for some of the runs, whose programs often serve this one too."""
        sbox = self.problem.sbox
        # A tight limit blocks the paths to programs that would fit it.
        if self.best and self.problem.registers <= max(sbox.inputs, sbox.outputs) + 1:
            return replace(self.problem, registers=self.problem.registers + SPARE_REGISTERS), self.starts
        has_spare_runs = self.is_alone and self.runs_done >= schedule.runs_with_every_gate
        return self._symmetric(seed) if has_spare_runs and self.problem.is_plain else None

    def _share_of(self, easier: Problem) -> float:
        """The easier problem's share of a wave: half, until it shows which set of gates does better."""
        fewer, every = (self._costs.get(problem.gates, []) for problem in (easier, self.problem))
        if easier.gates == self.problem.gates or min(len(fewer), len(every)) < RUNS_TO_COMPARE:
            return 0.5
        return BETTER_SHARE if fmean(fewer) < fmean(every) else 1 - BETTER_SHARE

    def _symmetric(self, seed: int) -> tuple[Problem, Sequence[Circuit]] | None:
        """The problem with only the gates that treat their operands alike, if those are fewer and suffice."""
        swapped = (OPERAND_TABLES[1], OPERAND_TABLES[0])
        gates = tuple(g for g in self.problem.gates if g.arity != 2 or apply_table(g.table, swapped, ONE) == g.table)
        problem = replace(self.problem, gates=gates)
        try:
            return None if gates == self.problem.gates else (problem, starting_circuits(problem, seed))
        except NoProgramError:
            return None

    def _anneal_with(self, effort: Effort, problem: Problem, starts: Sequence[Circuit], runs: Sequence[Run]) -> None:
        schedule = _schedule(effort)
        # Cool runs need programs to go on from, even if those are no records.
        ceiling = _native.IMPOSSIBLE if schedule.cool_runs else self._ceiling()
        work = Annealing(problem, starts, effort.seed, schedule.temperature, ceiling, schedule.is_hurried)
        solutions = sorted(self.workers.anneal(effort, work, runs), key=problem.rank)
        if schedule.cool_runs and solutions and not effort.is_spent:
            self._costs.setdefault(problem.gates, []).extend(problem.rank(each)[0] for each in solutions)
            better_half = [circuit_of(problem, each, shares=False) for each in solutions[: (len(solutions) + 1) // 2]]
            first, count = runs[0][0] * schedule.cool_runs, len(better_half) * schedule.cool_runs
            work = work._replace(starts=better_half, temperature=COOL_TEMPERATURE, ceiling=self._ceiling())
            solutions += self.workers.anneal(effort, work, [(first + i, COOL_RUN_STEPS) for i in range(count)])
            self.steps_done += count * COOL_RUN_STEPS
        if found := min(solutions, key=problem.rank, default=None):
            numbers = {number: self.problem.gates.index(gate) for number, gate in enumerate(problem.gates)}
            steps = tuple(step._replace(gate=numbers.get(step.gate, step.gate)) for step in found.steps)
            self.offer(replace(found, steps=steps))

    def learn(self, effort: Effort, circuit: Circuit) -> None:
        """Makes a program of a circuit from elsewhere."""
        self._anneal_with(effort, self.problem, [circuit], [(0, RUN_STEPS // 10)])

    def _ceiling(self) -> int:
        return _native.pack_cost(*self.problem.rank(self.best)) if self.best else _native.IMPOSSIBLE

    def advance(self, effort: Effort, is_enough: Callable[[], bool] = lambda: False) -> None:
        effort.begin("annealing")
        # The first wave runs whatever the budget, so that there is a program to show.
        while not self.runs_done or not (effort.is_spent or is_enough()):
            count = min(max(FIRST_WAVE_RUNS, self.runs_done // 4 * 2), MAX_WAVE_RUNS)
            steps = max(1, int(min(count * RUN_STEPS, effort.steps_left)))
            starts = range(0, steps, RUN_STEPS)
            runs = [(self.runs_done + i, min(RUN_STEPS, steps - start)) for i, start in enumerate(starts)]
            easier = self._easier(effort.seed, _schedule(effort))
            split = int(len(runs) * self._share_of(easier[0])) if easier else 0
            if easier and split:
                self._anneal_with(effort, *easier, runs[:split])
            self._anneal_with(effort, self.problem, self.starts, runs[split:])
            self.runs_done += len(runs)
            self.steps_done += steps


def wander(problem: Problem, start: Circuit, price: Price, effort: Effort) -> list[Solution]:
    """The programs of at most this price that cool walks from a circuit pass."""
    circuit, ceiling = start.native(problem.sbox.inputs), _native.pack_cost(price[0], price[1] + 1, 0)
    walks = partial(_native.wander, problem.native(), circuit, WANDERS, WANDER_STAGES, COOL_TEMPERATURE, ceiling)
    return list(filter(None, map(problem.solution, effort.native(walks))))


def _schedule(effort: Effort) -> Schedule:
    return TIMED if effort.is_timed else REPEATABLE
