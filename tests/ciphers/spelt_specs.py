"""Substitution-permutation networks in many spellings. Those with a vector are the real ciphers."""

from functools import partial, reduce
from operator import xor
from random import Random

from made_up_specs import S3, S4, S5, shuffled

from slicesmith.api.spec import BlockCipher, Permutation, concat, rounds

SPELT = {}


def cipher(key_bits, block_bits, *vectors):
    def register(encrypt):
        sizes = {"key_bits": key_bits, "block_bits": block_bits, "byte_order": "big"}
        SPELT[encrypt.__name__] = BlockCipher(encrypt.__name__, encrypt=encrypt, vectors=vectors, **sizes)
        return encrypt

    return register


def permutation(state_bits, *vectors):
    def register(permute):
        sizes = {"state_bits": state_bits, "byte_order": "little", "vectors": [("p", *each) for each in vectors]}
        SPELT[permute.__name__] = Permutation(permute.__name__, variants={"p": permute}, **sizes)
        return permute

    return register


@cipher(128, 128, (0, 0, 0xB1656851699E29FA24B70148503D2DFC))
def noekeon(key, block):
    """Gates on words, in direct-key mode. The linear layer comes first, with the key in its middle."""

    def spread(word):
        return word ^ word.rotl(8) ^ word.rotr(8)

    def theta(a, b, c, d):
        t = spread(a ^ c)
        a, b, c, d = map(xor, (a, b ^ t, c, d ^ t), key.split(32)[::-1])
        t = spread(b ^ d)
        return a ^ t, b, c ^ t, d

    def half(a, b, c, d):
        b ^= ~d & ~c
        return a ^ c & b, b, c, d

    (d, c, b, a), constant = block.split(32), 0x80
    for _ in rounds(16):
        a, b, c, d = theta(a ^ constant, b, c, d)
        d, b, c, a = half(a, b.rotl(1), c.rotl(5), d.rotl(2))
        a, b, c, d = half(a, b, a ^ b ^ c ^ d, d)
        b, c, d, constant = b.rotr(1), c.rotr(5), d.rotr(2), constant << 1 ^ (constant >> 7) * 0x11B
    return concat(reversed(theta(a ^ constant, b, c, d)))


def keccak_f(count, state):
    size, register = state.width // 25, 1
    a = state.split(size)
    for _ in rounds(count):
        parities = [reduce(xor, a[x::5]) for x in range(5)]
        a = [lane ^ parities[(at - 1) % 5] ^ parities[(at + 1) % 5].rotl(1) for at, lane in enumerate(a)]
        b, x, y = list(a), 1, 0
        for t in range(24):
            b[y + 5 * ((2 * x + 3 * y) % 5)] = a[x + 5 * y].rotl((t + 1) * (t + 2) // 2)
            x, y = y, (2 * x + 3 * y) % 5
        a = [b[x + y] ^ ~b[(x + 1) % 5 + y] & b[(x + 2) % 5 + y] for y in range(0, 25, 5) for x in range(5)]
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (1 << j) - 1
            register = register << 1 ^ (register >> 7) * 0x171
        a[0] ^= constant % (1 << size)
    return concat(a)


@permutation(200, (0, bytes.fromhex("3c2826841cb35c171eaae9b811134ceaa3852c69d2c5abafea")))
def keccak_f200(state):
    return keccak_f(18, state)


@permutation(320)
def ascon_in_gates(state):
    x = state.split(64)
    for r in rounds(12):
        x[2] ^= 0xF0 - 15 * r
        x[0], x[2], x[4] = x[0] ^ x[4], x[2] ^ x[1], x[4] ^ x[3]
        x = [x[at] ^ ~x[(at + 1) % 5] & x[(at + 2) % 5] for at in range(5)]
        x[0], x[1], x[2], x[3] = x[0] ^ x[4], x[1] ^ x[0], ~x[2], x[3] ^ x[2]
        x = [w ^ w.rotr(a) ^ w.rotr(b) for w, (a, b) in zip(x, [(19, 28), (61, 39), (1, 6), (10, 17), (7, 41)])]
    return concat(x)


@cipher(128, 64)
def like_midori(key, block):
    """A list of cells, with whitening keys, and a last round that is spelt in another way."""
    order, halves = [0, 10, 5, 15, 14, 4, 11, 1, 9, 3, 12, 6, 7, 13, 2, 8], key.split(64)
    cells = (block ^ halves[0] ^ halves[1]).split(4)[::-1]
    for r in rounds(15):
        cells = [cells[at].substitute(S4) for at in order]
        added = (halves[r % 2] ^ Random(r).getrandbits(64) & 0x1111111111111111).split(4)
        cells = [cells[at ^ 1] ^ cells[at ^ 2] ^ cells[at ^ 3] ^ added[at] for at in range(16)]
    return concat(reversed(cells)).substitute(S4) ^ halves[0] ^ halves[1]


@cipher(128, 64)
def like_pride(key, block):
    """Gates on words, with sums in the round keys and no linear layer in the last round."""
    whitening, rest = key.split(64)
    state = block ^ whitening
    for r in rounds(6):
        state ^= concat(
            byte + (37 * at * (r + 1) & 255) if at % 4 == 1 else byte for at, byte in enumerate(rest.split(8))
        )
        a, b, c, d = state.split(16)
        c, d = c ^ a & b, d ^ b & c
        a = a ^ c & d
        state = concat(c, d, a, b ^ d & a)
        if r < 5:
            state = concat(w.rotl(n) ^ w.rotl(4 + n) ^ w.rotl(8 + 3 * n) for n, w in enumerate(state.split(16)))
    return state ^ whitening


def dense(seed, value):
    """The product of two random triangular matrices."""
    random, bits = Random(seed), list(value)
    for _ in range(2):
        bits = [reduce(xor, (each for each in bits[:at] if random.getrandbits(1)), bit) for at, bit in enumerate(bits)]
        bits.reverse()
    return concat(bits)


@cipher(32, 32)
def like_lowmc(key, block):
    """Gates on single bits of a part of the state, and other matrices in each round."""
    block ^= dense(0, key)
    for r in rounds(3):
        bits = list(block)
        for at in (0, 3):
            a, b, c = bits[at : at + 3]
            bits[at : at + 3] = a ^ b & c, a ^ b ^ a & c, a ^ b ^ c ^ a & b
        block = dense(10 + r, concat(bits)) ^ dense(20 + r, key) ^ Random(r).getrandbits(32)
    return block


@cipher(64, 64)
def like_fantomas(key, block):
    """An S-box of eight bits from small tables and gates, on slices."""

    def sliced(table, words):
        columns = concat(word[at] for at in range(8) for word in words).substitute(table)
        return [columns[at :: len(words)] for at in range(len(words))]

    for r in rounds(4):
        x = (block ^ key ^ r).split(8)
        wide, narrow = sliced(S5, x[:5]), x[5:]
        wide[:3] = map(xor, wide, narrow)
        narrow = [a ^ b for a, b in zip(sliced(S3, narrow), wide)]
        wide[4] ^= wide[0] | narrow[1]
        block = concat(word ^ word.rotl(1) ^ word.rotl(3) for word in (*wide, *narrow))
    return block ^ key


@cipher(64, 64)
def gates_under_masks(key, block):
    """SKINNY's S-box on all nibbles of a word. Most bits of each OR are thrown away."""
    lowest = 0x1111111111111111
    for r in rounds(5):
        for _ in range(4):
            block ^= (block >> 3 | block >> 2) & lowest ^ lowest
            block = block << 1 & 14 * lowest | block >> 3 & lowest
        block = block.permute(shuffled(64, 1)) ^ key ^ r
    return block


@cipher(64, 64)
def gates_that_change(key, block):
    """The S-box takes turns with others, of other depths and with their results in other words."""
    for r in rounds(6):
        x = (block ^ key).split(16)
        random = Random(r % 3)
        for step in range(4 + r % 3):
            x[step % 4] ^= x[(step + 1) % 4] & ~x[(step + 2) % 4] if step % 2 else x[step % 4 - 1] | x[step % 4 - 2]
        a, b, c, d = random.sample(x, 4)
        b ^= a.rotl(3) ^ c.rotl(7)
        block = concat(a ^ b.rotl(5), b, c ^ d.rotl(1), d ^ b.rotl(9))
    return block ^ key


@cipher(80, 64)
def mixed_sizes(key, block):
    """Four tables in one layer, and seven bits that pass them by."""
    for r in rounds(5):
        block ^= key[:64]
        pieces = block[:15].substitute(S3), block[15:22], block[22:52].substitute(S5), block[52:60].substitute(S4)
        block = concat(*pieces, block[60:].substitute(S4[::-1])).permute(shuffled(64, 2))
        key = concat(key[19:], key[:4].substitute(S4), key[4:19]) ^ r
    return block ^ key[:64]


@permutation(48)
def full_and_partial_rounds(state):
    for r in rounds(6):
        state = state.substitute(S3) if r in (0, 5) else concat(state[:42], state[42:].substitute(S3))
        a, b = state.split(24)
        state = concat(a.rotl(5) ^ b, a.rotl(1)) ^ r + 1
    return state


@permutation(40)
def partial_and_unmixed(state):
    """The S-boxes of one round do not depend on those of the round before."""
    for r in rounds(8):
        state = concat(state[:10].substitute(S5), state[10:]).rotl(10) ^ r
    return state


@permutation(64)
def gates_and_wires(state):
    """Nothing but wires lies between one S-box and the first gate of the next."""
    for _ in rounds(4):
        a, b, c, d = (state[at::4] for at in range(4))
        b ^= a & c
        a ^= b & d
        c ^= a | b
        state = concat(a, b ^ c ^ d, c ^ a & (b ^ c ^ d), ~(c ^ d))
    return state


@cipher(32, 32)
def one_box_at_a_time(key, block):
    for _ in rounds(4):
        block ^= key
        for at in range(0, 32, 4):
            block = block & ~(15 << at) | concat([block[at : at + 4].substitute(S4)] * 8) & 15 << at
        block = block ^ block.rotl(7) ^ block.rotl(18)
    return block.rotl(3)


def _opened(distance, state):
    for r in rounds(3):
        state = (state ^ state.rotl(distance) ^ state.rotl(9) ^ r).substitute(S4)
    return state


SPELT["variants_that_differ"] = Permutation(
    "variants_that_differ",
    state_bits=32,
    byte_order="big",
    variants={"a": partial(_opened, 1), "b": partial(_opened, 2)},
)
