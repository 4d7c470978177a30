"""Reduces a claim about whole words to one about single bits, where every lane of the words is computed alike.

Z3 would prove each lane by itself, which for an S-box of eight inputs on 32 bits takes most of a minute.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import and_, or_, xor

import z3

from ..isa.domain import Value

# The lane of the variables on which it depends, or None for a constant; and its term over one-bit variables.
Bit = tuple[int | None, Value]

_BITWISE: dict[int, Callable[[Sequence[Value]], Value]] = {
    z3.Z3_OP_BAND: lambda operands: reduce(and_, operands),
    z3.Z3_OP_BOR: lambda operands: reduce(or_, operands),
    z3.Z3_OP_BXOR: lambda operands: reduce(xor, operands),
    z3.Z3_OP_BNOT: lambda operands: ~operands[0],
}


class _LanesMix(Exception):
    pass


class _Slicer:
    def __init__(self) -> None:
        self._digits = [z3.BitVecVal(digit, 1) for digit in (0, 1)]
        self._words: dict[int, list[Bit]] = {}
        # By the operation and the identities of its operands, so that all lanes get the same object.
        self._terms: dict[tuple[int, ...], Value] = {}

    def bits(self, word: Value) -> list[Bit]:
        """The bits of a word, the least significant first."""
        waiting = [(word, word.children())]
        while waiting:
            term, children = waiting[-1]
            if missing := [child for child in children if child.get_id() not in self._words]:
                waiting.append((missing[0], missing[0].children()))
            else:
                self._words[term.get_id()] = self._sliced(term, [self._words[child.get_id()] for child in children])
                waiting.pop()
        return self._words[word.get_id()]

    def _sliced(self, term: Value, operands: list[list[Bit]]) -> list[Bit]:
        kind = term.decl().kind()
        if kind in _BITWISE:
            return [self._combined(kind, column) for column in zip(*operands)]
        if kind == z3.Z3_OP_BNUM:
            number = term.as_long()
            return [(None, self._digits[number >> lane & 1]) for lane in range(term.size())]
        if kind == z3.Z3_OP_UNINTERPRETED and not operands:
            variable = z3.BitVec(f"bit of {term}", 1)
            return [(lane, variable) for lane in range(term.size())]
        if kind == z3.Z3_OP_CONCAT:
            return [bit for operand in reversed(operands) for bit in operand]
        if kind == z3.Z3_OP_EXTRACT:
            high, low = term.params()
            return operands[0][low : high + 1]
        raise _LanesMix

    def _combined(self, kind: int, bits: Sequence[Bit]) -> Bit:
        key = (kind, *(id(term) for _, term in bits))
        if key not in self._terms:
            self._terms[key] = _BITWISE[kind]([term for _, term in bits])
        return _common_lane(bits), self._terms[key]


def _common_lane(bits: Sequence[Bit]) -> int | None:
    lanes = {lane for lane, _ in bits if lane is not None}
    if len(lanes) > 1:
        raise _LanesMix
    return lanes.pop() if lanes else None


def faults_in_one_lane(pairs: Iterable[tuple[Value, Value]]) -> list[Value] | None:
    """Conditions on bits, one of which can hold just if some pair of words can differ. None if lanes mix."""
    slicer, faults = _Slicer(), {}
    try:
        # The list keeps the terms alive, without which Z3 may give their ids to others.
        for wanted, actual in [pair for pair in pairs if not pair[0].eq(pair[1])]:
            for a, b in zip(slicer.bits(wanted), slicer.bits(actual), strict=True):
                _common_lane((a, b))
                faults[id(a[1]), id(b[1])] = a[1], b[1]
    except _LanesMix:
        return None
    return [a != b for a, b in faults.values()]
