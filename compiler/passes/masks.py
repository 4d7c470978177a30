"""Merges shifts with shifts and masks with masks, and drops a mask that clears only bits which are zero anyway.

It also recognises where a mask chooses between the bits of two words.
"""

from ..ir.analysis import use_counts
from ..ir.interpreter import evaluate
from ..ir.program import COMMUTATIVE, SHIFT_OF, Constant, Function, Op, Opcode, Value, Variable
from ..ir.rewriting import Rewriter
from .folding import identity

# These move bits without mixing them, so that they tell which bits of their results may be ones.
_WIRING = {*SHIFT_OF, Opcode.SPLIT, Opcode.JOIN, Opcode.REVERSE_BYTES, Opcode.COPY, Opcode.AND, Opcode.OR, Opcode.MERGE}


class _Merger(Rewriter):
    def __init__(self, function: Function) -> None:
        super().__init__()
        self.uses = use_counts(function.body)
        # The operations of the present block whose result has one use, and so may merge into that use.
        self.makers: dict[Value, Op] = {}
        self.possible_ones: dict[Value, int] = {}

    def forget(self) -> None:
        self.makers.clear()

    def visit(self, op: Op) -> None:
        if op.opcode not in _WIRING and op.opcode not in COMMUTATIVE:
            return self.ops.append(op)
        while merged := self._merged(op):
            op = merged
        op = self._as_merge(op) or op
        if (value := self._trivial(op)) is not None:
            self.uses[value] += self.uses[op.results[0]] - 1
            if self.uses[value] > 1:
                self.makers.pop(value, None)
            return self.replace(op.results, [value])
        if op.opcode is not Opcode.ADD:
            like_or = op._replace(opcode=Opcode.OR) if op.opcode is Opcode.XOR else op
            self.possible_ones.update(zip(op.results, evaluate(like_or, [*map(self._ones, op.operands)])))
        if self.uses[op.results[0]] == 1:
            self.makers[op.results[0]] = op
        self.ops.append(op)

    def _ones(self, value: Value) -> int:
        """The bits of the value that may be ones."""
        return value.number if isinstance(value, Constant) else self.possible_ones.get(value, (1 << value.bits) - 1)

    def _trivial(self, op: Op) -> Value | None:
        first, last = op.operands[0], op.operands[-1]
        if op.opcode is Opcode.AND and not self._ones(first) & self._ones(last):
            return Constant(0, first.bits)
        if op.opcode is Opcode.AND and isinstance(last, Constant) and not self._ones(first) & ~last.number:
            return first
        if op.opcode in SHIFT_OF and op.detail >= first.bits:
            return Constant(0, first.bits)
        if op.opcode is Opcode.ROTL and op.detail == 0:
            return first
        return identity(op) if isinstance(last, Constant) else None

    def _masked(self, value: Value) -> tuple[Value, int] | None:
        """The word and the mask, if the value is their AND."""
        maker = self.makers.get(value)
        if maker and maker.opcode is Opcode.AND and isinstance(maker.operands[1], Constant):
            return maker.operands[0], maker.operands[1].number
        return None

    def _merged(self, op: Op) -> Op | None:
        """The same result with one operation fewer before it, if a rule applies."""
        inner, last, bits = self.makers.get(op.operands[0]), op.operands[-1], op.operands[0].bits
        if not inner:
            return None
        if op.opcode in SHIFT_OF and inner.opcode is op.opcode:
            count = inner.detail + op.detail
            return op._replace(operands=inner.operands, detail=count % bits if op.opcode is Opcode.ROTL else count)
        if op.opcode in COMMUTATIVE and isinstance(last, Constant):
            if inner.opcode is op.opcode and isinstance(earlier := inner.operands[1], Constant):
                (number,) = evaluate(op, [earlier.number, last.number])
                return op._replace(operands=(inner.operands[0], Constant(number, bits)))
            if op.opcode is Opcode.AND and inner.opcode in SHIFT_OF and (masked := self._masked(inner.operands[0])):
                # ((x & m) << n) & k is (x << n) & (m << n & k).
                moved = inner._replace(results=(Variable(bits),), operands=masked[:1])
                self.ops.append(moved)
                return op._replace(
                    operands=(*moved.results, Constant(evaluate(inner, masked[1:])[0] & last.number, bits))
                )
        elif op.opcode in (Opcode.XOR, Opcode.OR):
            # (x & m) ^ (x & k) is x & (m ^ k).
            left, right = self._masked(op.operands[0]), self._masked(last)
            if left and right and left[0] is right[0]:
                mask = Constant(evaluate(op, [left[1], right[1]])[0], bits)
                return op._replace(opcode=Opcode.AND, operands=(left[0], mask))
        return None

    def _as_merge(self, op: Op) -> Op | None:
        """x ^ (x ^ y) & m is x with the bits of y under the mask, which a target may do in one instruction."""
        for kept, change in (op.operands, op.operands[::-1]) if op.opcode is Opcode.XOR else ():
            if masked := self._masked(change):
                difference = self.makers.get(masked[0])
                if difference and difference.opcode is Opcode.XOR and kept in difference.operands:
                    taken = difference.operands[1 - difference.operands.index(kept)]
                    return op._replace(opcode=Opcode.MERGE, operands=(kept, taken), detail=masked[1])
        return None


def merge_shifts_and_masks(function: Function) -> Function:
    """Constants must have been folded. It leaves dead code behind."""
    return _Merger(function).function(function)
