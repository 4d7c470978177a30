"""Questions about a function: how often values are used, which are secret, and where pointers point."""

from collections import Counter
from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from ..liveness import count_uses
from .program import (
    MOVES_BACKWARDS,
    MOVES_FORWARDS,
    Block,
    Constant,
    Function,
    Op,
    Opcode,
    Region,
    Type,
    Until,
    Value,
    Variable,
)

_MOVES = MOVES_FORWARDS | MOVES_BACKWARDS


def use_counts(block: Block) -> Counter[Value]:
    ops = list(block.walk())
    return count_uses(ops, [*block.results, *(value for op in ops if op.body for value in op.body.results)])


def free_variables(block: Block) -> set[Variable]:
    """The variables that the block uses but does not define."""
    defined = set(block.parameters)
    for op in block.walk():
        defined.update(op.results, op.body.parameters if op.body else ())
    return {value for value in use_counts(block) if isinstance(value, Variable)} - defined


def secrets(function: Function) -> set[Value]:
    """The words that may depend on keys or data, and the pointers to such words. Parameters are taken to be secret."""
    found: set[Value] = set()

    def mark(variables: Sequence[Variable]) -> None:
        found.update(each for each in variables if each.type in (Type.WORD, Type.POINTER))

    mark(function.body.parameters)
    known = -1
    while known < len(found):
        known = len(found)
        for op in function.body.walk():
            if op.body:
                for start, last, *variables in zip(op.starts, op.body.results, op.body.parameters, op.results):
                    if start in found or last in found:
                        mark(variables)
            elif op.opcode is Opcode.ADDRESS and op.detail.data is None:
                mark(op.results)
            elif op.opcode in _MOVES and op.operands[0] not in found:
                if not found.isdisjoint(op.operands):
                    mark(op.results[1:])
            elif op.opcode is Opcode.CALL or not found.isdisjoint(op.operands):
                mark(op.results)
    return found


def has_secret_addresses(function: Function) -> bool:
    """Whether the index of a look-up may depend on keys or data."""
    look_ups = (op for op in function.body.walk() if op.opcode in (Opcode.LOOK_UP, Opcode.TABLE))
    indices = [index for op in look_ups if isinstance(index := op.operands[-1], Variable)]
    return bool(indices) and not secrets(function).isdisjoint(indices)


class Place(NamedTuple):
    """A pointer or a stride as `base + offset`, where the base is an unknown multiple of `grain`."""

    # A symbol's name, or the variable at which the knowledge of exact distances starts.
    base: Value | str
    grain: int
    offset: int = 0
    is_constant: bool = False

    @property
    def region(self) -> Region:
        return Region(gcd(self.grain, self.offset), self.is_constant)

    def moved(self, distance: int) -> "Place":
        return Place(self.base, self.grain, self.offset + distance, self.is_constant)


class Places:
    """The place of every pointer and stride of a function. Alignments beyond `word_bytes` do not matter."""

    def __init__(self, function: Function, word_bytes: int, regions: Sequence[Region] | None = None) -> None:
        self._word_bytes = word_bytes
        self._places: dict[Value, Place] = {}
        self._callees: dict[tuple[Function, tuple[Region, ...]], Places] = {}
        for parameter, region in zip(function.body.parameters, regions or function.regions):
            self._places[parameter] = Place(parameter, gcd(region.alignment, word_bytes), 0, region.is_constant)
        self._follow(function.body)

    def __getitem__(self, value: Value) -> Place:
        if isinstance(value, Constant):
            return Place(value, self._word_bytes, value.signed)
        return self._places[value]

    def regions(self, values: Sequence[Value]) -> tuple[Region, ...]:
        return tuple(self[value].region if _has_place(value) else Region() for value in values)

    def travel(self, start: Value, end: Value) -> int | None:
        """The distance between two pointers, if it is the same on every run."""
        first, last = self[start], self[end]
        return last.offset - first.offset if first.base == last.base else None

    def _follow(self, block: Block) -> None:
        places = self._places
        for op in block.ops:
            if op.opcode in _MOVES:
                places[op.results[0]] = places[op.operands[0]].moved(op.distance)
            elif op.opcode is Opcode.SKIP:
                pointer, distance = places[op.operands[0]], self[op.operands[1]]
                if isinstance(op.operands[1], Variable):
                    pointer = pointer._replace(base=op.results[0], grain=gcd(pointer.grain, distance.grain))
                places[op.results[0]] = pointer.moved(distance.offset)
            elif op.opcode is Opcode.ADDRESS:
                places[op.results[0]] = Place(op.detail.name, self._word_bytes, op.detail.offset, op.detail.is_constant)
            elif op.opcode is Opcode.CAST:
                places[op.results[0]] = Place(op.results[0], gcd(op.detail, self._word_bytes))
            elif op.opcode is Opcode.CALL:
                self._follow_call(op)
            elif op.body:
                self._follow_loop(op, op.body)

    def _follow_call(self, op: Op) -> None:
        """A subroutine's last results are its pointers, which are also its last parameters."""
        body, key = op.detail.body, (op.detail, self.regions(op.operands))
        if key not in self._callees:
            self._callees[key] = Places(op.detail, self._word_bytes, key[1])
        inner = self._callees[key]
        for back, (result, returned) in enumerate(zip(op.results[::-1], body.results[::-1]), 1):
            if result.type is Type.POINTER and (travel := inner.travel(body.parameters[-back], returned)) is not None:
                self._places[result] = self[op.operands[-back]].moved(travel)
            elif _has_place(result):
                self._places[result] = inner[returned]._replace(base=result)

    def _follow_loop(self, op: Op, body: Block) -> None:
        """A pass may leave a pointer less aligned than it found it. Then the body is followed again, knowing that."""
        places = self._places
        moving = [each for each in zip(op.starts, body.parameters, body.results, op.results) if _has_place(each[1])]
        for start, parameter, _, _ in moving:
            places[parameter] = self[start]._replace(base=parameter)
        is_settled = False
        while not is_settled:
            self._follow(body)
            is_settled = True
            for _, parameter, last, _ in moving:
                before, after = places[parameter], self[last]
                grain = gcd(before.grain, after.grain, after.offset - before.offset)
                places[parameter] = before._replace(grain=grain)
                is_settled &= grain == before.grain
        for start, parameter, last, result in moving:
            travel = self.travel(parameter, last)
            if travel is not None and op.detail.until is Until.COUNTED:
                places[result] = self[start].moved(travel * op.detail.passes)
            else:
                places[result] = self[last]._replace(base=result)


def _has_place(value: Value) -> bool:
    return value.type in (Type.POINTER, Type.STRIDE)
