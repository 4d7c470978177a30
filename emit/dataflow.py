"""What a kernel computes, as a graph of plain operations with no registers, copies, flags or memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..isa.domain import INTEGERS, join, split
from ..isa.kernel import Kernel
from ..isa.machine import Machine
from ..isa.meaning import Node
from ..support.graphs import closure

BITWISE = ("and", "or", "xor")


@dataclass
class Graph:
    """A domain whose values are the numbers of nodes. Input i is a `var` whose number is i."""

    nodes: list[Node] = field(default_factory=list)
    outputs: list[int] = field(default_factory=list)
    # What instructions have left in registers.
    results: set[int] = field(default_factory=set)
    _numbers: dict[Node, int] = field(default_factory=dict)

    def add(self, node: Node) -> int:
        if node not in self._numbers:
            self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node]

    def constant(self, number: int, width: int) -> int:
        return self.add(Node("const", width, number=number % (1 << width)))

    def known(self, value: int) -> int | None:
        return self.nodes[value].number if self.nodes[value].op == "const" else None

    def operation(self, op: str, width: int, *args: int, number: int = 0) -> int:
        return self.apply(Node(op, width, number=number), args, [self.nodes[arg].width for arg in args])

    def apply(self, node: Node, args: Sequence[int], widths: Sequence[int]) -> int:
        numbers = [number for arg in args if (number := self.known(arg)) is not None]
        if len(numbers) == len(args):
            return self.constant(INTEGERS.apply(node, numbers, widths), node.width)
        node = node._replace(args=tuple(args))
        for rewrite in (self._without_constants, self._without_pieces, self._without_signs):
            if (simpler := rewrite(node)) is not None:
                return simpler
        return self.add(node)

    def _without_constants(self, node: Node) -> int | None:
        op, width, (a, *others) = node.op, node.width, node.args
        if op == "ite" and self.known(a) is not None:
            return others[0] if self.known(a) else others[1]
        if op == "not" and self.nodes[a].op == "not":
            return self.nodes[a].args[0]
        if len(others) != 1 or op in ("cat", "eq", "ult"):
            return None
        b = others[0]
        if op in (*BITWISE, "add", "mul") and self.known(a) is not None:
            a, b = b, a
        if a == b and op in (*BITWISE, "sub"):
            return a if op in ("and", "or") else self.constant(0, width)
        if (number := self.known(b)) == 0:
            return b if op in ("and", "mul") else a
        if number == (1 << width) - 1 and op in BITWISE:
            return self.operation("not", width, a) if op == "xor" else a if op == "and" else b
        if number is not None and number >= width and op in ("shl", "shr", "rol", "ror"):
            turn = self.constant(number % width, width)
            return self.constant(0, width) if op in ("shl", "shr") else self.operation(op, width, a, turn)
        return None

    def _without_pieces(self, node: Node) -> int | None:
        """Values are cut up and joined again wherever they pass through pairs of registers or bytes of memory."""
        inner = self.nodes[node.args[0]]
        if node.op in ("slice", "zext") and node.width == inner.width:
            return node.args[0]
        if node.op == "slice" and inner.op == "slice":
            return self.operation("slice", node.width, *inner.args, number=node.number + inner.number)
        if node.op == "slice" and inner.op in ("cat", "zext"):
            border = self.nodes[inner.args[-1]].width
            if node.number + node.width <= border:
                return self.operation("slice", node.width, inner.args[-1], number=node.number)
            if node.number >= border and inner.op == "cat":
                return self.operation("slice", node.width, inner.args[0], number=node.number - border)
        if node.op == "cat":
            low = self.nodes[node.args[1]]
            if inner.op == low.op == "slice" and inner.args == low.args and inner.number == low.number + low.width:
                return self.operation("slice", node.width, *low.args, number=low.number)
        return None

    def _without_signs(self, node: Node) -> int | None:
        """C leaves signed shifts to the compiler, so every operation is put in unsigned terms."""
        width, a = node.width, node.args[0]
        if node.op == "sext":
            top = self.constant(1 << self.nodes[a].width - 1, width)
            return self.operation(
                "sub", width, self.operation("xor", width, self.operation("zext", width, a), top), top
            )
        if node.op == "sar":
            top = self.operation("shr", width, a, self.constant(width - 1, width))
            sign = self.operation("sub", width, self.constant(0, width), top)
            shifted = self.operation("shr", width, self.operation("xor", width, a, sign), node.args[1])
            return self.operation("xor", width, shifted, sign)
        return None

    @property
    def needed(self) -> list[int]:
        return sorted(closure(self.outputs, lambda number: self.nodes[number].args))

    @property
    def is_bitwise(self) -> bool:
        """Whether it treats every bit alike, and so is right for any width."""
        nodes = (self.nodes[number] for number in self.needed)
        return all(
            node.number in (0, (1 << node.width) - 1) if node.op == "const" else node.op in (*BITWISE, "not", "var")
            for node in nodes
        )

    @property
    def steps(self) -> list[int]:
        """The nodes that get a name. The gates within one instruction are written as one expression."""
        readers: dict[int, list[str]] = {number: ["output"] if number in self.outputs else [] for number in self.needed}
        for number in readers:
            for arg in self.nodes[number].args:
                readers[arg].append(self.nodes[number].op)

        def is_inner(number: int) -> bool:
            op, ops = self.nodes[number].op, readers[number]
            return {op, *ops} <= {*BITWISE, "not"} and number not in self.results and (op == "not" or len(ops) == 1)

        return [number for number in readers if self.nodes[number].args and not is_inner(number)]


def _graph(kernel: Kernel, bits: int, is_one_lane: bool) -> Graph:
    graph, target, word = Graph(), kernel.target, kernel.target.word_bits
    # The kernel is proved for whatever the other registers hold, so they may as well hold zero.
    widths = kernel.state_widths
    state = {name: graph.constant(kernel.constants.get(name, 0), width) for name, width in widths.items()}
    for index, group in enumerate(kernel.inputs):
        value, count = graph.add(Node("var", bits, number=index)), len(group)
        whole = (
            [value] * count if is_one_lane else split(graph, graph.operation("zext", word * count, value), word, count)
        )
        state.update(zip(group, whole))
    machine = Machine(target, graph, state, concrete=lambda value: graph.nodes[value].number)
    kernel.write_memory(machine, 0)
    for line in kernel.code:
        machine.execute(line)
        graph.results.update(state[name] for name in line.writes)
    state |= kernel.read_memory(machine, 0)
    graph.outputs = [graph.operation("slice", bits, join(graph, [state[r] for r in g], word)) for g in kernel.outputs]
    return graph


def dataflow(kernel: Kernel) -> tuple[Graph, bool]:
    """The graph, and whether it stands for one lane of any number."""
    word = kernel.target.word_bits
    if kernel.spec.bits is None and (lane := _graph(kernel, word, True)).is_bitwise:
        return lane, True
    return _graph(kernel, kernel.spec.bits or word * len(kernel.inputs[0]), False), False
