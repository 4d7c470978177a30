"""Habits of hand-written cipher code: other ways of calling, constants from callers, and results in other registers."""

import re

import pytest

from slicesmith import api
from slicesmith.check.equivalence import Trial
from slicesmith.check.goals import TableGoal
from slicesmith.check.recognition import _guesses
from slicesmith.check.selecting import routine_of, setting_of
from slicesmith.isa.loader import load_target
from slicesmith.support.errors import InputError
from slicesmith.verify.symbolic.logic import Logic


@pytest.fixture
def file(tmp_path):
    def written(text, name="a.S"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return written


def descriptions(result):
    return [each["description"] for each in result.computes]


MILLICODE = ".globl turn\nturn:\nslli s2, s0, 3\nsrli s0, s0, 29\nor s0, s0, s2\njr t0\n"


def test_millicode_returns_through_its_own_link_register(file):
    result = api.check(file(MILLICODE), "rv32i", rotate_left=3, in_registers="s0")
    assert result.equivalent and result.returns and not result.not_verified
    wrong = api.check(file(MILLICODE.replace("29", "28")), "rv32i", rotate_left=3, in_registers="s0")
    assert wrong.equivalent is False and "line 4: changing" in wrong.diagnosis


def test_a_jump_through_a_register_that_the_routine_sets_is_no_return(file):
    code = MILLICODE.replace("jr t0", "addi t0, t0, 4\njr t0")
    assert api.check(file(code), "rv32i", rotate_left=3, in_registers="s0").equivalent is None


INLINE = """static inline void turn(unsigned *p, unsigned char count) {
  __asm__("ror %0, %0, %1" : "+r"(*p) : "i"(count));
}
"""


def test_a_constant_operand_comes_from_a_call_or_from_args(file):
    path = file(INLINE + "void f(unsigned *p) { turn(p, 256 + 5); }\n", "a.c")
    result = api.check(path, "cortex-m3", function="turn", rotate_right=5)
    assert result.equivalent and any("count = 256 + 5 (as" in each for each in result.assumptions)
    assert api.check(path, "cortex-m3", function="turn", args="p,6", rotate_right=5).equivalent is False
    with pytest.raises(InputError, match="give --args p,VALUE"):
        api.check(file(INLINE, "a.c"), "cortex-m3", function="turn")


def test_a_header_is_c_even_if_its_assembly_is_in_another(file):
    file(INLINE, "inner.h")
    path = file('#include "inner.h"\nvoid f(unsigned *p) { turn(p, 5); }\n', "outer.h")
    assert api.check(path, "cortex-m3", function="turn", rotate_right=5).equivalent


NIBBLES = """.syntax unified
.macro turn out, in, mask, t
    and \\t, \\mask, \\in, lsr #2
    and \\out, \\in, \\mask
    orr \\out, \\t, \\out, lsl #2
.endm
    mov r5, #1
    ldr r5, [r0]
    mov r7, #0x33333333
"""


@pytest.mark.parametrize("use", ["turn r5, r5, r7, r8", "turn r6, r5, r7, r8"])
def test_a_mask_is_what_its_register_holds_at_the_use_and_data_stays_data(file, use):
    result = api.check(file(NIBBLES + use), "cortex-m3", macro="turn")
    assert (result.computes[0]["left"], result.computes[0]["lanes"]) == (2, 4)
    assert any(each.startswith("r7 = 0x33333333 (as") for each in result.assumptions)


def test_rotations_side_by_side_are_each_named(file):
    code = "lsl r16\nrol r17\nadc r16, r1\nswap r18\n"
    assert [(each["width"], each["left"]) for each in api.check(file(code), "avr").computes] == [(16, 1), (8, 4)]


def test_a_wrong_rotation_of_unnamed_registers_is_judged_as_one_word(file):
    result = api.check(file("lsl r16\nrol r17\nadd r16, r1\n"), "avr", rotate_right=15)
    assert result.equivalent is False and "line 3: changing" in result.diagnosis


def chi_with_many_temporaries():
    """Keccak's chi from r20..r24 to r10..r14. Its outputs are read again, and it leaves other values everywhere."""
    lines = [".global other", "other: ret", "chi:"]
    for n in range(5):
        a, b, c = (f"r{20 + (n + step) % 5}" for step in range(3))
        lines += [f"mov r{2 + n}, {b}", f"com r{2 + n}", f"mov r{15 + n}, r{2 + n}", f"and r{15 + n}, {c}"]
        lines += [f"mov r{10 + n}, r{15 + n}", f"eor r{10 + n}, {a}"]
    return "\n".join([*lines, *(f"eor r14, r{n}\neor r14, r{n}" for n in range(10, 14)), "ret\n"])


def test_the_outputs_of_a_local_routine_are_found_among_its_temporaries(file):
    result = api.check(file(chi_with_many_temporaries()), "avr", function="chi")
    assert descriptions(result) == ["the S-box keccak-chi5"] and result.equivalent is None
    assert result.outputs == ("r10", "r11", "r12", "r13", "r14")


def test_a_mend_may_leave_unnamed_outputs_elsewhere(file):
    code = chi_with_many_temporaries().replace("and r16", "or r16")
    result = api.check(file(code), "avr", function="chi", sbox="keccak-chi5")
    assert "changing `or r16, r23` to `and r16, r23` mends it (proved)" in result.diagnosis


def test_a_distance_from_the_dollar_sign_counts_bytes_from_the_jump(file):
    code = "rla r12\njnc $+4\ninc r12\nnop\n"
    assert api.check(file(code, "a.s"), "msp430", rotate_left=1, in_registers="r12").equivalent


def test_code_under_a_branch_that_the_assembler_has_lengthened_is_optimized(file):
    code = "beq a0, a1, 1f\nxor a2, a2, a3\nxor a2, a2, a3\n.rept 1100\nsw a2, 0(a4)\n.endr\n1: ret\n"
    assert api.optimize(file(code), "rv32i", steps=1000, jobs=1).saving.cycles == 2


def test_the_same_rotation_of_two_words_is_optimized(file):
    code = ".rept 8\nrla r12\nadc r12\nrla r13\nadc r13\n.endr\n"
    assert sorted(api.optimize(file(code), "msp430", steps=20_000, jobs=1).code) == ["swpb r12", "swpb r13"]


def test_a_note_names_the_computed_jump_that_keeps_a_routine_as_it_is(file):
    result = api.optimize(file(".global f\nf: com r24\ncom r24\nijmp\n"), "avr", steps=1000, jobs=1)
    assert not any(result.saving) and any("line 4 stays as it is" in each for each in result.notes)


def test_a_mask_that_a_use_passes_twice_is_known_in_both_places(file):
    macros = ".macro cut a, m\nand \\a, \\m\n.endm\n.macro both a, b, m, n\ncut \\a, \\m\ncut \\b, \\n\n.endm\n"
    uses = "ldi r20, 1\ncut r18, r20\nldi r20, 15\nboth r16, r17, r20, r20\n"
    result = api.check(file(macros + uses), "avr", macro="both", word="x = x & 15; y = y & 15")
    assert result.equivalent and sum("= 0xf (as" in each for each in result.assumptions) == 2


def test_a_fault_in_one_of_several_sboxes_is_found_without_named_operands(file):
    def chi(a, b, c):
        steps = ((a, b, c), (b, c, a), (c, a, b))
        return "".join(f"mov r24, r{y}\ncom r24\nand r24, r{z}\neor r{x}, r24\n" for x, y, z in steps)

    code = chi(8, 5, 2) + chi(9, 6, 3) + chi(10, 7, 4).replace("com r24", "swap r24", 1)
    result = api.check(file(code), "avr", sbox="xoodoo-chi3")
    assert result.equivalent is False and "line 26: changing `swap r24` to `com r24`" in result.diagnosis


def test_a_note_says_that_new_code_had_no_free_register(file):
    result = api.optimize(file("eor r24, r22\n"), "avr", steps=1000, jobs=1)
    assert any("--scratch" in each for each in result.notes)
    assert not any(
        "--scratch" in each
        for each in api.optimize(file("eor r24, r22\n"), "avr", steps=1000, jobs=1, scratch="r18").notes
    )


def test_a_wrong_value_is_traced_back_through_its_moves(file):
    """The AND on line 6 hides the fault of line 2, and so gives a right value."""
    good = "mov r24, r16\nand r24, r17\neor r18, r24\nmov r24, r16\ncom r24\nand r24, r18\neor r17, r24\nswap r18\n"
    good += "eor r17, r18\n"
    bad = file(good.replace("and r24, r17", "and r24, r19"), "bad.S")
    result = api.check(bad, "avr", against=file(good), in_registers="r16,r17,r18,r19")
    assert f"arises at {bad}, line 3" in result.diagnosis


PAIRWISE = """.macro both a0, a1, b0, b1
and \\a0, \\b0
and \\a1, \\b1
.endm
.macro either a0, a1, b0, b1
or \\a0, \\b0
or \\a1, \\b1
.endm
.macro turn a
lsl \\a
adc \\a, r1
inc \\a
dec \\a
eor \\a, r22
.endm
both r16, r17, r18, r19
either r18, r19, r20, r21
turn r16
both r20, r21, r22, r23
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [("both r16", "either r16", 16), ("r20, r21", "r22, r23", 17), ("turn r16", "turn r17", 18)],
    ids=["another macro", "another word", "another register"],
)
def test_a_fault_in_the_use_of_a_macro_is_put_on_that_line(file, right, wrong, line):
    result = api.check(
        file(PAIRWISE.replace(right, wrong, 1)), "avr", against=file(PAIRWISE, "b.S"), in_registers="r16..r23"
    )
    assert result.equivalent is False
    assert f"a.S, line {line}: changing" in result.diagnosis and result.diagnosis.endswith(
        "likewise, mends it (proved)"
    )


def test_a_pointer_that_a_store_has_moved_does_not_hide_where_the_fault_arises(file):
    code = "ldi r30, 0\nldi r31, 2\nand r16, r17\nst Z+, r16\nld r18, Z\nswap r18\nst Z, r18\n"
    options = {"against": file(code, "b.S"), "in_registers": "r16,r17,0x201", "out_registers": "0x200,0x201"}
    diagnosis = api.check(file(code.replace("and", "eor")), "avr", **options).diagnosis
    assert re.search(r"arises at \S+ line 3;", diagnosis)


def mixed_by_bytes(blocks):
    rows = range(2, 2 + 4 * blocks, 4)
    return "".join(f"eor r{row}, r{row + 1}\neor r{row + 1}, r{row + 2}\neor r{row + 3}, r{row}\n" for row in rows)


def mixed_by_nibbles(pairs):
    """The same on four rows that are the nibbles of two registers."""
    registers = [(f"r{low}", f"r{low + 1}") for low in range(16, 16 + 2 * pairs, 2)]
    steps = "mov r30, {1}\nswap r30\nandi r30, {2}\neor {0}, r30\n"
    return "".join(steps.format(a, a, 0xF0) + steps.format(a, b, 0x0F) + steps.format(b, a, 0x0F) for a, b in registers)


@pytest.mark.parametrize(
    ("own", "other", "bits"),
    [(mixed_by_nibbles(1), mixed_by_bytes(1), 16), (mixed_by_bytes(1), mixed_by_nibbles(1), 32)],
    ids=["the other has two blocks", "this has two blocks"],
)
def test_linear_layers_in_other_layouts_are_matched_bit_by_bit(file, own, other, bits):
    result = api.check(file(own), "avr", against=file(other, "b.S"), time=0.3)
    assert result.equivalent and "single bits" in result.reading and len(result.inputs) == bits


def test_a_wrong_linear_layer_matches_no_layout(file):
    code = mixed_by_nibbles(1).replace("andi r30, 15", "andi r30, 7", 1)
    assert not api.check(file(code), "avr", against=file(mixed_by_bytes(1), "b.S"), time=0.3).equivalent


def test_a_rotation_in_the_wrong_direction_is_no_other_layout(file):
    left, right = file("eor r0, r0, r0, ror #27\n"), file("eor r1, r1, r1, ror #5\n", "b.S")
    assert not api.check(left, "cortex-m3", against=right, time=0.3).equivalent


def test_a_loop_may_count_with_the_stack_pointer(file):
    code = "mv a5, sp\naddi sp, sp, -12\n1: slli a0, a0, 1\naddi sp, sp, 4\nbne sp, a5, 1b\n"
    assert api.check(file(code), "rv32i", word="x = x << 3", in_registers="a0").equivalent
    assert not api.check(
        file(code.replace("bne", "bltu").replace("sp, a5", "a5, sp")), "rv32i", word="x = x << 3", in_registers="a0"
    ).equivalent


@pytest.mark.parametrize(("field", "sizes"), [("r12[11:0]", [4]), ("r12[5:0]", [6]), ("r12", [4, 8])])
def test_a_table_is_guessed_only_for_fields_that_fill_the_operand(file, field, sizes):
    routine = routine_of(file("inv r12\n"), load_target("msp430"), {})
    trial = Trial(setting_of(routine, {"in_registers": field}), Logic.lasting(10))
    operands = trial.setting.inputs
    goals = [part.goal for part in _guesses(trial, operands, operands) if part.inputs == operands]
    assert [goal.sbox.inputs for goal in goals if isinstance(goal, TableGoal) and goal.is_packed] == sizes


@pytest.mark.parametrize("turn", ["bit.b #1, {0}\nrrc.b {0}\n", "rla.b {0}\nadc.b {0}\n"])
def test_both_bytes_of_a_word_are_rotated_at_once(file, turn):
    code = f"mov.b r12, r13\n{2 * turn.format('r13')}swpb r12\n{2 * turn.format('r12')}swpb r12\nxor r13, r12\n"
    result = api.optimize(file(code), "msp430", out_registers="r12", steps=100_000, jobs=1)
    assert (result.original.cycles, result.cycles) == (12, 10)


def test_a_routine_whose_address_is_taken_is_searched_but_not_rewritten(file):
    code = "first: swap r24\nswap r24\ncom r24\nret\ntable: .word pm(first)\n.global enter\nenter: ijmp\n"
    result = api.optimize(file(code), "avr", function="first", steps=2_000, jobs=1)
    assert result.code == ["com r24"] and not result.diff
    assert any("only for jumps to first itself" in note for note in result.notes)


def test_a_computed_jump_does_not_hold_the_selected_macro(file):
    result = api.optimize(
        file(".macro m a\nswap \\a\nswap \\a\ncom \\a\n.endm\n.global f\nf: m r24\nijmp\n"),
        "avr",
        macro="m",
        steps=2_000,
        jobs=1,
    )
    assert result.code == ["com r24"] and not result.diff


def test_a_mend_may_read_a_flag_that_the_wrong_code_never_reads(file):
    result = api.check(file("add r24, r22\nadd r25, r23\n"), "avr", word="a += b", in_registers="r25:r24,r23:r22")
    assert "changing `add r25, r23` to `adc r25, r23` mends it (proved)" in result.diagnosis
