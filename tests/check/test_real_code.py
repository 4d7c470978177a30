"""Habits of hand-written cipher code: other ways of calling, constants from callers, and results in other registers."""

import pytest

from slicesmith import api
from slicesmith.support.errors import InputError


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
