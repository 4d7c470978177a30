"""Words of memory behind a pointer, for the values that the registers cannot hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...isa.kernel import Pins
from ...isa.operands import Registers
from ...isa.parser import idiom, idiom_choices
from ...isa.program import Instruction
from ...isa.target import Target
from ...support.errors import InputError

_idiom = lru_cache(maxsize=1 << 14)(idiom)


def pointers(target: Target, pins: Pins) -> Sequence[Registers]:
    """The registers that could hold the address."""
    if not target.takes_offsets("load", "store"):
        return []
    free = set(pins.free(target) if pins.scratch is None else pins.scratch)
    return [group for group in idiom_choices(target, "load", to=target.allocatable[:1], offset=0) if set(group) <= free]


@dataclass
class Frame:
    """Loads and stores of words. The pointer moves where an offset would not reach, and `rewind` takes it back."""

    target: Target
    pointer: Registers
    words: int
    _base: int = 0

    @cached_property
    def _size(self) -> int:
        return self.target.word_bits // 8

    @cached_property
    def _reach(self) -> int:
        """The highest offset that a load takes, or one past the last word."""
        for offset in range(self._size, (self.words + 1) * self._size, self._size):
            try:
                idiom(self.target, "load", to=self.target.allocatable[:1], pointer=self.pointer, offset=offset)
            except InputError:
                return offset - self._size
        return self.words * self._size

    def load(self, word: int, to: str) -> list[Instruction]:
        return self._access("load", word, to=(to,))

    def store(self, word: int, source: str) -> list[Instruction]:
        return self._access("store", word, source=(source,))

    def rewind(self) -> list[Instruction]:
        return self._move_base(0)

    def _access(self, name: str, word: int, **register: Registers) -> list[Instruction]:
        address, highest, moves = word * self._size, (self.words - 1) * self._size - self._reach, []
        if not 0 <= address - self._base <= self._reach:
            moves = self._move_base(min(address - address % (self._reach or 1), highest))
        return moves + _idiom(self.target, name, pointer=self.pointer, offset=address - self._base, **register)

    def _move_base(self, base: int) -> list[Instruction]:
        code: list[Instruction] = []
        while distance := min(abs(base - self._base), self._reach or self.words * self._size):
            name = "advance" if base > self._base else "retreat"
            code += _idiom(self.target, name, pointer=self.pointer, distance=distance)
            self._base += distance if base > self._base else -distance
        return code
