"""How long a search may run, how it reports, and how it is stopped."""

import math
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from ..support.errors import InputError
from ..support.options import check_seconds
from ..support.processes import POLL_SECONDS as POLL_SECONDS
from . import _native

T = TypeVar("T")

DEFAULT_SECONDS = 10.0
MAX_JOBS = 1024


class StopReason(StrEnum):
    """Why a search ended. The values stand in results and in the store."""

    OPTIMAL = "optimal"
    TIME = "time"
    STEPS = "steps"
    MEMORY = "memory"
    # The engines could go no further.
    EXHAUSTED = "exhausted"
    INTERRUPT = "interrupt"


@dataclass(frozen=True)
class Budget:
    """`time` in seconds or a number of `steps`; ten seconds with neither. `jobs` defaults to all cores."""

    time: float | None = None
    steps: int | None = None
    seed: int = 0
    jobs: int | None = None

    def __post_init__(self) -> None:
        if self.time is not None and self.steps is not None:
            raise InputError("give --time or --steps, not both")
        check_seconds(self.time)
        if self.steps is not None and not 0 < self.steps < 1 << 62:
            raise InputError(f"--steps must be from 1 to 2^62, not {self.steps}")
        if not 0 <= self.seed < 1 << 64:
            raise InputError(f"--seed must be from 0 to 2^64 - 1, not {self.seed}")
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise InputError(f"--jobs must be from 1 to {MAX_JOBS}, not {self.jobs}")


@dataclass
class Progress:
    """What a running search knows so far. Costs are in the unit that is minimised."""

    activity: str = "searching"
    seconds: float = 0
    steps: int = 0
    best: int | None = None
    lower_bound: int = 0
    # How much of the activity is done, from 0 to 1, and an estimate of the rest; None if unknown.
    done: float | None = None
    seconds_left: float | None = None


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Effort:
    """A budget while it is being spent. With steps it has no deadline, so that results can be repeated."""

    seed: int
    jobs: int
    steps: int | None
    deadline: float
    started: float
    watcher: Callable[[Progress], None] | None = None
    # What one unit of the reported cost counts in a native search.
    cost_unit: int = 1
    progress: Progress = field(default_factory=Progress)
    notes: list[str] = field(default_factory=list)
    interrupt: threading.Event = field(default_factory=threading.Event)

    @staticmethod
    def of(budget: Budget, watcher: Callable[[Progress], None] | None = None) -> "Effort":
        now = time.monotonic()
        deadline = now + (budget.time or DEFAULT_SECONDS) if budget.steps is None else math.inf
        return Effort(budget.seed, budget.jobs or available_cores(), budget.steps, deadline, now, watcher)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - time.monotonic())

    @property
    def is_timed(self) -> bool:
        return self.deadline < math.inf

    @property
    def is_over(self) -> bool:
        return self.interrupt.is_set() or not self.seconds_left

    @property
    def steps_left(self) -> float:
        return math.inf if self.steps is None else max(0, self.steps - self.progress.steps)

    @property
    def is_spent(self) -> bool:
        """Whether the time or the steps are gone. Ask only after work whose steps do not depend on timing."""
        return self.is_over or not self.steps_left

    @property
    def why_over(self) -> StopReason:
        if self.interrupt.is_set():
            return StopReason.INTERRUPT
        return StopReason.TIME if self.is_timed else StopReason.STEPS

    def share(self, fraction: float) -> "Effort":
        """An effort with that part of the time or the steps that are left."""
        if self.steps is not None:
            return replace(self, steps=self.progress.steps + math.ceil(self.steps_left * fraction))
        return replace(self, deadline=time.monotonic() + self.seconds_left * fraction)

    def limited(self, steps: float) -> "Effort":
        """This effort, but spent after so many more steps at the latest."""
        return replace(self, steps=self.progress.steps + int(min(steps, self.steps_left)))

    @contextmanager
    def aside(self, steps: int | None = None) -> Iterator["Effort"]:
        """An effort for a smaller problem. Its steps count, but its costs stay out of the progress line."""
        limited = self if steps is None else self.limited(steps)
        inner = replace(limited, progress=replace(self.progress), watcher=lambda _: self.report())
        yield inner
        self.progress.steps = inner.progress.steps

    def begin(self, activity: str) -> None:
        self.progress.activity, self.progress.done, self.progress.seconds_left = activity, None, None

    def found(self, cost: int) -> None:
        self.progress.best = cost if self.progress.best is None else min(cost, self.progress.best)

    def report(self) -> None:
        self.progress.seconds = time.monotonic() - self.started
        if self.watcher:
            self.watcher(self.progress)

    def native(self, search: Callable[[_native.Control], T]) -> T:
        """Runs a search of the C++ core, and counts its steps."""
        control, before = _native.Control(), self.progress.steps

        def look() -> None:
            self.progress.steps = before + control.steps
            if control.best >= 0:
                self.found(control.best // self.cost_unit)

        return self.beside(lambda: search(control), control.stop, look)

    def beside(self, work: Callable[[], T], stop: Callable[[], None], look: Callable[[], None] = lambda: None) -> T:
        """Runs work beside this thread, which reports on it and stops it when the effort is over."""
        if self.is_over:
            stop()
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(work)
            try:
                while not running.done():
                    wait([running], min(POLL_SECONDS, self.seconds_left or POLL_SECONDS))
                    look()
                    self.report()
                    if self.is_over:
                        stop()
                look()
                return running.result()
            finally:
                if not running.done():
                    stop()

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """The first Ctrl-C only sets `interrupt`, so that the best program so far is not lost."""
        if threading.current_thread() is not threading.main_thread():
            yield
            return

        def on_interrupt(*_: object) -> None:
            if self.interrupt.is_set():
                raise KeyboardInterrupt
            self.interrupt.set()

        previous = signal.signal(signal.SIGINT, on_interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, previous)
