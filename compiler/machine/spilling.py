"""Keeps values in the stack frame wherever more are alive than there are registers."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import nlargest

from ...support.errors import NoProgramError
from .operations import Flow, Kind, Numbering, Op, Values, edited, flow_of

MAX_SPILLS = 2000
# Each step reads the whole routine. One that needs so many times the registers spills so many values a step.
HUGE_PRESSURE, SPILLS_AT_ONCE = 6, 16


@dataclass
class _Spiller:
    ops: list[Op]
    fresh: Numbering
    flow: Flow
    # The slot that already holds a value.
    homes: dict[int, int] = field(default_factory=dict)
    slots: Iterator[int] = field(default_factory=itertools.count)
    # What is to stand before each operation.
    added: defaultdict[int, list[Op]] = field(default_factory=lambda: defaultdict(list))

    def relieve(self, point: int, count: int) -> bool:
        at, flow = point // 2, self.flow
        op = self.ops[at]
        around = (*flow.loops[at], at) if op.kind is Kind.ENTER and point % 2 else flow.loops[at]
        busy = op.results if point % 2 else op.sources
        choices = []
        for value, birth in flow.births.items():
            if 2 * birth < point <= flow.ends[value]:
                variable = self._variable(value, point)
                if variable or value not in busy:
                    choices.append((self._merit(value, point, around, variable), value, variable))
        if not choices:
            return False
        (_, value, variable), *others = nlargest(count, choices, key=lambda choice: choice[0])
        if variable:
            variables = {variable, *(each for _, _, each in others if each)}
            for each in sorted(variables, reverse=True) if all(map(self._is_apart, variables)) else [variable]:
                self._keep_in_memory(*each)
        else:
            for evicted in (value, *(other for _, other, each in others if not each)):
                self._evict(evicted, point, around)
        self.ops = edited(self.ops, self.added)
        self.flow = flow_of(self.ops)
        self.added.clear()
        return True

    def _is_apart(self, variable: tuple[int, int]) -> bool:
        """Whether a loop's variable neither takes its next value from a variable, nor hands its own to one."""
        head, tail = self.ops[variable[0]], self.ops[self.flow.closes[variable[0]]]
        is_handed_on = head.results[variable[1]] in tail.sources
        return not is_handed_on and self.ops[self.flow.births[tail.sources[variable[1]]]].kind is not Kind.ENTER

    def _variable(self, value: int, point: int) -> tuple[int, int] | None:
        """The loop and its variable, if the value only waits for the next pass or has just come from one."""
        flow = self.flow
        birth, uses = flow.births[value], flow.uses[value]
        upcoming = [use for use in uses if 2 * use >= point]
        op = self.ops[upcoming[0]] if len(upcoming) == 1 and flow.ends[value] == 2 * upcoming[0] else None
        if (
            self.ops[birth].kind is Kind.ENTER
            and point <= 2 * flow.closes[birth]
            and all(2 * use > point for use in uses)
        ):
            enter, index = birth, self.ops[birth].results.index(value)
        elif op and op.kind is Kind.CLOSE and 2 * flow.loops[upcoming[0]][-1] < point:
            enter, index = flow.loops[upcoming[0]][-1], op.sources.index(value)
        elif op and op.kind is Kind.ENTER and point == 2 * upcoming[0]:
            enter, index = upcoming[0], op.sources.index(value)
        else:
            return None
        close = self.ops[flow.closes[enter]]
        return None if index >= len(close.sources) - close.number else (enter, index)

    def _merit(self, value: int, point: int, around: Values, variable: tuple[int, int] | None) -> float:
        """The stretch that it frees, for each access that this costs."""
        flow, at = self.flow, point // 2
        if variable:
            enter, close = variable[0], flow.closes[variable[0]]
            first = min(flow.uses[self.ops[enter].results[variable[1]]], default=close)
            last = max([enter, flow.births[self.ops[close].sources[variable[1]]]])
            return (first - enter + close - last + 1) / max(1, 2 * flow.counts[close])
        birth, uses = flow.births[value], flow.uses[value]
        before = max([birth, *(use for use in uses if 2 * use < point)])
        after = min((use for use in uses if 2 * use > point), default=flow.ends[value] // 2)
        price = sum(flow.counts[self._before(group[0], around)] for group in self._groups(value, point, around))
        price += 0 if value in self.homes else flow.counts[self._after(value, around)]
        return (self._before(after, around) - before - (after == at + 1)) / max(1, price)

    def _before(self, use: int, around: Values) -> int:
        """Where to load for a use: outside any loop but those `around`."""
        return next((enter for enter in self.flow.loops[use] if enter not in around), use)

    def _after(self, value: int, around: Values) -> int:
        """Where to save a value: outside any loop but those `around`."""
        closes = (self.flow.closes[enter] for enter in self.flow.loops_of(value) if enter not in around)
        return next(closes, self.flow.births[value]) + 1

    def _groups(self, value: int, point: int, around: Values) -> list[list[int]]:
        """The uses that must read a reloaded value, by the reload that they share."""
        flow, uses = self.flow, self.flow.uses[value]
        later = [use for use in uses if 2 * use > point]
        for enter in around:
            if enter > flow.births[value] and any(enter < use <= flow.closes[enter] for use in uses):
                close = flow.closes[enter]
                groups = (
                    [use for use in uses if enter < use and 2 * use <= point],
                    [use for use in later if use <= close],
                    [use for use in later if use > close],
                )
                return [group for group in groups if group]
        return [later]

    def _save(self, place: int, value: int, slot: int) -> None:
        self.added[place].append(Op(Kind.SAVE, (), (value,), self.ops[place - 1].layer, number=slot))

    def _reload(self, place: int, value: int, slot: int) -> None:
        self.added[place].append(Op(Kind.RELOAD, (value,), (), self.ops[place].layer, number=slot))

    def _evict(self, value: int, point: int, around: Values) -> None:
        birth, slot = self.flow.births[value], self.homes.get(value)
        if slot is None:
            slot, place = next(self.slots), self._after(value, around)
            self._save(place, value, slot)
            if place == birth + 1:
                self.homes[value] = slot
        for group in self._groups(value, point, around):
            (again,) = self.fresh()
            self.homes[again] = slot
            self._reload(self._before(group[0], around), again, slot)
            for use in group:
                self.ops[use].rename({value: again})

    def _keep_in_memory(self, enter: int, index: int) -> None:
        flow, slot, close = self.flow, next(self.slots), self.flow.closes[enter]
        head, tail, inside = self.ops[enter], self.ops[close], flow.loops[close]
        first, variable, following = head.sources[index], head.results[index], tail.sources[index]
        is_alongside = flow.births[first] > max(flow.loops[enter], default=-1)
        self._save(self._after(first, flow.loops[enter]) if is_alongside else enter, first, slot)
        place = min(close, self._before(min(flow.uses[variable], default=close), inside))
        self._reload(place, variable, slot)
        born = self._after(following, inside) if flow.births[following] >= enter else place
        self._save(max(place, born), following, slot)
        if born > place and born == flow.births[following] + 1:
            # The slot keeps the last pass's value for whatever reads it after the loop.
            self.homes.setdefault(following, slot)
        head.sources, head.results, tail.sources = (
            (*values[:index], *values[index + 1 :]) for values in (head.sources, head.results, tail.sources)
        )


def with_spills(ops: Sequence[Op], fresh: Numbering, limit: int) -> list[Op]:
    spiller = _Spiller(list(ops), fresh, flow_of(ops))
    count = SPILLS_AT_ONCE if max(spiller.flow.pressure(), default=0) > HUGE_PRESSURE * limit else 1
    for _ in range(MAX_SPILLS):
        counts = spiller.flow.counts
        crowded = [(-counts[point // 2], point) for point, live in enumerate(spiller.flow.pressure()) if live > limit]
        if not crowded:
            return spiller.ops
        if not spiller.relieve(min(crowded)[1], count):
            break
    raise NoProgramError("no program was found: a routine does not fit the registers")
