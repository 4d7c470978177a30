"""PRESENT (Bogdanov et al., CHES 2007), with the two alternating layouts of Reis, Aranha and López (CHES 2017).

It is for registers of 8 bits, where it is smaller than the derived design.
"""

from collections.abc import Sequence
from functools import partial

from ...compiler.words import Code, Pointer, Word
from ...sboxes.catalogue import catalogue
from ..description import Design, Platform
from ..layout import Layout
from .common import by_slices, flipped, in_every_nibble, sliced

ROUNDS, BLOCK_BYTES = 31, 8
SBOX = catalogue()["present"].sbox
# The axes of memory that give bits 0 to 5 of a bit's number in the block, which is big-endian.
AXES = (0, 1, 2, ~3, ~4, ~5)


def _permuted(state: int) -> int:
    return sum((state >> at & 1) << 16 * (at % 4) + at // 4 for at in range(64))


def _layout(within: Sequence[int], across: Sequence[int], rounds: int) -> Layout:
    """From bits of a bit's number. The permutation only renames those: each round, bit i + 2 becomes bit i."""
    return Layout(*(tuple(AXES[(bit - 2 * rounds) % 6] for bit in bits) for bits in (within, across)))


# Bits 0 and 1 choose the slice in even rounds, and trade places with bits 2 and 3 for the odd ones.
_EVEN_BITS, _ODD_BITS = ((4, 5, 2), (3, 0, 1)), ((4, 5, 0), (1, 2, 3))
EVEN, ODD = _layout(*_EVEN_BITS, rounds=0), _layout(*_ODD_BITS, rounds=1)
# The same words as they are numbered after a permutation.
PERMUTED = {EVEN: _layout(*_EVEN_BITS, rounds=1), ODD: _layout(*_ODD_BITS, rounds=2)}


def _masks(layout: Layout, before: int, after: int) -> list[int]:
    return sliced(layout, in_every_nibble(before) ^ _permuted(in_every_nibble(after)))


class Alternating(Design):
    """A round only brings the next S-boxes' bits into separate words. After two, the layout is the first again."""

    word_bits, layouts = 8, (EVEN, ODD)

    def __init__(self, key_bits: int, platform: Platform) -> None:
        self.key_bits, self.form = key_bits, platform.without_nots(SBOX)

    def _next_key(self, code: Code, k: list[Word], counter: Word) -> list[Word]:
        """Bytes of the key register, the least significant first."""

        def turned(k: list[Word]) -> list[Word]:
            return [code.compute("a >> 1 | b << 7", a=a, b=b)[0] for a, b in zip(k, [*k[1:], k[0]])]

        k = code.repeat(3, turned, k[-BLOCK_BYTES:] + k[:-BLOCK_BYTES])
        mask, slices = 0x10 if self.key_bits == 80 else 0x11, [k[-1]]
        for _ in range(3):
            slices.append(slices[-1] >> 1)
        top = code.constant(0, 8)
        for image in reversed(code.sbox(SBOX, slices)):
            top = top << 1 | image & mask
        k[-1] = k[-1] & ~(15 * mask) | top
        word, at = divmod(15 if self.key_bits == 80 else 62, 8)
        k[word], k[word + 1] = k[word] ^ counter << at, k[word + 1] ^ counter >> 8 - at
        return k

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        """One pass stores the round keys as they are, and a second one slices them."""
        stored = expanded.copy()

        def one_key(state: list[Word]) -> list[Word]:
            *k, counter = state
            stored.write(*reversed(k[-BLOCK_BYTES:]))
            return [*self._next_key(code, k, counter), counter + 1]

        def two_keys(_: list[Word]) -> list[Word]:
            for layout in (EVEN, ODD):
                words = [expanded.read(8) for _ in range(BLOCK_BYTES)]
                expanded.skip(-BLOCK_BYTES)
                words = layout.enter(code, words)
                code.layer("Key schedule")
                expanded.write(*flipped(words, _masks(layout, self.form.before, self.form.after)))
            return []

        k = [key.read(8) for _ in range(self.key_bits // 8)][::-1]
        code.repeat(ROUNDS + 1, one_key, [*k, code.constant(1, 8)], [stored])
        code.repeat((ROUNDS + 1) // 2, two_keys, [], [expanded])

    def _round(self, code: Code, words: list[Word], before: Layout, after: Layout, backwards: bool) -> list[Word]:
        def substitute(words: list[Word]) -> list[Word]:
            code.layer("sBoxLayer")
            box = self.form.table.inverse() if backwards else self.form.table
            return by_slices(code, words, partial(code.sbox, box))

        def permute(words: list[Word]) -> list[Word]:
            code.layer("pLayer")
            source, wanted = (after, PERMUTED[before]) if backwards else (PERMUTED[before], after)
            return source.convert(code, words, wanted)

        return substitute(permute(words)) if backwards else permute(substitute(words))

    def _half(self, backwards: bool, code: Code, words: list[Word], keys: Pointer) -> list[Word]:
        code.layer("addRoundKey")
        words = self._round(code, keys.xor(words, backwards), EVEN, ODD, backwards)
        code.layer("addRoundKey")
        return keys.xor(words, backwards)

    def _rounds(self, code: Code, keys: Pointer, words: list[Word], backwards: bool) -> list[Word]:
        def half(words: list[Word]) -> list[Word]:
            name = "inverse_even_round" if backwards else "even_round"
            return code.shared(name, partial(self._half, backwards), words, keys)

        # The first key has the mask of an S-box's outputs, and the last that of its inputs, though neither needs it.
        ends = [_masks(EVEN, 0, self.form.after), _masks(ODD, self.form.before, 0)]
        first, last = reversed(ends) if backwards else ends
        words = code.rounds(
            ROUNDS // 2,
            lambda words: self._round(code, half(words), ODD, EVEN, backwards),
            flipped(words, first),
            [keys],
        )
        return flipped(half(words), last)

    def encrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        return self._rounds(code, keys, words, backwards=False)

    def decrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        keys.skip((ROUNDS + 1) * BLOCK_BYTES)
        return self._rounds(code, keys, words, backwards=True)


def _designs(key_bits: int, platform: Platform) -> list[Design]:
    return [Alternating(key_bits, platform)] if platform.word_bits == 8 else []


DESIGNS = {f"present-{bits}": partial(_designs, bits) for bits in (80, 128)}
