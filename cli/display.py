"""The progress line, notes and tables."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..api import KernelResult, Progress


def _describe(progress: "Progress") -> str:
    parts = [f"{progress.seconds:.1f} s", progress.activity]
    if progress.done is not None:
        parts[-1] += f" {progress.done:.0%}"
    if progress.seconds_left is not None:
        parts[-1] += f" (about {progress.seconds_left:.0f} s left)"
    if progress.best is not None:
        parts += [f"best {progress.best}", f"bound {progress.lower_bound}"]
    if progress.steps:
        parts.append(f"{progress.steps / 1e6:.1f}M steps")
    return ", ".join(parts)


@contextmanager
def progress_line() -> Iterator["Callable[[Progress], None] | None"]:
    """Live on a terminal, and silent anywhere else."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    with Live(console=Console(stderr=True), transient=True, refresh_per_second=8, redirect_stdout=False) as live:
        yield lambda progress: live.update(Text(_describe(progress), no_wrap=True, overflow="ellipsis"))


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data))


def print_rows(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        print((indent + "  ".join(str(cell).ljust(width) for cell, width in zip(row, widths))).rstrip())


def labelled(texts: Mapping[str, str]) -> list[tuple[str, str]]:
    """A row for each text that is not empty, with a colon after its label."""
    return [(f"{label}:", text) for label, text in texts.items() if text]


def kernel_count(kernels: Sequence["KernelResult"]) -> str:
    """How many kernels a build has, and where they come from."""
    stored = sum(kernel.origin == "store" for kernel in kernels)
    return f"{len(kernels)}, each proved by Z3; {stored} from the store"


def written_notes(folder: Path | None, files: Iterable[str]) -> list[str]:
    return [f"wrote {folder / file}" if folder else f"-o DIR would write {file}" for file in files]
