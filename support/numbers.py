"""What Python lacks for integers."""


def rounded_up(number: int, unit: int) -> int:
    """The least multiple of the unit that is no smaller than the number."""
    return number + -number % unit
