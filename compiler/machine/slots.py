"""The slots of a frame: which of them spilled values share, and which saves can be left out."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_

from .operations import Flow, Kind, Op, flow_of


def _live_slots(ops: Sequence[Op], flow: Flow) -> list[int]:
    """After each operation: the mask of the slots that are read again before they are written."""
    enters = {close: enter for enter, close in flow.closes.items()}
    after, earlier = [0] * len(ops), None
    while after != earlier:
        live, earlier = 0, list(after)
        for at, op in reversed(list(enumerate(ops))):
            if at in enters:
                live |= after[enters[at]]
            after[at] = live
            if op.kind is Kind.SAVE:
                live &= ~(1 << op.number)
            elif op.kind is Kind.RELOAD:
                live |= 1 << op.number
    return after


def _relatives(ops: Sequence[Op], flow: Flow) -> Counter[int]:
    """For each slot: the mask of those to which or from which a value moves unchanged."""
    relatives = Counter[int]()
    for op in ops:
        if op.kind is Kind.SAVE and (maker := ops[flow.births[op.sources[0]]]).kind is Kind.RELOAD:
            relatives[op.number] |= 1 << maker.number
            relatives[maker.number] |= 1 << op.number
    return relatives


def share_slots(ops: Sequence[Op]) -> int:
    """Renumbers the slots so that few are needed and the busiest lie nearest. Gives their count.

    A loop's variable leaves its slot to others from its last load in a pass to its store.
    """
    flow, accesses = flow_of(ops), dict[int, list[int]]()
    for at, op in enumerate(ops):
        if op.kind in (Kind.SAVE, Kind.RELOAD):
            accesses.setdefault(op.number, []).append(at)
    live, traffic = _live_slots(ops, flow), Counter[int]()
    relatives = _relatives(ops, flow)
    # For each new slot: the mask of the old ones in it, and of those that are live where one of these is written.
    members, rivals = list[int](), list[int]()
    for old, places in accesses.items():
        clashes = reduce(or_, (live[at] for at in places if ops[at].kind is Kind.SAVE), 0)
        fitting = [slot for slot, own in enumerate(members) if not own & clashes and not rivals[slot] >> old & 1]
        # A value that goes back to the slot from which it came need not be saved.
        free = max(fitting, key=lambda slot: bool(members[slot] & relatives[old]), default=len(members))
        if free == len(members):
            members.append(0)
            rivals.append(0)
        members[free] |= 1 << old
        rivals[free] |= clashes
        for at in places:
            ops[at].number = free
            traffic[free] += flow.counts[at]
    ranks = {slot: rank for rank, (slot, _) in enumerate(traffic.most_common())}
    for at in itertools.chain(*accesses.values()):
        ops[at].number = ranks[ops[at].number]
    return len(members)


def without_dead_saves(ops: Sequence[Op]) -> list[Op]:
    """Drops the saves that no reload reads."""
    live = _live_slots(ops, flow_of(ops))
    return [op for op, mask in zip(ops, live) if op.kind is not Kind.SAVE or mask >> op.number & 1]


def without_repeated_saves(ops: Sequence[Op]) -> list[Op]:
    """Drops the saves of values that have come from the same slot, and are still in it."""
    done, held = [], dict[int, int]()
    for op in ops:
        if op.kind in (Kind.ENTER, Kind.CLOSE):
            held.clear()
        elif op.kind is Kind.RELOAD:
            held[op.number] = op.results[0]
        elif op.kind is Kind.SAVE:
            if held.get(op.number) == op.sources[0]:
                continue
            held[op.number] = op.sources[0]
        done.append(op)
    return done
