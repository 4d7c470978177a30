"""Fits the compiler to the user's real processor: its part, its reserved registers, its accumulator and its stack."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..compiler.accumulating import Expander, Item
from ..compiler.machine.assembly import Assembly
from ..compiler.machine.finishing import Finished
from ..compiler.machine.listing import Line
from ..compiler.machine.stack import stack_of
from ..emit.function import stack_arguments
from ..isa.accumulator import accumulator_of, register_view
from ..isa.operands import Registers
from ..isa.parser import cheapest_idiom
from ..isa.program import Program
from ..isa.target import Target
from ..isa.target_files import REGISTER_VIEW
from ..search.options import RunOptions, pins_of
from ..support.errors import InputError, NoProgramError
from ..support.options import PathLike, RegisterNames
from ..verify.parts import target_for_part
from .kernels import CipherKernels

# A mode takes the key, the IV or counter, the data and their length.
_MOST_ARGUMENTS = 4


@dataclass(frozen=True)
class Fit:
    # What the user called the target, and what runs the code.
    isa: str
    target: Target
    # The value of --isa that gives the part's instructions.
    fitted_isa: str
    # What kernels are for. Stored ones serve whatever is reserved, since they get their registers anew.
    kernel_target: Target
    # What the compiler sees.
    compiled: Target
    reserved: Registers

    def provider(self, options: RunOptions) -> CipherKernels:
        real = CipherKernels(self.target, self.fitted_isa, options)
        if self.kernel_target is self.target:
            return real
        return CipherKernels(self.kernel_target, f"{self.fitted_isa}+{REGISTER_VIEW}", options, real)

    def real(self, assembly: Assembly, argument_counts: Mapping[str, int], minimize: str) -> Assembly:
        """The compiler's routines as the real processor must run them. The counts are of those that C calls."""
        routines, sections = dict(assembly.routines), dict(assembly.sections)
        if self.kernel_target is not self.target:
            routines = {
                name: _expanded(self.target, each, assembly.routines, minimize) for name, each in routines.items()
            }
        if self.target.abi.on_stack:
            entered = {
                name: _with_stack_arguments(self.target, each, argument_counts.get(name, 0))
                for name, each in routines.items()
            }
            sections = {each.name: sections[name] for name, pair in entered.items() for each in pair}
            routines = {each.name: each for pair in entered.values() for each in pair}
        lines = (line.instruction for routine in routines.values() for line in routine.lines if line.instruction)
        for line in lines if self.reserved else ():
            if used := (line.reads | line.writes) & set(self.reserved):
                raise NoProgramError(f"no program was found that leaves {min(used)} alone: it needs `{line}`")
        return replace(assembly, target=self.target, routines=routines, sections=sections)


def fit_of(isa: PathLike, mcu: str | None, reserve: RegisterNames | None) -> Fit:
    target, fitted_isa = target_for_part(os.fspath(isa), mcu)
    accumulator = accumulator_of(target)
    kernel_target = register_view(target) if accumulator else target
    reserved = pins_of(target, {"reserve": reserve}, 0, 0, 1).reserved
    roles = {
        "holds an argument": [name for group in target.abi.arguments[:_MOST_ARGUMENTS] for name in group],
        "holds a constant of the ABI": list(target.abi.constants),
        "is the accumulator": [accumulator.name] if accumulator else [],
    }
    for role, registers in roles.items():
        if clash := [name for name in reserved if name in registers]:
            raise InputError(f"--reserve cannot take {clash[0]}, which {role} on {target.name}")
    left = tuple(name for name in kernel_target.allocatable if name not in reserved)
    compiled = replace(kernel_target, allocatable=left) if reserved else kernel_target
    return Fit(os.fspath(isa), target, fitted_isa, kernel_target, compiled, reserved)


def _expanded(target: Target, routine: Finished, routines: Mapping[str, Finished], minimize: str) -> Finished:
    def read_outside(callee: str | None) -> set[str]:
        if callee is not None and callee in routines:
            return set(routines[callee].inputs)
        return {*routine.outputs, *target.abi.saved, *target.abi.constants}

    items: list[Item] = [line.instruction or line.label for line in routine.lines]
    lines = [
        replace(routine.lines[index], instruction=None if isinstance(item, str) else item)
        for index, item in Expander(target).expand(items, read_outside, minimize)
    ]
    return replace(routine, lines=lines)


def _with_stack_arguments(target: Target, routine: Finished, count: int) -> list[Finished]:
    """The routine with the loads of its arguments; or with a wrapper, if they go into registers that must be saved."""

    def lines(layer: str, code: Program, callee: str = "") -> list[Line]:
        return [Line(layer, each, callee=callee) for each in code]

    loads, stack = stack_arguments(target, count), stack_of(target)
    saved = tuple(name for name in target.abi.saved if any(name in line.writes for line in loads))
    if not saved:
        return [replace(routine, lines=[*lines("Entry", loads), *routine.lines])]
    inner = replace(routine, name=f"{routine.name}_body", is_public=False)
    saved += stack.link
    size = stack.frame_bytes(saved, 0)
    wrapper = [
        *lines("Entry", [*stack.prologue(saved, 0), *stack_arguments(target, count, size)]),
        *lines("Entry", cheapest_idiom(target, "call", label=inner.name), inner.name),
        *lines(
            "Return",
            stack.epilogue(saved, 0, next(name for name in target.allocatable if name not in target.abi.saved)),
        ),
    ]
    return [inner, replace(routine, lines=wrapper, frame_bytes=size, pool_bytes=0)]
