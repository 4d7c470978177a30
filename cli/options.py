"""Options that several commands share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

Command = TypeVar("Command", bound=Callable[..., Any])

ISA_HELP = "A target's name (see `list`), or a TOML file."
Isa = Annotated[str, Option("--isa", metavar="ISA", help=ISA_HELP)]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
Jobs = Annotated[int | None, Option(metavar="N", help="Threads.  [default: all cores]")]
Inverse = Annotated[bool, Option("--inverse", help="Take the inverse.")]
Outputs = Annotated[str | None, Option(metavar="in-place|any", help="Where the outputs may lie.  [default: in-place]")]
Registers = Annotated[int | None, Option(metavar="N", help="At most so many, inputs included.")]
MaxDepth = Annotated[int | None, Option(metavar="GATES", help="On a target of gates: the most on any path.")]
MsbFirst = Annotated[bool, Option("--msb-first", help="Bit 0 of the S-box is the most significant.")]
OutputBits = Annotated[int | None, Option(metavar="N", help="The S-box's output width, if not its largest entry's.")]
KernelFile = Annotated[
    Path | None, Option("-o", "--output", metavar="PATH", help="Write a GNU macro (.S), or JSON (.json).")
]

FORMAT_HELP = "macro, listing, function, inline, avrasm2, c, verilog or dot."
Format = Annotated[str | None, Option("--format", metavar="FORMAT", help=f"Print or write it as {FORMAT_HELP}")]


def searching(
    time: Annotated[
        float | None, Option(metavar="SECONDS", help="For search and proof together.  [default: 10]")
    ] = None,
    steps: Annotated[
        int | None, Option(metavar="N", help="Instead of --time, for a result that can be repeated.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Seeds the search.")] = 0,
    jobs: Jobs = None,
    minimize: Annotated[
        str, Option(metavar="cycles|bytes", help="The other breaks ties. A cell library minimises its area.")
    ] = "cycles",
    fresh: Annotated[bool, Option("--fresh", help="Read no stored result.")] = False,
) -> None:
    """A group of options; see `also`."""


def pinning(
    in_registers: Annotated[
        str | None, Option("--in", metavar="REGS", help="The inputs' registers, operand 0 first.")
    ] = None,
    out_registers: Annotated[str | None, Option("--out", metavar="REGS", help="The outputs' registers.")] = None,
    scratch: Annotated[str | None, Option(metavar="REGS", help="The only other registers that it may change.")] = None,
    reserve: Annotated[str | None, Option(metavar="REGS", help="Registers that it must not use.")] = None,
    name: Annotated[str | None, Option(metavar="NAME", help="The name of the macro, function or module.")] = None,
) -> None:
    """A group of options; see `also`."""


def also(*groups: Callable[..., None]) -> Callable[[Command], Command]:
    """Gives a command the options of the groups. They reach it through its **options."""

    def extend(command: Command) -> Command:
        functions: list[Callable[..., Any]] = [command, *groups]
        parameters = [p for each in functions for p in inspect.signature(each).parameters.values()]
        named = [p.replace(kind=p.KEYWORD_ONLY) for p in parameters if p.kind != p.VAR_KEYWORD]
        command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in named}
        return command

    return extend
