"""The `isa show` and `isa check` commands."""

import os
from pathlib import Path
from typing import Any

from ..isa.schema import Tools
from ..report.targets import starters
from ..report.targets.checking import IsaReport, check_target
from ..report.targets.summary import summary
from ..search.store import Store
from ..support.errors import InputError
from ..support.files import temporary_folder, write_atomically
from ..support.options import PathLike
from ..support.schema import expect, located
from .kernels import sbox

__all__ = ["IsaReport", "isa_check", "isa_show", "isa_starter"]

# Any small permutation that is not affine.
_TRIAL_SBOX, _TRIAL_STEPS = [1, 0, 3, 6, 7, 4, 5, 2], 20_000


def isa_show(isa: PathLike) -> dict[str, Any]:
    """A target as JSON data, with all that it inherits."""
    return summary(isa)


def isa_starter(isa: PathLike | None = None, *, output: PathLike | None = None) -> str:
    """A commented file that extends `isa`, or else stands alone. An existing file is never replaced."""
    path = None if output is None else Path(output)
    if path and path.is_file():
        raise InputError(f"{path} exists already; remove it, or choose another name")
    text = starters.standalone(path) if isa is None else starters.extending(isa, path or Path("my.toml"))
    if path:
        write_atomically(path, text)
    return text


def _try_search(isa: PathLike) -> str:
    with temporary_folder() as folder:
        result = sbox(_TRIAL_SBOX, isa, outputs="any", steps=_TRIAL_STEPS, jobs=1, fresh=True, store=Store(folder))
    return f"a trial S-box is found, and verified by {', '.join(result.verified)}"


def isa_check(isa: PathLike, *, assembler: str | None = None, cpu: str | None = None) -> IsaReport:
    """Checks a target's file. `assembler` and `cpu` stand in for those that it names."""
    with located("--assembler"):
        chosen = expect({"assembler": assembler or ""}, Tools).assembler
    return check_target(os.fspath(isa), chosen, cpu, lambda: _try_search(isa))
