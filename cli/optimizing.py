"""The `optimize` command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ..emit.text import counted
from ..support.files import check_writable
from .checking import File, selecting
from .display import print_json, print_notes, print_rows
from .kernels import summary, until_interrupted
from .options import also, searching

if TYPE_CHECKING:
    from ..api import OptimizeResult


@also(selecting, searching)
def optimize(
    file: File,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="PATH", help="Write a copy of the file with the new code, or JSON (.json)."),
    ] = None,
    diff: Annotated[bool, Option("--diff", help="Print only a unified diff; the summary goes to stderr.")] = False,
    scratch: Annotated[
        str | None, Option(metavar="REGS", help="Those it may change, and no code needs after it.  [default: the dead]")
    ] = None,
    reserve: Annotated[str | None, Option(metavar="REGS", help="Registers that it must not use.")] = None,
    **options: Any,
) -> int:
    """Make a file of assembly, or a part of it, cheaper wherever new code is proved to do the same.

    This can undo masking: only the results are kept, unless --in names the shares.
    """
    from .. import api
    from ..check.optimizer.results import check_apart

    as_json = options.pop("json")
    if output:
        check_writable(output)
        check_apart(file, output)
    result, code = until_interrupted(api.optimize, file, scratch=scratch, reserve=reserve, **options)
    print_notes(result.notes)
    if output:
        result.save(output)
        is_alone = result.rewritten is None and output.suffix.lower() != ".json"
        print_notes([f"wrote {output}, with the new code alone" if is_alone else f"wrote {output}"])
    if as_json:
        print_json(result.to_json())
    elif diff:
        sys.stdout.flush()
        sys.stdout.buffer.write(result.diff.encode(result.encoding.removesuffix("_sig")))
        print_notes([f"saving: {_saving(result)}"])
    else:
        _print_summary(result)
    return code


def _print_summary(result: "OptimizeResult") -> None:
    assumed = [("Assumes:", "; ".join(result.assumptions))] if result.assumptions else []
    if result.is_straight:
        rows = [row for row in summary(result) if row[0] != "Assumes:"]
        print(result.replacement)
        print_rows([("Saving:", _saving(result)), *rows[:3], *assumed, *rows[3:]])
    else:
        rows = [row for row in summary(result) if row[0] in ("Verified:", "Stopped:")]
        print(result.diff.replace("\r", ""))
        print_rows([("Saving:", f"{_saving(result)}, with each instruction counted once"), *assumed, *rows])


def _saving(result: "OptimizeResult") -> str:
    old = f"{counted(result.original.cycles, 'cycles')}, {result.original.bytes} bytes"
    if not any(result.saving):
        return f"none; nothing cheaper than the code's own {old} was found"
    return f"{counted(result.saving.cycles, 'cycles')}, {result.saving.bytes} bytes (it took {old})"
