"""Holds the numbers of instructions in spare registers, where that makes the instructions cheaper."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...isa.target import Cost, Target
from .gates import with_register
from .instructions import selector
from .operations import Flow, Kind, Numbering, Op, edited, flow_of, inside_flag_chains
from .registers import Prices, special_slots
from .shapes import Shape
from .stack import stack_of


class Holding(NamedTuple):
    """A number that is loaded before one operation, and the operations that then read it, with their new shapes."""

    number: int
    before: int
    readers: dict[int, Shape]
    saving: Cost


def _is_in_fixed_register(ops: Sequence[Op], flow: Flow, value: int) -> bool:
    """Whether it comes from an instruction such as a multiplication, and could have stayed where that left it."""
    maker = ops[flow.births[value]]
    if maker.kind is Kind.COPY:
        return _is_in_fixed_register(ops, flow, maker.sources[maker.results.index(value)])
    if maker.kind is not Kind.PURE or not maker.shape:
        return False
    is_just_made = len(maker.sources) == 1 and ops[flow.births[maker.sources[0]]].kind is Kind.COPY
    return maker.shape.is_pinned or (is_just_made and _is_in_fixed_register(ops, flow, maker.sources[0]))


def _wishes(ops: Sequence[Op], flow: Flow, target: Target) -> list[Holding]:
    """A holding for each number in each loop, and one for each number outside loops."""
    select, chained = selector(target), inside_flag_chains(ops)
    groups = defaultdict[tuple[int, int | None], dict[int, Shape]](dict)
    savings = defaultdict[tuple[int, int | None], Cost](Cost)
    for at, op in enumerate(ops):
        if not op.shape or not (found := with_register(target, op)):
            continue
        shape, number = found
        gain = op.shape.cost.plus(shape.cost.times(-1))
        if special_slots(target, op.shape, False) and _is_in_fixed_register(ops, flow, op.sources[0]):
            gain = gain.plus(select.copy_cost)
        if gain.cycles > 0 and chained.isdisjoint((at, at + 1)):
            key = number, flow.loops[at][-1] if flow.loops[at] else None
            groups[key][at] = shape
            savings[key] = savings[key].plus(Cost(gain.cycles * flow.counts[at], gain.bytes))
    wishes = []
    for (number, enter), readers in groups.items():
        before, load = min(readers) if enter is None else enter, select.constant(number).cost
        saving = savings[number, enter].plus(Cost(-load.cycles * flow.counts[before], -load.bytes))
        wishes.append(Holding(number, before, readers, saving))
    return wishes


def holdings(ops: Sequence[Op], flow: Flow, target: Target, limit: int, prices: Prices) -> list[Holding]:
    """The holdings that pay, the best first, for as long as at most `limit` values are alive at once."""
    chosen, pressure = [], flow.pressure()
    for wish in sorted(_wishes(ops, flow, target), key=lambda each: -prices.of(each.saving)):
        last = flow.closes.get(wish.before, max(wish.readers))
        points = range(2 * wish.before - 1, 2 * last + 1)
        busiest = max(pressure[point] for point in points)
        price = prices.of(stack_of(target).saving_cost) if busiest == max(pressure) else 0
        spans_a_call = any(op.kind is Kind.CALL for op in ops[wish.before : last])
        if busiest < limit and prices.of(wish.saving) > price and not spans_a_call:
            chosen.append(wish)
            for point in points:
                pressure[point] += 1
    return chosen


def with_held_numbers(ops: Sequence[Op], fresh: Numbering, target: Target, limit: int, prices: Prices) -> list[Op]:
    changed, loads = list(ops), defaultdict[int, list[Op]](list)
    for number, before, readers, _ in holdings(ops, flow_of(ops), target, limit, prices):
        load = Op(Kind.CONSTANT, fresh(), (), ops[before].layer, selector(target).constant(number), number)
        loads[before].append(load)
        for at, shape in readers.items():
            changed[at] = replace(ops[at], shape=shape, sources=ops[at].sources + load.results)
    return edited(changed, loads)
