"""Finds the rounds of a cipher: the points between nonlinear steps at which only a block's worth of bits is live."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from ...spec.graph import Graph, Kind, Node, ancestors
from .segments import BitSum, Group

# S-boxes and ANDs narrower than this are first sorted by depth, so that those of one round can run side by side.
NARROW_BITS = 16
# Where the state never gets as narrow as a block, it is cut after so many nonlinear steps all the same.
MAX_STEPS_UNCUT = 16


def _live_bits(graph: Graph, nodes: Sequence[Node]) -> list[int]:
    """How many bits of data are live before each node, and after the last."""
    live: dict[Node, int] = defaultdict(int, {graph.output: (1 << graph.output.width) - 1})
    counts = [graph.output.width]
    for node in reversed(nodes):
        count = counts[-1] - live.pop(node, 0).bit_count()
        for source, mask in node.reads():
            if source.reads_block:
                count += (mask & ~live[source]).bit_count()
                live[source] |= mask
        counts.append(count)
    return counts[::-1]


def only_regroups(node: Node) -> bool:
    """Whether it is a slice or a concatenation, rather than a rotation or the like."""
    return node.is_wiring and all(source.width != node.width for source in node.sources)


class _Cut(Enum):
    """Which of the narrow points between two nonlinear steps starts a round."""

    # The last or the first, but before any rotation.
    LATE = auto()
    EARLY = auto()
    # The first, with the rotations that follow it.
    AFTER_ROTATIONS = auto()


def _point(nodes: Sequence[Node], narrow: Sequence[int], cut: _Cut) -> int:
    anchor = narrow[-1] if cut is _Cut.LATE else narrow[0]
    start = next(point for point in narrow if all(node.is_wiring for node in nodes[point:anchor]))

    def is_passed(node: Node) -> bool:
        return node.is_wiring if cut is _Cut.AFTER_ROTATIONS else only_regroups(node)

    return max(point for point in narrow if point >= start and all(map(is_passed, nodes[start:point])))


def data_groups(graph: Graph, bits: int) -> Iterator[list[Group]]:
    """The ways to cut the data path. The last group gives the ciphertext."""
    nodes = [node for node in graph.nodes if node.reads_block]
    is_by_depth = any(node.kind in (Kind.SUBSTITUTE, Kind.AND, Kind.OR) and node.width < NARROW_BITS for node in nodes)
    if is_by_depth:
        nodes.sort(key=lambda node: (graph.depths[node], not node.is_nonlinear))
    live, steps = _live_bits(graph, nodes), [at for at, node in enumerate(nodes) if node.is_nonlinear]
    output: list[BitSum] = [((graph.output, at),) for at in range(graph.output.width)]
    output += [None] * (-len(output) % bits)
    seen = []
    for cut in _Cut:
        cuts, uncut = [0], 0
        for before, after in pairwise([-1, *steps, len(nodes)]):
            is_between_steps = 0 <= before < after < len(nodes)
            if is_by_depth and is_between_steps and graph.depths[nodes[before]] == graph.depths[nodes[after]]:
                continue
            points, uncut = range(before + 1, after + 1), uncut + 1
            fewest = graph.block.width if uncut < MAX_STEPS_UNCUT else min(live[point] for point in points)
            if narrow := [point for point in points if live[point] <= fewest]:
                cuts.append(_point(nodes, narrow, cut))
                uncut = 0
        if cuts not in seen:
            seen.append(cuts)
            yield [*(Group(nodes[start:end]) for start, end in pairwise(cuts)), Group(nodes[cuts[-1] :], output)]


def key_groups(graph: Graph, records: Sequence[Sequence[BitSum]], splits_early: bool) -> list[Group]:
    """An opening group, which may split the key, and for each round key the nodes that it is the first to need."""
    needed = [list({node: None for bit in record for node, _ in bit or ()}) for record in records]
    roots = [root for each in needed for root in each]
    readers = [node for node in ancestors(roots) if graph.key in node.sources]
    masks = [mask for node in readers for _, mask in node.reads()]
    is_split = all(map(only_regroups, readers)) and sum(masks).bit_count() == sum(map(int.bit_count, masks))
    opening = [node for node in readers if splits_early and is_split and node.sources == (graph.key,)]
    groups, known = [Group(opening)], {graph.key, *opening}
    for record, nodes in zip(records, needed):
        new = [node for node in ancestors(nodes, known) if not node.is_constant]
        known.update(new)
        groups.append(Group(new, record))
    return groups
