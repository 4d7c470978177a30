"""Calls a function in a simulator as C would, and checks that it keeps to the ABI."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from random import Random

from ..emit.directives import Writer
from ..isa.domain import INTEGERS, split
from ..isa.parser import idiom
from ..isa.program import Program, written_by
from ..isa.target import Target
from ..support.errors import VerificationError
from ..support.numbers import rounded_up
from . import sdcc
from .assemblers import FILLER, Image, build, check_byte_order, start_section, toolchain
from .layout import lay_out
from .simulators.interpreter import Interpreter
from .simulators.simulation import Outcome, Run, Simulator, third_party
from .staging import staged_call

STACK_BYTES = 640
_STACK_ALIGNMENT = 16
_END = "harness_end"


@dataclass(frozen=True)
class Call:
    symbol: str
    # Each argument points this far into `data`. Only `may_change` of it may change.
    offsets: Sequence[int]
    data: bytes
    may_change: range
    is_traced: bool = False
    # Arguments that are plain numbers instead, by their index.
    numbers: Mapping[int, int] = field(default_factory=dict)

    def behind(self, other: bytes) -> "Call":
        """The same call, with its data after other bytes that must not change."""
        size, changing = len(other), self.may_change
        offsets, changing = [size + at for at in self.offsets], range(size + changing.start, size + changing.stop)
        return replace(self, offsets=offsets, data=other + self.data, may_change=changing)


@dataclass(frozen=True)
class Measure:
    """A routine's cost, from its first instruction to the end of its return. The stack includes the return address."""

    cycles: int
    stack_bytes: int
    # The cycles of each instruction, by its routine and its index there.
    profile: Mapping[tuple[str, int], int]


def caveats(target: Target) -> list[str]:
    """The checks that whole routines for the target go without, for their summary and their header."""
    found = []
    if not target.tools.assembler:
        found.append(f"not assembled, since the file of {target.name} names no assembler")
    if third_party(target) is None:
        found.append(
            "run only in slicesmith's own interpreter, which believes the target's file: "
            f"no other simulator has confirmed the results or the cycles on {target.name}"
        )
    return found


def _by_c_names(image: Image, prefix: str) -> Image:
    """The image with each symbol also under the name that C knows."""
    symbols, sizes = (
        {**table, **{name.removeprefix(prefix): value for name, value in table.items()}}
        for table in (image.symbols, image.sizes)
    )
    return replace(image, symbols=symbols, sizes=sizes)


class Harness:
    """Builds routines and calls them: in a third party's simulator, or else in our own interpreter."""

    image: Image

    def __init__(
        self,
        target: Target,
        files: Mapping[str, str],
        symbols: Sequence[str],
        c_compiler: Sequence[str] = (),
        ram: Mapping[str, int] | None = None,
        keeps: Sequence[str] = (),
    ) -> None:
        """`ram` places symbols among the data of a call. Routines that use them need not keep to the ABI.

        The linker `keeps` those symbols, though no code names them.
        """
        self.target, self.random, self.writer = target, Random(0), Writer(target)
        self.machine: Simulator = third_party(target) or Interpreter(target)
        self.calling = idiom(target, "call", label=symbols[0])
        self.kept = ["sp", *(() if ram else (*target.abi.constants, *target.abi.saved))]
        self._placed = {self.writer.symbol(name): self.machine.ram_start + at for name, at in (ram or {}).items()}
        stubs = [line for symbol in symbols for line in self._stub(symbol)]
        self._texts = ["\n".join([*stubs, self.writer.label(_END)]), *files.values()]
        self._first, self._built = f"before_{symbols[0]}", None
        if target.tools.assembler:
            files = {"harness.S": self._source(stubs, keeps), **files}
            self._built = build(target, files, c_compiler, self.machine.ram_start)
            check_byte_order(target, self._built)
        image = self._layout if isinstance(self.machine, Interpreter) or not self._built else self._built
        self.image = _by_c_names(image, target.directives.symbol_prefix)

    @cached_property
    def _layout(self) -> Image:
        return lay_out(self.target, self._texts, self._placed, self._built)

    def _source(self, stubs: Sequence[str], keeps: Sequence[str]) -> str:
        if self.target.tools.assembler == "sdcc":
            # Its linker drops nothing, and the code's own variable follows this gap.
            gap = sdcc.variables_from(min(self._placed.values(), default=0))
            return start_section(self.target, [*stubs, self.writer.label(_END), *gap])
        references = [f".long {self.writer.symbol(name)}" for name in keeps]
        variables = [f".global {name}\n.set {name}, {address}" for name, address in self._placed.items()]
        return start_section(self.target, [*stubs, *references, self.writer.label(_END), *variables])

    def _stub(self, symbol: str) -> list[str]:
        call = map(self.writer.instruction, idiom(self.target, "call", label=symbol))
        return [self.writer.label(f"before_{symbol}"), *call, self.writer.label(f"after_{symbol}"), FILLER]

    @property
    def checkers(self) -> tuple[str, ...]:
        """The tools through which the code has passed."""
        assemblers = toolchain(self.target).assemble[:1] if self.target.tools.assembler else ()
        return (*assemblers, self.machine.name)

    @property
    def flash_bytes(self) -> int:
        """All that the linker kept, without the calls of the harness."""
        calls = self.image.symbols[_END] - self.image.symbols[self._first]
        return len(self.image.data) + len(self.image.tables_in_ram) - calls

    def run(self, calls: Sequence[Call]) -> list[Outcome]:
        """Runs the calls, and raises VerificationError if one breaks the ABI or writes outside its buffer."""
        tables = self.image.tables_in_ram
        calls = [call.behind(tables) for call in calls]
        runs = [self._run(call) for call in calls]
        outcomes = self.machine.run(self.image, runs)
        self._add_traces(runs, outcomes)
        by_call = written_by(self.calling)
        for call, run, outcome in zip(calls, runs, outcomes, strict=True):
            for name in (name for name in self.kept if name not in by_call):
                if outcome.state[name] != run.state[name]:
                    raise VerificationError(f"in {self.machine.name}, {call.symbol} does not preserve {name}")
            outcome.ram = outcome.ram[: len(call.data)]
            if any(a != b and at not in call.may_change for at, (a, b) in enumerate(zip(call.data, outcome.ram))):
                raise VerificationError(f"in {self.machine.name}, {call.symbol} writes outside its buffer")
            outcome.ram = outcome.ram[len(tables) :]
        return outcomes

    def _add_traces(self, runs: Sequence[Run], outcomes: Sequence[Outcome]) -> None:
        """Where the simulator gives no trace, our interpreter does. `measure` holds it to the simulator's cycles."""
        if lacking := [(run, outcome) for run, outcome in zip(runs, outcomes) if run.traced and not outcome.trace]:
            own = Interpreter(self.target, self.machine.ram_start).run(self._layout, [run for run, _ in lacking])
            for (_, outcome), traced in zip(lacking, own):
                outcome.trace, outcome.lowest_sp, outcome.highest_sp = traced.trace, traced.lowest_sp, traced.highest_sp

    def _run(self, call: Call) -> Run:
        target, start = self.target, self.machine.ram_start
        state = {name: value for name, value in target.abi.constants.items() if name in self.kept}
        for index, value in ({at: start + offset for at, offset in enumerate(call.offsets)} | {**call.numbers}).items():
            registers = target.abi.arguments[index]
            state.update(zip(registers, split(INTEGERS, value, target.word_bits, len(registers))))
        before, after = (self.image.symbols[f"{end}_{call.symbol}"] for end in ("before", "after"))
        stack = rounded_up(start + len(call.data) + STACK_BYTES, _STACK_ALIGNMENT)
        return staged_call(
            target, self.machine, Run(before, after, state, call.data, call.is_traced), stack, self.random
        )

    def measure(self, routines: Mapping[str, Program], outcome: Outcome) -> Measure:
        """The cost of a traced run, by the target's file. A simulator that counts cycles must agree."""
        places, inside = {}, set[int]()
        for symbol, code in routines.items():
            address = self.image.symbols[symbol]
            for index, line in enumerate(code):
                places[address] = (symbol, index)
                # One line may stand for several machine instructions.
                inside.update(range(address + 1, address + line.cost.bytes))
                address += line.cost.bytes
            if address - self.image.symbols[symbol] != self.image.sizes[symbol]:
                raise VerificationError(f"{symbol} does not assemble to the sizes that the target's file gives")
        inside.update(range(self.image.symbols[self._first], self.image.symbols[_END]))
        trace = [address for address in outcome.trace if address not in inside]
        if stray := [at for at in trace if at not in places]:
            start, name = max((at, name) for name, at in self.image.symbols.items() if at <= stray[0])
            raise VerificationError(
                f"the code runs at {name}+{stray[0] - start}, where the target's file has no instruction"
            )
        profile = Counter[tuple[str, int]]()
        for (at, to), count in Counter(pairwise([*trace, -1])).items():
            line = routines[places[at][0]][places[at][1]]
            profile[places[at]] += count * line.cycles_when(to != at + line.cost.bytes)
        counted = outcome.cycles and outcome.cycles - sum(line.cost.cycles for line in self.calling)
        if counted not in (None, profile.total()):
            raise VerificationError(
                f"{self.machine.name} counts {counted} cycles; the target's file says {profile.total()}"
            )
        depth = max(outcome.state["sp"] - outcome.lowest_sp, outcome.highest_sp - outcome.state["sp"])
        return Measure(profile.total(), depth, profile)
