"""A kernel as an assembly function that C can call."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..isa.allocation import allocate, demands_of
from ..isa.domain import INTEGERS, evaluate
from ..isa.kernel import Kernel
from ..isa.operands import RegisterClass, Registers
from ..isa.parser import idiom, idiom_choices
from ..isa.program import VIRTUAL, Instruction, cost_of, written_by
from ..isa.stacking import closed_frame, opened_frame, pops, pushes, saves_in_frame
from ..isa.target import Target
from ..support.errors import InputError, NoProgramError
from ..support.numbers import rounded_up
from .directives import Writer
from .header import price, title
from .state import State, state_of
from .text import counted, symbol

Code = list[Instruction]

_CROWDED = "the kernel leaves no register for the address of its operands; search with fewer --registers"


@dataclass(frozen=True)
class Body:
    """A function's code from the argument's arrival to just before the return, in named parts."""

    parts: dict[str, Code]

    @property
    def code(self) -> Code:
        return [line for part in self.parts.values() for line in part]


def setting(target: Target, register: str, value: int) -> Instruction:
    """The cheapest instruction that puts a constant in a register, which may be virtual."""
    found = []
    for form in target.computations:
        immediates, written = dict.fromkeys(form.immediates, value), list(target.results_of(form))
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
    """The kernel on registers that need not be saved, as far as they go. The base is lent only if it must be."""
    target, loose = kernel.target, kernel.virtualized()
    free = [name for name in target.allocatable if name not in {*kernel.bound_registers, *base}]
    free.sort(key=lambda name: name in target.abi.saved or name in target.abi.constants)
    names = {name: free for name in loose.registers if name.startswith(VIRTUAL)}
    unheld = names.keys() - set(loose.constants)
    borrowers = [set[str]()]
    if not kernel.pointer:
        borrowers.append(unheld - {name for group in loose.inputs + loose.outputs for name in group})
    if not kernel.pointer and len(base) == 1 and "load" in target.idioms:
        borrowers.append(unheld)
    for each in borrowers:
        allowed = names | {name: [*free, *base] for name in each}
        if (naming := allocate(allowed, demands_of([*_constants(loose), *loose.code]))) is not None:
            return loose.renamed(naming)
    raise NoProgramError(_CROWDED)


def _copy(target: Target, to: str, source: str) -> Code:
    return [] if to == source else idiom(target, "copy", to=(to,), source=(source,))


def _offsets(state: State, elements: dict[int, Registers]) -> dict[int, str]:
    word = state.kernel.target.word_bits
    pairs = ((at, index, name) for at, group in sorted(elements.items()) for index, name in enumerate(group))
    return {(at * state.bits + index * word) // 8: name for at, index, name in pairs}


def _transfers(state: State, base: Registers, verb: str, offsets: Iterable[tuple[int, str]]) -> Code:
    """The loads or stores. On a target without offsets, they must follow one another from 0."""
    target = state.kernel.target
    name = verb if target.takes_offsets(verb) or f"{verb}_next" not in target.idioms else f"{verb}_next"
    if state.bits < target.word_bits:
        name += f"_{state.bits}"
    return [line for at, r in offsets for line in idiom(target, name, pointer=base, offset=at, to=(r,), source=(r,))]


def _loads_and_stores(state: State, base: Registers) -> tuple[Code, Code]:
    kernel, target = state.kernel, state.kernel.target
    inputs, outputs = dict(enumerate(kernel.inputs)), dict(zip(state.outputs, kernel.outputs))
    if not target.takes_offsets("store"):
        outputs = {at: group for at, group in inputs.items() if at < max(outputs)} | outputs
    loads = _transfers(state, base, "load", sorted(_offsets(state, inputs).items(), key=lambda at: at[1] in base))
    words = _offsets(state, outputs)
    stores = _transfers(state, base, "store", (each for each in words.items() if each[1] not in base))
    if set(base).isdisjoint(written_by([*loads, *(() if kernel.pointer else kernel.code)])):
        return loads, stores
    save, restore = _saving(target, base)
    loads, stores = save + loads, restore + stores
    if late := [offset for offset, name in words.items() if name in base]:
        # An output lies in the base. It waits in a spare register until another has been stored.
        spares = sorted(set(target.general) - {*words.values(), *target.abi.constants}, key=target.general.index)
        if not spares:
            raise NoProgramError(_CROWDED)
        spare = min(spares, key=lambda name: name in target.abi.saved)
        freed = next((name for name in words.values() if name not in base), spare)
        last = _copy(target, freed, spare) + _transfers(state, base, "store", ((offset, freed) for offset in late))
        stores = _copy(target, spare, base[0]) + stores + last
    return loads, stores


def _saving(target: Target, registers: Registers) -> tuple[Code, Code]:
    """The code that saves the registers on the stack, and the code that restores them."""
    if not registers or not saves_in_frame(target):
        return pushes(target, registers), pops(target, registers)
    size = rounded_up(len(registers) * target.word_bits // 8, target.abi.stack_alignment)
    return opened_frame(target, size, registers), closed_frame(target, size, registers)


def stack_arguments(target: Target, count: int, depth: int = 0) -> Code:
    """Loads those of the first `count` arguments that C leaves on the stack, once sp has gone down by `depth`."""
    registers = [name for group in target.abi.arguments[:count] for name in group if name in target.abi.on_stack]
    load = "load_argument" if "load_argument" in target.idioms else "load"
    offsets = {name: (target.abi.on_stack[name] + depth) % (1 << target.address_bits) for name in registers}
    return [
        line for name, at in offsets.items() for line in idiom(target, load, to=(name,), pointer=("sp",), offset=at)
    ]


def function_body(kernel: Kernel) -> Body:
    target, base = kernel.target, _base(kernel)
    kernel = _placed(kernel, base)
    loads, stores = ([], []) if kernel.operands_in_memory else _loads_and_stores(state_of(kernel), base)
    copies = [line for to, source in zip(base, target.abi.arguments[0]) for line in _copy(target, to, source)]
    fetched = stack_arguments(target, 1)
    if written_by(fetched) & set(target.abi.saved):
        raise InputError(f"a function cannot take its argument from the stack into a register that {target.name} saves")
    parts = {"Load": copies + _constants(kernel) + loads, "The kernel": list(kernel.code), "Store": stores}
    written = written_by(Body(parts).code)
    saved = tuple(name for name in target.general if name in written and name in target.abi.saved)
    save, restore = _saving(target, saved)
    parts["Restore " + ", ".join(target.abi.constants)] = restoring(kernel, written)
    parts = {"Take the argument from the stack": fetched, "Save registers": save, **parts}
    return Body({name: code for name, code in (parts | {"Restore": restore}).items() if code})


def function_name(kernel: Kernel, wanted: str) -> str:
    return symbol(wanted, {*kernel.target.widths, *kernel.target.aliases, "start"})


def function(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    target, state, name = kernel.target, state_of(kernel), function_name(kernel, name)
    parts = function_body(kernel).parts | {"Return": idiom(target, "return")}
    costs = f"{price(Body(parts).code)} in all, of which the kernel takes {counted(kernel.cost.cycles, 'cycles')}."
    writer, body = Writer(target), []
    for part, code in parts.items():
        body += [writer.remark(f"{part}: {counted(cost_of(code).cycles, 'cycles')}"), *map(writer.instruction, code)]
    lines = [
        *writer.comment([title(kernel), costs, "", f"{state.prototype(name)};", "", *state.description(), "", *notes]),
        *writer.start(Body(parts).code),
        *writer.function(name, body, alignment=min(4, max(2, target.word_bits // 8))),
        *writer.finish(),
    ]
    return "\n".join(lines) + "\n"
