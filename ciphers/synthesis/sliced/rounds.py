"""The rounds of a sliced design, in both directions."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from ....sboxes.table import Sbox
from ....specs.gf2 import Rows
from ..design import DataPath, Direction
from ..held_keys import AddHeldKey, Hold
from ..linear.maps import PackedCycles
from ..loops import rolled, size_of
from ..programs import Program
from ..stages import AddKey, Compute, KeepTop, Regroup, Seek, Use, Words, adding_constants, computing
from .candidates import Candidate
from .factoring import Layer
from .records import KeyPlan, Record
from .slicing import slicing

# A stage, or S-boxes or a linear layer that have no program yet.
Piece = Use | Sbox | Layer


def _in_order(added: list[Use], layer: Layer, is_added_first: bool) -> list[Piece]:
    return [*added, layer] if is_added_first else [layer, *added]


class Rounds:
    """The plan of the keys may be that of a candidate for two blocks, where this one has junk for the second.

    Its records lie behind `start` bytes of the expanded key.
    """

    def __init__(self, candidate: Candidate, plan: KeyPlan, packed: PackedCycles, start: int = 0) -> None:
        self.candidate, self.plan, self.packed, self.start = candidate, plan, packed, start
        self.machine, self.pricing, self.boxes = candidate.machine, candidate.pricing, plan.boxes
        self._linear_uses: dict[Layer, list[Use]] = {}

    def path(self) -> DataPath:
        first, last = self.candidate.framing.frames[0], self.candidate.framing.frames[-1]
        return DataPath(
            self.pricing.blocks,
            Direction(self._entering(first), self._uses(self._forwards()), self._leaving(last)),
            Direction(self._entering(last), self._decryption(), self._leaving(first)),
            self.plan.slides,
        )

    def _decryption(self) -> list[Use]:
        """Where round keys recur, reading them forwards may be more regular, and so give shorter loops."""
        keyed = sum(addition.record is not None for addition in self.plan.additions)
        reading_back = self._uses(self._backwards(reads_back=True))
        if keyed <= len(self.plan.records):
            return reading_back
        reading_on = self._uses(self._backwards(reads_back=False))
        return min(reading_back, reading_on, key=lambda uses: size_of(rolled(uses)))

    def _held(self, number: int) -> Words:
        return Words(number, self.machine.bits, self.machine.copies)

    def _entering(self, frame: Rows) -> list[Use]:
        loaded, program = self.candidate.end(frame, is_entry=True)
        return [Use(Regroup(loaded, self._held(program.inputs))), *slicing("Slicing", program)]

    def _leaving(self, frame: Rows) -> list[Use]:
        loaded, program = self.candidate.end(frame, is_entry=False)
        return [*slicing("Slicing", program), Use(Regroup(self._held(len(program.outputs)), loaded))]

    def _forwards(self) -> Iterator[Piece]:
        if self.start:
            yield Use(Seek(self.start))
        yield from self._end(self.plan.opening)
        yield from self._holding(is_backwards=False)
        at = next(each.record.offset for each in self.plan.additions if each.record)
        for number, (layer, addition) in enumerate(zip(self.candidate.framing.layers, self.plan.additions)):
            if number:
                yield self.boxes[number - 1].table
            added = [*self._key(addition.record, at, is_backwards=False), *self._constant(addition.constant)]
            at += sum(use.stage.key_bytes for use in added)
            yield from _in_order(added, layer, addition.is_before)
        yield from self._releasing()
        yield from self._end(self.plan.closing)

    def _backwards(self, reads_back: bool) -> Iterator[Piece]:
        last = next(each.record for each in reversed(self.plan.additions) if each.record)
        at = last.offset + last.size if reads_back else last.offset
        yield Use(Seek(self.start + at))
        yield from self._end(self.plan.closing)
        yield from self._holding(is_backwards=True)
        for number, addition in reversed(list(enumerate(self.plan.additions))):
            added = [*self._constant(addition.constant), *self._key(addition.record, at, reads_back)]
            at += sum(use.stage.key_bytes for use in added)
            undone = self.candidate.framing.layers[number].inverse
            yield from _in_order(added, undone, not addition.is_before)
            if number:
                yield self.boxes[number - 1].table.inverse()
        yield from self._releasing()
        yield from self._end(self.plan.opening)

    def _holding(self, is_backwards: bool) -> list[Use]:
        return [Use(Hold(self.machine.part_bits, len(self.plan.links), is_backwards))] if self.plan.links else []

    def _releasing(self) -> list[Use]:
        return [Use(KeepTop(len(self.candidate.words)))] if self.plan.links else []

    def _uses(self, pieces: Iterable[Piece]) -> list[Use]:
        uses: list[Use] = []
        previous = None
        for piece in pieces:
            if isinstance(piece, Sbox):
                uses.append(Use(Compute("S-boxes", self.candidate.substitution(piece))))
            elif not isinstance(piece, Layer):
                uses.append(piece)
            elif isinstance(previous, Sbox) and (fused := self.candidate.fused(previous, piece)):
                uses[-1] = Use(Compute("S-boxes and linear layer", fused))
            else:
                uses += self._linear(piece)
            previous = piece
        return uses

    def _linear(self, layer: Layer) -> list[Use]:
        if layer not in self._linear_uses:
            programs = self.candidate.linear(layer, self.packed)
            self._linear_uses[layer] = [use for name, program in programs for use in computing(name, program)]
        return self._linear_uses[layer]

    def _key(self, record: Record | None, at: int, is_backwards: bool) -> Iterator[Use]:
        """The pointer to the keys stands at `at`."""
        if record:
            start = record.offset + record.size if is_backwards else record.offset
            if start != at:
                yield Use(Seek(start - at))
            if self.plan.links:
                yield Use(AddHeldKey(self.machine, record.stored, is_backwards, self.plan.links))
            else:
                yield Use(AddKey(self.machine, record.stored, is_backwards))

    def _constant(self, words: tuple[int, ...] | None) -> list[Use]:
        return [] if words is None else [Use(Compute("Constants", self._adding_constants), words, self.machine)]

    def _end(self, words: tuple[int, ...] | None) -> list[Use]:
        """A constant before all rounds or after them. It names only the words that it changes, and so joins no loop."""
        changes = {at: word for at, word in enumerate(words or ()) if word}
        program = adding_constants(self.machine, len(self.candidate.words), [*changes])
        return computing("Constants", program, tuple(changes.values()))

    @cached_property
    def _adding_constants(self) -> Program:
        count = len(self.candidate.words)
        return adding_constants(self.machine, count, range(count))
