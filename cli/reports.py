"""The `report` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .display import print_json
from .options import Json


def report(
    folder: Annotated[
        Path | None, Argument(metavar="[FOLDER]", help="One that regenerate wrote. Default: the shipped results.")
    ] = None,
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="The folder to write to.")] = Path("report"),
    json: Json = False,
) -> None:
    """Write an HTML page, Markdown tables and plots of built kernels and ciphers.

    Kernels stand beside their lower bounds, and ciphers beside the published figures. Nothing is searched or simulated.
    """
    from .. import api

    done = api.report(folder, output=output)
    if json:
        return print_json(vars(done))
    print(*done.files, sep="\n")
