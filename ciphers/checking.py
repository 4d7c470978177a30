"""Runs an assembled cipher in a simulator, against its model, and measures it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ..compiler.machine.assembly import Assembly
from ..isa.target import Target
from ..support.errors import VerificationError
from ..verify.routines import Call, Harness
from ..verify.simulators.simulation import Outcome
from .examples import TRACED, Trial
from .plans import Plan

GUARD_BYTES = 8


@dataclass(frozen=True)
class Measured:
    cycles: int
    stack_bytes: int
    layers: Mapping[str, int]


def first_difference(actual: bytes, wanted: bytes) -> tuple[int, str]:
    """Where two memories first differ, and a few bytes of each from there, in words."""
    at = next(at for at, (a, b) in enumerate(zip(actual, wanted)) if a != b)
    return at, f"{actual[at : at + 8].hex()} where the model has {wanted[at : at + 8].hex()}"


class Bench:
    """The plan's source, assembled and linked, in a simulator."""

    def __init__(self, target: Target, plan: Plan, source: str) -> None:
        self.symbol, self.plan = plan.prefix, plan
        ram = {f"{plan.prefix}_ram": GUARD_BYTES} if plan.bare_fields else None
        keeps = [f"{plan.prefix}_flash_key"] if plan.flash_key else []
        self.harness = Harness(target, {"cipher.S": source}, plan.symbols, ram=ram, keeps=keeps)

    def _call(self, trial: Trial, number: int) -> tuple[Call, bytes]:
        """The call, and what RAM should become. Each buffer lies between guards, those of bytes at any address."""
        routine = next(each for each in self.plan.routines if each.name == trial.routine)
        random, before, after, offsets = Random(number), b"", b"", []
        word = max(4, self.harness.target.abi.alignment)
        for parameter, old, new in zip(routine.parameters or ["all RAM"], trial.before, trial.after):
            misalignment = random.randrange(4) if "uint8_t" in parameter else 0
            guard = random.randbytes(GUARD_BYTES + -len(before) % word + misalignment)
            offsets.append(len(before + guard))
            before, after = before + guard + (old or b""), after + guard + (new or b"")
        guard = random.randbytes(GUARD_BYTES)
        numbers = {} if trial.count is None else {len(offsets): trial.count}
        if trial.before[0] is None:
            numbers[0] = self.harness.image.symbols[f"{self.symbol}_flash_key"]
        symbol, is_traced = f"{self.symbol}_{trial.routine}", number < TRACED or trial.is_measured
        offsets = [] if self.plan.bare_fields else offsets
        return Call(symbol, offsets, before + guard, range(len(before)), is_traced, numbers), after + guard

    def run(self, trials: Sequence[Trial]) -> dict[str, Outcome]:
        """Runs all trials, and raises VerificationError if one fails. Gives each routine's measured run."""
        seen, numbers = Counter[str](), []
        for trial in trials:
            numbers.append(seen[trial.routine])
            seen[trial.routine] += 1
        calls, wanted = zip(*map(self._call, trials, numbers))
        outcomes, paths, where = self.harness.run(calls), dict[str, list[int]](), f"in {self.harness.machine.name}"
        for call, number, right, outcome in zip(calls, numbers, wanted, outcomes):
            if outcome.ram != right:
                _, fault = first_difference(outcome.ram, right)
                raise VerificationError(f"{where}, {call.symbol} leaves {fault}, in or around its buffers")
            if number < TRACED and paths.setdefault(call.symbol, outcome.trace) != outcome.trace:
                raise VerificationError(f"{where}, the path through {call.symbol} depends on the key or the data")
        return {call.symbol: outcome for call, trial, outcome in zip(calls, trials, outcomes) if trial.is_measured}

    def measure(self, symbol: str, assembly: Assembly, outcome: Outcome) -> Measured:
        routines = assembly.routines
        lines = {name: [line for line in each.lines if line.instruction] for name, each in routines.items()}
        code = {name: [line.instruction for line in each if line.instruction] for name, each in lines.items()}
        measure, layers = self.harness.measure(code, outcome), Counter[str]()
        if measure.stack_bytes > assembly.stack_bytes(symbol):
            raise VerificationError(f"{symbol} takes {measure.stack_bytes} bytes of stack, more than was planned")
        for (name, index), cycles in measure.profile.items():
            layers[lines[name][index].layer] += cycles
        return Measured(measure.cycles, measure.stack_bytes, dict(layers.most_common()))
