"""Makes an S-box of each circuit: chooses the sums that are its inputs and outputs, and finds its table.

Any basis would be right. The spec's own values keep the linear layers sparse, and alike in all rounds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from statistics import mode
from typing import NamedTuple

from ...sboxes.netlist import Netlist
from ...sboxes.table import MAX_OUTPUTS, Sbox
from ...sboxes.truth_tables import all_ones, projections
from ...search.sbox.gates import AND, MAX_ARITY, NOT, ONE, XOR
from ...specs.gf2 import Rows, all_sums, basis_of, identity, inverted, product, set_bits, substituted, transpose
from .clusters import Circuit, Cluster
from .gates import Gates, NoNetworkError
from .states import State
from .sums import paired_sums


class _Writer:
    """Writes a netlist, with each gate once."""

    def __init__(self, inputs: int) -> None:
        self.inputs, self.gates = inputs, dict[tuple[int, tuple[int, ...]], int]()

    def gate(self, table: int, *operands: int) -> int:
        """A netlist's tables all have eight rows, so a larger gate is split by its last operand."""
        if len(operands) <= MAX_ARITY:
            rows = all_ones(len(operands))
            return self.gates.setdefault(((table & rows) * (ONE // rows), operands), self.inputs + len(self.gates))
        *others, last = operands
        high, low = divmod(table, 1 << (1 << len(others)))
        return self.gate(XOR, self.gate(low, *others), self.gate(AND, last, self.gate(low ^ high, *others)))


@dataclass(frozen=True)
class Shape:
    """A circuit as an S-box, whose inputs and outputs are forms over the circuit's variables."""

    circuit: Circuit
    inputs: Rows
    outputs: Rows
    # Whether later rounds read the inputs as well, as in a Feistel network.
    keeps_inputs: bool

    @cached_property
    def netlist(self) -> Netlist:
        """The gates of the spec."""
        size, gates = self.circuit.inputs, self.circuit.gates
        variables = 1 + size + sum(table.outputs for table, _ in gates)
        renamed = (*inverted((1, *self.inputs)), *identity(variables)[1 + size :])
        forms = product([*(form for _, operands in gates for form in operands), *self.outputs], renamed)
        pairs, rows = paired_sums([form >> 1 for form in forms], variables - 1)
        writer, values = _Writer(size), list(range(size))

        @cache
        def value(variable: int) -> int:
            if variable < len(values):
                return values[variable]
            return writer.gate(XOR, *map(value, pairs[variable - (variables - 1)]))

        def summed(row: int, form: int) -> int:
            if not row:
                return writer.gate(form & 1)
            total = reduce(lambda first, second: writer.gate(XOR, first, second), map(value, set_bits(row)))
            return writer.gate(NOT, total) if form & 1 else total

        sums = map(summed, rows, forms)
        for table, operands in gates:
            given = [next(sums) for _ in operands]
            values += [writer.gate(table.truth_table(at), *given) for at in range(table.outputs)]
        outputs = tuple(sums)
        return Netlist(size, tuple(writer.gates), outputs)

    @cached_property
    def table(self) -> Sbox:
        size = self.circuit.inputs
        values = self.netlist.values(projections(size), all_ones(size))
        return Sbox(transpose([values[output] for output in self.netlist.outputs], 1 << size), len(self.outputs))


class _Value(NamedTuple):
    """A bit of a node. Values sort in the order in which the spec made them."""

    node: int
    bit: int
    form: int


def _independent(forms: Iterable[int], known: Iterable[int] = ()) -> list[int]:
    """The forms that are no sum of earlier ones, known ones and a constant."""
    start = basis_of([1, *known])
    return basis_of([*start, *forms])[len(start) :]


class _Values:
    """The bits that a spec has made, by their data. Those that only gates read lie within an S-box."""

    def __init__(self, gates: Gates) -> None:
        self._gates, self._by_data = gates, defaultdict[int, list[_Value]](list)
        summed = {gates.graph.output, *(term.node for node in gates.nodes for term in node.terms)}
        for node in filter(summed.__contains__, (gates.graph.block, *gates.nodes)):
            for bit, form in enumerate(gates.forms[node]):
                self._by_data[gates.data(form)].append(_Value(node.number, bit, form))

    def _among(
        self, cluster: Cluster, basis: Sequence[int], pick: Callable[[list[_Value]], _Value | None]
    ) -> list[tuple[_Value, int]]:
        """Each sum of the basis that the spec has, after the value that `pick` takes for it, and in their order.

        The values come with the sum taken out of their forms, which leaves a key and a constant.
        """
        found = []
        for total in all_sums(basis)[1:]:
            form = substituted(total, cluster.variables)
            values = self._by_data.get(self._gates.data(form))
            if values and (picked := pick([value._replace(form=value.form ^ form) for value in values])):
                found.append((picked, total ^ picked.form & 1))
        return sorted(found)

    def inputs(self, cluster: Cluster) -> Rows:
        """The earliest values that have the key in them."""
        basis = identity(1 + cluster.circuit.inputs)[1:]
        found = self._among(cluster, basis, lambda values: next((each for each in values if each.form <= 1), None))
        return tuple(_independent([*(form for _, form in found), *basis]))

    def outputs(self, cluster: Cluster, basis: Sequence[int]) -> Rows:
        """The latest values. One that goes on to the next S-box as it is counts where it gets its key."""
        found = self._among(cluster, basis, lambda values: next((each for each in values if each.form > 1), values[-1]))
        return tuple(_independent([*(form for _, form in reversed(found)), *basis])[::-1])


def _shape(circuit: Circuit, uses: Sequence[tuple[_Values, Cluster]], read: Sequence[int]) -> Shape:
    """The S-box that gives all that is `read` of a circuit. Round constants lead some uses astray, so they vote."""
    size, (table, operands) = circuit.inputs, circuit.gates[0]
    own = identity(1 + size)[1:]
    if len(circuit.gates) == 1 and operands == own:
        results = identity(1 + size + table.outputs)[1 + size :]
        return Shape(circuit, own, results, keeps_inputs=bool(_independent(read, results)))
    inputs = mode(values.inputs(cluster) for values, cluster in uses)
    if len(basis := _independent(read)) <= size:
        outputs = mode(values.outputs(cluster, basis) for values, cluster in uses)
        return Shape(circuit, inputs, outputs, keeps_inputs=False)
    if len(outputs := tuple(_independent(read, own))) > MAX_OUTPUTS:
        raise NoNetworkError(f"the S-boxes of line {uses[0][1].gates[0].node.line} give more than {MAX_OUTPUTS} bits")
    return Shape(circuit, inputs, outputs, keeps_inputs=True)


def shapes_of(variants: Mapping[Gates, Sequence[State]]) -> dict[Circuit, Shape]:
    uses, read = defaultdict(list), defaultdict[Circuit, list[int]](list)
    for gates, states in variants.items():
        values = _Values(gates)
        for cluster, forms in (each for state in states for each in state.clusters.items()):
            uses[cluster.circuit].append((values, cluster))
            read[cluster.circuit] += forms
    return {circuit: _shape(circuit, uses[circuit], list(dict.fromkeys(read[circuit]))) for circuit in uses}
