"""Checks a kernel before it is shown: by proof, by the real assembler, and in a simulator."""

from dataclasses import dataclass, field
from random import Random

from ..emit.macro import macro
from ..isa.domain import INTEGERS
from ..isa.kernel import Kernel
from ..isa.target import Target
from ..sboxes.masked import MaskedSbox
from ..support.errors import MissingToolError, VerificationError
from .assemblers import ENTRY, FILLER, Image, build, start_section, toolchain
from .contract import entry_state, operand_bits, promises, with_address
from .masked import check_masked
from .proof import counterexample
from .simulators.simulation import Run, Simulator, simulator

STOP = "stop"
# Where a stack pointer of one byte starts. There is room both below and above.
SMALL_STACK = 0xB0


@dataclass
class Verdict:
    passed: list[str] = field(default_factory=list)
    # What could not be checked, and why.
    skipped: list[str] = field(default_factory=list)
    cycles_simulated: bool = False

    @property
    def cycles_are(self) -> str:
        return "simulated" if self.cycles_simulated else "modelled"


def verify_kernel(kernel: Kernel, name: str = "kernel") -> Verdict:
    """Raises VerificationError if any check fails."""
    prove_kernel(kernel)
    verdict = Verdict(["z3", "first-order test"] if isinstance(kernel.spec, MaskedSbox) else ["z3"])
    try:
        image = assemble_kernel(kernel, name)
    except MissingToolError as error:
        verdict.skipped.append(f"not assembled or simulated: {error}")
        return verdict
    verdict.passed.append(toolchain(kernel.target).assemble[0])
    try:
        machine = simulator(kernel.target)
    except MissingToolError as error:
        verdict.skipped.append(f"not simulated: {error}")
        return verdict
    simulate_kernel(kernel, image, machine)
    verdict.passed.append(machine.name)
    verdict.cycles_simulated = machine.counts_cycles
    return verdict


def prove_kernel(kernel: Kernel) -> None:
    if state := counterexample(kernel):
        shown = ", ".join(f"{name}={state[name]:#x}" for name in kernel.registers)
        raise VerificationError(f"Z3 shows that the kernel is wrong for {shown}")
    if isinstance(kernel.spec, MaskedSbox):
        check_masked(kernel, kernel.spec)


def assemble_kernel(kernel: Kernel, name: str = "kernel") -> Image:
    """Assembles the very macro that users get, and checks its size."""
    written = macro(kernel, name)
    source = written.text + start_section(kernel.target, [written.call(), f"{STOP}:", FILLER])
    image = build(kernel.target, {"kernel.S": source})
    size = image.symbols[STOP] - image.symbols[ENTRY]
    if size != kernel.cost.bytes:
        raise VerificationError(f"the kernel assembles to {size} bytes; the target's file says {kernel.cost.bytes}")
    return image


def random_state(target: Target, random: Random, stack_pointer: int) -> dict[str, int]:
    state = {name: random.getrandbits(width) for name, width in target.state_widths.items()}
    return state | {"sp": SMALL_STACK if target.widths.get("sp") == 8 else stack_pointer}


def simulate_kernel(kernel: Kernel, image: Image, machine: Simulator) -> None:
    random = Random(0)
    samples = kernel.spec.samples(operand_bits(kernel), random)
    noises = [random_state(kernel.target, random, machine.ram_start + 256) for _ in samples]
    size, order, words = kernel.target.word_bits // 8, kernel.target.byte_order, kernel.memory
    noises = [noise | {place: random.getrandbits(8 * size) for place in words} for noise in noises]
    states = [
        with_address(kernel, INTEGERS, entry_state(kernel, INTEGERS, *each), machine.ram_start)
        for each in zip(samples, noises)
    ]
    rams = [b"".join(state[place].to_bytes(size, order) for place in words) for state in states]
    start, stop = image.symbols[ENTRY], image.symbols[STOP]
    outcomes = machine.run(image, [Run(start, stop, *each, traced=i == 0) for i, each in enumerate(zip(states, rams))])
    for inputs, before, outcome in zip(samples, states, outcomes, strict=True):
        outcome.state |= {
            place: int.from_bytes(outcome.ram[size * i : size * (i + 1)], order) for i, place in enumerate(words)
        }
        for subject, wanted, actual in promises(kernel, INTEGERS, inputs, before, before | outcome.state):
            if wanted != actual:
                given = ", ".join(map(hex, inputs))
                raise VerificationError(f"in {machine.name}, {subject} is {actual:#x}, not {wanted:#x}, for {given}")
    if outcomes[0].cycles not in (None, kernel.cost.cycles):
        raise VerificationError(
            f"{machine.name} counts {outcomes[0].cycles} cycles; the target's file says {kernel.cost.cycles}"
        )
