"""--tables: look-ups at addresses that depend on secrets."""

import re
import subprocess

import pytest

from slicesmith import api
from slicesmith.api import InputError
from slicesmith.compiler.ir.interpreter import run
from slicesmith.compiler.ir.program import Opcode, Program, Region
from slicesmith.compiler.ir.recorder import Recorder
from slicesmith.compiler.passes.arguments import align_arguments

DESIGN = """
from slicesmith.api.describing import Cipher, Design, Vector

NARROW = [(x * 167 + 13) % 256 for x in range(256)]
WIDE = [(x + 1) * 0x9E3779B9 % 2**32 for x in range(256)]


def steps(key, block):
    for _ in range(3):
        block = (block >> 8 | NARROW[block >> 8 & 255] << 24) ^ WIDE[block & 255] ^ key >> 32 * (block & 1) & 2**32 - 1
    yield "Rounds", block


class Toy(Design):
    word_bits = 32

    def set_key(self, code, expanded, key):
        expanded.write(key.read(32), key.read(32))

    def encrypt(self, code, keys, words):
        def one_round(words):
            low, *others = words[0].split(8)
            moved = code.join([*others, code.tabulated(NARROW, others[0], 8)])
            return [moved ^ code.tabulated(WIDE, low, 32) ^ keys.look_up(low & 1, 32)]

        return code.repeat(3, one_round, words)


CIPHER = Cipher(
    name="toy", key_bytes=8, block_bytes=4, is_little_endian=True, steps=steps,
    published=[Vector(0, 0, next(steps(0, 0))[1])], designs=lambda platform: [Toy()],
)
"""


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy.py").write_text(DESIGN)
    return tmp_path / "toy.py"


def test_without_the_option_a_secret_index_is_refused(toy):
    with pytest.raises(InputError, match="--tables allows them"):
        api.cipher(toy, "cortex-m3")


@pytest.mark.parametrize(
    ("isa", "timing"),
    [("avr", "same time"), ("msp430", "same time"), ("cortex-m3", "depends on the part"), ("rv32i", "on the part")],
)
def test_look_ups_run_on_each_target_and_are_declared(toy, isa, timing):
    result = api.cipher(toy, isa, tables=True, only="set_key,encrypt", steps=20_000)
    assert result.to_json()["secret_addresses"]
    for text in (*result.files.values(), " ".join(result.notes)):
        words = " ".join(word for word in text.split() if word != "*")
        assert "addresses that depend on key and data" in words and timing in words and "no address" not in words


@pytest.mark.parametrize("isa", ["avr", "cortex-m3"])
def test_aes_gets_tables_from_its_spec_and_is_proved(isa):
    result = api.cipher("aes-128", isa, tables=True, only="set_key,encrypt", prove=True, steps=20_000, jobs=1)
    assert "tables" in result.variant and result.to_json()["proved"] == list(result.routines)
    assert result.routines["aes_128_encrypt"].cycles <= 2316


def test_under_a_cap_on_ram_some_words_of_the_round_keys_run_along_in_registers():
    options = {"tables": True, "only": "set_key,encrypt", "max_flash": 1214, "steps": 20_000, "jobs": 1}
    result = api.cipher("aes-128", "avr", max_ram=176, prove=True, **options)
    assert "of each round key in registers" in result.variant and result.to_json()["proved"] == list(result.routines)


def test_a_subroutine_of_look_ups_follows_the_cycles_of_its_permutation():
    table, order = [(x * 167 + 13) % 256 for x in range(256)], [2, 1, 3, 0, 5, 4]

    def describe(code, data):
        def permuting(code, words):
            return [code.tabulated(table, words[at], 8) for at in order]

        words = [data.load(8, at) for at in range(6)]
        data.write(*code.shared("permuting", permuting, words))

    program = align_arguments(Program((Recorder("toy").routine("f", [Region(1, False)], describe),)))
    assert [op.opcode for op in program.functions[0].body.ops].count(Opcode.COPY) == 2
    run(program.public[0], [memory := bytearray(range(6))])
    assert list(memory) == [table[at] for at in order]


def test_with_room_in_ram_the_tables_go_there_and_start_up_code_fills_them(tmp_path):
    options = {"tables": True, "only": "set_key,encrypt", "max_flash": 900, "steps": 20_000, "jobs": 1}
    in_flash = api.cipher("skinny-128-128", "avr", max_ram=400, **options)
    in_ram = api.cipher("skinny-128-128", "avr", max_ram=700, output=tmp_path, **options)
    assert "in flash" in in_flash.variant and "in RAM" in in_ram.variant
    assert in_ram.ram > in_flash.ram + 200 and in_ram.flash > 256 + sum(each.flash for each in in_ram.routines.values())
    (tmp_path / "main.c").write_text("int main(void) { return 0; }\n")
    subprocess.run(["avr-gcc", "-mmcu=atmega328p", "main.c", "skinny_128_128.S"], cwd=tmp_path, check=True)
    symbols = subprocess.run(["avr-nm", "a.out"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert re.search(r"^0080\w\w00 d skinny_128_128_look_up_1$", symbols, re.M) and "T __do_copy_data" in symbols
