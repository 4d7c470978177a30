"""How a block cipher's routines are called, and what each must make of its buffers. Bits may be known or unknown."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from operator import xor
from typing import NamedTuple

from ..isa.operands import Registers
from ..support.sequences import chunks
from ..verify.symbolic.bits import Bits, constant, number_of
from ..verify.symbolic.words import BitWords

KEY_ROLES = ("set_key", "set_decrypt_key")
BLOCK_ROLES = ("encrypt", "decrypt")
MODE_ROLES = ("cbc_encrypt", "cbc_decrypt", "ctr")
BUFFERS = ("key", "expanded", "block", "input", "output", "iv")
# Arguments that give the length of the data.
LENGTHS = ("bytes", "blocks")

# By name. Bit 8n + i of a buffer is bit i of its byte n.
Buffers = Mapping[str, Bits]


def bits_of(data: bytes) -> Bits:
    return constant(int.from_bytes(data, "little"), 8 * len(data))


def bytes_of(bits: Bits) -> bytes:
    return (number_of(bits) or 0).to_bytes(len(bits) // 8, "little")


def rearranged(bits: Bits, move: Callable[[bytes], bytes]) -> Bits:
    """Moves bits as a function that only moves bits does. Each call of it shows one binary digit of their origins."""
    digits = range((len(bits) - 1).bit_length())
    probes = [bits_of(move(bytes_of(tuple(at >> digit & 1 for at in range(len(bits)))))) for digit in digits]
    return tuple(bits[number_of(origin) or 0] for origin in zip(*probes))


@dataclass(frozen=True)
class Call:
    role: str
    name: str
    address: int
    # Registers with the buffer that they point at, with one of the LENGTHS, or with a number.
    pointers: tuple[tuple[Registers, str | int], ...] = ()
    # Buffers that are passed in registers themselves.
    values: Mapping[str, Registers] = field(default_factory=dict)
    # Whether the order of its two pointers is only a guess.
    is_guess: bool = False
    # The bytes of data of a mode that takes no length.
    length: int | None = None
    # Whether a mode must leave the IV or the counter for the next call.
    updates_iv: bool = False

    @property
    def arguments(self) -> set[str]:
        return {*self.values, *(name for _, name in self.pointers if isinstance(name, str))}

    def result_buffer(self, fixed: Collection[str]) -> str:
        """`fixed` are the buffers that the code finds by itself."""
        return "output" if "output" in {*self.arguments, *fixed} else "block"

    def swapped(self) -> "Call":
        (first, a), (second, b) = self.pointers
        return replace(self, pointers=((first, b), (second, a)), is_guess=False)

    def describe(self) -> str:
        places = [(buffer, registers) for registers, buffer in self.pointers] + list(self.values.items())
        arguments = (f"{buffer}={':'.join(reversed(group))}" for buffer, group in places)
        return f"{self.name}({', '.join(arguments)})"

    def registers(self, addresses: Mapping[str, int], buffers: Buffers, word_bits: int) -> dict[str, Bits]:
        """What its arguments' registers hold."""
        data, iv = len(buffers.get("block", ())), len(buffers.get("iv", ())) or 1
        numbers = {"bytes": data // 8, "blocks": data // iv, **addresses}
        words = [(group, buffers[name]) for name, group in self.values.items() if name in buffers]
        for group, argument in self.pointers:
            number = numbers[argument] if isinstance(argument, str) else argument
            words.append((group, constant(number, word_bits * len(group))))
        return {name: part for group, bits in words for name, part in zip(group, chunks(bits, word_bits))}


class Counter(NamedTuple):
    """How CTR counts: in the `bits` at the low end of the block, or in all."""

    is_little_endian: bool = False
    bits: int | None = None

    def as_number(self, bits: Bits) -> Bits:
        """A block's bits, the least significant first; or the other way round."""
        return bits if self.is_little_endian else rearranged(bits, lambda data: data[::-1])

    def following(self, words: BitWords, block: Bits) -> Bits:
        number, size = self.as_number(block), self.bits or len(block)
        return self.as_number((*words.logic.sum(number[:size], constant(1, size), 0), *number[size:]))


class Duty(NamedTuple):
    """The buffers that a routine is given, and the data and the IV that it must leave."""

    given: Buffers
    data: Bits
    iv: Bits


@dataclass(frozen=True)
class Duties:
    """`encrypt` is the cipher under one key, on a block as it lies in memory."""

    words: BitWords
    encrypt: Callable[[Bits], Bits]
    counter: Counter = field(default_factory=Counter)
    # For CTR that encrypts several counter blocks in another order of bits: from them to the keystream.
    keystream: Callable[[Callable[[Bits], Bits], Bits], Bits] | None = None
    keystream_blocks: int = 1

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
                counters, counter = counters + counter, self.counter.following(self.words, counter)
            stream += self.keystream(self.encrypt, counters) if self.keystream else self.encrypt(counters)
        return tuple(map(xor, plain, stream)), counter
