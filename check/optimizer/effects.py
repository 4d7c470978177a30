"""What instructions do to single bits of the registers and flags: which bits they need, and which they make known."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...isa.domain import INTEGERS
from ...isa.machine import Machine
from ...isa.operands import Operand
from ...isa.program import Instruction
from ...isa.target import Form, Target
from ...verify.symbolic.logic import Logic
from ...verify.symbolic.words import BitWords

# A set of bits of the whole state, as `State` lays them out.
Mask = int
# Each bit of a product depends on nearly all, and to find that out costs thousands of gates.
_COARSE_OPERATIONS = {"mul"}


class Known(NamedTuple):
    """The bits that have one value on every path, and those values."""

    mask: Mask = 0
    values: Mask = 0

    def meet(self, other: "Known") -> "Known":
        return self.within(other.mask & ~(self.values ^ other.values))

    def within(self, mask: Mask) -> "Known":
        return Known(self.mask & mask, self.values & mask)

    def updated(self, other: "Known") -> "Known":
        return Known(self.mask | other.mask, self.values & ~other.mask | other.values)


@dataclass(frozen=True)
class Effect:
    # What is needed whatever becomes of the results, what is surely overwritten, and what may change.
    needs: Mask = 0
    kills: Mask = 0
    changes: Mask = 0
    # For a plain computation: itself, and each bit that it writes with those on which that depends.
    instruction: Instruction | None = None
    sources: tuple[tuple[Mask, Mask], ...] = ()

    def live_before(self, live: Mask) -> Mask:
        before = live & ~self.kills | self.needs
        if live & self.kills:
            for bit, sources in self.sources:
                if bit & live:
                    before |= sources
        return before


class State:
    """A target's registers and flags, laid out in one row of bits."""

    def __init__(self, target: Target) -> None:
        self.target, self.widths = target, target.state_widths
        self.offsets: dict[str, int] = {}
        size = 0
        for name, width in self.widths.items():
            self.offsets[name], size = size, size + width
        self.everything = (1 << size) - 1
        self.flags = self.mask(target.flags)
        self.opaque = Effect(needs=self.everything, changes=self.everything)
        self._effects: dict[object, Effect] = {}

    def mask(self, names: Iterable[str]) -> Mask:
        return sum(self.placed(name, -1) for name in set(names) if name in self.offsets)

    def placed(self, name: str, bits: int) -> Mask:
        return bits % (1 << self.widths[name]) << self.offsets[name]

    def part(self, mask: Mask, name: str) -> int:
        return mask >> self.offsets[name] & (1 << self.widths[name]) - 1

    def names(self, mask: Mask) -> list[str]:
        """The registers and flags that have any bit in the mask."""
        return [name for name in self.widths if self.part(mask, name)]

    def known(self, values: Mapping[str, int]) -> Known:
        return Known(self.mask(values), sum(self.placed(name, value) for name, value in values.items()))

    def constants(self, known: Known) -> dict[str, int]:
        """The general registers that are wholly known."""
        whole = (name for name in self.target.general if not self.part(~known.mask, name))
        return {name: self.part(known.values, name) for name in whole}

    def coarse_effect(self, line: Instruction) -> Effect:
        """Every result depends on every operand, and none is known."""
        return Effect(self.mask(line.reads), self.mask(line.writes), self.mask(line.writes))

    def effect(self, line: Instruction) -> Effect:
        key = line.form, *line.operands.values()
        if key not in self._effects:
            self._effects[key] = self._exact_effect(line) if self.is_computation(line) else self.coarse_effect(line)
        return self._effects[key]

    def is_computation(self, line: Instruction) -> bool:
        """Whether it touches only general registers and flags, and does anything: a NOP is there for its time."""
        places = {name for name in line.reads | line.writes if name not in line.operands}
        is_general = places <= {*self.target.general, *self.target.flags}
        has_labels = any(isinstance(value, str) for value in line.operands.values())
        return line.form.is_computation and bool(line.writes) and is_general and not has_labels

    def _exact_effect(self, line: Instruction) -> Effect:
        written = self.mask(line.writes)
        if any(node.op in _COARSE_OPERATIONS for node in line.meaning.nodes):
            return Effect(0, written, written, line, ((written, self.mask(line.reads)),))
        # Instructions that differ only in their registers share the work.
        fixed = {*line.form.reads, *line.form.meaning.writes} & self.widths.keys()
        own = [name for name in dict.fromkeys(n for group in line.groups for n in group) if name not in fixed]
        names = dict(zip(own, (name for name in self.target.general if name not in fixed)))
        back = {new: old for old, new in names.items()}
        shape = tuple(line.renamed(names).operands.items())
        sources = tuple(
            (
                self.placed(back.get(name, name), 1 << position),
                sum(self.placed(back.get(source, source), bits) for source, bits in needed.items()),
            )
            for name, position, needed in _dependencies(self.target, line.form, shape)
        )
        return Effect(0, written, written, line, sources)

    def known_after(self, effect: Effect, known: Known) -> Known:
        after = known.within(~effect.changes)
        found = sum(bit for bit, sources in effect.sources if not sources & ~known.mask)
        if not found or not effect.instruction:
            return after
        line = effect.instruction
        values = {name: self.part(known.values, name) for name in line.reads & self.widths.keys()}
        results = Machine(self.target, INTEGERS, values).run([line]).state
        return after.updated(self.known({name: results[name] for name in line.writes}).within(found))


@dataclass(frozen=True)
class Context:
    """What surrounds a stretch of straight-line code."""

    state: State
    # What is known before it, and what is live after it.
    known: Known
    live: Mask

    def live_before(self, code: Sequence[Instruction]) -> Mask:
        live = self.live
        for line in reversed(code):
            live = self.state.effect(line).live_before(live)
        return live

    def inside(
        self, before: Sequence[Instruction], code: Sequence[Instruction], after: Sequence[Instruction]
    ) -> "Context":
        """The context of a part of the stretch."""
        known = self.known
        for line in before:
            known = self.state.known_after(self.state.effect(line), known)
        return Context(self.state, known, self.live_before(after)).reliable_for(code)

    def reliable_for(self, code: Sequence[Instruction]) -> "Context":
        """The context without the constants in dead registers, which new code elsewhere may overwrite."""
        return Context(self.state, self.known.within(self.live_before(code)), self.live)


@cache
def _dependencies(
    target: Target, form: Form, operands: tuple[tuple[str, Operand], ...]
) -> list[tuple[str, int, dict[str, int]]]:
    """Each bit that an instruction writes, with the bits of each register and flag on which it depends."""
    line, logic, widths = Instruction(form, dict(operands)), Logic(math.inf), target.state_widths
    before = {name: logic.word(name, widths[name]) for name in sorted(line.reads & widths.keys())}
    after = Machine(target, BitWords(logic), before).run([line]).state
    found = []
    for name in sorted(line.writes):
        for position, bit in enumerate(after[name]):
            needed: dict[str, int] = {}
            for atom in logic.support([bit]):
                source, at = logic.variables[atom]
                needed[str(source)] = needed.get(str(source), 0) | 1 << at
            found.append((name, position, needed))
    return found
