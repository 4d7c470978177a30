"""The key schedule of a sliced design: each round key is computed, sliced into its frame, and stored."""

from collections.abc import Sequence
from functools import cached_property

from ....isa.target import Target
from ....specs.gf2 import set_bits
from ....support.sequences import chunks
from ...spec.block_cipher import BlockCipher
from ...spec.graph import Bit
from ..linear.maps import Placement
from ..programs import Program, Tape
from ..stages import Recall, Store, Use, Words
from ..wordwise.schedule import key_schedule
from .keys import gathering_order
from .records import KeyPlan, Record
from .slicing import slicing

# A round key goes straight into its frame only if that saves this share; otherwise the frames share the first step.
WORTH_GOING_STRAIGHT = 0.9


def _origin(bit: Bit) -> Bit:
    """The same bit before any node that only moves it."""
    node, at = bit
    while node.is_wiring and (term := next((term for term in node.terms if term.mask >> at & 1), None)):
        node, at = term.node, at - term.distance
    return node, at


class SlicedSchedule:
    def __init__(self, spec: BlockCipher, target: Target, plan: KeyPlan) -> None:
        self.spec, self.target, self.plan, self.candidate = spec, target, plan, plan.candidate
        self.machine, self.pricing, self.network = self.candidate.machine, self.candidate.pricing, plan.network
        self._conversions: dict[tuple[Placement, int], list[Use]] = {}

    @cached_property
    def _gathered(self) -> Placement:
        """The words in which the key schedule leaves a round key."""
        order: list[int | None] = [*gathering_order(self.network)]
        return tuple(map(tuple, chunks(order + [None] * (-len(order) % self.machine.bits), self.machine.bits)))

    def uses(self) -> tuple[Words, list[Use]]:
        """The words in which the key is loaded, and the stages."""
        computed = [record for record in self.plan.records if record.original is None]
        order, taps = gathering_order(self.network), self.network.taps
        wanted = tuple(
            tuple(tuple(taps[tap] for tap in set_bits(each.keys[at])) if each.essence[at] else () for at in order)
            for each in (record.addition for record in computed)
        )
        if self.plan.links:
            # The lead-in reads its bits where they come from, so that the first round key is picked like the others.
            wanted = tuple(tuple(map(_origin, bits)) for bits in wanted[0]), *wanted[1:]
        graph, is_big_endian = self.spec._graph, self.spec.byte_order == "big"
        schedule = key_schedule(graph, is_big_endian, self.target, wanted, self.machine.bits, self.machine.tables)
        gathered, uses = Words(len(self._gathered), self.machine.bits, self.machine.copies), []
        for record in self.plan.records:
            if record.original:
                uses.append(Use(Recall(self.machine, record.stored, record.offset - record.original.offset)))
            else:
                uses += [*schedule.leaving(computed.index(record), gathered), *self._conversion(record)]
            uses.append(Use(Store(self.machine, record.stored, record.order), record.constants, self.machine))
        return schedule.loaded, schedule.completed(uses, gathered)

    def _conversion(self, record: Record) -> list[Use]:
        key = record.words, record.addition.support
        if key not in self._conversions:
            home, support = self.candidate.words, record.addition.support
            straight = self._moving_keys(self._gathered, record.words, support)
            steps = [self._moving_keys(self._gathered, home, support), self._moving_keys(home, record.words, support)]
            if straight.cycles < WORTH_GOING_STRAIGHT * sum(step.cycles for step in steps):
                steps = [straight]
            self._conversions[key] = [use for step in steps for use in slicing("Slicing keys", step)]
        return self._conversions[key]

    def _moving_keys(self, source: Placement, destination: Placement, support: int) -> Program:
        """Words without a bit of the key are zero. A key that is still single goes in once for each block."""
        size, tape = self.network.size, Tape(self.machine, len(source))

        def keyed(words: Placement, values: Sequence[int]) -> list[int]:
            has_key = (any(bit is not None and support >> bit % size & 1 for bit in word) for word in words)
            return [value if is_kept else tape.zero for value, is_kept in zip(values, has_key)]

        inputs = keyed(source, tape.inputs)
        if self.pricing.blocks == 2 and source is self._gathered:
            source += tuple(tuple(None if bit is None else bit + size for bit in word) for word in source)
            inputs += inputs
        return tape.program(keyed(destination, tape.include(self.pricing.program(None, source, destination), inputs)))
