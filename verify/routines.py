"""Calls a function in a simulator as C would, and checks that it keeps to the ABI."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from ..isa.domain import INTEGERS, split
from ..isa.errors import VerificationError
from ..isa.parser import idiom
from ..isa.program import Program
from ..isa.target import Target
from .assemblers import Image, build, start_section
from .kernels import random_state
from .simulation import Outcome, Run, simulator

STACK_BYTES = 128


@dataclass(frozen=True)
class Call:
    symbol: str
    # Each argument points this far into `data`. Only `may_change` of it may change.
    offsets: Sequence[int]
    data: bytes
    may_change: range
    is_traced: bool = False


@dataclass(frozen=True)
class Measure:
    """From a routine's first instruction to the end of its return. The stack includes the return address."""

    cycles: int
    stack_bytes: int


class Harness:
    def __init__(
        self, target: Target, files: Mapping[str, str], symbols: Sequence[str], c_compiler: Sequence[str] = ()
    ) -> None:
        self.target, self.machine, self.random = target, simulator(target), Random(0)
        self.calling = idiom(target, "call", label=symbols[0])
        stubs = [
            line
            for s in symbols
            for line in (f"before_{s}:", *map(str, idiom(target, "call", label=s)), f"after_{s}: nop")
        ]
        self.image: Image = build(target, {**files, "harness.S": start_section(target, stubs)}, c_compiler)

    def run(self, calls: Sequence[Call]) -> list[Outcome]:
        """Every register and flag that is no argument holds random bits."""
        runs = [self._run(call) for call in calls]
        outcomes = self.machine.run(self.image, runs)
        by_call = {name for line in self.calling for name in line.writes}
        for call, run, outcome in zip(calls, runs, outcomes, strict=True):
            for name in (
                "sp",
                *self.target.abi.constants,
                *(name for name in self.target.abi.saved if name not in by_call),
            ):
                if outcome.state[name] != run.state[name]:
                    raise VerificationError(f"in {self.machine.name}, {call.symbol} does not preserve {name}")
            if any(a != b and at not in call.may_change for at, (a, b) in enumerate(zip(call.data, outcome.ram))):
                raise VerificationError(f"in {self.machine.name}, {call.symbol} writes outside its buffer")
        return outcomes

    def _run(self, call: Call) -> Run:
        target, start = self.target, self.machine.ram_start
        state = random_state(target, self.random, (start + len(call.data) + STACK_BYTES + 7) & ~7) | dict(
            target.abi.constants
        )
        for registers, offset in zip(target.abi.arguments, call.offsets):
            state.update(zip(registers, split(INTEGERS, start + offset, target.word_bits, len(registers))))
        return Run(
            self.image.symbols[f"before_{call.symbol}"],
            self.image.symbols[f"after_{call.symbol}"],
            state,
            call.data,
            call.is_traced,
        )

    def measure(self, symbol: str, code: Program, outcome: Outcome) -> Measure:
        """The target's file gives the cycles of the trace. A simulator that counts them must agree."""
        lines, address = {}, self.image.symbols[symbol]
        for line in code:
            lines[address] = line
            address += line.cost.bytes
        trace = outcome.trace[len(self.calling) :]
        if address - self.image.symbols[symbol] != self.image.sizes[symbol] or not lines.keys() >= set(trace):
            raise VerificationError(f"{symbol} does not assemble to the sizes that the target's file gives")
        jumps = (lines[at].form.taken_cycles for at, to in pairwise(trace) if to != at + lines[at].cost.bytes)
        cycles = sum(lines[at].cost.cycles for at in trace) + sum(jumps)
        counted = outcome.cycles and outcome.cycles - sum(line.cost.cycles for line in self.calling)
        if counted not in (None, cycles):
            raise VerificationError(
                f"{self.machine.name} counts {counted} cycles for {symbol}; the target's file says {cycles}"
            )
        return Measure(cycles, outcome.state["sp"] - outcome.lowest_sp)
