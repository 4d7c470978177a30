"""Code and data at their addresses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...isa.meaning import Meaning
from ...isa.operands import Label
from ...isa.program import Instruction
from ...isa.target import Cost, Target
from ...support.errors import InputError
from ...support.numbers import rounded_up
from ...verify.assemblers import placed_section
from ...verify.encodings import assembler_text
from .dialect import Dialect
from .expansion import Statement
from .source import Origin
from .spelling import address_of

MAX_SECTION_BYTES = 1 << 18
PAGE = 256
# Sections that no device holds in flash or RAM.
UNLOADED_SECTIONS = (".debug", ".note", ".ARM", ".riscv", ".MSP430", ".avr", ".eeprom", ".stab", ".comment", ".llvm")


@dataclass(frozen=True)
class Step:
    """An instruction at its address, or why there is none. With neither, it only takes time."""

    statement: Statement
    cost: Cost
    instruction: Instruction | None = None
    fault: str = ""
    # The suffix of a conditional instruction, and its test.
    suffix: str = ""
    test: Meaning | None = None
    # What the assembler is given for it, if that is not the instruction as printed.
    text: str = ""
    # Whether it names a label, so that its numbers hold only at these addresses.
    is_symbolic: bool = False

    @property
    def origin(self) -> Origin:
        return self.statement.origin

    @cached_property
    def targets(self) -> dict[str, int]:
        """The labels that the instruction names, with their addresses."""
        line = self.instruction
        kinds = line.form.operands.items() if line else ()
        labels = [str(line.operands[name]) for name, kind in kinds if line and isinstance(kind, Label)]
        return {label: address_of(label) for label in labels}

    @property
    def jumps(self) -> bool:
        """Whether it may set the program counter."""
        return bool(self.instruction and "pc" in self.instruction.writes)

    @property
    def may_go_on(self) -> bool:
        """Whether the step after it may run next, or after a call's return."""
        reads = self.instruction.reads if self.instruction else set()
        return not self.jumps or bool(self.test) or not reads.isdisjoint({"next", "beyond"})

    def error(self, message: str) -> InputError:
        return InputError(f"{self.origin}: {message}")


@dataclass
class Listing:
    target: Target
    dialect: Dialect
    flash_start: int
    ram_start: int
    flash_end: int = 0
    ram_end: int = 0
    steps: dict[int, Step] = field(default_factory=dict)
    # Bytes of data, or why one is unknown.
    flash: dict[int, int | str] = field(default_factory=dict)
    ram: dict[int, int | str] = field(default_factory=dict)
    # For each unit, its labels with their addresses in bytes and whether they lie in flash.
    labels: list[dict[str, tuple[int, bool]]] = field(default_factory=list)
    # The bytes that the real tools have made of the steps.
    built: dict[int, int] = field(default_factory=dict)
    # The addresses of the steps that the tools have refused.
    refused: set[int] = field(default_factory=set)
    # The global labels in flash that the file does not declare as functions or objects.
    untyped: set[str] = field(default_factory=set)

    def label(self, name: str) -> tuple[int, bool] | None:
        """The address of a label, and whether it lies in flash. Atmel's labels have no letter case."""
        names = (name, self.target.directives.symbol_prefix + name if self.dialect.is_gnu else name.lower())
        return next((labels[each] for labels in self.labels for each in names if each in labels), None)

    def is_in_flash(self, address: int) -> bool:
        return self.flash_start <= address < self.flash_end

    def initial_ram(self, addresses: range, given: Mapping[int, int] | None = None) -> bytes:
        """The bytes that are `given`, or else the variables' initial values, or else zeros."""
        return _known_bytes({**self.ram, **(given or {})}, addresses)

    @property
    def flash_data(self) -> bytes:
        """The whole flash, with zeros in place of the code."""
        return _known_bytes(self.flash, range(self.flash_start, self.flash_end))

    def name_of(self, address: int, is_flash: bool) -> str:
        """Names an address by the nearest label before it."""
        labels = [(at, name) for each in self.labels for name, (at, kind) in each.items() if kind == is_flash]
        at, name = max(((at, name) for at, name in labels if at <= address and name[0] != "."), default=(0, ""))
        return f"{name}+{address - at}".removesuffix("+0") if name else hex(address)

    def source_of(self, step: Step) -> str:
        return step.text or (assembler_text(self.target, step.instruction) if step.instruction else "")

    def source_at(self, lines: Mapping[int, str], labels: Mapping[str, int]) -> str:
        """Source text that puts the lines and the labels at those addresses."""
        start = self.flash_start
        placed = {address - start: line for address, line in lines.items()}
        return placed_section(self.target, placed, {name: address - start for name, address in labels.items()})

    def distrust_distances(self, guessed: Sequence[int]) -> None:
        """No jump may count a distance across the steps at the `guessed` addresses, whose sizes are not known."""
        for address, step in list(self.steps.items()) if guessed else ():
            for to in step.targets.values() if re.search(r"[-+]", step.statement.operands) else ():
                if between := [at for at in guessed if min(address, to) < at < max(address, to)]:
                    self.steps[address] = replace(self.steps[between[0]], cost=step.cost)


def labels_of(steps: Iterable[Step]) -> dict[str, int]:
    """The labels that the steps name, with their addresses."""
    return {label: to for step in steps for label, to in step.targets.items()}


def _known_bytes(memory: Mapping[int, int | str], addresses: range) -> bytes:
    return bytes(byte if isinstance(byte, int) else 0 for byte in map(memory.get, addresses))


def lies_in_ram(section: str, dialect: Dialect) -> bool:
    is_variable = section.startswith((".data", ".bss", ".noinit", ".sdata", ".sbss"))
    return is_variable or (dialect.has_constants_in_ram and section.startswith(".rodata"))


def section_start(free: int, alignment: int, stands_apart: bool) -> int:
    """A linker may put a section anywhere, so one that `stands_apart` gets no more alignment than it asks for."""
    if not stands_apart:
        return rounded_up(free, alignment)
    step = max(PAGE, 2 * alignment)
    return rounded_up(free + alignment, step) - alignment
