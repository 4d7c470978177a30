"""Linear algebra over GF(2). A form is a number whose set bits say which variables are XORed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from networkx.utils import UnionFind

from ..support.sequences import grouped

# One form for each output.
Rows = tuple[int, ...]


def set_bits(number: int) -> list[int]:
    """The positions of the ones, the lowest first. It takes time only for those, since most rows are sparse."""
    found = []
    while number > 0:
        lowest = number & -number
        found.append(lowest.bit_length() - 1)
        number ^= lowest
    return found


def gathered(number: int, fields: Iterable[int], bits: int = 1) -> int:
    """These fields of a number, side by side and the first lowest. Each field has so many bits."""
    mask = (1 << bits) - 1
    return sum((number >> bits * field & mask) << bits * at for at, field in enumerate(fields))


def transpose(rows: Sequence[int], columns: int) -> Rows:
    """The lowest so many columns. It goes through text, which is far quicker than shifts on long rows."""
    if not rows or not columns:
        return (0,) * columns
    mask = (1 << columns) - 1
    digits = [f"{row & mask:0{columns}b}" for row in reversed(rows)]
    return tuple(int("".join(column), 2) for column in zip(*digits))[::-1]


def substituted(form: int, values: Sequence[int] | Mapping[int, int]) -> int:
    """The XOR of the values of the form's variables."""
    total = 0
    for variable in set_bits(form):
        total ^= values[variable]
    return total


def product(second: Iterable[int], first: Sequence[int]) -> Rows:
    """The map that applies `first`, and then `second`."""
    return tuple(substituted(form, first) for form in second)


def applied(rows: Iterable[int], number: int) -> int:
    return sum(((row & number).bit_count() & 1) << at for at, row in enumerate(rows))


def identity(size: int) -> Rows:
    return tuple(1 << at for at in range(size))


def moving(destinations: Sequence[int]) -> Rows:
    """The map in which bit i moves to destinations[i]."""
    return tuple(1 << source for source in sorted(range(len(destinations)), key=destinations.__getitem__))


def is_permutation(rows: Sequence[int]) -> bool:
    return all(row.bit_count() == 1 for row in rows) and len(set(rows)) == len(rows)


def all_sums(forms: Iterable[int]) -> list[int]:
    """Entry n is the XOR of the forms that the bits of n pick."""
    sums = [0]
    for form in forms:
        sums += [each ^ form for each in sums]
    return sums


class Span:
    """All XORs of some forms. Each form has a tag, and an XOR of forms has the XOR of their tags."""

    def __init__(self) -> None:
        # In echelon form: by the position of its highest bit, each row with its tag.
        self.rows: dict[int, tuple[int, int]] = {}

    @staticmethod
    def of(forms: Iterable[int]) -> "Span":
        """A span in which the tag of a sum says which of the forms it adds up."""
        span = Span()
        for at, form in enumerate(forms):
            span.add(form, 1 << at)
        return span

    def reduce(self, form: int, tag: int = 0) -> tuple[int, int]:
        while row := self.rows.get(form.bit_length() - 1):
            form, tag = form ^ row[0], tag ^ row[1]
        return form, tag

    def add(self, form: int, tag: int = 0) -> int | None:
        """Gives the position of the new row, or None if the form was in the span."""
        rest, tag = self.reduce(form, tag)
        if not rest:
            return None
        self.rows[rest.bit_length() - 1] = rest, tag
        return rest.bit_length() - 1

    def tag_of(self, form: int) -> int | None:
        rest, tag = self.reduce(form)
        return None if rest else tag

    def tags(self, forms: Iterable[int]) -> Rows | None:
        """The tag of each form, or None unless all lie in the span."""
        found = []
        for tag in map(self.tag_of, forms):
            if tag is None:
                return None
            found.append(tag)
        return tuple(found)


def basis_of(forms: Iterable[int]) -> list[int]:
    """The forms that are no sums of earlier ones. Their number is the rank."""
    span = Span()
    return [form for form in forms if span.add(form) is not None]


def expressed(forms: Iterable[int], basis: Iterable[int]) -> Rows:
    """For each form, which of the `basis` add up to it. It must lie in their span."""
    tags = Span.of(basis).tags(forms)
    assert tags is not None
    return tags


def inverse(rows: Rows) -> Rows | None:
    return Span.of(rows).tags(identity(len(rows)))


def inverted(rows: Rows) -> Rows:
    """The inverse of a map that is known to have one."""
    return expressed(identity(len(rows)), rows)


def masked_rotations(word: Sequence[int], wraps: bool = True) -> dict[tuple[int, int], int]:
    """A word of forms as the XOR, over the items ((source, count), mask), of (word `source` <<< count) & mask.

    The variables are the bits of words of the same size. Unless it `wraps`, a count is that of a shift to the left.
    """
    masks: dict[tuple[int, int], int] = {}
    for position, form in enumerate(word):
        for variable in set_bits(form):
            source, origin = divmod(variable, len(word))
            term = source, (position - origin) % len(word) if wraps else position - origin
            masks[term] = masks.get(term, 0) | 1 << position
    return masks


def components(supports: Sequence[int], bits: int = 1) -> list[tuple[list[int], list[int]]]:
    """The inputs and outputs of each independent part of a map, from the variables that each output reads.

    An input is a word of so many variables. The outputs that read nothing are one part.
    """
    reads = [{variable // bits for variable in set_bits(support)} for support in supports]
    joined = UnionFind()
    for inputs in reads:
        joined.union(*inputs)
    parts = grouped(range(len(reads)), lambda output: joined[min(reads[output])] if reads[output] else None)
    return [(sorted(set[int]().union(*(reads[at] for at in outputs))), outputs) for outputs in parts.values()]


def word_components(words: Iterable[Iterable[int | None]], bits: int) -> list[tuple[list[int], list[int]]]:
    """The `components` of a map from words to words, which has a form or None for each bit."""
    return components([reduce(or_, filter(None, word), 0) for word in words], bits)
