"""A mixing in a frame, from the program that it has outside the frame.

Where a frame moves the bits of all words alike, it changes only the rotations of that program. Their shared sums
stay, which the masks of the framed matrix would hide.
"""

from functools import lru_cache

from ....specs.gf2 import Rows, inverted, moving, product
from ..machine import Machine
from ..programs import Op, Program, Tape
from .maps import linear_map
from .sums import Wanted, by_sums


def _within_words(frame: tuple[Wanted, ...], bits: int) -> Rows | None:
    """What the frame does to each word, if that is the same for all."""
    first = tuple(form or 0 for form in frame[0])
    is_alike = all(word == tuple(form << bits * at for form in first) for at, word in enumerate(frame))
    return first if is_alike and max(first) >> bits == 0 else None


def _with_framed_rotations(program: Program, frame: Rows) -> Program:
    machine, tape = program.machine, Tape(program.machine, program.inputs)
    values = list(tape.inputs)
    for step in program.steps:
        operands = [values[operand] for operand in step.operands]
        if step.op is Op.XOR:
            values.append(tape.xor(*operands))
        else:
            rotation = moving([(at + step.argument) % machine.bits for at in range(machine.bits)])
            values += tape.include(
                linear_map(machine, 1, [product(frame, product(rotation, inverted(frame)))]), operands
            )
    return tape.program([values[output] for output in program.outputs])


@lru_cache(maxsize=1 << 10)
def through_frame(machine: Machine, plain: tuple[Wanted, ...], frame: tuple[Wanted, ...]) -> list[Program]:
    """The framed map's programs: one for each program of the plain map that has only XORs and rotations."""
    if (within := _within_words(frame, machine.bits)) is None:
        return []
    programs = dict.fromkeys(by_sums(machine, len(plain), plain))
    simple = (each for each in programs if all(step.op in (Op.XOR, Op.ROTATE) for step in each.steps))
    return [_with_framed_rotations(program, within) for program in simple]
