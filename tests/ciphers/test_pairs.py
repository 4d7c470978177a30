"""A path for two blocks that has its own layout, and its own copy of the round keys."""

from random import Random

import pytest
from made_up_specs import S4

from slicesmith.api.spec import BlockCipher, concat, rounds
from slicesmith.ciphers.catalogue import described_by
from slicesmith.ciphers.modes import expanded_key, transform
from slicesmith.ciphers.synthesis.sliced.design import sliced_design
from slicesmith.ciphers.synthesis.sliced.network import network_of
from slicesmith.ciphers.synthesis.sliced.pairs import best_pair, with_second_path
from slicesmith.ciphers.synthesis.sliced.records import KeyPlan
from slicesmith.ciphers.synthesis.sliced.search import best_candidates
from slicesmith.compiler.interpreter import Interpreter, bytes_of
from slicesmith.compiler.kernels import Flipped
from slicesmith.isa.loader import load_target
from slicesmith.sboxes.table import Sbox


def one_round(block, constant):
    a, b = (block ^ constant).substitute(S4).split(16)
    return concat(b.rotl(4) ^ a, a)


def keyed_every(period, count, mask=0xFFFFFFFF):
    """With a key in every round the constants are stored with the keys, and otherwise they are not."""

    def encrypt(key, block):
        halves = key.split(32)
        for r in rounds(count):
            block = one_round(block ^ halves[r // period % 2] & mask if r % period == 0 else block, 0x1011 * r)
        return block ^ halves[0]

    return BlockCipher("toy", key_bits=64, block_bits=32, byte_order="big", encrypt=encrypt)


def pair_of(spec, target):
    return best_pair(*(best_candidates(network_of(spec._graph), target, blocks, True) for blocks in (1, 2)))


@pytest.mark.parametrize(("period", "isa"), [(1, "avr"), (2, "avr"), (1, "msp430"), (2, "msp430")])
def test_both_paths_compute_the_cipher_from_one_expanded_key(period, isa):
    spec, target, random = keyed_every(period, 6), load_target(isa), Random(0)
    boxes = [Flipped(Sbox(tuple(S4[x ^ 1] ^ 6 for x in range(16)), 4), 1, 6)] * 6
    one, two = (KeyPlan(candidate, boxes) for candidate in pair_of(spec, target))
    alone = sliced_design(spec, target, [one.candidate], one, lambda _: None)
    design, key, code = with_second_path(alone, one, two, lambda _: None), random.randbytes(8), Interpreter()
    for count in (1, 2):
        blocks = [random.randbytes(4) for _ in range(count)]
        words = [code.words(block, design.word_bits) for block in blocks]
        results = transform(code, design, "encrypt", code.buffer(expanded_key(design, key)), words)
        assert [*map(bytes_of, results)] == [described_by(spec).encrypted(key, block) for block in blocks]
        restored = transform(code, design, "decrypt", code.buffer(expanded_key(design, key)), results)
        assert [*map(bytes_of, restored)] == blocks


@pytest.mark.parametrize("spec", [keyed_every(1, 12), keyed_every(2, 6, mask=0x33333333)], ids=["many", "partial"])
def test_round_keys_are_copied_only_if_they_are_few_and_whole(spec):
    assert pair_of(spec, load_target("avr")) is None
