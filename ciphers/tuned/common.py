"""What several of the hand-written designs need."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...compiler.words import Code, Word
from ...specs.matrices import MATRICES
from ...specs.matrix import Matrix
from ...support.sequences import chunks
from ..layout import Layout


def named(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def from_nibbles(digits: Sequence[int]) -> int:
    return sum(digit << 4 * at for at, digit in enumerate(reversed(digits)))


def nibble_bit(nibble: int, bit: int) -> int:
    """Where a big-endian block has it in memory. Nibble 0 is the most significant."""
    return 4 * (nibble ^ 1) + bit


def sliced(layout: Layout, block: int) -> list[int]:
    """A big-endian constant of 64 bits in a layout's words, once for each block."""
    memory = int.from_bytes(block.to_bytes(8, "big"), "little")
    return layout.numbers(memory | memory << 64)


def in_every_nibble(mask: int) -> int:
    return mask * 0x1111111111111111


def flipped(words: Sequence[Word], masks: Sequence[int]) -> list[Word]:
    return [word ^ mask for word, mask in zip(words, masks, strict=True)]


def by_slices(code: Code, words: Sequence[Word], layer: Callable[[list[Word]], Sequence[Word]]) -> list[Word]:
    """The words are four slices, one after the other. The layer sees each slice as one word."""
    slices = [code.join(group) for group in chunks(words, len(words) // 4)]
    return [piece for result in layer(slices) for piece in result.split(words[0].bits)]


def read_sliced(code: Code, layout: Layout, read: Callable[[int], Word]) -> list[Word]:
    """64 bits of a key, once for each block of the layout."""
    words = [read(layout.word_bits) for _ in range(64 // layout.word_bits)]
    return layout.enter(code, words * (layout.words // len(words)))


def matrix_named(name: str) -> Matrix:
    return replace(MATRICES[name].build(), name=name)
