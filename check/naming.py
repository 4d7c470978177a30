"""Finds a table or a matrix in the catalogues, under any order of its inputs and outputs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, permutations
from typing import NamedTuple

from ..sboxes.catalogue import catalogue
from ..sboxes.table import Sbox
from ..specs.gf2 import transpose
from ..specs.matrices import MATRICES, find_matrix
from ..specs.matrix import Matrix

# The partial orders that are tried for each entry. A match takes a few hundred.
MAX_TRIES = 20_000
MAX_PACKED_OPERANDS = 8


class Order(NamedTuple):
    """The entry's input i is the given input inputs[i], and so for outputs. The flips are masks over the given ones."""

    inputs: Sequence[int]
    outputs: Sequence[int]
    input_flips: int = 0
    output_flips: int = 0

    @property
    def oddness(self) -> tuple[int, bool, bool]:
        """A rank by which the order that is more likely meant comes first."""
        flips = self.input_flips.bit_count() + self.output_flips.bit_count()
        return flips, list(self.inputs) != list(self.outputs), list(self.inputs) != sorted(self.inputs)


@cache
def known_sboxes() -> list[Sbox]:
    entries = [entry.sbox for entry in catalogue().values()]
    return entries + [each.inverse() for each in entries if each.is_permutation]


@cache
def known_matrices() -> list[Matrix]:
    entries = [found[0] for name in MATRICES if (found := find_matrix(name))]
    return entries + [each.inverse() for each in entries if each.inverse_rows]


def sbox_in_catalogue(sbox: Sbox, may_complement: bool) -> tuple[Sbox, Order] | None:
    alike = [each for each in known_sboxes() if (each.inputs, each.outputs) == (sbox.inputs, sbox.outputs)]
    flips = range(len(sbox.table) if may_complement else 1)
    matches = [(each, order) for each in alike for flip in flips for order in _sbox_orders(sbox, each, flip)]
    allowed = (match for match in matches if may_complement or not match[1].output_flips)
    return min(allowed, key=lambda match: match[1].oddness, default=None)


def _sbox_orders(sbox: Sbox, known: Sbox, flips: int) -> Iterator[Order]:
    """An input is placed only if it changes as many outputs as the entry's does, which no order of outputs alters."""
    mine = [sbox.table[x ^ flips] ^ sbox.table[flips] for x in range(len(sbox.table))]
    theirs = [entry ^ known.table[0] for entry in known.table]

    def extend(order: list[int], points: list[int]) -> Iterator[tuple[list[int], list[int]]]:
        if len(order) == sbox.inputs:
            yield order, points
        for source in (each for each in range(sbox.inputs) if each not in order):
            added = [point | 1 << source for point in points]
            if all(mine[point].bit_count() == theirs[x].bit_count() for x, point in enumerate(added, len(points))):
                yield from extend([*order, source], points + added)

    for order, points in islice(extend([], [0]), MAX_TRIES // len(sbox.table)):
        columns = transpose([mine[point] for point in points], sbox.outputs)
        if outputs := _positions(columns, transpose(theirs, sbox.outputs)):
            at_zero = sum((known.table[0] >> index & 1) << own for index, own in enumerate(outputs))
            yield Order(order, outputs, flips, at_zero ^ sbox.table[flips])


def _positions(mine: Sequence[int], theirs: Sequence[int]) -> list[int] | None:
    """Where each of `theirs` stands among `mine`, if the two differ only in their order."""
    if sorted(mine) != sorted(theirs):
        return None
    positions: list[int] = []
    for item in theirs:
        positions.append(next(at for at, own in enumerate(mine) if own == item and at not in positions))
    return positions


def matrix_in_catalogue(matrix: Matrix) -> tuple[Matrix, Order] | None:
    """A matrix that only moves bits is any other such one in some order, so it is found only as it stands."""
    if exact := next((each for each in known_matrices() if each == matrix), None):
        return exact, Order(range(matrix.inputs), range(matrix.outputs))
    weights = sorted(map(int.bit_count, matrix.rows))
    alike = [m for m in known_matrices() if (m.inputs, sorted(map(int.bit_count, m.rows))) == (matrix.inputs, weights)]
    matches = [(each, order) for each in alike if weights[-1] > 1 for order in _matrix_orders(matrix, each)]
    return min(matches, key=lambda match: match[1].oddness, default=None)


def packed_in_catalogue(matrix: Matrix, width: int) -> tuple[Matrix, Sequence[int]] | None:
    """For a matrix over the bits of operands that it updates in place: the order of those whole operands."""
    count = matrix.inputs // width

    def block(of: Matrix, row: int, column: int) -> list[int]:
        return [each >> width * column & (1 << width) - 1 for each in of.rows[width * row : width * (row + 1)]]

    def extend(known: Matrix, order: list[int]) -> Iterator[list[int]]:
        if len(order) == count:
            yield order
        for source in (each for each in range(count) if each not in order):
            pairs = [pair for at in enumerate([*order, source]) for pair in permutations((at, (len(order), source)))]
            if all(block(known, i, j) == block(matrix, own_i, own_j) for (i, own_i), (j, own_j) in pairs):
                yield from extend(known, [*order, source])

    weights = sorted(map(int.bit_count, matrix.rows))
    alike = [m for m in known_matrices() if (m.inputs, sorted(map(int.bit_count, m.rows))) == (matrix.outputs, weights)]
    is_searched = matrix.inputs == matrix.outputs and count <= MAX_PACKED_OPERANDS
    return next(((each, order) for each in alike if is_searched for order in extend(each, [])), None)


def _matrix_orders(matrix: Matrix, known: Matrix) -> Iterator[Order]:
    """Places column after column, as long as the rows' beginnings are the same as the entry's, in some order."""
    mine, theirs = transpose(matrix.rows, matrix.inputs), transpose(known.rows, known.inputs)
    sequence, budget = _connected_order(theirs), iter(range(MAX_TRIES))

    def longer(rows: Sequence[int], column: int) -> list[int]:
        return [2 * row + (column >> index & 1) for index, row in enumerate(rows)]

    def extend(order: list[int], own: list[int], wanted: list[int]) -> Iterator[Order]:
        if len(order) == len(sequence):
            yield Order([order[sequence.index(at)] for at in range(len(order))], _positions(own, wanted) or [])
            return
        wanted = longer(wanted, theirs[sequence[len(order)]])
        counts = Counter(wanted)
        for source, _ in zip((each for each in range(len(mine)) if each not in order), budget):
            if Counter(rows := longer(own, mine[source])) == counts:
                yield from extend([*order, source], rows, wanted)

    # A few are enough to find one that works in place, if symmetries allow several.
    return islice(extend([], *([row.bit_count() for row in each.rows] for each in (matrix, known))), 8)


def _connected_order(columns: Sequence[int]) -> list[int]:
    """An order in which each column shares many rows with those before it, so that a wrong choice shows at once."""
    order, left, reached = [], list(range(len(columns))), 0
    while left:
        order.append(best := max(left, key=lambda at: (columns[at] & reached).bit_count()))
        left.remove(best)
        reached |= columns[best]
    return order
