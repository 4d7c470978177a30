"""Round keys that share bytes, that serve two blocks, and that all get the same masks: on a relative of RECTANGLE."""

from functools import cache
from random import Random

import pytest
from made_up_specs import S4
from test_synthesis import NoKernels

from slicesmith.api.spec import BlockCipher, concat, rounds
from slicesmith.ciphers.catalogue import described_by
from slicesmith.ciphers.interpreting import interpret, vectors_of
from slicesmith.ciphers.modes import expanded_key, transform
from slicesmith.ciphers.synthesis.loops import Loop, rolled
from slicesmith.ciphers.synthesis.on_the_fly import on_the_fly
from slicesmith.ciphers.synthesis.programs import Op
from slicesmith.ciphers.synthesis.stages import Compute, Store
from slicesmith.compiler.interpreter import Interpreter, bytes_of
from slicesmith.compiler.kernels import KeyUse, flipped

ROUNDS = 18


def sub_columns(rows):
    size = rows[0].width
    columns = concat(rows).permute([4 * (i % size) + i // size for i in range(4 * size)]).substitute(S4)
    return [columns[row::4] for row in range(4)]


def encrypt(key, state):
    """The low byte of row 3 of each round key is that of row 0 of the one before."""
    k = key.split(16)
    for r in rounds(ROUNDS):
        rows = sub_columns((state ^ concat(k[:4])).split(16))
        state = concat(row.rotl(count) for row, count in zip(rows, (0, 2, 7, 11)))
        k = [concat(old[:12], new) for old, new in zip(k, sub_columns([row[12:] for row in k[:4]]))] + k[4:]
        k = [k[4] ^ k[0].rotl(8) ^ r + 1, k[2].rotl(3), k[3] ^ k[1], k[0], k[1]]
    return state ^ concat(k[:4])


CIPHER = described_by(BlockCipher("rows", key_bits=80, block_bits=64, byte_order="little", encrypt=encrypt))


class NotsCost(NoKernels):
    """An S-box that maps zero to zero needs no NOT."""

    def without_nots(self, box):
        return flipped(box, 1, box.table[1])

    def sbox_cycles(self, box):
        return 14 if box.table[0] else 10


@cache
def designs_for(isa, use):
    kernels = NotsCost(isa)
    kernels.key_use = use
    designs = [design for design in CIPHER.designs(kernels) if design.name == "slices [n3 n2 n1 n0]"]
    for design in designs:
        interpret(CIPHER, design, vectors_of(CIPHER)[0])
    return designs


def stored_masks(design):
    return {use.constants for use in design.schedule if isinstance(use.stage, Store)}


def test_a_byte_that_two_round_keys_share_is_stored_once_and_the_nots_are_still_folded():
    design = designs_for("avr", KeyUse(16))[0]
    assert len(expanded_key(design, bytes(10))) == 7 * (ROUNDS + 1) + 1
    stages = {use.stage for use in design.paths[0].encryption.rounds}
    steps = [step for stage in stages if isinstance(stage, Compute) for step in stage.program.steps]
    assert {step.argument.table[0] for step in steps if step.op is Op.SBOX} == {0} != {S4[0]}


def test_two_blocks_side_by_side_are_both_encrypted():
    (design,) = (each for each in designs_for("avr", KeyUse(16)) if each.blocks == 2)
    code, random = Interpreter(), Random(0)
    key, blocks = random.randbytes(10), [random.randbytes(8), random.randbytes(8)]
    keys = code.buffer(expanded_key(design, key))
    results = transform(code, design, "encrypt", keys, [code.words(block, design.word_bits) for block in blocks])
    assert [*map(bytes_of, results)] == [CIPHER.encrypted(key, block) for block in blocks]


def test_keys_on_the_fly_share_nothing():
    (design,) = designs_for("avr", KeyUse(1, is_stored=False))
    interpret(CIPHER, on_the_fly(design), vectors_of(CIPHER)[0])


def test_the_key_schedule_is_one_loop_that_hands_on_only_its_state():
    design = designs_for("avr", KeyUse(16))[0]
    (loop,) = (item for item in rolled(design.schedule) if isinstance(item, Loop))
    picking = loop.body[0].stage.program
    assert loop.count == ROUNDS + 1 and picking.inputs * picking.machine.bits == 80


@pytest.mark.parametrize(("blocks", "kinds", "is_masked"), [(16, 1, True), (float("inf"), 3, True), (0.1, 1, False)])
def test_the_masks_suit_the_blocks_that_a_key_serves(blocks, kinds, is_masked):
    """The first and the last key have masks of their own only where the key schedule's size does not count."""
    masks = stored_masks(designs_for("msp430", KeyUse(blocks))[0])
    assert (len(masks), any(map(any, masks))) == (kinds, is_masked)
