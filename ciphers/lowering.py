"""From a cipher's description to finished routines that C can call."""

from collections.abc import Sequence

from ..isa.operands import Label
from ..isa.parser import idiom
from ..isa.program import Instruction, cost_of
from ..isa.target import Target
from ..search.sbox.gates import wide_copy_form
from .builder import Builder, Kernels
from .description import Cipher
from .listing import Line
from .registers import stack_lines, with_real_registers


def instructions(lines: Sequence[Line]) -> list[Instruction]:
    return [line.instruction for line in lines if line.instruction]


def _with_wide_copies(target: Target, lines: Sequence[Line]) -> list[Line]:
    wide, merged = wide_copy_form(target), list[Line]()
    for line in lines:
        if wide and merged and line.copies and merged[-1].copies:
            operands = dict(zip(wide[1:], zip(merged[-1].copies, line.copies)))
            if wide[0].accepts(operands):
                merged[-1] = Line(Instruction(wide[0], operands))
                continue
        merged.append(line)
    return merged


def _with_loops_in_reach(target: Target, lines: Sequence[Line]) -> list[Line]:
    done: list[Line] = []
    for at, line in enumerate(lines):
        if not line.closes:
            done.append(line)
        elif lines[at - 1].closes != line.closes:
            label, counter = line.closes
            closing = idiom(target, "loop", counter=(counter,), label=label)
            reach = min(
                kind.reach for each in closing for kind in each.form.operands.values() if isinstance(kind, Label)
            )
            if cost_of(instructions(done[done.index(Line(label=label)) :]) + closing).bytes <= reach:
                done += (Line(each, closes=line.closes) for each in closing)
            else:
                closing = idiom(target, "long_loop", counter=(counter,), label=label, done=f"{label}_done")
                done += [*(Line(each, closes=line.closes) for each in closing), Line(label=f"{label}_done")]
    return done


def lower(cipher: Cipher, target: Target, kernels: Kernels) -> dict[str, list[Line]]:
    """By the symbol of each routine."""
    routines = {}
    for name, describe in cipher.routines.items():
        symbol = f"{cipher.symbol}_{name}"
        code = Builder(target, kernels, symbol)
        describe(code, code.argument(0, is_aligned=True), code.argument(1, is_aligned=False))
        body = _with_loops_in_reach(target, _with_wide_copies(target, with_real_registers(target, code.lines)))
        written = {register for line in body for register in line.writes}
        saved = tuple(register for register in target.general if register in written and register in target.abi.saved)
        ending = [
            Line(comment="Return"),
            *stack_lines(target, "pop", saved),
            *map(Line, idiom(target, "return")),
        ]
        routines[symbol] = [*stack_lines(target, "push", saved), *body, *ending]
    return routines
