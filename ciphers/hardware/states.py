"""Finds what the state holds before each round: the inputs of its clusters, and the bits that pass them by."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from ...specs.gf2 import expressed, set_bits
from ..spec.graph import ones
from .clusters import Cluster, Cutting
from .gates import Gates, NoNetworkError


@dataclass(frozen=True)
class State:
    # For each cluster: all that later rounds read of it, as forms over its circuit's variables.
    clusters: Mapping[Cluster, Sequence[int]]
    # The forms of the bits that pass the clusters by.
    passing: Sequence[int]


def _reads_across(gates: Gates, cutting: Cutting) -> dict[int, list[int]]:
    """For each round: what its gates, and the nodes that are made of them, read of the data that was there before."""
    rounds = {gate.node: at for at, clusters in enumerate(cutting) for cluster in clusters for gate in cluster.gates}
    rounds[gates.graph.block], found = -1, defaultdict[int, list[int]](list)
    for node in gates.nodes:
        last = rounds.setdefault(node, max(rounds.get(source, -1) for source in node.sources))
        for source, mask in node.reads():
            for at in range(rounds.get(source, last) + 1, last + 1):
                found[at] += (gates.forms[source][bit] for bit in set_bits(mask))
    return found


def _state(gates: Gates, clusters: Sequence[Cluster], reads: Sequence[int], wanted: Sequence[int]) -> State:
    """The state before one round. `wanted` is what the next round holds."""
    own = [form for cluster in clusters for form in cluster.variables[1:]]
    sums = expressed(map(gates.data, wanted), map(gates.data, [*own, *reads]))
    parts, start = {}, 0
    for cluster in clusters:
        size = len(cluster.variables) - 1
        parts[cluster] = [part << 1 for part in dict.fromkeys(each >> start & ones(size) for each in sums) if part]
        start += size
    return State(parts, [reads[at] for at in set_bits(reduce(or_, sums) >> start)])


def _backwards(gates: Gates, cutting: Cutting) -> Iterator[State]:
    reads, wanted, width = _reads_across(gates, cutting), gates.forms[gates.graph.output], gates.graph.block.width
    for at, clusters in reversed(list(enumerate(cutting))):
        state = _state(gates, clusters, reads[at], wanted)
        wanted = [form for cluster in clusters for form in cluster.variables[1 : 1 + cluster.circuit.inputs]]
        wanted += state.passing
        if len(wanted) > width:
            line = clusters[0].gates[0].node.line
            raise NoNetworkError(f"the S-boxes of line {line} and what passes them by take more than its {width} bits")
        yield state


def states_of(gates: Gates, cutting: Cutting) -> list[State]:
    return list(_backwards(gates, cutting))[::-1]
