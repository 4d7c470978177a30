"""The `hardware` command."""

import os
import time
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Unpack

from ..ciphers.hardware.building import Designer, measured, source_of
from ..ciphers.hardware.circuits import Searches
from ..ciphers.hardware.datapaths import DATAPATHS
from ..ciphers.hardware.library import Library
from ..isa.loader import load_target
from ..search.options import RunOptions, effort_of, minimized
from ..search.result import KernelResult
from ..support.errors import InputError
from ..support.files import check_writable, write_files
from ..support.options import PathLike, check_keywords, check_positive, choice
from ..verify.hardware import PROGRAMS
from ..verify.tools import require

_SHARED = (
    "the S-boxes are checked to be uniform, and the netlist to be non-complete; the input must be shared uniformly, "
    "keys are not shared, and nothing has been measured on a device"
)
_HELD_KEY = "the key must stay at its port until the result has left; the area has no register for it"


@dataclass(frozen=True, kw_only=True)
class HardwareResult:
    """A core that has passed its test bench. `files` maps names to contents. docs/hardware.md explains the figures."""

    cipher: str
    architecture: str
    shares: int
    library: str
    # The top module.
    module: str
    files: dict[str, str] = field(repr=False)
    # As Yosys counts it, with the registers, the ports' multiplexers and the control.
    area_ge: float
    cells: dict[str, int] = field(repr=False)
    # The most gates on any path.
    depth: int
    cycles_per_round: int
    # The random bits that a shared core takes in each cycle.
    random_bits: int
    # Only for a coprocessor: the area of the core without it, and the cycles that its driver's mode takes.
    core_area_ge: float | None
    cycles_per_block: int | None
    vectors: int
    verified: tuple[str, ...]
    kernels: tuple[KernelResult, ...] = field(repr=False)
    seconds: float
    notes: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        kernels = [{"command": k.command, "area_ge": k.area_ge, "origin": k.origin} for k in self.kernels]
        whole = {each.name: getattr(self, each.name) for each in fields(self)}
        return {"format": 1, **whole, "files": list(self.files), "kernels": kernels, "seconds": round(self.seconds, 3)}


def hardware(
    cipher: PathLike,
    architecture: str | None = None,
    *,
    shares: int | None = None,
    cells: PathLike = "nangate45",
    coprocessor: bool = False,
    output: PathLike | None = None,
    **options: Unpack[RunOptions],
) -> HardwareResult:
    """A spec as Verilog with a test bench, written into the folder `output` if there is one.

    The architecture is round, or column for a coprocessor, unless it is given. The budget holds for each circuit that
    is not stored.
    """
    check_keywords(options, RunOptions)
    started = effort_of(options).started
    architecture = choice("--architecture", architecture or ("column" if coprocessor else "round"), list(DATAPATHS))
    shares = 1 if shares is None else shares
    check_positive("--shares", shares)
    if coprocessor and (architecture != "column" or shares > 1):
        raise InputError("--coprocessor wraps the column core without shares")
    library = Library(load_target(cells))
    if minimized(library.target, options) == "bytes":
        raise InputError("hardware minimises the area, so it cannot go with --minimize bytes")
    source, searches = source_of(os.fspath(cipher)), Searches(library, cells, options)
    designer = Designer(source, searches)
    if output is not None:
        check_writable(Path(output, library.models_file))
    for program in (*PROGRAMS, *(["cc"] if coprocessor else [])):
        require(program)
    design = designer.coprocessor() if coprocessor else designer.core(architecture, shares)
    figures = measured(design)
    core_area = measured(designer.core(architecture, shares)).synthesis.area_ge if coprocessor else None
    if output is not None:
        write_files(Path(output), design.files)
    notes = [note for kernel in searches.results for note in kernel.notes]
    notes += [_SHARED] if shares > 1 else []
    notes += [_HELD_KEY] if design.holds_key else []
    return HardwareResult(
        cipher=source.name,
        architecture=architecture,
        shares=shares,
        library=library.target.name,
        module=design.name,
        files=design.files,
        area_ge=figures.synthesis.area_ge,
        cells=figures.synthesis.cells,
        depth=figures.synthesis.depth,
        cycles_per_round=design.cycles_per_round,
        random_bits=design.fresh_bits,
        core_area_ge=core_area,
        cycles_per_block=figures.cycles_per_block,
        vectors=design.vectors,
        verified=("iverilog", "yosys", *(["non-complete", "uniform S-boxes"] if shares > 1 else [])),
        kernels=searches.results,
        seconds=time.monotonic() - started,
        notes=tuple(dict.fromkeys(notes)),
    )
