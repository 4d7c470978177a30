"""Finds a target's file and those that it extends, and knows on which line a key stands."""

import os
import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ..support.errors import InputError, quoted, suggestion
from ..support.files import is_file, read_text
from ..support.schema import get, located
from ..support.stored import check_format_number

FORMAT = 1
MAX_FILES = 8
# The variant that every accumulator machine has; see accumulator.py.
REGISTER_VIEW = "registers"
FOLDER = Path(__file__).with_name("targets")

# Every look-up of a target reads its files again, and parsing would take most of that time.
_parsed = lru_cache(maxsize=64)(tomllib.loads)


@dataclass(frozen=True)
class TargetFile:
    text: str
    path: Path
    # If not empty, this stands for that entry of the file's [variants], as the last file of a target called `name`.
    variant: str = ""
    name: str = ""

    @cached_property
    def data(self) -> dict[str, Any]:
        try:
            data = _parsed(self.text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.path}: not valid TOML: {error}") from None
        with located(self.place("format")):
            check_format_number(data, FORMAT)
        if self.variant:
            return {key: value for key, value in data["variants"][self.variant].items() if key != "when"} | {
                "name": self.name
            }
        return data

    @cached_property
    def _lines(self) -> dict[tuple[str, str], int]:
        """The line of each table and key. The key of an [[instruction]] is its number, and a heading's is empty."""
        lines: dict[tuple[str, str], int] = {}
        table, entries = "", 0
        for number, line in enumerate(self.text.split("\n"), 1):
            if heading := re.match(r"\s*\[(\[?)\s*(\w+)(?:\.([\w-]+))?[\w.]*\s*\]", line):
                table, entries = heading[2], entries + bool(heading[1])
                lines.setdefault((table, str(entries) if heading[1] else heading[3] or ""), number)
            elif key := re.match(r"""\s*(?:([\w-]+)|"([^"]*)"|'([^']*)')\s*=""", line):
                name = key[key.lastindex or 0]
                lines.setdefault((table, name) if table else (name, ""), number)
        return lines

    def place(self, table: str, key: str = "") -> str:
        if self.variant:
            table, key = "variants", self.variant
        line = self._lines.get((table, key)) or self._lines.get((table, ""))
        return f"{self.path}, line {line}" if line else str(self.path)


def target_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def find_file(isa: str | os.PathLike[str], folder: Path = Path()) -> TargetFile:
    """A shipped target by its name, or any other by its path."""
    text = os.fspath(isa)
    if text.lower() in target_names():
        path = FOLDER / f"{text.lower()}.toml"
    elif text and "\0" not in text and (is_file(str(folder / text)) or text.endswith(".toml")):
        path = folder / text
    else:
        hint = suggestion(text, target_names()) or f"; give a TOML file or one of {', '.join(target_names())}"
        raise InputError(f"unknown target {quoted(text)}{hint}")
    return TargetFile(read_text(path), path)


def lineage(file: TargetFile) -> tuple[TargetFile, ...]:
    """The file, after those that it extends."""
    files = [file]
    while "extends" in (child := files[0]).data:
        with located(child.place("extends")):
            parent = find_file(get(child.data, "extends", str), child.path.parent)
            if any(parent.text == each.text for each in files):
                raise InputError(f"{parent.path} extends itself")
            if len(files) == MAX_FILES:
                raise InputError(f"more than the limit of {MAX_FILES} files extend one another")
        files.insert(0, parent)
    return tuple(files)


def without_variants(isa: str) -> str:
    """NAME or FILE, from a target that may be given with variants after it: avr+no-mul."""
    return isa if is_file(isa) else re.sub(r"(?<=.)(\+[\w-]+)+$", "", isa)


def files_of(isa: str | os.PathLike[str]) -> tuple[TargetFile, ...]:
    """The lineage of a target, then its variants."""
    text = os.fspath(isa)
    base = without_variants(text)
    files = lineage(find_file(base))
    return files if base == text else with_variants(files, text.removeprefix(f"{base}+").split("+"))


def with_variants(files: Sequence[TargetFile], names: Iterable[str]) -> tuple[TargetFile, ...]:
    authors = {name: file for file in files for name in get(file.data, "variants", dict[str, dict[str, Any]], {})}
    authors[REGISTER_VIEW] = files[-1]
    result, own_name = list(files), get(files[-1].data, "name", str)
    for name in names:
        if name not in authors:
            raise InputError(f"{own_name} has no variant {quoted(name)}{suggestion(name, authors)}")
        result.append(replace(authors[name], variant=name, name=own_name))
    return tuple(result)
