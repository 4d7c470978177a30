"""Which of the widths of word serves a value of so many bits."""

from ..specs.expression import WIDTHS


def narrowest_holding(bits: int) -> int | None:
    return next((width for width in WIDTHS if width >= bits), None)


def widest_dividing(bits: int, most: int) -> int:
    """The widest words, of at most `most` bits, into which a value of whole bytes splits."""
    return max(width for width in WIDTHS if width <= most and bits % width == 0)
