"""The designs that a spec offers to the compiler, which builds them and keeps the best."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import nsmallest

from ...compiler.costs import BALANCE
from ...compiler.kernels import Flipped, KernelLibrary, Tables
from ...specs.matrix import Matrix
from ...support.errors import NoProgramError
from ..spec.block_cipher import BlockCipher
from .design import DerivedDesign
from .machine import Memory, look_up_cycles
from .programs import MAX_SMALL_SBOX_BITS
from .side_by_side import side_by_side
from .sliced.candidates import Candidate
from .sliced.design import sliced_design
from .sliced.layouts import JUNK
from .sliced.network import Network, network_of
from .sliced.nots import key_plans
from .sliced.pairs import best_pair, plans_of_pair, with_pairs_only_for_ctr, with_second_path
from .sliced.records import KeyPlan
from .sliced.search import best_candidates
from .tabled.candidates import tabled_candidates
from .tabled.running_keys import with_running_keys
from .wordwise.design import wordwise_designs

# The instructions of the modes and the ends; and how many times a round's stand in the rest, the key schedule included.
OTHER_INSTRUCTIONS, COPIES_OF_A_ROUND = 500, 2.5
# Each of these is a search of its own, so they bound the time of a first build.
MAX_PACKED_KERNELS = 12
# Two blocks together are offered if they take at most so many times the cycles of one.
MAX_TWO_BLOCK_RATIO = 1.9
# A path for one block stands beside that for two if it takes at most this share of the cycles. So many of the best
# layouts of each kind are tried for both. CBC's two directions call the first four times for each call of CTR's.
WORTH_A_PATH, TWINS, SINGLE_BLOCK_WEIGHT = 0.92, 3, 4
# The path for two may take so many times the cycles of the best layout for two.
MAX_TWIN_RATIO = 1.4
# It also gets a layout and round keys of its own, if it then takes at most this share of the cycles.
WORTH_OWN_KEYS = 0.9
# Tables are offered up to so many times the cycles of the best slices, since their code and their schedule are short.
MAX_TABLED_RATIO = 1.5
RUNNERS_UP = 4


def derived_designs(spec: BlockCipher, library: KernelLibrary) -> Iterator[DerivedDesign]:
    network, target, is_big_endian = network_of(spec._graph), library.target, spec.byte_order == "big"
    memories = _memories(library) if any(node.table for node in spec._graph.nodes) else []
    if network is None:
        yield from (design for tables in (None, *memories) for design in wordwise_designs(spec, target, tables))
        return
    tabled = [each for tables in memories for each in tabled_candidates(network, target, tables, is_big_endian)]
    # The gates of a large S-box are slower than its table, and no smaller.
    is_sliced = not tabled or network.boxes[0].inputs <= MAX_SMALL_SBOX_BITS
    single, double = (best_candidates(network, target, n, is_big_endian) if is_sliced else [] for n in (1, 2))

    def design_of(candidates: Sequence[Candidate], plan: KeyPlan, kernels: _PackedKernels) -> DerivedDesign:
        design = sliced_design(spec, target, candidates, plan, kernels.cycles)
        others = (each for each in (*single, *double, *tabled) if each not in candidates)
        rivals = nsmallest(RUNNERS_UP, others, key=_cycles)
        design.explanation = replace(design.explanation, runners_up={each.name: each.cycles for each in rivals})
        return design

    for candidate in (each for each in tabled if not single or each.cycles < MAX_TABLED_RATIO * single[0].cycles):
        plan = KeyPlan(candidate, [*map(Flipped, network.boxes)])
        yield (design := design_of([candidate], plan, _PackedKernels(library)))
        if lighter := with_running_keys(design, plan):
            yield lighter
    if not is_sliced:
        return
    if _comes_in_slices(network):
        # The spec's own words may then make faster rounds, or a smaller key schedule.
        own = next(wordwise_designs(spec, target))
        if own.schedules_in_memory or own.explanation.cycles < single[0].cycles:
            yield own
    kernels, offers, compact = _PackedKernels(library), _offers(single, double), min(single, key=_balanced)
    for candidates in offers:
        for plan in key_plans(candidates[-1], library):
            yield (design := design_of(candidates, plan, kernels))
            if candidates == (compact,) and library.key_use.is_stored and _is_worth_doubling(compact, double):
                yield side_by_side(design)
        # Only the fastest design is worth searches of its own.
        kernels.allowance = 0
    on_shared_keys = min([2 * single[0].cycles, *(offer[1].cycles for offer in offers if len(offer) == 2)])
    if double and double[0].cycles < WORTH_OWN_KEYS * on_shared_keys and (pair := best_pair(single, double)):
        for one, two in plans_of_pair(*pair, library):
            yield (design := with_second_path(design_of(pair[:1], one, kernels), one, two, kernels.cycles))
            if not two.slides:
                yield with_pairs_only_for_ctr(design)


def _comes_in_slices(network: Network) -> bool:
    """Whether neighbouring bits of the block go to neighbouring S-boxes."""
    neighbours = zip(network.block_bits, network.block_bits[1 << network.slice_digits :])
    return all(second == first + 1 for first, second in neighbours if first is not None and second is not None)


def _memories(library: KernelLibrary) -> list[Memory]:
    """Where tables may lie. RAM is tried only where it is read faster than flash, and a known linker fills it."""
    tools = library.target.tools
    if library.tables is Tables.IN_FLASH_OR_RAM and tools.simulator and tools.assembler not in ("", "sdcc"):
        in_flash, in_ram = (look_up_cycles(library.target, memory) for memory in (Memory.FLASH, Memory.RAM))
        if in_ram < in_flash:
            return [Memory.FLASH, Memory.RAM]
    return [Memory.FLASH] if library.allows_tables else []


def _offers(single: Sequence[Candidate], double: Sequence[Candidate]) -> list[tuple[Candidate, ...]]:
    """The fastest, the best for its size, the one with the least RAM, and the best ways to take two blocks at once."""
    pairs = []
    if double and (with_junk := [each for each in single if JUNK in each.home]):
        pairs += [(each, each.twin(double[0].pricing)) for each in with_junk[:TWINS]]
        pairs += [(each.twin(with_junk[0].pricing), each) for each in double[:TWINS]]
    single, double = [*single, *(one for one, _ in pairs)], [*double, *(two for _, two in pairs)]
    fastest, leanest = min(single, key=_cycles), min(single, key=lambda each: (_key_bits(each), each.cycles))
    offers: list[tuple[Candidate, ...]] = [(fastest,), (min(single, key=_balanced),), (leanest,)]
    if double and double[0].cycles < MAX_TWO_BLOCK_RATIO * fastest.cycles:
        offers += [(min(double, key=_balanced),), (double[0],)]
    if pairs := [pair for pair in pairs if pair[1].cycles <= MAX_TWIN_RATIO * min(map(_cycles, double))]:
        one, two = min(pairs, key=lambda pair: SINGLE_BLOCK_WEIGHT * pair[0].cycles + pair[1].cycles)
        if one.cycles < WORTH_A_PATH * two.cycles:
            offers.append((one, two))
    return list(dict.fromkeys(offers))


def _is_worth_doubling(candidate: Candidate, double: Sequence[Candidate]) -> bool:
    """Whether two blocks fit the registers side by side, and are then faster than in shared words."""
    machine = candidate.machine
    loads = candidate.fixed_cycles["Key addition"] * machine.load / (machine.load + machine.logic)
    most = min([MAX_TWO_BLOCK_RATIO * candidate.cycles, *map(_cycles, double)])
    return not machine.spills(2 * len(candidate.words) + 1) and 2 * candidate.cycles - loads < most


def _cycles(candidate: Candidate) -> float:
    return candidate.cycles


def _balanced(candidate: Candidate) -> float:
    one_round = candidate.cycles / len(candidate.pricing.network.boxes)
    size = OTHER_INSTRUCTIONS + COPIES_OF_A_ROUND * one_round * candidate.framing.period
    return float(candidate.cycles * size**BALANCE)


def _key_bits(candidate: Candidate) -> int:
    return len(candidate.words) * candidate.machine.held_bits


class _PackedKernels:
    """Asks for kernels of small maps until the allowance is spent."""

    def __init__(self, library: KernelLibrary) -> None:
        self._library, self.allowance = library, MAX_PACKED_KERNELS
        self._cycles: dict[Matrix, float | None] = {}

    def cycles(self, matrix: Matrix) -> float | None:
        if matrix not in self._cycles and len(self._cycles) < self.allowance:
            self._cycles[matrix] = None
            with suppress(NoProgramError):
                self._cycles[matrix] = self._library.packed_cycles(matrix)
        return self._cycles.get(matrix)
