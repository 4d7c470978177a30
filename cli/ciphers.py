"""The `cipher` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from .display import kernel_count, labelled, print_json, print_notes, print_rows, progress_line, written_notes
from .options import Isa, Json, also, searching

if TYPE_CHECKING:
    from ..api import CipherResult


def _building(
    max_flash: Annotated[int | None, Option(metavar="BYTES", help="Take the fastest variant within this.")] = None,
    max_ram: Annotated[int | None, Option(metavar="BYTES", help="The same, for data and stack.")] = None,
    scenario: Annotated[
        int | None, Option(metavar="1|2", help="Only FELICS's key schedule and CBC, or its CTR with keys in flash.")
    ] = None,
    abi: Annotated[str, Option(metavar="c|bare", help="bare: fixed addresses, and no register saved.")] = "c",
    key: Annotated[str | None, Option(metavar="HEX", help="Put this key's round keys in flash.")] = None,
    fix_order: Annotated[
        bool, Option("--fix-order", help="NOT standard CTR: skip the reordering of bits, as Bao et al. may.")
    ] = False,
    only: Annotated[
        str | None,
        Option(metavar="ROUTINES", help="Emit only these, such as set_key,encrypt. The caps count only them."),
    ] = None,
    aligned: Annotated[
        bool, Option("--aligned", help="Keys and blocks lie at multiples of the word size, as the header's types say.")
    ] = False,
    blocks_per_key: Annotated[
        int | None, Option(metavar="N", help="Weigh the key schedule against so many blocks.")
    ] = None,
    frontier: Annotated[
        bool, Option("--frontier", help="Also list the variants that none beats in flash, RAM and cycles.")
    ] = False,
    explain: Annotated[
        bool, Option("--explain", help="Also show the layouts chosen, each layer's cycles, and the runners-up.")
    ] = False,
    dump_ir: Annotated[bool, Option("--dump-ir", help="Print the variant's IR in place of the summary.")] = False,
    mcu: Annotated[
        str | None, Option(metavar="PART", help="The real part, as avr-gcc names it: its instructions and its memory.")
    ] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="The prefix of the files and symbols.")] = None,
    reserve: Annotated[str | None, Option(metavar="REGS", help="Registers to leave alone.")] = None,
    package: Annotated[
        str | None, Option(metavar="arduino|cmake", help="Write a library, with an example and a self-test.")
    ] = None,
    tables: Annotated[
        bool, Option("--tables", help="Allow look-ups, whose addresses depend on the key and the data.")
    ] = False,
    on_the_fly: Annotated[
        bool, Option("--on-the-fly", help="Compute the round keys in each encryption, and store only the key.")
    ] = False,
    prove: Annotated[bool, Option("--prove", help="Also prove the assembled routines equal to the spec.")] = False,
) -> None:
    """A group of options; see `also`."""


@also(_building, searching)
def cipher(
    source: Annotated[str, Argument(metavar="CIPHER", help="A name from `list`, or your description in a .py file.")],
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
        result = api.cipher(source, isa, output=output, progress=progress, **options)
    print_notes([*result.notes, *written_notes(output, result.files)])
    if json:
        return print_json(result.to_json())
    if options["dump_ir"]:
        return print(result.ir, end="")
    costs = ((symbol, cost.flash, cost.stack, cost.cycles) for symbol, cost in result.routines.items())
    print_rows([("Routine", "Flash", "Stack", f"Cycles ({result.cycles_are})"), *costs])
    print()
    print_rows(_summary(result, options))
    if result.explanation:
        _print_explanation(result.explanation, result.figures()["profile"], result.cycles_are)
    if options["frontier"]:
        print()
        variants = ([each[key] for key in ("flash", "ram", "cycles", "variant")] for each in result.frontier)
        print_rows([("Flash", "RAM", f"Cycles ({result.cycles_are})", "Variant"), *variants])


def _summary(result: "CipherResult", options: dict[str, Any]) -> list[tuple[str, str]]:
    scenario = options["scenario"]
    vectors = f"{result.published_vectors} published and {result.random_vectors} random vectors"
    ram = (
        f"Scenario {scenario}, abi {options['abi']}"
        if scenario
        else "key or state, any tables there, and the deepest stack"
    )
    rows = {
        "Variant": result.variant,
        "Flash": f"{result.flash} bytes on {result.isa}",
        "RAM": f"{result.ram} bytes: {ram}",
        "Cycles": f"{result.cycles} ({result.cycles_are})" if scenario else "",
        "Kernels": kernel_count(result.kernels),
        "Tables": "addresses depend on secrets" if result.figures().get("secret_addresses") else "",
        "Proved": (", ".join(result.proved) or "nothing") if options["prove"] else "",
        "Verified": f"{', '.join(result.verified)}: {vectors}; one path for all secrets",
    }
    return labelled(rows)


def _print_explanation(explanation: dict[str, Any], profile: dict[str, Any], cycles_are: str) -> None:
    print(f"\nLayout: {explanation['layout']}")
    if "[" in explanation["layout"]:
        print("In brackets are the digits of a bit's place in a word, the most significant first: n0 and up number")
        print("the S-box, s0 and up the bit within it; ~ counts backwards, and - holds junk. The rest pick the word.")
    print()
    layers = ((name, cycles, explanation["estimates"].get(name, "")) for name, cycles in profile["layers"].items())
    print_rows([(f"Layer of {profile['routine']}", f"Cycles ({cycles_are})", "Estimate for a call"), *layers])
    if explanation["runners_up"]:
        print()
        ranked = ((each["layout"], each["estimate"]) for each in (explanation, *explanation["runners_up"]))
        print_rows([("The layout and the runners-up", "Estimate for a call"), *ranked])
