"""Walks over graphs that are given by a function or a list, and not built."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def closure(starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The starts and all that can be reached from them, breadth first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        for each in neighbours(node):
            if each not in seen:
                seen.add(each)
                found.append(each)
    return found


def gate_depths(gates: Iterable[tuple[Iterable[Node], Iterable[Node]]]) -> list[int]:
    """For each gate, given as the nets that it writes and those that it reads: the most gates on a path up to it."""
    by_net, depths = dict[Node, int](), []
    for written, read in gates:
        depths.append(1 + max((by_net.get(net, 0) for net in read), default=0))
        by_net |= dict.fromkeys(written, depths[-1])
    return depths
