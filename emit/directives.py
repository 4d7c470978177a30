"""Writes what is no instruction, in the syntax of the target's assembler: comments, labels, sections and tables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ..isa.operands import Label
from ..isa.program import Instruction
from ..isa.schema import Directives
from ..isa.target import Target
from ..support.sequences import chunks
from .text import comment, plain_lines

BYTES_A_LINE = 16
# What the names of labels within a routine start with, until they are written.
LOCAL = ".L"


def filled(templates: Iterable[str], **slots: object) -> list[str]:
    return [re.sub(r"<(\w+)>", lambda slot: str(slots.get(slot[1], slot[0])), line) for line in templates]


def guards(target: Target, code: Iterable[Instruction]) -> list[str]:
    """Lines for the C preprocessor that stop a build for a part on which the code would be wrong."""
    mnemonics, lines = {line.form.mnemonic for line in code}, []
    for guard in target.guards.values():
        if not guard.uses or any(fnmatchcase(used, pattern) for used in mnemonics for pattern in guard.uses):
            advice = " ".join(word for line in plain_lines([guard.advice.replace('"', "'")]) for word in line.split())
            lines += [f"#if {guard.when}", f'#error "{advice}"', "#endif"]
    return lines


def registers_in_memory(target: Target, code: Iterable[Instruction]) -> list[str]:
    """The registers that the code uses, of those that are really bytes of memory."""
    used = {name for line in code for name in line.reads | line.writes} if target.in_memory else set()
    return [name for name in target.in_memory if name in used]


@dataclass(frozen=True)
class Writer:
    """A writer of lines of assembly for one target. Its methods take names as C spells them."""

    target: Target

    @property
    def directives(self) -> Directives:
        return self.target.directives

    @property
    def is_gnu(self) -> bool:
        """Whether the assembler has GNU's macros and conditions, as far as its directives show."""
        return (self.directives.macro, self.directives.public) == (Directives().macro, Directives().public)

    def comment(self, lines: Iterable[str]) -> list[str]:
        if marker := self.directives.comment:
            return [f"{marker} {line}".rstrip() for line in plain_lines(lines)]
        return comment(lines)

    def remark(self, text: str) -> str:
        """A comment of one line, among instructions."""
        plain = " ".join(line.strip() for line in plain_lines([text]))
        return f"\t{self.directives.comment} {plain}" if self.directives.comment else f"\t/* {plain} */"

    def symbol(self, name: str) -> str:
        if name.startswith(LOCAL):
            return self.directives.local_prefix + name.removeprefix(LOCAL)
        return self.directives.symbol_prefix + name

    def label(self, name: str) -> str:
        return filled([self.directives.label], name=self.symbol(name))[0]

    def instruction(self, line: Instruction) -> str:
        labels = (name for name, kind in line.form.operands.items() if isinstance(kind, Label))
        spelt = {name: self.symbol(str(line.operands[name])) for name in labels}
        return f"\t{Instruction(line.form, {**line.operands, **spelt})}"

    def start(self, code: Sequence[Instruction] = ()) -> list[str]:
        """What a file with that code begins with. Only a .S file passes through the preprocessor."""
        checks = guards(self.target, code) if self.directives.extension == ".S" else []
        room = self.room_for(registers_in_memory(self.target, code))
        return [*checks, *self.target.tools.prelude, *self.directives.start, *room]

    def room_for(self, registers: Iterable[str]) -> list[str]:
        return [line for name in registers for line in filled(self.directives.register, name=name)]

    def finish(self) -> list[str]:
        return list(self.directives.finish)

    def function(
        self, name: str, body: Iterable[str], is_public: bool = True, alignment: int = 1, section: str = ""
    ) -> list[str]:
        """The lines of a function. It gets a section of its own, unless it shares that of the function `section`."""
        alignment = max(alignment, self.target.code_alignment)
        head = filled(self.directives.code, name=self.symbol(section or name), alignment=alignment)
        return [*head, *self._defined(name, "function", body, is_public)]

    def table(
        self, name: str, data: bytes, alignment: int, section: str = ".rodata", is_public: bool = False
    ) -> list[str]:
        head = filled(self.directives.table, name=self.symbol(name), section=section, alignment=alignment)
        return [*head, *self._defined(name, "object", self._bytes(data), is_public)]

    def table_in_ram(self, name: str, data: bytes, alignment: int, section: str) -> list[str]:
        """A table that start-up code copies to RAM. Only the assemblers that write ELF get one."""
        head = [f'.section {section}.{self.symbol(name)},"aw",%progbits', f".balign {alignment}"]
        return [*head, *self._defined(name, "object", self._bytes(data), is_public=False)]

    def _bytes(self, data: bytes) -> list[str]:
        values = (", ".join(f"{byte:#04x}" for byte in row) for row in chunks(data, BYTES_A_LINE))
        return ["\t" + filled([self.directives.bytes], values=each)[0] for each in values]

    def variable(self, name: str, size: int) -> list[str]:
        return filled(self.directives.variable, name=self.symbol(name), size=size, alignment=self.target.abi.alignment)

    def _defined(self, name: str, kind: str, body: Iterable[str], is_public: bool) -> list[str]:
        head: Sequence[str] = (*self.directives.public, *self.directives.type) if is_public else self.directives.type
        symbol = self.symbol(name)
        return [
            *filled(head, name=symbol, type=kind),
            self.label(name),
            *body,
            *filled(self.directives.end, name=symbol),
        ]
