"""Takes a linear layer apart again: into a permutation of bits, and a mixing of the bits of each column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from ....specs.gf2 import Rows, components, identity, inverted, is_permutation, moving, product, set_bits
from ....support.sequences import grouped
from ..linear.in_place import in_place

PERMUTATION, MIXING = "Permutation", "Mixing"
# The rows or slices of a column are computed one after the other if there are at most so many.
MAX_SERIAL_GROUPS = 8
# A larger column is not tried in one piece if it can be computed serially.
MAX_COLUMN_BITS = 32


@dataclass(frozen=True, eq=False)
class Factor:
    """Matrices that are applied one after the other, in one layout."""

    name: str
    matrices: tuple[Rows, ...]
    # If it is a simpler factor seen through a frame: that factor, and the frame.
    origin: "tuple[Factor, Rows] | None" = None

    @cached_property
    def inverse(self) -> "Factor":
        origin = (self.origin[0].inverse, self.origin[1]) if self.origin else None
        return Factor(self.name, tuple(inverted(matrix) for matrix in reversed(self.matrices)), origin)

    @cached_property
    def moved_digits(self) -> int:
        """The digits in which the index of an input may differ from that of an output that it reaches."""
        moved = 0
        for matrix in self.matrices:
            for output, row in enumerate(matrix):
                for source in set_bits(row):
                    moved |= output ^ source
        return moved

    def conjugated(self, after: Rows, before: Rows) -> "Factor":
        """With the bits renamed by `after` on the side of the outputs, and by `before` on that of the inputs."""
        back = inverted(before)
        plain, frame = self.origin or (self, identity(len(after)))
        origin = (plain, product(after, frame)) if self.name == MIXING and after == before else None
        return Factor(self.name, tuple(product(after, product(matrix, back)) for matrix in self.matrices), origin)


# In the order in which they are applied.
Factoring = tuple[Factor, ...]
Column = tuple[list[int], list[int]]


@dataclass(frozen=True, eq=False)
class Layer:
    """A linear layer, by the ways in which it factors."""

    factorings: tuple[Factoring, ...]
    # The digits of an index in which the bits of a column differ, as a mask.
    mixed_digits: int = 0
    # Close relatives of the factorings. Only their programs can tell whether they are better.
    variants: tuple[Factoring, ...] = ()

    @cached_property
    def is_identity(self) -> bool:
        return not any(factor.moved_digits for factor in self.factorings[0])

    @cached_property
    def matrix(self) -> Rows:
        steps = [matrix for factor in self.factorings[0] for matrix in factor.matrices]
        return reduce(product, reversed(steps))

    @cached_property
    def straight(self) -> list[Factoring]:
        """The factorings that mix along the columns' own digits, which another layout can take out of the words."""
        return [
            factors
            for factors in self.factorings
            if all(
                each.name == PERMUTATION or not self.mixed_digits or each.moved_digits & ~self.mixed_digits == 0
                for each in factors
            )
        ]

    @cached_property
    def inverse(self) -> "Layer":
        def undone(factorings: Sequence[Factoring]) -> tuple[Factoring, ...]:
            return tuple(tuple(factor.inverse for factor in reversed(each)) for each in factorings)

        result = Layer(undone(self.factorings), self.mixed_digits, undone(self.variants))
        vars(result)["inverse"] = self
        return result


def _shared_digits(columns: Sequence[Column], digits: int) -> int | None:
    """The digits that tell the inputs of each column apart, and its outputs in the same way."""
    size = len(columns[0][0])
    for chosen in combinations(range(digits), size.bit_length() - 1):
        mask = sum(1 << digit for digit in chosen)
        if all(len({index & mask for index in side}) == len(side) == size for column in columns for side in column):
            return mask
    return None


def _serial(mixing: Rows, group_digits: int) -> tuple[list[Rows], Rows] | None:
    """The steps `in_place` that change anything, and the permutation that is left. The digits tell the groups apart."""
    groups = grouped(range(len(mixing)), lambda index: index & group_digits)
    if (found := in_place(mixing, [*groups.values()], may_move=True)) is None:
        return None
    return [step for step in found.steps.values() if step != identity(len(mixing))], found.left


def _scaling_and_adding(step: Rows, group_digits: int) -> tuple[Rows, Rows]:
    """A serial step as what a group does to itself, and then what the others add. Undone, both stay sparse."""
    own = tuple(
        sum(1 << source for source in set_bits(row) if not (source ^ at) & group_digits) for at, row in enumerate(step)
    )
    return own, product(step, inverted(own))


def _made_uniform(mixing: Rows) -> tuple[Rows, Rows] | None:
    """A permutation within columns, after which all columns have the same matrix. PRINCE's M' has one."""
    destinations, patterns = list(range(len(mixing))), set()
    for inputs, outputs in components(mixing):
        reaches = {at: sum((mixing[output] >> at & 1) << n for n, output in enumerate(outputs)) for at in inputs}
        for place, at in zip(inputs, sorted(inputs, key=reaches.__getitem__, reverse=True)):
            destinations[at] = place
        patterns.add(frozenset(reaches.values()))
    permutation = moving(destinations)
    uniform = product(mixing, inverted(permutation))
    return (permutation, uniform) if len(patterns) == 1 and permutation != identity(len(mixing)) else None


class _Mixing(NamedTuple):
    matrices: Sequence[Rows]
    # The permutation that is left to do.
    left: Rows
    is_variant: bool = False


def _mixings(mixing: Rows, shared: int, slice_mask: int) -> Iterator[_Mixing]:
    def xors(matrix: Rows) -> int:
        return sum(map(int.bit_count, matrix)) - len(matrix)

    nothing, uniform = identity(len(mixing)), _made_uniform(mixing)
    serials = [
        (digits, serial)
        for digits in (shared & ~slice_mask, shared & slice_mask)
        if 1 < 1 << digits.bit_count() <= MAX_SERIAL_GROUPS
        and (serial := _serial(mixing, digits))
        and sum(map(xors, serial[0])) < xors(mixing)
    ]
    if not serials or 1 << shared.bit_count() <= MAX_COLUMN_BITS:
        yield _Mixing([mixing], nothing, is_variant=uniform is not None)
    for digits, (steps, left) in serials:
        yield _Mixing(steps, left)
        halves = [half for step in steps for half in _scaling_and_adding(step, digits) if half != nothing]
        if len(halves) > len(steps):
            yield _Mixing(halves, left, is_variant=True)
    if uniform:
        yield _Mixing(uniform, nothing)
        # The permutation may also settle just one digit, and leave the rest to the sums.
        sources = [set_bits(row)[0] for row in uniform[0]]
        for digit in set_bits(shared):
            partly = moving([at & ~(1 << digit) | sources.index(at) & 1 << digit for at in range(len(mixing))])
            if partly not in (nothing, uniform[0]):
                yield _Mixing([partly, product(mixing, inverted(partly))], nothing, is_variant=True)


@lru_cache(maxsize=256)
def layer_of(matrix: Rows, slice_digits: int) -> Layer:
    size = len(matrix)
    if is_permutation(matrix):
        return Layer(((Factor(PERMUTATION, (matrix,)),),))
    columns = components(matrix)
    shared = _shared_digits(columns, size.bit_length() - 1)
    if shared is None:
        return Layer(((Factor(MIXING, (matrix,)),),))
    destinations = list(range(size))
    for inputs, outputs in columns:
        partners = {output & shared: output for output in outputs}
        for at in inputs:
            destinations[at] = partners[at & shared]
    shuffle, factorings, variants = moving(destinations), list[Factoring](), list[Factoring]()
    is_aligned_before = all(_varying(inputs) == shared for inputs, _ in columns)
    # The mixing is taken apart on the side where its columns are straight.
    straight = product(inverted(shuffle), matrix) if is_aligned_before else product(matrix, inverted(shuffle))
    for steps, left, is_variant in _mixings(straight, shared, (1 << slice_digits) - 1):
        mixing = Factor(MIXING, tuple(steps))
        if not is_aligned_before:
            mixing = mixing.conjugated(inverted(shuffle), inverted(shuffle))
        moves = product(shuffle, left) if is_aligned_before else product(left, shuffle)
        permutation = Factor(PERMUTATION, (moves,))
        found = variants if is_variant else factorings
        if moves == identity(size):
            found.append((mixing,))
        else:
            found += [(mixing, permutation), (permutation, mixing.conjugated(moves, moves))]
    return Layer(tuple(factorings), shared, tuple(variants))


def _varying(indices: Sequence[int]) -> int:
    return sum(1 << digit for digit in {digit for index in indices for digit in set_bits(index ^ indices[0])})
