"""Evaluating a meaning, on plain integers here and on Z3 terms in verify/."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, Protocol

from .meaning import Meaning, Node

# An int, or a term of a solver. Both have ^, & and |.
Value = Any


class Domain(Protocol):
    def constant(self, number: int, width: int) -> Value: ...

    def apply(self, node: Node, args: Sequence[Value], widths: Sequence[int]) -> Value:
        """One operation; `widths` are those of the arguments."""


def _signed(value: int, width: int) -> int:
    return value - (value >> (width - 1) << width)


def _rotate_left(value: int, count: int, width: int) -> int:
    count %= width
    return value << count | value >> (width - count)


# Each takes the node, the arguments' widths and the arguments. The result is cut to the node's width.
_OPERATIONS: dict[str, Callable[..., int]] = {
    "not": lambda n, w, a: ~a,
    "and": lambda n, w, a, b: a & b,
    "or": lambda n, w, a, b: a | b,
    "xor": lambda n, w, a, b: a ^ b,
    "add": lambda n, w, a, b: a + b,
    "sub": lambda n, w, a, b: a - b,
    "mul": lambda n, w, a, b: a * b,
    "shl": lambda n, w, a, b: a << min(b, n.width),
    "shr": lambda n, w, a, b: a >> b,
    "sar": lambda n, w, a, b: _signed(a, n.width) >> b,
    "rol": lambda n, w, a, b: _rotate_left(a, b, n.width),
    "ror": lambda n, w, a, b: _rotate_left(a, -b, n.width),
    "eq": lambda n, w, a, b: int(a == b),
    "ult": lambda n, w, a, b: int(a < b),
    "ite": lambda n, w, c, a, b: a if c else b,
    "slice": lambda n, w, a: a >> n.number,
    "cat": lambda n, w, a, b: a << w[1] | b,
    "zext": lambda n, w, a: a,
    "sext": lambda n, w, a: _signed(a, w[0]),
}


class Integers:
    def constant(self, number: int, width: int) -> int:
        return number & ((1 << width) - 1)

    def apply(self, node: Node, args: Sequence[int], widths: Sequence[int]) -> int:
        return _OPERATIONS[node.op](node, widths, *args) & ((1 << node.width) - 1)


INTEGERS = Integers()


def join(domain: Domain, parts: Sequence[Value], width: int) -> Value:
    """Parts of `width` bits each, least significant first, as one value."""
    whole = parts[0]
    for count, part in enumerate(parts[1:], 1):
        whole = domain.apply(Node("cat", width * (count + 1)), (part, whole), (width, width * count))
    return whole


def split(domain: Domain, whole: Value, width: int, count: int) -> list[Value]:
    if count == 1:
        return [whole]
    slices = (Node("slice", width, number=width * i) for i in range(count))
    return [domain.apply(node, (whole,), (width * count,)) for node in slices]


def resized(domain: Domain, value: Value, width: int, wanted: int) -> Value:
    """A value of `width` bits, cut to its lowest bits or extended with zeros."""
    if wanted == width:
        return value
    return domain.apply(Node("zext" if wanted > width else "slice", wanted), (value,), (width,))


def evaluate(
    meaning: Meaning,
    domain: Domain,
    variables: Mapping[str, Value],
    load: Callable[[str, Value, int], Value] | None = None,
    only: Container[int] | None = None,
) -> list[Value]:
    """The value of every node, or `only` of some. `load` takes a memory's name, an address and a count of bytes."""
    values: list[Value] = []
    nodes = meaning.nodes
    for index, node in enumerate(nodes):
        if only is not None and index not in only:
            values.append(None)
        elif node.op == "var":
            values.append(variables[node.name])
        elif node.op == "const":
            values.append(domain.constant(node.number, node.width))
        elif node.op == "load":
            assert load is not None
            values.append(load(node.name, values[node.args[0]], node.width // 8))
        else:
            args = node.args
            values.append(domain.apply(node, [values[i] for i in args], [nodes[i].width for i in args]))
    return values
