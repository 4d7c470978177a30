"""Pointers in registers. A move is put off for as long as offsets or stepping accesses can stand in for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ...isa.errors import InputError
from ..words import Pointer, Word, check_width
from .arithmetic import Arithmetic, known
from .bursts import STRIDES, burst_idiom
from .operations import Kind, Values
from .shapes import Shape, lacking


@dataclass(eq=False)
class Cursor(Pointer):
    code: Arithmetic
    values: Values
    is_aligned: bool = True
    is_constant: bool = False
    # How far the place lies beyond what the registers hold; and how far it has moved in all.
    offset: int = 0
    travelled: int = 0
    # While the registers hold only a symbol's address: what loads it again, so many bytes further.
    reload: Callable[[int], Values] | None = None
    # Its copies share it.
    family: object = field(default_factory=object)

    def __post_init__(self) -> None:
        self.code.cursors.append(self)

    @property
    def in_flash(self) -> bool:
        """Whether it needs the target's special loads."""
        return self.is_constant and "flash_next" in self.code.target.idioms

    @property
    def is_on_word(self) -> bool:
        return self.is_aligned and self.travelled % (self.code.size // 8) == 0

    def copy(self) -> "Cursor":
        return replace(self)

    def skip(self, distance: int | Word) -> None:
        bits = self.code.target.address_bits
        if isinstance(distance, int):
            self.offset, self.travelled = self.offset + distance, self.travelled + distance
        elif not distance.is_public:
            raise InputError("a pointer moves only by a number or a stride, since no address may depend on data")
        elif (number := known(distance)) is not None:
            self.skip(number - (number >> bits - 1 << bits))
        else:
            self.code.alignments.families.union(self.family, STRIDES)
            self.values, self.reload = tuple(self.code.values([self.code.word(self.values, bits) + distance])), None

    def settle(self, offset: int = 0) -> None:
        """Moves the registers until the place lies `offset` beyond them."""
        if self.reload and self.offset != offset:
            self.values, self.offset = self.reload(self.offset - offset), offset
        self.reload = None
        while distance := self.offset - offset:
            name, far = "advance" if distance > 0 else "retreat", abs(distance)
            for stride in (far, *((1 << power) - 1 for power in reversed(range(1, far.bit_length())))):
                if shape := self.code.select.idiom(name, changes="pointer", distance=stride):
                    self.values = self.code.emit(Kind.PURE, shape, self.values).results
                    self.offset -= stride if distance > 0 else -stride
                    break
            else:
                raise lacking(self.code.target, name)

    def load(self, bits: int, offset: int = 0) -> Word:
        return self._loaded(bits, offset, 0)

    def read(self, bits: int) -> Word:
        word = self._loaded(bits, 0, 1)
        self.skip(bits // 8)
        return word

    def read_back(self, bits: int) -> Word:
        self.skip(-bits // 8)
        return self._loaded(bits, 0, -1)

    def store(self, word: Word, offset: int = 0) -> None:
        self._stored(word, offset, 0)

    def write(self, *words: Word) -> None:
        for word in words:
            self._stored(word, 0, 1)
            self.skip(word.bits // 8)

    def xor(self, words: Sequence[Word], backwards: bool = False) -> list[Word]:
        steps_back = all(f"load_previous{self._suffix(self.unit(w.bits))}" in self.code.target.idioms for w in words)
        if backwards and steps_back and not self.in_flash:
            return [word ^ self.read_back(word.bits) for word in reversed(words)][::-1]
        return super().xor(words, backwards)

    def xor_into(self, word: Word) -> None:
        """Changes the word that follows, and moves past it."""
        for piece in word.split(self.unit(word.bits)):
            if shape := self._at(f"xor_store{self._suffix(piece.bits)}", self.offset, reads="pointer source"):
                self.code.emit(Kind.STORE, shape, (*self.values, *self.code.values([piece])))
                self.skip(piece.bits // 8)
            else:
                self.write(self.load(piece.bits) ^ piece)

    def unit(self, bits: int) -> int:
        """The bits that one access can take of such a word."""
        check_width(bits)
        unit = min(bits, self.code.size)
        is_free = self.code.target.abi.unaligned_access or (self.is_aligned and self.travelled % (unit // 8) == 0)
        return unit if is_free else 8

    def _suffix(self, bits: int) -> str:
        return f"_{bits}" if bits < self.code.size else ""

    def _at(self, name: str, offset: int, **slots: str) -> Shape | None:
        return self.code.select.idiom(name, offset=offset % (1 << self.code.target.address_bits), **slots)

    def _loaded(self, bits: int, offset: int, direction: int) -> Word:
        unit = self.unit(bits) if offset % (self.unit(bits) // 8) == 0 else 8
        order = range(0, bits // 8, unit // 8)[:: direction or 1]
        pieces = {at: self._access(unit, offset + at, direction, ()) for at in order}
        return self.code.join([self.code.word(pieces[at], unit, is_clean=True) for at in sorted(pieces)])

    def _stored(self, word: Word, offset: int, direction: int) -> None:
        if self.is_constant:
            raise InputError("a description cannot write to a table, nor to keys in flash")
        unit = self.unit(word.bits) if offset % (self.unit(word.bits) // 8) == 0 else 8
        for at, piece in list(enumerate(word.split(unit)))[:: direction or 1]:
            self._access(unit, offset + at * unit // 8, direction, self.code.values([piece]))

    def _access(self, bits: int, offset: int, direction: int, stored: Sequence[int]) -> Values:
        code, size, suffix = self.code, bits // 8, self._suffix(bits)
        name, kind = ("store", Kind.STORE) if stored else ("load", Kind.LOAD)
        makes, reads = ("", "source") if stored else ("to", "")
        direction = 1 if self.in_flash else direction
        stepping = f"{'flash' if self.in_flash else name}_{'next' if direction > 0 else 'previous'}{suffix}"
        step = code.select.idiom(stepping, makes, "pointer", reads) if direction else None
        usual = self._at(name + suffix, size, makes=makes, reads=f"pointer {reads}")
        has_bursts = burst_idiom(kind, direction) in code.target.idioms and not self.in_flash
        may_join = has_bursts and bits == code.size == code.target.address_bits and self.is_on_word
        if step and (self.in_flash or may_join or not usual or step.cost <= usual.cost):
            self.settle(-offset - size * (direction < 0))
            op = code.emit(kind, step, (*self.values, *stored))
            op.fused = code.select.idiom(f"xor_{stepping}", changes="to pointer")
            if may_join:
                op.steps = direction
                code.alignments.relying.append((op, self.family))
            self.values, self.offset = op.results[not stored :], self.offset - size * direction
            return op.results[:1]
        if not self._at(name + suffix, self.offset + offset, makes=makes, reads=f"pointer {reads}"):
            self.settle(-offset)
        shape = self._at(name + suffix, self.offset + offset, makes=makes, reads=f"pointer {reads}")
        if not shape or self.in_flash:
            raise lacking(code.target, stepping if self.in_flash else name + suffix)
        op = code.emit(kind, shape, (*self.values, *stored))
        op.fused = self._at(f"xor_{name}{suffix}", self.offset + offset, changes="to", reads="pointer")
        return op.results
