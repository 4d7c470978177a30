"""Runs a description on plain numbers: to check it against its model, and to work out round keys beforehand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ..isa.domain import INTEGERS
from ..sboxes.table import Sbox
from ..specs.expression import Expression
from ..specs.gf2 import applied
from ..specs.matrix import Matrix
from ..support.errors import InputError
from .words import OPERATORS, Body, Code, Pointer, Word, check_width, shifted_number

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
        self.at += distance if isinstance(distance, int) else distance.held - (distance.held >> 31 << 32)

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


class Interpreter(Code):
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
        return self.constant(distance, 32)

    def table(self, name: str, values: Sequence[int], bits: int) -> Pointer:
        check_width(bits)
        return self.buffer(bytes_of([self.constant(value, bits) for value in values]))

    def _tabulated(self, entries: tuple[int, ...], index: Word, bits: int, is_in_ram: bool) -> Word:
        return self.constant(entries[index.held], bits)

    def _combined(self, operator: str, a: Word, b: Word) -> Word:
        return self.constant(OPERATORS[operator](a.held, b.held), a.bits)

    def _shifted(self, operator: str, word: Word, count: int) -> Word:
        return self.constant(shifted_number(word.held, operator, count, word.bits), word.bits)

    def _split(self, word: Word, bits: int) -> list[Word]:
        return self.words(bytes_of([word]), bits)

    def _joined(self, words: Sequence[Word]) -> Word:
        return Word(self, sum(word.bits for word in words), int.from_bytes(bytes_of(words), "little"))

    def _evaluated(self, spec: Expression | Sbox | Matrix, words: Sequence[Word]) -> list[Word]:
        bits = words[0].bits
        return [self.constant(value, bits) for value in spec.evaluate(INTEGERS, [word.held for word in words], bits)]

    def _computed(self, spec: Expression, words: Sequence[Word]) -> list[Word]:
        return self._evaluated(spec, words)

    def _substituted(self, table: Sbox, words: Sequence[Word]) -> list[Word]:
        return self._evaluated(table, words)

    def _mixed(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
        return self._evaluated(matrix, words)

    def _mixed_bits(self, matrices: Sequence[Matrix], words: Sequence[Word]) -> list[Word]:
        whole = self._joined(words)
        number = whole.held
        for matrix in matrices:
            number = applied(matrix.rows, number)
        return self._split(self.constant(number, whole.bits), words[0].bits)

    def _repeated(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]:
        for _ in range(count):
            words = list(body(words))
        return words
