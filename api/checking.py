"""The `check` command."""

import time as clock
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from ..check.ciphers.options import CipherOptions
from ..check.deciding import DEFAULT_SECONDS, CheckOptions, decide
from ..check.results import CheckResult
from ..check.selecting import (
    routine_of,
    setting_of,
)
from ..check.specifying import kind_of
from ..check.whole import check_whole
from ..isa.loader import load_target
from ..support.errors import InputError
from ..support.options import PathLike, check_keywords, check_seconds, flag


def check(file: PathLike, isa: PathLike, **options: Unpack[CheckOptions]) -> CheckResult:
    """Proves that code meets a specification, or shows where it does not. With none, it says what the code is.

    Code that is wrong is a result, not an exception: see `equivalent`.
    """
    check_keywords(options, CheckOptions)
    started, seconds = clock.monotonic(), options.get("time")
    check_seconds(seconds)
    target, kind = load_target(isa), kind_of(dict(options), dict.fromkeys(CipherOptions.__annotations__, ("cipher",)))
    if kind == "cipher":
        unused = ("macro", "args", "lines", "in_registers", "out_registers", "width", "bits", "preserve", "random")
        if given := [key for key in unused if options.get(key) is not None]:
            raise InputError(f"{flag(given[0])} does not go with --cipher; see --at")
        result = check_whole(Path(file), target, options)
    else:
        setting = setting_of(routine_of(file, target, options), options)
        with setting.routine.explaining():
            result = decide(setting, kind, options, started + (seconds or DEFAULT_SECONDS))
        result = replace(result, selected=f"{file}: {setting.routine.file.what}")
    return replace(result, isa=target.name, is_strict=bool(options.get("strict")), seconds=clock.monotonic() - started)
