"""Counts the registers that a block's values take, for the passes that would keep a value alive for longer."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

from ..ir.program import Block, Constant, Op, Opcode, Type, Value
from ..ir.rewriting import Rewriter
from ..liveness import last_uses, live_sizes

# Kernels and the loop's counter need about this many registers beside the IR's values.
TEMPORARIES = 3


class RegisterFile(NamedTuple):
    """All that passes know of a target."""

    available: int
    bits: int
    address_bits: int

    def taken_by(self, value: Value) -> int:
        return -(-(value.bits if value.type is Type.WORD else self.address_bits) // self.bits)


class Pressure:
    """Follows a pass through a block. Position i lies just before operation i."""

    def __init__(self, block: Block, registers: RegisterFile) -> None:
        self.block, self.registers, self.position = block, registers, -1

    @cached_property
    def _ends(self) -> dict[Value, int]:
        """The last position at which each value is alive. One from around a loop lasts through all of its body."""
        ops = self.block.ops
        own = {*self.block.parameters, *(result for op in ops for result in op.results)}
        ends = last_uses(ops, self.block.results)
        return {value: end if value in own else len(ops) for value, end in ends.items()}

    @cached_property
    def _live(self) -> list[int]:
        births: dict[Value, int] = {result: at for at, op in enumerate(self.block.ops, 1) for result in op.results}

        def size_of(value: Value) -> int:
            return 0 if isinstance(value, Constant) else self.registers.taken_by(value)

        return live_sizes(len(self.block.ops), births, self._ends, size_of)

    def dying_bits(self) -> int:
        """The bits of the operands that the present operation is the last to use."""
        operands = set(self.block.ops[self.position].operands)
        return sum(value.bits for value in operands if self._ends[value] == self.position)

    def extend(self, value: Value, since: int, heir: Value) -> bool:
        """If there is room, keeps a value that was at hand at `since` until now, when it stands in for `heir`."""
        if isinstance(value, Constant):
            return True
        live, ends, size = self._live, self._ends, self.registers.taken_by(value)
        gap = range(ends.get(value, since) + 1, self.position + 1)
        if any(live[at] + size > self.registers.available - TEMPORARIES for at in gap):
            return False
        for at in gap:
            live[at] += size
        ends[value] = max(ends.get(value, self.position), ends.get(heir, self.position))
        return True


class Reuser(Rewriter, ABC):
    """A pass that uses earlier values again where registers allow, but never across a loop or a call."""

    pressure: Pressure

    def __init__(self, registers: RegisterFile) -> None:
        super().__init__()
        self.registers = registers

    def block(self, block: Block) -> Block:
        self.pressure = Pressure(block, self.registers)
        return super().block(block)

    def visit_loop(self, op: Op, body: Block) -> None:
        outer = self.pressure
        outer.position += 1
        super().visit_loop(op, body)
        self.pressure = outer

    def visit(self, op: Op) -> None:
        self.pressure.position += 1
        if op.opcode is Opcode.CALL:
            self.forget()
        if not self.replaces(op):
            self.ops.append(op)

    @abstractmethod
    def replaces(self, op: Op) -> bool:
        """Whether it has put earlier values in the place of the operation's results."""
