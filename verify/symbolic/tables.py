"""Takes a gate's truth table apart."""

from functools import lru_cache

from ...sboxes.truth_tables import all_ones, moebius, monomials
from ...specs.gf2 import components, gathered

AND = 0b1000


@lru_cache(maxsize=4096)
def separated(table: int, inputs: int) -> list[tuple[tuple[int, ...], int]]:
    """Functions of disjoint sets of the inputs whose XOR is the table, but for its value at 0: positions and table."""
    terms, parts = [term for term in monomials(table & all_ones(inputs), inputs) if term], []
    for positions, members in sorted(components(terms), key=lambda part: part[1][-1]):
        form = sum(1 << gathered(terms[member], positions) for member in members)
        parts.append((tuple(positions), moebius(form, len(positions))))
    return parts
