"""Stages for round keys that pass through registers: to serve two blocks, or to serve two rounds.

Where a register of each round key recurs in the next, it is stored and loaded only once. It stands at the end of the
earlier record, and between the two rounds it is held at the bottom of the stack.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...compiler.words import Word
from ...support.sequences import chunks
from .stages import AddKey, Context, Stage


class Link(NamedTuple):
    """The number of a register in one round key, and of the register of the next that has the same bits."""

    earlier: int
    later: int


def memory_order(stored: Sequence[bool], links: Sequence[Link]) -> tuple[int, ...]:
    """The registers of a record that is no lead-in."""
    linked = {part for link in links for part in link}
    own = [part for part, is_stored in enumerate(stored) if is_stored and part not in linked]
    return *own, *(link.earlier for link in links)


@dataclass(frozen=True)
class Hold(Stage):
    """Loads the registers that the first round key shares, with the lead-in or with the end of the last record."""

    bits: int
    number: int
    is_backwards: bool

    @property
    def size(self) -> float:
        return self.number

    @property
    def key_bytes(self) -> int:
        size = self.number * self.bits // 8
        return -size if self.is_backwards else size

    def growth(self, constants: int) -> int:
        return self.number

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key addition")
        return context.read_keys(self.bits, self.number, self.is_backwards) + words


@dataclass(frozen=True)
class AddHeldKey(AddKey):
    """Adds the round key to each block on the stack."""

    links: tuple[Link, ...] = ()

    @property
    def record_bytes(self) -> int:
        return len(memory_order(self.stored, self.links)) * self.machine.part_bits // 8

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        machine, count = self.machine, len(self.links)
        context.code.layer("Key addition")
        order = memory_order(self.stored, self.links)
        own = order[: len(order) - count]
        arriving, leaving = [link.later for link in self.links], [link.earlier for link in self.links]
        if self.is_backwards:
            arriving, leaving = leaving, arriving
        early = dict(zip(arriving, words))
        early |= zip(own, context.read_keys(machine.part_bits, len(own), self.is_backwards))
        state = self._added(words[count:], early)
        # These come last, so that they can take the registers of those that were held.
        held = context.read_keys(machine.part_bits, count, self.is_backwards)
        return held + self._added(state, dict(zip(leaving, held)))

    def _added(self, words: Sequence[Word], key: Mapping[int, Word]) -> list[Word]:
        """The words with the key added, in the order of the loads. `key` has some registers, by their numbers."""
        results, numbers = list(words), chunks(range(len(self.stored)), self.machine.parts)
        for at in sorted(range(self.words), reverse=self.is_backwards):
            parts = [key.get(number) for number in numbers[at]]
            results[at :: self.words] = [_xor(word, parts) for word in words[at :: self.words]]
        return results


def _xor(word: Word, parts: Sequence[Word | None]) -> Word:
    """Where all registers take a key, the word gets one XOR, with which a rotation before it can fuse."""
    given = [part for part in parts if part is not None]
    if len(given) == len(parts):
        return word.code.join(given) ^ word
    pairs = zip(word.split(word.bits // len(parts)), parts)
    return word.code.join([own if part is None else own ^ part for own, part in pairs])
