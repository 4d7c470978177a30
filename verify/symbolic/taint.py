"""Runs routines on real values, and follows which bits the key, the data and unset registers can reach."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...isa.calling import called
from ...isa.domain import INTEGERS, Value, join, split
from ...isa.meaning import Node
from ..assemblers import Image
from ..simulators.simulation import Outcome, Run
from .places import Cell, pushed_arguments
from .program import Program, Step
from .stepping import Channel, DerailedError, Event, Path, Stepper

SECRETS = frozenset({"key", "data"})
# Enough for two instructions, with the XORs that set their flags.
XORS_REMEMBERED = 6


class Tainted(NamedTuple):
    value: int
    # The bits that the sources can change.
    mask: int
    sources: frozenset[str]


Word = int | Tainted


def value_of(word: Word) -> int:
    return word if isinstance(word, int) else word.value


def sources_of(word: Word) -> frozenset[str]:
    return frozenset() if isinstance(word, int) else word.sources


class Taints:
    """A domain that may overstate what a bit depends on, but never understates it."""

    def __init__(self) -> None:
        # The latest XORs, each as its result and its two operands.
        self._xors: deque[tuple[Word, Word, Word]] = deque(maxlen=XORS_REMEMBERED)

    def _undone_xor(self, first: Word, second: Word) -> Word | None:
        """(a ^ b) ^ b is a again. So a pointer stays clean when three XORs exchange it with a secret."""
        for result, a, b in self._xors:
            if result is first or result is second:
                other = second if result is first else first
                for removed, left in ((a, b), (b, a)):
                    if other is removed or (isinstance(other, int) and other == removed):
                        return left
        return None

    def constant(self, number: int, width: int) -> int:
        return INTEGERS.constant(number, width)

    def apply(self, node: Node, args: Sequence[Word], widths: Sequence[int]) -> Word:
        tainted = [arg for arg in args if not isinstance(arg, int)]
        if not tainted:
            return INTEGERS.apply(node, args, widths)  # type: ignore[arg-type]
        if node.op == "ite" and isinstance(args[0], int):
            return args[2 - args[0]]
        if node.op in ("xor", "sub") and args[0] is args[1]:
            return 0
        if node.op == "xor" and (left := self._undone_xor(*args)) is not None:
            return left
        values = [arg if isinstance(arg, int) else arg.value for arg in args]
        masks = [0 if isinstance(arg, int) else arg.mask for arg in args]
        value, mask = INTEGERS.apply(node, values, widths), _mask(node, values, masks, widths) & (1 << node.width) - 1
        if not mask:
            return value
        result = Tainted(value, mask, tainted[0].sources.union(*(arg.sources for arg in tainted[1:])))
        if node.op == "xor":
            self._xors.append((result, args[0], args[1]))
        return result


def _mask(node: Node, values: Sequence[int], masks: Sequence[int], widths: Sequence[int]) -> int:
    either = masks[0] | masks[-1]
    match node.op:
        case "not" | "xor":
            return either
        case "and":
            return either & (values[0] | masks[0]) & (values[1] | masks[1])
        case "or":
            return either & (~values[0] | masks[0]) & (~values[1] | masks[1])
        case "slice" | "cat" | "zext" | "sext":
            return INTEGERS.apply(node, masks, widths)
        case "shl" | "shr" | "sar" | "rol" | "ror" if not masks[1]:
            return INTEGERS.apply(node, (masks[0], values[1]), widths)
        case "add" | "sub" | "mul":
            return -(either & -either)
        case "eq":
            return not (values[0] ^ values[1]) & ~either
    return -1


class UnsetError(DerailedError):
    """A branch or an address depends on a register that nothing has set."""

    def __init__(self, channel: Channel, registers: frozenset[str]) -> None:
        super().__init__(f"{channel.value} depends on {', '.join(sorted(registers))}, which nothing has set")
        self.registers = registers


@dataclass(frozen=True)
class Trace:
    """One call as it ran."""

    path: Path
    events: Sequence[Event]
    # Its value at the first step.
    stack_pointer: int

    @cached_property
    def code(self) -> set[int]:
        return {event.address for event in self.events}

    @cached_property
    def read(self) -> set[int]:
        return {cell.offset for event in self.events for cell in event.loads if cell.memory == "data"}

    @cached_property
    def written(self) -> set[int]:
        return {cell.offset for event in self.events for cell in event.stores if cell.memory == "data"}


class Tracker(Stepper):
    """Follows the one way that the values take. Memory that nothing has written holds the file's values, or zero."""

    def __init__(self, program: Program, memory: dict[Cell, Word]) -> None:
        super().__init__(program, Taints())
        self.path.memory, self.flash = memory, program.target.flash_memory
        self._return_address, self._is_steered = 0, False
        if (position := self.target.device.interrupt_enable) is not None:
            memory[Cell((), position // 8, "status")] = 1 << position % 8

    def call(self, state: Mapping[str, Word], start: int, stop: int) -> Trace:
        """Runs as if the target's own call stood just before `stop`."""
        caller = called(self.target, self.domain, state, start, stop)
        memory = self.path.memory
        written = caller.memory | pushed_arguments(caller)
        memory |= {Cell((), address, name): byte for (name, address), byte in written.items()}
        for name in self.target.abi.on_stack:
            caller.state[name] = Tainted(0, self.target.word_mask, frozenset({name}))
        self._return_address = stop
        registers = {name: caller.state[name] for name in state if name in self.target.state_widths}
        path = self.follow(Path(start, registers, memory))
        return Trace(path, self.events, caller.state["sp"])

    def is_return(self, to: Word) -> bool:
        return value_of(to) == self._return_address

    def known_bit(self, byte: Word, position: int) -> int | None:
        is_unknown = isinstance(byte, Tainted) and byte.mask >> position & 1
        return None if is_unknown else value_of(byte) >> position & 1

    def control(self, path: Path) -> object:
        """The bits that no secret reaches; or all, once a secret has steered the code."""
        words = (*path.state.items(), *path.memory.items())
        return {
            place: word if self._is_steered or isinstance(word, int) else word.value & ~word.mask
            for place, word in words
        }

    def advance(self, start: Path, step: Step) -> Iterator[Path]:
        holds = self.condition_of(step, start)
        for path in super().advance(start, step):
            is_astray = not path.has_returned and path.address not in self.program.steps and not step.targets
            if is_astray and "sp" in self.events[-1].writes:
                raise DerailedError("this does not return to the caller; is the stack unbalanced?")
            if isinstance(holds, Tainted) and step.instruction:
                for name in step.instruction.writes & path.state.keys() - {"sp"}:
                    word, mask = path.state[name], (1 << self.target.widths.get(name, 1)) - 1
                    path.state[name] = Tainted(value_of(word), mask, sources_of(word) | holds.sources)
            yield path

    def ways(self, path: Path, word: Word, width: int, is_branch: bool) -> list[tuple[int, Path]]:
        self._is_steered |= is_branch and isinstance(word, Tainted)
        return [(self._decide(word, Channel.BRANCH) if is_branch else value_of(word), path)]

    def _decide(self, word: Word, channel: Channel) -> int:
        if (sources := sources_of(word)) and not sources & SECRETS:
            raise UnsetError(channel, sources)
        self.expose(channel, word)
        return value_of(word)

    def _cells(self, memory: str, address: Word, size: int) -> tuple[Cell, ...]:
        first = Cell((), self._decide(address, Channel.ADDRESS), memory)
        self.note_access(first, size)
        return tuple(map(first.plus, range(size)))

    def _byte(self, cell: Cell) -> Word:
        if cell in self.path.memory:
            word: Word = self.path.memory[cell]
            return word
        if cell.memory == self.flash and self.program.is_in_flash(cell.offset):
            byte = self.program.flash.get(cell.offset, 0)
        else:
            byte = self.program.ram.get(cell.offset, 0) if cell.memory == "data" else 0
        if isinstance(byte, str):
            raise self.events[-1].step.error(f"this reads what is not known ({byte})")
        return byte

    def load_memory(self, memory: str, address: Value, size: int) -> Value:
        cells = self._cells(memory, address, size)
        self.events[-1].loads += cells
        word = join(self.domain, list(map(self._byte, cells)), 8)
        if sources_of(address):
            return Tainted(value_of(word), (1 << 8 * size) - 1, sources_of(word) | address.sources)
        return word

    def store_memory(self, memory: str, address: Value, value: Value, size: int) -> None:
        cells = self._cells(memory, address, size)
        self.events[-1].stores += cells
        self.path.memory.update(zip(cells, split(self.domain, value, 8, size)))


@dataclass
class TrackedCalls:
    """A `Tracker` in place of a simulator whose RAM is not where the code needs it. Each run is a call."""

    program: Program
    ram_start: int
    name: str = "slicesmith's own interpreter"
    counts_cycles: bool = False

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        outcomes = []
        for each in runs:
            cells = [Cell((), self.ram_start + offset) for offset in range(len(each.ram))]
            path = Tracker(self.program, dict(zip(cells, each.ram))).call(each.state, each.start, each.stop).path
            ram = bytes(value_of(path.memory[cell]) for cell in cells)
            outcomes.append(Outcome({name: value_of(word) for name, word in path.state.items()}, ram))
        return outcomes
