"""A path for one block beside a path for two in another layout, which gets a copy of the round keys in its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from ....compiler.kernels import Flipped, KernelLibrary
from ..design import ONLY_FOR_CTR, DerivedDesign, Direction
from ..linear.maps import PackedCycles, Placement
from ..programs import Program
from ..side_by_side import doubled
from ..stages import Recall, Store, Use
from .candidates import Candidate, framed
from .keys import key_additions
from .nots import key_plans
from .records import KeyPlan
from .rounds import Rounds
from .routes import Pricing
from .slicing import slicing

# The choice of a variant does not weigh RAM, so no more than this is spent on a second copy.
MAX_COPIED_BYTES = 64
# Layouts whose cycles differ by less than this factor are equal, since estimates are no finer.
NEARLY_FASTEST = 1.01


def best_pair(single: Sequence[Candidate], double: Sequence[Candidate]) -> tuple[Candidate, Candidate] | None:
    """Of the fastest layouts, the two between which a key is most cheaply copied. Each list has the fastest first."""
    network = single[0].pricing.network
    # Two layouts store the same bits only if each key fills the state.
    if any(0 < addition.support.bit_count() < network.size for addition in key_additions(network)):
        return None
    if _stored_bytes(KeyPlan(double[0], [*map(Flipped, network.boxes)])) > MAX_COPIED_BYTES:
        return None
    fastest = (
        [each for each in found if each.cycles <= NEARLY_FASTEST * found[0].cycles] for found in (single, double)
    )
    pairs = [(one, two) for one, two in product(*fastest) if one.machine == two.machine]
    return min(pairs, key=lambda pair: _joining(pair[1].pricing, pair[0].words, pair[1].words).cycles, default=None)


def plans_of_pair(single: Candidate, double: Candidate, library: KernelLibrary) -> list[tuple[KeyPlan, KeyPlan]]:
    """Keys that hold the S-boxes' NOTs are copied with them. Otherwise each path has its own form of S-box."""
    plans = key_plans(double, library)
    if plans[0].stores_constants:
        return [(KeyPlan(single, plans[0].boxes), KeyPlan(double, plans[0].boxes))]
    # The table for two blocks is the longer, and so the first to be shortened.
    return [(one, two) for one, two in product(key_plans(single, library), plans) if two.slides or not one.slides]


def with_second_path(design: DerivedDesign, one: KeyPlan, two: KeyPlan, packed: PackedCycles) -> DerivedDesign:
    """The design has the first plan's path. The second plan adds its own.

    Blocks and keys reach the second layout by way of the first, so that the two paths share the code for that.
    """
    machine, start, schedule = two.candidate.machine, _stored_bytes(one), list(design.schedule)
    sources = {own.record: first.record for first, own in zip(one.additions, two.additions) if first.record}
    for record in two.records:
        source = sources[record]
        schedule += [Use(Recall(machine, source.stored, start + record.offset - source.offset))] * 2
        schedule += slicing("Slicing", _joining(two.candidate.pricing, source.words, record.words))
        schedule.append(Use(Store(machine, record.stored)))
    (single,), own = design.paths, Rounds(two.candidate, two, packed, start).path()

    def by_way_of(first: Direction | str, second: Direction | str, entry: int, leave: int) -> Direction:
        assert isinstance(first, Direction) and isinstance(second, Direction)
        pricing = two.candidate.pricing
        joining = _joining(pricing, *(_words_at(plan.candidate, entry) for plan in (one, two)))
        parting = _parting(pricing, *(_words_at(plan.candidate, leave) for plan in (one, two)))
        return Direction(
            [*doubled(first.entering, design.block.number), *slicing("Slicing", joining)],
            second.rounds,
            [*slicing("Slicing", parting), *doubled(first.leaving, len(one.candidate.words))],
        )

    path = replace(
        own,
        encryption=by_way_of(single.encryption, own.encryption, 0, -1),
        decryption=by_way_of(single.decryption, own.decryption, -1, 0),
    )
    name = f"{design.name}; for two blocks {two.named(two.candidate)}"
    return replace(design, name=name, schedule=schedule, paths=[single, path], ends=None, needs_a_limit=True)


def with_pairs_only_for_ctr(design: DerivedDesign) -> DerivedDesign:
    """The same with less code, for a default build."""
    single, double = design.paths
    paths = [single, replace(double, decryption=ONLY_FOR_CTR)]
    return replace(design, paths=paths, needs_a_limit=False)


def _stored_bytes(plan: KeyPlan) -> int:
    return sum(record.size for record in plan.records)


def _words_at(candidate: Candidate, frame: int) -> Placement:
    return framed(candidate.words, candidate.framing.frames[frame])


def _side_by_side(single: Placement, size: int) -> Placement:
    return single + tuple(tuple(None if bit is None else bit + size for bit in word) for word in single)


def _joining(pricing: Pricing, single: Placement, double: Placement) -> Program:
    """The program that takes two blocks in words of their own into the words that they share."""
    return pricing.program(None, _side_by_side(single, pricing.network.size), double)


def _parting(pricing: Pricing, single: Placement, double: Placement) -> Program:
    return pricing.program(None, double, _side_by_side(single, pricing.network.size))
