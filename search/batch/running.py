"""Runs a batch: a file of many S-boxes becomes one CSV."""

import csv
import io
import math
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

from ...emit.text import counted, identifier
from ...isa.kernel import Pins
from ...sboxes.lists import Listed, ListReader
from ...sboxes.table import Sbox
from ...support.errors import INTERRUPTED, InputError
from ...support.files import check_writable, digest, home, is_file, write_atomically
from ...support.memory import MIN_MEMORY, memory_bytes
from ...support.options import check_positive
from ...support.processes import Pool
from ..cluster import Cluster
from ..effort import POLL_SECONDS, Effort
from ..options import RunOptions, effort_of, is_in_place, minimized
from ..sbox.job import PackedTarget, SboxOptions, transformed
from ..sbox.request import AND_GATES, SboxRequest
from .journal import Journal, journal_at
from .rows import BAD_INPUT, OK, PENDING, WRONG, Row, RowRequest, compute, compute_on_cluster

# Of the journal's rows.
FORMAT = 1
COLUMNS = (
    *("line", "name", "status", "inputs", "outputs", "bijective", "differential_uniformity", "linearity", "degree"),
    *("cost", "lower_bound", "optimal", "cycles", "bytes", "instructions", "registers", "stopped", "verified"),
    *("table", "error"),
)
MAX_NOTES = 10
_NOT_IN_ROWS = ("jobs", "progress", "memory", "scheduler", "inverse", "msb_first")


class BatchOptions(RunOptions):
    """The options of `batch` that do not name files."""

    inverse: bool
    msb_first: bool
    outputs: str | None
    registers: int | None
    pairs: bool
    wide_copies: bool
    free_not: bool
    prove: bool
    memory: str | int | None
    scheduler: str | None


@dataclass(frozen=True)
class BatchResult:
    """What a batch did.

    The CSV holds the rows. `statuses` counts them; `resumed` of them were finished by an earlier run.
    """

    output: Path
    statuses: dict[str, int]
    resumed: int
    seconds: float
    interrupted: bool
    notes: tuple[str, ...]

    @property
    def rows(self) -> int:
        return sum(self.statuses.values())

    @property
    def exit_code(self) -> int:
        return INTERRUPTED if self.interrupted else int(WRONG in self.statuses)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"output": str(self.output), "rows": self.rows, "seconds": round(self.seconds, 3)}


def run_batch(
    reader: ListReader, isa: PackedTarget, output: Path, kernels: Path | None, options: BatchOptions
) -> BatchResult:
    # The batch as a whole has no deadline.
    effort = replace(effort_of(options), deadline=math.inf, steps=None)
    settings, memory = _row_settings(reader, isa, options), options["memory"]
    share = memory_bytes(memory) if memory is not None else max(MIN_MEMORY, memory_bytes(None) // effort.jobs)
    check_writable(output)
    if kernels is not None:
        check_writable(kernels / "kernel.S")
    if output.exists() and is_file(str(reader.path)) and output.samefile(reader.path):
        raise InputError(f"{reader.path} holds the S-boxes, so it cannot take the results")

    checkpoint = home("checkpoints") / f"batch-{digest([FORMAT, settings, isa.target.digest, output.resolve()])}.sqlite"
    row_options = cast(SboxOptions, settings | {"memory": share if options["prove"] else None, "jobs": 1})
    run = _Run(reader, options["inverse"], options["msb_first"], isa, row_options, effort)
    total = run.count()
    with effort.interruptible(), journal_at(checkpoint, effort.notes) as journal:
        resumed = run.compute(journal, total, options["scheduler"])
        write_atomically(output, run.lines(journal, kernels))
    if PENDING in run.statuses:
        effort.notes.append("the batch is unfinished; the same command resumes it")
    else:
        checkpoint.unlink(missing_ok=True)
    seconds = time.monotonic() - effort.started
    return BatchResult(output, dict(run.statuses), resumed, seconds, PENDING in run.statuses, tuple(effort.notes))


def _row_settings(reader: ListReader, isa: PackedTarget, options: BatchOptions) -> dict[str, Any]:
    """The options that decide a row's result, and so name the checkpoint. One that no row could take is refused."""
    minimize = minimized(isa.target, options, AND_GATES)
    is_in_place(options["outputs"], Pins())
    check_positive("--registers", options["registers"])
    probe = Sbox((0, 1), 1 if reader.output_bits is None else reader.output_bits)
    probe = probe.with_outputs([0])
    SboxRequest(probe, isa.target, minimize, pairs=options["pairs"], wide_copies=options["wide_copies"]).check()
    given = {key: value for key, value in options.items() if key not in _NOT_IN_ROWS and value is not None}
    return {"seed": 0, "fresh": False, "outputs": None, "registers": None} | given | {"minimize": minimize}


@dataclass
class _Run:
    """One run of a batch. It goes through the file three times: to count, to compute, and to write."""

    reader: ListReader
    inverse: bool
    msb_first: bool
    isa: PackedTarget
    options: SboxOptions
    effort: Effort
    statuses: Counter[str] = field(default_factory=Counter)

    def _entries(self) -> Iterator[tuple[Listed, str]]:
        """The S-boxes of the file, each with its key in the journal, which survives changes to other lines."""
        for entry in self.reader:
            try:
                entry = replace(entry, sbox=entry.sbox and transformed(entry.sbox, self.inverse, self.msb_first))
            except InputError as error:
                entry = replace(entry, sbox=None, error=str(error))
            yield entry, digest([entry.name, entry.sbox and entry.sbox.to_json()])

    def _note(self, note: str) -> None:
        notes = self.effort.notes
        if note not in notes and len(notes) <= MAX_NOTES:
            notes.append(note if len(notes) < MAX_NOTES else "there are more; the CSV has every row's error")

    def count(self) -> int:
        total, cause = 0, ""
        for entry, _ in self._entries():
            total += bool(entry.sbox)
            cause = cause or (entry.error and f"; line {entry.line}: {entry.error}")
        if not total:
            raise InputError(f"{self.reader.path} lists no S-box, such as a line `name,C56B90AD3EF84712`{cause}")
        for note in self.reader.notes:
            self._note(note)
        return total

    def compute(self, journal: Journal, total: int, scheduler: str | None) -> int:
        """Computes the rows that the journal lacks, and returns how many it had already."""
        effort, progress, finished = self.effort, self.effort.progress, 0
        resumed = sum(bool(entry.sbox and journal.get(key)) for entry, key in self._entries())
        with ExitStack() as stack:
            pool = _Workers(stack, effort.jobs, scheduler)

            def collect(room: int) -> None:
                nonlocal finished
                while len(pool.running) > room and not effort.is_over:
                    for key, row in pool.finished():
                        journal.put(key, row)
                        finished += 1
                    progress.activity = f"{resumed + finished} of {counted(total, 'S-boxes')}"
                    progress.done = (resumed + finished) / total
                    if finished:
                        progress.seconds_left = progress.seconds / finished * (total - resumed - finished)
                    effort.report()
                    if len(pool.running) > room:
                        effort.interrupt.wait(POLL_SECONDS)

            for entry, key in self._entries():
                if effort.is_over:
                    break
                if entry.sbox and key not in pool.running and not journal.get(key):
                    options = self.options | {"name": entry.name and f"{entry.name}_sbox"}
                    pool.submit(key, RowRequest(replace(entry.sbox, name="sbox"), self.isa, options))
                    collect(2 * pool.width)
            collect(0)
        if pool.fell_back:
            self._note("the cluster did not finish some of the rows, so those ran on this machine")
        return resumed

    def lines(self, journal: Journal, kernels: Path | None) -> Iterator[str]:
        yield _csv_line(dict(zip(COLUMNS, COLUMNS)))
        for number, (entry, key) in enumerate(self._entries(), 1):
            row: Row = {"line": entry.line, "name": entry.name, "status": BAD_INPUT, "error": entry.error}
            if table := entry.sbox:
                row |= {"inputs": table.inputs, "outputs": table.outputs, "bijective": table.is_permutation}
                row |= {"table": " ".join(map(str, table.table)), "status": PENDING} | (journal.get(key) or {})
            self.statuses[row["status"]] += 1
            for note in [f"line {entry.line}: {row['error']}"] if row["error"] else row.get("notes", ()):
                self._note(note)
            if kernels and row["status"] == OK:
                write_atomically(kernels / f"{number}-{identifier(entry.name or 'sbox')}.S", row["macro"])
            yield _csv_line(row)


class _Workers:
    """Rows at work, here or on a cluster. One that the cluster cannot finish runs here."""

    def __init__(self, stack: ExitStack, jobs: int, scheduler: str | None) -> None:
        self._cluster = None if scheduler is None else stack.enter_context(closing(Cluster(scheduler)))
        self._threads, self._processes = ThreadPoolExecutor(jobs), Pool()
        stack.callback(self._threads.shutdown, cancel_futures=True)
        stack.callback(self._processes.close)
        self._jobs, self.fell_back = jobs, False
        # By key: the request, its future, and the cluster if it runs there.
        self.running: dict[str, tuple[RowRequest, Any, Cluster | None]] = {}

    @property
    def width(self) -> int:
        return (self._cluster and self._cluster.threads) or self._jobs

    def submit(self, key: str, request: RowRequest) -> None:
        if self._cluster and self._cluster.threads:
            self.running[key] = request, self._cluster.submit(compute_on_cluster, request), self._cluster
        else:
            self._submit_here(key, request)

    def _submit_here(self, key: str, request: RowRequest) -> None:
        self.running[key] = request, self._threads.submit(compute, self._processes, request), None
        self.fell_back = self._cluster is not None

    def finished(self) -> Iterator[tuple[str, Row]]:
        for key, (request, future, cluster) in list(self.running.items()):
            if cluster.is_at_work(future) if cluster else not future.done():
                continue
            if (row := cluster.result(future) if cluster else future.result()) is None:
                self._submit_here(key, request)
            else:
                del self.running[key]
                yield key, row


def _csv_line(row: Row) -> str:
    def cell(value: object) -> str:
        text = str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
        # A spreadsheet would run it as a formula.
        return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text

    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cell(row.get(column, "")) for column in COLUMNS)
    return line.getvalue()
