"""The slow proofs, and measurements of the SAT engine."""

import argparse
import itertools
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random

from reaching import peak_megabytes, print_heading, print_row

from slicesmith import api
from slicesmith.isa.loader import load_target
from slicesmith.sboxes.catalogue import catalogue
from slicesmith.search.effort import Budget, Effort
from slicesmith.search.sat.formula import TRUE, Formula, signed
from slicesmith.search.sat.solver import Solver
from slicesmith.search.sbox.annealing import Annealer
from slicesmith.search.sbox.encoding import Encoding
from slicesmith.search.sbox.exact import synthesis_of
from slicesmith.search.sbox.problem import Problem
from slicesmith.search.sbox.relaxation import Relaxation
from slicesmith.search.sbox.request import SboxRequest
from slicesmith.search.sbox.starts import starting_circuits
from slicesmith.search.sbox.windows import improve_windows
from slicesmith.search.sbox.workers import Workers


def five_registers(limit: float) -> None:
    print_heading(["S-box", "Bound", "Best", "Seconds", "Peak MB"])
    for name in ("rectangle", "present"):
        result = api.sbox(name, "avr", outputs="any", registers=5, prove=True, fresh=True, time=limit, memory="4G")
        peak = peak_megabytes()
        print_row(name, result.lower_bound, result.cost, f"{result.seconds:.1f}", peak)


def _direct(problem: Problem, length: int) -> list[Formula]:
    """The baseline: a variable for every bit of every register after every step."""
    formula, rows, registers = Formula("direct"), range(len(problem.sbox.table)), range(problem.registers)
    tables = [*problem.input_tables, *[0] * problem.registers]
    state = [[signed(TRUE, tables[r] >> t & 1) for t in rows] for r in registers]
    gates = [gate for gate in problem.gates if gate.arity]
    for _ in range(length):
        chosen, to, source = formula.one_of(len(gates)), formula.one_of(len(registers)), formula.one_of(len(registers))
        after = [formula.several(len(rows)) for _ in registers]
        for t in rows:
            a, b, result = formula.several(3)
            for r in registers:
                formula.equal_if([to[r]], a, state[r][t])
                formula.equal_if([source[r]], b, state[r][t])
                formula.equal_if([to[r]], after[r][t], result)
                formula.equal_if([-to[r]], after[r][t], state[r][t])
            for (gate, literal), x, y in itertools.product(zip(gates, chosen), (0, 1), (0, 1)):
                row = x + 2 * y if gate.overwriting[0] else y
                formula.add(-literal, signed(a, not x), signed(b, not y), signed(result, gate.table >> row & 1))
        state = after
    for table in problem.output_tables:
        for r, literal in enumerate(formula.one_of(len(registers))):
            for t in rows:
                formula.add(-literal, signed(state[r][t], table >> t & 1))
    return [formula]


def _by_values(selects_tuples: bool, problem: Problem, length: int) -> list[Formula]:
    synthesis = synthesis_of(Relaxation(problem, is_placed=False))
    return [Encoding(synthesis, steps, length, "values", selects_tuples).formula for steps in range(4, length + 1)]


def encodings(limit: float) -> None:
    """Seconds to refute RECTANGLE on AVR with five registers, each length from scratch."""
    problem = SboxRequest(catalogue()["rectangle"].sbox, load_target("avr"), in_place=False, registers=5).problem(True)
    builders: dict[str, Callable[[Problem, int], list[Formula]]] = {
        "registers after every step": _direct,
        "values, a selector for each pair of operands": partial(_by_values, True),
        "values, a selector for each operand": partial(_by_values, False),
    }
    print_heading(["Encoding", "7", "8", "9"])
    for name, build in builders.items():
        cells: list[str] = []
        for length in (7, 8, 9):
            effort = Effort.of(Budget(time=limit))
            with closing(Solver()) as solver:
                refuted = "-" not in cells and all(
                    solver.solve(each, effort).is_refuted for each in build(problem, length)
                )
            cells.append(f"{limit - effort.seconds_left:.1f}" if refuted else "-")
        print_row(name, *cells)


def three_bits(limit: float) -> None:
    """Compares enumeration with SAT, on random permutations of three bits for AVR."""
    print_heading(["Outputs", "Engine", "Settled", "Median s", "Slowest s", "Costs"])
    tables = [Random(seed).sample(range(8), 8) for seed in range(8)]
    for outputs, engine in itertools.product(("any", "in-place"), ("enumerate", "sat")):
        results = []
        for table in tables:
            with suppress(api.NoProgramError):
                results.append(api.sbox(table, "avr", outputs=outputs, engine=engine, fresh=True, time=limit))
        seconds, settled = [each.seconds for each in results], [each.cost for each in results if each.optimal]
        times = (f"{pick(seconds):.1f}" for pick in (statistics.median, max))
        print_row(outputs, engine, f"{len(settled)}/{len(tables)}", *times, dict(sorted(Counter(settled).items())))


def windows(limit: float) -> None:
    """Cycles that the windows save after annealing, beside what the same time in further annealing saves."""
    print_heading(["Inputs", "Steps before", "Cycles before", "Saved by windows", "Saved by annealing"])
    for inputs, steps in itertools.product((4, 5), (2_000, 1_000_000)):
        totals = [0, 0, 0]
        for seed in range(3):
            table = catalogue()[
                ("serpent-s0", "klein", "twine", "ascon", "primates", "keccak-chi5")[3 * (inputs - 4) + seed]
            ].sbox
            problem = SboxRequest(table, load_target("avr")).problem()
            annealer = Annealer(problem, starting_circuits(problem, seed), Workers())
            annealer.advance(Effort.of(Budget(steps=steps, seed=seed)))
            before, started = annealer.best, time.monotonic()
            assert before
            with closing(Solver()) as solver:
                windowed = improve_windows(problem, before, solver, Effort.of(Budget(time=limit)))
            annealer.advance(Effort.of(Budget(time=time.monotonic() - started, seed=seed)))
            old, *new = (problem.total(each.steps)[0] for each in (before, windowed, annealer.best or before))
            totals = [total + part for total, part in zip(totals, (old, old - new[0], old - new[1]))]
        print_row(inputs, steps, *totals)


def drat(limit: float) -> None:
    """Has the DRAT checker `rate`, from crates.io, check the refutations of one search."""
    checker = shutil.which("rate")
    assert checker, "get the checker with: cargo install rate"
    with tempfile.TemporaryDirectory() as folder:
        api.sbox([1, 0, 3, 6, 5, 4, 7, 2], "avr", outputs="any", engine="sat", queries=folder, drat=True, time=limit)
        proofs = sorted(Path(folder).glob("*.drat"))
        for proof in proofs:
            subprocess.run([checker, "--drat-trim", proof.with_suffix(".cnf"), proof], check=True, capture_output=True)
    print(f"{len(proofs)} refutations checked")


def main() -> None:
    parts = {each.__name__.replace("_", "-"): each for each in (five_registers, encodings, three_bits, windows, drat)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--time", type=float, default=60, help="for each search or query")
    arguments = parser.parse_args()
    parts[arguments.part](arguments.time)


if __name__ == "__main__":
    main()
