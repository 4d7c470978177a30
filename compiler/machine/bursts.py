"""Joins accesses of neighbouring words into one instruction that takes a list of registers."""

from collections.abc import Sequence
from functools import cache

from ...isa.parser import idiom_ways
from ...isa.program import Instruction, cost_of
from ...isa.target import Target
from .operations import Flow, Kind, Op, flow_of
from .shapes import Shape, Way, slots

# The registers of a list must rise, which the allocator seldom achieves for more.
MAX_WORDS = 4
# Joining so many accesses saves more than it costs to save the registers for a list.
MANY_ACCESSES = 16

_PASSED = {
    Kind.LOAD: (Kind.PURE, Kind.CONSTANT, Kind.COPY, Kind.SAVE, Kind.RELOAD, Kind.LOAD),
    Kind.STORE: (Kind.PURE, Kind.CONSTANT, Kind.COPY, Kind.SAVE, Kind.RELOAD),
}


def burst_idiom(kind: Kind, direction: int, infix: str = "all_") -> str:
    return f"{'load' if kind is Kind.LOAD else 'store'}_{infix}{'next' if direction > 0 else 'previous'}"


@cache
def _shape(target: Target, kind: Kind, direction: int, count: int) -> Shape:
    """The words stand in the order of memory. Two halves, or single accesses, serve where registers do not rise."""
    is_load = kind is Kind.LOAD
    words, pointer = (slots(0, count), slots(count)) if is_load else (slots(2, count), slots(0))

    def ways(first: int, last: int, infix: str = "all_") -> list[list[Instruction]]:
        named = {"to" if is_load else "source": words[first:last], "pointer": pointer}
        return idiom_ways(target, burst_idiom(kind, direction, infix), **named)

    def in_pieces(size: int, infix: str) -> list[list[Instruction]]:
        """The burst in pieces, each in its dearest way, which takes the most registers."""
        pieces = [ways(first, first + size, infix) for first in range(0, count, size)][::direction]
        return [[line for piece in pieces for line in max(piece, key=cost_of)]] if all(pieces) else []

    codes = ways(0, count) + (in_pieces(2, "all_") if count == MAX_WORDS else []) + in_pieces(1, "")
    results = 1 + count if is_load else 1
    return Shape(results, tuple(Way(tuple(code), ((results - 1, results),)) for code in codes))


def _chain(ops: Sequence[Op], flow: Flow, first: int, pressure: list[int], room: int) -> list[int]:
    """The accesses that can join this one. Loads move up and stores down, which adds to `pressure`."""
    head, chain = ops[first], [first]
    while len(chain) < MAX_WORDS and len(uses := flow.uses[ops[chain[-1]].results[-1]]) == 1:
        last, at = chain[-1], uses[0]
        op = ops[at]
        if (op.kind, op.steps, op.sources[0]) != (head.kind, head.steps, ops[last].results[-1]):
            break
        if any(other.kind not in _PASSED[head.kind] for other in ops[last + 1 : at]):
            break
        start, more = (first, 1) if head.kind is Kind.LOAD else (last, len(chain))
        points = range(2 * start + 1, 2 * at + 1)
        if max(pressure[point] for point in points) + more > room:
            break
        for point in points:
            pressure[point] += more
        chain.append(at)
    return chain


def _joined(target: Target, members: Sequence[Op]) -> Op:
    head, in_memory = members[0], members[:: members[0].steps]
    loaded = tuple(value for op in in_memory for value in op.results[:-1])
    stored = tuple(value for op in in_memory for value in op.sources[1:])
    shape = _shape(target, head.kind, head.steps, len(members))
    return Op(head.kind, (*loaded, members[-1].results[-1]), (head.sources[0], *stored), head.layer, shape)


def with_bursts(ops: list[Op], target: Target, limit: int, is_public: bool) -> list[Op]:
    if not any(op.steps for op in ops):
        return ops
    flow, changed = flow_of(ops), dict[int, Op | None]()
    pressure = flow.pressure()
    # What runs once saves too little to pay for one more saved register.
    is_worth_saving = not is_public or sum(bool(op.steps) for op in ops) >= MANY_ACCESSES
    modest = limit if is_worth_saving else min(limit, max(pressure))
    for at, op in enumerate(ops):
        if op.steps and at not in changed:
            chain = _chain(ops, flow, at, pressure, limit if flow.counts[at] > 1 else modest)
            changed |= dict.fromkeys(chain)
            changed[chain[0 if op.kind is Kind.LOAD else -1]] = _joined(target, [ops[each] for each in chain])
    return [kept for at, op in enumerate(ops) if (kept := changed.get(at, op))]
