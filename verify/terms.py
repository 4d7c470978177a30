"""The domain of Z3 bit-vector terms."""

from collections.abc import Callable, Sequence

import z3

from ..isa.domain import INTEGERS, Value
from ..isa.meaning import Node


def _bit(condition: Value) -> Value:
    return z3.If(condition, z3.BitVecVal(1, 1), z3.BitVecVal(0, 1))


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "not": lambda n, a: ~a,
    "and": lambda n, a, b: a & b,
    "or": lambda n, a, b: a | b,
    "xor": lambda n, a, b: a ^ b,
    "add": lambda n, a, b: a + b,
    "sub": lambda n, a, b: a - b,
    "mul": lambda n, a, b: a * b,
    "shl": lambda n, a, b: a << b,
    "shr": lambda n, a, b: z3.LShR(a, b),
    "sar": lambda n, a, b: a >> b,
    "rol": lambda n, a, b: z3.RotateLeft(a, b),
    "ror": lambda n, a, b: z3.RotateRight(a, b),
    "eq": lambda n, a, b: _bit(a == b),
    "ult": lambda n, a, b: _bit(z3.ULT(a, b)),
    "ite": lambda n, c, a, b: z3.If(c == 1, a, b),
    "slice": lambda n, a: z3.Extract(n.number + n.width - 1, n.number, a),
    "cat": lambda n, a, b: z3.Concat(a, b),
    "zext": lambda n, a: z3.ZeroExt(n.width - a.size(), a),
    "sext": lambda n, a: z3.SignExt(n.width - a.size(), a),
}


def solver_for(facts: Sequence[Value], work: int) -> Value:
    """A solver in a context of its own, so that what Z3 did before has no bearing on the answer or on its cost."""
    context = z3.Context()
    solver = z3.SolverFor("QF_BV", ctx=context)
    solver.set(ctrl_c=False, rlimit=min(work, (1 << 32) - 1))
    solver.add(z3.And(facts).translate(context))
    return solver


def number_in(model: Value, term: Value) -> int:
    return int(model.eval(term.translate(model.ctx), model_completion=True).as_long())


class Terms:
    def constant(self, number: int, width: int) -> Value:
        return z3.BitVecVal(number, width)

    def apply(self, node: Node, args: Sequence[Value], widths: Sequence[int]) -> Value:
        return _OPERATIONS[node.op](node, *args)


class FoldedTerms(Terms):
    """Operations on constants give constants, so that a pointer that moves often stays a plain number."""

    def apply(self, node: Node, args: Sequence[Value], widths: Sequence[int]) -> Value:
        if all(isinstance(arg, z3.BitVecNumRef) for arg in args):
            return self.constant(INTEGERS.apply(node, [arg.as_long() for arg in args], widths), node.width)
        return super().apply(node, args, widths)


TERMS = Terms()
