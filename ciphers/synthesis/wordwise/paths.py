"""The ways to run rounds on whole words: for one block or for two, in both directions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..design import DataPath, Direction
from ..machine import Machine
from ..ordering import reordered
from ..programs import Program, Tape
from ..stages import AddKey, Compute, Regroup, Seek, Stage, Use, Words, adding_constants
from .early_keys import storing_zero, with_early_keys
from .inverse import NoInverseError, inverse_of
from .layers import before_key_addition, layered, with_subroutines
from .lowering import lowered
from .segments import Instance


def _for_two_blocks(program: Program, words: int) -> Program:
    """The program for two blocks of so many words each. Both take the same keys and constants."""
    tape = Tape(program.machine, program.inputs + words)
    first, second, shared = tape.inputs[:words], tape.inputs[words : 2 * words], tape.inputs[2 * words :]
    return tape.program(tape.include(program, first + shared) + tape.include(program, second + shared))


def _round(machine: Machine, instance: Instance, blocks: int, is_backwards: bool) -> list[Use]:
    """The stages of one round, or of its inverse."""
    keyless = before_key_addition(instance)
    rest = keyless or instance
    segment = inverse_of(rest) if is_backwards else rest.segment
    program = reordered(lowered(segment, machine), segment.state_words)
    if blocks == 2:
        program = _for_two_blocks(program, segment.state_words)
    if segment.key_words:
        return [Use(Compute("Round", program, segment.key_words, is_backwards), instance.constants, machine)]
    uses = layered("Round", program, instance.constants)
    if keyless:
        words = instance.segment.key_words
        addition: Stage = AddKey(machine, (True,) * words * machine.parts, is_backwards)
        if blocks == 2:
            adding = _for_two_blocks(adding_constants(machine, words, range(words)), words)
            addition = Compute("Key addition", adding, words, is_backwards)
        uses.insert(0 if is_backwards else len(uses), Use(addition))
    return uses


def _path(machine: Machine, rounds: Sequence[Instance], block: Words, blocks: int) -> DataPath:
    loaded = block._replace(number=blocks * block.number)
    state = Words(blocks * rounds[0].segment.state_words, machine.bits)
    entering, leaving = [Use(Regroup(loaded, state))], [Use(Regroup(state, loaded))]
    forwards = [use for each in rounds for use in _round(machine, each, blocks, is_backwards=False)]
    decryption: Direction | str
    try:
        backwards = [use for each in reversed(rounds) for use in _round(machine, each, blocks, is_backwards=True)]
        seek = Use(Seek(sum(use.stage.key_bytes for use in forwards)))
        decryption = Direction(entering, [seek, *with_subroutines("inverse_round", backwards)], leaving)
    except NoInverseError as error:
        decryption = str(error)
    return DataPath(blocks, Direction(entering, with_subroutines("round", forwards), leaving), decryption)


class Offer(NamedTuple):
    """One way to run the rounds."""

    paths: list[DataPath]
    note: str = ""
    after_schedule: Sequence[Use] = ()


def offers_for(machine: Machine, rounds: Sequence[Instance], block: Words) -> Iterator[Offer]:
    path = _path(machine, rounds, block, 1)
    yield Offer([path])
    if early := with_early_keys(path.encryption.rounds):
        other = DataPath(1, path.encryption._replace(rounds=early), path.decryption)
        yield Offer([other], ", keys added a round early", storing_zero(machine))
    # A second block shares the loads of the round keys, and the loop's counting.
    if block.bits == machine.bits and not machine.spills(2 * max(each.segment.state_words for each in rounds)):
        yield Offer([path, _path(machine, rounds, block, 2)])
