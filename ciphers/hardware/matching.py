"""Matches matrices that differ only in the order of their rows or of their columns. Wiring makes up for that."""

from collections.abc import Sequence

from ...specs.gf2 import Rows, transpose
from ...support.sequences import grouped


def places_in(given: Rows, wanted: Rows) -> tuple[int, ...]:
    """Where each wanted form stands among the given ones, which are the same forms in another order."""
    places = grouped(range(len(given)), given.__getitem__)
    return tuple(places[form].pop(0) for form in wanted)


def output_order(given: Rows, options: Sequence[Rows]) -> tuple[int, ...] | None:
    """The order of the given forms in which they are one of the options, if there is one."""
    return next((places_in(given, option) for option in options if sorted(option) == sorted(given)), None)


def input_order(matrix: Rows, inputs: int, options: Sequence[Rows]) -> tuple[int, ...] | None:
    """The order of a matrix's inputs in which it is one of the options, if there is one."""
    columns = [transpose(each, inputs) for each in options if not max(each) >> inputs]
    return output_order(transpose(matrix, inputs), columns)
