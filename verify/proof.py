"""Proves a kernel with Z3: for all inputs, all flags and all contents of other registers."""

import z3

from ..isa.domain import Value
from ..isa.kernel import Kernel
from ..isa.machine import Machine
from ..sboxes.masked import MaskedSbox
from ..sboxes.table import Sbox
from ..support.errors import NoProgramError, VerificationError
from .contract import entry_state, operand_bits, promises, with_address
from .lanes import faults_in_one_lane
from .terms import TERMS, FoldedTerms, number_in, solver_for

# Z3's own unit of work, which unlike a time limit gives the same verdict on every machine.
RESOURCE_LIMIT = 500_000_000
# Where operands in memory lie. They straddle a multiple of 256, so that a pointer must carry.
ADDRESS = 0x2F0
# A larger S-box is first tried on one lane, for all.
MAX_WHOLE_WORD_INPUTS = 5


def _concrete(term: Value) -> int:
    if not isinstance(term, z3.BitVecNumRef):
        raise VerificationError("an address in the kernel depends on its data")
    return int(term.as_long())


def _run(kernel: Kernel, before: dict[str, Value]) -> dict[str, Value]:
    def stray(memory: str, address: int) -> Value:
        raise VerificationError("the kernel touches memory outside its operands")

    machine = Machine(
        kernel.target, FoldedTerms() if kernel.pointer else TERMS, dict(before), unwritten=stray, concrete=_concrete
    )
    kernel.write_memory(machine, ADDRESS)
    known = len(machine.memory)
    if len(machine.run(kernel.code, wants_flags=False).memory) > known:
        stray("data", 0)
    return machine.state | kernel.read_memory(machine, ADDRESS)


def counterexample(kernel: Kernel) -> dict[str, int] | None:
    """A state on entry for which the kernel breaks a promise; None if there is none."""
    noise = {name: z3.BitVec(name, width) for name, width in kernel.state_widths.items()}
    inputs = [z3.BitVec(f"input {index}", operand_bits(kernel)) for index in range(len(kernel.inputs))]
    before = with_address(kernel, TERMS, entry_state(kernel, TERMS, inputs, noise), ADDRESS)
    after = _run(kernel, before)
    pairs = [(wanted, actual) for _, wanted, actual in promises(kernel, TERMS, inputs, before, after)]
    is_large = isinstance(kernel.spec, Sbox | MaskedSbox) and len(inputs) > MAX_WHOLE_WORD_INPUTS
    in_one_lane = faults_in_one_lane(pairs) if is_large else None
    if in_one_lane is not None and solver_for([z3.Or(in_one_lane)], RESOURCE_LIMIT).check() == z3.unsat:
        return None
    solver = solver_for([z3.Or([wanted != actual for wanted, actual in pairs])], RESOURCE_LIMIT)
    verdict = solver.check()
    if verdict == z3.unsat:
        return None
    if verdict != z3.sat:
        raise NoProgramError("Z3 reached no verdict on the kernel, so it is not shown")
    model = solver.model()
    return {name: number_in(model, value) for name, value in before.items()}
