"""A kernel that was found before, verified again and written in another form."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..emit.claims import claim_of, provenance
from ..emit.formats import C_FORMATS, FORMATS, check_format, check_masked_format
from ..emit.function import function_name
from ..emit.kernel_json import FORMAT, kernel_from_json
from ..emit.spec_json import spec_from_json
from ..emit.state import state_of
from ..isa.cells import AREA, area_of
from ..isa.kernel import Kernel
from ..isa.loader import load_target
from ..isa.target import Target
from ..isa.target_files import target_names
from ..sboxes.masked import MaskedSbox
from ..search.options import KernelOptions, pins_of
from ..search.result import KernelResult
from ..specs.expression import WIDTHS
from ..support.errors import InputError, MissingToolError, NoProgramError, quoted
from ..support.files import read_text
from ..support.options import PathLike
from ..support.schema import expect, get, located
from ..support.stored import check_format_number
from ..verify.functions import check_function
from ..verify.kernels import verify_kernel


@dataclass(frozen=True)
class Exported:
    text: str
    # The checks that the kernel passed just now, and those that could not run.
    verified: tuple[str, ...]
    not_verified: tuple[str, ...]


def _read(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a kernel in JSON, as `-o FILE.json` writes one ({error})") from None
    with located(str(path)):
        return expect(data, dict, "its content")


def _target(name: str, isa: PathLike | None) -> Target:
    """The target of a saved kernel. The kernel's own word for it is never taken for a path."""
    if isa is None and name not in target_names():
        raise InputError(f"its target {quoted(name)} is not shipped; give that target's file with --isa")
    return load_target(name if isa is None else isa)


def _kernel(data: Mapping[str, Any], isa: PathLike | None) -> Kernel:
    check_format_number(data, FORMAT)
    target, spec = _target(get(data, "isa", str), isa), get(data, "spec", dict)
    with located("spec"):
        meant = spec_from_json(target, spec)
    return kernel_from_json(target, meant, data)


def _claim(kernel: Kernel, data: Mapping[str, Any]) -> str:
    """The bound in the file, unless the code's cost or the target has changed since; empty if so."""
    with suppress(InputError):
        model, costs = get(data, "model", dict), kernel.cost._asdict()
        if model.get("target_hash") == kernel.target.digest and all(data.get(unit) == costs[unit] for unit in costs):
            areas = {AREA: area_of(kernel.target, kernel.code)} if kernel.target.has_areas else {}
            cost = get(costs | areas, get(model, "cost", str), float)
            if areas and areas[AREA] != data.get("area_ge"):
                return ""
            return claim_of(cost, get(data, "lower_bound", float), get(data, "bound_method", str), model)
    return ""


def _moved(kernel: Kernel, options: KernelOptions) -> Kernel:
    pins = pins_of(kernel.target, options, len(kernel.inputs), len(kernel.outputs), len(kernel.inputs[0]))
    for name, value in kernel.constants.items():
        if name not in kernel.bound_registers:
            free = [r for r in replace(pins, scratch=None).free(kernel.target) if r not in (pins.scratch or ())]
            holder = free[-1] if free and name not in free else name
            pins = replace(pins, constants=(*pins.constants, (holder, value)))
    if placed := kernel.placed(pins):
        return placed
    raise NoProgramError("the kernel does not fit the given registers; give them to its search instead")


@dataclass(frozen=True)
class Saved:
    """A kernel, with what its search said of it."""

    kernel: Kernel
    name: str
    # Empty if no bound is known to hold.
    claim: str
    command: str


def saved(source: KernelResult | Mapping[str, Any] | PathLike, isa: PathLike | None) -> Saved:
    if isinstance(source, KernelResult) and isa is None:
        # This refuses, with the cause, the code from `optimize` that only `check` can verify.
        spec_from_json(source._kernel.target, source._kernel.spec.to_json())
        return Saved(source._kernel, source.name, source.claim, source.command)
    if isinstance(source, KernelResult):
        source = source.to_json()
    data, place = (source, "the kernel") if isinstance(source, Mapping) else (_read(Path(source)), str(source))
    with located(place):
        kernel = _kernel(data, isa)
        return Saved(kernel, get(data, "name", str, "kernel"), _claim(kernel, data), get(data, "command", str, ""))


def exported(given: Saved, format: str, pins: KernelOptions) -> Exported:
    kernel, claim = given.kernel, given.claim
    check_format(format, kernel.target)
    if isinstance(kernel.spec, MaskedSbox):
        check_masked_format(format)
    if format in C_FORMATS and (bits := kernel.spec.bits) not in (None, *WIDTHS):
        raise InputError(f"the format {format} is not for this kernel: C has no type for its operands of {bits} bits")
    if any(value is not None for value in pins.values()):
        if format in (*C_FORMATS, "verilog"):
            raise InputError(f"the format {format} leaves no choice of registers")
        # A bound holds for a model, and with other registers cheaper instructions may apply.
        kernel, claim = _moved(kernel, pins), ""
    verdict = verify_kernel(kernel, given.name)
    notes = provenance(claim, verdict.passed, verdict.skipped, verdict.cycles_are, given.command)
    text = FORMATS[format](kernel, given.name, notes)
    if format == "function" and "call" in kernel.target.idioms:
        with suppress(MissingToolError):
            check_function(state_of(kernel), {"function.S": text}, function_name(kernel, given.name))
    return Exported(text, tuple(verdict.passed), tuple(verdict.skipped))
