"""Reads a manifest: the list of commands whose results `regenerate` builds. docs/searching.md has the format."""

import inspect
import itertools
import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ..isa.loader import load_target, target_names
from ..search.store import SHIPPED
from ..support.errors import InputError, quoted, suggestion
from ..support.files import read_text
from ..support.options import PathLike, check_seconds
from ..support.schema import expect, get, located
from ..support.stored import check_format_number

FORMAT = 1
MAX_ENTRIES = 10_000
MANIFEST = SHIPPED.parent / "manifest.toml"
# What a target with no kernels in the manifest gets, and in how many seconds.
SUITE, SUITE_SECONDS = Path(__file__).with_name("suite.toml"), 300
# The rest is for verification, which no search's budget covers.
SEARCH_SHARE = 0.95
# About so many kernels are searched for each cipher of the suite.
KERNELS_A_CIPHER = 10

# The public functions that a manifest may call, by name.
Commands = Mapping[str, Callable[..., Any]]

# A manifest may come from anyone, so it cannot name a place to read from, to write to or to connect to.
_BARRED = {"progress", "fresh", "store", "output", "checkpoint", "scheduler", "queries", "drat", "start"}


@dataclass(frozen=True)
class ManifestEntry:
    command: str
    # The file without its suffix; for a cipher, the folder.
    stem: str
    settings: dict[str, Any]
    # Whether a target may be unable to do it.
    is_optional: bool = False


@cache
def _setting_types(function: Callable[..., Any]) -> dict[str, type]:
    """The type that each setting has in TOML, from the annotations of the function and of its **options."""
    hints = get_type_hints(function)
    hints |= get_type_hints(get_args(hints.pop("options"))[0])
    plain = (str, bool, int, float)
    return {
        name: next((kind for kind in plain if kind in (hint, *get_args(hint))), str)
        for name, hint in hints.items()
        if name not in {*_BARRED, "return"}
    }


def _check(function: Callable[..., Any], settings: Mapping[str, Any]) -> None:
    types = _setting_types(function)
    for name, value in settings.items():
        if name not in types:
            raise InputError(f"unknown key {quoted(name)}{suggestion(name, types)}")
        expect(value, types[name], name)
    for name, parameter in inspect.signature(function).parameters.items():
        if name in types and parameter.default is parameter.empty and name not in settings:
            raise InputError(f"{name} is missing")
    if settings.get("cipher", "").lower().endswith(".py"):
        raise InputError("a manifest cannot name a description in Python, since that would be run")


def _entries(data: dict[str, Any], commands: Commands, isa: PathLike | None) -> Iterator[ManifestEntry]:
    """The entries of a manifest.

    A list as a value stands for one entry with each of its items. An entry that names no target takes `isa`.
    """
    check_format_number(data, FORMAT)
    if unknown := data.keys() - {"format", *commands}:
        raise InputError(f"unknown command {quoted(min(unknown))}{suggestion(min(unknown), commands)}")
    defaults = {} if isa is None else {"isa": os.fspath(isa)}
    for command, function in commands.items():
        for number, table in enumerate(get(data, command, list[dict[str, Any]], []), 1):
            with located(f"[[{command}]] {number}"):
                choices = [value if isinstance(value, list) else [value] for value in table.values()]
                for values in itertools.product(*choices):
                    row = defaults | dict(zip(table, values))
                    settings = {key: value for key, value in row.items() if key != "file"}
                    _check(function, settings)
                    yield ManifestEntry(command, _file_stem(get(row, "file", str), settings), settings)


def _file_stem(pattern: str, settings: Mapping[str, Any]) -> str:
    def filled(slot: re.Match[str]) -> str:
        name, value = slot[1], settings.get(slot[1], "")
        if name == "isa" and value.lower() not in target_names():
            return re.sub(r"[.+]", "-", load_target(value).name)
        if isinstance(value, bool):
            return "-" + name.replace("_", "-") if value else ""
        return str(value)

    stem = re.sub(r"\{(\w+)\}", filled, pattern)
    if not re.fullmatch(r"\w[\w-]{0,99}(/\w[\w-]{0,99}){0,4}", stem, re.ASCII):
        raise InputError(f"file {quoted(stem)} may hold only letters, digits, _ and -, with / between folders")
    return stem


def _read(path: Path, commands: Commands, isa: PathLike | None) -> list[ManifestEntry]:
    text = read_text(path)
    with located(str(path)):
        try:
            entries = list(itertools.islice(_entries(tomllib.loads(text), commands, isa), MAX_ENTRIES + 1))
        except (ValueError, RecursionError) as error:
            raise InputError(f"not valid TOML: {error}") from None
        if len(entries) > MAX_ENTRIES:
            raise InputError(f"more than the limit of {MAX_ENTRIES} entries")
    return entries


def _suite(commands: Commands, isa: PathLike, seconds: float, with_ciphers: bool) -> Iterator[ManifestEntry]:
    """The suite's entries, with their times scaled to so many seconds in all."""
    check_seconds(seconds)
    entries = [entry for entry in _read(SUITE, commands, isa) if with_ciphers or entry.command != "cipher"]
    whole = sum(entry.settings["time"] * (KERNELS_A_CIPHER if entry.command == "cipher" else 1) for entry in entries)
    for entry in entries:
        time = max(0.1, round(SEARCH_SHARE * seconds * entry.settings["time"] / whole, 1))
        yield replace(entry, settings=entry.settings | {"time": time}, is_optional=True)


def chosen_entries(
    manifest: PathLike | None, commands: Commands, isa: PathLike | None, seconds: float | None
) -> list[ManifestEntry]:
    """The entries for one target, or for all. The shipped manifest is the default."""
    target = None if isa is None else load_target(isa)
    entries = _read(Path(manifest or MANIFEST), commands, isa)
    if isa is not None:
        is_wanted = cache(lambda other: load_target(other) is target)
        entries = [entry for entry in entries if is_wanted(entry.settings["isa"])]
        if manifest is None and all(entry.command == "cipher" for entry in entries):
            return [*_suite(commands, isa, SUITE_SECONDS if seconds is None else seconds, not entries), *entries]
    if not entries:
        raise InputError("the manifest has no entry" if isa is None else "the manifest has no entry for this target")
    if seconds is not None:
        raise InputError("--time is for a target with no manifest; the entries of a manifest have their own budgets")
    return entries
