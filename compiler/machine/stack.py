"""A routine's use of the stack: saved registers, and a frame for spilled values."""

import itertools
import math
from collections.abc import Sequence, Set
from functools import cache, cached_property

from ...isa.calling import special_link
from ...isa.domain import INTEGERS
from ...isa.machine import Machine
from ...isa.operands import Registers
from ...isa.parser import cheapest_idiom, idiom_ways, lacking
from ...isa.program import Instruction, Program, cost_of
from ...isa.stacking import closed_frame, opened_frame, pops, pushes, saves_in_frame
from ...isa.target import Cost, Target
from ...support.errors import InputError, NoProgramError
from ...support.numbers import rounded_up
from .instructions import selector
from .operations import Kind, Op, flow_of
from .registers import Prices
from .shapes import Shape

# Any stack pointer will do for trying out what a push or a call does.
_TOP = 0x80
MAX_SLOTS = 1024
# About what it costs to save a parking register, in the few public routines that reach its user.
PARKING_FEE = Cost(cycles=5, bytes=20)


class Stack:
    def __init__(self, target: Target) -> None:
        self.target, self.word_bytes = target, target.word_bits // 8

    def _effect(self, code: Sequence[Instruction]) -> Machine:
        state = dict.fromkeys([*self.target.widths, *self.target.flags, "next"], 0) | {"sp": _TOP}
        return Machine(self.target, INTEGERS, state, labels={"there": 0}).run(code)

    @cached_property
    def _call(self) -> list[Instruction]:
        return cheapest_idiom(self.target, "call", label="there")

    @cached_property
    def call_cost(self) -> Cost:
        return cost_of(self._call)

    @cached_property
    def link(self) -> Registers:
        """Where a call leaves the return address, if not on the stack."""
        if name := special_link(self.target):
            raise InputError(f"the file of {self.target.name} must list its link register {name} as a general one")
        return tuple(name for name in self.target.general if any(name in line.writes for line in self._call))

    @cached_property
    def return_address_bytes(self) -> int:
        """A call of several instructions may save the link register itself, and restore it afterwards."""
        starts = (self._call[: count + 1] for count in range(len(self._call)))
        return max(abs(_TOP - int(self._effect(code).state["sp"])) for code in starts)

    @cached_property
    def find_frame(self) -> list[Instruction]:
        """The code that sets the frame pointer. There is none where loads can address the stack directly."""
        return next(iter(idiom_ways(self.target, "frame")), [])

    @cached_property
    def frame_pointer(self) -> Registers:
        return tuple(name for name in self.target.general if any(name in line.writes for line in self.find_frame))

    @cached_property
    def _first_slot(self) -> int:
        pushed = self._effect(cheapest_idiom(self.target, "push", source=self.target.allocatable[:1]))
        return min(address for _, address in pushed.memory) - int(pushed.state["sp"])

    @cached_property
    def _push_bytes(self) -> int:
        """What one push takes: more than a word where a push keeps the stack aligned."""
        pushed = self._effect(cheapest_idiom(self.target, "push", source=self.target.allocatable[:1]))
        return abs(_TOP - int(pushed.state["sp"]))

    def _pushes_for(self, slots: int) -> int:
        return -(-slots * self.word_bytes // self._push_bytes)

    @cached_property
    def saving_cost(self) -> Cost:
        """The cost of saving and restoring one more register."""
        two, three = (self.target.allocatable[:count] for count in (2, 3))
        less, more = (cost_of(self.prologue(names, 0) + self.epilogue(names, 0, "")) for names in (two, three))
        return Cost(more.cycles - less.cycles, more.bytes - less.bytes)

    def _with_link(self, name: str, alone: str, slot: str, registers: Registers) -> list[list[Instruction]]:
        """The ways of an idiom that names the link register itself and takes the others, or of that for it `alone`."""
        if not self.link or registers[-1:] != self.link:
            return []
        return idiom_ways(self.target, name if registers[:-1] else alone, **{slot: registers[:-1]})

    def push(self, registers: Registers) -> list[Instruction]:
        ways = self._with_link("push_with_link", "push_link", "source", registers)
        return min([pushes(self.target, registers), *ways], key=cost_of)

    def pop(self, registers: Registers, scratch: str) -> list[Instruction]:
        """A last register that no pop can name goes through `scratch`."""
        if not registers or idiom_ways(self.target, "pop", to=registers[-1:]):
            return pops(self.target, registers)
        restored = selector(self.target).copy(registers[-1], scratch)
        return [*self.pop(registers[:-1], scratch), *self.pop((scratch,), scratch), *restored]

    def pop_and_return(self, registers: Registers, scratch: str) -> list[Instruction]:
        apart = self.pop(registers, scratch) + cheapest_idiom(self.target, "return")
        return min([apart, *self._with_link("pop_and_return", "pop_link_and_return", "to", registers)], key=cost_of)

    def frame_bytes(self, saved: Registers, slots: int) -> int:
        """The stack that a routine takes for its saved registers and its spill slots."""
        if not saves_in_frame(self.target):
            return (len(saved) + self._pushes_for(slots)) * self._push_bytes
        size = (len(saved) + slots) * self.word_bytes
        return rounded_up(size, self.target.abi.stack_alignment)

    @cached_property
    def _carriers(self) -> Registers:
        """No push names a parking register. It is saved by way of one of these, which has been saved before."""
        return tuple(name for name in self.target.allocatable if name in self.target.abi.saved)

    @cached_property
    def parking(self) -> Registers:
        """The registers that can stand in for spill slots, the best first."""
        names = [name for name in self.target.parking if name not in (*self.target.allocatable, *self.link)]
        owed = [name for name in names if name in self.target.abi.saved]
        unsaved = owed if saves_in_frame(self.target) else owed[len(self._carriers) :]
        return tuple(name for name in names if name not in unsaved)

    def to_save(self, names: Set[str]) -> Registers:
        """These registers, and those that it takes to save them, in the order of a push."""
        carriers = self._carriers[: len(names & {*self.parking})]
        return tuple(sorted({*names, *carriers}, key=lambda name: (name in self.link, self.target.general.index(name))))

    def _carried(self, saved: Registers) -> tuple[Registers, dict[str, str]]:
        """The registers that a push can name, and for each of the others its carrier."""
        parked = [name for name in saved if name in self.parking]
        return tuple(name for name in saved if name not in parked), dict(zip(parked, self._carriers))

    def prologue(self, saved: Registers, slots: int) -> list[Instruction]:
        """Saves the registers, and makes room for the spill slots."""
        if saves_in_frame(self.target) and (size := self.frame_bytes(saved, slots)):
            return opened_frame(self.target, size, saved, slots)
        pushed, carriers = self._carried(saved)
        copies = [line for name, carrier in carriers.items() for line in selector(self.target).copy(carrier, name)]
        saving = self.push(pushed) + copies + self.push(tuple(carriers.values()))
        if not slots:
            return saving
        ways = idiom_ways(self.target, "reserve", distance=self.frame_bytes((), slots))
        room = min(ways, key=cost_of) if ways else self.push(self.target.allocatable[:1]) * self._pushes_for(slots)
        return saving + room + self.find_frame

    def epilogue(self, saved: Registers, slots: int, scratch: str, last: Program = ()) -> list[Instruction]:
        """Undoes the prologue, and returns. `last` runs once `scratch` is no longer needed for the slots."""
        if saves_in_frame(self.target) and (size := self.frame_bytes(saved, slots)):
            return [*last, *closed_frame(self.target, size, saved, slots), *cheapest_idiom(self.target, "return")]
        release = []
        if slots:
            ways = idiom_ways(self.target, "release", distance=self.frame_bytes((), slots))
            release = min(ways, key=cost_of) if ways else self.pop((scratch,), scratch) * self._pushes_for(slots)
        pushed, carriers = self._carried(saved)
        copies = [line for name, carrier in carriers.items() for line in selector(self.target).copy(name, carrier)]
        restored = self.pop(tuple(carriers.values()), scratch) + copies
        return [*release, *last, *restored, *self.pop_and_return(pushed, scratch)]

    def _slot_access(self, idiom: str, slot: int, **roles: str) -> Shape | None:
        offset = self._first_slot + slot * self.word_bytes
        return selector(self.target).idiom(idiom, pointer=self.frame_pointer or ("sp",), offset=offset, **roles)

    @cached_property
    def reload_cycles(self) -> float:
        """The cycles that fetch a spilled value."""
        shape = self._slot_access("load", 1, makes="to")
        return shape.cost.cycles if shape else math.inf

    @cached_property
    def save_cycles(self) -> float:
        """The cycles that spill a value."""
        shape = self._slot_access("store", 1, reads="source")
        return shape.cost.cycles if shape else math.inf

    @cached_property
    def _window_slots(self) -> int:
        """How many slots a load reaches from one position of the frame pointer."""
        reached = itertools.takewhile(lambda slot: self._slot_access("load", slot, makes="to"), range(MAX_SLOTS))
        return max(1, len(list(reached)))

    def window_of(self, slot: int) -> int:
        """The slots of a large frame lie in several windows, between which the frame pointer moves."""
        return slot // self._window_slots if self.frame_pointer else 0

    def move_window(self, windows: int, keeps_flags: bool) -> list[Instruction]:
        """Moves the frame pointer by so many windows."""
        idiom, distance = "advance" if windows > 0 else "retreat", self._window_slots * self.word_bytes
        code = cheapest_idiom(self.target, idiom, pointer=self.frame_pointer, distance=distance) * abs(windows)
        if not keeps_flags:
            return code
        spare = next((name,) for name in self.target.allocatable if name not in self.frame_pointer)
        save, restore = (cheapest_idiom(self.target, name, spare=spare) for name in ("save_flags", "restore_flags"))
        return save + code + restore

    def address_slots(self, ops: Sequence[Op], slots: int, taken: Set[str], prices: Prices) -> int:
        """Gives each SAVE and RELOAD its instructions, and tells how many slots are left in the frame.

        The busiest slots, which come first, become parking registers that are not `taken`.
        """
        spills = [(op, runs) for op, runs in zip(ops, flow_of(ops).counts) if op.kind in (Kind.SAVE, Kind.RELOAD)]
        parked: list[str] = []
        for name in (name for name in self.parking if name not in taken):
            accesses = sum(runs for op, runs in spills if op.number == len(parked))
            if accesses * prices.cycle > (prices.of(PARKING_FEE) if name in self.target.abi.saved else 0):
                parked.append(name)
        for op, _ in spills:
            if op.number >= len(parked):
                op.number -= len(parked)
                self._address_slot(op)
            elif op.kind is Kind.SAVE:
                op.shape = selector(self.target).idiom("copy", to=(parked[op.number],), reads="source")
            else:
                op.shape = selector(self.target).idiom("copy", source=(parked[op.number],), makes="to")
        return slots - len(parked)

    def _address_slot(self, op: Op) -> None:
        slot = op.number % self._window_slots if self.frame_pointer else op.number
        if op.kind is Kind.SAVE:
            op.shape = self._slot_access("store", slot, reads="source")
        else:
            op.shape = self._slot_access("load", slot, makes="to")
            op.fused = self._slot_access("xor_load", slot, changes="to")
        if not op.shape and not slot:
            raise NoProgramError(f"no program was found: the registers run out, and {lacking(self.target, 'frame')}")
        if not op.shape:
            raise NoProgramError(f"no program was found: a frame is larger than {self.target.name}'s loads reach")


@cache
def stack_of(target: Target) -> Stack:
    return Stack(target)
