"""Our ciphers beside the best public code: builds and simulates one for each of FELICS's figures of 2019."""

import argparse
import time

from reaching import STEPS, print_heading, print_row

from slicesmith import api
from slicesmith.report.rivals import Rival, best_public_code


def is_met(rival: Rival) -> bool:
    started, row = time.process_time(), [rival.cipher, rival.isa, " and ".join(rival.routines)]
    theirs = f"{rival.cycles} / {rival.flash or '-'}"
    try:
        result = api.cipher(rival.cipher, rival.isa, steps=STEPS, jobs=1, **rival.options)
    except api.NoProgramError as error:
        print_row(*row, str(error), theirs, "MISSED", f"{time.process_time() - started:.1f}")
        return False
    cycles = sum(routine.cycles for routine in result.routines.values())
    saving = f"{1 - cycles / rival.cycles:.1%}" if cycles <= rival.cycles else "MISSED"
    print_row(*row, f"{cycles} / {result.flash}", theirs, saving, f"{time.process_time() - started:.1f}")
    return cycles <= rival.cycles


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the rows with all these words in their cipher or target")
    names = parser.parse_args().names
    print_heading(["Cipher", "Target", "Routines", "Cycles / bytes", "FELICS 2019", "Cycles saved", "CPU seconds"])
    chosen = [rival for rival in best_public_code() if all(name in f"{rival.cipher} {rival.isa}" for name in names)]
    missed = [rival for rival in chosen if not is_met(rival)]
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
