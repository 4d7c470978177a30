"""A first program for any matrix, by Gaussian elimination; and additions as steps of a real machine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...sboxes.matrix import Matrix, transpose
from ..sbox.gates import XOR, ZERO
from ..sbox.problem import COPY_GATE, Problem, Solution, Step

# Destination and source.
Addition = tuple[int, int]


@dataclass(frozen=True)
class Factoring:
    """`first` runs; the `cleared` lanes become zero; `second` runs; then output j is in lane `outputs[j]`."""

    first: Sequence[Addition]
    cleared: frozenset[int]
    second: Sequence[Addition]
    outputs: Sequence[int]

    def __len__(self) -> int:
        return len(self.first) + len(self.second)


def _echelon(rows: list[int]) -> list[Addition]:
    """Leaves no two rows with the same highest bit. Neighbours in sorted order cancel the longest prefixes."""
    additions = []
    for length in range(max(rows).bit_length(), 0, -1):
        group = sorted((i for i, row in enumerate(rows) if row.bit_length() == length), key=rows.__getitem__)
        for source, to in zip(group[-2::-1], group[::-1]):
            rows[to] ^= rows[source]
            additions.append((to, source))
    return additions


def eliminate(matrix: Matrix) -> Factoring:
    size = max(matrix.inputs, matrix.outputs)
    rows = [*matrix.rows, *[0] * (size - matrix.outputs)]
    by_rows = _echelon(rows)
    # Now from the other side: with the rows in this order, each column's highest bit is cancelled in turn.
    order = sorted(range(size), key=lambda i: rows[i].bit_length())
    columns, by_columns = list(transpose([rows[i] for i in order], size)), []
    for position in reversed(range(size)):
        if pivot := rows[order[position]].bit_length():
            group = sorted(
                (c for c, column in enumerate(columns) if column >> position & 1 and c != pivot - 1),
                key=columns.__getitem__,
            )
            for source, to in zip([pivot - 1, *group][-2::-1], group[::-1]):
                columns[to] ^= columns[source]
                by_columns.append((source, to))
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
    """Lanes beyond the inputs start as zero. An addition to a zero lane is a copy."""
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
    live, kept = set(outputs), []
    for step in reversed(steps):
        if step.to in live:
            live = live - {step.to} | set(step.sources)
            kept.append(step)
    return Solution(tuple(reversed(kept)), outputs)


def renamed_after(factoring: Factoring, first: Sequence[Addition], lanes: Sequence[int]) -> Factoring:
    """With another first part, which leaves in `lanes[i]` what the old one left in lane i."""
    second = [(lanes[to], lanes[source]) for to, source in factoring.second]
    cleared = frozenset(lanes[lane] for lane in factoring.cleared)
    return replace(
        factoring,
        first=first,
        cleared=cleared,
        second=second,
        outputs=[lanes[lane] for lane in factoring.outputs],
    )
