"""Runs the IR on numbers. This is its definition: every pass is tested against it, and constants are folded by it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...isa.domain import INTEGERS
from ...specs.gf2 import applied
from ..words import OPERATORS, lower_halves, shifted_number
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


def _joined(numbers: Sequence[int], widths: Sequence[int]) -> int:
    total = 0
    for number, bits in zip(reversed(numbers), reversed(widths)):
        total = total << bits | number
    return total


def _pieces(number: int, widths: Sequence[int]) -> list[int]:
    pieces = []
    for bits in widths:
        number, piece = divmod(number, 1 << bits)
        pieces.append(piece)
    return pieces


def _widths(values: Sequence[Value]) -> list[int]:
    return [value.bits for value in values]


def _unmasked(opcode: Opcode, detail: Any, numbers: Sequence[int], bits: int, widths: Sequence[int]) -> Sequence[int]:
    first, last = numbers[0], numbers[-1]
    match opcode:
        case _ if opcode in OPERATOR_OF:
            return [OPERATORS[OPERATOR_OF[opcode]](first, last)]
        case _ if opcode in SHIFT_OF:
            return [shifted_number(first, SHIFT_OF[opcode], detail, bits)]
        case Opcode.XOR_ROTL:
            return [first ^ shifted_number(last, "<<<", detail, bits)]
        case Opcode.MERGE:
            return [first & ~detail | last & detail]
        case Opcode.EXCHANGE:
            difference = (first >> detail ^ last) & lower_halves(bits, detail)
            return [first ^ difference << detail, last ^ difference]
        case Opcode.REVERSE_BYTES:
            return [int.from_bytes(first.to_bytes(bits // 8, "little"), "big")]
        case Opcode.SPLIT | Opcode.JOIN | Opcode.COPY:
            return _pieces(_joined(numbers, [bits] * len(numbers)), widths)
        case Opcode.TABLE:
            return [Address(detail.data, first * widths[0] // 8).load(widths[0])]
        case Opcode.PACKED:
            whole = _joined(numbers, [bits] * len(numbers))
            for matrix in detail:
                whole = applied(matrix.rows, whole)
            return _pieces(whole, widths)
        case _:
            return list(detail.evaluate(INTEGERS, numbers, bits))


def computed(opcode: Opcode, detail: Any, numbers: Sequence[int], bits: int, widths: Sequence[int]) -> list[int]:
    """The results of a pure operation on numbers of so many bits. `widths` are those of the results."""
    return [
        number & (1 << width) - 1 for number, width in zip(_unmasked(opcode, detail, numbers, bits, widths), widths)
    ]


def evaluate(op: Op, numbers: Sequence[int]) -> list[int]:
    """The results of a pure operation whose operands are these numbers."""
    return computed(op.opcode, op.detail, numbers, op.operands[0].bits, _widths(op.results))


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
        lowest, given = moved if op.distance < 0 else pointer, _joined(numbers, _widths(op.operands[1:]))
        if op.opcode is Opcode.WRITE:
            lowest.store(given, bits)
        elif op.opcode is Opcode.XOR_WRITE:
            lowest.store(given ^ lowest.load(bits), bits)
        return [moved, *_pieces(given ^ lowest.load(bits), _widths(op.results[1:]))]


def run(function: Function, arguments: Sequence[bytearray | int], symbols: Mapping[str, bytearray] = {}) -> None:
    """Calls a public function on buffers and lengths. `symbols` has the memory of each symbol that is no table."""
    given = [Address(argument, 0) if isinstance(argument, bytearray) else argument for argument in arguments]
    with suppress(_Returned):
        _Frame(symbols).run(function.body, given)
