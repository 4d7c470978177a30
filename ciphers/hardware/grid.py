"""The grid on which a serial core works."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...specs.gf2 import Rows, gathered, product, set_bits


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


def _on_cells(matrix: Rows, cells: Sequence[Sequence[range]]) -> Grid | None:
    read = {source for bit in column_bits(cells[0]) for source in set_bits(matrix[bit])}
    rows = list(zip(*cells))
    sources = [[column for column, cell in enumerate(row) if read.intersection(cell)] for row in rows]
    if any(len(columns) != 1 for columns in sources):
        return None
    shifts, mixings = tuple(columns[0] for columns in sources), set()
    for column, outputs in enumerate(cells):
        inputs = column_bits([row[(column + shift) % len(cells)] for row, shift in zip(rows, shifts)])
        forms = [matrix[bit] for bit in column_bits(outputs)]
        mixing = tuple(gathered(form, inputs) for form in forms)
        if list(product(mixing, [1 << bit for bit in inputs])) != forms:
            return None
        mixings.add(mixing)
    return Grid(cells, shifts, mixings.pop()) if len(mixings) == 1 else None


def grid_of(matrix: Rows, cell_bits: int) -> Grid | None:
    """The grid with the fewest rows on which the matrix shifts and mixes. The cells may fill it by rows or columns."""
    cells = [range(at, at + cell_bits) for at in reversed(range(0, len(matrix), cell_bits))]
    for rows in (rows for rows in range(2, len(cells)) if len(cells) % rows == 0):
        columns = len(cells) // rows
        by_rows = [cells[column::columns] for column in range(columns)]
        by_columns = [cells[column * rows : (column + 1) * rows] for column in range(columns)]
        if grid := _on_cells(matrix, by_rows) or _on_cells(matrix, by_columns):
            return grid
    return None
