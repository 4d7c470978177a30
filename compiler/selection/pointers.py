"""Pointers in registers. A move is put off for as long as offsets or stepping accesses can stand in for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import gcd
from operator import itemgetter

from ...isa.parser import lacking
from ..ir.analysis import Place
from ..machine.bursts import burst_idiom
from ..machine.operations import Kind, Values
from ..machine.shapes import Shape
from ..words import Pointer, Word, check_width, check_writable
from .arithmetic import Arithmetic

# A pointer moves by a sum if its idiom would have to be used more often than this.
MOST_STEPS = 3


@dataclass(eq=False)
class Cursor(Pointer):
    """A pointer, and the values of the registers that hold it."""

    code: Arithmetic
    values: Values
    place: Place
    # How far the place lies beyond what the registers hold.
    offset: int = 0
    # While the registers hold only a symbol's address: what loads it again, so many bytes further.
    reload: Callable[[int], Values] | None = None

    @property
    def in_flash(self) -> bool:
        """Whether it needs the target's special loads."""
        return self.place.is_constant and "flash_next" in self.code.target.idioms

    @property
    def alignment(self) -> int:
        return self.place.region.alignment

    def _has_bursts(self, kind: Kind, direction: int, bits: int) -> bool:
        """Accesses of several words need an aligned address even where single accesses do not."""
        is_whole = bits == self.code.size == self.code.target.address_bits == 8 * self.alignment
        return is_whole and burst_idiom(kind, direction) in self.code.target.idioms and not self.in_flash

    def _expect_run(self, kind: Kind, direction: int, words: Sequence[Word]) -> None:
        """Enough words pay for moving the registers to where a burst must start."""
        sizes = [min(word.bits, self.code.size) for word in words for _ in word.held.parts]
        if len(sizes) > 2 and self._has_bursts(kind, direction, min(sizes)):
            self.settle()

    def copy(self) -> "Cursor":
        return Cursor(self.code, self.values, self.place, self.offset, self.reload)

    def skip(self, distance: int | Word) -> None:
        """After a skip by a word, the caller must say what is left of the place's alignment."""
        if isinstance(distance, int):
            self.offset, self.place = self.offset + distance, self.place.moved(distance)
        else:
            moved = self.code.word(self.values, self.code.target.address_bits) + distance
            self.values, self.reload = tuple(self.code.values([moved])), None

    def settle(self, offset: int = 0) -> None:
        """Moves the registers until the place lies `offset` beyond them."""
        if self.reload and self.offset != offset:
            self.values, self.offset = self.reload(self.offset - offset), offset
        self.reload = None
        while distance := self.offset - offset:
            far, sign = abs(distance), 1 if distance > 0 else -1
            for stride in (far, *((1 << power) - 1 for power in reversed(range(1, far.bit_length())))):
                if far > MOST_STEPS * stride:
                    self._move_by_sum(distance)
                    break
                if shape := self._move(sign * stride):
                    self.values = self.code.emit(Kind.PURE, shape, self.values).results
                    self.offset -= sign * stride
                    break
            else:
                raise lacking(self.code.target, "advance" if distance > 0 else "retreat")

    def _move(self, distance: int) -> Shape | None:
        """The idiom for a move. Addresses wrap, so a long way back serves too where none goes so far ahead."""
        idiom, back = self.code.select.idiom, -distance % (1 << self.code.target.address_bits)
        ahead = idiom("advance", changes="pointer", distance=distance) if distance > 0 else None
        return ahead or idiom("retreat", changes="pointer", distance=back)

    def _move_by_sum(self, distance: int) -> None:
        """The distance goes into registers, so that one kernel serves all distances."""
        code, bits = self.code, self.code.target.address_bits
        moved = code.word(self.values, bits) + code.word(code.values([code.constant(distance, bits)]), bits)
        self.values, self.offset = tuple(code.values([moved])), self.offset - distance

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
        self._expect_run(Kind.STORE, 1, words)
        for word in words:
            self._stored(word, 0, 1)
            self.skip(word.bits // 8)

    def xor(self, words: Sequence[Word], backwards: bool = False) -> list[Word]:
        self._expect_run(Kind.LOAD, -1 if backwards else 1, words)
        needed = (f"load_previous{self.code.suffix(self.unit(word.bits))}" for word in words)
        if (
            backwards
            and not self.in_flash
            and all(name in self.code.target.idioms for name in needed)
            and not self._steps_back_slowly
        ):
            return [word ^ self.read_back(word.bits) for word in reversed(words)][::-1]
        return super().xor(words, backwards)

    @property
    def _steps_back_slowly(self) -> bool:
        """Whether a run of words is read sooner forwards, between two moves of the pointer."""
        back, ahead = (self.code.select.idiom(f"load_{way}", "to", "pointer") for way in ("previous", "next"))
        return bool(back and ahead and back.cost.cycles > ahead.cost.cycles + 1)

    def write_last(self, *words: Word) -> None:
        """As `write`, for a pointer that is not used again. Registers that stand at the end go backwards."""
        size, names = sum(word.bits for word in words) // 8, self.code.target.idioms
        if self.offset != -size or any(
            f"store_previous{self.code.suffix(self.unit(w.bits))}" not in names for w in words
        ):
            return self.write(*words)
        self.skip(size)
        for word in reversed(words):
            self.skip(-word.bits // 8)
            self._stored(word, 0, -1)

    def look_up(self, index: Word, bits: int) -> Word:
        entry, code, size = self.copy(), self.code, bits // 8
        indexed = code.select.idiom(f"load_indexed{self.code.suffix(bits)}", "to", "", "pointer index")
        if indexed and self.unit(bits) == bits and not self.in_flash:
            entry.settle()
            sources = [*entry.values, *code.values([code.scaled(index, 1)])]
            return code.word(code.emit(Kind.LOAD, indexed, sources).results, bits, is_clean=True)
        entry.skip(code.scaled(index, size))
        entry.place = entry.place._replace(grain=gcd(entry.place.grain, size))
        return entry.load(bits)

    def xor_into(self, word: Word) -> None:
        for piece in word.split(self.unit(word.bits)):
            if shape := self._at(f"xor_store{self.code.suffix(piece.bits)}", self.offset, reads="pointer source"):
                self.code.emit(Kind.STORE, shape, (*self.values, *self.code.values([piece])))
                self.skip(piece.bits // 8)
            else:
                self.write(self.load(piece.bits) ^ piece)

    def unit(self, bits: int, offset: int = 0) -> int:
        """The bits that one access can take of such a word at the offset."""
        check_width(bits)
        # Words in buffers and tables have their lowest byte first, whatever the target's loads do.
        unit = min(bits, self.code.size) if self.code.target.byte_order == "little" else 8
        while 8 < unit < self.code.size and not {f"load_{unit}", f"store_{unit}"} <= self.code.target.idioms.keys():
            unit //= 2
        is_allowed = self.code.target.abi.unaligned_access or unit <= 8 * self.alignment
        return unit if is_allowed and offset % (unit // 8) == 0 else 8

    def _at(self, name: str, offset: int, **slots: str) -> Shape | None:
        return self.code.select.idiom(name, offset=offset % (1 << self.code.target.address_bits), **slots)

    def _loaded(self, bits: int, offset: int, direction: int) -> Word:
        unit = self.unit(bits, offset)
        order = sorted(range(0, bits // 8, unit // 8), reverse=direction < 0)
        pieces = {at: self._access(unit, offset + at, direction, ()) for at in order}
        return self.code.join([self.code.word(pieces[at], unit, is_clean=True) for at in sorted(pieces)])

    def _stored(self, word: Word, offset: int, direction: int) -> None:
        check_writable(self.place.is_constant)
        unit = self.unit(word.bits, offset)
        for at, piece in sorted(enumerate(word.split(unit)), key=itemgetter(0), reverse=direction < 0):
            self._access(unit, offset + at * unit // 8, direction, self.code.values([piece]))

    def _access(self, bits: int, offset: int, direction: int, stored: Sequence[int]) -> Values:
        code, size, suffix = self.code, bits // 8, self.code.suffix(bits)
        name, kind = ("store", Kind.STORE) if stored else ("load", Kind.LOAD)
        makes, reads = ("", "source") if stored else ("to", "")
        direction = 1 if self.in_flash else direction
        stepping = f"{'flash' if self.in_flash else name}_{'next' if direction > 0 else 'previous'}{suffix}"
        step = code.select.idiom(stepping, makes, "pointer", reads) if direction else None
        usual = self._at(name + suffix, size, makes=makes, reads=f"pointer {reads}")
        direct = self._at(name + suffix, self.offset + offset, makes=makes, reads=f"pointer {reads}")
        start = -offset - size if direction < 0 else -offset
        may_join = self._has_bursts(kind, direction, bits) and (self.offset == start or not direct)
        if step and (self.in_flash or may_join or not usual or step.cost <= usual.cost):
            self.settle(start)
            op = code.emit(kind, step, (*self.values, *stored))
            op.fused = code.select.idiom(f"xor_{stepping}", changes="to pointer")
            op.steps = direction if may_join else 0
            self.values, self.offset = op.results if stored else op.results[1:], self.offset - size * direction
            return op.results[:1]
        if not direct:
            self.settle(-offset)
        shape = self._at(name + suffix, self.offset + offset, makes=makes, reads=f"pointer {reads}")
        if not shape or self.in_flash:
            raise lacking(code.target, stepping if self.in_flash else name + suffix)
        op = code.emit(kind, shape, (*self.values, *stored))
        op.fused = self._at(f"xor_{name}{suffix}", self.offset + offset, changes="to", reads="pointer")
        return op.results
