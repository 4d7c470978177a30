"""RECTANGLE, final version (Zhang et al., ePrint 2014/084). Its four rows of 16 bits are already bitsliced."""

from collections.abc import Callable
from functools import partial

from ..sboxes.catalogue import catalogue
from .builder import Builder, Pointer, Word
from .description import Cipher, Vector

ROUNDS = 25
ROW_BITS = 16
ROW_BYTES = 2
ROW_ROTATIONS = (0, 1, 12, 13)
ROUND_KEY_BYTES = 8
SBOX = catalogue()["rectangle"].sbox


def _rotated(value: int, count: int, bits: int) -> int:
    return (value << count | value >> bits - count) % (1 << bits)


def _substituted(rows: list[int], columns: int) -> list[int]:
    for column in range(columns):
        image = SBOX.table[sum((rows[i] >> column & 1) << i for i in range(4))]
        rows = [rows[i] & ~(1 << column) | (image >> i & 1) << column for i in range(4)] + rows[4:]
    return rows


def _model(key_bits: int, key: int, block: int) -> int:
    bits = 16 if key_bits == 80 else 32
    k = [key >> at & (1 << bits) - 1 for at in range(0, key_bits, bits)]
    rows, constant = [block >> at & 0xFFFF for at in range(0, 64, 16)], 1
    for _ in range(ROUNDS):
        rows = _substituted([row ^ part & 0xFFFF for row, part in zip(rows, k)], 16)
        rows = [_rotated(row, count, 16) for row, count in zip(rows, ROW_ROTATIONS)]
        k = _substituted(k, bits // 4)
        middle = [k[3], _rotated(k[3], 12, 16) ^ k[4]] if key_bits == 80 else [_rotated(k[2], 16, 32) ^ k[3]]
        k = [_rotated(k[0], 8, bits) ^ k[1] ^ constant, k[2], *middle, k[0]]
        constant = constant << 1 & 31 | (constant >> 4 ^ constant >> 2) & 1
    return sum((row ^ part & 0xFFFF) << 16 * i for i, (row, part) in enumerate(zip(rows, k)))


def _substitute_low_columns(code: Builder, rows: list[Word], mask: int) -> list[Word]:
    return [
        code.compute(f"(new ^ old) & {mask} ^ old", new=new, old=old) for new, old in zip(code.sbox(SBOX, rows), rows)
    ]


def _next_key_80(code: Builder, k: list[Word]) -> list[Word]:
    k = _substitute_low_columns(code, k[:4], 0xF) + k[4:]
    return [code.xor(code.rotate(k[0], 8), k[1]), k[2], k[3], code.xor(code.rotate(k[3], 12), k[4]), k[0]]


def _next_key_128(code: Builder, k: list[Word]) -> list[Word]:
    """Each row of 32 bits is two words: the four low halves come first."""
    low, high = _substitute_low_columns(code, k[:4], 0xFF), k[4:]
    first_low = code.xor(code.compute("a << 8 | b >> 8", a=low[0], b=high[0]), low[1])
    first_high = code.xor(code.compute("a << 8 | b >> 8", a=high[0], b=low[0]), high[1])
    return [
        first_low,
        low[2],
        code.xor(low[3], high[2]),
        low[0],
        first_high,
        high[2],
        code.xor(high[3], low[2]),
        high[0],
    ]


def _set_key(
    order: list[int],
    next_key: Callable[[Builder, list[Word]], list[Word]],
    code: Builder,
    expanded: Pointer,
    key: Pointer,
) -> None:
    k = [code.load(key, ROW_BITS, ROW_BYTES * index) for index in order]
    constant = code.constant(1, ROW_BITS)
    with code.loop(ROUNDS):
        code.note("Store the round key")
        for row in k[:4]:
            code.store_next(expanded, row)
        code.note("Derive the next")
        first, *others = next_key(code, k)
        code.assign(k, [code.xor(first, constant), *others])
        code.assign([constant], [code.compute("c << 1 & 31 | (c >> 4 ^ c >> 2) & 1", c=constant)])
    for row in k[:4]:
        code.store_next(expanded, row)


def _load_block(code: Builder, block: Pointer) -> list[Word]:
    code.note("Load the block")
    return [code.load(block, ROW_BITS, ROW_BYTES * i) for i in range(4)]


def _store_block(code: Builder, block: Pointer, rows: list[Word]) -> None:
    code.note("Store the block")
    for i, row in enumerate(rows):
        code.store(block, row, ROW_BYTES * i)


def _add_key(code: Builder, rows: list[Word], expanded: Pointer) -> list[Word]:
    code.note("AddRoundKey")
    return [code.xor(row, code.load_next(expanded, ROW_BITS)) for row in rows]


def _encrypt(code: Builder, expanded: Pointer, block: Pointer) -> None:
    state = _load_block(code, block)
    with code.loop(ROUNDS):
        rows = _add_key(code, state, expanded)
        code.note("SubColumn")
        rows = code.sbox(SBOX, rows)
        code.note("ShiftRow")
        code.assign(state, [code.rotate(row, count) for row, count in zip(rows, ROW_ROTATIONS)])
    _store_block(code, block, _add_key(code, state, expanded))


def _decrypt(code: Builder, expanded: Pointer, block: Pointer) -> None:
    state = _load_block(code, block)
    code.advance(expanded, ROUNDS * ROUND_KEY_BYTES)
    with code.loop(ROUNDS):
        rows = _add_key(code, state, expanded)
        code.advance(expanded, -2 * ROUND_KEY_BYTES)
        code.note("Inverse ShiftRow")
        rows = [code.rotate(row, -count) for row, count in zip(rows, ROW_ROTATIONS)]
        code.note("Inverse SubColumn")
        code.assign(state, code.sbox(SBOX.inverse(), rows))
    _store_block(code, block, _add_key(code, state, expanded))


def _cipher(key_bits: int, set_key: Callable[[Builder, Pointer, Pointer], None], zeros: int, ones: int) -> Cipher:
    return Cipher(
        name=f"rectangle-{key_bits}",
        summary=f"64-bit block, {key_bits}-bit key, 25 rounds (Zhang et al., ePrint 2014/084)",
        key_bytes=key_bits // 8,
        block_bytes=8,
        expanded_bytes=(ROUNDS + 1) * ROUND_KEY_BYTES,
        is_little_endian=True,
        model=partial(_model, key_bits),
        # Table 10 of the paper.
        published=[Vector(0, 0, zeros), Vector((1 << key_bits) - 1, (1 << 64) - 1, ones)],
        set_key=set_key,
        encrypt=_encrypt,
        decrypt=_decrypt,
    )


RECTANGLE_80 = _cipher(80, partial(_set_key, [0, 1, 2, 3, 4], _next_key_80), 0x0874E8B1E3542D96, 0x0112AE3DAA349945)
RECTANGLE_128 = _cipher(
    128, partial(_set_key, [0, 2, 4, 6, 1, 3, 5, 7], _next_key_128), 0x99EE44A43613AEE6, 0x7A464A15EFEEE83E
)
