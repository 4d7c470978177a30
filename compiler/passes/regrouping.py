"""Turns x ^ (n ^ constant) into (x ^ constant) ^ n where n is needed again, since n ^ constant would take a copy."""

from ..ir.analysis import use_counts
from ..ir.program import Constant, Function, Op, Opcode, Value
from ..ir.rewriting import Rewriter


class _Regrouper(Rewriter):
    def __init__(self, function: Function) -> None:
        super().__init__()
        self.uses = use_counts(function.body)
        # The operations n ^ constant, by their results.
        self.waiting: dict[Value, Op] = {}

    def forget(self) -> None:
        self.waiting.clear()

    def visit(self, op: Op) -> None:
        if op.opcode is not Opcode.XOR:
            return self.ops.append(op)
        (first, second), (result,) = op.operands, op.results
        if isinstance(second, Constant):
            if self.uses[result] == 1 and self.uses[first] > 1:
                self.waiting[result] = op
        elif second in self.waiting and self.uses[first] == 1:
            (kept, number), partial = self.waiting[second].operands, result.fresh()
            self.ops.append(op._replace(results=(partial,), operands=(first, number)))
            op = op._replace(operands=(partial, kept))
        self.ops.append(op)


def regroup_constants(function: Function) -> Function:
    """A constant must be the second operand. What is no longer read stays, as dead code."""
    return _Regrouper(function).function(function)
