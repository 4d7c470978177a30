"""What surrounds the real work: calls, constants and copies. Each routine also runs in a simulator."""

import re
from random import Random

import pytest
from test_context import loop_of
from test_lowering import simulated


def nested_calls(code, data):
    def inner(code, words):
        for count in range(3, 12):
            words = [words[0] + words[0].rotl(count)]
        return words

    def outer(code, words):
        for count in range(1, 7):
            words = [code.shared("inner", inner, words)[0] ^ words[0] >> count]
        return words

    words = [data.load(32)]
    for _ in range(4):
        words = code.shared("outer", outer, words)
    data.store(words[0])


def routine(source, name):
    return source.partition(f"random_{name}:")[2].partition(".size")[0]


@pytest.mark.parametrize("isa", ["cortex-m0", "cortex-m3"])
def test_a_subroutine_returns_by_popping_its_link(isa):
    outer = routine(simulated(isa, nested_calls, 4, "uint32_t", "bytes"), "outer")
    assert "push {lr}" in outer and "pop {pc}" in outer


def test_a_return_address_alone_gets_no_padded_frame():
    outer = routine(simulated("rv32i", nested_calls, 4, "uint32_t", "bytes"), "outer")
    assert "jal" in outer and "sp" not in outer


def test_only_constants_within_reach_come_from_the_pool():
    numbers = [Random(seed).getrandbits(32) for seed in range(150)]

    def describe(code, data):
        word = data.load(32)
        for number in numbers:
            word = (word ^ number) + word
        data.store(word)

    source = simulated("cortex-m0", describe, 4, "uint32_t", "bytes")
    assert f"={numbers[-1]:#x}" in source and f"={numbers[0]:#x}" not in source


def test_the_bytes_of_a_word_are_stored_without_a_copy():
    source = simulated("msp430", lambda code, data: data.store(data.load(16) + 3), 2, "uint8_t", "cycles")
    assert "swpb" in source and not re.search(r"mov r\d+, r\d+", source)


def test_an_xor_that_undoes_another_goes_with_it():
    assert loop_of("avr", 8, lambda code, a, b: [(a ^ b ^ b) + b, a]).count("eor") == 0


def test_a_word_is_reversed_by_masks_where_no_instruction_does_it():
    loop = loop_of("rv32i", 32, lambda code, a, b: [a.reversed_bytes() + b, b], minimize="bytes")
    assert len(re.findall(r"\bs[lr]li\b", loop)) == 4
