"""A linear layer as a program on lanes."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

import networkx

from ...compiler.kernels import KernelLibrary
from ...specs.gf2 import Rows, components
from ..synthesis.linear.maps import linear_map, part_by_part
from ..synthesis.linear.sums import Wanted, in_every_order, sum_of, word_of
from ..synthesis.machine import Machine
from ..synthesis.programs import Program, Tape, cheapest
from .interleaving import interleaved, narrow_machine, wide_machine
from .lanes import Rotations, lanes_read

# Every order is tried for a sum of up to so many rotations of one lane.
MAX_ORDERED_TERMS = 4


class Factored(NamedTuple):
    """Each lane is rotated to the left, then whole lanes are XORed, and then each is rotated again."""

    before: tuple[int, ...]
    matrix: Rows
    after: tuple[int, ...]


class Mixing(NamedTuple):
    """The rotations around the program stand apart, since they are cheapest next to the S-box of their word."""

    program: Program
    before: Sequence[int] = ()
    after: Sequence[int] = ()

    @property
    def cycles(self) -> float:
        return self.program.cycles + sum(map(self.program.machine.rotation, (*self.before, *self.after)))


def factored(rotations: Sequence[Rotations], machine: Machine) -> Factored | None:
    """The layer with its rotations taken out, if that can be done. Node n is input n, and ~n is output n."""
    if any(len(counts) > 1 for each in rotations for counts in each.values()):
        return None
    graph, turns = networkx.Graph(), dict[int, int]()
    for output, each in enumerate(rotations):
        graph.add_edges_from((source, ~output, {"count": count}) for source, (count,) in each.items())
    for nodes in networkx.connected_components(graph):
        found = {max(nodes): 0}
        for known, new in networkx.bfs_edges(graph, max(nodes)):
            found[new] = graph.edges[known, new]["count"] - found[known]
        # What all inputs gain, all outputs may lose.
        options = [
            {node: (turn + (gain if node >= 0 else -gain)) % machine.bits for node, turn in found.items()}
            for gain in range(machine.bits)
        ]
        turns |= min(options, key=lambda option: sum(map(machine.rotation, option.values())))
    if any((turns[first] + turns[second] - count) % machine.bits for first, second, count in graph.edges(data="count")):
        return None
    before, after = (tuple(turns[node(at)] for at in range(len(rotations))) for node in (int, int.__invert__))
    return Factored(before, lanes_read(rotations), after)


def _words(machine: Machine, rotations: Sequence[Rotations]) -> list[Wanted]:
    sums = ({(lane, count): machine.full for lane, counts in each.items() for count in counts} for each in rotations)
    return [word_of(terms, machine.bits) for terms in sums]


def _connected(wide: Machine, narrow: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program:
    """The program for lanes that read only each other. For one lane, it is the cheapest once it is interleaved."""
    if inputs > 1 or len(sum_of(wanted[0]).terms) > MAX_ORDERED_TERMS:
        return linear_map(wide, inputs, wanted)
    options = {narrowed: each for each in in_every_order(wide, wanted[0]) if (narrowed := interleaved(each, narrow))}
    return options[cheapest(list(options))]


def mixing_of(library: KernelLibrary, rotations: Sequence[Rotations], bits: int, factor: int) -> Mixing | None:
    """The linear layer for lanes of so many bits, each held as `factor` words."""
    narrow = narrow_machine(library, bits // factor)
    wide = wide_machine(library.target, bits, factor) if factor > 1 else narrow
    if factor == 1 and (parts := factored(rotations, narrow)):
        unturned = _words(narrow, [dict.fromkeys(each, (0,)) for each in rotations])
        return Mixing(linear_map(narrow, len(unturned), unturned), parts.before, parts.after)
    wanted = _words(wide, rotations)
    program = interleaved(part_by_part(wide, len(wanted), wanted, partial(_connected, wide, narrow)), narrow)
    return Mixing(program) if program else None


def independent_parts(program: Program) -> Iterator[tuple[list[int], Program]]:
    """The sets of words that a program changes, each with its own program. The outputs replace the inputs."""
    supports = [1 << at for at in range(program.inputs)]
    for step in program.steps:
        supports += [reduce(or_, (supports[operand] for operand in step.operands), 0)] * step.results
    for words, _ in components([supports[output] | 1 << at for at, output in enumerate(program.outputs)]):
        tape = Tape(program.machine, len(words))
        given = dict(zip(words, tape.inputs))
        results = tape.include(program, [given.get(at, tape.zero) for at in range(program.inputs)])
        if not (part := tape.program([results[at] for at in words])).is_identity:
            yield words, part
