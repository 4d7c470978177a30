"""New code in the dialect and the names of a user's file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...isa.program import Instruction
from ..reading.expansion import Statement
from ..reading.listing import Step
from ..reading.routine import Routine
from ..reading.source import Origin
from .outline import Line, Outline

NAME = r"[A-Za-z_.][\w.]*"


def step_of(instruction: Instruction, origin: Origin) -> Step:
    mnemonic, _, operands = str(instruction).partition(" ")
    return Step(Statement("code", mnemonic, operands, origin), instruction.cost, instruction)


def plain_text(step: Step) -> str:
    """A step with real registers, and with the file's own symbols."""
    return str(step.instruction) if step.instruction and not (step.is_symbolic or step.test) else _as_spelt(step)


def _as_spelt(step: Step) -> str:
    statement = step.statement
    return f"{statement.word} {' '.join(statement.operands.split())}".strip()


def with_names(text: str, names: Mapping[str, str]) -> str:
    """An instruction with other names for its registers."""
    mnemonic, _, operands = text.partition(" ")
    return f"{mnemonic} {re.sub(NAME, lambda word: names.get(word[0], word[0]), operands)}".strip()


def words_in(lines: Iterable[Line]) -> list[str]:
    """The words that could name registers, in the order in which they first stand."""
    return list(dict.fromkeys(word for line in lines for word in re.findall(rf"(?<![\\%\w.]){NAME}", line.code)))


def steady_register(routine: Routine, word: str) -> str:
    """The register for which a word stands all through the file; empty if there is none."""
    file = routine.file
    redefined = {name.lower() for name in (*file.expander.redefined, *file.sources.redefined)}
    registers = None if word.lower() in redefined or word in file.parameters else routine.registers(word)
    return registers[0] if registers else ""


def is_in_strings(routine: Routine) -> bool:
    """Whether the selected code stands in the strings of C."""
    file = routine.file
    function = file.c and file.c.functions.get(file.function or "")
    return bool(file.c and (not function or file.c.is_only_assembly(function)))


def as_string(text: str) -> str:
    return f'"{text} \\n\\t"'


@dataclass
class SelectionWriter:
    """Writes the whole selection anew. `old` is its code, without its return."""

    routine: Routine
    old: Sequence[Step]

    @property
    def is_in_strings(self) -> bool:
        return is_in_strings(self.routine)

    @cached_property
    def _names(self) -> dict[str, str]:
        """For each register, the name that the selected lines use, if that has one meaning all through the file."""
        file, outline = self.routine.file, Outline(self.routine)
        words = words_in(line for step in self.old for line in outline.lines_of(step.origin))
        names = {register: word for word in reversed(words) if (register := steady_register(self.routine, word))}
        for parameter, argument in reversed(file.parameters.items()):
            if registers := self.routine.registers(argument):
                names[registers[0]] = f'" #{parameter} "' if self.is_in_strings and not file.macro else parameter
        return names | file.binding.spellings

    def line(self, step: Step) -> str:
        # A register that the file gives as a number must get its name before it can get its alias.
        spelt = plain_text if self.routine.file.dialect.has_numbered_registers else _as_spelt
        text = with_names(spelt(step), self._names)
        return as_string(text) if self.is_in_strings else text

    def text(self, code: Sequence[Step], returns: Sequence[Step]) -> str:
        """The code as a macro or a function, if one was selected."""
        file = self.routine.file
        lines = [f"\t{self.line(step)}" for step in (*code, *(() if self.is_in_strings else returns))]
        if file.defined:
            parameters = file.sources.parameters.get(file.defined)
            head = f"#define {file.defined}" + (f"({', '.join(parameters)})" if parameters is not None else "")
            if file.binding.places:
                return "".join(f"{line}\n" for line in lines)
            ends = "" if self.is_in_strings else f" {file.dialect.separator}"
            return " \\\n".join([head, *(line + ends for line in lines)]).removesuffix(ends) + "\n"
        if file.macro and not file.lines and not self.is_in_strings:
            lines = [f".macro {file.macro.name} {', '.join(file.macro.declared)}".rstrip(), *lines, ".endm"]
        elif file.function and not self.is_in_strings:
            lines = [f"{file.function}:", *lines]
        return "".join(f"{line}\n" for line in lines)
