"""Calls of a user's cipher routines: once in the interpreter, which watches them, and then in the simulator."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from ...ciphers.calls import BUFFERS, KEY_ROLES, Buffers, Call
from ...isa.domain import INTEGERS, join
from ...support.errors import InputError, VerificationError
from ...support.graphs import closure
from ...support.numbers import rounded_up
from ...verify.assemblers import Image
from ...verify.kernels import random_state
from ...verify.routines import with_stack_arguments
from ...verify.simulators.simulation import Outcome, Run, Simulator
from ...verify.symbolic.bits import number_of
from ...verify.symbolic.places import high_address, stack_pointer_of
from ...verify.symbolic.program import step_at
from ...verify.symbolic.taint import SECRETS, Tainted, Trace, TrackedCalls, Tracker, Word, sources_of
from ..clobbers import undeclared
from ..hazards import RunHazards, misaligned, takes_bytes
from ..image import call_effect, call_site, image_of
from ..places import Cell
from ..watching import Leaks, unset_state
from .setup import SPACING, Setup

MAX_RAM_BYTES = 1 << 14
_ALIGNMENT = 8
_SECRET = {"key": frozenset({"key"}), "block": frozenset({"data"}), "input": frozenset({"data"})}


class Watcher:
    """Runs calls one after another in the interpreter, and gathers what they touch, their hazards and their leaks."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.listing, self.target = setup, setup.routine.listing, setup.routine.target
        self.random, self.stack, self.addresses = Random(0), stack_pointer_of(self.target), setup.addresses
        # As the key schedules have left it.
        self.memory: dict[Cell, Word] = {p: value for p, value in setup.assumed.items() if isinstance(p, Cell)}
        self.traces: dict[str, Trace] = {}
        self.calls: list[Call] = []
        self.hazards: list[str] = []

    def watch(self, call: Call, buffers: Buffers) -> None:
        """Runs a call. A guessed order of two pointers is put right by the code, which writes through one of them."""
        trace, written = (
            self._interpret(call, self.addresses, buffers),
            "expanded" if call.role in KEY_ROLES else "block",
        )
        if call.is_guess:
            other = next(name for name in call.arguments if name != written)
            wrong, right = (len(self.within(name, trace.written)) for name in (other, written))
            if wrong > right if written == "expanded" else wrong and right != self.setup.cipher.block_bytes:
                call = call.swapped()
                trace = self._interpret(call, self.addresses, buffers)
        self.calls.append(call)
        self.traces[call.role] = trace
        self.hazards += RunHazards(self.setup.routine, trace.events, trace.stack_pointer).found(trace.path)
        self.hazards += (*undeclared(self.setup.routine, trace.events), *self._misaligned(call, trace, buffers))
        if call.role in KEY_ROLES:
            self.memory = trace.path.memory

    def _misaligned(self, call: Call, trace: Trace, buffers: Buffers) -> Iterator[str]:
        """Runs the call again with its buffers of bytes at odd addresses, where careful code takes another way."""
        routine = self.setup.routine
        for event in trace.events:
            if event.alignment > 1 and (address := event.accessed.offset) % event.alignment:
                yield f"{event.step.origin}: the address {address:#x} is no multiple of {event.alignment}"
        passed = [(index, str(name)) for index, (_, name) in enumerate(call.pointers) if name in (*buffers, "output")]
        names = [name for index, name in passed if takes_bytes(routine, call.name, index) is not False]
        wide = {event.accessed.offset for event in trace.events if event.alignment > 1}
        if self.setup.is_aligned or not any(self.within(name, wide) for name in names):
            return
        odd = self.addresses | {name: self.addresses[name] + 1 for name in names}
        for event in self._interpret(call, odd, buffers).events:
            if event.alignment > 1 and (address := event.accessed.offset) % event.alignment:
                yield from (misaligned(event, f"the {name}") for name in names if self.within(name, [address]))

    def within(self, name: str, addresses: Iterable[int]) -> list[int]:
        """The offsets of those addresses that belong to a buffer."""
        return [at - self.addresses[name] for at in addresses if 0 <= at - self.addresses[name] < SPACING]

    def _interpret(self, call: Call, addresses: Mapping[str, int], buffers: Buffers) -> Trace:
        target, memory = self.target, dict(self.memory)
        state = unset_state(target, self.random)
        caller = replace(self.setup.caller, addresses=addresses)
        state |= caller.numbers(call, buffers)[0] | {"sp": self.stack}
        for name, place, bits in caller.passed(call, buffers):
            value = number_of(bits) or 0
            word = Tainted(value, (1 << len(bits)) - 1, _SECRET[name]) if name in _SECRET else value
            if isinstance(place, Cell):
                memory[place] = word
            else:
                state[place] = word
        return Tracker(self.listing, memory).call(state, call.address, call_site(self.listing, 0))

    def unset_sources(self, call: Call) -> set[str]:
        """The registers and flags that nothing has set, and that have reached the call's result."""
        path, name = self.traces[call.role].path, call.result_buffer(self.setup.fixed)
        cells = (Cell((), self.addresses[name] + at) for at in range(self.setup.cipher.block_bytes))
        words = [path.state[each] for each in call.values.get(name, ())] or [path.memory.get(c, 0) for c in cells]
        return {source for word in words for source in sources_of(word)} - SECRETS

    def leaks(self) -> Iterator[str]:
        leaks = Leaks()
        for event in (event for trace in self.traces.values() for event in trace.events):
            for channel, word in event.exposed:
                leaks.add(event.step.origin, channel, word)
        return iter(leaks)

    def _code(self) -> set[int]:
        """What ran, and all that could: other data and other lengths take other ways."""
        ran = (address for trace in self.traces.values() for address in trace.code)
        return set(closure(ran, self._successors))

    def _successors(self, address: int) -> list[int]:
        steps = self.listing.steps
        step, line = steps[address], steps[address].instruction
        following = address + step.cost.bytes
        found = [following] if step.may_go_on else []
        if line and "beyond" in line.form.reads:
            found.append(following + step_at(self.listing, following, step).cost.bytes)
        elif step.jumps:
            found += step.targets.values()
        return [to for to in found if to in steps and not steps[to].fault]

    def simulation(self, machine: Simulator, sizes: Mapping[str, int]) -> "Simulation":
        """The set-up for a simulator, whose RAM is small, so the buffers move together. It may be our own tracker."""
        setup, listing = self.setup, self.listing
        touched = {at for trace in self.traces.values() for at in (*trace.read, *trace.written)}
        if self.target.flash_memory == "data":
            # A word from the end of the last table reaches a little past the flash.
            touched = {at for at in touched if not listing.flash_start <= at < listing.flash_end + _ALIGNMENT}
        top = high_address(self.target)
        own = [at for at in touched if at < top - SPACING * (2 + len(BUFFERS))]
        own += [at + offset for name, at in setup.fixed.items() for offset in (0, sizes.get(name, 1) - 1)]
        if own and max(own) - min(own) > MAX_RAM_BYTES:
            raise InputError(f"the code's variables span {min(own):#x} to {max(own):#x}, which no simulator here holds")
        if not all(0 <= at - machine.ram_start < MAX_RAM_BYTES for at in own):
            machine = TrackedCalls(listing, min(own))
        free, addresses = max([machine.ram_start, *(at + 1 for at in own)]), dict(self.addresses)
        free = free if isinstance(machine, TrackedCalls) else max(free, listing.ram_end)
        staying = {*setup.fixed} if setup.round_keys is None else {*setup.fixed, "expanded"}
        for name in (name for name in BUFFERS if name not in staying):
            addresses[name] = rounded_up(free, _ALIGNMENT)
            used = max((offset + 1 for offset in self.within(name, touched)), default=0)
            is_passed = any(name in call.arguments for call in self.calls)
            free = addresses[name] + max(used, sizes.get(name, 0) if is_passed else 0)
        depth = top + 8 - min((at for at in touched if at > top - SPACING), default=top)
        ram = listing.initial_ram(range(machine.ram_start, free), setup.caller.assumed_bytes)
        entries = list(dict.fromkeys(call.address for call in self.calls))
        image, stack = (
            image_of(listing, self._code(), entries, {}),
            rounded_up(free + depth + 4 * _ALIGNMENT, _ALIGNMENT),
        )
        return Simulation(setup, machine, image, entries, addresses, stack, ram, self.random)


@dataclass(frozen=True)
class Simulation:
    setup: Setup
    machine: Simulator
    image: Image
    entries: Sequence[int]
    addresses: Mapping[str, int]
    stack: int
    ram: bytes
    random: Random

    def run(self, call: Call, rams: Sequence[bytes], inputs: Sequence[Buffers]) -> list[tuple[Run, Outcome]]:
        """Runs a call on each input. Every register and flag that is no argument holds random bits."""
        routine, caller, runs = self.setup.routine, replace(self.setup.caller, addresses=self.addresses), []
        site = call_site(routine.listing, self.entries.index(call.address))
        start = call.address if isinstance(self.machine, TrackedCalls) else site
        for before, buffers in zip(rams, inputs, strict=True):
            ram = bytearray(before)
            registers, given = caller.numbers(call, buffers)
            for address, byte in given.items():
                ram[address - self.machine.ram_start] = byte
            state = random_state(routine.target, self.random, self.stack) | registers
            run = Run(start, site + call_effect(routine.target).bytes, state, bytes(ram))
            is_own = isinstance(self.machine, TrackedCalls)
            runs.append(
                run if is_own else with_stack_arguments(routine.target, run, self.machine.ram_start, self.random)
            )
        try:
            return list(zip(runs, self.machine.run(self.image, runs), strict=True)) if runs else []
        except VerificationError as error:
            raise VerificationError(f"in {call.name}, {error}") from None

    def buffer(self, call: Call, outcome: Outcome, name: str, size: int) -> bytes:
        if name in call.values:
            parts = [outcome.state[each] for each in call.values[name]]
            return int(join(INTEGERS, parts, self.setup.routine.target.word_bits)).to_bytes(size, "little")
        at = self.addresses[name] - self.machine.ram_start
        return outcome.ram[at : at + size]
