"""The ways in which a key or a block, printed as one number, may lie in memory."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ...support.errors import InputError, quoted

T = TypeVar("T")


@dataclass(frozen=True)
class ByteOrder:
    """`little-32` has little-endian words, the most significant word first; `big-32` is its mirror image."""

    is_little: bool
    word_bytes: int = 0
    swaps_nibbles: bool = False

    @property
    def name(self) -> str:
        parts = [
            "little" if self.is_little else "big",
            str(8 * self.word_bytes or ""),
            "nibbles" if self.swaps_nibbles else "",
        ]
        return "-".join(filter(None, parts))

    def describe(self) -> str:
        text = "little-endian" if self.is_little else "big-endian"
        if self.word_bytes:
            text += (
                f" words of {8 * self.word_bytes} bits, the {'most' if self.is_little else 'least'} significant first"
            )
        return f"{text}, with the nibbles of each byte swapped" if self.swaps_nibbles else text

    def _arranged(self, data: bytes) -> bytes:
        """The bytes moved from the printed order into this one, or back."""
        size = self.word_bytes or len(data)
        words = [data[start : start + size] for start in range(0, len(data), size)]
        data = b"".join(word[::-1] for word in words) if self.is_little else b"".join(reversed(words))
        return bytes((byte << 4 | byte >> 4) & 0xFF for byte in data) if self.swaps_nibbles else data

    def in_memory(self, number: int, size: int) -> bytes:
        return self._arranged(number.to_bytes(size, "big"))

    def number(self, data: bytes) -> int:
        return int.from_bytes(self._arranged(data), "big")


class Orders(NamedTuple):
    key: ByteOrder
    block: ByteOrder


def byte_orders(size: int) -> list[ByteOrder]:
    words = [0, *(each for each in (8, 4, 2) if each < size and size % each == 0)]
    return [ByteOrder(little, word, nibbles) for nibbles in (False, True) for word in words for little in (True, False)]


def byte_order(option: str, name: str, size: int) -> ByteOrder:
    return order_named(option, name, {each.name: each for each in byte_orders(size)})


def order_named(option: str, name: str, choices: Mapping[str, T]) -> T:
    if name not in choices:
        plain = ", ".join(each for each in choices if not each.endswith("nibbles"))
        raise InputError(f"{option} must be one of {plain}, or such with -nibbles; not {quoted(name)}")
    return choices[name]
