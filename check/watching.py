"""Calls of a user's routines in the interpreter, which follows secrets and unset registers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from random import Random

from ..ciphers.calls import Buffers, Call
from ..ciphers.symbolic_calls import Caller
from ..verify.assemblers import toolchain
from ..verify.kernels import random_state
from ..verify.symbolic.bits import number_of
from ..verify.symbolic.places import Cell, stack_pointer_of
from ..verify.symbolic.stepping import Channel, Event
from ..verify.symbolic.taint import SECRETS, Tainted, Trace, Tracker, Word
from .clobbers import undeclared
from .hazards import RunHazards, misaligned
from .image import call_site
from .reading.routine import Routine
from .results import CheckResult, tested_on

# Buffers by their names: those that were given, the right results, and the wrong ones.
Failure = tuple[Mapping[str, bytes], Mapping[str, bytes], Mapping[str, bytes]]


class Watcher:
    """Gathers the hazards and the leaks of calls, whichever kind of cipher they belong to."""

    def __init__(self, routine: Routine) -> None:
        self.routine, self.listing, self.target = routine, routine.listing, routine.target
        self.stack = stack_pointer_of(self.target)
        self.hazards: list[str] = []
        # The secrets that each line exposes through each channel.
        self._exposed = defaultdict[tuple[object, Channel], set[str]](set)

    def interpret(
        self, tracker: Tracker, caller: Caller, call: Call, buffers: Buffers, secrets: Collection[str]
    ) -> Trace:
        """Runs a call. Registers and flags that nothing sets hold random bits, each tainted with its own name."""
        state: dict[str, Word] = {
            name: Tainted(value, (1 << self.target.state_widths[name]) - 1, frozenset({name}))
            for name, value in random_state(self.target, Random(0), 0).items()
        }
        state |= caller.numbers(call, buffers)[0] | {"sp": self.stack}
        for name, place, bits in caller.passed(call, buffers):
            value, sources = number_of(bits) or 0, frozenset({"key" if name == "key" else "data"})
            word = Tainted(value, (1 << len(bits)) - 1, sources) if name in secrets else value
            if isinstance(place, Cell):
                tracker.path.memory[place] = word
            else:
                state[place] = word
        return tracker.call(state, call.address, call_site(self.listing, 0))

    def note(self, trace: Trace, may_leak: Callable[[Event, Channel], bool] = lambda event, channel: False) -> None:
        self.hazards += RunHazards(self.routine, trace.events, trace.stack_pointer).found(trace.path)
        self.hazards += undeclared(self.routine, trace.events)
        for event in trace.events:
            for channel, word in event.exposed:
                if not may_leak(event, channel):
                    self._exposed[event.step.origin, channel] |= word.sources & SECRETS

    def note_alignment(self, trace: Trace, buffers: Mapping[str, range]) -> None:
        """Notes the accesses that need these buffers of bytes to be aligned."""
        for event, address in unaligned_accesses(trace):
            self.hazards += (misaligned(event, f"the {name}") for name, span in buffers.items() if address in span)

    def leaks(self) -> Iterator[str]:
        for (origin, channel), names in self._exposed.items():
            if what := " and ".join(f"the {secret}" for secret in sorted(names, reverse=True)):
                yield f"{origin}: {channel.value} depends on {what}"

    def result(self, faults: Sequence[str], failure: Failure | None, vectors: int, machine: str) -> CheckResult:
        """The verdict after so many vectors in a simulator, with all that was noted here."""
        example = None
        if failure:
            inputs, expected, actual = ({name: data.hex() for name, data in each.items()} for each in failure)
            example = {"inputs": inputs, "others": {}, "expected": expected, "actual": actual, "replayed_in": machine}
        return CheckResult(
            equivalent=not faults,
            method=tested_on(vectors),
            vectors=vectors,
            counterexample=example,
            diagnosis="; ".join(dict.fromkeys(faults)) or None,
            hazards=tuple(dict.fromkeys(self.hazards)),
            leaks=tuple(dict.fromkeys(self.leaks())),
            verified=(toolchain(self.target).assemble[0], machine),
        )


def unaligned_accesses(trace: Trace) -> Iterator[tuple[Event, int]]:
    """The accesses whose address is no multiple of what they need, each with that address."""
    wide = (event for event in trace.events if event.alignment > 1)
    return ((event, event.accessed.offset) for event in wide if event.accessed.offset % event.alignment)


def lost_register(function: str, register: str, events: Iterable[Event]) -> str:
    """The fault of a function that does not keep a register, at the first of its events that writes it."""
    where = next((f"{event.step.origin}: " for event in events if register in event.writes), "")
    return f"{where}{function} overwrites {register}, which the ABI protects"
