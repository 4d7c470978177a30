"""How many words a program needs at once, and the parts of it that can run by themselves."""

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
