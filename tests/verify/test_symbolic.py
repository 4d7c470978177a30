"""Cuts and sweeping against brute force."""

from random import Random

import pytest

from slicesmith.sboxes.truth_tables import all_ones, apply_table, projections
from slicesmith.specs.gf2 import transpose
from slicesmith.verify.symbolic import logic as logic_module
from slicesmith.verify.symbolic.bits import NoVerdictError, every_combination, top_atom
from slicesmith.verify.symbolic.circuit import Circuit
from slicesmith.verify.symbolic.logic import Logic
from slicesmith.verify.symbolic.sweeping import _Sweep, refute

VARIABLES = 9


def random_bits(seed):
    """Bits from look-ups, gates and sums that overlap, each beside its truth table."""
    random, logic, ones = Random(seed), Logic.lasting(60), all_ones(VARIABLES)
    pool = list(zip(logic.word("x", VARIABLES), projections(VARIABLES)))
    for _ in range(60):
        bits, tables = zip(*random.choices([(1, ones), *pool[-7:], *pool[:3]], k=4))
        kind = random.choice(["xor", "and", "and", "table", "sum"])
        if kind == "table":
            entries = random.sample(range(16), 16)
            pool += zip(
                logic.substitute(bits, entries, 4), (apply_table(t, tables, ones) for t in transpose(entries, 4))
            )
        elif kind == "sum":
            carry = tables[0] & tables[1] | tables[2] & (tables[0] | tables[1])
            pool.append((logic.sum((bits[0], bits[3]), (bits[1], 0), bits[2])[1], tables[3] ^ carry))
        elif kind == "and":
            pool.append((logic.both(bits[0], bits[1] ^ bits[2]), tables[0] & (tables[1] ^ tables[2])))
        else:
            pool.append((bits[0] ^ bits[1], tables[0] ^ tables[1]))
    return logic, *map(list, zip(*pool))


def tables_of(logic, bits):
    return Circuit(logic, bits).values(every_combination(list(logic.variables)), 1 << VARIABLES)


@pytest.mark.parametrize("seed", range(12))
def test_cuts_and_sweeping_never_change_a_function(seed):
    logic, bits, tables = random_bits(seed)
    assert tables_of(logic, bits) == tables_of(logic, map(logic.cuts.simplified, bits)) == tables
    sweep = _Sweep(logic, Circuit(logic, bits))
    assert tables_of(sweep.merged, map(sweep.image, bits)) == tables


def test_a_bit_that_one_input_sets_is_found():
    logic = Logic.lasting(60)
    word = logic.word("x", 40)
    needle = logic.equal(word, [position % 3 & 1 for position in range(40)])
    assert logic.test([needle]) is None
    assert logic.number([needle], refute(logic, [needle], set(map(top_atom, word)))) == 1


def test_beyond_the_limit_of_gates_bits_are_tested_but_never_proved(monkeypatch):
    monkeypatch.setattr(logic_module, "MAX_ATOMS", 3)
    logic = Logic.lasting(60)
    a, b, c = logic.word("x", 3)
    assert refute(logic, [logic.both(a, b) ^ c]) is not None
    with pytest.raises(NoVerdictError, match="limit"):
        refute(logic, [logic.both(a, b) ^ logic.both(b, a)])
