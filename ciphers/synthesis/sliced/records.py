"""The round keys of a sliced design: what is stored for each layer, and what is left to constants in the code."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....compiler.kernels import Flipped
from ....specs.gf2 import applied, inverted
from ....support.sequences import chunks
from ..constants import can_slide, cycles_of_constants
from ..held_keys import Link, memory_order
from ..linear.maps import Placement
from .candidates import Candidate, framed
from .keys import KeyAddition, key_additions
from .overlaps import is_linked


@dataclass(frozen=True, eq=False)
class Record:
    """One round key in memory."""

    addition: KeyAddition
    words: Placement
    # For each register of the words: whether it is stored.
    stored: tuple[bool, ...]
    offset: int
    size: int
    # What is XORed into the taps before they are stored; or into the earlier record, if it is a copy of one.
    constants: tuple[int, ...]
    original: "Record | None" = None
    # The stored registers as they follow each other in memory, unless that is their own order.
    order: tuple[int, ...] | None = None


class Addition(NamedTuple):
    """What the rounds do for one affine layer, besides its matrix."""

    is_before: bool
    record: Record | None
    # A number for each word; or None if no layer of its kind has a constant.
    constant: tuple[int, ...] | None


class KeyPlan:
    """Constants go into the stored keys. But where rounds read constants anyway, equal keys are stored only once.

    The S-boxes may have complemented inputs and outputs, and those masks become constants too. If the plan
    `is_even`, the first and the last key get the same masks as the others, and the two ends of the rounds undo that.
    Of the `links`, those are used whose registers get equal constants. If it `slides`, the constants that the rounds
    read come from a short table, along which a window slides.
    """

    def __init__(
        self,
        candidate: Candidate,
        boxes: Sequence[Flipped],
        links: Sequence[Link] = (),
        is_even: bool = False,
        slides: bool = False,
    ) -> None:
        self.candidate, self.network, self.boxes, self.slides = candidate, candidate.pricing.network, boxes, slides
        self.records: list[Record] = []
        self._originals: dict[object, tuple[Record, int]] = {}
        additions, framing = key_additions(self.network), candidate.framing
        frames = [framing.frames[number - int(each.is_before)] for number, each in enumerate(additions)]
        placements = [framed(candidate.words, frame) for frame in frames]
        unkeyed = {each.constant for each in additions[1:-1] if not each.support}
        self.stores_constants = len(unkeyed) <= 1
        constants, opening, closing = self._with_masks(is_even or not self.stores_constants)
        bits = [[constant >> index & 1 for index in range(self.network.size)] for constant in constants if links]
        self.links = tuple(link for link in links if is_linked(candidate, link, bits))
        self.opening = self._numbers(candidate.words, opening) if opening else None
        self.closing = self._numbers(framed(candidate.words, framing.frames[-1]), closing) if closing else None
        self._kinds = kinds = list(zip(framing.layers, frames))
        changing: dict[object, int] = defaultdict(int)
        for kind, constant in zip(kinds, constants):
            changing[kind] |= constant ^ constants[kinds.index(kind)]
        added = list(map(self._added, additions, placements, constants, (changing[kind] for kind in kinds)))
        with_constants = {kind for kind, each in zip(kinds, added) if any(each.constant or ())}
        self.additions = [
            each if kind in with_constants else each._replace(constant=None) for kind, each in zip(kinds, added)
        ]

    @cached_property
    def _round_constants(self) -> list[list[tuple[int, ...]]]:
        """For each kind of layer but the first and the last: the constants that are not stored with the keys."""
        by_kind = defaultdict(list)
        for kind, addition in zip(self._kinds[1:-1], self.additions[1:-1]):
            by_kind[kind].append(addition.constant or ())
        return list(by_kind.values())

    @property
    def can_slide(self) -> bool:
        return len(self._round_constants) == 1 and can_slide(self.candidate.machine, self._round_constants[0])

    @property
    def round_cycles(self) -> float:
        """The cycles of adding those constants, less the loads that links save."""
        machine = self.candidate.machine
        constants = sum(len(each) * cycles_of_constants(machine, each, self.slides) for each in self._round_constants)
        return constants - len(self.links) * len(self.boxes) * machine.load

    def named(self, candidate: Candidate) -> str:
        """The name of a design that runs the candidate on these keys."""
        return f"{candidate.name}, a short table" if self.slides else candidate.name

    def mask_cycles(self, blocks: float) -> float:
        """For one of so many blocks: of the two ends, and of its share in adding constants to the stored keys."""
        machine = self.candidate.machine
        ends = sum(cycles_of_constants(machine, [end]) for end in (self.opening, self.closing) if end)
        return ends + sum(cycles_of_constants(machine, [record.constants]) for record in self.records) / blocks

    def _numbers(self, words: Placement, constant: int) -> tuple[int, ...]:
        """A constant of the state as words, once for each block."""
        both = constant | constant << self.network.size
        return tuple(sum((both >> bit & 1) << at for at, bit in enumerate(word) if bit is not None) for word in words)

    def _with_masks(self, is_even: bool) -> tuple[list[int], int, int]:
        """Each layer's constant, and those that come before the first and after the last.

        Even ends get the masks of S-boxes that are not there. They are then like other rounds, and fit the loop.
        """
        network, additions, boxes = self.network, key_additions(self.network), self.boxes
        opening = closing = 0

        def everywhere(mask: int) -> int:
            return sum(1 << index for index in network.present if mask >> index % (1 << network.slice_digits) & 1)

        befores, afters = [everywhere(box.before) for box in boxes], [everywhere(box.after) for box in boxes]
        if is_even and len(network.layers) > 1:
            opening = applied(network.layers[1].matrix, afters[0])
        if additions[-1].support.bit_count() < len(network.present) or is_even:
            closing = befores[-1]
        constants = []
        for layer, addition, after, before in zip(network.layers, additions, [0, *afters], [*befores, closing]):
            masks = applied(layer.matrix, after) ^ before
            if addition.is_before:
                masks = applied(inverted(layer.matrix), masks)
            constants.append(addition.constant ^ addition.tapped_constant ^ masks)
        constants[0] ^= opening
        return constants, opening, closing

    def _parts(self, words: Placement) -> list[int]:
        """For each register: the mask of the indices that it holds."""
        machine = self.candidate.machine
        parts = [part for word in words for part in chunks(word, machine.bits // machine.parts)]
        return [sum(1 << index for index in part if index is not None and index < self.network.size) for part in parts]

    def _touched(self, words: Placement, bits: int) -> tuple[bool, ...]:
        return tuple(bool(part & bits) for part in self._parts(words))

    def _added(self, addition: KeyAddition, words: Placement, constant: int, changing: int) -> Addition:
        """The constant includes what the taps bring along."""
        if not addition.support:
            return Addition(addition.is_before, None, self._numbers(words, constant))
        stored = self._touched(words, addition.support | changing if self.stores_constants else addition.support)
        covered = sum(part for part, is_stored in zip(self._parts(words), stored) if is_stored)
        inside = constant & covered if self.stores_constants else 0
        original, held = self._originals.get((addition.essence, words, stored), (None, 0))
        if original and not self.stores_constants:
            return Addition(addition.is_before, original, self._numbers(words, constant ^ held))
        change = inside ^ (held if original else addition.tapped_constant & addition.support)

        def append(order: tuple[int, ...] | None) -> None:
            offset = sum(each.size for each in self.records)
            size = (sum(stored) if order is None else len(order)) * self.candidate.machine.part_bits // 8
            self.records.append(
                Record(addition, words, stored, offset, size, self._numbers(words, change), original, order)
            )

        if self.links and not self.records:
            # The lead-in has what the first key would share with one before it.
            append(tuple(link.later for link in self.links))
        append(memory_order(stored, self.links) if self.links else None)
        self._originals[addition.essence, words, stored] = self.records[-1], inside
        return Addition(addition.is_before, self.records[-1], self._numbers(words, constant ^ inside))
