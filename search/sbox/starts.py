"""Correct, careless circuits from which annealing starts."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from random import Random

from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ...sboxes.truth_tables import apply_table, monomials
from ...support.errors import NoProgramError
from ...support.graphs import closure
from .. import _native
from ..effort import Effort
from .gates import AND, MAX_ARITY, NOT, ONE, OPERAND_TABLES, XOR, ZERO
from .problem import ACCUMULATOR, EXCHANGE, LOAD, STORE, WIDE_COPY, Gate, Problem, Solution

# The starts for a small S-box, and for a large one.
COUNT, LARGE_COUNT = 32, 8
_FIRST_INPUT = 1

# For a function: a gate's number, and the functions to apply it to.
Recipes = dict[int, tuple[int, tuple[int, ...]]]


@dataclass(frozen=True)
class Circuit:
    """A circuit of a problem's gates.

    Node 0 is unused; the inputs follow, then `gates`, each a gate's number and its operands.
    """

    gates: tuple[tuple[int, tuple[int, ...]], ...]
    outputs: tuple[int, ...]

    def native(self, inputs: int) -> _native.Circuit:
        listed = [(0, ())] * (_FIRST_INPUT + inputs) + list(self.gates)
        nodes = [_native.Node(gate, (*operands, 0, 0, 0)[:MAX_ARITY]) for gate, operands in listed]
        return _native.Circuit(nodes, self.outputs)

    def netlist(self, inputs: int, tables: Sequence[int]) -> Netlist:
        """The circuit with each gate's table in place of its number."""
        gates = tuple((tables[gate], tuple(node - _FIRST_INPUT for node in operands)) for gate, operands in self.gates)
        return Netlist(inputs, gates, tuple(node - _FIRST_INPUT for node in self.outputs))


def _reachable_functions(gates: tuple[Gate, ...], operands: int) -> Recipes:
    """For each function of so many operands that the gates can make, a recipe with few gates."""
    known: Recipes = dict.fromkeys(OPERAND_TABLES[:operands], (0, ()))
    by_price = sorted(enumerate(gates), key=lambda pair: pair[1].least)
    before: list[int] = []
    while len(before) < len(known) < 1 << (1 << operands):
        before = list(known)
        for number, gate in by_price:
            for parts in itertools.permutations(before, gate.arity):
                known.setdefault(apply_table(gate.table, parts, ONE), (number, parts))
    return known


@cache
def _recipes(gates: tuple[Gate, ...]) -> Recipes:
    recipes = _reachable_functions(gates, 2)
    # A NOT that is built from other gates must do without a second operand, since there may be none.
    recipes.pop(NOT, None)
    if recipe := _reachable_functions(gates, 1).get(NOT):
        recipes[NOT] = recipe
    return recipes


class _Builder:
    def __init__(self, problem: Problem, shares: bool) -> None:
        self.problem = problem
        self.shares = shares
        self.recipes = _recipes(problem.gates)
        self.numbers = {gate.table: n for n, gate in enumerate(problem.gates) if gate.arity == MAX_ARITY}
        self.tables = [-1, *problem.input_tables]
        self.gates: list[tuple[int, tuple[int, ...]]] = []
        self.known = {table: node for node, table in enumerate(self.tables)}

    def make(self, function: int, a: int = _FIRST_INPUT, b: int = _FIRST_INPUT) -> int:
        """The node for a function of nodes a and b."""
        if function in OPERAND_TABLES[:2]:
            return a if function == OPERAND_TABLES[0] else b
        table = apply_table(function, (self.tables[a], self.tables[b]), self.problem.ones)
        if self.shares and table in self.known:
            return self.known[table]
        function = ZERO if a == b and not table else function
        if function not in self.recipes:
            raise NoProgramError(
                "no program was found: the target's bitwise instructions of up to three inputs "
                "cannot express every function"
            )
        number, parts = self.recipes[function]
        operands = tuple(self.make(part, a, b) for part in parts)
        if len(set(operands)) < len(operands):
            # A gate must not read one node twice, so the repeat goes through two NOTs.
            shares, self.shares = self.shares, False
            operands = tuple(
                self.make(NOT, self.make(NOT, n)) if n in operands[:i] else n for i, n in enumerate(operands)
            )
            self.shares = shares
        return self._append(number, operands, table)

    def apply(self, function: int, operands: Sequence[int]) -> int:
        """The node for a function of up to three nodes."""
        if len(operands) < MAX_ARITY:
            return self.make(function, *operands)
        table = apply_table(function, [self.tables[node] for node in operands], self.problem.ones)
        if self.shares and table in self.known:
            return self.known[table]
        for order in itertools.permutations(range(MAX_ARITY)) if len(set(operands)) == MAX_ARITY else ():
            turned = apply_table(function, [OPERAND_TABLES[order.index(i)] for i in range(MAX_ARITY)], ONE)
            if turned in self.numbers:
                return self._append(self.numbers[turned], tuple(operands[i] for i in order), table)
        a, b, c = operands
        low, high = (function & 0xF) * 0x11, (function >> 4) * 0x11
        return self.make(XOR, self.make(low, a, b), self.make(AND, c, self.make(low ^ high, a, b)))

    def _append(self, number: int, operands: tuple[int, ...], table: int) -> int:
        self.gates.append((number, operands))
        self.tables.append(table)
        self.known[table] = len(self.tables) - 1
        return len(self.tables) - 1

    def circuit(self, outputs: Sequence[int]) -> Circuit:
        """The circuit of these outputs, without the gates that none of them needs."""
        first = _FIRST_INPUT + self.problem.sbox.inputs
        operands_of = {node: operands for node, (_, operands) in enumerate(self.gates, first)}
        live = sorted(closure([*range(first), *outputs], lambda node: operands_of.get(node, ())))
        moved = {node: position for position, node in enumerate(live)}
        kept = (self.gates[node - first] for node in live[first:])
        gates = tuple((gate, tuple(moved[n] for n in operands)) for gate, operands in kept)
        return Circuit(gates, tuple(moved[node] for node in outputs))


def _decomposed(problem: Problem, random: Random) -> Circuit:
    """Davio's expansion, f = f0 ^ x & (f0 ^ f1), over the inputs in a random order."""
    builder, inputs = _Builder(problem, shares=True), problem.sbox.inputs
    literals = [_FIRST_INPUT + i for i in range(inputs)]
    if problem.free_not:
        literals = [builder.make(NOT, node) if random.getrandbits(1) else node for node in literals]
    # A complemented input is free only while nothing else reads the plain one.
    builder.known = {builder.tables[node]: node for node in literals}
    order = random.sample(range(inputs), inputs)

    def cofactor(table: int, rows: int, bit: int) -> int:
        part = table & rows
        return part | (part >> (1 << bit) if rows == problem.input_tables[bit] else part << (1 << bit))

    def build(table: int, depth: int) -> int:
        if table in builder.known:
            return builder.known[table]
        if table in (0, problem.ones):
            return builder.make(ONE if table else ZERO)
        if table ^ problem.ones in builder.known:
            return builder.make(NOT, builder.known[table ^ problem.ones])
        bit = order[depth]
        rows = builder.tables[literals[bit]]
        low = cofactor(table, rows ^ problem.ones, bit)
        difference = low ^ cofactor(table, rows, bit)
        if not difference:
            return build(table, depth + 1)
        term = (
            literals[bit]
            if difference == problem.ones
            else builder.make(AND, literals[bit], build(difference, depth + 1))
        )
        if low == problem.ones:
            return builder.make(NOT, term)
        return builder.make(XOR, term, build(low, depth + 1)) if low else term

    return builder.circuit([build(table, 0) for table in problem.output_tables])


def _embedding(problem: Problem) -> list[int]:
    """The table with extra high bits that tell equal entries apart."""
    seen: Counter[int] = Counter()
    rows = []
    for entry in problem.sbox.table:
        rows.append(entry | seen[entry] << problem.sbox.outputs)
        seen[entry] += 1
    return rows


def _controlled_flips(rows: list[int], lines: int) -> Iterator[tuple[int, int]]:
    """Flips of one bit under an AND of others that turn each row into its index, leaving earlier ones alone."""
    for index in range(len(rows)):
        for bit in sorted(range(lines), key=lambda bit: not index >> bit & 1):
            if (rows[index] ^ index) >> bit & 1:
                controls = rows[index] if index >> bit & 1 else index
                while controls and controls & (controls - 1) >= index:
                    controls &= controls - 1
                rows = [row ^ (row & controls == controls) << bit for row in rows]
                yield bit, controls


def _reversible(problem: Problem, lines: int) -> Circuit:
    """A long circuit that needs only one register beyond the `lines` that hold the state."""
    builder = _Builder(problem, shares=False)
    # None is a line that holds zero.
    state: list[int | None] = [_FIRST_INPUT + i if i < problem.sbox.inputs else None for i in range(lines)]
    for bit, controls in reversed(list(_controlled_flips(_embedding(problem), lines))):
        factors = list(dict.fromkeys(node for line, node in enumerate(state) if controls >> line & 1))
        if None in factors:
            continue
        product, old = None, state[bit]
        for factor in filter(None, factors):
            product = builder.make(AND, product, factor) if product else factor
        if product is None:
            state[bit] = builder.make(NOT, old) if old else builder.make(ONE)
        else:
            state[bit] = product if old is None else None if old == product else builder.make(XOR, old, product)
    return builder.circuit([node or builder.make(ZERO) for node in state[: problem.sbox.outputs]])


@dataclass(frozen=True)
class AndCircuit:
    """Products of XORs. A term is an input, or an earlier product; an output may also need a NOT."""

    products: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]
    outputs: tuple[tuple[int, ...], ...]

    def built(self, problem: Problem) -> Circuit:
        builder = _Builder(problem, shares=True)
        nodes = [_FIRST_INPUT + i for i in range(problem.sbox.inputs)]

        def total(terms: Sequence[int]) -> int:
            parts = [nodes[term] for term in terms] or [builder.make(ZERO)]
            return reduce(lambda a, b: builder.make(XOR, a, b), parts)

        for a, b in self.products:
            nodes.append(builder.make(AND, total(a), total(b)))
        sums = zip(map(total, self.outputs), problem.output_tables)
        return builder.circuit([builder.make(NOT, node) if table & 1 else node for node, table in sums])


def circuit_of(problem: Problem, solution: Solution, shares: bool = True) -> Circuit:
    """The gates of a program, without its moves. With `shares`, none computes what an earlier one did."""
    builder = _Builder(problem, shares)

    def literal(node: int, is_complemented: int) -> int:
        return builder.make(NOT, node) if is_complemented & 1 else node

    inputs = {i: literal(_FIRST_INPUT + i, solution.complemented_inputs >> i) for i in range(problem.sbox.inputs)}
    registers, slots = dict(inputs), dict(inputs)
    for gate, to, sources in solution.steps:
        if gate == LOAD:
            registers[to] = slots[sources[0]]
        elif gate == STORE:
            slots[to] = registers[sources[0]]
        elif gate == EXCHANGE:
            registers[to], registers[ACCUMULATOR] = registers[ACCUMULATOR], registers[to]
        elif gate == WIDE_COPY:
            registers[to], registers[sources[2]] = registers[sources[0]], registers[sources[1]]
        else:
            registers[to] = builder.apply(problem.gates[gate].table, [registers[source] for source in sources])
    places = slots if problem.spills and problem.spills.holds_operands else registers
    flips = solution.complemented_outputs
    return builder.circuit([literal(places[place], flips >> j) for j, place in enumerate(solution.outputs)])


def circuit_from(problem: Problem, netlist: Netlist) -> Circuit:
    """A netlist, rebuilt from the problem's own gates."""
    builder, nodes = _Builder(problem, shares=True), [_FIRST_INPUT + i for i in range(netlist.inputs)]
    for table, operands in netlist.gates:
        nodes.append(builder.apply(table, [nodes[operand] for operand in operands]))
    return builder.circuit([nodes[output] for output in netlist.outputs])


def netlist_from(problem: Problem, circuit: Circuit) -> Netlist:
    return circuit.netlist(problem.sbox.inputs, [gate.table for gate in problem.gates])


def sketches(problem: Problem, effort: Effort, count: int) -> list[Circuit]:
    """Circuits for a large S-box, whose gates share what they can. native/anneal/sketch.hpp has the method."""
    assert isinstance(problem.sbox, Sbox)
    inputs, random = problem.sbox.inputs, Random(effort.seed)
    terms = [len(monomials(table, inputs)) for table in problem.output_tables]
    # Simple outputs first, since in a designed S-box the others are often built on them.
    orders = [sorted(range(len(terms)), key=lambda j: terms[j] * random.uniform(1, 2)) for _ in range(count)]
    tables = [*(gate.table for gate in problem.gates), *_native.SKETCH_TABLES]

    def netlist(found: _native.Circuit) -> Netlist:
        nodes = found.nodes[_FIRST_INPUT + inputs :]
        gates = tuple((node.gate, tuple(each for each in node.operands if each >= _FIRST_INPUT)) for node in nodes)
        return Circuit(gates, tuple(found.outputs)).netlist(inputs, tables)

    made = effort.native(partial(_native.sketch, problem.native(), orders, effort.seed, effort.jobs))
    return [circuit_from(problem, netlist(found)) for found in made]


def starting_circuits(problem: Problem, seed: int) -> list[Circuit]:
    random = Random(seed)
    circuits = [_decomposed(problem, random) for _ in range(LARGE_COUNT if problem.is_large else COUNT)]
    lines = max(problem.sbox.inputs, problem.sbox.outputs, max(_embedding(problem)).bit_length())
    if not problem.is_large and lines < problem.registers <= lines + problem.sbox.inputs - 2:
        frugal = _reversible(problem, lines)
        if len(frugal.gates) < _native.MAX_NODES - 2 * lines:
            circuits[1::4] = [frugal] * (COUNT // 4)
    return circuits
