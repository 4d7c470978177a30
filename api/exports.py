"""The `export` command: a kernel that was found before, verified again and written in another form."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..emit.formats import check_format
from ..report.exporting import Exported, exported, saved
from ..search.options import KernelOptions
from ..search.result import KernelResult
from ..support.errors import InputError
from ..support.files import check_writable, write_atomically
from ..support.options import PathLike, RegisterNames

__all__ = ["Exported", "export"]


def export(
    kernel: KernelResult | Mapping[str, Any] | PathLike,
    format: str,
    *,
    isa: PathLike | None = None,
    output: PathLike | None = None,
    name: str | None = None,
    in_registers: RegisterNames | None = None,
    out_registers: RegisterNames | None = None,
    scratch: RegisterNames | None = None,
    reserve: RegisterNames | None = None,
) -> Exported:
    """Verifies a kernel again, and writes it in another form.

    `kernel` is a result, its JSON, or a file of that. `isa` is needed for a target that is not shipped.
    """
    check_format(format)
    if output is not None:
        check_writable(Path(output))
    given = saved(kernel, isa)
    is_file = isinstance(kernel, str | os.PathLike)
    if is_file and output is not None and Path(output).exists() and Path(output).samefile(str(kernel)):
        raise InputError(f"{output} is the kernel itself; write to another file")
    pins = KernelOptions(in_registers=in_registers, out_registers=out_registers, scratch=scratch, reserve=reserve)
    done = exported(replace(given, name=name or given.name), format, pins)
    if output is not None:
        write_atomically(Path(output), done.text)
    return done
