"""A candidate is one variant of one program. It is first finished as a draft, and polished only if it may win."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..isa.kernel import Kernel
from .costs import CostModel, Figures, table_bytes
from .ir.program import Program
from .lowering import Lowered, Variant
from .machine.assembly import Assembly, assembly_of
from .machine.estimating import Amount
from .machine.finishing import Finished, Finisher
from .machine.registers import FOR_SPEED, Diligence, Prices
from .polishing import Polisher, is_short
from .variants import Forecast, Forecaster

# A function is hot if at least this share of the program's cycles are its own.
HOT = 0.08
# Another function keeps its draft unless it might save these shares of the program's cycles or flash.
WORTH_CYCLES, WORTH_FLASH = 0.0002, 0.004
# Of what a long function takes beyond its least, polishing removes at most this share. All else may save another 0.3%.
POLISHED_SHARE, LIMIT_MARGIN = 0.55, 0.997


def _excess(function: Lowered, finished: Finished) -> Amount:
    """What some choice of registers might have avoided."""
    least, (cycles, size) = function.estimate.body.plus(function.estimate.frame), finished.cost_without_calls
    return Amount(max(0, cycles - least.cycles), max(0, size - least.bytes))


@dataclass(frozen=True, eq=False)
class Candidate:
    # Its index among the entrants.
    entrant: int
    forecaster: Forecaster
    variant: Variant

    @property
    def forecast(self) -> Forecast:
        return self.forecaster.forecast(self.variant)


@dataclass(frozen=True, eq=False)
class Built:
    candidate: Candidate
    assembly: Assembly
    kernels: Sequence[Kernel]

    @property
    def costs(self) -> CostModel:
        return self.candidate.forecaster.costs

    @cached_property
    def figures(self) -> Figures:
        """From the lines of assembly, before any simulation."""
        assembly, costs = self.assembly, self.costs
        flash = sum(routine.size for routine in assembly.routines.values())
        flash += costs.table_bytes + table_bytes(assembly.target, assembly.tables.values())
        stack = max(assembly.stack_bytes(name, costs.counts_return_addresses) for name in costs.calls)
        return costs.figures(flash, stack, {name: assembly.cycles(name) for name in costs.calls})

    @cached_property
    def limit(self) -> Figures:
        """For a draft: the most that polishing is expected to make of it."""
        (flash, _, cycles), runs = self.figures, self.assembly.runs(self.costs.calls)
        for function in self.candidate.forecaster.lowering.lowered(self.candidate.variant):
            name, share = function.function.name, 1 if is_short(function) else POLISHED_SHARE
            excess = _excess(function, self.assembly.routines[name])
            flash, cycles = flash - share * excess.bytes, cycles - share * runs[name] * excess.cycles
        return Figures(LIMIT_MARGIN * flash, self.candidate.forecast.bound.ram, LIMIT_MARGIN * cycles)

    @property
    def program(self) -> Program:
        """The IR after the passes."""
        return self.candidate.forecaster.lowering.program_in(self.candidate.variant)

    @property
    def factors(self) -> list[int]:
        """How many times its loops are unrolled."""
        return sorted({factor for _, factor in self.candidate.variant.unrolled})


def _built(candidate: Candidate, lowered: Sequence[Lowered], finished: dict[str, Finished]) -> Built:
    tables = {name: data for each in lowered for name, data in each.tables.items()}
    kernels = [template.kernel for each in lowered for template in each.selected.kernels]
    in_order = {name: finished[name] for each in lowered for name in each.estimates}
    target, costs = candidate.forecaster.lowering.target, candidate.forecaster.costs
    return Built(candidate, assembly_of(target, in_order, tables, costs.is_linked_whole), kernels)


def draft(finisher: Finisher, candidate: Candidate, may_win: Callable[[Forecast], bool]) -> Built | None:
    """Finishes one routine after the other, for as long as the candidate may still win."""
    forecaster, variant = candidate.forecaster, candidate.variant
    lowered, finished = forecaster.lowering.lowered(variant), dict[str, Finished]()
    routines = {
        routine.name: routine for each in lowered for routine in (*each.selected.finders, each.selected.routine)
    }
    for name, routine in routines.items():
        if finisher.has_draft(routine, finished):
            finished[name] = finisher.finish(routine, finished, FOR_SPEED, Diligence.DRAFT)
    for name, routine in routines.items():
        if name not in finished:
            if not may_win(forecaster.after_lowering(variant, finished)):
                return None
            finished[name] = finisher.finish(routine, finished, FOR_SPEED, Diligence.DRAFT)
    return _built(candidate, lowered, finished)


def _may_gain(function: Lowered, rough: Built, runs: float) -> bool:
    excess, figures = _excess(function, rough.assembly.routines[function.function.name]), rough.figures
    return runs * excess.cycles > WORTH_CYCLES * figures.cycles or excess.bytes > WORTH_FLASH * figures.flash


def polish(polisher: Polisher, rough: Built, prices: Prices) -> Built:
    """The same variant, with more work on its registers. The result does not depend on what was finished before."""
    candidate, finisher, finished = rough.candidate, polisher.finisher, dict[str, Finished]()
    lowering = candidate.forecaster.lowering
    lowered, runs = lowering.lowered(candidate.variant), rough.assembly.runs(rough.costs.calls)
    for function in lowered:
        routine = function.selected.routine
        for finder in function.selected.finders:
            finished[finder.name] = finisher.finish(finder, finished, FOR_SPEED, Diligence.DRAFT)
        forms = [finisher.finish(routine, finished, FOR_SPEED, Diligence.DRAFT)]
        cycles = runs[routine.name] * rough.assembly.routines[routine.name].cost_without_calls.cycles
        if cycles >= HOT * rough.figures.cycles:
            forms.append(polisher.hot(lowering, function, finished, prices))
        elif _may_gain(function, rough, runs[routine.name]):
            forms.append(finisher.finish(routine, finished, prices, Diligence.USUAL))
        finished[routine.name] = min(forms, key=lambda each: each.price(prices))
    return _built(candidate, lowered, finished)
