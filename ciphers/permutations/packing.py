"""Brings rows of S-boxes from memory into words that each hold one slice of several rows, and back.

First each S-box of a row gets a field of its own, as wide as a power of two. Then the fields are transposed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ...compiler.words import Code, Pointer, Word, widened
from ...specs.expression import WIDTHS
from ...specs.gf2 import identity
from ...support.sequences import chunks
from ..synthesis.linear.maps import Placement, linear_map, wanted_of
from ..synthesis.machine import Machine
from ..synthesis.programs import Program
from ..synthesis.stages import reversed_row
from .conversions import LAYER
from .lanes import Lanes


@dataclass(frozen=True)
class Packing:
    """The moves between memory and words that hold several rows. Each part of the state must be one row."""

    machine: Machine
    lanes: Lanes
    is_big_endian: bool

    @property
    def per_word(self) -> int:
        return self.machine.bits // self.lanes.width

    @property
    def _groups(self) -> list[Sequence[int]]:
        return list(chunks(range(len(self.lanes.rows)), self.per_word))

    def _bit(self, rows: Sequence[int], place: int, number: int) -> int | None:
        """The bit of the state at a place of a group's slice."""
        column, row = divmod(place, self.per_word)
        if row >= len(rows) or number >= len(self.lanes.rows[0]):
            return None
        return self.lanes.bits[self.lanes.rows[rows[row]][number]][column]

    def _slices(self, rows: Sequence[int]) -> Placement:
        places, numbers = range(self.machine.bits), range(len(self.lanes.rows[0]))
        return tuple(tuple(self._bit(rows, place, number) for place in places) for number in numbers)

    @property
    def _field_bits(self) -> int:
        return max(self.per_word, 1 << (len(self.lanes.rows[0]) - 1).bit_length())

    def _field_words(self, rows: Sequence[int]) -> list[int]:
        """The numbers of each row's words. Word n has the S-boxes at the places n, n + `_field_bits` and so on."""
        return [word for row in range(len(rows)) for word in range(row, self._field_bits, self.per_word)]

    def _fields(self, rows: Sequence[int]) -> Placement:
        size, places = self._field_bits, range(self.machine.bits)
        return tuple(
            tuple(self._bit(rows, place - place % size + word, place % size) for place in places)
            for word in self._field_words(rows)
        )

    @cached_property
    def _widths(self) -> list[int]:
        """The widths of the pieces in which a row is loaded, the least significant first."""
        widths, rest = [], 8 * self.lanes.part_bytes
        while rest:
            widths.append(max(bits for bits in WIDTHS if bits <= min(rest, self.machine.bits)))
            rest -= widths[-1]
        return widths

    @property
    def _pieces(self) -> Placement:
        """The pieces of the first row."""
        lowest = min(bit for lane in self.lanes.rows[0] for bit in self.lanes.bits[lane])
        return tuple(
            tuple(start + at if at < width else None for at in range(self.machine.bits))
            for start, width in zip(accumulate(self._widths, initial=lowest), self._widths)
        )

    @property
    def placement(self) -> Placement:
        return tuple(word for rows in self._groups for word in self._slices(rows))

    def _moving(self, source: Placement, destination: Placement) -> Program:
        unmoved = identity(len(self.lanes.bits) * self.lanes.width)
        return linear_map(self.machine, len(source), wanted_of(unmoved, source, destination))

    @cached_property
    def _spreading(self) -> tuple[Program, Program]:
        """The programs from a row's pieces to its fields, and back."""
        return self._moving(self._pieces, self._fields([0])), self._moving(self._fields([0]), self._pieces)

    @cached_property
    def _transposing(self) -> list[tuple[Program, Program]]:
        """For each group of rows: the programs from its fields to its slices, and back."""
        placements = ((self._fields(rows), self._slices(rows)) for rows in self._groups)
        return [(self._moving(fields, slices), self._moving(slices, fields)) for fields, slices in placements]

    @property
    def cycles(self) -> float:
        """The estimate for loading and storing the state."""
        programs = [*self._spreading * len(self.lanes.rows), *(each for pair in self._transposing for each in pair)]
        return sum(program.cycles for program in programs)

    def _spread(self, code: Code, _: list[Word], row: Pointer) -> list[Word]:
        if self.is_big_endian:
            pieces = [row.read(width).reversed_bytes() for width in reversed(self._widths)][::-1]
        else:
            pieces = [row.read(width) for width in self._widths]
        return self._spreading[0].run(code, [widened(piece, self.machine.bits) for piece in pieces])

    def _gather(self, code: Code, fields: list[Word], row: Pointer) -> list[Word]:
        pieces = [word.split(width)[0] for word, width in zip(self._spreading[1].run(code, fields), self._widths)]
        row.write(*(reversed_row(pieces) if self.is_big_endian else pieces))
        return []

    def load(self, code: Code, state: Pointer) -> list[Word]:
        def body(code: Code, _: list[Word], state: Pointer) -> list[Word]:
            code.layer(LAYER)
            words = []
            for rows, (transposing, _back) in zip(self._groups, self._transposing):
                fields = [word for _ in rows for word in code.shared("spread", self._spread, [], state)]
                words += transposing.run(code, fields)
            state.skip(-len(self.lanes.rows) * self.lanes.part_bytes)
            return words

        return code.shared("pack", body, [], state)

    def store(self, code: Code, words: Sequence[Word], state: Pointer) -> None:
        def body(code: Code, words: list[Word], state: Pointer) -> list[Word]:
            code.layer(LAYER)
            for slices, (_, back) in zip(chunks(words, len(self.lanes.rows[0])), self._transposing):
                for fields in chunks(back.run(code, slices), self._spreading[1].inputs):
                    code.shared("gather", self._gather, fields, state)
            return []

        code.shared("unpack", body, words, state)
