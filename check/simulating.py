"""Calls of a user's routines in a simulator."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from ..ciphers.calls import Buffers, Call
from ..ciphers.symbolic_calls import Caller
from ..isa.domain import INTEGERS, join
from ..verify.simulators.simulation import Outcome, Run, Simulator
from ..verify.staging import staged_call
from ..verify.symbolic.taint import TrackedCalls
from .image import call_effect, call_site, image_of
from .reading.listing import Listing

# The most RAM that a simulator is asked to hold.
MAX_RAM_BYTES = 1 << 14


class LoadedCode:
    """The instructions at the addresses in `code` in a simulator, with a call of each of the `entries`.

    `flash` are further bytes, where nothing else lies.
    """

    def __init__(
        self,
        listing: Listing,
        machine: Simulator,
        code: Collection[int],
        entries: Iterable[int],
        flash: Mapping[int, int],
    ) -> None:
        self.listing, self.machine, self._entries = listing, machine, list(dict.fromkeys(entries))
        self._image = image_of(listing, code, self._entries, flash)

    def bounds(self, entry: int) -> tuple[int, int]:
        """Where a run starts and stops that calls a routine. A tracker makes the call itself."""
        site = call_site(self.listing, self._entries.index(entry))
        return entry if isinstance(self.machine, TrackedCalls) else site, site + call_effect(self.listing.target).bytes

    def run(self, runs: list[Run]) -> list[Outcome]:
        return self.machine.run(self._image, runs) if runs else []

    def read(self, outcome: Outcome, address: int, size: int) -> bytes:
        at = address - self.machine.ram_start
        return outcome.ram[at : at + size]


class Simulation(LoadedCode):
    """Loaded routines that are called on buffers.

    `ram` is the memory up to `ram_end` as a program starts with it. The stack pointer starts at `stack`.
    """

    def __init__(
        self,
        listing: Listing,
        machine: Simulator,
        caller: Caller,
        code: Collection[int],
        calls: Iterable[Call],
        ram_end: int,
        stack: int,
    ) -> None:
        super().__init__(listing, machine, code, (call.address for call in calls), {})
        self.caller, self._stack, self._random = caller, stack, Random(0)
        self.ram = listing.initial_ram(range(machine.ram_start, ram_end), caller.assumed_bytes)

    def staged(self, call: Call, before: bytes, buffers: Buffers) -> Run:
        """A call on its buffers, in the RAM `before`."""
        ram, (registers, given) = bytearray(before), self.caller.numbers(call, buffers)
        for address, byte in given.items():
            ram[address - self.machine.ram_start] = byte
        run = Run(*self.bounds(call.address), registers, bytes(ram))
        return staged_call(self.listing.target, self.machine, run, self._stack, self._random)

    def buffer(self, call: Call, outcome: Outcome, name: str, size: int) -> bytes:
        if name in call.values:
            parts = [outcome.state[each] for each in call.values[name]]
            return int(join(INTEGERS, parts, self.listing.target.word_bits)).to_bytes(size, "little")
        return self.read(outcome, self.caller.addresses[name], size)
