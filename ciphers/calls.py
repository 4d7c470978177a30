"""How a block cipher's routines are called. The bits of their buffers may be known or unknown."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from ..emit.text import high_first
from ..isa.operands import Registers
from ..support.sequences import chunks
from ..verify.symbolic.bits import Bits, constant, number_of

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
        arguments = (f"{buffer}={high_first(group)}" for buffer, group in places)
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
