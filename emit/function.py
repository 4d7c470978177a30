"""A kernel as an assembly function that C can call."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..isa.allocation import allocate, demands_of
from ..isa.domain import INTEGERS, evaluate
from ..isa.errors import InputError, NoProgramError
from ..isa.kernel import Kernel
from ..isa.operands import Immediate, RegisterClass, Registers
from ..isa.parser import idiom, idiom_choices
from ..isa.program import VIRTUAL, Instruction, cost_of
from ..isa.target import Target
from .header import price, title
from .state import State, state_of
from .text import comment, counted, symbol

Code = list[Instruction]


@dataclass(frozen=True)
class Body:
    """From the argument's arrival to just before the return, in named parts."""

    parts: dict[str, Code]

    @property
    def code(self) -> Code:
        return [line for part in self.parts.values() for line in part]


def setting(target: Target, register: str, value: int) -> Instruction:
    """The cheapest instruction that puts a constant in a register, which may be virtual."""
    found = []
    for form in target.computations:
        immediates = {name: value for name, kind in form.operands.items() if isinstance(kind, Immediate)}
        written = [name for name in form.meaning.writes if name not in target.flags]
        if len(written) != 1 or form.operands.keys() != {*written, *immediates} or form.reads - set(immediates):
            continue
        kind = form.operands[written[0]]
        if isinstance(kind, RegisterClass) and kind.span == 1:
            stand_in = next(iter(kind.spellings)) if register.startswith(VIRTUAL) else (register,)
            if form.accepts({**immediates, written[0]: stand_in}):
                result = form.meaning.writes[written[0]]
                if evaluate(form.meaning, INTEGERS, immediates, only=form.meaning.needed([result]))[result] == value:
                    found.append(Instruction(form, {**immediates, written[0]: (register,)}))
    if not found:
        raise NoProgramError(f"no one instruction of {target.name} loads {value:#x}; search again without --assume")
    return min(found, key=lambda line: line.cost)


def restoring(kernel: Kernel, registers: set[str]) -> Code:
    """Gives those of the `registers` that hold the ABI's constants their values back."""
    constants = kernel.target.abi.constants
    return [setting(kernel.target, name, value) for name, value in constants.items() if name in registers]


def _constants(kernel: Kernel) -> Code:
    given = kernel.target.abi.constants.items()
    return [setting(kernel.target, *each) for each in kernel.constants.items() if each not in given]


def _base(kernel: Kernel) -> Registers:
    """The registers through which the array is reached."""
    target = kernel.target
    if not target.abi.arguments:
        raise InputError(f"the file of {target.name} gives no arguments under [abi], which a function needs")
    if kernel.pointer:
        return kernel.pointer
    load = "load" if "load" in target.idioms else "load_next"
    choices = idiom_choices(target, load, to=target.allocatable[:1], offset=0)
    choices = [group for group in choices if kernel.bound_registers.isdisjoint(group)] or choices
    return min(choices, key=lambda group: (group != target.abi.arguments[0], group[0] in target.abi.saved))


def _placed(kernel: Kernel, base: Registers) -> Kernel:
    """On registers that need not be saved, as far as they go. The base is lent to temporaries only if it must be."""
    target, loose = kernel.target, kernel.virtualized()
    free = [name for name in target.allocatable if name not in {*kernel.bound_registers, *base}]
    free.sort(key=lambda name: name in target.abi.saved or name in target.abi.constants)
    held = {*loose.constants, *(name for group in loose.inputs + loose.outputs for name in group)}
    for lent in ((), () if kernel.pointer else base):
        names = (name for name in loose.registers if name.startswith(VIRTUAL))
        allowed = {name: free if name in held else [*free, *lent] for name in names}
        if (naming := allocate(allowed, demands_of([*_constants(loose), *loose.code]))) is not None:
            return loose.renamed(naming)
    raise NoProgramError("the kernel leaves no register for the address of its operands; search with fewer --registers")


def _transfers(state: State, base: Registers, verb: str, elements: dict[int, Registers]) -> Iterator[Instruction]:
    """Without offsets, the elements must follow one another from the first."""
    target = state.kernel.target
    name = verb if verb in target.idioms else f"{verb}_next"
    name += f"_{state.bits}" * (state.bits < target.word_bits)
    for at, group in sorted(elements.items()):
        for index, register in enumerate(group):
            offset = (at * state.bits + index * target.word_bits) // 8
            yield from idiom(target, name, pointer=base, offset=offset, to=(register,), source=(register,))


def _stacking(target: Target, verb: str, registers: Sequence[str]) -> Code:
    with suppress(InputError):
        if len(registers) > 1:
            return idiom(target, f"{verb}_all", to=tuple(registers), source=tuple(registers))
    ordered = registers if verb == "push" else registers[::-1]
    return [line for name in ordered for line in idiom(target, verb, to=(name,), source=(name,))]


def _written(code: Sequence[Instruction]) -> set[str]:
    return {name for line in code for name in line.writes}


def function_body(kernel: Kernel) -> Body:
    target, base = kernel.target, _base(kernel)
    kernel = _placed(kernel, base)
    state = state_of(kernel)
    loads = stores = Code()
    if not kernel.operands_in_memory:
        inputs, outputs = dict(enumerate(kernel.inputs)), dict(zip(state.outputs, kernel.outputs))
        if "store" not in target.idioms:
            outputs = {at: group for at, group in inputs.items() if at < max(outputs)} | outputs
        loads, stores = list(_transfers(state, base, "load", inputs)), list(_transfers(state, base, "store", outputs))
    if set(base) & _written([*loads, *(() if kernel.pointer else kernel.code)]):
        loads, stores = _stacking(target, "push", base) + loads, _stacking(target, "pop", base) + stores
    moves = [(to, source) for to, source in zip(base, target.abi.arguments[0]) if to != source]
    copies = [line for to, source in moves for line in idiom(target, "copy", to=(to,), source=(source,))]
    parts = {"Load": copies + _constants(kernel) + loads, "The kernel": list(kernel.code), "Store": stores}
    written = _written(Body(parts).code)
    saved = [name for name in target.general if name in written and name in target.abi.saved]
    parts["Restore " + ", ".join(target.abi.constants)] = restoring(kernel, written)
    parts = {"Save registers": _stacking(target, "push", saved), **parts}
    return Body({name: code for name, code in (parts | {"Restore": _stacking(target, "pop", saved)}).items() if code})


def function_name(kernel: Kernel, wanted: str) -> str:
    return symbol(wanted, {*kernel.target.widths, *kernel.target.aliases, "start"})


def function(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    target, state, name = kernel.target, state_of(kernel), function_name(kernel, name)
    parts = function_body(kernel).parts | {"Return": idiom(target, "return")}
    costs = f"{price(Body(parts).code)} in all, of which the kernel takes {counted(kernel.cost.cycles, 'cycles')}."
    lines = [
        *comment([title(kernel), costs, "", f"{state.prototype(name)};", "", *state.description(), "", *notes]),
        *target.tools.prelude,
        f'.section .text.{name},"ax",%progbits',
        f".balign {min(4, max(2, target.word_bits // 8))}",
        f".global {name}",
        f".type {name}, %function",
        f"{name}:",
    ]
    for part, code in parts.items():
        lines += [f"\t/* {part}: {counted(cost_of(code).cycles, 'cycles')} */", *(f"\t{line}" for line in code)]
    return "\n".join([*lines, f".size {name}, . - {name}"]) + "\n"
