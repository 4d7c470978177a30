"""A first program for any matrix, by Gaussian elimination; and additions as steps of a real machine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...isa.program import without_dead_code
from ...specs.gf2 import transpose
from ...specs.matrix import Matrix
from ..sbox.gates import XOR, ZERO
from ..sbox.problem import COPY_GATE, Problem, Solution, Step

# Destination and source.
Addition = tuple[int, int]


@dataclass(frozen=True)
class Factoring:
    """A matrix as additions of lanes.

    `first` runs; the `cleared` lanes become zero; `second` runs; then output j is in lane `outputs[j]`.
    """

    first: Sequence[Addition]
    cleared: frozenset[int]
    second: Sequence[Addition]
    outputs: Sequence[int]

    def __len__(self) -> int:
        return len(self.first) + len(self.second)


def _echelon(lines: list[int]) -> list[Addition]:
    """Leaves no two lines with the same highest bit, by adding later lines to earlier ones.

    The two lines with the longest common prefix go first, since that clears the most bits.
    """
    additions = []
    for length in range(max(lines).bit_length(), 0, -1):
        group = sorted((i for i, line in enumerate(lines) if line.bit_length() == length), key=lines.__getitem__)
        while len(group) > 1:
            to, source = sorted(min(pairwise(group), key=lambda pair: lines[pair[0]] ^ lines[pair[1]]))
            lines[to] ^= lines[source]
            additions.append((to, source))
            group.remove(to)
    return additions


def eliminate(matrix: Matrix) -> Factoring:
    size = max(matrix.inputs, matrix.outputs)
    rows = [*matrix.rows, *[0] * (size - matrix.outputs)]
    by_rows = _echelon(rows)
    # With its rows in this order the matrix is triangular, and it stays so, since columns are only added to earlier
    # ones. So each pivot is left alone in its row and its column.
    columns = list(transpose(sorted(rows), size))
    by_columns = [(source, to) for to, source in _echelon(columns)]
    cleared = [lane for lane in range(size) if not columns[lane]]
    spare = iter(cleared)
    lanes = [row.bit_length() - 1 if row else next(spare) for row in rows]
    return Factoring(
        by_columns,
        frozenset(cleared),
        [(lanes[to], lanes[source]) for to, source in reversed(by_rows)],
        lanes,
    )


def solution_of(problem: Problem, factoring: Factoring) -> Solution:
    """A factoring as steps. Lanes beyond the inputs start as zero. An addition to a zero lane is a copy."""
    gates = {gate.table: number for number, gate in enumerate(problem.gates)}
    zero, steps = set(range(problem.sbox.inputs, len(factoring.outputs))), []
    for additions, cleared in ((factoring.first, factoring.cleared), (factoring.second, frozenset())):
        for to, source in additions:
            if source not in zero:
                steps.append(Step(COPY_GATE, to, (source,)) if to in zero else Step(gates[XOR], to, (to, source)))
                zero.discard(to)
        zero |= cleared
    outputs = tuple(factoring.outputs[: problem.sbox.outputs])
    steps += (Step(gates[ZERO], lane, ()) for lane in outputs if lane in zero)
    return Solution(without_dead_code(steps, outputs), outputs)


def renamed_after(factoring: Factoring, first: Sequence[Addition], lanes: Sequence[int]) -> Factoring:
    """The factoring with another first part, which leaves in `lanes[i]` what the old one left in lane i."""
    second = [(lanes[to], lanes[source]) for to, source in factoring.second]
    cleared = frozenset(lanes[lane] for lane in factoring.cleared)
    return replace(
        factoring,
        first=first,
        cleared=cleared,
        second=second,
        outputs=[lanes[lane] for lane in factoring.outputs],
    )
