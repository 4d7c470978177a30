"""The sharing of a frame's slots."""

from slicesmith.compiler.machine.operations import Kind, Op
from slicesmith.compiler.machine.spilling import share_slots


def shared(text):
    """The slot of each access. `+n` saves to slot n, `-n` reloads it, and brackets are a loop."""
    kinds = {"+": Kind.SAVE, "-": Kind.RELOAD, "[": Kind.ENTER, "]": Kind.CLOSE}
    ops = [Op(kinds[word[0]], (), (), "", number=int(word[1:] or 2)) for word in text.split()]
    share_slots(ops)
    return [op.number for op in ops if op.kind in (Kind.SAVE, Kind.RELOAD)]


def test_a_loops_variable_lends_its_slot_within_a_pass():
    assert set(shared("+0 [ -0 +1 -1 +0 ] -0")) == {0}


def test_a_slot_that_a_later_pass_reads_is_not_lent():
    for text in ("+0 [ -0 +1 -1 ]", "+0 [ -0 +0 +1 -1 ]", "+0 [ -0 [ +1 -1 ] ]", "+0 [ [ -0 ] +1 -1 ]"):
        slots = shared(text)
        assert slots[0] != slots[-1]


def test_a_save_that_nothing_reads_spoils_no_other_slot():
    first, second, _ = shared("+0 +1 -0")
    assert first != second
