"""The standard form of networks of exchanges."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from slicesmith.ciphers.synthesis.linear.swaps import by_exchanges
from slicesmith.ciphers.synthesis.machine import machine_of
from slicesmith.ciphers.synthesis.sliced.slicing import slicing
from slicesmith.ciphers.synthesis.stages import Context, Twice
from slicesmith.compiler.interpreter import Interpreter, bytes_of
from slicesmith.isa.loader import load_target

AVR = machine_of(load_target("avr"), 8)


def transposition(random, blocks):
    """Of 8 by 8 bits for each block, between two shuffles of all words."""
    count = 8 * blocks
    sources = random.sample(range(count), count)
    wanted = [tuple(1 << 8 * sources[word - word % 8 + at] + word % 8 for at in range(8)) for word in range(count)]
    program = by_exchanges(AVR, count, wanted)
    outputs = tuple(random.sample(program.outputs, count))
    return type(program)(AVR, count, program.steps, outputs)


@settings(max_examples=20)
@given(st.integers(0, 1 << 32))
def test_transpositions_in_any_order_of_words_share_one_program_and_keep_their_results(seed):
    random, code, shared = Random(seed), Interpreter(), set()
    for blocks in (1, 1, 2):
        program = transposition(random, blocks)
        words = given_words = code.words(random.randbytes(8 * blocks), 8)
        for use in slicing("Slicing", program):
            words = use.stage.apply(Context(code, code.buffer(b""), {}, {}), words, [])
            if use.stage.size:
                shared.add(use.stage.stage if isinstance(use.stage, Twice) else use.stage)
        assert bytes_of(words) == bytes_of(program.run(code, given_words))
    assert len(shared) == 1
