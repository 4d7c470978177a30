"""Writes Verilog modules, line by line."""

import re
import textwrap
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from ...emit.text import comment, plain_lines
from .. import templates

# The bits of a value, the least significant first. Each is a scalar, one bit of a vector, ZERO or ONE.
Nets = list[str]
ZERO, ONE = "1'b0", "1'b1"
LINE_WIDTH = 118

filled = partial(templates.filled, __package__)


def bus(name: str, width: int) -> Nets:
    return [f"{name}[{at}]" for at in range(width)]


def literal(value: int, width: int) -> str:
    return f"1'b{value}" if width == 1 else f"{width}'h{value:x}"


def width_for(values: int) -> int:
    """The bits of a number that has so many values."""
    return (values - 1).bit_length()


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or if that is taken the first of name_2, name_3 and so on that is not."""
    numbered = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return next(each for each in numbered if each not in taken)


def _indexed(net: str) -> tuple[str, int] | None:
    match = re.fullmatch(r"(\w+)\[(\d+)\]", net)
    return (match[1], int(match[2])) if match else None


def _continues(run: Nets, net: str) -> bool:
    if net in (ZERO, ONE):
        return run[-1] in (ZERO, ONE)
    before = _indexed(run[-1])
    return before is not None and _indexed(net) == (before[0], before[1] + 1)


def _run_text(run: Nets) -> str:
    if run[0] in (ZERO, ONE):
        return literal(sum(1 << at for at, net in enumerate(run) if net == ONE), len(run))
    if len(run) > 1 and (first := _indexed(run[0])):
        return f"{first[0]}[{first[1] + len(run) - 1}:{first[1]}]"
    return run[0]


def joined(nets: Sequence[str]) -> str:
    """The expression for some nets. Neighbours become slices, and constants numbers."""
    runs: list[Nets] = []
    for net in nets:
        if runs and _continues(runs[-1], net):
            runs[-1].append(net)
        else:
            runs.append([net])
    parts = [_run_text(run) for run in reversed(runs)]
    return parts[0] if len(parts) == 1 else "{" + ", ".join(parts) + "}"


def xor_of(*values: Nets) -> str:
    return " ^ ".join(joined(value) for value in values if set(value) != {ZERO}) or joined(values[0])


def choice_of(cases: Sequence[tuple[str, str]], otherwise: str) -> str:
    """The value of the first case whose condition holds."""
    return "".join(f"{condition} ? {value} : " for condition, value in cases) + otherwise


def _range(width: int | None) -> str:
    return "" if width is None else f"[{width - 1}:0] "


@dataclass
class Module:
    """A module that is being written. A width of None makes a scalar. A name that is taken gets a number."""

    name: str
    summary: Sequence[str]
    _ports: list[tuple[str, str]] = field(default_factory=list)
    _declarations: list[str] = field(default_factory=list)
    _lines: list[str] = field(default_factory=list)
    # Every name, with the width of a vector.
    _widths: dict[str, int | None] = field(default_factory=dict)
    _gates: int = 0

    def _new(self, name: str, width: int | None = None) -> str:
        free = free_name(name, self._widths)
        self._widths[free] = width
        return free

    def port(self, direction: str, name: str, width: int | None = None, note: str = "") -> Nets:
        """A vector of no bits makes no port."""
        self._widths[name] = width
        if width != 0:
            self._ports.append((f"{direction} {_range(width)}{name}", note))
        return [name] if width is None else bus(name, width)

    def declare(self, name: str, width: int | None = None, kind: str = "wire") -> Nets:
        """Declares a wire or a `reg` at the top, so that it can be read before it is driven."""
        name = self._new(name, width)
        if width != 0:
            self._declarations.append(f"{kind} {_range(width)}{name};")
        return [name] if width is None else bus(name, width)

    def wire(self, name: str, width: int, value: str = "") -> Nets:
        name = self._new(name, width)
        self.line(f"wire {_range(width)}{name}{f' = {value}' if value else ''};")
        return bus(name, width)

    def bit(self, name: str, value: str) -> str:
        name = self._new(name)
        self.line(f"wire {name} = {value};")
        return name

    def assign(self, nets: Nets, value: str) -> None:
        self.line(f"assign {joined(nets)} = {value};")

    def clocked(self, register: Nets, value: str) -> None:
        self.line(f"always @(posedge clk) {joined(register)} <= {value};")

    def register(self, name: str, value: Nets) -> Nets:
        """The value, a cycle later."""
        register = self.declare(name, len(value), "reg")
        self.clocked(register, joined(value))
        return register

    def instance(self, of: "Module", name: str, copies: int = 1, /, **connections: str | Nets) -> None:
        """Copies stand side by side: each takes its part of a vector, and all take a scalar."""
        given = {
            port: value if isinstance(value, str) else joined(value) for port, value in connections.items() if value
        }
        ports = ", ".join(f".{port}({value})" for port, value in given.items())
        self.line(f"{of.name} {self._new(name)} {_range(copies if copies > 1 else None)}({ports});")

    def gate(self, cell: str, sources: Nets) -> str:
        """The output of a new instance of a cell."""
        self._gates += 1
        output = f"t{self._gates}"
        self.line(f"wire {output}; {cell} g{self._gates} ({', '.join([output, *sources])});")
        return output

    def line(self, text: str) -> None:
        """A slice that is a whole vector is written as its name."""
        text = re.sub(r"(\w+)\[(\d+):0\]", lambda s: s[1] if self._widths.get(s[1]) == int(s[2]) + 1 else s[0], text)
        indent = " " * (len(text) - len(text.lstrip()) + 4)
        self._lines += textwrap.wrap(text, LINE_WIDTH, subsequent_indent=indent, break_long_words=False)

    def note(self, text: str) -> None:
        self._lines += ["", *(f"// {line.strip()}" for line in plain_lines([text]))]

    def text(self) -> str:
        ports = [
            f"  {port}{',' if at < len(self._ports) else ''}{f'  // {note}' if note else ''}"
            for at, (port, note) in enumerate(self._ports, 1)
        ]
        body = [f"  {line}".rstrip() for line in (*self._declarations, *self._lines)]
        return "\n".join([*comment(self.summary), f"module {self.name} (", *ports, ");", *body, "endmodule", ""])
