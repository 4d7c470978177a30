"""The order of a program's steps, which decides how many copies and registers it needs."""

from collections import Counter
from collections.abc import Mapping

from ...compiler.liveness import last_uses, live_sizes
from .programs import Op, Program, Step, Tape


def live_words(program: Program, counted_inputs: int) -> list[int]:
    """The live words after each step. Only the first inputs count: the others are constants or in registers anyway."""
    steps, uncounted = program.steps, range(counted_inputs, program.inputs)
    births = dict(enumerate((at for at, step in enumerate(steps, 1) for _ in range(step.results)), program.inputs))
    ends = last_uses(steps, program.outputs)
    return live_sizes(len(steps), births, ends, lambda value: 0 if value in uncounted else 1)[1:]


def reordered(program: Program, state_words: int, is_depth_first: bool = False) -> Program:
    """The program with its steps in a better order. The inputs after the state's words are still in memory.

    Next comes the first step that can overwrite an operand. If it `is_depth_first`, that is one which frees the most
    registers, and then one which reads the newest value.
    """
    readers = Counter([*program.outputs, *(operand for step in program.steps for operand in set(step.operands))])
    waiting, done = program.numbered_steps(), dict[int, Step]()
    # For each value that is at hand: how many came before it.
    ages = {value: value for value in range(program.inputs)}

    def is_in_registers(value: int) -> bool:
        return not state_words <= value < program.inputs

    def dies(value: int) -> bool:
        return readers[value] == 1 and is_in_registers(value)

    def merit(number: int) -> tuple[int, ...]:
        operands = [*filter(is_in_registers, set(waiting[number].operands))]
        freed = sum(map(dies, operands))
        if is_depth_first:
            return freed, max((ages[each] for each in operands), default=0), -number
        return freed > 0, -number

    while waiting:
        number = max((at for at, step in waiting.items() if all(each in ages for each in step.operands)), key=merit)
        step = waiting.pop(number)
        operands = list(step.operands)
        if step.op is Op.XOR and not is_depth_first:
            # The search for registers starts by overwriting the first operand.
            operands.sort(key=dies, reverse=True)
        readers.subtract(set(operands))
        done[number] = step._replace(operands=tuple(operands))
        ages |= {number + at: len(ages) + at for at in range(step.results)}
    return _in_order(program, done)


def with_late_sums(program: Program) -> Program:
    """A sum with a word that was rotated by whole registers waits until it can overwrite its other operand instead.

    Its result then keeps the order of the registers, so that a loop can hand it on by wide copies.
    """
    machine, steps = program.machine, program.numbered_steps()
    renamed = {at for at, step in steps.items() if step.op is Op.ROTATE and not machine.rotation(step.argument)}
    late: set[int] = set()
    for number, step in steps.items():
        if step.op is Op.ADD and step.operands[0] in renamed:
            steps[number] = step._replace(operands=step.operands[::-1])
        if (step.op is Op.ADD and renamed.intersection(step.operands)) or late.intersection(step.operands):
            late.update(range(number, number + step.results))
    return _in_order(program, {number: steps[number] for number in sorted(steps, key=late.__contains__)})


def _in_order(program: Program, steps: Mapping[int, Step]) -> Program:
    """The program with these steps, each by the number that its first result had."""
    tape = Tape(program.machine, program.inputs)
    values = dict(enumerate(tape.inputs))
    for number, step in steps.items():
        values.update(enumerate(tape.step(step._replace(operands=tuple(values[at] for at in step.operands))), number))
    return tape.program([values[output] for output in program.outputs])
