"""The masks and zeros that a piece of code expects in registers: from the file's set-up code, or by trying."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, permutations, product
from typing import NamedTuple

from ..isa.domain import Value
from ..isa.machine import Machine
from ..verify.symbolic.program import is_call
from ..verify.symbolic.taint import Tainted, Taints
from .places import Place
from .reading.listing import Listing, Step
from .reading.routine import Routine

# The combinations of the set-up code's values that are tried.
MAX_COMBINATIONS = 12
# Among more registers than this, no pair of masks is tried.
MAX_PAIRED = 3
# The most bytes between two instructions that build one constant.
MAX_GAP = 8
# What bitsliced code keeps in registers; each is cut to the register's width.
USUAL_MASKS = (
    *(0, -1, 1, 0xFF, 0xFFFF, 0xF, 0xFFFF0000, 0x00FF00FF, 0xFF00FF00, 0x0F0F0F0F, 0xF0F0F0F0),
    *(digit * 0x11111111 for digit in range(1, 15)),
)


class Constant(NamedTuple):
    value: int
    # Why it is assumed, in the words of the result.
    source: str = ""

    def describe(self, name: str) -> str:
        text = f"{name} = {hex(self.value) if self.value else 0}"
        return f"{text} ({self.source})" if self.source else text


class _Propagation(Machine):
    """Runs through all steps in the order of their addresses, whatever the jumps, and keeps what is constant."""

    def __init__(self, listing: Listing) -> None:
        self.listing, widths = listing, listing.target.state_widths
        super().__init__(listing.target, Taints(), {name: _unknown(width) for name, width in widths.items()})

    def load(self, memory: str, address: Value, size: int) -> Value:
        is_fixed = isinstance(address, int) and memory == self.target.flash_memory
        parts = [self.listing.flash.get(address + at) if is_fixed else None for at in range(size)]
        known = [part for part in parts if isinstance(part, int)]
        return int.from_bytes(known, "little") if len(known) == size else _unknown(8 * size)

    def store(self, memory: str, address: Value, value: Value, size: int) -> None:
        pass

    def writes(self) -> Iterator[tuple[int, Step, str, Value]]:
        for address, step in sorted(self.listing.steps.items()):
            if (line := step.instruction) and "pc" not in line.writes:
                self.state["next"], self.labels = address + step.cost.bytes, step.targets
                self.execute(line)
                yield from ((address, step, name, self.state[name]) for name in line.writes)


def _unknown(width: int) -> Tainted:
    return Tainted(0, (1 << width) - 1, frozenset({"unknown"}))


def set_up_values(routine: Routine, registers: Collection[Place], entry: int) -> Iterator[Mapping[Place, Constant]]:
    """Constants that the file gives to the registers.

    First come just those that stand there when the code at `entry` is first used, since the others may hold data.
    Then every register gets one, the nearest to that use first.
    """
    steps, found = routine.listing.steps, defaultdict[Place, list[tuple[int, Step, int]]](list)
    use = _first_use(steps, entry)
    at_use: dict[Place, Constant | None] = {}
    for address, step, name, value in _Propagation(routine.listing).writes():
        if name in registers and address < use:
            at_use[name] = _set_by(step, value) if isinstance(value, int) else None
        if name in registers and isinstance(value, int):
            # A constant that is built in two steps is not yet one after the first.
            if (
                found[name]
                and name in (step.instruction.reads if step.instruction else ())
                and address - found[name][-1][0] <= MAX_GAP
            ):
                found[name].pop()
            found[name].append((address, step, value))
    choices = []
    for writes in found.values():
        nearest: dict[int, Constant] = {}
        for _, step, value in sorted(writes, key=lambda write: (write[0] >= use, abs(write[0] - use))):
            nearest.setdefault(value, _set_by(step, value))
        choices.append(nearest.values())
    if standing := {name: constant for name, constant in at_use.items() if constant}:
        yield standing
    combinations = (dict(zip(found, each)) for each in islice(product(*choices), MAX_COMBINATIONS if found else 0))
    yield from (each for each in combinations if each != standing)


def _first_use(steps: Mapping[int, Step], entry: int) -> int:
    """The address of the first call of the code at `entry`, or of the first use of the macro that starts there."""

    def lines(step: Step) -> list[tuple[str, int]]:
        return [origin[:2] for origin in step.origin.chain() if origin.line]

    own = lines(steps[entry]) if entry in steps else []
    calls = [address for address, step in steps.items() if is_call(step.instruction) and entry in step.targets.values()]
    uses = [address for address, step in steps.items() if own and lines(step)[: len(own)] == own]
    return min(calls or uses, default=entry)


def _set_by(step: Step, value: int) -> Constant:
    return Constant(value, f"as {step.origin} sets it")


def _mask_pairs(width: int) -> Iterator[tuple[int, int]]:
    for lane in (lane for lane in (4, 8, 16) if lane <= width):
        each_lane = ((1 << width) - 1) // ((1 << lane) - 1)
        for count in range(1, lane // 2 + 1):
            yield each_lane * ((1 << count) - 1), each_lane * ((1 << lane - count) - 1)


def usual_values(widths: Mapping[Place, int]) -> Iterator[Mapping[Place, Constant]]:
    """All of the registers zero; two with the masks of a rotation in fields; and then each alone with a usual mask."""
    source = "a guess, with which the code is this"
    if len(widths) > 1:
        yield dict.fromkeys(widths, Constant(0, source))
    for places in permutations(widths, 2) if len(widths) <= MAX_PAIRED else ():
        for masks in _mask_pairs(widths[places[0]]):
            yield {place: Constant(mask, source) for place, mask in zip(places, masks)}
    for mask in USUAL_MASKS:
        yield from ({place: Constant(mask % (1 << width), source)} for place, width in widths.items())
