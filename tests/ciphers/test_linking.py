"""Generated ciphers in firmware that is larger, or placed otherwise, than the simulator's harness."""

import re
import subprocess

from slicesmith import api
from slicesmith.search.store import SHIPPED

FIRMWARE = """#include <avr/pgmspace.h>
#include "speck_64_128.h"
const uint8_t a[22000] PROGMEM = {1}, b[22000] PROGMEM = {2}, c[22000] PROGMEM = {3};
uint8_t block[8];
int main(void) { speck_64_128_encrypt(&speck_64_128_flash_key, block); }
"""


def test_flash_keys_lie_where_lpm_reaches_them_or_the_link_fails(tmp_path):
    def link(*options):
        command = ["avr-gcc", "-mmcu=atmega2560", "main.c", "speck_64_128.S", "-o", "a.elf", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    api.cipher("speck-64-128", "avr", key=bytes(16), minimize="bytes", output=tmp_path)
    (tmp_path / "main.c").write_text(FIRMWARE)
    assert link().returncode == 0
    symbols = subprocess.run(["avr-nm", "a.elf"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert int(re.search(r"(\w+) \w speck_64_128_flash_key", symbols)[1], 16) < 0x400
    assert link("-Wl,--gc-sections,--section-start=.text=0xf000").returncode == 0
    refused = link("-Wl,--gc-sections,--section-start=.text=0x10000")
    assert refused.returncode and "flash_key_must_lie_in_the_first_64_KiB" in refused.stderr


def test_a_risc_v_frame_is_one_aligned_adjustment():
    source = api.cipher("present-80", "rv32i", only="encrypt", minimize="bytes").files["present_80.S"]
    assert ".note.GNU-stack" in source
    routines = [re.findall(r"addi sp, sp, -?\(?(\w+)", text) for text in source.split(".type")]
    assert any(routines) and all(
        len(moves) in (0, 2) and int(move, 0) % 16 == 0 for moves in routines for move in moves
    )


def test_a_generous_cap_stays_within_the_part(tmp_path):
    part = 'format = 1\nextends = "cortex-m3"\nname = "cortex-m3"\n[tools]\nflash_bytes = 400\n'
    (tmp_path / "part.toml").write_text(part)
    assert (
        150
        < api.cipher("speck-64-128", tmp_path / "part.toml", scenario=2, key=bytes(16), max_flash=12_000).flash
        <= 400
    )


def test_only_a_scenario_is_linked_whole_and_so_needs_no_long_call():
    scenario, default = (
        (SHIPPED.parent / "avr/ciphers" / name).read_text() for name in ("bare-1/prince.S", "prince.S")
    )
    assert "\trcall" in scenario and "\tcall" not in scenario and "\tcall" in default


LONG_CONSTANTS = """from slicesmith.api.describing import Example, Primitive, Routine
NUMBERS = [0x9E3779B9 * n & 0xFFFFFFFF for n in range(1, 4)]
def mask(code, to, source):
    for number in NUMBERS:
        to.xor_into(source.read(32) ^ number)
masked = b"".join(number.to_bytes(4, "little") for number in NUMBERS)
CIPHER = Primitive(
    name="mask", state_bytes=12, notes=[], types="", declarations="", c_source="",
    designs=lambda platform: {"plain": [Routine("run", ["uint32_t *", "const uint32_t *"], mask)]},
    examples=lambda: [Example("run", [bytes(12), bytes(12)], [masked, bytes(12)])] * 2,
)
"""


def test_a_pool_of_literals_counts_as_its_routines_flash_and_needs_a_section_of_its_own(tmp_path):
    """The parameters have no names, which must not make them one buffer."""
    (path := tmp_path / "mask.py").write_text(LONG_CONSTANTS)
    flat = 'format = 1\nname = "flat"\nextends = "cortex-m0"\n[directives]\ncode = [".text", ".balign <alignment>"]\n'
    (tmp_path / "flat.toml").write_text(flat)
    pooled, built = (api.cipher(path, isa, steps=20_000, jobs=1) for isa in ("cortex-m0", tmp_path / "flat.toml"))
    assert "=0x9e3779b9" in pooled.files["mask.S"] and "=0x" not in built.files["mask.S"]
    # The whole file may also have padding before the routine.
    assert pooled.flash - 2 <= pooled.routines["mask_run"].flash <= pooled.flash < built.flash
