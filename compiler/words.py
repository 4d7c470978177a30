"""The words, pointers and loops in which a cipher is described. docs/designs.md is the guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, and_, mul, or_, sub, xor
from typing import Any

from ..sboxes.table import Sbox
from ..specs.expression import WIDTHS, Expression
from ..specs.matrix import Matrix
from ..support.errors import InputError

MAX_COUNT = 255

Body = Callable[[list["Word"]], Sequence["Word"]]
# It takes the code, the words, and then each pointer.
Subroutine = Callable[..., Sequence["Word"]]


OPERATORS = {"^": xor, "&": and_, "|": or_, "+": add, "-": sub, "*": mul}

parsed = lru_cache(maxsize=1 << 10)(Expression)


def check_width(bits: int, role: str = "in memory") -> None:
    if bits not in WIDTHS:
        raise InputError(f"a word {role} has 8, 16, 32 or 64 bits, not {bits}")


def check_writable(is_constant: bool) -> None:
    if is_constant:
        raise InputError("a description cannot write to a table, nor to keys in flash")


def lower_halves(bits: int, distance: int) -> int:
    """The mask of the lower half of each field of 2 * `distance` bits."""
    return sum(1 << at for at in range(bits) if not at & distance)


def as_sbox(table: Sbox | Sequence[int]) -> Sbox:
    return table if isinstance(table, Sbox) else Sbox(tuple(table), max([1, *table]).bit_length())


def shifted_number(number: int, operator: str, count: int, bits: int) -> int:
    wrapped = number >> bits - count if operator == "<<<" else 0
    return (number >> count if operator == ">>" else number << count | wrapped) % (1 << bits)


@dataclass(frozen=True, eq=False)
class Word:
    """A value that never changes. Operators make new ones, and take numbers too."""

    code: "WordOperations"
    bits: int
    # What the code knows of it: a number, a value of the IR, or the registers that hold it.
    held: Any
    # Whether it is a stride, which is the same for all keys and data, so that a pointer may move by it.
    is_public: bool = False

    def __xor__(self, other: "Word | int") -> "Word":
        return self._with("^", other)

    def __and__(self, other: "Word | int") -> "Word":
        return self._with("&", other)

    def __or__(self, other: "Word | int") -> "Word":
        return self._with("|", other)

    def __add__(self, other: "Word | int") -> "Word":
        return self._with("+", other)

    def __sub__(self, other: "Word | int") -> "Word":
        return self._with("-", other)

    def __mul__(self, other: "Word | int") -> "Word":
        return self._with("*", other)

    def __rsub__(self, other: int) -> "Word":
        return self.code.constant(other, self.bits) - self

    __rxor__, __rand__, __ror__, __radd__ = __xor__, __and__, __or__, __add__

    def __invert__(self) -> "Word":
        return self ^ -1

    def __lshift__(self, count: int) -> "Word":
        return self._moved("<<", count)

    def __rshift__(self, count: int) -> "Word":
        return self._moved(">>", count)

    def __bool__(self) -> bool:
        raise InputError("a description cannot branch on a word, since the code must take constant time")

    def rotl(self, count: int) -> "Word":
        return self._moved("<<<", count % self.bits)

    def rotr(self, count: int) -> "Word":
        return self.rotl(-count)

    def xor_rotl(self, other: "Word", count: int) -> "Word":
        """self ^ other.rotl(count), which some targets do more cheaply in one piece."""
        self.code.check_alike([self, other])
        return self.code._xor_rotated(self, other, count % self.bits) if count % self.bits else self ^ other

    def merged(self, other: "Word", mask: int) -> "Word":
        """This word, with the bits of `other` where the mask has ones."""
        self.code.check_alike([self, other])
        ones = (1 << self.bits) - 1
        if mask & ones in (0, ones):
            return other if mask & ones else self
        return self.code._merged(self, other, mask & ones)

    def split(self, bits: int) -> list["Word"]:
        """Its pieces, the least significant first."""
        if bits not in WIDTHS or self.bits % bits:
            raise InputError(f"a word of {self.bits} bits does not split into pieces of {bits}")
        return [self] if bits == self.bits else self.code._split(self, bits)

    def copy(self) -> "Word":
        """The same value in other registers. It only says where a copy that is needed anyway is best made."""
        return self.code._copied(self)

    def reversed_bytes(self) -> "Word":
        return self.code._reversed_bytes(self)

    def _with(self, operator: str, other: "Word | int") -> "Word":
        word = self.code.constant(other, self.bits) if isinstance(other, int) else other
        self.code.check_alike([self, word])
        if operator in "+-*":
            check_width(self.bits, "in a product" if operator == "*" else "in a sum")
        return self.code._combined(operator, self, word)

    def _moved(self, operator: str, count: int) -> "Word":
        if not isinstance(count, int) or count < 0:
            raise InputError("a word shifts only by a fixed number, and not by a negative one")
        check_width(self.bits, "that is shifted or rotated")
        if count >= self.bits:
            return self.code.constant(0, self.bits)
        return self.code._shifted(operator, self, count) if count else self


def widened(word: Word, bits: int) -> Word:
    """The word with zeros above it."""
    return word.code.join([word, *[word.code.constant(0, word.bits)] * (bits // word.bits - 1)])


class Pointer(ABC):
    """A place in memory that moves as words are read and written. Words lie with their low byte first."""

    @abstractmethod
    def copy(self) -> "Pointer":
        """A pointer to the same place, which moves by itself."""

    @abstractmethod
    def skip(self, distance: "int | Word") -> None:
        """Moves by so many bytes, or by a word from `Code.stride`."""

    @abstractmethod
    def load(self, bits: int, offset: int = 0) -> Word:
        """The word at the offset. The pointer stays."""

    @abstractmethod
    def store(self, word: Word, offset: int = 0) -> None:
        """Puts the word at the offset. The pointer stays."""

    def read(self, bits: int) -> Word:
        word = self.load(bits)
        self.skip(bits // 8)
        return word

    def read_back(self, bits: int) -> Word:
        """The word that ends here. The pointer moves to its start."""
        self.skip(-bits // 8)
        return self.load(bits)

    def write(self, *words: Word) -> None:
        for word in words:
            self.store(word)
            self.skip(word.bits // 8)

    def xor(self, words: Sequence[Word], backwards: bool = False) -> list[Word]:
        """The words XORed with those that follow; or with those that end here, moving to their start."""
        size = sum(word.bits for word in words) // 8 if backwards else 0
        self.skip(-size)
        results = [word ^ self.read(word.bits) for word in words]
        self.skip(-size)
        return results

    def xor_into(self, word: Word) -> None:
        """XORs the word into the one that follows, and moves past it."""
        self.write(self.load(word.bits) ^ word)

    def look_up(self, index: Word, bits: int) -> Word:
        """The word number `index` from here. Only with --tables may the index depend on the key or the data."""
        raise InputError("this pointer takes no index")


class WordOperations(ABC):
    """The part of `Code` that only computes."""

    def layer(self, name: str) -> None:
        """Names what follows, in the assembly's comments and in the profile."""
        self.layer_name = name

    @abstractmethod
    def constant(self, value: int, bits: int) -> Word: ...

    def join(self, words: Sequence[Word]) -> Word:
        """One word from its pieces, the least significant first."""
        self.check_alike(words)
        return words[0] if len(words) == 1 else self._joined(words)

    def compute(self, expression: str, **operands: Word) -> list[Word]:
        """The outputs of an expression, or of assignments, as `slicesmith word` takes them."""
        self.check_alike(list(operands.values()))
        spec = parsed(expression, next(iter(operands.values())).bits)
        if set(spec.input_names) != set(operands):
            raise InputError(f"the expression reads {', '.join(spec.input_names)}, but is given {', '.join(operands)}")
        return self._computed(spec, [operands[name] for name in spec.input_names])

    def exchange(self, low: Word, high: Word, distance: int) -> list[Word]:
        """The upper half of each field of 2 * `distance` bits in `low` changes places with the lower half in `high`."""
        mask = lower_halves(low.bits, distance)
        return self.compute(f"t = (a >> {distance} ^ b) & {mask}; b ^= t; a ^= t << {distance}", a=low, b=high)

    def sbox(self, table: Sbox | Sequence[int], words: Sequence[Word]) -> list[Word]:
        """Word i holds bit i of every column."""
        box = as_sbox(table)
        self.check_alike(words, box.inputs)
        return self._substituted(box, words)

    def linear(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
        """Each output is the XOR of whole words."""
        self.check_alike(words, matrix.inputs)
        return self._mixed(matrix, words)

    def packed(self, words: Sequence[Word], *matrices: Matrix) -> list[Word]:
        """Square matrices over the bits of the words, one after the other. Bit 0 of the first word is input 0."""
        for matrix in matrices:
            if not matrix.inputs == matrix.outputs == sum(word.bits for word in words):
                raise InputError(f"a matrix of {matrix.outputs} by {matrix.inputs} does not fit the words' bits")
        self.check_alike(words)
        return self._mixed_bits(matrices, words)

    def check_alike(self, words: Sequence[Word], count: int | None = None) -> None:
        """Refuses words that differ in width, or are not as many as `count`."""
        if not words or not all(isinstance(word, Word) for word in words):
            raise InputError("words are needed here; make one from a number with code.constant")
        if count not in (None, len(words)):
            raise InputError(f"{count} words are needed here, not {len(words)}")
        if any(word.code is not self for word in words):
            raise InputError("a word, or the pointer that gave it, belongs to another routine; hand it to `shared`")
        if len(widths := {word.bits for word in words}) > 1:
            raise InputError(f"words of {min(widths)} and of {max(widths)} bits do not go together")

    def _xor_rotated(self, a: Word, b: Word, count: int) -> Word:
        return a ^ b.rotl(count)

    def _merged(self, word: Word, other: Word, mask: int) -> Word:
        return (other ^ word) & mask ^ word

    def _copied(self, word: Word) -> Word:
        return word

    def _reversed_bytes(self, word: Word) -> Word:
        return self.join(word.split(8)[::-1])

    @abstractmethod
    def _combined(self, operator: str, a: Word, b: Word) -> Word: ...

    @abstractmethod
    def _shifted(self, operator: str, word: Word, count: int) -> Word: ...

    @abstractmethod
    def _split(self, word: Word, bits: int) -> list[Word]: ...

    @abstractmethod
    def _joined(self, words: Sequence[Word]) -> Word: ...

    @abstractmethod
    def _computed(self, spec: Expression, words: Sequence[Word]) -> list[Word]: ...

    @abstractmethod
    def _substituted(self, table: Sbox, words: Sequence[Word]) -> list[Word]: ...

    @abstractmethod
    def _mixed(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]: ...

    @abstractmethod
    def _mixed_bits(self, matrices: Sequence[Matrix], words: Sequence[Word]) -> list[Word]: ...


class Code(WordOperations):
    """What a description's routines are written against. It runs them on numbers, or records them as IR."""

    def expect(self, words: Sequence[Word]) -> None:
        """Says that these words are the model's state after the present layer. They are in the design's layout."""

    @abstractmethod
    def stride(self, distance: int) -> Word:
        """A distance for `Pointer.skip` that can be handed to a subroutine."""

    @abstractmethod
    def table(self, name: str, values: Sequence[int], bits: int) -> Pointer:
        """The start of constants in flash."""

    def tabulated(self, entries: Sequence[int], index: Word, bits: int, is_in_ram: bool = False) -> Word:
        """entries[index], for a byte and a table of 256 words of so many bits. It needs --tables."""
        self.check_alike([index])
        check_width(bits)
        if index.bits != 8 or len(entries) != 256:
            raise InputError("a look-up takes a table of 256 entries, and a word of 8 bits as its index")
        return self._tabulated(tuple(entries), index, bits, is_in_ram)

    @abstractmethod
    def _tabulated(self, entries: tuple[int, ...], index: Word, bits: int, is_in_ram: bool) -> Word: ...

    def repeat(self, count: int, body: Body, words: Sequence[Word] = (), moving: Sequence[Pointer] = ()) -> list[Word]:
        """A loop that hands the words from one pass to the next. `moving` lists the pointers that a pass moves."""
        return self._repeated(count, _checked_body(count, body, moving), list(words), moving)

    def rounds(self, count: int, body: Body, words: Sequence[Word] = (), moving: Sequence[Pointer] = ()) -> list[Word]:
        """The same, but it may be unrolled even if it has loops inside."""
        return self._rounds(count, _checked_body(count, body, moving), list(words), moving)

    def shared(self, name: str, body: Subroutine, words: Sequence[Word], *pointers: Pointer) -> list[Word]:
        """body(code, words, *pointers), which may become a subroutine. One name stands for one body."""
        return list(body(self, list(words), *pointers) or ())

    def _rounds(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]:
        return self._repeated(count, body, words, moving)

    @abstractmethod
    def _repeated(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]: ...


def _checked_body(count: int, body: Body, moving: Sequence[Pointer]) -> Body:
    if not 0 <= count <= MAX_COUNT:
        raise InputError(f"a loop runs from 0 to {MAX_COUNT} times, not {count}; nest two for more")
    if isinstance(moving, Pointer):
        raise InputError("`moving` takes a list of pointers")

    def checked(given: list[Word]) -> Sequence[Word]:
        results = list(body(given) or ())
        if [word.bits for word in results] != [word.bits for word in given]:
            raise InputError("a loop's body must return as many words as it takes, and of the same widths")
        return results

    return checked
