"""Checks of options, and the command line that repeats a call."""

import math
import os
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from .errors import InputError, quoted

PathLike = str | os.PathLike[str]
RegisterNames = str | Sequence[str]

_FLAGS = {"in_registers": "--in", "out_registers": "--out"}
_DEFAULTS = {"minimize": "cycles", "outputs": "in-place", "engine": "auto", "upper": "free"}
_LEAVE_RESULT_ALONE = ("jobs", "progress", "name", "fresh", "store")


def check_keywords(options: Mapping[str, object], known: type) -> None:
    """Refuses what the TypedDict `known` lacks, as Python would for a function without **options."""
    for key in options:
        if key not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {key!r}")


def flag(key: str) -> str:
    """The command line's option for a keyword argument."""
    return _FLAGS.get(key, "--" + key.replace("_", "-"))


def check_seconds(seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise InputError(f"--time must be a positive number of seconds, not {seconds:g}")


def check_positive(option: str, count: int | None) -> None:
    if count is not None and count < 1:
        raise InputError(f"{option} must be at least 1, not {count}")


def choice(option: str, value: str, choices: Sequence[str]) -> str:
    if value not in choices:
        raise InputError(f"{option} must be {', '.join(choices[:-1])} or {choices[-1]}, not {quoted(str(value))}")
    return value


def listed(value: str | Sequence[str] | None) -> list[str]:
    """The words of a text with commas, or of a list of such texts."""
    text = value if isinstance(value, str) else ",".join(value or ())
    return [word.strip() for word in text.split(",") if word.strip()]


def target_word(isa: PathLike) -> str:
    """The value of --isa without its folder, which means nothing to the reader of a result."""
    return os.path.basename(isa)


def command_line(words: Sequence[str], options: Mapping[str, Any]) -> str:
    """The command that searches again. It leaves out defaults, and what does not change the result."""
    line = ["slicesmith", *words]
    for key, value in sorted({"seed": 0, **options}.items()):
        if value is None or value is False or value == [] or key in _LEAVE_RESULT_ALONE or _DEFAULTS.get(key) == value:
            continue
        line.append(flag(key))
        if isinstance(value, list | tuple):
            line.append(",".join(value))
        elif value is not True:
            line.append(f"{value:g}" if isinstance(value, float) else str(value))
    return shlex.join([*line, "--fresh"])
