"""Runs a description on plain numbers: to check it against its model, and to work out round keys beforehand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..support.errors import InputError
from .ir.interpreter import computed
from .ir.opcodes import ByOpcodes
from .ir.program import ADDRESS_BITS, Constant, Opcode, table_of
from .words import Body, Pointer, Word, check_width

MAX_BUFFER_BYTES = 1 << 12


def bytes_of(words: Sequence[Word]) -> bytes:
    return b"".join(word.held.to_bytes(word.bits // 8, "little") for word in words)


@dataclass
class Buffer(Pointer):
    code: "Interpreter"
    data: bytearray
    # Whether a store past the end makes it longer.
    grows: bool = False
    at: int = 0
    # Bytes that a store has skipped.
    gaps: set[int] = field(default_factory=set)

    def copy(self) -> "Buffer":
        return replace(self)

    def skip(self, distance: int | Word) -> None:
        self.at += distance if isinstance(distance, int) else Constant(distance.held, distance.bits).signed

    def _place(self, bits: int, offset: int, room: int) -> slice:
        start = self.at + offset
        check_width(bits)
        if not 0 <= start <= room - bits // 8:
            raise InputError(f"in {self.code.layer_name}, byte {start} lies outside a buffer of {room} bytes")
        return slice(start, start + bits // 8)

    def load(self, bits: int, offset: int = 0) -> Word:
        place = self._place(bits, offset, len(self.data))
        if unset := self.gaps.intersection(range(place.start, place.stop)):
            raise InputError(f"in {self.code.layer_name}, byte {min(unset)} is read before it is written")
        return Word(self.code, bits, int.from_bytes(self.data[place], "little"))

    def look_up(self, index: Word, bits: int) -> Word:
        return self.load(bits, index.held * bits // 8)

    def store(self, word: Word, offset: int = 0) -> None:
        place = self._place(word.bits, offset, MAX_BUFFER_BYTES if self.grows else len(self.data))
        self.gaps |= set(range(len(self.data), place.start))
        self.gaps -= set(range(place.start, place.stop))
        self.data.extend(bytes(max(0, place.stop - len(self.data))))
        self.data[place] = bytes_of([word])


class Interpreter(ByOpcodes):
    def __init__(self, on_expect: Callable[[str, bytes], None] = lambda layer, state: None) -> None:
        self.layer_name, self._on_expect = "the start", on_expect

    def buffer(self, data: bytes, grows: bool = False) -> Buffer:
        return Buffer(self, bytearray(data), grows)

    def words(self, data: bytes, bits: int) -> list[Word]:
        return [self.buffer(data).load(bits, at) for at in range(0, len(data), bits // 8)]

    def expect(self, words: Sequence[Word]) -> None:
        self._on_expect(self.layer_name, bytes_of(words))

    def constant(self, value: int, bits: int) -> Word:
        return Word(self, bits, value & (1 << bits) - 1)

    def stride(self, distance: int) -> Word:
        return self.constant(distance, ADDRESS_BITS)

    def table(self, name: str, values: Sequence[int], bits: int) -> Pointer:
        check_width(bits)
        return self.buffer(table_of(values, bits))

    def _tabulated(self, entries: tuple[int, ...], index: Word, bits: int, is_in_ram: bool) -> Word:
        return self.constant(entries[index.held], bits)

    def _apply(self, opcode: Opcode, words: Sequence[Word], detail: Any, widths: Sequence[int]) -> list[Word]:
        numbers = computed(opcode, detail, [word.held for word in words], words[0].bits, widths)
        return [Word(self, bits, number) for bits, number in zip(widths, numbers)]

    def _repeated(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]:
        for _ in range(count):
            words = list(body(words))
        return words
