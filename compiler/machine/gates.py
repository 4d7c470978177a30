"""Reads instructions as gates whose operands may be rotated or complemented, and finds the instructions for a gate.

Both directions are proved on symbolic bits.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ...isa.target import Target
from ...search.word.bitwise import Bits
from ..words import parsed, shifted_number
from .circuits import UNKNOWN, Circuit, Wanted, Wire, has_bits, is_plain
from .instructions import selector
from .operations import Kind, Op
from .shapes import Shape


class Twist(NamedTuple):
    """A rotation to the left, and perhaps a NOT."""

    turn: int = 0
    flips: bool = False

    def then(self, other: "Twist", bits: int) -> "Twist":
        return Twist((self.turn + other.turn) % bits, self.flips != other.flips)

    def inverse(self, bits: int) -> "Twist":
        return Twist(-self.turn % bits, self.flips)

    def of(self, number: int, bits: int) -> int:
        return shifted_number(number, "<<<", self.turn, bits) ^ ((1 << bits) - 1 if self.flips else 0)

    def text(self, name: str) -> str:
        rotated = f"({name} <<< {self.turn})" if self.turn else name
        return f"~{rotated}" if self.flips else rotated


STRAIGHT, FLIPPED = Twist(), Twist(flips=True)


class Gate(NamedTuple):
    """An operator on two twisted sources, or on one and a number. A twist alone is an XOR with zero."""

    operator: str
    operands: tuple[Twist, ...]
    number: int = 0

    @property
    def is_twist(self) -> bool:
        return self.operator == "^" and len(self.operands) == 1 and not self.number

    @property
    def text(self) -> str:
        a, b, *_ = *(twist.text(name) for twist, name in zip(self.operands, "ab")), self.number
        return a if self.is_twist else f"{a} {self.operator} {b}"

    def twisted(self, result: Twist, sources: Sequence[Twist], bits: int) -> "Gate | None":
        """The gate that gives the twisted result from the twisted sources. A sum cannot be twisted."""
        operands = [held.inverse(bits).then(own, bits) for held, own in zip(sources, self.operands)]
        if self.operator in "+-":
            return self._replace(operands=tuple(operands)) if result == STRAIGHT else None
        if self.operator != "^":
            operator = {"&": "|", "|": "&"}[self.operator] if result.flips else self.operator
            number = result.of(self.number, bits) if len(operands) == 1 else 0
            return Gate(operator, tuple(each.then(result, bits) for each in operands), number)
        # In an XOR all NOTs gather on the last operand, or in the number.
        flips = sum(each.flips for each in (result, *operands)) % 2 == 1
        turns = [(each.turn + result.turn) % bits for each in operands]
        if len(turns) == 2:
            return Gate("^", (Twist(turns[0]), Twist(turns[1], flips)))
        number = Twist(result.turn, flips).of(self.number, bits)
        is_not = number == (1 << bits) - 1
        return Gate("^", (Twist(turns[0], is_not),), 0 if is_not else number)


IDENTITY = Gate("^", (STRAIGHT,))


def _evaluated(circuit: Circuit, gate: Gate, sources: Sequence[Bits]) -> Bits:
    return tuple(parsed(gate.text, circuit.size).evaluate(circuit.domain, sources, circuit.size)[0])


def _guesses(circuit: Circuit, wanted: Wanted, wires: Sequence[Wire]) -> Iterator[Gate]:
    """The bitwise gates that might give the bits. With two wires, those that give the first of them."""
    ones = sum((bit & 1) << place for place, bit in wanted.items())
    if len(wires) == 1:
        nonzero = sum(bool(bit) << place for place, bit in wanted.items())
        turn, ignored = wires[0].turn, circuit.target.word_mask - sum(1 << place for place in wanted)
        yield from (Gate("^", (Twist(turn, flips),)) for flips in (False, True))
        for operator, number in (("^", ones), ("&", nonzero), ("&", nonzero | ignored), ("|", ones)):
            if number and not turn:
                yield Gate(operator, (STRAIGHT,), number)
        return
    (place, bit), logic = next(iter(wanted.items())), circuit.logic
    for flips in product((False, True), repeat=2):
        a, b = (circuit.inputs[source][place - turn] ^ flip for (source, turn), flip in zip(wires, flips))
        results = {"^": a ^ b, "&": logic.both(a, b), "|": logic.both(a ^ 1, b ^ 1) ^ 1}
        operands = tuple(Twist(wire.turn, flip) for wire, flip in zip(wires, flips))
        yield from (Gate(operator, operands) for operator, result in results.items() if result == bit)


def gates_for(circuit: Circuit, wanted: Wanted, wires: Sequence[Wire]) -> Iterator[Gate]:
    """The bitwise gates that give the bits, from the inputs on one or two wires."""
    sources = [circuit.inputs[wire.source] for wire in wires]
    return (gate for gate in _guesses(circuit, wanted, wires) if has_bits(_evaluated(circuit, gate, sources), wanted))


@cache
def gate_of(target: Target, shape: Shape, arity: int) -> Gate | None:
    """What a shape with so many sources does, if it is one instruction and a gate."""
    is_single = shape.results == len(shape.ways[0].code) == 1 and not shape.is_pinned
    if not is_single or not arity or not is_plain(target, shape):
        return None
    circuit = Circuit(target, [UNKNOWN] * arity)
    (word,) = circuit.run(shape, circuit.inputs)
    wanted = dict(enumerate(word))
    bitwise = circuit.wires(wanted)
    # The lowest bit of a sum shows its wires.
    wires = list(bitwise or circuit.wires({0: word[0]}) or ())
    if [wire.source for wire in wires] != list(range(arity)):
        return None
    if bitwise:
        return next(gates_for(circuit, wanted, wires), None)
    # With one source, the number is the sum of zero.
    number = sum(bit << at for at, bit in enumerate(circuit.run(shape, [(0,) * len(word)])[0])) if arity == 1 else 0
    sums = (Gate(operator, tuple(Twist(wire.turn) for wire in wires), number & target.word_mask) for operator in "+-")
    return next((gate for gate in sums if _evaluated(circuit, gate, circuit.inputs) == word), None)


@cache
def shape_of(target: Target, gate: Gate) -> Shape | None:
    """The single instructions for a gate. None is sought that twists all operands of an operator."""
    if STRAIGHT not in gate.operands and not gate.is_twist:
        return None
    shape, circuit = selector(target).single(gate.text), Circuit(target, [UNKNOWN] * len(gate.operands))
    is_right = shape and circuit.run(shape, circuit.inputs) == [_evaluated(circuit, gate, circuit.inputs)]
    return shape if is_right else None


def with_register(target: Target, op: Op) -> tuple[Shape, int] | None:
    """For a gate on a register and a number: the instructions that take the number in a second register, and it."""
    gate = gate_of(target, op.shape, 1) if op.kind is Kind.PURE and op.shape and len(op.sources) == 1 else None
    if not gate or gate.operands != (STRAIGHT,) or gate.is_twist:
        return None
    shape = shape_of(target, Gate(gate.operator, (STRAIGHT, STRAIGHT)))
    return (shape, gate.number) if shape else None


def with_immediate(target: Target, op: Op, number: int) -> Shape | None:
    """For a commutative gate on two registers: the instructions that take this number in the place of one."""
    gate = gate_of(target, op.shape, len(op.sources)) if op.shape else None
    commutes = gate and gate.operator != "-" and gate.operands == (STRAIGHT, STRAIGHT)
    return shape_of(target, Gate(gate.operator, (STRAIGHT,), number)) if gate and commutes and number else None
