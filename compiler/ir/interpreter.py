"""Runs the IR on numbers. This is its definition: every pass is tested against it, and constants are folded by it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...isa.domain import INTEGERS
from ...specs.gf2 import applied
from ..words import OPERATORS, shifted_number
from .program import OPERATOR_OF, PURE, SHIFT_OF, Block, Constant, Function, Op, Opcode, Until, Value


class Address(NamedTuple):
    memory: bytearray
    at: int

    def moved(self, distance: int) -> "Address":
        return Address(self.memory, self.at + distance)

    def _span(self, bits: int) -> slice:
        if not 0 <= self.at <= len(self.memory) - bits // 8:
            raise IndexError(f"byte {self.at} lies outside a buffer of {len(self.memory)} bytes")
        return slice(self.at, self.at + bits // 8)

    def load(self, bits: int) -> int:
        return int.from_bytes(self.memory[self._span(bits)], "little")

    def store(self, number: int, bits: int) -> None:
        self.memory[self._span(bits)] = number.to_bytes(bits // 8, "little")


def _joined(numbers: Sequence[int], words: Sequence[Value]) -> int:
    total = 0
    for number, word in zip(reversed(numbers), reversed(words)):
        total = total << word.bits | number
    return total


def _pieces(number: int, words: Sequence[Value]) -> list[int]:
    pieces = []
    for word in words:
        number, piece = divmod(number, 1 << word.bits)
        pieces.append(piece)
    return pieces


def _unmasked(op: Op, numbers: Sequence[int]) -> Sequence[int]:
    bits, first, last = op.operands[0].bits, numbers[0], numbers[-1]
    match op.opcode:
        case opcode if opcode in OPERATOR_OF:
            return [OPERATORS[OPERATOR_OF[opcode]](first, last)]
        case opcode if opcode in SHIFT_OF:
            return [shifted_number(first, SHIFT_OF[opcode], op.detail, bits)]
        case Opcode.XOR_ROTL:
            return [first ^ shifted_number(last, "<<<", op.detail, bits)]
        case Opcode.MERGE:
            return [first & ~op.detail | last & op.detail]
        case Opcode.EXCHANGE:
            lower_halves = sum(1 << at for at in range(bits) if not at & op.detail)
            difference = (first >> op.detail ^ last) & lower_halves
            return [first ^ difference << op.detail, last ^ difference]
        case Opcode.REVERSE_BYTES:
            return [int.from_bytes(first.to_bytes(bits // 8, "little"), "big")]
        case Opcode.SPLIT | Opcode.JOIN | Opcode.COPY:
            return _pieces(_joined(numbers, op.operands), op.results)
        case Opcode.TABLE:
            entry_bits = op.results[0].bits
            return [Address(op.detail.data, first * entry_bits // 8).load(entry_bits)]
        case Opcode.PACKED:
            whole = _joined(numbers, op.operands)
            for matrix in op.detail:
                whole = applied(matrix.rows, whole)
            return _pieces(whole, op.results)
        case _:
            return list(op.detail.evaluate(INTEGERS, numbers, bits))


def evaluate(op: Op, numbers: Sequence[int]) -> list[int]:
    """The results of a pure operation."""
    return [number & (1 << result.bits) - 1 for number, result in zip(_unmasked(op, numbers), op.results)]


class _Returned(Exception):
    """Leaves a routine from the middle of its loops."""


class _Frame:
    """One call of a function. A variable holds a number or an Address."""

    def __init__(self, symbols: Mapping[str, bytearray]) -> None:
        self.symbols = symbols
        self.held: dict[Value, Any] = {}

    def _get(self, values: Sequence[Value]) -> list[Any]:
        return [value.number if isinstance(value, Constant) else self.held[value] for value in values]

    def run(self, block: Block, arguments: Sequence[Any]) -> list[Any]:
        self.held.update(zip(block.parameters, arguments, strict=True))
        for op in block.ops:
            self.held.update(zip(op.results, self._results(op, self._get(op.operands)), strict=True))
        return self._get(block.results)

    def _results(self, op: Op, operands: list[Any]) -> Sequence[Any]:
        if op.opcode in PURE:
            return evaluate(op, operands)
        if op.body:
            return self._loop(op, op.body, operands)
        match op.opcode:
            case Opcode.CALL:
                with suppress(_Returned):
                    return _Frame(self.symbols).run(op.detail.body, operands)
                return []
            case Opcode.CAST:
                number = Constant(operands[0], op.operands[0].bits).signed
                return [number % (1 << op.results[0].bits)]
            case Opcode.ADDRESS:
                symbol = op.detail
                return [Address(bytearray(symbol.data) if symbol.data else self.symbols[symbol.name], symbol.offset)]
            case Opcode.RETURN_IF_ZERO | Opcode.COUNT_DOWN:
                left = operands[0] - len(op.results)
                if left == 0:
                    raise _Returned
                return [left for _ in op.results]
            case _:
                return self._access(op, operands[0], operands[1:])

    def _loop(self, op: Op, body: Block, operands: list[Any]) -> Sequence[Any]:
        passes = operands.pop(0) if op.detail.until is Until.LENGTH else op.detail.passes
        while passes or op.detail.until is Until.RETURN:
            operands, passes = self.run(body, operands), passes - 1
        return operands

    def _access(self, op: Op, pointer: Address, numbers: list[int]) -> Sequence[Any]:
        match op.opcode:
            case Opcode.SKIP:
                return [pointer.moved(Constant(numbers[0], op.operands[1].bits).signed)]
            case Opcode.LOAD:
                return [pointer.moved(op.detail).load(op.results[0].bits)]
            case Opcode.LOOK_UP:
                return [pointer.moved(numbers[0] * op.results[0].bits // 8).load(op.results[0].bits)]
            case Opcode.STORE:
                pointer.moved(op.detail).store(numbers[0], op.operands[1].bits)
                return []
        moved, bits = pointer.moved(op.distance), 8 * abs(op.distance)
        lowest, given = moved if op.distance < 0 else pointer, _joined(numbers, op.operands[1:])
        if op.opcode is Opcode.WRITE:
            lowest.store(given, bits)
        elif op.opcode is Opcode.XOR_WRITE:
            lowest.store(given ^ lowest.load(bits), bits)
        return [moved, *_pieces(given ^ lowest.load(bits), op.results[1:])]


def run(function: Function, arguments: Sequence[bytearray | int], symbols: Mapping[str, bytearray] = {}) -> None:
    """Calls a public function on buffers and lengths. `symbols` has the memory of each symbol that is no table."""
    given = [Address(argument, 0) if isinstance(argument, bytearray) else argument for argument in arguments]
    with suppress(_Returned):
        _Frame(symbols).run(function.body, given)
