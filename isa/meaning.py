"""What an instruction or an expression computes: a typed, flat graph of bit-vector operations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..support.errors import InputError, quoted
from ..support.graphs import closure
from .syntax import Statement, Tree

MAX_NODES = 5000
MAX_BITS = 1024
MAX_DEFINE_DEPTH = 4

_ARITHMETIC = {"&": "and", "|": "or", "^": "xor", "+": "add", "-": "sub", "*": "mul"}
_SHIFTS = {"<<": "shl", ">>": "shr", "<<<": "rol", ">>>": "ror"}


class Node(NamedTuple):
    """`args` index earlier nodes. `number` is a constant or a slice's low bit; `name` a variable or memory."""

    op: str
    width: int
    args: tuple[int, ...] = ()
    number: int = 0
    name: str = ""


class Store(NamedTuple):
    memory: str
    address: int
    value: int


@dataclass(frozen=True)
class Meaning:
    """Assignments that happen in parallel: every node reads the state from before."""

    nodes: tuple[Node, ...]
    writes: Mapping[str, int]
    stores: tuple[Store, ...] = ()

    def needed(self, roots: Sequence[int]) -> list[int]:
        """The nodes on which `roots` depend, themselves included, in order."""
        return sorted(closure(roots, lambda index: self.nodes[index].args))

    def sources(self, *roots: int) -> set[str]:
        return {self.nodes[i].name for i in self.needed(roots) if self.nodes[i].op == "var"}

    @property
    def reads(self) -> set[str]:
        return self.sources(*self.writes.values(), *(n for s in self.stores for n in (s.address, s.value)))

    @property
    def accesses(self) -> list[tuple[str, int]]:
        """The memory, and the node of the address, of each load and then of each store."""
        loads = [(node.name, node.args[0]) for node in self.nodes if node.op == "load"]
        return loads + [(store.memory, store.address) for store in self.stores]

    @property
    def uses_memory(self) -> bool:
        return bool(self.stores) or any(node.op == "load" for node in self.nodes)


class Define(NamedTuple):
    """Named statements that several instructions share, such as their flags."""

    parameters: tuple[str, ...]
    body: Sequence[Statement]


class Part(NamedTuple):
    """A name for some bits of a register. Writing them keeps the rest of it, or else clears that."""

    whole: str
    low: int
    bits: int
    keeps_rest: bool
    # Whether it is only another spelling of the whole register.
    is_whole: bool = False


class Literal(NamedTuple):
    """A number that has no width yet: it takes that of what it is combined with."""

    value: int


Typed = int | Literal


@dataclass
class Builder:
    """Type-checks trees and turns them into shared nodes."""

    widths: Mapping[str, int]
    memories: Mapping[str, int] = field(default_factory=dict)
    defines: Mapping[str, Define] = field(default_factory=dict)
    parts: Mapping[str, Part] = field(default_factory=dict)
    is_big_endian: bool = False
    nodes: dict[Node, int] = field(default_factory=dict)
    node_widths: list[int] = field(default_factory=list)
    writes: dict[str, int] = field(default_factory=dict)
    stores: list[Store] = field(default_factory=list)

    def meaning(self) -> Meaning:
        return Meaning(tuple(self.nodes), self.writes, tuple(self.stores))

    def add(self, op: str, width: int, *args: int, number: int = 0, name: str = "") -> int:
        if not 0 < width <= MAX_BITS:
            raise InputError(f"a value of {width} bits is outside the limits of 1 to {MAX_BITS}")
        node = Node(op, width, args, number, name)
        if node not in self.nodes:
            if len(self.nodes) == MAX_NODES:
                raise InputError(f"more than the limit of {MAX_NODES} operations")
            self.nodes[node] = len(self.nodes)
            self.node_widths.append(width)
        return self.nodes[node]

    def sized(self, value: Typed, width: int) -> int:
        if isinstance(value, Literal):
            if not -(1 << width) <= value.value < 1 << width:
                raise InputError(f"{value.value:#x} does not fit in {width} bits")
            return self.add("const", width, number=value.value % (1 << width))
        if self.node_widths[value] != width:
            raise InputError(f"a value of {self.node_widths[value]} bits stands where {width} are needed")
        return value

    def run(self, statements: Sequence[Statement], names: dict[str, Typed], depth: int = 0) -> None:
        for statement in statements:
            place, value = statement.place, statement.value
            if place is None:
                self._expand(value, names, depth)
            elif statement.is_let and place.kind == "name":
                names[place.text] = self.value(value, names)
            elif place.kind == "name" and place.text in self.parts:
                self._write_part(self.parts[place.text], self.value(value, names))
            elif place.kind == "name" and place.text in self.widths:
                self.writes[place.text] = self.sized(self.value(value, names), self.widths[place.text])
            elif place.kind == "call" and place.text in self.memories:
                address, width = self._access(place.text, [self.value(p, names) for p in place.parts])
                stored = self._in_byte_order(self.sized(self.value(value, names), width))
                self.stores.append(Store(place.text, address, stored))
            else:
                raise InputError(f"cannot assign to {quoted(place.text)}")

    def _variable(self, name: str) -> int:
        return self.add("var", self.widths[name], name=name)

    def _write_part(self, part: Part, value: Typed) -> None:
        width, top = self.widths[part.whole], part.low + part.bits
        if not part.keeps_rest:
            old = self.add("const", width)
        else:
            # An instruction may write several parts of one register.
            old = self.writes[part.whole] if part.whole in self.writes else self._variable(part.whole)
        pieces: list[Typed] = [self.sized(value, part.bits)]
        if top < width:
            pieces.insert(0, self.add("slice", width - top, old, number=top))
        if part.low:
            pieces.append(self.add("slice", part.low, old))
        self.writes[part.whole] = self._node(self._call("cat", pieces))

    def _expand(self, call: Tree, names: dict[str, Typed], depth: int) -> None:
        define = self.defines.get(call.text) if call.kind == "call" else None
        if define is None:
            raise InputError(f"{quoted(call.text)} is neither an assignment nor a define")
        if len(call.parts) != len(define.parameters):
            raise InputError(f"{call.text} takes {len(define.parameters)} arguments")
        if depth == MAX_DEFINE_DEPTH:
            raise InputError(f"defines are nested deeper than the limit of {MAX_DEFINE_DEPTH}")
        arguments = [self.value(part, names) for part in call.parts]
        self.run(define.body, dict(zip(define.parameters, arguments)), depth + 1)

    def value(self, tree: Tree, names: Mapping[str, Typed]) -> Typed:
        if tree.kind == "number":
            return Literal(tree.number)
        if tree.kind == "name":
            if tree.text in names:
                return names[tree.text]
            if part := self.parts.get(tree.text):
                return self.add("slice", part.bits, self._variable(part.whole), number=part.low)
            if tree.text not in self.widths:
                raise InputError(f"unknown name {quoted(tree.text)}")
            return self._variable(tree.text)
        parts = [self.value(part, names) for part in tree.parts]
        if tree.kind == "unary":
            return self.unary(tree.text, parts[0])
        if tree.kind == "binary":
            return self.binary(tree.text, *parts)
        if tree.kind == "slice":
            return self._slice(*parts)
        if tree.kind == "choice":
            chosen, other = self._matched(*parts[1:])
            return self.add("ite", self.node_widths[chosen], self.sized(parts[0], 1), chosen, other)
        return self._call(tree.text, parts)

    def _node(self, value: Typed) -> int:
        if isinstance(value, Literal):
            raise InputError(f"the width of {value.value} is unknown here: write zext({value.value}, bits)")
        return value

    def _literal(self, value: Typed) -> int:
        if not isinstance(value, Literal):
            raise InputError("a width, a size or a slice's bounds must be plain numbers")
        return value.value

    def _matched(self, left: Typed, right: Typed) -> tuple[int, int]:
        width = self.node_widths[self._node(right if isinstance(left, Literal) else left)]
        return self.sized(left, width), self.sized(right, width)

    def unary(self, symbol: str, value: Typed) -> Typed:
        if isinstance(value, Literal):
            return Literal(~value.value if symbol == "~" else -value.value)
        if symbol == "-":
            return self.binary("-", Literal(0), value)
        return self.add("not", self.node_widths[value], value)

    def binary(self, symbol: str, left: Typed, right: Typed) -> int:
        if symbol in _SHIFTS:
            return self._shift(_SHIFTS[symbol], self._node(left), right)
        a, b = self._matched(left, right)
        if symbol in _ARITHMETIC:
            return self.add(_ARITHMETIC[symbol], self.node_widths[a], a, b)
        if symbol in (">", "<="):
            a, b = b, a
        test = self.add("eq" if symbol in ("==", "!=") else "ult", 1, a, b)
        return self.add("not", 1, test) if symbol in ("!=", "<=", ">=") else test

    def _shift(self, op: str, value: int, count: Typed) -> int:
        width = self.node_widths[value]
        return self.add(op, width, value, self._extend("zext", count, width))

    def _extend(self, op: str, value: Typed, width: int) -> int:
        if isinstance(value, Literal) or self.node_widths[value] >= width:
            return self.sized(value, width)
        return self.add(op, width, value)

    def _slice(self, whole: Typed, high: Typed, low: Typed | None = None) -> int:
        node = self._node(whole)
        if low is None and not isinstance(high, Literal):
            return self.add("slice", 1, self._shift("shr", node, high))
        top, bottom = self._literal(high), self._literal(high if low is None else low)
        if not 0 <= bottom <= top < self.node_widths[node]:
            raise InputError(f"bits {top}:{bottom} are outside a value of {self.node_widths[node]} bits")
        return self.add("slice", top - bottom + 1, node, number=bottom)

    def _access(self, memory: str, parts: Sequence[Typed]) -> tuple[int, int]:
        if len(parts) != 2:
            raise InputError(f"write {memory}(address, bytes)")
        return self.sized(parts[0], self.memories[memory]), 8 * self._literal(parts[1])

    def _in_byte_order(self, word: int) -> int:
        """The nodes that load and store have the lowest byte first, so a big-endian word is reversed around them."""
        if not self.is_big_endian or self.node_widths[word] == 8:
            return word
        pieces = [self.add("slice", 8, word, number=low) for low in range(0, self.node_widths[word], 8)]
        return self._node(self._call("cat", pieces))

    def _division(self, dividend: int, divisor: int) -> tuple[Typed, Typed]:
        """Long division, a bit at a time. By zero it gives all ones, and leaves the dividend."""
        width = self.node_widths[dividend]
        wide_divisor, remainder, digits = self._extend("zext", divisor, width + 1), self.sized(Literal(0), width), []
        for position in reversed(range(width)):
            partial = self.add("cat", width + 1, remainder, self.add("slice", 1, dividend, number=position))
            digits.append(self.binary(">=", partial, wide_divisor))
            rest = self.add("ite", width + 1, digits[-1], self.binary("-", partial, wide_divisor), partial)
            remainder = self.add("slice", width, rest)
        return self._call("cat", digits), remainder

    def _call(self, name: str, parts: Sequence[Typed]) -> Typed:
        if name in self.memories:
            address, width = self._access(name, parts)
            return self._in_byte_order(self.add("load", width, address, name=name))
        if name in ("zext", "sext") and len(parts) == 2:
            return self._extend(name, parts[0], self._literal(parts[1]))
        if name == "sar" and len(parts) == 2:
            return self._shift("sar", self._node(parts[0]), parts[1])
        if name == "size" and len(parts) == 1:
            return Literal(self.node_widths[self._node(parts[0])] // 8)
        if name == "msb" and len(parts) == 1:
            return self._slice(parts[0], Literal(self.node_widths[self._node(parts[0])] - 1))
        if name in ("udiv", "urem") and len(parts) == 2:
            quotient, remainder = self._division(*self._matched(*parts))
            return quotient if name == "udiv" else remainder
        if name == "cat":
            whole = self._node(parts[0])
            for part in map(self._node, parts[1:]):
                whole = self.add("cat", self.node_widths[whole] + self.node_widths[part], whole, part)
            return whole
        raise InputError(f"unknown function {quoted(name)} with {len(parts)} arguments")
