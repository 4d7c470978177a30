"""Lists the variants of all programs, and picks the one that the goal asks for."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from ..support.errors import InputError, NoProgramError, SlicesmithError
from .candidates import Built, Candidate, draft, polish
from .climbing import Climb, least_flash
from .costs import BALANCE, CostModel, Figures, Goal
from .ir.printer import printed
from .ir.program import Program
from .kernels import KernelLibrary
from .lowering import Lowering, Variant, fine_form_of, forms_of
from .machine.finishing import Finisher
from .machine.registers import FOR_SPEED
from .passes.outlining import called_in_rounds
from .polishing import Polisher
from .variants import Forecast, Forecaster

# With no cap on flash and none from the part.
MAX_FLASH = 32_768
# The balanced goal stops looking at larger variants once they are worse than the best by this factor.
BALANCE_MARGIN = 1.06
# It counts the flash of routines that a firmware may well do without at this weight.
UNLINKED_WEIGHT = 0.5
# A program that is slower than a smaller one by this factor, with all subroutines inlined, is not tried.
HOPELESS = 1.25
# Inlining may let constants fold, so the sums over the call graph may lie this far above a variant's own estimate.
SUM_MARGIN = 0.98
# The balanced goal makes no more drafts after so many of the annealer's moves, each of about a microsecond.
BALANCED_WORK = 2_500_000


class Entrant(NamedTuple):
    """One way to write the routines that are asked for."""

    program: Program
    costs: CostModel


def _beats(first: Figures, second: Figures) -> bool:
    return all(a <= b for a, b in zip(first, second))


def _flash_with_plain_rounds(forecaster: Forecaster) -> float:
    """Of the smallest variant whose rounds call nothing."""
    lowering, smallest = forecaster.lowering, forecaster.smallest
    names = called_in_rounds(lowering.program).intersection(f.name for f in lowering.functions if f.can_be_inlined)
    return forecaster.forecast(smallest._replace(inlined=smallest.inlined | names)).expected.flash


def _balanced_calls(forecasters: Sequence[Forecaster]) -> dict[str, float]:
    """The calls, with more of any routine that would be sacrificed since, at its fastest, it is so short."""
    costs = forecasters[0].costs
    by_routine = [{name: each.plain_cycles(name) for name in costs.calls} for each in forecasters]
    total = min(map(costs.weighed, by_routine))
    fastest = {name: min(cycles[name] for cycles in by_routine) for name in costs.calls}
    least = {name: share * total / fastest[name] for name, share in costs.least_shares.items()}
    return {name: max(count, least.get(name, 0)) for name, count in costs.calls.items()}


def _for_balance(forecaster: Forecaster, calls: Mapping[str, float]) -> Forecaster:
    """The program's cycles are discounted by what that flash is worth which a firmware may never link."""
    costs = forecaster.costs
    linked = max(map(forecaster.plain_flash, costs.uses or [calls])) / forecaster.plain_flash(calls)
    discount = (linked + UNLINKED_WEIGHT * (1 - linked)) ** BALANCE
    return Forecaster(forecaster.lowering, replace(costs, calls={name: discount * n for name, n in calls.items()}))


def _near_balance(entrant: int, forecaster: Forecaster, goal: Goal) -> Iterator[Candidate]:
    """A program's variants from the smallest up, until more flash has stopped paying."""
    least_cost = float("inf")
    for variant in forecaster.ladder():
        expected = forecaster.forecast(variant).expected
        yield Candidate(entrant, forecaster, variant)
        least_cost = min(least_cost, cost := goal.rank(expected)[1])
        if cost > BALANCE_MARGIN * least_cost or expected.flash > MAX_FLASH:
            return


def _all_sizes(entrant: int, forecaster: Forecaster) -> Iterator[Candidate]:
    for variant in forecaster.ladder():
        yield from (Candidate(entrant, forecaster, each) for each in (variant, *forecaster.siblings(variant)))


class Chooser:
    """`prefix` starts the names of new subroutines. With `keeps_abi`, public routines can be called from C."""

    def __init__(self, entrants: Sequence[Entrant], prefix: str, kernels: KernelLibrary, keeps_abi: bool) -> None:
        self.entrants, self.prefix, self.kernels, self.keeps_abi = entrants, prefix, kernels, keeps_abi
        self.failure: SlicesmithError = NoProgramError("no program was found")
        # The candidates for the last goal, and all variants that have been finished.
        self.listed: list[Candidate] = []
        self.built: list[Built] = []
        # For each different form of a program, by its text and its overhead.
        self._forms: dict[object, Forecaster] = {}
        # For each cap on RAM.
        self._climbs: dict[int | None, Climb] = {}

    def _forecaster(self, form: Program, costs: CostModel) -> Forecaster | None:
        key = printed(form), costs.overhead, costs.table_bytes
        try:
            if key not in self._forms:
                self._forms[key] = Forecaster(Lowering(form, self.kernels, self.keeps_abi), costs)
        except (InputError, NoProgramError) as error:
            # One design may need an idiom that the target lacks, and another do without.
            self.failure = error
        return self._forms.get(key)

    def _forecasters(self, goal: Goal) -> list[tuple[int, Forecaster]]:
        """Each different form of a program, after the index of its entrant."""
        entrants: dict[Forecaster, int] = {}
        for index, (program, costs) in enumerate(self.entrants):
            forms = (self._forecaster(form, costs) for form in forms_of(program, self.prefix, self.kernels))
            found = [each for each in forms if each]
            for spares_rounds in () if goal.is_balanced else (False, True):
                fine = self._forecaster(fine_form_of(program, self.prefix, self.kernels, spares_rounds), costs)
                flash = _flash_with_plain_rounds if spares_rounds else attrgetter("least_flash")
                if fine and all(flash(fine) < flash(each) for each in found):
                    found.append(fine)
            for forecaster in found:
                entrants.setdefault(forecaster, index)
        return [(index, forecaster) for forecaster, index in entrants.items()]

    def _promising(self, goal: Goal) -> Iterator[tuple[int, Forecaster]]:
        def extremes(forecaster: Forecaster) -> Figures:
            """Its least flash and RAM, and its cycles with no call left."""
            subroutines = frozenset(each.name for each in forecaster.lowering.functions if each.can_be_inlined)
            inlined = forecaster.forecast(Variant(subroutines)).expected
            ram = inlined.ram if goal.max_ram is not None else 0
            return Figures(forecaster.least_flash, ram, inlined.cycles)

        forecasters = self._forecasters(goal)
        figures = [extremes(forecaster) for _, forecaster in forecasters]
        for entry, own in zip(forecasters, figures):
            if not any(_beats(other, own._replace(cycles=own.cycles / HOPELESS)) for other in figures):
                yield entry

    def _balanced(self, goal: Goal) -> list[Built]:
        """Drafts the variants that are expected to win, and gives the best, polished if that helps."""
        finisher, drafts = Finisher(self.kernels.target, self.keeps_abi), list[Built]()

        def may_win(forecast: Forecast) -> bool:
            return all(goal.rank(forecast.expected) < goal.rank(each.figures) for each in drafts)

        if not (promising := list(self._promising(goal))):
            return []
        calls = _balanced_calls([forecaster for _, forecaster in promising])
        weighed = {_for_balance(forecaster, calls): (index, forecaster) for index, forecaster in promising}
        self.listed = [each for own, (index, _) in weighed.items() for each in _near_balance(index, own, goal)]
        for candidate in sorted(self.listed, key=lambda each: goal.rank(each.forecast.expected)):
            if drafts and finisher.work > BALANCED_WORK:
                break
            hopes = (Figures(SUM_MARGIN * flash, ram, SUM_MARGIN * cycles) for flash, ram, cycles in candidate.forecast)
            try:
                if may_win(Forecast(*hopes)) and (built := draft(finisher, candidate, may_win)):
                    drafts.append(built)
            except NoProgramError as error:
                self.failure = error
        if not drafts:
            return []
        best = min(drafts, key=lambda each: goal.rank(each.figures))
        with suppress(NoProgramError):
            polished = polish(Polisher(finisher, has_one_task=True), best, FOR_SPEED)
            best = min(best, polished, key=lambda each: goal.rank(each.figures))
        return [replace(best, candidate=Candidate(*weighed[best.candidate.forecaster], best.candidate.variant))]

    def _climbed(self, goal: Goal, may_win: Callable[[Figures, Sequence[Built]], bool]) -> list[Built]:
        if goal.max_ram not in self._climbs:
            ladders = [_all_sizes(*entry) for entry in self._promising(goal)]
            finisher = Finisher(self.kernels.target, self.keeps_abi)
            self._climbs[goal.max_ram] = Climb(heapq.merge(*ladders, key=least_flash), finisher, goal.max_ram)
        climb = self._climbs[goal.max_ram]
        built = climb.results(goal, MAX_FLASH if goal.max_flash is None else goal.max_flash, may_win)
        self.listed, self.failure = climb.listed, climb.failure or self.failure
        return built

    def best(self, goal: Goal) -> Built:
        """The best variant that was found; or, if none keeps to the caps, the nearest."""

        def may_win(hope: Figures, rivals: Sequence[Built]) -> bool:
            return all(goal.rank(hope) < goal.rank(each.figures) for each in rivals)

        built = self._balanced(goal) if goal.is_balanced else self._climbed(goal, may_win)
        if not built:
            raise self.failure
        self.built += built
        return min(built, key=lambda each: goal.rank(each.figures))

    def frontier(self, goal: Goal) -> list[Built]:
        """The variants within the goal's caps that no other beats in flash, RAM and cycles at once."""

        def may_win(hope: Figures, rivals: Sequence[Built]) -> bool:
            fitting = (each.figures for each in rivals if not goal.excess(each.figures))
            return not goal.excess(hope) and not any(_beats(each._replace(ram=0), hope) for each in fitting)

        everything = Goal("cycles", MAX_FLASH if goal.max_flash is None else goal.max_flash, goal.max_ram)
        built = [*self.built, *self._climbed(everything, may_win)]
        within = {each.figures: each for each in built if not goal.excess(each.figures)}
        return [within[figures] for figures in unbeaten(list(within))]


def unbeaten(points: Sequence[Figures]) -> list[Figures]:
    """The points that no other is as good as in every figure, from the least flash up."""
    return sorted({point for point in points if not any(_beats(other, point) for other in points if other != point)})
