"""Rolls a list of stages into loops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ...compiler.words import MAX_COUNT
from .machine import Machine
from .stages import AddKey, Stage, Store, Use

# The instructions that a loop must save to be worth its counter and its branch.
LOOP_OVERHEAD = 8


@dataclass(eq=False)
class Site:
    """A stage as it stands once in the code, with the constants of each time that it runs."""

    stage: Stage
    machine: Machine | None
    constants: list[tuple[int, ...]] = field(default_factory=list)


@dataclass(eq=False)
class Loop:
    count: int
    body: list["Site | Loop"]


Item = Site | Loop


def _best_repeat(shapes: Sequence[int], sizes: Sequence[float]) -> tuple[int, int, int] | None:
    """The start, the period and the count of the run of equal passes that saves the most code."""
    best, most = None, float(LOOP_OVERHEAD)
    for period in range(1, len(shapes) // 2 + 1):
        start = 0
        for at in range(len(shapes) - period + 1):
            if at + period == len(shapes) or shapes[at] != shapes[at + period]:
                count = min((at - start) // period + 1, MAX_COUNT)
                if count > 1 and (saved := (count - 1) * sum(sizes[start : start + period])) > most:
                    best, most = (start, period, count), saved
                start = at + 1
    return best


def _ends_a_pass(stage: Stage) -> bool:
    """No round key then lives across the branch, and the last rotations of a round can ride on the addition.

    But where bytes are looked up, the addition makes their indices, and so belongs before the look-ups.
    """
    if isinstance(stage, AddKey):
        return not (stage.machine.tables and stage.machine.bits == 8)
    return isinstance(stage, Store)


def _delay(uses: Sequence[Use], shapes: Sequence[int], period: int, count: int) -> int:
    """How much later a run starts, so that its passes end where a round key is stored or added."""
    for delay in range(period):
        is_whole_run = shapes[:delay] == shapes[period * count :][:delay]
        if is_whole_run and _ends_a_pass(uses[(delay - 1) % period].stage):
            return delay
    return 0


def _rolled(uses: Sequence[Use], shapes: Sequence[int]) -> list[Item]:
    repeat = _best_repeat(shapes, [use.stage.size for use in uses])
    if repeat is None:
        return [Site(use.stage, use.machine) for use in uses]
    start, period, count = repeat

    def starting_at(first: int) -> list[Item]:
        before, body, after = slice(first), slice(first, first + period), slice(first + period * count, None)
        loop = Loop(count, _rolled(uses[body], shapes[body]))
        return [*_rolled(uses[before], shapes[before]), loop, *_rolled(uses[after], shapes[after])]

    # The delay is not worth a loop that it would tear apart.
    delayed = start + _delay(uses[start:], shapes[start:], period, count)
    return min(map(starting_at, dict.fromkeys((delayed, start))), key=lambda items: round(size_of(items)))


def sites(items: Sequence[Item]) -> Iterator[Site]:
    for item in items:
        yield from sites(item.body) if isinstance(item, Loop) else [item]


def in_running_order(items: Sequence[Item]) -> Iterator[Site]:
    for item in items:
        if isinstance(item, Loop):
            for _ in range(item.count):
                yield from in_running_order(item.body)
        else:
            yield item


def _kind_of_constants(use: Use) -> object:
    """Where no table can be read, all passes of a loop must have the same constants."""
    return use.constants if use.machine and not use.machine.reads_constants else len(use.constants)


def rolled(uses: Sequence[Use]) -> list[Item]:
    """Equal stages can share their code only if they find as many words on the stack."""
    numbers: dict[object, int] = {}
    heights = accumulate(use.stage.growth(len(use.constants)) for use in uses)
    shapes = [(use.stage, _kind_of_constants(use), height) for use, height in zip(uses, heights)]
    items = _rolled(uses, [numbers.setdefault(shape, len(numbers)) for shape in shapes])
    for site, use in zip(in_running_order(items), uses, strict=True):
        site.constants.append(use.constants)
    return items


def size_of(items: Sequence[Item]) -> float:
    return sum(site.stage.size for site in sites(items))
