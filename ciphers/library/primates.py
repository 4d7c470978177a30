"""The PRIMATE permutations (Andreeva et al., CAESAR, v1.02). A row of eight elements becomes five bytes of slices."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from importlib.resources import files
from operator import xor
from random import Random

from ...sboxes.catalogue import catalogue
from ...sboxes.matrix import Matrix
from ..description import Example, Primitive, Routine
from ..words import Code, Pointer, Word
from .common import matrix_named

SBOX = catalogue()["primates"].sbox
SHIFTS = {5: (0, 1, 2, 4, 7), 7: (0, 1, 2, 3, 4, 5, 7)}
COEFFICIENTS = {5: (1, 18, 2, 2, 18), 7: (1, 2, 15, 9, 9, 15, 2)}
# Each permutation's first constant, and its rounds.
PERMUTATIONS = {"p1": (0x01, 12), "p2": (0x18, 6), "p3": (0x1E, 6), "p4": (0x18, 12)}
# What p1 makes of the bytes 0, 1, 2 and so on. Not published: derived from the submitters' reference code.
DERIVED = {
    5: "b256eac5352e33392679829503a2db6ff85bf528126205fed7",
    7: "8190a43faea4b8d2aebd523ec1b51d67bb47157b9344b66eb7cfc998c300d31ab91567",
}
# Bit 7 - c of slice b is bit b of column c. In memory a row is big-endian, with column 0 on top.
_PLACES = [8 * (4 - (5 * position + bit) // 8) + (5 * position + bit) % 8 for bit in range(5) for position in range(8)]
SLICING = Matrix(tuple(1 << place for place in _PLACES), 40)
COLUMN_1 = 0x40


def _constants(name: str) -> Iterator[int]:
    constant, rounds = PERMUTATIONS[name]
    for _ in range(rounds):
        yield constant
        constant = constant << 1 & 31 | (constant >> 4 ^ constant >> 1) & 1


def constant_masks(name: str, is_inverse: bool = False) -> list[int]:
    """For each round, what is XORed into the five slices of the second row."""
    constants = list(_constants(name))[:: -1 if is_inverse else 1]
    return [COLUMN_1 * (constant >> bit & 1) for constant in constants for bit in range(5)]


def _product(a: int, b: int) -> int:
    return 0 if not b else a * (b & 1) ^ _product(a << 1 ^ 0x25 * (a >> 4), b >> 1)


def permuted(name: str, state: bytes) -> bytes:
    size, number = len(state) // 5, int.from_bytes(state, "big")
    cells = [number >> at & 31 for at in reversed(range(0, 8 * len(state), 5))]
    rows = [cells[at : at + 8] for at in range(0, len(cells), 8)]
    for constant in _constants(name):
        rows = [
            [SBOX.table[row[(column + shift) % 8]] for column in range(8)] for row, shift in zip(rows, SHIFTS[size])
        ]
        for _ in range(size):
            rows = [*rows[1:], [reduce(xor, map(_product, column, COEFFICIENTS[size])) for column in zip(*rows)]]
        rows[1][1] ^= constant
    return reduce(lambda total, cell: total << 5 | cell, (cell for row in rows for cell in row)).to_bytes(
        len(state), "big"
    )


def _examples(size: int) -> Iterator[Example]:
    random = Random(0)
    for name in PERMUTATIONS:
        for state in (random.randbytes(5 * size) for _ in range(3)):
            yield Example(name, [state], [permuted(name, state)])
            yield from [Example("p1_inverse", [permuted(name, state)], [state])] * (name == "p1")
    yield Example("p1", [bytes(range(5 * size))], [bytes.fromhex(DERIVED[size])])


class _Permutation:
    """The slices stay in the state's own buffer, since they do not fit most targets' registers."""

    def __init__(self, level: int, size: int) -> None:
        self.size, self.mix = size, matrix_named(f"primate-{level}-mixcolumns")

    def _convert(self, matrix: Matrix, code: Code, _: list[Word], state: Pointer) -> list[Word]:
        def one_row(_: list[Word]) -> list[Word]:
            state.write(*code.packed([state.load(8, at) for at in range(5)], matrix))
            return []

        code.layer("Slicing")
        code.repeat(self.size, one_row, [], [state])
        state.skip(-5 * self.size)
        return []

    def _substitute(self, code: Code, words: Sequence[Word], is_inverse: bool) -> list[Word]:
        code.layer("SubElements")
        return code.sbox(SBOX.inverse() if is_inverse else SBOX, words)

    def _round(self, is_inverse: bool, code: Code, _: list[Word], state: Pointer, constants: Pointer) -> list[Word]:
        def add_constant(words: list[Word]) -> list[Word]:
            code.layer("ConstantAddition")
            return constants.xor(words)

        lanes: list[Word] = []
        if is_inverse:
            code.layer("MixColumns")
            lanes = [state.load(8, at) for at in range(5 * self.size)]
            lanes[5:10] = add_constant(lanes[5:10])
            code.layer("MixColumns")
            lanes = code.linear(self.mix.inverse(), lanes)
        for row, shift in enumerate(SHIFTS[self.size]):
            code.layer("ShiftRows")
            if is_inverse:
                words = self._substitute(code, [lane.rotr(shift) for lane in lanes[5 * row : 5 * row + 5]], True)
                for at, word in enumerate(words, 5 * row):
                    state.store(word, at)
            else:
                lanes += self._substitute(
                    code, [state.load(8, at).rotl(shift) for at in range(5 * row, 5 * row + 5)], False
                )
        if not is_inverse:
            code.layer("MixColumns")
            lanes = code.linear(self.mix, lanes)
            for at in (*range(5), *range(10, len(lanes))):
                state.store(lanes[at], at)
            for at, word in enumerate(add_constant(lanes[5:10]), 5):
                state.store(word, at)
        return []

    def describe(self, name: str, is_inverse: bool, code: Code, state: Pointer) -> None:
        masks = constant_masks(name, is_inverse)
        code.shared("slice", partial(self._convert, SLICING), [], state)
        constants = code.table(name + "_inverse" * is_inverse + "_constants", masks, 8)

        def one_round(_: list[Word]) -> list[Word]:
            return code.shared(
                "inverse_" * is_inverse + "round", partial(self._round, is_inverse), [], state, constants
            )

        code.repeat(PERMUTATIONS[name][1], one_round, [], [constants])
        code.shared("unslice", partial(self._convert, SLICING.inverse()), [], state)


def _primitive(level: int, size: int) -> Primitive:
    describe = _Permutation(level, size).describe
    routines = [Routine(name, ["uint8_t *state"], partial(describe, name, False)) for name in PERMUTATIONS]
    parameters = "const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes, uint8_t *data, size_t"
    return Primitive(
        name=f"primate-{level}",
        summary=f"permutations of {40 * size} bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR, v1.02)",
        rounds=12,
        state_bytes=5 * size,
        routines=[*routines, Routine("p1_inverse", ["uint8_t *state"], partial(describe, "p1", True))],
        examples=partial(_examples, size),
        notes=[
            f"The state has {5 * size} bytes: its elements row by row, as one big-endian string of bits.",
            f"The modes are in NAME_modes.c, and work in place. A nonce has {level // 8} bytes. A key and a tag have "
            f"{level // 8}, but {level // 4} in APE. Decryption returns 0 for a right tag, or zeroes the data.",
            "APE turns a message of 1 to 4 bytes into 5, so its buffer needs that room; it gives the new length.",
            "No vectors are published for these. The tests use some that are derived from the submitters' code.",
        ],
        types=f"enum {{ NAME_state_bytes = {5 * size}, NAME_nonce_bytes = {level // 8} }};\n",
        declarations="\n".join(
            [
                *(f"void NAME_{mode}_encrypt({parameters} bytes, uint8_t *tag);" for mode in ("hanuman", "gibbon")),
                *(
                    f"int NAME_{mode}_decrypt({parameters} bytes, const uint8_t *tag);"
                    for mode in ("hanuman", "gibbon")
                ),
                f"size_t NAME_ape_encrypt({parameters} bytes, uint8_t *tag);",
                f"int NAME_ape_decrypt({parameters} *bytes, const uint8_t *tag);",
            ]
        ),
        c_source=files(__package__).joinpath("primates.c").read_text(),
    )


CIPHERS = [_primitive(80, 5), _primitive(120, 7)]
