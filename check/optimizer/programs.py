"""Small facts about straight-line code."""

from collections.abc import Sequence

from ...isa.program import Instruction, written_by
from ..reading.listing import Step
from .effects import Context

Program = tuple[Instruction, ...]


def instructions_of(steps: Sequence[Step]) -> Program:
    return tuple(step.instruction for step in steps if step.instruction)


def registers_of(code: Sequence[Instruction]) -> list[str]:
    """The registers that the code names, in the order in which it first does."""
    return list(dict.fromkeys(name for line in code for group in line.groups for name in group))


def is_encodable(code: Sequence[Instruction]) -> bool:
    return all(line.form.accepts(line.operands) for line in code)


def shape_of(code: Sequence[Instruction], context: Context) -> object:
    """A key that stretches share if they differ only in their registers."""
    state, names = context.state, registers_of(code)
    numbers = {name: str(number) for number, name in enumerate(names)}
    lines = tuple((line.form, *line.renamed(numbers).operands.values()) for line in code)
    written = written_by(code)
    live = [state.part(context.live, name) for name in (*names, *state.target.flags) if name in written]
    return lines, *live, *(state.part(mask, name) for mask in context.known for name in names)


def transplanted(old: Program, new: Program, twin: Program) -> Program:
    """What `new` is to `old`, on the registers of a twin of that."""
    names = dict(zip(registers_of(old), registers_of(twin)))
    return tuple(line.renamed(names) for line in new)
