"""Splits live ranges with copies, so that a value may change registers. Most of the copies cost nothing."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from .operations import Kind, Numbering, Op, Values, flow_of


def _inserted(new: Sequence[int], values: Values, behind: int) -> Values:
    """The values, with new ones before the last few."""
    return *values[: len(values) - behind], *new, *values[len(values) - behind :]


class _Splitter:
    def __init__(self, ops: Sequence[Op], fresh: Numbering, patience: int) -> None:
        self.ops, self.patience = ops, patience
        self.flow, self.fresh = flow_of(ops), fresh
        self.done: list[Op] = []
        # The present name of each value that the innermost loop may rename, and of those that wait outside it.
        self.scopes: list[dict[int, int]] = [{}]
        self.invariants: list[list[int]] = []
        self.touched: dict[int, int] = {}

    def copy(self, values: Sequence[int], layer: str, extra: Values = ()) -> Values:
        """Renames the values. Gives copies of `extra`, which are present names."""
        names = self.scopes[-1]
        sources = (*extra, *(names[value] for value in values))
        if not sources:
            return ()
        self.done.append(Op(Kind.COPY, self.fresh(len(sources)), sources, layer))
        names.update(zip(values, self.done[-1].results[len(extra) :]))
        return self.done[-1].results[: len(extra)]

    def alive(self, at: int) -> list[int]:
        return [value for value in self.scopes[-1] if self.flow.ends[value] > 2 * at + 1]

    def add(self, at: int, op: Op, sources: Values | None = None) -> Op:
        names = self.scopes[-1]
        renamed = tuple([names[value] for value in op.sources]) if sources is None else sources
        self.done.append(Op(op.kind, op.results, renamed, op.layer, op.shape, op.number, op.name, copies=op.copies))
        names.update(zip(op.results, op.results))
        self.touched.update(dict.fromkeys(op.sources + op.results, at))
        return self.done[-1]

    def enter(self, at: int, op: Op) -> None:
        """What the loop only reads becomes a variable too, so that its body refers to nothing outside.

        It stands after the words, whose registers are copied in pairs, and before what the branch reads.
        """
        close, uses = self.flow.closes[at], self.flow.uses
        alive = self.alive(at)
        inside = [value for value in alive if any(at < use <= close for use in uses[value])]
        self.copy([value for value in alive if value not in inside and value not in op.sources], op.layer)
        names, variables = self.scopes[-1], self.fresh(len(inside))
        self.scopes.append(dict(zip(inside, variables)))
        control = self.ops[close].number
        head = self.add(at, op, tuple(names[value] for value in _inserted(inside, op.sources, control)))
        head.results = _inserted(variables, head.results, control)
        self.invariants.append(inside)

    def close(self, at: int, op: Op) -> None:
        names = self.scopes[-1]
        self.add(at, op, tuple(names[value] for value in _inserted(self.invariants.pop(), op.sources, op.number)))
        self.scopes.pop()
        self.scopes[-1] |= names
        self.copy(self.alive(at), op.layer)

    def call(self, at: int, op: Op) -> None:
        arguments = self.copy(self.alive(at), op.layer, tuple(self.scopes[-1][value] for value in op.sources))
        self.add(at, op, arguments)
        self.copy(self.alive(at), op.layer)

    def plain(self, at: int, op: Op, special: Sequence[int]) -> None:
        values = [op.slots[slot] for slot in special]
        idle = [value for value in values if at - self.touched.get(value, at) > self.patience]
        self.copy(list(dict.fromkeys(idle)), op.layer)
        self.add(at, op)
        resting = []
        for value in dict.fromkeys(values):
            uses = self.flow.uses[value]
            following = next(iter(uses[bisect_right(uses, at) :]), self.flow.ends[value] // 2)
            if following - at > self.patience:
                resting.append(value)
        self.copy(resting, op.layer)


def split(ops: Sequence[Op], fresh: Numbering, special_slots: Callable[[Op], Sequence[int]], patience: int) -> list[Op]:
    """A value that needs a special register gives it up if it is idle for more than `patience` operations."""
    splitter = _Splitter(ops, fresh, patience)
    boundaries = {Kind.ENTER: splitter.enter, Kind.CLOSE: splitter.close, Kind.CALL: splitter.call}
    for at, op in enumerate(ops):
        if op.kind in boundaries:
            boundaries[op.kind](at, op)
        else:
            splitter.plain(at, op, special_slots(op))
    return splitter.done
