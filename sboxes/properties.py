"""The figures by which designers compare S-boxes."""

from collections import Counter

from .table import Sbox


def monomials(sbox: Sbox, output: int) -> list[int]:
    """The terms of an output's algebraic normal form, each as the set of its inputs."""
    table = sbox.truth_table(output)
    for bit, rows in enumerate(sbox.input_tables):
        table ^= table << (1 << bit) & rows
    return [term for term in range(len(sbox.table)) if table >> term & 1]


def degree(sbox: Sbox) -> int:
    """The highest algebraic degree of any output."""
    return max((term.bit_count() for output in range(sbox.outputs) for term in monomials(sbox, output)), default=0)


def differential_uniformity(sbox: Sbox) -> int:
    """The largest entry of the difference distribution table, outside its first row."""
    table = sbox.table
    rows = (Counter(entry ^ table[x ^ step] for x, entry in enumerate(table)) for step in range(1, len(table)))
    return max(max(row.values()) for row in rows)


def linearity(sbox: Sbox) -> int:
    """The largest absolute Walsh coefficient of any XOR of outputs."""
    affine = _sums(sbox.input_tables)
    components = _sums(tuple(map(sbox.truth_table, range(sbox.outputs))))[1:]
    return max(abs(len(sbox.table) - 2 * (f ^ g).bit_count()) for f in components for g in affine)


def _sums(tables: tuple[int, ...]) -> list[int]:
    sums = [0]
    for table in tables:
        sums += [each ^ table for each in sums]
    return sums
