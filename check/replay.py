"""Runs a trial in a third party's simulator, on values for its variables."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..support.errors import VerificationError
from ..support.numbers import rounded_up
from ..verify.simulators.simulation import Outcome, Run, Simulator
from ..verify.symbolic.bits import Bits, Patterns, constant
from .equivalence import Promise, Trial
from .image import call_effect, call_site
from .places import STACK, Cell, Place, width_of
from .simulating import MAX_RAM_BYTES, LoadedCode

MAX_TRACED_STEPS = 2000
_ALIGNMENT = 8
# Room for a return address.
_ABOVE_STACK = 4


@dataclass(frozen=True)
class Replayed:
    # For each promise, the value that the simulator gave.
    actual: Sequence[int]
    cycles: int | None


class Replay:
    """Gives the pointers and the stack their addresses in the simulator's memory."""

    def __init__(self, trial: Trial, machine: Simulator) -> None:
        self.trial, self.machine, self.listing = trial, machine, trial.routine.listing
        self.call = call_effect(trial.target)
        self.cells = trial.cells
        fixed = [cell.offset + 1 for cell in self.cells if not cell.base and self._is_in_ram(cell)]
        free = {"data": max([machine.ram_start, self.listing.ram_end, *fixed]), "flash": call_site(self.listing, 1)}
        self.bases: dict[tuple[Place, ...], int] = {(): 0}
        for base in dict.fromkeys([*(cell.base for cell in self.cells if cell.base not in ((), STACK)), STACK]):
            own = [cell for cell in self.cells if cell.base == base]
            offsets, memory = (
                [0, *(cell.offset for cell in own)],
                "data" if not own or own[0].memory == "data" else "flash",
            )
            self.bases[base] = rounded_up(free[memory] - min(offsets), _ALIGNMENT)
            free[memory] = self.bases[base] + max(offsets) + 1 + (_ABOVE_STACK if base == STACK else 0)
        self.ram_bytes = free["data"] - machine.ram_start

    def _is_in_ram(self, cell: Cell) -> bool:
        return cell.memory == "data" and (bool(cell.base) or 0 <= cell.offset - self.machine.ram_start < MAX_RAM_BYTES)

    def _address(self, cell: Cell) -> int:
        return self.bases[cell.base] + cell.offset

    def run(self, promises: Sequence[Promise], vectors: Sequence[Patterns]) -> list[Replayed]:
        """Raises VerificationError if the simulator cannot run it. All vectors get the first one's flash."""
        trial, listing = self.trial, self.listing
        code = {event.address for event in trial.run.events}
        # A skip must see what it passes over.
        code |= {e.address + e.step.cost.bytes for e in trial.run.events if "beyond" in e.reads}
        outside = [cell for cell in self.cells if not self._is_in_ram(cell) and cell.memory != "status"]
        if self.ram_bytes > MAX_RAM_BYTES or any(not self._is_in_flash(cell) for cell in outside):
            raise VerificationError(f"the code uses addresses outside the RAM of {self.machine.name}")
        has_returned = trial.run.path.has_returned
        if not has_returned and trial.routine.stop in code:
            raise VerificationError("the code calls what follows it")
        flash = {self._address(cell): trial.logic.number(trial.entry.bits(cell), vectors[0]) for cell in outside}
        entry = trial.routine.entry
        loaded = LoadedCode(listing, self.machine, code, [entry] if has_returned else [], flash)
        start, stop = loaded.bounds(entry) if has_returned else (entry, trial.routine.stop)
        is_short = len(trial.run.events) <= MAX_TRACED_STEPS
        runs = [
            Run(start, stop, *self._entry(values), traced=is_short and not number)
            for number, values in enumerate(vectors[: 1 if outside else None])
        ]
        return [self._replayed(promises, loaded, run, outcome) for run, outcome in zip(runs, loaded.run(runs))]

    def _is_in_flash(self, cell: Cell) -> bool:
        is_near = 0 <= self._address(cell) - self.listing.flash_start < 2 * MAX_RAM_BYTES
        return cell.memory == self.trial.target.flash_memory and is_near

    def _entry(self, values: Patterns) -> tuple[dict[str, int], bytes]:
        trial, start = self.trial, self.machine.ram_start
        state = trial.entry_state(values)
        cells = filter(self._is_in_ram, self.cells)
        given = {self._address(cell): trial.logic.number(trial.entry.known.get(cell, ()), values) for cell in cells}
        ram = self.listing.initial_ram(range(start, start + self.ram_bytes), given)
        pushed = self.call.stack_bytes if trial.run.path.has_returned else 0
        return state | {"sp": self.bases[STACK] + pushed}, ram

    def _replayed(self, promises: Sequence[Promise], loaded: LoadedCode, run: Run, outcome: Outcome) -> Replayed:
        trial = self.trial
        # The proof's stack lies elsewhere.
        state = outcome.state | {"sp": outcome.state["sp"] - self.bases[STACK] + trial.entry.stack_pointer}

        def bits_of(place: Place) -> Bits:
            number = loaded.read(outcome, self._address(place), 1)[0] if isinstance(place, Cell) else state[place]
            return constant(number, width_of(trial.target, place))

        def value(promise: Promise) -> int:
            return sum(bit << position for position, bit in zip(promise.positions, promise.read(bits_of)))

        cycles = outcome.cycles if run.traced else None
        return Replayed(
            list(map(value, promises)),
            cycles - self.call.cycles if cycles and trial.run.path.has_returned else cycles,
        )
