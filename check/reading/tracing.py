"""Lets the real assembler expand macros, repetitions, conditionals and includes, and watches it do so.

A copy of the file gets a .warning before each statement. The assembler prints those that it comes to, with the
arguments of macros in place, and it goes on after errors. So this works for a file that does not build, too.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .dialect import Dialect
from .macros import (
    Expanded,
    Macro,
    check_count,
    check_length,
    head_of,
    split_arguments,
    statements_of,
    undecided,
)
from .source import Line, Origin, Text
from .tools import ERROR, LimitError, Tools

_OPENERS = ("macro", "rept", "irp", "irpc", "rep", "irep", "irepc")
_CLOSERS = ("endm", "endmacro", "endr")
# A warning before these would stand in the wrong branch or body.
_UNANNOUNCED = (*_CLOSERS, "else", "elsec", "elseif", "endif", "endc")
# With conditionals, these are the directives that are used up by the expansion.
_EXPANDED = (*_OPENERS, *_UNANNOUNCED, "include", "exitm", "purgem", "altmacro", "noaltmacro", "end")
# They stand for a quote and a backslash, which the warning's own string would take for its end and an escape.
_QUOTE, _BACKSLASH = "~!1", "~!2"
_REPORT = re.compile(rf"^[^\n\"]*: warning: ~~(\d+|<\d+|end)(?: (.*)~~$)?|{ERROR.pattern}", re.I | re.MULTILINE)
_UNCLOSED = re.compile(r"(?i)end of file|unmatched \.if|no matching|without (?:matching )?\W*(?:end|if)|nested")
_END = '.warning "~~end"'


def expanded_by_assembler(text: Text, dialect: Dialect, tools: Tools) -> list[Expanded]:
    files = {name: list(statements_of(lines, dialect)) for name, lines in text.files.items()}
    statements = [line for lines in files.values() for line in lines]
    if not any(map(_is_used_up, statements)):
        return [Expanded(*line) for line in statements]
    copies, first = {}, 0
    for name, lines in files.items():
        copies[name] = "".join(f"{line}\n" for line in _announced(statements, range(first, first + len(lines))))
        first += len(lines)
    copies[next(iter(copies))] += f"{_END}\n"
    return _Follower(statements, dialect).follow(tools.assemble(copies).messages)


def _directive(line: Line) -> str:
    head = head_of(line.text)
    is_named_by_label = head.operands.startswith(":") and head_of(head.operands[1:]).directive == "macro"
    return "macro" if is_named_by_label else head.directive


def _is_used_up(line: Line) -> bool:
    directive = _directive(line)
    return directive in _EXPANDED or directive.startswith("if")


def _declaration(text: str) -> list[str]:
    """The name of a macro and its parameters; or the parameter of a repetition and its values."""
    words = re.sub(r"(?i)^(\w+)\s*:\s*\.macro", r".macro \1", text)
    return [word for word in split_arguments(re.sub(r"\s*=\s*", "=", head_of(words).operands)) if word] or [""]


def _announced(statements: Sequence[Line], numbers: range) -> Iterator[str]:
    """The statements of one file, each after a warning with its number. Another follows what may use a macro."""
    names = {_declaration(line.text)[0].lower() for line in statements if _directive(line) == "macro"}
    has_bare_parameters = any(_directive(line) == "altmacro" for line in statements)
    has_unknown_names = has_bare_parameters or any("\\" in name for name in names)
    # The parameters of the macros and repetitions around the statement.
    parameters: list[list[str]] = []
    for number in numbers:
        text, directive = statements[number].text, _directive(statements[number])
        word = head_of(text).word.lower()
        if directive in _UNANNOUNCED or (has_bare_parameters and word == "local"):
            parameters = parameters[:-1] if directive in _CLOSERS else parameters
            yield text
            continue
        varies = parameters and ("\\" in text or has_bare_parameters)
        report = f"{number} {_escaped(text, parameters)}~~" if varies else number
        yield from (_END if directive == "end" else f'.warning "~~{report}"', text)
        if directive in _OPENERS:
            parameters.append([re.split("[:=]", each)[0] for each in _declaration(text)])
        elif word in names or "\\" in text.split()[0] or (has_unknown_names and not directive):
            yield f'.warning "~~<{number}"'


@dataclass
class _Follower:
    """Turns the assembler's messages into the statements that it came to."""

    statements: Sequence[Line]
    dialect: Dialect
    found: list[Expanded] = field(default_factory=list)
    macros: dict[str, Macro] = field(default_factory=dict)
    # The uses of macros that are under way, by their numbers.
    uses: list[tuple[int, Origin]] = field(default_factory=list)
    # The last statement with its number, as long as an error would be one of its expansion.
    expanding: tuple[int, Line] | None = None

    def follow(self, messages: str) -> list[Expanded]:
        origin, has_ended = self.statements[0].origin, False
        for report in _REPORT.finditer(messages):
            mark, printed, error = report[1], report[2], report[5]
            expanding, self.expanding = self.expanding, None
            if not mark:
                self._error(error, expanding, origin)
            elif mark == "end":
                has_ended = True
            elif not mark.startswith("<"):
                text, origin = self.statements[int(mark)]
                origin = origin._replace(caller=self.uses[-1][1] if self.uses else None)
                self._statement(int(mark), Line(text if printed is None else _unescaped(printed), origin))
                check_count(len(self.found), origin)
            elif self.uses and self.uses[-1][0] == int(mark[1:]):
                self.uses.pop()
        if not has_ended:
            raise LimitError(f"{origin}: the assembler stops here: {messages.strip().rpartition(chr(10))[2][:200]}")
        return self.found

    def _error(self, message: str, expanding: tuple[int, Line] | None, origin: Origin) -> None:
        """Errors in other statements come up again when those are assembled."""
        cause = f"the assembler says: {message[:200]}"
        if _UNCLOSED.search(message):
            raise LimitError(f"{origin}: {cause}")
        if expanding and _directive(expanding[1]).startswith("if"):
            self.found.append(undecided(expanding[1], self.statements[expanding[0] + 1 :], cause))
        elif expanding:
            self.found.append(Expanded("", origin, fault=cause))

    def _statement(self, number: int, line: Line) -> None:
        check_length(*line)
        head = head_of(line.text)
        macro = None if head.operands.startswith(("=", ":")) else self.macros.get(head.word.lower())
        if macro or _is_used_up(line):
            self.expanding = number, line
        if macro:
            self.uses.append((number, line.origin))
            self.found.append(Expanded(*line, uses=macro))
        elif _directive(line) == "macro":
            name, *declared = _declaration(line.text)
            self.macros[name.lower()] = Macro(name, declared, self._body(number), is_gnu=True)
            self.found.append(Expanded(*line, defines=self.macros[name.lower()]))
        elif head.directive == "purgem":
            self.macros.pop(head.operands.lower(), None)
        elif not self.expanding:
            # An argument may hold several statements.
            parts = [line] if line.text == self.statements[number].text else statements_of([line], self.dialect)
            self.found += (Expanded(*each) for each in parts)

    def _body(self, start: int) -> Sequence[Line]:
        depth = 0
        for end in range(start, len(self.statements)):
            directive = _directive(self.statements[end])
            depth += (directive == "macro") - (directive in ("endm", "endmacro"))
            if not depth:
                return self.statements[start + 1 : end]
        return self.statements[start + 1 :]


def _escaped(text: str, parameters: Sequence[Sequence[str]]) -> str:
    """The text for a warning, in which only the backslashes stay that a macro or a repetition will replace."""
    known = {"@", "()", *(name for names in parameters for name in names)}

    def escaped(match: re.Match[str]) -> str:
        is_parameter = match[1] in known or match[1].partition(".")[0] in known
        return match[0] if is_parameter else _BACKSLASH + match[1]

    return re.sub(r"\\(\(\)|@|[\w.]*)", escaped, text.replace('"', _QUOTE))


def _unescaped(text: str) -> str:
    return text.replace(_QUOTE, '"').replace(_BACKSLASH, "\\").strip()
