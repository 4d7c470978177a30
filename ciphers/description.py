"""What a cipher's file provides: a plain model, published vectors, and its routines over abstract words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .builder import Builder, Pointer

# It takes the builder, the expanded key, and the key or the block.
Routine = Callable[[Builder, Pointer, Pointer], None]


@dataclass(frozen=True)
class Vector:
    """As printed: whole numbers, the most significant digit first."""

    key: int
    plaintext: int
    ciphertext: int


@dataclass(frozen=True)
class Cipher:
    name: str
    summary: str
    key_bytes: int
    block_bytes: int
    expanded_bytes: int
    is_little_endian: bool
    # From the key and a block to the encrypted block, all as numbers. It shares nothing with the routines.
    model: Callable[[int, int], int]
    published: Sequence[Vector]
    set_key: Routine
    encrypt: Routine
    decrypt: Routine

    @property
    def symbol(self) -> str:
        return self.name.replace("-", "_")

    @property
    def routines(self) -> dict[str, Routine]:
        return {"set_key": self.set_key, "encrypt": self.encrypt, "decrypt": self.decrypt}

    def in_memory(self, number: int, size: int) -> bytes:
        return number.to_bytes(size, "little" if self.is_little_endian else "big")
