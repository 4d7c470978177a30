"""Makes one stretch of straight-line code cheaper, with the search that suits what it computes."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ...isa.kernel import Kernel, Pins, Spec
from ...isa.operands import RegisterClass, Registers
from ...isa.program import Instruction, cost_of, written_by
from ...isa.target import Target
from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ...search.effort import Effort, StopReason
from ...search.linear.search import LinearTask
from ...search.sbox.search import SboxTask
from ...search.sbox.tracing import netlist_of
from ...search.store import Store
from ...search.task import Bound, Found, Model, Task
from ...search.word.search import WordTask
from ...specs.code import Code
from ...specs.expression import WIDTHS, Expression
from ...specs.matrix import PackedMatrix
from ...support.errors import InputError, NoProgramError
from ..equivalence import Setting, Trial
from ..goals import MatrixGoal, RotationGoal, TableGoal, WordGoal
from ..places import Operand, operand_at, places_of
from ..reading.listing import Step
from ..reading.routine import Routine
from ..recognition import Part, inferred_inputs, parts_of
from .effects import Context
from .pieces import MIN_PIECE, in_stages, names_of, paired, pieces_of, slice_for, word_by_word
from .programs import Program, instructions_of, is_encodable, registers_of, shape_of, transplanted
from .proving import Prover
from .spelling import step_of
from .xors import MIN_COPIES, Row, is_addition, is_copy

# The parts of a budget: for the pieces of a stretch that has a search of its own, and of one that has none; and for
# the windows before such a search.
PIECES_BESIDE_SEARCH, PIECES_ALONE, WINDOWS_FIRST = 0.5, 0.8, 0.4
# The part for rewriting XORs, if the stretch has nothing else. It mostly ends much sooner.
XORS_FIRST = 0.9
# The part for each way of rotating fields in stages, before they are searched as a whole.
STAGES_FIRST = 0.3


@dataclass(frozen=True)
class Claim:
    """What is known if one search has covered a whole stretch."""

    spec: Spec
    inputs: tuple[Registers, ...]
    outputs: tuple[Registers, ...]
    model: Model
    bound: Bound
    origin: str


@dataclass
class Searcher:
    """What the searches of all stretches share."""

    minimize: str
    # None with --fresh. Nothing is stored.
    store: Store | None
    prover: Prover
    # Whether every search so far has ended with a proof that nothing is cheaper.
    is_exhausted: bool = True
    # By shape, each stretch that has been searched, with what became of it.
    searched: dict[object, tuple[Program, Program]] = field(default_factory=dict)


@dataclass
class Stretch:
    searcher: Searcher
    routine: Routine
    steps: list[Step]
    context: Context
    # The registers that new code may overwrite where they are dead.
    pool: frozenset[str]
    # A last word on new code for the whole stretch, once it is proved.
    admits: Callable[[Program], bool]
    # Its operands as the user has named them, if it is the whole selection. They may be narrow, or span registers.
    setting: Setting | None = None
    claim: Claim | None = None

    @property
    def target(self) -> Target:
        return self.routine.target

    def improve(self, effort: Effort) -> None:
        self._drop_dead_code()
        self._rewrite_xors(effort)
        self._improve(list(self.steps), effort, may_split=True)
        self._drop_dead_code()
        self.searcher.is_exhausted &= not effort.is_over

    def _drop_dead_code(self) -> None:
        live, kept = self.context.live, []
        for step, line in zip(self.steps[::-1], instructions_of(self.steps)[::-1]):
            effect = self.context.state.effect(line)
            if effect.changes & live:
                kept.append(step)
                live = effect.live_before(live)
        if len(kept) < len(self.steps) and self.admits(instructions_of(kept[::-1])):
            self.steps = kept[::-1]

    def _rewrite_xors(self, effort: Effort) -> None:
        for row in self._rows(lambda line: is_addition(self.target, line)):
            self._rewrite(row, effort, lambda found, _, share: found.with_fewer_additions(share))
        for row in self._rows(lambda line: is_addition(self.target, line) or is_copy(self.target, line)):
            if sum(is_copy(self.target, line) for line in instructions_of(row)) >= max(MIN_COPIES, len(row) // 3):
                self._rewrite(row, effort, Row.with_fewer_copies)

    def _rows(self, belongs: Callable[[Instruction], bool]) -> list[list[Step]]:
        groups = itertools.groupby(self.steps, lambda step: bool(step.instruction and belongs(step.instruction)))
        return [row for is_in, steps in groups if is_in and len(row := list(steps)) >= MIN_PIECE]

    def _rewrite(self, row: list[Step], effort: Effort, search: Callable[[Row, Context, Effort], Program]) -> None:
        code, context = instructions_of(row), self._context(row)
        shape = search.__name__, shape_of(code, context)
        if shape not in self.searcher.searched:
            share = effort.share(XORS_FIRST * len(row) / len(self.steps))
            self.searcher.searched[shape] = code, search(Row(self.target, code, registers_of(code)), context, share)
        self._offer(row, transplanted(*self.searcher.searched[shape], code))

    def _span(self, steps: Sequence[Step]) -> slice:
        start = next(index for index, step in enumerate(self.steps) if step is steps[0])
        return slice(start, start + len(steps))

    def _context(self, steps: Sequence[Step]) -> Context:
        span, code = self._span(steps), instructions_of(self.steps)
        return self.context.inside(code[: span.start], code[span], code[span.stop :])

    def _improve(self, steps: list[Step], effort: Effort, may_split: bool) -> None:
        steps = self._without_live_flags(steps)
        if not steps or effort.is_over:
            return
        span, before = self._span(steps), instructions_of(steps)
        shape, rest = shape_of(before, self._context(steps)), len(self.steps) - span.stop
        if may_split and shape in self.searcher.searched:
            old, new = self.searcher.searched[shape]
            if old == new or self._offer(steps, transplanted(old, new, before)) is not steps:
                return
        # Running out of registers, or of time for recognising the code, only means that it stays as it is.
        with suppress(NoProgramError, InputError):
            self._search(steps, effort, may_split)
        steps = self.steps[span.start : len(self.steps) - rest]
        after = instructions_of(steps)
        self.searcher.searched[shape] = before, after
        if steps:
            self.searcher.searched.setdefault(shape_of(after, self._context(steps)), (after, after))

    def _without_live_flags(self, steps: list[Step]) -> list[Step]:
        """A search knows nothing of flags that come in or go out, so the stretch gives way at that end."""
        state = self.context.state
        while steps:
            context, code = self._context(steps), instructions_of(steps)
            written = state.mask(written_by(code))
            needed = replace(context, live=context.live & written).live_before(code)
            if context.live & written & state.flags:
                steps = steps[:-1]
            elif needed & state.flags:
                steps = steps[1:]
            else:
                break
        return steps

    def _search(self, steps: list[Step], effort: Effort, may_split: bool) -> None:
        trial = self._trial(steps)
        if not trial.setting.inputs:
            return
        parts = parts_of(trial, trial.setting.inputs, trial.setting.outputs, keeps_widths=True)
        parts = paired(self.target, [each for part in parts for each in word_by_word(part)])
        is_packed = any(isinstance(part.goal, MatrixGoal) and part.goal.is_packed for part in parts)
        if may_split and (not parts or is_packed) and (pieces := pieces_of(self.target, steps)):
            span, share = self._span(steps), effort.share(PIECES_BESIDE_SEARCH if parts else PIECES_ALONE)
            rest, left = len(self.steps) - span.stop, sum(map(len, pieces))
            # From the last to the first, since what a later one no longer needs, an earlier one need not give.
            for piece in reversed(pieces):
                self._improve(piece, share.share(len(piece) / left), may_split=True)
                left -= len(piece)
            self._improve(self.steps[span.start : len(self.steps) - rest], effort, may_split=False)
            return
        # Windows are quick, but a search that knows what the code computes goes further.
        if not parts or is_packed or (len(parts) > 1 and not isinstance(parts[0].goal, TableGoal)):
            steps = self._offer(steps, self._polished(trial, steps, effort.share(WINDOWS_FIRST) if parts else effort))
        for is_bit_by_bit in (True, False):
            if steps and (stages := [each for part in parts for each in in_stages(part, is_bit_by_bit)]) != parts:
                with suppress(NoProgramError):
                    steps = self._offer(steps, self._searched(trial, steps, stages, effort.share(STAGES_FIRST)))
        if parts and steps and not (is_packed and effort.is_spent):
            try:
                code = self._searched(trial, steps, parts, effort)
            except (NoProgramError, InputError):
                # No search takes such parts, or it has too few registers.
                code = self._polished(trial, steps, effort)
            self._offer(steps, code)

    def _trial(self, steps: Sequence[Step]) -> Trial:
        """A run of the steps, with what they need as its inputs, and what is live of their registers as its outputs."""
        context, code, target = self._context(steps), instructions_of(steps), self.target
        state, known = context.state, context.state.constants(context.known)
        written = written_by(code)
        used = written | {name for line in code for name in line.reads if name not in known}
        live = state.names(context.live)
        outputs = tuple(operand_at(target, name) for name in live if name in used and name in target.general)
        kept = {name: "" for name in live if name not in places_of(outputs)}
        setting = Setting(self.routine.with_code(steps), (), outputs, dict(known.items()), dict(kept.items()))
        if (given := self._given(steps, outputs)) is not None:
            others = [each for each in outputs if each.places[0] not in places_of(given.outputs)]
            setting = replace(given, routine=setting.routine, assumed=setting.assumed, preserved=setting.preserved)
            setting = replace(setting, outputs=(*given.outputs, *others))
        trial = Trial(setting, self.searcher.prover.logic())
        sources = trial.entry.sources([bit for each in setting.outputs for bit in trial.after(each)])
        more = [each for each in inferred_inputs(trial, places_of(setting.outputs)) if each.places[0] in sources]
        inputs = (*setting.inputs, *(each for each in more if each.places[0] not in places_of(setting.inputs)))
        return Trial(replace(setting, inputs=inputs), self.searcher.prover.logic())

    def _given(self, steps: Sequence[Step], outputs: Sequence[Operand]) -> Setting | None:
        """The user's operands, if these steps are the whole selection, and nothing needs more of them."""
        given, state = self.setting, self.context.state
        if not given or len(steps) < len(self.steps) or not set(places_of(given.outputs)) <= set(self.target.general):
            return None
        narrow = [each for each in given.outputs if each.width < self.target.word_bits and not given.is_clean]
        return (
            None if any(state.part(self.context.live, str(each.places[0])) >> each.width for each in narrow) else given
        )

    def _pins(self, trial: Trial, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> Pins:
        setting, abi = trial.setting, self.target.abi.constants
        busy = {*places_of((*setting.inputs, *setting.outputs)), *setting.preserved, *setting.assumed}
        # The code's own registers come first.
        own = registers_of(instructions_of(self.steps))
        scratch = tuple(name for name in dict.fromkeys((*own, *self.target.general)) if name in self.pool - busy)
        values = [(str(name), value) for name, value in setting.assumed.items() if name not in places_of(outputs)]
        known = tuple((name, value) for name, value in values if abi.get(name) != value)
        unknown = tuple(name for name, value in abi.items() if setting.assumed.get(name) != value)
        return Pins(tuple(map(names_of, inputs)), tuple(map(names_of, outputs)), scratch, unknown, known)

    def _word_task(self, trial: Trial, spec: Expression | PackedMatrix | Code, pins: Pins, start: Program) -> WordTask:
        """A task without what would change a live flag, or takes only some of the registers that may be meant."""
        own, is_bound = {line.form for line in instructions_of(self.steps)}, self.routine.file.has_chosen_registers
        unfit = {
            form.mnemonic
            for form in self.target.computations
            if form.meaning.writes.keys() & trial.setting.preserved.keys() & set(self.target.flags)
            or (is_bound and form not in own and not all(map(self._takes_any, form.operands.values())))
        }
        return WordTask(spec, self.target, self.searcher.minimize, without=tuple(sorted(unfit)), pins=pins, start=start)

    def _takes_any(self, kind: object) -> bool:
        return not isinstance(kind, RegisterClass) or all(kind.accepts((name,)) for name in self.target.allocatable)

    def _task(self, trial: Trial, part: Part, start: Program) -> Task:
        goal, pins, word = part.goal, self._pins(trial, part.inputs, part.outputs), self.target.word_bits
        span, width, minimize = len(part.inputs[0].places), part.inputs[0].width, self.searcher.minimize
        if isinstance(goal, RotationGoal | WordGoal) and width in WIDTHS:
            expression = replace(goal.expression, clean=trial.setting.is_clean and width < word)
            return self._word_task(trial, expression, pins, start)
        if isinstance(goal, MatrixGoal) and goal.is_packed and width % word == 0:
            inputs, outputs = ([operand_at(self.target, p) for p in places_of(side)] for side in part[1:3])
            return self._word_task(trial, PackedMatrix(goal.matrix, word), self._pins(trial, inputs, outputs), start)
        task: LinearTask | SboxTask
        if isinstance(goal, MatrixGoal) and not goal.is_packed and span == 1:
            task = LinearTask(goal.matrix, self.target, minimize, pins=replace(pins, constants=()))
        elif isinstance(goal, TableGoal) and not goal.is_packed and span <= 2:
            own = Kernel(self.target, goal.sbox, start, pins.inputs, pins.outputs, dict(pins.constants))
            pins, circuit = replace(pins, constants=()), _circuit(own, goal.sbox)
            task = SboxTask(goal.sbox, self.target, minimize, pairs=span == 2, pins=pins, start=circuit)
        else:
            raise NoProgramError("no search takes it")
        task.check()
        return task

    def _searched(self, trial: Trial, steps: Sequence[Step], parts: Sequence[Part], effort: Effort) -> Program:
        code: Program = ()
        own = instructions_of(steps)
        to_beat = cost_of(steps).ranked(self.searcher.minimize)[0] // len(parts)
        # Parts that compute the same share one search.
        done: dict[object, tuple[Part, Program]] = {}
        goals = len({repr(part.goal) for part in parts})
        for part in parts:
            if twin := done.get(repr(part.goal)):
                old, new = (places_of((*each.inputs, *each.outputs)) for each in (twin[0], part))
                if is_encodable(moved := [line.renamed(dict(zip(map(str, old), map(str, new)))) for line in twin[1]]):
                    code += tuple(moved)
                    continue
            task = self._task(trial, part, own if len(parts) == 1 else slice_for(own, part))
            found, origin = self._found(task, effort.share(1 / max(1, goals - len(done))), to_beat)
            done[repr(part.goal)] = part, found.kernel.code
            code += found.kernel.code
            if len(parts) == 1 and len(steps) == len(self.steps):
                self.claim = Claim(task.spec, task.pins.inputs, task.pins.outputs, task.model(), found.bound, origin)
        return code

    def _found(self, task: Task, effort: Effort, to_beat: int) -> tuple[Found, str]:
        """A stored kernel is the answer if it is optimal, or cheaper than the user's code."""
        stored, bound = self.searcher.store.look_up(task) if self.searcher.store else (None, Bound())
        bound, origin = bound.raised(task.quick_bound()), "search"
        if stored and (task.rank(stored.kernel)[0] < to_beat or task.rank(stored.kernel)[0] == bound.value):
            found, origin = Found(stored.kernel, bound, StopReason(stored.stopped)), "store"
        else:
            found = task.search(effort, stored.kernel if stored else None, bound)
        self.searcher.is_exhausted &= found.stopped == StopReason.OPTIMAL
        return found, origin

    def _polished(self, trial: Trial, steps: Sequence[Step], effort: Effort) -> Program:
        """The code after a search in short windows."""
        spec = code_of(trial, instructions_of(steps))
        inputs, outputs = ([operand_at(self.target, n) for n in side] for side in (spec.input_names, spec.output_names))
        task = self._word_task(trial, spec, self._pins(trial, inputs, outputs), instructions_of(steps))
        found = task.search(effort, None, task.quick_bound())
        self.searcher.is_exhausted &= found.stopped == StopReason.OPTIMAL
        if len(steps) == len(self.steps) and not self.claim:
            self.claim = Claim(spec, task.pins.inputs, task.pins.outputs, task.model(), found.bound, "search")
        return found.kernel.code

    def _offer(self, steps: list[Step], code: Program) -> list[Step]:
        """The code takes the place of the steps if it is cheaper, and is proved to do the same."""
        minimize, span, whole = self.searcher.minimize, self._span(steps), instructions_of(self.steps)
        if cost_of(code).ranked(minimize) >= cost_of(steps).ranked(minimize) or not is_encodable(code):
            return steps
        own = {name for line in whole[span] for name in line.reads | line.writes}
        if not written_by(code) <= {*self.pool, *own, *self.target.flags}:
            return steps
        if not self.searcher.prover.is_equivalent(whole[span], code, self._context(steps)):
            return steps
        if not self.admits((*whole[: span.start], *code, *whole[span.stop :])):
            return steps
        self.steps[span] = written = [step_of(line, steps[0].origin) for line in code]
        return written


def code_of(trial: Trial, code: tuple[Instruction, ...]) -> Code:
    setting, word = trial.setting, trial.target.word_bits
    widths = {each.width for each in (*setting.inputs, *setting.outputs)}
    inputs, outputs = (tuple(map(trial.name, places_of(side))) for side in (setting.inputs, setting.outputs))
    read = {name for line in code for name in line.reads}
    constants = {str(name): value for name, value in setting.assumed.items() if name in read}
    is_narrow = len(widths) == 1 and min(widths) < word and trial.depends_only_on(setting.inputs, setting.outputs)
    bits = min(widths) if is_narrow else word
    return Code(trial.target, code, inputs, outputs, bits, constants, setting.is_clean and bits < word)


def _circuit(kernel: Kernel, sbox: Sbox) -> Netlist | None:
    """The user's own gates, from which the search goes on."""
    with suppress(InputError):
        return netlist_of(kernel, sbox)[0].fitted(sbox)[0] if kernel.code else None
    return None
