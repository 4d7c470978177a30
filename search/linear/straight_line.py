"""Short XOR programs with temporaries, for matrices that have few inputs or few outputs.

A vector is an int. The method is a quick form of Boyar and Peralta's greedy one, fast enough to compare thousands
of matrices.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

# The two vectors that each step adds.
XorSteps = list[tuple[int, int]]


def xor_steps(targets: Iterable[int], bits: int, random: Random) -> XorSteps:
    """Steps that make every target from the unit vectors."""
    known: list[int] = []
    # What one more step can make, and how.
    sums: dict[int, tuple[int, int]] = {}
    steps: XorSteps = []

    def learn(vector: int) -> None:
        sums.update({vector ^ other: (vector, other) for other in known})
        known.append(vector)

    for bit in range(bits):
        learn(1 << bit)
    missing = sorted(set(targets) - {0, *known})
    while missing:
        vector = next((target for target in missing if target in sums), None) or _helper(missing, known, sums, random)
        steps.append(sums[vector])
        learn(vector)
        missing = [target for target in missing if target != vector]
    return steps


def _helper(missing: Sequence[int], known: Sequence[int], sums: Iterable[int], random: Random) -> int:
    """The sum that brings the most targets within one step; failing any, the sum that is nearest to one."""
    votes = Counter(target ^ vector for target in missing for vector in known if target ^ vector in sums)
    if not votes:
        return min(sums, key=lambda vector: min((vector ^ target).bit_count() for target in missing))
    most = max(votes.values())
    return random.choice([vector for vector, count in votes.items() if count == most])
