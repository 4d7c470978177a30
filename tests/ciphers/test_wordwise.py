"""What the designs that keep a spec's words do for Feistel, ARX and Serpent-like ciphers. None of these ships."""

from random import Random

import pytest

from slicesmith.api.spec import BlockCipher, concat, rounds
from slicesmith.ciphers.catalogue import described_by
from slicesmith.ciphers.interpreting import interpret, vectors_of
from slicesmith.ciphers.modes import expanded_key
from slicesmith.ciphers.synthesis.linear.maps import linear_map
from slicesmith.ciphers.synthesis.loops import sites
from slicesmith.ciphers.synthesis.machine import machine_of
from slicesmith.ciphers.synthesis.on_the_fly import on_the_fly
from slicesmith.ciphers.synthesis.ordering import with_late_sums
from slicesmith.ciphers.synthesis.programs import Op, Tape
from slicesmith.ciphers.synthesis.series import Series, series_of
from slicesmith.ciphers.synthesis.stages import Compute, Subroutine, Table
from slicesmith.ciphers.synthesis.wordwise.design import wordwise_designs
from slicesmith.ciphers.synthesis.wordwise.elimination import by_elimination
from slicesmith.ciphers.synthesis.wordwise.phases import with_best_phases
from slicesmith.ciphers.synthesis.wordwise.window import WindowedDesign
from slicesmith.compiler.interpreter import Interpreter
from slicesmith.isa.loader import load_target

BOXES = [Random(seed).sample(range(16), 16) for seed in range(3)]
TO_COLUMNS, TO_WORDS = [4 * (i % 16) + i // 16 for i in range(64)], [16 * (i % 4) + i // 4 for i in range(64)]


def cipher(encrypt, key_bits=64, block_bits=32, byte_order="little"):
    return BlockCipher("other", key_bits=key_bits, block_bits=block_bits, byte_order=byte_order, encrypt=encrypt)


def designs_of(spec, isa):
    """Each has been compared with the model, in both directions."""
    described, designs = described_by(spec), list(wordwise_designs(spec, load_target(isa)))
    for design in designs:
        interpret(described, design, vectors_of(described)[0])
    return designs


def feistel(reach):
    """Each word of its key schedule reads the one that lies so far before it."""

    def encrypt(key, block):
        k, (y, x) = key.split(16), block.split(16)
        for i in rounds(16):
            k.append(k[-min(reach, len(k))] ^ k[-1] & k[-1].rotl(5) ^ 0xFF00 ^ i * i)
        for i in rounds(20):
            x, y = y ^ x & x.rotl(7) ^ x.rotl(1) ^ k[i], x
        return concat(y, x)

    return encrypt


def mixed(state):
    a, b, c, d = state.split(16)
    a, c = a.rotl(5), c.rotl(3)
    b, d = (b ^ a ^ c).rotl(1), (d ^ c ^ a << 2).rotl(7)
    return concat((a ^ b ^ d).rotl(4), b, (c ^ d ^ b >> 3).rotl(11), d)


def on_slices(key, state):
    def substituted(number, words):
        return words.permute(TO_COLUMNS).substitute(BOXES[number % 3]).permute(TO_WORDS)

    w = key.split(16)
    for i in rounds(32):
        w.append((w[-6] ^ w[-4] ^ w[-1] ^ (0x79B9 ^ i)).rotl(3))
    keys = [substituted(j + 1, concat(w[6 + 4 * j : 10 + 4 * j])) for j in range(8)]
    for i in rounds(7):
        state = mixed(substituted(i, state ^ keys[i]))
    return state ^ keys[7]


def results(program, words):
    code = Interpreter()
    return [word.held for word in program.run(code, [code.constant(word, program.machine.bits) for word in words])]


@pytest.mark.parametrize("isa", ["avr", "msp430", "cortex-m3", "rv32i"])
def test_a_layer_that_runs_in_place_is_recovered_from_its_matrix(isa):
    machine, graph = machine_of(load_target(isa), 16), cipher(lambda key, block: mixed(block) ^ key, 64, 64)._graph
    columns = [graph.evaluate(0, 1 << at) for at in range(64)]
    rows = [sum((column >> row & 1) << at for at, column in enumerate(columns)) for row in range(64)]
    wanted = [tuple(rows[at : at + 16]) for at in range(0, 64, 16)]
    program = with_best_phases(by_elimination(machine, 4, wanted))
    assert sum(step.op is Op.XOR for step in program.steps) == 8
    assert program.cycles < linear_map(machine, 4, wanted).cycles
    for at, column in enumerate(columns):
        words = results(program, [1 << at >> low & 0xFFFF for low in range(0, 64, 16)])
        assert sum(word << 16 * number for number, word in enumerate(words)) == column


@pytest.mark.parametrize(
    ("numbers", "prefers_bytes", "series"),
    [
        ([7, 5, 3, 1, 0xFFFFFFFF], False, Series(32, 0, start=7, step=0xFFFFFFFE)),
        ([0x9E3779B9 ^ i for i in range(9)], False, Series(32, 0x9E3779B9, step=1)),
        ([3, 200, 4], False, Series(32, 0, Table((3, 200, 4), 8))),
        ([0xFF03, 0xFF01, 0xFF09], True, Series(32, 0xFF00, Table((3, 1, 9), 8))),
        ([0xFF03, 0xFF01, 0xFF09], False, Series(32, 0, Table((0xFF03, 0xFF01, 0xFF09), 32))),
        ([0x1001, 0x8101, 0x1], True, Series(32, 1, Table((0x10, 0x81, 0), 8), shift=8)),
        ([0x100, 0x1, 0x2], True, Series(32, 0, Table((0x100, 1, 2), 32))),
    ],
)
def test_constants_come_from_a_counter_or_from_the_narrowest_table(numbers, prefers_bytes, series):
    assert series_of(numbers, machine_of(load_target("cortex-m3"), 32), prefers_bytes) == series


def test_a_round_number_in_a_key_schedule_needs_no_table():
    def encrypt(key, block):
        (k, *later), (y, x) = key.split(16), block.split(16)
        for i in rounds(22):
            x, y = (x.rotr(7) + y) ^ k, y.rotl(2) ^ x
            later.append((later[i].rotr(7) + k) ^ i)
            k = k.rotl(2) ^ later[-1]
        return concat(y, x)

    assert not any(design._tables for design in designs_of(cipher(encrypt), "avr"))


@pytest.mark.parametrize("byte_order", ["little", "big"])
def test_a_recurrence_runs_in_the_expanded_key_and_gives_the_same_one(byte_order):
    designs = designs_of(cipher(feistel(4), byte_order=byte_order), "avr")
    plain = [design for design in designs if "early" not in design.name]
    assert {isinstance(design, WindowedDesign) for design in plain} == {False, True}
    assert {design.blocks for design in plain} == {1, 2}
    assert len({expanded_key(design, bytes(range(8))) for design in plain}) == 1


def test_a_recurrence_that_reaches_beyond_the_window_stays_in_registers():
    assert not any(isinstance(design, WindowedDesign) for design in designs_of(cipher(feistel(6)), "avr"))


def test_keys_are_added_early_only_where_that_can_save_a_copy():
    for isa, is_offered in (("avr", True), ("cortex-m3", False)):
        assert any("early" in design.name for design in designs_of(cipher(feistel(4)), isa)) == is_offered


def test_rounds_on_slices_share_their_sboxes_with_the_key_schedule_and_all_else_with_each_other():
    design = designs_of(cipher(on_slices, 96, 64), "msp430")[0]
    encryption, decryption = (routine for _, routine, _ in design.paths[0].routines.values())

    def stages(routine, kind):
        return {site.stage for site in sites(routine.items) if isinstance(site.stage, kind)}

    assert len(stages(encryption, Compute) & stages(design._schedule, Compute)) == len(BOXES)
    assert len(stages(encryption, Subroutine)) == len(stages(decryption, Subroutine)) == 1


def test_rounds_with_subroutines_can_take_their_keys_on_the_fly():
    spec = cipher(on_slices, 96, 64)
    design = next(each for each in designs_of(spec, "msp430") if not isinstance(each, WindowedDesign))
    woven, described = on_the_fly(design), described_by(spec)
    interpret(described, woven, vectors_of(described)[0])
    assert expanded_key(woven, bytes(range(12))) == bytes(range(12))


@pytest.mark.parametrize(("count", "order"), [(24, "ROTATE ROTATE ADD XOR"), (25, "ROTATE ADD ROTATE XOR")])
def test_a_sum_with_a_renamed_word_waits_until_it_can_overwrite_the_other(count, order):
    tape = Tape(machine_of(load_target("avr"), 32), 2)
    total = tape.binary(Op.ADD, tape.rotate(0, count), 1)
    program = tape.program([total, tape.xor(total, tape.rotate(1, 3))])
    later = with_late_sums(program)
    assert [step.op.name for step in later.steps] == order.split()
    assert results(later, [0x9E3779B9, 0xC3EFE9DB]) == results(program, [0x9E3779B9, 0xC3EFE9DB])


def test_two_blocks_call_a_subroutine_of_their_own():
    design = next(each for each in designs_of(cipher(on_slices, 96, 64), "rv32i") if each.blocks == 2)
    for direction in (design.paths[1].encryption, design.paths[1].decryption):
        names = {use.stage.name for use in direction.rounds if isinstance(use.stage, Subroutine)}
        assert names and all(name.endswith("_twice") for name in names)
