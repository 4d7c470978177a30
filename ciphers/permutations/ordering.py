"""How many words a program needs at once, and ways to need fewer."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from operator import or_

from ...specs.gf2 import components
from ..synthesis.programs import Program, Tape


def live_words(program: Program, counted_inputs: int) -> list[int]:
    """The live words after each step. Only the first inputs count: the others are constants or in registers anyway."""
    steps = program.steps
    ends = {operand: at for at, step in enumerate(steps) for operand in step.operands}
    ends |= dict.fromkeys(program.outputs, len(steps))
    births = dict.fromkeys(range(counted_inputs), 0)
    births.update(enumerate((at for at, step in enumerate(steps) for _ in range(step.results)), program.inputs))
    changes = Counter(births.values())
    changes.subtract(ends.get(value, birth) for value, birth in births.items())
    return list(accumulate(changes[at] for at in range(len(steps))))


def with_few_live(program: Program, state_words: int) -> Program:
    """The steps in another order: next comes one that frees the most registers, and reads the newest value."""
    readers = Counter([*program.outputs, *(operand for step in program.steps for operand in set(step.operands))])
    tape, waiting, first = Tape(program.machine, program.inputs), {}, program.inputs
    for step in program.steps:
        waiting[first], first = step, first + step.results
    renamed = dict(enumerate(tape.inputs))

    def merit(number: int) -> tuple[int, int, int]:
        """Constants take no register until they are used."""
        operands = [each for each in set(waiting[number].operands) if not state_words <= each < program.inputs]
        return (
            sum(readers[each] == 1 for each in operands),
            max((renamed[each] for each in operands), default=0),
            -number,
        )

    while waiting:
        number = max((at for at, step in waiting.items() if all(each in renamed for each in step.operands)), key=merit)
        step = waiting.pop(number)
        readers.subtract(set(step.operands))
        renamed.update(enumerate(tape.step(step._replace(operands=tuple(renamed[at] for at in step.operands))), number))
    return tape.program([renamed[output] for output in program.outputs])


def independent_parts(program: Program) -> Iterator[tuple[list[int], Program]]:
    """For a program whose outputs replace its inputs: the sets of words that it changes, each with its own program."""
    supports = [1 << at for at in range(program.inputs)]
    for step in program.steps:
        supports += [reduce(or_, (supports[operand] for operand in step.operands), 0)] * step.results
    for words, _ in components([supports[output] | 1 << at for at, output in enumerate(program.outputs)]):
        tape = Tape(program.machine, len(words))
        given = dict(zip(words, tape.inputs))
        results = tape.include(program, [given.get(at, tape.zero) for at in range(program.inputs)])
        if not (part := tape.program([results[at] for at in words])).is_identity:
            yield words, part
