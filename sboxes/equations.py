"""Reads a circuit as papers and programs print it: equations, or a list of gates."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from ..support.comments import without_comments
from ..support.errors import InputError, quoted
from ..support.schema import located
from ..support.sequences import natural_order
from .netlist import Netlist

MAX_GATES = 5_000
MAX_NESTING = 100

_NOT, _COPY = 0x55, 0xAA
_GATES = {"xor": 0x66, "xnor": 0x99, "and": 0x88, "nand": 0x77, "or": 0xEE, "nor": 0x11, "andn": 0x22, "orn": 0xBB}
_UNARY = {"not": _NOT, "inv": _NOT, "buf": _COPY, "mov": _COPY}
# From the loosest.
_LEVELS = (("or", "nor", "orn"), ("xor", "xnor"), ("and", "nand", "andn"))
_SIGNS = {
    "xnor": r"~\^|\^~|\u2299|\\odot|(?<=\d) *# *(?=[A-Za-z]\d+ *(?:;|$| \w+ *=))",
    "xor": r"[+^\u2295\u22bb]|\\oplus",
    "and": r"&&?|[*\u00b7\u22c5\u2022\u00d7\u2227\u2297]|\\(?:cdot|wedge|land|times|otimes)|(?<=\d )x(?= +[A-Za-z]\d)",
    "or": r"\|\|?|\u2228|\\(?:vee|lor)",
    "not": r"[~!\u00ac]|\\(?:neg|lnot|overline|bar)",
    "=": r":=|<=|<-|\u2190|\\(?:gets|leftarrow)",
}
_NAME = r"[A-Za-z_]\w*(?:\[\d+\])?"


def _words(line: str) -> list[str]:
    line = re.sub(r"_\{(\d+)\}", r"_\1", line.replace("$", "").replace("\\\\", ";"))
    # `*out ^= t` adds an output to the caller's data; `&=` may be LaTeX's alignment, which has no semicolon.
    line = re.sub(r"(^|;)\s*\*\s*(\w+)\s*\^?=", r"\1\2 =", line)
    line = re.sub(r"&\s*=(?=[^;]*\\[a-z])", "=", line)
    line = re.sub(_SIGNS["xnor"], " xnor ", line).split("#")[0]
    for word, signs in _SIGNS.items():
        line = re.sub(signs, f" {word} ", line)
    return re.findall(rf"{_NAME}|\d+|\S", line.translate(str.maketrans("{}", "()")))


def gate_named(word: str) -> str:
    """A gate's name in any case, and with its number of inputs as in XOR2."""
    name = word.lower().rstrip("1234") if word.isupper() else word.lower()
    return name if name in _GATES or name in _UNARY else ""


def _is_name(word: str) -> bool:
    return bool(re.fullmatch(_NAME, word)) and not gate_named(word)


def _assignments(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each name with the words of its expression. What stands before the first, such as a type, is dropped."""
    signs = [at for at, word in enumerate(words) if word == "=" and at]
    starts = [at - 2 if at > 1 and gate_named(words[at - 1]) else at - 1 for at in signs]
    for start, sign, end in zip(starts, signs, [*starts[1:], len(words)]):
        expression = words[sign + 1 : end - 1 if words[end - 1] in ",." else end]
        if not _is_name(words[start]):
            raise InputError(f"{quoted(words[start])} cannot be assigned to")
        yield words[start], expression if sign == start + 1 else [*words[start:sign], "(", *expression, ")"]
    if not signs and words and (gate := gate_named(words[0])):
        # The result comes first, as in `xor t, a, b`, `xor a, b` and Verilog's `xor g1(t, a, b)`.
        listed = [word for word in words[words.index("(") if "(" in words else 1 :] if word not in "(),"]
        arity = 2 if gate in _GATES else 1
        sources = listed[1:] if len(listed) > arity else listed
        if not listed:
            raise InputError(f"{quoted(words[0])} has no operands")
        yield listed[0], [gate, "(", *" , ".join(sources).split(), ")"]


@dataclass
class _Parser:
    # Inputs are numbered down from -1 until all are known.
    inputs: dict[str, int] = field(default_factory=dict)
    values: dict[str, int] = field(default_factory=dict)
    gates: list[tuple[int, tuple[int, ...]]] = field(default_factory=list)
    # The rest of the expression, reversed.
    words: list[str] = field(default_factory=list)

    def assign(self, name: str, words: list[str]) -> None:
        self.words = words[::-1]
        value = self._expression(0, 0)
        if self.words:
            raise InputError(f"{quoted(self.words[-1])} is out of place")
        self.values[name] = value

    def _made(self, table: int, *operands: int) -> int:
        if table == _COPY:
            return operands[0]
        if len(self.gates) >= MAX_GATES:
            raise InputError(f"the circuit has more than the limit of {MAX_GATES} gates")
        self.gates.append((table, operands))
        return len(self.gates) - 1

    def _peek(self) -> str:
        return self.words[-1] if self.words else ""

    def _take(self, expected: str = "") -> str:
        if not self.words or expected not in ("", self._peek()):
            raise InputError(f"{quoted(expected) if expected else 'an operand'} is missing")
        return self.words.pop()

    def _expression(self, level: int, depth: int) -> int:
        if level == len(_LEVELS):
            return self._operand(depth)
        value = self._expression(level + 1, depth)
        while True:
            if gate_named(self._peek()) in _LEVELS[level]:
                gate = gate_named(self._take())
            elif "and" in _LEVELS[level] and (_is_name(self._peek()) or self._peek() in ("(", "not")):
                gate = "and"
            else:
                return value
            value = self._made(_GATES[gate], value, self._expression(level + 1, depth))

    def _operand(self, depth: int) -> int:
        if depth > MAX_NESTING:
            raise InputError(f"the nesting is deeper than the limit of {MAX_NESTING}")
        word = self._take()
        if gate_named(word) in _UNARY:
            return self._made(_UNARY[gate_named(word)], self._operand(depth + 1))
        if word == "(":
            value = self._expression(0, depth + 1)
            self._take(")")
        elif gate_named(word):
            value = self._call(gate_named(word), depth + 1)
        elif word in ("0", "1"):
            value = self._made(0xFF * int(word))
        elif _is_name(word):
            value = self._variable(word)
        else:
            raise InputError(f"{quoted(word)} is not a name, 0 or 1")
        while self._peek() in ("'", "\u2032"):
            self._take()
            value = self._made(_NOT, value)
        return value

    def _call(self, gate: str, depth: int) -> int:
        self._take("(")
        value = self._expression(0, depth)
        while True:
            self._take(",")
            other = self._expression(0, depth)
            # A NAND of three is an AND of two, and a NAND.
            inner = {"nand": "and", "nor": "or", "xnor": "xor"}.get(gate, gate)
            value = self._made(_GATES[inner if self._peek() == "," else gate], value, other)
            if self._peek() != ",":
                self._take(")")
                return value

    def _variable(self, name: str) -> int:
        if name in self.values:
            return self.values[name]
        if product := re.fullmatch(r"([a-z]_?\d+)((?:[a-z]_?\d+){1,15})", name):
            return self._made(_GATES["and"], self._variable(product[1]), self._variable(product[2]))
        return self.inputs.setdefault(name, -1 - len(self.inputs))


def _by_need(statements: list[tuple[int, str, list[str]]]) -> list[tuple[int, str, list[str]]]:
    """The statements, each after those that it reads.

    Equations set in columns, or a netlist, may use a name above its line. A program that reuses names cannot.
    """
    named = {statement[1]: statement for statement in statements}
    needs = {name: [word for word in words if word in named] for _, name, words in statements}
    try:
        return [named[name] for name in TopologicalSorter(needs).static_order()]
    except CycleError:
        return statements


def read_equations(text: str, inputs: int) -> tuple[Netlist, list[str]]:
    """A circuit without outputs, and its inputs: the names that are read before they are assigned, sorted."""
    text = without_comments(text, ("//", "%"))
    statements = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1):
        with located(f"line {number}"):
            for part in " ".join(_words(line)).split(";"):
                statements += [(number, name, words) for name, words in _assignments(part.split())]
    if not statements:
        raise InputError("no equation, such as t1 = x0 ^ x1, and no gate, such as xor t1, x0, x1, was found")
    parser = _parsed(statements)
    if len(parser.inputs) > inputs and len({name for _, name, _ in statements}) == len(statements):
        parser = _parsed(_by_need(statements))
    names = sorted(parser.inputs, key=natural_order)
    if len(names) > inputs:
        shown = quoted(", ".join(parser.inputs), 200)
        raise InputError(f"the S-box has {inputs} inputs, but {len(names)} names are read and never set: {shown}")
    numbers = {parser.inputs[name]: at for at, name in enumerate(names)}
    gates = tuple((table, tuple(numbers.get(n, n + len(names)) for n in each)) for table, each in parser.gates)
    return Netlist(len(names), gates, ()), names


def _parsed(statements: list[tuple[int, str, list[str]]]) -> _Parser:
    parser = _Parser()
    for number, name, words in statements:
        with located(f"line {number}"):
            parser.assign(name, words)
    return parser
