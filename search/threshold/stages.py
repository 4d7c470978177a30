"""Splits an S-box into stages of degree two, which is what three shares can compute without a register."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import and_, xor
from random import Random

from ...sboxes.table import Sbox
from ...sboxes.truth_tables import all_ones, monomials, projections
from ...specs.gf2 import set_bits, transpose

# A product of inputs, as the set of their numbers; and a sum of such.
Monomial = int
Polynomial = frozenset[Monomial]

# Only on four bits are the quadratic permutations both needed and few enough to list.
LISTED_BITS = 4
# Quadratic permutations of four bits are even, and so are their products. No longer ones than this are tried.
MAX_PERMUTATIONS = 4
# So many first stages are drawn for each longer product.
DRAWS = 80


@dataclass(frozen=True)
class Stage:
    inputs: int
    outputs: tuple[Polynomial, ...]

    @staticmethod
    def of(sbox: Sbox) -> "Stage":
        return Stage(sbox.inputs, tuple(frozenset(monomials(table, sbox.inputs)) for table in sbox.output_tables))

    @property
    def degree(self) -> int:
        return max((term.bit_count() for output in self.outputs for term in output), default=0)

    @property
    def weight(self) -> int:
        """A quick stand-in for its gates."""
        return sum(term.bit_count() for output in self.outputs for term in output)

    def values(self, inputs: Sequence[int], ones: int) -> list[int]:
        """The outputs on many inputs at once, one in each bit of the words."""

        def value(term: Monomial) -> int:
            return reduce(and_, (inputs[bit] for bit in set_bits(term)), ones)

        return [reduce(xor, map(value, output), 0) for output in self.outputs]

    def sbox(self) -> Sbox:
        tables = self.values(projections(self.inputs), all_ones(self.inputs))
        return Sbox(transpose(tables, 1 << self.inputs), len(self.outputs))

    def without_constants(self) -> "Stage":
        return Stage(self.inputs, tuple(output - {0} for output in self.outputs))


def with_products(stage: Stage) -> list[Stage]:
    """Stages for any function: each passes its inputs on, with enough of their products to halve the degree."""
    if stage.degree <= 2:
        return [stage]
    factors = {term: [1 << bit for bit in set_bits(term)] for each in stage.outputs for term in each}
    most = max(2, (stage.degree + 1) // 2)
    while long := [parts for parts in factors.values() if len(parts) > most]:
        singles = ([part for part in parts if part.bit_count() == 1] for parts in long)
        pair = Counter(pair for parts in singles for pair in itertools.combinations(parts, 2)).most_common(1)[0][0]
        for parts in (parts for parts in long if set(pair) <= set(parts)):
            parts[:] = [*(part for part in parts if part not in pair), sum(pair)]
    wires = sorted({part for parts in factors.values() for part in parts}, key=lambda part: (part.bit_count(), part))
    rest = (frozenset(sum(1 << wires.index(part) for part in factors[term]) for term in each) for each in stage.outputs)
    first = Stage(stage.inputs, tuple(frozenset([wire]) for wire in wires))
    return [first, *with_products(Stage(len(wires), tuple(rest)))]


@cache
def _quadratic_permutations() -> list[tuple[int, ...]]:
    """The quadratic permutations that take 0 to 0: for each space of output bits, the one with the lightest basis."""
    linear, half = projections(LISTED_BITS), 1 << LISTED_BITS - 1
    weights = {0: 0}
    for table, weight in [*((each, 1) for each in linear), *((a & b, 2) for a, b in itertools.combinations(linear, 2))]:
        weights |= {known ^ table: other + weight for known, other in weights.items()}
    balanced = sorted((table for table in weights if table.bit_count() == half), key=lambda table: weights[table])
    rank, found = {table: at for at, table in enumerate(balanced)}, []

    def extend(basis: list[int], span: list[int], candidates: list[int]) -> None:
        if len(basis) == LISTED_BITS:
            found.append(transpose(basis, 1 << LISTED_BITS))
            return
        for at, table in enumerate(candidates):
            # It must be the lightest of those that it adds to the space, and all of them balanced.
            added = [table ^ each for each in span]
            later = [c for c in candidates[at + 1 :] if all(rank.get(c ^ each, -1) > rank[c] for each in added)]
            extend([*basis, table], [*span, *added], later)

    extend([], [0], balanced)
    return found


def _after_undoing(table: Sequence[int], first: Sequence[int]) -> tuple[int, ...]:
    """What must follow the permutation `first` to give the table."""
    rest = [0] * len(table)
    for x, y in zip(first, table):
        rest[x] = y
    return tuple(rest)


def _is_quadratic(table: Sequence[int]) -> bool:
    """Whether a table of four bits is quadratic, which is when the sum over each half of the inputs is zero."""
    sums = [0] * (LISTED_BITS + 1)
    for x, y in enumerate(table):
        sums[-1] ^= y
        for bit in range(LISTED_BITS):
            sums[bit] ^= y if x >> bit & 1 else 0
    return not any(sums)


def _is_even(table: Sequence[int]) -> bool:
    return sum(a > b for a, b in itertools.combinations(table, 2)) % 2 == 0


def products_of_permutations(sbox: Sbox, random: Random) -> Iterator[list[list[Stage]]]:
    """Batches of ways to write a permutation of four bits as quadratic ones. The shortest products come first."""
    if sbox.inputs != LISTED_BITS or not sbox.is_permutation or not _is_even(sbox.table):
        return
    listed = _quadratic_permutations()
    for drawn in range(MAX_PERMUTATIONS - 1):
        for _ in range(DRAWS if drawn else 1):
            firsts, rest = random.sample(listed, drawn), sbox.table
            for first in firsts:
                rest = _after_undoing(rest, first)
            ends = ((each, last) for each in listed if _is_quadratic(last := _after_undoing(rest, each)))
            yield [[Stage.of(Sbox(table, LISTED_BITS)) for table in (*firsts, *pair)] for pair in ends]
