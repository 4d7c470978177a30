"""The proof of a stream cipher that has look-ups in its state, a product, a counter and a period."""

import re

import pytest

from slicesmith import api
from slicesmith.check.primitives.stream_proofs import prove_stream
from slicesmith.ciphers.catalogue import find_description
from slicesmith.isa.loader import load_target
from slicesmith.support.errors import VerificationError

SPEC = """
from slicesmith.api.spec import StreamCipher, concat

def set_key(state, key):
    state.key = key

def set_iv(state, iv):
    state.count = word = state.key + iv
    for at in range(16):
        state.table[at] = word = word + iv

def step(state, number):
    state.count += 1
    word = state.table[state.count[:4]] * 0x0507 if number else state.count ^ state.key
    state.table[number] = word
    return concat([word] * 16)

CIPHER = StreamCipher(
    "toy", key_bits=32, iv_bits=32, byte_order="little", state={"key": 32, "count": 32, "table": [32] * 16},
    set_key=set_key, set_iv=set_iv, step=step, period=2,
)
"""


@pytest.fixture(scope="module")
def prove(tmp_path_factory):
    """Proves the built file after a change to its text."""
    (spec := tmp_path_factory.mktemp("spec") / "toy.py").write_text(SPEC)
    source = api.cipher(spec, "msp430", tables=True, jobs=1).files["toy.S"]
    cipher, target = find_description(str(spec)), load_target("msp430")
    return lambda change: prove_stream(cipher, target, {"toy.S": change(source)})


def in_second_block(pattern, replacement):
    def change(source):
        before, label, after = source.partition("toy_from_block_1:")
        assert re.search(pattern, after)
        return before + label + re.sub(pattern, replacement, after, count=1)

    return change


def test_a_whole_period_is_proved(prove):
    proof = prove(str)
    assert proof.proved == ("toy_set_key", "toy_set_iv", "toy_xor")
    assert "xor is proved for a first call of 1 byte and 2 more of 64" in proof.notes


@pytest.mark.parametrize("change", [(r"addc (r\d+)", r"add \1"), (r"and(\.b)? #(0xf|15)\b", r"and\1 #7")])
def test_a_lost_carry_or_a_wrong_index_is_refuted(prove, change):
    with pytest.raises(VerificationError, match="differs from the spec"):
        prove(in_second_block(*change))


def test_a_fault_that_no_trial_shows_is_not_proved(prove):
    # The last byte of the key is complemented if the IV starts with 0x1234, and only then.
    rare = "mov.b 1(r13), r14\nswpb r14\nmov.b @r13, r15\nbis r15, r14\nsub #0x1234, r14\nsub #1, r14\n"
    rare += "subc r14, r14\nxor.b r14, 71(r12)\n"
    proof = prove(lambda source: source.replace("toy_set_iv:\n", "toy_set_iv:\n" + rare))
    assert not proof.proved
    assert "recognises" in proof.notes[0]
