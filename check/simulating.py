"""Calls of a user's routines in a simulator."""

from collections.abc import Collection, Iterable
from random import Random

from ..ciphers.calls import Buffers, Call
from ..ciphers.symbolic_calls import Caller
from ..isa.domain import INTEGERS, join
from ..verify.kernels import random_state
from ..verify.routines import with_stack_arguments
from ..verify.simulators.simulation import Outcome, Run, Simulator
from ..verify.symbolic.taint import TrackedCalls
from .image import call_effect, call_site, image_of
from .reading.listing import Listing


class Simulation:
    """The instructions at the addresses in `code`, with a call of each routine.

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
        self.listing, self.machine, self.caller = listing, machine, caller
        self._entries = list(dict.fromkeys(call.address for call in calls))
        self._image, self._stack, self._random = image_of(listing, code, self._entries, {}), stack, Random(0)
        self.ram = listing.initial_ram(range(machine.ram_start, ram_end), caller.assumed_bytes)

    def staged(self, call: Call, before: bytes, buffers: Buffers) -> Run:
        """A call on its buffers, in the RAM `before`. Every register and flag that is no argument holds random bits."""
        target, ram = self.listing.target, bytearray(before)
        registers, given = self.caller.numbers(call, buffers)
        for address, byte in given.items():
            ram[address - self.machine.ram_start] = byte
        site = call_site(self.listing, self._entries.index(call.address))
        stop, state = site + call_effect(target).bytes, random_state(target, self._random, self._stack) | registers
        if isinstance(self.machine, TrackedCalls):
            return Run(call.address, stop, state, bytes(ram))
        return with_stack_arguments(target, Run(site, stop, state, bytes(ram)), self.machine.ram_start, self._random)

    def run(self, runs: list[Run]) -> list[Outcome]:
        return self.machine.run(self._image, runs) if runs else []

    def buffer(self, call: Call, outcome: Outcome, name: str, size: int) -> bytes:
        if name in call.values:
            parts = [outcome.state[each] for each in call.values[name]]
            return int(join(INTEGERS, parts, self.listing.target.word_bits)).to_bytes(size, "little")
        at = self.caller.addresses[name] - self.machine.ram_start
        return outcome.ram[at : at + size]
