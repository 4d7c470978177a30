"""The `cipher` command, its checks, and the files in generated/ as C programs use them."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from slicesmith import api
from slicesmith.ciphers.building import build
from slicesmith.ciphers.catalogue import find_description, find_stream
from slicesmith.ciphers.checking import Bench
from slicesmith.ciphers.examples import trials_of
from slicesmith.ciphers.fitting import fit_of
from slicesmith.ciphers.requests import Request
from slicesmith.isa.loader import load_target
from slicesmith.report.accounting import cost_model
from slicesmith.support.errors import VerificationError
from slicesmith.verify.routines import Call, Harness

TESTS = Path(__file__).resolve().parents[1]
GENERATED = TESTS.parent / "generated"
TARGETS = ["avr", "msp430", "cortex-m3"]
BLOCK_CIPHERS = sorted(
    (path.parts[-3], path.stem.replace("_", "-"))
    for path in GENERATED.glob("*/ciphers/*.S")
    if not path.stem.startswith(("salsa", "primate", "ascon", "chacha", "sosemanuk", "hc_", "dragon", "lex"))
)
USES_ALL = """void use(uint8_t *key, uint8_t *data, NAME_key *expanded) {
  NAME_set_key(expanded, key);
  NAME_encrypt(expanded, data);
  NAME_decrypt(expanded, data + SIZE);
  NAME_cbc_encrypt(expanded, data + 2 * SIZE, data + 3 * SIZE, 1);
  NAME_cbc_decrypt(expanded, data + 4 * SIZE, data + 5 * SIZE, 1);
  NAME_ctr(expanded, data + 6 * SIZE, data + 7 * SIZE, SIZE - 1);
}"""


def run_c(isa, name, program, *calls, folder=None):
    """Each call is the buffers of use(); the first two lie at odd addresses. Gives them as they are afterwards."""
    symbol = find_description(name).symbol
    paths = [*(folder or GENERATED / isa / "ciphers").glob(f"{symbol}[._]*")]
    files = {path.name: path.read_text() for path in paths}
    files["caller.c"] = f'#include "{symbol}.h"\n' + program.replace("NAME", symbol)
    harness, planned = Harness(load_target(isa), files, ["use"]), []
    for buffers in calls:
        memory, offsets = b"", []
        for number, buffer in enumerate(buffers):
            memory += bytes(-len(memory) % 4 + (number < 2))
            offsets.append(len(memory))
            memory += buffer
        planned.append(Call("use", offsets, memory, range(len(memory))))
    return [
        [outcome.ram[at : at + len(buffer)] for at, buffer in zip(call.offsets, buffers)]
        for buffers, call, outcome in zip(calls, planned, harness.run(planned))
    ]


@pytest.mark.parametrize(("isa", "name"), BLOCK_CIPHERS)
def test_compiled_c_gets_the_published_answer_from_every_function(isa, name):
    cipher = find_description(name)
    size, vector = cipher.block_bytes, cipher.published[-1]
    plain, secret, zero = (cipher.in_memory(number, size) for number in (vector.plaintext, vector.ciphertext, 0))
    key, given = (
        cipher.in_memory(vector.key, cipher.key_bytes),
        plain + secret + zero + plain + zero + secret + plain + zero,
    )
    ((_, data, _),) = run_c(isa, name, USES_ALL.replace("SIZE", str(size)), [key, given, bytes(1280)])
    counter = ((int.from_bytes(plain, "big") + 1) % (1 << 8 * size)).to_bytes(size, "big")
    assert data == secret + plain + secret + secret + secret + plain + counter + secret[:-1] + b"\0"


@pytest.mark.parametrize("isa", TARGETS)
@pytest.mark.parametrize("rounds", [12, 20])
def test_salsa_streams_from_c(isa, rounds):
    program = """void use(uint8_t *key, uint8_t *data) {
      NAME_state state;
      NAME_init(&state, key + 9, key[8], key);
      NAME_xor(&state, data, 70);
    }"""
    spec, nonce, key = find_stream(f"salsa20-{rounds}"), Random(0).randbytes(8), Random(1).randbytes(32)
    given = [nonce + bytes([32]) + key, bytes(8) + bytes([16, 0x80]) + bytes(15)]
    (_, long), (_, short) = run_c(isa, f"salsa20-{rounds}", program, *([each, bytes(71)] for each in given))
    assert long == spec.keystream(key, nonce, 70) + b"\0"
    assert short[:8].hex() == {12: "fc207dbfc76c5e17", 20: "4dfa5e481da23ea0"}[rounds]


SEALS = """#define KEY (given + 4)
#define NONCE (given + 36)
#define AD (given + 52)
void use(uint8_t *given, uint8_t *data, uint8_t *tag) {
  size_t bytes = given[1];
  if (given[2]) given[3] = NAME_MODE_decrypt(KEY, NONCE, AD, given[0], data, LENGTH, tag);
  else RESULT NAME_MODE_encrypt(KEY, NONCE, AD, given[0], data, bytes, tag);
  given[1] = bytes;
}"""


@pytest.mark.parametrize(("isa", "level"), [("avr", 80), ("msp430", 80), ("cortex-m3", 80), ("cortex-m3", 120)])
@pytest.mark.parametrize("mode", ["hanuman", "gibbon", "ape"])
def test_the_primate_modes_give_the_derived_vectors_and_refuse_a_wrong_tag(isa, level, mode):
    listed = json.loads((TESTS / "ciphers" / "primate_vectors.json").read_text())["vectors"]
    vectors = [each for each in listed if each["cipher"] == f"{mode.upper()}-{level}"]
    program = SEALS.replace("MODE", mode).replace("LENGTH", "&" * (mode == "ape") + "bytes")
    calls, wanted = [], []
    for vector in vectors:
        key, nonce, ad, plain, secret, tag = (bytes.fromhex(vector[field]) for field in list(vector)[1:])
        for decrypts, text, given_tag, result in (
            (0, plain, bytes(len(tag)), (0, secret, tag)),
            (1, secret, tag, (0, plain, tag)),
            (1, secret, tag[::-1], (255, bytes(len(secret)), tag[::-1])),
        ):
            head = bytes([len(ad), len(text), decrypts, 0]) + key.ljust(32) + nonce.ljust(16) + ad
            calls.append([head, text.ljust(40), given_tag])
            wanted.append(result)
    results = run_c(isa, f"primate-{level}", program.replace("RESULT", "bytes =" * (mode == "ape")), *calls)
    assert len(vectors) > 3 and [(head[3], data[: head[1]], tag) for head, data, tag in results] == wanted


@pytest.fixture(scope="module")
def built():
    """Speck's source and trials, once for each target and request."""
    known = {}

    def once(isa, request):
        if (isa, request) not in known:
            cipher, target = find_description("speck-64-128"), load_target(isa)
            chosen = build(cipher, cipher.name, request, fit_of(isa, None, None), {}, cost_model).chosen
            known[isa, request] = cipher, target, chosen.plan, chosen.files["speck_64_128.S"]
        return known[isa, request]

    return once


def check(built, isa, change, request=Request(minimize="bytes")):  # noqa: B008
    cipher, target, plan, source = built(isa, request)
    assert change(source) != source
    Bench(target, plan, change(source)).run(trials_of(cipher, plan))


def without_last(pattern, routine):
    def change(text):
        body = range(text.index(f"\nspeck_64_128_{routine}:"), text.index(f".size speck_64_128_{routine},"))
        *_, last = re.compile(rf"\t{pattern}.*\n").finditer(text, body.start, body.stop)
        return text[: last.start()] + text[last.end() :]

    return change


@pytest.mark.parametrize("isa", TARGETS)
@pytest.mark.parametrize(
    "routine", ["set_key", "encrypt_2_words", "decrypt_2_words", "cbc_encrypt", "cbc_decrypt", "ctr"]
)
def test_a_dropped_instruction_is_noticed(built, isa, routine):
    with pytest.raises(VerificationError):
        check(built, isa, without_last("[ex]or", routine))


@pytest.mark.parametrize("request_", [Request(1, "bare"), Request(2, "bare", bytes(range(16)))])
def test_a_dropped_instruction_is_noticed_in_the_bare_convention(built, request_):
    with pytest.raises(VerificationError, match="where the model has"):
        check(built, "avr", without_last("eor", "ctr" if request_.key else "cbc_decrypt"), request_)


@pytest.mark.parametrize(
    ("isa", "last", "added", "cause"),
    [
        ("avr", "ret", "inc r1", "preserve r1"),
        ("avr", "ret", "inc r2", "preserve r2"),
        ("msp430", "ret", "inv r4", "preserve r4"),
        ("cortex-m3", "bx lr", "mvn r11, r11", "preserve r11"),
        ("avr", "ret", "sts 0x100, r1", "writes outside the expanded"),
        (
            "avr",
            "ret",
            "lds r0, 0x108\n\tlds r18, 0x100\n\teor r0, r18\n" + "\tlsr r0\n\tbrcc .+2\n\tnop\n" * 8,
            "depends on the key",
        ),
        ("msp430", "ret", "mov &0x1108, r12\n" + "\trra r12\n\tjnc 1f\n\tnop\n1:\n" * 12, "depends on the key"),
    ],
)
def test_a_broken_promise_is_noticed(built, isa, last, added, cause):
    with pytest.raises(VerificationError, match=cause):
        check(built, isa, lambda text: text.replace(f"\t{last}\n", f"\t{added}\n\t{last}\n", 1))


def test_the_caps_choose_the_variant(cli, refusal, tmp_path):
    def figures(*options):
        data = json.loads(cli("cipher", "simon-64-128", "--isa", "cortex-m3", "--scenario", 2, "--json", *options)[1])
        return data["flash"], data["cycles"]

    small, balanced, fast = figures("--minimize", "bytes"), figures(), figures("--max-flash", 4000)
    assert small[0] < balanced[0] < fast[0] <= 4000 and small[1] > balanced[1] > fast[1]
    assert figures("--max-flash", small[0])[0] == small[0]
    arguments = ("cipher", "simon-64-128", "--isa", "cortex-m3", "--scenario", 2, "-o", tmp_path / "out")
    assert f"the nearest takes {small[0]} bytes" in refusal(*arguments, "--max-flash", 100, code=3)
    assert "within 20 bytes of RAM" in refusal(*arguments, "--max-ram", 20, code=3) and not (tmp_path / "out").exists()


@pytest.mark.parametrize("isa", ["avr", "cortex-m3"])
def test_round_keys_in_flash_serve_c(tmp_path, isa):
    cipher = find_description("speck-64-128")
    (vector,) = cipher.published
    key = cipher.in_memory(vector.key, 16).hex(" ")
    result = api.cipher(cipher.name, isa, key=key, only="encrypt,decrypt", output=tmp_path)
    program = (
        "void use(uint8_t *data) { NAME_encrypt(&NAME_flash_key, data); NAME_decrypt(&NAME_flash_key, data + 8); }"
    )
    plain, secret = (cipher.in_memory(number, 8) for number in (vector.plaintext, vector.ciphertext))
    assert run_c(isa, cipher.name, program, [plain + secret], folder=tmp_path) == [[secret + plain]]
    assert result.ram < 64 and "set_key" not in result.files["speck_64_128.h"]
    assert api.check(
        tmp_path / "speck_64_128.S", isa, cipher=cipher.name, key=f"{vector.key:032x}", vectors=2
    ).equivalent


def test_fix_order_is_marked_wherever_it_appears():
    result = api.cipher("present-80", "cortex-m3", scenario=2, fix_order=True)
    assert list(result.routines) == ["present_80_ctr_fixorder"]
    assert all("NOT standard CTR" in text for text in (*result.files.values(), result.notes[0]))


@pytest.mark.parametrize("isa", TARGETS)
def test_a_target_file_of_the_first_release_still_gives_the_block_functions(isa):
    result = api.cipher("rectangle-80", TESTS / "format_1" / "targets" / f"{isa}.toml", steps=20_000)
    assert [name.removeprefix("rectangle_80_") for name in result.routines] == ["set_key", "encrypt", "decrypt"]
    assert "CBC and CTR are left out" in result.notes[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rectangle80", "did you mean rectangle-80"),
        ("prince --abi bare", "needs --scenario"),
        ("prince --scenario 3", "must be 1 or 2"),
        ("prince --key 0011", "needs 16 bytes"),
        ("prince --key xyz", "in hex"),
        ("prince --scenario 1 --fix-order", "neither"),
        ("speck-64-128 --fix-order", "reorders no bits"),
        ("salsa20-12 --scenario 1", "no block cipher"),
        ("prince --max-ram -1", "negative"),
    ],
)
def test_bad_requests(refusal, arguments, cause):
    assert cause in refusal("cipher", *arguments.split(), "--isa", "cortex-m3")


@pytest.mark.parametrize("line", ["ldm r0!, {r1, r2}", "stm.w r0!, {r1, r2}", "ldrd r1, r2, [r0]"])
def test_several_words_at_an_unaligned_address_are_noticed(line):
    source = f".syntax unified\n.thumb\n.global f\n.type f, %function\nf: ldr r1, [r0, #1]\n{line}\nbx lr\n"
    harness = Harness(load_target("cortex-m3"), {"f.S": source}, ["f"])
    harness.run([Call("f", [4], bytes(16), range(16), is_traced=True)])
    with pytest.raises(VerificationError, match="unaligned"):
        harness.run([Call("f", [2], bytes(16), range(16), is_traced=True)])
