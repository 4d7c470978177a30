"""The part of a spec that depends only on the key, as stages that leave one round key after another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from ....isa.target import Target
from ....specs.expression import WIDTHS
from ....support.sequences import chunks
from ...spec.graph import Graph, Kind, Node
from ...widths import narrowest_holding, widest_dividing
from ..loops import rolled, size_of
from ..machine import Machine, Memory, machine_of
from ..programs import Program
from ..stages import Regroup, Use, Words, adding_constants, computing
from .cuts import key_groups
from .lowering import lowered
from .segments import BitSum, Instance, Segment, instances
from .separating import separated

Record = tuple[BitSum, ...]
LAYER = "Key schedule"
# Wider words are tried only where a sum needs them.
USUAL_BITS = 32
# In a shorter schedule, a step whose result is of no use takes too large a share of the time.
MIN_RECORDS_FOR_SPARE = 16


def machines_for(target: Target, nodes: Sequence[Node], tables: Memory | None = None) -> list[Machine]:
    """The widths of word that are worth trying for some nodes. A sum must fit one word."""
    sums = [node.width for node in nodes if node.kind in (Kind.ADD, Kind.SUBTRACT, Kind.MULTIPLY)]
    least = narrowest_holding(max(sums, default=0))
    assert least
    rotated = {node.width for node in nodes if node.is_like_rotation}
    widths = {target.word_bits, least if sums else 0, *(min(width, USUAL_BITS) for width in rotated)}
    chosen = [bits for bits in WIDTHS if bits in widths and least <= bits <= max(USUAL_BITS, least, target.word_bits)]
    return [machine_of(target, bits, tables=tables) for bits in chosen or [least]]


def in_memory(bits: int, word_bits: int, is_big_endian: bool) -> Words:
    """The widest words in which so many bits can be loaded."""
    width = widest_dividing(bits, word_bits)
    return Words(bits // width, width, is_reversed=is_big_endian)


def _in_one(machine: Machine, instance: Instance, record_bits: int) -> list[Use]:
    """The stages of a step. If its round key is words of the state, they are copied only afterwards."""
    program = lowered(instance.segment, machine)
    state = program.outputs[: len(program.outputs) - record_bits // machine.bits]
    if not set(program.outputs) <= set(state):
        return computing(LAYER, program, instance.constants)
    picking = Program(machine, len(state), (), (*range(len(state)), *map(state.index, program.outputs[len(state) :])))
    return computing(LAYER, replace(program, outputs=state), instance.constants) + computing(LAYER, picking)


def _continued(steps: Sequence[Sequence[Use]]) -> list[Use]:
    """The last step once more. Its constants go on as those of every other step did, by a fixed difference or none."""
    earlier = steps[-6::2]
    if len({tuple(use.stage for use in uses) for uses in (*earlier, steps[-1])}) > 1:
        return list(steps[-1])

    def following(use: Use, first: int, second: int, third: int) -> int:
        full = use.machine.full if use.machine else 0
        return third if (first - 2 * second + third) & full else (2 * third - second) & full

    return [
        uses[0]._replace(constants=tuple(map(partial(following, uses[0]), *(use.constants for use in uses))))
        for uses in zip(*earlier)
    ]


@dataclass(frozen=True)
class KeySchedule:
    loaded: Words
    opening: Sequence[Use]
    # For each record: the stages that put it on the stack, and the words in which it then lies there.
    steps: Sequence[tuple[Sequence[Use], Words]]
    # The last step once more, if it can be: its result is of no use, but it may complete the last pass of a loop.
    spare: Sequence[Use]

    def leaving(self, number: int, words: Words) -> list[Use]:
        uses, given = self.steps[number]
        return [*uses, Use(Regroup(given, words))]

    def completed(self, uses: Sequence[Use], last: Words) -> list[Use]:
        """The opening and the uses, with the spare step where that makes the code smaller."""
        options = [[*self.opening, *uses]]
        if self.spare:
            options.append([*self.opening, *uses, *self.spare, Use(Regroup(self.steps[-1][1], last))])
        return min(options, key=lambda option: size_of(rolled(option)))


@lru_cache(maxsize=32)
def key_schedule(
    graph: Graph,
    is_big_endian: bool,
    target: Target,
    records: tuple[Record, ...],
    word_bits: int,
    tables: Memory | None,
) -> KeySchedule:
    """The key schedule in the words that suit it best. The records will be cut into words of `word_bits`."""
    nodes = [node for node in graph.nodes if node.reads_key and not node.reads_block]
    machines = machines_for(target, nodes, tables)
    options = [_on(machine, graph, is_big_endian, records, word_bits) for machine in machines]
    return min(options, key=lambda option: _size([uses for uses, _ in option.steps]))


def _size(steps: Sequence[Sequence[Use]]) -> float:
    return sum(use.stage.size for uses in steps for use in uses)


def _separately(
    machine: Machine, found: Sequence[Instance], records: Sequence[Sequence[BitSum]]
) -> list[list[Use]] | None:
    """The steps with each of their parts as a stage, unless the last cannot be taken apart."""
    parts = [separated(instance, len(record)) for instance, record in zip(found, records)]
    if parts[-1] is None:
        return None
    changed: dict[Segment, set[int]] = defaultdict(set)
    for advance, constants, _ in filter(None, parts):
        changed[advance].update(at for at, constant in enumerate(constants) if constant)
    steps = []
    for instance, record, each in zip(found, records, parts):
        if each is None:
            steps.append(_in_one(machine, instance, len(record)))
            continue
        uses, places = computing(LAYER, lowered(each.advance, machine)), sorted(changed[each.advance])
        if places:
            adding = adding_constants(machine, len(each.constants), places)
            uses += computing(LAYER, adding, tuple(each.constants[at] for at in places))
        steps.append(uses + computing(LAYER, lowered(each.picking, machine)))
    return steps


def _on(machine: Machine, graph: Graph, is_big_endian: bool, records: Sequence[Record], word_bits: int) -> KeySchedule:
    bits = machine.bits
    # A narrower word of a record gets a whole word to itself, with junk above it.
    size = min(bits, word_bits)
    padded = [
        [bit for piece in chunks(record, size) for bit in (*piece, *[None] * (bits - len(piece)))] for record in records
    ]
    # The first round is like the others if the key is split where the later ones split theirs.
    cuttings = (instances(graph.key, key_groups(graph, padded, is_early), bits) for is_early in (True, False))
    found = min(cuttings, key=lambda cutting: len({each.segment for each in cutting if each.segment.operations}))
    first, *later = [_in_one(machine, each, len(record)) for each, record in zip(found, [(), *padded])]
    if len(records) >= MIN_RECORDS_FOR_SPARE:
        later = min(_separately(machine, found[1:], padded) or later, later, key=_size)
    loaded = in_memory(graph.key.width, bits, is_big_endian)
    last = found[-1].segment
    keeps_its_state = len(last.outputs) == bits * last.state_words + len(padded[-1])
    return KeySchedule(
        loaded=loaded,
        opening=[Use(Regroup(loaded, Words(found[0].segment.state_words, bits))), *first],
        steps=[(uses, Words(len(record) // bits, size, bits // size)) for uses, record in zip(later, padded)],
        spare=_continued(later) if keeps_its_state and len(records) >= MIN_RECORDS_FOR_SPARE else (),
    )
