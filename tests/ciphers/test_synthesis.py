"""The designs that are derived from specs. Most only run in the interpreter, which needs no kernel."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_specs import SPECS

from slicesmith import api
from slicesmith.api.spec import BlockCipher, concat
from slicesmith.ciphers.catalogue import FILES, described_by
from slicesmith.ciphers.interpreting import interpret, vectors_of
from slicesmith.ciphers.library import aes, gift, prince
from slicesmith.ciphers.synthesis import choosing
from slicesmith.ciphers.synthesis.linear.maps import linear_map
from slicesmith.ciphers.synthesis.loops import Loop, rolled
from slicesmith.ciphers.synthesis.machine import Memory, machine_of
from slicesmith.ciphers.synthesis.programs import Op
from slicesmith.ciphers.synthesis.stages import AddKey, Seek, Store, Use
from slicesmith.ciphers.synthesis.tabled.blocks import by_blocks
from slicesmith.compiler.interpreter import Interpreter
from slicesmith.compiler.kernels import Flipped, KeyUse, Tables
from slicesmith.isa.loader import load_target
from slicesmith.sboxes.table import Sbox
from slicesmith.specs.gf2 import applied, moving

MACHINES = [
    ("avr", 8, 1),
    ("avr", 32, 1),
    ("msp430", 16, 1),
    ("cortex-m3", 32, 1),
    ("cortex-m3", 16, 2),
    ("rv32i", 32, 1),
]
SLICED = {"three_bit_boxes", "five_bit_boxes", "tiny_network", "wide_network", "almost_mds", "rounds_that_differ"}
SLICED |= {"dense_layer"}
NO_INVERSE = {"lossy_box": "the S-box in line", "fed_forward": "no inverse was found"}
MADE_UP = Path(__file__).with_name("made_up_specs.py")


class NoKernels:
    """Stands in for the searches. Its S-boxes come with masks, so that the folding of NOTs is tried."""

    key_use = KeyUse(blocks=16)

    def __init__(self, isa, tables=Tables.NONE):
        self.target, self.tables, self.allows_tables = load_target(isa), tables, tables is not Tables.NONE

    def without_nots(self, box):
        return Flipped(Sbox(tuple(box.table[x ^ 1] ^ 6 for x in range(len(box.table))), box.outputs), 1, 6)

    def sbox_cycles(self, box):
        return 10

    def packed_cycles(self, matrix):
        return None


def designs_of(spec, isa, tables=Tables.NONE):
    """Each has been compared with the model, in both directions."""
    cipher = described_by(spec)
    designs, vector = list(cipher.designs(NoKernels(isa, tables))), vectors_of(cipher)[0]
    for design in designs:
        interpret(cipher, design, vector)
    return designs


def random_rows(random, size):
    """A sparse matrix, a permutation, a permutation of digits, or masked rotations."""
    kind = random.randrange(4)
    if kind == 0:
        return [sum(1 << at for at in random.sample(range(size), random.randrange(4))) for _ in range(size)]
    if kind == 1:
        return moving(random.sample(range(size), size))
    if kind == 2:
        digits, flips = random.sample(range(size.bit_length() - 1), size.bit_length() - 1), random.randrange(size)
        return moving([sum((n >> at & 1) << to for at, to in enumerate(digits)) ^ flips for n in range(size)])
    diagonals = [(random.randrange(size), random.choice([-1, random.getrandbits(size)])) for _ in range(3)]
    return [sum({1 << (at + count) % size for count, mask in diagonals if mask >> at & 1}) for at in range(size)]


@settings(max_examples=40)
@given(st.sampled_from(MACHINES), st.sampled_from([1, 2, 4]), st.booleans(), st.integers(0, 1 << 32))
def test_the_program_of_a_linear_map_computes_it(settings, count, has_junk, seed):
    isa, bits, copies = settings
    machine, random, code = machine_of(load_target(isa), bits, copies), Random(seed), Interpreter()
    rows, care = random_rows(random, bits * count), random.getrandbits(bits * count) if has_junk else -1
    forms = [row if care >> at & 1 else None for at, row in enumerate(rows)]
    program = linear_map(machine, count, [tuple(forms[at : at + bits]) for at in range(0, len(forms), bits)])
    for number in (random.getrandbits(bits * count) for _ in range(4)):
        words = [
            code.constant(machine.replicated(number >> bits * at & machine.full), bits * copies) for at in range(count)
        ]
        for at, word in enumerate(program.run(code, words)):
            wanted, mask = (machine.replicated(n >> bits * at & machine.full) for n in (applied(rows, number), care))
            assert word.held & mask == wanted & mask


def test_five_slices_become_fields_of_eight_bits_by_exchanges():
    """Slices 0 to 3 and slice 4 are partners in the last stage, although their junk lies differently."""
    wanted = [
        tuple(1 << 32 * (at % 8) + at - at % 8 + word if at % 8 < 5 else None for at in range(32)) for word in range(8)
    ]
    program = linear_map(machine_of(load_target("cortex-m3"), 32), 5, wanted)
    assert sum(step.op is Op.EXCHANGE for step in program.steps) == 8


@pytest.mark.parametrize("count", [3, -2, 61])
def test_a_long_rotation_goes_through_the_carry(count):
    rows, code, number = moving([(at + count) % 80 for at in range(80)]), Interpreter(), Random(0).getrandbits(80)
    program = linear_map(machine_of(load_target("avr"), 8), 10, [rows[at : at + 8] for at in range(0, 80, 8)])
    results = program.run(code, [code.constant(number >> at, 8) for at in range(0, 80, 8)])
    assert sum(word.held << 8 * at for at, word in enumerate(results)) == applied(rows, number)
    assert sum(step.op is Op.CARRY for step in program.steps) == 3


def test_equal_stages_roll_into_nested_loops_that_end_with_a_key():
    machine = machine_of(load_target("avr"), 8)
    first, second = (Use(AddKey(machine, (True,) * size)) for size in (8, 9))
    peeled, outer = rolled([first, second, second, second, Use(Seek(4))] * 6 + [first])
    assert (outer.count, [item.count for item in outer.body if isinstance(item, Loop)]) == (6, [3])
    assert peeled.stage == first.stage


def test_passes_that_empty_the_stack_are_no_loop():
    store = Use(Store(machine_of(load_target("avr"), 8), (True,) * 8))
    assert not any(isinstance(item, Loop) for item in rolled([store] * 3))


@pytest.mark.parametrize("name", SPECS)
def test_a_spec_of_any_shape_gets_designs_that_compute_it(name):
    for isa in ["msp430"] if name in SLICED else ["avr", "cortex-m3"]:
        for design in designs_of(SPECS[name], isa):
            assert design.name.startswith("slices") == (name in SLICED)
            assert design.can_decrypt == (name not in NO_INVERSE)
            assert NO_INVERSE.get(name, "") in design.why_no_decryption


@pytest.mark.parametrize(
    "name", ["feistel_with_narrowing_boxes", "three_bit_boxes", "tiny_network", "dense_layer", "partial_layer"]
)
def test_with_tables_a_spec_of_any_shape_also_gets_look_ups(name, monkeypatch):
    monkeypatch.setattr(choosing, "MAX_SMALL_SBOX_BITS", 0)
    for isa in ("avr", "cortex-m3"):
        assert any("tables" in design.name for design in designs_of(SPECS[name], isa, Tables.IN_FLASH))


@pytest.mark.parametrize(
    ("row", "modulus", "look_ups"), [("2 3 1 1", 0x11B, 3), ("14 11 13 9", 0x11B, 6), ("1 2 4 6", 0x11D, 6)]
)
def test_a_column_of_bytes_takes_as_few_look_ups_as_its_ranks_allow(row, modulus, look_ups):
    entries, code = row.split(), Interpreter()
    matrix = "; ".join(" ".join(entries[-at:] + entries[:-at]) for at in range(4))
    graph = BlockCipher(
        "column", key_bits=32, block_bits=32, byte_order="little", encrypt=lambda k, x: x.linear(matrix, modulus) ^ k
    )._graph
    rows = [applied([graph.evaluate(0, 1 << at) for at in range(32)], 1 << bit) for bit in range(32)]
    machine = machine_of(load_target("avr"), 8, tables=Memory.FLASH)
    program = by_blocks(machine, 4, [tuple(rows[at : at + 8]) for at in range(0, 32, 8)], True, None)
    results = program.run(code, [code.constant(byte, 8) for byte in b"\x93\x1c\xe7\x5a"])
    assert bytes(word.held for word in results) == graph.evaluate(0, 0x5AE71C93).to_bytes(4, "little")
    assert sum(step.op is Op.LOOK_UP for step in program.steps) <= look_ups


@pytest.mark.parametrize("name", ["three_bit_boxes", "tiny_network"])
def test_slices_narrower_than_a_register_get_junk_copies_or_a_second_block(name):
    designs = designs_of(SPECS[name], "cortex-m3")
    assert {design.blocks for design in designs} == {1, 2}
    assert any("-" in design.name for design in designs)


def relative(like, encrypt):
    return BlockCipher("other", key_bits=like.key_bits, block_bits=like.block_bits, byte_order="big", encrypt=encrypt)


def test_a_relative_of_prince_with_one_matrix_for_its_layer_gets_the_same_layouts():
    random = Random(1)
    box, constants = random.sample(range(16), 16), [random.getrandbits(64) for _ in range(12)]
    inverse_box = [box.index(x) for x in range(16)]

    def matrix_of(layer):
        graph = relative(prince.CIPHER, lambda key, block: layer(block) ^ key[:64])._graph
        columns = [graph.evaluate(0, 1 << at) for at in range(64)]
        return [[column >> row & 1 for column in columns] for row in range(64)]

    forwards = matrix_of(lambda state: prince.shuffled(prince.m_prime(state), prince.SR))
    backwards = matrix_of(lambda state: prince.m_prime(prince.shuffled(state, prince.SR_INVERSE)))

    def encrypt(key, state):
        state ^= key[64:] ^ key[:64]
        for r in range(1, 6):
            cells = [cell.substitute(box) for cell in reversed(state.split(4))]
            state = concat(reversed(cells)).linear(forwards) ^ key[:64] ^ constants[r]
        state = prince.m_prime(state.substitute(box)).substitute(inverse_box)
        for r in range(6, 11):
            state = (state ^ constants[r] ^ key[:64]).linear(backwards).substitute(inverse_box)
        return state ^ key[:64] ^ key[64:].rotr(1)

    own, other = (designs_of(spec, "msp430") for spec in (prince.CIPHER, relative(prince.CIPHER, encrypt)))
    assert [design.explanation for design in other] == [design.explanation for design in own]
    assert "linear layer in" in own[0].name


def test_a_relative_of_gift_spelt_bit_by_bit_is_fixsliced_alike():
    box = Random(2).sample(range(16), 16)

    def encrypt(key, state):
        for r in range(28):
            bits = [None] * 64
            for bit, place in zip(state.substitute(box), gift.permutation(64)):
                bits[place] = bit
            for i in range(16):
                bits[4 * i] ^= key[i]
                bits[4 * i + 1] ^= key[16 + i]
            state = concat(bits) ^ (r * 0x1357 & 0x888888)
            key = concat(key[32:], key[:16].rotr(12), key[16:32].rotr(2))
        return state

    own, other = (designs_of(spec, "cortex-m3") for spec in (gift.CIPHER, relative(gift.CIPHER, encrypt)))
    assert [design.explanation for design in other] == [design.explanation for design in own]
    assert all("fixsliced over 4 rounds" in design.name for design in own)


def file_of(name, folder):
    path = folder / f"{name}.py"
    path.write_text(f"{MADE_UP.read_text()}\nCIPHER = SPECS[{name!r}]\n")
    return path


@pytest.mark.parametrize(("name", "isa"), [("arx_24", "cortex-m3"), ("feistel_of_nibbles", "rv32i")])
def test_a_users_spec_is_built_and_simulated(name, isa, tmp_path):
    result = api.cipher(file_of(name, tmp_path), isa, steps=20_000, jobs=1)
    assert len(result.routines) == 6 and result.random_vectors


def test_a_spec_without_an_inverse_gets_encryption_and_ctr(tmp_path):
    result = api.cipher(file_of("lossy_box", tmp_path), "cortex-m3", steps=20_000, jobs=1)
    line = MADE_UP.read_text().splitlines().index("def lossy_box(key, block):") + 3
    assert list(result.routines) == ["lossy_box_set_key", "lossy_box_encrypt", "lossy_box_ctr"]
    assert any(f"the S-box in line {line} has no inverse" in note for note in result.notes)


def test_explain_shows_the_layout_its_layers_and_the_runners_up(cli):
    command = ["cipher", FILES["gift-64"], "--isa", "cortex-m3", "--only", "encrypt", "--steps", 100_000, "--explain"]
    explanation = json.loads(cli(*command, "--json")[1])["explanation"]
    assert "fixsliced" in explanation["layout"] and {"S-boxes", "Permutation"} <= set(explanation["estimates"])
    assert (
        all(each["layout"] in cli(*command)[1] for each in explanation["runners_up"][:1]) and explanation["runners_up"]
    )


def test_a_fixsliced_mixing_keeps_the_shared_sums_of_the_plain_one():
    design = next(each for each in designs_of(aes.CIPHER, "cortex-m3") if "fixsliced" in each.name)
    assert design.explanation.layers["Mixing"] <= 9 * 60


@pytest.mark.parametrize("options", [{"abi": "bare", "scenario": 1}, {"only": "set_key,cbc_encrypt,cbc_decrypt"}])
def test_cbc_decrypts_pairs_on_eight_bits_too(options, tmp_path, monkeypatch):
    monkeypatch.setattr(choosing, "_offers", lambda single, double: [(double[0],)])
    monkeypatch.setattr(choosing, "best_pair", lambda single, double: None)
    result = api.cipher(file_of("tiny_network", tmp_path), "avr", steps=20_000, jobs=1, **options)
    encryption, decryption = (result.routines[f"tiny_network_cbc_{way}crypt"].cycles for way in ("en", "de"))
    assert decryption < 0.75 * encryption


def test_cbc_decrypts_two_blocks_in_the_time_of_one_and_is_proved():
    result = api.cipher(
        "gift-64", "cortex-m3", only="set_key,cbc_encrypt,cbc_decrypt", prove=True, steps=20_000, jobs=1
    )
    assert result.to_json()["proved"] == list(result.routines)
    assert result.routines["gift_64_cbc_decrypt"].cycles < 0.6 * result.routines["gift_64_cbc_encrypt"].cycles
    assert any("gift_64_cbc_decrypt gets 8 or 16 or 24 bytes" in note for note in result.notes)
