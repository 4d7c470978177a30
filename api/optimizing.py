"""The `optimize` command."""

from pathlib import Path
from typing import Unpack

from ..check.optimizer.contract import OptimizeOptions
from ..check.optimizer.results import OptimizeResult, result_from
from ..check.optimizer.running import Optimizer
from ..check.selecting import paths_of
from ..isa.loader import load_target
from ..search.result import Interrupted
from ..support.files import temporary_folder
from ..support.options import PathLike, check_keywords, command_line, target_word

__all__ = ["OptimizeOptions", "OptimizeResult", "optimize"]


def optimize(file: PathLike, isa: PathLike, **options: Unpack[OptimizeOptions]) -> OptimizeResult:
    """A file of assembly, or a part of it, made cheaper wherever new code is proved to do the same."""
    check_keywords(options, OptimizeOptions)
    with temporary_folder() as folder:
        optimizer = Optimizer(Path(file), load_target(isa), options, folder)
        optimizer.run()
        result = result_from(optimizer, _command(file, isa, options))
    if optimizer.effort.interrupt.is_set():
        raise Interrupted(result)
    return result


def _command(file: PathLike, isa: PathLike, options: OptimizeOptions) -> str:
    defines = options.get("define") or ()
    words = ["optimize", Path(file).name, "--isa", target_word(isa)]
    words += (f"-D{each}" for each in ([defines] if isinstance(defines, str) else defines))
    words += (f"-I{path.name}" for path in paths_of(options.get("include")))
    words += (f"--link={path.name}" for path in paths_of(options.get("link")))
    return command_line(
        words, {key: value for key, value in options.items() if key not in ("include", "define", "link")}
    )
