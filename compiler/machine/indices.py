"""Places look-ups and the instructions that make their indices, where only one register can hold an index."""

from collections import Counter
from collections.abc import Collection, Sequence

from .operations import STRAIGHT_CODE, Kind, Op, sunk
from .shapes import Shape


def with_late_indices(ops: Sequence[Op], look_ups: Collection[Shape]) -> list[Op]:
    """The index's last instruction moves down, and so can leave its result in that register without a copy.

    Later passes must put no other look-up between the two, nor copy two indices in one pair.
    """
    if not any(op.shape in look_ups for op in ops):
        return list(ops)
    uses = Counter(value for op in ops for value in op.sources)
    tied_by_flags = {each for op in ops if op.after for each in (op, *op.after)}
    done: list[Op] = []
    movable: dict[int, Op] = {}
    for op in ops:
        if op.kind not in STRAIGHT_CODE:
            movable.clear()
        elif op.shape in look_ups:
            if maker := movable.get(op.sources[0]):
                done.remove(maker)
                done.append(maker)
                maker.layer = op.layer
        elif op.kind is Kind.PURE and len(op.results) == 1 == uses[op.results[0]] and op not in tied_by_flags:
            movable[op.results[0]] = op
        done.append(op)
    return done


def with_late_look_ups(ops: Sequence[Op], look_ups: Collection[Shape]) -> list[Op]:
    """A look-up moves down towards its reader for as long as its index lives on anyway, which frees a register.

    It stops at a load, since that may need the registers of the index and the page.
    """
    last_readers = {value: op for op in ops for value in op.sources}

    def may_pass(op: Op, later: Op) -> bool:
        if op.shape not in look_ups or last_readers[op.sources[0]] in (op, later):
            return False
        return later.kind in (Kind.PURE, Kind.STORE)

    return sunk(ops, may_pass)
