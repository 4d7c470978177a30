"""Truth tables, held as integers in which bit x is the function's value at x."""

from collections.abc import Sequence
from functools import cache

from ..specs.gf2 import set_bits

_AND = 0b1000


def all_ones(inputs: int) -> int:
    return (1 << (1 << inputs)) - 1


@cache
def projections(inputs: int) -> tuple[int, ...]:
    """The table of each input itself."""
    tables, table = list[int](), all_ones(inputs)
    for position in reversed(range(inputs)):
        table ^= table >> (1 << position)
        tables.insert(0, table)
    return tuple(tables)


def apply_table(table: int, arguments: Sequence[int], ones: int) -> int:
    """The function in every trial at once. Bit t of an argument is its value in trial t, and `ones` has all trials.

    The table may be one of more inputs. Those beyond the arguments are 0.
    """
    if table == _AND and len(arguments) == 2:
        return arguments[0] & arguments[1]
    full = all_ones(len(arguments))
    table &= full
    if table in (0, full):
        return ones if table else 0
    *rest, top = arguments
    low, high = table & all_ones(len(rest)), table >> (1 << len(rest))
    chosen = apply_table(low, rest, ones)
    return chosen if low == high else chosen ^ top & apply_table(low ^ high, rest, ones)


def moebius(table: int, inputs: int) -> int:
    """Turns a table into the coefficients of its algebraic normal form, or back."""
    for position, projection in enumerate(projections(inputs)):
        table ^= (table & ~projection) << (1 << position)
    return table


def monomials(table: int, inputs: int) -> list[int]:
    """The terms of the algebraic normal form, each as the set of its inputs."""
    return set_bits(moebius(table, inputs))
