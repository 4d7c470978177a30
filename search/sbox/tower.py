"""Circuits for an inversion in GF(2^8), over the tower GF(2) < GF(4) < GF(16) < GF(2^8).

An element z is a pair (P, Q) over GF(16). Its norm N = z^17 lies in GF(16), and is a multiple of PQ plus something
linear in z. Then 1 / z = z^16 / N is linear in P / N and Q / N. Each of these three products takes nine ANDs, by
Karatsuba's method at two levels, between nine linear forms of either factor. So a circuit has five parts:

    top XORs, 9 ANDs and the XORs of the norm, an inverter in GF(16), 18 ANDs, bottom XORs

No formula for a change of basis is needed. Every signal is known by its truth table, and linear algebra finds each
sum. The inverter is a small S-box, which the annealer builds from the target's own gates.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import xor
from random import Random
from typing import NamedTuple

from ...sboxes.netlist import Netlist
from ...sboxes.table import MAX_OUTPUTS, Sbox
from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import expressed, product, transpose
from ..effort import Effort
from ..linear.straight_line import XorSteps, xor_steps
from .annealing import Annealer
from .gates import AND, NOT, OR, XOR
from .inversion import BITS, LOGARITHMS, ORDER, POWERS, SIZE, Inversion
from .problem import Problem
from .starts import Circuit, circuit_from, circuit_of, netlist_from, starting_circuits
from .workers import Workers

# With g a generator, g^17 generates GF(16), and g^85 generates GF(4).
GF16, GF4 = 17, 85
HALF = BITS // 2
ONES = (1 << SIZE) - 1
# The nine forms of a factor are the multiples by GF(4) of three of the five powers of g^17. Up to a common factor,
# there are these two choices.
TRIPLES = ((0, 1, 2), (0, 1, 3))

# Counting the XORs of one layer takes as long as so many steps of the annealer.
LAYER_STEPS = 40
# The shares of the effort for the top layers; then, of what is left, for the bottom layers.
TOP_SHARE, BOTTOM_SHARE = 0.3, 0.3
# The bases beyond these have three more XORs at the top than the best, which the bottom seldom makes up for.
BEST_TOPS = 600
# So many of the best bases are built in full, each with so many tries of its norm and of each layer.
FINALISTS, NORM_TRIES, LAYER_TRIES = 48, 40, 12
# An inverter gains little after so many steps. Its registers are only a limit for the annealer.
INVERTER_STEPS, INVERTER_REGISTERS = 60_000, 32


class Basis(NamedTuple):
    """A basis of the tower.

    The forms of P, Q and 1 / N are traces of their multiples by g^p, g^q and g^e, times those of the triple.
    """

    triple: tuple[int, ...]
    p: int
    q: int
    e: int = 0

    def exponents(self, first: int) -> list[int]:
        return [(first + GF16 * coset + GF4 * turn) % ORDER for coset in self.triple for turn in range(3)]


@cache
def _trace(exponent: int, bits: int) -> int:
    """The trace of g^exponent from the field of so many bits."""
    return reduce(xor, (POWERS[(exponent << power) % ORDER] for power in range(bits)))


@dataclass
class _Gates:
    """A circuit whose signals are known by their truth tables."""

    inputs: Sequence[int]
    recipes: dict[int, tuple[int, tuple[int, ...]]] = field(default_factory=dict)

    def add(self, gate: int, *operands: int) -> int:
        signal = apply_table(gate, operands, ONES)
        self.recipes.setdefault(signal, (gate, operands))
        return signal

    def total(self, signals: Sequence[int]) -> int:
        return reduce(lambda a, b: self.add(XOR, a, b) if a and b else a | b, signals, 0)

    def add_xors(self, steps: XorSteps, units: Sequence[int]) -> None:
        signals = {1 << bit: unit for bit, unit in enumerate(units)}
        for a, b in steps:
            signals[a ^ b] = self.add(XOR, signals[a], signals[b])

    def add_transposed(self, steps: XorSteps, columns: Sequence[int], terms: Sequence[int], rows: int) -> list[int]:
        """The rows of a matrix over `terms`. Run backwards, the steps that make its columns add up its rows."""
        summands: dict[int, list[int]] = {}
        for column, term in zip(columns, terms):
            summands.setdefault(column, []).append(term)
        for a, b in reversed(steps):
            total = self.total(summands.get(a ^ b, []))
            for part in (a, b):
                summands.setdefault(part, []).append(total)
        return [self.total(summands[1 << row]) for row in range(rows)]

    def netlist(self, outputs: Sequence[int]) -> Netlist:
        """The gates that the outputs need. Each gate comes as late as it can, which needs the fewest registers."""
        numbers = {signal: number for number, signal in enumerate(self.inputs)}
        gates: list[tuple[int, tuple[int, ...]]] = []

        def number(signal: int) -> int:
            if signal not in numbers:
                gate, operands = self.recipes[signal]
                gates.append((gate, tuple(map(number, operands))))
                numbers[signal] = len(numbers)
            return numbers[signal]

        ends = tuple(map(number, outputs))
        return Netlist(BITS, tuple(gates), ends)


class _Norm(NamedTuple):
    """One way to four coordinates of the norm: each a sum of products, and of a linear form of the inputs."""

    # A gate, and the exponents of its two forms.
    products: list[tuple[int, int, int]]
    columns: tuple[int, ...]
    linear_parts: list[int]


class Tower:
    def __init__(self, problem: Problem, inversion: Inversion, workers: Workers, seed: int) -> None:
        self.problem, self.workers, self.random = problem, workers, Random(seed)
        zero, logarithms = inversion.zero, [LOGARITHMS.get(element) for element in inversion.elements]

        def traces(power: int, exponent: int, bits: int) -> int:
            """The truth table of the trace of g^exponent z^power."""
            rows = ((x, exponent + power * log) for x, log in enumerate(logarithms) if log is not None)
            return sum(_trace(each % ORDER, bits) << x for x, each in rows)

        # The inputs and outputs are complemented so that all are 0 where z is.
        self.inputs, self.outputs = (
            [table ^ ONES if table >> zero & 1 else table for table in side]
            for side in (problem.input_tables, problem.output_tables)
        )
        self.forms = [traces(1, exponent, BITS) for exponent in range(ORDER)]
        self.masks = expressed(self.forms, self.inputs)
        self.norm_forms = [traces(GF16, exponent, HALF) for exponent in range(0, ORDER, GF16)]
        self.inverse_forms = {exponent: traces(-GF16, exponent, HALF) for exponent in range(0, ORDER, GF16)}

    def circuits(self, effort: Effort) -> list[Circuit]:
        """At least one circuit, and as many as the effort allows."""
        effort.begin("trying bases of the field")
        pairs = [(p, q) for p, q in itertools.combinations(range(GF4), 2) if (p - q) % GF16]
        bases = [Basis(triple, p, q) for triple in TRIPLES for p, q in pairs]
        self.random.shuffle(bases)
        tops = self._ranked(bases, self._top_xors, effort.share(TOP_SHARE))
        whole = [basis._replace(e=e) for basis in itertools.islice(tops, BEST_TOPS) for e in range(0, GF4, GF16)]
        totals = self._ranked(
            whole, lambda basis: tops[basis._replace(e=0)] + self._bottom_xors(basis), effort.share(BOTTOM_SHARE)
        )
        circuits: list[Circuit] = []
        for basis in itertools.islice(totals, FINALISTS):
            if circuits and effort.is_spent:
                break
            circuits.append(circuit_from(self.problem, self._netlist(basis, effort)))
        return circuits

    def _ranked(self, bases: Sequence[Basis], cost: Callable[[Basis], int], effort: Effort) -> dict[Basis, int]:
        """The cost of as many bases as the effort allows, the cheapest first."""
        costs: dict[Basis, int] = {}
        for basis in bases:
            costs[basis] = cost(basis)
            effort.progress.steps += LAYER_STEPS
            effort.report()
            if effort.is_spent:
                break
        return dict(sorted(costs.items(), key=lambda pair: pair[1]))

    def _top_masks(self, basis: Basis) -> list[int]:
        return [self.masks[exponent] for first in (basis.p, basis.q) for exponent in basis.exponents(first)]

    def _top_xors(self, basis: Basis) -> int:
        return len(xor_steps(self._top_masks(basis), BITS, self.random))

    def _factors(self, basis: Basis) -> list[tuple[int, int]]:
        """The operands of the last 18 ANDs."""
        inverse = [self.inverse_forms[exponent] for exponent in basis.exponents(basis.e)]
        return [
            (self.forms[k], form) for first in (basis.p, basis.q) for k, form in zip(basis.exponents(first), inverse)
        ]

    def _bottom_columns(self, basis: Basis) -> tuple[int, ...]:
        products = [a & b for a, b in self._factors(basis)]
        return transpose(expressed(self.outputs, products), len(products))

    def _bottom_xors(self, basis: Basis) -> int:
        return len(xor_steps(self._bottom_columns(basis), BITS, self.random))

    def _shortest(self, targets: Sequence[int], bits: int) -> XorSteps:
        return min((xor_steps(targets, bits, self.random) for _ in range(LAYER_TRIES)), key=len)

    def _some_norm(self, basis: Basis) -> _Norm:
        """A random way to the norm.

        In GF(4), any turn of the forms of one factor gives the product as well; and so does OR in place of AND.
        """
        random, left, right = self.random, basis.exponents(basis.p), basis.exponents(basis.q)
        turns = [GF4 * random.randrange(3) for _ in basis.triple]
        products = [
            (random.choice((AND, OR)), left[at], (right[at] + turns[at // 3]) % ORDER) for at in range(len(left))
        ]
        signals = [apply_table(gate, (self.forms[a], self.forms[b]), ONES) for gate, a, b in products]
        while True:
            coordinates = random.sample(self.norm_forms, HALF)
            if all(reduce(xor, some) for count in (3, 4) for some in itertools.combinations(coordinates, count)):
                break
        rows = expressed(coordinates, [*signals, *self.inputs])
        return _Norm(products, transpose(rows, len(signals)), [row >> len(signals) for row in rows])

    def _norm_xors(self, basis: Basis, norm: _Norm) -> int:
        top = xor_steps([*self._top_masks(basis), *norm.linear_parts], BITS, self.random)
        return len(top) + len(xor_steps(norm.columns, HALF, self.random)) + sum(map(bool, norm.linear_parts))

    def _netlist(self, basis: Basis, effort: Effort) -> Netlist:
        gates = _Gates(self.problem.input_tables)
        for table in self.problem.input_tables:
            gates.add(NOT, table)
        norms = [self._some_norm(basis) for _ in range(NORM_TRIES)]
        norm = min(norms, key=lambda each: self._norm_xors(basis, each))
        gates.add_xors(self._shortest([*self._top_masks(basis), *norm.linear_parts], BITS), self.inputs)
        products = [gates.add(gate, self.forms[a], self.forms[b]) for gate, a, b in norm.products]
        sums = gates.add_transposed(self._shortest(norm.columns, HALF), norm.columns, products, HALF)
        linear = product(norm.linear_parts, self.inputs)
        self._add_inverter(gates, basis, [gates.total(pair) for pair in zip(sums, linear)], effort)
        products = [gates.add(AND, a, b) for a, b in self._factors(basis)]
        columns = self._bottom_columns(basis)
        for output in gates.add_transposed(self._shortest(columns, BITS), columns, products, BITS):
            gates.add(NOT, output)
        effort.progress.steps += 2 * (NORM_TRIES + LAYER_TRIES) * LAYER_STEPS
        return gates.netlist(self.problem.output_tables)

    def _add_inverter(self, gates: _Gates, basis: Basis, norm: Sequence[int], effort: Effort) -> None:
        """Makes the nine forms of 1 / N. A table has at most eight outputs, so the last is the sum of two others."""
        forms = [self.inverse_forms[exponent] for exponent in basis.exponents(basis.e)]
        entries = dict(zip(transpose(norm, SIZE), transpose(forms[:MAX_OUTPUTS], SIZE)))
        table = Sbox(tuple(entries[value] for value in range(1 << HALF)), MAX_OUTPUTS)
        small = Problem(table, self.problem.gates, INVERTER_REGISTERS, (None,) * MAX_OUTPUTS)
        annealer = Annealer(small, starting_circuits(small, effort.seed), self.workers)
        with effort.aside(INVERTER_STEPS) as aside:
            annealer.advance(aside)
        netlist = netlist_from(small, circuit_of(small, annealer.best) if annealer.best else annealer.starts[0])
        signals = list(norm)
        for gate, operands in netlist.gates:
            signals.append(gates.add(gate, *(signals[operand] for operand in operands)))
        gates.add(XOR, forms[-3], forms[-2])
