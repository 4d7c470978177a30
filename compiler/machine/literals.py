"""Loads constants from a pool after their routine, where building them takes several instructions."""

from dataclasses import replace
from itertools import groupby

from ...isa.parser import cheapest_idiom, idiom_ways
from ...isa.target import Target
from .finishing import Finished
from .listing import Line, size_of
from .shapes import LABEL, reach_of, slots


def with_literals(target: Target, routine: Finished) -> Finished:
    """The assembler ends the routine's section with the pool, so only the constants near enough to that go into it.

    The code only shrinks, and every branch still reaches.
    """
    word_bytes = target.word_bits // 8
    reach = reach_of(cheapest_idiom(target, "address", to=slots(0), label=LABEL), LABEL)
    # Both the section and the pool may need padding.
    padding = 2 * (word_bytes - target.code_alignment)
    pieces = [(builds, list(lines)) for builds, lines in groupby(routine.lines, lambda line: line.builds)]
    numbers, shorter, distance = set[int](), list[Line](), routine.pool_bytes + padding
    for builds, lines in reversed(pieces):
        if builds and (ways := idiom_ways(target, "literal", to=builds[:1], value=builds[1])):
            load = [replace(lines[0], instruction=line) for line in ways[0]]
            is_in_reach = distance + size_of(load) + word_bytes * (len(numbers) + 1) <= reach
            if is_in_reach and size_of(load) + word_bytes < size_of(lines):
                lines = load
                numbers.add(builds[1])
        shorter[:0] = lines
        distance += size_of(lines)
    if not numbers:
        return routine
    return replace(routine, lines=shorter, pool_bytes=routine.pool_bytes + padding + word_bytes * len(numbers))
