"""Finds the registers that each round key has in common with the next, as in RECTANGLE on a target of eight bits."""

from collections.abc import Sequence
from itertools import pairwise, permutations

from ....support.sequences import chunks
from ..held_keys import Link
from .candidates import Candidate
from .keys import key_additions


def is_linked(candidate: Candidate, link: Link, keys: Sequence[Sequence[int]]) -> bool:
    """Whether the link holds in all rounds. `keys` has, for each round, whatever is added at each index."""
    machine, size = candidate.machine, candidate.pricing.network.size
    parts = [part for word in candidate.words for part in chunks(word, machine.bits // machine.parts)]

    def in_part(key: Sequence[int], number: int) -> list[int | None]:
        return [None if index is None else key[index % size] for index in parts[number]]

    return all(in_part(key, link.earlier) == in_part(following, link.later) for key, following in pairwise(keys))


def links_of(candidate: Candidate) -> list[Link]:
    """As many as the registers can hold. No register is in two links, and the keys' constants are not looked at."""
    network, machine = candidate.pricing.network, candidate.machine
    additions = key_additions(network)
    keys = [addition.essence for addition in additions]
    is_regular = all(each.support.bit_count() == len(network.present) and not each.is_before for each in additions)
    if candidate.framing.period > 1 or not is_regular or len(set(keys)) < len(keys):
        return []
    links: list[Link] = []
    for later, earlier in permutations(range(len(candidate.words) * machine.parts), 2):
        is_free = all({earlier, later}.isdisjoint(link) for link in links)
        has_room = not machine.spills(len(candidate.words) + len(links) // machine.parts + 1)
        if is_free and has_room and is_linked(candidate, Link(earlier, later), keys):
            links.append(Link(earlier, later))
    return links
