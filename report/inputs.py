"""Reads what `regenerate` left in a folder: the store's kernels, and a JSON file for each cipher entry."""

import shlex
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..search import store
from ..search.task import reported
from ..support.errors import InputError, quoted
from ..support.files import read_text
from ..support.schema import expect, get, located
from ..support.sequences import natural_order
from ..support.stored import check_format_number, json_object, read_sealed

FORMAT = 1
ABIS = ("bare", "c")

_Count = Annotated[int, Meta(ge=0, le=10**12)]
_Positive = Annotated[int, Meta(ge=1, le=10**12)]
# These say how a kernel was searched for, not what it is.
_UNTOLD_OPTIONS = {"--isa", "--seed", "--steps", "--time", "--jobs", "--memory"}
_UNTOLD_FLAGS = {"--fresh", "--prove"}


@dataclass(frozen=True)
class StoredKernel:
    isa: str
    command: str
    arguments: str
    cycles: int
    bytes: int
    # What was minimised. The bound is in this unit.
    unit: str
    lower_bound: float
    bound_method: str
    optimal: bool
    registers: int
    placement: str
    # Only on a cell library.
    area_ge: float | None = None


class Routine(Struct, frozen=True):
    flash: _Count
    stack: _Count
    cycles: _Count


class Profile(Struct, frozen=True):
    """Where the cycles of one routine go."""

    routine: str
    bytes: _Positive
    rounds: _Positive
    blocks: _Positive
    layers: dict[str, _Count]

    @property
    def cycles(self) -> int:
        return sum(self.layers.values())

    @property
    def all_rounds(self) -> int:
        return self.rounds * self.blocks


class Point(Struct, frozen=True):
    flash: _Count
    cycles: _Count


class CipherEntry(Struct, frozen=True):
    """The JSON file beside a cipher's code, as far as the report reads it."""

    # Relative to the folder.
    file: str
    cipher: str
    isa: str
    abi: str
    flash: _Positive
    cycles_are: str
    scenario: Literal[1, 2] | None = None
    fix_order: bool = False
    secret_addresses: bool = False
    max_flash: _Count | None = None
    # The routines that were asked for, if not all.
    only: tuple[str, ...] = ()
    ram: _Count = 0
    # Of the scenario; 0 without one.
    cycles: _Positive = 0
    variant: str = ""
    routines: dict[str, Routine] = {}
    profile: Profile | None = None
    frontier: tuple[Point, ...] = ()

    @property
    def folder(self) -> str:
        return str(PurePosixPath(self.file).parent)

    @property
    def prefix(self) -> str:
        """What the names of its routines begin with."""
        return f"{PurePosixPath(self.file).stem}_"


def _command(text: str) -> tuple[str, str]:
    try:
        _, command, *words = shlex.split(text)
    except ValueError:
        raise InputError(f"{quoted(text)} is not a command") from None
    told = (w for before, w in zip(["", *words], words) if not {before, w} & _UNTOLD_OPTIONS and w not in _UNTOLD_FLAGS)
    return command, " ".join(told)


def _kernel(data: dict[str, Any]) -> StoredKernel:
    kernel, model, bound = get(data, "kernel", dict), store.stored_model(data), store.stored_bound(data)
    unit, placement = get(model, "cost", str), model["placement"]
    command, arguments = _command(get(data, "command", str))
    return StoredKernel(
        isa=get(kernel, "isa", str),
        command=command,
        arguments=arguments,
        cycles=get(kernel, "cycles", _Count),
        bytes=get(kernel, "bytes", _Count),
        unit=unit,
        lower_bound=reported(bound.value, model),
        bound_method=bound.method,
        # The store does not count a kernel's AND gates.
        optimal=kernel[unit] == bound.value if unit in kernel else bound.value > 0 and data.get("stopped") == "optimal",
        registers=model["registers"],
        placement=placement if isinstance(placement, str) else "given",
        area_ge=get(kernel, "area_ge", float) if "area_ge" in kernel else None,
    )


def read_kernels(folder: Path) -> list[StoredKernel]:
    kernels = []
    for path in sorted((folder / "store").glob("*.json")):
        with located(str(path)):
            kernels.append(_kernel(read_sealed(path, store.FORMAT)))
    return sorted(kernels, key=lambda kernel: (kernel.isa, kernel.command, natural_order(kernel.arguments)))


def _cipher(file: str, content: dict[str, Any]) -> CipherEntry:
    data = {key: value for key, value in content.items() if value is not None}
    check_format_number(data, FORMAT)
    if get(data, "abi", str) not in ABIS:
        raise InputError(f"abi must be {' or '.join(ABIS)}")
    if "scenario" in data and (missing := {"cycles", "ram"} - data.keys()):
        raise InputError(f"{min(missing)} is missing")
    return expect(data | {"file": file, "profile": data.get("profile") or None}, CipherEntry)


def read_ciphers(folder: Path) -> list[CipherEntry]:
    entries = []
    for path in sorted(folder.glob("*/ciphers/**/*.json")):
        text = read_text(path)
        with located(str(path)):
            entries.append(_cipher(path.relative_to(folder).as_posix(), json_object(text)))
    return sorted(
        entries, key=lambda e: (natural_order(e.cipher), e.abi, e.isa, e.scenario or 0, e.fix_order, -e.flash)
    )
