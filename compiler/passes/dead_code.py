"""Removes the operations, and the variables of loops, on which no write and no result depends."""

from ...support.graphs import closure
from ..ir.program import WRITES, Block, Function, Op, Opcode, Until, Value
from ..ir.rewriting import Rewriter

_EFFECTS = WRITES | {Opcode.CALL, Opcode.RETURN_IF_ZERO, Opcode.COUNT_DOWN}
_READS = (Opcode.READ, Opcode.READ_BACK)


def _needed(function: Function) -> set[Value]:
    sources: dict[Value, tuple[Value, ...]] = {}
    waiting = list(function.body.results)
    for op in function.body.walk():
        if op.body:
            for start, parameter, last, result in zip(op.starts, op.body.parameters, op.body.results, op.results):
                sources[parameter], sources[result] = (start, last), (parameter,)
            if op.detail.until is Until.LENGTH:
                waiting.append(op.operands[0])
        elif op.opcode in _EFFECTS:
            waiting += op.operands
        else:
            sources.update(dict.fromkeys(op.results, op.operands))
    return set(closure(waiting, lambda value: sources.get(value, ())))


class _Sweeper(Rewriter):
    def __init__(self, needed: set[Value]) -> None:
        super().__init__()
        self.needed = needed

    def visit(self, op: Op) -> None:
        if op.opcode not in _EFFECTS and self.needed.isdisjoint(op.results):
            return
        if op.opcode in _READS and op.results[1] not in self.needed:
            op = op.as_skip()
        self.ops.append(op)

    def visit_loop(self, op: Op, body: Block) -> None:
        body = self.block(body)
        kept = [at for at, parameter in enumerate(body.parameters) if parameter in self.needed]
        if body.ops or kept:
            self.ops.append(op.with_variables(kept, body))


def remove_dead_code(function: Function) -> Function:
    return _Sweeper(_needed(function)).function(function)
