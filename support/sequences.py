"""What Python 3.11 lacks for sequences."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def chunks(items: Sequence[Item], size: int) -> list[tuple[Item, ...]]:
    """The items in groups of a size. The last group may be shorter."""
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def first_difference(first: Sequence[Item], second: Sequence[Item]) -> int | None:
    """The first position at which two sequences differ, or at which only one goes on. None if they are equal."""
    if first == second:
        return None
    return next((at for at, (a, b) in enumerate(zip(first, second)) if a != b), min(len(first), len(second)))


def natural_order(text: str) -> list[tuple[int, str]]:
    """A key for sorting, by which 80 comes before 128."""
    return [(len(part) if part.isdigit() else 0, part) for part in re.split("([0-9]+)", text)]


def xor_bytes(first: bytes, second: bytes) -> bytes:
    """The XOR of two strings of bytes, as far as the shorter goes."""
    return bytes(a ^ b for a, b in zip(first, second))
