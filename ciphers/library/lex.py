"""LEX (Biryukov, eSTREAM), version 2, as the designer's code of February 2008 computes it.

LEX is broken, and is here for comparison only. It leaks four bytes from each round of AES. Byte i of a block is in row
i % 4 and column i // 4.
"""

from slicesmith.api.spec import Bits, State, StreamCipher, Words, concat, rounds

MIX_COLUMNS = "2 3 1 1; 1 2 3 1; 1 1 2 3; 3 1 1 2"
# The bytes of a round key that are stored.
ODD_COLUMNS = (4, 5, 6, 7, 12, 13, 14, 15)
# The bytes that leak from the odd rounds, and from the even ones.
LEAKS = {1: (10, 2, 8, 0), 0: (11, 3, 9, 1)}


def s_box() -> list[int]:
    """The S-box of AES. 3 generates the field, so the inverse of its power i is its power -i."""
    powers = [1]
    while len(powers) < 255:
        powers.append(powers[-1] ^ powers[-1] << 1 ^ (powers[-1] >> 7) * 0x11B)
    table = [0x63] * 256
    for i, x in enumerate(powers):
        twice = powers[-i] * 0x101
        table[x] ^= (twice ^ twice >> 4 ^ twice >> 5 ^ twice >> 6 ^ twice >> 7) & 0xFF
    return table


S = s_box()


def sub_bytes_and_shift_rows(block: list[Bits]) -> list[Bits]:
    return [block[(i + 4 * (i % 4)) % 16].substitute(S) for i in range(16)]


def add_round_key(block: list[Bits], stored: Words) -> list[Bits]:
    """It takes the odd columns of the round key before, and then its own. An even column is the XOR of two of those."""
    block = list(block)
    for at, byte in zip(ODD_COLUMNS, stored[:8]):
        block[at - 4] ^= byte
    own = list(stored[8:])
    return [byte ^ own[i // 8 * 4 + i % 4] for i, byte in enumerate(block)]


def full_round(block: list[Bits], stored: Words) -> list[Bits]:
    mixed = concat(sub_bytes_and_shift_rows(block)).linear(MIX_COLUMNS, 0x11B)
    return add_round_key(mixed.split(8), stored)


def set_key(state: State, key: Bits) -> None:
    k, rcon = key.split(8), 1
    state.keys[:16] = [k[i] ^ k[i - 4] for i in ODD_COLUMNS] + [k[i] for i in ODD_COLUMNS]
    for r in rounds(10):
        k[0] ^= rcon
        for i in range(4):
            k[i] ^= k[12 + (i + 1) % 4].substitute(S)
        for i in range(4, 16):
            k[i] ^= k[i - 4]
        state.keys[8 * r + 16 : 8 * r + 24] = [k[i] for i in ODD_COLUMNS]
        rcon = rcon << 1 ^ (rcon >> 7) * 0x11B


def set_iv(state: State, iv: Bits) -> None:
    given = iv.split(8)
    block = add_round_key([given[i ^ 3] for i in range(16)], state.keys[:16])
    for r in range(1, 10):
        block = full_round(block, state.keys[8 * r : 8 * r + 16])
    state.block = add_round_key(sub_bytes_and_shift_rows(block), state.keys[80:])


def step(state: State) -> Bits:
    block, leaked = list(state.block), []
    for r in rounds(10):
        block = full_round(block, state.keys[8 * r + 8 : 8 * r + 24])
        leaked += [block[at] for at in LEAKS[(r + 1) % 2]]
    state.block = block
    return concat(leaked)


CIPHER = StreamCipher(
    "lex",
    summary="stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov, eSTREAM)",
    key_bits=128,
    iv_bits=128,
    byte_order="little",
    state={"block": [8] * 16, "keys": [8] * 96},
    set_key=set_key,
    set_iv=set_iv,
    step=step,
    # From eSTREAM's test vectors.
    vectors=[
        ("0053a6f94c9ff24598eb3e91e4378add", "0d74db42a91077de45ac137ae148af16", "3a3bade3f59ef457821ea12233396417"),
        ("80" + "00" * 15, "00" * 16, "627337552634e6d0ab7c708cdb92bd30", 448),
    ],
)
