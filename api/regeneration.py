"""The `regenerate` command: builds a folder of kernels and ciphers from a manifest."""

import inspect
import itertools
import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..isa.errors import InputError, VerificationError, quoted, suggestion
from ..isa.files import check_writable, read_text, write_atomically
from ..isa.loader import load_target
from ..isa.schema import allow_only, expect, get, get_list, located
from ..search.effort import Progress
from .ciphers import cipher
from .linear_layers import linear
from .options import KernelOptions, PathLike, RunOptions
from .sboxes import sbox
from .store import SHIPPED, Store, using
from .words import WordOptions, rotate, word

FORMAT = 1
MAX_ENTRIES = 10_000
MANIFEST = SHIPPED.parent / "manifest.toml"

_COMMANDS: dict[str, Callable[..., Any]] = {
    "sbox": sbox,
    "rotate": rotate,
    "word": word,
    "linear": linear,
    "cipher": cipher,
}
# A manifest may come from anyone, so it cannot name a place to write to or to connect to.
_BARRED = {"options", "progress", "fresh", "output", "checkpoint", "scheduler", "queries", "drat"}
_NUMBERS = {
    "registers",
    "output_bits",
    "steps",
    "seed",
    "jobs",
    "width",
    "left",
    "right",
    "lanes",
    "power",
    "max_flash",
    "max_ram",
    "scenario",
    "blocks",
}


@dataclass(frozen=True)
class Regenerated:
    """The files, relative to the folder, and a row for each entry of the manifest."""

    files: tuple[str, ...]
    rows: tuple[dict[str, Any], ...]
    notes: tuple[str, ...]


def _checked(command: str, settings: dict[str, Any]) -> dict[str, Any]:
    parameters = inspect.signature(_COMMANDS[command]).parameters
    shared = {"cipher": RunOptions, "sbox": KernelOptions}.get(command, WordOptions)
    allow_only(settings, " ".join({*parameters, *shared.__annotations__} - _BARRED))
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in {*settings, *_BARRED}:
            raise InputError(f"{name} is missing")
    for name, value in settings.items():
        is_switch = name in parameters and parameters[name].default is False
        if not (name == "time" and isinstance(value, float)):
            expect(value, bool if is_switch else int if name in {*_NUMBERS, "time"} else str, name)
    return settings


def _entries(data: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """A list as a value stands for one entry with each of its items."""
    if get(data, "format", int) != FORMAT:
        raise InputError(f"format {data['format']} is not known to this version, which reads format {FORMAT}")
    for command in data.keys() - {"format"} - _COMMANDS.keys():
        raise InputError(f"unknown command {quoted(command)}{suggestion(command, _COMMANDS)}")
    for command in _COMMANDS:
        for number, table in enumerate(get_list(data, command, dict), 1):
            with located(f"[[{command}]] {number}"):
                choices = [value if isinstance(value, list) else [value] for value in table.values()]
                for values in itertools.product(*choices):
                    settings = dict(zip(table, values))
                    yield (
                        command,
                        _file_stem(settings),
                        _checked(command, {k: v for k, v in settings.items() if k != "file"}),
                    )


def _file_stem(settings: dict[str, Any]) -> str:
    def filled(slot: re.Match[str]) -> str:
        value = settings.get(slot[1], "")
        return ("-" + slot[1].replace("_", "-")) * value if isinstance(value, bool) else str(value)

    stem = re.sub(r"\{(\w+)\}", filled, get(settings, "file", str))
    if not re.fullmatch(r"\w[\w-]{0,99}(/\w[\w-]{0,99}){0,4}", stem, re.ASCII):
        raise InputError(f"file {quoted(stem)} may hold only letters, digits, _ and -, with / between folders")
    return stem


def _read_manifest(path: Path) -> list[tuple[str, str, dict[str, Any]]]:
    text = read_text(path)
    with located(str(path)):
        try:
            entries = list(itertools.islice(_entries(tomllib.loads(text)), MAX_ENTRIES + 1))
        except (ValueError, RecursionError) as error:
            raise InputError(f"not valid TOML: {error}") from None
        if len(entries) > MAX_ENTRIES:
            raise InputError(f"more than the limit of {MAX_ENTRIES} entries")
    return entries


def regenerate(
    manifest: PathLike | None = None,
    *,
    output: PathLike,
    isa: PathLike | None = None,
    check: bool = False,
    fresh: bool = False,
    jobs: int | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Regenerated:
    """Results that are not stored yet are searched for, and kept in the folder's own store."""
    if check and fresh:
        raise InputError("--check and --fresh exclude each other")
    folder, entries = Path(output), _read_manifest(Path(manifest or MANIFEST))
    if isa is not None:
        entries = [entry for entry in entries if load_target(entry[2]["isa"]) is load_target(isa)]
    if not entries:
        raise InputError("the manifest has no entry" + " for this target" * (isa is not None))
    if not check:
        check_writable(folder / "store" / "entry")
    files: dict[str, str] = {}
    rows: list[dict[str, Any]] = []
    notes: list[str] = []
    for command, stem, settings in entries:
        with located(stem), using(Store(folder / "store", is_final=check)):
            result = _COMMANDS[command](**{"jobs": jobs} | settings, fresh=fresh, progress=progress)
        made = (
            {f"{stem}/{name}": text for name, text in result.files.items()}
            if command == "cipher"
            else {f"{stem}.S": result.macro()}
        )
        if twice := made.keys() & files.keys():
            raise InputError(f"two entries of the manifest write {min(twice)}")
        files |= made
        rows.append(result.to_json() | {"file": next(iter(made))})
        notes += result.notes
        for name, text in ({} if check else made).items():
            write_atomically(folder / name, text)
    stale = [name for name, text in files.items() if not (folder / name).is_file() or read_text(folder / name) != text]
    if stale:
        raise VerificationError(f"{len(stale)} files in {folder} are stale, such as {stale[0]}; run without --check")
    return Regenerated(tuple(files), tuple(rows), tuple(dict.fromkeys(notes)))
