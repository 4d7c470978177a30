"""Atmel's dialect. We expand its macros ourselves, since avra stops at much that Atmel's own assembler takes.

avra then builds the file, and every byte and label of our listing must agree with what it has made.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...isa.operands import RegisterClass
from ...isa.target import Form
from ...support.errors import InputError, MissingToolError, quoted
from ...support.intel_hex import hex_contents
from .assembly import PREPARATION, lacking_symbols, misread
from .decoding import reassembled
from .dialect import Dialect
from .expansion import Expander
from .listing import Listing
from .macros import (
    LABEL,
    MAX_MACRO_DEPTH,
    Expanded,
    Macro,
    check_count,
    check_length,
    head_of,
    split_operands,
    statements_of,
    undecided,
)
from .names import Names, register_groups
from .source import Line, Origin, Text, joined
from .tools import OUTPUT, LimitError, Output, Tools, run_tool

AVRA = "avra"
_MACRO_ENDS = ("endm", "endmacro")
_AVRA_ERROR = re.compile(r"(?m)^main\.asm\((\d+)\) : Error +: (?:\[Macro: main\.asm: (\d+):\] )?(.*)")
_AVRA_UNDEFINED = re.compile(r"no label/variable/constant named (\w+)")
_AVRA_LABEL = re.compile(r"(?m)^(\w+)\s+L\s+([0-9a-fA-F]+)\s")
_INSTRUCTION = re.compile(r"^(\s*(?:\w+\s*:\s*)?(\w+)\s)(.*)")
_PART = re.compile(r"(?i)^\s*\.device\b|^\s*\.equ\s+sram_start\b")


def header_folder() -> list[Path]:
    """The folder of the devices' headers that come with avra, if it is installed."""
    program = shutil.which(AVRA)
    return [Path(program).resolve().parent.parent / "share" / AVRA] if program else []


@dataclass
class AtmelAssembly:
    """`text` is preprocessed, and ends with the selected use of a macro, if there is one."""

    tools: Tools
    dialect: Dialect
    text: Text
    ram_start: int
    # The same without our preprocessing, if avra's own would serve as well.
    original: Sequence[Line] = ()
    doubts: list[str] = field(default_factory=list)
    _work: int = 0

    @cached_property
    def lines(self) -> list[Line]:
        """The lines without what avra's headers say about the part: variables must lie where the simulator has RAM."""
        headers = tuple(map(str, header_folder()))
        return [
            each for each in self.text.lines if not (each.origin.file.startswith(headers) and _PART.match(each.text))
        ]

    @cached_property
    def supplied(self) -> dict[str, int]:
        return lacking_symbols(joined(self.lines).lower(), self.dialect)

    @cached_property
    def expander(self) -> Expander:
        expander = Expander(Names(self.tools.target, self.dialect, symbols=dict(self.supplied)))
        expander.forward |= self.supplied
        expander.read(self._expanded(list(statements_of(self.lines, self.dialect)), expander, 0))
        return expander

    def _expanded(self, lines: Sequence[Line], expander: Expander, depth: int) -> Iterator[Expanded]:
        """`expander` must take each statement before it asks for the next, so that conditions see its names."""
        # For each open conditional: whether its present branch is taken, and whether a later one may still be.
        branches: list[tuple[bool, bool]] = []
        ended_file, position = "", 0
        while position < len(lines):
            line, position = lines[position], position + 1
            self._work += 1 + len(line.text) // 100
            check_count(self._work, line.origin)
            head, is_active = head_of(line.text), not branches or branches[-1][0]
            if head.directive.startswith("if"):
                branches.append((False, is_active))
            elif head.directive in ("else", "elif", "elseif", "endif") and not branches:
                raise LimitError(f"{line.origin}: .{head.directive} has no .if")
            if head.directive == "endif":
                branches.pop()
            elif head.directive.startswith("if") or head.directive in ("else", "elif", "elseif"):
                try:
                    is_taken = branches[-1][1] and _holds(head.directive, head.operands, expander)
                    branches[-1] = is_taken, branches[-1][1] and not is_taken
                except InputError as error:
                    branches[-1] = False, False
                    yield undecided(line, lines[position:], str(error))
            elif not is_active or line.origin.file == ended_file:
                continue
            elif head.directive == "exit":
                ended_file = line.origin.file
            elif head.directive == "macro":
                ends = (n for n in range(position, len(lines)) if head_of(lines[n].text).directive in _MACRO_ENDS)
                if (end := next(ends, None)) is None:
                    raise LimitError(f"{line.origin}: .macro is not closed by .endmacro")
                yield Expanded(*line, defines=Macro(_macro_name(head.operands), (), lines[position:end], is_gnu=False))
                position = end + 1
            elif not LABEL.fullmatch(line.text) and (macro := expander.macros.get(head.word.lower())):
                if depth >= MAX_MACRO_DEPTH:
                    raise LimitError(f"{line.origin}: macros are nested deeper than {MAX_MACRO_DEPTH}")
                yield Expanded(*line, uses=macro)
                yield from self._expanded(_used(macro, line, self._work), expander, depth + 1)
            else:
                yield Expanded(*line)
        if branches:
            raise LimitError(f"{lines[-1].origin}: a conditional is not closed")

    def assemble(self) -> None:
        """Turns the statements that avra refuses into faults."""
        _ = self._built

    @cached_property
    def _built(self) -> Output | None:
        """What avra has made of the file. None if it has not built it."""
        try:
            if self.original and (output := self._avra([*self._prelude(), *self.original])).has_succeeded:
                return output
            lines = [*self._prelude(), *map(self._for_avra, self.lines)]
            output = self._avra(lines)
        except MissingToolError as error:
            self.doubts.append(str(error))
            return None
        causes: dict[int, str] = {}
        for outer, inner, message in _AVRA_ERROR.findall(output.messages):
            places = [lines[min(int(number), len(lines)) - 1].origin for number in (inner or outer, outer)]
            self.doubts.append(f"{places[0]}: avra says: {message}")
            for position, line in enumerate(self.expander.lines):
                chain = line.origin.chain()
                if [chain[0][:2], chain[-1][:2]] == [place[:2] for place in places]:
                    causes.setdefault(position, f"avra says: {message}")
        # Our own words for a name that is not defined say what to do about it.
        self.expander.reject({position: cause for position, cause in causes.items() if "no label/var" not in cause})
        if not output.has_succeeded and not self.doubts:
            self.doubts.append(f"avra says: {output.complaints[0].message}")
        if undefined := sorted({name.lower() for name in _AVRA_UNDEFINED.findall(output.messages)}):
            # The lines that use them are faults, but the others can still be compared.
            output = self._avra([*(Line(f".equ {name} = 0", PREPARATION) for name in undefined), *lines])
        return output if output.has_succeeded else None

    def _prelude(self) -> list[Line]:
        """What a device's header would give."""
        aliases = {
            name: each for name, each in self.tools.target.aliases.items() if name not in self.expander.all_aliases
        }
        texts = [
            ".dseg",
            f".org {self.ram_start}",
            ".cseg",
            *(f".def {name} = {each}" for name, each in aliases.items()),
        ]
        texts += (f".equ {name} = {value}" for name, value in self.supplied.items())
        return [Line(text, PREPARATION) for text in texts]

    def _for_avra(self, line: Line) -> Line:
        """avra knows a pair of registers only by the lower one, and would move the variables for a device."""
        if _PART.match(line.text) and head_of(line.text).directive == "device":
            return Line("", line.origin)
        if (head := head_of(line.text)).directive == "macro":
            return Line(f".macro {_macro_name(head.operands)}", line.origin)
        match = _INSTRUCTION.match(line.text)
        if not match or not any(map(_takes_pair, self.tools.target.by_mnemonic.get(match[2].lower(), ()))):
            return line
        groups = register_groups(self.tools.target)
        operands = [each.rpartition(":")[2].strip() for each in split_operands(match[3])]
        return Line(match[1] + ", ".join(groups.get(each.lower(), (each,))[0] for each in operands), line.origin)

    def _avra(self, lines: Sequence[Line]) -> Output:
        folders = [word for folder in self.tools.folders for word in ("-I", str(folder.absolute()))]
        command = [AVRA, "--max_errors", "1000", *folders, "-o", OUTPUT, "-m", "map", "main.asm"]
        return run_tool(command, {"main.asm": joined(lines)})

    def confirm(self, listing: Listing) -> None:
        """Refuses to go on unless the listing is what avra has built."""
        if not (output := self._built):
            return
        real = hex_contents(output.text)
        understood = {address: step for address, step in listing.steps.items() if not step.fault}
        again = reassembled(self.tools, listing, understood)
        ours: dict[int, int | str | None] = dict(listing.flash)
        for address, step in listing.steps.items():
            ours |= {at: step.fault or again.get(at) for at in range(address, address + step.cost.bytes)}
        differing = [at for at in {*ours, *real} if not isinstance(ours.get(at), str) and ours.get(at) != real.get(at)]
        for name, value in _AVRA_LABEL.findall(output.files.get("map", b"").decode(errors="replace")):
            label = listing.label(name)
            if label and label[0] != int(value, 16) * (self.dialect.address_unit if label[1] else 1):
                differing.append(label[0] if label[1] else 0)
        if differing:
            before = [at for at in listing.steps if at <= min(differing)]
            raise InputError(
                misread(listing.steps[max(before)].origin if before else Origin(self.lines[0].origin.file, 0))
            )
        listing.built = real


def _macro_name(operands: str) -> str:
    """Names of parameters may follow it. They are only a reminder, since the body says @0 and @1."""
    return re.split(r"[\s,]", operands.strip())[0]


def _takes_pair(form: Form) -> bool:
    """Whether an operand is a pair of registers that is spelt by its lower one."""
    classes = (kind for kind in form.operands.values() if isinstance(kind, RegisterClass) and kind.span > 1)
    return any(name in group for kind in classes for name, group in kind.members.items())


def _holds(directive: str, text: str, expander: Expander) -> bool:
    if directive in ("ifdef", "ifndef"):
        key, names = text.lower(), expander.names
        is_known = key in names.symbols or key in expander.labels or key in names.aliases or text[:1].isdigit()
        return is_known == (directive == "ifdef")
    if directive not in ("if", "elif", "elseif", "else"):
        raise InputError(f"the directive {quoted('.' + directive)} is not supported")
    return directive == "else" or bool(expander.names.value(text))


def _used(macro: Macro, use: Line, number: int) -> list[Line]:
    """The body with a use's arguments. Its labels are local to the use, which `number` tells from all others."""
    arguments = split_operands(head_of(use.text).operands)
    labels = {match[1].lower() for line in macro.body if (match := LABEL.match(line.text))}

    def replace(match: re.Match[str]) -> str:
        if match[1]:
            return arguments[int(match[1])] if int(match[1]) < len(arguments) else match[0]
        return f"{match[0]}.{number}" if match[0].lower() in labels else match[0]

    lines = []
    for line in macro.body:
        check_length(text := re.sub(r"@(\d\d?)|(?<![.\w])\w+", replace, line.text), line.origin)
        lines.append(Line(text, line.origin._replace(caller=use.origin)))
    return lines
