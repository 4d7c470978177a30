"""Holds a wide word as several narrow ones: with a factor of two, as its even bits and its odd bits.

A rotation then renames the narrow words, and rotates each by itself.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

from ...compiler.kernels import KernelLibrary
from ...isa.target import Target
from ...specs.gf2 import gathered
from ..synthesis.machine import Machine, machine_of
from ..synthesis.programs import Op, Program, Tape

_BITWISE = (Op.AND, Op.OR, Op.SBOX, Op.LINEAR)


def factors(target: Target, bits: int) -> Iterator[int]:
    """The factors of interleaving: from one, which leaves a word whole, to that for words as wide as a register."""
    factor = 1
    while factor == 1 or bits // factor >= target.word_bits:
        yield factor
        factor *= 2


def interleaved_bits(bits: Sequence[int], factor: int) -> list[Sequence[int]]:
    """What each narrow word holds of a wide word's bits."""
    return [bits[first::factor] for first in range(factor)]


@dataclass(frozen=True)
class _TurnsAlike(Machine):
    """A machine whose rotations to the right cost no more than those to the left."""

    def _rotation(self, count: int) -> float:
        return min(super()._rotation(count), super()._rotation(-count % self.bits))


def narrow_machine(library: KernelLibrary, bits: int) -> Machine:
    """The machine for the narrow words. Small rotations decide whether interleaving pays, so kernels price them."""
    machine, size = machine_of(library.target, bits), library.word_bits
    if machine.has_shifter or library.rotation(size, size - 1).cost.cycles > library.rotation(size, 1).cost.cycles:
        return machine
    return _TurnsAlike(**{each.name: getattr(machine, each.name) for each in fields(machine)})


def wide_machine(target: Target, bits: int, factor: int) -> Machine:
    """The machine for a program that will be interleaved. It rotates freely, so the program uses no carries."""
    machine = machine_of(target, bits)
    if factor == 1:
        return machine
    return replace(machine, register_bits=bits, has_shifter=True, can_rotate=True, shifts_operands=True)


def interleaved(program: Program, narrow: Machine) -> Program | None:
    """The program on narrow words, those of each wide word in a row. None if it has sums, which cross all bits."""
    bits, factor = program.machine.bits, program.machine.bits // narrow.bits
    if factor == 1:
        return program
    tape = Tape(narrow, factor * program.inputs)
    values = [tape.inputs[at : at + factor] for at in range(0, len(tape.inputs), factor)]
    for step in program.steps:
        operands = [values[operand] for operand in step.operands]
        if step.op is Op.ZERO:
            values.append([tape.zero] * factor)
        elif step.op is Op.XOR:
            values.append([*map(tape.xor, *operands)])
        elif step.op is Op.MASK:
            masks = (gathered(step.argument, places) for places in interleaved_bits(range(bits), factor))
            values.append([*map(tape.mask, operands[0], masks)])
        elif step.op in (Op.ROTATE, Op.SHIFT):
            move = tape.rotate if step.op is Op.ROTATE else tape.shift
            origins = (divmod(word - step.argument, factor) for word in range(factor))
            values.append([move(operands[0][source], -places) for places, source in origins])
        elif step.op in _BITWISE:
            results = [tape.step(step._replace(operands=each, cycles=step.cycles / factor)) for each in zip(*operands)]
            values += map(list, zip(*results))
        else:
            return None
    return tape.program([word for output in program.outputs for word in values[output]])
