"""Target files with gates that no shipped target has."""

from pathlib import Path

from slicesmith.isa.loader import build_target
from slicesmith.isa.target_files import TargetFile, lineage

HEAD = 'format = 1\nname = "{name}"\ndescription = "for a test"\nword_bits = 8\n[registers]\n{registers}\n[operands]\n'


def parse_target(source):
    return build_target(lineage(TargetFile(source, Path("target"))))


def instructions(*rows):
    return "".join(
        f'[[instruction]]\nsyntax = "{syntax}"\ndoes = "{does}"\ncycles = {cycles}\nbytes = 1\n'
        for syntax, does, cycles in rows
    )


def netlist(name, *rows, copy=1):
    head = HEAD.format(name=name, registers='general = ["n0..n63"]')
    operands = 'n = { registers = ["n0..n63"] }\ntable = { bits = 8 }\n'
    return head + operands + instructions(("buf <y:n>, <a:n>", "y = a", copy), *rows)


def two(name, does, cycles=1):
    return f"{name} <y:n>, <a:n>, <b:n>", f"y = {does}", cycles


def accumulator(name, a, further=()):
    """`a` is how instructions spell the accumulator: implied, or as an operand of a class of its own."""
    head = HEAD.format(name=name, registers='general = ["a", "r0..r15"]\nallocatable = ["r0..r15"]')
    operands = 'reg = { registers = ["r0..r15"] }\nacc = { registers = ["a"] }\n'
    value = "a" if a == "a" else "w"
    rows = [
        (f"mov {a}, <s:reg>", f"{value} = s", 1),
        (f"mov <d:reg>, {a}", f"d = {value}", 1),
        (f"cpl {a}", f"{value} = ~{value}", 1),
        *((f"{gate} {a}, <s:reg>", f"{value} = {value} {sign} s", 1) for gate, sign in LOGIC),
    ]
    return head + operands + instructions(*rows, *further)


LOGIC = (("anl", "&"), ("orl", "|"), ("xrl", "^"))
MINTERMS = " | ".join(
    f"sext(t[{row}], 8)" + "".join(f" & {'~' * (not row >> bit & 1)}{name}" for bit, name in enumerate("abc"))
    for row in range(8)
)
INVERTER = ("not <y:n>, <a:n>", "y = ~a", 1)
SELECT = ("sel <y:n>, <a:n>, <b:n>, <c:n>", "y = a & ~c | b & c", 1)
TARGETS = {
    "nand": netlist("nand", two("nand", "~(a & b)")),
    "nor-xor": netlist("nor-xor", two("nor", "~(a | b)"), two("xor", "a ^ b")),
    "dear-xor": netlist("dear-xor", two("nand", "~(a & b)"), two("xor", "a ^ b", 5)),
    "cheap-xor": netlist("cheap-xor", two("nand", "~(a & b)"), two("xor", "a ^ b", 3)),
    "select": netlist("select", INVERTER, two("xor", "a ^ b"), SELECT),
    "ternary": netlist("ternary", ("lut <y:n>, <a:n>, <b:n>, <c:n>, <t:table>", f"y = {MINTERMS}", 1)),
    "monotone": netlist("monotone", two("and", "a & b"), two("or", "a | b")),
    "accumulator": accumulator("accumulator", "<w:acc>"),
    "mcs51": accumulator(
        "mcs51",
        "a",
        [
            ("clr a", "a = a ^ a", 1),
            ("xch a, <s:reg>", "a = s; s = a", 1),
            ("mov <d:reg>, <s:reg>", "d = s", 2),
            *((f"{gate} <d:reg>, a", f"d = d {sign} a", 1) for gate, sign in LOGIC),
        ],
    ),
}
