"""The graph that a spec's function leaves behind, and its value on numbers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, lru_cache
from itertools import count
from operator import add, and_, mul, or_, sub
from typing import NamedTuple

from ...sboxes.table import Sbox
from ...specs.gf2 import set_bits
from ...support.errors import InputError

MAX_NODES = 200_000


class Kind(Enum):
    KEY = "key"
    BLOCK = "block"
    # Whatever is linear over GF(2), plus a constant: XORs, shifts, slices, permutations, matrices and masks.
    AFFINE = "affine map"
    SUBSTITUTE = "S-box"
    AND = "AND"
    OR = "OR"
    ADD = "sum"
    SUBTRACT = "difference"
    MULTIPLY = "product"


_ARITHMETIC = {Kind.AND: and_, Kind.OR: or_, Kind.ADD: add, Kind.SUBTRACT: sub, Kind.MULTIPLY: mul}


def ones(width: int) -> int:
    return (1 << width) - 1


def shifted(number: int, distance: int) -> int:
    """The number shifted to the left, or by a negative distance to the right."""
    return number << distance if distance >= 0 else number >> -distance


class Term(NamedTuple):
    """The bits of a node, shifted to the left by `distance`, under a mask."""

    node: "Node"
    distance: int
    mask: int


@dataclass(frozen=True, eq=False)
class Node:
    """One value. An affine node is the XOR of its `terms` and its `constant`; other kinds have `operands`."""

    kind: Kind
    width: int
    operands: tuple["Node", ...] = field(default=(), repr=False)
    terms: tuple[Term, ...] = field(default=(), repr=False)
    constant: int | None = None
    table: Sbox | None = None
    # Where the spec made the node.
    line: int = 0
    # Nodes that were made later have higher numbers.
    number: int = field(default_factory=count().__next__)
    reads_key: bool = False
    reads_block: bool = False
    # Is told of every node that is made of this one. A stream cipher's trace keeps its order that way.
    watcher: Callable[["Node"], None] | None = field(default=None, repr=False)

    @property
    def sources(self) -> tuple["Node", ...]:
        return self.operands or tuple(dict.fromkeys(term.node for term in self.terms))

    @property
    def is_nonlinear(self) -> bool:
        return bool(self.operands)

    @property
    def is_constant(self) -> bool:
        return not self.reads_key and not self.reads_block

    @property
    def is_wiring(self) -> bool:
        """Whether the node only moves bits, and XORs none."""
        masks = [term.mask for term in self.terms]
        is_disjoint = sum(masks).bit_count() == sum(mask.bit_count() for mask in masks)
        return self.kind is Kind.AFFINE and self.constant is None and is_disjoint

    @property
    def is_like_rotation(self) -> bool:
        """Whether it moves the bits of one source by two distances."""
        return len(self.terms) == 2 and len(self.sources) == 1

    def reads(self) -> Iterator[tuple["Node", int]]:
        """Each source, with the mask of its bits that this node reads."""
        for operand in self.operands:
            yield operand, ones(operand.width)
        for source, distance, mask in self.terms:
            yield source, shifted(mask, -distance)

    def affine_bits(self, bits_of: Mapping["Node", Sequence[int]]) -> list[int]:
        """An affine node's bits, from those of its sources in any form that has XOR and in which 1 is the constant."""
        bits = [self.constant >> at & 1 for at in range(self.width)] if self.constant else [0] * self.width
        for source, distance, mask in self.terms:
            given = bits_of[source]
            for position in set_bits(mask):
                bits[position] ^= given[position - distance]
        return bits

    def value(self, values: dict["Node", int]) -> int:
        if self.kind is Kind.AFFINE:
            total = self.constant or 0
            for source, distance, mask in self.terms:
                total ^= (values[source] << distance if distance >= 0 else values[source] >> -distance) & mask
            return total
        if self.table is None:
            return int(_ARITHMETIC[self.kind](*(values[operand] for operand in self.operands))) & ones(self.width)
        box, number = self.table, values[self.operands[0]]
        images = (box.table[number >> at & ones(box.inputs)] for at in range(0, self.operands[0].width, box.inputs))
        return sum(image << box.outputs * index for index, image in enumerate(images))


# A node, and the number of one of its bits.
Bit = tuple[Node, int]


def ancestors(roots: Sequence[Node], known: set[Node] | None = None) -> list[Node]:
    """The roots and all that they are made of, in the order in which they were made. Known nodes are left out."""
    found: set[Node] = set()
    waiting = list(roots)
    while waiting:
        node = waiting.pop()
        if node not in found and not (known and node in known):
            found.add(node)
            waiting += node.sources
        if len(found) > MAX_NODES:
            raise InputError(f"the cipher has more than the limit of {MAX_NODES:,} operations")
    return sorted(found, key=lambda node: node.number)


@dataclass(frozen=True, eq=False)
class Graph:
    """One function of a spec, by its two inputs and its result."""

    key: Node
    block: Node
    output: Node

    @cached_property
    def nodes(self) -> list[Node]:
        """All nodes but the two inputs, each after its sources."""
        return ancestors([self.output], {self.key, self.block})

    @cached_property
    def depths(self) -> dict[Node, int]:
        """For each node that depends on the block: the most nonlinear nodes on a path to it from there."""
        depths = {self.block: 0}
        for node in self.nodes:
            if node.reads_block:
                depths[node] = max(depths.get(source, 0) for source in node.sources) + int(node.is_nonlinear)
        return depths

    def evaluate(self, key: int, block: int) -> int:
        values = _key_values(self, key) | {self.block: block}
        for node in self.nodes:
            if node.reads_block:
                values[node] = node.value(values)
        return values[self.output]


@lru_cache(maxsize=1)
def _key_values(graph: Graph, key: int) -> dict[Node, int]:
    """The values of all nodes that do not depend on the block. A mode asks for the same key many times."""
    values = {graph.key: key}
    for node in graph.nodes:
        if not node.reads_block:
            values[node] = node.value(values)
    return values
