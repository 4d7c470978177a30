"""Instructions with their operands, and how they are printed."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from .meaning import Meaning
from .operands import Operand, Registers
from .target import OPERAND_SLOT, Cost, Form, Target

VIRTUAL = "%"


def virtual(name: object) -> str:
    """A register that has yet to be given a real name."""
    return f"{VIRTUAL}{name}"


@dataclass(frozen=True)
class Instruction:
    form: Form
    operands: Mapping[str, Operand]

    def __str__(self) -> str:
        kinds = self.form.operands
        return OPERAND_SLOT.sub(lambda slot: kinds[slot[1]].write(self.operands[slot[1]]), self.form.syntax)

    @property
    def listed(self) -> int:
        return len(self.registers_of(self.form.list_operand)) if self.form.list_operand else 0

    @property
    def meaning(self) -> Meaning:
        return self.form.compile(self.listed) if self.form.list_operand else self.form.meaning

    @property
    def cost(self) -> Cost:
        for short in self.form.shorter:
            values = [self.operands[name] for name in self.form.slots]
            operands = dict(zip(short.slots, values))
            if [operands[name] for name in short.slots] == values and short.accepts(operands):
                return short.cost
        return self.form.cost.plus(Cost(self.form.cycles_per_register * self.listed, 0))

    def cycles_when(self, is_taken: bool) -> int:
        """The cycles of one run, in which a branch is taken or not."""
        return self.cost.cycles + (self.form.taken_cycles if is_taken else 0)

    def registers_of(self, name: str) -> Registers:
        """What a name in the meaning stands for: an operand's registers, or a fixed register or flag."""
        value = self.operands.get(name, (name,))
        return value if isinstance(value, tuple) else ()

    @property
    def groups(self) -> list[Registers]:
        return [value for value in self.operands.values() if isinstance(value, tuple)]

    @property
    def reads(self) -> set[str]:
        """The registers and flags that the instruction reads."""
        return {place for name in self.form.reads for place in self.registers_of(name)}

    @property
    def writes(self) -> set[str]:
        return {place for name in self.form.meaning.writes for place in self.registers_of(name)}

    def renamed(self, names: Mapping[str, str]) -> "Instruction":
        operands = {
            name: rename(value, names) if isinstance(value, tuple) else value for name, value in self.operands.items()
        }
        return Instruction(self.form, operands)


Program = Sequence[Instruction]


def rename(registers: Iterable[str], names: Mapping[str, str]) -> Registers:
    return tuple(names.get(register, register) for register in registers)


class Priced(Protocol):
    """An instruction, or a step of a user's file, whose cost its encoding may have changed."""

    @property
    def cost(self) -> Cost: ...


def cost_of(code: Iterable[Priced]) -> Cost:
    total = Cost()
    for instruction in code:
        total = total.plus(instruction.cost)
    return total


def fixed_registers(target: Target, code: Iterable[Instruction]) -> set[str]:
    """The registers that instructions use without naming them, as AVR's MUL does."""
    names = {name for form in {line.form for line in code} for name in (*form.reads, *form.meaning.writes)}
    return names & set(target.general)


def unread_flags(target: Target, code: Iterable[Instruction]) -> frozenset[str]:
    return frozenset(target.flags).difference(*{line.form.reads for line in code})


class Line(Protocol):
    """An instruction, or a step of a search that has yet to become one."""

    @property
    def reads(self) -> Set[Any]: ...

    @property
    def writes(self) -> Set[Any]: ...


AnyLine = TypeVar("AnyLine", bound=Line)
Place = TypeVar("Place", str, int)


def written_by(code: Iterable[Instruction]) -> set[str]:
    return {name for line in code for name in line.writes}


def live_before(code: Sequence[Line], live_after: Iterable[Place]) -> set[Place]:
    live = set(live_after)
    for line in reversed(code):
        live = live - line.writes | line.reads
    return live


def without_dead_code(code: Sequence[AnyLine], outputs: Iterable[Place]) -> tuple[AnyLine, ...]:
    """The lines on which the outputs depend. Memory is not followed."""
    live, kept = set(outputs), []
    for line in reversed(code):
        if line.writes & live:
            live = live_before([line], live)
            kept.append(line)
    return tuple(reversed(kept))
