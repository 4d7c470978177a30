"""Brings the copies that instructions need together in twos, where one wide copy can do both.

Two kernels that each start with a copy are interleaved just enough: the later copy moves up, with what it waits for.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...isa.target import Target
from .gates import with_immediate
from .operations import EFFECTLESS, Kind, Numbering, Op, edited, flow_of, inside_flag_chains
from .shapes import Shape

# Over how many operations a copy may move up.
REACH = 24


class _Need(NamedTuple):
    """An operation that overwrites a value which lives on, and so needs a copy of it."""

    at: int
    value: int
    # If it overwrites a constant and not the value: its shape with an immediate in the place of that constant.
    shape: Shape | None = None


def _lanes(ops: Sequence[Op]) -> dict[int, tuple[int, int]]:
    """For values that are likely to lie in a pair of registers: a name for the pair, and the side."""
    lanes: dict[int, tuple[int, int]] = {}
    for earlier, op in pairwise(ops):
        if op.kind is Kind.COPY and len(op.results) == 2:
            for values in (op.sources, op.results):
                lanes.update((value, (values[0], side)) for side, value in enumerate(values))
        elif op.kind is Kind.PURE and len(op.results) == 1:
            sides = [(lanes.get(low), lanes.get(high)) for low, high in zip(earlier.sources, op.sources)]
            if earlier.shape is op.shape and any(low and high == (low[0], 1) != low for low, high in sides):
                lanes[earlier.results[0]], lanes[op.results[0]] = (earlier.results[0], 0), (earlier.results[0], 1)
            elif inherited := next((lanes[value] for value in op.sources if value in lanes), None):
                lanes[op.results[0]] = inherited
    return lanes


class _Pairing:
    def __init__(self, ops: Sequence[Op], fresh: Numbering, target: Target, limit: int) -> None:
        self.ops, self.fresh, self.target, self.limit = ops, fresh, target, limit
        self.flow, self.chained, self.lanes = flow_of(ops), inside_flag_chains(ops), _lanes(ops)
        self.pressure = self.flow.pressure()
        self.needs = {at: needs for at in range(len(ops)) if (needs := list(self._needs(at)))}
        # What is to stand before each operation, and the operations that leave their places.
        self.added, self.gone = defaultdict[int, list[Op]](list), set[int]()

    def _needs(self, at: int) -> Iterator[_Need]:
        """The copies of which the operation needs one."""
        op, flow = self.ops[at], self.flow
        if op.kind is not Kind.PURE or not op.shape or len(op.results) != 1:
            return
        if any(len(way) != 1 for way in op.shape.destroys):
            return
        spent = list(dict.fromkeys(op.sources[slot] for (slot,) in op.shape.destroys))
        living = [value for value in spent if flow.ends[value] > 2 * at]
        if living == spent:
            yield from (_Need(at, value) for value in living)
        elif len(living) == 1 and self.chained.isdisjoint((at, at + 1)):
            (maker,) = (self.ops[flow.births[value]] for value in spent if value not in living)
            is_own_constant = maker.kind is Kind.CONSTANT and len(flow.uses[maker.results[0]]) == 1
            if is_own_constant and (shape := with_immediate(self.target, op, maker.number)):
                yield _Need(at, living[0], shape)

    def _waited_for(self, value: int, at: int) -> list[int] | None:
        """The operations that must move before this one for the value to exist there, or None if they cannot."""
        flow, found, waiting = self.flow, set[int](), [value]
        while waiting:
            if (birth := flow.births[waiting.pop()]) >= at and birth not in found:
                if not self._can_move(birth) or at in self.chained:
                    return None
                found.add(birth)
                waiting += self.ops[birth].sources
        # To overwrite a value before its other readers would cost another copy.
        readers = ((use, birth) for birth in found for each in self.ops[birth].sources for use in flow.uses[each])
        return None if any(at <= use < birth and use not in found for use, birth in readers) else sorted(found)

    def _can_move(self, at: int) -> bool:
        op = self.ops[at]
        is_free = op.kind is Kind.PURE and op.shape is not None and not op.shape.is_pinned
        is_taken = at in self.needs or at in self.gone or at in self.added
        return is_free and not is_taken and self.chained.isdisjoint((at, at + 1))

    def _are_partners(self, first: _Need, second: _Need) -> bool:
        low, high = self.lanes.get(first.value), self.lanes.get(second.value)
        return bool(low and high and low[0] == high[0] and low != high)

    def _options(self, at: int, wants_partners: bool) -> Iterator[tuple[_Need, _Need, list[int]]]:
        for later in range(at + 1, at + 1 + REACH):
            is_crowded = later > at + 1 and max(self.pressure[2 * later - 2 : 2 * later]) >= self.limit
            if self.ops[later].kind not in EFFECTLESS or is_crowded:
                return
            for first, second in ((a, b) for a in self.needs[at] for b in self.needs.get(later, ())):
                suits = self._are_partners(first, second) if wants_partners else first.value != second.value
                if suits and (moved := self._waited_for(second.value, at)) is not None:
                    yield first, second, moved

    def _join(self, first: _Need, second: _Need, moved: Sequence[int]) -> None:
        at, needs = first.at, sorted((first, second), key=lambda need: self.lanes.get(need.value, (0, 0))[1])
        copy = Op(Kind.COPY, self.fresh(2), tuple(need.value for need in needs), self.ops[at].layer)
        self.added[at] += [*(self.ops[each] for each in moved), copy]
        self.gone.update(moved)
        for need, result in zip(needs, copy.results):
            op = self.ops[need.at]
            if need.shape:
                self.gone.update(self.flow.births[value] for value in op.sources if value != need.value)
                op.shape, op.sources = need.shape, (result,)
            else:
                slot = op.sources.index(need.value)
                op.sources = (*op.sources[:slot], result, *op.sources[slot + 1 :])
            # It now reads a value that is born here, so it can no longer move.
            self.added.setdefault(need.at, [])
            del self.needs[need.at]
        for point in range(2 * at - 1, 2 * second.at):
            self.pressure[point] += 1

    def run(self) -> list[Op]:
        for wants_partners in (True, False):
            for at in list(self.needs):
                if at in self.needs and (option := next(self._options(at, wants_partners), None)):
                    self._join(*option)
        return edited(self.ops, self.added, self.gone)


def with_paired_copies(ops: Sequence[Op], fresh: Numbering, target: Target, limit: int) -> list[Op]:
    """No more than `limit` values are alive at once, unless more were before."""
    return _Pairing(ops, fresh, target, limit).run()
