"""Moves the bits of a state between their order in memory and their order in lanes, one part of it at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

import networkx

from ...compiler.words import Code, Pointer, Word, widened
from ...isa.target import Target
from ...specs.gf2 import gathered
from ...support.sequences import chunks
from ..synthesis.linear.maps import linear_map
from ..synthesis.machine import machine_of
from ..synthesis.programs import Program
from ..synthesis.stages import reversed_row
from ..widths import widest_dividing

LAYER = "Slicing"


@dataclass(frozen=True)
class _Shuffle:
    """A permutation of the bits of some words: by a program, or bit by bit through the carry."""

    target: Target
    bits: int
    # For each bit of the result, the bit that it is.
    sources: tuple[int, ...]

    @cached_property
    def _program(self) -> Program:
        wanted = chunks(tuple(1 << source for source in self.sources), self.bits)
        return linear_map(machine_of(self.target, self.bits), len(wanted), [*map(tuple, wanted)])

    @cached_property
    def _carry_order(self) -> list[int] | None:
        """An order for the bits of the result in which every word is emptied, and filled, from its top."""
        destinations = sorted(range(len(self.sources)), key=self.sources.__getitem__)
        words = [*chunks(range(len(self.sources)), self.bits), *chunks(destinations, self.bits)]
        graph = networkx.DiGraph([(higher, lower) for word in words for lower, higher in pairwise(word)])
        if self._program.machine.has_shifter or not networkx.is_directed_acyclic_graph(graph):
            return None
        order = list(networkx.lexicographical_topological_sort(graph))
        return order if self._carry_cycles < self._program.cycles else None

    @property
    def _carry_cycles(self) -> float:
        return len(self.sources) * machine_of(self.target, 2 * self.target.word_bits).shift(1)

    @property
    def cycles(self) -> float:
        return self._carry_cycles if self._carry_order else self._program.cycles

    def run(self, code: Code, words: Sequence[Word]) -> list[Word]:
        if not self._carry_order:
            return self._program.run(code, words)
        size = self.target.word_bits
        sources = [widened(word, size).rotl(size - self.bits) for word in words]
        results = [code.constant(0, size)] * len(words)
        for bit in self._carry_order:
            source, result = self.sources[bit] // self.bits, bit // self.bits
            sources[source], results[result] = (code.join([sources[source], results[result]]) << 1).split(size)
        return [word.split(self.bits)[0] for word in results]


@dataclass(frozen=True)
class Conversion:
    """The reordering of one part of the state. Its words are then stored with their low bytes first."""

    target: Target
    # For each bit of the words: its place in the part, read as a number.
    order: tuple[int, ...]
    is_big_endian: bool = False

    @classmethod
    def none(cls, target: Target, part_bytes: int) -> "Conversion":
        return cls(target, tuple(range(8 * part_bytes)))

    @property
    def part_bytes(self) -> int:
        return len(self.order) // 8

    @property
    def does_nothing(self) -> bool:
        return self == Conversion.none(self.target, self.part_bytes)

    @cached_property
    def bits(self) -> int:
        """The width of the words in which it works."""
        return widest_dividing(len(self.order), self.target.word_bits)

    @cached_property
    def _shuffles(self) -> tuple[_Shuffle, _Shuffle]:
        back = tuple(sorted(range(len(self.order)), key=self.order.__getitem__))
        return _Shuffle(self.target, self.bits, self.order), _Shuffle(self.target, self.bits, back)

    @property
    def cycles(self) -> float:
        """The mean of its two directions."""
        return 0 if self.does_nothing else sum(shuffle.cycles for shuffle in self._shuffles) / 2

    def of_bytes(self, data: bytes) -> bytes:
        """What it makes of any number of parts."""
        numbers = (
            int.from_bytes(part, "big" if self.is_big_endian else "little") for part in chunks(data, self.part_bytes)
        )
        converted = (gathered(number, self.order) for number in numbers)
        return b"".join(number.to_bytes(self.part_bytes, "little") for number in converted)

    def _in_byte_order(self, words: Sequence[Word]) -> list[Word]:
        return reversed_row(words) if self.is_big_endian else list(words)

    def _loaded(self, part: Pointer) -> list[Word]:
        return [part.load(self.bits, at) for at in range(0, self.part_bytes, self.bits // 8)]

    def converted(self, code: Code, part: Pointer) -> list[Word]:
        return self._shuffles[0].run(code, self._in_byte_order(self._loaded(part)))

    def restored(self, code: Code, part: Pointer) -> list[Word]:
        return self._in_byte_order(self._shuffles[1].run(code, self._loaded(part)))

    def in_place(self, code: Code, state: Pointer, state_bytes: int, is_back: bool) -> None:
        def one_part(pointer: Pointer, _: list[Word]) -> list[Word]:
            pointer.write(*(self.restored if is_back else self.converted)(code, pointer))
            return []

        def all_parts(code: Code, _: list[Word], pointer: Pointer) -> list[Word]:
            code.layer(LAYER)
            code.repeat(state_bytes // self.part_bytes, partial(one_part, pointer), [], [pointer])
            pointer.skip(-state_bytes)
            return []

        if not self.does_nothing:
            code.shared("unslice" if is_back else "slice", all_parts, [], state)
