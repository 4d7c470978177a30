"""The variants of one program that are worth finishing, from the smallest up.

Each function is lowered by itself, once for each way to unroll one of its loops. Sums over the call graph then
forecast any combination of unrolling and inlining, without making it. The list does not depend on the user's cap.
"""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from ..support.errors import NoProgramError
from .costs import CostModel, Figures, table_bytes
from .ir.program import Opcode, Program
from .lowering import Lowering, Variant
from .machine.estimating import Amount, Estimate
from .machine.finishing import Finished
from .machine.stack import stack_of

# A larger variant must save this share of the cycles; to be listed, as much for each public routine.
LEAST_GAIN = 0.0005
# Of variants whose flash differs by less than this factor only the fastest is listed, since estimates are no finer.
FLASH_STEP = 1.03
# Register allocation was never seen to avoid more than the rest of what is only likely.
UNAVOIDED = 0.35
# No loop is unrolled to more operations of the IR.
MAX_UNROLLED = 4000
# The periods with which a loop's variables commonly change places.
PERIODS = (2, 3, 4, 5, 6, 8)


class Forecast(NamedTuple):
    expected: Figures
    # The finished variant is seldom better than this.
    bound: Figures


class Forecaster:
    def __init__(self, lowering: Lowering, costs: CostModel) -> None:
        self.lowering, self.costs = lowering, costs
        plain = lowering.lowered(Variant())
        self._plain = {name: each for lowered in plain for name, each in lowered.estimates.items()}
        self._tables = self._table_bytes(Variant())
        self._unrolled, self.forecast = cache(self._unrolled_alone), cache(self._forecast)

    def _table_bytes(self, variant: Variant) -> int:
        tables = self.lowering.program_in(variant).tables
        return self.costs.table_bytes + table_bytes(self.lowering.target, tables.values())

    def _unrolled_alone(self, loop: int, factor: int) -> Estimate | None:
        """The loop's function with that loop unrolled, unless a branch then does not reach."""
        function = self.lowering.loops[loop].function
        try:
            lowered = self.lowering.function_in(Variant(unrolled=frozenset([(loop, factor)])), function)
        except NoProgramError:
            return None
        # A table whose entries have all become constants is gone.
        tables = self.lowering.function_in(Variant(), function).tables
        saved = table_bytes(self.lowering.target, (data for name, data in tables.items() if name not in lowered.tables))
        estimate = lowered.estimates[function.name]
        return replace(estimate, body=estimate.body.plus(Amount(bytes=-saved)))

    def _forecast(self, variant: Variant) -> Forecast:
        """The changes from unrolling each loop are taken to add up."""
        estimates = dict(self._plain)
        for loop, factor in sorted(variant.unrolled):
            name = self.lowering.loops[loop].function.name
            if changed := self._unrolled(loop, factor):
                estimates[name] = _with_change(estimates[name], self._plain[name], changed)
        return self._summed(estimates, variant.inlined, self._tables, self.costs.calls)

    def after_lowering(self, variant: Variant, finished: Mapping[str, Finished]) -> Forecast:
        """A closer forecast, from the variant's own machine operations, and from those routines that are finished."""
        estimates = {name: each for one in self.lowering.lowered(variant) for name, each in one.estimates.items()}
        for name, estimate in estimates.items():
            if name in finished:
                estimate = replace(estimate, body=Amount(*finished[name].cost_without_calls), frame=Amount())
            # The copies around a call may be among the lines of a finished caller.
            estimates[name] = replace(estimate, call=Amount(*estimate.call[:2])) if finished else estimate
        return self._summed(estimates, frozenset(), self._table_bytes(variant), self.costs.calls)

    def _summed(
        self, estimates: dict[str, Estimate], inlined: frozenset[str], tables: int, calls: Mapping[str, float]
    ) -> Forecast:
        # For each routine: the places at which it is called or inlined, how often it runs, and its depth of calls.
        sites, runs, depths = (
            defaultdict[str, float](float),
            defaultdict(float, calls),
            defaultdict[str, int](int),
        )
        total = Amount(bytes=tables)
        for name, estimate in reversed(estimates.items()):
            copies = sites[name] if name in inlined else 1
            total = total.plus(estimate.body, runs[name], copies)
            if name not in inlined:
                total, depths[name] = total.plus(estimate.frame, runs[name]), depths[name] + 1
                if name not in self.costs.calls:
                    total = total.plus(estimate.call, runs[name], sites[name])
            for callee, count in estimate.sites.items():
                sites[callee] += copies * count
                runs[callee] += runs[name] * estimate.calls[callee]
                depths[callee] = max(depths[callee], depths[name])
        flash, ram, cycles = self.costs.overhead
        if self.costs.counts_return_addresses:
            ram += max(depths.values()) * stack_of(self.lowering.target).return_address_bytes
        expected, bound = (
            Figures(
                flash + total.bytes + share * total.likely_bytes,
                ram,
                cycles + total.cycles + share * total.likely_cycles,
            )
            for share in (1, UNAVOIDED)
        )
        return Forecast(expected, bound)

    def plain_cycles(self, name: str) -> float:
        """Of one call of a public routine, with nothing unrolled or inlined."""
        return self._summed(self._plain, frozenset(), 0, {name: 1}).expected.cycles - self.costs.overhead.cycles

    def plain_flash(self, names: Collection[str]) -> float:
        """Of some public routines, with the subroutines and tables that a linker keeps for them."""
        kept = Program(tuple(each for each in self.lowering.program.public if each.name in names))
        code = sum(self._plain[each.name].body.bytes for each in kept.functions)
        return code + table_bytes(self.lowering.target, kept.tables.values())

    def _factors(self, index: int) -> list[int]:
        """The ways to unroll a loop, by the number of times that its body then stands in the code."""
        loop = self.lowering.loops[index]
        count, size = loop.passes, sum(op.opcode is not Opcode.SKIP for op in loop.body.walk())
        factors = {2, 4, 6, 8, count // 2, count, *(n for n in range(3, count) if count % n == 0)}
        if self._plain[loop.function.name].shuffles:
            factors.update(PERIODS)
        fitting = (n for n in factors if (n == count or 2 <= n <= count // 2) and n * size <= MAX_UNROLLED)
        return sorted(fitting, key=lambda n: (n + count % n, -n))

    def _steps(self, variant: Variant) -> Iterator[Variant]:
        """The variant with one more subroutine inlined, or with one loop unrolled a little further."""
        for function in self.lowering.functions:
            if function.can_be_inlined and function.name not in variant.inlined:
                yield variant._replace(inlined=variant.inlined | {function.name})
        present, enough = dict(variant.unrolled), (1 - LEAST_GAIN) * self.forecast(variant).expected.cycles
        for loop in range(len(self.lowering.loops)):
            factors = self._factors(loop)
            further = factors[factors.index(present[loop]) + 1 :] if loop in present else factors
            steps = (
                variant._replace(unrolled=frozenset((present | {loop: factor}).items()))
                for factor in further
                if self._unrolled(loop, factor)
            )
            # The second may be the first that fits the period of the loop's variables.
            wanted = 2 if self._plain[self.lowering.loops[loop].function.name].shuffles else 1
            yield from itertools.islice(
                (step for step in steps if self.forecast(step).expected.cycles < enough), wanted
            )

    @cached_property
    def least_flash(self) -> float:
        return self.forecast(self.smallest).expected.flash

    @cached_property
    def smallest(self) -> Variant:
        """Inlining a tiny subroutine, or unrolling a tiny loop, may also save flash."""
        variant = Variant()
        while True:
            short = (at for at, loop in enumerate(self.lowering.loops) if loop.passes <= max(PERIODS))
            steps = [
                *(
                    variant._replace(inlined=variant.inlined | {each.name})
                    for each in self.lowering.functions
                    if each.can_be_inlined
                ),
                *(
                    variant._replace(unrolled=variant.unrolled | {(at, self.lowering.loops[at].passes)})
                    for at in short
                    if self.lowering.loops[at].passes in self._factors(at)
                ),
            ]
            best = min([variant, *steps], key=lambda each: self.forecast(each).expected.flash)
            if best == variant:
                return variant
            variant = best

    def _ever_faster(self) -> Iterator[Variant]:
        """In the order of their flash, the variants that are faster than all before them."""
        start, fastest, order = self.smallest, math.inf, itertools.count()
        waiting, seen = [(0.0, 0.0, next(order), start)], {start}
        while waiting:
            flash, _, _, variant = heapq.heappop(waiting)
            if (cycles := self.forecast(variant).expected.cycles) < (1 - LEAST_GAIN) * fastest:
                fastest = cycles
                yield variant
                for step in self._steps(variant):
                    if step not in seen:
                        seen.add(step)
                        expected = self.forecast(step).expected
                        heapq.heappush(waiting, (max(flash, expected.flash), expected.cycles, next(order), step))

    def siblings(self, variant: Variant) -> Iterator[Variant]:
        """The variant with one loop's factor changed to another that repeats its body as often.

        Registers may rotate with a period that no estimate shows, so the one with more passes may still be faster.
        """
        for loop, factor in sorted(variant.unrolled):
            count = self.lowering.loops[loop].passes
            for other in self._factors(loop):
                if other < factor and other + count % other == factor + count % factor and self._unrolled(loop, other):
                    yield variant._replace(unrolled=variant.unrolled - {(loop, factor)} | {(loop, other)})

    def ladder(self) -> Iterator[Variant]:
        """The smallest variant, and then the fastest in each further step of flash."""
        variants = self._ever_faster()
        yield (smallest := next(variants))

        def step_of(variant: Variant) -> int:
            return int(math.log(max(1, self.forecast(variant).expected.flash / self.least_flash), FLASH_STEP))

        fastest, gain = self.forecast(smallest).expected.cycles, LEAST_GAIN * len(self.costs.calls)
        for _, alike in itertools.groupby(variants, step_of):
            *_, variant = alike
            if (cycles := self.forecast(variant).expected.cycles) < (1 - gain) * fastest:
                fastest = cycles
                yield variant


def _with_change(estimate: Estimate, before: Estimate, after: Estimate) -> Estimate:
    """The estimate, changed by as much as lies between the two others."""

    def counts(present: Mapping[str, float], old: Mapping[str, float], new: Mapping[str, float]) -> dict[str, float]:
        return {name: count - old[name] + new.get(name, 0) for name, count in present.items()}

    return replace(
        estimate,
        body=estimate.body.plus(after.body).plus(before.body, -1, -1),
        frame=max(estimate.frame, after.frame),
        sites=counts(estimate.sites, before.sites, after.sites),
        calls=counts(estimate.calls, before.calls, after.calls),
    )
