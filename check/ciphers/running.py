"""Watches a block cipher's routines, and lays out the simulator's memory by what they touch."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...ciphers.calls import BUFFERS, KEY_ROLES, Buffers, Call
from ...support.errors import InputError
from ...support.graphs import closure
from ...support.numbers import rounded_up
from ...verify.simulators.simulation import Simulator
from ...verify.symbolic.places import high_address
from ...verify.symbolic.program import step_at
from ...verify.symbolic.taint import SECRETS, Trace, TrackedCalls, Tracker, Word, sources_of
from ..hazards import takes_bytes
from ..places import Cell
from ..simulating import MAX_RAM_BYTES, Simulation
from ..watching import Watcher, unaligned_accesses
from .setup import SPACING, Setup

_ALIGNMENT = 8
_SECRET_BUFFERS = ("key", "block", "input")


class CipherWatcher(Watcher):
    """Runs a block cipher's calls one after another, and gathers what they touch."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.routine)
        self.setup, self.addresses = setup, setup.addresses
        # As the key schedules have left it.
        self.memory: dict[Cell, Word] = {p: value for p, value in setup.assumed.items() if isinstance(p, Cell)}
        self.traces: dict[str, Trace] = {}
        self.calls: list[Call] = []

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
        self.note(trace)
        self._try_odd_addresses(call, trace, buffers)
        if call.role in KEY_ROLES:
            self.memory = trace.path.memory

    def _try_odd_addresses(self, call: Call, trace: Trace, buffers: Buffers) -> None:
        """Runs the call again with its buffers of bytes at odd addresses, where careful code takes another way."""
        for event, address in unaligned_accesses(trace):
            self.hazards.append(f"{event.step.origin}: the address {address:#x} is no multiple of {event.alignment}")
        passed = [(index, str(name)) for index, (_, name) in enumerate(call.pointers) if name in (*buffers, "output")]
        names = [name for index, name in passed if takes_bytes(self.routine, call.name, index) is not False]
        wide = {event.accessed.offset for event in trace.events if event.alignment > 1}
        if self.setup.is_aligned or not any(self.within(name, wide) for name in names):
            return
        odd = self.addresses | {name: self.addresses[name] + 1 for name in names}
        spans = {name: range(self.addresses[name], self.addresses[name] + SPACING) for name in names}
        self.note_alignment(self._interpret(call, odd, buffers), spans)

    def within(self, name: str, addresses: Iterable[int]) -> list[int]:
        """The offsets of those addresses that belong to a buffer."""
        return [at - self.addresses[name] for at in addresses if 0 <= at - self.addresses[name] < SPACING]

    def _interpret(self, call: Call, addresses: Mapping[str, int], buffers: Buffers) -> Trace:
        caller = replace(self.setup.caller, addresses=addresses)
        return self.interpret(Tracker(self.listing, dict(self.memory)), caller, call, buffers, _SECRET_BUFFERS)

    def unset_sources(self, call: Call) -> set[str]:
        """The registers and flags that nothing has set, and that have reached the call's result."""
        path, name = self.traces[call.role].path, call.result_buffer(self.setup.fixed)
        cells = (Cell((), self.addresses[name] + at) for at in range(self.setup.cipher.block_bytes))
        words = [path.state[each] for each in call.values.get(name, ())] or [path.memory.get(c, 0) for c in cells]
        return {source for word in words for source in sources_of(word)} - SECRETS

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

    def simulation(self, machine: Simulator, sizes: Mapping[str, int]) -> Simulation:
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
        stack = rounded_up(free + depth + 4 * _ALIGNMENT, _ALIGNMENT)
        caller = replace(setup.caller, addresses=addresses)
        return Simulation(listing, machine, caller, self._code(), self.calls, free, stack)
