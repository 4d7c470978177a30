"""Reads one instruction in GNU syntax, with patterns made from the target's own forms."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from ..support.errors import InputError, quoted
from .operands import Operand, OperandKind, RegisterClass, RegisterList, Registers
from .program import VIRTUAL, Instruction, cost_of
from .target import OPERAND_SLOT, Form, Target

_IMPLIED = {"offset": 0, "distance": 1}


@cache
def _pattern(form: Form, takes_slots: bool) -> re.Pattern[str]:
    parts = [re.escape(form.mnemonic) + r"(?![\w.])"]
    seen = set()
    for token in re.findall(r"<[\w:]+>|\w+|\S", form.syntax.removeprefix(form.mnemonic)):
        slot = OPERAND_SLOT.fullmatch(token)
        if not slot:
            parts.append(re.escape(token))
        elif slot[1] in seen:
            parts.append(f"(?P={slot[1]})")
        else:
            seen.add(slot[1])
            pattern = form.operands[slot[1]].pattern
            parts.append(f"(?P<{slot[1]}>{pattern}|-?<[a-z_]+>)" if takes_slots else f"(?P<{slot[1]}>{pattern})")
    return re.compile(r"\s*".join(parts), re.IGNORECASE | re.ASCII)


def parse_instruction(target: Target, text: str, slots: Mapping[str, Operand] | None = None) -> Instruction:
    """The instruction, in the first form that fits. `slots` gives the values of any <name> in the text."""
    line = text.strip()
    for form in target.by_mnemonic.get(line.split()[0].lower() if line else "", ()):
        # A form that shortens another would only bind the registers more tightly, for the same cost.
        if not form.shortens and (match := _pattern(form, slots is not None).fullmatch(line)):
            operands = _operands(target, form, match.groupdict(), slots or {})
            if operands is not None and form.keeps_apart(operands) and form.allows_immediates(operands):
                return Instruction(form, operands)
    raise InputError(f"{quoted(text)} is not an instruction of {target.name}")


def _operand(target: Target, kind: OperandKind, text: str, slots: Mapping[str, Operand]) -> Operand | None:
    if text.startswith("<"):
        return slots.get(text[1:-1])
    if text.startswith("-<"):
        number = slots.get(text[2:-1])
        return kind.read(str(-number)) if isinstance(number, int) else None
    value = kind.read(text) if isinstance(kind, RegisterClass) else None
    return value or kind.read(target.aliases.get(text.lower(), text))


def _takes_virtual(target: Target, kind: OperandKind, count: int) -> bool:
    if isinstance(kind, RegisterClass):
        return count == kind.span and any(group[0] in target.general for group in kind.spellings)
    return isinstance(kind, RegisterList) and count >= kind.least


def _operands(
    target: Target, form: Form, texts: Mapping[str, str], slots: Mapping[str, Operand]
) -> dict[str, Operand] | None:
    operands = {}
    for name, kind in form.operands.items():
        value = _operand(target, kind, texts[name], slots)
        if isinstance(value, tuple) and value[0].startswith(VIRTUAL):
            # Its class becomes a constraint for the allocator.
            if not _takes_virtual(target, kind, len(value)):
                return None
        elif value is None or not kind.accepts(value):
            return None
        operands[name] = value
    return operands


def idiom(target: Target, name: str, **slots: Operand) -> list[Instruction]:
    """The instructions by which the target does a routine job, such as a load or a return."""
    if name not in target.idioms:
        raise InputError(f"the file of {target.name} has no idiom {name}, which this command needs")
    if slots.get("offset") and name in ("load", "store") and not target.takes_offsets(name):
        raise InputError(f"the idiom {name} of {target.name} takes no offset, which this command needs")
    if target.address_bits > target.word_bits:
        slots = _halves(target, slots) | slots
    if slots.get("pointer") == ("sp",):
        # Forms may name the stack pointer in their syntax, and not as an operand.
        with suppress(InputError):
            return [parse_instruction(target, line.replace("<pointer>", "sp"), slots) for line in target.idioms[name]]
    return [parse_instruction(target, line, slots) for line in target.idioms[name]]


def _halves(target: Target, slots: Mapping[str, Operand]) -> dict[str, Operand]:
    """NAME_low and NAME_high for each slot that holds a number or a pair of registers."""
    halves: dict[str, Operand] = {}
    for name, value in slots.items():
        if isinstance(value, int):
            halves[f"{name}_high"], halves[f"{name}_low"] = divmod(value, 1 << target.word_bits)
        elif isinstance(value, tuple) and len(value) == 2:
            halves[f"{name}_low"], halves[f"{name}_high"] = value[:1], value[1:]
    return halves


def idiom_ways(target: Target, name: str, **slots: Operand) -> list[list[Instruction]]:
    """The idioms `name` and `name/anything` that take these operands.

    One with no offset serves for offset 0, and one with no distance for distance 1.
    """
    ways = []
    for key, lines in target.idioms.items():
        if key.partition("/")[0] == name and all(
            slots.get(slot, implied) == implied or f"<{slot}" in "".join(lines) for slot, implied in _IMPLIED.items()
        ):
            with suppress(InputError):
                ways.append(idiom(target, key, **slots))
    return ways


def lacking(target: Target, name: str) -> InputError:
    return InputError(f"the file of {target.name} has no idiom {name} that fits, which this command needs")


def cheapest_idiom(target: Target, name: str, **given: Operand) -> list[Instruction]:
    if ways := idiom_ways(target, name, **given):
        return min(ways, key=cost_of)
    raise lacking(target, name)


def idiom_choices(target: Target, name: str, **slots: Operand) -> list[Registers]:
    """The registers with which an idiom's <pointer> can be filled."""
    span = target.address_bits // target.word_bits
    lines = idiom(target, name, pointer=tuple(f"{VIRTUAL}p{i}" for i in range(span)), **slots)
    kinds = (
        kind
        for line in lines
        for key, kind in line.form.operands.items()
        if line.registers_of(key)[:1] == (f"{VIRTUAL}p0",)
    )
    classes = [list(kind.spellings) for kind in kinds if isinstance(kind, RegisterClass)]
    return [
        group
        for group in classes[0]
        if all(group in each for each in classes) and set(group) <= set(target.allocatable)
    ]


def address_text(target: Target, pointer: Registers, offset: int) -> str:
    """What stands for the address in the target's load."""
    form = idiom(target, "load", to=target.allocatable[:1], pointer=pointer, offset=0)[-1].form
    base = next(kind for kind in form.operands.values() if kind.accepts(pointer)).write(pointer)
    text = re.sub(r"^\S+ |<to>, |, <to>", "", target.idioms["load"][-1])
    return text.replace("<pointer>", base).replace("<offset>", str(offset))
