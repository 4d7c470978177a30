"""Finds the functions and the asm statements in preprocessed C."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...support.comments import STRING
from ...support.errors import InputError
from .source import Line, Origin

_TOKEN = re.compile(
    rf"{STRING}|'(?:\\.|[^'\\])*'|\d[\w.]*|\w+|\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|\S"
)
_ASM = ("asm", "__asm", "__asm__")
_QUALIFIERS = ("volatile", "__volatile", "__volatile__", "inline", "goto")
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))")
_ESCAPED = {"n": "\n", "t": "\t", "r": " ", "f": " ", "v": " "}


class Token(NamedTuple):
    text: str
    origin: Origin


class COperand(NamedTuple):
    name: str
    constraint: str
    expression: str
    # The tokens of the expression, with its brackets.
    span: range


@dataclass(frozen=True)
class Asm:
    # Its tokens, with the semicolon, and those of its template.
    span: range
    template: range
    lines: Sequence[Line]
    outputs: Sequence[COperand] = ()
    inputs: Sequence[COperand] = ()
    clobbers: Sequence[str] = ()
    # Only with a colon does % mean anything.
    is_extended: bool = False

    @property
    def operands(self) -> list[COperand]:
        return [*self.outputs, *self.inputs]

    @property
    def used_operands(self) -> list[int]:
        """The operands that the template names, or that are put in a register on which it may rely."""
        text = " ".join(line.text.replace("%%", "") for line in self.lines)
        named = {number or name for number, name in re.findall(r"%[a-zA-Z]?(?:(\d+)|\[(\w+)\])", text)}
        return [
            number
            for number, each in enumerate(self.operands)
            if named & {str(number), each.name} or each.constraint.strip("=+&") not in ("", "m", "i")
        ]


@dataclass(frozen=True)
class Function:
    name: str
    origin: Origin
    # From the start of its declaration to its name, and what stands between its braces.
    head: range
    body: range
    statements: Sequence[Asm]


def tokens_of(lines: Sequence[Line]) -> list[Token]:
    return [Token(text, line.origin) for line in lines if line.text[0] != "#" for text in _TOKEN.findall(line.text)]


def closing(tokens: Sequence[Token], start: int) -> int:
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index].text in "([{") - (tokens[index].text in ")]}")
        if depth <= 0:
            return index
    raise InputError(f"{tokens[start].origin}: this {tokens[start].text} is not closed")


def _split(tokens: Sequence[Token], span: range, separator: str) -> list[range]:
    parts, start, index = [], span.start, span.start
    while index < span.stop:
        if tokens[index].text == separator:
            parts.append(range(start, index))
            start = index + 1
        index = closing(tokens, index) + 1 if tokens[index].text in "([{" else index + 1
    return [*parts, range(start, span.stop)]


def arguments_at(tokens: Sequence[Token], opening: int) -> list[list[str]]:
    """The words of each item in the brackets that open there."""
    parts = _split(tokens, range(opening + 1, closing(tokens, opening)), ",")
    return [[tokens[index].text for index in part] for part in parts if part]


def parameters_of(tokens: Sequence[Token], function: Function) -> list[list[str]]:
    return [words for words in arguments_at(tokens, function.head.stop + 1) if words != ["void"]]


def _unescaped(escape: re.Match[str]) -> str:
    octal, hexadecimal, letter = escape.groups()
    return _ESCAPED.get(letter, letter) if letter else chr(int(octal, 8) if octal else int(hexadecimal, 16))


def template_lines(tokens: Sequence[Token]) -> list[Line]:
    """The lines of an asm statement's strings. Each has the origin of the string in which it starts."""
    lines = [Line("", tokens[0].origin)] if tokens else []
    for token in tokens:
        if not re.fullmatch(STRING, token.text):
            raise InputError(f"{token.origin}: {token.text[:40]!r} stands where a string should; is a header missing?")
        text = _ESCAPE.sub(_unescaped, token.text[1:-1])
        first, *others = text.split("\n")
        last = lines.pop()
        lines += [Line(last.text + first, last.origin if last.text.strip() else token.origin)]
        lines += [Line(other, token.origin) for other in others]
    return [line for line in lines if line.text.strip()]


def _operand(tokens: Sequence[Token], span: range) -> COperand:
    texts = [tokens[index].text for index in span]
    opening = texts.index("(") if "(" in texts else len(texts)
    constraint = "".join(text[1:-1] for text in texts[:opening] if text.startswith('"'))
    name = texts[1] if texts[:1] == ["["] and opening > 1 else ""
    return COperand(name, constraint, "".join(texts[opening + 1 : -1]), span[opening:])


def declared_registers(tokens: Sequence[Token], operand: COperand) -> list[str]:
    """The registers that declarations such as `register int x asm("r4")` give to an operand's variable."""
    variable = operand.expression.strip("()")
    calls = (tokens[at - 1 : at + 4] for at, token in enumerate(tokens) if token.text in _ASM)
    texts = (" ".join(token.text for token in call) for call in calls)
    return [match[1] for text in texts if (match := re.fullmatch(rf'{re.escape(variable)} \w+ \( "(\w+)" \)', text))]


def statements_in(tokens: Sequence[Token], span: range) -> Iterator[Asm]:
    for index in span:
        # After a name, asm("...") only says what the thing is called, or which register holds it.
        if tokens[index].text not in _ASM or (
            index > span.start and tokens[index - 1].text not in (*";{}):", "else", "do", "__extension__")
        ):
            continue
        opening = next((i for i in range(index + 1, span.stop) if tokens[i].text not in _QUALIFIERS), index)
        if tokens[opening].text != "(":
            continue
        end = closing(tokens, opening)
        template, *rest = _split(tokens, range(opening + 1, end), ":")
        lists = [[each for each in _split(tokens, part, ",") if each] for part in rest] + [[], [], []]
        try:
            lines = template_lines(tokens[template.start : template.stop])
        except InputError as error:
            lines = [Line(f'.error "{str(error).rpartition(": ")[2]}"', tokens[index].origin)]
        yield Asm(
            range(index, end + 2),
            template,
            lines,
            [_operand(tokens, each) for each in lists[0]],
            [_operand(tokens, each) for each in lists[1]],
            [tokens[each.start].text.strip('"') for each in lists[2]],
            bool(rest),
        )


def top_level(tokens: Sequence[Token]) -> Iterator[Function | Asm | range]:
    """The functions and asm statements of a file, and the token ranges of its other declarations."""
    start, index, name = 0, 0, -1
    while index < len(tokens):
        text = tokens[index].text
        end = closing(tokens, index) if text in "([{" else index
        if text == "(" and name < 0 and index > start and not tokens[index - 1].text.startswith("__attribute"):
            name = index - 1
        is_function = text == "{" and name >= 0 and tokens[index - 1].text == ")"
        if is_function:
            body = range(index + 1, end)
            found = list(statements_in(tokens, body))
            yield Function(tokens[name].text, tokens[name].origin, range(start, name), body, found)
        elif text == ";" or end == len(tokens) - 1:
            span = range(start, end + 1)
            yield from statements_in(tokens, span) if tokens[start].text in _ASM else [span]
        if is_function or text == ";":
            start, name = end + 1, -1
        index = end + 1
