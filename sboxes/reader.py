"""Turns what a user gave, a name, a table or a file, into an S-box, and says how it was read."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..specs.cells import is_number, values_of
from ..support.errors import InputError, quoted, suggestion
from ..support.files import MAX_FILE_BYTES, clean_text, is_file, read_text
from ..support.schema import expect, located
from .catalogue import ALIASES, catalogue, find
from .series import Entries
from .structure import find_entries
from .table import MAX_INPUTS, Sbox

SboxSource = str | os.PathLike[str] | Sequence[int]

_LISTS = {2: "a binary list", 10: "a decimal list", 16: "a hex list"}
# Fewer groups, as in 0110 1001, are the truth table of one output.
_FEWEST_BINARY_GROUPS = 8


@dataclass(frozen=True)
class Reading:
    sbox: Sbox
    how: str


def read_sbox(source: SboxSource, output_bits: int | None = None) -> Reading:
    if not isinstance(source, str | os.PathLike):
        table = [expect(entry, int, "each entry of the table") for entry in source]
        return Reading(_sbox(table, output_bits), "a list of numbers")
    text = os.fspath(source)
    if not isinstance(source, str) or (is_file(text) and not find(text)):
        content = read_text(Path(text))
        with located(text):
            return _read_table(content, output_bits, Path(text).stem)
    return read_named_or_listed(text, output_bits)


def read_named_or_listed(text: str, output_bits: int | None) -> Reading:
    """The S-box that the text names or lists. No file is opened."""
    if entry := find(text):
        sbox = entry.sbox if output_bits is None else replace(entry.sbox, outputs=output_bits)
        return Reading(sbox, f"the catalogue's {sbox.name}" + (f" ({entry.note})" if entry.note else ""))
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the table is longer than the limit of {MAX_FILE_BYTES >> 20} MiB")
    if re.fullmatch(r"[\w./\\~-]+", text) and not is_number(text):
        raise _unknown(text)
    return _read_table(clean_text(text), output_bits, "sbox")


def _unknown(text: str) -> InputError:
    if re.search(r"[/\\]|\.\w+$", text):
        return InputError(f"there is no file {quoted(text, 200)}")
    strays = re.findall("[^0-9a-fA-F]", text.removeprefix("0x"))
    if len(text) >= 8 and len(strays) <= len(text) // 8:
        return InputError(f"{quoted(strays[0])} in {quoted(text)} is not a hex digit")
    hint = suggestion(text, [*catalogue(), *ALIASES]) or "; `slicesmith list` shows the names"
    return InputError(f"unknown S-box {quoted(text)}{hint}")


def _sbox(table: Sequence[int], output_bits: int | None) -> Sbox:
    natural = max(1, max(table, default=0).bit_length())
    return Sbox(tuple(table), natural if output_bits is None else output_bits)


def _is_permutation(table: Sequence[int]) -> bool:
    return len(table) > 1 and len(table).bit_count() == 1 and sorted(table) == list(range(len(table)))


def _read_table(text: str, output_bits: int | None, name: str) -> Reading:
    entries = find_entries(text)
    if len(entries.cells) > 4 << MAX_INPUTS:
        raise InputError(f"the table has {len(entries.cells)} entries; the limit is {1 << MAX_INPUTS}")
    readings = _readings(entries)
    permutations = {tuple(table): how for how, table in reversed(readings.items()) if _is_permutation(table)}
    if len(permutations) > 1:
        first, second = list(permutations.values())[:2]
        raise InputError(f"the table is a permutation both as {first} and as {second}; write it as a 0x list")
    how = next(iter(permutations.values()), next(iter(readings)))
    sbox = replace(_sbox(readings[how], output_bits), name=entries.name or name)
    return Reading(sbox, f"{how}, from {entries.how}" if entries.how else how)


def _readings(entries: Entries) -> dict[str, list[int]]:
    """Every way to read the entries, the default first."""
    words, is_plain = entries.cells, not entries.how
    if len(words) == 1:
        return _unbroken(re.sub(r"^(0[xX]|\$)", "", words[0]))
    is_binary = _looks_binary(words) or (entries.likely_base == 2 and values_of(words, 2) is not None)
    # Bare digits in groups too long to be entries: one string, broken up for the eye.
    is_grouped = all(re.fullmatch("[0-9a-fA-F]{4,}", word) and not re.fullmatch("0b[01]+", word) for word in words)
    if is_plain and is_grouped and not (is_binary and len(words) >= _FEWEST_BINARY_GROUPS):
        return _unbroken("".join(words))
    if entries.base:
        bases = [entries.base]
    elif is_binary:
        bases = [2]
    elif entries.likely_base == 16 or all(re.match(r"0[xX]|\$", word) for word in words):
        bases = [16, 10]
    else:
        bases = [10, 16, 2]
    readings = {_LISTS[base]: values for base in bases if (values := values_of(words, base))}
    if not readings:
        word = next(word for word in words if values_of([word], max(bases)) is None)
        cause = "is too large" if len(word) > 20 else f"does not belong in {_LISTS[bases[0]]}"
        raise InputError(f"the entry {quoted(word)} {cause}")
    if is_plain and not is_binary and all(re.fullmatch("[0-9a-fA-F]{2}", word) for word in words):
        readings["hex, one digit an entry"] = [int(digit, 16) for digit in "".join(words)]
    return readings


def _looks_binary(words: list[str]) -> bool:
    """Whether all digits are 0 or 1, with an entry such as 101 or 01. A spreadsheet drops the zeros in front."""
    return all(re.fullmatch("(0[bB])?[01]+", word) for word in words) and any(
        len(word) > 2 or word in ("00", "01") for word in words
    )


def _unbroken(digits: str) -> dict[str, list[int]]:
    if digits.startswith("-"):
        raise InputError("an entry cannot be negative")
    if len(digits) > 4 << MAX_INPUTS:
        raise InputError(f"the table has {len(digits)} digits; the limit is {1 << MAX_INPUTS} entries")
    readings = {"hex, one digit an entry": [int(digit, 16) for digit in digits]}
    # 0001 is the table of AND, not 00 and 01.
    if len(digits) % 2 == 0 and len(digits) > 4:
        pairs = [digits[i : i + 2] for i in range(0, len(digits), 2)]
        if digits.isdigit():
            readings["decimal, two digits an entry"] = [int(pair) for pair in pairs]
        readings["hex, two digits an entry"] = [int(pair, 16) for pair in pairs]
    if len(digits) == 2 << MAX_INPUTS:
        return {"hex, two digits an entry": readings["hex, two digits an entry"]}
    return readings
