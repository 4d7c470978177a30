"""Drives the native beam search: from some registers' values on test vectors to others'."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from ...isa.operands import Registers
from ...isa.program import Instruction
from ...isa.target import Form, Target
from .. import _native
from ..effort import Effort
from .bitwise import Bits
from .repertoire import Numbers, Operation, operations, useful_flags

# Of shift counts, and of constants. Each multiplies the instructions that a state tries.
MAX_NUMBERS = 12
# A price that no useful program reaches.
NO_CEILING = (400, 0)


class Goal(NamedTuple):
    value: Bits
    care: int
    place: str | None

    def is_met_by(self, value: Bits) -> bool:
        """Whether the value is right up to the highest bit that matters, wherever it lies."""
        return value[: self.care.bit_length()] == self.value[: self.care.bit_length()]


class Candidate(NamedTuple):
    code: tuple[Instruction, ...]
    # The register of each goal.
    outputs: Registers


@dataclass(frozen=True)
class Transition:
    """One question for the beam: from these values in these registers to those goals."""

    target: Target
    forms: tuple[Form, ...]
    minimize: str
    # Instructions may name any of `registers`, but only `writable` ones as a destination.
    registers: Registers
    writable: frozenset[str]
    start: Mapping[str, Bits]
    goals: Sequence[Goal]
    # Constants and shift counts that the problem is known to involve.
    hints: Numbers

    @property
    def slots(self) -> Registers:
        return (*self.registers, *useful_flags(self.target))

    @property
    def is_searchable(self) -> bool:
        most = min(_native.MAX_GOALS, _native.MAX_GOAL_BITS // self.target.word_bits)
        return len(self.slots) <= _native.MAX_SLOTS and len(self.goals) <= most

    def _numbers(self) -> Numbers:
        """Adds the distances that bits must travel, and the masks of those that travel together."""
        width, ones = self.target.word_bits, self.target.word_mask
        places = {bit: (name, at) for name in self.registers for at, bit in enumerate(self.start.get(name, ()))}
        masks: dict[tuple[int, str, int], int] = defaultdict(int)
        counts, words = [0, 1, *sorted(self.hints.counts)], sorted(self.hints.words)
        for number, goal in enumerate(self.goals):
            counts.append(goal.care.bit_length())
            for at, bit in enumerate(goal.value):
                if goal.care >> at & 1 and bit in places and bit:
                    masks[number, places[bit][0], at - places[bit][1]] |= 1 << at
        for (_, _, distance), mask in masks.items():
            counts += [distance % width, -distance % width, mask.bit_count()]
            source = mask >> distance if distance > 0 else mask << -distance
            words += [1 << distance % width, mask, source, ones ^ mask, ones ^ source]
        return Numbers(_first(counts), _first(words) | {0, 1, ones})

    @cached_property
    def _operations(self) -> list[Operation]:
        return operations(self.target, self.forms, self.slots, self._numbers(), self.minimize)

    @property
    def choices(self) -> int:
        return len(self._operations)

    @cached_property
    def _problem(self) -> _native.WordProblem:
        slots = self.slots
        goals = [_native.WordGoal(g.value, g.care, -1 if g.place is None else slots.index(g.place)) for g in self.goals]
        writable = sum(1 << slots.index(name) for name in self.writable)
        start = [self.start.get(name, ()) for name in slots]
        return _native.WordProblem([operation.native for operation in self._operations], start, writable, goals)

    def search(self, effort: Effort, runs: range, width: int, ceiling: tuple[int, int] = NO_CEILING) -> list[Candidate]:
        """Programs below the ceiling, the cheapest first. They are right on the test vectors; no more is known."""
        steps = int(min(effort.steps_left / len(runs) + 1, 1 << 60))
        listed = [(number, width, steps) for number in runs]
        found = effort.native(partial(_native.search_words, self._problem, effort.seed, listed, ceiling, effort.jobs))
        return [
            Candidate(
                tuple(self._operations[step.operation].instruction(step.choices) for step in program.steps),
                tuple(self.slots[slot] for slot in program.outputs),
            )
            for program in sorted(found, key=lambda program: (program.price, program.tie_break))
            if program.price >= 0
        ]


def _first(numbers: Iterable[int]) -> frozenset[int]:
    return frozenset(list(dict.fromkeys(numbers))[:MAX_NUMBERS])
