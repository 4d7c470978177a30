"""A kernel as GCC inline assembly, in a C header."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..isa.allocation import demands_of
from ..isa.kernel import Kernel
from ..isa.operands import Registers
from ..isa.program import Program, written_by
from ..isa.target import Target
from ..support.sequences import chunks
from .compilers import COMPILERS, MAX_OPERANDS, Compiler
from .function import function_body, restoring
from .header import price, roles_of, title
from .state import State, c_header, c_type, state_of
from .text import comment, symbol


@dataclass(frozen=True)
class _Variable:
    name: str
    registers: Registers
    constraint: str
    is_read: bool
    is_written: bool


def _groups(kernel: Kernel, compiler: Compiler, size: int) -> list[Registers] | None:
    """The registers that share a variable: those that an instruction takes together, and up to `size` of one input."""
    loose = [name for name in kernel.registers if name not in kernel.bound_registers]
    tied = {demand.registers for demand in demands_of(kernel.code) if demand.registers[1:]}
    tied = {group for group in tied if set(group) & set(loose)}
    operands = {name for group in kernel.inputs + kernel.outputs for name in group}
    if not operands <= set(loose) or any(len(g) != 2 or not compiler.parts or set(g) - set(loose) for g in tied):
        return None
    group_of = {name: (name,) for name in loose} | {name: group for group in tied for name in group}
    for whole in (whole for group in kernel.inputs for whole in chunks(group, size)):
        if all(group_of[name] in ((name,), *chunks(whole, 2)) for name in whole):
            group_of |= dict.fromkeys(whole, whole)
    return list(dict.fromkeys(group_of.values()))


def _variables(kernel: Kernel, compiler: Compiler, size: int) -> list[_Variable] | None:
    """The C variables that stand for a kernel's registers; None if the compiler cannot be left to choose those."""
    # Parts of an operand too wide for the modifiers would be cut out by calls to the compiler's library.
    is_too_wide = compiler.parts and len(kernel.inputs[0]) > len(compiler.parts)
    if kernel.pointer or is_too_wide or (groups := _groups(kernel, compiler, size)) is None:
        return None
    given = {letter: set(names) & set(kernel.target.general) for letter, names in compiler.constraints.items()}
    roles, demands = roles_of(kernel), demands_of(kernel.code)
    read = {*kernel.constants, *(name for group in kernel.inputs for name in group)}
    variables = []
    for group in groups:
        classes = [{r for each in d.choices for r in each} for d in demands if set(d.registers) & set(group)]
        letter = next((key for key, names in given.items() if all(names <= each for each in classes)), None)
        if letter is None:
            return None
        is_read, is_written = not read.isdisjoint(group), not kernel.written.isdisjoint(group)
        variables.append(_Variable(f"r_{roles[group[0]]}", group, letter, is_read, is_written or not is_read))
    # A variable wider than a pair needs neighbouring registers, so some that are free are of no use to it.
    spare = compiler.spare + max(0, *(len(each.registers) - 2 for each in variables))
    for names in given.values():
        taken = [each for each in variables if given[each.constraint] <= names]
        room = max(0, len(names & set(kernel.target.allocatable)) - spare)
        if sum(len(each.registers) for each in taken) > room:
            return None
        if compiler.doubles_early_clobbers and sum(each.is_read + each.is_written for each in taken) > room:
            # With no operand that is only read, those that are read and written need not be early clobbers.
            variables = [replace(each, is_written=True) for each in variables]
    return variables if sum(each.is_read + each.is_written for each in variables) <= MAX_OPERANDS else None


def _gathered(bits: int, word: int, parts: Sequence[tuple[str, int, int] | None]) -> str:
    """A value from its words, lowest first. Each is a C value, an index into its words, and how many it has."""
    first = parts[0]
    if first and list(parts) == [(first[0], index, len(parts)) for index in range(len(parts))]:
        return first[0]
    terms = []
    for at, part in enumerate(parts):
        if part:
            value, index, count = part
            value = f"({value} >> {index * word})" if index else value
            value = f"({c_type(word)}){value}" if count > 1 else value
            terms.append(f"({c_type(bits)}){value} << {at * word}" if at else value)
    return " | ".join(terms)


def _statement(target: Target, code: Program, operands: Sequence[Sequence[str]], clobbers: Sequence[str]) -> list[str]:
    quoted = [f'"{name}"' for name in clobbers]
    if written_by(code).intersection(target.flags):
        quoted.append('"cc"')
    return [
        "  __asm__ volatile(" if "memory" in clobbers else "  __asm__(",
        *(f'      "{line}\\n\\t"' for line in (*target.tools.prelude, *code) or [""]),
        *(f"      : {', '.join(each)}".rstrip() for each in (*operands, quoted)),
        "  );",
    ]


def _by_constraints(state: State, compiler: Compiler, variables: Sequence[_Variable]) -> tuple[Program, list[str]]:
    kernel, word = state.kernel, state.kernel.target.word_bits

    def words(values: Mapping[str, Registers]) -> dict[str, tuple[str, int, int]]:
        return {r: (value, i, len(group)) for value, group in values.items() for i, r in enumerate(group)}

    before = words({f"state[{at}]": group for at, group in enumerate(kernel.inputs)})
    before |= words({f"{value:#x}u": (name,) for name, value in kernel.constants.items()})
    after = words({each.name: each.registers for each in variables})
    lines = []
    for each in variables:
        bits = word * len(each.registers)
        value = _gathered(bits, word, [before.get(name) for name in each.registers])
        lines.append(f"  {c_type(bits)} {each.name}{f' = {value}' if value else ''};")
    names = {r: f"%{compiler.parts[i] if count > 1 else ''}[{name}]" for r, (name, i, count) in after.items()}
    changed = kernel.bound_registers & kernel.written
    code = [*kernel.renamed(names).code, *restoring(kernel, changed)]
    inputs = [f'[{v.name}] "{v.constraint}"({v.name})' for v in variables if not v.is_written]
    # The & keeps an operand apart from an input that happens to hold the same value.
    updated = "+&" if inputs else "+"
    outputs = [
        f'[{v.name}] "{updated if v.is_read else "=&"}{v.constraint}"({v.name})' for v in variables if v.is_written
    ]
    lines += _statement(kernel.target, code, [outputs, inputs], sorted(changed - set(kernel.target.abi.constants)))
    for at, group in zip(state.outputs, kernel.outputs):
        value = _gathered(state.bits, word, [after[name] for name in group])
        is_cut = state.bits < word or not value.isidentifier()
        lines.append(f"  state[{at}] = {f'({c_type(state.bits)})({value})' if is_cut else value};")
    return code, lines


def _on_fixed_registers(state: State) -> tuple[Program, list[str]]:
    """The body of the function, which loads its own operands and saves what the compiler may hold dear."""
    target, code = state.kernel.target, function_body(state.kernel).code
    argument, written = target.abi.arguments[0], written_by(code)
    kept = {*argument, *target.abi.saved, *target.abi.constants}
    clobbers = [name for name in target.general if name in written - kept]
    pointer = f'  register {c_type(state.bits)} *pointer __asm__("{argument[0]}") = state;'
    return code, [pointer, *_statement(target, code, [['"+r"(pointer)'], []], [*clobbers, "memory"])]


def _body(state: State, compiler: Compiler, size: int) -> tuple[str, list[str]]:
    """The costs in words, and the C statements, with at most `size` registers in a variable."""
    variables = _variables(state.kernel, compiler, size)
    if variables is None:
        (code, lines), included = _on_fixed_registers(state), ["loads, stores and saved registers"]
    else:
        (code, lines), included = _by_constraints(state, compiler, variables), []
    written = written_by(code)
    included += [f"restoring {name}" for name in state.kernel.target.abi.constants if name in written]
    return (f"{price(code)}, with {' and '.join(included)}." if included else f"{price(code)}."), lines


def inline(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    state, name, compiler = state_of(kernel), symbol(name), COMPILERS[kernel.target.tools.assembler]
    costs, body = _body(state, compiler, max(1, len(compiler.parts)))
    if compiler.clang_width:
        clang_costs, clang_body = _body(state, compiler, compiler.clang_width)
        if clang_body != body:
            reason = f"  /* clang has no operand of more than {compiler.clang_width} registers. {clang_costs} */"
            body = ["#ifndef __clang__", *body, "#else", reason, *clang_body, "#endif"]
    head = comment([title(kernel), costs, "", *state.description(), "", *notes])
    return "\n".join([*head, *c_header(name, [f"static inline {state.prototype(name)} {{", *body, "}"])]) + "\n"
