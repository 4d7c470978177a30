"""The area of the cores that `slicesmith hardware` writes, against the published ones, for docs/hardware.md.

The large circuits come from the shipped store. It exits with 1 if a PRIMATE core is no smaller than the published, or
takes more cycles.
"""

import os
import sys
import tempfile
from typing import NamedTuple

from reaching import print_heading, print_row

from slicesmith import api
from slicesmith.search.options import RunOptions

BUDGET: RunOptions = {"steps": 100_000, "jobs": 1}


class Published(NamedTuple):
    cipher: str
    architecture: str
    shares: int
    cycles: int
    area_ge: int


# Sijacic et al., "Hold Your Breath, PRIMATEs Are Lightweight", Table 3: NanGate 45 nm, by Design Compiler.
PUBLISHED = [
    Published("primate-80", "round", 1, 1, 4720),
    Published("primate-120", "round", 1, 1, 8230),
    Published("primate-80", "column", 1, 9, 2050),
    Published("primate-120", "column", 1, 9, 3100),
    Published("primate-80", "column", 3, 9, 7200),
    Published("primate-80", "column", 4, 9, 9240),
    Published("primate-120", "column", 4, 9, 13840),
    Published("primate-80", "cell", 1, 41, 1980),
    Published("primate-120", "cell", 1, 57, 2790),
    Published("primate-80", "cell", 3, 95, 6330),
    Published("primate-80", "cell", 4, 95, 8310),
    Published("primate-120", "cell", 4, 127, 11510),
]
# Their HANUMAN-80 coprocessor: the cycles of a block, and its area over its core's in another library.
BLOCK_CYCLES, OVERHEAD = 118, 1.40
OTHERS = [
    *("present-80", "present-128", "rectangle-80", "rectangle-128", "led-64", "led-128", "prince"),
    *("gift-64", "gift-128", "skinny-64-128", "skinny-128-128", "aes-128", "serpent", "ascon"),
]


def primates() -> bool:
    print_heading(
        ["Cipher", "Architecture", "Shares", "Cycles a round", "Published", "GE", "Published", "Smaller by", "Depth"]
    )
    wins = []
    for each in PUBLISHED:
        ours = api.hardware(each.cipher, each.architecture, shares=each.shares, **BUDGET)
        saved = f"{1 - ours.area_ge / each.area_ge:.0%}"
        print_row(
            *each[:3],
            ours.cycles_per_round,
            each.cycles,
            f"{ours.area_ge:,.0f}",
            f"{each.area_ge:,}",
            saved,
            ours.depth,
        )
        wins.append(ours.area_ge < each.area_ge and ours.cycles_per_round <= each.cycles)
    return all(wins)


def coprocessor() -> bool:
    ours = api.hardware("primate-80", coprocessor=True, **BUDGET)
    assert ours.core_area_ge and ours.cycles_per_block
    overhead = ours.area_ge / ours.core_area_ge
    print_heading(["HANUMAN-80", "Cycles a block", "GE", "Times the core's area"])
    print_row("Ours", ours.cycles_per_block, f"{ours.area_ge:,.0f}", f"{overhead:.2f}")
    print_row("Published", BLOCK_CYCLES, "in another library", f"{OVERHEAD:.2f}")
    return ours.cycles_per_block <= BLOCK_CYCLES and overhead <= OVERHEAD


def others() -> bool:
    print_heading(["Cipher, a round a cycle", "GE", "Depth", "The key"])
    for name in OTHERS:
        ours = api.hardware(name, **BUDGET)
        verilog = ours.files[f"{ours.module}.v"]
        key = "has a register" if "key_register" in verilog else "stays at its port" if ours.notes else "none"
        print_row(name, f"{ours.area_ge:,.0f}", ours.depth, key)
    return True


if __name__ == "__main__":
    tables = {each.__name__: each for each in (primates, coprocessor, others)}
    with tempfile.TemporaryDirectory() as home:
        os.environ["SLICESMITH_HOME"] = home
        passed = [tables[name]() for name in sys.argv[1:] or tables]
    sys.exit(0 if all(passed) else 1)
