"""Meanings one bit at a time: on many test vectors at once, or into a circuit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Protocol

from ...isa.meaning import Node
from ...support.graphs import closure

# The test vectors: two machine words in the native core.
VECTORS = 128

# Least significant first.
Bits = tuple[int, ...]


class Logic(Protocol):
    """How single bits are combined. False is 0."""

    true: int

    def both(self, a: int, b: int) -> int: ...

    def xor(self, a: int, b: int) -> int: ...


class Signatures:
    """A logic in which a bit is an int, with one bit for each test vector."""

    true = (1 << VECTORS) - 1

    def both(self, a: int, b: int) -> int:
        return a & b

    def xor(self, a: int, b: int) -> int:
        return a ^ b


@dataclass
class AndXorGraph:
    """A logic that builds a circuit. A bit is a literal, as search/native/word/word_problem.hpp defines it."""

    inputs: int
    gates: dict[tuple[int, int, int], int] = field(default_factory=dict)
    true: int = 1

    def _gate(self, is_xor: int, a: int, b: int) -> int:
        return self.gates.setdefault((is_xor, min(a, b), max(a, b)), 2 * (1 + self.inputs + len(self.gates)))

    def both(self, a: int, b: int) -> int:
        if a < 2 or b < 2:
            return a * b
        if a >> 1 == b >> 1:
            return a if a == b else 0
        return self._gate(0, a, b)

    def xor(self, a: int, b: int) -> int:
        return a ^ b if a < 2 or b < 2 or a >> 1 == b >> 1 else self._gate(1, a & ~1, b & ~1) ^ (a ^ b) & 1

    def pruned(self, results: Sequence[int]) -> tuple[list[tuple[int, int, int]], list[int]]:
        """The gates that the results need, and the results among them."""
        operands = {literal >> 1: (a >> 1, b >> 1) for (_, a, b), literal in self.gates.items()}
        roots = [*range(self.inputs + 1), *(literal >> 1 for literal in results)]
        needed = sorted(closure(roots, lambda node: operands.get(node, ())))
        moved = {node: new for new, node in enumerate(needed)}

        def renamed(literal: int) -> int:
            return 2 * moved[literal >> 1] + (literal & 1)

        gates = [(op, renamed(a), renamed(b)) for (op, a, b), literal in self.gates.items() if literal >> 1 in moved]
        return gates, list(map(renamed, results))


class Vector(Bits):
    """A word of bits. Specifications use its operators, which are right for signatures only."""

    def __xor__(self, other: Bits) -> "Vector":
        return Vector(a ^ b for a, b in zip(self, other))

    def __and__(self, other: Bits) -> "Vector":
        return Vector(a & b for a, b in zip(self, other))


@dataclass(frozen=True)
class Bitwise:
    """A domain whose values are tuples of bits."""

    logic: Logic

    def constant(self, number: int, width: int) -> Vector:
        return Vector(self.logic.true if number >> at & 1 else 0 for at in range(width))

    def apply(self, node: Node, args: Sequence[Bits], widths: Sequence[int]) -> Vector:
        logic, op, a, b = self.logic, node.op, args[0], args[-1]
        if op in ("and", "xor", "or"):
            return Vector(map({"and": logic.both, "xor": logic.xor, "or": self._either}[op], a, b))
        if op in ("shl", "shr", "sar", "rol", "ror"):
            for power, bit in enumerate(b):
                a = self._choose(bit, _shifted(op, a, 1 << power), a) if bit else a
            return Vector(a)
        if op == "mul":
            rows = (_shifted("shl", tuple(logic.both(bit, x) for x in a), at) for at, bit in enumerate(b) if bit)
            return Vector(reduce(lambda x, y: self._sum(x, y, 0)[:-1], rows, (0,) * len(a)))
        results = {
            "not": lambda: self._inverse(a),
            "add": lambda: self._sum(a, b, 0),
            "sub": lambda: self._sum(a, self._inverse(b), logic.true),
            "ult": lambda: self._inverse(self._sum(a, self._inverse(b), logic.true)[-1:]),
            "eq": lambda: self._inverse((reduce(self._either, map(logic.xor, a, b)),)),
            "ite": lambda: self._choose(a[0], args[1], b),
            "slice": lambda: a[node.number :],
            "cat": lambda: (*b, *a),
            "zext": lambda: (*a, *(0,) * node.width),
            "sext": lambda: (*a, *a[-1:] * node.width),
        }
        return Vector(results[op]()[: node.width])

    def _inverse(self, a: Bits) -> Bits:
        return tuple(bit ^ self.logic.true for bit in a)

    def _either(self, a: int, b: int) -> int:
        return self.logic.both(a ^ self.logic.true, b ^ self.logic.true) ^ self.logic.true

    def _choose(self, condition: int, a: Bits, b: Bits) -> Bits:
        if condition == self.logic.true:
            return a
        return tuple(self.logic.xor(y, self.logic.both(condition, self.logic.xor(x, y))) for x, y in zip(a, b))

    def _sum(self, a: Bits, b: Bits, carry: int) -> Bits:
        """The sum of two numbers, with the last carry on top."""
        total = []
        for x, y in zip(a, b):
            half = self.logic.xor(x, y)
            total.append(self.logic.xor(half, carry))
            carry = self.logic.xor(self.logic.both(x, y), self.logic.both(half, carry))
        return (*total, carry)


def _shifted(op: str, a: Bits, count: int) -> Bits:
    width = len(a)
    if op in ("rol", "ror"):
        cut = (count if op == "ror" else -count) % width
        return (*a[cut:], *a[:cut])
    fill = (a[-1] if op == "sar" else 0,) * min(count, width)
    return (*fill, *a)[:width] if op == "shl" else (*a, *fill)[-width:]


SIGNATURES = Bitwise(Signatures())
