"""Where independent pieces of a search run: on this machine's threads, or on a Dask cluster."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from ...support.sequences import chunks
from .. import _native
from ..cluster import Cluster
from ..effort import POLL_SECONDS, Effort
from .problem import Problem, Solution
from .relaxation import Relaxation
from .starts import Circuit

T = TypeVar("T")
# An annealing run's number and its steps.
Run = tuple[int, int]

# For a hurried walk; native/anneal/anneal.hpp says what they mean.
PLACEMENT_WEIGHT, TIE_CHANCE = 0.25, 0.1
_FELL_BACK = "the cluster did not finish some of the work, so that ran on this machine"
_TABLE_LOCK = threading.Lock()


class Question(NamedTuple):
    """Whether a relaxation has a program within a budget; with the depth of the table, and its memory cap."""

    relaxation: Relaxation
    budget: int
    depth: int
    max_bytes: int


class Annealing(NamedTuple):
    """What the runs of one wave have in common."""

    problem: Problem
    starts: Sequence[Circuit]
    seed: int
    temperature: float
    ceiling: int = _native.IMPOSSIBLE
    is_hurried: bool = False

    def run(self, runs: Sequence[Run], jobs: int, control: _native.Control) -> list[Solution]:
        """Each run's best program, if that is cheaper than the ceiling."""
        problem = self.problem
        circuits = [circuit.native(problem.sbox.inputs) for circuit in self.starts]
        climate = _native.Climate(self.temperature, *((PLACEMENT_WEIGHT, TIE_CHANCE) if self.is_hurried else (0, 1)))
        found = _native.anneal(problem.native(), circuits, self.seed, runs, climate, self.ceiling, jobs, control)
        return list(filter(None, map(problem.solution, found)))


def enumeration_of(relaxation: Relaxation) -> _native.Enumeration:
    freedom = _native.Freedom(relaxation.fuses_copies, relaxation.keeps_constants)
    return _native.Enumeration(relaxation.problem.native(), freedom)


_worker_enumeration = lru_cache(maxsize=1)(enumeration_of)


def _search_on_worker(
    question: Question, shards: Sequence[int], jobs: int, control: _native.Control
) -> list[_native.Verdict]:
    relaxation, budget, depth, max_bytes = question
    # The lock also covers the search, since the table must not grow while another task reads it.
    with _TABLE_LOCK:
        enumeration = _worker_enumeration(relaxation)
        if enumeration.grow(depth, max_bytes, jobs, _native.Control()) < depth:
            raise MemoryError("the table does not fit")
        return enumeration.search(budget, depth, shards, jobs, control)


def _counted(work: Callable[..., T], *arguments: Any) -> tuple[T, int]:
    from distributed import get_worker

    control = _native.Control()
    return work(*arguments, get_worker().state.nthreads, control), control.steps


class Workers:
    """This machine's threads."""

    def width(self, effort: Effort) -> int:
        return effort.jobs

    def anneal(self, effort: Effort, work: Annealing, runs: Sequence[Run]) -> list[Solution]:
        return effort.native(partial(work.run, runs, effort.jobs))

    def search(
        self,
        effort: Effort,
        local: _native.Enumeration,
        question: Question,
        shards: Sequence[int],
    ) -> list[_native.Verdict]:
        return effort.native(partial(local.search, question.budget, question.depth, shards, effort.jobs))

    def close(self) -> None:
        pass


class ClusterWorkers(Workers):
    """A cluster's threads. A piece that they cannot finish runs here, so that none is ever taken as done."""

    def __init__(self, address: str) -> None:
        self.cluster = Cluster(address)

    def width(self, effort: Effort) -> int:
        return max(1, self.cluster.threads)

    def anneal(self, effort: Effort, work: Annealing, runs: Sequence[Run]) -> list[Solution]:
        locally = partial(super().anneal, effort, work)
        return [solution for part in self._map(effort, work.run, runs, locally) for solution in part]

    def search(
        self,
        effort: Effort,
        local: _native.Enumeration,
        question: Question,
        shards: Sequence[int],
    ) -> list[_native.Verdict]:
        locally = partial(super().search, effort, local, question)
        return [
            verdict
            for part in self._map(effort, partial(_search_on_worker, question), shards, locally)
            for verdict in part
        ]

    def _map(
        self,
        effort: Effort,
        work: Callable[..., T],
        items: Sequence[Any],
        locally: Callable[[Sequence[Any]], T],
    ) -> list[T]:
        size = -(-len(items) // (2 * self.width(effort)))
        parts = chunks(items, size)
        futures = [self.cluster.submit(_counted, work, part) for part in parts]
        results = []
        for part, future in zip(parts, futures):
            while not effort.is_over and self.cluster.is_at_work(future):
                effort.report()
                effort.interrupt.wait(POLL_SECONDS)
            if counted := self.cluster.result(future):
                result, steps = counted
                effort.progress.steps += steps
            else:
                if _FELL_BACK not in effort.notes and not effort.is_over:
                    effort.notes.append(_FELL_BACK)
                result = locally(part)
            results.append(result)
        return results

    def close(self) -> None:
        self.cluster.close()
