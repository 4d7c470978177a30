"""A spec's data path bit by bit: its nonlinear gates, and every other bit as an XOR of what they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

from ...sboxes.table import Sbox
from ...support.errors import InputError
from ...support.sequences import chunks
from ..spec.forms import FlatDataPath, constant_of, flat_key_schedule
from ..spec.graph import Graph, Kind, Node, ones

_TABLES = {Kind.AND: Sbox((0, 0, 0, 1), 1), Kind.OR: Sbox((0, 1, 1, 1), 1)}


class NoNetworkError(InputError):
    """The spec is no substitution-permutation network. The message is the reason."""


@dataclass(frozen=True, eq=False)
class Gate:
    """One bit of an AND or an OR, or one S-box of a `substitute`."""

    node: Node
    table: Sbox
    operands: Sequence[int]
    # The variable of its first result. The others follow.
    first: int

    @property
    def results(self) -> list[int]:
        return [1 << self.first + at for at in range(self.table.outputs)]


class Gates(FlatDataPath):
    """A data path in which only the results of gates are new variables."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(flat_key_schedule(graph), graph.block)
        self.graph, self.nodes = graph, [node for node in graph.nodes if node.reads_block]
        self._all: list[Gate] = []
        # Equal forms are kept once, since those of a large state take much memory.
        self._known: dict[int, int] = {}
        self.add(self.nodes)

    def _forms_of(self, node: Node) -> list[int]:
        forms = self._through(node) if node.is_nonlinear else super()._forms_of(node)
        return [self._known.setdefault(form, form) for form in forms]

    def _through(self, node: Node) -> list[int]:
        if node.table:
            table, groups = node.table, chunks(self.forms[node.operands[0]], node.table.inputs)
        elif node.kind in _TABLES:
            table, groups = _TABLES[node.kind], list(zip(*(self.forms[operand] for operand in node.operands)))
        else:
            raise NoNetworkError(f"line {node.line} takes a {node.kind.value} of the state")
        results = []
        for operands in groups:
            if len({form >> 1 for form in operands} - {0}) < 2:
                results += _of_one_bit(table, operands)
            else:
                self._all.append(Gate(node, table, operands, self.variables))
                results += self.new_variables(table.outputs)
        return results

    @cached_property
    def live(self) -> dict[Node, list[Gate]]:
        """The gates that the output depends on, by their nodes, in the order in which they were made."""
        needed, found = reduce(or_, self.forms[self.graph.output]), dict[Node, list[Gate]]()
        for gate in reversed(self._all):
            if needed >> gate.first & ones(gate.table.outputs):
                needed = reduce(or_, gate.operands, needed)
                found.setdefault(gate.node, []).insert(0, gate)
        return dict(reversed(found.items()))


def _of_one_bit(table: Sbox, operands: Sequence[int]) -> list[int]:
    """The results of a gate whose operands are all constants or one bit, as under a mask. They are affine."""
    bit = max(operands) & ~1
    constants = constant_of(operands)
    varying = sum(1 << at for at, form in enumerate(operands) if form > 1)
    low, high = table.table[constants], table.table[constants ^ varying]
    return [(bit if (low ^ high) >> at & 1 else 0) ^ low >> at & 1 for at in range(table.outputs)]
