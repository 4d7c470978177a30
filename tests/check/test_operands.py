"""Operands that are guessed, that are fields or shares, and the names that code is given."""

from random import Random

import pytest

from slicesmith import api
from slicesmith.api.checking import check
from slicesmith.check.naming import known_matrices, known_sboxes, matrix_in_catalogue, sbox_in_catalogue
from slicesmith.sboxes.table import Sbox
from slicesmith.specs.gf2 import set_bits
from slicesmith.specs.matrix import Matrix
from slicesmith.support.errors import InputError

CHI = "mov r22, {1}\ncom r22\nand r22, {2}\neor {0}, r22\nmov r22, {2}\ncom r22\nand r22, {0}\neor {1}, r22\n"
CHI += "mov r22, {0}\ncom r22\nand r22, {1}\neor {2}, r22\n"
TURN = ".macro turn\nlsl r16\nrol r17\nadc r16, r23\n.endm\n"
SHARED = {"in_registers": "r16^r17,r18^r19", "random": "r20", "out_registers": "r21^r22", "word": "a & b"}
# Each cross term has a register of its own, and meets the fresh bits before it meets another term.
MASKED_AND = "mov r21, r16\nand r21, r18\neor r21, r20\nmov r22, r16\nand r22, r19\neor r22, r20\n"
MASKED_AND += "mov r23, r17\nand r23, r18\neor r22, r23\nmov r24, r17\nand r24, r19\neor r22, r24\n"


@pytest.fixture
def checked(tmp_path):
    def run(text, isa="avr", name="code.S", **options):
        (tmp_path / name).write_text(text + "\n")
        return check(tmp_path / name, isa, **options)

    return run


@pytest.mark.parametrize(
    ("code", "options", "inputs"),
    [
        (CHI.format("r18", "r16", "r17"), {"sbox": "xoodoo-chi3"}, 3),
        (CHI.format("r16", "r18", "r20") + CHI.format("r17", "r19", "r21"), {"sbox": "xoodoo-chi3"}, 6),
        ("".join(CHI.format(*(f"r{n + 3 * i}" for i in (1, 0, 2))) for n in (2, 3, 4)), {"sbox": "xoodoo-chi3"}, 9),
        ("lsl r24\nrol r25\nadc r24, r1", {"rotate_left": 1}, 1),
        ("eor r0, r1\neor r1, r0", {"linear": "11;10"}, 2),
    ],
)
def test_a_first_guess_of_the_operands_does_not_make_code_wrong(code, options, inputs, checked):
    result = checked(code, **options)
    assert result.equivalent and len(result.inputs) == inputs


def test_an_atmel_macro_may_name_its_parameters(tmp_path):
    body = CHI.format("@0", "@1", "@2")
    (tmp_path / "chi.asm").write_text(f".macro half a, b, c\n{body}.endmacro\nhalf r16, r18, r20\nhalf r17, r19, r21\n")
    result = api.check(tmp_path / "chi.asm", "avr", sbox="xoodoo-chi3")
    assert result.equivalent and not result.not_verified


def test_an_inline_operand_is_not_guessed_to_be_a_constant(tmp_path):
    statement = '__asm__("eor %[a], %[a], %[b]" : [a] "+l"(a) : [b] "l"(b) : "cc");'
    (tmp_path / "sum.c").write_text(f"unsigned sum(unsigned a, unsigned b) {{\n{statement}\nreturn a;\n}}\n")
    result = api.check(tmp_path / "sum.c", "cortex-m0", lines="2-2")
    assert result.exit_code == 0 and len(result.to_json()["inputs"]) == 2


def test_wrong_code_with_too_many_guessed_operands_gets_no_verdict(checked):
    code = "".join(CHI.format(*(f"r{n + i}" for i in range(3))) for n in (2, 5, 8)) + "eor r2, r9\nand r5, r3"
    result = checked(code, sbox="xoodoo-chi3")
    assert result.exit_code == 3 and "only a guess" in result.diagnosis
    assert checked(code, sbox="xoodoo-chi3", in_registers="r2..r10").equivalent is False


def test_a_zero_register_comes_from_the_set_up_code_or_is_found(checked):
    options = {"macro": "turn", "rotate_left": 1, "in_registers": "r17:r16"}
    result = checked(TURN + "f: clr r23\nturn\nret", **options)
    assert result.equivalent and result.assumptions[0].startswith("r23 = 0 (as") and "line 6" in result.assumptions[0]
    assert checked(TURN + "f: ldi r23, 1\nturn\nret", **options).equivalent is False
    result = checked(TURN)
    assert result.computes[0]["left"] == 1 and result.assumptions[0].startswith("r23 = 0 (a guess")


def test_fields_of_a_register_are_operands(checked):
    code = ".syntax unified\neor r1, r0, r0, lsr #16\nuxth r1, r1\norr r0, r1, r0, lsl #16"
    assert checked(code, "cortex-m3", in_registers="r0[15:0],r0[31:16]", linear="11;10").equivalent
    assert checked(code, "cortex-m3", in_registers="r0[15:0],r0[31:16]", linear="11;01").equivalent is False
    for fields, cause in (("r0[15:0],r0[16:1]", "r0 twice"), ("r0[32:17]", "outside"), ("r0[3:0]^r1", "differ")):
        with pytest.raises(InputError, match=cause):
            checked(code, "cortex-m3", in_registers=fields)


def test_an_s_box_in_fields_and_a_wide_linear_map_are_named(checked):
    unpack = "mov r18, r17\nswap r18\nmov r19, r16\nswap r19\n"
    pack = "andi r16, 15\nandi r19, 15\nswap r19\nor r16, r19\nandi r17, 15\nandi r18, 15\nswap r18\nor r17, r18"
    gates = api_code("present", "r19,r16,r17,r18")
    assert checked(unpack + gates + "com r17\n" + pack, in_registers="r16,r17").computes[0]["name"] == "present"
    mixing = "".join(f"eor r{n}, r{n}, r{(n + 1) % 6}, ror #{n + 1}\n" for n in range(6))
    found = checked(".syntax unified\n" + mixing, "cortex-m3").computes[0]
    assert "x1 >>> 1" in found["description"] and found["in"] == "r0,r1,r2,r3,r4,r5"


def api_code(name, registers):
    from slicesmith import api

    kernel = api.sbox(name, "avr", in_registers=registers, out_registers=registers, steps=2000, jobs=1)
    return "\n".join(kernel.code) + "\n"


@pytest.mark.parametrize("known", known_sboxes()[::5], ids=lambda each: each.name)
def test_tables_are_found_under_any_order_and_complement(known):
    random = Random(known.name)
    inputs, outputs = (random.sample(range(count), count) for count in (known.inputs, known.outputs))

    def moved(number, order):
        return sum((number >> source & 1) << at for at, source in enumerate(order))

    table = tuple(moved(known.table[moved(x ^ 5, inputs)], outputs) ^ 2 for x in range(len(known.table)))
    found, order = sbox_in_catalogue(Sbox(table, known.outputs), may_complement=True)
    for x, entry in enumerate(table):
        assert found.table[moved(x ^ order.input_flips, order.inputs)] == moved(
            entry ^ order.output_flips, order.outputs
        )


@pytest.mark.parametrize("known", [m for m in known_matrices() if max(map(int.bit_count, m.rows)) > 1][::2])
def test_matrices_are_found_under_any_order(known):
    random = Random(known.name)
    columns = random.sample(range(known.inputs), known.inputs)
    rows = [sum(1 << columns[at] for at in set_bits(row)) for row in random.sample(known.rows, known.outputs)]
    found, order = matrix_in_catalogue(Matrix(tuple(rows), known.inputs))
    assert [sum(1 << order.inputs[at] for at in set_bits(row)) for row in found.rows] == [
        rows[i] for i in order.outputs
    ]


def test_shared_code_is_proved_and_its_first_leak_named(checked):
    result = checked(MASKED_AND, strict=True, **SHARED)
    assert (result.equivalent, result.first_order, result.exit_code) == (True, "passes", 0)
    reused = checked(MASKED_AND.partition("mov r24")[0] + "mov r23, r19\nand r23, r17\neor r22, r23", **SHARED)
    assert reused.equivalent and "line 10: the change of r23" in reused.leaks[0]
    unmasked = checked(MASKED_AND.replace("eor r22, r20", "nop") + "eor r22, r20", **SHARED)
    assert unmasked.equivalent and unmasked.first_order == "fails" and "the value of r22" in unmasked.leaks[0]
    assert checked(MASKED_AND.replace("eor r21, r20", "nop"), **SHARED).equivalent is False
