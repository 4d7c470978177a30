"""A linear layer as a program on lanes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import permutations
from operator import or_
from typing import NamedTuple

import networkx

from ...compiler.kernels import KernelLibrary
from ...specs.gf2 import Rows, components
from ...specs.matrix import Matrix
from ..synthesis.linear.maps import SEARCHED_WORDS, SEARCHED_XORS_PER_WORD, linear_map, part_by_part
from ..synthesis.linear.sums import Wanted, by_sums, sum_of, word_of
from ..synthesis.machine import Machine
from ..synthesis.programs import Op, Program, Step, Tape, cheapest
from .interleaving import interleaved, narrow_machine, wide_machine
from .lanes import Rotations, lanes_read

# Every order is tried for a sum of up to so many rotations of one lane.
MAX_ORDERED_TERMS = 4
# The search for XOR programs needs about this share of a dense matrix's XORs: 95 of 287 for PRIMATE-80.
SHARE_OF_DENSE_XORS = 0.35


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


def xor_program(machine: Machine, inputs: int, matrix: Sequence[int]) -> Program:
    """XORs of whole words, with common sums shared."""
    program = cheapest(list(by_sums(replace(machine, bits=1), inputs, [(row,) for row in matrix])))
    return replace(program, machine=machine)


def _on_whole_words(machine: Machine, matrix: Rows) -> Program:
    def connected(inputs: int, wanted: Sequence[Wanted]) -> Program:
        part, tape = tuple(row or 0 for (row,) in wanted), Tape(machine, inputs)
        xors = sum(map(int.bit_count, part)) - inputs
        if inputs not in SEARCHED_WORDS or xors < SEARCHED_XORS_PER_WORD * inputs:
            return xor_program(machine, inputs, part)
        cycles = SHARE_OF_DENSE_XORS * xors * machine.xor
        return tape.program(tape.step(Step(Op.LINEAR, tuple(tape.inputs), Matrix(part, inputs), inputs, cycles)))

    program = part_by_part(replace(machine, bits=1), len(matrix), [(row,) for row in matrix], connected)
    return replace(program, machine=machine)


def _sums_of_rotations(machine: Machine, counts: Sequence[int]) -> Iterator[Program]:
    """Two programs for each order of the counts: by Horner's rule, and term by term."""
    for order in permutations(counts):
        tape = Tape(machine, 1)
        (lane,) = tape.inputs
        total = tape.zero
        for count, following in zip(order, [*order[1:], 0]):
            total = tape.rotate(tape.xor(total, lane), count - following)
        yield tape.program([total])
    for order in permutations(counts):
        tape = Tape(machine, 1)
        (lane,), total = tape.inputs, tape.zero
        for count in order:
            total = tape.xor(total, tape.rotate(lane, count))
        yield tape.program([total])


def _connected(wide: Machine, narrow: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program:
    """The program for lanes that read only each other. For one lane, it is the cheapest once it is interleaved."""
    counts = [count for _, count in sum_of(wanted[0]).terms]
    if inputs > 1 or len(counts) > MAX_ORDERED_TERMS:
        return linear_map(wide, inputs, wanted)
    options = {narrowed: each for each in _sums_of_rotations(wide, counts) if (narrowed := interleaved(each, narrow))}
    return options[cheapest(list(options))]


def mixing_of(library: KernelLibrary, rotations: Sequence[Rotations], bits: int, factor: int) -> Mixing | None:
    """The linear layer for lanes of so many bits, each held as `factor` words."""
    narrow = narrow_machine(library, bits // factor)
    wide = wide_machine(library.target, bits, factor) if factor > 1 else narrow
    if factor == 1 and (parts := factored(rotations, narrow)):
        return Mixing(_on_whole_words(narrow, parts.matrix), parts.before, parts.after)
    sums = [{(source, count): wide.full for source, counts in each.items() for count in counts} for each in rotations]
    wanted = [word_of(terms, bits) for terms in sums]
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
