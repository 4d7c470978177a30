"""What the runs need to know of assembled code. Whoever has read or built the code provides it."""

from collections.abc import Mapping
from typing import Protocol

from ...isa.meaning import Meaning
from ...isa.program import Instruction
from ...isa.target import Cost, Target
from ...support.errors import InputError


class Step(Protocol):
    """An instruction at its address, or the `fault` for which there is none. With neither, it only takes time."""

    @property
    def origin(self) -> object:
        """The step's place in the source, for messages."""

    @property
    def cost(self) -> Cost: ...

    @property
    def instruction(self) -> Instruction | None: ...

    @property
    def fault(self) -> str: ...

    @property
    def test(self) -> Meaning | None:
        """The condition under which it runs."""

    @property
    def targets(self) -> Mapping[str, int]:
        """The addresses of the labels that it names."""

    def error(self, message: str) -> InputError: ...


class Program(Protocol):
    @property
    def target(self) -> Target: ...

    @property
    def steps(self) -> Mapping[int, Step]: ...

    @property
    def flash(self) -> Mapping[int, int | str]:
        """Bytes of data, or why one is unknown."""

    @property
    def ram(self) -> Mapping[int, int | str]:
        """The initial values of variables, or why one is unknown."""

    def is_in_flash(self, address: int) -> bool: ...

    def name_of(self, address: int, is_flash: bool) -> str: ...


def step_at(program: Program, address: int, before: Step | None) -> Step:
    step = program.steps.get(address)
    if step is None:
        where = f"{before.origin}: the code goes on" if before else "the code starts"
        raise InputError(f"{where} at {program.name_of(address, is_flash=True)}, where no instruction is")
    if step.fault:
        raise step.error(step.fault)
    return step


def cycles_of(step: Step, address: int, to: int | None) -> int:
    """The cycles of a step that goes on at `to`. A skip pays for each word that it passes over."""
    distance = None if to is None else to - address - step.cost.bytes
    if not step.instruction or distance == 0:
        return step.cost.cycles
    words = distance // step.cost.bytes if distance and "beyond" in step.instruction.form.reads else 1
    return step.cost.cycles + step.instruction.form.taken_cycles * words


def is_call(instruction: Instruction | None) -> bool:
    if not instruction or "pc" not in instruction.form.meaning.writes:
        return False
    meaning = instruction.form.meaning
    kept = [node for name, node in meaning.writes.items() if name != "pc"] + [store.value for store in meaning.stores]
    return "next" in meaning.sources(*kept)
