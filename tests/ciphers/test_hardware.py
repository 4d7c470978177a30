"""Verilog from specs: it passes its bench, the benches can fail, and the PRIMATEs are smaller than the published."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up_specs import S3, SPECS
from spelt_specs import SPELT

from slicesmith import api
from slicesmith.api.spec import BlockCipher, Permutation, concat, rounds
from slicesmith.ciphers.catalogue import FILES
from slicesmith.ciphers.hardware.building import Designer, Source, measured, source_of
from slicesmith.ciphers.hardware.circuits import Searches
from slicesmith.ciphers.hardware.library import Library
from slicesmith.ciphers.hardware.logic import expression
from slicesmith.ciphers.hardware.recognition import rounds_of
from slicesmith.ciphers.hardware.schedule import schedule_of
from slicesmith.ciphers.hardware.sums import paired_sums
from slicesmith.isa.loader import load_target
from slicesmith.support.errors import InputError, VerificationError
from slicesmith.verify.hardware import simulate, simulate_with_host

QUICK = {"steps": 2000, "jobs": 1}
SEARCHES = Searches(Library(load_target("nangate45")), "nangate45", QUICK)


def six_columns(state):
    """Its rows turn by amounts that do not divide their length, and its mixing is not recursive."""
    for r in rounds(3):
        a, b, c, d = (row.rotl(3 * by) for row, by in zip(state.substitute(S3).split(18), (5, 0, 4, 3)))
        state = concat(a ^ b, b ^ c, c ^ d, a ^ b ^ d) ^ (r * 37 + 5) << 20
    return state


SIX_COLUMNS = Permutation("six", state_bits=72, byte_order="big", variants={"p": six_columns})


def with_sums(is_regular):
    """Its key schedule adds words, in the same way in each round or not."""

    def encrypt(key, state):
        for r in rounds(7):
            state = (state ^ key).substitute(S3).rotl(7)
            a, b, c = key.split(16)
            key = concat(b, c, a + b ^ r if is_regular or r % 3 else (a & c.rotl(r)) - b)
        return state ^ key

    return BlockCipher("sums", key_bits=48, block_bits=48, byte_order="big", encrypt=encrypt)


def graphs_of(spec):
    return spec._graphs if isinstance(spec, Permutation) else {"encrypt": spec._graph}


def designer(spec):
    return Designer(source_of(spec) if isinstance(spec, str) else Source(spec.name, graphs_of(spec), []), SEARCHES)


def changed(design, suffix, pattern, replacement):
    text, count = re.subn(pattern, replacement, design.files[design.name + suffix])
    assert count
    return replace(design, files=design.files | {design.name + suffix: text})


def simulated(design, folder):
    """The Verilog alone, without synthesis."""
    for name, text in design.files.items():
        (folder / name).write_text(text)
    sources = [name for name in design.files if name.endswith(".v")]
    programs = [name for name in design.files if name.endswith(".c")]
    return simulate_with_host(folder, sources, programs) if programs else simulate(folder, sources)


@pytest.mark.parametrize("name", ["present-80", "prince", "led-128", "rectangle-80"])
def test_a_round_a_cycle(name, tmp_path):
    assert simulated(designer(name).core("round", 1), tmp_path).endswith("at 1 cycles a round")


@pytest.mark.parametrize(
    ("spec", "architecture", "cycles"),
    [
        (SIX_COLUMNS, "column", 6),
        (SIX_COLUMNS, "cell", 24),
        ("led-64", "cell", 16),
        (SPECS["three_bit_boxes"], "round", 1),
    ],
)
def test_other_shapes(spec, architecture, cycles, tmp_path):
    assert simulated(designer(spec).core(architecture, 1), tmp_path).endswith(f"at {cycles} cycles a round")


@pytest.mark.parametrize(
    ("name", "count", "boxes", "mixings"),
    [
        ("noekeon", 16, [(4, 32)], 1),
        ("keccak_f200", 18, [(5, 40)], 1),
        ("like_midori", 16, [(4, 16)], 1),
        ("like_pride", 6, [(4, 16)], 1),
        ("like_lowmc", 3, [(3, 2)], 3),
        ("like_fantomas", 4, [(8, 8)], 1),
        ("gates_under_masks", 5, [(4, 16)], 0),
        ("gates_that_change", 6, [(4, 16)] * 3, 1),
        ("gates_and_wires", 4, [(4, 16)], 0),
        ("mixed_sizes", 5, [(3, 5), (5, 6), (4, 2), (4, 1)], 0),
        ("full_and_partial_rounds", 6, [(3, 16)], 1),
        ("partial_and_unmixed", 8, [(5, 2)], 0),
        ("one_box_at_a_time", 4, [(4, 8)], 1),
        ("variants_that_differ", 3, [(4, 8)], 2),
        ("feistel_of_nibbles", 12, [(4, 8)], 1),
    ],
)
def test_any_spelling_gives_the_specs_rounds_with_each_part_once(name, count, boxes, mixings, tmp_path):
    made = designer((SPECS | SPELT)[name])
    found = made._rounds
    assert {len(steps) - 1 for steps in found.variants.values()} == {count}
    assert [(table.inputs, len(uses)) for table, uses in found.boxes.items()] == boxes
    assert len({step.matrix for step in found.steps if max(map(int.bit_count, step.matrix)) > 1}) == mixings
    assert simulated(made.core("round", 1), tmp_path).endswith("at 1 cycles a round")


def test_an_s_box_in_gates_gets_its_own_table_and_leaves_the_constants_alone():
    spelt = rounds_of("ascon", graphs_of(SPELT["ascon_in_gates"]))
    (table,) = spelt.boxes
    (wanted,) = rounds_of("ascon", source_of("ascon").graphs).boxes
    assert sorted(map(table.truth_table, range(5))) == sorted(map(wanted.with_reversed_bits().truth_table, range(5)))
    assert schedule_of(spelt).constant_bits == 8


def test_shared_pairs_find_the_parities_of_columns():
    """Each of 25 bits gets the parities of two columns, which takes 50 XORs where 250 are written."""
    columns = [sum(1 << x + 5 * y for y in range(5)) for x in range(5)]
    rows = [1 << at ^ columns[(at - 1) % 5] ^ columns[(at + 1) % 5] for at in range(25)]
    paired, values = paired_sums(rows, 25), [1 << at for at in range(25)]
    for first, second in paired.pairs:
        values.append(values[first] ^ values[second])
    assert [sum(each for at, each in enumerate(values) if row >> at & 1) for row in paired.rows] == rows
    assert paired.xors == 50


def test_bits_that_pass_shared_s_boxes_by_keep_the_core_non_complete():
    design = designer(SPELT["full_and_partial_rounds"]).core("round", 3)
    assert measured(design).synthesis.cells["nangate45__flip_flop"] >= 3 * 48


@pytest.mark.parametrize(
    ("name", "shares", "cause"),
    [
        ("feistel_with_narrowing_boxes", 1, "take more than its 64 bits"),
        ("feistel_of_nibbles", 3, "S-boxes that replace their inputs"),
        ("lossy_box", 3, "invertible S-boxes"),
    ],
)
def test_specs_that_are_refused(name, shares, cause):
    with pytest.raises(InputError, match=cause):
        designer(SPECS[name]).core("round", shares)


@pytest.mark.parametrize("is_regular", [True, False])
def test_a_key_schedule_without_one_step_is_written_out(is_regular, tmp_path):
    design = designer(with_sums(is_regular)).core("round", 1)
    assert design.holds_key != is_regular and simulated(design, tmp_path)


@pytest.mark.parametrize("name", ["present-128", "rectangle-128", "gift-64", "skinny-64-128", "aes-128"])
def test_a_key_schedule_is_found_to_be_one_register(name):
    source = source_of(name)
    assert len(schedule_of(rounds_of(name, source.graphs)).following) == 128


def test_the_column_core_is_smaller_than_the_published(cli, tmp_path):
    code, out, _ = cli("hardware", "primate-80", "--architecture", "column", "--steps", 2000, "-o", tmp_path, "--json")
    data = json.loads(out)
    assert code == 0 and data["cycles_per_round"] == 8 and 200 * 17 / 3 < data["area_ge"] < 0.9 * 2050
    assert all((tmp_path / name).stat().st_size for name in data["files"])


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r"assign y\[0\] = ", "assign y[0] = ~", "gives .* in beat"),
        ("giving <= ~start", "giving <= start", "no result"),
    ],
)
def test_the_bench_refuses_a_changed_core(pattern, replacement, cause, tmp_path):
    with pytest.raises(VerificationError, match=cause):
        simulated(changed(designer("present-80").core("round", 1), ".v", pattern, replacement), tmp_path)


def test_a_shared_core_is_non_complete_and_one_that_is_not_is_refused():
    def quadratic(state):
        for r in rounds(2):
            a, b = state.substitute(S3).split(24)
            state = concat(a.rotl(21) ^ b, a.rotl(21)) ^ r + 1
        return state

    design = designer(Permutation("small", state_bits=48, byte_order="big", variants={"p": quadratic})).core("cell", 3)
    assert measured(design).synthesis.cells["nangate45__flip_flop"] >= 3 * 48
    # The first output share now reads the first input share, though to no effect on its value.
    gates = r"wire u, v; nangate45_and2 a (u, x[0], 1'b0); nangate45_or2 b (v, u, \3);"
    leaky = changed(design, ".v", r"(?s)(module \w+_shared_sbox.*?)(assign y = [^}]*?)(t\d+)};", rf"\1{gates} \2v}};")
    with pytest.raises(VerificationError, match="not non-complete"):
        measured(leaky)


def test_the_driver_runs_hanuman_on_the_coprocessor(tmp_path):
    design = designer("primate-80").coprocessor()
    assert int(re.search(r"(\d+) cycles a block", simulated(design, tmp_path))[1]) <= 118
    with pytest.raises(VerificationError, match="a permutation is wrong"):
        simulated(changed(design, ".c", r"PERMUTE\(variant\) : 0", "PERMUTE(variant ^ 1) : 0"), tmp_path)


def test_the_names_of_its_variants_do_not_give_a_permutation_hanuman():
    spec = replace(source_of("primate-80").permutation, modes=[])
    design = Designer(Source(spec.name, spec._graphs, [], spec), SEARCHES).coprocessor()
    assert "hanuman" not in design.files[f"{design.name}.h"]


@given(st.dictionaries(st.integers(0, 15), st.booleans()))
def test_an_expression_holds_where_it_must(table):
    text = expression("abcd", [x for x in table if table[x]], [x for x in table if not table[x]]).replace("1'b", "")
    for x, value in table.items():
        assert eval(text, {name: x >> at & 1 for at, name in enumerate("abcd")}) & 1 == value


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["speck-64-128"], "takes a sum of the state"),
        (["simon-64-128"], "do not fall into S-boxes"),
        (["aes-128", "--architecture", "column"], "one linear layer, after the S-boxes of every round"),
        (["chacha20"], "not written as a BlockCipher or a Permutation"),
        (["present-80", "--architecture", "column"], "turns rows and then mixes columns"),
        (["prince", "--architecture", "cell"], "one S-box on the whole state"),
        (["present-80", "--architecture", "row"], "round, column or cell"),
        (["present-80", "--cells", "gates"], "has none"),
        (["present-80", "--shares", 2], "3 or 4 shares"),
        (["led-64", "--coprocessor"], "needs a permutation"),
        (["primate-80", "--coprocessor", "--shares", 3], "without shares"),
    ],
)
def test_refusals(refusal, arguments, cause):
    assert cause in refusal("hardware", *arguments)


def test_a_users_file_runs_once(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(FILES["present-80"].read_text() + "print('it has run')\n")
    source_of(str(tmp_path / "mine.py"))
    assert capsys.readouterr().err.count("it has run") == 1


def test_a_users_library_and_spec(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 1\nname = "mine"\nextends = "gates"\n[cells]\ngate_equivalent = 4\nflip_flop = 20\n'
        "[area]\nbuf = 4\nnot = 3\nand = 5\nor = 5\nxor = 10\n"
    )
    (tmp_path / "mine.py").write_text(
        "from slicesmith.api.spec import BlockCipher\n"
        "def encrypt(key, x):\n"
        "    return (x ^ key).substitute([0, 1, 3, 2]).rotl(1) ^ key\n"
        "CIPHER = BlockCipher('*/ endmodule', key_bits=32, block_bits=32, byte_order='big', encrypt=encrypt)\n"
    )
    result = api.hardware(tmp_path / "mine.py", cells=tmp_path / "mine.toml", **QUICK)
    areas = {"mine_buf": 4, "mine_not": 3, "mine_and": 5, "mine_or": 5, "mine_xor": 10, "mine__flip_flop": 20}
    assert result.area_ge == sum(areas[cell] * count for cell, count in result.cells.items()) / 4
