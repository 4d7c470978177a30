"""`Bits`, the values on which a spec computes. Every operation adds a node to the cipher's graph."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import index
from typing import Any, NoReturn, SupportsIndex

from ...compiler.words import as_sbox
from ...specs.gf2 import set_bits
from ...specs.matrix import Matrix
from ...specs.matrix_reader import MatrixSource, read_matrix
from ...support.errors import InputError
from .graph import Kind, Node, Term, ones

MAX_WIDTH = 1 << 13
MAX_ARITHMETIC_WIDTH = 64
MAX_ROUNDS = 1 << 12

_sbox = lru_cache(maxsize=256)(as_sbox)


class Bits:
    """A value of a fixed width that depends on the key or the block. Bit 0 is the least significant."""

    def __init__(self, node: Node, parts: "tuple[Bits, Bits] | None" = None) -> None:
        self._node = node
        # If this is data XORed with something that does not depend on the block: those two.
        self._parts = parts

    @property
    def width(self) -> int:
        return self._node.width

    def __len__(self) -> int:
        return self.width

    def __repr__(self) -> str:
        return f"<{self.width} bits>"

    def __getitem__(self, at: int | slice) -> "Bits":
        if not isinstance(at, slice):
            position = _number(at, "a bit's number")
            if not -self.width <= position < self.width:
                raise InputError(f"a value of {self.width} bits has no bit {position}")
            return self._gathered([position % self.width])
        if any(abs(_number(end, "the end of a slice")) > self.width for end in (at.start, at.stop) if end is not None):
            raise InputError(f"a slice reaches outside a value of {self.width} bits")
        if not (positions := range(self.width)[at]):
            raise InputError("a slice is empty; x[low:high] takes the less significant end first")
        if positions.step == 1:
            return _affine(len(positions), [Term(self._node, -positions.start, ones(len(positions)))])
        return self._gathered(positions)

    def __iter__(self) -> Iterator["Bits"]:
        return iter(self.split(1))

    def split(self, bits: int) -> list["Bits"]:
        """Pieces of so many bits, the least significant first."""
        if _number(bits, "the width of a piece") < 1 or self.width % bits:
            raise InputError(f"a value of {self.width} bits does not split into pieces of {bits}")
        return [self[at : at + bits] for at in range(0, self.width, bits)]

    def __xor__(self, other: "Bits | int") -> "Bits":
        other = self._alike(other, "^")
        data, rest = (other, self) if other._node.reads_block else (self, other)
        if not data._node.reads_block or rest._node.reads_block:
            return _xor(data, rest)
        if parts := data._parts:
            # Keys and constants are added up first, which is work for the key schedule.
            data, rest = parts[0], _xor(parts[1], rest)
        return Bits(_xor(data, rest)._node, (data, rest))

    def __and__(self, other: "Bits | int") -> "Bits":
        if isinstance(other, Bits):
            return _operation(Kind.AND, self, self._alike(other, "&"))
        return _affine(self.width, [Term(self._node, 0, self._fitted(other))])

    def __or__(self, other: "Bits | int") -> "Bits":
        if not isinstance(other, Bits):
            return self & (self._fitted(other) ^ ones(self.width)) ^ other
        return self._disjoint_or(other, Kind.OR, "|")

    def __add__(self, other: "Bits | int") -> "Bits":
        return self._disjoint_or(other, Kind.ADD, "+")

    def __sub__(self, other: "Bits | int") -> "Bits":
        return _operation(Kind.SUBTRACT, self, self._alike(other, "-"))

    def __rsub__(self, other: int) -> "Bits":
        return _operation(Kind.SUBTRACT, self._alike(other, "-"), self)

    def __neg__(self) -> "Bits":
        return 0 - self

    def __mul__(self, other: "Bits | int") -> "Bits":
        if not isinstance(other, Bits):
            # Where the shifted copies do not overlap, as in a bit times a polynomial, their sum is their XOR.
            factor, support = self._fitted(other), _support(self._node)
            if (support * factor).bit_count() == support.bit_count() * factor.bit_count():
                copies = [Term(self._node, at, support << at & ones(self.width)) for at in set_bits(factor)]
                return _affine(self.width, copies)
        return _operation(Kind.MULTIPLY, self, self._alike(other, "*"))

    __rxor__, __rand__, __ror__, __radd__, __rmul__ = __xor__, __and__, __or__, __add__, __mul__

    def __invert__(self) -> "Bits":
        return self ^ ones(self.width)

    def __lshift__(self, count: int) -> "Bits":
        count = min(_distance(count), self.width)
        return _affine(self.width, [Term(self._node, count, ones(self.width - count) << count)])

    def __rshift__(self, count: int) -> "Bits":
        count = min(_distance(count), self.width)
        return _affine(self.width, [Term(self._node, -count, ones(self.width - count))])

    def rotl(self, count: int) -> "Bits":
        count = _number(count, "the count of a rotation") % self.width
        low = Term(self._node, count - self.width, ones(count))
        return _affine(self.width, [low, Term(self._node, count, ones(self.width) ^ low.mask)])

    def rotr(self, count: int) -> "Bits":
        return self.rotl(-_number(count, "the count of a rotation"))

    def substitute(self, table: Sequence[int]) -> "Bits":
        """The S-box on every group of as many bits as it has inputs."""
        box = _sbox(tuple(_number(table[at], "an entry of an S-box") for at in range(len(table))))
        if self.width % box.inputs:
            raise InputError(f"an S-box of {box.inputs} bits does not fit a value of {self.width} bits")
        width = self.width // box.inputs * box.outputs
        return _node(Kind.SUBSTITUTE, width, [self._node], operands=(self._node,), table=box)

    def permute(self, destinations: Sequence[int]) -> "Bits":
        """Bit i moves to destinations[i]."""
        places = [_number(place, "an entry of a permutation") for place in destinations]
        if len(places) != self.width:
            raise InputError(f"a permutation of {len(places)} bits does not fit a value of {self.width} bits")
        if missing := set(range(self.width)) - set(places):
            raise InputError(f"the list is no permutation: no bit moves to {min(missing)}")
        return self._gathered(sorted(range(self.width), key=places.__getitem__))

    def linear(self, matrix: MatrixSource | Matrix, polynomial: str | int | None = None) -> "Bits":
        """The product with a matrix, as `slicesmith linear` takes it. Input 0 is the least significant."""
        if not isinstance(matrix, Matrix):
            matrix = _matrix(_hashable(matrix), polynomial)
        if self.width % matrix.inputs:
            raise InputError(f"a matrix of {matrix.inputs} inputs does not fit a value of {self.width} bits")
        groups = range(0, self.width, matrix.inputs)
        return self._summed([[first + at for at in set_bits(row)] for first in groups for row in matrix.rows])

    def __bool__(self) -> NoReturn:
        raise InputError("a spec cannot branch on the key or the block, since the code must take constant time")

    def __index__(self) -> NoReturn:
        raise InputError("the key or the block cannot be an index or a number; for a table, use substitute")

    def _compared(self, other: object) -> NoReturn:
        self.__bool__()

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _compared
    __hash__ = __index__

    def _gathered(self, positions: Iterable[int]) -> "Bits":
        return self._summed([[position] for position in positions])

    def _summed(self, rows: Sequence[Sequence[int]]) -> "Bits":
        """Bit i of the result is the XOR of the bits that rows[i] lists."""
        masks: dict[int, int] = defaultdict(int)
        for position, row in enumerate(rows):
            for source in row:
                masks[position - source] |= 1 << position
        return _affine(len(rows), [Term(self._node, distance, mask) for distance, mask in masks.items()])

    def _fitted(self, number: int) -> int:
        number = _number(number, "an operand that is no Bits")
        if not -(1 << self.width) <= number <= ones(self.width):
            raise InputError(f"the number {number:#x} does not fit a value of {self.width} bits")
        return number & ones(self.width)

    def _alike(self, other: "Bits | int", operator: str) -> "Bits":
        if not isinstance(other, Bits):
            return _affine(self.width, [], self._fitted(other))
        if other.width != self.width:
            raise InputError(f"the two sides of {operator} differ in width: {self.width} and {other.width} bits")
        return other

    def _disjoint_or(self, other: "Bits | int", kind: Kind, operator: str) -> "Bits":
        """An OR or a sum of values that have no bit in common, as in a rotation spelt with shifts, is linear."""
        second = self._alike(other, operator)
        if isinstance(other, Bits) and not _support(self._node) & _support(second._node):
            return _xor(self, second)
        return _operation(kind, self, second)


def constant(number: int, width: int) -> Bits:
    """A number as a value of a width, for `concat`."""
    if not 0 <= _number(number, "a constant") <= ones(max(_number(width, "a width"), 0)):
        raise InputError(f"the number {number:#x} does not fit a value of {width} bits")
    return _affine(width, [], number)


def concat(*pieces: Bits | Iterable[Bits]) -> Bits:
    """The pieces side by side, the least significant first. One list of pieces may stand for them."""
    terms, width = [], 0
    for group in pieces:
        for piece in [group] if isinstance(group, Bits | int) else group:
            if not isinstance(piece, Bits):
                raise InputError("concat takes Bits; give a number its width with constant(number, width)")
            terms.append(Term(piece._node, width, _carried(piece._node) << width))
            width += piece.width
    return _affine(width, terms)


def rounds(count: int) -> range:
    """range(count), for the rounds of a cipher."""
    if not 0 <= _number(count, "the number of rounds") <= MAX_ROUNDS:
        raise InputError(f"a cipher has from 0 to {MAX_ROUNDS} rounds, not {count}")
    return range(count)


def _number(value: object, role: str) -> int:
    if type(value) is int:
        return value
    if isinstance(value, Bits):
        raise InputError(f"{role} cannot depend on the key or the block")
    if not isinstance(value, SupportsIndex):
        raise InputError(f"{role} must be a whole number, not {type(value).__name__}")
    return index(value)


def _distance(count: int) -> int:
    if _number(count, "the count of a shift") < 0:
        raise InputError("the count of a shift cannot be negative")
    return index(count)


def _hashable(source: MatrixSource) -> str | tuple[tuple[int, ...], ...]:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return tuple(tuple(_number(entry, "an entry of a matrix") for entry in row) for row in source)


@lru_cache(maxsize=256)
def _matrix(source: str | tuple[tuple[int, ...], ...], polynomial: str | int | None) -> Matrix:
    return read_matrix(source, polynomial).matrix


def _support(node: Node) -> int:
    """The mask of the bits that are not plainly zero."""
    if node.kind is not Kind.AFFINE:
        return ones(node.width)
    support = node.constant or 0
    for term in node.terms:
        support |= term.mask
    return support


def _carried(node: Node) -> int:
    """The mask under which a node goes into another. Constants go whole, so that all rounds look alike."""
    return ones(node.width) if node.is_constant else _support(node)


def _spec_line() -> int:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_code.co_filename == __file__:
        frame = frame.f_back
    return frame.f_lineno


def _node(kind: Kind, width: int, sources: Sequence[Node], **fields: Any) -> Bits:
    if not 0 < width <= MAX_WIDTH:
        raise InputError(f"a value has from 1 to {MAX_WIDTH} bits, not {width}")
    reads_key, reads_block, watcher = False, False, None
    for source in sources:
        reads_key, reads_block = reads_key or source.reads_key, reads_block or source.reads_block
        watcher = watcher or source.watcher
    node = Node(kind, width, line=_spec_line(), reads_key=reads_key, reads_block=reads_block, watcher=watcher, **fields)
    if sources and node.is_constant:
        return _affine(width, [], node.value({each: each.constant or 0 for each in sources}))
    if watcher:
        watcher(node)
    return Bits(node)


def _affine(width: int, terms: Iterable[Term], number: int | None = None) -> Bits:
    kept = tuple([term for term in terms if term.mask])
    return _node(Kind.AFFINE, width, [term.node for term in kept], terms=kept, constant=number)


def _xor(first: Bits, second: Bits) -> Bits:
    return _affine(first.width, [Term(each._node, 0, _carried(each._node)) for each in (first, second)])


def _operation(kind: Kind, first: Bits, second: Bits) -> Bits:
    if kind not in (Kind.AND, Kind.OR) and first.width > MAX_ARITHMETIC_WIDTH:
        raise InputError(f"a {kind.value} has at most {MAX_ARITHMETIC_WIDTH} bits, not {first.width}")
    return _node(kind, first.width, [first._node, second._node], operands=(first._node, second._node))
