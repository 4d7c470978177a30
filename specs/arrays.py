"""Finds arrays of numbers in code, and in what Python, NumPy, Sage or MATLAB print."""

import re
from dataclasses import dataclass, field

from ..support.errors import InputError, quoted
from .cells import MAX_ROWS, Row, is_number, line_at

INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_KEYWORD = re.compile(r"\b\w+ *= *[\w.]+")
_BETWEEN_ROWS = re.compile(r"(?:[\s,;\[\]{}()&+-]|\b(?:np\.)?array\b|\bvector\b)*")
# Calls that only hold their argument. Any other may transpose, invert or sort it.
_CONSTRUCTOR = re.compile(r"array|byte|hex|list|tuple|sbox|vec|seq|int\d*$|tensor|^(?:mat|matrix|gf\d*|ms?|c)$")
_HARMLESS_METHODS = re.compile(r"\.(?:reshape|astype|tolist|copy)\([\w\s,.()=-]{0,60}\)")
# How far around an array its name, its size and operations on it are looked for.
_CONTEXT = 200


@dataclass
class Array:
    """An array in code.

    One row for each innermost pair of brackets, with its text. `before` and `after` are the code around them.
    """

    before: str
    after: str = ""
    rows: list[Row] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        declaration = re.sub(r"\[[^\]]*\]|\bPROGMEM\b", "", self.before.strip().rpartition("\n")[2])
        names = re.findall(r"([A-Za-z_][\w^()-]*)\s*(?::[^=:,]*)?(?:=|<-)", declaration)
        names = names or re.findall(r"([A-Za-z_][\w^()-]*)\s*[:,]", declaration)
        return str(names[-1]) if names else ""

    @property
    def shape(self) -> list[int]:
        """The dimensions that the code states: in a C declaration, in a call of Matrix, or by reshape."""
        stated = (
            re.search(r"\w\s*((?:\[\s*\d{1,6}\s*\]\s*)+)\w*\s*=[\s{]*$", self.before)
            or re.search(r"(?i)matrix\((?:[^\[\]]*?,)??((?:\s*\d{1,6}\s*,){1,2})[\s\[]*$", self.before)
            or re.search(r"\.reshape\(+([\d\s,]{1,20})\)", self.after)
        )
        return [int(size) for size in re.findall(r"\d+", stated[1])] if stated else []


def find_arrays(text: str) -> list[Array]:
    """The arrays in a text. Arrays that code changes, by an operator or an unknown function, are refused."""
    groups = [(match, cells) for match in INNERMOST.finditer(text) if (cells := _numbers_in(match[1]))]
    if len(groups) > MAX_ROWS:
        raise InputError(f"there are {len(groups)} rows; the limit is {MAX_ROWS}")
    arrays: list[Array] = []
    end = 0
    for match, cells in groups:
        between = text[end : match.start()]
        if re.search(r"shape\W{0,3}$", between[-20:]):
            continue
        if not (arrays and _BETWEEN_ROWS.fullmatch(between) and between.strip() != "+"):
            arrays.append(Array(between[-_CONTEXT:]))
        elif not between.strip(" ") and match[0][0] == "(":
            raise InputError("this looks like a product of cycles; list S(0), S(1) and so on")
        row = Row(line_at(text, match.start()), cells)
        _check_cells(row, match[1])
        end = match.end()
        arrays[-1].rows.append(row)
        arrays[-1].texts.append(_KEYWORD.sub("", match[1]))
        arrays[-1].after = text[end : end + _CONTEXT]
    for array in arrays:
        _check_unchanged(array)
    if arrays:
        check_brackets(text)
    return arrays


def check_brackets(text: str) -> None:
    if len(re.findall(r"[\[{]", text)) != len(re.findall(r"[\]}]", text)):
        raise InputError("the brackets do not match")


def _numbers_in(body: str) -> list[str]:
    """The words between two brackets, if they are data: a size, an index or a remark is not."""
    words = re.findall(r"[^\s,;|]+", _KEYWORD.sub("", body))
    numbers = sum(map(is_number, words))
    is_data = (numbers > 1 and numbers == len(words)) or 3 * numbers > 2 * len(words) > 6
    return words if is_data or (len(words) == 1 and numbers and len(words[0]) >= 8) else []


def _check_cells(row: Row, body: str) -> None:
    if re.search(r"\w\s*,\s*,[\s,]*\w", body):
        raise InputError(f"line {row.line} has an empty cell between two entries")
    for cell in row.cells:
        if cell in ("...", "\u2026"):
            raise InputError(f"line {row.line} leaves entries out with '...'; print them all")
        if not is_number(cell):
            raise InputError(f"line {row.line}: {quoted(cell)} is not a number")


def _check_unchanged(array: Array) -> None:
    statement = re.split(r"[;:]|(?<![(,\[{])\n(?![\s\[{(]*$)", array.before)[-1].rpartition("=")[2]
    unclosed = re.sub(r"\w*\([^()]*\)", "", statement) + "("
    calls = [name for name in re.findall(r"(\w+)\(", unclosed) if not _CONSTRUCTOR.search(name.lower())]
    # A single letter before a row labels it: S(0, 3, 6, 1).
    calls = [name for name in calls if len(name) > 1]
    tail = _HARMLESS_METHODS.sub("", re.sub(r",\s*\w+ *= *[\w.]+", "", array.after))
    operation = re.match(r"[\s,]*?[\]})]* *(\.[A-Za-z]\w*|\[[^\]\n]*:[^\]\n]*\]|[*+^@'~]|, *[\d-]\w*)", tail)
    prefix = re.search(r"([*+^@~]|\bin|[\[{]\s*\d\w*\s*,)[\s\[{(]*$", statement)
    if change := (calls and calls[0]) or (operation and operation[1]) or (prefix and prefix[1]):
        raise InputError(f"line {array.rows[0].line}: {quoted(change)} may change the array; write out its result")
