"""Plans a permutation of bits that only reorders and complements digits, as exchanges between pairs of words.

Number the bits of all words in a row. A digit is one binary digit of that number: the low digits give the place in
a word, and the high ones the word.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...support.sequences import chunks

# For each place in a word: the number that its bit must have in the end, or None if it holds junk.
Bound = tuple[int | None, ...]
# For each word: the form of each of its bits, which is a single bit of the inputs, or None if it may hold anything.
Permutation = Sequence[Sequence[int | None]]


class Exchange(NamedTuple):
    """The high fields of `low` change places with the low fields of `high`. A word of only junk does not exist."""

    distance: int
    low: Bound
    high: Bound
    # What the two become.
    lower: Bound
    upper: Bound

    @property
    def is_whole(self) -> bool:
        return all(map(care_of, (self.low, self.high, self.lower, self.upper)))


class Exchanges(NamedTuple):
    inputs: list[Bound]
    # Each stage moves one digit.
    stages: list[list[Exchange]]
    outputs: list[Bound]


def destinations(bits: int, inputs: int, wanted: Permutation) -> list[int | None]:
    found: list[int | None] = [None] * (bits * inputs)
    for destination, form in enumerate(form for word in wanted for form in word):
        if form is not None:
            found[form.bit_length() - 1] = destination
    return found


def care_of(word: Sequence[int | None]) -> int:
    """The mask of the places that hold no junk."""
    return sum(1 << place for place, held in enumerate(word) if held is not None)


def _digit_of(word: Bound, digit: int) -> int | None:
    """The value of a digit, if all bits of the word are bound for the same."""
    values = {destination >> digit & 1 for destination in word if destination is not None}
    return values.pop() if len(values) == 1 else None


def _is_settled(words: Sequence[Bound], digit: int) -> bool:
    return all(to is None or not (to ^ place) >> digit & 1 for word in words for place, to in enumerate(word))


def _stage(words: Sequence[Bound], inner: int, outer: int) -> list[Exchange]:
    """The digit `outer`, which tells words apart, takes the place of the digit `inner` within them.

    Two words are partners if they have bits whose destinations differ only in `outer`.
    """
    distance, places = 1 << inner, range(len(words[0]))
    partners: dict[frozenset[int], list[Bound]] = {}
    for word in words:
        own = frozenset(to & ~(1 << outer) for to in word if to is not None)
        key = next((other for other in partners if own & other), own)
        partners.setdefault(key, [(None,) * len(word)] * 2)[_digit_of(word, outer) or 0] = word
    stage = []
    for low, high in partners.values():
        lower = tuple((high if place & distance else low)[place & ~distance] for place in places)
        upper = tuple((high if place & distance else low)[place | distance] for place in places)
        stage.append(Exchange(distance, low, high, lower, upper))
    return stage


def _results(stage: Sequence[Exchange]) -> list[Bound]:
    return [word for each in stage for word in (each.lower, each.upper) if any(to is not None for to in word)]


def exchanges_for(bits: int, inputs: int, wanted: Permutation, order: Sequence[int]) -> Exchanges | None:
    """None unless exchanges can do it. Where there is a choice, the digits of a place are settled in this order."""
    first = [*map(tuple, chunks(destinations(bits, inputs, wanted), bits))]
    words, stages = list(dict.fromkeys(first)), []
    for _ in range(2 * len(order)):
        if not (wrong := [digit for digit in order if not _is_settled(words, digit)]):
            break
        digits = [*wrong, *range(len(order), (bits * len(wanted) - 1).bit_length())]
        values = {digit: {_digit_of(word, digit) for word in words} for digit in digits}
        outer = [digit for digit in digits if None not in values[digit]]
        # A digit that has only one value doubles the words, so it comes last.
        if ready := sorted((digit for digit in wrong if digit in outer), key=lambda digit: -len(values[digit])):
            stage = min((_stage(words, digit, digit) for digit in ready), key=lambda each: len(_results(each)))
        else:
            stage = _stage(words, wrong[0], outer[0] if outer else (bits * inputs).bit_length() + len(wanted))
        words = _results(stage)
        stages.append(stage)
    ends = [tuple(None if form is None else bits * n + at for at, form in enumerate(w)) for n, w in enumerate(wanted)]
    return Exchanges(first, stages, ends) if all(end in words for end in ends) else None
