"""A verdict is about the bytes that the real tools build from the user's own file."""

import pytest

from slicesmith.api.checking import check
from slicesmith.check.reading import assembly, steps, tracing
from slicesmith.support.errors import InputError

SWAP = {"function": "f", "rotate_left": 4, "in_registers": "r24"}
TURN = {"function": "f", "rotate_right": 8, "in_registers": "r0"}
SWPB = {"function": "f", "rotate_left": 8, "in_registers": "r12"}
FLIP = {"function": "f", "word": "x = ~x", "in_registers": "a0"}
UNCONFIRMED = "the assembler has not confirmed our reading"


def avr(body, before=""):
    return f"{before}\nf: swap r24\n{body}\nret\n", "avr", SWAP


def arm(body, before=""):
    return f".syntax unified\n.thumb\n{before}\nf: ror r0, #8\n{body}\nbx lr\n", "cortex-m3", TURN


def msp(body, before=""):
    return f"{before}\nf: swpb r12\n{body}\nret\n", "msp430", SWPB


def riscv(body, before=""):
    return f"{before}\nf: not a0, a0\n{body}\nret\n", "rv32i", FLIP


def c(template):
    return f'void f(void) {{ __asm__ volatile("swap r24\\n" {template}); }}', "avr", SWAP


# Each is a file's name, the file with its target and options, and whether what it builds to is right.
PROBES = {
    "a comment opens in a comment": ("a.S", avr("com r24 ; src/*.c\ncom r24\n/* done */"), False),
    "no preprocessor, no such comment": ("a.s", avr("com r24 ; src/*.c\ncom r24\n/* done */"), True),
    "a comment goes on": ("a.S", avr("com r24 ; see \\\ncom r24"), False),
    "a line comment goes on": ("a.S", avr("com r24 // see \\\ncom r24"), False),
    "a word is joined": ("a.S", avr("com r2\\\n4"), False),
    "a comment's words are macros": ("a.S", arm("@ NEXT", "#define NEXT \\\n  ; mvn r0, r0"), True),
    "a comment hides a directive": ("a.S", avr("; /*\n#define r18 r24\n; */\ncom r18"), True),
    "a predefined name": ("a.S", avr("#ifdef __ASSEMBLER__\ncom r24\n#endif"), False),
    "the line number": ("a.S", avr(".if __LINE__ == 3\ncom r24\n.endif"), False),
    "a character is no comment": ("a.s", avr("ldi r18, '; $ com r24"), False),
    "the counter of macros": ("a.s", avr("m", ".macro m\n.if \\@ == 0\ncom r24\n.endif\n.endm"), False),
    "exitm leaves only a repetition": ("a.s", avr("m", ".macro m\n.rept 2\n.exitm\n.endr\ncom r24\n.endm"), False),
    "an argument with spaces": ("a.s", avr("m 1 -1", ".macro m a b=1\n.if \\b == 1\ncom r24\n.endif\n.endm"), False),
    "a macro in place of an instruction": ("a.s", avr("nop", ".macro nop\ncom r24\n.endm"), False),
    "a purged macro": ("a.s", avr("nop", ".macro nop\ncom r24\n.endm\n.purgem nop"), True),
    "a string in a macro": ("a.s", avr("m x", '.macro m n\n.ifeqs "\\n", "x"\ncom r24\n.endif\n.endm'), False),
    "the other kind of macro": ("a.s", avr("m %20+4", ".altmacro\n.macro m n\nLOCAL l\nl: com r&n\n.endm"), False),
    "a name that is only declared": ("a.s", avr(".ifndef g\ncom r24\n.endif", ".global g"), False),
    "a name that no header gave": ("a.s", avr(".ifndef SREG\ncom r24\n.endif"), False),
    "a later label": ("a.s", avr(".ifdef g\ncom r24\n.endif\ng:"), True),
    "a value at each use": ("a.s", arm(".set n, 1\nadd r0, #x", ".set n, 0\n.eqv x, n"), False),
    "the present address": ("a.s", arm("ldr r1, =f\nmovs r2, #. - f\nsubs r2, #6\nadd r0, r2"), True),
    "a jump by distance": ("a.s", avr("rjmp .+2\ncom r24"), True),
    "a jump into an instruction's middle": ("a.s", avr("rjmp . + 4\nlds r0, 0x100"), True),
    "alignment with a fill": ("a.s", avr(".balignw 8, 0x9580", ".balign 8"), None),
    "alignment with a byte": ("a.s", avr(".balign 4, 0x95", ".balign 4"), True),
    "alignment that skips too much": ("a.s", avr("rjmp .+2\n.balign 16,,2\ncom r24", ".balign 16"), True),
    "alignment in Thumb": ("a.s", arm("nop\n.align 4"), True),
    "a subsection": ("a.s", avr(".text 1\ncom r24\n.text 0"), True),
    "a subsection that comes last": ("a.s", ("f: swap r24\n.text 1\ncom r24\nret\n.text 0\nnop", "avr", SWAP), False),
    "a return past the compiler's frame": ("a.c", c('"ret" ::: "r2"'), False),
    "strings as arguments": ("a.s", avr('ret\nm "a", "b"', ".macro m s:vararg\n.ascii \\s\n.endm"), True),
    "a label that hides an else": ("a.s", avr(".if 0\ng: .else\ncom r24\n.endif"), True),
    "an included binary": ("a.s", avr('ret\n.incbin "a.s"'), True),
    "an instruction as a number": ("a.s", arm(".inst.n 0x43c0"), False),
    "a condition as a number": ("a.s", arm("cmp r0, r0\n.inst.n 0xbf18\nmvns r0, r0"), None),
    "a constant that does not fit": ("a.s", avr("ldi r18, lo8(pm(f)) - lo8(pm(f))"), None),
    "a table with an escape": ("a.s", arm("ldr r1, =t\nldrb r1, [r1, #1]\nadd r0, r1", 't: .ascii "\\x41\\0"'), True),
    "a table that is filled": ("a.s", arm("ldr r1, =t\nldrb r1, [r1, #5]\nadd r0, r1", "t: .fill 1, 8, -1"), True),
    "an address of Thumb code": ("a.s", arm("ldr r1, =f\nand r1, #1\nadd r0, r1", ".thumb_func"), False),
    "divided syntax before unified": ("a.s", ("f: ror r0, #8\n.syntax unified\nbx lr", "cortex-m3", TURN), None),
    "a long constant": ("a.s", msp("xor #0xffff, r12\ninv r12"), True),
    "an address by distance": ("a.s", msp("xor t, r12", "t: .word 0"), True),
    "LLVM's macros": ("a.s", msp("m 2", ".macro m n\n.rept \\n\ninv r12\n.endr\n.endm"), True),
    "a branch that grows": ("a.s", riscv("beq a1, a1, 1f\n.rept 1100\nnot a0, a0\n.endr\nnot a0, a0\n1:"), True),
    "a hash is a comment": ("a.s", riscv("# if only; not a0, a0"), True),
    "an octal escape in C": ("a.c", c('"nop ;\\012 com r24"'), False),
    "a hexadecimal escape in C": ("a.c", c('"nop ;\\x0a" "com r24"'), False),
    "a string that goes on": ("a.c", c('"nop ; " "com r24"'), True),
    "a comment in Atmel's file": ("a.asm", avr("com r24 ; src/*.c\ncom r24", ".cseg"), True),
    "Atmel's conditionals": ("a.asm", avr(".if 1 + 1 & 1\ncom r24\n.elif N\nnop\n.endif", ".equ N = 1"), True),
    "a device's header": ("a.asm", avr("ldi r18, low(RAMEND)", '.include "tn45def.inc"'), True),
}

REFUSED = {
    "a branch too far": ("a.S", avr("1:\n.rept 70\nnop\n.endr\ncp r1, r1\nbrne 1b"), "line 8: the linker says"),
    "the same for Atmel": ("a.asm", avr("cp r1, r1\nbrne on\nret\n.org 200\non:", ".cseg"), "line 4: avra says"),
    "the same on ARM": ("a.s", arm("cbz r1, f"), "line 5: the assembler says"),
    "the same on MSP430": ("a.s", msp("jc 1f\nret\n.space 2000\n1:"), "line 3: the assembler says"),
    "a distance that assemblers count differently": ("a.s", msp("jmp $+0\ninv r12"), "different ways"),
    "a line that never runs": ("a.s", avr("rjmp 1f\nswop r2\n1:"), "line 4: the assembler says"),
    "a call of nothing": ("a.s", avr("rcall g\n" * 8), "line 3: 'g' is not defined"),
    "a table of nothing": ("a.s", arm("ldr r1, t\nadd r0, r1", ".align 2\nt: .word u"), "'u' is not defined"),
    "a label twice": ("a.s", avr("rjmp g\ng: nop\nret\ng:"), "already defined"),
    "a port too high": ("a.S", avr("in r0, SREG", "#include <avr/io.h>"), "line 3: the assembler says"),
    "an open conditional": ("a.s", avr(".if 1"), "end of file inside conditional"),
    "an open macro": ("a.s", avr("ret\n.macro m"), "end of file"),
    "too many arguments": ("a.s", avr("m 1, 2", ".macro m a\n.endm"), "too many positional arguments"),
    "both ways": ("a.s", avr("#if 0\ncom r24\n#endif"), "--dialect gnu-cpp or --dialect gnu-plain"),
    "a bad constraint": ("a.c", ('void f(char x) { asm("ldi %0, %1" : "=d"(x) : "I"(99)); }', "avr", {}), "compiler"),
    "a naked function runs on": ("a.c", ("void f() __attribute__((naked));\n" + c("")[0], "avr", SWAP), "no instr"),
}

PARTLY_BUILT = {
    "a misspelt line": ("a.S", avr("ret\ng: swop r2"), "line 4: the assembler says"),
    "a missing header": ("a.S", avr("", '#include "gone.h"'), "gone.h was not found"),
    "a missing function": ("a.s", arm("bx lr\ng: bl h"), "line 6: 'h' is not defined"),
    "a branch too far": ("a.s", avr("ret\ng: brne 1f\n.space 200\n1:"), "line 4: the linker says"),
    "an unknown condition": ("a.s", avr("ret\ng: .if N\nnop\n.endif"), "line 4: the assembler says"),
    "what LLVM lacks": ("a.s", msp("push r4\nmov sp, r13\nmov @r13+, 0(sp)\npop r4"), "msp430-elf-as"),
    "Atmel's": ("a.asm", avr("ret\ng: sbi PORTB, 1", ".cseg"), "line 4: avra says"),
    "C": ("a.c", (c("")[0] + "\nint g(void) { return h; }", "avr", SWAP), "line 2: the compiler says"),
}


@pytest.fixture
def checked(tmp_path):
    def run(name, text, isa, options, **more):
        (tmp_path / name).write_text(text)
        return check(tmp_path / name, isa, **options | more)

    return run


@pytest.mark.parametrize("case", PROBES)
def test_the_verdict_is_that_of_the_built_code(case, checked):
    name, file, is_right = PROBES[case]
    if is_right is None:
        with pytest.raises(InputError):
            checked(name, *file)
    else:
        result = checked(name, *file)
        assert (result.equivalent, result.not_verified) == (is_right, ())


@pytest.mark.parametrize("case", REFUSED)
def test_selected_code_that_does_not_build_is_refused_with_the_cause(case, checked):
    name, file, cause = REFUSED[case]
    with pytest.raises(InputError, match=cause):
        checked(name, *file)


@pytest.mark.parametrize("case", PARTLY_BUILT)
def test_a_fault_elsewhere_leaves_the_reading_unconfirmed(case, checked):
    name, file, cause = PARTLY_BUILT[case]
    result = checked(name, *file)
    assert result.equivalent and result.not_verified[0].startswith(UNCONFIRMED) and cause in result.not_verified[0]


def test_the_user_says_whether_the_preprocessor_runs(checked):
    file = avr("#if 0\ncom r24\n#endif")
    assert checked("a.s", *file, dialect="gnu-cpp").equivalent
    assert checked("a.s", *file, dialect="gnu-plain").equivalent is False


@pytest.mark.parametrize("selection", [{"macro": "m"}, {"lines": "2-5"}, {"lines": "7-7"}])
def test_every_selection_is_built(selection, checked):
    text = ".macro m\nswap r24 ; src/*.c\ncom r24\n/* undo it */\ncom r24\n.endm\nm\n"
    options = {"rotate_left": 4, "in_registers": "r24"}
    assert checked("a.S", text, "avr", options | selection).equivalent is False
    assert checked("a.s", text, "avr", options | selection).equivalent


def test_the_other_file_and_linked_files_are_built(checked, tmp_path):
    (tmp_path / "g.S").write_text(".global g\ng: com r24 ; src/*.c\ncom r24\n/* undo it */\nret\nh: ret\n")
    assert checked("a.s", *avr("rcall g"), link=tmp_path / "g.S").equivalent is False
    with pytest.raises(InputError, match="'h' is not defined"):
        checked("a.s", *avr("rcall h"), link=tmp_path / "g.S")
    options = {"in_registers": "r24", "against": tmp_path / "g.S", "against_function": "g"}
    assert checked("a.s", "com r24", "avr", options).equivalent


def test_a_constant_operand_has_the_value_that_c_gives_it(checked):
    text = 'enum { N = 2 };\nunsigned f(unsigned x) { asm("ror %0, %0, %1" : "+r"(x) : "I"(N + 2 << 1)); return x; }'
    result = checked("a.c", text, "cortex-m3", {"rotate_right": 8})
    assert result.equivalent and not result.not_verified


def test_a_target_without_a_gnu_toolchain_is_read_unconfirmed(checked):
    text = ".macro m k\nxrl a, \\k ; twice\n.endm\nm #0x0f\nm #0x0f\nswap a\n"
    result = checked("a.asm", text, "mcs51", {"rotate_left": 4, "in_registers": "a"})
    assert result.equivalent and UNCONFIRMED in result.not_verified[0]


def test_a_misread_file_is_caught(checked, monkeypatch):
    expand = tracing.expanded_by_assembler
    monkeypatch.setattr(assembly, "expanded_by_assembler", lambda *a: [x for x in expand(*a) if "com" not in x.text])
    result = checked("a.s", *avr("com r24"))
    assert result.equivalent is False and "builds something else" in result.assumptions[-1]
    with pytest.raises(InputError, match="builds something else"):
        checked("a.s", *avr("com r24"), function=None, lines="2-3")


@pytest.mark.parametrize("name", ["a.s", "a.asm"])
def test_a_misread_constant_is_caught(name, checked, monkeypatch):
    monkeypatch.setattr(steps.StepReader, "_look_up", lambda *_: 0)
    file = avr("subi r24, t - f" if name == "a.s" else "subi r24, t", "t: nop" if name == "a.s" else ".cseg\nnop\nt:")
    try:
        assert checked(name, *file).equivalent is False
    except InputError as error:
        assert name == "a.asm" and "builds something else" in str(error)
