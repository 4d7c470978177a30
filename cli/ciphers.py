"""The `cipher` command."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .display import print_json, print_notes, print_rows, progress_line
from .options import Isa, Json, also, searching


@also(searching)
def cipher(
    name: Annotated[str, Argument(metavar="CIPHER", help="A name from `list`.")],
    isa: Isa,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="DIR", help="Write the .S and the .h here.")
    ] = None,
    json: Json = False,
    **options: Any,
) -> None:
    """Build a whole cipher from searched kernels, and run it in a simulator.

    The budget holds for each kernel that is not in the store.
    """
    from .. import api

    with progress_line() as progress:
        result = api.cipher(name, isa, output=output, progress=progress, **options)
    print_notes(
        [
            *result.notes,
            *(f"wrote {output / file}" if output else f"-o DIR would write {file}" for file in result.files),
        ]
    )
    if json:
        return print_json(result.to_json())
    heading = ("Routine", "Flash", "Stack", f"Cycles ({result.cycles_are})")
    print_rows(
        [
            heading,
            *((symbol, cost.flash, cost.stack, cost.cycles) for symbol, cost in result.routines.items()),
        ]
    )
    stored = sum(kernel.origin == "store" for kernel in result.kernels)
    vectors = f"{result.published_vectors} published and {result.random_vectors} random vectors, in both directions"
    print()
    print_rows(
        [
            ("Flash:", f"{result.flash} bytes on {result.isa}"),
            ("RAM:", f"{result.ram} bytes: the expanded key and the deepest stack"),
            ("Kernels:", f"{len(result.kernels)}, each proved by Z3; {stored} from the store"),
            ("Verified:", f"{', '.join(result.verified)}: {vectors}; saved registers intact"),
        ]
    )
