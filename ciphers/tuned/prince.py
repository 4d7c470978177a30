"""PRINCE (Borghoff et al., ePrint 2012/529). Each word holds one bit of several nibbles."""

from collections.abc import Callable, Sequence
from functools import partial

from ...compiler.words import Code, Pointer, Word
from ...sboxes.catalogue import catalogue
from ...support.sequences import chunks
from ..description import Design, Platform
from ..layout import Layout

SBOX = catalogue()["prince"].sbox
_FIRST = (0, 0x13198A2E03707344, 0xA4093822299F31D0, 0x082EFA98EC4E6C89, 0x452821E638D01377, 0xBE5466CF34E90C6C)
CONSTANTS = (*_FIRST, *(constant ^ 0xC0AC29B7C97C50DD for constant in reversed(_FIRST)))
SHIFT_ROWS = (0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11)
# The axes of memory. Nibble 4 * column + row is the high half of its byte if the row is even.
SLICE, ROW_0, ROW_1, COLUMN_0, COLUMN_1, BLOCK = (0, 1), ~2, 3, 4, 5, 6

# From a nibble and a slice to the nibbles that are XORed into it.
Sources = Callable[[int, int], Sequence[int]]


def _nibble_bit(nibble: int, bit: int) -> int:
    """Where a big-endian block has it in memory. Nibble 0 is the most significant."""
    return 4 * (nibble ^ 1) + bit


def _sliced(layout: Layout, block: int) -> list[int]:
    """A big-endian constant of 64 bits in a layout's words, once for each block."""
    memory = int.from_bytes(block.to_bytes(8, "big"), "little")
    return layout.numbers(memory | memory << 64)


def _in_every_nibble(mask: int) -> int:
    return mask * 0x1111111111111111


def _by_slices(code: Code, words: Sequence[Word], layer: Callable[[list[Word]], Sequence[Word]]) -> list[Word]:
    """The words are four slices, one after the other. The layer sees each slice as one word."""
    slices = [code.join(group) for group in chunks(words, len(words) // 4)]
    return [piece for result in layer(slices) for piece in result.split(words[0].bits)]


def _read_sliced(code: Code, layout: Layout, read: Callable[[int], Word]) -> list[Word]:
    """64 bits of a key, once for each block of the layout."""
    words = [read(layout.word_bits) for _ in range(64 // layout.word_bits)]
    return layout.enter(code, words * (layout.words // len(words)))


def _others(nibble: int, bit: int) -> list[int]:
    """M' is this, and then a mirror of each column."""
    return [other for other in range(nibble & 12, (nibble & 12) + 4) if other != nibble]


def _mirrored(nibble: int, bit: int) -> list[int]:
    return [nibble & 12 | (3 - bit - (4 <= nibble < 12) - nibble) % 4]


class Slices(Design):
    """Decryption is encryption with the twelve round keys in reverse order."""

    def __init__(self, platform: Platform, name: str, within: tuple[int, ...], across: tuple[int, ...]) -> None:
        self.layout = Layout(within, across + SLICE)
        self.layouts, self.word_bits, self.name = (self.layout, self.layout), self.layout.word_bits, name
        self.blocks, self.form = 2 if BLOCK in within else 1, platform.without_nots(SBOX)
        self.record, self.span = 8 * self.blocks, self.layout.words // 4

    def _linear(self, code: Code, words: Sequence[Word], *factors: Sources) -> list[Word]:
        def bits(factor: Sources, bit: int) -> list[int]:
            return [bit & 64 | _nibble_bit(nibble, bit & 3) for nibble in factor(bit >> 2 & 15 ^ 1, bit & 3)]

        spans = [range(first, first + self.span) for first in range(0, len(words), self.span)]
        return [
            word
            for span in spans
            for word in code.packed(
                words[span.start : span.stop], *(self.layout.matrix(partial(bits, factor), span) for factor in factors)
            )
        ]

    def _mix_rows(self, rows: list[Word], bit: int) -> list[Word]:
        """Where each row is a word. In two columns the mirror swaps one pair of rows; in the others, two pairs."""
        inner = _sliced(self.layout, 0x0000FFFFFFFF0000)[0]
        one_pair, axis = (~inner, 3 - bit) if bit % 2 else (inner, 2 - bit)
        a, b = (axis // 2 + 1) % 4, (axis // 2 + 3) % 4
        difference = rows[a] ^ rows[b]
        rows[b] ^= difference & one_pair
        rows[a] = difference ^ rows[b]
        pairs = [(0, 1), (2, 3)] if bit in (1, 2) else [(0, 3), (1, 2)]
        sums = [rows[first] ^ rows[second] for first, second in pairs]
        changes = [own & one_pair ^ other for own, other in zip(sums, sums[::-1])]
        for (first, second), own, change in zip(pairs, sums, changes):
            rows[second] ^= change
            rows[first] = own ^ rows[second]
        return rows

    def _mix(self, code: Code, words: list[Word]) -> list[Word]:
        def body(code: Code, words: list[Word]) -> list[Word]:
            code.layer("M'")
            if self.span < 4:
                return self._linear(code, words, _others, _mirrored)
            return [word for bit in range(4) for word in self._mix_rows(words[4 * bit : 4 * bit + 4], bit)]

        return code.shared("mix", body, words)

    def _shift(self, code: Code, words: list[Word], is_inverse: bool) -> list[Word]:
        code.layer("ShiftRows")
        return self._linear(code, words, lambda n, _: [SHIFT_ROWS.index(n) if is_inverse else SHIFT_ROWS[n]])

    def _substitute(self, code: Code, words: list[Word], is_inverse: bool) -> list[Word]:
        code.layer("S-layer")
        return _by_slices(code, words, partial(code.sbox, self.form.table.inverse() if is_inverse else self.form.table))

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        before, between = (_in_every_nibble(mask) for mask in (self.form.before, self.form.before ^ self.form.after))
        masked = [constant ^ (before if at in (0, 11) else between) for at, constant in enumerate(CONSTANTS)]
        constants = code.table("constants", [n for each in masked for n in _sliced(self.layout, each)], self.word_bits)
        key.skip(8)
        k1 = _read_sliced(code, self.layout, key.read)
        code.layer("Key schedule")

        def one_key(_: list[Word]) -> list[Word]:
            for word in k1:
                expanded.write(word ^ constants.read(word.bits))
            return []

        def whiten(code: Code, k0: list[Word], record: Pointer) -> list[Word]:
            pieces = iter(k0)
            for word in _read_sliced(code, self.layout, lambda bits: next(pieces)):
                record.write(word ^ record.load(word.bits))
            return []

        def read_k0() -> list[Word]:
            code.layer("Key schedule")
            return [key.load(self.word_bits, at) for at in range(0, 8, self.word_bits // 8)]

        code.repeat(len(CONSTANTS), one_key, [], [expanded, constants])
        # The last round key takes k0', and the first k0.
        key.skip(-16)
        expanded.skip(-self.record)
        bits, high = self.word_bits, [word.reversed_bytes() for word in read_k0()]
        turned = [code.compute(f"a >> 1 | b << {bits - 1}", a=a, b=b)[0] for a, b in zip(high, [high[-1], *high])]
        turned[-1] ^= high[0] >> bits - 1
        code.shared("whiten", whiten, [word.reversed_bytes() for word in turned], expanded)
        expanded.skip(-12 * self.record)
        code.shared("whiten", whiten, read_k0(), expanded)

    def _core(self, code: Code, words: list[Word], keys: Pointer) -> list[Word]:
        """The last word is how far the next round key lies from the end of the present one."""
        *words, stride = words

        def add_key(words: list[Word]) -> list[Word]:
            code.layer("Key and constant")
            words = keys.xor(words)
            keys.skip(stride)
            return words

        def forwards(words: list[Word]) -> list[Word]:
            return add_key(self._shift(code, self._mix(code, self._substitute(code, words, False)), False))

        def backwards(words: list[Word]) -> list[Word]:
            return self._substitute(code, self._mix(code, self._shift(code, add_key(words), True)), True)

        words = code.rounds(5, forwards, add_key(words), [keys])
        words = self._substitute(code, self._mix(code, self._substitute(code, words, False)), True)
        return add_key(code.rounds(5, backwards, words, [keys]))

    def encrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        return code.shared("core", self._core, [*words, code.stride(0)], keys)

    def decrypt(self, code: Code, keys: Pointer, words: list[Word]) -> list[Word]:
        keys.skip(11 * self.record)
        return code.shared("core", self._core, [*words, code.stride(-2 * self.record)], keys)


def _designs(platform: Platform) -> list[Design]:
    if platform.word_bits > 8:
        return []
    columns = (COLUMN_0, COLUMN_1)
    return [
        Slices(platform, "two rows a word", (*columns, ROW_1), (ROW_0,)),
        Slices(platform, "one row a word", (BLOCK, *columns), (ROW_0, ROW_1)),
    ]


DESIGNS = {"prince": _designs}
