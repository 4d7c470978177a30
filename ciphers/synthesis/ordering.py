"""The order of a program's steps, which decides how many copies and registers it needs."""

from collections import Counter

from .programs import Op, Program, Tape


def reordered(program: Program, state_words: int, is_depth_first: bool = False) -> Program:
    """Next comes the first step that can overwrite an operand. The inputs after the state's words are still in memory.

    If it `is_depth_first`, that is one which frees the most registers, and then one which reads the newest value.
    """
    readers = Counter([*program.outputs, *(operand for step in program.steps for operand in set(step.operands))])
    tape, waiting = Tape(program.machine, program.inputs), program.numbered_steps()
    renamed = dict(enumerate(tape.inputs))

    def is_in_registers(value: int) -> bool:
        return not state_words <= value < program.inputs

    def dies(value: int) -> bool:
        return readers[value] == 1 and is_in_registers(value)

    def merit(number: int) -> tuple[int, ...]:
        operands = [*filter(is_in_registers, set(waiting[number].operands))]
        freed = sum(map(dies, operands))
        if is_depth_first:
            return freed, max((renamed[each] for each in operands), default=0), -number
        return freed > 0, -number

    while waiting:
        number = max((at for at, step in waiting.items() if all(each in renamed for each in step.operands)), key=merit)
        step = waiting.pop(number)
        operands = list(step.operands)
        if step.op is Op.XOR and not is_depth_first:
            # The search for registers starts by overwriting the first operand.
            operands.sort(key=dies, reverse=True)
        readers.subtract(set(operands))
        renamed.update(enumerate(tape.step(step._replace(operands=tuple(renamed[at] for at in operands))), number))
    return tape.program([renamed[output] for output in program.outputs])
