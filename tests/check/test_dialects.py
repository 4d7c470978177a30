"""IAR's dialect, armasm, inline assembly, and macros that are selected without arguments."""

import pytest

from slicesmith.api.checking import check
from slicesmith.support.errors import InputError

IAR = """// A word is turned, and a table is read.
name turning
#define word r12
#include "count.h"
        rseg DATA16_C:DATA:REORDER:NOROOT(1)
masks:  DC16 0FFFFh, 1010b
        rseg CODE(2)
MASK    equ 1 + 1 << 1 & 0Fh        ; 4 here, and 3 for GNU as
TURN    macro w, times
        local again
        mov.w #times, r13
again   rla.w w
        adc.w w
        dec.w r13
        jnz again
        endm
macro FLIP
        xor.w &masks, word
        endm
        public f
f:      TURN word, MASK
        if COUNT = 010
        TURN R12, COUNT - 8
        else
        nonsense
        endif
        rept 2
FLIP
        endr
        ret
        end
"""
ARMASM = """; A word is turned, and a table is read.
        PRESERVE8
        THUMB
        GET count.inc
word    RN 0
        AREA |.text|, CODE, READONLY, ALIGN=2
        MACRO
$label  turn $w, $n=1
$label  ROR $w, $w, #32 - $n
        IF "$w" = "r9"
        nonsense
        ENDIF
        MEND
        EXPORT f [WEAK]
f       PROC
        GBLA i
        WHILE i < COUNT :AND: 3
        turn word
i       SETA i + 1
        WEND
        MOVS r2, #2
1       turn r0, (1 :SHL: 1 + 0 * 3)
        SUBS r2, #1
        BNE %B1
        MVNNE word, word
        ITE EQ
        MOVEQ r2, #1
        MVNNE word, word
        LDR r1, mask
        EORS word, r1
        EOR word, word, #&FF
        BX lr
        ENDP
mask    DCD 2_11111111
        END
"""


@pytest.fixture
def checked(tmp_path):
    (tmp_path / "count.h").write_text("#define COUNT 10\n")
    (tmp_path / "count.inc").write_text("COUNT EQU 6\n        END\n")

    def run(name, text, isa, **options):
        (tmp_path / name).write_text(text)
        return check(tmp_path / name, isa, **options)

    return run


@pytest.mark.parametrize(
    ("name", "text", "isa", "register", "tool"),
    [("a.s43", IAR, "msp430", "r12", "IAR"), ("a.s", ARMASM, "cortex-m3", "r0", "armasm")],
    ids=["iar", "armasm"],
)
def test_a_translated_file_is_proved_and_called_unconfirmed(name, text, isa, register, tool, checked):
    result = checked(name, text, isa, rotate_left=6, in_registers=register)
    assert result.equivalent and len(result.not_verified) == 1 and f"we cannot run {tool}" in result.not_verified[0]
    assert checked(name, text, isa, macro="turn", args=f"{register},3", rotate_left=3, in_registers=register).equivalent
    with pytest.raises(InputError, match="line"):
        checked(name, text.replace("COUNT = 010", "0").replace('"r9"', '"r0"'), isa)


@pytest.mark.parametrize(
    ("name", "text", "isa", "options"),
    [
        ("a.s", ".macro m a, n\nror \\a, \\a, \\n\n.endm\nm r4, #28", "cortex-m3", {}),
        ("a.s", ".macro m a, n\nror \\a, \\a, #\\n\n.endm\nN = 28\nm r4, N", "cortex-m3", {"in_registers": "r7"}),
        ("a.s", ".macro m a, b\nmov \\b, \\a\nswap \\b\n.endm\nm 20, 20", "avr", {"out_registers": "b"}),
        ("a.S", "#define m(a, n) ror a, a, n\nm(r4, 28)", "cortex-m3", {}),
        ("a.asm", ".macro m\nswap @0\nandi @0, @1\n.endm\nm r20, $ff", "avr", {"in_registers": "r17"}),
        ("a.h", '#define m(a, n) asm("ror %0, %0, %1" : "+r"(a) : "I"(n))\n#define n(x) m(x, 28)', "cortex-m3", {}),
    ],
)
def test_a_macro_takes_its_constants_from_its_use(name, text, isa, options, checked):
    assert checked(name, text, isa, macro="m", rotate_left=4, **options).equivalent


def statement(text, parameters="unsigned a, unsigned b"):
    return f"void f({parameters}) {{ asm volatile({text}); }}"


@pytest.mark.parametrize(
    ("isa", "text", "options"),
    [
        ("cortex-m0", statement('"eor %0, %0, %1" : "+l"(a) : "l"(b) : "cc"'), {"word": "a ^= b"}),
        ("cortex-m0", statement('"eors %0, %1" : "+l"(a) : "l"(b) : "cc"'), {"word": "a ^= b"}),
        ("cortex-m0", statement('"add %0, %1" : "+l"(a) : "h"(b)'), {"word": "a += b"}),
        ("cortex-m3", statement('"eor %Q0, %R0" : "+r"(a)', "long long a"), {"word": "x ^= x >> 32", "width": 64}),
        ("cortex-m3", statement('"ldr r2, %0; mvn r2, r2; str r2, %0" : "+m"(*a) :: "r2"', "int *a"), {"word": "x=~x"}),
        ("avr", statement('"ld r0, x $ swap r0 $ st x, r0" :: "x"(a) : "memory"', "char *a"), {"rotate_left": 4}),
        ("avr", statement('"ld r0, %a0\\n com r0\\n st %a0, r0" :: "e"(a) : "memory"', "char *a"), {"word": "x = ~x"}),
        ("avr", statement('"adiw %0, %1" : "+w"(a) : "I"(3)', "int a"), {"word": "x += 3"}),
        ("msp430", statement('"add %1, %0" : "+r"(a) : "i"(300)'), {"word": "x += 300"}),
        ("rv32i", statement('"xor %0, %z1, %2" : "=r"(a) : "rJ"(a), "r"(b)'), {"word": "c = a ^ b"}),
    ],
)  # fmt: skip
def test_constraints(isa, text, options, checked):
    result = checked("a.c", text, isa, **options)
    assert (result.equivalent, result.not_verified) == (True, ())


def test_assembly_that_a_macro_turns_into_a_string(checked):
    text = "#define S_(...) #__VA_ARGS__\n#define S(...) S_(__VA_ARGS__)\n#define m(w) S(rla w \\n\\t adc w \\n\\t)\n"
    result = checked("a.h", text, "msp430", macro="m", rotate_left=1)
    assert (result.equivalent, result.not_verified) == (True, ())


KEYS = """void RunEncryptionKeySchedule(unsigned long *key, unsigned long *k) {
  unsigned long a = key[0], b = key[1], c = key[2], d = key[3], n;
  for (int i = 0; i < 27; i++) k[i] = a, n = ((b >> 8 | b << 24) + a) ^ i,
    a = (a << 3 | a >> 29) ^ n, b = c, c = d, d = n;
}
"""
ROUNDS = """void Encrypt(unsigned long *w, unsigned long *k) {
  for (int i = 0; i < 27; i++) w[1] = ((w[1] >> 8 | w[1] << 24) + w[0]) ^ k[i], w[0] = (w[0] << 3 | w[0] >> 29) ^ w[1];
}
"""


def test_c_is_called_as_it_was_compiled_and_never_dropped(checked, tmp_path):
    options = {"cipher": "speck-64-128", "vectors": 2, "link": tmp_path / "keys.c"}
    (tmp_path / "keys.c").write_text(KEYS)
    assert checked("a.c", ROUNDS, "msp430", abi="mspgcc", **options).equivalent
    (tmp_path / "keys.c").write_text(KEYS.replace("int i", "word i"))
    with pytest.raises(InputError, match=r"keys\.c, line 3: the compiler says"):
        checked("a.c", ROUNDS, "msp430", **options)


def test_asm_statements_in_c_find_their_arguments_where_mspgcc_passes_them(checked, tmp_path):
    options = {"cipher": "speck-64-128", "vectors": 2, "link": tmp_path / "keys.c", "abi": "mspgcc"}
    (tmp_path / "keys.c").write_text(KEYS)

    def flipping(statement):
        """The assembly and then the C flip one bit of the block."""
        return ROUNDS.replace("{", f"{{ {statement}; *(volatile char *) w ^= 1;", 1)

    assert checked("a.c", flipping('asm("xor.b #1,\\t0(r15)" ::: "memory")'), "msp430", **options).equivalent
    template = r"push r15\n push r14\n mov %0, r15\n mov %1, r14\n xor.b @r14, 0(r15)\n pop r14\n pop r15"
    statement = f'asm("{template}" :: "m"(w), ""(one) : "memory")'
    result = checked("a.c", f"const char one[] = {{1}};\n{flipping(statement)}", "msp430", **options)
    assert result.equivalent and any('the "m" operand w' in each for each in result.assumptions)
    with pytest.raises(InputError, match="where mspgcc keeps local in its frame"):
        checked("a.c", flipping('int local = 0; asm("mov %0, r15" :: "m"(local))'), "msp430", **options)
    with pytest.raises(InputError, match="mixes C and assembly"):
        checked("a.c", ROUNDS + 'void f(long x) { asm("inv r15"); *(volatile long *) 512 = x; }', "msp430", **options)


def test_the_address_of_a_table_leaves_a_function_plain_assembly(checked):
    template = '"mov %[t], r14 \\n xor @r14, r15" :: [x] "m"(x), [t] ""(table)'
    text = f"const int table[] = {{-1}};\n{statement(template, 'int x')}"
    result = checked("a.c", text, "msp430", function="f", abi="mspgcc", word="x = ~x", in_registers="r15")
    assert (result.equivalent, result.not_verified) == (True, ())


@pytest.mark.parametrize(
    ("name", "text", "isa", "define"),
    [
        ("a.asm", ".cseg\n.ifdef FAST\nswap r24\n.endif\nmovw r1:r0, X", "avr", "FAST"),
        ("a.S", ".ifdef FAST\nswap r24\n.endif\nnop", "avr", "FAST"),
        ("a.s", "swap WORD", "avr", "WORD=r24"),
    ],
)
def test_a_name_from_the_command_line_reaches_the_tool_that_uses_it(name, text, isa, define, checked):
    result = checked(name, text, isa, define=define, rotate_left=4, in_registers="r24")
    assert (result.equivalent, result.not_verified) == (True, ())


def test_a_statement_may_need_the_high_registers(checked):
    operands = ", ".join(f'"+h"(s[{number}])' for number in range(1, 5))
    text = statement(f'"rev %0, %0\\n rev16 %0, %0" : "+l"(s[0]), {operands}', "int *s")
    result = checked("a.c", text, "cortex-m0", rotate_left=16, in_registers="%0")
    assert (result.equivalent, result.not_verified) == (True, ())


def test_an_operand_that_is_constant_only_once_inlined_is_explained(tmp_path):
    text = 'static inline int f(int x, int k) { int y = x; asm("eor %0, %0, %1" : "+r"(y) : "i"(k)); return y; }\n'
    (tmp_path / "round.c").write_text(text + "int g(int x) { return f(x, 5); }\n")
    with pytest.raises(InputError, match="`check --function` can give it"):
        check(tmp_path / "round.c", "cortex-m3", lines="1")
    assert check(tmp_path / "round.c", "cortex-m3", function="g", word="a ^ 5", in_registers="r0").equivalent
