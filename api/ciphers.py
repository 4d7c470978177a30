"""The `cipher` command."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Unpack

from ..ciphers.catalogue import find_cipher
from ..ciphers.checking import RANDOM_VECTORS, check_cipher
from ..ciphers.lowering import instructions, lower
from ..ciphers.sources import assembly, header
from ..isa.errors import InputError
from ..isa.files import check_writable, write_atomically
from ..isa.kernel import Kernel
from ..isa.loader import load_target
from ..isa.target import Target
from ..sboxes.table import Sbox
from ..verify.assemblers import toolchain
from ..verify.routines import Harness
from ..verify.simulation import simulator
from ..verify.tools import require
from .options import PathLike, RunOptions, check_keywords, effort_of
from .results import Interrupted, KernelResult
from .sboxes import sbox
from .words import rotate, word


@dataclass(frozen=True)
class RoutineCost:
    flash: int
    stack: int
    cycles: int


@dataclass(frozen=True, kw_only=True)
class CipherResult:
    """A verified cipher. `ram` is the expanded key and the deepest stack; `files` maps names to contents."""

    name: str
    isa: str
    files: dict[str, str] = field(repr=False)
    flash: int
    ram: int
    routines: dict[str, RoutineCost]
    cycles_are: str
    verified: tuple[str, ...]
    published_vectors: int
    random_vectors: int
    kernels: tuple[KernelResult, ...] = field(repr=False)
    seconds: float

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(note for kernel in self.kernels for note in kernel.notes))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "cipher": self.name,
            "isa": self.isa,
            "files": list(self.files),
            "flash": self.flash,
            "ram": self.ram,
            "routines": {name: asdict(cost) for name, cost in self.routines.items()},
            "cycles_are": self.cycles_are,
            "verified": list(self.verified),
            "vectors": {"published": self.published_vectors, "random": self.random_vectors},
            "kernels": [
                {"command": k.command, "cycles": k.cycles, "bytes": k.bytes, "origin": k.origin} for k in self.kernels
            ],
            "seconds": round(self.seconds, 3),
        }


class _Kernels:
    """Asks the other commands, once for each kernel."""

    def __init__(self, isa: PathLike, target: Target, options: RunOptions) -> None:
        self.isa, self.options = isa, options
        # Restoring a constant of the ABI would cost what such an instruction saves.
        self.without = sorted(
            {form.mnemonic for form in target.forms if target.abi.constants.keys() & form.meaning.writes}
        )
        self.results: dict[object, KernelResult] = {}

    def _once(self, key: object, search: Callable[[], KernelResult]) -> Kernel:
        if key not in self.results:
            self.results[key] = search()
        return self.results[key]._kernel

    def sbox(self, table: Sbox, pairs: bool) -> Kernel:
        return self._once(
            (table, pairs),
            lambda: sbox(table.table, self.isa, output_bits=table.outputs, pairs=pairs, **self.options),
        )

    def rotation(self, bits: int, left: int) -> Kernel:
        return self._once((bits, left), lambda: rotate(self.isa, bits, left=left, without=self.without, **self.options))

    def expression(self, text: str, bits: int) -> Kernel:
        return self._once((text, bits), lambda: word(text, self.isa, bits, without=self.without, **self.options))


def cipher(
    cipher: str, isa: PathLike, *, output: PathLike | None = None, **options: Unpack[RunOptions]
) -> CipherResult:
    """A cipher as assembly and a C header, written into the folder `output` if there is one.

    The budget holds for each kernel that is not in the store.
    """
    check_keywords(options, RunOptions)
    started, description, target = effort_of(options).started, find_cipher(cipher), load_target(isa)
    if len(target.abi.arguments) < 2:
        raise InputError(f"the file of {target.name} has no [abi] with two arguments, which a cipher needs")
    if output is not None:
        check_writable(Path(output, f"{description.symbol}.S"))
    for program in toolchain(target).programs:
        require(program)
    simulator(target)
    kernels = _Kernels(isa, target, options)
    try:
        routines = lower(description, target, kernels)
    except Interrupted:
        raise KeyboardInterrupt from None
    source = assembly(description, target, routines, [result.command for result in kernels.results.values()])
    files = {f"{description.symbol}.S": source, f"{description.symbol}.h": header(description, target)}
    harness = Harness(target, files, list(routines))
    traces = check_cipher(description, harness)
    measures = {
        symbol: harness.measure(symbol, instructions(lines), traces[symbol]) for symbol, lines in routines.items()
    }
    costs = {
        symbol: RoutineCost(harness.image.sizes[symbol], each.stack_bytes, each.cycles)
        for symbol, each in measures.items()
    }
    for name, text in files.items() if output is not None else ():
        write_atomically(Path(output or "", name), text)
    return CipherResult(
        name=description.name,
        isa=target.name,
        files=files,
        flash=sum(cost.flash for cost in costs.values()),
        ram=description.expanded_bytes + max(cost.stack for cost in costs.values()),
        routines=costs,
        cycles_are="simulated" if harness.machine.counts_cycles else "modelled",
        verified=(toolchain(target).assemble[0], harness.machine.name),
        published_vectors=len(description.published),
        random_vectors=RANDOM_VECTORS,
        kernels=tuple(kernels.results.values()),
        seconds=time.monotonic() - started,
    )
