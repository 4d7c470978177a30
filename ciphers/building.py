"""The steps of `cipher`: record each plan, let the compiler choose, write the sources, and run them in a simulator."""

import time
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ..compiler.candidates import Built
from ..compiler.choosing import Chooser, Entrant, unbeaten
from ..compiler.costs import CostModel, Figures
from ..compiler.ir.printer import printed
from ..compiler.kernels import KernelLibrary
from ..emit.directives import registers_in_memory
from ..emit.text import counted
from ..isa.parser import lacking
from ..isa.target import Target
from ..search.effort import Progress
from ..search.options import RunOptions
from ..search.result import Interrupted, KernelResult
from ..support.errors import InputError, NoProgramError
from ..verify.assemblers import toolchain
from ..verify.routines import caveats
from ..verify.simulators.simulation import Outcome, third_party
from ..verify.tools import require
from .catalogue import blaming
from .checking import Bench, Measured
from .description import Cipher, Primitive
from .examples import trials_of
from .fitting import Fit
from .interpreting import RANDOM_VECTORS
from .kernels import CipherKernels
from .packaging.folders import check_package, packaged
from .plans import Plan, plans_for
from .requests import SCENARIO_BYTES, Request
from .scripts import Script, run_scripts, why_not_run
from .sources import Sources, warnings
from .streams.checking import Session, StreamBench, sessions_of
from .streams.primitive import StreamPrimitive

# It says how a plan's routines add up to the figures that are minimised and reported.
Accounting = Callable[[Plan, Request, Target], CostModel]


@dataclass(frozen=True)
class RoutineCost:
    """The flash includes the subroutines that the routine calls, but no table."""

    flash: int
    stack: int
    cycles: int


@dataclass(frozen=True)
class Verified:
    """A variant whose sources have been assembled, and have passed every trial."""

    built: Built
    plan: Plan
    variant: str
    files: dict[str, str]
    kernels: tuple[KernelResult, ...]
    bench: Bench
    measures: Mapping[str, Measured]

    @property
    def figures(self) -> Figures:
        costs, assembly = self.built.costs, self.built.assembly
        if costs.counts_return_addresses:
            stack = max(each.stack_bytes for each in self.measures.values())
        else:
            stack = max(assembly.stack_bytes(name, with_return_addresses=False) for name in self.measures)
        code = (line.instruction for each in assembly.routines.values() for line in each.lines if line.instruction)
        stack += len(registers_in_memory(assembly.target, code)) * assembly.target.word_bits // 8
        cycles = {name: each.cycles for name, each in self.measures.items()}
        return costs.figures(self.bench.harness.flash_bytes, stack, cycles)

    @property
    def routines(self) -> dict[str, RoutineCost]:
        image, assembly = self.bench.harness.image, self.built.assembly

        def flash(name: str) -> int:
            """A pool of literals lies after the routine's symbol, and may need less padding than is allowed for."""
            pool = assembly.routines[name].pool_bytes
            return image.sizes[name] + (min(pool, image.gap_after(name)) if pool else 0)

        return {
            name: RoutineCost(sum(map(flash, assembly.reached_from(name))), measured.stack_bytes, measured.cycles)
            for name, measured in self.measures.items()
        }

    @property
    def explanation(self) -> dict[str, Any]:
        """How the layout was chosen, as in the JSON. A design that was written by hand has no estimates."""
        found = self.plan.modes.design.explanation if self.plan.modes else None
        if found is None:
            return {"layout": self.plan.name or "as the design gives it", "estimates": {}, "runners_up": []}
        return {
            "layout": found.layout,
            "estimate": round(found.cycles),
            "estimates": {layer: round(cycles) for layer, cycles in found.layers.items()},
            "runners_up": [{"layout": name, "estimate": round(cycles)} for name, cycles in found.runners_up.items()],
        }

    @property
    def ir(self) -> str:
        return printed(self.built.program)


@dataclass(frozen=True)
class Build:
    chosen: Verified
    # As in the JSON: simulated variants if they were asked for, or else a scenario's estimates.
    frontier: list[dict[str, Any]]
    profile: dict[str, Any]
    published_vectors: int
    random_vectors: int
    notes: tuple[str, ...]
    # Compiles the key schedule that a build has left out, for its proof. It gives no files if none is lacking.
    lacking_key_schedule: Callable[[], dict[str, str]] = dict


def _described(plan: Plan, built: Built) -> str:
    parts = [plan.name] if plan.name else []
    if built.factors:
        parts.append(f"loops unrolled {' or '.join(map(str, built.factors))} times")
    if subroutines := sum(not routine.is_public for routine in built.assembly.routines.values()):
        parts.append(counted(subroutines, "shared subroutines"))
    return ", ".join(parts) or "plain loops"


class _Builder:
    def __init__(
        self, cipher: Cipher | Primitive, name: str, request: Request, fit: Fit, provider: CipherKernels
    ) -> None:
        self.cipher, self.name, self.request, self.provider = cipher, name, request, provider
        self.fit, self.kernels = fit, KernelLibrary(fit.compiled, provider, request.allowed_tables, request.key_use)
        with blaming(name):
            self.plans = plans_for(cipher, self.kernels, request)
            self.programs = [plan.program for plan in self.plans]

    def chooser(self, accounting: Accounting) -> Chooser:
        costs = (accounting(plan, self.request, self.kernels.target) for plan in self.plans)
        entrants = [*map(Entrant, self.programs, costs)]
        return Chooser(entrants, self.plans[0].prefix, self.kernels, keeps_abi=self.request.abi == "c")

    def verified(self, built: Built, at_usual_length: bool = False) -> Verified:
        plan, results = self.plans[built.candidate.entrant], self.provider.results.values()
        kernels = tuple(result for result in results if any(result._kernel is used for used in built.kernels))
        commands = [self.request.command(self.name, self.fit.isa), *sorted(each.command for each in kernels)]
        target = self.fit.target
        if (
            (built.assembly.tables or plan.flash_key)
            and "flash" in target.memories
            and "flash_next" not in target.idioms
        ):
            raise lacking(target, "flash_next")
        counts = {symbol: len(routine.parameters) for symbol, routine in zip(plan.symbols, plan.routines)}
        variant, built = (
            _described(plan, built),
            replace(built, assembly=self.fit.real(built.assembly, counts, self.request.minimize)),
        )
        sources = Sources(self.cipher, self.request, plan, built.assembly, variant, commands)
        files = sources.files
        bench, outcomes = self._simulated(plan, files[sources.assembly_name], at_usual_length)
        measures = {name: bench.measure(name, built.assembly, outcome) for name, outcome in outcomes.items()}
        if self.request.package:
            files = packaged(self.request.package, self.cipher, plan, self.fit.target, files, self.request.key)
        return Verified(built, plan, sources.variant, files, kernels, bench, measures)

    @cached_property
    def _sessions(self) -> list[Session]:
        return sessions_of(self.cipher.spec) if isinstance(self.cipher, StreamPrimitive) else []

    def _simulated(self, plan: Plan, source: str, at_usual_length: bool) -> tuple[Bench, dict[str, Outcome]]:
        if self._sessions:
            stream_bench = StreamBench(self.fit.target, plan, source)
            return stream_bench, stream_bench.run_sessions(self._sessions)
        with blaming(self.name):
            trials = trials_of(self.cipher, plan, at_usual_length)
        bench = Bench(self.fit.target, plan, source)
        return bench, bench.run(trials)

    def lacking_key_schedule(self, chosen: Verified, accounting: Accounting) -> dict[str, str]:
        plan = chosen.plan
        if not plan.modes or plan.flash_key or any(each.name == "set_key" for each in plan.routines):
            return {}
        routines = [each for each in plan.modes.routines() if each.name == "set_key"]
        alone = copy(self)
        alone.request = replace(self.request, only=("set_key",), max_flash=None, max_ram=None, package=None)
        alone.plans = [replace(plan, prefix=f"{plan.prefix}_proof", routines=routines)]
        alone.programs = [alone.plans[0].program]
        return alone.verified(alone.chooser(accounting).best(alone.request.goal(self.fit.target))).files

    def frontier(self, chooser: Chooser) -> list[dict[str, Any]]:
        goal = self.request.goal(self.kernels.target)
        if not self.request.frontier:
            listed = chooser.listed if self.request.scenario else []
            estimates = unbeaten([each.forecast.expected._replace(ram=0) for each in listed])
            return [{"flash": round(each.flash), "cycles": round(each.cycles)} for each in estimates]
        part = self.kernels.target.tools.flash_bytes
        if goal.max_flash is None and part:
            goal = replace(goal, max_flash=part)
        simulated = (self.verified(built, at_usual_length=True) for built in chooser.frontier(goal))
        variants = {each.figures: each.variant for each in simulated if not goal.excess(each.figures)}
        return [
            {**{name: round(value) for name, value in figures._asdict().items()}, "variant": variants[figures]}
            for figures in unbeaten(list(variants))
        ]

    def profile(self, chosen: Verified) -> dict[str, Any]:
        """The cycles of each layer, in the first routine that is no key schedule."""
        cipher, scenario = self.cipher, self.request.scenario
        symbol = min(chosen.measures, key=lambda name: name.endswith("set_key"))
        if isinstance(cipher, Primitive):
            size, blocks = cipher.spec.block_bytes if isinstance(cipher, StreamPrimitive) else cipher.state_bytes, 1
        else:
            is_mode = "_cbc_" in symbol or "_ctr" in symbol.removeprefix(chosen.plan.prefix)
            blocks = SCENARIO_BYTES[scenario] // cipher.block_bytes if scenario else 2 if is_mode else 1
            size = blocks * cipher.block_bytes
        layers = chosen.measures[symbol].layers
        return {"routine": symbol, "bytes": size, "rounds": cipher.rounds, "blocks": blocks, "layers": layers}

    def vectors(self, plan: Plan) -> tuple[int, int]:
        """How many published vectors, and how many random ones, the routines were run on."""
        if isinstance(self.cipher, Cipher):
            return len(self.cipher.published) if self.request.key is None else 0, RANDOM_VECTORS
        published = [example.is_published for example in self.cipher.examples_for(plan.routines)]
        published += [session.is_published for session in self._sessions]
        if not why_not_run(self.fit.target):
            published += [script.is_published for script in self._scripts]
        return published.count(True), published.count(False)

    @cached_property
    def _scripts(self) -> list[Script]:
        if isinstance(self.cipher, Cipher) or not self.cipher.scripts or self.request.only:
            return []
        with blaming(self.name):
            return list(self.cipher.scripts(self.plans[0].prefix))

    def check_c_part(self, chosen: Verified) -> list[str]:
        """Compiles a primitive's C, and runs it with the assembly. Gives a note if that cannot be done."""
        if not self._scripts:
            return []
        if cause := why_not_run(self.fit.target):
            return [f"the C file was neither compiled nor run, since {cause}"]
        files = {Path(name).name: text for name, text in chosen.files.items() if Path(name).parent.name in ("", "src")}
        sources = {name: text for name, text in files.items() if name.startswith(chosen.plan.prefix)}
        run_scripts(self.fit.target, sources, f"{chosen.plan.prefix}.h", self._scripts)
        return []


def _missed_caps(request: Request, figures: Figures) -> list[str]:
    caps = ((request.max_flash, figures.flash, "flash"), (request.max_ram, figures.ram, "RAM"))
    return [f"{cap} bytes of {what}" for cap, value, what in caps if cap is not None and round(value) > cap]


def _refuse_over_caps(request: Request, nearest: Verified) -> None:
    flash, ram, cycles = map(round, nearest.figures)
    if missed := _missed_caps(request, nearest.figures):
        takes = f"{flash} bytes of flash, {ram} of RAM" + (f", {cycles} cycles" if request.scenario else "")
        wanted = " and ".join(missed) + (f" on the {request.mcu}" if request.mcu else "")
        raise NoProgramError(f"no variant was found within {wanted}; the nearest takes {takes} ({nearest.variant})")


def _require_tools(target: Target) -> None:
    """Fails early, before any search, if the result could not be checked."""
    if "call" not in target.idioms:
        raise lacking(target, "call")
    if target.tools.assembler:
        for program in toolchain(target).programs:
            require(program)
    third_party(target)


def build(
    cipher: Cipher | Primitive, name: str, request: Request, fit: Fit, options: RunOptions, accounting: Accounting
) -> Build:
    """`name` is what the user called the cipher: a name, or the path of its file."""
    request, target = request.for_cipher(cipher), fit.target
    if request.only and isinstance(cipher, StreamPrimitive):
        raise InputError(f"{cipher.name} needs all of set_key, set_iv and xor, so it takes no --only")
    provider = fit.provider(options)
    if request.package:
        check_package(request.package, target)
    _require_tools(target)
    started, report = time.monotonic(), options.get("progress")

    def announce(activity: str) -> None:
        """The searches for kernels report for themselves, in between."""
        if report:
            report(Progress(activity, time.monotonic() - started))

    try:
        announce("searching layouts")
        builder = _Builder(cipher, name, request, fit, provider)
        announce("compiling variants")
        chooser = builder.chooser(accounting)
        chosen = builder.verified(chooser.best(request.goal(target)))
        # A part's size is no budget to fill, so it becomes a cap only for a build that would exceed it.
        capped = request.within_part(target) if request.mcu else request
        least_ram = min(0 if plan.flash_key else plan.expanded_bytes for plan in builder.plans)
        if capped != request and least_ram <= (capped.max_ram or least_ram) and _missed_caps(capped, chosen.figures):
            chosen = builder.verified(chooser.best(capped.goal(target)))
        _refuse_over_caps(capped, chosen)
        frontier = builder.frontier(chooser)
    except Interrupted:
        raise KeyboardInterrupt from None
    notes = [*warnings(request, chosen.plan, target), *chosen.plan.notes, *caveats(target)]
    notes += builder.check_c_part(chosen)
    if 0 < target.tools.flash_bytes < chosen.figures.flash:
        notes.append(f"the code is larger than the {target.tools.flash_bytes} bytes of flash that {target.name} has")
    if request.mcu and not target.tools.flash_bytes:
        notes.append(f"avr-gcc does not tell how much flash the {request.mcu} has, so compare that yourself")
    notes += dict.fromkeys(note for result in provider.results.values() for note in result.notes)
    key_schedule = partial(builder.lacking_key_schedule, chosen, accounting)
    return Build(chosen, frontier, builder.profile(chosen), *builder.vectors(chosen.plan), tuple(notes), key_schedule)
