"""The orders in which the steps of a program may run."""

from collections.abc import Sequence
from graphlib import TopologicalSorter

from ..sbox.problem import Step


def step_sorter(steps: Sequence[Step]) -> TopologicalSorter[int]:
    """Hands out the numbers of the steps that may run next. A step waits for earlier ones that touch its registers."""
    sorter, writer, readers = TopologicalSorter[int](), dict[int, int](), dict[int, list[int]]()
    for at, step in enumerate(steps):
        written = (writer[lane] for lane in (step.to, *step.sources) if lane in writer)
        sorter.add(at, *written, *readers.pop(step.to, ()))
        for lane in set(step.sources) - {step.to}:
            readers.setdefault(lane, []).append(at)
        writer[step.to] = at
    sorter.prepare()
    return sorter
