"""Checks a two-share kernel: every write passes the first-order test, and all sharings of an output are as likely."""

import math
from collections.abc import Callable, Iterator, Sequence
from operator import xor

from ..isa.kernel import Kernel
from ..isa.machine import Machine
from ..isa.program import unread_flags
from ..sboxes.masked import MaskedSbox
from ..support.errors import VerificationError
from .contract import entry_state, with_address
from .first_order import Finding, FirstOrderTest, distributions, observations
from .proof import ADDRESS
from .symbolic.bits import Bit, Bits, number_of, top_atom
from .symbolic.circuit import Circuit
from .symbolic.logic import Logic
from .symbolic.words import BitWords

Places = dict[str, Bits]


def check_masked(kernel: Kernel, spec: MaskedSbox) -> None:
    """The kernel is proved right already. No lane of it may read another, so one set of variables serves them all."""
    if len(kernel.inputs[0]) > 1 or kernel.complemented_inputs:
        raise VerificationError("each share must lie in one register, as it is")
    _check_lanes(kernel)
    logic, word = Logic(math.inf), kernel.target.word_bits

    def in_all_lanes(name: str, width: int) -> Bits:
        return logic.word(name, 1) * width

    secrets = logic.word("secrets", spec.plain.inputs)
    masks = logic.word("masks", spec.plain.inputs + spec.random_bits)
    test, inputs = FirstOrderTest(logic, secrets, masks), [(bit,) * word for bit in (*map(xor, secrets, masks), *masks)]
    states = list(_states(kernel, logic, inputs, in_all_lanes))
    for number, (line, before, after) in enumerate(zip(kernel.code, states, states[1:]), 1):
        for place in (place for place in after if after[place] != before[place]):
            for what, bits in observations(kernel.spelling(place), before[place], after[place]):
                for finding in (test.finding([bit]) for bit in set(bits)):
                    if finding is not Finding.SAFE:
                        raise VerificationError(f"instruction {number}, `{line}`: {what} {finding.value}")
    output_masks = [states[-1][place] for _, (place,) in spec.output_pairs(kernel.outputs)]
    if not all(_is_uniform(logic, lane, secrets, masks) for lane in set(zip(*output_masks))):
        raise VerificationError("the outputs are not shared uniformly")


def _check_lanes(kernel: Kernel) -> None:
    logic = Logic(math.inf)
    inputs = [logic.word(index, kernel.target.word_bits) for index in range(len(kernel.inputs))]
    words = {word for state in _states(kernel, logic, inputs, logic.word) for word in state.values()}
    for lane in range(kernel.target.word_bits):
        support = logic.support(bit for word in words for bit in word[lane : lane + 1])
        if any(logic.variables[atom][1] != lane for atom in support):
            raise VerificationError("a lane of the kernel reads another, so only `check` can test it")


def _states(
    kernel: Kernel, logic: Logic, inputs: Sequence[Bits], unknown: Callable[[str, int], Bits]
) -> Iterator[Places]:
    """The registers and the words of memory, on entry and after each instruction."""
    target, domain = kernel.target, BitWords(logic)
    noise = {name: unknown(name, width) for name, width in kernel.state_widths.items()}
    entry = with_address(kernel, domain, entry_state(kernel, domain, inputs, noise), ADDRESS)
    machine = Machine(target, domain, entry, concrete=_address)
    kernel.write_memory(machine, ADDRESS)
    idle = unread_flags(target, kernel.code)
    for line in (None, *kernel.code):
        if line:
            machine.execute(line, idle)
        registers = {name: machine.state[name] for name in kernel.registers}
        yield registers | kernel.read_memory(machine, ADDRESS)


def _address(bits: Bits) -> int:
    if (number := number_of(bits)) is None:
        raise VerificationError("an address in the kernel depends on its data")
    return number


def _is_uniform(logic: Logic, shares: Sequence[Bit], secrets: Bits, masks: Bits) -> bool:
    """Whether, for each value of the secrets, the shares take all values equally often."""
    circuit, hiding, fixed = Circuit(logic, shares), list(map(top_atom, masks)), list(map(top_atom, secrets))
    counts = {count for each in distributions(circuit, hiding, fixed) for count in each.values()}
    return counts == {1 << len(masks) >> len(shares)} and set(circuit.variables) <= {*hiding, *fixed}
