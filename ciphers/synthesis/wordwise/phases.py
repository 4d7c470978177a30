"""Moves the rotations of a program to where they cost least.

XOR, AND, OR and masks treat all places of a word alike. Such a step may therefore work on rotated operands, and its
readers then rotate its result back. That rotation is the step's phase.
"""

from collections.abc import Callable, Iterator
from functools import partial

from ....compiler.liveness import count_uses
from ...spec.graph import ones
from ..programs import Op, Program, Step, Tape

_BITWISE = (Op.XOR, Op.AND, Op.OR, Op.MASK)
# The time of the search grows with the cube of the steps.
MAX_STEPS = 36

# A value of a tape, and the rotation to the left that is still to be applied to it.
Pending = tuple[int, int]
# Records one step in another way. It takes the tape, the step and its operands, and gives its result.
Rewrite = Callable[[Tape, Step, list[Pending]], Pending]


def _rewritten(program: Program, chosen: set[int], rewrite: Rewrite) -> Program:
    """The program with the chosen steps rewritten. Rotations that come to follow each other are merged."""
    tape = Tape(program.machine, program.inputs)
    values: list[Pending] = [(value, 0) for value in tape.inputs]
    for number, step in program.numbered_steps().items():
        operands = [values[operand] for operand in step.operands]
        if number in chosen:
            values.append(rewrite(tape, step, operands))
        elif step.op is Op.ROTATE:
            values.append((operands[0][0], operands[0][1] + step.argument))
        else:
            plain = tuple(tape.rotate(*operand) for operand in operands)
            values += [(result, 0) for result in tape.step(step._replace(operands=plain))]
    return tape.program([tape.rotate(*values[output]) for output in program.outputs])


def _in_phase(phase: int, tape: Tape, step: Step, operands: list[Pending]) -> Pending:
    turned = [tape.rotate(value, count + phase) for value, count in operands]
    if step.op is Op.MASK:
        return tape.mask(turned[0], tape.machine.rotated(step.argument, phase)), -phase
    return tape.binary(step.op, *turned), -phase


def _following(operand: int, tape: Tape, step: Step, operands: list[Pending]) -> Pending:
    return _in_phase(-operands[operand][1], tape, step, operands)


def _as_shift(phase: int, distance: int, tape: Tape, step: Step, operands: list[Pending]) -> Pending:
    """A mask as a shift. In this phase, the mask clears just the bits that the shift fills with zeros."""
    ((value, count),) = operands
    return tape.shift(tape.rotate(value, count + phase - distance), distance), -phase


def _shifts(program: Program, mask: int) -> Iterator[Rewrite]:
    """The two ways to make a mask by a shift, if the bits that it clears are all in a row."""
    machine, kept = program.machine, mask.bit_count()
    for phase in range(machine.bits):
        if machine.rotated(mask, phase) == ones(kept):
            yield partial(_as_shift, phase, kept - machine.bits)
            yield partial(_as_shift, phase - kept, machine.bits - kept)


def _neighbours(program: Program) -> Iterator[Program]:
    """The programs in which one step has another phase, together with the steps that only it reads."""
    steps, bits = program.numbered_steps(), program.machine.bits
    readers = count_uses(program.steps, program.outputs)
    rotations = {number: step for number, step in steps.items() if step.op is Op.ROTATE}
    trees: dict[int, set[int]] = {}
    for number, step in steps.items():
        if step.op not in _BITWISE:
            continue
        tree = trees[number] = {number}.union(*(trees.get(each, ()) for each in step.operands if readers[each] == 1))
        # A phase is worth trying if it takes the place of a rotation before the tree, or of one after it.
        before = (rotations[each] for member in tree for each in steps[member].operands if each in rotations)
        after = (each for each in rotations.values() if each.operands == (number,))
        for phase in sorted({*(-each.argument % bits for each in before), *(each.argument for each in after)}):
            yield _rewritten(program, tree, partial(_in_phase, phase))
        for rewrite in _shifts(program, step.argument) if step.op is Op.MASK else ():
            yield _rewritten(program, {number}, rewrite)


def _descended(program: Program) -> Program:
    while (best := min(_neighbours(program), key=lambda each: each.cycles, default=program)).cycles < program.cycles:
        program = best
    return program


def with_best_phases(program: Program) -> Program:
    """The best program that steepest descent finds, from these phases and from those that leave operands in place."""
    if len(program.steps) > MAX_STEPS:
        return program
    bitwise = {number for number, step in program.numbered_steps().items() if step.op in _BITWISE}
    starts = [program, *(_rewritten(program, bitwise, partial(_following, at)) for at in (0, -1))]
    return min(map(_descended, dict.fromkeys(starts)), key=lambda each: each.cycles)
