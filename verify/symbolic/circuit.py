"""The gates on which some bits depend: their values in many trials at once, and their formula for Z3."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, reduce
from operator import or_
from typing import Protocol

import z3

from ...sboxes.truth_tables import apply_table
from .bits import FIRST_ATOM, Bit, Gate, NoVerdictError, Patterns, atom_mask, atoms_of, top_atom
from .tables import AND

# The atoms in all XORs of a circuit. Z3 needs seconds just to read so many, which its time limit does not cover.
MAX_LITERALS = 400_000

# With no deadline, as under --steps, Z3 gives up after so many conflicts: about half a minute.
MAX_CONFLICTS = 500_000


class Gates(Protocol):
    @property
    def gates(self) -> Mapping[int, Gate]: ...

    def check_time(self) -> None: ...


class Circuit:
    def __init__(self, logic: Gates, bits: Iterable[Bit]) -> None:
        self.logic, self.bits = logic, tuple(bits)
        self.variables: list[int] = []
        self.gates: dict[int, Gate] = {}
        waiting, found = reduce(or_, self.bits, 0), []
        while (atom := top_atom(waiting)) >= FIRST_ATOM:
            waiting ^= 1 << atom
            if gate := logic.gates.get(atom):
                found.append((atom, gate))
                waiting = reduce(or_, gate.inputs, waiting)
            else:
                self.variables.append(atom)
        self.variables.reverse()
        self.gates.update(reversed(found))

    @property
    def _sums(self) -> Iterator[Bit]:
        yield from self.bits
        for gate in self.gates.values():
            yield from gate.inputs

    @cached_property
    def literals(self) -> int:
        """The size of all its XORs, with which the cost of using it grows."""
        return sum(atom_mask(bit).bit_count() for bit in self._sums)

    @cached_property
    def _atoms(self) -> dict[Bit, list[int]]:
        found: dict[Bit, list[int]] = {0: [], 1: []}
        for bit in self._sums:
            if bit not in found:
                self.logic.check_time()
                found[bit] = atoms_of(bit)
        return found

    def _value(self, bit: Bit, known: Patterns, ones: int) -> int:
        total = ones if bit & 1 else 0
        for atom in self._atoms[bit]:
            total ^= known[atom]
        return total

    def atom_values(self, patterns: Patterns, trials: int) -> dict[int, int]:
        """The values of its variables and gates, in the order in which they were made."""
        known, ones = {atom: patterns.get(atom, 0) for atom in self.variables}, (1 << trials) - 1
        for atom, gate in self.gates.items():
            known[atom] = apply_table(gate.table, [self._value(bit, known, ones) for bit in gate.inputs], ones)
        return known

    def values(self, patterns: Patterns, trials: int) -> list[int]:
        known = self.atom_values(patterns, trials)
        return [self._value(bit, known, (1 << trials) - 1) for bit in self.bits]

    def problems(self, fixed: Patterns) -> Iterator[tuple[str, dict[int, int]]]:
        """For each part that shares no variable with the rest: SMT-LIB that sets a bit, and its atoms' numbers.

        They are numbered from 0, so lanes that are alike have one text.
        """
        from networkx.utils import UnionFind

        if self.literals > MAX_LITERALS:
            raise NoVerdictError("the formula is too large for Z3; check the code in parts")
        parts = UnionFind()
        for atom, gate in self.gates.items():
            parts.union(atom, *(each for bit in gate.inputs for each in self._atoms[bit]))
        for bit in self.bits:
            parts.union(*self._atoms[bit])
        numbers, lines, goals = defaultdict[int, dict[int, int]](dict), defaultdict(list), defaultdict(list)

        def term(bit: Bit, part: int) -> str:
            names = [f"a{numbers[part][atom]}" for atom in self._atoms[bit]] or ["false"]
            plain = f"(xor {' '.join(names)})" if names[1:] else names[0]
            return f"(not {plain})" if bit & 1 else plain

        for atom in (*self.variables, *self.gates):
            part = parts[atom]
            number = numbers[part][atom] = len(numbers[part])
            lines[part].append(f"(declare-const a{number} Bool)")
            if atom in self.gates:
                inputs, table = self.gates[atom]
                lines[part].append(f"(assert (= a{number} {_formula(table, [term(bit, part) for bit in inputs])}))")
            elif atom in fixed:
                lines[part].append(f"(assert (= a{number} {term(fixed[atom], part)}))")
        for bit in self.bits:
            part = parts[next(iter(self._atoms[bit]), 0)]
            goals[part].append(term(bit, part))
        for part, terms in goals.items():
            yield "\n".join([*lines[part], f"(assert (or false {' '.join(terms)}))"]), numbers[part]


def _formula(table: int, terms: list[str]) -> str:
    if table == AND and len(terms) == 2:
        return f"(and {terms[0]} {terms[1]})"

    def tree(part: int, count: int) -> str:
        if not count:
            return "true" if part else "false"
        high, low = (tree(half, count - 1) for half in divmod(part, 1 << (1 << count - 1)))
        return low if low == high else f"(ite x{count - 1} {high} {low})"

    return f"(let ({' '.join(f'(x{index} {term})' for index, term in enumerate(terms))}) {tree(table, len(terms))})"


def solve(text: str, count: int, deadline: float) -> list[int] | None:
    """The values of a problem's `count` atoms, or None if it has no solution."""
    context = z3.Context()
    solver = z3.SolverFor("QF_FD", ctx=context)
    solver.from_string(text)
    if deadline == math.inf:
        solver.set(max_conflicts=MAX_CONFLICTS)
    else:
        solver.set(timeout=max(1, int(1000 * min(deadline - time.monotonic(), 1e6))))
    verdict = solver.check()
    if verdict == z3.unknown:
        if "interrupt" in solver.reason_unknown():
            raise KeyboardInterrupt
        raise NoVerdictError("Z3 reached no verdict in time; give it more with --time, or check the code in parts")
    if verdict == z3.unsat:
        return None
    model = solver.model()
    ones = {name.name() for name in model.decls() if z3.is_true(model[name])}
    return [int(f"a{number}" in ones) for number in range(count)]
