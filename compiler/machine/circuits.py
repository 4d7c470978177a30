"""Runs shapes on symbolic bits. Two pieces of code that give the same bits are equal for all inputs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...isa.machine import Machine
from ...isa.operands import Label
from ...isa.program import VIRTUAL
from ...isa.target import Target
from ...search.word.bitwise import Bits, Bitwise
from ...specs.gf2 import set_bits
from .shapes import Shape, slots


class KnownBits(NamedTuple):
    """A value has the bits of `number` under the mask."""

    mask: int = 0
    number: int = 0


UNKNOWN = KnownBits()
# Some bits of a word, by their places.
Wanted = Mapping[int, int]


class Wire(NamedTuple):
    """Bits of an input reach a result so many places to their left, counted round the word."""

    source: int
    turn: int


class _Sums:
    """A logic in which a bit is an XOR of terms, as a mask: first the constant one, then inputs, and then ANDs."""

    true = 1

    def __init__(self, inputs: int) -> None:
        self._first_product = 1 + inputs
        self._products: dict[tuple[int, int], int] = {}
        self._supports: list[int] = []

    def xor(self, a: int, b: int) -> int:
        return a ^ b

    def both(self, a: int, b: int) -> int:
        if a < 2 or b < 2:
            return a * b
        if a ^ b < 2:
            return a if a == b else 0
        if (key := (a, b) if a < b else (b, a)) not in self._products:
            self._products[key] = 1 << self._first_product + len(self._supports)
            self._supports.append(self.support(a) | self.support(b))
        return self._products[key]

    def support(self, bit: int) -> int:
        """The inputs on which a bit may depend."""
        products = bit >> self._first_product
        mask = (bit ^ products << self._first_product) >> 1
        for product in set_bits(products):
            mask |= self._supports[product]
        return mask


@cache
def is_plain(target: Target, shape: Shape) -> bool:
    """Whether its results follow from its slots and the flags alone."""
    way = shape.ways[0]
    named = {*target.flags, *(name for _, name in way.fixed)}
    return all(
        line.form.is_computation
        and not any(isinstance(kind, Label) for kind in line.form.operands.values())
        and all(name in named or name.startswith(VIRTUAL) for name in line.reads)
        for line in way.code
    )


@cache
def _word(size: int, index: int, known: KnownBits) -> Bits:
    return tuple(known.number >> at & 1 if known.mask >> at & 1 else 2 << index * size + at for at in range(size))


class Circuit:
    """Runs plain shapes on symbolic inputs. The flags start unknown, and pass from one shape to the next."""

    def __init__(self, target: Target, known: Sequence[KnownBits]) -> None:
        self.target, self.size = target, target.word_bits
        *self.inputs, self._junk = (_word(self.size, at, each) for at, each in enumerate([*known, UNKNOWN]))
        first_flag = self.size * (len(known) + 1)
        self._flags: dict[str, Bits] = {flag: (2 << at,) for at, flag in enumerate(target.flags, first_flag)}
        self.logic = _Sums(first_flag + len(target.flags))
        self.domain = Bitwise(self.logic)

    def run(self, shape: Shape, sources: Sequence[Bits], wants_flags: bool = False) -> list[Bits]:
        way, values = shape.ways[0], [*[self._junk] * shape.results, *sources]
        for result, source in way.ties:
            values[result] = values[source]
        names = dict(enumerate(slots(0, len(values)))) | dict(way.fixed)
        state = {names[slot]: value for slot, value in enumerate(values)} | self._flags
        Machine(self.target, self.domain, state).run(way.code, wants_flags)
        self._flags = {flag: state[flag] for flag in self._flags}
        return [tuple(state[names[slot]]) for slot in range(shape.results)]

    def support(self, bits: Iterable[int]) -> list[int]:
        """For each input, those of its bits on which these depend."""
        mask = 0
        for bit in bits:
            mask |= self.logic.support(bit)
        return [mask >> at * self.size & self.target.word_mask for at in range(len(self.inputs))]

    def wires(self, wanted: Wanted) -> dict[Wire, int] | None:
        """The wires on which the bits depend, each with the places that it reaches. None for more than two."""
        places: dict[Wire, int] = {}
        for place, bit in wanted.items():
            for variable in set_bits(self.logic.support(bit)):
                source, at = divmod(variable, self.size)
                wire = Wire(source, (place - at) % self.size)
                places[wire] = places.get(wire, 0) | 1 << place
                if len(places) > 2 or source >= len(self.inputs):
                    return None
        return dict(sorted(places.items()))


def under(mask: int, word: Bits) -> Wanted:
    return {place: bit for place, bit in enumerate(word) if mask >> place & 1}


def has_bits(word: Bits, wanted: Wanted) -> bool:
    return all(word[place] == bit for place, bit in wanted.items())
