"""Follows scripts in the interpreter, for each function's cycles, its hazards, its leaks and its use of the ABI."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ...ciphers import scripts
from ...ciphers.scripts import CALLER_FILE, Script, Staged
from ...isa.domain import INTEGERS, split
from ...support.sequences import first_difference
from ...verify.symbolic.places import stack_pointer_of
from ...verify.symbolic.program import Step
from ...verify.symbolic.stepping import Channel, Event, Path
from ...verify.symbolic.taint import Tainted, Trace, Tracker, Word, value_of
from ..hazards import RunHazards, misaligned
from ..image import call_effect, call_site
from ..places import Cell
from ..reading.routine import Routine
from ..watching import Leaks, lost_register, unset_state

# About half a minute of the interpreter.
MAX_WATCHED_STEPS = 300_000
# How far below the stack a script's memory ends.
STACK_ROOM = 0x1000


class TooLongError(Exception):
    """The script runs longer than is worth following."""


class _CallTracker(Tracker):
    """Notes what the caller's calls cost, and which protected registers they change."""

    def __init__(self, routine: Routine, memory: dict[Cell, Word], functions: dict[int, str]) -> None:
        super().__init__(routine.listing, memory)
        self.functions, abi = functions, routine.target.abi
        self.protected = [
            name for name in (*abi.saved, *abi.constants) if name not in call_effect(self.target).registers
        ]
        self.cycles, self.lost = list[int](), list[tuple[str, str]]()
        # Of the call that is under way: its function, its first cycle, and the protected registers.
        self._open: tuple[str, int, dict[str, int]] | None = None

    def advance(self, start: Path, step: Step) -> Iterator[Path]:
        if len(self.events) > MAX_WATCHED_STEPS:
            raise TooLongError
        if self._open is None and start.address in self.functions:
            kept = {name: value_of(start.state[name]) for name in self.protected}
            self._open = self.functions[start.address], start.cycles[0], kept
        elif _is_ours(step):
            self.close(start)
        return super().advance(start, step)

    def close(self, path: Path) -> None:
        if self._open:
            (function, first, kept), self._open = self._open, None
            self.cycles.append(path.cycles[0] - first)
            self.lost += [(function, name) for name, value in kept.items() if value_of(path.state[name]) != value]


def _is_ours(step: Step) -> bool:
    return CALLER_FILE in str(step.origin)


class Watcher:
    def __init__(self, routine: Routine, is_aligned: bool) -> None:
        self.routine, self.target, self.is_aligned = routine, routine.target, is_aligned
        self.stack_bytes = 0
        # Each call, with its cycles.
        self.cycles: list[tuple[scripts.Step, int]] = []
        self.faults, self.hazards = list[str](), list[str]()
        # For each buffer, the end of what the code has touched.
        self.extents = Counter[str]()
        self._leaks = Leaks()
        self._paths: dict[str, list[int]] = {}
        self._path_leaks: list[str] = []

    def _address(self, label: str) -> int:
        found = self.routine.listing.label(label)
        assert found
        return found[0]

    def watch(self, script: Script, caller: str) -> None:
        """Buffers of bytes lie at odd addresses, unless the user says that they are aligned."""
        target, staged = self.target, Staged(script, self.target, 0 if self.is_aligned else 1)
        stack = stack_pointer_of(target)
        base = (stack - STACK_ROOM - len(staged.memory)) // 16 * 16
        memory: dict[Cell, Word] = {Cell((), at): byte for at, byte in enumerate(staged.memory, base)}
        for name, buffer in script.buffers.items():
            sources = frozenset({"key" if name == "key" else "data"})
            for at, byte in enumerate(buffer.before if buffer.is_secret else (), base + staged.offsets[name]):
                memory[Cell((), at)] = Tainted(byte, 0xFF, sources)
        state = unset_state(target, Random(0))
        pointer = target.abi.arguments[0]
        state |= {**target.abi.constants, **dict(zip(pointer, split(INTEGERS, base, target.word_bits, len(pointer))))}
        tracker = _CallTracker(self.routine, memory, {self._address(s.function): s.function for s in script.steps})
        trace = tracker.call(state | {"sp": stack}, self._address(caller), call_site(self.routine.listing, 0))
        tracker.close(trace.path)
        self.cycles += zip(script.steps, tracker.cycles)
        own = [event for event in trace.events if not _is_ours(event.step)] if tracker.lost else []
        self.faults += (lost_register(*each, own) for each in tracker.lost)
        self.hazards += RunHazards(self.routine, trace.events, trace.stack_pointer).found(trace.path)
        self._note_accesses(trace, {name: base + at for name, at in staged.offsets.items()}, script)
        self._note_leaks(trace, script)
        on_stack = [at for at in trace.written if stack - STACK_ROOM < at <= stack]
        self.stack_bytes = max(self.stack_bytes, stack - min(on_stack, default=stack))

    def _note_accesses(self, trace: Trace, addresses: dict[str, int], script: Script) -> None:
        for name, start in addresses.items():
            within = range(start, start + len(script.buffers[name].before))
            touched = (at + 1 - start for at in trace.read | trace.written if at in within)
            self.extents[name] = max([self.extents[name], *touched])
            for event in trace.events:
                if event.alignment > 1 and (at := event.accessed.offset) % event.alignment:
                    self.hazards += [misaligned(event, f"the {name}")] if at in within else []

    def _note_leaks(self, trace: Trace, script: Script) -> None:
        """Whether a tag is right is no secret. So in decryption, a branch that runs only once may depend on it."""
        exposing: list[Event] = [event for event in trace.events if event.exposed and not _is_ours(event.step)]
        runs = Counter(event.address for event in exposing)
        for event in exposing:
            for channel, word in event.exposed:
                if not (script.path and channel is Channel.BRANCH and runs[event.address] == 1):
                    self._leaks.add(event.step.origin, channel, word)
        path = [event.address for event in trace.events]
        if script.path and (fork := first_difference(self._paths.setdefault(script.path, path), path)):
            origin = trace.events[fork - 1].step.origin
            self._path_leaks.append(f"{origin}: the branch depends on which byte of the tag is wrong")

    @property
    def leaks(self) -> Iterator[str]:
        yield from self._path_leaks
        yield from self._leaks
