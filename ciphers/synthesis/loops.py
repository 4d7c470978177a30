"""Rolls a list of stages into loops, and plays them. The constants that differ from pass to pass form a series."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ...compiler.words import MAX_COUNT, Word
from ...support.sequences import chunks
from ..spec.graph import ones
from .machine import Machine
from .series import Reader, series_of
from .stages import AddKey, Context, Stage, Store, Use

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


def _in_running_order(items: Sequence[Item]) -> Iterator[Site]:
    for item in items:
        if isinstance(item, Loop):
            for _ in range(item.count):
                yield from _in_running_order(item.body)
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
    for site, use in zip(_in_running_order(items), uses, strict=True):
        site.constants.append(use.constants)
    return items


def size_of(items: Sequence[Item]) -> float:
    return sum(site.stage.size for site in sites(items))


class _Constants:
    """The constants of one loop. A register's are fixed, or a column of its series with a fixed change."""

    def __init__(self, loop: Loop, prefers_bytes: bool) -> None:
        self._columns: dict[Site, list[list[int]]] = defaultdict(list)
        # For each register of a site's constants: its column, if any, and what is XORed besides.
        self._recipes: dict[Site, list[tuple[int | None, int]]] = defaultdict(list)
        for site in sites([loop]):
            for values in _by_register(site.machine, site.constants) if site.machine else ():
                self._recipes[site].append(_recipe(self._columns[site], values))
        passes = {site: zip(*columns) for site, columns in self._columns.items() if columns}
        numbers = [value for site in _in_running_order([loop]) if site in passes for value in next(passes[site])]
        widest = max((site.machine for site in passes if site.machine), key=lambda each: each.part_bits, default=None)
        self.series = series_of(numbers, widest, prefers_bytes) if widest else None

    def is_read_in(self, loop: Loop) -> bool:
        return any(self._columns[site] for site in sites([loop]))

    def words(self, context: Context, site: Site, reader: Reader | None) -> list[Word]:
        if site.machine is None:
            return []
        code, bits, common = context.code, site.machine.part_bits, self.series.fixed if self.series else 0
        numbers = [reader.read().split(bits)[0] for _ in self._columns[site]] if reader else []
        parts = [
            code.constant(fixed, bits) if at is None else numbers[at] ^ (fixed ^ common)
            for at, fixed in self._recipes[site]
        ]
        return [code.join(group) for group in chunks(parts, site.machine.parts)]


def _by_register(machine: Machine, constants: Sequence[tuple[int, ...]]) -> Iterator[list[int]]:
    """For each register of the constants: its value in each pass."""
    for values in zip(*constants):
        for at in range(0, machine.held_bits, machine.part_bits):
            yield [machine.replicated(value) >> at & ones(machine.part_bits) for value in values]


def _recipe(columns: list[list[int]], values: list[int]) -> tuple[int | None, int]:
    """Adds a column to the table if none serves."""
    if len(set(values)) == 1:
        return None, values[0]
    for at, column in enumerate(columns):
        if len(changes := {first ^ second for first, second in zip(values, column)}) == 1:
            return at, changes.pop()
    columns.append(values)
    return len(columns) - 1, 0


def cycles_of_constants(machine: Machine, constants: Sequence[tuple[int, ...]]) -> float:
    """Of XORing them in, for one pass. A fixed change must first be loaded, unless it is a NOT."""
    columns: list[list[int]] = []
    instructions = 0
    for column, fixed in [_recipe(columns, values) for values in _by_register(machine, constants)]:
        if column is not None:
            instructions += 1
        if fixed:
            instructions += 1 if fixed == ones(machine.part_bits) else 2
    return instructions * machine.logic + len(columns) * machine.load


class Routine:
    """Rolled stages, ready to be played."""

    def __init__(self, uses: Sequence[Use], may_unroll: bool = False) -> None:
        self.items, self._may_unroll = rolled(uses), may_unroll
        self._constants = {item: _Constants(Loop(1, [item]), prefers_bytes=not may_unroll) for item in self.items}
        self.tables = [each.series.table for each in self._constants.values() if each.series and each.series.table]

    def play(self, context: Context, words: list[Word]) -> list[Word]:
        for item, constants in self._constants.items():
            reader = constants.series.reader(context) if constants.series else None
            words = self._played(context, constants, reader, [item], words)
        return words

    def _played(
        self, context: Context, constants: _Constants, reader: Reader | None, items: Sequence[Item], words: list[Word]
    ) -> list[Word]:
        for item in items:
            if isinstance(item, Site):
                words = item.stage.apply(context, words, constants.words(context, item, reader))
            else:
                words = self._looped(context, constants, reader if constants.is_read_in(item) else None, item, words)
        return words

    def _looped(
        self, context: Context, constants: _Constants, reader: Reader | None, loop: Loop, words: list[Word]
    ) -> list[Word]:
        """The reader's own words go round the loop on top of the stack."""

        def with_reader(stack: list[Word]) -> list[Word]:
            return stack + reader.words if reader else stack

        def without_reader(stack: list[Word]) -> list[Word]:
            if reader:
                reader.words = stack[len(words) :]
            return stack[: len(words)]

        def one_pass(stack: list[Word]) -> list[Word]:
            return with_reader(self._played(context, constants, reader, loop.body, without_reader(stack)))

        moving = [context.keys] if any(site.stage.key_bytes for site in sites([loop])) else []
        is_innermost = all(isinstance(each, Site) for each in loop.body)
        repeat = context.code.rounds if self._may_unroll and is_innermost else context.code.repeat
        return without_reader(
            repeat(loop.count, one_pass, with_reader(words), moving + (reader.pointers if reader else []))
        )
