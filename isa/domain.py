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


# Each operation on integers, in Python. The operands a, b and c lie within their widths. `width` and `mask` are the
# result's, `low` is a slice's lowest bit, `sign` is the top bit of a, and `last` the width of the last operand.
EXPRESSIONS = {
    "not": "{a} ^ {mask}",
    "and": "{a} & {b}",
    "or": "{a} | {b}",
    "xor": "{a} ^ {b}",
    "add": "{a} + {b} & {mask}",
    "sub": "{a} - {b} & {mask}",
    "mul": "{a} * {b} & {mask}",
    "shl": "{a} << {b} & {mask} if {b} < {width} else 0",
    "shr": "{a} >> {b}",
    "sar": "({a} ^ {sign}) - {sign} >> {b} & {mask}",
    "rol": "({a} << {width} | {a}) >> -{b} % {width} & {mask}",
    "ror": "({a} << {width} | {a}) >> {b} % {width} & {mask}",
    "eq": "1 if {a} == {b} else 0",
    "ult": "1 if {a} < {b} else 0",
    "ite": "{b} if {a} else {c}",
    "slice": "{a} >> {low} & {mask}",
    "cat": "{a} << {last} | {b}",
    "zext": "{a}",
    "sext": "({a} ^ {sign}) - {sign} & {mask}",
}


def _function_of(expression: str) -> Callable[..., int]:
    """One of the EXPRESSIONS as a function for all widths. No other text is evaluated."""
    sizes = {"width": "node.width", "low": "node.number", "sign": "(1 << widths[0] - 1)", "last": "widths[-1]"}
    body = expression.format(a="a", b="b", c="c", mask="mask", **sizes)
    function: Callable[..., int] = eval(f"lambda node, widths, mask, a, b=0, c=0: {body}", {})
    return function


_FUNCTIONS = {op: _function_of(expression) for op, expression in EXPRESSIONS.items()}


class Integers:
    def constant(self, number: int, width: int) -> int:
        return number & ((1 << width) - 1)

    def apply(self, node: Node, args: Sequence[int], widths: Sequence[int]) -> int:
        mask = (1 << node.width) - 1
        return _FUNCTIONS[node.op](node, widths, mask, *args) & mask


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
