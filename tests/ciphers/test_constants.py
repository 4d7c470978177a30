"""Round constants from a shift register, and round keys that recur."""

from random import Random

import pytest
from made_up_specs import S4
from test_synthesis import designs_of

from slicesmith.api.spec import BlockCipher, concat, rounds
from slicesmith.ciphers.synthesis.loops import sites
from slicesmith.ciphers.synthesis.stages import Compute

ROUNDS = 24


def with_constants(numbers):
    """Each bit of a number goes to another bit of an S-box. Every third round has one of two keys, by turns."""

    def encrypt(key, block):
        halves = key.split(32)
        for r in rounds(ROUNDS):
            if r % 3 == 0:
                block ^= halves[r // 3 % 2]
            low, high = (block ^ numbers[r] << 8 ^ 0x50010020).substitute(S4).split(16)
            block = concat(high.rotl(4) ^ low, low.rotl(8))
        return block ^ halves[0]

    return BlockCipher("toy", key_bits=64, block_bits=32, byte_order="big", encrypt=encrypt)


def shift_register(seed):
    bits = Random(seed).getrandbits(ROUNDS + 3)
    return [bits >> r & 15 for r in range(ROUNDS)]


def table_lengths(design):
    return {len(table.values) for routines in design.paths[0].routines.values() for table in routines[1].tables}


def with_one_kind_of_round(numbers):
    return [design for design in designs_of(with_constants(numbers), "avr") if "fixsliced" not in design.name]


@pytest.mark.parametrize("seed", range(2))
def test_the_states_of_a_shift_register_also_come_from_a_short_table(seed):
    designs = with_one_kind_of_round(shift_register(seed))
    assert {length for each in designs if each.needs_a_limit for length in table_lengths(each)} == {ROUNDS + 3}
    assert {length for each in designs if not each.needs_a_limit for length in table_lengths(each)} == {4 * ROUNDS}


def test_other_constants_get_no_short_table():
    numbers = shift_register(0)
    numbers[9] ^= 2
    assert [design.needs_a_limit for design in with_one_kind_of_round(numbers)] == [False]


def test_decryption_on_keys_that_take_turns_has_one_copy_of_the_round():
    _, rounds_of_decryption, _ = with_one_kind_of_round(shift_register(0))[0].paths[0].routines["decrypt"]
    stages = [site.stage for site in sites(rounds_of_decryption.items)]
    assert sum(isinstance(stage, Compute) and stage.layer == "S-boxes" for stage in stages) == 1
