"""One file in the hands of the real assembler.

It is assembled twice: as the user wrote it, and as the list of statements that we read, with a mark before each. If
the two link to the same bytes, the marks tell where each statement lies in what the user's own build produces.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...support.errors import InputError, quoted
from .dialect import Dialect
from .expansion import Expander, Statement
from .linking import MARKS
from .macros import LABEL, Expanded
from .names import Names
from .source import Line, Origin, Text, joined
from .steps import StepReader
from .tools import Complaint, Output, Tools
from .tracing import expanded_by_assembler

# An error may hide others, as one in a symbol's value hides those where it is used.
MAX_ATTEMPTS = 8
# Stands where the file leaves the choice between Thumb's two syntaxes to the way in which it is built.
OPEN_SYNTAX = ".syntax open"
# The lines that we put before the file, and between it and the selected use of a macro.
PREPARATION, BEFORE_USE = Origin("what is put before the file", 0), Origin("what is put before the macro", 0)
# A value that fits any operand and has no short encoding, for labels that have no address yet.
_SOME_ADDRESS = 0x44


@dataclass
class Assembly:
    """`text` ends with the selected use of a macro, if there is one."""

    tools: Tools
    dialect: Dialect
    text: Text
    syntax: str = ""
    is_syntax_guessed: bool = False
    # Why the assembler has not confirmed our reading.
    doubts: list[str] = field(default_factory=list)
    # Why even a build without faults does not confirm it.
    caveat: str = ""
    # Where our statements part from what the user's file builds to. Then only its disassembly can be read.
    lost_at: Origin | None = None
    # The bytes that we keep free in place of the lines that the assembler refuses, by their positions.
    gaps: dict[int, int] = field(default_factory=dict)

    @cached_property
    def prepared(self) -> Text:
        """The text in the chosen syntax, after the values of the dialect's usual names that it uses and lacks."""
        lines = [Line(f".set {name}, {value}", PREPARATION) for name, value in self.supplied.items()]
        for line in self.text.lines:
            text = f".syntax {self.syntax}" if line.text == OPEN_SYNTAX else line.text
            for pattern, replacement in self.dialect.for_stand_in:
                text = re.sub(pattern, replacement, text)
            lines.append(line._replace(text=text))
        return Text(lines, self.text.included)

    @cached_property
    def supplied(self) -> dict[str, int]:
        return lacking_symbols("".join(map(joined, self.text.files.values())), self.dialect)

    @cached_property
    def own(self) -> Output:
        """The user's own file through the assembler."""
        return self.tools.assemble({name: joined(lines) for name, lines in self.prepared.files.items()})

    @property
    def origin(self) -> Origin:
        """The file as a whole."""
        return self.text.origin_of(Complaint("", 0, ""))

    @property
    def is_whole(self) -> bool:
        """Whether both the user's file and our statements have assembled, so that the two can be compared."""
        return self.own.has_succeeded and not self.gaps and not self.lost_at

    @cached_property
    def expander(self) -> Expander:
        expander = Expander(Names(self.tools.target, self.dialect))
        expander.read(self._renamed(expanded_by_assembler(self.prepared, self.dialect, self.tools)))
        return expander

    def _renamed(self, lines: list[Expanded]) -> list[Expanded]:
        """Gives new names to the labels of a selected macro that the file has used already."""
        start = selection_start(lines)
        before, after = (
            {m[1] for line in part if (m := LABEL.fullmatch(line.text))} for part in (lines[:start], lines[start:])
        )
        twice = {name for name in before & after if not name.isdigit()}
        if not twice:
            return lines
        self.doubts.append(f"another use of the macro would define {quoted(min(twice))} again")

        def own_name(name: re.Match[str]) -> str:
            return f"{name[0]}.again" if name[0] in twice else name[0]

        return [
            *lines[:start],
            *(line._replace(text=re.sub(r"[\w.$]+", own_name, line.text)) for line in lines[start:]),
        ]

    def assemble(self) -> None:
        """Turns the statements that the assembler refuses into faults."""
        if self.tools.chain:
            _ = self.marked

    @cached_property
    def marked(self) -> bytes:
        """The object file of our statements. Those that the assembler refuses become faults, and leave a gap."""
        expander, least = self.expander, self.tools.target.code_alignment
        causes = {each.position: each.word for each in expander.statements if each.kind == "fault"}
        causes |= {
            each.position: f"{each.word} was not found" for each in expander.statements if each.kind == "missing"
        }
        self.gaps = dict.fromkeys(causes, least)
        for _ in range(MAX_ATTEMPTS):
            lines = list(self._marked_lines())
            output = self.tools.assemble({"main.s": "".join(f"{text}\n" for text, _ in lines)})
            refused = {
                lines[each.line - 1][1]: f"the assembler says: {each.message}"
                for each in reversed(output.complaints)
                if 0 < each.line <= len(lines) and lines[each.line - 1][1] not in (None, *self.gaps)
            }
            if not refused:
                break
            causes |= self._left_out({position: cause for position, cause in refused.items() if position is not None})
        if not output.has_succeeded:
            raise InputError(self._complaint(self.own if self.own.complaints else output))
        self._weigh(causes)
        expander.reject({} if self.lost_at else causes)
        return output.data

    def _marked_lines(self) -> Iterator[tuple[str, int | None]]:
        """Each line with the position of its statement."""
        lines, kinds = self.expander.lines, {each.position: each.kind for each in self.expander.statements}
        defined: set[str] = set()
        is_in_code = False
        for position, line in enumerate(lines):
            kind = "gap" if position in self.gaps else kinds.get(position)
            if kind == "code" and not is_in_code:
                # A disassembler starts afresh at each symbol, whatever the data before it looked like.
                yield f"slicesmith.{position}:", None
            is_in_code = kind == "code" or (is_in_code and kind in (None, "label"))
            yield f".Lslicesmith.{position}:", None
            if kind == "gap":
                if LABEL.fullmatch(line.text) and line.text not in defined and kinds.get(position) == "label":
                    yield line.text, position
                    defined.add(line.text)
                yield f".space {self.gaps[position]}", None
            else:
                yield line.text, position
        yield f".Lslicesmith.{len(lines)}:", None
        yield f'.section {MARKS},"",%progbits', None
        yield from ((f".4byte .Lslicesmith.{position}", None) for position in range(len(lines) + 1))

    def _left_out(self, refused: Mapping[int, str]) -> dict[int, str]:
        """Makes gaps for refused lines, and gives those that are faults with their causes."""
        expander, causes = self.expander, dict(refused)
        reader = StepReader(self.tools.target, self.expander.unit)
        reader.use_labels(dict.fromkeys(expander.labels, (_SOME_ADDRESS, True)), ())
        twice = {each.word: refused[each.position] for each in self._among(refused) if each.kind == "label"}
        causes |= {
            each.position: twice[each.word]
            for each in expander.statements
            if each.kind == "label" and each.word in twice
        }
        self.gaps |= dict.fromkeys(causes, reader.least)
        for statement in self._among(refused) if self.dialect.stands_in_for else ():
            if statement.kind == "code" and (step := reader.step(statement, 0)).instruction and not step.targets:
                self.gaps[statement.position] = step.cost.bytes
                del causes[statement.position]
        return causes

    def _among(self, positions: Mapping[int, str]) -> list[Statement]:
        return [each for each in self.expander.statements if each.position in positions]

    def _weigh(self, causes: Mapping[int, str]) -> None:
        """Compares what the assembler says about our statements with what it says about the user's own file."""
        lines = self.expander.lines
        if self.own.has_succeeded and self.gaps:
            first = min(self.gaps)
            if first not in causes or causes[first].startswith("the assembler says"):
                self.lost_at = lines[first].origin
                return
        if causes:
            self.doubts.append(f"{lines[min(causes)].origin}: {causes[min(causes)]}")
        elif self.gaps:
            first_line = lines[min(self.gaps)]
            self.doubts.append(f"{first_line.origin}: {quoted(first_line.text)} needs {self.dialect.stands_in_for}")
        elif not self.own.has_succeeded and not self.doubts:
            raise InputError(self._complaint(self.own))

    def _complaint(self, output: Output) -> str:
        complaint = output.complaints[0]
        return f"{self.prepared.origin_of(complaint)}: the assembler says: {complaint.message}"


def selection_start(lines: Sequence[Expanded]) -> int:
    """The position at which the selected use of a macro starts. Without one, the end."""
    return max((position + 1 for position, line in enumerate(lines) if line.origin == BEFORE_USE), default=len(lines))


def lacking_symbols(text: str, dialect: Dialect) -> dict[str, int]:
    """The names that a device's header or the compiler would define, where a text uses them without a definition."""
    return {
        name: value
        for name, value in dialect.symbols.items()
        if re.search(rf"\b{name}\b", text) and not re.search(rf"\b{name}\s*[=:]|\.(?i:equ|set|if)\w*\s+{name}\b", text)
    }


def misread(origin: Origin) -> str:
    return f"{origin}: the assembler builds something else from here on than slicesmith reads"
