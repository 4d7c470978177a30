"""Paar's method: the XOR of two terms that the most sums have becomes a variable, until none occurs twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from ...specs.gf2 import set_bits

# A variable, and how far it is rotated. A variable of one bit is never rotated.
Term = tuple[int, int]


class Pair(NamedTuple):
    """The XOR of two variables, of which the second is rotated by `turn`."""

    first: int
    second: int
    turn: int


class Paired(NamedTuple):
    """Sums over the given variables and over the pairs, each of which is the next variable."""

    pairs: list[Pair]
    sums: list[list[Term]]


# Ranks pairs that are equally common, the least first. It also gets each place of the pair: the number of a sum, and
# the rotation of the first variable there. A pair's rank must not fall when it loses places.
TieBreak = Callable[[Pair, list[tuple[int, int]]], tuple[float, ...]]


def _oldest_first(pair: Pair, places: list[tuple[int, int]]) -> tuple[float, ...]:
    return pair.second, pair.first


class _Offer(NamedTuple):
    """A pair, after its rank, with the column of the places where it occurred."""

    rank: tuple[float, ...]
    pair: Pair
    column: int


class _Sums:
    """The sums, and for each variable a column that says where it occurs."""

    def __init__(self, sums: Iterable[Iterable[Term]], variables: int, bits: int) -> None:
        self.rows, self._bits = [list(each) for each in sums], bits
        # Bit `rotation * len(rows) + row` is set for each term, so rotating a column rotates all its terms.
        self._columns = [0] * variables
        for number, row in enumerate(self.rows):
            for term in row:
                self._toggle(number, term)

    def _toggle(self, row: int, term: Term) -> None:
        variable, rotation = term
        self._columns[variable] ^= 1 << rotation * len(self.rows) + row

    def _places(self, column: int) -> list[tuple[int, int]]:
        return [(at % len(self.rows), at // len(self.rows)) for at in set_bits(column)]

    def _rows_with(self, variable: int) -> set[int]:
        return {row for row, _ in self._places(self._columns[variable])}

    def _column_of(self, first: int, second: int, turn: int) -> int:
        """Where a pair occurs. Two terms of one variable count once, from the lesser rotation."""
        column, height = self._columns[second], len(self.rows)
        wrapped = 0 if first == second else column << (self._bits - turn) * height
        return self._columns[first] & (column >> turn * height | wrapped)

    def commonest(self, second: int, tie_break: TieBreak) -> _Offer | None:
        """The best pair of a variable with itself or an earlier one. None unless one occurs twice."""
        if self._columns[second].bit_count() < 2:
            return None
        beside: dict[int, set[Term]] = defaultdict(set)
        for row, far in self._places(self._columns[second]):
            beside[far].update(self.rows[row])
        pairs = {
            (first, second, (far - near) % self._bits)
            for far, terms in beside.items()
            for first, near in terms
            if (first, near) < (second, far)
        }
        columns = {pair: self._column_of(*pair) for pair in pairs}
        if (most := max(map(int.bit_count, columns.values()), default=0)) < 2:
            return None
        best = ((Pair(*pair), column) for pair, column in columns.items() if column.bit_count() == most)
        return min(_Offer((-most, *tie_break(pair, self._places(column))), pair, column) for pair, column in best)

    def still_has(self, offer: _Offer) -> bool:
        return self._column_of(*offer.pair) == offer.column

    def substitute(self, pair: Pair) -> None:
        """Makes the pair the next variable, and puts that in its place in every sum."""
        self._columns.append(0)
        for number in self._rows_with(pair.first) & self._rows_with(pair.second):
            row = self.rows[number]
            for near in [rotation for variable, rotation in row if variable == pair.first]:
                old = [(pair.first, near), (pair.second, (near + pair.turn) % self._bits)]
                if all(term in row for term in old):
                    row[:] = [*(term for term in row if term not in old), (len(self._columns) - 1, near)]
                    for term in (*old, row[-1]):
                        self._toggle(number, term)


def shared_pairs(
    sums: Sequence[Iterable[Term]], variables: int, bits: int = 1, tie_break: TieBreak = _oldest_first
) -> Paired:
    """The sums with their common pairs taken out. Each variable is a word of so many bits."""
    state, pairs = _Sums(sums, variables, bits), list[Pair]()
    # Each variable's best pair. That only ever gets worse, so it is checked when it comes up.
    waiting: list[_Offer] = []

    def offer(variable: int) -> None:
        if best := state.commonest(variable, tie_break):
            heappush(waiting, best)

    for variable in range(variables):
        offer(variable)
    while waiting:
        best = heappop(waiting)
        if state.still_has(best):
            state.substitute(best.pair)
            pairs.append(best.pair)
            offer(variables + len(pairs) - 1)
        offer(best.pair.second)
    return Paired(pairs, state.rows)
