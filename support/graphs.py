"""Walks over graphs that are given by a function, and not built."""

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
