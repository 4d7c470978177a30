"""Runs a routine on unknown values. Where a branch depends on them it takes both ways, and joins them again."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...isa.domain import join, split
from ...isa.machine import Machine
from ...isa.meaning import Node
from ...isa.parser import idiom
from .bits import Bit, Bits, NoVerdictError, constant
from .memory import Addresses, Destination, Entry
from .places import STACK, Cell, Place, place_name, width_of
from .program import Step
from .stepping import Channel, DerailedError, Event, Path, Stepper
from .words import LazyWords, Term, Word, word_of

MAX_FORKS = 1024
MAX_JUMPS = 64
# A branch that depends on more places than this depends on data, not on a count.
MAX_COUNT_PLACES = 4
# A word that is loaded from a table of bytes reaches past its end in the last few rows.
MAX_UNKNOWN_ROWS = 8
# The time in which Z3 may show that a branch never goes one of its ways.
BRANCH_SECONDS = 0.5


class _Table(NamedTuple):
    """All bytes that a load may read, and the word that it gives for each value of its index."""

    cells: tuple[Cell, ...]
    entries: list[Word]
    # What had been stored in each of the bytes by then, if anything.
    stored: list[Word | None]


class Execution(Stepper):
    """One run from `start` to the return or to `stop`. `data` are the inputs, which are never taken for pointers.

    If it `keeps_results`, its events hold every value, which for a whole cipher takes much memory.
    """

    def __init__(
        self,
        entry: Entry,
        start: int,
        stop: int | None,
        data: Collection[Place] = (),
        watched: Collection[Place] = (),
        keeps_results: bool = True,
    ) -> None:
        self.entry, self.logic, self.words = entry, entry.logic, LazyWords(entry.logic)
        super().__init__(entry.program, self.words, watched)
        # A logic that has room for more gates can follow longer runs.
        self.max_steps = max(self.max_steps, self.logic.max_atoms)
        self.addresses = Addresses(entry, self.words, data)
        self.flash, self.keeps_results = self.target.flash_memory, keeps_results
        self._decisions = 0
        # By the address of a branch: how often it has gone both ways, and on what it depended the first time.
        self._forks, self._tests = Counter[int](), dict[int, Bits]()
        self._entry_words: dict[Cell, Word] = {}
        self._tables: dict[tuple[tuple[Cell, ...], int], _Table] = {}
        state = {name: word_of(entry.bits(name)) for name in self.target.state_widths}
        # Where a return at once would find its address, where it would lead, and the stack pointer after it.
        self.return_cells: tuple[Cell, ...] = ()
        self.return_address: Bits | None = None
        self.stack_after_return: Word | None = None
        if "return" in self.target.idioms:
            self._rehearse_return(state)
        try:
            self.follow(Path(start, state), stop)
        except NoVerdictError as error:
            error.args = (f"{error}{self._advice_on_loops()}",)
            raise

    def _advice_on_loops(self) -> str:
        """A branch that has forked again and again is mostly that of a loop whose count is an argument."""
        for address, count in self._forks.most_common(1):
            names = [place_name(self.program, place) for place in self.addresses.places_behind(self._tests[address])]
            if count > 1 and 0 < len(names) <= MAX_COUNT_PLACES:
                origin = self.program.steps[address].origin
                return f" (the loop at {origin} depends on {', '.join(names)}; see --assume)"
        return ""

    def perform(self, path: Path, event: Event) -> Word:
        if not self.logic.follows_pointers:
            self.words.close_sums()
        to: Word = super().perform(path, event)
        if self.keeps_results and (line := event.step.instruction):
            written = (*line.writes, *event.stored_registers)
            event.results = {name: path.state[name] for name in written if name in self.target.general}
            event.results |= {cell: path.memory[cell] for cell in event.stores}
        return to

    def bits(self, place: Place) -> Bits:
        """What a place holds at the end."""
        word = self._byte(self.path, place) if isinstance(place, Cell) else self.path.state[place]
        return self.words.bits(word, width_of(self.target, place))

    @property
    def needs_alignment(self) -> bool:
        """Whether the result holds only for aligned pointers."""
        aligned = (event for event in self.events if event.alignment > 1)
        return any(event.accessed.base not in ((), STACK) for event in aligned)

    def _rehearse_return(self, state: dict[str, Word]) -> None:
        def unwritten(memory: str, address: int) -> Word:
            self.return_cells += (self.entry.cell(Cell((), address, memory)),)
            return self._byte(self.path, self.return_cells[-1])

        after = Machine(self.target, self.words, dict(state), unwritten=unwritten).run(idiom(self.target, "return"))
        self.return_address = self.words.bits(after.state["pc"], self.target.address_bits)
        self.stack_after_return = after.state.get("sp")

    def is_return(self, to: Word) -> bool:
        if isinstance(to, int) or _chooses_among_numbers(to):
            return False
        return self.words.bits(to, self.target.address_bits) == self.return_address

    def known_bit(self, byte: Word, position: int) -> int | None:
        bit = self.words.bits(self.words.apply(Node("slice", 1, number=position), (byte,), (8,)), 1)[0]
        return bit if bit < 2 else None

    def control(self, path: Path) -> object:
        values = (*path.state.items(), *path.memory.items())
        return self._decisions, path.frames, {place: value for place, value in values if isinstance(value, int)}

    def advance(self, start: Path, step: Step) -> Iterator[Path]:
        self.logic.check_time()
        return super().advance(start, step)

    def join(self, path: Path, other: Path) -> None:
        for name, word in path.state.items():
            path.state[name] = self._either(other.condition, other.state[name], word, width_of(self.target, name))
        for cell in dict.fromkeys((*path.memory, *other.memory)):
            path.memory[cell] = self._either(other.condition, self._byte(other, cell), self._byte(path, cell), 8)
        path.condition = self.logic.either(path.condition, other.condition)
        path.cycles = min(path.cycles[0], other.cycles[0]), max(path.cycles[1], other.cycles[1])
        path.masked_by = path.masked_by or other.masked_by

    def _either(self, condition: Bit, chosen: Word, other: Word, width: int) -> Word:
        if chosen == other:
            return chosen
        return self.words.apply(Node("ite", width), (word_of((condition,)), chosen, other), (1, width, width))

    def ways(self, path: Path, word: Word, width: int, is_branch: bool) -> list[tuple[int, Path]]:
        if isinstance(word, int):
            return [(word, path)]
        if _chooses_among_numbers(word):
            test, taken, other = word.args
            return [(taken if holds else other, each) for holds, each in self.ways(path, test, 1, is_branch)]  # type: ignore[misc]
        self._decisions += 1
        bits = self.words.bits(word, width)
        values = [0, 1] if width == 1 else self.logic.values_of(bits, path.condition, MAX_JUMPS)
        if values is None:
            raise self._lost(self.events[-1])
        conditions = {
            value: self.logic.both(path.condition, self.logic.equal(bits, constant(value, width))) for value in values
        }
        possible = [value for value, bit in conditions.items() if self._may_hold(bit)]
        if len(possible) == 1:
            return [(possible[0], path)]
        if is_branch:
            self.expose(Channel.BRANCH, word)
            self._forks[self.events[-1].address] += 1
            self._tests.setdefault(self.events[-1].address, bits)
        if self._forks.total() > MAX_FORKS:
            raise NoVerdictError(f"more than {MAX_FORKS} branches depend on unknown values; give them with --assume")
        return [(value, path.branch(conditions[value])) for value in possible]

    def _may_hold(self, condition: Bit) -> bool:
        """A way that cannot be ruled out soon is followed too: its condition keeps the result right."""
        with suppress(NoVerdictError), self.logic.limited(BRANCH_SECONDS):
            return self.logic.find([condition]) is not None
        return condition != 0

    def _lost(self, event: Event) -> Exception:
        returns = [line.form for line in idiom(self.target, "return")] if self.return_address else []
        if "sp" in event.writes or (event.step.instruction and event.step.instruction.form in returns):
            return DerailedError(
                "this does not return to the caller: the stack is unbalanced, or the address overwritten"
            )
        return NoVerdictError("the address of this jump is unknown")

    def _byte(self, path: Path, cell: Cell) -> Word:
        if cell in path.memory:
            word: Word = path.memory[cell]
            return word
        if cell not in self._entry_words:
            self._entry_words[cell] = word_of(self.entry.bits(cell))
        return self._entry_words[cell]

    def _destination(self, memory: str, address: Word, size: int) -> Destination:
        event, destination = self.events[-1], self.addresses.destination(memory, address, self.path.condition)
        distinct = set(destination.cells.values())
        if len(distinct) > 1:
            self.expose(Channel.ADDRESS, address)
        for cell in {min(distinct), max(distinct)}:
            self.note_access(cell, size)
        if odd := [cell for cell in distinct if cell.offset % event.alignment]:
            raise event.step.error(f"{place_name(self.program, min(odd))} is not aligned for an access of {size} bytes")
        return destination

    def load_memory(self, memory: str, address: Word, size: int) -> Word:
        index, cells = self._destination(memory, address, size)
        key = tuple(cells.values()), size
        table = self._tables.get(key)
        if table is None or table.stored != [*map(self.path.memory.get, table.cells)]:
            rows = [_row(cell, size) for cell in cells.values()]
            words = [join(self.words, [self._byte(self.path, cell) for cell in row], 8) for row in rows]
            every = tuple(cell for row in rows for cell in row)
            table = _Table(every, words, [*map(self.path.memory.get, every)])
            if index:
                self._tables[key] = table
        self.events[-1].loads += table.cells
        if len(cells) == 1:
            self._decisions += isinstance(address, Term) and isinstance(table.entries[0], int)
            return table.entries[0]
        if len(cells) == 1 << len(index) and sum(isinstance(word, Term) for word in table.entries) <= MAX_UNKNOWN_ROWS:
            return word_of(self._substituted(index, table.entries, 8 * size))
        entries = {at: self.words.bits(word, 8 * size) for at, word in zip(cells, table.entries)}
        return word_of(self.logic.look_up(index, entries))

    def _substituted(self, index: Bits, entries: Sequence[Word], width: int) -> Bits:
        """A look-up in a table of numbers, whose last rows may reach into what is unknown."""
        unknown = {at: self.words.bits(word, width) for at, word in enumerate(entries) if isinstance(word, Term)}
        numbers = [word if isinstance(word, int) else 0 for word in entries]
        for at, bits in unknown.items():
            numbers[at] = sum(1 << position for position, bit in enumerate(bits) if bit == 1)
        result = self.logic.substitute(index, numbers, width)
        for at, bits in unknown.items():
            is_here = self.logic.function(index, 1 << at)
            result = tuple(old ^ self.logic.both(is_here, bit) if bit > 1 else old for old, bit in zip(result, bits))
        return result

    def store_memory(self, memory: str, address: Word, value: Word, size: int) -> None:
        index, cells = self._destination(memory, address, size)
        for at, first in cells.items():
            is_here = self.logic.equal(index, constant(at, len(index))) if len(cells) > 1 else 1
            for cell, byte in zip(_row(first, size), split(self.words, value, 8, size)):
                if not cell.base and memory == self.flash and self.program.is_in_flash(cell.offset):
                    raise self.events[-1].step.error("this stores into flash")
                old = byte if is_here == 1 else self._byte(self.path, cell)
                self.path.memory[cell] = self._either(is_here, byte, old, 8)
                self.events[-1].stores += (cell,)


def _row(first: Cell, size: int) -> list[Cell]:
    return [first, *map(first.plus, range(1, size))]


def _chooses_among_numbers(word: Term) -> bool:
    """Whether it is such as the address after a conditional branch."""
    return word.node.op == "ite" and all(isinstance(arg, int) for arg in word.args[1:])
