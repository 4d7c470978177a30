"""The state on entry, of which nothing is known but what is assumed, and the memory that addresses lead to."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...specs.gf2 import transpose
from ...support.errors import InputError
from .bits import Bit, Bits, NoVerdictError, constant, number_of
from .logic import Logic
from .places import STACK, STACK_REACH, Cell, Place, place_name, pointer_name, stack_pointer_of, width_of
from .program import Program
from .windows import narrowest_cut
from .words import LazyWords, Term, Word, with_offset

MAX_INDEX_BITS = 10
MAX_TABLE = 1 << MAX_INDEX_BITS


class UnsteadyPointerError(NoVerdictError):
    """An address keeps its distance from a pointer for some values of the pointer, but not for `value`."""

    def __init__(self, name: str, base: tuple[Place, ...], value: int) -> None:
        super().__init__(
            f"the address is no fixed distance from {name}, as a carry is left out or bits are masked; "
            f"say where the data lies with --assume {name}=ADDRESS"
        )
        self.name, self.base, self.value = name, base, value


@dataclass
class Entry:
    """The state on entry. Each place gets its variables when it is first looked at."""

    logic: Logic
    program: Program
    # Places that hold something known, or what another routine's do.
    known: dict[Place, Bits] = field(default_factory=dict)
    # The file's own values for variables in RAM that were read.
    initialised: set[Cell] = field(default_factory=set)

    @property
    def stack_pointer(self) -> int:
        return stack_pointer_of(self.program.target)

    def bits(self, place: Place) -> Bits:
        byte = self._from_file(place) if isinstance(place, Cell) and not place.base else None
        if byte is not None:
            return constant(byte, 8)
        if place not in self.known:
            width = width_of(self.program.target, place)
            self.known[place] = constant(self.stack_pointer, width) if place == "sp" else self.logic.word(place, width)
        return self.known[place]

    def open(self, place: Place) -> None:
        """Makes a place an input, whatever the file puts there."""
        if place not in self.known:
            self.known[place] = self.logic.word(place, width_of(self.program.target, place))

    def sources(self, bits: Iterable[Bit]) -> list[Place]:
        """The places on whose values on entry the bits depend, as far as their form shows."""
        atoms = self.logic.support(bits)
        return list(dict.fromkeys(self.logic.variables[atom][0] for atom in atoms))  # type: ignore[misc]

    def _from_file(self, cell: Cell) -> int | None:
        program = self.program
        byte = program.flash.get(cell.offset) if cell.memory == program.target.flash_memory else None
        if cell.memory == "data" and cell not in self.known and cell.offset in program.ram:
            byte = program.ram[cell.offset]
            self.initialised.add(cell)
        if isinstance(byte, str):
            raise InputError(byte)
        return byte

    def cell(self, cell: Cell) -> Cell:
        """A cell in its one true spelling: with no base if the address is known, unless it is on the stack."""
        address = number_of([bit for place in cell.base for bit in self.bits(place)])
        if address is None:
            return cell
        address = (address + cell.offset) % (1 << self.program.target.address_bits)
        is_on_stack = cell.memory == "data" and abs(address - self.stack_pointer) < STACK_REACH
        return Cell(STACK, address - self.stack_pointer) if is_on_stack else Cell((), address, cell.memory)


class Destination(NamedTuple):
    """The first byte of an access, for each value of the `selector` bits on which it depends."""

    selector: Bits
    cells: Mapping[int, Cell]


class Addresses:
    """Finds the bytes that an address can mean."""

    def __init__(self, entry: Entry, words: LazyWords, data: Collection[Place]) -> None:
        self.entry, self.words, self.data, self.logic = entry, words, data, entry.logic
        self.width = entry.program.target.address_bits
        self._pointers: dict[Bits, Cell | None] = {}
        # By the truth tables of an address over its index: a cipher reads each of its tables many times.
        self._tables: dict[tuple[str, int, tuple[int, ...]], dict[int, Cell]] = {}

    def destination(self, memory: str, address: Word, condition: Bit) -> Destination:
        if isinstance(address, Term):
            base, offset = with_offset(address)
            bits = self.words.bits(base, self.width)
            if bits not in self._pointers:
                self._pointers[bits] = self._pointer(bits)
            if pointer := self._pointers[bits]:
                half = 1 << self.width - 1
                distance = (pointer.offset + offset + half) % (2 * half) - half
                return Destination((), {0: Cell(pointer.base, distance, memory)})
            return self._indexed(memory, self.words.bits(address, self.width), condition)
        return Destination((), {0: self.entry.cell(Cell((), address, memory))})

    def places_behind(self, bits: Bits) -> list[Place]:
        """The places on which the bits depend, beginning with those of the lowest."""
        return list(dict.fromkeys(place for bit in bits for place in self.entry.sources([bit])))

    def _pointer(self, bits: Bits) -> Cell | None:
        """The pointer on entry from which the address is a fixed distance, if that is proved."""
        if not self.logic.follows_pointers or min(bits) < 2 or len(self.logic.support(bits)) != self.width:
            return None
        base = tuple(self.places_behind(bits))
        whole = tuple(bit for place in base for bit in self.entry.bits(place))
        if len(whole) != self.width or any(place in self.data for place in base):
            return None
        offset = self.logic.number(bits, {})
        moved = self.logic.sum(whole, constant(offset, self.width), 0)
        if (values := self.logic.find(x ^ y for x, y in zip(bits, moved))) is None:
            return Cell(base, offset)
        value = self.logic.number(whole, values)
        raise UnsteadyPointerError(pointer_name(self.entry.program, base), base, value)

    def _indexed(self, memory: str, bits: Bits, condition: Bit) -> Destination:
        if (number := number_of(bits)) is not None:
            return self.destination(memory, number, condition)
        if condition == 1 and self.logic.is_exact and (cut := narrowest_cut(self.logic, bits, MAX_INDEX_BITS)):
            key = memory, len(cut.inputs), cut.tables_of(bits) or ()
            if key not in self._tables:
                addresses = transpose(key[2], 1 << len(cut.inputs))
                self._tables[key] = {at: self.entry.cell(Cell((), each, memory)) for at, each in enumerate(addresses)}
            return Destination(cut.inputs, self._tables[key])
        values = self.logic.values_of(bits, condition, MAX_TABLE)
        if values is None:
            names = ", ".join(place_name(self.entry.program, place) for place in self.places_behind(bits)[:6])
            raise NoVerdictError(
                f"the address depends on {names}, but is no fixed distance from a pointer, "
                f"and no index into a table of up to {MAX_TABLE} bytes; say what is known with --assume or --upper"
            )
        return Destination(bits, {value: self.entry.cell(Cell((), value, memory)) for value in values})
