"""A target of gates as a library of cells: their functions, their areas, and the depth of a netlist."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import chain, product
from random import Random

from ..support.graphs import gate_depths
from .domain import INTEGERS
from .machine import Machine
from .operands import RegisterClass
from .program import Instruction, virtual
from .target import Form, Target

MAX_CELL_INPUTS = 4
# Areas count in steps of 1/300 GE, which hold thirds, quarters and hundredths exactly. A gate has at most so many GE.
AREA_STEPS, MAX_AREA = 300, 30
# The cost that a library with areas minimises.
AREA = "area"
# Random words on which an instruction must act as a gate, before it is taken for one.
_TRIALS = 12


@dataclass(frozen=True)
class Cell:
    form: Form
    # The names of the form's operands.
    output: str
    inputs: tuple[str, ...]
    # Bit a + 2b + 4c + 8d is the result for inputs a, b, c and d.
    table: int

    def instruction(self, to: str, sources: Sequence[str]) -> Instruction:
        return Instruction(self.form, {name: (net,) for name, net in zip((self.output, *self.inputs), (to, *sources))})


def is_netlist(target: Target) -> bool:
    """Whether its instructions are gates: each writes one net, and no more."""
    writes = [(form.meaning.writes, form.reads) for form in target.computations]
    return not target.flags and not target.moves_bits and all(len(w) == 1 and r.isdisjoint(w) for w, r in writes)


def lane_table(target: Target, function: Callable[[Sequence[int]], int], inputs: int) -> int | None:
    """The truth table that a function of words has in every lane; None if tests show that it has no one table."""
    random, full, ones, zeros = Random(0), target.word_mask, 0, 0
    randoms = ([random.getrandbits(target.word_bits) for _ in range(inputs)] for _ in range(_TRIALS))
    # Uniform words reach every row. They also expose a comparison, which looks constant on random words.
    for words in chain(randoms, product((0, full), repeat=inputs)):
        result, lanes_by_row = function(words), [full]
        for word in words:
            lanes_by_row = [lanes & value for value in (~word, word) for lanes in lanes_by_row]
        for row, lanes in enumerate(lanes_by_row):
            ones |= bool(lanes & result) << row
            zeros |= bool(lanes & ~result) << row
        if ones & zeros:
            return None
    return ones


def gate_table(target: Target, line: Instruction, nets: Sequence[str]) -> int | None:
    """The truth table of an instruction over the nets that it reads; None unless it treats all lanes alike."""

    def run(words: Sequence[int]) -> int:
        return int(Machine(target, INTEGERS, dict(zip(nets, words))).run([line]).state[min(line.writes)])

    return lane_table(target, run, len(nets))


@cache
def cells_of(target: Target) -> tuple[Cell, ...]:
    """The gates of up to four inputs whose operands are all nets. A processor has none."""
    cells = []
    for form in target.computations if is_netlist(target) else ():
        (output,), inputs = form.meaning.writes, tuple(name for name in form.operands if name in form.reads)
        are_nets = all(isinstance(kind, RegisterClass) and kind.span == 1 for kind in form.operands.values())
        if are_nets and {output, *form.reads} == set(form.operands) and len(inputs) <= MAX_CELL_INPUTS:
            line = Instruction(form, {name: (virtual(name),) for name in form.operands})
            if (table := gate_table(target, line, [virtual(name) for name in inputs])) is not None:
                cells.append(Cell(form, output, inputs, table))
    return tuple(cells)


def in_gate_equivalents(target: Target, area: float) -> Fraction:
    """An area of the target's file, to the nearest step."""
    return Fraction(max(1, round(AREA_STEPS * area / target.cells.gate_equivalent)), AREA_STEPS)


def rounded(area: Fraction) -> float:
    """An area as it is reported."""
    return round(float(area), 2)


def area_of(target: Target, code: Iterable[Instruction]) -> float:
    return rounded(sum((in_gate_equivalents(target, line.form.area) for line in code), Fraction()))


def depth_of(code: Iterable[Instruction]) -> int:
    """The most gates on any path."""
    return max(gate_depths((line.writes, line.reads) for line in code), default=0)
