"""Proves that a routine meets a goal: for every input, and whatever all other registers, flags and memory hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import xor
from typing import NamedTuple

from ..support.sequences import chunks
from ..verify.symbolic.bits import Bit, Bits, NoVerdictError, Patterns, constant, samples_of, top_atom
from ..verify.symbolic.execution import Execution
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.memory import Entry
from ..verify.symbolic.stepping import Event
from ..verify.symbolic.sweeping import QUICK_SECONDS, refute
from .goals import Goal
from .places import STACK, Cell, Operand, Place, name_of, places_of, spelling_of, width_of
from .reading.routine import Routine


@dataclass(frozen=True)
class Setting:
    """A routine, where its operands lie, and what may be assumed and must be kept."""

    routine: Routine
    inputs: tuple[Operand, ...] = ()
    outputs: tuple[Operand, ...] = ()
    assumed: Mapping[Place, int] = field(default_factory=dict)
    # Each with who asks for it.
    preserved: Mapping[Place, str] = field(default_factory=dict)
    # The bits of each output that count.
    mask: int = -1
    # Whether the bits above a narrow operand are zero before, and must be zero after.
    is_clean: bool = False
    # Fresh random bits, for shared code.
    random: tuple[Operand, ...] = ()
    # Where an assumed value comes from, if neither from the user nor from the ABI.
    sources: Mapping[Place, str] = field(default_factory=dict)
    # Whether nobody has named the operands, so that the code is as right with them in another order or place.
    are_operands_free: bool = False


class Promise(NamedTuple):
    """`positions` are the bits of the operand that `wanted` and `actual` stand for."""

    operand: Operand
    positions: Sequence[int]
    wanted: Bits
    actual: Bits
    is_output: bool

    def read(self, bits_of: Callable[[Place], Bits]) -> Bits:
        """What `actual` stands for, in another run."""
        bits = [bit for place in self.operand.places for bit in bits_of(place)]
        bits[: self.operand.width] = self.operand.read(bits_of)
        return tuple(bits[position] for position in self.positions)

    @property
    def faults(self) -> list[Bit]:
        return [x ^ y for x, y in zip(self.wanted, self.actual, strict=True)]


class Trial:
    """One run of a setting on unknown values, or on `given` inputs. It may start from the state of another."""

    def __init__(self, setting: Setting, logic: Logic, given: Sequence[Bits] = (), shared: Entry | None = None) -> None:
        self.logic, self.routine, self.target = logic, setting.routine, setting.routine.target
        self.entry = entry = Entry(logic, setting.routine.listing, shared.known if shared else {})
        for is_memory in (False, True):
            for place, value in setting.assumed.items():
                if isinstance(place, Cell) == is_memory:
                    entry.known[self._true(place)] = constant(value, width_of(self.target, place))
        self.setting = setting = replace(
            setting,
            inputs=tuple(map(self._true_operand, setting.inputs)),
            outputs=tuple(map(self._true_operand, setting.outputs)),
            random=tuple(map(self._true_operand, setting.random)),
            assumed={self._true(place): value for place, value in setting.assumed.items()},
            preserved={self._true(place): why for place, why in setting.preserved.items()},
        )
        for index, operand in enumerate(setting.inputs if not shared else ()):
            self._open(operand, given[index] if given else None)
        watched = [*places_of(setting.outputs), *setting.preserved]
        self.run = Execution(entry, self.routine.entry, self.routine.stop, set(places_of(setting.inputs)), watched)

    def _true(self, place: Place) -> Place:
        return self.entry.cell(place) if isinstance(place, Cell) else place

    def _true_operand(self, operand: Operand) -> Operand:
        shares = tuple(map(self._true_operand, operand.shares))
        return replace(operand, places=tuple(map(self._true, operand.places)), shares=shares)

    def _open(self, operand: Operand, value: Bits | None) -> None:
        """Makes the operand variables of its own, or gives it a value. A first share is what the others leave."""
        for place in places_of([operand]):
            self.entry.open(place)
        bits = [bit for place in operand.places for bit in self.entry.bits(place)]
        own = slice(operand.low, operand.low + operand.width)
        others = map(xor, bits[own], self.before(operand))
        bits[own] = map(xor, value or [bit ^ operand.is_complemented for bit in bits[own]], others)
        if self.setting.is_clean and not operand.is_field:
            bits[own.stop :] = constant(0, len(bits[own.stop :]))
        for place in operand.places:
            width = width_of(self.target, place)
            self.entry.known[place], bits = tuple(bits[:width]), bits[width:]

    def before(self, operand: Operand) -> Bits:
        return operand.read(self.entry.bits)

    def after(self, operand: Operand) -> Bits:
        return operand.read(self.run.bits)

    @property
    def inputs(self) -> list[Bits]:
        return [self.before(operand) for operand in self.setting.inputs]

    def output_promise(self, operand: Operand, wanted: Bits) -> Promise:
        if self.setting.is_clean and not operand.is_field:
            room = sum(width_of(self.target, place) for place in operand.places)
            upper = self.after(Operand(operand.places, room))[operand.width :]
            wanted, actual = (*wanted[: operand.width], *[0] * room)[:room], (*self.after(operand), *upper)
        else:
            actual = self.after(operand)
        positions = [at for at in range(min(len(wanted), len(actual))) if self.setting.mask >> at & 1]
        wanted, actual = (tuple(bits[at] for at in positions) for bits in (wanted, actual))
        return Promise(operand, positions, wanted, actual, is_output=True)

    def output_promises(self, goal: Goal, inputs: Sequence[Bits] | None = None) -> list[Promise]:
        wanted = goal.wanted(self.logic, inputs or self.inputs)
        return [self.output_promise(*pair) for pair in zip(self.setting.outputs, wanted, strict=True)]

    def kept_promises(self) -> list[Promise]:
        found = []
        for place in self.setting.preserved:
            width, wanted = width_of(self.target, place), self.entry.bits(place)
            if place == "sp" and self.run.path.has_returned and self.run.stack_after_return is not None:
                wanted = self.run.words.bits(self.run.stack_after_return, width)
            found.append(Promise(Operand((place,), width), range(width), wanted, self.run.bits(place), False))
        return found

    def holds(self, promises: Sequence[Promise]) -> bool:
        return self.refute(promises) is None

    def refute(self, promises: Sequence[Promise]) -> Patterns | None:
        """Values on entry that break one of the promises, or None if it is proved that there are none."""
        data = {top_atom(bit) for word in self.inputs for bit in word}
        return refute(self.logic, [bit for promise in promises for bit in promise.faults], data)

    @property
    def cells(self) -> list[Cell]:
        """The bytes that the code reads or writes, and those that are assumed."""
        return [place for place in (*self.entry.known, *self.run.path.memory) if isinstance(place, Cell)]

    def pointer_values(self, addresses: Mapping[tuple[Place, ...], int]) -> dict[int, int]:
        """The values of the variables with which each pointer holds its address."""
        return {
            top_atom(bit): address >> position & 1
            for base, address in addresses.items()
            if base != STACK
            for position, bit in enumerate(bit for place in base for bit in self.entry.bits(place))
        }

    def entry_state(self, values: Patterns) -> dict[str, int]:
        """The registers and flags on entry, for these values of the variables."""
        return {name: self.logic.number(self.entry.bits(name), values) for name in self.target.state_widths}

    def depends_only_on(self, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> bool:
        allowed = self.logic.support(bit for each in inputs for bit in self.before(each))
        return set(self.logic.support(bit for each in outputs for bit in self.after(each))) <= set(allowed)

    @cached_property
    def changed(self) -> list[Place]:
        """Registers and memory, apart from the stack, that can end with another value than they began with."""
        written = dict.fromkeys(place for event in self.run.events for place in sorted(event.writes, key=str))
        lasting = [p for p in written if p in self.target.general or (isinstance(p, Cell) and self.is_lasting(p))]
        changes = {place: [x ^ y for x, y in zip(self.entry.bits(place), self.run.bits(place))] for place in lasting}
        return [place for place, bits in changes.items() if self._may_be_set(bits)]

    def _may_be_set(self, bits: Sequence[Bit]) -> bool:
        with suppress(NoVerdictError), self.logic.limited(QUICK_SECONDS):
            return any(map(samples_of, bits)) or self.logic.find(bits) is not None
        return any(bits)

    @property
    def stack_top(self) -> int:
        """The offset of the last byte in use: a stack pointer shows that one, or the first free one."""
        return min((cell.offset for cell in self.run.return_cells), default=0)

    def is_lasting(self, cell: Cell) -> bool:
        return cell.memory == "data" and (cell.base != STACK or cell.offset >= self.stack_top)

    @cached_property
    def _first_uses(self) -> tuple[dict[Place, Event], dict[Place, Event]]:
        """The first event that reads each place, and the first that writes it."""
        backwards = self.run.events[::-1]
        readers = {place: event for event in backwards for place in event.reads}
        return readers, {place: event for event in backwards for place in event.writes}

    def first_writer(self, place: Place) -> Event | None:
        return self._first_uses[1].get(place)

    def first_reader(self, place: Place) -> Event | None:
        return self._first_uses[0].get(place)

    def name(self, place: Place) -> str:
        return name_of(self.routine, place)

    def spelling(self, operand: Operand) -> str:
        return spelling_of(self.routine, operand)


@dataclass(frozen=True)
class RoutineGoal:
    """What another routine computes. With `beside`, both start from the very same state."""

    setting: Setting
    description: str
    # The widths of the outputs that it is compared with.
    widths: tuple[int, ...]
    # Its operands are narrower, and it treats all lanes alike, so it runs on one part of them after another.
    is_repeated: bool = False
    beside: Trial | None = None
    # The other routine's runs so far.
    trials: dict[tuple[Logic, tuple[Bits, ...]], Trial] = field(default_factory=dict, init=False, compare=False)

    def describe(self) -> str:
        return self.description

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        own = self.setting.inputs
        if self.beside and logic is self.beside.logic and list(inputs) == self.beside.inputs:
            return self._in_a_row([self._trial(logic, shared=self.beside.entry)])
        if not self.is_repeated:
            flat, widths = [bit for word in inputs for bit in word], [each.width for each in own]
            return self._in_a_row(
                [self._trial(logic, list(_cut(block, widths))) for block in chunks(flat, sum(widths))]
            )
        parts = zip(*(chunks(word, operand.width) for word, operand in zip(inputs, own)))
        results = [_outputs(self._trial(logic, part)) for part in parts]
        return [tuple(bit for word in words for bit in word) for words in zip(*results)]

    def _trial(self, logic: Logic, given: Sequence[Bits] = (), shared: Entry | None = None) -> Trial:
        key = logic, tuple(given)
        if key not in self.trials:
            self.trials[key] = Trial(self.setting, logic, given, shared)
        return self.trials[key]

    def _in_a_row(self, trials: Sequence[Trial]) -> list[Bits]:
        return list(_cut([bit for trial in trials for word in _outputs(trial) for bit in word], self.widths))

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        yield from ()


def _outputs(trial: Trial) -> list[Bits]:
    return [trial.after(operand) for operand in trial.setting.outputs]


def _cut(bits: Sequence[Bit], widths: Sequence[int]) -> Iterator[Bits]:
    for width in widths:
        yield tuple(bits[:width])
        bits = bits[width:]
