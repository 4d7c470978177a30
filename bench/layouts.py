"""The search for layouts: against written-out layouts and hand-written designs, and on ciphers that do not ship."""

import argparse
import json
import os
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from reaching import print_heading, print_row

from slicesmith import api
from slicesmith.ciphers.catalogue import BY_HAND, FILES
from slicesmith.compiler.costs import BALANCE
from slicesmith.search.store import SHIPPED

# The budget of each kernel that is not in the store.
STEPS = 2_000_000
# The cycles for one block of layouts that were written out before there was a search, and built by release f600bef.
WITNESSES = {
    "prince": {"avr": 2335, "msp430": 2078, "cortex-m0": 2163, "cortex-m3": 1147, "rv32i": 1459, "rv32i-zbb": 1394},
    "led-128": {"avr": 8442, "msp430": 12473, "cortex-m0": 12692, "cortex-m3": 6131, "rv32i": 7707},
    "gift-64": {"avr": 2373},
}
# The routines are measured on two blocks, and the default build weighs the modes on sixteen.
MODE_WEIGHT = 8


def spec_alone(name: str, folder: Path, changes: str = "") -> Path:
    """A copy of a shipped spec, which therefore has no hand-written design."""
    path = folder / f"{name.replace('-', '_')}.py"
    chosen = f"CIPHER = next(each for each in globals().get('CIPHERS', [CIPHER]) if each.name == {name!r})\n"
    path.write_text(FILES[name].read_text() + chosen + changes)
    return path


def encryption(result: api.CipherResult) -> int:
    return result.routines[f"{result.name.replace('-', '_')}_encrypt"].cycles


def witnesses(folder: Path, words: list[str]) -> None:
    print_heading(["Cipher", "Target", "Searched", "Witness", "Saved", "CPU seconds", "Layout"])
    for name, figures in WITNESSES.items():
        for isa, witness in figures.items():
            if all(word in f"{name} {isa}" for word in words):
                started = time.process_time()
                result = api.cipher(spec_alone(name, folder), isa, steps=STEPS, jobs=1)
                cycles, seconds = encryption(result), f"{time.process_time() - started:.0f}"
                print_row(name, isa, cycles, witness, f"{1 - cycles / witness:.1%}", seconds, result.variant)


def weighed_cycles(entry: dict[str, Any]) -> float:
    weighed = (
        each["cycles"] * (MODE_WEIGHT if "_cbc_" in name or name.endswith("_ctr") else 1)
        for name, each in entry["routines"].items()
    )
    return float(entry["cycles"] or sum(weighed))


def measure(entry: dict[str, Any]) -> float:
    """The cycles under a cap, and otherwise their balance with the flash."""
    return weighed_cycles(entry) * (1 if entry["max_flash"] else float(entry["flash"] ** BALANCE))


def options_of(entry: dict[str, Any]) -> dict[str, Any]:
    names = ("scenario", "abi", "fix_order", "max_flash", "max_ram", "only", "aligned", "blocks_per_key")
    return {name: entry[name] for name in names if name in entry}


def by_hand(folder: Path, words: list[str]) -> None:
    """For each entry of generated/ that a hand-written design has won: how far the searched ones lie behind."""
    print_heading(["Entry", "By hand: flash / cycles", "Searched", "Behind by"])
    for path in sorted(SHIPPED.parent.glob("*/ciphers/**/*.json")):
        entry, stem = json.loads(path.read_text()), str(path.relative_to(SHIPPED.parent).with_suffix(""))
        if not entry["variant"].startswith(BY_HAND) or not all(word in stem for word in words):
            continue
        options = options_of(entry)
        own = entry["cycles"] or entry["routines"][f"{path.stem}_encrypt"]["cycles"]
        try:
            result = api.cipher(spec_alone(entry["cipher"], folder), entry["isa"], steps=STEPS, jobs=1, **options)
        except api.NoProgramError:
            print_row(stem, f"{entry['flash']} / {own}", "none within the caps", "")
        else:
            behind = f"{measure(result.figures()) / measure(entry) - 1:.1%}"
            print_row(
                stem, f"{entry['flash']} / {own}", f"{result.flash} / {result.cycles or encryption(result)}", behind
            )


def unseen(folder: Path, words: list[str]) -> None:
    """Relatives with a random S-box, with default options: first with an empty store, and then again."""
    print_heading(["Relative of", "Target", "Cycles", "Seconds", "Seconds from the store"])
    os.environ["SLICESMITH_HOME"] = str(folder / "home")
    box = Random(0).sample(range(16), 16)
    changes = f"S[:] = {box}\nS_INVERSE = [S.index(x) for x in range(16)]\n"
    changes += "CIPHER = BlockCipher('other', key_bits=128, block_bits=64, byte_order='big', encrypt=encrypt)\n"
    for name in ("prince", "gift-64"):
        for isa in ("avr", "msp430", "cortex-m3"):
            if all(word in f"{name} {isa}" for word in words):
                first, again = (api.cipher(spec_alone(name, folder, changes), isa) for _ in range(2))
                print_row(name, isa, encryption(first), f"{first.seconds:.0f}", f"{again.seconds:.0f}")


def main() -> None:
    parts = {"witnesses": witnesses, "by-hand": by_hand, "unseen": unseen}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("words", nargs="*", help="only the rows that have all these words")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        parts[arguments.part](Path(folder), arguments.words)


if __name__ == "__main__":
    main()
