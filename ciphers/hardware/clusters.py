"""Cuts a spec's gates into rounds, and each round into clusters: the gates that make one S-box.

A round takes gates for as long as they fall into small clusters that share no bit, and no key or round constant is
added within one. So it does not matter whether an S-box is spelt as a table, in gates, or in both.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from networkx.utils import UnionFind

from ...sboxes.table import MAX_INPUTS, Sbox
from ...specs.gf2 import Rows, Span, components, set_bits, substituted
from ..spec.graph import Node, ones
from .gates import Gate, Gates, NoNetworkError


class Circuit(NamedTuple):
    """What clusters have in common that are spelt alike. Its variables are the constant one, inputs, and results."""

    inputs: int
    # Each gate's table and operands.
    gates: tuple[tuple[Sbox, Rows], ...]


@dataclass(frozen=True, eq=False)
class Cluster:
    circuit: Circuit
    gates: Sequence[Gate]
    # The form of each of the circuit's variables.
    variables: Sequence[int]


# The clusters of each round.
Cutting = list[list[Cluster]]


class _Round:
    """A round as it grows. Its own variables are the constant one, and then inputs and results as they come up."""

    def __init__(self) -> None:
        self._forms, self._input_span, self._inputs = [1], Span(), 0
        # The mask of the spec's variables that are results here, and the own variable for each.
        self._results, self._renamed = 0, dict[int, int]()
        # The own variables by cluster, and for each cluster's root the mask of its inputs.
        self._tied, self._tied_inputs = UnionFind(), dict[int, int]()
        self._own: dict[Gate, tuple[Rows, int]] = {}

    def _new(self, form: int) -> int:
        self._forms.append(form)
        return 1 << len(self._forms) - 1

    def _operand(self, form: int) -> int:
        inner, outer = substituted(form & self._results, self._renamed), form & ~self._results
        if (known := self._input_span.tag_of(outer >> 1)) is not None:
            return inner ^ known ^ outer & 1
        variable = self._new(outer)
        self._inputs |= variable
        self._input_span.add(outer >> 1, variable ^ outer & 1)
        return inner ^ variable

    def add(self, gate: Gate) -> int:
        """Adds a gate, and gives the number of inputs of its cluster."""
        operands, results = tuple(map(self._operand, gate.operands)), [*map(self._new, gate.results)]
        self._results |= sum(gate.results)
        self._renamed.update(enumerate(results, gate.first))
        touched = reduce(or_, operands, sum(results)) & ~1
        self._own[gate] = operands, touched
        roots = [self._tied[variable] for variable in set_bits(touched)]
        inputs = reduce(or_, (self._tied_inputs.pop(root, 0) for root in roots), touched & self._inputs)
        self._tied.union(*roots)
        self._tied_inputs[self._tied[roots[0]]] = inputs
        return inputs.bit_count()

    def clusters(self, gates: Sequence[Gate]) -> Iterator[Cluster]:
        """The clusters of these gates, which must be the first that were added."""
        for variables, members in components([self._own[gate][1] for gate in gates]):
            inputs = [each for each in variables if self._inputs >> each & 1]
            order = [0, *inputs, *(each for each in variables if each not in inputs)]
            places, own = {each: 1 << at for at, each in enumerate(order)}, [gates[at] for at in members]
            wired = tuple((gate.table, tuple(substituted(form, places) for form in self._own[gate][0])) for gate in own)
            yield Cluster(Circuit(len(inputs), wired), own, [self._forms[each] for each in order])


def _additions(nodes: Sequence[Node]) -> set[Node]:
    """The nodes that add a key, or a constant that is not the same each time that the spec comes to its line."""
    constants = defaultdict(set)
    for node in nodes:
        for source in node.sources:
            if source.is_constant and source.constant != ones(source.width):
                constants[source.line, source.width].add(source.constant)

    def varies(source: Node) -> bool:
        if source.is_constant:
            return source.constant != ones(source.width) and len(constants[source.line, source.width]) > 1
        return not source.reads_block

    return {node for node in nodes if any(map(varies, node.sources))}


def _earliest_starts(gates: Gates, order: Sequence[Node]) -> list[int]:
    """For each node of the order: where its round can start at the earliest, with no addition within it."""
    additions, numbers = _additions(gates.nodes), {node: number for number, node in enumerate(order, 1)}
    latest, starts = defaultdict[Node, int](int), defaultdict[Node, int](int)
    for node in gates.nodes:
        before = max((latest[source] for source in node.sources), default=0)
        latest[node] = numbers.get(node, before)
        starts[node] = before if node in additions else max((starts[source] for source in node.sources), default=0)
    return [starts[node] for node in order]


def _cut(gates: Gates, order: Sequence[Node], most_inputs: int) -> Cutting | None:
    """The rounds, each as long as its clusters keep to `most_inputs`; or None if one node alone needs more."""
    cutting, start, earliest = [], 0, _earliest_starts(gates, order)
    while start < len(order):
        growing, end = _Round(), start
        while end < len(order) and earliest[end] <= start:
            if any(growing.add(gate) > most_inputs for gate in gates.live[order[end]]):
                break
            end += 1
        if end == start:
            return None
        cutting.append(list(growing.clusters([gate for node in order[start:end] for gate in gates.live[node]])))
        start = end
    return cutting


def _largest(cutting: Cutting) -> int:
    return max(cluster.circuit.inputs for clusters in cutting for cluster in clusters)


def cutting_of(gates: Gates) -> Cutting:
    """The fewest rounds, and then the smallest S-boxes. The gates come in the spec's order, or by their depth."""
    if not gates.live:
        raise NoNetworkError("it has no S-box")
    found = []
    for order in dict.fromkeys([tuple(gates.live), tuple(sorted(gates.live, key=gates.graph.depths.__getitem__))]):
        cutting = _cut(gates, order, MAX_INPUTS)
        # A limit that is too loose lets a round take the first gates of the next.
        while cutting and (tighter := _cut(gates, order, _largest(cutting) - 1)) and len(tighter) == len(cutting):
            cutting = tighter
        found += [cutting] if cutting else []
    if not found:
        raise NoNetworkError(f"its gates do not fall into S-boxes of at most {MAX_INPUTS} bits")
    return min(found, key=lambda cutting: (len(cutting), _largest(cutting)))
