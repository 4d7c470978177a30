"""`check --cipher` for permutations, their modes and stream ciphers."""

import shutil

import pytest

from slicesmith import api

ISA = "cortex-m3"
SPEC = """from slicesmith.api.spec import Permutation, concat, rounds

def permute(state):
    a, b = state.split(32)
    for r in rounds(4):
        a, b = b ^ a.rotl(3) & a.rotl(8) ^ r + 1, a
    return concat(a, b)

CIPHER = Permutation("toy", state_bits=64, byte_order="little", variants={"p4": permute})
"""
TOY = """.syntax unified
.thumb
.global mix
.type mix, %function
mix:
    ldr r2, [r0]
    ldr r3, [r0, #4]
    BEFORE
    rsb r1, r1, #5
1:  ror r12, r2, #29
    and r12, r12, r2, ror #24
    eor r12, r12, r3
    mov r3, r2
    eor r2, r12, r1
    adds r1, #1
    cmp r1, #5
    bne 1b
    AFTER
    str r2, [r0]
    str r3, [r0, #4]
    bx lr
"""
SWAP = "rev r2, r2\n rev r3, r3"
# It changes the result for one state in 2^32.
RARE = "movw r12, #0x1234\n cmp r2, r12\n it eq\n eoreq r3, r3, #1"
NIST = """#include "ascon.h"
typedef unsigned long long length;
int crypto_aead_decrypt(uint8_t *m, length *mlen, uint8_t *nsec, const uint8_t *c, length clen, const uint8_t *ad,
                        length adlen, const uint8_t *npub, const uint8_t *k) {
  const size_t size = *mlen = clen - 16;
  for (size_t i = 0; i < size; i++) m[i] = c[i];
  return ascon_aead128_decrypt(k, npub, ad, adlen, m, size, c + size);
}
"""
COUNTED = """#include "chacha20.h"
void f(uint8_t *data, size_t bytes, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  chacha20_state state;
  uint32_t iv[4] = {counter};
  for (int i = 0; i < 12; i++) ((uint8_t *)iv)[4 + i] = nonce[i];
  chacha20_set_key(&state, key), chacha20_set_iv(&state, (uint8_t *)iv), chacha20_xor(&state, data, bytes);
}
"""
INLINE = """#include <stdint.h>
void mix(uint32_t *state) {
  uint32_t a = state[0], b = state[1], t;
  for (uint32_t r = 1; r <= 4; r++) {
    asm("ror r12, %1, #29\\n and %0, r12, %1, ror #24" : "=r"(t) : "r"(a) : CLOBBERS);
    t ^= b ^ r, b = a, a = t;
  }
  state[0] = a, state[1] = b;
}
"""
KNOWN = """Count = 34
Key = 000102030405060708090A0B0C0D0E0F
Nonce = 101112131415161718191A1B1C1D1E1F
PT = 20
AD =
CT = E8DD576ABA1CD3E6FC704DE02AEDB79588
"""


@pytest.fixture
def toy(tmp_path):
    def check(before="", after="", **options):
        (tmp_path / "toy.py").write_text(SPEC)
        (tmp_path / "toy.S").write_text(TOY.replace("BEFORE", before).replace("AFTER", after))
        return api.check(tmp_path / "toy.S", ISA, cipher=str(tmp_path / "toy.py"), permute="mix(state, 4)", **options)

    return check


def test_a_permutation_is_proved(toy):
    result = toy(prove=True)
    assert (result.equivalent, result.method, result.leaks, result.hazards) == (True, "proved", (), ())
    assert [each["name"] for each in result.routines] == ["mix"]


def test_another_order_of_the_state_is_named(toy):
    assert "--block-order big-32" in toy(SWAP, SWAP).diagnosis
    assert toy(SWAP, SWAP, block_order="big-32").equivalent


def test_only_the_proof_finds_a_rare_fault(toy):
    result = toy(RARE, prove=True)
    assert result.equivalent is False and "for the bytes 34120000" in result.diagnosis


def test_a_wrong_permutation_is_traced_and_mended(toy):
    diagnosis = toy("eor r3, r3, #4").diagnosis
    assert "line 8: leaving out `eor r3, r3, #4` mends it (proved)" in diagnosis and "round 2" in diagnosis


def test_a_fault_is_traced_in_the_byte_order_that_the_code_has(toy):
    diagnosis = toy(f"{SWAP}\n eor r3, r3, #4", SWAP).diagnosis
    assert "nearer to the spec with --block-order big-32" in diagnosis
    assert "leaving out `eor r3, r3, #4` mends it (proved)" in diagnosis


def test_a_lost_register_and_a_stray_store_fail(toy):
    diagnosis = toy("mov r8, r2\n str r2, [r0, #8]").diagnosis
    assert "writes outside the state" in diagnosis and "mix overwrites r8" in diagnosis


def test_inline_assembly_in_a_permutation_must_list_its_clobbers(tmp_path):
    def check(clobbers):
        (tmp_path / "toy.py").write_text(SPEC)
        (tmp_path / "toy.c").write_text(INLINE.replace("CLOBBERS", clobbers))
        return api.check(tmp_path / "toy.c", ISA, cipher=str(tmp_path / "toy.py"), permute="mix", aligned=True)

    careful, careless = check('"r12"'), check('"cc"')
    assert careful.equivalent and not careful.hazards
    assert any("line 5: this changes r12, which the asm statement does not list" in each for each in careless.hazards)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    for name in ("ascon", "chacha20"):
        api.cipher(name, ISA, output=folder, steps=2000, jobs=1)
    return folder


def test_all_that_cipher_writes_for_ascon_passes(built):
    result = api.check(built / "ascon.S", ISA, cipher="ascon", vectors=2, strict=True)
    assert result.exit_code == 0 and len(result.routines) == 7


def test_nist_s_interface_with_a_careless_comparison(built, tmp_path):
    modes = (built / "ascon_modes.c").read_text()
    careless = "  for (int i = 0; i < 16; i++) if (((volatile uint8_t *)(lanes + 3))[i]) return -1;\n  wipe(&self);\n"
    modes = modes.replace("  wipe(&self);\n  if (!difference)", careless + "  if (!difference)")
    (tmp_path / "aead.c").write_text(modes + NIST)
    (tmp_path / "known.txt").write_text(KNOWN)
    options = {"link": built / "ascon.S", "include": built, "known_answers": tmp_path / "known.txt"}
    result = api.check(tmp_path / "aead.c", ISA, cipher="ascon", decrypt="crypto_aead_decrypt", **options)
    assert result.equivalent and "which byte of the tag is wrong" in result.leaks[0]
    assert result.hazards == ("crypto_aead_decrypt leaves the plaintext in the output when the tag is wrong",)


def test_a_stream_cipher_passes_and_a_changed_one_fails(built, tmp_path):
    assert api.check(built / "chacha20.S", ISA, cipher="chacha20", strict=True).exit_code == 0
    shutil.copy(built / "chacha20.h", tmp_path)
    (tmp_path / "chacha20.S").write_text((built / "chacha20.S").read_text().replace("\teor", "\torr", 1))
    assert api.check(tmp_path / "chacha20.S", ISA, cipher="chacha20").equivalent is False


def test_a_counter_by_value_is_the_start_of_the_iv(built, tmp_path):
    (tmp_path / "rfc.c").write_text(COUNTED)
    options = {"link": built / "chacha20.S", "include": built, "encrypt": "f(data, bytes, key, nonce, counter)"}
    assert api.check(tmp_path / "rfc.c", ISA, cipher="chacha20", **options).equivalent


def test_inline_assembly_in_a_stream_cipher_must_list_its_clobbers(built, tmp_path):
    (tmp_path / "rfc.c").write_text(COUNTED.replace(";\n}", ';\n  asm volatile("mov r3, #0" ::: "memory");\n}'))
    options = {"link": built / "chacha20.S", "include": built, "encrypt": "f(data, bytes, key, nonce, counter)"}
    result = api.check(tmp_path / "rfc.c", ISA, cipher="chacha20", **options)
    assert result.equivalent and len(result.hazards) == 1 and "line 7: this changes r3, which" in result.hazards[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--cipher", "ascon", "--ctr", "f"], "--ctr does not go with ascon"),
        (["--cipher", "speck-64-128", "--permute", "f"], "which is a block cipher"),
        (["--cipher", "ascon", "--permute", "ascon_p12(state);x("], "--permute takes NAME"),
        (["--cipher", "ascon", "--permute", "p6=ascon_p12"], "'p6' is none of p12, p8"),
        (["--cipher", "ascon", "--permute", "ascon_p12(key)"], "'key' is none of state"),
        (["--cipher", "ascon", "--permute", "ascon_p13"], "no global routine 'ascon_p13'"),
    ],
)
def test_bad_options_are_refused(built, tmp_path, refusal, options, message):
    assert message in refusal("check", shutil.copy(built / "ascon.S", tmp_path), "--isa", ISA, *options)
