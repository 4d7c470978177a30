"""The finder of repeats agrees with their definition."""

from hypothesis import given
from hypothesis import strategies as st

from slicesmith.support.repeats import Repeats

TEXTS = st.lists(st.tuples(st.text("abc", min_size=1, max_size=3), st.integers(1, 4)), min_size=1, max_size=4).map(
    lambda pieces: "".join(piece * times for piece, times in pieces)
)


@given(TEXTS)
def test_it_lists_every_repeat_that_cannot_start_earlier(text):
    def passes(start, period):
        return max(count for count in range(len(text) + 1) if text.startswith(text[start:][:period] * count, start))

    pairs = ((start, period) for start in range(len(text)) for period in range(1, (len(text) - start) // 2 + 1))
    repeats = [(*pair, count) for pair in pairs if (count := passes(*pair)) > 1]
    assert list(Repeats(text)) == [each for each in repeats if not each[0] or passes(each[0] - 1, each[1]) < 2]


@given(TEXTS)
def test_the_whole_period_is_the_least_rotation_that_changes_nothing(text):
    assert Repeats(text).whole_period == (text + text).find(text, 1)
