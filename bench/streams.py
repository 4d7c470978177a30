"""The stream ciphers beside the figures of Meiser et al. on AVR, and their figures on other targets."""

import argparse
from typing import NamedTuple

from reaching import STEPS, print_heading, print_row

from slicesmith import api
from slicesmith.ciphers.catalogue import find_stream


class Figures(NamedTuple):
    flash: int
    ram: int
    key: int
    iv: int
    block: int


# Their Tables III to V and VII to IX: for each cipher, the least of each figure in any of its rows.
MEISER = {
    "sosemanuk": Figures(11_140, 712, 14_627, 8_559, 8_739),
    "hc-128": Figures(23_100, 4_556, 460, 2_082_876, 10_804),
    "dragon-128": Figures(6_898, 560, 537, 21_232, 16_648),
    "lex": Figures(1_392, 304, 779, 3_413, 3_754),
}
# A cap buys speed up to its size, so it is given only where the default build may exceed theirs.
CAPPED = ("sosemanuk", "dragon-128", "lex")
BUILDS = [("chacha20", False), ("sosemanuk", False), *((name, True) for name in MEISER)]


def measured(name: str, isa: str, tables: bool) -> Figures:
    cap = MEISER[name].flash if isa == "avr" and tables and name in CAPPED else None
    result = api.cipher(name, isa, tables=tables, max_flash=cap, steps=STEPS, jobs=1, name="it")
    cycles = (result.routines[f"it_{routine}"].cycles for routine in ("set_key", "set_iv", "xor"))
    return Figures(result.flash, result.ram, *cycles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=["avr", "msp430", "cortex-m3"])
    print_heading(["Cipher", "Target", "Flash", "RAM", "`set_key`", "`set_iv`", "`xor`", "Of bytes"])
    for isa in parser.parse_args().targets:
        for name, tables in BUILDS:
            spec, ours = find_stream(name), measured(name, isa, tables)
            cells = [f"{figure:,}" for figure in ours]
            if isa == "avr" and name in MEISER:
                cells = [f"{cell} ({theirs:,})" for cell, theirs in zip(cells, MEISER[name])]
            print_row(f"`{name}{' --tables' if tables else ''}`", isa, *cells, spec and spec.block_bytes)


if __name__ == "__main__":
    main()
