"""Finds the rounds in a spec's graph, and numbers their bits so that as many as possible have the same linear layer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import mode
from typing import NamedTuple

from ...sboxes.table import Sbox
from ...specs.gf2 import Rows, gathered, identity, is_permutation, moving, product
from ...support.errors import InputError
from ..spec.graph import Graph
from .boxes import Shape, shapes_of
from .clusters import Circuit, cutting_of
from .gates import Gates, NoNetworkError
from .matching import input_order, output_order
from .rounds import Layer, Output, Rounds, Step, Substitution
from .states import State, states_of

Variants = dict[str, list[Step]]


class _Part(NamedTuple):
    """An S-box of a round, or a bit that passes it by. The inputs and the outputs are forms."""

    inputs: Rows
    table: Sbox | None = None
    outputs: Rows = ()
    keeps_inputs: bool = True

    @property
    def results(self) -> Rows:
        return (*self.inputs, *self.outputs) if self.keeps_inputs else self.outputs


def _parts(gates: Gates, state: State, shapes: Mapping[Circuit, Shape]) -> Iterator[_Part]:
    for cluster in state.clusters:
        shape = shapes[cluster.circuit]
        inputs, outputs = product(shape.inputs, cluster.variables), product(shape.outputs, cluster.variables)
        yield _Part(inputs, shape.table, outputs, shape.keeps_inputs)
    yield from (_Part((form,)) for form in state.passing)


def _layer(parts: Sequence[_Part]) -> Iterator[Output | int]:
    start = 0
    for part in parts:
        places = tuple(range(start, start + len(part.inputs)))
        if part.keeps_inputs:
            yield from places
        if part.table:
            yield from (Output(Substitution(part.table, places), bit) for bit in range(part.table.outputs))
        start += len(places)


def _step(gates: Gates, parts: Sequence[_Part] | None, following: Sequence[_Part] | None) -> Step:
    """The step from a round, or the block, to the next, or the output. A narrow state is filled up with zeros."""
    graph = gates.graph
    given = [form for part in parts for form in part.results] if parts else gates.forms[graph.block]
    wanted = [form for part in following for form in part.inputs] if following else gates.forms[graph.output]
    affine = gates.affine(given, wanted + [0] * (graph.block.width - len(wanted)))
    assert affine
    return Step(affine.matrix, affine.keys, affine.constant, tuple(_layer(parts)) if parts else None)


def _in_order(order: Sequence[int], parts: Sequence[_Part], sizes: Iterable[int]) -> list[_Part]:
    """The parts, each of so many bits, as their first bits stand in the order."""
    starts = dict(zip(accumulate(sizes, initial=0), parts))
    return [starts[bit] for bit in order if bit in starts]


def _matrices(gates: Gates, rounds: Sequence[Sequence[_Part]]) -> list[Rows]:
    return [_step(gates, *pair).matrix for pair in pairwise(rounds)]


def _aligned(gates: Gates, given: list[list[_Part]]) -> list[list[_Part]]:
    """Reorders the parts of rounds that are spelt in another way, so that they have the most common matrix too."""
    rounds, matrices = list(given), _matrices(gates, given)
    if len(set(matrices)) < 2:
        return given
    usual = mode(matrices)
    for at in range(matrices.index(usual) + 1, len(matrices)):
        before, after = rounds[at : at + 2]
        if order := output_order(_step(gates, before, after).matrix, [usual]):
            rounds[at + 1] = _in_order(order, after, (len(part.inputs) for part in after))
    for at in reversed(range(matrices.index(usual))):
        before, after = rounds[at : at + 2]
        sizes = [len(part.results) for part in before]
        if order := input_order(_step(gates, before, after).matrix, sum(sizes), [usual]):
            rounds[at] = _in_order(order, before, sizes)
    return rounds if len(set(_matrices(gates, rounds))) < len(set(matrices)) else given


def _steps(gates: Gates, states: Sequence[State], shapes: Mapping[Circuit, Shape]) -> list[Step]:
    """The first step takes the bits of the block in their order, and the last gives them so."""
    rounds = _aligned(gates, [list(_parts(gates, state, shapes)) for state in states])
    origins = [gates.data(part.inputs[0]) for part in rounds[0]]
    if is_permutation(origins) and len(set(map(len, rounds))) == 1:
        # A serial core looks for its grid among S-boxes that lie as they do in the block.
        rounds = [[part for _, part in sorted(zip(origins, parts))] for parts in rounds]
    return [_step(gates, *pair) for pair in pairwise([None, *rounds, None])]


def _with_inputs_in(order: Sequence[int], step: Step) -> Step:
    layer = step.layer and tuple(step.layer[at] for at in order)
    return replace(step, layer=layer, matrix=product(step.matrix, moving(order)))


def _with_outputs_in(order: Sequence[int], step: Step) -> Step:
    matrix, keys = (tuple(forms[at] for at in order) for forms in (step.matrix, step.keys))
    return Step(matrix, keys, gathered(step.constant, order), step.layer)


def _rewired(variants: Variants) -> Variants:
    """Each further layer takes an input of a multiplexer anyway, so it is wired to suit a matrix that is there."""
    orders, known = dict[Layer, Sequence[int] | None](), list[Rows]()

    def rewired(step: Step) -> Step:
        if step.layer is None:
            return step
        if step.layer not in orders:
            orders[step.layer] = input_order(step.matrix, len(step.layer), known)
        step = _with_inputs_in(order, step) if (order := orders[step.layer]) else step
        known.extend({step.matrix}.difference(known))
        return step

    return {name: [*map(rewired, steps)] for name, steps in variants.items()}


def _wired(graphs: Mapping[str, Graph], variants: Variants, shapes: Mapping[Circuit, Shape]) -> Rounds:
    """The ports are wired so that the first and the last step need no matrix of their own, where that can be."""
    first, *middle, last = next(iter(variants.values()))
    width, usual = len(first.matrix), list(dict.fromkeys(step.matrix for step in middle))
    input_bits = input_order(first.matrix, width, [identity(width), *usual]) or tuple(range(width))
    output_bits = output_order(last.matrix, usual) or input_bits
    variants = {
        name: [_with_inputs_in(input_bits, steps[0]), *steps[1:-1], _with_outputs_in(output_bits, steps[-1])]
        for name, steps in variants.items()
    }
    netlists = {shape.table: shape.netlist for circuit, shape in shapes.items() if len(circuit.gates) > 1}
    return Rounds(graphs, _rewired(variants), input_bits, output_bits, netlists)


def rounds_of(name: str, graphs: Mapping[str, Graph]) -> Rounds:
    try:
        gates = {variant: Gates(graph) for variant, graph in graphs.items()}
        states = {each: states_of(each, cutting_of(each)) for each in gates.values()}
        shapes = shapes_of(states)
    except NoNetworkError as error:
        raise InputError(f"{name} is no substitution-permutation network: {error}") from None
    return _wired(graphs, {variant: _steps(each, states[each], shapes) for variant, each in gates.items()}, shapes)
