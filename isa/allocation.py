"""Gives virtual registers real names, within the classes and groups that their instructions demand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from .operands import Registers
from .program import VIRTUAL, Program

MAX_ATTEMPTS = 20_000

Naming = dict[str, str]


@dataclass(frozen=True)
class Demand:
    """`registers` must become one of `choices`."""

    registers: Registers
    choices: tuple[Registers, ...]


def demands_of(code: Program) -> list[Demand]:
    found = {
        (instruction.registers_of(name), kind.name): kind
        for instruction in code
        for name, kind in instruction.form.register_operands.items()
    }
    return [Demand(registers, tuple(kind.spellings)) for (registers, _), kind in found.items()]


def allocate(allowed: Mapping[str, Sequence[str]], demands: Iterable[Demand]) -> Naming | None:
    """A different real register from `allowed` for each virtual one, or None if none was found."""
    attempts = iter(range(MAX_ATTEMPTS))

    def extend(naming: Naming, open_units: list[list[Naming]]) -> Naming | None:
        if not open_units:
            return naming
        tightest = min(open_units, key=len)
        for option in tightest:
            if next(attempts, None) is None:
                return None
            taken = set(option.values())
            rest = [[o for o in unit if taken.isdisjoint(o.values())] for unit in open_units if unit is not tightest]
            if all(rest) and (done := extend(naming | option, rest)) is not None:
                return done
        return None

    return extend({}, [[o for o in unit if len(set(o.values())) == len(o)] for unit in _units(allowed, demands)])


def _units(allowed: Mapping[str, Sequence[str]], demands: Iterable[Demand]) -> list[list[Naming]]:
    """Virtual registers that groups tie together, each set with every naming that it can take."""
    unit_of = {name: frozenset([name]) for name in allowed}
    options = {unit_of[name]: [{name: real} for real in allowed[name]] for name in allowed}
    for demand in demands:
        tied = list(dict.fromkeys(unit_of[name] for name in demand.registers if name.startswith(VIRTUAL)))
        if not tied:
            continue
        merged: list[Naming] = [{}]
        for unit in tied:
            others = options.pop(unit)
            merged = [a | b for a in merged for b in others]
        choices = set(demand.choices)
        whole = frozenset().union(*tied)
        options[whole] = [o for o in merged if tuple(o.get(r, r) for r in demand.registers) in choices]
        unit_of.update(dict.fromkeys(whole, whole))
    return [options[unit] for unit in dict.fromkeys(unit_of.values())]
