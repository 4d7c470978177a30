"""Makes loops of the repeats in a row of steps, with moving addresses and changing constants."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ...compiler.ir.program import Constant, Opcode, Value, Variable, constant
from ...compiler.ir.stretches import Column, Stretch, columns_of, kind_of
from ...compiler.liveness import last_uses, live_sizes
from ...support.repeats import Repeats
from ..synthesis.series import step_of
from ..synthesis.stages import Table
from .accesses import without_round_trips
from .steps import Address, Loop, Step

# A loop must save so many steps, since it has a counter, a branch and pointers of its own.
LEAST_SAVING = 6
# One of only two passes must save more, since it also keeps their words from staying where they are.
LEAST_OF_TWO_PASSES = 12
# How many later steps that are like the first are tried as the start of the second pass.
PERIODS_TRIED = 64


def _token(step: Step) -> Hashable:
    """What a step must have in common with the one in its place in another pass."""
    return kind_of(step), step.line, *[(at.root, at.array, at.strides) for at in step.addresses]


def _addresses(stretch: Stretch[Step]) -> list[Address]:
    return [address for step in stretch.ops for address in step.addresses]


@dataclass
class Run:
    """Passes that one loop can stand for."""

    passes: list[Stretch[Step]]
    # For each value that a pass takes: which of the values of the pass before it is, or None if it is not one of them.
    sources: Sequence[int | None] = ()
    strides: Sequence[int] = ()

    def extend(self, new: Stretch[Step]) -> bool:
        """Adds a pass whose steps are of the same kinds, if it continues the others."""
        last = self.passes[-1]
        if new.wiring != last.wiring:
            return False
        addresses, before = _addresses(new), last.values
        strides = [b.offset - a.offset for a, b in zip(_addresses(last), addresses)]
        if len(self.passes) == 1:
            # Any two passes would fit some strides. Each further stride takes a pointer, so an array may have one.
            moving = {(address.array, stride) for address, stride in zip(addresses, strides) if stride}
            if len(moving) > len(dict(moving)):
                return False
            places = {value: at for at, value in reversed(list(enumerate(before)))}
            places = {value: at for value, at in places.items() if isinstance(value, Variable)}
            self.sources = [None if old == value else places.get(value) for old, value in zip(last.taken, new.taken)]
            self.strides = strides
        for source, old, value in zip(self.sources, last.taken, new.taken):
            is_constant = isinstance(old, Constant) and isinstance(value, Constant)
            if not (value == old or is_constant if source is None else value == before[source]):
                return False
        if strides == self.strides:
            self.passes.append(new)
        return strides == self.strides

    def step(self, later: Sequence[Value], depth: int, may_count: bool = True) -> Step:
        """The loop, with the first pass as its body. `later` are the values of the run that are used after it."""
        first, line = self.passes[0], self.passes[0].ops[0].line
        opening, closing = list[Step](), list[Step]()
        # What stands in the body for each column.
        named: dict[Column, Value] = {}
        variables: list[tuple[Variable, Value, int | Value]] = []
        columns = columns_of(self.passes)
        for column, source in zip(columns, self.sources):
            if column in named or len(set(column)) == 1:
                named.setdefault(column, column[0])
                continue
            named[column] = word = Variable(column[0].bits)
            numbers = [value.number for value in column if isinstance(value, Constant)]
            if source is not None:
                variables.append((word, column[0], source))
            elif may_count and (step := step_of(numbers, word.bits)):
                closing.append(Step(Opcode.ADD, (word.fresh(),), (word, constant(step, word.bits)), line=line))
                variables.append((word, column[0], closing[-1].results[0]))
            else:
                table = Table(tuple(numbers), word.bits)
                address = Address(table, 0, table, (*(0,) * depth, word.bits // 8))
                opening.append(Step(Opcode.LOAD, (word,), (), line=line, addresses=(address,)))
        inside, last = [*(named[column] for column in columns), *first.made], self.passes[-1].values
        following = [inside[source] if isinstance(source, int) else source for _, _, source in variables]
        results = [word.fresh() for word, _, _ in variables]
        for value in later:
            assert isinstance(value, Variable)
            if (word_inside := inside[last.index(value)]) in following:
                results[following.index(word_inside)] = value
            else:
                variables.append((value.fresh(), constant(0, value.bits), word_inside))
                following.append(word_inside)
                results.append(value)
        loop = Loop(len(self.passes), tuple(word for word, _, _ in variables), tuple(following))
        body = [*self._with_openings(opening, inside), *closing]
        return Step(Opcode.LOOP, tuple(results), tuple(start for _, start, _ in variables), loop, line, body=body)

    def _with_openings(self, opening: list[Step], taken: Sequence[Value]) -> Iterator[Step]:
        """The first pass with the loop's values and strides. Each constant is loaded just before its first use."""
        first, strides = self.passes[0], iter(self.strides)
        loads: dict[Value, Step] = {step.results[0]: step for step in opening}
        for step in first.with_values(taken, first.made):
            yield from [loads.pop(operand) for operand in step.operands if operand in loads]
            addresses = tuple([at._replace(strides=(*at.strides, next(strides))) for at in step.addresses])
            yield step._replace(addresses=addresses)


def runs_of(bodies: Sequence[Sequence[Step]]) -> Iterator[Run]:
    """Whole bodies that follow one another, in runs."""
    run = Run([Stretch(bodies[0])])
    for body in bodies[1:]:
        if [*map(_token, body)] != [*map(_token, run.passes[0].ops)] or not run.extend(Stretch(body)):
            yield run
            run = Run([Stretch(body)])
    yield run


class _Roller:
    def __init__(self, steps: Sequence[Step], results: Sequence[Value], depth: int) -> None:
        self.steps, self.depth = steps, depth
        self.repeats, self.last_uses = Repeats(map(_token, steps)), last_uses(steps, results)
        births: dict[Value, int] = {result: at for at, step in enumerate(steps, 1) for result in step.results}
        # Before each step: how many of the bits that the steps make are alive.
        self.alive = live_sizes(len(steps), births, self.last_uses, lambda value: value.bits if value in births else 0)

    def _later(self, passes: Sequence[Stretch[Step]], end: int) -> list[Value]:
        return [value for each in passes for value in each.made if self.last_uses.get(value, 0) >= end]

    def _run(self, start: int, period: int) -> Run | None:
        end = start + period
        if not any(self.repeats.later_passes(start, period)):
            return None
        # A pass starts where the fewest words are alive, since those become the loop's variables.
        if self.alive[end] > min(self.alive[end : end + period]):
            return None
        run = Run([Stretch(self.steps[start:end])])
        for later in self.repeats.later_passes(start, period):
            if not run.extend(Stretch(self.steps[later])):
                break
            end += period
        # Only what the last pass makes or takes can leave the loop.
        while lost := set(self._later(run.passes, end)) - set(run.passes[-1].values):
            run.passes[next(at for at, each in enumerate(run.passes) if not lost.isdisjoint(each.made)) + 1 :] = []
            end = start + len(run.passes) * period
        least = LEAST_OF_TWO_PASSES if len(run.passes) == 2 else LEAST_SAVING
        return run if (len(run.passes) - 1) * period >= least else None

    def _longest(self, start: int) -> tuple[Run | None, int]:
        best, length = None, 0
        for period in islice(self.repeats.periods(start), PERIODS_TRIED):
            if 2 * period > length and (run := self._run(start, period)) and len(run.passes) * period > length:
                best, length = run, len(run.passes) * period
        return best, length

    def rolled(self) -> list[Step]:
        done, at = list[Step](), 0
        while at < len(self.steps):
            run, length = self._longest(at)
            if run is None:
                done.append(self.steps[at])
            else:
                done.append(with_inner_loops(run.step(self._later(run.passes, at + length), self.depth), self.depth))
            at += length or 1
        return done


def with_inner_loops(loop: Step, depth: int) -> Step:
    return without_round_trips(loop._replace(body=rolled(loop.body, loop.detail.following, depth + 1)))


def rolled(steps: Sequence[Step], results: Sequence[Value], depth: int = 0) -> list[Step]:
    """The steps with loops, the longest first. They stand inside `depth` others, and `results` are used after them."""
    return _Roller(steps, results, depth).rolled()
