"""The order of crowded code, and what waits in registers. Each routine also runs in a simulator."""

import re

from test_context import loop_of
from test_lowering import simulated

from slicesmith.compiler.machine import finishing
from slicesmith.compiler.machine.listing import Lister
from slicesmith.compiler.machine.registers import FOR_SPEED
from slicesmith.isa.loader import load_target


def test_crowded_code_is_reordered_so_that_less_is_spilled(monkeypatch):
    def one_pass(code, *words):
        sums = [a + b for a, b in zip(words, words[1:] + words[:1])]
        return [a ^ b.rotl(3) for a, b in zip(words, sums)]

    def spills():
        return loop_of("cortex-m3", 32, one_pass, count=10, minimize="bytes").count("[sp")

    reordered = spills()
    monkeypatch.setattr(finishing, "scheduled", lambda ops, *settings: ops)
    assert reordered == 0 < spills()


def test_a_load_never_passes_a_store_in_crowded_code():
    def describe(code, data):
        words = [data.load(32, 4 * at) for at in range(16)]
        other = data.copy()
        other.skip(code.stride(4))
        for at in range(15):
            other.store(words[at] + words[15 - at], 4 * at)
            words[at] = words[at] ^ data.load(32, 4 * (14 - at))
        data.write(*words)

    assert "[sp" in simulated("cortex-m3", describe, 64, "uint32_t", "cycles")


def test_a_pointer_moves_far_by_one_subtraction():
    def describe(code, data):
        data.store(data.load(8, 200), 3)

    source = simulated("avr", describe, 201, "uint8_t", "cycles")
    assert len(re.findall(r"\bsubi\b", source)) == 2 and "adiw" not in source


def test_spilled_values_wait_in_high_registers_which_the_caller_gets_back():
    """The simulation fails if a saved register comes back changed."""

    def one_pass(code, *words):
        return [a + b for a, b in zip(words, words[1:] + words[:1])]

    loop = loop_of("cortex-m0", 32, one_pass, count=9)
    assert all(f"mov r{number}, " in loop for number in (8, 9, 12))


def test_pairs_of_registers_change_places_by_wide_copies():
    lister = Lister(load_target("avr"), "run", {at: f"r{at}" for at in range(2, 6)}, FOR_SPEED, {}, ["r6", "r7"])
    lister._move((2, 3, 4, 5), (4, 5, 2, 3), lister.scratch)
    assert [str(line.instruction) for line in lister.items] == ["movw r6, r2", "movw r2, r4", "movw r4, r6"]
