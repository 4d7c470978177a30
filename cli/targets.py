"""The `isa show` and `isa check` commands."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from ..emit.text import counted, high_first, ranges
from ..support.errors import InputError, VerificationError
from .display import labelled, print_json, print_notes, print_rows
from .options import ISA_HELP, Json

if TYPE_CHECKING:
    from ..api import IsaReport


isa = Typer(help="Show a target, start a new one, or check its file.", rich_markup_mode=None)


def _print_target(shown: dict[str, Any]) -> None:
    abi, tools = shown["abi"], shown["tools"]
    rows = {
        "Target": f"{shown['name']}: {shown['description']}",
        "File": ", which extends ".join(shown["files"]),
        "Registers": f"{ranges(shown['registers'])}, of {shown['word_bits']} bits",
        "Kernels use": ranges(shown["allocatable"]),
        "Flags": " ".join(shown["flags"]),
        "Arguments": " ".join(map(high_first, abi["arguments"])),
        "Saved": ranges(abi["saved"]),
        "Constants": ", ".join(f"{name} = {value}" for name, value in abi["constants"].items()),
        "Variants": " ".join(shown["variants"]),
        "Tools": ", ".join(filter(None, (tools[key] for key in ("assembler", "simulator", "cpu")))) or "Z3 alone",
    }
    print_rows(labelled(rows))
    costs = ["Area, GE"] if any("area_ge" in each for each in shown["instructions"]) else ["Cycles", "Bytes"]
    for table in (
        [("Operand", "Values"), *shown["operands"].items()],
        [("Instruction", *costs, "Searched for"), *(tuple(each.values()) for each in shown["instructions"])],
        [("Idiom", "Instructions"), *((name, "; ".join(lines)) for name, lines in shown["idioms"].items())],
    ):
        if table[1:]:
            print()
            print_rows(table)


def _print_report(report: "IsaReport") -> None:
    lines = [f"ok: {line}" for line in report.passed]
    if report.supported:
        lines.append(f"supports: {', '.join(report.supported)}")
    lines += (f"missing: {command} needs {'; '.join(needs)}" for command, needs in report.unsupported.items())
    for reason, forms in report.unsearched.items():
        mnemonics = " ".join(dict.fromkeys(syntax.split()[0] for syntax in forms))
        lines.append(f"no search will use {counted(len(forms), 'forms')} ({reason}): {mnemonics}")
    print("".join(f"{line}\n" for line in lines), end="", flush=True)


@isa.command()
def show(
    target: Annotated[str | None, Argument(metavar="[ISA]", help=ISA_HELP)] = None,
    starter: Annotated[
        bool, Option("--starter", help="Print a commented file that extends ISA, or else stands alone.")
    ] = False,
    output: Annotated[Path | None, Option("-o", "--output", metavar="PATH", help="Write that file here.")] = None,
    json: Json = False,
) -> None:
    """Print a target with all that it inherits, or a starter file for a new one."""
    from .. import api

    if starter or output:
        text = api.isa_starter(target, output=output)
        if output:
            print_notes([f"wrote {output}; edit it, then run: slicesmith isa check {output}"])
        if json:
            print_json({"text": text})
        elif not output:
            print(text, end="")
    elif target is None:
        raise InputError("give a target, such as avr, or --starter")
    else:
        (print_json if json else _print_target)(api.isa_show(target))


@isa.command()
def check(
    target: Annotated[str, Argument(metavar="ISA", help=ISA_HELP)],
    assembler: Annotated[str | None, Option(metavar="NAME", help="Instead of the file's: llvm, say.")] = None,
    cpu: Annotated[str | None, Option(metavar="NAME", help="The assembler's processor; for llvm, a triple.")] = None,
    json: Json = False,
) -> int:
    """Name each mistake in a target's file, and compare it with its assembler and simulator."""
    from .. import api

    report = api.isa_check(target, assembler=assembler, cpu=cpu)
    if json:
        print_json(asdict(report))
    else:
        _print_report(report)
        print_notes(report.notes)
        if report.mistakes:
            count = f"slicesmith: {counted(len(report.mistakes), 'mistakes')}"
            print(*report.mistakes, count, sep="\n", file=sys.stderr)
    if not report.mistakes:
        return 0
    return VerificationError.exit_code if report.is_readable else InputError.exit_code
