"""A kernel: straight-line code, what it computes, and where its operands lie."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Protocol

from .allocation import Demand, allocate, demands_of
from .domain import Domain, Value
from .machine import Machine
from .operands import Registers
from .parser import address_text
from .program import Instruction, cost_of, fixed_registers, rename, virtual, written_by
from .target import Cost, Target


def memory_place(word: int) -> str:
    return f"@{word}"


class Spec(Protocol):
    """What a kernel must compute. It knows nothing of any program."""

    @property
    def bits(self) -> int | None:
        """The width of an operand; None if every bit of its registers is a lane of its own."""

    @property
    def clean(self) -> bool:
        """Whether the bits above `bits` are zero on entry, and must be zero on exit."""

    @property
    def kept(self) -> Sequence[int]:
        """The inputs that must come out as they went in."""

    @property
    def input_names(self) -> Sequence[str]: ...

    @property
    def output_names(self) -> Sequence[str]: ...

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]: ...

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        """Inputs for a simulator."""

    def to_json(self) -> dict[str, Any]: ...

    def describe(self) -> str: ...


@dataclass(frozen=True)
class Pins:
    """The registers that a user asks for. Empty means: any."""

    inputs: tuple[Registers, ...] = ()
    outputs: tuple[Registers, ...] = ()
    scratch: Registers | None = None
    reserved: Registers = ()
    # Registers that hold a known value, and must keep it.
    constants: tuple[tuple[str, int], ...] = ()

    @property
    def operands(self) -> Registers:
        return tuple(dict.fromkeys(name for group in self.inputs + self.outputs for name in group))

    def free(self, target: Target) -> Registers:
        """The registers that are left to the kernel's own choice."""
        pool = target.allocatable if self.scratch is None else self.scratch
        if self.scratch is not None and not self.inputs:
            pool += tuple(name for name in target.allocatable if name not in pool)
        return tuple(name for name in pool if name not in (*self.reserved, *self.operands, *dict(self.constants)))


@dataclass(frozen=True)
class Kernel:
    """Code with its operands. Its registers may be virtual. Real ones bind nothing: `placed` names them anew."""

    target: Target
    spec: Spec
    code: tuple[Instruction, ...]
    inputs: tuple[Registers, ...]
    outputs: tuple[Registers, ...]
    # Registers that hold a known value on entry.
    constants: Mapping[str, int] = field(default_factory=dict)
    complemented_inputs: tuple[int, ...] = ()
    complemented_outputs: tuple[int, ...] = ()
    # The most that it has on the stack at one time.
    stack_bytes: int = 0
    # Operands that do not fit in registers lie in so many words of memory, at the address in `pointer`.
    memory_words: int = 0
    pointer: Registers = ()

    @cached_property
    def cost(self) -> Cost:
        return cost_of(self.code)

    @cached_property
    def memory(self) -> Registers:
        """The places in memory, in order of their addresses."""
        return tuple(map(memory_place, range(self.memory_words)))

    @property
    def state_widths(self) -> dict[str, int]:
        """The bits of every register, flag and place in memory."""
        return {**self.target.state_widths, **dict.fromkeys(self.memory, self.target.word_bits)}

    def _addresses(self, domain: Domain, start: int) -> dict[str, Value]:
        size, bits = self.target.word_bits // 8, self.target.address_bits
        return {place: domain.constant(start + size * at, bits) for at, place in enumerate(self.memory)}

    def write_memory(self, machine: Machine, start: int) -> None:
        """Stores what the machine's state has for each place in memory, from the address `start` on."""
        for place, address in self._addresses(machine.domain, start).items():
            machine.store("data", address, machine.state[place], self.target.word_bits // 8)

    def read_memory(self, machine: Machine, start: int) -> dict[str, Value]:
        addresses, size = self._addresses(machine.domain, start), self.target.word_bits // 8
        return {place: machine.load("data", address, size) for place, address in addresses.items()}

    @property
    def operands_in_memory(self) -> bool:
        """Whether the inputs lie in memory. If not, any memory that the kernel has is scratch space."""
        return any(place in self.memory for group in self.inputs for place in group)

    @property
    def survivors(self) -> set[str]:
        """The places that it may write, but leaves as it found them."""
        return {*self.pointer, *(name for index in self.spec.kept for name in self.inputs[index])}

    def spelling(self, place: str) -> str:
        """A place in memory is written as the target addresses it."""
        if place not in self.memory:
            return place
        offset = self.memory.index(place) * self.target.word_bits // 8
        return address_text(self.target, self.pointer, offset)

    @cached_property
    def written(self) -> set[str]:
        return written_by(self.code)

    @cached_property
    def registers(self) -> Registers:
        """Every register that it uses: inputs, outputs, then the rest in order of appearance."""
        groups = [*self.inputs, *self.outputs, *(group for line in self.code for group in line.groups)]
        elsewhere = {"sp", *self.memory}
        named = [name for group in groups for name in group if name not in elsewhere]
        return tuple(dict.fromkeys(named + sorted(fixed_registers(self.target, self.code))))

    @cached_property
    def clobbers(self) -> Registers:
        results = {name for group in self.outputs for name in group} | self.survivors
        written = self.written | set(self.memory)
        return tuple(name for name in self.registers + self.memory if name in written and name not in results)

    @property
    def flags(self) -> tuple[str, ...]:
        written = self.written
        return tuple(flag for flag in self.target.flags if flag in written)

    @property
    def lost_constants(self) -> dict[str, int]:
        """The ABI's constants whose registers it changes, or takes for operands."""
        taken = {*self.clobbers, *(name for group in self.inputs + self.outputs for name in group)}
        return {name: value for name, value in self.target.abi.constants.items() if name in taken}

    @property
    def debt(self) -> str:
        """What the caller must do about the ABI's constants; empty if nothing."""
        lost = [f"{name} = {value}" for name, value in self.lost_constants.items()]
        return f"restore {', '.join(lost)} before compiled C runs" if lost else ""

    def rank(self, minimize: str) -> tuple[int, ...]:
        """A key by which the better kernel comes first."""
        return (*self.cost.ranked(minimize), len(self.registers))

    def renamed(self, names: Mapping[str, str]) -> "Kernel":
        return replace(
            self,
            code=tuple(instruction.renamed(names) for instruction in self.code),
            inputs=tuple(rename(group, names) for group in self.inputs),
            outputs=tuple(rename(group, names) for group in self.outputs),
            constants={names.get(name, name): value for name, value in self.constants.items()},
        )

    @cached_property
    def bound_registers(self) -> set[str]:
        """The registers that cannot be renamed: instructions imply them, or they hold the ABI's constants."""
        alone = (demand.registers for demand in demands_of(self.code) if demand.choices == (demand.registers,))
        return fixed_registers(self.target, self.code) | {
            *(name for group in alone for name in group if name in self.target.general),
            *self.pointer,
            *(self.constants.keys() & self.target.abi.constants),
        }

    def virtualized(self, prefix: str = "v") -> "Kernel":
        movable = [name for name in self.registers if name not in self.bound_registers]
        return self.renamed({name: virtual(f"{prefix}{number}") for number, name in enumerate(movable)})

    def placed(self, pins: Pins) -> "Kernel | None":
        """The same code on the user's registers, or None if its instructions cannot take them."""
        kernel, bound = self.virtualized(), self.bound_registers
        free = tuple(name for name in pins.free(self.target) if name not in bound)
        changed = bound & self.written | set(self.pointer)
        if changed & set(pins.reserved) or (pins.scratch is not None and changed - set(pins.scratch)):
            return None
        if bound & {*pins.operands, *dict(pins.constants)} or (self.operands_in_memory and pins.operands):
            return None
        allowed: dict[str, Sequence[str]] = {name: free for name in kernel.registers if name not in bound}
        if pins.scratch is not None:
            inputs = {name for group in kernel.inputs for name in group}
            for name in allowed:
                allowed[name] = [real for real in free if (real in pins.scratch) != (name in inputs)]
        demands = demands_of(kernel.code)
        holders = {value: name for name, value in pins.constants}
        assumed = {(name,): holders.get(value) for name, value in kernel.constants.items() if name not in bound}
        if None in assumed.values():
            return None
        for group, wanted in (
            *zip(kernel.inputs, pins.inputs),
            *zip(kernel.outputs, pins.outputs),
            *((g, (str(r),)) for g, r in assumed.items()),
        ):
            for name, real in zip(group, wanted):
                allowed[name] = (real,)
                demands.append(Demand((name,), ((real,),)))
        naming = allocate(allowed, demands)
        return None if naming is None else kernel.renamed(naming)
