"""Machines whose gates work on an accumulator: which register it is, and the forms in which each gate runs."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache

from ...isa.operands import RegisterClass
from ...isa.program import Instruction
from ...isa.target import Form, Target
from .gates import COPY, GateForm, gate_forms, is_complete, is_variable

# A class of so few registers may be a machine's accumulators.
MAX_ACCUMULATORS = 2


@cache
def accumulator_of(target: Target) -> str | None:
    """The register through which gates must pass; None if the others have enough gates of their own."""
    forms = gate_forms(target)
    slots = ([r for r in target.general if g.accepts(name, r)] for g in forms if g.arity > 1 for name in g.wiring)
    for candidate in dict.fromkeys(r for slot in slots if len(slot) <= MAX_ACCUMULATORS for r in slot):
        other = next((r for r in target.allocatable if r != candidate), candidate)
        if not is_complete(g.table for g in forms if g.takes(other)):
            return candidate
    return None


def placings(gate: GateForm, accumulator: str, others: Sequence[str]) -> Iterator[tuple[int | None, bool]]:
    """The operand in the accumulator, and whether the result goes there, in each way that suits all `others`."""
    for operand, writes in itertools.product((None, *range(gate.arity)), (False, True)):
        is_tied = gate.overwrites is None or (gate.overwrites == operand) == writes
        is_idle = gate.table == COPY and operand == 0 and writes
        suits = (
            gate.runs_on(accumulator if writes else r, [accumulator if i == operand else r for i in range(gate.arity)])
            for r in others
        )
        if is_tied and not is_idle and all(suits):
            yield operand, writes


@cache
def _exchanges(target: Target) -> list[tuple[Form, str, str]]:
    found = []
    for form in target.computations:
        sources = target.results_of(form)
        is_plain = all(n in sources and isinstance(k, RegisterClass) and k.span == 1 for n, k in form.operands.items())
        if len(sources) == 2 and is_plain:
            found += [
                (form, a, b)
                for a, b in itertools.permutations(sources)
                if is_variable(sources[a], b) and is_variable(sources[b], a)
            ]
    return sorted(found, key=lambda each: each[0].cost)


def exchanges(target: Target, accumulator: str, register: str) -> Iterator[Instruction]:
    """The instructions that swap the two, the cheapest first."""
    for form, a, b in _exchanges(target):
        places = {a: (accumulator,), b: (register,)}
        operands = {name: group for name, group in places.items() if name in form.operands}
        if all(name in operands or group == (name,) for name, group in places.items()) and form.accepts(operands):
            yield Instruction(form, operands)
