import json
import re

import pytest

from slicesmith import api
from slicesmith.ciphers.catalogue import CIPHERS
from slicesmith.ciphers.checking import check_cipher
from slicesmith.isa.errors import VerificationError
from slicesmith.isa.loader import load_target
from slicesmith.verify.routines import Call, Harness

TARGETS = ["avr", "msp430", "cortex-m3"]
PLAINTEXT = 0x0123456789ABCDEF
# Not published: derived from the designers' C code in FELICS.
DERIVED = {
    "rectangle-80": (0x09080706050403020100, 0x9B1AAE43E935F9EE),
    "rectangle-128": (0x0F0E0D0C0B0A09080706050403020100, 0xC21FA881D69C96F3),
}
CALLER = """#include "NAME.h"
void round_trip(uint8_t *key, uint8_t *blocks, NAME_key *expanded) {
  NAME_set_key(expanded, key);
  NAME_encrypt(expanded, blocks);
  NAME_decrypt(expanded, blocks + 8);
}
"""


@pytest.mark.parametrize("name", CIPHERS)
@pytest.mark.parametrize("isa", TARGETS)
def test_compiled_c_calls_the_emitted_files(cli, tmp_path, name, isa):
    code, out, _ = cli("cipher", name, "--isa", isa, "-o", tmp_path / "out", "--json")
    data, cipher = json.loads(out), CIPHERS[name]
    assert code == 0 and {kernel["origin"] for kernel in data["kernels"]} == {"store"}
    assert data["cycles_are"] == ("modelled" if isa == "cortex-m3" else "simulated")
    files = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    harness = Harness(load_target(isa), files | {"caller.c": CALLER.replace("NAME", cipher.symbol)}, ["round_trip"])
    key, ciphertext = DERIVED[name]
    plain, secret = (number.to_bytes(8, "little") for number in (PLAINTEXT, ciphertext))
    memory = b"\0" + key.to_bytes(16, "little") + plain + secret + bytes(3 + cipher.expanded_bytes)
    (outcome,) = harness.run([Call("round_trip", (1, 17, 36), memory, range(17, len(memory)))])
    assert outcome.ram[17:33] == secret + plain


def check(isa, change):
    result, cipher = api.cipher("rectangle-80", isa), CIPHERS["rectangle-80"]
    source = change(result.files["rectangle_80.S"])
    assert source != result.files["rectangle_80.S"]
    check_cipher(cipher, Harness(load_target(isa), {"cipher.S": source}, list(result.routines)))


@pytest.mark.parametrize("isa", TARGETS)
@pytest.mark.parametrize("layer", ["Derive the next", "SubColumn", "Inverse SubColumn"])
def test_a_dropped_instruction_is_noticed(isa, layer):
    with pytest.raises(VerificationError):
        check(isa, lambda text: re.sub(rf"(/\* {layer}:(?:.*\n)*?)\t[ex]or.*\n", r"\1", text, count=1))


@pytest.mark.parametrize(
    ("isa", "last", "added", "cause"),
    [
        ("avr", "ret", "inc r1", "preserve r1"),
        ("avr", "ret", "inc r28", "preserve r28"),
        ("msp430", "ret", "inv r4", "preserve r4"),
        ("cortex-m3", "bx lr", "mvn r9, r9", "preserve r9"),
        ("avr", "ret", "sts 0x100, r1", "outside its buffer"),
    ],
)
def test_a_broken_abi_is_noticed(isa, last, added, cause):
    with pytest.raises(VerificationError, match=cause):
        check(isa, lambda text: text.replace(f"\t{last}\n", f"\t{added}\n\t{last}\n"))


def test_an_unknown_cipher_is_named(refusal):
    assert "did you mean rectangle-80" in refusal("cipher", "rectangle80", "--isa", "avr")
