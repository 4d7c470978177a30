"""The `cipher` command."""

import os
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Unpack

from ..check.emitted import prove_emitted
from ..check.proofs import Proof
from ..ciphers.building import RoutineCost, build
from ..ciphers.catalogue import blaming, find_description
from ..ciphers.fitting import fit_of
from ..ciphers.requests import Request, key_bytes
from ..report.accounting import cost_model
from ..search.options import RunOptions, effort_of
from ..search.result import KernelResult
from ..support.errors import InputError
from ..support.files import check_writable, write_files
from ..support.options import PathLike, check_keywords, listed
from ..verify.routines import caveats

__all__ = ["CipherResult", "RoutineCost", "cipher"]


@dataclass(frozen=True, kw_only=True)
class CipherResult:
    """A verified cipher. `files` maps names to contents. docs/ciphers.md says how the figures are counted."""

    name: str
    isa: str
    files: dict[str, str] = field(repr=False)
    flash: int
    ram: int
    # Only for a scenario.
    cycles: int | None
    routines: dict[str, RoutineCost]
    cycles_are: str
    variant: str
    verified: tuple[str, ...]
    published_vectors: int
    random_vectors: int
    kernels: tuple[KernelResult, ...] = field(repr=False)
    seconds: float
    notes: tuple[str, ...]
    # With `prove`: the routines that are proved equal to the spec. The notes say for which lengths.
    proved: tuple[str, ...] = ()
    # With `dump_ir`: the variant's IR, after the passes.
    ir: str | None = field(default=None, repr=False)
    # With `explain`: the layout, the search's estimate for each layer, and the runners-up.
    explanation: dict[str, Any] | None = field(default=None, repr=False)
    # With `frontier`: the flash, ram, cycles and variant of each simulated variant that no other beats in all three.
    frontier: tuple[dict[str, Any], ...] = field(default=(), repr=False)
    # What was asked, the profile of the main routine, and the figures of other variants.
    _details: dict[str, Any] = field(repr=False)

    def figures(self) -> dict[str, Any]:
        """The JSON without what differs from run to run."""
        return {
            "format": 1,
            "cipher": self.name,
            "isa": self.isa,
            "files": list(self.files),
            "flash": self.flash,
            "ram": self.ram,
            "cycles": self.cycles,
            "cycles_are": self.cycles_are,
            "variant": self.variant,
            "routines": {name: asdict(cost) for name, cost in self.routines.items()},
            **self._details,
            "verified": list(self.verified),
            "vectors": {"published": self.published_vectors, "random": self.random_vectors},
        }

    def to_json(self) -> dict[str, Any]:
        kernels = [
            {"command": k.command, "cycles": k.cycles, "bytes": k.bytes, "origin": k.origin} for k in self.kernels
        ]
        made = {"kernels": kernels, "proved": list(self.proved), "seconds": round(self.seconds, 3)}
        asked = {"ir": self.ir, "explanation": self.explanation}
        return self.figures() | made | {name: value for name, value in asked.items() if value is not None}


def cipher(
    cipher: PathLike,
    isa: PathLike,
    *,
    output: PathLike | None = None,
    max_flash: int | None = None,
    max_ram: int | None = None,
    scenario: int | None = None,
    abi: str = "c",
    key: str | bytes | None = None,
    fix_order: bool = False,
    only: str | Sequence[str] | None = None,
    aligned: bool = False,
    blocks_per_key: int | None = None,
    frontier: bool = False,
    dump_ir: bool = False,
    explain: bool = False,
    mcu: str | None = None,
    name: str | None = None,
    reserve: str | Sequence[str] | None = None,
    package: str | None = None,
    prove: bool = False,
    tables: bool = False,
    on_the_fly: bool = False,
    **options: Unpack[RunOptions],
) -> CipherResult:
    """A cipher as assembly and a C header, written into the folder `output` if there is one.

    `cipher` is a name, or the path of a description in Python. The budget holds for each kernel that is not stored.
    """
    check_keywords(options, RunOptions)
    started, source = effort_of(options).started, os.fspath(cipher)
    fit = fit_of(isa, mcu, reserve)
    with blaming(source):
        description = find_description(source)
    request = Request(
        scenario=scenario,
        abi=abi,
        key=key_bytes(key),
        fix_order=fix_order,
        minimize=options.get("minimize", "cycles"),
        max_flash=max_flash,
        max_ram=max_ram,
        only=None if only is None else tuple(listed(only)),
        aligned=aligned,
        blocks_per_key=blocks_per_key,
        frontier=frontier,
        mcu=mcu,
        name=name,
        reserve=fit.reserved or None,
        package=package,
        tables=tables,
        on_the_fly=on_the_fly,
    )
    if prove and request.only == ("set_key",):
        raise InputError("--prove judges set_key by a routine that uses its keys, so add one to --only")
    if output is not None:
        check_writable(Path(output, (name or description.symbol) + fit.target.directives.extension))
    made = build(description, source, request, fit, options, cost_model)
    chosen = made.chosen
    proof = Proof()
    if prove:
        proof = prove_emitted(description, fit.target, chosen.files, chosen.plan.modes, made.lacking_key_schedule())
    if output is not None:
        write_files(Path(output), chosen.files)
    unconfirmed = {"not_verified": lacking} if (lacking := caveats(fit.target)) else {}
    addresses = {"secret_addresses": chosen.plan.has_secret_addresses} if tables else {}
    return CipherResult(
        name=description.name,
        isa=fit.target.name,
        files=chosen.files,
        flash=round(chosen.figures.flash),
        ram=round(chosen.figures.ram),
        cycles=round(chosen.figures.cycles) if scenario else None,
        routines=chosen.routines,
        cycles_are="simulated" if chosen.bench.harness.machine.counts_cycles else "modelled",
        variant=chosen.variant,
        verified=chosen.bench.harness.checkers,
        published_vectors=made.published_vectors,
        random_vectors=made.random_vectors,
        kernels=chosen.kernels,
        seconds=time.monotonic() - started,
        notes=(*made.notes, *proof.notes),
        proved=proof.proved,
        ir=chosen.ir if dump_ir else None,
        explanation=chosen.explanation if explain else None,
        frontier=tuple(made.frontier) if frontier else (),
        _details=request.to_json() | {"profile": made.profile, "frontier": made.frontier} | addresses | unconfirmed,
    )
