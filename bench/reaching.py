"""How long a search takes to reach a figure."""

import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress

from slicesmith import api


class _Reached(Exception):
    pass


def seconds_to_reach(search: Callable[..., api.KernelResult], figure: int, seed: int, limit: float) -> float | None:
    """A fresh search, which is stopped once it holds the figure. None if it never does."""
    seen: list[float] = []

    def watch(progress: api.Progress) -> None:
        if progress.best is not None and progress.best <= figure:
            seen.append(progress.seconds)
            raise _Reached

    with suppress(_Reached, api.NoProgramError):
        result = search(fresh=True, time=limit, seed=seed, progress=watch)
        seen += [result.seconds] * (result.cost <= figure)
    return seen[0] if seen else None


def rate_and_median(search: Callable[..., api.KernelResult], figure: int, seeds: int, limit: float) -> list[str]:
    times = [seconds_to_reach(search, figure, seed, limit) for seed in range(1, seeds + 1)]
    median, slowest = (
        pick(float("inf") if each is None else each for each in times) for pick in (statistics.median, max)
    )
    return [f"{sum(each is not None for each in times)}/{seeds}", f"{median:.2f}", f"{slowest:.1f}"]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(cells: Sequence[str]) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
