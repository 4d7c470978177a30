"""What a block cipher's routines must make of their buffers, for the tests and for the proofs alike.

CBC and CTR are defined here apart from modes.py, from which they are compiled. Bits may be known or unknown.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from operator import xor
from typing import NamedTuple

from ..support.sequences import chunks
from ..verify.symbolic.bits import Bits, constant
from ..verify.symbolic.logic import Logic
from .calls import MODE_ROLES, Buffers, Call, bits_of, bytes_of, rearranged
from .description import Design
from .modes import unordered


class Counter(NamedTuple):
    """How CTR counts: in the `bits` at the low end of the block, or in all."""

    is_little_endian: bool = False
    bits: int | None = None

    def as_number(self, bits: Bits) -> Bits:
        """A block's bits, the least significant first; or the other way round."""
        return bits if self.is_little_endian else tuple(bit for byte in reversed(chunks(bits, 8)) for bit in byte)

    def following(self, logic: Logic, block: Bits) -> Bits:
        number, size = self.as_number(block), self.bits or len(block)
        return self.as_number((*logic.sum(number[:size], constant(1, size), 0), *number[size:]))


class Duty(NamedTuple):
    """The buffers that a routine is given, and the data and the IV that it must leave."""

    given: Buffers
    data: Bits
    iv: Bits

    def results(self, call: Call, fixed: Collection[str]) -> Buffers:
        """What a call must leave in its buffers. `fixed` are those that the code finds by itself."""
        return {call.result_buffer(fixed): self.data} | ({"iv": self.iv} if call.updates_iv else {})


@dataclass(frozen=True)
class Duties:
    """`encrypt` is the cipher under one key, on a block as it lies in memory."""

    logic: Logic
    encrypt: Callable[[Bits], Bits]
    counter: Counter = field(default_factory=Counter)
    # Under --fix-order, the design whose blocks and layouts CTR follows.
    fix_order: Design | None = None

    @staticmethod
    def on_bytes(encrypt: Callable[[bytes], bytes], counter: Counter, fix_order: Design | None = None) -> "Duties":
        """The duties for known bits, which make no gates."""
        return Duties(Logic(0), lambda block: bits_of(encrypt(bytes_of(block))), counter, fix_order)

    @property
    def keystream_blocks(self) -> int:
        """How many counters CTR takes at a time."""
        return self.fix_order.blocks if self.fix_order else 1

    def of(self, role: str, iv: Bits, plain: Bits) -> Duty:
        """Decryption is given what encryption makes. If it always undoes that, it is right for every ciphertext."""
        if role == "ctr":
            secret, last = self._ctr(iv, plain)
        elif role in MODE_ROLES:
            secret, last = self._cbc(iv, plain)
        else:
            secret, last = self.encrypt(plain), iv
        before, after = (secret, plain) if role.endswith("decrypt") else (plain, secret)
        return Duty({"iv": iv, "block": before, "input": before}, after, last)

    def _cbc(self, iv: Bits, plain: Bits) -> tuple[Bits, Bits]:
        secret: Bits = ()
        for block in chunks(plain, len(iv)):
            iv = self.encrypt(tuple(map(xor, iv, block)))
            secret += iv
        return secret, iv

    def _ctr(self, counter: Bits, plain: Bits) -> tuple[Bits, Bits]:
        stream: Bits = ()
        while len(stream) < len(plain):
            counters: Bits = ()
            for _ in range(self.keystream_blocks):
                counters, counter = counters + counter, self.counter.following(self.logic, counter)
            stream += self._keystream(counters, len(counter))
        return tuple(map(xor, plain, stream)), counter

    def _keystream(self, counters: Bits, block_bits: int) -> Bits:
        """Under --fix-order the counters are taken to be in the first layout, and the keystream stays in the last."""

        def encrypted(blocks: Bits) -> Bits:
            return tuple(bit for block in chunks(blocks, block_bits) for bit in self.encrypt(block))

        if not self.fix_order or not self.fix_order.layouts:
            return encrypted(counters)
        first, last = self.fix_order.layouts
        entering, leaving = partial(unordered(first, block_bits).read_as, first), partial(last.read_as, last.in_memory)
        groups = chunks(counters, len(first.places))
        return tuple(bit for group in groups for bit in rearranged(encrypted(rearranged(group, entering)), leaving))
