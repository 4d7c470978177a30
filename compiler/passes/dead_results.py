"""A subroutine gives back only the pointers that some caller uses. The others then need no register to its end."""

from collections import defaultdict

from ..ir.analysis import use_counts
from ..ir.program import Opcode, Program, Type
from .arguments import with_signature


def _used_results(program: Program) -> dict[str, set[int]]:
    used = defaultdict[str, set[int]](set)
    for function in program.functions:
        uses = use_counts(function.body)
        for op in function.body.walk():
            if op.opcode is Opcode.CALL:
                used[op.detail.name].update(at for at, result in enumerate(op.results) if uses[result])
    return used


def remove_dead_results(program: Program) -> Program:
    """Callers come first, since one may use a pointer only to give it back in its turn."""
    used = _used_results(program)
    for callee in reversed(program.functions):
        body, shift = callee.body, len(callee.body.parameters) - len(callee.body.results)
        pointers = {at for at, result in enumerate(body.results) if result.type is Type.POINTER}
        if dead := pointers - used[callee.name]:
            # The pointers that are given back must stay the last parameters.
            returned = {at + shift for at in pointers - dead}
            parameters = sorted(range(len(body.parameters)), key=lambda at: at in returned)
            results = [at for at in range(len(body.results)) if at not in dead]
            program = with_signature(program, callee.name, parameters, results)
            used = _used_results(program)
    return program
