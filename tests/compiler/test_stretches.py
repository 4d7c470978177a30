"""Stretches of one form share a body, and liveness is counted by position."""

from slicesmith.compiler.ir.program import Op, Opcode, Variable, constant
from slicesmith.compiler.ir.stretches import Stretch, shared_body
from slicesmith.compiler.liveness import count_uses, last_uses, live_sizes

A, B, C = (Variable(8) for _ in range(3))


def masked_sum(word, addend, is_chained=True):
    total, masked = Variable(8), Variable(8)
    mask = Op(Opcode.AND, (masked,), (total if is_chained else word, constant(15, 8)))
    return Stretch([Op(Opcode.ADD, (total,), (word, addend)), mask])


def test_the_form_has_the_wiring_but_not_the_values():
    assert masked_sum(A, B).form == masked_sum(C, constant(1, 8)).form != masked_sum(A, B, is_chained=False).form


def test_a_shared_body_takes_what_differs_and_keeps_common_constants():
    one, two = constant(1, 8), constant(2, 8)
    body = shared_body([masked_sum(A, one), masked_sum(B, two)], lambda column: column != (one, two))
    assert body.arguments == [(one, two), (A, B)]
    assert [op.operands for op in body.ops] == [body.parameters[::-1], (body.made[0], constant(15, 8))]


def test_a_value_lives_from_its_birth_through_its_last_use():
    stretch = masked_sum(A, A)
    total, masked = stretch.made
    ends = last_uses(stretch.ops, [masked, B])
    assert count_uses(stretch.ops, [A])[A] == 3
    sizes = {A: 1, B: 2, total: 4, masked: 8, constant(15, 8): 0}
    assert live_sizes(2, {total: 1, masked: 2}, ends, sizes.get) == [3, 6, 10]
