"""The sharing of a frame's slots."""

from slicesmith.compiler.machine.operations import Kind, Op
from slicesmith.compiler.machine.slots import share_slots, without_dead_saves, without_repeated_saves


def parsed(text):
    """`+n` saves a new value to slot n, `=n` the last that was reloaded, `-n` reloads, and brackets are a loop."""
    ops, reloaded = [], 0
    for value, word in enumerate(text.split()):
        number = int(word[1:] or 2)
        if word[0] == "+":
            ops += [Op(Kind.PURE, (value,), (), ""), Op(Kind.SAVE, (), (value,), "", number=number)]
        elif word[0] == "=":
            ops.append(Op(Kind.SAVE, (), (reloaded,), "", number=number))
        elif word[0] == "-":
            ops.append(Op(Kind.RELOAD, (reloaded := value,), (), "", number=number))
        else:
            ops.append(Op(Kind.ENTER if word == "[" else Kind.CLOSE, (), (), "", number=number))
    return ops


def shared(text):
    """The slot of each access."""
    share_slots(ops := parsed(text))
    return [op.number for op in ops if op.kind in (Kind.SAVE, Kind.RELOAD)]


def saves(ops):
    return sum(op.kind is Kind.SAVE for op in ops)


def test_a_loops_variable_lends_its_slot_within_a_pass():
    assert set(shared("+0 [ -0 +1 -1 +0 ] -0")) == {0}


def test_a_slot_that_a_later_pass_reads_is_not_lent():
    for text in ("+0 [ -0 +1 -1 ]", "+0 [ -0 +0 +1 -1 ]", "+0 [ -0 [ +1 -1 ] ]", "+0 [ [ -0 ] +1 -1 ]"):
        slots = shared(text)
        assert slots[0] != slots[-1]


def test_a_save_that_nothing_reads_spoils_no_other_slot():
    first, second, _ = shared("+0 +1 -0")
    assert first != second


def test_a_save_goes_only_if_no_later_pass_reads_it_either():
    assert saves(without_dead_saves(parsed("+0 +1 [ -0 +0 +1 ]"))) == 2


def test_a_value_goes_back_to_its_own_slot_and_needs_no_save():
    share_slots(ops := parsed("+0 +1 -0 -1 =2 -2"))
    assert saves(without_repeated_saves(ops)) == 2


def test_a_save_stays_if_the_slot_may_have_changed():
    assert saves(without_repeated_saves(parsed("+0 -0 +0 =0 -0"))) == 3
    assert saves(without_repeated_saves(parsed("+0 -0 [ =0 -0 +0 ]"))) == 3
