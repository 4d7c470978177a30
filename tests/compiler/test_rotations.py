"""A rotation joins its XOR only where that may overwrite its other operand."""

import pytest

from slicesmith.compiler.ir.program import Opcode, Region, Variable
from slicesmith.compiler.ir.recorder import Recorder
from slicesmith.compiler.passes.rotations import join_rotations


def used_before(code, data):
    a, b = data.load(32), data.load(32, 4)
    data.store(a ^ (a + b).rotl(13))


def used_after(code, data):
    a, b = data.load(32), data.load(32, 4)
    data.write(a ^ b.rotl(13), a)


def used_in_each_pass(code, data):
    a = data.load(32)
    data.write(*code.repeat(3, lambda words: [a ^ words[0].rotl(13)], [data.load(32, 4)]))


@pytest.mark.parametrize(("describe", "joins"), [(used_before, True), (used_after, False), (used_in_each_pass, False)])
def test_the_other_operand_must_die(describe, joins):
    function = join_rotations(Recorder("it").routine("run", [Region()], describe), 8)
    sums = [op for op in function.body.walk() if op.opcode is Opcode.XOR_ROTL]
    assert any(isinstance(op.operands[0], Variable) for op in sums) == joins
