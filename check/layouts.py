"""Matches two linear layers that keep their bits in different places."""

import time
from collections.abc import Sequence
from dataclasses import replace

import networkx as nx

from ..specs.gf2 import set_bits
from ..verify.symbolic.bits import NoVerdictError
from .equivalence import Setting, Trial
from .goals import AffineGoal
from .identifying import affine_part
from .places import Operand


def dependencies(trial: Trial) -> "nx.DiGraph[int] | None":
    """For a layer that mixes bits by XOR, an edge from each bit to those that depend on it. Otherwise None.

    Code that only moves bits has none, since in some layout a wrong permutation is often the right one.
    """
    part = affine_part(trial, trial.setting.inputs, trial.setting.outputs)
    goal = part.goal if part else None
    if not isinstance(goal, AffineGoal) or goal.constant or goal.inputs != len(goal.rows):
        return None
    if all(row.bit_count() <= 1 for row in goal.rows):
        return None
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(goal.inputs))
    graph.add_edges_from((source, bit) for bit, row in enumerate(goal.rows) for source in set_bits(row))
    return graph


def matched(trial: Trial, other: Trial, deadline: float) -> tuple[Setting, Setting] | None:
    """Both with single bits for operands, in orders in which they have the same matrix.

    Either may work on several blocks at once. All of the trial's are listed in a row, and only one of the other's.
    """

    def is_in_time(*_: object) -> bool:
        if time.monotonic() > deadline:
            raise NoVerdictError("the two layouts were not matched in time")
        return True

    own, theirs = dependencies(trial), dependencies(other)
    if own is None or theirs is None:
        return None
    # Where whole operands correspond, the layouts are alike, and another order of their bits is a fault.
    if nx.is_isomorphic(_by_operand(own, trial), _by_operand(theirs, other), node_match=is_in_time):
        return None
    size = max(len(own), len(theirs))
    copies = [nx.disjoint_union_all([graph] * (size // len(graph))) for graph in (theirs, own)]
    matcher = nx.isomorphism.DiGraphMatcher(*copies, node_match=is_in_time)
    if not matcher.is_isomorphic():
        return None
    pairs = [(their_bit, own_bit) for their_bit, own_bit in sorted(matcher.mapping.items()) if own_bit < len(own)]
    return (
        _as_bits(trial.setting, [own_bit for _, own_bit in pairs]),
        _as_bits(other.setting, [their_bit for their_bit, _ in pairs if their_bit < len(theirs)]),
    )


def _by_operand(graph: "nx.DiGraph[int]", trial: Trial) -> "nx.DiGraph[int]":
    owners = [number for number, each in enumerate(trial.setting.inputs) for _ in range(each.width)]
    return nx.DiGraph([(owners[source], owners[bit]) for source, bit in graph.edges])


def _as_bits(setting: Setting, order: Sequence[int]) -> Setting:
    def chosen(operands: Sequence[Operand]) -> tuple[Operand, ...]:
        bits = [each.field(low, 1) for each in operands for low in range(each.width)]
        return tuple(bits[at] for at in order)

    return replace(setting, inputs=chosen(setting.inputs), outputs=chosen(setting.outputs))
