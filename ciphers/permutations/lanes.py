"""Finds a permutation's lanes: words that hold one bit of many S-boxes, and that the linear layer only rotates.

Such words exist if moving every S-box on by one place in its row does not change the linear layer.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...specs.expression import WIDTHS
from ...specs.gf2 import Rows, components, set_bits, substituted
from ...support.sequences import chunks
from .rounds import Rounds

# For one lane of the result: from each lane that it reads, to the counts by which that is rotated to the left.
Rotations = Mapping[int, Sequence[int]]
Cell = TypeVar("Cell")


@dataclass(frozen=True)
class Lanes:
    # For each lane, in the order of memory: the bit of the state at each of its places.
    bits: tuple[tuple[int, ...], ...]
    # For each row of S-boxes: the lanes of their bits.
    rows: tuple[tuple[int, ...], ...]
    # The state lies in memory as parts of so many bytes. Each is made of whole lanes, and all in the same way.
    part_bytes: int

    @property
    def width(self) -> int:
        return len(self.bits[0])

    @property
    def part_order(self) -> tuple[int, ...]:
        """For each bit of a part's lanes: its place in the part, read as a number."""
        size = 8 * self.part_bytes
        return tuple(bit % size for lane in self.bits[: size // self.width] for bit in lane)


def arrangements(cells: Sequence[Cell], width: int) -> list[Sequence[Sequence[Cell]]]:
    """The two ways to put cells into rows of a width: those of a row are neighbours, or lie a column apart."""
    count = len(cells) // width
    return [chunks(cells, width), [cells[first::count] for first in range(count)]]


def are_lanes(lanes: Sequence[Sequence[int]], matrix: Rows) -> bool:
    """Whether the matrix stays the same when each of these bits moves on by one place in its lane."""
    following = {bit: lane[(at + 1) % len(lane)] for lane in lanes for at, bit in enumerate(lane)}
    forms = {bit: 1 << to for bit, to in following.items()}
    return all(matrix[to] == substituted(matrix[bit], forms) for bit, to in following.items())


def rotations_of(lanes: Sequence[Sequence[int]], matrix: Rows) -> list[Rotations]:
    """The matrix as sums of rotated lanes."""
    places = {bit: (number, at) for number, lane in enumerate(lanes) for at, bit in enumerate(lane)}
    found = [defaultdict[int, list[int]](list) for _ in lanes]
    for lane, rotations in zip(lanes, found):
        for source, at in sorted(places[bit] for bit in set_bits(matrix[lane[0]])):
            rotations[source].append(-at % len(lane))
    return [dict(each) for each in found]


def lanes_read(rotations: Sequence[Rotations]) -> Rows:
    """The matrix over whole lanes that is left without the rotations."""
    return tuple(sum(1 << source for source in each) for each in rotations)


def _in_memory_order(rows: Sequence[Sequence[tuple[int, ...]]], is_big_endian: bool) -> Lanes:
    lanes = [lane for row in (rows[::-1] if is_big_endian else rows) for lane in row]
    spans = [(2 << max(lane) // 8) - (1 << min(lane) // 8) for lane in lanes]
    parts = sorted(components(spans), reverse=is_big_endian)
    size = 8 * len(parts[0][0])
    if len({tuple(bit % size for at in members for bit in lanes[at]) for _, members in parts}) == 1:
        lanes = [lanes[at] for _, members in parts for at in members]
    else:
        size = sum(map(len, lanes))
    return Lanes(tuple(lanes), tuple(sorted(tuple(map(lanes.index, row)) for row in rows)), size // 8)


def lanes_of(rounds: Rounds, is_big_endian: bool) -> Lanes | None:
    """The widest lanes, if there are any."""
    for width in (width for width in sorted(WIDTHS, reverse=True) if len(rounds.columns) % width == 0):
        for boxes in arrangements(rounds.columns, width):
            rows = [list(zip(*row)) for row in boxes]
            if are_lanes([lane for row in rows for lane in row], rounds.matrix):
                return _in_memory_order(rows, is_big_endian)
    return None
