"""A kernel's operations as portable C, and as a Verilog module."""

from collections.abc import Callable, Mapping, Sequence

from ..isa.kernel import Kernel
from ..isa.meaning import Node
from ..support.errors import InputError
from .dataflow import Graph, dataflow
from .header import title
from .state import c_header, c_type, state_of
from .text import comment, identifier, symbol, unused

_SYMBOLS = {"and": "&", "or": "|", "xor": "^", "add": "+", "sub": "-", "mul": "*", "eq": "==", "ult": "<"}
_SHIFTS = {"shl": "<<", "shr": ">>"}
_ROTATIONS = {"rol": ("<<", ">>"), "ror": (">>", "<<")}


def _source(notes: Sequence[str]) -> list[str]:
    return ["", "It is translated from a kernel, of which this is known:", *notes]


def _shared(graph: Graph, node: Node, args: Sequence[str]) -> str:
    """What C and Verilog write alike."""
    if node.op in _SYMBOLS:
        return f" {_SYMBOLS[node.op]} ".join(args)
    if node.op in ("not", "zext", "ite"):
        return {"not": "~{}", "zext": "{}", "ite": "{} ? {} : {}"}[node.op].format(*args)
    count, width = graph.known(node.args[1]), node.width
    if node.op in _SHIFTS:
        return f"{args[0]} {_SHIFTS[node.op]} {args[1] if count is None else count}"
    ahead, back = (
        (count, width - count) if count else (f"{args[1]} % {width}", f"({width} - {args[1]} % {width}) % {width}")
    )
    return f"({args[0]} {_ROTATIONS[node.op][0]} {ahead}) | ({args[0]} {_ROTATIONS[node.op][1]} {back})"


def _namer(
    graph: Graph, inputs: Sequence[str], constant: Callable[[Node], str]
) -> tuple[Callable[[int], str], Mapping[int, str]]:
    """How each value is written, and the names of the steps."""
    steps = {number: f"t{index}" for index, number in enumerate(graph.steps)}

    def name(number: int) -> str:
        node = graph.nodes[number]
        if number in steps:
            return steps[number]
        if not node.args:
            return inputs[node.number] if node.op == "var" else constant(node)
        text = _shared(graph, node, list(map(name, node.args)))
        return text if node.op == "not" else f"({text})"

    return name, steps


def _c_value(graph: Graph, node: Node, args: Sequence[str], kind: str) -> str:
    if node.width > 64:
        raise InputError(f"the kernel has a value of {node.width} bits, for which portable C has no type")
    if node.op == "slice":
        text = f"{args[0]} >> {node.number}" if node.number else args[0]
    elif node.op == "cat":
        text = f"({kind}){args[0]} << {graph.nodes[node.args[1]].width} | {args[1]}"
    elif node.op == "mul":
        # Two narrow factors would be multiplied as signed ints.
        text = f"1u * {args[0]} * {args[1]}"
    elif node.op in _SHIFTS and graph.known(node.args[1]) is None:
        text = f"{args[1]} < {node.width} ? {_shared(graph, node, args)} : 0"
    else:
        text = _shared(graph, node, args)
    return f"({kind})({text})" if node.width in (8, 16, 32, 64) else f"({kind})(({text}) & {(1 << node.width) - 1:#x}u)"


def portable_c(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    (graph, is_lane), state, name = dataflow(kernel), state_of(kernel), symbol(name)
    lane = f"{name.upper()}_WORD" if is_lane else ""

    def constant(node: Node) -> str:
        if is_lane:
            return f"({lane})~({lane})0" if node.number else "0"
        return f"({c_type(node.width)}){node.number:#x}u"

    inputs = _ports("in", kernel.spec.input_names)
    value, steps = _namer(graph, inputs, constant)
    read = [graph.nodes[number].number for number in graph.needed if graph.nodes[number].op == "var"]
    body = [f"  const {lane or c_type(state.bits)} {inputs[index]} = state[{index}];" for index in read]
    for number, step in steps.items():
        node = graph.nodes[number]
        kind = lane or c_type(node.width)
        body.append(f"  const {kind} {step} = {_c_value(graph, node, list(map(value, node.args)), kind)};")
    body += [f"  state[{at}] = {value(number)};" for at, number in zip(state.outputs, graph.outputs)]
    width, choice = [], []
    if is_lane:
        width = [f"Every bit is a lane of its own: define {lane} as any unsigned type, for more or fewer."]
        choice = [f"#ifndef {lane}", f"#define {lane} {c_type(state.bits)}", "#endif", ""]
    head = comment([title(kernel), "The same operations, in C99.", *width, "", *state.description(), *_source(notes)])
    definition = [*choice, f"static inline {state.prototype(name, lane)} {{", *body, "}"]
    return "\n".join([*head, *c_header(name, definition)]) + "\n"


def _ports(side: str, names: Sequence[str]) -> list[str]:
    ports: list[str] = []
    for name in names:
        ports.append(unused(f"{side}_{identifier(name)}", ports))
    return ports


def _verilog_value(graph: Graph, node: Node, args: Sequence[str]) -> str:
    if node.op == "slice":
        return f"{args[0]}[{node.number + node.width - 1}:{node.number}]"
    return f"{{{', '.join(args)}}}" if node.op == "cat" else _shared(graph, node, args)


def verilog(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    (graph, is_lane), spec, bits = dataflow(kernel), kernel.spec, state_of(kernel).bits

    def vector(width: int) -> str:
        return "[LANES-1:0]" if is_lane else f"[{width - 1}:0]"

    def constant(node: Node) -> str:
        return f"{{LANES{{1'b{node.number & 1}}}}}" if is_lane else f"{node.width}'h{node.number:x}"

    inputs, outputs = _ports("in", spec.input_names), _ports("out", spec.output_names)
    value, steps = _namer(graph, inputs, constant)
    ports = [f"  input wire {vector(bits)} {port}" for port in inputs]
    ports += [f"  output wire {vector(bits)} {port}" for port in outputs]
    inverted = [inputs[i] for i in kernel.complemented_inputs] + [outputs[j] for j in kernel.complemented_outputs]
    about, parameters = ["The same operations, as combinational logic."], ""
    if is_lane:
        about, parameters = [f"{about[0]} LANES copies work side by side."], "#(parameter LANES = 1) "
    if inverted:
        about.append(f"Complemented: {', '.join(inverted)}")
    lines = [
        *comment([title(kernel), *about, *_source(notes)]),
        f"module {symbol(name)} {parameters}(",
        ",\n".join(ports),
        ");",
    ]
    for number, step in steps.items():
        node = graph.nodes[number]
        lines.append(
            f"  wire {vector(node.width)} {step} = {_verilog_value(graph, node, list(map(value, node.args)))};"
        )
    lines += [f"  assign {port} = {value(number)};" for port, number in zip(outputs, graph.outputs)]
    return "\n".join([*lines, "endmodule"]) + "\n"
