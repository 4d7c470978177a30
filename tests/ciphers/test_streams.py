"""Stream ciphers: their specs, the routines that are derived from any spec, and the checks on those."""

from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_ciphers import run_c

from slicesmith import api
from slicesmith.api.spec import StreamCipher, Table, concat, constant, rounds
from slicesmith.check.primitives.stream_proofs import prove_stream
from slicesmith.ciphers.catalogue import FILES, find_description, find_stream
from slicesmith.ciphers.fitting import fit_of
from slicesmith.ciphers.library.sosemanuk import sosemanuk
from slicesmith.ciphers.plans import Plan, plans_for
from slicesmith.ciphers.requests import Request
from slicesmith.ciphers.streams.checking import StreamBench, sessions_of
from slicesmith.ciphers.streams.primitive import stream_primitive
from slicesmith.compiler.ir.interpreter import run
from slicesmith.compiler.ir.printer import printed
from slicesmith.compiler.kernels import KernelLibrary
from slicesmith.isa.loader import load_target
from slicesmith.search.store import SHIPPED
from slicesmith.support.errors import InputError, VerificationError

KEY, IV = bytes.fromhex("0053a6f94c9ff24598eb3e91e4378add"), bytes.fromhex("0d74db42a91077de45ac137ae148af16")


def plans_of(spec, isa, tables=True):
    request, fit = Request(tables=tables), fit_of(isa, None, None)
    kernels = KernelLibrary(fit.compiled, fit.provider({}), request.allowed_tables)
    return plans_for(stream_primitive(spec), kernels, request)


def interpret(spec, isa, tables=True):
    """Runs every design's IR through the sessions that a simulator would get."""
    plans = plans_of(spec, isa, tables)
    for plan in plans:
        functions = dict(zip((routine.name for routine in plan.routines), plan.program.public))
        for session in sessions_of(spec)[3:5]:
            state = bytearray(Random(0).randbytes(plan.expanded_bytes))
            for routine, before, after in session.exchanges:
                run(functions[routine], [state, buffer := bytearray(before), *([len(before)] * (routine == "xor"))])
                assert buffer == after
    return plans


def test_the_vectors_that_the_library_does_not_list():
    assert find_stream("lex").keystream(KEY, IV, 65488)[65472:].hex() == "ef81e57f800491d4c935f7f6d3e7b30e"
    published = sosemanuk(40, []).keystream(bytes.fromhex("a7c083feb7"), bytes(range(0, 256, 17)), 16)
    assert published.hex() == "fe81d2162c9a100d04895c454a77515b"


@pytest.mark.parametrize(
    ("name", "isa", "tables"),
    [
        ("sosemanuk", "avr", False),
        ("sosemanuk", "cortex-m3", False),
        ("dragon-128", "avr", True),
        ("lex", "msp430", True),
    ],
)
def test_the_library_gives_its_streams(name, isa, tables):
    assert [plan.has_secret_addresses for plan in interpret(find_stream(name), isa, tables)] == [tables]


def random_spec(seed):
    """Shift registers of any length and width, working copies, tables, numbered steps and nested functions."""
    random = Random(seed)
    width, length, period = random.choice([8, 13, 16, 32, 64]), random.randint(3, 24), random.choice([1, 1, 3])
    shift, box = random.choice([-2, -1, 1, 2]), random.sample(range(16), 16)
    table, order = Table([random.getrandbits(16) for _ in range(32)], 16), random.sample(range(width), width)
    numbers = [random.getrandbits(width) for _ in range(7)]
    first, second = random.sample(range(1, width), 2)

    def fitted(bits):
        return concat([bits] * -(-width // bits.width))[:width]

    def stirred(a, b, number):
        choices = [
            lambda: a.rotl(first) + b ^ number,
            lambda: (a ^ b >> second) * (number | 1),
            lambda: a & ~b ^ b.permute(order) ^ a << 1 ^ (a >> width - 1) * (number & 7),
            lambda: a - fitted(table[b[:5]]) ^ fitted(a[-8:].substitute(box)),
        ]
        return choices[seed % 4](), choices[seed // 4 % 4]() | a & number

    def mixed(words, number):
        words[0], words[2] = stirred(words[0], words[2], number)
        return stirred(words[1], words[0], 5)[seed % 2]

    def clock(state, number):
        new = [mixed(state.words[at:], number) if length - at > 2 else state.words[at] for at in range(abs(shift))]
        state.words = state.words[shift:] + new if shift > 0 else new + state.words[:shift]

    def set_key(state, key):
        state.key = key

    def set_iv(state, iv):
        state.words = [fitted(state.key[at % 9 :] ^ at) for at in range(length)]
        state.count, state.box = concat(iv, iv, iv, iv), [iv[:8] + 37 * at % 256 for at in range(4)]
        for r in rounds(seed % 29):
            clock(state, numbers[r % 7] if seed % 3 else r)

    def step(state, number=0):
        clock(state, number)
        x = state.words[:3].copy()
        for r in rounds(4):
            x[r % 3] = mixed(x, numbers[r])
        state.count = state.count.rotl(33) ^ concat(x[0], constant(number, 96 - width))
        state.box[number % 4] ^= x[1][:8]
        return concat(*(word[:8] for word in x), state.box[x[2][:2]], state.count[: 8 * (1 + seed % 5)])

    fields = {"key": 40, "words": [width] * length, "count": 96, "box": [8] * 4}
    functions = {"set_key": set_key, "set_iv": set_iv, "step": step, "period": period}
    order_of_bytes = random.choice(["big", "little"])
    return StreamCipher("made-up", key_bits=40, iv_bits=24, byte_order=order_of_bytes, state=fields, **functions)


@settings(max_examples=4)
@given(seed=st.integers(0, 10**6), isa=st.sampled_from(["avr", "msp430", "cortex-m3"]))
def test_any_spec_gives_routines_that_do_what_it_does(seed, isa):
    interpret(random_spec(seed), isa)


@pytest.mark.parametrize("isa", ["avr", "cortex-m3"])
@pytest.mark.parametrize("is_over_a_field", [True, False])
def test_a_dense_map_on_bytes_gets_a_program_of_its_own(isa, is_over_a_field):
    random = Random(0)
    matrix = ("2 1 3; 1 4 1; 3 1 2", 0x11D) if is_over_a_field else ([random.choices([0, 1], k=24) for _ in range(16)],)

    def set_key(state, key):
        state.key = key.split(8)

    def set_iv(state, iv):
        state.cells = [byte + iv for byte in state.key]

    def step(state):
        mixed = concat(state.cells).linear(*matrix).split(8)
        state.cells = [mixed[0] + state.cells[2], mixed[1], mixed[-1] ^ state.key[0]]
        return mixed[1]

    fields, functions = {"key": [8] * 3, "cells": [8] * 3}, {"set_key": set_key, "set_iv": set_iv, "step": step}
    spec = StreamCipher("dense", key_bits=24, iv_bits=8, byte_order="little", state=fields, **functions)
    (plan,) = interpret(spec, isa)
    assert ("(0 - (a >> 7)) & 29" in printed(plan.program)) == is_over_a_field


def table_cipher():
    """As in HC-128, the step's number picks the words. A shift register is looked up, and the set-up is long."""

    def set_key(state, key):
        state.key = key

    def set_iv(state, iv):
        state.recent = state.key.split(8)
        for at in range(300):
            state.table[at] = (state.table[at - 1] if at else iv).rotl(3) + at

    def step(state, number):
        word = state.table[number].linear("2 3; 3 2", 0x11B) + state.table[number - 3]
        state.table[number] = word
        state.recent = [word[:8] ^ state.recent[word[8:10]], *state.recent[:3]]
        return concat(word, state.table[state.recent[3]])

    fields = {"key": 32, "recent": [8] * 4, "table": [16] * 300}
    functions = {"set_key": set_key, "set_iv": set_iv, "step": step, "period": 64}
    return StreamCipher("tables", key_bits=32, iv_bits=16, byte_order="big", state=fields, **functions)


def test_blocks_of_a_period_share_code_and_long_loops_are_counted_in_words():
    (plan,) = interpret(table_cipher(), "cortex-m3")
    text = printed(plan.program)
    assert text.count("subroutine tables_from_block") == 2 and "loop 0x12b times" in text


@pytest.fixture(scope="module")
def chacha(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chacha")
    return folder, api.cipher("chacha20", "cortex-m3", output=folder)


def test_c_gets_the_stream_of_the_rfc_in_pieces(chacha):
    program = """void use(uint8_t *given, uint8_t *data) {
      NAME_state state;
      NAME_set_key(&state, given);
      NAME_set_iv(&state, given + 32);
      for (size_t at = 0, length = 0; at < 153; at += length++) NAME_xor(&state, data + at, length);
    }"""
    given = bytes(range(32)) + bytes.fromhex("01000000000000090000004a00000000")
    ((_, data),) = run_c("cortex-m3", "chacha20", program, [given, bytes(154)], folder=chacha[0])
    assert data[:16].hex() == "10f1e7e4d13b5915500fdd1fa32071c4"
    assert data == find_stream("chacha20").keystream(given[:32], given[32:], 153) + b"\0"
    assert sorted(chacha[1].files) == ["chacha20.S", "chacha20.h"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("ror #20", "ror #21"), ("#0x44", "#0x43"), ("chacha20_xor_bytes:", "chacha20_xor_bytes: bx lr\n")],
    ids=["a rotation", "the end of the buffer", "the last bytes"],
)
def test_a_mutated_program_is_refused(chacha, old, new):
    cipher, source = find_description("chacha20"), chacha[1].files["chacha20.S"]
    (routines, *_) = (plan.routines for plan in plans_of(cipher.spec, "cortex-m3"))
    assert old in source
    plan = Plan("", "chacha20", routines, 4, cipher.state_bytes)
    with pytest.raises(VerificationError, match="where the model has"):
        StreamBench(load_target("cortex-m3"), plan, source.replace(old, new)).run_sessions(sessions_of(cipher.spec))


def test_secret_addresses_need_the_option(refusal):
    assert "--tables allows them" in refusal("cipher", "dragon-128", "--isa", "avr")


def test_all_three_routines_are_needed(refusal):
    assert "takes no --only" in refusal("cipher", "chacha20", "--isa", "avr", "--only", "xor")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("state.input[12] += 1", "state.inptu[12] += 1", "no field 'inptu'"),
        ("state.input[12] += 1", "state.input[16] += 1", "have no word 16"),
        ("state.input[12] += 1", "state.input[12] = block[:16]", "words of 32 bits, not of 16"),
        ("state.input[12] += 1", "state.input[block[:4]] = 0", "index of a word that is written"),
        ("state.input[12] += 1", "state.input[12] = state.input[block[:5]]", "needs 32 words"),
        ("state.input[12:] = iv.split(32)", "state.input[12:] = iv.split(64)", "as many values"),
        ("state.input[12] += 1", "old = state.input; state.input = x; old[0]", "before it was assigned"),
    ],
)
def test_a_fault_in_a_spec_is_named_with_its_line(refusal, tmp_path, old, new, cause):
    text = FILES["chacha20"].read_text().replace(old, new)
    (tmp_path / "mine.py").write_text(text)
    line = next(number for number, each in enumerate(text.splitlines(), 1) if new in each)
    message = refusal("cipher", tmp_path / "mine.py", "--isa", "avr")
    assert f"mine.py, line {line}: " in message and cause in message


CALLS = count()


def forgetful_set_iv(state, iv):
    state.input[12:15] = iv.split(32)[:3]


def mixing_set_iv(state, iv):
    state.input[12:] = iv.split(32)
    state.input[4] ^= iv[:32]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"vectors": [(bytes(32), bytes(16), "77")]}, "fails vector 1: it gives 76, not 77"),
        ({"vectors": [(bytes(31), bytes(16), "76")]}, "a key of 32 bytes"),
        ({"vectors": [(0, 0, 0x76)]}, "as bytes or in hex"),
        ({"state": {"input": [32] * 2049}}, "the limit is 8,192"),
        ({"state": {"input": [32, 16]}}, "a list of equal ones"),
        ({"set_iv": forgetful_set_iv}, "neither set_key nor set_iv has written"),
        ({"set_iv": mixing_set_iv}, "a second set_iv"),
        ({"step": lambda state: state.input[0][:7]}, "whole bytes"),
        ({"step": lambda state: state.input[0] + next(CALLS)}, "a variable of Python's"),
        ({"step": lambda state, number: state.input[0], "period": 1 << 20}, "the limit is 128"),
    ],
)
def test_a_spec_that_cannot_be_right_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        replace(find_stream("chacha20"), **changes).keystream(bytes(32), bytes(16), 1)


def test_the_proof_takes_a_stream_and_finds_a_fault_in_one_iv_of_billions(chacha):
    cipher, target, source = find_description("chacha20"), load_target("cortex-m3"), chacha[1].files["chacha20.S"]
    assert set(prove_stream(cipher, target, {"chacha20.S": source}).proved) == set(chacha[1].routines)
    # If the IV's first word is zero, and only then, a bit of the key is flipped.
    rare = "ldr r2, [r1, #0]\nclz r2, r2\nldr r3, [r0, #0x54]\neor r3, r3, r2, lsr #5\nstr r3, [r0, #0x54]\n"
    faulty = source.replace("chacha20_set_iv:\n", "chacha20_set_iv:\n" + rare)
    with pytest.raises(VerificationError, match="the iv 00000000"):
        prove_stream(cipher, target, {"chacha20.S": faulty})


def test_the_proof_of_salsa_s_block_refuses_a_mutant():
    source = (SHIPPED.parent / "cortex-m3/ciphers/salsa20_12.S").read_text()
    prove = partial(prove_stream, find_description("salsa20-12"), load_target("cortex-m3"))
    assert prove({"salsa20_12.S": source}).proved == ("salsa20_12_block",)
    with pytest.raises(VerificationError, match="differs from the spec"):
        prove({"salsa20_12.S": source.replace("\teor ", "\torr ", 1)})
