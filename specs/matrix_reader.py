"""Turns what a user gave, a name, rows or a file, into a matrix, and says how it was read."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..support.errors import InputError, quoted, suggestion
from ..support.files import clean_text, is_file, read_text
from ..support.schema import expect, located
from .cells import Row, plain_text, value_of
from .fields import binary_matrix, divisor_of, read_polynomial
from .matrices import ALIASES, MATRICES, find_matrix
from .matrix import MAX_SIZE, Matrix
from .matrix_rows import find_rows

MatrixSource = str | os.PathLike[str] | Sequence[Sequence[int]]

MAX_POWER = 1 << 32
_SETTING = re.compile(r"^[ \t]*(polynomial|poly|power)[ \t]*[:=,;]?(.*?)[,; \t]*$", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class MatrixReading:
    matrix: Matrix
    how: str
    is_packed: bool = False
    notes: tuple[str, ...] = ()


def read_matrix(source: MatrixSource, polynomial: str | int | None = None, power: int | None = None) -> MatrixReading:
    settings = {key: str(value) for key, value in (("polynomial", polynomial), ("power", power)) if value is not None}
    if not isinstance(source, str | os.PathLike):
        rows = [Row(n, [hex(expect(entry, int, "each entry")) for entry in row]) for n, row in enumerate(source, 1)]
        return _matrix(rows, settings, "linear", "")
    text = os.fspath(source)
    if isinstance(source, str) and (found := find_matrix(text)):
        if polynomial is not None:
            raise InputError("--polynomial cannot go with a matrix from the catalogue")
        return MatrixReading(
            _raised(found[0], settings),
            f"the catalogue's {found[0].name}, {found[1].description}",
            found[1].is_packed,
        )
    if is_file(text) or not isinstance(source, str):
        content = read_text(Path(text))
        with located(text):
            return _read(content, settings, Path(text).stem)
    if re.search(r"^[A-Za-z][\w-]*$", text):
        hint = suggestion(text, [*MATRICES, *ALIASES]) or "; `slicesmith list` shows the names"
        raise InputError(f"unknown matrix {quoted(text)}{hint}")
    if re.fullmatch(r"[^;,\n]*([/\\][^;,\n]*|\.[A-Za-z]+)", text):
        raise InputError(f"there is no file {quoted(text, 200)}")
    text = clean_text(text)
    return _read(
        text if "\n" in text.strip() or "[" in text or "{" in text else text.replace(";", "\n"), settings, "linear"
    )


def _read(text: str, settings: dict[str, str], name: str) -> MatrixReading:
    text = plain_text(text.replace("**", "^"))
    stated = {
        "power" if key.lower() == "power" else "polynomial": value.strip() for key, value in _SETTING.findall(text)
    }
    settings = stated | settings
    rows, arrangement = find_rows(_SETTING.sub("", text), is_binary="polynomial" not in settings)
    return _matrix(rows, settings, name, arrangement)


def _number(word: str, is_hex: bool) -> int | None:
    """The entry in a cell. Among hex entries, 0b10 is one too."""
    is_bare_hex = is_hex and re.fullmatch("[0-9a-fA-F]+", word)
    return value_of(f"0x{word}" if is_bare_hex else word, 10)


def _matrix(rows: list[Row], settings: dict[str, str], name: str, arrangement: str) -> MatrixReading:
    if not rows or not rows[0].cells:
        raise InputError("no rows were found")
    is_binary = "polynomial" not in settings
    polynomial = 0b11 if is_binary else read_polynomial(settings["polynomial"])
    degree, width = polynomial.bit_length() - 1, len(rows[0].cells)
    if max(len(rows), width) * degree > MAX_SIZE:
        raise InputError(
            f"the matrix is {len(rows) * degree} by {width * degree} bits; the limit is {MAX_SIZE} by {MAX_SIZE}"
        )
    divisor = divisor_of(polynomial)
    ring = f"the ring of {degree}-bit polynomials" if divisor else f"GF(2^{degree})"
    is_hex = any(
        re.fullmatch(r"(?!0[bB][01]+$)\d*[a-fA-F][0-9a-fA-F]*|0\d+", word) for row in rows for word in row.cells
    )
    entries = []
    for row in rows:
        values = [_number(word, is_hex) for word in row.cells]
        for column, (word, value) in enumerate(zip(row.cells, values), 1):
            if not word:
                raise InputError(f"line {row.line} has an empty cell between two entries")
            if value is None or value >> degree:
                wanted = "0 or 1 (a matrix over a field needs --polynomial)" if is_binary else f"in {ring}"
                raise InputError(f"line {row.line}, entry {column}: {quoted(word)} is not {wanted}")
        if len(values) != width:
            raise InputError(f"line {row.line} has {len(values)} entries, but line {rows[0].line} has {width}")
        entries.append([value or 0 for value in values])
    field = f"entries of {ring} modulo {polynomial:#x}, {'hex' if is_hex else 'decimal'} unless marked 0x"
    how = [f"{len(rows)} rows of {width} {'bits' if is_binary else field}", arrangement]
    if "power" in settings:
        how.append(f"to the power {settings['power']}")
    note = f"the polynomial {polynomial:#x} is reducible ({divisor or 0:#x} divides it), so this is a ring, not a field"
    matrix = _raised(binary_matrix(entries, polynomial, name), settings)
    return MatrixReading(matrix, ", ".join(filter(None, how)), notes=(note,) if divisor else ())


def _raised(matrix: Matrix, settings: dict[str, str]) -> Matrix:
    text = settings.get("power", "1")
    if not re.fullmatch(r"\d{1,10}", text, re.ASCII) or not 1 <= int(text) <= MAX_POWER:
        raise InputError(f"the power must be from 1 to {MAX_POWER}, not {quoted(text)}")
    return matrix if int(text) == 1 else replace(matrix.power(int(text)), name=f"{matrix.name}-power-{text}")
