"""What the benchmarks share: the CPU time that a search takes to reach a figure, and tables."""

import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from slicesmith import api
from slicesmith.search.store import SHIPPED

GENERATED = SHIPPED.parent
# slicesmith in a process of its own.
COMMAND = (sys.executable, "-m", "slicesmith.cli")
# For a cipher: the budget of each kernel that is not in the store.
STEPS = 2_000_000
# The clock may run so much faster than the CPU time that a search gets.
BUSY_MACHINE = 10


class _Stop(Exception):
    pass


def seconds_to_reach(search: Callable[..., api.KernelResult], figure: int, seed: int, limit: float) -> float | None:
    """The CPU seconds of a fresh search on one thread, until it holds the figure. None if that takes over `limit`."""
    started, seen = time.process_time(), list[float]()

    def watch(progress: api.Progress) -> None:
        seconds = time.process_time() - started
        if progress.best is not None and progress.best <= figure:
            seen.append(seconds)
        if seen or seconds > limit:
            raise _Stop

    with suppress(_Stop, api.NoProgramError):
        if search(fresh=True, time=BUSY_MACHINE * limit, seed=seed, jobs=1, progress=watch).cost <= figure:
            seen.append(time.process_time() - started)
    return seen[0] if seen else None


def rate_and_median(search: Callable[..., api.KernelResult], figure: int, seeds: int, limit: float) -> list[str]:
    times = [seconds_to_reach(search, figure, seed, limit) for seed in range(1, seeds + 1)]
    median, slowest = (
        pick(float("inf") if each is None else each for each in times) for pick in (statistics.median, max)
    )
    return [f"{sum(each is not None for each in times)}/{seeds}", f"{median:.2f}", f"{slowest:.1f}"]


def peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(cells: Sequence[str]) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
