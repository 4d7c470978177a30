"""Builds a formula, and writes it for other people's solvers."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

TRUE, FALSE = 1, -1


def signed(literal: int, is_true: object) -> int:
    return literal if is_true else -literal


@dataclass
class Formula:
    name: str
    variables: int = 1
    clauses: list[list[int]] = field(default_factory=lambda: [[TRUE]])

    def new(self) -> int:
        self.variables += 1
        return self.variables

    def several(self, count: int) -> list[int]:
        return [self.new() for _ in range(count)]

    def add(self, *literals: int) -> None:
        if TRUE not in literals:
            self.clauses.append([literal for literal in literals if literal != FALSE] or [FALSE])

    def equal_if(self, conditions: Iterable[int], a: int, b: int) -> None:
        unless = [-condition for condition in conditions]
        self.add(*unless, -a, b)
        self.add(*unless, a, -b)

    def at_most_one(self, literals: Iterable[int]) -> None:
        for a, b in itertools.combinations(literals, 2):
            self.add(-a, -b)

    def one_of(self, count: int, condition: int = TRUE) -> list[int]:
        """New variables of which exactly one holds under the condition, and none otherwise."""
        literals = self.several(count)
        self.add(-condition, *literals)
        for literal in literals:
            self.add(-literal, condition)
        self.at_most_one(literals)
        return literals

    def either(self, literals: Sequence[int]) -> int:
        if len(literals) < 2:
            return literals[0] if literals else FALSE
        result = self.new()
        self.add(-result, *literals)
        for literal in literals:
            self.add(-literal, result)
        return result

    def both(self, a: int, b: int) -> int:
        return FALSE if FALSE in (a, b) else -self.either([-x for x in (a, b) if x != TRUE])

    def xor(self, literals: Iterable[int]) -> int:
        total = FALSE
        for literal in literals:
            if TRUE in (abs(total), abs(literal)):
                total = -total * literal
                continue
            result = self.new()
            self.equal_if([total], result, -literal)
            self.equal_if([-total], result, literal)
            total = result
        return total

    def sum_at_most(self, terms: Iterable[Mapping[int, int]], limit: int, condition: int = TRUE) -> None:
        """Bounds a weighted sum. Each term maps literals that exclude each other to their weights."""
        # reached[s] is forced once the sum so far is at least s.
        reached = {0: TRUE}
        if limit < 0:
            self.add(-condition)
        for term in terms:
            following: dict[int, int] = {0: TRUE}
            for total, before in reached.items():
                for literal, weight in (*term.items(), (TRUE, 0)):
                    if total + weight > limit:
                        self.add(-before, -literal, -condition)
                    elif literal != FALSE:
                        if total + weight not in following:
                            following[total + weight] = self.new()
                        self.add(-before, -literal, following[total + weight])
            reached = following

    def dimacs(self) -> str:
        lines = (" ".join(map(str, [*clause, 0])) for clause in self.clauses)
        return "\n".join([f"c {self.name}", f"p cnf {self.variables} {len(self.clauses)}", *lines, ""])

    def smtlib(self) -> str:
        def term(literal: int) -> str:
            return f"v{literal}" if literal > 0 else f"(not v{-literal})"

        declarations = (f"(declare-const v{number} Bool)" for number in range(1, self.variables + 1))
        assertions = (f"(assert (or false {' '.join(map(term, clause))}))" for clause in self.clauses)
        return "\n".join([f"; {self.name}", "(set-logic QF_UF)", *declarations, *assertions, "(check-sat)", ""])
