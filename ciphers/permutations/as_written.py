"""A spec that works on whole words, operation by operation. That keeps the sums that its author has shared."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ...specs.gf2 import gathered, word_components
from ...support.repeats import Repeats
from ...support.sequences import chunks
from ..spec.forms import matrix_of
from ..spec.graph import Graph, Kind, Node, Term, ones
from ..synthesis.linear.maps import linear_map
from ..synthesis.machine import Machine
from ..synthesis.ordering import reordered
from ..synthesis.programs import Op, Program, Tape
from ..synthesis.wordwise.lowering import BINARY_OPS

# A pass of the loop has at most so many of the spec's operations.
MAX_PASS = 2000


class Pass(NamedTuple):
    """One round, whose program takes the words of the state and then the constants."""

    program: Program
    constants: tuple[int, ...] = ()


class _Constant(NamedTuple):
    number: int


class _Use(NamedTuple):
    """One word that a program makes. It is the word after all earlier ones."""

    program: Program
    operands: tuple[int | _Constant, ...]


@lru_cache(maxsize=1 << 10)
def _affine_words(
    machine: Machine, width: int, sizes: tuple[int, ...], terms: tuple[tuple[int, int, int], ...]
) -> list[tuple[Program, list[int]]]:
    """For each word of an affine node: its program, and which of its sources' words that takes."""
    sources, bits = [Node(Kind.BLOCK, size) for size in sizes], machine.bits
    node = Node(Kind.AFFINE, width, terms=tuple(Term(sources[source], *rest) for source, *rest in terms))
    found = []
    for word in chunks(matrix_of(node), bits):
        ((read, _),) = word_components([word], bits)
        local = tuple(gathered(form, read, bits) for form in word)
        found.append((linear_map(machine, len(read), [local]), read))
    return found


def _binary(machine: Machine, op: Op) -> Program:
    tape = Tape(machine, 2)
    return tape.program([tape.binary(op, *tape.inputs)])


def _traced(graph: Graph, machine: Machine) -> tuple[list[_Use], Sequence[int | _Constant]] | None:
    """All operations on words, and the words of the result. The state's words have the first numbers."""
    bits, uses, count = machine.bits, list[_Use](), graph.block.width // machine.bits
    words: dict[Node, Sequence[int | _Constant]] = {graph.block: range(count)}

    def word(program: Program, operands: Sequence[int | _Constant]) -> int | _Constant:
        if program.is_identity:
            return operands[0]
        uses.append(_Use(program, tuple(operands)))
        return count + len(uses) - 1

    for node in graph.nodes:
        if node.width % bits or (node.kind in (Kind.ADD, Kind.SUBTRACT) and node.width != bits):
            return None
        if node.is_constant:
            words[node] = [_Constant((node.constant or 0) >> at & ones(bits)) for at in range(0, node.width, bits)]
        elif node.kind is Kind.AFFINE:
            sources = node.sources
            terms = tuple((sources.index(source), distance, mask) for source, distance, mask in node.terms)
            given = [each for source in sources for each in words[source]]
            programs = _affine_words(machine, node.width, tuple(each.width for each in sources), terms)
            words[node] = [word(program, [given[at] for at in read]) for program, read in programs]
        elif node.kind in BINARY_OPS:
            program = _binary(machine, BINARY_OPS[node.kind])
            words[node] = [word(program, pair) for pair in zip(*(words[each] for each in node.operands))]
        else:
            return None
    return uses, words[graph.output]


def _reordering(machine: Machine, before: Sequence[int | _Constant], after: Sequence[int | _Constant]) -> Pass:
    return Pass(Program(machine, len(before), (), tuple(map(before.index, after))))


def passes_as_written(graph: Graph, machine: Machine) -> list[Pass] | None:
    """The spec as the passes. None unless its values are whole words, and its operations repeat or are few."""
    traced = _traced(graph, machine) if graph.block.width % machine.bits == 0 else None
    if not traced or not traced[0]:
        return None
    (uses, results), count = traced, graph.block.width // machine.bits
    period = Repeats(use.program for use in uses).whole_period
    if period > MAX_PASS or any(isinstance(each, _Constant) for each in results):
        return None
    # The words that are live before each pass, in the order in which they are next read.
    states = [[each for each in results if isinstance(each, int)]]
    for start in reversed(range(0, len(uses), period)):
        read = [*(each for use in uses[start : start + period] for each in use.operands), *states[0]]
        states.insert(0, [*{each: None for each in read if isinstance(each, int) and each < count + start}])
    if len(states) > 2:
        # The last pass leaves its words where the one before it does, so that it fits the loop.
        alike = [states[-2][states[-3].index(each)] if each in states[-3] else each + period for each in states[-2]]
        states[-1] = alike if set(alike) >= set(results) else states[-1]
    passes = [_reordering(machine, range(count), states[0])]
    ordered = lru_cache(partial(reordered, is_depth_first=True))
    for start, before, after in zip(range(0, len(uses), period), states, states[1:]):
        own = uses[start : start + period]
        constants = [each.number for use in own for each in use.operands if isinstance(each, _Constant)]
        tape = Tape(machine, len(before) + len(constants))
        values, slots = dict(zip(before, tape.inputs)), iter(tape.inputs[len(before) :])
        for number, (program, operands) in enumerate(own, count + start):
            inputs = [next(slots) if isinstance(each, _Constant) else values[each] for each in operands]
            (values[number],) = tape.include(program, inputs)
        passes.append(Pass(ordered(tape.program([values[each] for each in after]), len(before)), tuple(constants)))
    return [*passes, _reordering(machine, states[-1], results)]
