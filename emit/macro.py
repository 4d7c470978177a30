"""A kernel as a GNU assembler macro over register arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..isa.kernel import Kernel
from ..isa.operands import RegisterClass, Registers
from ..isa.target import Target
from .directives import Writer, filled, registers_in_memory
from .header import header, needs, roles_of
from .text import identifier


@dataclass(frozen=True)
class Macro:
    name: str
    text: str
    # The registers of the kernel, in the order of the macro's parameters.
    arguments: Registers

    def call(self, arguments: Sequence[str] | None = None) -> str:
        return f"{self.name} {', '.join(self.arguments if arguments is None else arguments)}"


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
    for demand, need in needs(kernel, roles):
        first = number(demand.registers[0])
        tests = [" && ".join(f"({first} != {general.index(group[0])})" for group in demand.choices)]
        tests += (f"({number(r)} != {first} + {i})" for i, r in enumerate(demand.registers) if i)
        refuse(" || ".join(f"({test})" for test in tests), need)
    return lines


def macro_name(kernel: Kernel, wanted: str) -> str:
    """A name for a macro that hides no instruction, not even a short one that the target's file lacks."""
    name = identifier(wanted)
    return f"{name}_kernel" if name in kernel.target.by_mnemonic or len(name) < 6 else name


def _on_fixed_registers(kernel: Kernel, name: str, notes: Sequence[str]) -> Macro:
    writer, usage = (
        Writer(kernel.target),
        f"It takes no arguments; --in, --out and --scratch choose its registers. Write {name}",
    )
    if bytes_of_memory := registers_in_memory(kernel.target, kernel.code):
        usage = f"Define {', '.join(bytes_of_memory)} as bytes of RAM. {usage}"
    lines = [
        *writer.comment([*header(kernel, {}, notes), "", usage]),
        *kernel.target.tools.prelude,
        *filled([writer.directives.macro], name=name),
        *map(writer.instruction, kernel.code),
        *filled([writer.directives.end_macro], name=name),
    ]
    return Macro(name, "\n".join(lines) + "\n", ())


def macro(kernel: Kernel, name: str, notes: Sequence[str] = ()) -> Macro:
    name, writer = macro_name(kernel, name), Writer(kernel.target)
    kinds = (kind for line in kernel.code for kind in line.form.operands.values())
    if not writer.is_gnu or any(isinstance(kind, RegisterClass) and kind.is_respelt for kind in kinds):
        return _on_fixed_registers(kernel, name, notes)
    roles = roles_of(kernel)
    parameters = ", ".join(roles.values())
    example = f"Example:     {name} {', '.join(roles)}"
    body = kernel.renamed({register: f"\\{role}" for register, role in roles.items()}).code
    lines = [
        *writer.comment([*header(kernel, roles, notes), "", example]),
        *kernel.target.tools.prelude,
        "",
        f".macro {name} {parameters}",
        f"\t{name}_check " + ", ".join(f"\\{role}" for role in roles.values()),
        *(f"\t{instruction}" for instruction in body),
        ".endm",
        "",
        writer.remark("Stops the assembly on arguments with which the code would be wrong. It emits nothing.").lstrip(),
        f".macro {name}_check {parameters}",
        *_guards(kernel, roles, name),
        ".endm",
        "",
        *_number_macro(kernel.target, f"{name}_number"),
    ]
    return Macro(name, "\n".join(lines) + "\n", tuple(roles))
