"""The buffers of a call in a simulator's memory, each between guards, and what is wrong with them afterwards."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from ..support.sequences import first_difference

GUARD_BYTES = 8
# Every type has at most this alignment.
ALIGNMENT = 8
# A message shows so many bytes, from the first wrong one on.
SHOWN_BYTES = 8


class Buffer(NamedTuple):
    before: bytes
    # None if it may hold anything, as a state in the code's own layout does.
    after: bytes | None
    is_secret: bool = False
    # Other buffers lie at any address.
    is_aligned: bool = False


def unchanged(data: bytes, is_secret: bool = False) -> Buffer:
    return Buffer(data, data, is_secret)


def written(size: int, after: bytes | None) -> Buffer:
    """A result. It starts as junk, so that a function that counts on zeros there fails."""
    return Buffer(Random(size).randbytes(size), after)


class Guarded:
    """The buffers in a row, after a `head` of zeros.

    A buffer of bytes lies `misalignment` bytes beyond an aligned address, or else by a distance of its own.
    """

    def __init__(
        self, buffers: Mapping[str, Buffer], random: Random, head: int = 0, misalignment: int | None = None
    ) -> None:
        self.buffers, self.offsets, memory = buffers, dict[str, int](), bytes(head)
        for name, buffer in buffers.items():
            beyond = random.randrange(4) if misalignment is None else misalignment
            memory += random.randbytes(GUARD_BYTES + -len(memory) % ALIGNMENT + (0 if buffer.is_aligned else beyond))
            self.offsets[name] = len(memory)
            memory += buffer.before
        self.memory = memory + random.randbytes(GUARD_BYTES)

    def place(self, name: str) -> slice:
        return slice(self.offsets[name], self.offsets[name] + len(self.buffers[name].before))

    def fault(self, memory: bytes) -> str | None:
        """What the code has done wrong, if it leaves this memory."""
        rest = bytearray(memory)
        for name, buffer in self.buffers.items():
            left = memory[self.place(name)]
            if buffer.after is not None and (at := first_difference(left, buffer.after)) is not None:
                actual, wanted = (each[at : at + SHOWN_BYTES].hex() for each in (left, buffer.after))
                return f"leaves {actual} from byte {at} of the {name}, where the model has {wanted}"
            rest[self.place(name)] = buffer.before
        if (at := first_difference(rest, self.memory)) is None:
            return None
        name = min(self.buffers, key=lambda name: min(abs(at - self.offsets[name]), abs(at - self.place(name).stop)))
        return f"writes outside the {name}, at its byte {at - self.offsets[name]}"
