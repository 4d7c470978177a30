"""What is right in the model and unsafe on the device: found in a run's events, whichever kind of run it was."""

import pathlib
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from ..isa.calling import trial_call
from ..isa.target import Target
from ..support.files import read_text
from ..verify.symbolic.places import STACK_REACH, stack_pointer_of
from ..verify.symbolic.stepping import Event, Path
from .places import STACK, Cell, Place
from .reading.routine import Routine

_BYTE_TYPES = re.compile(r"\b(u?int8_t|u8|char|void|byte)\b", re.IGNORECASE)


@cache
def return_address_slot(target: Target) -> range:
    """Where a call leaves its return address, from the stack pointer after it. All below that is free."""
    if "call" not in target.idioms:
        return range(0)
    after = trial_call(target)
    offsets = [address - after.state["sp"] for _, address in after.memory]
    return range(min(offsets, default=0), max(offsets, default=-1) + 1)


class RunHazards:
    """`stack_pointer` is that on entry. The caller has asked for results in the `operands`."""

    def __init__(
        self, routine: Routine, events: Sequence[Event], stack_pointer: int, operands: Collection[Place] = ()
    ) -> None:
        self.routine, self.target, self.events = routine, routine.target, events
        self.stack_pointer, self.operands = stack_pointer, operands
        self.slot = return_address_slot(self.target)

    def found(self, end: Path) -> list[str]:
        found = [*self._below_stack_pointer(), *self._torn_stack_pointer(), *self._untyped_symbols()]
        if end.has_returned:
            found += self._callers_frame()
        if end.masked_by and (end.has_returned or not self.routine.file.lines):
            found.append(f"{end.masked_by.origin}: this turns interrupts off, and they are left off")
        return list(dict.fromkeys(found))

    def _on_stack(self, cells: Sequence[Cell]) -> Iterator[tuple[Cell, int]]:
        """The cells that belong to the stack, each with its distance from the stack pointer on entry."""
        for cell in cells:
            if cell.memory == "data" and cell.base in ((), STACK):
                address = cell.offset + stack_pointer_of(self.target) if cell.base else cell.offset
                if abs(address - self.stack_pointer) < STACK_REACH:
                    yield cell, address - self.stack_pointer

    def _below_stack_pointer(self) -> Iterator[str]:
        safe, exposed = dict[int, Event](), dict[int, Event]()
        last_top = None
        for event in self.events:
            for _, offset in self._on_stack(event.loads):
                if writer := exposed.pop(offset, None):
                    yield (
                        f"{writer.step.origin}: this data lies below the stack pointer before it is read again, "
                        "where an interrupt overwrites it"
                    )
            for _, offset in self._on_stack(event.stores):
                safe[offset], last_top = event, None
                exposed.pop(offset, None)
            if event.is_interruptible and isinstance(event.stack_pointer, int) and not _writes_half(event):
                top = event.stack_pointer - self.stack_pointer + self.slot.start
                if top != last_top:
                    exposed |= {offset: safe.pop(offset) for offset in list(safe) if offset < top}
                last_top = top

    def _torn_stack_pointer(self) -> Iterator[str]:
        first, is_open = None, False
        for event in self.events:
            if _writes_half(event):
                if first and _form_of(first) != _form_of(event):
                    if is_open:
                        yield (
                            f"{first.step.origin}: the stack pointer is written in two halves with interrupts on; "
                            "one that comes between them uses a wrong stack"
                        )
                    first = None
                else:
                    first, is_open = event, False
            elif "sp" in event.writes:
                first = None
            is_open |= event.is_interruptible

    def _callers_frame(self) -> Iterator[str]:
        """What is read before it is written is taken for an argument on the stack, which belongs to the callee."""
        arguments = set[int]()
        for event in self.events:
            arguments.update(offset for _, offset in self._on_stack(event.loads))
            for cell, offset in self._on_stack(event.stores):
                if offset >= self.slot.stop and offset not in arguments and cell not in self.operands:
                    yield f"{event.step.origin}: this writes into the caller's stack frame"

    def _untyped_symbols(self) -> Iterator[str]:
        """Only the symbol of a function has the low bit that keeps a call in Thumb state."""
        listing = self.routine.listing
        if ".thumb" in self.target.tools.prelude and self.events:
            for name in sorted(listing.untyped):
                if listing.label(name) == (self.events[0].address, True):
                    yield (
                        f"{self.events[0].step.origin}: the global {name} has no `.type {name}, %function`, "
                        "so a call through a pointer faults"
                    )


def _form_of(event: Event) -> object:
    return event.step.instruction and event.step.instruction.form


def _writes_half(event: Event) -> bool:
    """Whether the step replaces some bits of the stack pointer, and keeps the others."""
    meaning = event.step.instruction.form.meaning if event.step.instruction else None
    return bool(meaning and "sp" in meaning.writes and meaning.nodes[meaning.writes["sp"]].op == "cat")


def header_beside(source: pathlib.Path) -> str:
    """The text of a source's own header; empty if it has none."""
    header = source.with_suffix(".h")
    return read_text(header) if header.is_file() else ""


def declared_parameters(routine: Routine, function: str) -> list[str]:
    """A function's parameters as C declares them, in one of the files or in the header beside it."""
    for file in routine.files:
        for text in (file.text if file.is_c else "", header_beside(file.path)):
            if declared := re.search(rf"\w[\s*]+{re.escape(function)}\s*\(([^()]*[*\[][^()]*)\)\s*[;{{]", text):
                return declared[1].split(",")
    return []


def takes_bytes(routine: Routine, function: str, argument: int) -> bool | None:
    """Whether C declares an argument as a pointer to bytes; None if it is declared nowhere."""
    parameters = declared_parameters(routine, function)
    return bool(_BYTE_TYPES.search(parameters[argument])) if argument < len(parameters) else None


def misaligned(event: Event, what: str) -> str:
    return (
        f"{event.step.origin}: this access needs an address that is a multiple of {event.alignment}, "
        f"but {what} is bytes, and may lie at any"
    )
