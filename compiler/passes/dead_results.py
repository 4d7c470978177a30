"""A subroutine gives back only the pointers that some caller uses. The others then need no register to its end."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..ir.analysis import use_counts
from ..ir.program import Block, Function, Op, Opcode, Program, Type
from ..ir.rewriting import Rewriter
from .dead_code import remove_dead_code
from .inlining import in_every_function


class _Trimmer(Rewriter):
    """Drops some results of one subroutine. Their parameters move in front of those of the pointers that are left."""

    def __init__(self, callee: Function, dead: Sequence[int]) -> None:
        super().__init__()
        body, self.name = callee.body, callee.name
        self.results = [at for at in range(len(body.results)) if at not in dead]
        shift = len(body.parameters) - len(body.results)
        returned = {at + shift for at in self.results if body.results[at].type is Type.POINTER}
        self.parameters = sorted(range(len(body.parameters)), key=returned.__contains__)

    def function(self, function: Function) -> Function:
        if function.name != self.name:
            return super().function(function)
        body = function.body
        parameters, results = (body.parameters[at] for at in self.parameters), (body.results[at] for at in self.results)
        regions = tuple(function.regions[at] for at in self.parameters)
        trimmed = replace(function, body=Block(tuple(parameters), body.ops, tuple(results)), regions=regions)
        return remove_dead_code(trimmed)

    def visit(self, op: Op) -> None:
        if op.opcode is Opcode.CALL and op.detail.name == self.name:
            operands, results = (op.operands[at] for at in self.parameters), (op.results[at] for at in self.results)
            op = op._replace(operands=tuple(operands), results=tuple(results))
        self.ops.append(op)


def _used_results(program: Program) -> dict[str, set[int]]:
    used = defaultdict[str, set[int]](set)
    for function in program.functions:
        uses = use_counts(function.body)
        for op in function.body.walk():
            if op.opcode is Opcode.CALL:
                used[op.detail.name].update(at for at, result in enumerate(op.results) if uses[result])
    return used


def remove_dead_results(program: Program) -> Program:
    """Callers come first, since one may use a pointer only to give it back in its turn."""
    used = _used_results(program)
    for callee in reversed(program.functions):
        pointers = (at for at, result in enumerate(callee.body.results) if result.type is Type.POINTER)
        if dead := [at for at in pointers if at not in used[callee.name]]:
            program = in_every_function(program, _Trimmer(callee, dead).function)
            used = _used_results(program)
    return program
