"""The process in which a solver runs. It answers with the true variables, False for none, or None for unknown."""

import os
import pickle
import queue
import sys
import threading
from typing import Any

Answer = list[int] | bool | None


def _cryptominisat(clauses: list[list[int]], conflicts: int | None) -> Answer:
    import pycryptosat

    solver = pycryptosat.Solver()
    solver.add_clauses(clauses)
    verdict, values = solver.solve(**({} if conflicts is None else {"confl_limit": conflicts}))
    if verdict is True:
        return [number for number, value in enumerate(values) if value]
    return False if verdict is False else None


def _z3(text: str, conflicts: int | None) -> Answer:
    import z3

    solver = z3.SolverFor("QF_FD", ctx=z3.Context())
    if conflicts is not None:
        solver.set(max_conflicts=min(conflicts, (1 << 32) - 1))
    solver.add(z3.parse_smt2_string(text, ctx=solver.ctx))
    verdict = solver.check()
    if verdict == z3.sat:
        model = solver.model()
        return [int(name.name()[1:]) for name in model.decls() if z3.is_true(model[name])]
    return False if verdict == z3.unsat else None


def _listen(questions: "queue.Queue[Any]") -> None:
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        # The pipe closes however the parent ends, so no solver is ever left running.
        os._exit(0)


def main() -> None:
    questions: queue.Queue[Any] = queue.Queue()
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=_listen, args=[questions], daemon=True).start()
    while True:
        engine, formula, conflicts = questions.get()
        pickle.dump(_z3(formula, conflicts) if engine == "z3" else _cryptominisat(formula, conflicts), answers)
        answers.flush()


if __name__ == "__main__":
    main()
