"""A round as steps that each replace a few registers of the state, and the choice of those that wait in memory."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from ...compiler.words import Code, Pointer, Word
from .rounds import Layer

# What a step does to its registers. It also gets the pointer to the constants, if there is one.
Action = Callable[[Code, list[Word], Sequence[Pointer]], Sequence[Word]]
# The number of a step and one of its registers, which stays in a register until the next step that uses it.
Kept = tuple[int, int]


class RoundStep(NamedTuple):
    layer: Layer
    # The state's registers are numbered as they lie in memory.
    registers: Sequence[int]
    action: Action
    # How many registers it needs at once, its own among them.
    need: int
    # A light step, such as a rotation, moves next to the step that has its registers at hand.
    is_light: bool = False

    @property
    def uses(self) -> set[int | Layer]:
        """The step's registers; and for constants their layer too, since those must be read in their order."""
        return {*self.registers, *([self.layer] if self.layer is Layer.CONSTANTS else [])}


def gathered_steps(steps: Sequence[RoundStep]) -> list[RoundStep]:
    """Light steps before the S-boxes run as late as they can, and those after them as early."""
    places = list(range(len(steps)))
    middle = next(at for at, step in enumerate(steps) if step.layer is Layer.SBOXES)
    for at in (at for at in reversed(range(middle)) if steps[at].is_light):
        places[at] = min(places[later] for later in range(at + 1, len(steps)) if steps[later].uses & steps[at].uses)
    for at in (at for at in range(middle, len(steps)) if steps[at].is_light):
        places[at] = max(places[earlier] for earlier in range(at) if steps[earlier].uses & steps[at].uses)
    return [steps[at] for at in sorted(range(len(steps)), key=places.__getitem__)]


def _gaps(steps: Sequence[RoundStep]) -> Iterator[tuple[Kept, list[int]]]:
    """For each use of a register: the steps until its next, which may lie in the next round."""
    for at, step in enumerate(steps):
        for register in step.registers:
            later = [*range(at + 1, len(steps)), *range(at + 1)]
            yield (at, register), later[: next(n for n, each in enumerate(later) if register in steps[each].registers)]


def kept_in_registers(steps: Sequence[RoundStep], available: int | None) -> frozenset[Kept]:
    """The uses after which a word stays in its register: the shortest waits, while there is room; or else all."""
    needs, kept = [step.need for step in steps], set()
    for use, between in sorted(_gaps(steps), key=lambda gap: (sum(steps[at].need for at in gap[1]), gap[0])):
        if available is None or all(needs[at] < available for at in between):
            kept.add(use)
            for at in between:
                needs[at] += 1
    return frozenset(kept)


class Runner(NamedTuple):
    """Runs a round's steps. What does not stay in a register goes to its own place in the state."""

    steps: Sequence[RoundStep]
    kept: Collection[Kept]
    register_bits: int

    @property
    def carried(self) -> list[int]:
        """The registers that one round hands to the next."""
        last_uses = {register: at for at, step in enumerate(self.steps) for register in step.registers}
        return sorted(register for register, at in last_uses.items() if (at, register) in self.kept)

    def offset(self, register: int) -> int:
        return register * self.register_bits // 8

    def one_round(self, code: Code, state: Pointer, table: Sequence[Pointer], carried: list[Word]) -> list[Word]:
        held = dict(zip(self.carried, carried))
        for at, step in enumerate(self.steps):
            code.layer(step.layer.value)
            words = [
                held.pop(each) if each in held else state.load(self.register_bits, self.offset(each))
                for each in step.registers
            ]
            for register, word in zip(step.registers, step.action(code, words, table), strict=True):
                if (at, register) in self.kept:
                    held[register] = word
                else:
                    state.store(word, self.offset(register))
        return [held[register] for register in self.carried]
