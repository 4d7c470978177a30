"""Reorders the words of subroutines, so that one call leaves them where the next one takes them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ..ir.program import Block, Function, Op, Opcode, Program, Type, Value, Variable
from ..ir.rewriting import Rewriter
from .dead_code import remove_dead_code
from .inlining import in_every_function

_Item = TypeVar("_Item")


def _words(values: Sequence[Value]) -> list[Value]:
    return [value for value in values if value.type is Type.WORD]


def _arrivals(program: Program, name: str) -> Counter[tuple[int, ...]]:
    """For the calls that take all the words of another subroutine: at which position that one gives each."""
    found = Counter[tuple[int, ...]]()
    for function in program.functions:
        makers: dict[Value, Op] = {}
        for op in function.body.walk():
            if op.opcode is Opcode.CALL:
                words, maker = _words(op.operands), makers.get(op.operands[0]) if op.operands else None
                if op.detail.name == name and maker and maker.detail.name != name:
                    given = _words(maker.results)
                    if Counter(given) == Counter(words):
                        found[tuple(map(given.index, words))] += 1
                makers.update(dict.fromkeys(op.results, op))
    return found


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


def _works_in_place(body: Block) -> bool:
    """Whether it gives as many words as it takes, and takes no stride."""
    types = [[value.type for value in values] for values in (body.parameters, body.results)]
    return types[0] == types[1] and Type.STRIDE not in types[0]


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


def align_arguments(program: Program) -> Program:
    """All subroutines have their first word in the same registers, and so on. Results move with the arguments."""
    for callee in [each for each in program.functions if not each.is_public and _works_in_place(each.body)]:
        for positions, _ in _arrivals(program, callee.name).most_common(1):
            order = [*map(positions.index, range(len(positions))), *range(len(positions), len(callee.regions))]
            program = with_signature(program, callee.name, order, order)
    return in_every_function(program, _with_chained_look_ups)
