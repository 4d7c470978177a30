"""What a routine will cost, from its machine operations alone. That is far quicker than giving it registers."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...isa.parser import idiom_ways
from ...isa.program import cost_of
from ...isa.target import Cost, Target
from ...search.sbox.gates import wide_copy_form
from .bursts import with_bursts
from .constants import constant_of
from .finishing import LITERAL_BYTES
from .immediates import holdings
from .instructions import selector
from .operations import Kind, MachineRoutine, Op, flow_of
from .registers import FOR_SPEED
from .shapes import out_of_reach
from .stack import stack_of

# These are rough averages over the shipped ciphers. What spills add to an operation where registers run out:
CROWDING = Cost(cycles=1, bytes=1)
# The share of a call's arguments and results, and of a loop's variables, that is in the wrong register.
MISPLACED_AT_CALLS, MISPLACED_AT_LOOPS = 0.15, 0.1
# The share of copies that a wide copy could do in pairs, but does not.
UNPAIRED = 0.3
# The share of instructions with a short encoding whose registers do not allow it.
LONGER_ENCODINGS = 0.3


class Amount(NamedTuple):
    """Cycles and bytes that no choice of registers avoids, and those that are likely to come on top."""

    cycles: float = 0
    bytes: float = 0
    likely_cycles: float = 0
    likely_bytes: float = 0

    def plus(self, other: "Amount", runs: float = 1, copies: float = 1) -> "Amount":
        """With the other code `copies` times in flash, and `runs` times in the trace."""
        return Amount(
            self.cycles + other.cycles * runs,
            self.bytes + other.bytes * copies,
            self.likely_cycles + other.likely_cycles * runs,
            self.likely_bytes + other.likely_bytes * copies,
        )


@dataclass(frozen=True)
class Estimate:
    # The body, without its calls and their subroutines.
    body: Amount
    # What inlining it would save: saved registers and the return, and for each call the call and its copies.
    frame: Amount
    call: Amount
    # For each subroutine: how many calls stand in the code, and how many run.
    sites: Mapping[str, float]
    calls: Mapping[str, float]
    # The most registers that it and its subroutines need at once.
    registers: int
    # Whether a loop must copy its variables, because they only change places.
    shuffles: bool


class _Estimator:
    def __init__(self, routine: MachineRoutine, target: Target) -> None:
        self.target, self.select, self.stack = target, selector(target), stack_of(target)
        self.limit = len({*target.allocatable, *target.abi.constants})
        self.limit -= (
            0 if routine.is_public else len({*self.stack.link, *self.stack.frame_pointer} & {*target.allocatable})
        )
        self.ops = with_bursts(list(routine.ops), target, self.limit, routine.is_public)
        self.flow = flow_of(self.ops)
        self.pressure = self.flow.pressure()
        self.copy = self.select.copy_cost
        self.pairs = wide_copy_form(target) is not None
        self.cycles = self.bytes = self.likely_cycles = self.likely_bytes = 0.0
        # For a value that must stay in the register of one of its loop's variables: those variables.
        self.homes: dict[int, frozenset[int]] = {}
        self.shuffles = False
        # For each operation, the bytes before it.
        self.positions: list[float] = []
        self.likely_positions: list[float] = []

    def add(self, cost: Cost, runs: float, copies: float = 1) -> None:
        self.cycles += cost.cycles * runs * copies
        self.bytes += cost.bytes * copies

    def add_likely(self, cost: Cost, runs: float, copies: float = 1) -> None:
        self.likely_cycles += cost.cycles * runs * copies
        self.likely_bytes += cost.bytes * copies

    def add_copies(self, number: int, runs: int, unpaired: float = UNPAIRED) -> None:
        self.add(self.copy, runs, number / 2 if self.pairs else number)
        self.add_likely(self.copy, runs, number * unpaired if self.pairs else 0)

    def body(self) -> Amount:
        constants: dict[tuple[int, ...], dict[object, Cost]] = defaultdict(dict)
        for at, (op, runs) in enumerate(zip(self.ops, self.flow.counts)):
            self.positions.append(self.bytes)
            self.likely_positions.append(self.likely_bytes)
            if (constant := constant_of(op)) is not None and op.shape:
                constants[self.flow.loops[at]][constant] = op.shape.cost
            elif op.kind is Kind.COPY:
                for result, source in zip(op.results, op.sources):
                    maker = self.ops[self.flow.births[source]]
                    if maker.kind is Kind.PURE and maker.shape and maker.shape.is_pinned:
                        self.add_copies(1, runs)
                    else:
                        self._follow(at, result, [source])
            elif op.kind is Kind.ENTER:
                self.homes.update((variable, frozenset([variable])) for variable in op.results)
                self.add_likely(self.copy, runs, MISPLACED_AT_LOOPS * len(op.results))
            elif op.kind is Kind.CLOSE:
                self._close(at, op)
            elif op.shape and op.kind is not Kind.LEAVE:
                self.add(op.shape.cost, runs)
                self.likely_bytes += LONGER_ENCODINGS * op.shape.encoding_gap
                for index, slots in op.shape.tied.items():
                    self._follow(at, op.results[index], [op.sources[slot] for slot in slots])
        for at, op in enumerate(self.ops):
            if op.kind is Kind.LEAVE:
                self.add(self._branch(op, self.positions[-1] - self.positions[at]), self.flow.counts[at])
        self._crowding(constants)
        for holding in holdings(self.ops, self.flow, self.target, self.limit, FOR_SPEED):
            self.cycles -= holding.saving.cycles
            self.bytes -= holding.saving.bytes
        return Amount(self.cycles, self.bytes, self.likely_cycles, self.likely_bytes)

    def _follow(self, at: int, result: int, choices: list[int]) -> None:
        """The result takes the register of one of these values, or else of a copy."""
        dying = [value for value in choices if self.flow.ends[value] == 2 * at]
        if not dying:
            self.add_copies(1, self.flow.counts[at])
            for value in choices:
                self.homes.pop(value, None)
        elif all(value in self.homes for value in dying):
            self.homes[result] = frozenset().union(*(self.homes[value] for value in dying))

    def _branch(self, op: Op, distance: float) -> Cost:
        costs = [way.cost for way in (op.shape.ways if op.shape else ()) if way.reach >= distance]
        if not costs:
            raise out_of_reach(self.target)
        return min(costs)

    def _close(self, at: int, op: Op) -> None:
        enter, runs = self.flow.loops[at][-1], self.flow.counts[at]
        variables, copies = self.ops[enter].results, self.ops[enter].copies
        misplaced = sum(
            variable not in self.homes.get(last, [variable]) for variable, last in zip(variables, op.sources)
        )
        self.add_copies(misplaced, runs, unpaired=0.5)
        self.shuffles |= misplaced > 0
        self.bytes += (self.bytes - self.positions[enter]) * (copies - 1)
        self.likely_bytes += (self.likely_bytes - self.likely_positions[enter]) * (copies - 1)
        branch, runs = self._branch(op, self.bytes - self.positions[enter]), runs // copies
        self.add(branch, runs)
        if op.shape and branch == op.shape.cost:
            self.cycles += op.shape.ways[0].code[-1].form.taken_cycles * (runs - self.flow.counts[enter])
        for last in op.sources:
            self.homes.pop(last, None)

    def _crowding(self, constants: Mapping[tuple[int, ...], Mapping[object, Cost]]) -> None:
        """Spills where registers run out, and the constants for which a loop has no register left."""
        # For each loop: the values that only wait for its end, and the most that it needs at once besides.
        flow, waiting, peaks = self.flow, Counter[tuple[int, ...]](), Counter[tuple[int, ...]]()
        for enter, close in flow.closes.items():
            across = (value for value, birth in flow.births.items() if birth < enter and flow.ends[value] > 2 * close)
            waiting[flow.loops[close]] = sum(
                not any(enter < at <= close for at in flow.uses[value]) for value in across
            )
        for at, loops in enumerate(flow.loops):
            needed = self.pressure[2 * at + 1] - waiting[loops]
            peaks[loops] = max(peaks[loops], needed)
            if needed > self.limit:
                self.add_likely(CROWDING, flow.counts[at])
        for loops, costs in constants.items():
            again = flow.counts[flow.closes[loops[-1]]] - 1 if loops else 0
            for rank, cost in enumerate(sorted(costs.values(), reverse=True)):
                self.add(cost, flow.counts[loops[-1]] if loops else 1)
                if rank > self.limit - peaks[loops]:
                    self.likely_cycles += min(cost.cycles, self.stack.reload_cycles) * again


def estimate(routine: MachineRoutine, callees: Mapping[str, Estimate], target: Target, keeps_abi: bool) -> Estimate:
    estimator, stack = _Estimator(routine, target), stack_of(target)
    body, sites, calls = estimator.body(), Counter[str](), Counter[str]()
    registers = max(estimator.pressure)
    for at, op in enumerate(estimator.ops):
        if op.kind is Kind.CALL:
            sites[op.name] += 1
            calls[op.name] += estimator.flow.counts[at]
            registers = max(registers, estimator.pressure[2 * at + 1] - len(op.results) + callees[op.name].registers)
    owed = [name for name in target.allocatable if name in target.abi.saved] if routine.is_public and keeps_abi else []
    saved = owed[: max(0, len(owed) - (estimator.limit - registers))]
    if sites:
        saved += [name for name in stack.link if name not in saved]
    frame = cost_of(stack.prologue(tuple(saved), 0) + stack.epilogue(tuple(saved), 0, target.allocatable[0]))
    call = min([stack.call_cost, *map(cost_of, idiom_ways(target, "near_call", label=routine.name))])
    copies = MISPLACED_AT_CALLS * (len(routine.ops[0].results) + len(routine.ops[-1].sources))
    return Estimate(
        body=body,
        frame=Amount(frame.cycles, frame.bytes + (LITERAL_BYTES if routine.has_literal else 0)),
        call=Amount(*call, copies * estimator.copy.cycles, copies * estimator.copy.bytes),
        sites=sites,
        calls=calls,
        registers=min(registers, estimator.limit),
        shuffles=estimator.shuffles,
    )
