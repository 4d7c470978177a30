"""The parts of words, each as wide as a register, and the single instructions that combine them."""

from abc import ABC
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from ..kernels import KernelLibrary
from ..machine.operations import Kind, Numbering, Op, Values
from ..machine.shapes import Shape
from ..words import OPERATORS, Word, WordOperations, parsed, shifted_number
from .templates import Template


class Known(NamedTuple):
    number: int


class Shifted(NamedTuple):
    """A shift or rotation that is put off, since it may ride on the instruction that reads it."""

    value: int
    operator: str
    distance: int


Part = int | Known | Shifted


class Held(NamedTuple):
    """One part for each register, the lowest first. Above a narrow word lies junk, unless it is clean."""

    parts: tuple[Part, ...]
    is_clean: bool = False


def _field(mask: int) -> tuple[int, int] | None:
    """The lowest bit and the width of a mask whose ones are all in a row."""
    lowest, width = (mask & -mask).bit_length() - 1, mask.bit_count()
    return (lowest, width) if mask and mask >> lowest == (1 << width) - 1 else None


class Parts(WordOperations, ABC):
    """Emits machine operations for the parts of words. A word holds its parts as `Held`."""

    def __init__(self, kernels: KernelLibrary, layer: str) -> None:
        self.kernels, self.target, self.select = kernels, kernels.target, kernels.select
        self.size, self.layer_name = kernels.word_bits, layer
        self.ops: list[Op] = []
        # How often each kernel runs, and how often the operations do that are being emitted.
        self.used, self.runs = Counter[Template](), 1
        # For some kernels, the one that is to be pasted in its place.
        self.ties: Mapping[Template, Template] = {}
        self.fresh = Numbering()
        # For each value that is the complement of another one, that other.
        self.complements: dict[int, int] = {}
        # On a target without a shifter: for each value that is a shift of another, that shift.
        self.shifts: dict[Part, Shifted] = {}
        # For a part whose bytes are at hand, those bytes. Reversing or storing it then needs no shifts.
        self.bytes_of: dict[Part, Sequence[Word]] = {}
        # Results that can be used again. It is emptied often, so that nothing is kept alive for long.
        self.recent: dict[object, Values] = {}

    def layer(self, name: str) -> None:
        super().layer(name)
        self.recent.clear()
        self.complements.clear()
        self.shifts.clear()

    def forget(self) -> None:
        """Keeps earlier results from being used across the edge of a loop or a call."""
        self.layer(self.layer_name)
        self.bytes_of.clear()

    def emit(self, kind: Kind, shape: Shape | None, sources: Sequence[int], results: int | None = None) -> Op:
        count = shape.results if shape and results is None else results or 0
        self.ops.append(Op(kind, self.fresh(count), tuple(sources), self.layer_name, shape))
        return self.ops[-1]

    def suffix(self, bits: int) -> str:
        """The end of the name of an idiom that loads or stores so many bits."""
        return f"_{bits}" if bits < self.size else ""

    def word(self, parts: Sequence[Part], bits: int, is_clean: bool = False) -> Word:
        return Word(self, bits, Held(tuple(parts), is_clean))

    def values(self, words: Sequence[Word]) -> list[int]:
        return [self.value(part) for word in words for part in word.held.parts]

    def regrouped(self, values: Sequence[Part], like: Sequence[Word]) -> list[Word]:
        rest = iter(values)
        return [Word(self, w.bits, Held(tuple(next(rest) for _ in w.held.parts))) for w in like]

    def value(self, part: Part) -> int:
        if isinstance(part, Known):
            op = self.emit(Kind.CONSTANT, self.select.constant(part.number), ())
            op.number = part.number
            return op.results[0]
        if isinstance(part, Shifted):
            return self._single(f"a {part.operator} {part.distance}", part.value)
        return part

    def _single(self, text: str, *sources: int) -> int:
        if not (shape := self.select.single(text)):
            return self.inline(self.kernels.expression(parsed(text, self.size)), sources)[0]
        if (shape, sources) not in self.recent:
            self.recent[shape, sources] = self.emit(Kind.PURE, shape, sources).results
        return self.recent[shape, sources][0]

    def inline(self, kernel: Template, inputs: Sequence[int]) -> Values:
        key = (kernel, *inputs)
        self.used[kernel] += self.runs
        if key not in self.recent:
            ops, self.recent[key] = self.ties.get(kernel, kernel).inlined(inputs, self.fresh, self.layer_name)
            self.ops += ops
        return self.recent[key]

    def _parts(self, operator: str, a: Part, b: Part) -> Part:
        """A number, or else a shift, becomes the second operand."""
        if operator != "-" and not isinstance(b, Known) and not isinstance(a, int) and not isinstance(b, type(a)):
            return self._parts(operator, b, a)
        if isinstance(b, Known):
            return self._with_number(operator, a, b.number)
        if operator in "^&|" and isinstance(a, Shifted) and a.operator == "<<<" and isinstance(b, Shifted):
            turn = a.distance
            if b.operator != "<<<":
                return self._parts(operator, self.value(b), a)
            return self._rotated(self._parts(operator, a.value, self._rotated(b, -turn)), turn)
        if isinstance(b, Shifted) and self.select.single(text := f"a {operator} (b {b.operator} {b.distance})"):
            return self._single(text, self.value(a), b.value)
        for first, second in ((a, b), (b, a)):
            if operator in "&|" and second in self.complements and self.select.single(text := f"a {operator} ~b"):
                return self._single(text, self.value(first), self.complements[self.value(second)])
        return self._single(f"a {operator} b", self.value(a), self.value(b))

    def _with_number(self, operator: str, a: Part, number: int) -> Part:
        ones = self.target.word_mask
        if isinstance(a, Known):
            return Known(OPERATORS[operator](a.number, number) & ones)
        if number == (ones if operator == "&" else 0):
            return a
        if (operator, number) in (("&", 0), ("|", ones)):
            return Known(number)
        if operator in "^&|" and isinstance(a, Shifted) and a.operator == "<<<":
            turned = shifted_number(number, "<<<", self.size - a.distance, self.size)
            return self._rotated(self._with_number(operator, a.value, turned), a.distance)
        if operator == "&" and isinstance(a, Shifted) and (field := self._extracted(a, number)) is not None:
            return field
        source = self._shifted_cheaply(a, number) if operator == "&" else self.value(a)
        if not self.select.single(text := f"a {operator} {number}"):
            return self._single(f"a {operator} b", source, self.value(Known(number)))
        result = self._single(text, source)
        if (operator, number) == ("^", ones):
            self.complements[result] = source
        return result

    def _shifted_cheaply(self, part: Part, mask: int) -> int:
        """The part as far as the mask shows it. A shift to the right need not clear the bits that the mask hides."""
        shift = self.shifts.get(part)
        if not shift or shift.operator != ">>" or mask >> self.size - shift.distance:
            return self.value(part)
        text, halving, value = f"a >> {shift.distance}", self.select.signed_halving, shift.value
        cost = (self.select.single(text) or self.kernels.expression(parsed(text, self.size))).cost
        if not halving or halving.cost.cycles * shift.distance >= cost.cycles:
            return self.value(part)
        for _ in range(shift.distance):
            (value,) = self.emit(Kind.PURE, halving, [value]).results
        return value

    def _extracted(self, part: Shifted, mask: int) -> Part | None:
        """The part under the mask, if that is a bit field which one instruction extracts."""
        if part.operator != ">>" or mask & mask + 1:
            return None
        shape = self.select.extraction(part.distance, mask.bit_length())
        return self.emit(Kind.PURE, shape, [part.value]).results[0] if shape else None

    def _inserted(self, part: Part, low_bits: Part, lowest: int, width: int) -> Part | None:
        """The part with a field replaced by the low bits of another, if one instruction does that."""
        if isinstance(part, Known) or isinstance(low_bits, Known):
            return None
        shape = self.select.insertion(lowest, width)
        return self.emit(Kind.PURE, shape, [self.value(part), self.value(low_bits)]).results[0] if shape else None

    def _merged_parts(self, a: Part, b: Part, mask: int) -> Part:
        """`a`, with the bits of `b` under the mask."""
        ones = self.target.word_mask
        if mask in (0, ones):
            return b if mask else a
        for kept, taken, bits in ((a, b, mask), (b, a, mask ^ ones)):
            lowest, width = _field(bits) or (-1, 0)
            is_moved_there = isinstance(taken, Shifted) and taken.operator != ">>" and taken.distance == lowest
            low_bits = cast(Shifted, taken).value if is_moved_there else taken
            if (lowest == 0 or is_moved_there) and (part := self._inserted(kept, low_bits, lowest, width)) is not None:
                return part
            if isinstance(kept, int) and isinstance(taken, int) and self.select.single(text := f"(a ^ b) & {bits}"):
                return self._parts("^", self._single(text, taken, kept), kept)
        return self._parts("^", self._with_number("&", self._parts("^", b, a), mask), a)

    @property
    def can_rotate(self) -> bool:
        return self.select.single("a <<< 5") is not None

    def _rotated(self, part: Part, count: int) -> Part:
        if isinstance(part, Shifted) and part.operator == "<<<":
            count, part = count + part.distance, part.value
        return Shifted(self.value(part), "<<<", count % self.size) if count % self.size else part
