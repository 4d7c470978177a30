"""Runs a program whose lanes lie in memory, with the registers as a cache."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ...isa.operands import Registers
from ...isa.program import Instruction
from ..sbox.memory import Frame
from ..sbox.problem import Solution, Step
from .dependencies import step_sorter

NEVER = 1 << 30


def in_local_order(solution: Solution, registers: int, random: Random) -> Solution:
    """The steps in another order: each is one that needs the fewest lanes beyond the most recently used ones."""
    steps, sorter = solution.steps, step_sorter(solution.steps)
    ready, recent, ordered = list[int](), list[int](), list[Step]()
    while sorter.is_active():
        ready += sorter.get_ready()
        at = min(ready, key=lambda each: (len({steps[each].to, *steps[each].sources} - set(recent)), random.random()))
        recent = list(dict.fromkeys([steps[at].to, *steps[at].sources, *recent]))[:registers]
        ordered.append(steps[at])
        ready.remove(at)
        sorter.done(at)
    return replace(solution, steps=tuple(ordered))


@dataclass
class Spiller:
    """A writer of code with lanes in memory.

    Lane i starts in word i. When a register is needed, the lane that is read furthest ahead gives up its own.
    """

    frame: Frame
    registers: Registers
    code: list[Instruction] = field(default_factory=list)
    _held: dict[int, str] = field(default_factory=dict)
    _changed: set[int] = field(default_factory=set)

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
            self.code += self.frame.store(lane, self._held[lane])
        return self.code + self.frame.rewind()

    def _register(self, lane: int, reads: dict[int, int], is_read: bool) -> str:
        if lane not in self._held:
            register = next((name for name in self.registers if name not in self._held.values()), None)
            if register is None:
                victim = max(self._held, key=lambda each: (reads.get(each, NEVER), each not in self._changed))
                register = self._held.pop(victim)
                if victim in self._changed and victim in reads:
                    self.code += self.frame.store(victim, register)
                self._changed.discard(victim)
            self._held[lane] = register
            if is_read:
                self.code += self.frame.load(lane, register)
        return self._held[lane]
