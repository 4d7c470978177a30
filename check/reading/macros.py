"""Macros, and the statements of a file as its assembler divides them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...support.comments import STRING
from .dialect import Dialect
from .source import CHARACTER, Line, Origin, without_assembly_comments
from .tools import LimitError

MAX_STATEMENTS = 150_000
MAX_LINE = 20_000
MAX_MACRO_DEPTH = 100

LABEL = re.compile(r"\s*([\w.$]+)\s*:", re.ASCII)
# In a macro, a label may be made of its parameters.
ANY_LABEL = re.compile(r"\s*((?:[\w.$]|\\(?:\(\)|@)?)+)\s*:", re.ASCII)
_HEAD = re.compile(r"\s*([\w.$]+)\s*(.*)", re.ASCII | re.DOTALL)


@dataclass(frozen=True)
class Macro:
    name: str
    # Each as written: a name, then perhaps :req, :vararg or =default. Atmel's macros have none.
    declared: Sequence[str]
    body: Sequence[Line]
    is_gnu: bool

    @property
    def parameters(self) -> list[str]:
        """The parameters as the body spells them."""
        if self.is_gnu:
            return ["\\" + re.split("[:=]", each)[0].strip() for each in self.declared]
        used = [int(number) for line in self.body for number in re.findall(r"@(\d\d?)", line.text)]
        return [f"@{number}" for number in range(max(used, default=-1) + 1)]

    @property
    def required(self) -> list[str]:
        """The parameters up to the last one that has no default."""
        last = max((n for n, each in enumerate(self.declared, 1) if "=" not in each), default=0)
        return self.parameters[:last] if self.is_gnu else self.parameters


class Expanded(NamedTuple):
    """A statement that the assembler came to, after conditionals and with macros' arguments in place."""

    text: str
    origin: Origin
    # Why the assembler could not expand it.
    fault: str = ""
    # The macro that it defines or uses. Such a statement gives no bytes itself.
    defines: Macro | None = None
    uses: Macro | None = None


class Head(NamedTuple):
    """A statement's first word, and the rest."""

    word: str
    operands: str

    @property
    def directive(self) -> str:
        return self.word[1:].lower() if self.word.startswith(".") else ""


@lru_cache(maxsize=4096)
def head_of(text: str) -> Head:
    match = _HEAD.match(text)
    return Head(match[1], match[2].strip()) if match else Head("", text.strip())


def split_operands(text: str, brackets: str = "(){}") -> list[str]:
    """Splits at the commas outside strings and `brackets`."""
    if not text.strip():
        return []
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"{STRING}|'(?:\\.|[^\\])'|[,{re.escape(brackets)}]", text):
        if match[0] == "," and depth <= 0:
            parts.append(text[start : match.start()].strip())
            start = match.end()
        elif match[0] in brackets:
            depth += -1 if brackets.index(match[0]) % 2 else 1
    return [*parts, text[start:].strip()]


def split_arguments(text: str) -> list[str]:
    """GNU as splits at every comma and at a space between two words, and drops the quotes around an argument."""
    words: list[str] = []
    for part in split_operands(text, ""):
        is_whole = re.fullmatch(STRING, part) or re.search(r"[(\[]", part)
        words += [part] if is_whole else re.split(r'(?<=[\w."])\s+(?=[\w.#"\\])', part)
    return [word[1:-1] if re.fullmatch(STRING, word) else word for word in words]


def statements_of(lines: Sequence[Line], dialect: Dialect) -> Iterator[Line]:
    """One statement a line, without comments. A label is a statement of its own."""
    bare = without_assembly_comments("\n".join(line.text for line in lines), dialect)
    statement = re.compile(rf"(?:{STRING}|{CHARACTER}|[^{re.escape(dialect.separator or chr(10))}])+")
    for text, line in zip(bare.split("\n"), lines):
        check_length(text, line.origin)
        for part in statement.findall(text):
            start = 0
            # GNU as takes a label before .macro for the macro's name.
            while (label := ANY_LABEL.match(part, start)) and head_of(part[label.end() :]).directive != "macro":
                yield Line(label[0].strip(), line.origin)
                start = label.end()
            if part[start:].strip():
                yield Line(part[start:].strip(), line.origin)


def check_length(text: str, origin: Origin) -> None:
    if len(text) > MAX_LINE:
        raise LimitError(f"{origin}: the line is longer than the limit of {MAX_LINE} characters")


def check_count(count: int, origin: Origin) -> None:
    if count > MAX_STATEMENTS:
        raise LimitError(f"{origin}: the file expands to more than the limit of {MAX_STATEMENTS} statements")


def undecided(condition: Line, following: Sequence[Line], cause: str) -> Expanded:
    """A conditional that cannot be worked out is a fault where it stands, if its branches hold only instructions."""
    depth = 1
    for line in following:
        head = head_of(line.text)
        depth += head.directive.startswith("if") - (head.directive == "endif")
        if not depth:
            break
        is_conditional = head.directive.startswith(("if", "el", "endif"))
        if (head.directive and not is_conditional) or head.operands.lower().startswith(("=", ".req")):
            raise LimitError(f"{condition.origin}: {cause}")
    return Expanded("", condition.origin, fault=cause)
