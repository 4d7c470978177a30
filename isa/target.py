"""A target as its file describes it. docs/targets.md explains each field."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..support.errors import InputError, quoted
from ..support.sequences import grouped
from .meaning import Meaning, Node
from .operands import Immediate, Label, Operand, OperandKind, RegisterClass, RegisterList, Registers, holds
from .schema import Abi, ByteOrder, Cells, Device, Directives, Guard, Tools
from .target_files import FOLDER, TargetFile

OPERAND_SLOT = re.compile(r"<(\w+)(?::(\w+))?>")


class Cost(NamedTuple):
    cycles: int = 0
    bytes: int = 0

    def plus(self, other: "Cost") -> "Cost":
        return Cost(self.cycles + other.cycles, self.bytes + other.bytes)

    def times(self, count: int) -> "Cost":
        return Cost(self.cycles * count, self.bytes * count)

    def ranked(self, minimize: str) -> tuple[int, int]:
        """What is minimised, then what breaks ties."""
        return (self.bytes, self.cycles) if minimize == "bytes" else (self.cycles, self.bytes)


@dataclass(frozen=True, eq=False)
class Form:
    """One encoding of an instruction."""

    syntax: str
    operands: Mapping[str, OperandKind]
    cost: Cost
    taken_cycles: int
    cycles_per_register: int
    distinct: tuple[str, ...]
    condition: Meaning | None
    unsimulated_flags: tuple[str, ...]
    # From the number of registers in a list operand, on which the widths depend.
    compile: Callable[[int], Meaning]
    # Whether searches may put it in a kernel.
    is_searched: bool = True
    # Whether the assembler takes this encoding for any instruction of the same spelling whose operands fit it.
    shortens: bool = False
    # The forms that shorten this one.
    shorter: tuple["Form", ...] = ()
    # Of a cell, in the unit of its library; 0 if the file gives none.
    area: float = 0

    def __repr__(self) -> str:
        return f"Form({self.syntax!r})"

    @cached_property
    def mnemonic(self) -> str:
        return self.syntax.split()[0]

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """The operands' names as they stand in the syntax, with any repeats."""
        return tuple(name for name, _ in OPERAND_SLOT.findall(self.syntax))

    @cached_property
    def meaning(self) -> Meaning:
        return self.compile(2)

    @cached_property
    def reads(self) -> frozenset[str]:
        return frozenset(self.meaning.reads)

    @cached_property
    def register_operands(self) -> dict[str, RegisterClass]:
        return {name: kind for name, kind in self.operands.items() if isinstance(kind, RegisterClass)}

    @cached_property
    def immediates(self) -> dict[str, Immediate]:
        return {name: kind for name, kind in self.operands.items() if isinstance(kind, Immediate)}

    @cached_property
    def list_operand(self) -> str | None:
        return next((name for name, kind in self.operands.items() if isinstance(kind, RegisterList)), None)

    @cached_property
    def is_computation(self) -> bool:
        """Whether it touches only registers and flags."""
        meaning = self.meaning
        return not (meaning.uses_memory or "pc" in meaning.writes or self.list_operand)

    def accepts(self, operands: Mapping[str, Operand]) -> bool:
        if not all(kind.accepts(operands[name]) for name, kind in self.operands.items()):
            return False
        return self.keeps_apart(operands) and self.allows_immediates(operands)

    def keeps_apart(self, operands: Mapping[str, Operand]) -> bool:
        groups = [value for name in self.distinct if isinstance(value := operands[name], tuple)]
        return len({register for group in groups for register in group}) == sum(map(len, groups))

    def allows_immediates(self, operands: Mapping[str, Operand]) -> bool:
        numbers = {name: value for name, value in operands.items() if isinstance(value, int)}
        return self.condition is None or holds(self.condition, numbers)


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    description: str
    digest: str
    word_bits: int
    address_bits: int
    byte_order: ByteOrder
    # Every register's width: the general ones in the assembler's order, then the special ones.
    widths: Mapping[str, int]
    general: Registers
    # What a kernel may use, the most suitable first.
    allocatable: Registers
    parking: Registers
    in_memory: Registers
    aliases: Mapping[str, str]
    # The flags, then the special registers that searches treat like flags, such as a shift amount.
    flags: tuple[str, ...]
    memories: tuple[str, ...]
    kinds: Mapping[str, OperandKind]
    forms: tuple[Form, ...]
    idioms: Mapping[str, tuple[str, ...]]
    abi: Abi
    tools: Tools
    device: Device
    cells: Cells
    directives: Directives
    guards: Mapping[str, Guard]
    # By name, the preprocessor's condition that holds for the parts to which a variant applies.
    variants: Mapping[str, str]
    # The names of the targets whose stored kernels serve for this one too, where they are valid; the nearest first.
    relatives: tuple[str, ...]
    files: tuple[TargetFile, ...]

    def __repr__(self) -> str:
        return f"Target({self.name!r})"

    @property
    def is_shipped(self) -> bool:
        return self.files[-1].path.parent == FOLDER

    @property
    def flash_memory(self) -> str:
        """The name of the memory that holds code and tables."""
        return "flash" if "flash" in self.memories else "data"

    @property
    def word_mask(self) -> int:
        return (1 << self.word_bits) - 1

    @cached_property
    def state_widths(self) -> Mapping[str, int]:
        """The bits of every register and flag."""
        return {name: self.widths.get(name, 1) for name in (*self.widths, *self.flags)}

    @cached_property
    def code_alignment(self) -> int:
        """The highest power of two that divides the size of every instruction."""
        common = math.gcd(*(form.cost.bytes for form in self.forms)) or 1
        return common & -common

    @cached_property
    def by_mnemonic(self) -> Mapping[str, Sequence[Form]]:
        return grouped(self.forms, lambda form: form.mnemonic)

    @cached_property
    def computations(self) -> tuple[Form, ...]:
        """The forms that kernels are made of: they read and write only general registers and flags."""
        special = set(self.widths) - {*self.general, *self.flags}

        def is_general(form: Form) -> bool:
            if any(isinstance(kind, Label) for kind in form.operands.values()):
                return False
            classes = form.register_operands.values()
            return not special & (form.reads | set(form.meaning.writes)) and all(
                any(special.isdisjoint(group) for group in kind.spellings) for kind in classes
            )

        return tuple(form for form in self.forms if form.is_searched and form.is_computation and is_general(form))

    @property
    def has_areas(self) -> bool:
        return any(form.area for form in self.computations)

    @cached_property
    def has_short_forms(self) -> bool:
        return any(form.shortens for form in self.forms)

    @property
    def moves_bits(self) -> bool:
        """Whether any instruction can carry a bit to another position."""
        bitwise = {"var", "const", "and", "or", "xor", "not"}
        return any(node.op not in bitwise for form in self.computations for node in form.meaning.nodes)

    def results_of(self, form: Form) -> dict[str, Node]:
        """What a form writes apart from flags, each with the node of its new value."""
        return {name: form.meaning.nodes[node] for name, node in form.meaning.writes.items() if name not in self.flags}

    def takes_offsets(self, *idioms: str) -> bool:
        return all("<offset" in "".join(self.idioms.get(name, ())) for name in idioms)

    def register(self, text: str) -> str:
        """The proper name of a general register that a user has named."""
        name = text.strip().lower()
        name = self.aliases.get(name, name)
        if name not in self.general:
            span = f"{self.general[0]} to {self.general[-1]}"
            raise InputError(f"{quoted(text)} is not a general register of {self.name} ({span})")
        return name
