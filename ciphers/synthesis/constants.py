"""The constants of a loop. Those that differ from pass to pass form a series."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from ...compiler.words import Word
from ...support.sequences import chunks
from ..spec.graph import ones
from .loops import Loop, Site, in_running_order, sites
from .machine import Machine
from .series import Reader, series_of
from .stages import Context


class _Recipe(NamedTuple):
    """A register's constant: the number in a column, if there is one, XORed with a fixed number."""

    column: int | None
    fixed: int


class Columns(NamedTuple):
    """The constants of one site. Each column has a number for each pass."""

    numbers: list[list[int]]
    recipes: list[_Recipe]
    # Whether each column is the one before it, one pass later. A window then slides along one row of numbers.
    slides: bool = False


def _by_register(machine: Machine, constants: Sequence[tuple[int, ...]]) -> Iterator[list[int]]:
    """For each register of the constants: its value in each pass."""
    for values in zip(*constants):
        for at in range(0, machine.held_bits, machine.part_bits):
            yield [machine.replicated(value) >> at & ones(machine.part_bits) for value in values]


def columns_of(machine: Machine, constants: Sequence[tuple[int, ...]]) -> Columns:
    """Registers whose constants change alike share a column."""
    numbers: list[list[int]] = []
    places: dict[tuple[int, ...], int] = {}
    recipes = []
    for values in _by_register(machine, constants):
        if not any(changes := _changes(values)):
            recipes.append(_Recipe(None, values[0]))
            continue
        if changes not in places:
            places[changes] = len(numbers)
            numbers.append(values)
        recipes.append(_Recipe(places[changes], values[0] ^ numbers[places[changes]][0]))
    return Columns(numbers, recipes)


def _changes(values: Sequence[int]) -> tuple[int, ...]:
    return tuple(first ^ second for first, second in pairwise(values))


def _order_of_delays(numbers: Sequence[Sequence[int]]) -> list[int] | None:
    """An order of the columns in which each runs one pass ahead of the one before, but for a fixed change."""
    changes = [*map(_changes, numbers)]
    by_start = {each[:-1]: at for at, each in enumerate(changes)}
    for first in range(len(numbers)):
        order = [first]
        while (following := by_start.get(changes[order[-1]][1:])) is not None and following not in order:
            order.append(following)
        if len(order) == len(numbers) > 1:
            return order
    return None


def _sliding(columns: Columns) -> Columns:
    """The same constants from a sliding window, if they are the states of a shift register."""
    order = _order_of_delays(columns.numbers)
    if order is None:
        return columns
    # What makes each column a stretch of the first one's row.
    offsets = {order[0]: 0}
    for earlier, later in pairwise(order):
        offsets[later] = columns.numbers[earlier][1] ^ offsets[earlier] ^ columns.numbers[later][0]
    # The row takes up the fixed number that spares the most XORs.
    usual = mode(fixed ^ offsets[at] for at, fixed in columns.recipes if at is not None)
    numbers = [[value ^ offsets[at] ^ usual for value in columns.numbers[at]] for at in order]
    recipes = [
        _Recipe(None, fixed) if at is None else _Recipe(order.index(at), fixed ^ offsets[at] ^ usual)
        for at, fixed in columns.recipes
    ]
    return Columns(numbers, recipes, slides=True)


def can_slide(machine: Machine, constants: Sequence[tuple[int, ...]]) -> bool:
    return _sliding(columns_of(machine, constants)).slides


def cycles_of_constants(machine: Machine, constants: Sequence[tuple[int, ...]], may_slide: bool = False) -> float:
    """The cycles of XORing them in, for one pass. A fixed change must first be loaded, unless it is a NOT."""
    columns = _sliding(columns_of(machine, constants)) if may_slide else columns_of(machine, constants)
    instructions = 0
    for column, fixed in columns.recipes:
        if column is not None:
            instructions += 1
        if fixed:
            instructions += 1 if fixed == ones(machine.part_bits) else 2
    return instructions * machine.logic + len(columns.numbers) * machine.load


class LoopConstants:
    """The constants of all sites in one loop. A window `may_slide` over them if only one site reads any."""

    def __init__(self, loop: Loop, prefers_bytes: bool, may_slide: bool) -> None:
        self._columns = {site: columns_of(site.machine, site.constants) for site in sites([loop]) if site.machine}
        reading = [site for site, columns in self._columns.items() if columns.numbers]
        if may_slide and len(reading) == 1:
            self._columns[reading[0]] = _sliding(self._columns[reading[0]])
        if reading and (only := self._columns[reading[0]]).slides:
            numbers = [*only.numbers[0], *(column[-1] for column in only.numbers[1:])]
        else:
            passes = {site: zip(*self._columns[site].numbers) for site in reading}
            numbers = [value for site in in_running_order([loop]) if site in passes for value in next(passes[site])]
        widest = max((site.machine for site in reading if site.machine), key=lambda each: each.part_bits, default=None)
        self.series = series_of(numbers, widest, prefers_bytes) if widest else None

    def is_read_in(self, loop: Loop) -> bool:
        return any(self._columns[site].numbers for site in sites([loop]) if site.machine)

    def words(self, context: Context, site: Site, reader: Reader | None) -> list[Word]:
        if site.machine is None:
            return []
        code, bits, common = context.code, site.machine.part_bits, self.series.fixed if self.series else 0
        columns = self._columns[site]
        numbers = [reader.read().split(bits)[0] for _ in columns.numbers] if reader else []
        if reader and columns.slides:
            reader.rewind(len(numbers) - 1)
        parts = [
            code.constant(fixed, bits) if at is None else numbers[at] ^ (fixed ^ common)
            for at, fixed in columns.recipes
        ]
        return [code.join(group) for group in chunks(parts, site.machine.parts)]
