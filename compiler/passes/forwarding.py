"""Replaces a load by the word that is known to lie there: from an earlier store or load, or from a table."""

from collections.abc import Iterator
from typing import NamedTuple

from ..ir.analysis import Places
from ..ir.program import WRITES, Constant, Function, Op, Opcode, Value, tables_of
from .pressure import RegisterFile, Reuser

# A wider constant may take more instructions to build than to load.
WIDEST_CONSTANT = 16

_LOADS = (Opcode.LOAD, Opcode.READ, Opcode.READ_BACK)


class _Cell(NamedTuple):
    base: Value | str
    offset: int
    size: int

    def may_overlap(self, other: "_Cell") -> bool:
        """Different bases may still be the same buffer."""
        return self.base != other.base or -other.size < other.offset - self.offset < self.size


class _Forwarder(Reuser):
    def __init__(self, function: Function, registers: RegisterFile) -> None:
        super().__init__(registers)
        self.places, self.tables = Places(function, word_bytes=1), tables_of(function)
        # For each cell: the position at which its word was last at hand, and that word.
        self.known: dict[_Cell, tuple[int, Value]] = {}

    def forget(self) -> None:
        self.known.clear()

    def _cells(self, op: Op) -> Iterator[tuple[_Cell, Value]]:
        """Where each word of a load or a write lies."""
        place = self.places[op.operands[0]]
        offset = place.offset + (op.detail if op.opcode in (Opcode.LOAD, Opcode.STORE) else min(0, op.distance))
        for word in op.results[-1:] if op.opcode in _LOADS else op.operands[1:]:
            yield _Cell(place.base, offset, word.bits // 8), word
            offset += word.bits // 8

    def _in_table(self, cell: _Cell) -> Constant | None:
        table = self.tables.get(cell.base, b"") if isinstance(cell.base, str) else b""
        if 8 * cell.size > WIDEST_CONSTANT or not 0 <= cell.offset <= len(table) - cell.size:
            return None
        return Constant(int.from_bytes(table[cell.offset : cell.offset + cell.size], "little"), 8 * cell.size)

    def replaces(self, op: Op) -> bool:
        now = self.pressure.position
        if op.opcode in WRITES:
            for cell, word in self._cells(op):
                self.known = {other: held for other, held in self.known.items() if not cell.may_overlap(other)}
                if op.opcode is not Opcode.XOR_WRITE:
                    self.known[cell] = now, word
        if op.opcode not in _LOADS:
            return False
        ((cell, word),) = self._cells(op)
        found: Value | None = self._in_table(cell)
        if found is None and cell in self.known:
            since, earlier = self.known[cell]
            found = earlier if self.pressure.extend(earlier, since, word) else None
        self.known[cell] = now, word if found is None else found
        if found is None:
            return False
        self.replace(op.results[-1:], [found])
        if op.opcode is not Opcode.LOAD:
            self.ops.append(op.as_skip())
        return True


def forward_loads(function: Function, registers: RegisterFile) -> Function:
    return _Forwarder(function, registers).function(function)
