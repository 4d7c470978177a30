"""The sparse logic: what it proves, and that it never takes different bits for equal, even if all its trials do."""

import math
from random import Random

import pytest

from slicesmith.isa.meaning import Node
from slicesmith.sboxes.truth_tables import all_ones, apply_table, projections
from slicesmith.specs.gf2 import transpose
from slicesmith.verify.symbolic.bits import TRIALS, NoVerdictError, constant
from slicesmith.verify.symbolic.sparse import SparseLogic
from slicesmith.verify.symbolic.sweeping import refute
from slicesmith.verify.symbolic.words import BitWords

VARIABLES, FACTOR = 7, 0x5307


def misleading(logic, name, width):
    """Variables that have only two values in all the trials."""
    return tuple(logic.variable(name, at, logic.random.getrandbits(2) * ((1 << TRIALS) // 3)) for at in range(width))


def are_proved_equal(logic, first, second):
    try:
        return refute(logic, [a ^ b for a, b in zip(first, second, strict=True)]) is None
    except NoVerdictError:
        return False


def product(logic, word, factor):
    return BitWords(logic).apply(Node("mul", len(word)), (word, constant(factor, len(word))), [len(word)] * 2)


@pytest.mark.parametrize("seed", range(30))
def test_bits_that_it_takes_for_equal_have_one_truth_table(seed):
    random, logic, ones = Random(seed), SparseLogic(math.inf), all_ones(VARIABLES)
    pool = [(0, 0), (1, ones), *zip(misleading(logic, "x", VARIABLES), projections(VARIABLES))]
    for _ in range(80):
        bits, tables = zip(*random.choices([*pool[:5], *pool[-6:]], k=5))
        kind = random.choice(["xor", "and", "table", "choice", "sum", "sum"])
        if kind == "table":
            entries = random.sample(range(8), 8)
            wanted = [apply_table(column, tables[:3], ones) for column in transpose(entries, 3)]
            pool += zip(logic.substitute(bits[:3], entries, 3), wanted)
        elif kind == "choice":
            (chosen,) = logic.look_up(bits[:1], {0: bits[1:2], 1: bits[2:3]})
            pool.append((chosen, tables[0] & tables[2] | ~tables[0] & tables[1]))
        elif kind == "sum":
            carry, wanted = tables[4], []
            for x, y in ((tables[0], tables[2]), (tables[1], tables[3]), (0, 0)):
                wanted.append(x ^ y ^ carry)
                carry = x & y | carry & (x | y)
            pool += zip(logic.sum((*bits[:2], 0), (*bits[2:4], 0), bits[4]), wanted)
        elif kind == "and":
            pool.append((logic.both(*bits[:2]), tables[0] & tables[1]))
        else:
            pool.append((bits[0] ^ bits[1], tables[0] ^ tables[1]))
    known = {}
    for bit, table in pool:
        assert known.setdefault(logic.cuts.simplified(bit), table) == table


def test_a_product_is_proved_from_its_partial_products_and_from_differences():
    logic = SparseLogic(math.inf)
    x, zeros = logic.word("x", 16), constant(0, 8)
    wanted = product(logic, x, FACTOR)
    low = product(logic, x[:8] + zeros, FACTOR & 0xFF)
    crossed = logic.sum(product(logic, x[8:], FACTOR & 0xFF), product(logic, x[:8], FACTOR >> 8), 0)
    assert are_proved_equal(logic, low[:8] + logic.sum(low[8:], crossed, 0), wanted)
    assert are_proved_equal(logic, logic.sum(product(logic, x, FACTOR + 1), tuple(bit ^ 1 for bit in x), 1), wanted)


def test_a_sum_with_a_further_term_that_no_trial_sets_is_not_proved():
    logic = SparseLogic(math.inf)
    x, y, z = (logic.word(name, 16) for name in "xyz")
    wanted = logic.sum(logic.sum(x, y, 0), z, 0)
    assert not are_proved_equal(logic, logic.sum(x, logic.sum(y, z, logic.variable("rare", 0, 0)), 0), wanted)
    assert are_proved_equal(logic, logic.sum(x, logic.sum(y, z, 0), 0), wanted)


def test_a_carry_that_is_dropped_is_not_proved_though_no_trial_sets_it():
    logic = SparseLogic(math.inf)
    x, z = logic.word("x", 8), logic.word("z", 8)
    y = (*(logic.variable("rare", at, 0) for at in range(4)), *logic.word("y", 4))
    wanted = logic.sum(logic.sum(x, y, 0), z, 0)
    without_carry = logic.sum(y[:4], z[:4], 0) + logic.sum(y[4:], z[4:], 0)
    faulty = logic.sum(x, without_carry, 0)
    assert logic.test(a ^ b for a, b in zip(faulty, wanted)) is None
    assert not are_proved_equal(logic, faulty, wanted)


def test_a_look_up_depends_on_every_row_even_if_no_trial_reads_it():
    logic = SparseLogic(math.inf)
    index, rare = (*logic.word("index", 2), logic.variable("rare", 0, 0)), logic.variable("rare", 1, 0)
    table = {row: logic.word(row, 4) for row in range(8)}
    wanted = logic.look_up(index, table)
    halves = [logic.look_up(index, {row: word[at : at + 2] for row, word in table.items()}) for at in (0, 2)]
    assert are_proved_equal(logic, halves[0] + halves[1], wanted)
    assert not are_proved_equal(logic, logic.look_up(index, table | {7: table[0]}), wanted)
    assert not are_proved_equal(logic, logic.look_up((*index[:2], rare), table), wanted)


def test_too_many_gates_give_no_verdict():
    logic = SparseLogic(math.inf)
    logic.max_atoms = 100
    with pytest.raises(NoVerdictError, match="limit of 100 gates"):
        product(logic, logic.word("x", 16), FACTOR)
