"""Serpent in its bitsliced form (Anderson, Biham and Knudsen, AES proposal), with keys of 32 bytes."""

from slicesmith.api.spec import Bits, BlockCipher, concat, rounds

TABLES = [
    "38F1A65BED42709C",
    "FC27905A1BE86D34",
    "86793CAFD1E40B52",
    "0FB8C963D124A75E",
    "1F83C0B6254A9E7D",
    "F52B4A9C03E8D671",
    "72C5846BE91FD3A0",
    "1DF0E82B74CA9356",
]
S = [[int(digit, 16) for digit in table] for table in TABLES]
TO_COLUMNS = [4 * (i % 32) + i // 32 for i in range(128)]
TO_WORDS = [32 * (i % 4) + i // 4 for i in range(128)]


def substituted(number: int, words: Bits) -> Bits:
    return words.permute(TO_COLUMNS).substitute(S[number % 8]).permute(TO_WORDS)


def linear_transform(state: Bits) -> Bits:
    a, b, c, d = state.split(32)
    a, c = a.rotl(13), c.rotl(3)
    b, d = (b ^ a ^ c).rotl(1), (d ^ c ^ a << 3).rotl(7)
    return concat((a ^ b ^ d).rotl(5), b, (c ^ d ^ b << 7).rotl(22), d)


def subkeys(key: Bits) -> list[Bits]:
    w = key.split(32)
    for i in rounds(132):
        w.append((w[-8] ^ w[-5] ^ w[-3] ^ w[-1] ^ (0x9E3779B9 ^ i)).rotl(11))
    return [substituted(3 - j, concat(w[8 + 4 * j : 12 + 4 * j])) for j in range(33)]


def encrypt(key: Bits, state: Bits) -> Bits:
    k = subkeys(key)
    for i in rounds(32):
        state = substituted(i, state ^ k[i])
        if i < 31:
            state = linear_transform(state)
    return state ^ k[32]


def vector(key: str, plaintext: str, ciphertext: str) -> tuple[int, int, int]:
    """From bytes in memory's order. A short key is extended by a byte 01 and then zeros."""

    def number(digits: str) -> int:
        return int.from_bytes(bytes.fromhex(digits), "little")

    return number((key + "01")[:64]), number(plaintext), number(ciphertext)


CIPHER = BlockCipher(
    "serpent",
    summary="128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and then zeros",
    key_bits=256,
    block_bits=128,
    byte_order="little",
    encrypt=encrypt,
    # From the test data of Crypto++ and of Nettle.
    vectors=[
        vector("00" * 16, "d29d576fcea3a3a7ed9099f29273d78e", "b2288b968ae8b08648d1ce9606fd992d"),
        vector(
            "ffeeddccbbaa99887766554433221100", "1032547698badcfeefcdab8967452301", "d5baa00a4bb9d8a7c981c8dc90d89d92"
        ),
        vector("00" * 32, "00000000010000000200000003000000", "2061a42782bd52ec691ec383b03ba77c"),
    ],
)
