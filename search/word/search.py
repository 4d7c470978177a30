"""One search for a word kernel: plans, whole beams, windows and proofs, in rounds of growing width."""

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from ...isa.kernel import Kernel
from ...isa.program import Instruction, cost_of, without_dead_code
from ...specs.code import Code
from ...specs.expression import Expression
from ...verify.proof import counterexample
from ..answer import UNKNOWN, Answer
from ..driver import Phase, Search
from ..effort import Effort, StopReason
from ..task import Bound, Found
from .beam import NO_CEILING, Candidate, Goal, Transition
from .bitwise import VECTORS
from .exact import MAX_INSTRUCTIONS, WordSynthesis
from .library import Library
from .packed import packed_plans
from .parts import opening_copies, opposite_of, rotation_count, splits_of
from .planner import Planner
from .repertoire import Numbers, least_price
from .request import WordRequest
from .stages import Plan, expression_plan
from .windows import improve_window, rewritings
from .workbench import Workbench

# The beam doubles its width each round. Beyond the last, new runs gain more than wider ones.
FIRST_WIDTH, MAX_WIDTH = 4, 1024
# Rounds up to this width also try very short programs almost exhaustively.
MAX_SHORT_WIDTH = 32
# Each run of a beam draws its own weights for the judge, so several narrow runs beat one wide one.
WHOLE_RUNS = 16
# The longest program that a beam is asked to find in one piece.
MAX_WHOLE_INSTRUCTIONS = 48
# The lengths of the stretches that are searched again.
WINDOWS = (2, 3, 5, 8)
# Z3 gets as many steps as the round's beams took, and at least these. For a kernel that is too long to be proved
# optimal it merely narrows the interval, and gets only a part of them.
MIN_PROOF_STEPS, LONG_PROOF_DIVISOR = 300_000, 6
# The beams after a lone opening copy hold so many states for each unit of a round's width. A part has no other search.
COPY_STATES, PART_COPY_STATES = 32, 256
# Beyond this width more runs find more than wider ones, as measured on permutations of the bits of a byte.
COPY_RUNS, MAX_COPY_WIDTH = 4, 256
# Parts get half as many steps as the budget has. They are short, and are found within so many.
MAX_PART_STEPS = 1_000_000
# Charged for each round, so that even rounds with nothing to do use up --steps.
ROUND_STEPS = 1000
# The numbers of runs are handed out in blocks of this size.
RUN_BLOCK = 1000


@dataclass(frozen=True)
class WordTask(WordRequest):
    def quick_bound(self) -> Bound:
        """A bound by counting.

        Each register whose wanted value is nowhere to be had, or not in its place, must be written.
        """
        bench = Workbench(self, 0)

        def is_met(goal: Goal) -> bool:
            return any(goal.is_met_by(held) for name, held in bench.start.items() if goal.place in (None, name))

        missing = sum(not is_met(goal) for goal in bench.goals)
        rates = []
        for form in self.forms:
            if written := sum(
                kind.span for name, kind in form.register_operands.items() if name in form.meaning.writes
            ):
                rates.append(Fraction(form.cost.ranked(self.minimize)[0], written))
        return Bound(math.ceil(missing * min(rates, default=Fraction()) / self.cost_step) * self.cost_step)

    @property
    def cost_step(self) -> int:
        return math.gcd(*(form.cost.ranked(self.minimize)[0] for form in self.forms)) or 1

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        return _WordSearch(self, effort, known, bound).run()

    def neighbours(self, kernel: Kernel, effort: Effort) -> Iterator[Kernel]:
        placed = self.adopt(kernel)
        if placed and placed.inputs == self.inputs:
            program = Candidate(placed.code, tuple(name for group in placed.outputs for name in group))
            yield from (self.kernel(*each) for each in rewritings(Workbench(self, effort.seed), program, effort))


class _WordSearch(Search):
    def __init__(self, task: WordTask, effort: Effort, known: Kernel | None, bound: Bound) -> None:
        super().__init__(task, effort, known, bound)
        self.task = task
        self.counterexamples: list[Mapping[str, int]] = []
        self.bench = Workbench(task, effort.seed)
        # The incumbent on this search's own registers, if it was found here.
        self.best: Candidate | None = None
        # The question that Z3 is at, which goes on in the next round.
        self.synthesis: WordSynthesis | None = None
        self.can_prove = True
        # The stages of a matrix repeat; those of an expression seldom do.
        self.library = None if isinstance(task.spec, Expression) else Library()
        # The searches for smaller requests, by their specifications.
        self.parts: dict[object, _WordSearch] = {}
        self.runs = itertools.count(0, RUN_BLOCK)

    def phases(self) -> Iterator[Phase]:
        yield self._take_start
        width = FIRST_WIDTH
        while self.task.forms:
            if self.effort.is_timed:
                yield partial(self._join_parts, width)
            yield partial(self._round, width)
            if self.effort.is_timed:
                yield partial(self._after_copies, COPY_STATES * width)
            width = min(2 * width, MAX_WIDTH)

    def finish(self) -> None:
        """Gives a long rotation its parts and opening copies.

        With --steps, parts and opening copies come last, on steps of their own, and only for a long rotation.
        """
        steps = self.effort.steps
        if steps is None or self.is_optimal() or not rotation_count(self.task):
            return
        effort = replace(self.effort, steps=self.effort.progress.steps + min(steps // 2, MAX_PART_STEPS))
        search, width = _WordSearch(self.task, effort, None, self.incumbent.bound), FIRST_WIDTH
        while not search.is_done():
            search._join_parts(width)
            search._after_copies(COPY_STATES * width)
            effort.progress.steps += ROUND_STEPS
            width = min(2 * width, MAX_WIDTH)
        # A mere tie-break does not count, so that the commands in stored results keep rebuilding the same kernels.
        if search.incumbent.kernel and (not self.incumbent.kernel or search.incumbent.rank[0] < self.incumbent.rank[0]):
            self.incumbent.offer(search.incumbent.kernel)

    def why_no_program(self, stopped: StopReason) -> str:
        count = len(self.task.writable)
        return f"no program was found within the budget; give it more --time, or more than {count} registers"

    @property
    def _length(self) -> int:
        """The instructions of the incumbent; 0 if there is none."""
        return len(self.incumbent.kernel.code) if self.incumbent.kernel else 0

    def _take_start(self) -> None:
        if self.task.start:
            self.best = Candidate(self.task.start, tuple(name for group in self.task.pins.outputs for name in group))
            self.incumbent.offer(self.task.kernel(*self.best))
            if not self._plans():
                self._offer(self._polished(self.best, FIRST_WIDTH))

    def _round(self, width: int) -> None:
        before = self.effort.progress.steps
        for number in range(len(self._plans())):
            self._follow(number, width)
        self._whole(width)
        if self.best and width > FIRST_WIDTH:
            self._offer(self._polished(self.best, width))
        steps = max(MIN_PROOF_STEPS, self.effort.progress.steps - before)
        self._prove(steps if self._length <= MAX_INSTRUCTIONS else steps // LONG_PROOF_DIVISOR)
        self.effort.progress.steps += ROUND_STEPS

    def _search_part(self, part: WordTask, width: int, *, turns: bool) -> Kernel | None:
        """Searches a smaller request a little more, and gives its best kernel so far."""
        with self.effort.aside() as aside:
            search = self.parts.get(part.spec) or _WordSearch(part, aside, None, part.quick_bound())
            self.parts[part.spec], search.effort = search, aside
            if turns:
                search._turn_opposite(width)
            search._whole(min(width, MAX_SHORT_WIDTH))
            search._after_copies(PART_COPY_STATES * width)
        return search.incumbent.kernel

    def _turn_opposite(self, width: int) -> None:
        """Tries to reuse the kernel of the opposite rotation.

        If the opposite rotation is two steps that each undo themselves, this one is the same two, exchanged.
        """
        opposite = opposite_of(self.task)
        if not opposite or not (kernel := self._search_part(opposite, width, turns=False)):
            return
        outputs = tuple(name for group in self.task.inputs for name in group)
        for cut in range(1, len(kernel.code)):
            code = kernel.code[cut:] + kernel.code[:cut]
            state = self.bench.after(self.bench.start, code)
            if all(state[name] == goal.value for name, goal in zip(outputs, self.bench.goals)):
                self._offer(Candidate(code, outputs))

    def _join_parts(self, width: int) -> None:
        """Searches each part a little more, and runs their kernels one after the other."""
        self._turn_opposite(width)
        splits = splits_of(self.task)
        unlike = {part.spec: part for parts in splits for part in parts}
        found = {spec: self._search_part(part, width, turns=True) for spec, part in unlike.items()}
        for parts in splits:
            kernels = [placed for part in parts if (kernel := found[part.spec]) and (placed := part.adopt(kernel))]
            if len(kernels) == len(parts):
                code = tuple(line for kernel in kernels for line in kernel.code)
                joined = Candidate(code, tuple(name for group in self.task.inputs for name in group))
                self._offer(joined)
                self._offer(self._polished(joined, width))

    def _after_copies(self, states: int) -> None:
        """Searches on from each opening copy.

        Many of the best programs begin with a copy, in which the judge sees no progress. So each is tried.
        """
        copies = opening_copies(self.task)
        for copy in copies:
            if transition := self._whole_transition((copy,)):
                share = states // len(copies) ** 2
                width = max(4 * FIRST_WIDTH, min(share // COPY_RUNS, MAX_COPY_WIDTH))
                self._beam(transition, max(COPY_RUNS, share // width), width, opening=(copy,))

    def _follow(self, number: int, width: int) -> None:
        # However few the steps, the first plan is followed to its end, so that there is a program to show.
        effort = self.effort if self.incumbent.kernel or width > FIRST_WIDTH else replace(self.effort, steps=None)
        effort.begin("searching stage by stage")
        known = len(self.counterexamples)
        planner = Planner(self.bench, effort, width, next(self.runs) * RUN_BLOCK, self.library)
        if not self.is_optimal() and (planned := planner.follow(self._plans()[number])):
            self._offer(planned)
            if not self.incumbent.kernel and known < len(self.counterexamples) < VECTORS // 2:
                return self._follow(number, width)
            self._offer(self._polished(planned, width))

    def _plans(self) -> list[Plan]:
        spec, inputs = self.task.spec, self.bench.inputs
        if isinstance(spec, Expression):
            return [expression_plan(spec.meaning, dict(zip(spec.input_names, inputs)), self.task.target.word_bits)]
        return [] if isinstance(spec, Code) else list(packed_plans(spec, inputs))

    def _offer(self, candidate: Candidate) -> None:
        """Takes a better candidate if Z3 finds it right. An input on which it is wrong joins the test vectors."""
        candidate = candidate._replace(code=without_dead_code(*candidate))
        kernel = self.task.kernel(candidate.code, candidate.outputs)
        if not self.incumbent.is_beaten_by(kernel):
            return
        if wrong := counterexample(kernel):
            self.counterexamples.insert(0, wrong)
            self.bench = Workbench(self.task, self.effort.seed, self.counterexamples)
        else:
            self.incumbent.offer(kernel)
            self.best = candidate

    def _whole_transition(self, opening: tuple[Instruction, ...] = ()) -> Transition | None:
        """The transition from the registers after the opening to the goals; None if that is too much for one beam."""
        bench, spec = self.bench, self.task.spec
        constants = (
            [node.number for node in spec.meaning.nodes if node.op == "const"] if isinstance(spec, Expression) else []
        )
        word, mask = self.task.target.word_bits, self.task.target.word_mask
        counts = frozenset(n % word for number in constants if number < spec.bits for n in (number, -number))
        hints = Numbers(
            counts, frozenset(number >> at & mask for number in constants for at in range(0, spec.bits, word))
        )
        state = bench.after(bench.start, opening)
        transition = bench.transition(state, [n for n in self.task.writable if n in state], (), bench.goals, hints)
        return transition if transition.is_searchable and self._length <= MAX_WHOLE_INSTRUCTIONS else None

    def _whole(self, width: int) -> None:
        """Searches for the whole program in one beam."""
        transition = self._whole_transition()
        if not transition:
            return
        self.effort.begin("searching")
        unit = least_price(self.task.forms, self.task.minimize)
        # The judge misses what a first step is good for, so very short programs get a very wide beam.
        if width <= MAX_SHORT_WIDTH:
            self._beam(transition, 1, 64 * width, 2 * unit)
            self._beam(transition, 2, 8 * width, 3 * unit)
        self._beam(transition, WHOLE_RUNS, 4 * width)

    def _beam(
        self,
        transition: Transition,
        runs: int,
        width: int,
        most: int = NO_CEILING[0],
        opening: tuple[Instruction, ...] = (),
    ) -> None:
        if self.is_done():
            return
        kernel, minimize = self.incumbent.kernel, self.task.minimize
        price, tie_break = min((most + 1, 0), kernel.cost.ranked(minimize) if kernel else NO_CEILING)
        spent = cost_of(opening).ranked(minimize)
        first = next(self.runs)
        ceiling = (price - spent[0], tie_break - spent[1])
        for code, outputs in transition.search(self.effort, range(first, first + runs), width, ceiling):
            self._offer(Candidate(opening + code, outputs))

    def _polished(self, program: Candidate, width: int) -> Candidate:
        self.effort.begin("searching windows again")
        for length in WINDOWS:
            start, state, wide = 0, self.bench.start, width * (16 if length == 3 and width <= MAX_SHORT_WIDTH else 1)
            while start + min(length, 3) <= len(program.code) and not self.is_done():
                window = range(start, start + length)
                better = improve_window(self.bench, program, state, window, self.effort, next(self.runs), wide)
                if better and cost_of(better.code) != cost_of(program.code):
                    program, state = better, self.bench.after(self.bench.start, better.code[:start])
                else:
                    stride = 1 + length // 5
                    state = self.bench.after(state, program.code[start : start + stride])
                    start += stride
        return program

    def _prove(self, steps: int) -> None:
        if not self.can_prove or self._length > 3 * MAX_INSTRUCTIONS:
            return
        answer = self.raise_bound_by(partial(self._ask_z3, self.effort.limited(steps)), self.task.cost_step, "Z3")
        if answer.witness:
            self.can_prove = False
            if placed := self.task.adopt(answer.witness):
                self.incumbent.offer(placed)
                self.best = None

    def _ask_z3(self, effort: Effort, cost: int) -> Answer[Kernel]:
        if self.effort.is_spent:
            return UNKNOWN
        effort.begin("asking Z3")
        self.synthesis = self.synthesis or WordSynthesis(self.task, cost)
        answer = self.synthesis.decide(effort) if self.synthesis.length <= MAX_INSTRUCTIONS else UNKNOWN
        if answer.is_refuted:
            self.synthesis = None
        return answer
