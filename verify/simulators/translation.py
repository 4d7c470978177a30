"""Translates straight-line code into a Python function, by the meanings of its instructions.

The function's source holds only operators, numbers and made-up names: no text from a target's file or from a user's.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from ...isa.domain import EXPRESSIONS, evaluate
from ...isa.machine import Machine
from ...isa.meaning import Meaning, Node
from ...isa.program import Instruction
from ...isa.target import Target


class Placed(NamedTuple):
    """An instruction as it lies in the code. Without one, the step only takes room."""

    instruction: Instruction | None
    size: int
    labels: Mapping[str, int]
    # The condition under which it runs.
    test: Meaning | None = None

    @property
    def key(self) -> Hashable:
        """What equal instructions have in common, wherever they lie."""
        line = self.instruction
        return line and (line.form, *line.operands.values()), self.size, *self.labels.values(), id(self.test)


class Bus(Protocol):
    """What translated code reaches beyond the registers and flags."""

    def load(self, memory: str, address: int, size: int) -> int: ...

    def store(self, memory: str, address: int, value: int, size: int) -> None: ...

    def note_stack_pointer(self, value: int) -> None: ...


# It takes the registers and flags, which it updates, and its own address. It gives the address at which to go on.
Translated = Callable[[dict[str, int], Bus, int], int]


class _Statement(NamedTuple):
    text: str
    # The variable that it sets; None for a statement that runs for its effect.
    variable: str | None
    operands: Sequence[str]


@dataclass
class _Source:
    """A domain whose values are Python's text for a number or a variable."""

    statements: list[_Statement] = field(default_factory=list)
    # Names reach the function by their index here, so code that differs only in its registers has one source.
    names: dict[str, int] = field(default_factory=dict)

    def name(self, name: str) -> str:
        return f"names[{self.names.setdefault(name, len(self.names))}]"

    def value(self, expression: str, operands: Sequence[str] = (), has_effect: bool = False) -> str:
        variable = f"v{len(self.statements)}"
        self.statements.append(_Statement(f"{variable} = {expression}", None if has_effect else variable, operands))
        return variable

    def effect(self, text: str, *operands: str) -> None:
        self.statements.append(_Statement(text, None, operands))

    def constant(self, number: int, width: int) -> str:
        return str(number % (1 << width))

    def apply(self, node: Node, args: Sequence[str], widths: Sequence[int]) -> str:
        return self.value(_template(node, widths[0], widths[-1]).format(*args), args)

    def text(self) -> str:
        """The function without its dead statements, which most flags are."""
        needed, lines = set[str](), []
        for text, variable, operands in reversed(self.statements):
            if variable is None or variable in needed:
                needed.update(operands)
                lines.append(text)
        return "\n    ".join(["def block(names, state, bus, start):", *reversed(lines)])


@lru_cache(maxsize=4096)
def _template(node: Node, first: int, last: int) -> str:
    """The expression of a node, with a slot for each operand. `first` and `last` are the widths of those."""
    sizes = {"width": node.width, "mask": (1 << node.width) - 1, "sign": 1 << first - 1, "last": last}
    return EXPRESSIONS[node.op].format(a="{0}", b="{1}", c="{2}", low=node.number, **sizes)


@lru_cache(maxsize=4096)
def _compiled(text: str) -> Callable[..., int]:
    scope: dict[str, Any] = {}
    exec(text, scope)
    function: Callable[..., int] = scope["block"]
    return function


class _Registers(dict[str, str]):
    """The variable that holds each register and flag. One is fetched from the state when it is first read."""

    def __init__(self, source: _Source) -> None:
        self.source, self.fetched = source, dict[str, str]()

    def __missing__(self, name: str) -> str:
        self[name] = self.fetched[name] = self.source.value(f"state[{self.source.name(name)}]")
        return self[name]


class _Translator(Machine):
    domain: _Source

    def load(self, memory: str, address: str, size: int) -> str:
        source = self.domain
        return source.value(f"bus.load({source.name(memory)}, {address}, {size})", [address], has_effect=True)

    def store(self, memory: str, address: str, value: str, size: int) -> None:
        self.domain.effect(f"bus.store({self.domain.name(memory)}, {address}, {value}, {size})", address, value)


def translate(target: Target, code: Sequence[Placed], skipped_bytes: int = 0) -> Translated:
    """A function for instructions that follow each other.

    Only the last may jump, or skip so many bytes. One with a condition must stand alone.
    """
    source = _Source()
    registers = _Registers(source)
    machine = _Translator(target, source, registers)
    offset = 0
    for line, size, labels, test in code:
        machine.labels = labels
        for name, distance in (("pc", 0), ("next", size), ("beyond", size + skipped_bytes)):
            registers[name] = source.value(f"start + {offset + distance}")
        offset += size
        if test:
            holds = evaluate(test, source, registers)[test.writes["holds"]]
            source.effect(f"if not {holds}: return {registers['next']}", holds, registers["next"])
        if line:
            machine.execute(line)
        if line and "sp" in line.writes:
            source.effect(f"bus.note_stack_pointer({registers['sp']})", registers["sp"])
    jumps = line is not None and "pc" in line.meaning.writes
    following = registers["pc" if jumps else "next"]
    for name, variable in registers.items():
        if name in target.state_widths and variable != registers.fetched.get(name):
            source.effect(f"state[{source.name(name)}] = {variable}", variable)
    source.effect(f"return {following}", following)
    return partial(_compiled(source.text()), tuple(source.names))
