"""What inline assembly changes without telling the compiler."""

import re
from collections.abc import Collection, Iterator, Sequence

from ..isa.program import fixed_registers
from ..verify.symbolic.places import STACK_REACH, register_groups, stack_pointer_of
from ..verify.symbolic.stepping import Event
from .equivalence import Trial
from .places import STACK, Cell, Place
from .reading.c_syntax import Asm, declared_registers
from .reading.inline import literal_registers
from .reading.listing import Step
from .reading.routine import Routine
from .reading.selection import SourceFile


def undeclared(routine: Routine, events: Sequence[Event], changed: Collection[Place] | None = None) -> list[str]:
    """The hazards of undeclared changes. Without `changed`, a register that is pushed is taken to be restored."""
    found: list[str] = []
    for file in routine.files:
        statements = [(each, _events_of(each, events)) for each in _statements(file)]
        pushed = {name for _, own in statements for each in own if "sp" in each.writes for name in each.reads}
        kept = pushed if changed is None else set(routine.target.general).difference(changed)
        for statement, own in statements:
            found += _faults(routine, file, statement, own, kept)
    return list(dict.fromkeys(found))


def _statements(file: SourceFile) -> list[Asm]:
    """The statements with compiled C around them. A function of assembly alone answers only to the ABI."""
    if not file.c:
        return []
    is_selected = bool(file.binding.lines)
    functions = [each for each in file.c.functions.values() if is_selected or not file.c.is_only_assembly(each)]
    return [statement for function in functions for statement in function.statements]


def _events_of(statement: Asm, events: Sequence[Event]) -> list[Event]:
    """Code from the compiler may have the same line, so the mnemonic must stand in the template too."""
    words = {word for line in statement.lines for word in re.findall(r"\w+", line.text.lower())}
    lines = {line.origin[:2] for line in statement.lines}
    steps = ((event, event.step) for event in events)
    return [
        event
        for event, step in steps
        if isinstance(step, Step) and step.origin[:2] in lines and step.statement.word.lower().split(".")[0] in words
    ]


def _faults(
    routine: Routine, file: SourceFile, statement: Asm, events: Sequence[Event], kept: Collection[Place]
) -> Iterator[str]:
    target, clobbers = routine.target, {name.lower() for name in statement.clobbers}
    literal = literal_registers(routine.target, file.dialect, " ".join(line.text for line in statement.lines))
    declared = literal_registers(routine.target, file.dialect, " ".join(clobbers)) | _pinned(routine, file, statement)
    # The compiler keeps nothing in its own temporary register.
    if (temporary := file.dialect.symbols.get("__tmp_reg__")) is not None:
        declared.add(target.general[temporary])
    names_memory = "memory" in clobbers or any(set(each.constraint) & set("mQ") for each in statement.outputs)
    for event in {event.address: event for event in events}.values():
        line, origin = event.step.instruction, event.step.origin
        fixed = fixed_registers(target, [line]) if line else set()
        for name in sorted((literal | fixed).intersection(target.general, event.writes).difference(kept, declared)):
            declared.add(name)
            if not _ends_constant(routine, events, name):
                yield f"{origin}: this changes {name}, which the asm statement does not list as clobbered"
        # Only where instructions can be conditional does the compiler keep flags alive across a statement.
        if file.dialect.conditions and event.writes & set(target.flags) and "cc" not in clobbers:
            clobbers.add("cc")
            yield f'{origin}: this changes the flags, but the asm statement does not list "cc"'
        if statement.is_extended and not names_memory and any(_is_variable(routine, cell) for cell in event.stores):
            names_memory = True
            yield f'{origin}: this writes to memory, but the asm statement does not list "memory"'


def _pinned(routine: Routine, file: SourceFile, statement: Asm) -> set[str]:
    """The registers that the file itself gives to the statement's operands, by constraint or by declaration."""
    pinned = set[str]()
    for operand in (*statement.outputs, *statement.inputs):
        letter = operand.constraint.strip("=+&")
        pinned.update(register_groups(routine.target).get(letter, ()) if operand in statement.outputs else ())
        declarations = declared_registers(file.c.tokens if file.c else (), operand)
        pinned |= literal_registers(routine.target, file.dialect, " ".join(declarations))
    return pinned


def _ends_constant(routine: Routine, events: Sequence[Event], name: str) -> bool:
    """Whether it is a constant of the ABI whose last writer names it, as one that restores it does."""
    last = next(event.step.instruction for event in reversed(events) if name in event.writes)
    return name in routine.target.abi.constants and bool(last and (name,) in last.groups)


def _is_variable(routine: Routine, cell: Cell) -> bool:
    is_near_stack = not cell.base and abs(cell.offset - stack_pointer_of(routine.target)) < STACK_REACH
    return cell.memory == "data" and cell.base != STACK and not is_near_stack


def misdeclared_operands(trial: Trial) -> Iterator[str]:
    """For a selected asm statement: inputs that it changes, and outputs that it writes too early."""
    bound = trial.routine.file.binding
    for name in sorted(bound.only_inputs.intersection(trial.changed)):
        yield f"it changes {bound.spellings[name]}, which the compiler takes for an input only"
    if bound.is_chosen and (early := bound.early_outputs(trial.run.events)):
        output = bound.spellings[min(early)]
        yield f'it writes {output} before it has read all inputs; declare that "=&", or they may collide'
