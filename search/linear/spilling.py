"""Runs a program whose lanes lie in memory, with the registers as a cache."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ...isa.errors import InputError
from ...isa.operands import Registers
from ...isa.parser import idiom
from ...isa.program import Instruction
from ...isa.target import Target
from ..sbox.problem import Solution, Step

NEVER = 1 << 30

_idiom = lru_cache(maxsize=1 << 14)(idiom)


def _reach(target: Target, pointer: Registers, most: int) -> int:
    """The highest offset, up to `most`, that a load takes."""
    size = target.word_bits // 8
    for offset in range(size, most + size, size):
        try:
            idiom(target, "load", to=target.allocatable[:1], pointer=pointer, offset=offset)
        except InputError:
            return offset - size
    return most


@dataclass
class Spiller:
    """Lane i starts in word i. When a register is needed, the lane that is read furthest ahead gives up its own."""

    target: Target
    pointer: Registers
    registers: Registers
    lanes: int
    code: list[Instruction] = field(default_factory=list)
    _held: dict[int, str] = field(default_factory=dict)
    _changed: set[int] = field(default_factory=set)
    _base: int = 0

    def __post_init__(self) -> None:
        self._reach = _reach(self.target, self.pointer, self.lanes * self.target.word_bits // 8)

    def run(
        self, solution: Solution, instruction: Callable[[Step, str, Sequence[str]], Instruction]
    ) -> list[Instruction]:
        end = len(solution.steps)
        # Before each step, when each live lane is next read.
        upcoming = [dict.fromkeys(solution.outputs, end)]
        for time, step in reversed(list(enumerate(solution.steps))):
            later = {lane: when for lane, when in upcoming[-1].items() if lane != step.to}
            upcoming.append(later | dict.fromkeys(step.sources, time))
        for step, reads in zip(solution.steps, reversed(upcoming)):
            reads = reads | {step.to: -1}
            sources = [self._register(lane, reads, is_read=True) for lane in step.sources]
            self.code.append(instruction(step, self._register(step.to, reads, is_read=False), sources))
            self._changed.add(step.to)
        for lane in sorted(self._changed & set(solution.outputs)):
            self._access("store", lane, source=(self._held[lane],))
        self._move_base(0)
        return self.code

    def _register(self, lane: int, reads: dict[int, int], is_read: bool) -> str:
        if lane not in self._held:
            register = next((name for name in self.registers if name not in self._held.values()), None)
            if register is None:
                victim = max(self._held, key=lambda each: (reads.get(each, NEVER), each not in self._changed))
                register = self._held.pop(victim)
                if victim in self._changed and victim in reads:
                    self._access("store", victim, source=(register,))
                self._changed.discard(victim)
            self._held[lane] = register
            if is_read:
                self._access("load", lane, to=(register,))
        return self._held[lane]

    def _access(self, name: str, lane: int, **register: Registers) -> None:
        size = self.target.word_bits // 8
        address, highest = lane * size, (self.lanes - 1) * size - self._reach
        if not 0 <= address - self._base <= self._reach:
            self._move_base(min(address // self._reach * self._reach, highest))
        self.code += _idiom(self.target, name, pointer=self.pointer, offset=address - self._base, **register)

    def _move_base(self, base: int) -> None:
        while distance := min(abs(base - self._base), self._reach):
            self.code += _idiom(
                self.target,
                "advance" if base > self._base else "retreat",
                pointer=self.pointer,
                distance=distance,
            )
            self._base += distance if base > self._base else -distance
