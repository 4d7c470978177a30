"""A stream cipher's traces as routines with subroutines and loops, and the place of everything in its state."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import is_
from typing import cast

from ...compiler.ir.program import Opcode, Value, constant
from ...support.numbers import rounded_up
from ..description import Platform
from ..spec.stream_cipher import StreamCipher
from ..spec.stream_trace import Array, Trace, Write
from .accesses import with_early_stores, with_late_loads
from .fusing import fused
from .loops import rolled, runs_of, with_inner_loops
from .lowering import Placement, lowered
from .shifting import Room, looked_up, rooms
from .steps import Address, Homes, Root, Step, Subroutine, cell_bytes, walk, word_widths
from .subroutines import with_subroutines

# Every field starts at a multiple of this, and the state's C type is made of such words.
ALIGNMENT = 4
# Where the state has the offset of the next byte of keystream, the number of the next block, and the keystream.
POSITION, BLOCK_NUMBER, BUFFER = 0, 1, ALIGNMENT
# Working copies are also tried in registers, if they are at most so much larger than all of those.
OVERBOOKING = 1.25


def _working_copies(trace: Trace) -> list[Array]:
    arrays = (event.array for event in trace.events if isinstance(event, Write))
    return [array for array in dict.fromkeys(arrays) if array.is_scratch]


def _leaves_the_output_alone(steps: Sequence[Step], copy: Array) -> bool:
    """Whether the copy may lie where the keystream will: none of its bytes is used once that is there."""
    written: set[int] = set()
    for step in steps:
        may_use_copy = any(address.array in (copy, None) for address in step.addresses)
        if may_use_copy and written and not (step.is_access and written.isdisjoint(step.span)):
            return False
        if step.opcode is Opcode.STORE and step.addresses[0].root == "output":
            written.update(step.span)
    return True


@dataclass(frozen=True)
class Phase:
    """Blocks that follow one another in a period, and have the same code."""

    first: int
    count: int
    # One block's steps. If there are several blocks, they are the body of one loop.
    steps: Sequence[Step]


def _shortest(steps: Sequence[Step], results: Sequence[Value]) -> list[Step]:
    """The steps with loops. Late loads save registers, but they may set the first pass of a loop apart."""
    late = with_late_loads(steps)
    orders = [late] if all(map(is_, late, steps)) else [late, steps]
    return min((rolled(order, results) for order in orders), key=lambda found: sum(1 for _ in walk(found)))


def _phases(blocks: Sequence[Subroutine]) -> Iterator[Phase]:
    """The phases of a period. Each block also stores the number of the next."""
    at, bodies, first = Address("state", BLOCK_NUMBER, "block number"), [], 0
    for number, block in enumerate(blocks, 1):
        counting = Step(Opcode.STORE, (), (constant(number % len(blocks), 8),), addresses=(at,))
        bodies.append([*with_late_loads(block.body), counting])
    for run in runs_of(bodies):
        if len(run.passes) == 1:
            yield Phase(first, 1, rolled(run.passes[0].ops, ()))
        else:
            yield Phase(first, len(run.passes), [with_inner_loops(run.step((), depth=0, may_count=False), depth=0)])
        first += len(run.passes)


@dataclass(frozen=True)
class Structure:
    set_key: Sequence[Step]
    set_iv: Sequence[Step]
    phases: Sequence[Phase]


@dataclass(frozen=True)
class _AnyPlatform:
    """What lies where is worked out for this one, so that the state has one size on all targets."""

    word_bits: int = 32
    has_shifter: bool = True
    allows_tables: bool = True


@dataclass(frozen=True, eq=False)
class StateLayout:
    """The state: two bytes of the code's own, and then the buffer, the spec's fields, and the working copies."""

    spec: StreamCipher

    @cached_property
    def _rooms(self) -> dict[Array, Room]:
        return rooms(self._traces)

    def _size(self, array: Array) -> int:
        size = (array.count + self._rooms.get(array, Room()).cells) * cell_bytes(array)
        return rounded_up(size, ALIGNMENT)

    @cached_property
    def _placement(self) -> Placement:
        arrays = self.spec._arrays.values()
        offsets = dict(zip(arrays, accumulate(map(self._size, arrays), initial=0)))
        return Placement(offsets, self._rooms, self.spec.byte_order)

    @property
    def buffer_end(self) -> int:
        return BUFFER + self.spec.block_bytes

    @property
    def _fields(self) -> int:
        return rounded_up(self.buffer_end, ALIGNMENT)

    @property
    def _traces(self) -> list[Trace]:
        traces = self.spec._traces
        return [traces.set_key, traces.set_iv, *traces.blocks]

    @cached_property
    def homes(self) -> Homes:
        """A working copy lies in the buffer if it can, and else after everything else."""
        homes: dict[Root, tuple[Root, int]] = {"output": ("state", BUFFER), "fields": ("state", self._fields)}
        for trace in self._traces:
            at, copies = self._fixed_bytes, _working_copies(trace)
            if overlaid := self._overlaid(trace, copies):
                homes[overlaid] = "output", 0
            for copy in copies:
                if copy is not overlaid:
                    homes[copy], at = ("state", at), at + self._size(copy)
        return homes

    def _overlaid(self, trace: Trace, copies: Sequence[Array]) -> Array | None:
        if not (fitting := [copy for copy in copies if self._size(copy) <= self.spec.block_bytes]):
            return None
        (routine,), _ = self.ordered([trace], cast(Platform, _AnyPlatform()), ())
        return next((copy for copy in fitting if _leaves_the_output_alone(with_late_loads(routine.body), copy)), None)

    @property
    def _fixed_bytes(self) -> int:
        return self._fields + sum(map(self._size, self.spec._arrays.values()))

    @property
    def size(self) -> int:
        copies = {copy: at for copy, (root, at) in self.homes.items() if isinstance(copy, Array) and root == "state"}
        return max([self._fixed_bytes, *(at + self._size(copy) for copy, at in copies.items())])

    def ordered(
        self, traces: Sequence[Trace], platform: Platform, in_registers: Collection[Array]
    ) -> tuple[list[Subroutine], list[Subroutine]]:
        """The routines and their subroutines, still without loops, and with their loads where the spec has them."""
        routines = [Subroutine("", lowered(each, platform, self._placement, in_registers)) for each in traces]
        subroutines = with_subroutines(routines)
        for each in (*routines, *subroutines):
            each.body = with_early_stores(fused(each.body, each.results))
        return routines, subroutines

    def choices(self, register_bits: int) -> Iterator[Collection[Array]]:
        """The sets of working copies to keep in registers that are worth trying."""
        yield ()
        indexed = looked_up(self._traces)
        copies = [[copy for copy in _working_copies(trace) if copy not in indexed] for trace in self._traces]
        needed = max(sum(copy.count * sum(word_widths(copy.width)) for copy in each) for each in copies)
        if 0 < needed <= OVERBOOKING * register_bits:
            yield {copy for each in copies for copy in each}

    def structure(self, platform: Platform, in_registers: Collection[Array]) -> Structure:
        (set_key, set_iv, *blocks), subroutines = self.ordered(self._traces, platform, in_registers)
        for each in (set_key, set_iv, *subroutines):
            each.body = _shortest(each.body, each.results)
        if len(blocks) == 1:
            return Structure(set_key.body, set_iv.body, [Phase(0, 1, _shortest(blocks[0].body, ()))])
        return Structure(set_key.body, set_iv.body, list(_phases(blocks)))
