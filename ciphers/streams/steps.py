"""A traced routine as steps on words, with the IR's opcodes and values but with addresses in place of pointers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...compiler.ir.program import Opcode, Value, Variable
from ..spec.stream_trace import Array
from ..synthesis.stages import Table
from ..widths import narrowest_holding

LONGEST_WORD = 32


def word_widths(width: int) -> list[int]:
    """The words that hold so many bits: one if that will do, and else a row of them."""
    word = narrowest_holding(width)
    if word and (word <= LONGEST_WORD or word == width):
        return [word]
    return [LONGEST_WORD] * -(-width // LONGEST_WORD)


def cell_bytes(array: Array) -> int:
    return sum(word_widths(array.width)) // 8


# What an address counts from: the "state", its "fields", the "output", or the "input", which is the key or the IV;
# a working copy; a table in flash; or a subroutine's nth pointer.
Root = str | Array | Table | int


class Address(NamedTuple):
    root: Root
    offset: int
    # Accesses to different arrays never overlap.
    array: object
    # For each loop around the step, the outermost first: how far the address moves in a pass.
    strides: tuple[int, ...] = ()


class Step(NamedTuple):
    """A CALL has a `Subroutine` as its detail, or until then the function's name and a body. A LOOP has a `Loop`.

    A LINEAR step makes one word, and has the form of each of its bits over those of the operands.
    """

    opcode: Opcode
    results: tuple[Variable, ...]
    operands: tuple[Value, ...]
    detail: Any = None
    # The spec's line.
    line: int = 0
    addresses: tuple[Address, ...] = ()
    body: "Sequence[Step]" = ()

    @property
    def is_access(self) -> bool:
        """Whether it is one load or one store, and so has a `span`."""
        return self.opcode in (Opcode.LOAD, Opcode.STORE)

    @property
    def span(self) -> range:
        """The bytes of a load or a store."""
        start = self.addresses[0].offset
        return range(start, start + (self.results or self.operands)[0].bits // 8)


@dataclass(eq=False)
class Subroutine:
    """A whole routine is one too, with no parameters and no results."""

    name: str
    body: list[Step]
    parameters: tuple[Variable, ...] = ()
    results: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Loop:
    """The step's operands start the parameters, and each pass ends by giving them the `following` values."""

    passes: int
    parameters: tuple[Variable, ...] = ()
    following: tuple[Value, ...] = ()


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if step.body:
            yield from walk(step.body)


def rewritten(steps: Iterable[Step], change: Callable[[Step], Step]) -> list[Step]:
    """The steps, each changed in the order of `walk`."""
    changed = map(change, steps)
    return [step._replace(body=rewritten(step.body, change)) if step.body else step for step in changed]


def without_dead_steps(steps: Sequence[Step], needed: set[Value]) -> list[Step]:
    kept = []
    for step in reversed(steps):
        if step.body:
            if body := without_dead_steps(step.body, needed):
                kept.append(step._replace(body=body))
        elif step.opcode is Opcode.STORE or not needed.isdisjoint(step.results):
            needed.update(step.operands)
            kept.append(step)
    return kept[::-1]


# Where a root lies, if it has no pointer of its own.
Homes = Mapping[Root, tuple[Root, int]]
