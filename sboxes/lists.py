"""Reads a file of many S-boxes. Every line gives an S-box, an error or a note."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..specs.arrays import INNERMOST
from ..specs.cells import is_counting, is_number
from ..support.comments import STRING, without_comments
from ..support.errors import InputError
from ..support.files import MAX_FILE_BYTES, read_text
from .catalogue import find
from .reader import read_named_or_listed
from .series import Role, role_of
from .structure import find_series
from .table import Sbox

MAX_NAME = 200
# Ten million S-boxes of four bits.
MAX_LIST_BYTES = 256 << 20
MAX_ARRAY_LINES = 300
# A note names this many lines.
_LINES_NAMED = 5

# Of several such headings, the earliest here is taken.
_NAME_HEADINGS = ("name", "sboxname", "label", "cipher", "candidate", "id", "index", "no", "nr", "n", "#", "x")
_TABLE_HEADINGS = ("table", "lut", "lookuptable", "hex", "values", "entries", "s", "sbox", "permutation")
_DELIMITERS = "\t;,|"
_TABLE_LIKE = re.compile(r"\b(?:0[xX])?[0-9a-fA-F]{8,}|(?:\b(?:0[xX])?[0-9a-fA-F]{1,3}\b\W{1,20}){3}\w")
_COMMENT_MARKERS = (r"(?<!\S)//", r"(?<!\S)%", r"(?<!\S)#(?=\s|$)", r"^[ \t]*#(?![,;\t])")
# A quoted cell, a path such as a/*.txt, and a name such as "50 % done" before its table.
_NO_COMMENT = rf"{STRING}|(?<=\w)/\*(?=\.)|^\w[^,;\t\n/]{{0,{MAX_NAME}}}(?=[,;\t][ \"]*[0-9a-fA-FxX,; \t]{{8,}}\"?$)"


@dataclass(frozen=True)
class Listed:
    """An S-box, or why its line holds none."""

    line: int
    name: str
    sbox: Sbox | None = None
    error: str = ""


@dataclass
class ListReader:
    path: Path
    output_bits: int | None = None
    # The lines that gave no row although they might have, by the reason.
    _passed_over: dict[str, list[int]] = field(default_factory=dict)
    _is_started: bool = False
    _delimiter: str = ""
    _name_column: int | None = None
    _table_columns: slice | None = None

    @cached_property
    def _text(self) -> str:
        return read_text(self.path, MAX_LIST_BYTES)

    @property
    def notes(self) -> list[str]:
        """What the last pass through the file left out."""
        notes = []
        for reason, lines in self._passed_over.items():
            more = f" and {len(lines) - _LINES_NAMED} more" if len(lines) > _LINES_NAMED else ""
            named = ", ".join(map(str, lines[:_LINES_NAMED]))
            notes.append(f"{'line' if len(lines) == 1 else 'lines'} {named}{more}: {reason}")
        return notes

    def __iter__(self) -> Iterator[Listed]:
        self._passed_over, self._is_started = {}, False
        if tables := _json_objects(self._text) or _in_columns(self._text):
            yield from (self._listed(number, name[:MAX_NAME], table) for number, name, table in tables)
            return
        for number, text in _records(self._lines()):
            if len(text) > MAX_FILE_BYTES:
                yield Listed(number, "", error=f"the line is longer than the limit of {MAX_FILE_BYTES >> 20} MiB")
            elif not self._is_started and self._is_heading(text):
                self._pass_over(number, "read as a title or heading")
            else:
                self._is_started = True
                for name, table in self._tables(number, text):
                    yield self._listed(number, name.strip()[:MAX_NAME], table.strip())

    def _pass_over(self, number: int, reason: str) -> None:
        self._passed_over.setdefault(reason, []).append(number)

    def _lines(self) -> Iterator[tuple[int, str]]:
        """The lines that hold anything but comments, each with its number."""
        # A /* that nothing closes is part of a name.
        last = self._text.rfind("*/")
        end = 0 if last < 0 else (self._text.find("\n", last) + 1 or len(self._text))
        plain = without_comments(self._text[:end], _COMMENT_MARKERS, _NO_COMMENT)
        plain += without_comments(self._text[end:], _COMMENT_MARKERS, rf"{_NO_COMMENT}|/\*")
        for number, (line, whole) in enumerate(zip(*(re.finditer(r".*\n?", each) for each in (plain, self._text))), 1):
            text = line[0].strip()
            if re.search(r"[^\s,;|\"-]", text) and not re.fullmatch("sep=.", text):
                yield number, text
            elif _TABLE_LIKE.search(whole[0]):
                self._pass_over(number, "left out as a comment, though it seems to hold a table")

    def _listed(self, number: int, name: str, table: str) -> Listed:
        try:
            sbox = read_named_or_listed(table, self.output_bits).sbox
        except InputError as error:
            return Listed(number, name, error=re.sub(r"^line 1:? ", "", str(error)))
        return Listed(number, name or (sbox.name if find(table) else ""), sbox)

    def _is_heading(self, text: str) -> bool:
        """Whether a line above the first S-box is a title or heading. A heading's columns are remembered."""
        cells = _cells(text, _delimiter(text))
        words = [re.sub(r"[\s_-]|\.0+(?:e\+00)?$", "", cell.lower()) for cell in cells]
        entries = _entry_columns(words)
        # The heading of a table with a column for each entry counts from 0, and so looks like the identity.
        is_known = any(word in _NAME_HEADINGS + _TABLE_HEADINGS for word in words) or not words[0]
        is_sbox = _TABLE_LIKE.search(text) or any(map(find, cells[:2])) or all(map(is_number, text.split(",")))
        if is_sbox and not (entries and is_known):
            return False
        if len(cells) > 1:
            self._delimiter = _delimiter(text)
            tables = [words.index(word) for word in _TABLE_HEADINGS if word in words]
            names = [words.index(word) for word in _NAME_HEADINGS if word in words]
            # Under `sbox,table` the first is the name.
            names += [0] if entries and entries.start else tables[1:]
            self._name_column = names[0] if names else None
            self._table_columns = entries or (slice(tables[0], tables[0] + 1) if tables else None)
            # A list in the last column may have commas and no quotes.
            if self._table_columns and self._table_columns.stop == len(cells):
                self._table_columns = slice(self._table_columns.start, None)
        return True

    def _tables(self, number: int, text: str) -> Iterator[tuple[str, str]]:
        """The name and the text of each table in a record."""
        arrays = [match for match in INNERMOST.finditer(text) if _TABLE_LIKE.search(match[1])]
        cells = _cells(text, self._delimiter or _delimiter(text))
        if self._table_columns and len(cells) > self._table_columns.start:
            at = self._name_column
            name = cells[at] if at is not None and at < len(cells) else ""
            yield name, ",".join(cells[self._table_columns])
        elif arrays:
            for start, match in zip([0, *(each.end() for each in arrays)], arrays):
                yield _name_before(text[start : match.start()]), match[0] if ":" in match[1] else match[1]
        else:
            cells = _cells(text, _delimiter(text))
            name, table = self._split(cells)
            if table in cells[:-1] and any(_TABLE_LIKE.search(cell) for cell in cells[cells.index(table) + 1 :]):
                self._pass_over(number, "only the first table is read; give each a line of its own")
            yield name, table

    def _split(self, cells: list[str]) -> tuple[str, str]:
        # Unless the first cell is a whole name, a sign or a space may part the name from the first entry.
        if not (find(cells[0]) or _is_size(len(cells) - 1) or _TABLE_LIKE.search("".join(cells[1:2]))):
            if labelled := re.fullmatch(r"(.*)[:=](.*)", cells[0]):
                cells = [labelled[1].strip(' "'), *filter(None, [labelled[2].strip(' "')]), *cells[1:]]
            elif is_number(cells[0].rpartition(" ")[2]) or len(cells) == 1:
                cells = cells[0].split() + cells[1:]
        first, *rest = cells
        if len(rest) == 0:
            return "", first
        is_broken_up = is_number(first) and len({len(cell) for cell in cells}) == 1
        if (_TABLE_LIKE.search(rest[0]) or find(rest[0])) and not is_broken_up:
            return first, " ".join(rest) if len(set(map(len, rest))) == 1 and all(map(is_number, rest)) else rest[0]
        # A number is a name only if that leaves a whole table, and more speaks for it than one entry too many.
        is_numbered = _is_size(len(rest)) and (self._name_column == 0 or len(set(rest)) == len(rest))
        # A name such as A1 looks like hex, but not among entries that are all decimal.
        is_lettered = bool(re.search("^[A-Fa-f]", first)) and not re.search("[A-Za-z]", "".join(rest))
        if is_number(first) and not (is_numbered or is_lettered):
            return "", ",".join(cells)
        return first, ",".join(rest)


def _is_size(count: int) -> bool:
    return count > 2 and count.bit_count() == 1


def _name_before(text: str) -> str:
    """The last word before an array, without its dimensions; or the whole cell before it."""
    text = re.sub(r"\[\w{0,20}\]|\b(?:np\.array|bytes|SBox)\s*$", "", text[-2 * MAX_NAME :].rstrip("( "))
    name = text.strip(" \t\n,;:=\"'[]{}()")
    return name.split()[-1] if name and "=" in text else name


def _delimiter(text: str) -> str:
    plain = re.sub(r'"[^"]*"', "", text)
    return next((sign for sign in _DELIMITERS if sign in plain), ",")


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        cells = [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error:
        return [text]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    return cells


def _entry_columns(headings: list[str]) -> slice | None:
    """The columns headed 0, 1, 2 or S(0), S(1), S(2) and so on, if there are any."""
    numbers = [re.sub(r"^(?:[sxy]|sbox)[(\[]?(?=\w)|[)\]]$", "", heading) for heading in headings]
    if "0" not in numbers:
        return None
    start = numbers.index("0")
    sizes = [1 << bits for bits in range(2, 9) if start + (1 << bits) <= len(numbers)]
    size = max((size for size in sizes if is_counting(numbers[start : start + size])), default=0)
    return slice(start, start + size) if size else None


def _json_objects(text: str) -> list[tuple[int, str, str]]:
    """The line, name and table of each object such as {"name": "a", "table": [...]}, if the file is made of those."""
    found: list[tuple[int, str, str]] = []
    line, counted = 1, 0
    for match in re.finditer(r'\{\s*"[^{}]*\}', text) if re.match(r"\s*[\[{]", text) else ():
        try:
            fields = {key.lower(): value for key, value in json.loads(match[0]).items()}
        except (ValueError, RecursionError):
            fields = {}
        line, counted = line + text.count("\n", counted, match.start()), match.start()
        name = next((str(fields[key]) for key in _NAME_HEADINGS if key in fields), "")
        found.append((line, name, next((str(fields[key]) for key in _TABLE_HEADINGS if key in fields), "")))
    return found if any(name and table for _, name, table in found) else []


def _in_columns(text: str) -> list[tuple[int, str, str]]:
    """The tables of a sheet that has x in its first column, and one S-box in each of the others."""
    with suppress(InputError):
        columns = find_series(text) if len(text) <= MAX_FILE_BYTES else []
        if len(columns) > 1 and role_of(columns[0].heading) == Role.INPUT and is_counting(columns[0].cells):
            size, headings = len(columns[0].cells), [column.heading.lower() for column in columns]
            is_by_column = columns[0].heading.lower() in ("x", "in", "input") or not _entry_columns(headings)
            if _is_size(size) and is_by_column and all(len(cell) < 5 for cell in columns[1].cells):
                return [(1, column.heading, ",".join(column.cells)) for column in columns[1:]]
    return []


def _records(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Joins the lines of an array that spans several into one record."""
    pending: list[tuple[int, str]] = []
    for number, text in lines:
        opening, closing = (max(map(re.sub(r'"[^"]*"', "", text).rfind, signs)) for signs in ("[{", "]}"))
        if pending and (opening >= 0 or len(pending) >= MAX_ARRAY_LINES):
            yield from _unclosed(pending)
            pending = []
        if opening > closing or (pending and closing < 0):
            pending.append((number, text))
        elif pending:
            yield pending[0][0], " ".join([*(part for _, part in pending), text])
            pending = []
        elif re.search(r"\w", text):
            yield number, text
    yield from _unclosed(pending)


def _unclosed(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines that count after a bracket that never closes.

    The bracket either opens a list of arrays, or is a slip that must not swallow the lines after it.
    """
    return lines[1:] if lines and lines[0][1].endswith(("[", "{")) and not _TABLE_LIKE.search(lines[0][1]) else lines
