"""Saves registers on the stack and restores them, by a target's idioms."""

from .operands import Registers
from .parser import cheapest_idiom, idiom_ways
from .program import Instruction, cost_of
from .target import Target


def saves_in_frame(target: Target) -> bool:
    """Whether a push would leave the stack misaligned, so that sp moves once and registers are stored above it."""
    return target.abi.stack_alignment > target.word_bits // 8


def pushes(target: Target, registers: Registers) -> list[Instruction]:
    """Pushes the registers, the last first."""
    return _all(target, "push", "source", registers, registers[::-1])


def pops(target: Target, registers: Registers) -> list[Instruction]:
    return _all(target, "pop", "to", registers, registers)


def _all(target: Target, name: str, slot: str, registers: Registers, order: Registers) -> list[Instruction]:
    if len(registers) > 1 and (ways := idiom_ways(target, f"{name}_all", **{slot: registers})):
        return min(ways, key=cost_of)
    return [line for each in order for line in cheapest_idiom(target, name, **{slot: (each,)})]


def opened_frame(target: Target, size: int, saved: Registers, first_slot: int = 0) -> list[Instruction]:
    """Makes a frame of so many bytes, and stores the registers in its words from `first_slot` on."""
    return _moved(target, "reserve", "retreat", size) + _in_frame(target, "store", "source", saved, first_slot)


def closed_frame(target: Target, size: int, saved: Registers, first_slot: int = 0) -> list[Instruction]:
    """Undoes `opened_frame`."""
    return _in_frame(target, "load", "to", saved, first_slot) + _moved(target, "release", "advance", size)


def _moved(target: Target, idiom: str, for_any_pointer: str, distance: int) -> list[Instruction]:
    """Moves the stack pointer by its own idiom, or else as any pointer."""
    ways = idiom_ways(target, for_any_pointer, pointer=("sp",), distance=distance)
    if ways and not idiom_ways(target, idiom, distance=distance):
        return min(ways, key=cost_of)
    return cheapest_idiom(target, idiom, distance=distance)


def _in_frame(target: Target, idiom: str, role: str, saved: Registers, first_slot: int) -> list[Instruction]:
    code = []
    for slot, name in enumerate(saved, first_slot):
        offset = slot * target.word_bits // 8
        code += cheapest_idiom(target, idiom, pointer=("sp",), offset=offset, **{role: (name,)})
    return code
