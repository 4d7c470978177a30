"""Runs code on plain numbers by the target's own file, a translated block at a time. No such run proves anything.

It stands in where no third party's simulator knows the processor, and it tests the changes that may mend wrong code.
It finds the faults of a program, but never one of the file: a wrong `does` or `cycles` is simply believed.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...isa.machine import Bytes
from ...isa.target import Target
from ...support.errors import VerificationError
from ..assemblers import Image
from ..layout import Layout
from .runs import MAX_STEPS, Outcome, Run
from .translation import Placed, Translated, translate

NAME = "interpreter"
# A block that is cut in two is translated again, so blocks are kept short.
MAX_BLOCK = 32


class _Block(NamedTuple):
    addresses: Sequence[int]
    function: Translated


# Blocks that a run takes in place of the program's own, by their addresses.
Patch = Mapping[int, _Block]


def _stopped(cause: str) -> VerificationError:
    return VerificationError(f"the {NAME} stopped: {cause}")


class Memory(dict[tuple[str, int], int]):
    """The bytes that have been given or written, over an image that cannot be written."""

    def __init__(self, target: Target, image: Image, given: Bytes) -> None:
        super().__init__(given)
        self._image, self._flash = image, target.flash_memory
        self._in_image = range(image.start, image.start + len(image.data))
        self._alignment = 1 if target.abi.unaligned_access else target.abi.alignment
        self.stack_pointers = set[int]()

    def __missing__(self, cell: tuple[str, int]) -> int:
        memory, address = cell
        if memory == self._flash and address in self._in_image:
            return self._image.data[address - self._image.start]
        # What was never written reads as noise, since code may load bytes that it does not use.
        return address * 167 & 0xFF

    def _check_alignment(self, address: int, size: int) -> None:
        if address % min(size, self._alignment):
            raise _stopped(f"an unaligned access of {size} bytes, at {address:#x}")

    def load(self, memory: str, address: int, size: int) -> int:
        if size == 1:
            return self[memory, address]
        self._check_alignment(address, size)
        return int.from_bytes([self[memory, at] for at in range(address, address + size)], "little")

    def store(self, memory: str, address: int, value: int, size: int) -> None:
        self._check_alignment(address, size)
        if memory == self._flash and address in self._in_image:
            raise _stopped(f"a write to the code, at {address:#x}")
        for at, byte in enumerate(value.to_bytes(size, "little"), address):
            self[memory, at] = byte

    def note_stack_pointer(self, value: int) -> None:
        self.stack_pointers.add(value)


class Runner:
    """Translates a program's blocks as runs reach them. `fetch` gives any instruction at an address."""

    def __init__(self, target: Target, fetch: Callable[[int], Placed | None]) -> None:
        self.target, self.fetch = target, fetch
        self._blocks: dict[int, _Block] = {}
        # Macros and loops repeat their instructions, and so do patches.
        self._functions: dict[Hashable, Translated] = {}
        # The addresses that no block runs into.
        self._boundaries = set[int]()

    def patch(self, changes: Mapping[int, Placed]) -> Patch:
        """Blocks with which a run has other instructions at these addresses."""
        self._end_blocks_at(changes)
        return {address: self._translated({address: placed}) for address, placed in changes.items()}

    def run(
        self,
        state: dict[str, int],
        memory: Memory,
        start: int,
        stop: int,
        most: int = MAX_STEPS,
        patch: Patch | None = None,
    ) -> list[int]:
        """The addresses of the steps from `start` to `stop`. Raises VerificationError if there are more than `most`."""
        self._end_blocks_at([stop])
        address, trace, blocks, patch = start, list[int](), self._blocks, patch or {}
        while address != stop:
            block = patch.get(address) or blocks.get(address) or self._new_block(address)
            trace += block.addresses
            if len(trace) > most:
                raise _stopped("the code did not end")
            address = block.function(state, memory, address)
        return trace

    def _end_blocks_at(self, addresses: Iterable[int]) -> None:
        if new := set(addresses) - self._boundaries:
            self._boundaries |= new
            self._blocks = {at: block for at, block in self._blocks.items() if new.isdisjoint(block.addresses[1:])}

    def _new_block(self, start: int) -> _Block:
        code, address = dict[int, Placed](), start
        while len(code) < MAX_BLOCK and (placed := self.fetch(address)):
            if code and (address in self._boundaries or placed.test):
                break
            code[address] = placed
            if placed.test or (placed.instruction and "pc" in placed.instruction.meaning.writes):
                break
            address += placed.size
        if not code:
            raise _stopped(f"there is no instruction at {start:#x}")
        self._blocks[start] = self._translated(code)
        return self._blocks[start]

    def _translated(self, code: Mapping[int, Placed]) -> _Block:
        last = max(code)
        following = self.fetch(last + code[last].size)
        skipped = following.size if following else 0
        key = skipped, *(placed.key for placed in code.values())
        if key not in self._functions:
            try:
                self._functions[key] = translate(self.target, list(code.values()), skipped)
            except KeyError as error:
                raise _stopped(f"{error} is not defined") from None
        return _Block(list(code), self._functions[key])


class Interpreter:
    """A simulator for the images of `lay_out`."""

    name = NAME
    counts_cycles = False

    def __init__(self, target: Target, ram_start: int | None = None) -> None:
        self.target = target
        # The top quarter of a small address space.
        self.ram_start = ram_start or min(0x2000_0000, 3 << target.address_bits - 2)

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        assert isinstance(image, Layout)
        if image.start + len(image.data) > self.ram_start and self.target.flash_memory == "data":
            raise _stopped(f"the code and its data do not fit in addresses of {self.target.address_bits} bits")
        runner = Runner(self.target, partial(_fetch, image))
        return [self._run(runner, image, each) for each in runs]

    def _run(self, runner: Runner, image: Image, asked: Run) -> Outcome:
        ram = {("data", at): byte for at, byte in enumerate(asked.ram, self.ram_start)}
        memory = Memory(self.target, image, {**asked.stack, **ram})
        state = {name: asked.state[name] % (1 << bits) for name, bits in self.target.state_widths.items()}
        memory.note_stack_pointer(state.get("sp", 0))
        trace, pointers = runner.run(state, memory, asked.start, asked.stop), memory.stack_pointers
        left = bytes(memory[cell] for cell in ram)
        return Outcome(state, left, trace if asked.traced else [], min(pointers), highest_sp=max(pointers))


def _fetch(layout: Layout, address: int) -> Placed | None:
    """The instruction at an address, with those of its labels that are defined. One may have a distance: table+4."""
    if not (line := layout.code.get(address)):
        return None
    labels = {}
    for text in (value for value in line.operands.values() if isinstance(value, str)):
        name, *distance = re.split("(?=[-+])", text)
        if name in layout.symbols:
            labels[text] = layout.symbols[name] + sum(map(int, distance))
    return Placed(line, line.cost.bytes, labels)
