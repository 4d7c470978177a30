"""Constant folding, and the identities that leave an operation with nothing to do."""

from collections.abc import Sequence

from ..ir.interpreter import evaluate
from ..ir.program import COMMUTATIVE, PURE, Block, Constant, Function, Op, Opcode, Value, constant
from ..ir.rewriting import Rewriter


def identity(op: Op) -> Value | None:
    """The value that a binary operation trivially has, if any. A constant must be its second operand."""
    first, second = op.operands[0], op.operands[-1]
    zero, ones = Constant(0, first.bits), constant(-1, first.bits)
    match op.opcode:
        case Opcode.XOR | Opcode.SUB if first == second:
            return zero
        case Opcode.AND | Opcode.OR | Opcode.MERGE if first == second:
            return first
        case Opcode.XOR | Opcode.OR | Opcode.ADD | Opcode.SUB | Opcode.XOR_ROTL if second == zero:
            return first
        case Opcode.AND if second in (zero, ones):
            return first if second == ones else zero
        case Opcode.OR if second == ones:
            return ones
        case _:
            return None


class _Folder(Rewriter):
    def __init__(self) -> None:
        super().__init__()
        # The splits and joins, by their first result.
        self.makers: dict[Value, Op] = {}

    def visit(self, op: Op) -> None:
        if op.opcode not in PURE:
            return self.ops.append(op)
        numbers = [operand.number for operand in op.operands if isinstance(operand, Constant)]
        if len(numbers) == len(op.operands):
            results = zip(evaluate(op, numbers), op.results)
            return self.replace(op.results, [Constant(number, result.bits) for number, result in results])
        if op.opcode in COMMUTATIVE and isinstance(op.operands[0], Constant):
            op = op._replace(operands=op.operands[::-1])
        if (numbers or op.operands[0] == op.operands[-1]) and (value := identity(op)) is not None:
            return self.replace(op.results, [value])
        if op.opcode in (Opcode.SPLIT, Opcode.JOIN, Opcode.REVERSE_BYTES):
            if original := self._undone(op):
                return self.replace(op.results, original)
            self.makers[op.results[0]] = op
        self.ops.append(op)

    def visit_loop(self, op: Op, body: Block) -> None:
        """A variable that no pass changes is its first value. As a variable it would be copied in every pass."""
        body, renamer, kept = self.block(body), Rewriter(), []
        for at, (start, parameter, following) in enumerate(zip(op.starts, body.parameters, body.results)):
            if following is parameter:
                renamer.replace([parameter], [start])
                self.replace([op.results[at]], [start])
            else:
                kept.append(at)
        self.ops.append(op.with_variables(kept, renamer.block(body) if renamer.names else body))

    def _undone(self, op: Op) -> Sequence[Value]:
        """The operands of an earlier operation, if this one only undoes it."""
        maker = self.makers.get(op.operands[0])
        if not maker or maker.results != op.operands:
            return ()
        is_inverse = (maker.opcode is Opcode.REVERSE_BYTES) == (op.opcode is Opcode.REVERSE_BYTES)
        has_same_widths = [value.bits for value in maker.operands] == [value.bits for value in op.results]
        return maker.operands if is_inverse and has_same_widths else ()


def fold_constants(function: Function) -> Function:
    """Afterwards a constant operand of a commutative operation is its second."""
    return _Folder().function(function)
