"""The commands that return one kernel."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

from typer import Argument, Option

from ..emit.text import counted, high_first, signed_names
from ..support.errors import INTERRUPTED, InputError
from ..support.files import check_writable
from .display import labelled, print_json, print_notes, print_rows, progress_line
from .options import (
    Format,
    Inverse,
    Isa,
    Json,
    KernelFile,
    MaxDepth,
    Outputs,
    Registers,
    also,
    pinning,
    searching,
)

if TYPE_CHECKING:
    from ..api import KernelResult

Result = TypeVar("Result", bound="KernelResult")
_STOPPED = {
    "optimal": "it is proved optimal",
    "time": "the time ran out",
    "steps": "the steps ran out",
    "memory": "the proof reached the memory cap",
    "exhausted": "the engines could go no further",
    "interrupt": "it was interrupted",
}


def _operands(data: dict[str, Any], side: str) -> str:
    return ", ".join(signed_names(map(high_first, data[side]), data["complemented"][side]))


def summary(result: "KernelResult") -> list[tuple[str, str]]:
    """The labelled lines that follow a kernel's code."""
    data, gates = result.to_json(), result.gate_bounds
    rows = {"Input": result.reading}
    rows["Cost"] = f"{counted(result.cycles, 'cycles')} ({result.cycles_are}), {result.bytes} bytes, "
    rows["Cost"] += counted(len(result.code), "instructions")
    if result.area_ge is not None:
        rows["Cost"] = f"{result.area_ge:g} GE, {counted(len(result.code), 'cells')}"
    if result.depth is not None:
        rows["Cost"] += f", depth {result.depth}"
    if result.xors is not None:
        rows["Cost"] += f", {result.xors} of them XORs"
    if figure := result.published:
        rows["Published"] = f"{figure.cycles} cycles ({figure.source}; {figure.variant})"
    operands = f"in {_operands(data, 'inputs')}; out {_operands(data, 'outputs')}"
    rows["Registers"] = f"{data['registers']}: {operands}; overwrites {', '.join(data['clobbers']) or 'no other'}"
    rows["Assumes"] = ", ".join(f"{name} = {value:#x}" for name, value in data["constants"].items())
    if memory := data.get("memory"):
        rows["Memory"] = f"{high_first(memory['pointer'])} points at {counted(memory['words'], 'words')}"
    rows["Afterwards"] = result.afterwards
    rows["Bound"] = result.claim
    if len(set(gates.values())) > 1:
        least = f"at least {gates['gates']}, and {gates['nonlinear_gates']} nonlinear"
        rows["Gates"] = f"{least}, with any number of registers"
    stopped = _STOPPED.get(result.stopped, result.stopped)
    if result.origin == "search":
        rows["Stopped"] = f"after {result.seconds:.1f} s: {stopped}"
    else:
        rows["Origin"] = f"the store, checked again (its search stopped as {stopped}); --fresh searches anew"
    rows["Verified"] = "; ".join([", ".join(result.verified), *result.not_verified])
    return labelled(rows)


def until_interrupted(search: Callable[..., Result], *arguments: object, **options: Any) -> tuple[Result, int]:
    """Runs a search under the progress line. It gives the result, the best so far after Ctrl-C, and the exit code."""
    from ..api import Interrupted

    try:
        with progress_line() as progress:
            return search(*arguments, progress=progress, **options), 0
    except Interrupted as interrupt:
        return cast(Result, interrupt.result), INTERRUPTED


def run_search(
    search: Callable[..., "KernelResult"],
    *arguments: object,
    output: Path | None,
    json: bool,
    format: str | None = None,
    **options: Any,
) -> int:
    from ..api.exports import export
    from ..emit.formats import check_format
    from ..isa.loader import load_target
    from ..search.threshold.search import SharedResult

    if format is not None:
        check_format(format, load_target(options["isa"]) if "isa" in options else None)
        if json and not output:
            raise InputError("--format and --json would both go to standard output; add -o PATH for the first")
    if output:
        check_writable(output)
    result, code = until_interrupted(search, *arguments, **options)
    print_notes(result.notes)
    has_stages = isinstance(result, SharedResult)
    if format is not None:
        text = export(result, format, output=output).text
        if not output:
            print_notes(result.not_verified)
            print(text, end="")
            return code
        print_notes([f"wrote {output}"])
    elif output:
        result.save(output)
        is_macro = output.suffix.lower() != ".json" and not has_stages
        print_notes([f"wrote {output}, which defines the macro {result.macro_name}" if is_macro else f"wrote {output}"])
    if json:
        print_notes(result.not_verified)
        print_json(result.to_json())
    else:
        print(result.macro() if has_stages else "".join(f"\t{line}\n" for line in result.code))
        print_rows(summary(result))
    return code


def result_options(isa: Isa, output: KernelFile = None, format: Format = None, json: Json = False) -> None:
    """A group of options; see `also`."""


Width = Annotated[int, Option(metavar="BITS", help="8, 16, 32 or 64.")]
Upper = Annotated[
    str,
    Option(metavar="free|clean", help="The bits above a narrow word: anything, or zero before and after."),
]


def _word_options(
    outputs: Outputs = None,
    registers: Registers = None,
    without: Annotated[str | None, Option(metavar="MNEMONIC,...", help="Instructions to leave out.")] = None,
    assume: Annotated[
        list[str] | None, Option(metavar="REG=VALUE", help="A constant that is already in a register.")
    ] = None,
) -> None:
    """A group of options; see `also`."""


def _rotation_options(
    width: Width,
    left: Annotated[int | None, Option(metavar="N", help="Rotate towards the high bits.")] = None,
    right: Annotated[int | None, Option(metavar="N", help="Rotate towards the low bits.")] = None,
    lanes: Annotated[int | None, Option(metavar="BITS", help="Rotate each field of this size by itself.")] = None,
    upper: Upper = "free",
) -> None:
    """A group of options; see `also`."""


@also(result_options, _rotation_options, _word_options, searching, pinning)
def rotate(**options: Any) -> int:
    """Search for the cheapest rotation of a word."""
    from .. import api

    return run_search(api.rotate, **options)


@also(result_options, _word_options, searching, pinning)
def word(
    expression: Annotated[
        str,
        Argument(metavar="EXPRESSION", help="With ^ & | ~ + - << >> <<< >>>; or assignments, separated by ;"),
    ],
    width: Width,
    upper: Upper = "free",
    keep: Annotated[str | None, Option(metavar="NAME,...", help="Inputs that must survive.")] = None,
    **options: Any,
) -> int:
    """Search for the cheapest program for an expression over words."""
    from .. import api

    return run_search(api.word, expression, width=width, upper=upper, keep=keep, **options)


def _matrix_options(
    inverse: Inverse = False,
    polynomial: Annotated[
        str | None, Option(metavar="P", help="The entries lie in GF(2^k) modulo P, such as x^4+x+1.")
    ] = None,
    power: Annotated[int | None, Option(metavar="N", help="Raise the matrix to this power.")] = None,
    packed: Annotated[bool, Option("--packed", help="It acts on the bits of registers, not on whole ones.")] = False,
    max_depth: MaxDepth = None,
) -> None:
    """A group of options; see `also`."""


@also(_matrix_options, result_options, _word_options, searching, pinning)
def linear(
    matrix: Annotated[str, Argument(metavar="MATRIX", help="A name from `list`, a file, or rows separated by ;")],
    **options: Any,
) -> int:
    """Search for the cheapest program for a linear layer."""
    from .. import api

    return run_search(api.linear, matrix, **options)
