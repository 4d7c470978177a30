"""Paar's method on words that rotate."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from slicesmith.search.linear.pairs import Pair, shared_pairs


def test_a_pair_is_found_under_every_rotation():
    paired = shared_pairs([[(0, 0), (1, 3)], [(0, 6), (1, 1), (2, 0)]], 3, bits=8)
    assert paired == ([Pair(0, 1, 3)], [[(3, 0)], [(2, 0), (3, 6)]])


@pytest.mark.parametrize("bits", [1, 4, 8])
def test_the_sums_keep_their_values_and_no_pair_is_left_twice(bits):
    random, inputs = Random(bits), 6
    terms = [(variable, turn) for variable in range(inputs) for turn in range(bits)]
    for _ in range(30):
        sums = [random.sample(terms, 5) for _ in range(6)]
        pairs, rest = shared_pairs(sums, inputs, bits)
        values = [{(variable, 0)} for variable in range(inputs)]

        def value(terms, values=values):
            total = set()
            for variable, turn in terms:
                total ^= {(each, (own + turn) % bits) for each, own in values[variable]}
            return total

        for first, second, turn in pairs:
            values.append(value([(first, 0), (second, turn)]))
        assert [value(each) for each in rest] == [set(each) for each in sums]
        left = Counter((a, b, (j - i) % bits) for each in rest for (a, i), (b, j) in combinations(sorted(each), 2))
        assert max(left.values(), default=1) == 1
