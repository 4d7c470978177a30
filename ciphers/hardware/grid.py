"""The grid on which a serial core works."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...specs.gf2 import Rows
from ..permutations.lanes import are_lanes, arrangements, lanes_read, rotations_of


@dataclass(frozen=True)
class Grid:
    """A linear layer that turns each row of cells to the left, and then mixes each column with one matrix."""

    # The state's bits in each cell, by column and row. Row 0 and column 0 are the most significant.
    cells: Sequence[Sequence[range]]
    shifts: tuple[int, ...]
    # Over the bits of a column, in which the last row is the least significant.
    mixing: Rows

    @property
    def rows(self) -> int:
        return len(self.shifts)

    @property
    def columns(self) -> int:
        return len(self.cells)

    @property
    def cell_bits(self) -> int:
        return len(self.cells[0][0])


def column_bits(cells: Sequence[range]) -> list[int]:
    return [bit for cell in reversed(cells) for bit in cell]


def _on_rows(matrix: Rows, rows: Sequence[Sequence[range]]) -> Grid | None:
    """The grid with these rows, if they are lanes, and if the matrix reads all lanes of a row under one rotation."""
    lanes, cell_bits = [lane for row in reversed(rows) for lane in zip(*row)], len(rows[0][0])
    if not are_lanes(lanes, matrix):
        return None
    rotations, row_counts = rotations_of(lanes, matrix), [set[int]() for _ in rows]
    for source, counts in (read for each in rotations for read in each.items()):
        row_counts[source // cell_bits].update(counts)
    if any(len(counts) != 1 for counts in row_counts):
        return None
    # Column 0 is the first place of a lane, so a lane rotates the other way.
    shifts = tuple(-count % len(rows[0]) for (count,) in reversed(row_counts))
    return Grid([*map(list, zip(*rows))], shifts, lanes_read(rotations))


def grid_of(matrix: Rows, cell_bits: int) -> Grid | None:
    """The grid with the fewest rows on which the matrix shifts and mixes. The cells may fill it by rows or columns."""
    cells = [range(at, at + cell_bits) for at in reversed(range(0, len(matrix), cell_bits))]
    widths = (width for width in reversed(range(2, len(cells))) if len(cells) % width == 0)
    grids = (_on_rows(matrix, rows) for width in widths for rows in arrangements(cells, width))
    return next(filter(None, grids), None)
