"""The constants of a loop. Those that differ from pass to pass form a series."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...compiler.words import Word
from ...support.sequences import chunks
from ..spec.graph import ones
from .loops import Loop, Site, in_running_order, sites
from .machine import Machine
from .series import Reader, series_of
from .stages import Context


class LoopConstants:
    """The constants of one loop. A register's are fixed, or a column of its series with a fixed change."""

    def __init__(self, loop: Loop, prefers_bytes: bool) -> None:
        self._columns: dict[Site, list[list[int]]] = defaultdict(list)
        # For each register of a site's constants: its column, if any, and what is XORed besides.
        self._recipes: dict[Site, list[tuple[int | None, int]]] = defaultdict(list)
        for site in sites([loop]):
            for values in _by_register(site.machine, site.constants) if site.machine else ():
                self._recipes[site].append(_recipe(self._columns[site], values))
        passes = {site: zip(*columns) for site, columns in self._columns.items() if columns}
        numbers = [value for site in in_running_order([loop]) if site in passes for value in next(passes[site])]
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
