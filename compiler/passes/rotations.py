"""Rotations: with the XORs that read them; and without a barrel shifter, where their cost grows with the distance."""

from ..ir.analysis import use_counts
from ..ir.program import Block, Constant, Function, Op, Opcode, Value
from ..ir.rewriting import Rewriter
from ..liveness import last_uses


class _Chainer(Rewriter):
    def __init__(self, register_bits: int) -> None:
        super().__init__()
        self.register_bits = register_bits
        self.rotations: dict[Value, list[Op]] = {}

    def _steps(self, count: int) -> int:
        return min(count % self.register_bits, -count % self.register_bits)

    def forget(self) -> None:
        self.rotations.clear()

    def visit(self, op: Op) -> None:
        if op.opcode is not Opcode.ROTL or op.results[0].bits <= self.register_bits:
            return self.ops.append(op)
        earlier = self.rotations.setdefault(op.operands[0], [])
        nearest = min(earlier, key=lambda other: self._steps(op.detail - other.detail), default=None)
        earlier.append(op)
        if nearest and nearest.detail != op.detail:
            count = (op.detail - nearest.detail) % op.results[0].bits
            if self._steps(count) <= 1 and self._steps(count) < self._steps(op.detail):
                op = op._replace(operands=nearest.results, detail=count)
        self.ops.append(op)


def chain_rotations(function: Function, register_bits: int) -> Function:
    """A rotation starts from another one of the same word, if that lies at most one bit and some registers away."""
    return _Chainer(register_bits).function(function)


def _is_long(rotation: Op, register_bits: int) -> bool:
    """Whether it moves the bits of several registers by more than one place within them."""
    return rotation.results[0].bits > register_bits and 1 < rotation.detail % register_bits < register_bits - 1


class _Joiner(Rewriter):
    def __init__(self, function: Function, register_bits: int, across_layers: bool) -> None:
        super().__init__()
        self.across_layers = across_layers
        self.uses, self.register_bits = use_counts(function.body), register_bits
        self.rotations: dict[Value, Op] = {}
        # For the result of each XOR: the operands that it may overwrite.
        self.dying: dict[Value, list[Value]] = {}

    def block(self, block: Block) -> Block:
        ops = list(block.walk())
        ends = last_uses(ops, [*block.results, *(value for op in ops if op.body for value in op.body.results)])
        own = {*block.parameters, *(result for op in block.ops for result in op.results)}
        for at, op in enumerate(ops):
            if op.opcode is Opcode.XOR:
                self.dying[op.results[0]] = [each for each in op.operands if each in own and ends[each] == at]
        return super().block(block)

    def forget(self) -> None:
        self.rotations.clear()

    def _may_wait(self, rotation: Op, reader: Op) -> bool:
        return rotation.layer == reader.layer or (self.across_layers and _is_long(rotation, self.register_bits))

    def visit(self, op: Op) -> None:
        if op.opcode is Opcode.ROTL and self.uses[op.results[0]] == 1:
            self.rotations[op.results[0]] = op
        elif op.opcode is Opcode.XOR:
            for other, rotated in (op.operands[::-1], op.operands):
                is_in_place = other.bits <= self.register_bits or other in self.dying[op.results[0]]
                if is_in_place and (rotation := self.rotations.get(rotated)) and self._may_wait(rotation, op):
                    op = Op(Opcode.XOR_ROTL, op.results, (other, *rotation.operands), rotation.detail, op.layer)
                    break
        self.ops.append(op)


def join_rotations(function: Function, register_bits: int, across_layers: bool = False) -> Function:
    """A rotation joins the XOR that is its only use, since some targets do the two more cheaply together.

    In several registers that pays only if the XOR may overwrite its other operand. With `across_layers`, a long
    rotation may also wait for another layer, such as the addition of a key.
    """
    return _Joiner(function, register_bits, across_layers).function(function)


class _Splitter(Rewriter):
    def __init__(self, register_bits: int) -> None:
        super().__init__()
        self.register_bits = register_bits

    def visit(self, op: Op) -> None:
        if op.opcode is Opcode.ROTL and _is_long(op, self.register_bits):
            op = op._replace(opcode=Opcode.XOR_ROTL, operands=(Constant(0, op.results[0].bits), *op.operands))
        self.ops.append(op)


def split_rotations(function: Function, register_bits: int) -> Function:
    """Turns each rotation by several bits into an xor_rotl into zero, which takes the word piece by piece."""
    return _Splitter(register_bits).function(function)
