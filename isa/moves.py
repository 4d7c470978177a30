"""Moves that must seem to happen at once, put in an order in which they can run one by one."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def in_sequence(sources: Mapping[Place, Place], spares: Iterable[Place]) -> Iterator[tuple[Place, Place, bool]]:
    """For `sources[to]`, yields (to, source, exchanges). Two places are exchanged only if no spare is free."""
    waiting = {to: source for to, source in sources.items() if to != source}
    spare = next((place for place in spares if place not in sources), None)
    while waiting:
        read = set(waiting.values())
        ready = [to for to in waiting if to not in read]
        to = next(iter(ready or waiting))
        if ready:
            yield to, waiting.pop(to), False
        elif spare is not None:
            yield spare, to, False
            waiting = {place: spare if source == to else source for place, source in waiting.items()}
        else:
            other = waiting.pop(to)
            yield to, other, True
            moved = ((place, other if source == to else source) for place, source in waiting.items())
            waiting = {place: source for place, source in moved if place != source}
