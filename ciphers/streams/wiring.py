"""Makes words of any bits of other words. Slices, shifts and permutations cost nothing until such a word is needed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from ...compiler.ir.program import Constant, Opcode, Value, Variable, constant
from ...compiler.words import parsed
from ...support.sequences import chunks
from ..description import Platform
from ..spec.graph import ones
from .steps import Address, Step

# Each bit of a value is 0, 1, or the number of a word times PLACES plus a place in that word.
Wires = tuple[int, ...]
PLACES = 64
# A bit that goes to so many places of a word is spread over all of them, and masked.
MANY_PLACES = 3


def constant_wires(number: int, width: int) -> Wires:
    return tuple([number >> at & 1 for at in range(width)])


def padded(wires: Wires, width: int) -> Wires:
    return wires + (0,) * (width - len(wires))


def reversed_bytes(wires: Wires) -> Wires:
    return tuple(wire for at in range(len(wires) - 8, -8, -8) for wire in wires[at : at + 8])


@dataclass(eq=False)
class Scope:
    """The steps of one call of a function."""

    name: str = ""
    steps: list[Step] = field(default_factory=list)
    # The words that have been wired together here, and the pieces into which words have been split.
    made: dict[Wires, Value] = field(default_factory=dict)
    pieces: dict[tuple[int, int], Sequence[int]] = field(default_factory=dict)


class Wiring:
    """Adds steps to the present scope."""

    def __init__(self, platform: Platform) -> None:
        self.platform, self.scope, self.line = platform, Scope(), 0
        # Number 0 stands for the constants.
        self._words: list[Variable] = [Variable(0)]
        self._numbers: dict[Value, int] = {}

    def step(
        self, opcode: Opcode, widths: Sequence[int], operands: Sequence[Value], detail: Any = None, *at: Address
    ) -> tuple[Variable, ...]:
        results = tuple([Variable(width) for width in widths])
        for result in results:
            self._numbers[result] = len(self._words)
            self._words.append(result)
        self.scope.steps.append(Step(opcode, results, tuple(operands), detail, self.line, at))
        return results

    def apply(self, opcode: Opcode, *operands: Value, detail: Any = None) -> Value:
        return self.step(opcode, [operands[0].bits], operands, detail)[0]

    def xor(self, words: Sequence[Value]) -> Value:
        return reduce(lambda a, b: self.apply(Opcode.XOR, a, b), words)

    def wires(self, word: Value) -> Wires:
        if isinstance(word, Constant):
            return constant_wires(word.number, word.bits)
        first = self._numbers[word] * PLACES
        return tuple(range(first, first + word.bits))

    def sources(self, wires: Wires) -> list[Variable]:
        return [self._words[number] for number in sorted({wire // PLACES for wire in wires} - {0})]

    def word(self, wires: Wires) -> Value:
        """The word of these wires, which are 8, 16, 32 or 64."""
        whole = self._words[wires[0] // PLACES]
        if whole.bits == len(wires) and wires == self.wires(whole):
            return whole
        if wires not in self.scope.made:
            self.scope.made[wires] = self._made(wires)
        return self.scope.made[wires]

    def _made(self, wires: Wires) -> Value:
        width, widths = len(wires), [source.bits for source in self.sources(wires)]
        if not widths:
            return constant(sum(wire << at for at, wire in enumerate(wires)), width)
        if max(widths) > width:
            return self.word(self._narrowed(wires, width))
        if min(widths) < width:
            return self._joined(wires, min(widths))
        if len(widths) == 1 and reversed_bytes(wires) == self.wires(source := self.sources(wires)[0]):
            return self.apply(Opcode.REVERSE_BYTES, source)
        return self._moved(wires)

    def _joined(self, wires: Wires, width: int) -> Value:
        return self.step(Opcode.JOIN, [len(wires)], [self.word(tuple(piece)) for piece in chunks(wires, width)])[0]

    def _narrowed(self, wires: Wires, width: int) -> Wires:
        """The same bits, in words that are no wider than this."""
        narrowed = []
        for wire in wires:
            number, place = divmod(wire, PLACES)
            if (word := self._words[number]).bits > width:
                if (number, width) not in self.scope.pieces:
                    pieces = self.step(Opcode.SPLIT, [width] * (word.bits // width), [word])
                    self.scope.pieces[number, width] = [self._numbers[piece] for piece in pieces]
                wire = self.scope.pieces[number, width][place // width] * PLACES + place % width
            narrowed.append(wire)
        return tuple(narrowed)

    def _moved(self, wires: Wires) -> Value:
        """The word of wires that come from words of its own width. Their map stays one step until it is recorded."""
        width, places = len(wires), defaultdict[int, int](int)
        for at, wire in enumerate(wires):
            places[wire] |= 1 << at
        spread = {wire: mask for wire, mask in places.items() if wire > 1 and mask.bit_count() >= MANY_PLACES}
        terms = [self.where_set(wire, mask, width) for wire, mask in spread.items()]
        terms += [constant(places[1], width)] if places[1] else []
        rest = tuple(0 if wire in spread else wire for wire in wires)
        if sources := self.sources(rest):
            forms = {wire: 1 << at for at, wire in enumerate(wire for each in sources for wire in self.wires(each))}
            terms.insert(0, self.apply(Opcode.LINEAR, *sources, detail=tuple(forms.get(wire, 0) for wire in rest)))
        return self.xor(terms)

    def _masked(self, word: Value, mask: int, support: int) -> Value:
        return word if mask == support else self.apply(Opcode.AND, word, constant(mask, word.bits))

    def where_set(self, wire: int, number: int, width: int) -> Value:
        """The number if the bit is set, and otherwise zero."""
        unit = min(width, self.platform.word_bits)
        (wire,) = self._narrowed((wire,), unit)
        word: Value = self._words[wire // PLACES]
        place = wire % PLACES
        if word.bits < unit:
            word = self.word(padded(self.wires(word), unit))
        if place == unit - 1 and not self.platform.has_shifter:
            spread = self.apply(Opcode.COMPUTE, word, detail=parsed(f"0 - (a >> {place})", unit))
        else:
            lowered = self.apply(Opcode.SHR, word, detail=place) if place else word
            spread = self.apply(Opcode.SUB, constant(0, unit), self._masked(lowered, 1, ones(unit - place)))
        if unit < width:
            (spread,) = self.step(Opcode.JOIN, [width], [spread] * (width // unit))
        return self._masked(spread, number, ones(width))
