"""Designs that keep the words of the spec, whole or interleaved. They serve any permutation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...compiler.ir.recorder import Recorder
from ...compiler.words import Pointer
from ...isa.target import Target
from ...specs.expression import WIDTHS
from ...specs.gf2 import gathered
from ...support.errors import InputError
from ...support.sequences import chunks
from ..spec.graph import Graph
from ..spec.permutation import Permutation
from ..synthesis.machine import Machine, machine_of
from ..synthesis.ordering import live_words
from ..synthesis.playing import Routine
from ..synthesis.programs import Program
from ..synthesis.stages import Compute, Context, Regroup, Use, Words, table_names
from ..synthesis.wordwise.design import smallest_cutting
from ..synthesis.wordwise.inverse import NoInverseError, inverse_of
from ..synthesis.wordwise.lowering import lowered
from ..synthesis.wordwise.schedule import in_memory, machines_for
from ..synthesis.wordwise.segments import Instance
from .as_written import Pass, passes_as_written
from .conversions import Conversion
from .design import PermutationDesign
from .interleaving import factors, interleaved, interleaved_bits, wide_machine

# The linear maps of a larger state take long to flatten. So that is done only if the spec's own words do not serve.
MAX_FLATTENED_BITS = 512


@dataclass(frozen=True, kw_only=True)
class _WordwiseDesign(PermutationDesign):
    loaded: Words
    # For each word that the routines take: its place among those in memory.
    places: Sequence[int]
    # By the variant, and by whether it is the inverse.
    routines: Mapping[tuple[str, bool], Routine]

    def permute(self, code: Recorder, state: Pointer, variant: str, is_inverse: bool) -> None:
        tables = table_names(table for routine in self.routines.values() for table in routine.tables)
        context = Context(code, state, {}, tables)
        code.layer("State")
        source = state.copy()
        words = [source.read(self.loaded.bits) for _ in self.places]
        words = self.routines[variant, is_inverse].play(context, [words[place] for place in self.places])
        code.layer("State")
        state.copy().write(*(words[self.places.index(place)] for place in range(len(words))))


def _flattened(rounds: Sequence[Instance], machine: Machine, is_inverse: bool) -> list[Pass]:
    if is_inverse:
        return [Pass(lowered(inverse_of(each), machine), each.constants) for each in reversed(rounds)]
    return [Pass(lowered(each.segment, machine), each.constants) for each in rounds]


def _uses(passes: Sequence[Pass], narrow: Machine) -> list[Use] | None:
    uses, narrowed = [], cache(interleaved)
    for wide, numbers in passes:
        if (program := narrowed(wide, narrow)) is None:
            return None
        places = interleaved_bits(range(wide.machine.bits), wide.machine.bits // narrow.bits)
        if not program.is_identity:
            constants = tuple(gathered(number, bits) for number in numbers for bits in places)
            uses.append(Use(Compute("Round", program), constants, narrow))
    return uses


def _cycles(uses: Sequence[Use]) -> float:
    """The estimate for the stages, with spills. A constant that is zero costs nothing."""

    @cache
    def most_live(program: Program, constants: int) -> int:
        return max(live_words(program, program.inputs - constants), default=0)

    total = 0.0
    for stage, constants, machine in uses:
        assert isinstance(stage, Compute) and machine
        spills = machine.spills(most_live(stage.program, len(constants)))
        total += stage.size + spills - machine.xor * constants.count(0)
    return total


def _best_uses(graph: Graph, wide: Machine, narrow: Machine, is_inverse: bool) -> list[Use] | None:
    as_written = None if is_inverse else passes_as_written(graph, wide)
    options = [as_written] if as_written else []
    if not as_written or graph.block.width <= MAX_FLATTENED_BITS:
        options.append(_flattened(smallest_cutting(graph, wide), wide, is_inverse))
    return min((uses for each in options if (uses := _uses(each, narrow)) is not None), key=_cycles, default=None)


def _design(spec: Permutation, target: Target, bits: int, factor: int) -> _WordwiseDesign | None:
    wide, narrow = wide_machine(target, bits, factor), machine_of(target, bits // factor)
    is_big_endian, state = spec.byte_order == "big", Words(factor * -(-spec.state_bits // bits), narrow.bits)
    if factor == 1:
        loaded, conversion = in_memory(spec.state_bits, bits, is_big_endian), Conversion.none(target, spec.state_bytes)
        places = list(range(loaded.number))
    else:
        order = tuple(bit for word in interleaved_bits(range(bits), factor) for bit in word)
        loaded, conversion = state, Conversion(target, order, is_big_endian)
        places = [at for word in chunks(range(state.number), factor)[:: -1 if is_big_endian else 1] for at in word]
    routines, cycles = {}, []
    for variant, is_inverse in [*((each, False) for each in spec.variants), *((each, True) for each in spec.inverses)]:
        try:
            uses = _best_uses(spec._graphs[variant], wide, narrow, is_inverse)
        except NoInverseError as error:
            raise InputError(f"`inverses` lists {variant}, but {error}") from None
        if uses is None:
            return None
        ends = Use(Regroup(loaded, state)), Use(Regroup(state, loaded))
        routines[variant, is_inverse] = Routine([ends[0], *uses, ends[1]], may_unroll=True)
        cycles.append(_cycles(uses))
    name = f"words of {bits} bits" + (f", each interleaved in {factor}" if factor > 1 else "")
    return _WordwiseDesign(
        name=name, cycles=cycles[0], conversion=conversion, loaded=loaded, places=places, routines=routines
    )


def wordwise_designs(spec: Permutation, target: Target) -> Iterator[list[PermutationDesign]]:
    """For each width of word and each way to hold it, its design."""
    nodes = [node for graph in spec._graphs.values() for node in graph.nodes if node.reads_block]
    rotated = {node.width for node in nodes if node.is_like_rotation}
    lanes = {bits for bits in rotated.intersection(WIDTHS) if spec.state_bits % bits == 0}
    usual = {machine.bits for machine in machines_for(target, nodes)}
    widths = sorted(usual | lanes)
    if spec.state_bits > MAX_FLATTENED_BITS and lanes:
        widths = [bits for bits in widths if bits >= max(lanes)]
    for bits in (bits for bits in widths if bits >= min(usual)):
        for factor in factors(target, bits) if bits in lanes else [1]:
            if design := _design(spec, target, bits, factor):
                yield [design]
