"""Reorders the words of subroutines, so that one call leaves them where the next one takes them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import networkx

from ..ir.program import Block, Function, Op, Opcode, Program, Type, Value, Variable
from ..ir.rewriting import Rewriter
from .dead_code import remove_dead_code
from .inlining import in_every_function
from .outlining import called_in_rounds

# A subroutine with loops or calls can mostly move its words in passing, so that weighs less than one handover.
OWN_WISH = 0.5

_Item = TypeVar("_Item")


def _words(values: Sequence[Value]) -> list[Value]:
    return [value for value in values if value.type is Type.WORD]


class _Port(NamedTuple):
    """The words that a subroutine takes, or those that it gives."""

    name: str
    is_exit: bool


class _Handover(NamedTuple):
    """For each word of the second port: its position in the first."""

    giver: _Port
    taker: _Port
    positions: tuple[int, ...]


def _handovers(function: Function) -> Iterator[_Handover]:
    """Where all words pass straight from one port to another: from call to call, or through the function's own."""
    calls = [op for op in function.body.walk() if op.opcode is Opcode.CALL]
    givers = [(_Port(op.detail.name, True), _words(op.results)) for op in calls]
    takers = [(_Port(op.detail.name, False), _words(op.operands)) for op in calls]
    if not function.is_public:
        givers.append((_Port(function.name, False), _words(function.body.parameters)))
        takers.append((_Port(function.name, True), _words(function.body.results)))
    by_words = {frozenset(words): (port, words) for port, words in givers if words}
    for taker, words in takers:
        giver, given = by_words.get(frozenset(words), (None, []))
        if giver and len(given) == len(words):
            yield _Handover(giver, taker, tuple(map(given.index, words)))


def _wishes(program: Program) -> dict[_Handover, float]:
    """How much each handover should be free of copies. A subroutine's own goes from its entry to its exit."""
    wishes: dict[_Handover, float] = {**Counter(each for own in program.functions for each in _handovers(own))}
    in_rounds = called_in_rounds(program)
    for function in program.functions:
        taken, given = _words(function.body.parameters), _words(function.body.results)
        if not function.is_public and [word.bits for word in taken] == [word.bits for word in given]:
            is_straight = not any(op.body or op.opcode is Opcode.CALL for op in function.body.ops)
            in_place = _Handover(_Port(function.name, False), _Port(function.name, True), tuple(range(len(taken))))
            wishes[in_place] = math.inf if is_straight or function.name in in_rounds else OWN_WISH
    return wishes


def _orders(program: Program) -> dict[_Port, Sequence[int]]:
    """The new order of each port's words. Where wishes form a cycle, the weakest is given up."""
    graph: networkx.MultiGraph[_Port] = networkx.MultiGraph()
    for handover, weight in _wishes(program).items():
        graph.add_edge(handover.giver, handover.taker, weight=weight, handover=handover)
    forest, orders = networkx.maximum_spanning_tree(graph), dict[_Port, Sequence[int]]()
    for known, other, key in networkx.edge_dfs(forest):
        giver, _, positions = forest.edges[known, other, key]["handover"]
        order = orders.setdefault(known, range(len(positions)))
        orders[other] = [positions.index(at) if known == giver else positions[at] for at in order]
    return orders


def _picked(values: Sequence[_Item], indices: Sequence[int]) -> tuple[_Item, ...]:
    return tuple(values[at] for at in indices)


class _Reorderer(Rewriter):
    def __init__(self, name: str, parameters: Sequence[int], results: Sequence[int]) -> None:
        super().__init__()
        self.name, self.parameters, self.results = name, parameters, results

    def function(self, function: Function) -> Function:
        if function.name != self.name:
            return super().function(function)
        old = function.body
        body = Block(_picked(old.parameters, self.parameters), old.ops, _picked(old.results, self.results))
        return remove_dead_code(replace(function, body=body, regions=_picked(function.regions, self.parameters)))

    def visit(self, op: Op) -> None:
        if op.opcode is Opcode.CALL and op.detail.name == self.name:
            op = op._replace(operands=_picked(op.operands, self.parameters), results=_picked(op.results, self.results))
        self.ops.append(op)


def with_signature(program: Program, name: str, parameters: Sequence[int], results: Sequence[int]) -> Program:
    """The program in which a subroutine takes and gives the values with these indices, in this order."""
    return in_every_function(program, _Reorderer(name, parameters, results).function)


def _with_chained_look_ups(function: Function) -> Function:
    """A subroutine that only looks its words up, and permutes them, follows the cycles of the permutation.

    Each entry can then go into the register of the index before it, so that a cycle takes just one copy.
    """
    body = function.body
    if any(op.opcode is not Opcode.TABLE for op in body.ops):
        return function
    makers: dict[Value, Op] = {op.results[0]: op for op in body.ops}
    indices = Counter(op.operands[0] for op in body.ops)
    if indices != Counter(body.parameters) or Counter(makers.keys()) != Counter(body.results):
        return function
    # For each word: the look-up whose entry takes its place.
    heirs: dict[Value, Op] = {word: makers[result] for word, result in zip(body.parameters, body.results)}
    chained: list[Op] = []
    while heirs:
        index = first = next(iter(heirs))
        op = heirs.pop(first)
        if op.operands[0] is not first:
            index = Variable(first.bits)
            chained.append(Op(Opcode.COPY, (index,), (first,), None, op.layer))
        while op.operands[0] is not first:
            chained.append(op)
            op = heirs.pop(op.operands[0])
        chained.append(op._replace(operands=(index,)))
    return replace(function, body=Block(body.parameters, tuple(chained), body.results))


def _with_words_in(values: Sequence[Value], order: Sequence[int] | None) -> list[int]:
    """The indices of the values, with those of the words in this order."""
    places = [at for at, value in enumerate(values) if value.type is Type.WORD]
    moved = dict(zip(places, _picked(places, order or ())))
    return [moved.get(at, at) for at in range(len(values))]


def align_arguments(program: Program) -> Program:
    """All subroutines have their first word in the same registers, and so on. So equal orders save copies."""
    orders = _orders(program)
    for function in [each for each in program.functions if not each.is_public]:
        parameters = _with_words_in(function.body.parameters, orders.get(_Port(function.name, False)))
        results = _with_words_in(function.body.results, orders.get(_Port(function.name, True)))
        if parameters != sorted(parameters) or results != sorted(results):
            program = with_signature(program, function.name, parameters, results)
    return in_every_function(program, _with_chained_look_ups)
