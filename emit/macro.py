"""A kernel as a GNU assembler macro over register arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..isa.allocation import demands_of
from ..isa.kernel import Kernel
from ..isa.operands import Registers
from ..isa.target import Target
from .text import comment, counted, identifier


@dataclass(frozen=True)
class Macro:
    name: str
    text: str
    # The registers of the kernel, in the order of the macro's parameters.
    arguments: Registers

    def call(self, arguments: Sequence[str] | None = None) -> str:
        return f"{self.name} {', '.join(self.arguments if arguments is None else arguments)}"


def _roles(kernel: Kernel) -> dict[str, str]:
    """The name of the parameter that stands for each register."""
    roles: dict[str, str] = {}
    named = (*zip(kernel.spec.input_names, kernel.inputs), *zip(kernel.spec.output_names, kernel.outputs))
    for name, group in named:
        for index, register in enumerate(() if kernel.operands_in_memory else group):
            role = identifier(name) + (f"_{index}" if len(group) > 1 else "")
            roles.setdefault(register, _unused(role, roles))
    count = 0
    for register in kernel.registers:
        if register not in roles and register not in kernel.bound_registers:
            is_constant = register in kernel.constants
            roles[register] = _unused(f"k_{kernel.constants[register]:x}" if is_constant else f"t{count}", roles)
            count += not is_constant
    return roles


def _unused(role: str, roles: dict[str, str]) -> str:
    while role in roles.values():
        role += "_"
    return role


def _header(kernel: Kernel, roles: dict[str, str], notes: Sequence[str]) -> list[str]:
    def places(names: Sequence[str], groups: Sequence[Registers], complemented: Sequence[int]) -> str:
        words = (":".join(roles.get(r, kernel.spelling(r)) for r in reversed(group)) for group in groups)
        signs = ("~" * (index in complemented) for index in range(len(groups)))
        return ", ".join(f"{word} = {sign}{name}" for word, sign, name in zip(words, signs, names))

    spec, cost = kernel.spec, kernel.cost
    lines = [
        f"{spec.describe()}, for {kernel.target.name}.",
        f"{counted(len(kernel.code), 'instructions')}, {counted(cost.cycles, 'cycles')}, {cost.bytes} bytes.",
        "",
        f"On entry:    {places(spec.input_names, kernel.inputs, kernel.complemented_inputs)}",
        f"On exit:     {places(spec.output_names, kernel.outputs, kernel.complemented_outputs)}",
    ]
    if kernel.constants:
        lines.append("Assumes:     " + ", ".join(f"{roles.get(r, r)} = {v:#x}" for r, v in kernel.constants.items()))
    if kernel.pointer and not kernel.operands_in_memory:
        size = kernel.memory_words * kernel.target.word_bits // 8
        lines.append(f"Assumes:     {':'.join(reversed(kernel.pointer))} points at {size} bytes of scratch memory")
    if debt := kernel.debt:
        lines.append(f"Afterwards:  {debt}")
    changed = [roles.get(name, kernel.spelling(name)) for name in kernel.clobbers] + [
        f"flag {flag}" for flag in kernel.flags
    ]
    return [*lines, f"Overwrites:  {', '.join(changed) or 'nothing else'}", *(["", *notes] if notes else [])]


def _number_macro(target: Target, name: str) -> list[str]:
    """A helper that sets a symbol to a register's number, under any of its usual spellings."""
    spellings = {register: number for number, register in enumerate(target.general)}
    spellings |= {alias: spellings[real] for alias, real in target.aliases.items() if real in spellings}
    in_order = ", ".join(target.general)
    lines = [f".macro {name} symbol, register", "\t.set \\symbol, -1"]
    for listed in (in_order, in_order.upper()):
        lines += [
            "\t.set .Lnumber, 0",
            f"\t.irp known, {listed}",
            "\t.ifc \\register,\\known",
            "\t.set \\symbol, .Lnumber",
            "\t.endif",
            "\t.set .Lnumber, .Lnumber + 1",
            "\t.endr",
        ]
    others = {
        s: n
        for spelling, n in spellings.items()
        if spelling not in target.general
        for s in (spelling, spelling.upper())
    }
    for spelling, number in others.items():
        lines.append(f"\t.ifc \\register,{spelling}\n\t.set \\symbol, {number}\n\t.endif")
    return [
        *lines,
        "\t.if \\symbol < 0",
        f'\t.error "each argument must name a register, {target.general[0]} to {target.general[-1]}"',
        "\t.endif",
        ".endm",
    ]


def _guards(kernel: Kernel, roles: dict[str, str], name: str) -> list[str]:
    general = kernel.target.general
    lines = [f"\t{name}_number .L{role}, \\{role}" for role in roles.values()]

    def refuse(condition: str, message: str) -> None:
        lines.extend([f"\t.if {condition}", f'\t.error "{name}: {message}"', "\t.endif"])

    def number(register: str) -> str:
        return f".L{roles[register]}" if register in roles else str(general.index(register))

    bound = sorted(kernel.bound_registers)
    registers = [*bound, *roles]
    for index, register in enumerate(registers):
        if register in roles and index:
            clashes = " || ".join(f"({number(register)} == {number(other)})" for other in registers[:index])
            others = " or ".join(["another argument", *bound])
            refuse(clashes, f"{roles[register]} is the same register as {others}")
    for demand in demands_of(kernel.code):
        choices = [group for group in demand.choices if set(group) <= set(general)]
        if set(demand.registers) & set(roles) and len(choices) < len(general):
            first = number(demand.registers[0])
            tests = [" && ".join(f"({first} != {general.index(group[0])})" for group in choices)]
            tests += (f"({number(r)} != {first} + {i})" for i, r in enumerate(demand.registers) if i)
            who = ", ".join(roles.get(r, r) for r in demand.registers)
            what = "an aligned group of neighbours, starting at one" if tests[1:] else "one"
            starts = " ".join(group[0] for group in choices)
            refuse(" || ".join(f"({test})" for test in tests), f"{who} must be {what} of {starts}")
    return lines


def macro_name(kernel: Kernel, wanted: str) -> str:
    """A macro must not hide an instruction, not even a short one that the target's file lacks."""
    name = identifier(wanted)
    return f"{name}_kernel" if name in kernel.target.by_mnemonic or len(name) < 6 else name


def macro(kernel: Kernel, name: str, notes: Sequence[str] = ()) -> Macro:
    name = macro_name(kernel, name)
    roles = _roles(kernel)
    parameters = ", ".join(roles.values())
    example = f"Example:     {name} {', '.join(roles)}"
    body = kernel.renamed({register: f"\\{role}" for register, role in roles.items()}).code
    lines = [
        *comment([*_header(kernel, roles, notes), "", example]),
        *kernel.target.tools.prelude,
        "",
        f".macro {name} {parameters}",
        f"\t{name}_check " + ", ".join(f"\\{role}" for role in roles.values()),
        *(f"\t{instruction}" for instruction in body),
        ".endm",
        "",
        "/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */",
        f".macro {name}_check {parameters}",
        *_guards(kernel, roles, name),
        ".endm",
        "",
        *_number_macro(kernel.target, f"{name}_number"),
    ]
    return Macro(name, "\n".join(lines) + "\n", tuple(roles))
