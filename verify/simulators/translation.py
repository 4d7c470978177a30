"""Translates straight-line code into a Python function, by the meanings of its instructions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ...isa.machine import Machine
from ...isa.meaning import Node
from ...isa.program import Instruction
from ...isa.target import Target

# It takes the registers and flags, which it updates, and the functions below. It gives the address at which to go on.
Translated = Callable[
    [dict[str, int], Callable[[str, int, int], int], Callable[[str, int, int, int], None], Callable[[int], None]], int
]

# The operands a, b and c lie within their widths; `sign` is the top bit of a, and `last` the width of the last one.
_EXPRESSIONS = {
    "not": "{a} ^ {mask}",
    "and": "{a} & {b}",
    "or": "{a} | {b}",
    "xor": "{a} ^ {b}",
    "add": "{a} + {b} & {mask}",
    "sub": "{a} - {b} & {mask}",
    "mul": "{a} * {b} & {mask}",
    "shl": "{a} << {b} & {mask} if {b} < {width} else 0",
    "shr": "{a} >> {b}",
    "sar": "({a} ^ {sign}) - {sign} >> {b} & {mask}",
    "rol": "({a} << {width} | {a}) >> -{b} % {width} & {mask}",
    "ror": "({a} << {width} | {a}) >> {b} % {width} & {mask}",
    "eq": "1 if {a} == {b} else 0",
    "ult": "1 if {a} < {b} else 0",
    "ite": "{b} if {a} else {c}",
    "slice": "{a} >> {low} & {mask}",
    "cat": "{a} << {last} | {b}",
    "zext": "{a}",
    "sext": "({a} ^ {sign}) - {sign} & {mask}",
}


def python_expression(node: Node, args: Sequence[str], widths: Sequence[int]) -> str:
    """Python's text for an operation on numbers or variables of these widths."""
    sizes = {"width": node.width, "mask": (1 << node.width) - 1, "sign": 1 << widths[0] - 1, "last": widths[-1]}
    return _EXPRESSIONS[node.op].format(**dict(zip("abc", args)), **sizes, low=node.number)


@dataclass(frozen=True)
class _Statement:
    variable: str
    expression: str
    operands: Sequence[str]
    has_effect: bool


@dataclass
class _Source:
    """A domain whose values are Python's text for a number or a variable."""

    statements: list[_Statement] = field(default_factory=list)

    def add(self, expression: str, operands: Sequence[str] = (), has_effect: bool = False) -> str:
        self.statements.append(_Statement(f"v{len(self.statements)}", expression, operands, has_effect))
        return self.statements[-1].variable

    def constant(self, number: int, width: int) -> str:
        return str(number % (1 << width))

    def apply(self, node: Node, args: Sequence[str], widths: Sequence[int]) -> str:
        return self.add(python_expression(node, args, widths), args)

    def lines(self, results: Iterable[str]) -> list[str]:
        """The statements without dead ones, which most flags are."""
        needed, lines = set(results), []
        for statement in reversed(self.statements):
            if statement.has_effect or statement.variable in needed:
                needed.update(statement.operands)
                lines.append(f"{statement.variable} = {statement.expression}")
        return lines[::-1]


class _Translator(Machine):
    domain: _Source
    # The memories' names. Like those of registers, they reach the function by their index and never as source text.
    memories: list[str]

    def _memory(self, name: str) -> str:
        self.memories.append(name)
        return f"memories[{len(self.memories) - 1}]"

    def load(self, memory: str, address: str, size: int) -> str:
        return self.domain.add(f"load({self._memory(memory)}, {address}, {size})", [address], has_effect=True)

    def store(self, memory: str, address: str, value: str, size: int) -> None:
        self.domain.add(f"store({self._memory(memory)}, {address}, {value}, {size})", [address, value], has_effect=True)


def translate(target: Target, code: Mapping[int, Instruction], labels: Mapping[str, int], beyond: int) -> Translated:
    """`code` holds neighbouring instructions by their addresses. Only the last may jump, or skip to `beyond`."""
    source, names = _Source(), list(target.state_widths)
    before = {name: source.add(f"state[names[{index}]]") for index, name in enumerate(names)}
    machine = _Translator(target, source, before | {"beyond": str(beyond)}, labels=labels)
    machine.memories = []
    for address, line in code.items():
        machine.state["pc"], machine.state["next"] = str(address), str(address + line.cost.bytes)
        machine.execute(line)
        if "pc" not in line.meaning.writes:
            machine.state["pc"] = machine.state["next"]
        if "sp" in line.writes:
            source.add(f"moved_stack({machine.state['sp']})", [machine.state["sp"]], has_effect=True)
    changed = {index: machine.state[name] for index, name in enumerate(names) if machine.state[name] != before[name]}
    body = [
        *source.lines([*changed.values(), machine.state["pc"]]),
        *(f"state[names[{index}]] = {value}" for index, value in changed.items()),
        f"return {machine.state['pc']}",
    ]
    scope: dict[str, object] = {"names": names, "memories": machine.memories}
    exec("def block(state, load, store, moved_stack):\n    " + "\n    ".join(body), scope)
    return scope["block"]  # type: ignore[return-value]
