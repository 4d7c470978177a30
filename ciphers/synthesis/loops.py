"""Rolls a list of stages into loops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ...compiler.words import MAX_COUNT
from ...support.repeats import Repeat, Repeats, numbered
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


def _best_repeat(repeats: Repeats, sizes: Sequence[float]) -> Repeat | None:
    """The repeat whose loop saves the most code, and of those the one with the shortest pass."""

    def saved(repeat: Repeat) -> float:
        return (repeat.passes - 1) * sum(sizes[repeat.start : repeat.start + repeat.period])

    options = (each._replace(passes=min(each.passes, MAX_COUNT)) for each in repeats)
    best = max(options, key=lambda each: (saved(each), -each.period), default=None)
    return best if best and saved(best) > LOOP_OVERHEAD else None


def _ends_a_pass(stage: Stage) -> bool:
    """Whether a pass is best ended by this stage: one that stores or adds a round key.

    No round key then lives across the branch, and the last rotations of a round can ride on the addition. But where
    bytes are looked up, the addition makes their indices, and so belongs before the look-ups.
    """
    if isinstance(stage, AddKey):
        return not (stage.machine.tables and stage.machine.bits == 8)
    return isinstance(stage, Store)


def _delayed_start(uses: Sequence[Use], repeats: Repeats, repeat: Repeat) -> int:
    """Where the repeat can start instead, so that its passes end where a round key is stored or added."""
    start, period, passes = repeat
    for later in range(start, start + period):
        if _ends_a_pass(uses[later + period - 1].stage) and repeats.passes(later, period) >= passes:
            return later
    return start


def _rolled(uses: Sequence[Use], shapes: Sequence[int]) -> list[Item]:
    repeats = Repeats(shapes)
    repeat = _best_repeat(repeats, [use.stage.size for use in uses])
    if repeat is None:
        return [Site(use.stage, use.machine) for use in uses]
    start, period, count = repeat

    def starting_at(first: int) -> list[Item]:
        before, body, after = slice(first), slice(first, first + period), slice(first + period * count, None)
        loop = Loop(count, _rolled(uses[body], shapes[body]))
        return [*_rolled(uses[before], shapes[before]), loop, *_rolled(uses[after], shapes[after])]

    # The delay is not worth a loop that it would tear apart.
    delayed = _delayed_start(uses, repeats, repeat)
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
    """The stages with loops. Equal stages can share their code only if they find as many words on the stack."""
    heights = accumulate(use.stage.growth(len(use.constants)) for use in uses)
    shapes = [(use.stage, _kind_of_constants(use), height) for use, height in zip(uses, heights)]
    items = _rolled(uses, numbered(shapes))
    for site, use in zip(in_running_order(items), uses, strict=True):
        site.constants.append(use.constants)
    return items


def size_of(items: Sequence[Item]) -> float:
    return sum(site.stage.size for site in sites(items))
