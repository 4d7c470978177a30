"""Recognises a table as inversion in GF(2^8) between two affine maps, as the S-boxes of AES, SM4 and Camellia are."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from ...sboxes.table import Sbox
from ...specs.fields import remainder

BITS = 8
SIZE = 1 << BITS
# Of the field's multiplicative group.
ORDER = SIZE - 1
# All fields of one size are alike, so any will do. In this one x is a generator.
_MODULUS = 0b1_0001_1101

POWERS = tuple(accumulate(range(1, ORDER), lambda power, _: remainder(power << 1, _MODULUS), initial=1))
LOGARITHMS = {power: exponent for exponent, power in enumerate(POWERS)}
_INVERSES = (0, *(POWERS[-LOGARITHMS[element]] for element in range(1, SIZE)))

# A linear map, as far as it is known: on a subspace.
PartialMap = dict[int, int]


@dataclass(frozen=True)
class Inversion:
    """How a table is an inversion.

    table[x] ^ table[zero] is a linear function of 1 / elements[x], and elements[x] is one of x ^ zero.
    """

    zero: int
    elements: tuple[int, ...]


def as_inversion(sbox: Sbox) -> Inversion | None:
    if sbox.inputs != BITS or sbox.outputs != BITS or not sbox.is_permutation:
        return None
    zero = _zero_of(sbox.table)
    if zero is None:
        return None
    table = [sbox.table[x ^ zero] ^ sbox.table[zero] for x in range(SIZE)]
    # Scaling the input by c and the output by 1 / c changes nothing, so any input can stand for 1.
    before = _complete(table, {0: 0, 1: 1})
    return Inversion(zero, tuple(before[x ^ zero] for x in range(SIZE))) if before else None


def _zero_of(table: tuple[int, ...]) -> int | None:
    """The input that stands for 0.

    For each input difference, inversion has one output difference with four solutions, and 0 is one of them.
    """
    candidates = set(range(SIZE))
    for step in range(1, SIZE):
        differences = [entry ^ table[x ^ step] for x, entry in enumerate(table)]
        (commonest, count), (_, next_count) = Counter([*differences, -1]).most_common(2)
        if (count, next_count) != (4, 2):
            return None
        candidates = {x for x in candidates if differences[x] == commonest}
    return min(candidates, default=None)


def _extend(known: PartialMap, x: int, image: int) -> bool:
    """Adds one value to a linear map. False if it contradicts the others."""
    if x not in known:
        known |= {x ^ other: image ^ value for other, value in known.items()}
    return known[x] == image


def _complete(table: list[int], before: PartialMap) -> PartialMap | None:
    """A linear map A that extends `before`, such that 1 / A(x) is a linear function of table[x].

    This is the linear equivalence algorithm of Biryukov, De Canniere, Braeken and Preneel: what is known of either
    map gives values of the other, and linearity gives more. Where that stalls, one more value is guessed.
    """
    after: PartialMap = {0: 0}
    size = 0
    while size < len(before):
        size = len(before)
        if not all(_extend(after, table[x], _INVERSES[element]) for x, element in before.items()):
            return None
        if not all(_extend(before, x, _INVERSES[after[entry]]) for x, entry in enumerate(table) if entry in after):
            return None
    if len(set(before.values())) < len(before):
        return None
    if len(before) == SIZE:
        return before
    x = next(x for x in range(SIZE) if x not in before)
    for guess in sorted(set(range(SIZE)) - set(before.values())):
        tried = dict(before)
        if _extend(tried, x, guess) and (completed := _complete(table, tried)):
            return completed
    return None
