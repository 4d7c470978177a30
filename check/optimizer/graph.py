"""A graph of control flow, and the two analyses over it: which bits are live, and which are constant."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ...support.graphs import closure
from ..reading.listing import Step
from .effects import Effect, Known, Mask, State

# What is live in code that we cannot see. No option takes anything from it.
ANYTHING = -1


@dataclass(eq=False)
class Node:
    """A step. One without a step stands for code that we cannot see, or for the end."""

    address: int
    step: Step | None
    effect: Effect
    # For liveness. A call leads to its callee, and a return to the steps after the calls.
    successors: list["Node"] = field(default_factory=list)
    callee: "Node | None" = None
    continuation: "Node | None" = None
    is_return: bool = False
    # Whether new code may take its place, and whether control can come from elsewhere than the node before it.
    is_free: bool = False
    is_join: bool = False
    # Whether another setting of the conditionals may make another instruction of it.
    is_unsteady: bool = False
    # What is live in code beyond the file, where control may go from here.
    escapes: Mask = 0
    live_before: Mask = 0
    live_after: Mask = 0
    known: Known | None = None

    @property
    def local_successors(self) -> list["Node"]:
        """The next nodes within the same routine."""
        if self.callee:
            return [self.continuation] if self.continuation else []
        return [] if self.is_return else self.successors


def reachable(starts: Iterable[Node], through_calls: bool) -> list[Node]:
    """The nodes of the routines that start there."""
    if through_calls:
        return closure(starts, lambda node: (*node.local_successors, *filter(None, [node.callee])))
    return closure(starts, lambda node: node.local_successors)


def find_live(nodes: Sequence[Node], state: State) -> None:
    predecessors = defaultdict[Node, list[Node]](list)
    for node in nodes:
        node.live_before = 0
        for each in node.successors:
            predecessors[each].append(node)
    # Only an interrupt leaves an endless loop, and it may read anything.
    leaving = [node for node in nodes if node.escapes or node.effect is state.opaque]
    can_leave = set(closure(leaving, lambda node: predecessors[node]))
    waiting = dict.fromkeys(nodes)
    while waiting:
        node, _ = waiting.popitem()
        node.live_after = node.escapes if node in can_leave else state.everything
        for each in node.successors:
            node.live_after |= each.live_before
        if (live := node.effect.live_before(node.live_after)) != node.live_before:
            node.live_before = live
            waiting |= dict.fromkeys(predecessors[node])


def find_known(entries: Mapping[Node, Known], assumed: Mapping[Node, Known], state: State) -> None:
    """What is `assumed` of a node holds when control first comes to it. A call keeps what it does not change."""
    waiting: dict[Node, None] = {}
    changes: dict[Node, Mask] = {}

    def arrive(node: Node, known: Known) -> None:
        met = known.updated(assumed.get(node, Known())) if node.known is None else node.known.meet(known)
        if met != node.known:
            node.known, waiting[node] = met, None

    for node, known in entries.items():
        arrive(node, known)
    while waiting:
        node, _ = waiting.popitem()
        after = state.known_after(node.effect, node.known or Known())
        if node.callee and node.continuation:
            if node.callee not in changes:
                changes[node.callee] = _changed_by(node.callee)
            arrive(node.continuation, after.within(~changes[node.callee]))
        for each in () if node.is_return else node.successors:
            arrive(each, after)


def _changed_by(root: Node) -> Mask:
    changes = 0
    for node in reachable([root], through_calls=True):
        changes |= node.effect.changes if node.is_return or not node.escapes else ANYTHING
    return changes
