"""A path for one block beside a path for two in another layout, which gets a copy of the round keys in its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from ....compiler.kernels import Flipped
from ..design import DerivedDesign
from ..linear.maps import PackedCycles, Placement
from ..programs import Program, Tape, chained, cheapest
from ..stages import Recall, Store, Use, computing
from .candidates import Candidate
from .keys import key_additions
from .records import KeyPlan
from .rounds import Rounds
from .routes import Pricing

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
    return min(pairs, key=lambda pair: _copying(pair[1].pricing, pair[0].words, pair[1].words).cycles, default=None)


def with_second_path(design: DerivedDesign, one: KeyPlan, two: KeyPlan, packed: PackedCycles) -> DerivedDesign:
    """The design has the first plan's path. The second plan, which has the same S-boxes, adds its own."""
    machine, start, schedule = two.candidate.machine, _stored_bytes(one), list(design.schedule)
    sources = {own.record: first.record for first, own in zip(one.additions, two.additions) if first.record}
    for record in two.records:
        source = sources[record]
        schedule.append(Use(Recall(machine, source.stored, start + record.offset - source.offset)))
        schedule += computing("Slicing keys", _copying(two.candidate.pricing, source.words, record.words))
        schedule.append(Use(Store(machine, record.stored)))
    path = Rounds(two.candidate, two, packed, start).path()
    name = f"{design.name}; for two blocks {two.candidate.name}"
    return replace(design, name=name, schedule=schedule, paths=[*design.paths, path], ends=None)


def _stored_bytes(plan: KeyPlan) -> int:
    return sum(record.size for record in plan.records)


def _copying(pricing: Pricing, source: Placement, destination: Placement) -> Program:
    """A key is moved while it is still single, and only then doubled for the two blocks."""
    forms = _single_forms(destination, pricing.network.size, len(source))
    return cheapest(
        [chained(pricing.program(None, source, single), _doubling(pricing, single, destination)) for single in forms]
    )


def _doubling(pricing: Pricing, single: Placement, destination: Placement) -> Program:
    """By masked rotations, or by exchanges between each word and itself."""
    size, tape = pricing.network.size, Tape(pricing.machine, len(single))
    both = tuple(tuple(None if bit is None else bit % size for bit in word) for word in destination)
    second = tuple(tuple(None if bit is None else bit + size for bit in word) for word in single)
    exchanged = tape.include(pricing.program(None, single + second, destination), tape.inputs * 2)
    return cheapest([pricing.program(None, single, both), tape.program(exchanged)])


def _single_forms(words: Placement, size: int, count: int) -> Iterator[Placement]:
    """The first block's bits in about so many words. The places of the second hold junk, or another word's bits."""
    if count >= len(words):
        yield tuple(tuple(None if bit is None or bit >= size else bit for bit in word) for word in words)
        return
    for step in (1 << digit for digit in range(len(words).bit_length() - 1)):
        pairs = [(word, words[at | step]) for at, word in enumerate(words) if not at & step]
        yield tuple(
            tuple(own if other is None or other < size else other - size for own, other in zip(*pair)) for pair in pairs
        )
