"""Adds the round key of a Feistel round one round early, to the half that is only handed on.

That half is also read by the round function, so it must be copied. The sum is such a copy, and costs nothing where it
can land in the registers into which the key was loaded.
"""

from collections.abc import Sequence

from ....compiler.liveness import count_uses
from ..machine import Machine
from ..programs import Op, Program, Tape
from ..stages import Compute, Store, Use, adding_constants, computing


def _keyed_word(program: Program, key: int) -> int | None:
    """The word of the state that only the first step reads, to XOR the key into it, and that another word replaces."""
    readers = count_uses(program.steps, program.outputs)
    if len(program.outputs) != key or not program.steps or program.steps[0].op is not Op.XOR:
        return None
    word, other = sorted(program.steps[0].operands)
    return word if other == key and readers[word] == readers[key] == 1 and program.outputs[word] < key else None


def with_early_keys(uses: Sequence[Use]) -> list[Use] | None:
    """The same rounds, which read one more key. It must be zero. None unless all rounds are such a one."""
    keyed = [at for at, use in enumerate(uses) if use.stage.key_bytes]
    rounds = uses[min(keyed, default=0) : max(keyed, default=0) + 1]
    stage = rounds[0].stage if keyed else None
    if not isinstance(stage, Compute) or stage.keys != 1 or any(use.stage != stage or use.constants for use in rounds):
        return None
    program, key = stage.program, stage.program.inputs - 1
    if not program.machine.copy or (word := _keyed_word(program, key)) is None:
        return None
    tape = Tape(program.machine, program.inputs)
    handed_on = tape.xor(key, program.outputs[word])
    outputs = tape.include(program, [*range(key), tape.zero])
    outputs[word] = handed_on
    opening = Use(Compute(stage.layer, adding_constants(program.machine, key, [word]), keys=1))
    early = Use(Compute(stage.layer, tape.program(outputs), keys=1))
    return [*uses[: keyed[0]], opening, *[early] * len(rounds), *uses[keyed[-1] + 1 :]]


def storing_zero(machine: Machine) -> list[Use]:
    """The end of a key schedule for such rounds."""
    tape = Tape(machine, 0)
    return [*computing("Key schedule", tape.program([tape.zero])), Use(Store(machine, (True,) * machine.parts))]
