"""What a target's file can say beyond plain registers and GNU's syntax."""

import itertools
from random import Random
from unittest.mock import Mock

import pytest
from made_up_targets import parse_target

from slicesmith import api
from slicesmith.emit.formats import FORMATS
from slicesmith.emit.state import state_of
from slicesmith.isa.domain import INTEGERS
from slicesmith.isa.loader import load_target
from slicesmith.isa.machine import Machine
from slicesmith.isa.operands import RegisterClass
from slicesmith.isa.parser import parse_instruction
from slicesmith.isa.program import Instruction
from slicesmith.support.errors import InputError, VerificationError
from slicesmith.verify.assemblers import build, start_section
from slicesmith.verify.functions import check_function
from slicesmith.verify.instructions import edgy, random_instruction
from slicesmith.verify.parts import target_for_part
from slicesmith.verify.simulators.translation import Placed, translate

QUICK = {"steps": 50_000, "jobs": 1}


def entries(*rows):
    template = '[[instruction]]\nsyntax = "{}"\ndoes = "{}"\ncycles = 1\nbytes = {}\n'
    return "".join(template.format(*row) for row in rows)


def head(name, bits):
    return f'format = 1\nname = "{name}"\nword_bits = {bits}\nmemories = ["data"]\n'


I386 = (
    head("i386", 32)
    + """flags = ["F"]
registers = { general = ["eax", "ecx", "edx", "ebx"], special = { sp = 32 } }
abi = { arguments = [["edx"]], on_stack = { edx = 4 }, saved = ["ebx"], unaligned_access = true }
tools = { assembler = "llvm", cpu = "i386" }
[operands]
reg = { registers = ["eax", "ecx", "edx", "ebx"] }
count = { bits = 32, min = 2, max = 31 }
near = { bits = 32, min = 4, max = 124 }
none = { bits = 32, max = 0 }
far = { reach = 100000 }
[idioms]
copy = ["movl %<source>, %<to>"]
load = ["movl <offset>(%<pointer>), %<to>"]
load_argument = ["movl <offset>(%esp), %<to>"]
store = ["movl %<source>, <offset>(%<pointer>)"]
call = ["calll <label>"]
return = ["retl"]
"""
    + entries(
        ("movl %<s:reg>, %<d:reg>", "d = s", 2),
        ("roll $<k:count>, %<d:reg>", "d = d <<< k; F = 0", 3),
        ("movl <k:none>(%<p:reg>), %<d:reg>", "d = data(p + k, 4)", 2),
        ("movl %<s:reg>, <k:none>(%<p:reg>)", "data(p + k, 4) = s", 2),
        ("movl <k:near>(%esp), %<d:reg>", "d = data(sp + k, 4)", 4),
        ("calll <to:far>", "data(sp - 4, 4) = next; sp = sp - 4; pc = to", 5),
        ("retl", "pc = data(sp, 4); sp = sp + 4", 1),
    )
)
AARCH64 = (
    head("a64", 64)
    + """registers = { general = ["x0..x7"] }
tools = { assembler = "llvm", cpu = "aarch64" }
parts = { "w0..w7" = { of = "x0..x7", bits = 32, rest = "zero" } }
[operands]
x = { registers = ["x0..x7"] }
w = { registers = ["w0..w7"] }
count = { bits = 32, min = 1, max = 31 }
"""
    + entries(
        ("mov <d:x>, <a:x>", "d = a", 4),
        ("orn <d:x>, <a:x>, <b:x>", "d = a | ~b", 4),
        ("mvn <d:x>, <a:x>", "d = ~a", 4),
        ("ror <d:w>, <a:w>, #<k:count>", "d = a >>> k", 4),
    )
)
FUNNEL = (
    head("funnel", 32)
    + """registers = { general = ["a2..a9"], special = { amount = 5, base = 32 } }
operands = { reg = { registers = ["a2..a9"] }, count = { bits = 5 } }
"""
    + entries(
        ("mov <d:reg>, <a:reg>", "d = a", 2),
        ("ssai <k:count>", "amount = k", 3),
        ("src <d:reg>, <a:reg>, <b:reg>", "d = (cat(a, b) >> amount)[31:0]", 3),
        ("setbase <a:reg>", "base = a", 3),
        ("load <d:reg>", "d = data(base, 4)", 3),
    )
)


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text)
        return tmp_path / "mine.toml"

    return write


def test_a_dollar_is_literal_and_an_argument_comes_from_the_stack(written):
    result = api.rotate(written(I386), 32, left=7, **QUICK)
    assert result.code[0].startswith("roll $7, %") and result.verified == ("z3", "llvm-mc", "unicorn")
    text = api.export(result, "function", name="turn").text
    assert "movl 4(%esp), %edx" in text
    with pytest.raises(VerificationError):
        check_function(state_of(result._kernel), {"a.S": text.replace("4(%esp)", "8(%esp)")}, "turn")


@pytest.mark.parametrize(
    ("cpu", "bits", "registers", "invert", "load"),
    [
        ("armv7", 32, "r0..r7", "mvn <d:reg>, <a:reg>", "ldr <d:reg>, [<p:reg>]"),
        ("riscv32", 32, "a0..a7", "not <d:reg>, <a:reg>", "lw <d:reg>, 0(<p:reg>)"),
        ("riscv64", 64, "x10..x17", "not <d:reg>, <a:reg>", "ld <d:reg>, 0(<p:reg>)"),
        ("mipsel", 32, "t0..t7", "not $<d:reg>, $<a:reg>", "lw $<d:reg>, 0($<p:reg>)"),
        ("powerpc", 32, "r3..r10", "not %<d:reg>, %<a:reg>", "lwz %<d:reg>, 0(%<p:reg>)"),
    ],
)
def test_unicorn_is_set_up_for_a_processor_that_llvm_knows(written, cpu, bits, registers, invert, load):
    text = head("mine", bits) + (
        f'byte_order = "{"big" if cpu == "powerpc" else "little"}"\n'
        f'registers = {{ general = ["{registers}"], special = {{ sp = {bits} }} }}\n'
        f'tools = {{ assembler = "llvm", cpu = "{cpu}" }}\n'
        f'operands = {{ reg = {{ registers = ["{registers}"] }} }}\n'
    )
    report = api.isa_check(written(text + entries((invert, "d = -a", 4), (load, f"d = data(p, {bits // 8})", 4))))
    assert [each for each in report.mistakes if "unicorn" in each and invert.split()[0] in each] != []
    assert "unicorn agrees on the meanings of 1 of 2 forms" in report.passed


def test_a_word_of_no_row_is_a_mistake_and_two_dollars_are_one():
    assert parse_target(FUNNEL + entries(("clear <d:reg>, $$zero", "d = 0", 3))).forms[-1].syntax.endswith(", $zero")
    with pytest.raises(InputError, match=r"no row under `each` has the word zero; write \$\$"):
        parse_target(FUNNEL + entries(("clear <d:reg>, $zero", "d = 0", 3)))


def test_parts_of_registers_are_searched_assembled_and_simulated(written):
    result = api.rotate(written(AARCH64), 32, left=7, **QUICK)
    assert result.code == ["ror w0, w0, #25"] and result.verified == ("z3", "llvm-mc", "unicorn")
    assert api.isa_check(written(AARCH64)).mistakes == []
    assert "x" in api.isa_check(written(AARCH64.replace('"zero"', '"kept"'))).mistakes[0].partition("in unicorn")[2]


def test_an_instruction_may_write_two_parts_of_one_register():
    parts = 'parts = { low = { of = "a2", bits = 8 }, high = { of = "a2", bits = 8, at = 8 } }\nregisters ='
    target = parse_target(FUNNEL.replace("registers =", parts, 1) + entries(("swap", "low = high; high = low", 1)))
    after = Machine(target, INTEGERS, {"a2": 0x12345678}).run([parse_instruction(target, "swap")])
    assert after.state["a2"] == 0x12347856


def test_searches_use_a_special_register_and_the_report_says_what_they_leave(written, cli):
    result = api.rotate(written(FUNNEL), 32, left=7, **QUICK)
    assert result.code == ["ssai 25", "src a2, a2, a2"] and "Overwrites:  amount" in result.macro()
    report = api.isa_check(written(FUNNEL))
    assert [forms for why, forms in report.unsearched.items() if "special" in why] == [["setbase <a:reg>"]]
    assert "rotate" in report.supported and "a special register sp" in report.unsupported["cipher"]
    out = cli("isa", "check", written(FUNNEL))[1]
    assert "supports: rotate, word" in out and "missing: cipher needs" in out and "no search will use 1 form" in out


def test_code_of_odd_sizes_is_checked(written, tmp_path):
    (tmp_path / "turn.s").write_text("ssai 25\nsrc a2, a2, a2\n")
    assert api.check(tmp_path / "turn.s", written(FUNNEL), rotate_left=7, in_registers="a2").equivalent


def test_an_assemblers_own_comments_and_directives(written):
    own = '[directives]\ncomment = ";"\nsymbol_prefix = "_"\ncode = ["SECTION CODE"]\npublic = ["PUBLIC <name>"]\n'
    own += 'type = []\nend = []\nfinish = ["END"]\nmacro = "<name> MACRO"\nend_macro = "ENDM"\n'
    result = api.rotate(written(I386.replace('assembler = "llvm", ', "") + own), 32, left=7, **QUICK)
    text = api.export(result, "function", name="turn").text
    plain = [line.strip() for line in text.splitlines() if not line.lstrip().startswith(";")]
    assert plain[:3] == ["SECTION CODE", "PUBLIC _turn", "_turn:"] and plain[-2:] == ["retl", "END"]
    assert "turn_left MACRO\n\troll" in FORMATS["macro"](result._kernel, "turn_left", [])
    with pytest.raises(VerificationError, match="interpreter"):
        check_function(state_of(result._kernel), {"a.S": text.replace("$7", "$6")}, "turn")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("""directives = { start = ['.incbin "x"'] }""", "includes no file"),
        ('directives = { label = "<name>: ; x" }', "one plain directive"),
        ('guards = { a = { when = "1\\n#include <x>" } }', "condition of the C preprocessor"),
        ('parts = { low = { of = "a2", bits = 16, at = 24 } }', "outside a2"),
        ('parts = { "w0..w3" = { of = "a2..a9", bits = 16 } }', "4 parts of 8"),
        ('abi = { arguments = [["a2"]], on_stack = { a3 = 4 } }', "not among the arguments"),
    ],
)
def test_mistakes_in_these_keys_are_named_with_their_line(text, cause):
    with pytest.raises(InputError, match=f"line 5: .*{cause}"):
        parse_target(FUNNEL.replace("registers =", f"{text}\nregisters =", 1))


def test_compressed_sizes_are_those_of_the_assembler():
    target, code = load_target("rv32imc"), []
    registers = [(name,) for name in ("a0", "s1", "t0", "sp")]
    numbers = [0, 1, 31, 32, 124, 128, 256, 496, 512, 1020, -32, -33, 4096, 0x1F7FF, 0x20000, 0x12345001, -0x20021]
    for form in target.forms:
        if "pc" not in form.meaning.writes and form.mnemonic != "la":
            pools = [
                registers if isinstance(k, RegisterClass) else [n % 2**k.bits for n in numbers]
                for k in form.operands.values()
            ]
            choices = (dict(zip(form.operands, values)) for values in itertools.product(*pools))
            code += (Instruction(form, operands) for operands in choices if form.accepts(operands))
    lines = [f"at{number}: {line}" for number, line in enumerate([*code, "nop"])]
    at = build(target, {"all.S": start_section(target, lines)}).symbols
    assert [at[f"at{n + 1}"] - at[f"at{n}"] for n in range(len(code))] == [line.cost.bytes for line in code]


@pytest.mark.parametrize("name", ["avr", "msp430", "cortex-m4", "rv32i-zbb"])
def test_translated_code_computes_what_the_meanings_say(name):
    target, random = load_target(name), Random(5)
    for form in (form for form in target.forms if form.is_computation and "next" not in form.meaning.reads):
        line = random_instruction(form, random)
        state = {place: edgy(random, bits) for place, bits in target.state_widths.items()}
        wanted = Machine(target, INTEGERS, dict(state), labels={"there": 0x1234}).run([line]).state
        following = translate(target, [Placed(line, line.cost.bytes, {"there": 0x1234})])(state, Mock(), 64)
        assert state == wanted and following == 64 + line.cost.bytes, line


@pytest.mark.parametrize(
    ("mcu", "word", "flash", "ram"),
    [
        ("atmega8", "avr+no-jmp", 8192, 1024),
        ("ATmega328P", "avr", 32768, 2048),
        ("atmega2560", "avr+long-return", 262144, 8192),
        ("attiny85", "avr+no-mul+no-jmp", 8192, 512),
        ("attiny817", "avr+no-jmp+xt", 8192, 512),
        ("atxmega32a4", "avr+xm", 36864, 4096),
        ("attiny40", "avr-tiny+no-mul+no-movw+no-jmp", 4096, 256),
    ],
)
def test_the_toolchain_tells_what_a_part_has(mcu, word, flash, ram):
    target, isa = target_for_part("avr", mcu)
    assert (isa, target.tools.flash_bytes, target.tools.ram_bytes) == (word, flash, ram)


def test_a_relative_lends_its_kernels_but_no_bound_of_another_model(written):
    plain, wider = (api.rotate(isa, 16, left=13) for isa in ("cortex-m3", "cortex-m33"))
    assert (wider.origin, wider.code) == ("store", plain.code) and wider.bound_method == "counting"
    assert api.sbox("present", "cortex-m4").lower_bound == api.sbox("present", "cortex-m3").lower_bound
    assert not any("mul" in line for line in api.rotate("avr+no-mul", 32, left=5, **QUICK).code)
    # The store also holds kernels whose outputs may be complemented.
    assert api.sbox("rectangle", "rv32e", outputs="any", **QUICK)._kernel.complemented_outputs == ()
    dearer = written('format = 1\nextends = "avr"\nname = "mine"\n[cycles]\ncom = 9')
    assert load_target(dearer).relatives == () and load_target("rv32i-zbb").relatives == ()
