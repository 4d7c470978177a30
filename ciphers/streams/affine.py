"""A table that is affine over GF(2), computed without a look-up."""

from functools import cache
from itertools import pairwise

from ...compiler.ir.program import Opcode, Value, constant
from ...specs.gf2 import all_sums
from .wiring import Wiring

BYTE = 8


@cache
def columns_of(entries: tuple[int, ...]) -> tuple[int, ...] | None:
    """What each bit of the index adds to the entry, if the table is affine."""
    columns = tuple(entries[1 << bit] ^ entries[0] for bit in range(len(entries).bit_length() - 1))
    return columns if tuple(entries[0] ^ each for each in all_sums(columns)) == entries else None


def _modulus(columns: tuple[int, ...], width: int) -> int | None:
    """The low byte of a polynomial modulo which each byte of an entry is the index times a constant, if any."""
    rows = [column.to_bytes(width // BYTE, "little") for column in columns]
    steps = [pair for first, second in pairwise(rows) for pair in zip(first, second)]
    fitting = (low for low in range(256) if all(b == (a << 1 & 0xFF) ^ (a >> 7) * low for a, b in steps))
    return next(fitting, None)


def _by_doublings(code: Wiring, index: Value, factors: int, modulus: int, width: int) -> Value:
    """Each doubling of the index goes into the bytes whose factor has that bit."""
    totals: list[Value] = [constant(0, BYTE)] * (width // BYTE)
    for bit in range(BYTE):
        for at, total in enumerate(totals):
            totals[at] = code.xor([total, index]) if factors >> BYTE * at + bit & 1 else total
        doubled = code.word((0, *code.wires(index)[:-1]))
        index = code.xor([doubled, code.where_set(code.wires(index)[-1], modulus, BYTE)])
    return code.step(Opcode.JOIN, [width], totals)[0] if len(totals) > 1 else totals[0]


def affine_entry(code: Wiring, index: Value, first: int, columns: tuple[int, ...], width: int) -> Value:
    """The entry; `first` is entry 0. A byte machine multiplies in GF(2^8) if it can; else each bit adds a column."""
    if code.platform.word_bits == BYTE and (modulus := _modulus(columns, width)) is not None:
        return code.xor([_by_doublings(code, index, columns[0], modulus, width), constant(first, width)])
    total: Value = constant(first, width)
    for wire, column in zip(code.wires(index), columns):
        total = code.xor([total, code.where_set(wire, column, width)])
    return total
