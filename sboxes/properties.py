"""The figures by which designers compare S-boxes."""

from collections import Counter

from ..specs.gf2 import all_sums
from .table import Sbox
from .truth_tables import monomials


def degree(sbox: Sbox) -> int:
    """The highest algebraic degree of any output."""
    return max((term.bit_count() for table in sbox.output_tables for term in monomials(table, sbox.inputs)), default=0)


def differential_uniformity(sbox: Sbox) -> int:
    """The largest entry of the difference distribution table, outside its first row."""
    table = sbox.table
    rows = (Counter(entry ^ table[x ^ step] for x, entry in enumerate(table)) for step in range(1, len(table)))
    return max(max(row.values()) for row in rows)


def linearity(sbox: Sbox) -> int:
    """The largest absolute Walsh coefficient of any XOR of outputs."""
    affine = all_sums(sbox.input_tables)
    components = all_sums(sbox.output_tables)[1:]
    return max(abs(len(sbox.table) - 2 * (f ^ g).bit_count()) for f in components for g in affine)
