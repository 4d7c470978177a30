"""The `hardware` command."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .display import kernel_count, labelled, print_json, print_notes, print_rows, progress_line, written_notes
from .options import Json, also, searching


@also(searching)
def hardware(
    source: Annotated[str, Argument(metavar="CIPHER", help="A name from `list`, or your spec in a .py file.")],
    architecture: Annotated[
        str | None, Option(metavar="round|column|cell", help="What one cycle computes.  [default: round]")
    ] = None,
    shares: Annotated[int | None, Option(metavar="3|4", help="Make a threshold implementation.")] = None,
    cells: Annotated[str, Option(metavar="ISA", help="The cell library: a name, or a target file.")] = "nangate45",
    coprocessor: Annotated[
        bool, Option("--coprocessor", help="Put a permutation's column core on a 16-bit bus, with a C driver.")
    ] = False,
    output: Annotated[Path | None, Option("-o", "--output", metavar="DIR", help="Write the files here.")] = None,
    json: Json = False,
    **options: Any,
) -> None:
    """Write a cipher as Verilog, run it in Icarus Verilog, and count its area with Yosys.

    The budget holds for each circuit that is not in the store.
    """
    from .. import api
    from ..emit.text import counted

    with progress_line() as progress:
        result = api.hardware(
            source,
            architecture,
            shares=shares,
            cells=cells,
            coprocessor=coprocessor,
            output=output,
            progress=progress,
            **options,
        )
    print_notes([*result.notes, *written_notes(output, result.files)])
    if json:
        return print_json(result.to_json())
    rows = {
        "Module": result.module,
        "Area": f"{result.area_ge:.0f} GE in {sum(result.cells.values())} cells of {result.library}, by Yosys",
        "Speed": f"{counted(result.cycles_per_round, 'cycles')} a round, with at most {result.depth} gates on a path",
    }
    if result.core_area_ge:
        rows["Area"] += f"; {result.area_ge / result.core_area_ge:.2f} times the core's {result.core_area_ge:.0f}"
    if result.cycles_per_block:
        rows["Speed"] += f"; {result.cycles_per_block} a block of HANUMAN, through the driver"
    if result.shares > 1:
        rows["Shares"] = f"{result.shares}, with {counted(result.random_bits, 'fresh bits')} a cycle"
    rows["Circuits"] = kernel_count(result.kernels)
    rows["Verified"] = f"iverilog: {counted(result.vectors, 'vectors')}, before and after synthesis"
    print_rows(labelled(rows))
