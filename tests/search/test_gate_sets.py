"""The S-box search uses whatever gates a target file describes."""

import itertools
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_targets import TARGETS, netlist, two

from slicesmith import api
from slicesmith.sboxes.truth_tables import apply_table
from slicesmith.search.sbox.gates import ONE, OPERAND_TABLES, is_complete

CHI = [0, 3, 6, 1, 5, 4, 2, 7]
XOR = [0, 1, 1, 0]


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    folder = tmp_path_factory.mktemp("targets")
    for name, text in TARGETS.items():
        (folder / f"{name}.toml").write_text(text)

    def run(table, isa, steps=20_000, outputs="any", **options):
        return api.sbox(table, folder / f"{isa}.toml", fresh=True, steps=steps, outputs=outputs, jobs=1, **options)

    return run


def mnemonics(result):
    return [line.split()[0] for line in result.code]


def test_the_prices_decide_between_one_gate_and_four(search):
    assert mnemonics(search(XOR, "dear-xor")) == mnemonics(search(XOR, "nand")) == ["nand"] * 4
    assert mnemonics(search(XOR, "cheap-xor")) == ["xor"]


def test_a_select_and_a_ternary_gate_are_used(search):
    choose = [x >> (x >> 2) & 1 for x in range(8)]
    assert mnemonics(search(choose, "select")) == ["sel"]
    result = search(CHI, "ternary", 5_000)
    assert mnemonics(result) == ["lut"] * 3 and result.optimal


def test_a_large_sbox_takes_the_gates_of_its_design(search):
    assert search("skinny-128", "nor-xor", 60_000).cost == 16


def test_an_accumulator_is_loaded_and_stored_no_more_than_it_must_be(search):
    parity = [x.bit_count() & 1 for x in range(16)]
    assert mnemonics(search(parity, "accumulator")) == ["mov", "xrl", "xrl", "xrl", "mov"]
    # The last XOR can go to a register.
    assert mnemonics(search(parity, "mcs51")) == ["mov", "xrl", "xrl", "xrl"]
    assert search(CHI, "mcs51").cost < search(CHI, "accumulator").cost


def test_an_exchange_saves_a_store(search):
    assert "xch" in mnemonics(search("present", "mcs51", 100_000))


@pytest.mark.parametrize("engine", ["enumerate", "sat"])
def test_an_exact_engine_bounds_an_accumulator_machine_by_its_gates(search, engine):
    result = search([0, 0, 0, 1], "accumulator", 200_000, engine=engine)
    assert (result.lower_bound, result.cost) == (1, 3)


@settings(max_examples=24)
@given(st.sampled_from(sorted(TARGETS.keys() - {"monotone"})), st.integers(0, 1000))
def test_any_table_gets_a_proved_kernel_on_any_gates(search, isa, seed):
    random = Random(seed)
    inputs, outputs = random.choice([1, 2, 3, 4, 6]), random.randint(1, 4)
    table = [random.getrandbits(outputs) for _ in range(1 << inputs)]
    placement = random.choice(["any", "in-place"])
    options = {"output_bits": outputs, "free_not": random.random() < 0.3, "engine": "anneal"}
    data = search(table, isa, 500, placement, **options).to_json()
    assert data["verified"] == ["z3"] and (placement == "any" or data["outputs"][:inputs] == data["inputs"][:outputs])


def test_pins_hold_beside_an_accumulator(search):
    data = search(
        CHI, "mcs51", outputs=None, in_registers="r7,r2,r4", out_registers="r2,r4,r7", scratch="a,r9"
    ).to_json()
    assert data["outputs"] == [["r2"], ["r4"], ["r7"]] and set(data["clobbers"]) <= {"a", "r9"}
    for options in ({"in_registers": "a,r1,r2"}, {"reserve": "a"}, {"scratch": "r9"}, {"pairs": True}):
        with pytest.raises(api.InputError, match="accumulator"):
            search(CHI, "mcs51", **options)


def test_a_matrix_of_many_lanes_anneals_on_an_accumulator(tmp_path):
    (tmp_path / "mine.toml").write_text(TARGETS["mcs51"])
    rows = [[int(column <= row) for column in range(12)] for row in range(12)]
    # One load and eleven XORs, each but the last followed by a store, is what a hand would write.
    assert api.linear(rows, tmp_path / "mine.toml", outputs="any", steps=30_000, jobs=1).cost <= 22


def test_gates_that_cannot_express_it_are_refused(search):
    with pytest.raises(api.NoProgramError, match="cannot express"):
        search(CHI, "monotone")


@given(st.lists(st.sampled_from([0x00, 0xFF, 0x55, 0x88, 0xEE, 0x66, 0x99, 0x22, 0x96, 0xE8, 0x17, 0xCA]), max_size=3))
def test_completeness_agrees_with_building_every_function(tables):
    known = set(OPERAND_TABLES[:2])
    while new := {apply_table(t, each, ONE) for t in tables for each in itertools.product(known, repeat=3)} - known:
        known |= new
    assert is_complete(tables) == (len(known) == 16)


@pytest.mark.parametrize(
    ("gates", "is_complete"),
    [
        (["a | ~b", "a & ~b"], True),
        (["a | ~b", "a ^ b"], True),
        (["~(a ^ b)", "a & ~b"], True),
        (["a | ~b"], False),
        (["a & b", "a ^ b"], False),
        ([], False),
    ],
)
def test_targets_without_not(tmp_path, gates, is_complete):
    path = tmp_path / "poor.toml"
    path.write_text(netlist("poor", *(two(f"gate{n}", does) for n, does in enumerate(gates))))
    for table in ("present", "1,0"):
        if is_complete:
            assert api.sbox(table, path, steps=1000).verified == ("z3",)
        else:
            with pytest.raises(api.NoProgramError, match="cannot express every function"):
                api.sbox(table, path, steps=1000)
