"""For each S-box figure: how many seeds reach it, and in what time. Then S-boxes that nothing was tuned on."""

import argparse
import itertools
import re
from functools import partial
from random import Random
from typing import Any

from reaching import peak_megabytes, print_heading, print_row, rate_and_median

from slicesmith import api

COLUMNS: dict[str, dict[str, Any]] = {
    "avr in place": {"isa": "avr"},
    "avr pairs": {"isa": "avr", "pairs": True},
    "avr any": {"isa": "avr", "outputs": "any"},
    "msp430 in place": {"isa": "msp430"},
    "msp430 any": {"isa": "msp430", "outputs": "any"},
    "cortex-m3 any": {"isa": "cortex-m3", "outputs": "any"},
    "avr pairs any free-not": {"isa": "avr", "pairs": True, "outputs": "any", "free_not": True},
    "avr wide-copies": {"isa": "avr", "wide_copies": True},
}
# Cycles, column by column.
FIGURES = {
    "rectangle": (14, 26, 14, 14, 13, 11, 23, 13),
    "rectangle-inverse": (15, 27, 14, 15, 14, 11, 23),
    "present": (16, 30, 15, 16, 15, 13, 27),
    "present-inverse": (17, 31, 17, 17, 17, 13),
    "prince": (19, 35, 19, 19, 18, 15),
    "prince-inverse": (19, 36, 19, 19, 19, 15),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--time", type=float, default=20)
    parser.add_argument("--only", default="", help="only rows that match this regular expression")
    parser.add_argument("--unseen", type=int, default=10, help="how many random S-boxes")
    parser.add_argument("--reference", type=int, default=10_000_000, help="the steps that set their figures")
    arguments = parser.parse_args()
    print_heading(["S-box", "Figure", "Reached", "Median s", "Slowest s"])
    for name, figures in FIGURES.items():
        for (column, settings), figure in zip(COLUMNS.items(), figures):
            if re.search(arguments.only, f"{name} {column}"):
                search = partial(api.sbox, name.removesuffix("-inverse"), inverse=name.endswith("-inverse"), **settings)
                print_row(
                    f"{name} {column}",
                    figure,
                    *rate_and_median(search, figure, arguments.seeds, arguments.time),
                )
    # For these the figure is what another seed finds in a fixed number of steps.
    for number, isa in itertools.product(range(arguments.unseen), ("avr", "msp430", "cortex-m3")):
        table = Random(number).sample(range(16), 16)
        name = "".join(f"{entry:X}" for entry in table) + f" {isa} random"
        if re.search(arguments.only, name):
            search = partial(api.sbox, table, isa)
            figure = search(fresh=True, steps=arguments.reference, jobs=1).cycles
            print_row(name, figure, *rate_and_median(search, figure, arguments.seeds, arguments.time))
    print(f"\nPeak memory: {peak_megabytes()} MB")


if __name__ == "__main__":
    main()
