"""Proves a kernel with Z3: for all inputs, all flags and all contents of other registers."""

import z3

from ..isa.errors import NoProgramError
from ..isa.kernel import Kernel
from ..isa.machine import Machine
from .contract import entry_state, operand_bits, promises
from .terms import TERMS

# Z3's own unit of work, which unlike a time limit gives the same verdict on every machine.
RESOURCE_LIMIT = 500_000_000


def counterexample(kernel: Kernel) -> dict[str, int] | None:
    """A state on entry for which the kernel breaks a promise; None if there is none."""
    target = kernel.target
    widths = {**target.widths, **dict.fromkeys(target.flags, 1)}
    noise = {name: z3.BitVec(name, width) for name, width in widths.items()}
    inputs = [z3.BitVec(f"input {index}", operand_bits(kernel)) for index in range(len(kernel.inputs))]
    before = entry_state(kernel, TERMS, inputs, noise)
    after = Machine(target, TERMS, dict(before)).run(kernel.code).state
    solver = z3.SolverFor("QF_BV")
    solver.set(ctrl_c=False, rlimit=RESOURCE_LIMIT)
    solver.add(z3.Or([wanted != actual for _, wanted, actual in promises(kernel, TERMS, inputs, before, after)]))
    verdict = solver.check()
    if verdict == z3.unsat:
        return None
    if verdict != z3.sat:
        raise NoProgramError("Z3 reached no verdict on the kernel, so it is not shown")
    model = solver.model()
    return {name: model.eval(value, model_completion=True).as_long() for name, value in before.items()}
