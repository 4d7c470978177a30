"""Takes rounds apart into S-boxes, key additions and the rest, so that rounds which differ can share code."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ....specs.gf2 import is_permutation
from ...spec.graph import ones
from ..programs import Op, Program
from ..stages import Compute, Subroutine, Use, computing
from .segments import Instance, without_variables

SBOXES = "S-boxes"


def before_key_addition(instance: Instance) -> Instance | None:
    """If a round ends by XORing a key into all its state: the round without that, its keys in the state's order."""
    segment, bits = instance.segment, instance.segment.bits
    start, size = bits * segment.state_words, bits * segment.key_words
    added = [(form or 0) >> start & ones(size) for form in segment.outputs]
    if len(added) != size or not is_permutation(added) or not (keyless := without_variables(segment, start, size)):
        return None
    keys = tuple(instance.keys[form.bit_length() - 1] for form in added)
    return instance._replace(segment=replace(keyless, key_words=0), keys=keys)


def layered(layer: str, program: Program, constants: tuple[int, ...] = ()) -> list[Use]:
    """The program's stages. S-boxes through which all its values pass are a stage of their own."""
    machine, first = program.machine, program.inputs
    for at, step in enumerate(program.steps):
        later = program.steps[at + 1 :]
        read = (*(operand for each in later for operand in each.operands), *program.outputs)
        if step.op is Op.SBOX and min(read) >= first:
            count = len(step.operands)
            before = Program(machine, program.inputs, program.steps[:at], step.operands)
            boxes = Program(
                machine,
                count,
                (step._replace(operands=tuple(range(count))),),
                tuple(range(count, count + step.results)),
            )
            steps = tuple(each._replace(operands=tuple(operand - first for operand in each.operands)) for each in later)
            after = Program(machine, step.results, steps, tuple(output - first for output in program.outputs))
            return [*layered(layer, before, constants), *computing(SBOXES, boxes), *layered(layer, after)]
        first += step.results
    return computing(layer, program, constants)


def with_subroutines(name: str, uses: Sequence[Use]) -> list[Use]:
    """What stands between two layers of S-boxes becomes one subroutine, if it does so more than once."""

    def is_sboxes(use: Use) -> bool:
        return isinstance(use.stage, Compute) and use.stage.layer == SBOXES

    runs = [tuple(run) for _, run in groupby(uses, is_sboxes)]
    repeated = [run for run, count in Counter(runs).items() if count > 1 and len(run) > 1]
    shared = {
        run: (Use(Subroutine(f"{name}_{number}", tuple(use.stage for use in run))),)
        for number, run in enumerate(repeated, 1)
        if not any(use.constants or is_sboxes(use) for use in run)
    }
    return [use for run in runs for use in shared.get(run, run)]
