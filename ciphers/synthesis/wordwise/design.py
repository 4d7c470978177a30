"""Designs that keep the words of the spec. They serve any graph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ....isa.target import Target
from ...description import Explanation
from ...spec.block_cipher import BlockCipher
from ...spec.graph import Graph
from ..design import DerivedDesign
from ..machine import Machine, Memory
from ..ordering import with_late_sums
from ..stages import Compute, Store, Use, Words
from .cuts import data_groups
from .layers import before_key_addition, with_subroutines
from .lowering import lowered
from .paths import offers_for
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
    if not isinstance(use.stage, Compute):
        return use
    return use._replace(stage=replace(use.stage, program=with_late_sums(use.stage.program)))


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
    """The designs: first with the key schedule's state in the expanded key, if it can be, and then in registers."""
    machine, rounds, explanation = _best_words(spec._graph, target, tables)
    bits, is_big_endian = machine.bits, spec.byte_order == "big"
    block = in_memory(spec.block_bits, bits, is_big_endian)
    name = f"words of {bits} bits" + (f", tables in {machine.tables.value}" if machine.tables else "")
    offers = list(offers_for(machine, rounds, block))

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
