"""One search for a matrix's kernel."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from random import Random

from ...isa.kernel import Kernel, memory_place
from ...isa.operands import Registers
from ...specs.matrix import Matrix
from ...support.errors import InputError, NoProgramError
from .. import _native
from ..answer import Answer
from ..driver import Phase, Search
from ..effort import Effort
from ..sat.solver import Solver
from ..sbox.annealing import Annealer
from ..sbox.exact import Synthesiser
from ..sbox.gates import XOR, ZERO, table_of
from ..sbox.memory import Frame, pointers
from ..sbox.problem import Problem, Solution
from ..sbox.relaxation import cost_step, counting_bound, relaxations
from ..sbox.request import SboxRequest
from ..sbox.starts import circuit_of
from ..sbox.workers import Workers
from ..task import Bound, Found, Model
from .accumulating import through_accumulator
from .elimination import Factoring, eliminate, renamed_after, solution_of
from .spilling import Spiller, in_local_order

# What the annealer's truth tables and graphs hold.
MAX_ANNEALED_INPUTS, MAX_ANNEALED_OUTPUTS, MAX_ANNEALED_STEPS = 32, 64, 400
# The solver decides no longer programs in any useful time.
MAX_PROVED_STEPS = 16
# Each engine gets so many steps in a wave, doubling from the first to the last.
FIRST_WAVE_STEPS, MAX_WAVE_STEPS = 50_000, 3_000_000
FIRST_WIDTH = 4
# The beam's states times their lanes.
MAX_BEAM_LANES = 400_000
# With lanes in memory, an XOR needs both of its operands in registers.
MIN_CACHE = 2
# Of a wave's steps, so many buy the reordering of one XOR.
REORDER_STEPS = 200


@dataclass(frozen=True)
class LinearTask(SboxRequest):
    @cached_property
    def lanes(self) -> int:
        return max(self.sbox.inputs, self.sbox.outputs)

    @cached_property
    def pointer(self) -> Registers:
        """The registers that hold the lanes' address. None do unless the lanes outnumber the registers."""
        if self.lanes + self._accumulators <= self.register_limit:
            return ()
        pointer = next(iter(pointers(self.target, self.pins)), None)
        if pointer is None or self.pins.operands or self._accumulator or self.register_limit < len(pointer) + MIN_CACHE:
            raise NoProgramError(
                f"no program was found: {self.lanes} lanes do not fit in {self.register_limit} registers, "
                "nor can they lie in memory"
            )
        return pointer

    def check(self) -> None:
        if not {XOR, ZERO} <= {gate.table for gate in self.problem().gates}:
            raise InputError(f"{self.target.name} has no XOR of any two registers, or no way to clear one")

    def problem(self, for_bound: bool = False) -> Problem:
        problem = super().problem(for_bound)
        # One more word lets outputs change places.
        return replace(problem, registers=self.lanes + 1) if self.pointer else problem

    def model(self) -> Model:
        return super().model() | {"lanes": "memory" if self.pointer else "single"}

    def adopt(self, kernel: Kernel) -> Kernel | None:
        return super().adopt(kernel) if bool(kernel.pointer) == bool(self.pointer) else None

    def xors(self, kernel: Kernel) -> int:
        return sum(table_of(self.target, line) == XOR for line in kernel.code)

    def quick_bound(self) -> Bound:
        return Bound(counting_bound(self.problem(for_bound=True)))

    def kernel(self, solution: Solution) -> Kernel:
        if not self.pointer:
            return super().kernel(solution)
        tables = [gate.table for gate in self.problem().gates]
        words = max(self.lanes, self.problem().rank(solution)[2])
        free = self.pins.scratch or self.pins.free(self.target)
        registers = tuple(name for name in free if name not in self.pointer)[: self.register_limit - len(self.pointer)]
        spiller = Spiller(Frame(self.target, self.pointer, words), registers)
        instruction = cache(self.writer.instruction)
        code = spiller.run(solution, lambda step, to, sources: instruction(tables[step.gate], to, tuple(sources)))
        inputs, outputs = (
            tuple((memory_place(lane),) for lane in each) for each in (range(self.sbox.inputs), solution.outputs)
        )
        return Kernel(self.target, self.sbox, tuple(code), inputs, outputs, memory_words=words, pointer=self.pointer)

    def neighbours(self, kernel: Kernel, effort: Effort) -> Iterable[Kernel]:
        """No kernels: a row of XORs asks the same of its surroundings in any order."""
        return ()

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        assert isinstance(self.sbox, Matrix)
        with closing(Solver()) as solver:
            return _LinearSearch(self, self.sbox, effort, solver, known, bound).run()


class _LinearSearch(Search):
    """Waves of growing size. Each factors the matrix anew, shortens the best factorings, anneals, and proves."""

    def __init__(
        self,
        task: LinearTask,
        matrix: Matrix,
        effort: Effort,
        solver: Solver,
        known: Kernel | None,
        bound: Bound,
    ) -> None:
        super().__init__(task, effort, known, bound)
        self.task, self.matrix = task, matrix
        self.problem, self.bounded = task.problem(), task.problem(for_bound=True)
        self.annealer = Annealer(self.problem, [], Workers())
        self.deciders = [Synthesiser(relaxation, solver) for relaxation in relaxations(self.bounded)]
        self.factorings = [eliminate(matrix)]
        self.best = self._placed(self.factorings[0])
        self.runs, self.width = 0, FIRST_WIDTH

    def phases(self) -> Iterator[Phase]:
        yield lambda: self.incumbent.offer(self.task.kernel(self.best))
        steps = FIRST_WAVE_STEPS
        while True:
            for engine in (self._factor, self._shorten, self._reorder, self._anneal, self._prove):
                yield partial(engine, int(min(steps, self.effort.steps_left / 2 + 1)))
            steps = min(2 * steps, MAX_WAVE_STEPS)

    def _placed(self, factoring: Factoring) -> Solution:
        placed = self.problem.with_outputs_placed(solution_of(self.problem, factoring))
        assert placed, "there is an XOR, so lanes can be exchanged"
        return through_accumulator(self.problem, placed)

    def _offer(self, solution: Solution | None) -> None:
        if solution and self.problem.allows(solution) and self.problem.rank(solution) < self.problem.rank(self.best):
            self.best = solution
            self.incumbent.offer(self.task.kernel(solution))

    def _keep(self, factorings: Sequence[Factoring]) -> None:
        """Keeps the shortest so far and the shortest of the newest, so that the walk does not settle in one basin."""
        for factoring in factorings:
            self._offer(self._placed(factoring))
        self.factorings = [min([*factorings, *self.factorings], key=len), *sorted(factorings, key=len)[:1]]

    def _factor(self, steps: int) -> None:
        if self.matrix.inverse_rows is None:
            return
        self.effort.begin("factoring the matrix")
        runs, before = [(self.runs + i, self.width, steps) for i in range(2)], self.effort.progress.steps
        rows, inverse, longest = self.matrix.rows, self.matrix.inverse_rows, 2 * len(self.factorings[0])
        found = self.effort.native(
            partial(_native.factor_matrix, rows, inverse, self.effort.seed, runs, longest, self.effort.jobs)
        )
        self.runs += len(runs)
        # So that the next wave's runs, which may be twice as long, use half of their steps.
        width = int(self.width * 1.2 * steps / (self.effort.progress.steps - before + 1))
        self.width = max(1, min(width, MAX_BEAM_LANES // self.matrix.inputs))
        self._keep([Factoring(each.additions, frozenset(), (), each.outputs) for each in found if each.outputs])

    def _shorten(self, steps: int) -> None:
        self.effort.begin("shortening pieces")
        pair = [self.factorings[0], self.factorings[-1]]
        # Nothing stands between the parts of an invertible matrix, so they are one.
        pair = [f if f.cleared else replace(f, first=[*f.first, *f.second], second=()) for f in pair]
        lanes = range(self.task.lanes)
        for is_first in (True, False):
            programs = [_native.XorProgram(f.first if is_first else f.second, lanes) for f in pair]
            share = steps if not pair[0].cleared else steps // 2
            if is_first or pair[0].cleared:
                found = self.effort.native(
                    partial(_native.shorten_xors, programs, self.effort.seed, self.runs, share, self.effort.jobs)
                )
                self.runs += len(pair)
                pair = [
                    renamed_after(f, p.additions, p.outputs)
                    if is_first
                    else replace(f, second=p.additions, outputs=[p.outputs[lane] for lane in f.outputs])
                    for f, p in zip(pair, found)
                ]
        self._keep(pair)

    def _reorder(self, steps: int) -> None:
        """Saves loads and stores. With --steps it stays out, so that stored commands keep rebuilding their kernels."""
        if not self.task.pointer or not self.effort.is_timed:
            return
        self.effort.begin("reordering")
        registers, random = self.task.register_limit - len(self.task.pointer), Random(self.effort.seed + self.runs)
        for _ in range(steps // (REORDER_STEPS * (len(self.best.steps) + 1))):
            if self.effort.is_over:
                return
            self.incumbent.offer(self.task.kernel(in_local_order(self.best, registers, random)))

    def _anneal(self, steps: int) -> None:
        """Finds where a temporary is cheaper, and brings outputs to their places."""
        matrix = self.matrix
        if (
            self.task.pointer
            or matrix.inputs > MAX_ANNEALED_INPUTS
            or matrix.outputs > MAX_ANNEALED_OUTPUTS
            or len(self.best.steps) > MAX_ANNEALED_STEPS
        ):
            return
        starts = (self.best, solution_of(self.problem, self.factorings[-1]))
        self.annealer.starts = [circuit_of(self.problem, solution) for solution in starts]
        self.annealer.offer(self.best)
        self.annealer.advance(self.effort.limited(steps // 2 + 1))
        self._offer(self.annealer.best)

    def _prove(self, steps: int) -> None:
        effort = self.effort.limited(steps)
        while self.deciders and not self.task.pointer and len(self.best.steps) <= MAX_PROVED_STEPS:
            decider = self.deciders[0]
            answer = self.raise_bound_by(partial(_decide, decider, effort), cost_step(self.bounded), decider.method)
            if not answer.witness:
                return
            if placed := self.bounded.with_outputs_placed(decider.relaxation.restored(answer.witness)):
                self._offer(through_accumulator(self.problem, placed))
            self.deciders.pop(0)


def _decide(decider: Synthesiser, effort: Effort, cost: int) -> Answer[Solution]:
    return decider.decide(decider.relaxation.budget(cost), effort)
