"""Windows, and absorbed rotations and NOTs. Each routine also runs in a simulator, against what it does on numbers."""

import re
from random import Random

import pytest
from test_context import loop_of

from slicesmith.compiler.machine import gates
from slicesmith.compiler.machine.gates import FLIPPED, STRAIGHT, Gate, Twist, gate_of, shape_of
from slicesmith.compiler.machine.instructions import selector
from slicesmith.compiler.words import parsed
from slicesmith.isa.domain import INTEGERS
from slicesmith.isa.loader import load_target


def mnemonics(loop):
    return re.findall(r"^\t([a-z]+)", loop, re.MULTILINE)


def test_a_rotation_waits_for_its_readers_in_the_next_pass():
    def one_pass(code, a, b):
        return [a + b, (b ^ a + b).rotl(7)]

    assert "ror" not in mnemonics(loop_of("cortex-m3", 32, one_pass, minimize="bytes"))


def test_a_not_leaves_the_loop_if_the_gates_can_take_its_complement():
    def one_pass(code, a, b, c):
        return [~(a ^ b & c) ^ 0x5A, b ^ c, c + b]

    assert "com" not in mnemonics(loop_of("avr", 8, one_pass, count=3, minimize="bytes"))


def test_a_shift_whose_lost_bits_are_masked_rides_as_a_rotation():
    def one_pass(code, a, b):
        return [(a >> 1 ^ b.rotl(16)) & 0x55555555 ^ a, b + a]

    assert not {"lsr", "lsrs", "ror"} & {*mnemonics(loop_of("cortex-m3", 32, one_pass, minimize="bytes"))}


def test_a_mask_and_a_shifted_xor_become_one_insertion():
    def one_pass(code, a, b):
        return [(a + b) & 0xFFFF ^ b << 16, b + a]

    assert "bfi" in mnemonics(loop_of("cortex-m3", 32, one_pass, minimize="bytes"))


def test_masks_that_are_rotations_of_each_other_share_a_register():
    def one_pass(code, a, b):
        return [a & 0x12345678 ^ b, (b & 0x23456781) + a]

    assert re.search(r"\band .*, ror #", loop_of("cortex-m3", 32, one_pass, minimize="bytes"))


def test_a_twisted_gate_gives_the_twisted_result_from_twisted_sources():
    random, bits = Random(0), 8

    def twist():
        return Twist(random.choice([0, random.randrange(bits)]), random.random() < 0.5)

    def value(gate, sources):
        return parsed(gate.text, bits).evaluate(INTEGERS, sources, bits)[0]

    for _ in range(300):
        sources = [random.getrandbits(bits) for _ in range(random.randint(1, 2))]
        number = random.choice([0, 255, random.getrandbits(bits)]) if len(sources) == 1 else 0
        gate = Gate(random.choice("^&|+-"), tuple(twist() for _ in sources), number)
        result, held = twist(), [twist() for _ in sources]
        if twisted := gate.twisted(result, held, bits):
            given = [each.of(source, bits) for each, source in zip(held, sources)]
            assert value(twisted, given) == result.of(value(gate, sources), bits)


@pytest.mark.parametrize(
    "gate",
    [
        Gate("&", (STRAIGHT, Twist(5, True))),
        Gate("-", (Twist(3), STRAIGHT)),
        Gate("^", (FLIPPED,)),
        Gate("|", (STRAIGHT,), 0xFF00),
    ],
)
def test_an_instruction_is_read_as_the_gate_that_it_was_found_for(gate):
    target = load_target("cortex-m3")
    assert gate_of(target, shape_of(target, gate), len(gate.operands)) == gate


def test_an_instruction_that_is_not_the_gate_is_refused(monkeypatch):
    target = load_target("cortex-m3")
    wrong = selector(target).single("a ^ (b <<< 6)")
    monkeypatch.setattr(selector(target), "single", lambda text: wrong)
    assert gates.shape_of.__wrapped__(target, Gate("^", (STRAIGHT, Twist(6)))) is wrong
    assert gates.shape_of.__wrapped__(target, Gate("^", (STRAIGHT, Twist(7)))) is None
