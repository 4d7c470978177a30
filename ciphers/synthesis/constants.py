"""The constants of a loop. Those that differ from pass to pass form a series."""

from collections import defaultdict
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


class LoopConstants:
    """The constants of one loop. If it `may_slide`, a window may slide over them, by one number in each pass.

    That is possible where they come from a shift register. It shortens the table, at the price of more fixed numbers.
    """

    def __init__(self, loop: Loop, prefers_bytes: bool, may_slide: bool) -> None:
        self._columns: dict[Site, list[list[int]]] = defaultdict(list)
        self._recipes: dict[Site, list[_Recipe]] = defaultdict(list)
        for site in sites([loop]):
            for values in _by_register(site.machine, site.constants) if site.machine else ():
                self._recipes[site].append(_recipe(self._columns[site], values))
        passes = {site: zip(*columns) for site, columns in self._columns.items() if columns}
        numbers = [value for site in in_running_order([loop]) if site in passes for value in next(passes[site])]
        # How many of its numbers a pass shares with the next.
        self._overlap = 0
        if may_slide and len(passes) == 1:
            numbers = self._slid(*passes) or numbers
        widest = max((site.machine for site in passes if site.machine), key=lambda each: each.part_bits, default=None)
        self.series = series_of(numbers, widest, prefers_bytes) if widest else None

    def _slid(self, site: Site) -> list[int] | None:
        """The numbers of which each column is a stretch, if there are such. The recipes then refer to the window."""
        columns = self._columns[site]
        order = _delays(columns)
        if order is None:
            return None
        numbers = list(columns[order[0]])
        for place, at in enumerate(order[1:], 1):
            numbers.append(columns[at][-1] ^ columns[at][0] ^ numbers[place])

        def in_window(column: int | None, fixed: int) -> _Recipe:
            if column is None:
                return _Recipe(None, fixed)
            place = order.index(column)
            return _Recipe(place, fixed ^ columns[column][0] ^ numbers[place])

        recipes = [in_window(*recipe) for recipe in self._recipes[site]]
        # The table takes up the fixed number that spares the most XORs.
        usual = mode(fixed for column, fixed in recipes if column is not None)
        self._recipes[site] = [_Recipe(at, fixed if at is None else fixed ^ usual) for at, fixed in recipes]
        self._overlap = len(columns) - 1
        return [number ^ usual for number in numbers]

    def is_read_in(self, loop: Loop) -> bool:
        return any(self._columns[site] for site in sites([loop]))

    def words(self, context: Context, site: Site, reader: Reader | None) -> list[Word]:
        if site.machine is None:
            return []
        code, bits, common = context.code, site.machine.part_bits, self.series.fixed if self.series else 0
        numbers = [reader.read().split(bits)[0] for _ in self._columns[site]] if reader else []
        if reader and numbers and self._overlap:
            reader.rewind(self._overlap)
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


def _recipe(columns: list[list[int]], values: list[int]) -> _Recipe:
    """Adds a column to the table if none serves."""
    if len(set(values)) == 1:
        return _Recipe(None, values[0])
    for at, column in enumerate(columns):
        if len(changes := {first ^ second for first, second in zip(values, column)}) == 1:
            return _Recipe(at, changes.pop())
    columns.append(values)
    return _Recipe(len(columns) - 1, 0)


def _delays(columns: Sequence[Sequence[int]]) -> list[int] | None:
    """An order of the columns in which each runs one pass ahead of the one before, but for a fixed change."""
    changes = [tuple(first ^ second for first, second in pairwise(column)) for column in columns]
    by_start = {each[:-1]: at for at, each in enumerate(changes)}
    for first in range(len(columns)):
        order = [first]
        while (following := by_start.get(changes[order[-1]][1:])) is not None and following not in order:
            order.append(following)
        if len(order) == len(columns) > 1:
            return order
    return None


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
