"""Designs that keep the words of the spec. They serve any graph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ....isa.target import Target
from ...description import Explanation
from ...spec.block_cipher import BlockCipher
from ...spec.graph import Graph
from ..design import DataPath, DerivedDesign, Direction
from ..machine import Machine, Memory
from ..ordering import reordered, with_late_sums
from ..programs import Program, Tape
from ..stages import AddKey, Compute, Regroup, Seek, Stage, Store, Use, Words, adding_constants
from .cuts import data_groups
from .early_keys import storing_zero, with_early_keys
from .inverse import NoInverseError, inverse_of
from .layers import before_key_addition, layered, with_subroutines
from .lowering import lowered
from .schedule import Record, in_memory, key_schedule, machines_for
from .segments import Instance, instances
from .window import WindowedDesign, windowed_schedule


def _without_last_key(instance: Instance) -> Instance:
    return before_key_addition(instance) or instance


def _cycles(machine: Machine, rounds: Sequence[Instance]) -> float:
    total = 0.0
    for each in rounds:
        segment, words = _without_last_key(each).segment, each.segment.key_words
        total += lowered(segment, machine).cycles + (words - segment.key_words) * machine.xor
        total += words * machine.parts * machine.load
    return total


@lru_cache(maxsize=16)
def smallest_cutting(graph: Graph, machine: Machine) -> list[Instance]:
    """The rounds, cut so that they take the least code."""

    def size(rounds: Sequence[Instance]) -> float:
        return sum(lowered(segment, machine).cycles for segment in {_without_last_key(each).segment for each in rounds})

    return min((instances(graph.block, groups, machine.bits) for groups in data_groups(graph, machine.bits)), key=size)


def _for_two_blocks(program: Program, words: int) -> Program:
    """Each block has so many words. Both take the same keys and constants."""
    tape = Tape(program.machine, program.inputs + words)
    first, second, shared = tape.inputs[:words], tape.inputs[words : 2 * words], tape.inputs[2 * words :]
    return tape.program(tape.include(program, first + shared) + tape.include(program, second + shared))


def _round(machine: Machine, instance: Instance, blocks: int, is_backwards: bool) -> list[Use]:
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


class _Offer(NamedTuple):
    """One way to run the rounds."""

    paths: list[DataPath]
    note: str = ""
    after_schedule: Sequence[Use] = ()


def _offers(machine: Machine, rounds: Sequence[Instance], block: Words) -> Iterator[_Offer]:
    path = _path(machine, rounds, block, 1)
    yield _Offer([path])
    if early := with_early_keys(path.encryption.rounds):
        other = DataPath(1, path.encryption._replace(rounds=early), path.decryption)
        yield _Offer([other], ", keys added a round early", storing_zero(machine))
    # A second block shares the loads of the round keys, and the loop's counting.
    if block.bits == machine.bits and not machine.spills(2 * max(each.segment.state_words for each in rounds)):
        yield _Offer([path, _path(machine, rounds, block, 2)])


def _best_words(graph: Graph, target: Target, tables: Memory | None) -> tuple[Machine, list[Instance], Explanation]:
    machines = machines_for(target, [node for node in graph.nodes if node.reads_block], tables)
    options = [(machine, smallest_cutting(graph, machine)) for machine in machines]
    (machine, rounds), *others = sorted(options, key=lambda option: _cycles(*option))
    explanation = Explanation(
        layout=f"the spec's own order, in words of {machine.bits} bits",
        cycles=_cycles(machine, rounds),
        layers={"Round": _cycles(machine, rounds)},
        runners_up={f"words of {other[0].bits} bits": _cycles(*other) for other in others},
    )
    return machine, rounds, explanation


def _with_late_sums(use: Use) -> Use:
    stage = use.stage
    return (
        use._replace(stage=replace(stage, program=with_late_sums(stage.program))) if isinstance(stage, Compute) else use
    )


def _schedule_in_registers(
    spec: BlockCipher, target: Target, machine: Machine, records: tuple[Record, ...]
) -> tuple[Words, list[Use]]:
    bits, uses = machine.bits, []
    schedule = key_schedule(spec._graph, spec.byte_order == "big", target, records, bits, machine.tables)
    for number, record in enumerate(records):
        words = Words(len(record) // bits, bits)
        uses += [*schedule.leaving(number, words), Use(Store(machine, (True,) * words.number * machine.parts))]
    return schedule.loaded, [*map(_with_late_sums, schedule.completed(uses, words))]


def wordwise_designs(spec: BlockCipher, target: Target, tables: Memory | None = None) -> Iterator[DerivedDesign]:
    """First with the key schedule's state in the expanded key, if it can be; then with that state in registers."""
    machine, rounds, explanation = _best_words(spec._graph, target, tables)
    bits, is_big_endian = machine.bits, spec.byte_order == "big"
    block = in_memory(spec.block_bits, bits, is_big_endian)
    name = f"words of {bits} bits" + (f", tables in {machine.tables.value}" if machine.tables else "")
    offers = list(_offers(machine, rounds, block))

    def designs(kind: type[DerivedDesign], note: str, key: Words, schedule: list[Use]) -> Iterator[DerivedDesign]:
        for offer in offers:
            yield kind(
                name=name + offer.note + note,
                block=block,
                key=key,
                schedule=[*schedule, *offer.after_schedule],
                paths=offer.paths,
                explanation=explanation,
            )

    records = tuple(_without_last_key(each).keys for each in rounds if each.keys)
    if uses := windowed_schedule(spec._graph, records, machine):
        key = in_memory(spec.key_bits, bits, is_big_endian)
        yield from designs(WindowedDesign, ", key schedule in memory", key, with_subroutines("next_key", uses))
    yield from designs(DerivedDesign, "", *_schedule_in_registers(spec, target, machine, records))
