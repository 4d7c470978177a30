"""Turns a circuit of an S-box into one on two shares, in which no value depends on a secret.

An XOR's terms are the shares of its operands, and a product's are four products of shares. The terms are added up
into two shares in a random order, and a mask is added to both where no order is safe. No mask is fresh: each is a
value that the circuit has anyway.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import xor
from random import Random
from typing import NamedTuple

from ...sboxes.masked import MaskedSbox
from ...sboxes.netlist import Netlist
from ...sboxes.truth_tables import all_ones, apply_table, moebius, projections
from ..sbox.gates import NOT, ONE, OPERAND_TABLES, XOR, is_affine
from ..sbox.problem import Gate
from ..sbox.starts import Circuit

# The orders that are tried for a sum, before it gets a mask.
ORDERS = 6
# For each of the four products: its share of a, and its share of b.
_SHARE_PAIRS = ((0, 0), (0, 1), (1, 0), (1, 1))


class _Stuck(Exception):
    """No mask was found that makes a value safe."""


class _Form(NamedTuple):
    """The affine part of a gate of a and b: its constant, and whether it has the terms a and b."""

    constant: int
    a: int
    b: int

    @staticmethod
    def of(table: int) -> "_Form":
        terms = moebius(table, 2)
        return _Form(terms & 1, terms >> 1 & 1, terms >> 2 & 1)


class _Product(NamedTuple):
    """A nonlinear gate of the target, with its operands in this order or exchanged."""

    gate: int
    is_exchanged: bool
    form: _Form


@dataclass(frozen=True, eq=False)
class _Value:
    """A truth table over masks and secrets. It becomes a gate of the circuit only once a share needs it."""

    table: int
    gate: int | None = None
    operands: tuple["_Value", ...] = ()


class _Sum(NamedTuple):
    """A value of the plain circuit: the XOR of the terms and the constant. Two terms are its shares."""

    terms: tuple[_Value, ...]
    constant: int


@cache
def _gadgets(gates: tuple[Gate, ...], wanted: _Form) -> list[tuple[tuple[_Product, ...], tuple[int, ...]]]:
    """Four products of shares that add up to a gate, and which of a0, a1, b0 and b1 must be added: as few as can be."""
    products = [
        _Product(number, is_exchanged, _Form.of(apply_table(gate.table, operands, ONE)))
        for number, gate in enumerate(gates)
        if not is_affine(gate.table)
        for is_exchanged, operands in ((False, OPERAND_TABLES[:2]), (True, OPERAND_TABLES[1::-1]))
    ]
    found = []
    for four in itertools.product({each.form: each for each in reversed(products)}.values(), repeat=4):
        f00, f01, f10, f11 = (each.form for each in four)
        present = (f00.a ^ f01.a, f10.a ^ f11.a, f00.b ^ f10.b, f01.b ^ f11.b)
        found.append((four, tuple(map(xor, present, (wanted.a, wanted.a, wanted.b, wanted.b)))))
    fewest = min(sum(missing) for _, missing in found)
    return [each for each in found if sum(each[1]) == fewest]


class Sharer:
    """Shares circuits of one S-box, in the gates of one target. Those include XOR, NOT and a nonlinear gate."""

    def __init__(self, spec: MaskedSbox, gates: tuple[Gate, ...], random: Random) -> None:
        self._spec, self._gates, self._random = spec, gates, random
        secrets, masks = spec.plain.inputs, spec.plain.inputs + spec.random_bits
        variables, self._ones = projections(masks + secrets), all_ones(masks + secrets)
        self._block = 1 << masks
        self._masks = [_Value(table) for table in variables[:masks]]
        self._inputs = [*(_Value(x ^ mask) for x, mask in zip(variables[masks:], variables)), *self._masks]
        self._numbers = {gate.table: number for number, gate in enumerate(gates)}
        self._is_careful = False
        # Every value so far, in the order of the circuit.
        self._nodes: dict[_Value, int] = {}
        self._ones_of = cache(self._count_ones)

    def shared(self, plain: Netlist, complemented: int, is_careful: bool) -> Circuit | None:
        """The circuit on shares, with some outputs complemented; None if this try failed.

        A careful try gives each value one of the inputs' masks. That is dear, but never fails with three masks or more.
        """
        self._is_careful = is_careful
        self._nodes = {value: node for node, value in enumerate(self._inputs, 1)}
        try:
            outputs = self._outputs(self._sums(plain), plain.outputs, complemented)
        except _Stuck:
            return None
        gates = [
            (value.gate, tuple(self._nodes[operand] for operand in value.operands))
            for value in self._nodes
            if value.gate is not None
        ]
        return Circuit(tuple(gates), tuple(self._nodes[pair[share]] for share in (0, 1) for pair in outputs))

    def _sums(self, plain: Netlist) -> list[_Sum]:
        sums = [_Sum(pair, 0) for pair in self._spec.input_pairs(self._inputs)]
        readers = Counter([*plain.outputs, *(operand for _, operands in plain.gates for operand in operands)])
        added = {operand for table, operands in plain.gates if table == XOR for operand in operands}
        for number, (table, operands) in enumerate(plain.gates, plain.inputs):
            form, parts = _Form.of(table), [sums[operand] for operand in operands]
            # Products are added straight into the only sum that takes them.
            is_merged = not is_affine(table) and readers[number] == 1 and number in added and not self._is_careful
            if is_affine(table):
                parts = [part for part, is_present in zip(parts, (form.a, form.b)) if is_present]
                terms = tuple(term for part in parts for term in part.terms)
                total = _Sum(terms, reduce(xor, (part.constant for part in parts), form.constant))
            else:
                total = self._product(table, parts[0], parts[1], is_merged)
            sums.append(total if is_merged else total._replace(terms=self._shares(total.terms)))
        return sums

    def _product(self, table: int, a: _Sum, b: _Sum, is_merged: bool) -> _Sum:
        if not self._are_independent(a.terms, b.terms):
            if self._random.getrandbits(1):
                a = a._replace(terms=self._remasked_against(a.terms, b.terms))
            else:
                b = b._replace(terms=self._remasked_against(b.terms, a.terms))
        literals = [operand ^ ONE if part.constant else operand for operand, part in zip(OPERAND_TABLES, (a, b))]
        wanted = _Form.of(apply_table(table, literals, ONE))
        gadgets = _gadgets(self._gates, wanted)
        if not (is_merged or self._is_careful):
            # Two products add up safely only if a share stands alone in just one of them.
            paired = [each for each in gadgets if len({product.form[1:] for product in each[0]}) > 1]
            if not paired and not wanted.a and not wanted.b:
                negated = _Sum((b.terms[0], self._emit(self._apply(self._numbers[NOT], b.terms[1]))), 1 - b.constant)
                return self._product(table, a, negated, is_merged)
            gadgets = paired or gadgets
        products, missing = self._random.choice(gadgets)
        terms = [
            self._apply(product.gate, *(a.terms[i], b.terms[j])[:: -1 if product.is_exchanged else 1])
            for product, (i, j) in zip(products, _SHARE_PAIRS)
        ]
        terms += itertools.compress((*a.terms, *b.terms), missing)
        return _Sum(tuple(terms), reduce(xor, (product.form.constant for product in products), wanted.constant))

    def _are_independent(self, a: Sequence[_Value], b: Sequence[_Value]) -> bool:
        return all(x is not y and self._is_safe(x.table & y.table) for x in a for y in b)

    def _remasked_against(self, shares: Sequence[_Value], other: Sequence[_Value]) -> tuple[_Value, ...]:
        return self._first(pair for pair in self._remaskings(shares) if self._are_independent(pair, other))

    def _shares(self, terms: tuple[_Value, ...]) -> tuple[_Value, ...]:
        if len(terms) == 2:
            return terms
        tries = 0 if self._is_careful or not terms else ORDERS
        starts = (self._added(self._shuffled(terms), ()) for _ in range(tries))
        return self._first(itertools.chain(filter(None, starts), self._remaskings(terms)))

    def _shuffled(self, terms: Sequence[_Value]) -> list[_Value]:
        """The terms in a random order, but those that exist first, since a product needs something to be added to."""
        return sorted(terms, key=lambda term: (term not in self._nodes, self._random.random()))

    def _remaskings(self, terms: Sequence[_Value]) -> Iterator[tuple[_Value, ...]]:
        """The sum's shares with one more mask. Recent values come first, since they are still in registers."""
        masks = self._random.sample(self._masks, len(self._masks))
        if not self._is_careful:
            recent = sorted(self._nodes, key=lambda value: -self._nodes[value] * self._random.uniform(0.5, 1))
            masks = [value for value in recent if self._is_balanced(value.table)]
        for mask in masks:
            if self._is_careful and mask in terms and len(terms) == 2:
                yield tuple(terms)
            for takers in [(0,)] if self._is_careful else [(0, 1), (0,)]:
                if pair := self._added(self._shuffled(terms), (mask, mask), takers):
                    yield pair

    def _added(
        self, terms: list[_Value], start: tuple[_Value, ...], takers: Sequence[int] = (0, 1)
    ) -> tuple[_Value, ...] | None:
        """Adds each term to one of two shares, so that every step is safe. Without `start`, two terms begin them."""
        shares, left = list(start or terms[:2]), terms if start else terms[2:]
        while left:
            choices = [(term, at) for term in left for at in self._random.sample(takers, len(takers))]
            for term, at in choices:
                if term is not shares[at] and self._is_safe(shares[at].table ^ term.table):
                    shares[at] = self._apply(self._numbers[XOR], shares[at], term)
                    left.remove(term)
                    break
            else:
                return None
        return tuple(shares) if all(self._is_balanced(share.table) for share in shares) else None

    def _outputs(self, sums: Sequence[_Sum], outputs: Sequence[int], complemented: int) -> list[tuple[_Value, _Value]]:
        """The outputs' shares. Each mask is independent of those before it, so all sharings are equally likely."""
        found, mask_sums = [], [0]
        for bit, output in enumerate(outputs):
            terms, constant = sums[output]
            pairs = itertools.chain([terms], self._remaskings(terms))
            first, second = self._first(
                pair for pair in pairs if all(self._is_balanced(pair[1].table ^ each) for each in mask_sums)
            )
            mask_sums += [second.table ^ each for each in mask_sums]
            if constant != complemented >> bit & 1:
                first = self._emit(self._apply(self._numbers[NOT], first))
            found.append((first, second))
        return found

    def _first(self, pairs: Iterator[tuple[_Value, ...]]) -> tuple[_Value, ...]:
        pair = next(pairs, None)
        if pair is None:
            raise _Stuck
        return tuple(map(self._emit, pair))

    def _apply(self, gate: int, *operands: _Value) -> _Value:
        table = apply_table(self._gates[gate].table, [operand.table for operand in operands], self._ones)
        return _Value(table, gate, operands)

    def _emit(self, value: _Value) -> _Value:
        if value not in self._nodes:
            for operand in value.operands:
                self._emit(operand)
            self._nodes[value] = len(self._nodes) + 1
        return value

    def _count_ones(self, table: int) -> int | None:
        """For how many masks the value is 1, if that is the same for all secrets."""
        block = (1 << self._block) - 1
        counts = {(table >> start & block).bit_count() for start in range(0, self._ones.bit_length(), self._block)}
        return counts.pop() if len(counts) == 1 else None

    def _is_safe(self, table: int) -> bool:
        return self._ones_of(table) is not None

    def _is_balanced(self, table: int) -> bool:
        return self._ones_of(table) == self._block // 2
