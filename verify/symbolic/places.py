"""Where values lie: in registers, in flags, or in bytes of memory. And what those places are called."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ...emit.text import high_first
from ...isa.calling import trial_call
from ...isa.domain import split
from ...isa.machine import Bytes, Machine
from ...isa.operands import RegisterClass, Registers
from ...isa.parser import address_text
from ...isa.target import Target
from ...support.errors import InputError
from .program import Program


class Cell(NamedTuple):
    """A byte at a distance from the address that `base` holds on entry. With no base, the distance is the address."""

    base: tuple["Place", ...]
    offset: int
    memory: str = "data"

    def plus(self, distance: int) -> "Cell":
        return Cell(self.base, self.offset + distance, self.memory)


Place = str | Cell
STACK = ("sp",)
# Addresses this near to the stack pointer belong to the stack.
STACK_REACH = 0x700
_SLOT_PREFIX = "sp+"


def high_address(target: Target) -> int:
    """An address that is far from RAM and flash."""
    return 0xF8 << target.address_bits - 8


def stack_pointer_of(target: Target) -> int:
    """The stack pointer on entry: high, and just above a multiple of 256, so that a frame must borrow."""
    return (high_address(target) + 8) % (1 << target.widths.get("sp", target.address_bits))


def stack_slot(offset: int) -> str:
    """The name, in place of a register's, of an argument's word that lies so far from the stack pointer on entry."""
    return f"{_SLOT_PREFIX}{offset}"


def stack_arguments(target: Target, stack_pointer: int, names: Iterable[str]) -> dict[str, list[Cell]]:
    """The bytes on entry, the lowest first, of those registers and slots that C passes on the stack."""
    slots = {name: int(name.removeprefix(_SLOT_PREFIX)) for name in names if name.startswith(_SLOT_PREFIX)}
    if not (offsets := {**target.abi.on_stack, **slots}):
        return {}
    # The stack lies where a call writes its return address.
    memory, size = next((memory for memory, _ in trial_call(target).memory), "data"), target.word_bits // 8
    order = range(size) if target.byte_order == "little" else range(size)[::-1]
    return {name: [Cell((), stack_pointer + offset + at, memory) for at in order] for name, offset in offsets.items()}


def pushed_arguments(caller: Machine) -> Bytes:
    """The bytes that C would have put on the stack before a call, from the registers and slots that stand for them."""
    return {
        (cell.memory, cell.offset): byte
        for name, cells in stack_arguments(caller.target, caller.state["sp"], caller.state).items()
        for cell, byte in zip(cells, split(caller.domain, caller.state[name], 8, len(cells)))
    }


def width_of(target: Target, place: Place) -> int:
    return 8 if isinstance(place, Cell) else target.widths.get(place, 1)


@cache
def register_groups(target: Target) -> dict[str, Registers]:
    """The groups of registers that have a name of their own, by that name in lower case."""
    classes = (kind for kind in target.kinds.values() if isinstance(kind, RegisterClass))
    return {name.lower(): group for kind in classes for name, group in kind.members.items() if name not in group}


def place_name(program: Program, place: Place) -> str:
    if isinstance(place, str):
        return place
    if not place.base:
        return program.name_of(place.offset, is_flash=place.memory != "data")
    base = pointer_name(program, place.base)
    if place.base in register_groups(program.target).values():
        return f"{base}{place.offset:+}"
    if base in program.target.widths:
        with suppress(InputError, StopIteration):
            return address_text(program.target, (base,), place.offset)
    return f"[{base}{place.offset:+}]"


def pointer_name(program: Program, base: tuple[Place, ...]) -> str:
    groups = {group: name.upper() for name, group in register_groups(program.target).items()}
    if isinstance(base[0], Cell):
        return f"the pointer at {place_name(program, base[0])}"
    return groups.get(tuple(map(str, base))) or high_first(list(map(str, base)))
