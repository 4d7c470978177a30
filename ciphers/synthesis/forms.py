"""Linear algebra over GF(2). A form is a number whose set bits say which variables are XORed."""

from collections.abc import Iterable, Mapping, Sequence

from ...specs.gf2 import set_bits

# One form for each output.
Rows = tuple[int, ...]


def substituted(form: int, values: Sequence[int] | Mapping[int, int]) -> int:
    """The XOR of the values of the form's variables."""
    total = 0
    for variable in set_bits(form):
        total ^= values[variable]
    return total


def product(second: Iterable[int], first: Sequence[int]) -> Rows:
    """The map that applies `first`, and then `second`."""
    return tuple(substituted(form, first) for form in second)


def applied(rows: Rows, number: int) -> int:
    return sum(((row & number).bit_count() & 1) << at for at, row in enumerate(rows))


def identity(size: int) -> Rows:
    return tuple(1 << at for at in range(size))


def moving(destinations: Sequence[int]) -> Rows:
    """The map in which bit i moves to destinations[i]."""
    return tuple(1 << source for source in sorted(range(len(destinations)), key=destinations.__getitem__))


def is_permutation(rows: Sequence[int]) -> bool:
    return all(row.bit_count() == 1 for row in rows) and len(set(rows)) == len(rows)


class Span:
    """The forms that are known, each with a tag. The tag of a sum is the sum of the tags."""

    def __init__(self) -> None:
        self._by_highest_variable: dict[int, tuple[int, int]] = {}

    def _reduced(self, form: int, tag: int) -> tuple[int, int]:
        while pivot := self._by_highest_variable.get(form.bit_length()):
            form, tag = form ^ pivot[0], tag ^ pivot[1]
        return form, tag

    def add(self, form: int, tag: int) -> None:
        form, tag = self._reduced(form, tag)
        if form:
            self._by_highest_variable[form.bit_length()] = form, tag

    def tags(self, forms: Iterable[int]) -> Rows | None:
        """The tag of each form, or None unless all are sums of known ones."""
        found = []
        for form in forms:
            rest, tag = self._reduced(form, 0)
            if rest:
                return None
            found.append(tag)
        return tuple(found)


def inverse(rows: Rows) -> Rows | None:
    span = Span()
    for at, row in enumerate(rows):
        span.add(row, 1 << at)
    return span.tags(identity(len(rows)))


def inverted(rows: Rows) -> Rows:
    """The inverse of a map that is known to have one."""
    result = inverse(rows)
    assert result is not None
    return result


def components(supports: Sequence[int]) -> list[tuple[list[int], list[int]]]:
    """The inputs and outputs of each independent part of a map, from the inputs that each output reads."""
    parts: dict[int, list[int]] = {}
    for output, support in enumerate(supports):
        outputs = [output]
        for other in [each for each in parts if each & support or each == support]:
            support |= other
            outputs += parts.pop(other)
        parts[support] = outputs
    return sorted(((set_bits(support), sorted(outputs)) for support, outputs in parts.items()), key=lambda p: p[1])
