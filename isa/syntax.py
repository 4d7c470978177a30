"""The parser of the bit-vector language, in which meanings and users' expressions are written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from ..support.errors import InputError, quoted

MAX_NESTING = 100
MAX_TOKENS = 5000

_TOKEN = re.compile(r"[ \t]*(\d\w*|[A-Za-z_]\w*|(?:<<<|>>>|<<|>>|[-+*^&|=!<>])=?|[~?:;,()\[\]\n])", re.ASCII)
# C's order, except that comparisons bind more loosely than the bitwise operators.
_LEVELS = ("== != < <= > >=", "|", "^", "&", "<< >> <<< >>>", "+ -", "*")
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols.split()}


@dataclass(frozen=True)
class Tree:
    """`kind` is number, name, call, slice, unary, binary or choice; `text` its name or symbol."""

    kind: str
    text: str
    parts: tuple["Tree", ...] = ()
    depth: int = 0

    @property
    def number(self) -> int:
        return int(self.text)

    def walk(self) -> Iterator["Tree"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Statement:
    """`place = value`, `let place = value`, or a bare expression with no place."""

    place: Tree | None
    value: Tree
    is_let: bool = False


def parse(text: str) -> list[Statement]:
    return _Parser(_tokens(text)).statements()


def parse_shared(text: str) -> list[Statement]:
    """Parses the meaning of an instruction, most of whose statements stand in many and are parsed only once."""
    parts = re.split("[;\n]", text)
    if len(text) <= MAX_TOKENS:
        with suppress(InputError):
            return [statement for part in parts for statement in _parsed(part.strip())]
    return parse(text)


_parsed = lru_cache(maxsize=1024)(parse)


def _tokens(text: str) -> list[str]:
    tokens: list[str] = []
    text, position = text.strip(), 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if not match:
            raise InputError(f"unexpected {quoted(text[position:].lstrip(), 12)} at character {position + 1}")
        tokens.append(match[1])
        position = match.end()
        if len(tokens) > MAX_TOKENS:
            raise InputError(f"the expression is longer than the limit of {MAX_TOKENS} symbols")
    return tokens


def _tree(kind: str, text: str, *parts: Tree) -> Tree:
    depth = 1 + max(part.depth for part in parts)
    _check_nesting(depth)
    return Tree(kind, text, parts, depth)


def _check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise InputError(f"the expression is nested deeper than the limit of {MAX_NESTING}")


def _number(token: str) -> Tree:
    if re.fullmatch(r"0\d+", token):
        raise InputError(f"{quoted(token)} could be octal or decimal: drop the leading zero, or write 0x")
    try:
        if len(token) <= 80:
            return Tree("number", str(int(token.rstrip("uUlL"), 0)))
    except ValueError:
        pass
    raise InputError(f"{quoted(token)} is not a number")


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]
        self.nesting = 0

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def accept(self, *symbols: str) -> bool:
        found = self.peek() in symbols
        if found:
            self.tokens.pop()
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.unexpected(repr(symbol))

    def unexpected(self, wanted: str) -> InputError:
        return InputError(f"expected {wanted}, found {quoted(self.peek()) if self.tokens else 'the end'}")

    def statements(self) -> list[Statement]:
        found = []
        while self.tokens:
            if self.accept(";", "\n"):
                continue
            found.append(self.statement())
            if self.tokens and not self.accept(";", "\n"):
                raise self.unexpected("an operator or ';'")
        return found

    def statement(self) -> Statement:
        is_let = self.accept("let")
        first = self.expression()
        symbol = self.peek()
        if self.accept("="):
            return Statement(first, self.expression(), is_let)
        if is_let:
            raise self.unexpected("'='")
        if symbol.endswith("=") and symbol[:-1] in _PRECEDENCE:
            self.tokens.pop()
            return Statement(first, _tree("binary", symbol[:-1], first, self.expression()))
        return Statement(None, first)

    def expression(self) -> Tree:
        self.nesting += 1
        _check_nesting(self.nesting)
        tree = self.binary(0)
        if self.accept("?"):
            chosen = self.expression()
            self.expect(":")
            tree = _tree("choice", "?", tree, chosen, self.expression())
        self.nesting -= 1
        return tree

    def binary(self, lowest: int) -> Tree:
        left = self.unary()
        while _PRECEDENCE.get(self.peek(), -1) >= lowest:
            symbol = self.tokens.pop()
            left = _tree("binary", symbol, left, self.binary(_PRECEDENCE[symbol] + 1))
        return left

    def unary(self) -> Tree:
        signs = []
        while self.peek() in ("~", "-"):
            signs.append(self.tokens.pop())
        tree = self.atom()
        while self.accept("["):
            bounds = [self.expression()]
            if self.accept(":"):
                bounds.append(self.expression())
            self.expect("]")
            tree = _tree("slice", "[]", tree, *bounds)
        for sign in reversed(signs):
            tree = _tree("unary", sign, tree)
        return tree

    def atom(self) -> Tree:
        if self.accept("("):
            tree = self.expression()
            self.expect(")")
            return tree
        if self.peek()[:1].isdigit():
            return _number(self.tokens.pop())
        if not self.peek().isidentifier():
            raise self.unexpected("a name, a number or '('")
        name = self.tokens.pop()
        if not self.accept("("):
            return Tree("name", name)
        arguments = [self.expression()]
        while self.accept(","):
            arguments.append(self.expression())
        self.expect(")")
        return _tree("call", name, *arguments)
