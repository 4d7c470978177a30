"""Follows the directives of an expanded file, and gives its statements with registers and constants by proper names.

What cannot be understood becomes a statement too, a fault, which matters only if the selected code runs into it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...support.errors import InputError, quoted
from .dialect import Dialect
from .macros import LABEL, MAX_LINE, Expanded, Macro, check_length, head_of, split_arguments, split_operands
from .names import Names, register_groups, register_names
from .source import MISSING, Origin
from .tools import LimitError

_SIZES = {"byte": 1, "dc.b": 1, "hword": 2, "short": 2, "2byte": 2, "long": 4, "4byte": 4, "quad": 8, "8byte": 8}
_LAYOUT = ("align", "balign", "p2align", "even", "org", "space", "skip", "zero", "ds.b", "ds", "ltorg", "pool")
_SECTIONS = {"text": ".text", "cseg": ".text", "data": ".data", "bss": ".bss", "dseg": ".bss", "eseg": ".eeprom"}
_WITHOUT_BYTES = re.compile(
    r"type|size|file|ident|func|endfunc|extern|local|hidden|protected|thumb_func|cpu|arch|arch_extension|fpu|syntax|"
    r"\w*attribute|cfi_\w+|fnstart|fnend|cantunwind|save|pad|setfp|(no)?list(mac)?|device|message|warning|print|"
    r"stab[snd]|title|sbttl|psize|eject|addrsig\w*|(no)?overlap|csegsize|refsym|force_thumb|loc|option|"
    r"module|optsdcc"
)
_ALIAS = re.compile(r"\.req\s+(\S+)", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s*[,=]\s*")


class Statement(NamedTuple):
    """`kind` is code, label, data, section, common, fault, missing or a directive of layout."""

    kind: str
    # A mnemonic, a name, a size of data (empty if only the assembler knows it), or what is wrong.
    word: str
    operands: str
    origin: Origin
    # What the line calls each register.
    called: Mapping[str, str] = {}
    # Its number among the Expander's `lines`.
    position: int = 0


class Unit(NamedTuple):
    """One file with all that it includes."""

    dialect: Dialect
    statements: Sequence[Statement]
    symbols: Mapping[str, int | str]


class Use(NamedTuple):
    """A use of a macro."""

    arguments: list[str]
    origin: Origin


@dataclass
class Expander:
    names: Names
    # The file without macros and conditionals, one statement a line.
    lines: list[Expanded] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    macros: dict[str, Macro] = field(default_factory=dict)
    uses: dict[str, list[Use]] = field(default_factory=dict)
    exported: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    # The names as they stood when each macro was first used, and every alias that the file ever had.
    first_uses: dict[str, Names] = field(default_factory=dict)
    all_aliases: dict[str, str] = field(default_factory=dict)
    # The aliases and symbols that do not mean the same all through the file.
    redefined: set[str] = field(default_factory=set)
    # The first value of each symbol, which is what a line before its definition gets.
    forward: dict[str, int | str] = field(default_factory=dict)
    is_arm_mode: bool = False
    # The previous section and the present one, for each .pushsection that is open.
    sections: list[tuple[str, str]] = field(default_factory=lambda: [(".text", ".text")])

    @property
    def unit(self) -> Unit:
        return Unit(self.names.dialect, self.statements, self.forward)

    def read(self, lines: Iterable[Expanded]) -> None:
        for line in lines:
            if line.defines:
                self.macros[line.defines.name.lower()] = line.defines
            elif line.uses:
                self._record_use(line.uses, line)
            else:
                self.lines.append(line)
                try:
                    self._statement(line)
                except LimitError:
                    raise
                except InputError as error:
                    self._emit("fault", str(error))

    def reject(self, causes: Mapping[int, str]) -> None:
        """Turns the lines that the assembler refuses into faults. A label stays, before its fault."""
        kept = [each for each in self.statements if each.position not in causes or each.kind in ("label", "missing")]
        missing = {each.position for each in kept if each.kind == "missing"}
        faults = [
            Statement("fault", cause, "", self.lines[position].origin, position=position)
            for position, cause in causes.items()
            if position not in missing
        ]
        self.statements = sorted([*kept, *faults], key=lambda each: each.position)

    def _record_use(self, macro: Macro, line: Expanded) -> None:
        if macro.name not in self.first_uses:
            self.first_uses[macro.name] = self.names.copy()
        text = head_of(line.text).operands
        arguments = split_arguments(text) if macro.is_gnu else split_operands(text)
        self.uses.setdefault(macro.name.lower(), []).append(Use(arguments, line.origin))

    def _emit(self, kind: str, word: str, operands: str = "") -> None:
        called: dict[str, str] = {}
        text, origin = self.names.resolved(operands, called), self.lines[-1].origin
        check_length(text, origin)
        self.statements.append(Statement(kind, word, text, origin, called, position=len(self.lines) - 1))

    def _statement(self, line: Expanded) -> None:
        head = word, operands = head_of(line.text)
        if line.fault:
            raise InputError(line.fault)
        if label := LABEL.fullmatch(line.text):
            self.labels.add(name := self.names.label(label[1]))
            self._emit("label", name)
        elif word == MISSING:
            self._emit("missing", operands.strip('"'))
        elif operands.startswith("=") and word == ".":
            self._emit("org", "", operands.lstrip("="))
        elif operands.startswith("=") and word:
            self._assign(word, operands.lstrip("="))
        elif alias := _ALIAS.fullmatch(operands):
            # GNU as keeps the first meaning of a name, with a warning.
            built_in = register_names(self.names.target, self.names.dialect)
            if word not in self.names.aliases and word.lower() not in built_in:
                self._alias(alias[1], word, word.lower())
        elif head.directive and not head.directive.startswith("ins"):
            self._directive(head.directive, operands)
        elif self.is_arm_mode:
            raise InputError("ARM code, where Thumb is expected")
        elif causes := [cause for pattern, cause in self.names.dialect.ambiguous if re.search(pattern, operands)]:
            raise InputError(causes[0])
        else:
            self._emit("code", word.lower(), operands)

    def _alias(self, text: str, *names: str) -> None:
        register = self.names.register(text.strip())
        for name in names:
            self.names.aliases.pop(name, None)
            if register and self.all_aliases.get(name, register) != register:
                self.redefined.add(name)
            if register:
                self.all_aliases[name] = self.names.aliases[name] = register
        if not register and not self.names.dialect.is_gnu:
            raise InputError(f"{quoted(text)} is not a register")

    def _assign(self, name: str, text: str) -> None:
        key = self.names.key(name.strip())
        if self.names.register(text.strip()):
            return self._alias(text, key)
        if len(register_groups(self.names.target).get(key, ())) == 1:
            # Another name of one register, which the assembler learns from such a line.
            return None
        self.names.aliases.pop(key, None)
        value: int | str
        try:
            value = self.names.value(text)
        except InputError:
            here = f".Lhere.{len(self.lines)}"
            text, count = re.subn(rf"(?i)(?<![\w.$])(\.|{re.escape(self.names.dialect.here)})(?![\w.$])", here, text)
            if count:
                self._emit("label", self.names.key(here))
            value = self.names.resolved(text)[:MAX_LINE]
        self.names.symbols[key] = value
        if self.forward.setdefault(key, value) != value:
            self.redefined.add(key)

    def _directive(self, directive: str, operands: str) -> None:
        dialect = self.names.dialect
        name, value = [*_SEPARATOR.split(operands, maxsplit=1), ""][:2]
        if directive in ("equ", "set", "equiv", "eqv", "thumb_set"):
            self._assign(name, value)
        elif directive == "def":
            self._alias(value, name.lower())
        elif directive in ("undef", "unreq"):
            for spelling in (name, name.lower()):
                self.names.aliases.pop(spelling, None)
        elif directive in ("global", "globl", "weak"):
            self.exported.update(split_operands(operands))
        elif directive in ("error", "err", "abort"):
            raise InputError(f"the file stops its assembly here: {quoted(operands.strip(chr(34)), 200)}")
        elif directive in ("thumb", "arm", "code"):
            self.is_arm_mode = directive == "arm" or name == "32"
        elif directive in (*_SECTIONS, "section", "pushsection", "popsection", "previous", "subsection"):
            self._section(directive, name.strip('"'))
        elif directive == "area" and dialect.areas:
            self._section("section", next(section for pattern, section in dialect.areas if re.match(pattern, operands)))
        elif directive == "byte" and not dialect.is_gnu:
            self._emit("space", "", operands)
        elif size := dialect.data_sizes.get(directive) or _SIZES.get(directive):
            self._emit("data", str(size), operands)
        elif directive in ("ascii", "asciz", "string"):
            ending = "" if directive == "ascii" else ", 0"
            self._emit("data", "1", ", ".join(part + ending for part in split_operands(operands)))
        elif directive in ("comm", "lcomm"):
            self._emit("common", name, value)
        elif directive in _LAYOUT:
            self._emit(directive, "", operands)
        elif not _WITHOUT_BYTES.fullmatch(directive):
            self._emit("data", "", f".{directive}")

    def _section(self, directive: str, name: str) -> None:
        """The statement's operands are the number of a subsection, if it names one."""
        previous, present = self.sections[-1]
        if directive == "pushsection":
            self.sections.append((present, name))
        elif directive == "popsection":
            self.sections = self.sections[:-1] or self.sections
        elif directive != "subsection":
            self.sections[-1] = present, previous if directive == "previous" else _SECTIONS.get(directive, name)
        self._emit("section", self.sections[-1][1], name if directive in (*_SECTIONS, "subsection") else "")
