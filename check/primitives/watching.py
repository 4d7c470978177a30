"""Follows scripts in the interpreter, for each function's cycles, its hazards, its leaks and its use of the ABI."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...ciphers import scripts
from ...ciphers.calls import Call, bits_of
from ...ciphers.scripts import CALLER_FILE, Script, Staged
from ...ciphers.symbolic_calls import Caller
from ...support.sequences import first_difference
from ...verify.symbolic.program import Step
from ...verify.symbolic.stepping import Channel, Event, Path
from ...verify.symbolic.taint import Trace, Tracker, Word, value_of
from ..image import call_effect
from ..places import Cell
from ..reading.routine import Routine
from ..watching import Watcher, lost_register

# About half a minute of the interpreter.
MAX_WATCHED_STEPS = 300_000
# How far below the stack a script's memory ends.
STACK_ROOM = 0x1000
# The name of that memory, which is the one argument of a script's caller.
SCRIPT_MEMORY = "slots"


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


class ScriptWatcher(Watcher):
    def __init__(self, routine: Routine, is_aligned: bool) -> None:
        super().__init__(routine)
        self.is_aligned = is_aligned
        self.stack_bytes = 0
        # Each call, with its cycles.
        self.cycles: list[tuple[scripts.Step, int]] = []
        self.faults: list[str] = []
        # For each buffer, the end of what the code has touched.
        self.extents = Counter[str]()
        self._paths: dict[str, list[int]] = {}
        self._path_leaks: list[str] = []

    def watch(self, script: Script, call: Call) -> None:
        """Buffers of bytes lie at odd addresses, unless the user says that they are aligned."""
        listing, stack, staged = self.listing, self.stack, Staged(script, self.target, 0 if self.is_aligned else 1)
        base = (stack - STACK_ROOM - len(staged.memory)) // 16 * 16
        addresses = {SCRIPT_MEMORY: base} | {buffer: base + at for buffer, at in staged.offsets.items()}
        secrets = {buffer: bits_of(each.before) for buffer, each in script.buffers.items() if each.is_secret}
        caller = replace(Caller.from_c(listing, addresses), fixed=frozenset(secrets))
        memory: dict[Cell, Word] = {Cell((), at): byte for at, byte in enumerate(staged.memory, base)}
        functions = {label[0]: s.function for s in script.steps if (label := listing.label(s.function))}
        tracker = _CallTracker(self.routine, memory, functions)
        trace = self.interpret(tracker, caller, call, secrets, secrets)
        tracker.close(trace.path)
        self.cycles += zip(script.steps, tracker.cycles)
        own = [event for event in trace.events if not _is_ours(event.step)]
        self.faults += (lost_register(*each, own) for each in tracker.lost)
        self._note_with_tag(trace, script)
        for buffer in staged.offsets:
            span = range(addresses[buffer], addresses[buffer] + len(script.buffers[buffer].before))
            touched = (at + 1 - span.start for at in trace.read | trace.written if at in span)
            self.extents[buffer] = max([self.extents[buffer], *touched])
            self.note_alignment(trace, {buffer: span})
        on_stack = [at for at in trace.written if stack - STACK_ROOM < at <= stack]
        self.stack_bytes = max(self.stack_bytes, stack - min(on_stack, default=stack))

    def _note_with_tag(self, trace: Trace, script: Script) -> None:
        """Whether a tag is right is no secret. So in decryption, a branch that runs only once may depend on it."""
        runs = Counter(event.address for event in trace.events if event.exposed)

        def may_leak(event: Event, channel: Channel) -> bool:
            is_verdict = script.path and channel is Channel.BRANCH and runs[event.address] == 1
            return bool(is_verdict) or _is_ours(event.step)

        self.note(trace, may_leak)
        path = [event.address for event in trace.events]
        if script.path and (fork := first_difference(self._paths.setdefault(script.path, path), path)):
            origin = trace.events[fork - 1].step.origin
            self._path_leaks.append(f"{origin}: the branch depends on which byte of the tag is wrong")

    def leaks(self) -> Iterator[str]:
        yield from self._path_leaks
        yield from super().leaks()
