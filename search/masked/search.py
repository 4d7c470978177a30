"""One search for a two-share kernel: plain circuits are annealed and shared, and the best of those annealed again."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Any, NamedTuple

from ...isa.kernel import Kernel
from ...sboxes.masked import MaskedSbox
from ...support.errors import InputError
from .. import _native
from ..driver import Phase, Search
from ..effort import Effort, StopReason
from ..sbox.gates import NOT, XOR, ZERO, GateForm, is_affine
from ..sbox.problem import Problem
from ..sbox.relaxation import nonlinear_rank
from ..sbox.request import SboxRequest
from ..sbox.starts import Circuit
from ..task import Bound, Found
from .plain import PlainCircuits
from .sharing import Sharer

# Each plain circuit is shared in so many ways. One try is charged so many steps for each plain gate.
SHARINGS, SHARING_STEPS = 8, 50
# A round's new circuits go through these heats: so many of the best get a run of so many steps.
HEATS = ((1000, 0), (16, 2500), (4, 25_000))
# Then the best of all rounds get a longer run. One that has not gained for some rounds gives way.
SURVIVORS, SURVIVOR_STEPS, PATIENCE = 3, 60_000, 6
# The most that plain circuits get of what is left of the budget.
PLAIN_SHARE = 0.5
# In gates.
TEMPERATURE = 0.2


@dataclass(frozen=True)
class MaskedTask(SboxRequest):
    # Registers, prices and the writing of kernels ask an S-box only for its table and the numbers of its operands.
    sbox: MaskedSbox  # type: ignore[assignment]

    @cached_property
    def _forms(self) -> list[GateForm]:
        return [g for g in self._searched(self._usable) if g.arity <= 2]

    @property
    def _may_spill(self) -> bool:
        return True

    def check(self) -> None:
        if self._accumulator:
            raise InputError(
                f"--shares cannot serve {self.target.name}: both shares would pass through its accumulator"
            )
        super().check()
        tables = {gate.table for gate in self.problem().gates}
        if not {XOR, NOT, ZERO} <= tables or all(map(is_affine, tables)):
            needed = "XOR, NOT, a nonlinear gate and an instruction that clears a register"
            raise InputError(f"--shares 2 needs {needed}, and {self.target.name} lacks one of them")

    def model(self) -> dict[str, Any]:
        return super().model() | {"lanes": "two-shares"}

    def quick_bound(self) -> Bound:
        """A bound by counting.

        Under masks of zero, the sums of the outputs' shares need as many nonlinear gates as the S-box does.
        """
        gates = self.problem().gates
        price = min(gate.least for gate in gates if not is_affine(gate.table))
        return Bound(price * nonlinear_rank(Problem(self.sbox.plain, gates, 0, ())))

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        return _MaskedSearch(self, effort, known, bound).run()

    def neighbours(self, kernel: Kernel, effort: Effort) -> Sequence[Kernel]:
        return ()


class _Walk(NamedTuple):
    """A circuit on shares, the plain one that it began as, and what its program costs."""

    circuit: _native.Circuit
    plain: Circuit
    cost: int = _native.IMPOSSIBLE
    # The runs since its cost last fell.
    idle_runs: int = 0


class _MaskedSearch(Search):
    def __init__(self, task: MaskedTask, effort: Effort, known: Kernel | None, bound: Bound) -> None:
        super().__init__(task, effort, known, bound)
        self.task, self.problem = task, task.problem()
        self.plain = PlainCircuits(task.sbox.plain, self.problem, effort.seed)
        self.sharer = Sharer(task.sbox, self.problem.gates, Random(effort.seed))
        self.survivors: list[_Walk] = []
        self.best_cost = _native.IMPOSSIBLE
        self.runs = itertools.count()

    def phases(self) -> Iterator[Phase]:
        while True:
            yield self._round

    def why_no_program(self, stopped: StopReason) -> str:
        room = "" if self.problem.spills else ", and it cannot spill"
        return f"no program was found with {self.task.register_limit} registers{room} (stopped: {stopped})"

    def _round(self) -> None:
        plain = self.plain.annealed(self.effort.share(PLAIN_SHARE), [walk.plain for walk in self.survivors])
        walks = list(self._sharings(plain))
        for count, steps in HEATS:
            walks = self._annealed(walks[:count], steps)
        newcomers = (walk._replace(idle_runs=0) for walk in walks)
        best = sorted([*self.survivors, *newcomers], key=lambda walk: walk.cost)[:SURVIVORS]
        self.survivors = [walk for walk in self._annealed(best, SURVIVOR_STEPS) if walk.idle_runs < PATIENCE]

    def _sharings(self, circuits: Sequence[Circuit]) -> Iterator[_Walk]:
        self.effort.begin("sharing")
        sbox = self.task.sbox
        for plain in circuits:
            netlist = self.plain.netlist(plain)
            self.effort.progress.steps += SHARINGS * SHARING_STEPS * (len(netlist.gates) + 1)
            for number in range(SHARINGS):
                if shared := self.sharer.shared(netlist, sbox.table[0], is_careful=number == 0):
                    yield _Walk(shared.native(sbox.inputs), plain)
            if self.effort.is_spent:
                return

    def _annealed(self, walks: Sequence[_Walk], steps: int) -> list[_Walk]:
        """Each walk after a run, the cheapest first. Those that have no program drop out."""
        problem, effort = self.problem, self.effort
        effort.begin("annealing on shares")
        runs = [(next(self.runs), int(min(steps, effort.steps_left / len(walks) + 1))) for _ in walks]
        starts = [walk.circuit for walk in walks]
        work = partial(_native.anneal_masked, problem.native(), starts, effort.seed, runs, TEMPERATURE, effort.jobs)
        ends = sorted(zip(effort.native(work), walks), key=lambda pair: pair[0][0].cost)
        if ends and (best := ends[0][0][0]).cost < self.best_cost and (solution := problem.solution(best)):
            self.best_cost = best.cost
            self.incumbent.offer(self.task.kernel(solution))
        return [
            _Walk(circuit, walk.plain, found.cost, 0 if found.cost < walk.cost else walk.idle_runs + 1)
            for (found, circuit), walk in ends
            if found.cost < _native.IMPOSSIBLE
        ]
