"""What the comment above a kernel says, in whichever form it is written."""

from collections.abc import Iterator, Mapping, Sequence

from ..isa.allocation import Demand, demands_of
from ..isa.cells import area_of, depth_of
from ..isa.kernel import Kernel
from ..isa.operands import Registers
from ..isa.program import Program, cost_of
from ..sboxes.masked import CAVEAT, MaskedSbox
from .text import counted, high_first, identifier, signed_names, unused


def kernel_price(kernel: Kernel) -> str:
    if not kernel.target.has_areas:
        return price(kernel.code)
    area, cells = area_of(kernel.target, kernel.code), counted(len(kernel.code), "cells")
    return f"{area:g} GE, {cells}, depth {depth_of(kernel.code)}"


def title(kernel: Kernel) -> str:
    return f"{kernel.spec.describe()}, for {kernel.target.name}."


def price(code: Program) -> str:
    cost = cost_of(code)
    return f"{counted(len(code), 'instructions')}, {counted(cost.cycles, 'cycles')}, {cost.bytes} bytes"


def roles_of(kernel: Kernel) -> dict[str, str]:
    """The name of the parameter that stands for each register."""
    roles: dict[str, str] = {}
    named = (*zip(kernel.spec.input_names, kernel.inputs), *zip(kernel.spec.output_names, kernel.outputs))
    for name, group in named:
        for index, register in enumerate(() if kernel.operands_in_memory else group):
            role = identifier(name) + (f"_{index}" if len(group) > 1 else "")
            roles.setdefault(register, unused(role, roles.values()))
    count = 0
    for register in kernel.registers:
        if register not in roles and register not in kernel.bound_registers:
            is_constant = register in kernel.constants
            role = f"k_{kernel.constants[register]:x}" if is_constant else f"t{count}"
            roles[register] = unused(role, roles.values())
            count += not is_constant
    return roles


def header(kernel: Kernel, roles: Mapping[str, str], notes: Sequence[str]) -> list[str]:
    """The comment above code that the reader places. A register is called by its role, if it has one."""

    def places(names: Sequence[str], groups: Sequence[Registers], complemented: Sequence[int]) -> str:
        words = (high_first([roles.get(r, kernel.spelling(r)) for r in group]) for group in groups)
        return ", ".join(f"{word} = {name}" for word, name in zip(words, signed_names(names, complemented)))

    spec = kernel.spec
    lines = [
        title(kernel),
        f"{kernel_price(kernel)}.",
        "",
        f"On entry:    {places(spec.input_names, kernel.inputs, kernel.complemented_inputs)}",
        f"On exit:     {places(spec.output_names, kernel.outputs, kernel.complemented_outputs)}",
    ]
    if kernel.constants:
        lines.append("Assumes:     " + ", ".join(f"{roles.get(r, r)} = {v:#x}" for r, v in kernel.constants.items()))
    if kernel.pointer and not kernel.operands_in_memory:
        size = kernel.memory_words * kernel.target.word_bits // 8
        lines.append(f"Assumes:     {high_first(kernel.pointer)} points at {size} bytes of scratch memory")
    if isinstance(spec, MaskedSbox):
        lines.append(f"Masking:     {CAVEAT}")
    if debt := kernel.debt:
        lines.append(f"Afterwards:  {debt}")
    changed = [roles.get(name, kernel.spelling(name)) for name in kernel.clobbers] + [
        flag if flag in kernel.target.widths else f"flag {flag}" for flag in kernel.flags
    ]
    return [*lines, f"Overwrites:  {', '.join(changed) or 'nothing else'}", *(["", *notes] if notes else [])]


def needs(kernel: Kernel, roles: Mapping[str, str]) -> Iterator[tuple[Demand, str]]:
    """What the instructions demand of the registers that have roles, also in words."""
    general = kernel.target.general
    for demand in demands_of(kernel.code):
        choices = tuple(group for group in demand.choices if set(group) <= set(general))
        if set(demand.registers) & set(roles) and len(choices) < len(general):
            who = ", ".join(roles.get(r, r) for r in demand.registers)
            what = "an aligned group of neighbours, starting at one" if demand.registers[1:] else "one"
            yield Demand(demand.registers, choices), f"{who} must be {what} of {' '.join(g[0] for g in choices)}"
