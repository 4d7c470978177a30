"""Reorders straight code where registers run out, so that fewer values are spilled. The native annealer does it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ...isa.target import Target
from ...search import _native
from .instructions import selector
from .operations import STRAIGHT_CODE, Flow, Kind, Op, Values, flow_of, inside_flag_chains
from .registers import Diligence, special_slots
from .stack import stack_of

# The annealer's usual moves for each step of a block. Longer blocks get no more than so many steps do.
MOVES_A_STEP, MANY_STEPS = 200, 250
# A block is worth that if it has this share of the operations that the routine runs.
IMPORTANT_BLOCK = 0.1

# As search/native/colouring/scheduling.hpp defines them.
Access = tuple[Values, Values, Values]
Step = tuple[tuple[Access, ...], Values]


def _groups(ops: Sequence[Op], flow: Flow, block: range, target: Target) -> list[range]:
    """Operations stay together while a flag is alive, or a result that needs one of a few registers."""
    joined = inside_flag_chains(ops[block.start : block.stop])
    joined = {block.start + at for at in joined}
    for at in block:
        op = ops[at]
        if op.kind is Kind.PURE and op.shape and op.shape.is_pinned:
            joined.update(range(at + 1, max(flow.ends[value] for value in op.results) // 2 + 1))
        elif op.kind is Kind.PURE and op.shape and special_slots(target, op.shape, only_groups=True):
            joined.add(at)
    return [range(*pair) for pair in pairwise([block.start, *(at for at in block[1:] if at not in joined), block.stop])]


def _predecessors(groups: Sequence[Sequence[Op]], target: Target) -> Iterator[set[int]]:
    """Any load may read what any store writes. Operations that compete for a few registers keep their order too."""
    makers, stores, loads, special = dict[int, int](), list[int](), list[int](), list[int]()
    for at, group in enumerate(groups):
        earlier = {makers[value] for op in group for value in op.sources if value in makers}
        makers.update((value, at) for op in group for value in op.results)
        if any(op.kind is Kind.STORE for op in group):
            earlier.update(stores, loads)
            stores, loads = [at], []
        elif any(op.kind is Kind.LOAD for op in group):
            earlier.update(stores)
            loads.append(at)
        if any(op.shape and special_slots(target, op.shape, only_groups=True) for op in group):
            earlier.update(special)
            special = [at]
        yield earlier


def _steps(ops: Sequence[Op], flow: Flow, groups: Sequence[range], target: Target, limit: int) -> tuple[Step, ...]:
    """A first step fills the registers with the values that are read soonest. A last one wants those used latest."""
    block, numbers = [op for group in groups for op in ops[group.start : group.stop]], dict[int, int]()

    def numbered(values: Sequence[int]) -> Values:
        return tuple([numbers.setdefault(value, len(numbers)) for value in dict.fromkeys(values)])

    def access(op: Op) -> Access:
        ways = op.shape.destroys if op.shape else []
        spent = [op.sources[way[0]] for way in ways] if all(ways) else []
        return numbered(op.sources), numbered(op.results), numbered(spent)

    members = [ops[group.start : group.stop] for group in groups]
    steps = [
        (tuple(map(access, group)), tuple(sorted(at + 1 for at in earlier)))
        for group, earlier in zip(members, _predecessors(members, target))
    ]
    arriving = numbered([value for op in block for value in op.sources if flow.births[value] < groups[0].start])
    touched = (value for op in reversed(block) for value in op.slots)
    leaving = numbered([value for value in touched if flow.ends[value] >= 2 * groups[-1].stop])
    first: Access = (), arriving[: limit - 1], ()
    last: list[Access] = [(leaving[: limit - 1], (), ()), *(((value,), (), ()) for value in leaving[limit - 1 :])]
    return ((first,), ()), *steps, (tuple(last), ())


@lru_cache(maxsize=64)
def _order(target: Target, steps: tuple[Step, ...], limit: int, moves: int) -> list[int]:
    stack, copy = stack_of(target), selector(target).copy_cost
    values = len({value for accesses, _ in steps for reads, writes, _ in accesses for value in reads + writes})
    problem = _native.SchedulingProblem(
        steps, values, limit, int(stack.reload_cycles), int(stack.save_cycles), copy.cycles
    )
    return [step - 1 for step in _native.schedule(problem, moves)[1:-1]]


def scheduled(ops: Sequence[Op], target: Target, limit: int, diligence: Diligence) -> list[Op]:
    """`limit` values fit the registers. Each place keeps its layer, so that the listing's comments stay few."""
    flow, done = flow_of(ops), list(ops)
    pressure, least_runs = flow.pressure(), IMPORTANT_BLOCK * sum(flow.counts)
    borders = [at for at, op in enumerate(ops) if op.kind not in STRAIGHT_CODE]
    if stack_of(target).reload_cycles == math.inf:
        return done
    for block in (range(before + 1, after) for before, after in pairwise(borders)):
        if (
            len(block) * flow.counts[block.start] < least_runs
            or max(pressure[2 * block.start : 2 * block.stop]) <= limit
        ):
            continue
        groups = _groups(ops, flow, block, target)
        moves = int(min(diligence.value, Diligence.USUAL.value) * MOVES_A_STEP * min(len(groups), MANY_STEPS))
        order = _order(target, _steps(ops, flow, groups, target, limit), limit, moves)
        done[block.start : block.stop] = [ops[at] for step in order for at in groups[step]]
    for op, layer in zip(done, [op.layer for op in ops]):
        op.layer = layer
    return done
