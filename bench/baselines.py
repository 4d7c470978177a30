"""What users have today: C compilers on an S-box's formula and on rotations, and Berkeley ABC's gates."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from reaching import print_heading, print_row

from slicesmith import api
from slicesmith.check.selecting import reader_of
from slicesmith.isa.loader import load_target
from slicesmith.sboxes.catalogue import catalogue
from slicesmith.sboxes.table import Sbox
from slicesmith.sboxes.truth_tables import monomials
from slicesmith.specs.gf2 import set_bits
from slicesmith.verify.routines import Call, Harness
from slicesmith.verify.simulators.simulation import Outcome
from slicesmith.verify.symbolic.program import cycles_of

COMPILERS = [
    ("avr", ("avr-gcc", "-mmcu={cpu}")),
    ("avr", ("clang", "--target=avr", "-mmcu={cpu}")),
    ("msp430", ("clang", "--target=msp430")),
    ("cortex-m3", ("clang", "--target=thumb-none-eabi", "-mcpu={cpu}")),
]
OPTIONS = ("-O2", "-ffreestanding")
TARGETS = ["avr", "msp430", "cortex-m3"]
GATES = {"zero": "CONST0", "one": "CONST1", "copy": "a", "not": "!a", "and": "a*b", "or": "a+b", "xor": "a*!b+!a*b"}
ABC_SCRIPT = "strash; " + "dc2; resub -K 8 -N 2; " * 4 + "dch; amap -m; print_stats"


def cycles_in(isa: str, compiler: Sequence[str], source: str, harness: Harness, name: str, outcome: Outcome) -> int:
    """The cycles of a routine without its call. Where the simulator counts none, they are modelled as ours are."""
    if outcome.cycles:
        return outcome.cycles - sum(line.cost.cycles for line in harness.calling)
    target = load_target(isa)
    with tempfile.TemporaryDirectory() as folder:
        path, command = Path(folder, "f.s"), [word.format(cpu=target.tools.cpu) for word in compiler]
        subprocess.run([*command, *OPTIONS, "-S", "-xc", "-", "-o", path], input=source, text=True, check=True)
        listing = reader_of(target, {}, {}).program([path], [name]).listing
    shift = (listing.label(name) or (0,))[0] - harness.image.symbols[name]
    trace = [address + shift for address in outcome.trace[len(harness.calling) :]]
    if faults := [step.fault for step in map(listing.steps.__getitem__, trace) if step.fault]:
        raise api.VerificationError(faults[0])
    return sum(cycles_of(listing.steps[at], at, to) for at, to in zip(trace, [*trace[1:], None]))


def cost(isa: str, compiler: tuple[str, ...], function: str, empty: str) -> int | None:
    """Cycles beyond those of `empty`. None if it needs a library."""
    source = f"#include <stdint.h>\n{function.replace('NAME', 'full')}\n{empty.replace('NAME', 'empty')}\n"
    names = ["full", "empty"]
    try:
        harness = Harness(load_target(isa), {"f.c": source}, names, (*compiler, "-c", *OPTIONS))
    except api.VerificationError:
        return None
    outcomes = harness.run([Call(name, [0], bytes(16), range(16), is_traced=True) for name in names])
    full, rest = (cycles_in(isa, compiler, source, harness, *each) for each in zip(names, outcomes))
    return full - rest


def normal_form(table: Sbox, output: int) -> str:
    terms = monomials(table.truth_table(output), table.inputs)
    return " ^ ".join("(" + (" & ".join(f"x{i}" for i in set_bits(term)) or "~0") + ")" for term in terms)


def sbox_in_c(result: api.KernelResult, word: str, prefix: str) -> str:
    """A block of C that runs a kernel's circuit in place, on variables that are named by a prefix and a number."""
    body = re.findall(r"\{\n(.*)\n\}", api.export(result, "c", name="box").text, re.DOTALL)[0]
    return "{" + re.sub(r"state\[(\d)\]", rf"{prefix}\1", body.replace("BOX_WORD", word)) + "}"


def compiled_sbox(isa: str, compiler: tuple[str, ...], table: Sbox) -> int | None:
    word, lanes = f"uint{load_target(isa).word_bits}_t", range(table.inputs)

    def function(results: list[str]) -> str:
        loads = "".join(f"{word} x{i} = s[{i}]; " for i in lanes)
        return f"void NAME(volatile {word} *s) {{ {loads}" + "".join(f"s[{i}] = {results[i]}; " for i in lanes) + "}"

    return cost(isa, compiler, function([normal_form(table, i) for i in lanes]), function([f"x{i}" for i in lanes]))


def abc_gates(table: Sbox) -> int:
    with tempfile.TemporaryDirectory() as name:
        rows = (f"{x:0{table.inputs}b} {y:0{table.outputs}b}" for x, y in enumerate(table.table))
        Path(name, "s.pla").write_text("\n".join([f".i {table.inputs}", f".o {table.outputs}", *rows, ".e\n"]))
        pin = " PIN * UNKNOWN 1 999 1 0 1 0"
        cells = (f"GATE {gate} 1 y={formula};{pin if 'a' in formula else ''}\n" for gate, formula in GATES.items())
        Path(name, "s.genlib").write_text("".join(cells))
        command = ["berkeley-abc", "-c", f"read_library s.genlib; read_pla s.pla; {ABC_SCRIPT}"]
        report = subprocess.run(command, cwd=name, check=True, capture_output=True, text=True).stdout
    return int(re.findall(r"nd = *(\d+)", report)[-1])


def main() -> None:
    names = [f"{isa} {compiler[0]}" for isa, compiler in COMPILERS]
    ours = [f"{isa} slicesmith" for isa in TARGETS]
    print_heading(["S-box", "ABC gates", *names, *ours])
    for name in ("rectangle", "present", "prince"):
        for inverse in (False, True):
            table = catalogue()[name].sbox.inverse() if inverse else catalogue()[name].sbox
            found = (api.sbox(name, isa, inverse=inverse).cycles for isa in TARGETS)
            print_row(table.name, abc_gates(table), *(compiled_sbox(*each, table) for each in COMPILERS), *found)
    print_heading(["Rotation", *names, *ours])
    for width in (16, 32):
        head, rows = f"uint{width}_t NAME(uint{width}_t x)", []
        for left in range(1, width):
            function = f"{head} {{ return x << {left} | x >> {width - left}; }}"
            compiled = [cost(*each, function, f"{head} {{ return x; }}") for each in COMPILERS]
            rows.append([*compiled, *(api.rotate(isa, width, left=left).cycles for isa in TARGETS)])
            print_row(f"{width} left {left}", *("library call" if cell is None else cell for cell in rows[-1]))
        print_row(
            f"all of {width} bits", *("-" if None in column else sum(filter(None, column)) for column in zip(*rows))
        )


if __name__ == "__main__":
    main()
