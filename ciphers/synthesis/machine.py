"""What operations on words of one width cost on a target. These are estimates, which only rank the choices."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from ...compiler.machine.instructions import selector
from ...compiler.selection.tables import paged_load
from ...isa.target import Target
from ..spec.graph import ones

# The words that a round leaves to pointers, its counter and a temporary.
RESERVED_REGISTERS = 3
# With so few registers no mask stays in one through a loop. The more there are, the more masks stay.
FEW_REGISTERS = 12
# Searched rotations over several registers stay near this many cycles a register (docs/figures/kernels.md).
WORST_ROTATION = 4
# By the registers of a word: the instructions that rotate it by half a register, if one swaps a register's halves.
HALF_TURNS = {1: 1, 2: 6}
# A value that does not fit the registers is stored, and loaded about twice.
LOADS_PER_SPILL = 2
USUAL_LOAD_CYCLES = 2
# So many registers shift together through the carry. The search for words is quick up to there.
CARRIED_REGISTERS = 4


class Memory(Enum):
    FLASH = "flash"
    RAM = "RAM"


@dataclass(frozen=True)
class Machine:
    """A target, seen as working on words of `bits`. A register may hold a narrow word in several `copies`."""

    bits: int
    copies: int
    register_bits: int
    registers: int
    # The cycles of an XOR, a copy and a load, each for one register.
    logic: float
    copy: float
    load: float
    # The cycles of keeping one register's value in the frame.
    spill: float
    # The cycles of an AND with a mask; and of fetching one whose bytes are all alike, or any other, if that is needed.
    masking: float
    fetching_regular: float
    fetching_other: float
    has_shifter: bool
    can_rotate: bool
    # Whether one instruction shifts an operand and combines it.
    shifts_operands: bool
    swaps_halves: bool
    shifts_right: bool
    # Whether it can take the address of a table of constants.
    reads_constants: bool
    # Where the tables lie, if S-boxes are looked up; and the cycles of one look-up, with the making of its index.
    tables: Memory | None = None
    look_up: float = 0

    @cached_property
    def parts(self) -> int:
        """The registers of a word."""
        return max(1, self.bits // self.register_bits)

    @property
    def held_bits(self) -> int:
        return self.bits * self.copies

    @property
    def part_bits(self) -> int:
        return self.held_bits // self.parts

    @cached_property
    def full(self) -> int:
        return ones(self.bits)

    @cached_property
    def xor(self) -> float:
        return self.logic * self.parts

    def replicated(self, number: int) -> int:
        return number * (ones(self.held_bits) // self.full)

    def rotated(self, number: int, count: int) -> int:
        count %= self.bits
        return (number << count | number >> self.bits - count) & self.full

    @cached_property
    def regular_mask(self) -> float:
        """The cycles of an AND with a mask that serves about twice."""
        return self.masking + self.fetching_regular / 2

    def _partial(self, mask: int) -> list[int]:
        """The mask's registers that neither keep all nor clear all."""
        size = self.part_bits
        parts = (self.replicated(mask) >> at & ones(size) for at in range(0, self.held_bits, size))
        return [part for part in parts if part not in (0, ones(size))]

    def mask(self, mask: int) -> float:
        return self.masking * len(self._partial(mask))

    def fetch(self, mask: int) -> float:
        def is_regular(part: int) -> bool:
            return part == (part & 0xFF) * (ones(self.part_bits) // 0xFF) or part < 0x100 * (part & -part)

        return sum(self.fetching_regular if is_regular(part) else self.fetching_other for part in self._partial(mask))

    def spills(self, words: int) -> float:
        """The cycles that it costs to work on so many words at once."""
        pointer = max(1, 16 // self.register_bits)
        excess = words * self.parts - (self.registers - RESERVED_REGISTERS * pointer)
        return max(0, excess) * self.spill

    def exchange(self, distance: int) -> float:
        """The cycles of one masked swap between two words."""
        if distance >= self.register_bits:
            return 0
        if self.shifts_operands:
            move = 0.0
        elif self.has_shifter or (self.swaps_halves and 2 * distance == self.register_bits):
            move = 1
        else:
            move = distance
        return self.parts * (self.logic * (3 + 2 * move) + self.regular_mask + self.copy)

    def rotation(self, count: int) -> float:
        return self._rotations[count % self.bits]

    def shift(self, distance: int) -> float:
        return self._shifts[distance]

    @cached_property
    def _rotations(self) -> list[float]:
        return [self._rotation(count) * self.logic for count in range(self.bits)]

    @cached_property
    def _shifts(self) -> dict[int, float]:
        return {distance: self._shift(distance) * self.logic for distance in range(-self.bits, self.bits + 1)}

    def _rotation(self, count: int) -> float:
        size = min(self.bits, self.register_bits)
        if count % size == 0:
            return 0
        if self.has_shifter:
            if self.parts > 1:
                return self.parts * (2 if self.shifts_operands else 3)
            is_narrow = self.held_bits < self.register_bits
            return (1 if self.can_rotate else 3) + int(is_narrow)

        def by_single_bits(left: int) -> int:
            return min(left % size * (self.parts + 1), -left % size * (self.parts + 2))

        options = [by_single_bits(count)]
        if self.parts > 1:
            options.append(WORST_ROTATION * self.parts + min(count % size, -count % size))
        if self.swaps_halves and self.bits >= size and self.parts in HALF_TURNS:
            options.append(HALF_TURNS[self.parts] + by_single_bits(count - size // 2))
        return min(options)

    def _shift(self, distance: int) -> float:
        skipped, rest = divmod(abs(distance), min(self.bits, self.register_bits))
        if rest == 0:
            return 0
        if self.has_shifter:
            must_clean = distance < 0 and self.held_bits < self.register_bits
            return 1 + int(must_clean) + (self.parts - skipped - 1) * (2 if self.shifts_operands else 3)
        clearing = 0 if distance > 0 or self.shifts_right else min(rest, self.regular_mask)
        by_single_bits = rest * (self.parts - skipped) + clearing
        if self.parts - skipped > 1:
            return min(by_single_bits, self._rotation(distance) + 1)
        if self.swaps_halves and 2 * rest >= self.register_bits:
            return min(by_single_bits, 1 + self.regular_mask + rest - self.register_bits // 2)
        return by_single_bits


def _indexed_cycles(target: Target, idiom: str, **roles: str) -> float:
    """Of a load or a store at an offset."""
    access = selector(target).idiom(idiom, offset=1 << 4, **roles)
    return access.cost.cycles if access else USUAL_LOAD_CYCLES


def look_up_cycles(target: Target, tables: Memory) -> float:
    """One instruction makes the index, and one loads the entry."""
    if paged := paged_load(target, tables is Memory.RAM):
        return 1 + paged.cost.cycles
    return 1 + _indexed_cycles(target, "load", makes="to", reads="pointer")


def machine_of(target: Target, bits: int, copies: int = 1, tables: Memory | None = None) -> Machine:
    """The prices come from the instructions that the compiler would pick."""
    select, size = selector(target), target.word_bits
    xor = select.single("a ^ b")
    logic = xor.cost.cycles if xor else 1
    load = select.idiom("load", makes="to", reads="pointer", offset=0)
    reload = _indexed_cycles(target, "load", makes="to", reads="pointer")
    immediate = select.single(f"a & {0x33333333 & target.word_mask}")

    def fetching(mask: int) -> float:
        if select.single(f"a & {mask & target.word_mask}"):
            return 0
        share = min(1, (FEW_REGISTERS / len(target.allocatable)) ** 2)
        return share * select.constant(mask & target.word_mask).cost.cycles

    return Machine(
        bits=bits,
        copies=copies,
        register_bits=size,
        registers=len(target.allocatable),
        logic=logic,
        copy=0 if xor and any(not way.ties for way in xor.ways) else logic,
        load=load.cost.cycles if load else USUAL_LOAD_CYCLES,
        spill=_indexed_cycles(target, "store", reads="source pointer") + LOADS_PER_SPILL * reload,
        masking=immediate.cost.cycles if immediate else logic,
        fetching_regular=fetching(0x33333333),
        fetching_other=fetching(0x1E2D3C4B),
        has_shifter=select.has_shifter,
        can_rotate=bool(select.single("a <<< 5")),
        shifts_operands=bool(select.single("a ^ (b << 5)")),
        swaps_halves=bool(select.single(f"a <<< {size // 2}")),
        shifts_right=bool(select.single("a >> 1")),
        reads_constants="address" in target.idioms,
        tables=tables,
        look_up=look_up_cycles(target, tables) if tables else 0,
    )
