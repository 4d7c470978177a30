"""The options of `cipher` that choose routines and variants, and designs that lack decryption or have odd sizes."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from slicesmith import api

SPECK, M3 = "speck-64-128", "cortex-m3"
TOY = """from slicesmith.api.describing import Cipher, Design, Vector

def steps(key, block):
    words = [block >> at & 0xFFFF for at in range(0, 8 * SIZE, 16)]
    for _ in range(3):
        words = [*words[1:], words[0] ^ words[1] & words[-1] ^ key]
    yield "Rounds", sum(word << 16 * at for at, word in enumerate(words))

class Toy(Design):
    word_bits = 16

    def set_key(self, code, expanded, key):
        expanded.write(key.read(16))

    def encrypt(self, code, keys, words):
        return code.rounds(3, lambda w: [*w[1:], w[0] ^ w[1] & w[-1] ^ keys.load(16)], words)

CIPHER = Cipher(name="toy", key_bytes=2, block_bytes=SIZE, is_little_endian=True, steps=steps,
                published=[Vector(1, 2, next(steps(1, 2))[1])], designs=lambda platform: [Toy()])
"""


def one_block(isa, **options):
    result = api.cipher(SPECK, isa, only="encrypt", aligned=True, **options)
    return result.flash, result.routines["speck_64_128_encrypt"].cycles


def test_more_flash_is_never_slower_and_the_frontier_has_every_result():
    isa = M3
    smallest = one_block(isa, minimize="bytes")
    results = [one_block(isa, max_flash=smallest[0] + more) for more in (0, 20, 100, 250, 400)]
    assert results[0] == smallest and all(flash >= smallest[0] for flash, _ in results)
    assert all(a[1] >= b[1] for a, b in pairwise(results)) and results[-1][1] < 0.95 * smallest[1]
    frontier = api.cipher(SPECK, isa, only="encrypt", aligned=True, max_flash=smallest[0] + 400, frontier=True).frontier
    points = [(each["flash"], each["ram"], each["cycles"]) for each in frontier]
    assert set(results) <= {(flash, cycles) for flash, _, cycles in points}
    assert not any(a != b and all(x <= y for x, y in zip(a, b)) for a in points for b in points)


@pytest.mark.parametrize(("isa", "cycles", "flash"), [("msp430", 778, 94), (M3, 148, 338)])
def test_speck_keeps_up_with_the_best_public_code(isa, cycles, flash):
    assert one_block(isa, max_flash=flash, steps=400_000)[1] <= cycles


def test_only_and_aligned_show_in_the_header_and_the_command():
    result = api.cipher(SPECK, "msp430", only=["encrypt", "set_key"], aligned=True, minimize="bytes")
    assert list(result.routines) == ["speck_64_128_set_key", "speck_64_128_encrypt"] and not result.notes
    header, source = result.files["speck_64_128.h"], result.files["speck_64_128.S"]
    assert "uint16_t *block" in header and "multiples of 2" in header and "decrypt" not in header + source
    assert "--aligned" in source and "mov.b @" not in source
    assert "no set_key" in api.cipher(SPECK, M3, only="decrypt", minimize="bytes").notes[0]


def test_blocks_per_key_says_which_routine_gets_the_flash():
    def cycles(blocks):
        result = api.cipher("simon-64-128", M3, only="set_key,encrypt", max_flash=500, blocks_per_key=blocks)
        return [routine.cycles for routine in result.routines.values()]

    (early_key, early_block), (late_key, late_block) = cycles(1), cycles(10_000)
    assert early_key < late_key and early_block > late_block


def test_the_ir_is_printed_in_place_of_the_summary(cli):
    arguments = ("cipher", SPECK, "--isa", M3, "--only", "encrypt", "--minimize", "bytes", "--dump-ir")
    code, out, _ = cli(*arguments)
    assert code == 0 and out.startswith("function speck_64_128_encrypt(") and "loop 27 times" in out
    assert json.loads(cli(*arguments, "--json")[1])["ir"] == out


@pytest.mark.parametrize(("isa", "size"), [("avr", 6), (M3, 6), ("msp430", 32)])
def test_a_design_without_decryption_gets_ctr_on_blocks_of_any_even_size(tmp_path, isa, size):
    (path := tmp_path / "toy.py").write_text(TOY.replace("SIZE", str(size)))
    result = api.cipher(path, isa, steps=20_000)
    assert list(result.routines) == ["toy_set_key", "toy_encrypt", "toy_ctr"]
    assert "no decryption" in result.notes[0] and "no decryption" in result.files["toy.h"]
    for options in ({"only": "decrypt"}, {"scenario": 1}):
        with pytest.raises(api.InputError, match=r"no decryption|no whole blocks"):
            api.cipher(path, isa, **options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("prince --only encript", "did you mean encrypt"),
        ("prince --only set_key --prove", "add one to --only"),
        ("prince --only ,", "at least one routine"),
        ("prince --only ctr --scenario 2", "fixes its routines"),
        ("prince --blocks-per-key 0", "must be from 1"),
        (f"{SPECK} --only set_key --key {'00' * 16}", "round keys are in flash"),
        ("salsa20-12 --aligned", "no block cipher"),
        ("salsa20-12 --only encrypt", "the routines are block"),
    ],
)
def test_bad_choices(refusal, arguments, cause):
    assert cause in refusal("cipher", *arguments.split(), "--isa", M3)


def test_the_compilers_worked_example_is_what_it_prints(tmp_path):
    page = (Path(__file__).resolve().parents[2] / "docs" / "compiler.md").read_text()
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    (tmp_path / "toy.py").write_text(blocks["python"])
    result = api.cipher(tmp_path / "toy.py", M3, only="encrypt", max_flash=38, dump_ir=True)
    assert result.ir == blocks["ir"] and blocks["asm"] in result.files["toy.S"]
