"""The ways to run rounds on whole words: for one block or for two, in both directions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..design import DataPath, Direction
from ..machine import Machine
from ..ordering import reordered
from ..side_by_side import for_two_blocks
from ..stages import AddKey, Compute, Regroup, Seek, Use, Words
from .early_keys import storing_zero, with_early_keys
from .inverse import NoInverseError, inverse_of
from .layers import before_key_addition, layered, with_subroutines
from .lowering import lowered
from .segments import Instance


def _round(machine: Machine, instance: Instance, is_backwards: bool) -> list[Use]:
    """The stages of one round, or of its inverse."""
    keyless = before_key_addition(instance)
    rest = keyless or instance
    segment = inverse_of(rest) if is_backwards else rest.segment
    program = reordered(lowered(segment, machine), segment.state_words)
    if segment.key_words:
        return [Use(Compute("Round", program, segment.key_words, is_backwards), instance.constants, machine)]
    uses = layered("Round", program, instance.constants)
    if keyless:
        addition = AddKey(machine, (True,) * instance.segment.key_words * machine.parts, is_backwards)
        uses.insert(0 if is_backwards else len(uses), Use(addition))
    return uses


def _path(machine: Machine, rounds: Sequence[Instance], block: Words) -> DataPath:
    state = Words(rounds[0].segment.state_words, machine.bits)
    entering, leaving = [Use(Regroup(block, state))], [Use(Regroup(state, block))]
    forwards = [use for each in rounds for use in _round(machine, each, is_backwards=False)]
    decryption: Direction | str
    try:
        backwards = [use for each in reversed(rounds) for use in _round(machine, each, is_backwards=True)]
        seek = Use(Seek(sum(use.stage.key_bytes for use in forwards)))
        decryption = Direction(entering, [seek, *with_subroutines("inverse_round", backwards)], leaving)
    except NoInverseError as error:
        decryption = str(error)
    return DataPath(1, Direction(entering, with_subroutines("round", forwards), leaving), decryption)


class Offer(NamedTuple):
    """One way to run the rounds."""

    paths: list[DataPath]
    note: str = ""
    after_schedule: Sequence[Use] = ()


def offers_for(machine: Machine, rounds: Sequence[Instance], block: Words) -> Iterator[Offer]:
    path = _path(machine, rounds, block)
    yield Offer([path])
    if early := with_early_keys(path.encryption.rounds):
        other = DataPath(1, path.encryption._replace(rounds=early), path.decryption)
        yield Offer([other], ", keys added a round early", storing_zero(machine))
    # A second block shares the loads of the round keys, and the loop's counting.
    if block.bits == machine.bits and not machine.spills(2 * max(each.segment.state_words for each in rounds)):
        back = path.decryption if isinstance(path.decryption, str) else for_two_blocks(path.decryption, block.number)
        yield Offer([path, DataPath(2, for_two_blocks(path.encryption, block.number), back)])
