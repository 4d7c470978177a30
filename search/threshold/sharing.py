"""Shares one quadratic stage f, so that no output share sees all input shares, and the outputs are uniform.

With f(0) = 0 and three shares, f(a + b + c) = f(b + c) + f(c)  +  f(c + a) + f(a)  +  f(a + b) + f(b). That is not
always uniform. Then correction terms are searched, each a term of one input share that goes into two output shares;
and what they do not mend is remasked.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import xor
from random import Random
from typing import NamedTuple

from ...sboxes.truth_tables import all_ones, projections
from ...specs.gf2 import all_sums, applied, basis_of
from ...support.sequences import chunks
from ..effort import Effort
from .stages import Monomial, Stage

# Uniformity is searched for if all sharings of the input have no more bits than this, and of the output than that.
MAX_INPUT_BITS, MAX_OUTPUT_BITS = 16, 12
# Tries for a large space of sums that need no fresh bit.
SPACE_TRIES = 20
# The search for correction terms starts again after so many tries without a gain.
PATIENCE = 150


class Recipe(NamedTuple):
    """An output share: f of each of these sums of input shares, plus these input shares as they are."""

    arguments: tuple[tuple[int, ...], ...]
    plain: tuple[int, ...] = ()


# Output share s never sees input share s. With four, the last two input shares act as one. For a permutation, the first
# three outputs then give back share 0, that sum and share 2 in turn, so they are uniform with no fresh bit.
RECIPES = {
    3: (Recipe(((1, 2), (2,))), Recipe(((0, 2), (0,))), Recipe(((0, 1), (1,)))),
    4: (
        Recipe(((1, 2, 3), (2, 3)), (2,)),
        Recipe(((0, 2, 3),)),
        Recipe((), (0,)),
        Recipe(((0, 1), (0,), (1,)), (0, 2)),
    ),
}


class Correction(NamedTuple):
    """A term of one input share. It goes into one bit of the next two output shares, where it cancels."""

    share: int
    term: Monomial
    output: int


@dataclass(frozen=True)
class Sharing:
    stage: Stage
    shares: int
    corrections: frozenset[Correction] = frozenset()
    # For each fresh bit, the output bits that it masks, share after share. The last share takes up their sum.
    masks: tuple[int, ...] = ()

    @property
    def free_bits(self) -> int:
        """The output bits of all shares but the last."""
        return (self.shares - 1) * len(self.stage.outputs)

    @property
    def rank(self) -> tuple[int, int]:
        return len(self.masks), self.stage.weight + sum(each.term.bit_count() for each in self.corrections)

    def receivers(self, correction: Correction) -> list[int]:
        return [(correction.share + step) % self.shares for step in (1, 2)]


class _Counter:
    """Finds the sums of output bits that are biased for some unshared input."""

    def __init__(self, stage: Stage, shares: int) -> None:
        self.stage, self.shares, size = stage, shares, stage.inputs
        # A trial's number holds the input above the shares that are free.
        total = size * shares
        self.ones, self.fibre = all_ones(total), 1 << total - size
        bits = projections(total)
        free = chunks(bits, size)[:-1]
        self.inputs = [*free, tuple(reduce(xor, column) for column in zip(bits[-size:], *free))]

    @cached_property
    def _uncorrected(self) -> list[int]:
        plain, width, found = self.stage.without_constants(), len(self.stage.outputs), list[int]()
        for recipe in RECIPES[self.shares][:-1]:
            parts = [plain.values(self._sum(each), self.ones) for each in recipe.arguments]
            parts += ([*self.inputs[share], *[0] * width][:width] for share in recipe.plain)
            found += (reduce(xor, column) for column in zip(*parts))
        return found

    def _sum(self, shares: Sequence[int]) -> list[int]:
        return [reduce(xor, column) for column in zip(*(self.inputs[share] for share in shares))]

    def biased(self, sharing: Sharing) -> set[int]:
        outputs, width = list(self._uncorrected), len(self.stage.outputs)
        for each in sharing.corrections:
            (term,) = Stage(self.stage.inputs, (frozenset([each.term]),)).values(self.inputs[each.share], self.ones)
            for share in (share for share in sharing.receivers(each) if share < self.shares - 1):
                outputs[share * width + each.output] ^= term
        found = set[int]()
        for x in range(1 << self.stage.inputs):
            sums = all_sums(output >> x * self.fibre & (1 << self.fibre) - 1 for output in outputs)
            found.update(at for at, each in enumerate(sums) if 2 * each.bit_count() != self.fibre)
        return found - {0}


def _masks(biased: set[int], bits: int, random: Random) -> tuple[int, ...]:
    """Few fresh bits of which each biased sum takes some: a basis of what is orthogonal to a space of unbiased sums."""
    best, sums = [0], [each for each in range(1, 1 << bits) if each not in biased]
    for _ in range(SPACE_TRIES if biased else 0):
        space, candidates = [0], random.sample(sums, len(sums))
        while candidates:
            space += [each ^ candidates[0] for each in space]
            left = set(candidates)
            candidates = [each for each in candidates[1:] if each ^ candidates[0] in left]
        best = max(best, space, key=len)
    generators = [best[1 << at] for at in range(len(best).bit_length() - 1)]
    masks = sorted(range(1, 1 << bits) if biased else (), key=int.bit_count)
    return tuple(basis_of(mask for mask in masks if not applied(generators, mask)))


def _remasked(sharing: Sharing) -> Sharing:
    """The sharing with fresh bits for every output that is not simply an input."""
    outputs, width = sharing.stage.outputs, len(sharing.stage.outputs)
    passed = {at for at, output in enumerate(outputs) if output == {1 << at}}
    return replace(sharing, masks=tuple(1 << at for at in range(sharing.free_bits) if at % width not in passed))


def _is_permutation(stage: Stage) -> bool:
    return stage.inputs == len(stage.outputs) <= 8 and stage.sbox().is_permutation


def shared(stage: Stage, shares: int, effort: Effort | None, random: Random) -> Sharing:
    """The sharing with the fewest fresh bits found. With no effort, it has no correction terms."""
    current = Sharing(stage, shares)
    if shares > 3 and _is_permutation(stage):
        return current
    if stage.inputs * shares > MAX_INPUT_BITS or current.free_bits > MAX_OUTPUT_BITS:
        return _remasked(current)
    counter = _Counter(stage, shares)
    first = biased = counter.biased(current)
    best, idle = replace(current, masks=_masks(biased, current.free_bits, random)), 0
    terms = [term for term in range(1, 1 << stage.inputs) if term.bit_count() <= 2]
    while effort and best.masks and not effort.is_spent:
        change = Correction(random.randrange(shares), random.choice(terms), random.randrange(len(stage.outputs)))
        tried = replace(current, corrections=current.corrections ^ {change})
        now, idle = counter.biased(tried), idle + 1
        if len(now) < len(biased):
            best, idle = min(best, replace(tried, masks=_masks(now, tried.free_bits, random)), key=lambda s: s.rank), 0
        if len(now) <= len(biased):
            current, biased = tried, now
        if idle > PATIENCE:
            current, biased, idle = Sharing(stage, shares), first, 0
        effort.progress.steps += 1 << stage.inputs + current.free_bits >> 4
        effort.report()
    for correction in sorted(best.corrections):
        fewer = replace(best, corrections=best.corrections - {correction})
        if all(applied(best.masks, each) for each in counter.biased(fewer)):
            best = fewer
    return best
