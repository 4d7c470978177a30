"""A request's parts, run one after the other, do what it does."""

import pytest

from slicesmith import api
from slicesmith.isa.loader import load_target
from slicesmith.search.effort import Budget, Effort
from slicesmith.search.linear.job import Layer, linear_job
from slicesmith.search.task import Bound
from slicesmith.search.word.parts import opening_copies, splits_of
from slicesmith.search.word.search import FIRST_WIDTH, WordTask, _WordSearch
from slicesmith.specs.expression import Expression, rotation
from slicesmith.verify.kernels import prove_kernel

AVR = load_target("avr")


def counts_of(left, target):
    splits = splits_of(WordTask(rotation(32, left), target))
    return [[int(part.spec.text.split()[-1]) for part in parts] for parts in splits]


@pytest.mark.parametrize("left", range(32))
def test_the_parts_of_a_rotation_add_up(left):
    sums = [sum(counts) % 32 for counts in counts_of(left, AVR)]
    assert sums == ([] if left in (0, 1, 8, 16, 24, 31) else [left])


def test_wider_registers_give_a_second_split():
    assert counts_of(28, load_target("msp430")) == [[31] * 4, [1, 1, 1, 1, 24]]


def test_a_small_budget_reaches_the_rotation_bit_by_bit():
    assert api.rotate(isa="msp430", width=32, left=29, steps=200_000, fresh=True, jobs=1).cycles <= 9


def test_what_does_not_split():
    for text in ("x = x + y <<< 3", "x = x << 3", "y = x <<< 3; z = x <<< 5", "x = x"):
        assert not splits_of(WordTask(Expression(text, 32), AVR))
    assert not splits_of(WordTask(rotation(32, 14), load_target("cortex-m3")))


def test_equal_blocks_of_a_matrix_are_one_part():
    (parts,) = splits_of(linear_job(Layer.of("prince-shiftrows"), AVR, "avr", {}).task)
    assert (len(parts), len({part.spec for part in parts})) == (8, 2)


def test_every_register_and_aligned_pair_can_be_copied_first():
    assert [line.form.mnemonic for line in opening_copies(WordTask(rotation(16, 3), AVR))] == ["mov", "mov", "movw"]


def test_joined_parts_reach_what_one_beam_misses():
    search = _WordSearch(WordTask(rotation(32, 14), AVR), Effort.of(Budget(steps=10**7, jobs=1)), None, Bound())
    for width in (FIRST_WIDTH, 2 * FIRST_WIDTH):
        search._join_parts(width)
    prove_kernel(search.incumbent.kernel)
    assert search.incumbent.cost == 15


def test_a_map_that_repeats_bits_is_not_taken_for_an_exchange_of_digits():
    # Output i is input i, but for the lowest digit of i, which counts as the next.
    sources = [(at & ~1) ^ (at & 1) << 1 for at in range(16)]
    result = api.linear([[int(at == source) for at in range(16)] for source in sources], "avr", packed=True, steps=2000)
    assert "z3" in result.verified
