"""Where the words of a shift register lie. A shift moves none of them, but only the place of the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from ..spec.stream_trace import Array, Read, Shift, Trace

# A ring that comes round after more shifts than this would need too many copies of the code that uses it.
LONGEST_REVOLUTION = 10


@dataclass(frozen=True)
class Room:
    """The spare cells below and above an array. With none, it is a ring; with some, it slides along them."""

    below: int = 0
    above: int = 0

    @property
    def cells(self) -> int:
        return self.below + self.above


def looked_up(traces: Sequence[Trace]) -> set[Array]:
    """The arrays that are read at a secret index."""
    return {event.array for trace in traces for event in trace.events if isinstance(event, Read) and event.offset}


def rooms(traces: Sequence[Trace]) -> dict[Array, Room]:
    """For each array that is better slid than turned. So is one that is looked up, since no index may wrap round."""
    distances: dict[Array, set[int]] = {}
    indexed = looked_up(traces)
    for event in (event for trace in traces for event in trace.events):
        if isinstance(event, Shift):
            distances.setdefault(event.array, set()).add(event.distance)
    return {
        array: Room(array.count if min(each) < 0 else 0, array.count if max(each) > 0 else 0)
        for array, each in distances.items()
        if array in indexed or array.count // gcd(array.count, *each) > LONGEST_REVOLUTION
    }


@dataclass
class Register:
    """An array while one routine runs."""

    count: int
    room: Room
    # How far its first element lies from where it does between two routines; and how far it moved last.
    moved: int = 0
    distance: int = 0

    def cell(self, element: int) -> int:
        if self.room.cells:
            return self.room.below + self.moved + element
        return (self.moved + element) % self.count

    def has_room_for(self, distance: int) -> bool:
        return not self.room.cells or -self.room.below <= self.moved + distance <= self.room.above

    def shift(self, distance: int) -> None:
        self.moved, self.distance = self.moved + distance, distance

    def homeward(self) -> list[list[tuple[int, int]]]:
        """Brings it back. Gives the cells to copy from and to, in groups that must each be read before any write."""
        sources, is_backwards = [*map(self.cell, range(self.count))], -self.count < self.moved < 0
        self.moved = 0
        moves = [move for move in zip(sources, map(self.cell, range(self.count))) if move[0] != move[1]]
        if not self.room.cells:
            return [moves]
        return [[move] for move in (reversed(moves) if is_backwards else moves)]
