"""Finds where a sequence repeats itself. Every loop that is derived from a spec starts as such a repeat."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple


def numbered(items: Iterable[Hashable]) -> list[int]:
    """For each item, a number that it shares with the equal ones. Numbers are quicker to compare."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(item, len(numbers)) for item in items]


class Repeat(NamedTuple):
    """So many equal passes of `period` items each, the first at `start`."""

    start: int
    period: int
    passes: int


class Repeats:
    def __init__(self, items: Iterable[Hashable]) -> None:
        self._items = numbered(items)
        # For each place: the next one with the same item, or 0 if there is none.
        self._next_alike, seen = [0] * len(self._items), dict[int, int]()
        for at, item in reversed(list(enumerate(self._items))):
            self._next_alike[at], seen[item] = seen.get(item, 0), at

    def periods(self, start: int) -> Iterator[int]:
        """The periods that a repeat from here might have, the shortest first: the distances to equal items."""
        at = start
        while (at := self._next_alike[at]) and 2 * at - start <= len(self._items):
            yield at - start

    def later_passes(self, start: int, period: int) -> Iterator[slice]:
        """The passes that follow the one at `start`, for as long as they equal it."""
        first, at = self._items[start : start + period], start + period
        while self._items[at : at + period] == first:
            yield slice(at, at + period)
            at += period

    def passes(self, start: int, period: int) -> int:
        return 1 + sum(1 for _ in self.later_passes(start, period))

    def __iter__(self) -> Iterator[Repeat]:
        """All repeats of two passes or more that could not start one item earlier."""
        items = self._items
        for start in range(len(items)):
            for period in self.periods(start):
                is_earliest = start == 0 or items[start - 1] != items[start - 1 + period]
                if is_earliest and (passes := self.passes(start, period)) > 1:
                    yield Repeat(start, period, passes)

    @property
    def whole_period(self) -> int:
        """The length of the shortest pass of which the whole sequence is a repeat. The sequence must not be empty."""
        size = len(self._items)
        return next((period for period in self.periods(0) if period * self.passes(0, period) == size), size)
