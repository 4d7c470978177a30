"""How time and memory grow with an S-box's inputs, with the cores, and with the size of a batch."""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from os import environ
from pathlib import Path
from random import Random

import psutil
from reaching import COMMAND, print_heading, print_row

from slicesmith.search.effort import available_cores

SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Measured:
    output: str
    # Seconds, CPU seconds and peak MB, of the command and its children together.
    cells: tuple[str, str, int]


def measure(*arguments: object, portable: bool = False) -> Measured:
    """A command in a process of its own, with an empty store."""

    def cpu_seconds() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as output:
        environment = environ | {"SLICESMITH_HOME": home, "SLICESMITH_PORTABLE": "1" * portable}
        command = [*COMMAND, *map(str, arguments), "--json"]
        started, used, peak = time.monotonic(), cpu_seconds(), 0
        with subprocess.Popen(command, stdout=output, env=environment) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
                    # An assembler that has just been forked still shows its parent's memory.
                    peak = max(peak, sum(p.memory_info().rss for p in family if p.create_time() < time.time() - 1))
                time.sleep(SAMPLE_SECONDS)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Measured(output.read(), (f"{time.monotonic() - started:.1f}", f"{cpu_seconds() - used:.1f}", peak >> 20))


def permutation(inputs: int, seed: int) -> str:
    return ",".join(map(str, Random(seed).sample(range(1 << inputs), 1 << inputs)))


def run_batch(rows: int, steps: int, isa: str, jobs: int) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").write_text("".join(f"s{row},{permutation(4, row)}\n" for row in range(rows)))
        return measure("batch", f"{folder}/in", "-o", f"{folder}/out", "--isa", isa, "--steps", steps, "--jobs", jobs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("inputs", "cores", "batch"))
    parser.add_argument("--isa", default="avr")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--rows", type=int, nargs="+", default=[10, 100, 1000])
    arguments = parser.parse_args()
    isa, steps, costs = arguments.isa, arguments.steps, ("Seconds", "CPU seconds", "Peak MB")
    options = ("--isa", isa, "--outputs", "any", "--engine", "anneal")
    if arguments.part == "inputs":
        print_heading(["Inputs", "Cycles", *costs])
        for inputs, portable in [*((inputs, False) for inputs in range(4, 9)), (8, True)]:
            run = measure("sbox", permutation(inputs, 0), *options, "--steps", steps, "--jobs", 1, portable=portable)
            print_row(f"{inputs}{', without AVX2' * portable}", json.loads(run.output)["cycles"], *run.cells)
    elif arguments.part == "cores":
        print_heading(["Work", "Cores", *costs])
        for jobs in (1 << power for power in range(available_cores().bit_length())):
            print_row("DES S1", jobs, *measure("sbox", "des-s1", *options, "--steps", 10 * steps, "--jobs", jobs).cells)
            print_row("40 rows", jobs, *run_batch(40, steps, isa, jobs).cells)
    else:
        print_heading(["Rows", *costs])
        for rows in arguments.rows:
            print_row(rows, *run_batch(rows, steps, isa, 1).cells)


if __name__ == "__main__":
    main()
