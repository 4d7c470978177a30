"""Runs an assembled cipher in a simulator, against its model, and measures it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..compiler.machine.assembly import Assembly
from ..isa.target import Target
from ..support.errors import VerificationError
from ..verify.routines import Call, Harness
from ..verify.simulators.simulation import Outcome
from .buffers import GUARD_BYTES, Buffer, Guarded
from .examples import TRACED, Trial
from .plans import Plan


@dataclass(frozen=True)
class Measured:
    cycles: int
    stack_bytes: int
    layers: Mapping[str, int]


class Ran(NamedTuple):
    """A trial that has passed."""

    outcome: Outcome
    # What it has left in each of its buffers.
    buffers: Sequence[bytes]


class Bench:
    """The plan's source, assembled and linked, in a simulator."""

    def __init__(self, target: Target, plan: Plan, source: str) -> None:
        self.symbol, self.plan = plan.prefix, plan
        ram = {f"{plan.prefix}_ram": GUARD_BYTES} if plan.bare_fields else None
        keeps = [f"{plan.prefix}_flash_key"] if plan.flash_key else []
        self.harness = Harness(target, {"cipher.S": source}, plan.symbols, ram=ram, keeps=keeps)

    def _guarded(self, trial: Trial, number: int) -> Guarded:
        """Each buffer is named by its parameter. A routine without parameters has one buffer, which is all RAM."""
        routine = next(each for each in self.plan.routines if each.name == trial.routine)
        buffers: dict[str, Buffer] = {}
        for parameter, before, after in zip(routine.parameters or ["RAM"], trial.before, trial.after):
            name = parameter.split("*")[-1].strip()
            if not name or name in buffers:
                name = f"argument {len(buffers) + 1}"
            buffers[name] = Buffer(before or b"", after, is_aligned="uint8_t" not in parameter)
        return Guarded(buffers, Random(number))

    def _call(self, trial: Trial, guarded: Guarded, is_traced: bool) -> Call:
        numbers = {} if trial.count is None else {len(guarded.offsets): trial.count}
        if trial.before[0] is None:
            numbers[0] = self.harness.image.symbols[f"{self.symbol}_flash_key"]
        offsets, memory = [] if self.plan.bare_fields else list(guarded.offsets.values()), guarded.memory
        return Call(f"{self.symbol}_{trial.routine}", offsets, memory, range(len(memory)), is_traced, numbers)

    def checked(self, trials: Sequence[Trial], numbers: Sequence[int]) -> list[Ran]:
        """Runs the trials, and raises VerificationError if one fails.

        A trial's number says where its buffers lie. A routine must take one path in all with numbers below TRACED.
        """
        staged = list(map(self._guarded, trials, numbers))
        traced = (number < TRACED or trial.is_measured for trial, number in zip(trials, numbers))
        calls = list(map(self._call, trials, staged, traced))
        done, paths, where = [], dict[str, list[int]](), f"in {self.harness.machine.name}"
        for call, number, guarded, outcome in zip(calls, numbers, staged, self.harness.run(calls)):
            if fault := guarded.fault(outcome.ram):
                raise VerificationError(f"{where}, {call.symbol} {fault}")
            if number < TRACED and paths.setdefault(call.symbol, outcome.trace) != outcome.trace:
                raise VerificationError(f"{where}, the path through {call.symbol} depends on the key or the data")
            done.append(Ran(outcome, [outcome.ram[guarded.place(name)] for name in guarded.buffers]))
        return done

    def run(self, trials: Sequence[Trial]) -> dict[str, Outcome]:
        """Checks all trials, and gives each routine's measured run."""
        seen, numbers = Counter[str](), []
        for trial in trials:
            numbers.append(seen[trial.routine])
            seen[trial.routine] += 1
        done = zip(trials, self.checked(trials, numbers))
        return {f"{self.symbol}_{trial.routine}": ran.outcome for trial, ran in done if trial.is_measured}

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
