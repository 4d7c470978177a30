"""The one loop that steps through a program. Subclasses say what a value is, and which ways an unknown one opens."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from fnmatch import fnmatchcase

from ...isa.domain import Domain, Value, evaluate
from ...isa.machine import Machine
from ...isa.program import unread_flags
from ...support.errors import VerificationError
from .bits import Bit, NoVerdictError
from .places import Cell, Place
from .program import Program, Step, cycles_of, is_call, step_at

MAX_STEPS = 300_000
MAX_PATHS = 40
MAX_CALL_DEPTH = 200


class DerailedError(VerificationError):
    """The code does not come back to its caller."""


class Channel(Enum):
    """What an unknown value can show itself through, in the words of a report."""

    BRANCH = "the branch"
    ADDRESS = "the address"
    TIME = "the time of this instruction"


@dataclass
class Path:
    """One way through the code, with the state that it has reached."""

    address: int
    state: dict[str, Value]
    memory: dict[Cell, Value] = field(default_factory=dict)
    condition: Bit = 1
    # Where the calls that are under way will return to.
    frames: tuple[int, ...] = ()
    # The least and the most.
    cycles: tuple[int, int] = (0, 0)
    has_returned: bool = False
    last: Step | None = None
    # The step that has turned interrupts off, while they are.
    masked_by: Step | None = None

    @property
    def position(self) -> tuple[int, ...]:
        """The path that is furthest behind runs first, so that it meets the others."""
        return (*(frame - 1 for frame in self.frames), self.address)

    def branch(self, condition: Bit) -> "Path":
        return replace(self, state=dict(self.state), memory=dict(self.memory), condition=condition)

    def spend(self, cycles: int) -> None:
        self.cycles = self.cycles[0] + cycles, self.cycles[1] + cycles

    def meets(self, other: "Path") -> bool:
        is_at_same_step = (self.position, self.has_returned) == (other.position, other.has_returned)
        return is_at_same_step and self.state.get("sp") == other.state.get("sp")


@dataclass(slots=True, eq=False)
class Event:
    """One step as it ran."""

    address: int
    step: Step
    loads: tuple[Cell, ...] = ()
    stores: tuple[Cell, ...] = ()
    # The registers that it loads and stores by their addresses.
    loaded_registers: tuple[str, ...] = ()
    stored_registers: tuple[str, ...] = ()
    # The multiple of which the address of its access must be.
    alignment: int = 1
    # The unknown values that decided its way, its address or its time.
    exposed: tuple[tuple[Channel, Value], ...] = ()
    # The values that it gave to general registers and to memory, if the run records them.
    results: dict[Place, Value] = field(default_factory=dict)
    # The stack pointer after it, and whether an interrupt may come before the next step.
    stack_pointer: Value = None
    is_interruptible: bool = True

    @property
    def reads(self) -> set[Place]:
        line, test = self.step.instruction, self.step.test
        return {*self.loads, *self.loaded_registers, *(line.reads if line else ()), *(test.reads if test else ())}

    @property
    def writes(self) -> set[Place]:
        line = self.step.instruction
        return {*self.stores, *self.stored_registers, *(line.writes if line else ())}

    @property
    def accessed(self) -> Cell:
        """The first byte that a load or a store reaches."""
        return (self.loads or self.stores)[0]

    def exposes(self, channel: Channel) -> bool:
        return any(each is channel for each, _ in self.exposed)


def _idle_flags(program: Program) -> frozenset[str]:
    """The flags that no step reads."""
    steps = program.steps.values()
    unread = unread_flags(program.target, (step.instruction for step in steps if step.instruction))
    return unread.difference(*(step.test.reads for step in steps if step.test))


class Stepper(Machine, ABC):
    """A value is an `int` where it is known. The `watched` flags are right at the end, even if no step reads them."""

    def __init__(self, program: Program, domain: Domain, watched: Collection[Place] = ()) -> None:
        super().__init__(program.target, domain, {})
        self.program, self.idle = program, _idle_flags(program).difference(watched)
        self.max_steps = MAX_STEPS
        self.events: list[Event] = []
        self.path = Path(0, {})
        patterns = self.target.device.variable_time
        self._variable_time = {f for f in self.target.forms if any(fnmatchcase(f.mnemonic, p) for p in patterns)}

    def _register_at(self, memory: str, address: Value, size: int) -> str | None:
        target = self.target
        if target.device.registers_are_mapped and memory == "data" and 8 * size == target.word_bits == 8:
            return target.general[address] if isinstance(address, int) and address < len(target.general) else None
        return None

    def load(self, memory: str, address: Value, size: int) -> Value:
        if name := self._register_at(memory, address, size):
            self.events[-1].loaded_registers += (name,)
            return self.state[name]
        return self.load_memory(memory, address, size)

    def store(self, memory: str, address: Value, value: Value, size: int) -> None:
        if name := self._register_at(memory, address, size):
            self.events[-1].stored_registers += (name,)
            self.state[name] = value
        else:
            self.store_memory(memory, address, value, size)

    @abstractmethod
    def load_memory(self, memory: str, address: Value, size: int) -> Value: ...

    @abstractmethod
    def store_memory(self, memory: str, address: Value, value: Value, size: int) -> None: ...

    @abstractmethod
    def ways(self, path: Path, word: Value, width: int, is_branch: bool) -> list[tuple[int, Path]]:
        """Each value of a word that is followed from here, with the path on which the word has it."""

    @abstractmethod
    def is_return(self, to: Value) -> bool:
        """Whether a jump goes back to the caller."""

    @abstractmethod
    def known_bit(self, byte: Value, position: int) -> int | None: ...

    @abstractmethod
    def control(self, path: Path) -> object:
        """All that decides the way from here. If it comes again at the same step, the code loops for ever."""

    def join(self, path: Path, other: Path) -> None:
        """Takes a path that has come to the same step into `path`. Only runs that follow several ways need it."""
        raise NotImplementedError

    def follow(self, start: Path, stop: int | None = None) -> Path:
        """Runs until every path has returned or has reached `stop`, and gives them joined."""
        waiting, ended = [start], list[Path]()
        # Brent's method finds an endless loop: each state is compared with that at the last power of two.
        checkpoint: tuple[int, object] = (-1, None)
        while waiting:
            path = self.path = min(waiting, key=lambda each: each.position) if waiting[1:] else waiting[0]
            waiting = [each for each in waiting if each is not path]
            for other in [each for each in waiting if each.meets(path)]:
                self.join(path, other)
                waiting = [each for each in waiting if each is not other]
            if path.has_returned or (path.address == stop and not path.frames):
                ended.append(path)
                continue
            step, count = step_at(self.program, path.address, path.last), len(self.events)
            if checkpoint[0] == path.address and checkpoint[1] == self.control(path):
                raise step.error("this loop never ends")
            if count.bit_count() <= 1:
                checkpoint = path.address, self.control(path)
            if count == self.max_steps or len(path.frames) > MAX_CALL_DEPTH:
                raise step.error(f"the code is still running after {count} instructions; does it never end?")
            if len(waiting) > MAX_PATHS:
                raise NoVerdictError(f"{step.origin}: how often this runs is unknown; give the count with --assume")
            try:
                waiting += self.advance(path, step)
            except (NoVerdictError, DerailedError) as error:
                error.args = (f"{step.origin}: {error}",)
                raise
        for other in ended[1:]:
            if other.has_returned != ended[0].has_returned:
                raise NoVerdictError("for some inputs the code returns, and for others it runs on; select more of it")
            self.join(ended[0], other)
        self.path = ended[0]
        return self.path

    def condition_of(self, step: Step, path: Path) -> Value:
        return evaluate(step.test, self.domain, path.state)[step.test.writes["holds"]] if step.test else 1

    def advance(self, start: Path, step: Step) -> Iterator[Path]:
        """The paths that lead on from one step."""
        event, start.last = Event(start.address, step), step
        event.stack_pointer, event.is_interruptible = start.state.get("sp"), not start.masked_by
        self.events.append(event)
        is_branch = bool(step.instruction and not step.instruction.form.is_computation)
        for holds, path in self.ways(start, self.condition_of(step, start), 1, is_branch):
            if holds:
                yield from self._jumps(path, event, self.perform(path, event))
            else:
                path.address += step.cost.bytes
                path.spend(1)
                yield path

    def perform(self, path: Path, event: Event) -> Value:
        """Carries out a step whose condition holds, and gives the address of the next."""
        self.path, self.state = path, path.state
        step, line = event.step, event.step.instruction
        following = self.state["next"] = event.address + step.cost.bytes
        if line:
            if "beyond" in line.form.reads:
                self.state["beyond"] = following + step_at(self.program, following, step).cost.bytes
            for name in sorted(line.reads) if line.form in self._variable_time else ():
                self.expose(Channel.TIME, self.state[name])
            self.labels = step.targets
            self.execute(line, self.idle)
        if event.stores and event.stores[0].memory == "status":
            path.masked_by = (path.masked_by or step) if self._masks_interrupts(path) else None
        # The step after one that allows interrupts still runs before any.
        event.is_interruptible &= not path.masked_by
        event.stack_pointer = self.state.get("sp")
        self.state.pop("beyond", None)
        return self.state.pop("pc", self.state.pop("next"))

    def _masks_interrupts(self, path: Path) -> bool:
        device = self.target.device
        for position, masking in ((device.interrupt_enable, 0), (device.interrupt_mask, 1)):
            if position is not None and (cell := Cell((), position // 8, "status")) in path.memory:
                return self.known_bit(path.memory[cell], position % 8) == masking
        return False

    def _jumps(self, path: Path, event: Event, to: Value) -> Iterator[Path]:
        step, following = event.step, event.address + event.step.cost.bytes
        if self.is_return(to):
            path.has_returned, path.address, path.frames = True, 1 << self.target.address_bits, ()
            path.spend(cycles_of(step, event.address, None))
            yield path
            return
        for value, each in self.ways(path, to, self.target.address_bits, is_branch=True):
            each.address = value
            each.spend(cycles_of(step, event.address, value))
            if value != following and is_call(step.instruction):
                each.frames += (following,)
            elif each.frames[-1:] == (value,):
                each.frames = each.frames[:-1]
            yield each

    def expose(self, channel: Channel, word: Value) -> None:
        if not isinstance(word, int):
            self.events[-1].exposed += ((channel, word),)

    def note_access(self, cell: Cell, size: int) -> None:
        """Records the alignment that an access needs. Raises if it reaches a register or a peripheral."""
        event, abi = self.events[-1], self.target.abi
        if not (abi.unaligned_access and 8 * size <= self.target.word_bits and not self._moves_list(event)):
            event.alignment = min(size, abi.alignment)
        if cell.memory == "data" and not cell.base and any(cell.offset in each for each in self.target.device.mapped):
            raise event.step.error(
                f"the address {cell.offset:#x} is that of a register or a device, which is not supported"
            )

    def _moves_list(self, event: Event) -> bool:
        return bool(event.step.instruction and event.step.instruction.form.list_operand)
