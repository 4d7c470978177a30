"""Times `slicesmith check` as a whole command, on code that is made here. docs/checking.md shows the results."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from reaching import COMMAND, GENERATED

from slicesmith.sboxes.catalogue import catalogue
from slicesmith.sboxes.truth_tables import monomials
from slicesmith.specs.gf2 import set_bits

REPEATS = 3

# A title, the seconds that it may take, the exit code that is right, and the arguments.
Case = tuple[str, float | None, int, list[str]]


def dense_layer(folder: Path, isa: str, is_wrong: bool) -> list[str]:
    """A random invertible map of 128 bits: 600 steps that each XOR a rotated register into another."""
    random, word = Random(1), {"avr": 8, "cortex-m3": 32}[isa]
    names = [f"r{number}" for number in range(16 if word == 8 else 0, 32 if word == 8 else 4)]
    rows, lines = [[1 << word * n + bit for bit in range(word)] for n in range(len(names))], []
    for _ in range(600):
        (to, source), count = random.sample(range(len(names)), 2), random.randrange(1, 4)
        rows[to] = [row ^ rows[source][(bit - count) % word] for bit, row in enumerate(rows[to])]
        if word == 8:
            lines += [f"mov r0, {names[source]}", *["lsl r0", "adc r0, r1"] * count, f"eor {names[to]}, r0"]
        else:
            lines.append(f"eor {names[to]}, {names[to]}, {names[source]}, ror #{word - count}")
    rows[-1][-1] ^= is_wrong
    stem = folder / f"{isa}-{is_wrong}"
    stem.with_suffix(".s").write_text("\n".join(lines))
    stem.with_suffix(".txt").write_text("\n".join(f"{row:0128b}"[::-1] for each in rows for row in each))
    return [f"{stem}.s", "--isa", isa, "--linear", f"{stem}.txt", "--in", f"{names[0]}..{names[-1]}"]


def normal_form(folder: Path, name: str) -> list[str]:
    """An S-box of 8 bits as sums of products, from memory to memory on Cortex-M3."""
    lines = ["ldm r0, {r2-r9}"]
    for output, table in enumerate(catalogue()[name].sbox.output_tables):
        lines.append("mov r11, #0")
        for term in monomials(table, 8):
            lines += ["mvn r10, #0", *(f"and r10, r{2 + bit}" for bit in set_bits(term)), "eor r11, r10"]
        lines.append(f"str r11, [r0, #{4 * output}]")
    (folder / "wide.s").write_text("\n".join(lines))
    return [str(folder / "wide.s"), "--isa", "cortex-m3", "--sbox", name, "--in", "[r0]..[r0,#28]"]


def cases(folder: Path) -> Iterator[Case]:
    for isa in ("avr", "msp430", "cortex-m3"):
        sbox = [str(GENERATED / isa / "sboxes/prince.S"), "--isa", isa, "--sbox", "prince"]
        rotation = [str(GENERATED / isa / "rotations/32-left-13.S"), "--isa", isa, "--width", "32"]
        cipher = [str(GENERATED / isa / "ciphers/rectangle_128.S"), "--isa", isa, "--cipher", "rectangle-128"]
        yield f"{isa}: PRINCE's S-box", 2, 0, sbox
        yield f"{isa}: the same against its inverse", 2, 1, [*sbox, "--inverse"]
        yield f"{isa}: a rotation of 32 bits", 2, 0, [*rotation, "--rotate-left", "13"]
        yield f"{isa}: RECTANGLE-128", None, 0, cipher
    for isa in ("avr", "cortex-m3"):
        yield f"{isa}: a dense layer of 128 bits", 5, 0, dense_layer(folder, isa, is_wrong=False)
        yield f"{isa}: the same with one entry changed", 5, 1, dense_layer(folder, isa, is_wrong=True)
    yield "cortex-m3: the AES S-box in 6,000 instructions", None, 0, normal_form(folder, "aes")


def main() -> int:
    command = [*COMMAND, "check"]
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for title, limit, wanted, arguments in cases(Path(folder)):
            times, codes, before = [], set(), sum(os.times()[2:4])
            for _ in range(REPEATS):
                started = time.monotonic()
                codes.add(subprocess.run([*command, *arguments], capture_output=True).returncode)
                times.append(time.monotonic() - started)
            median, cpu = sorted(times)[REPEATS // 2], (sum(os.times()[2:4]) - before) / REPEATS
            is_met = codes == {wanted} and median < (limit or median + 1)
            failures += not is_met
            print(
                f"{title:50} {median:5.2f} s ({cpu:.2f} s of CPU)  exit {sorted(codes)}  {'' if is_met else 'MISSED'}",
                flush=True,
            )
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
