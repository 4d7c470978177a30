"""Cuts text into rows of cells, as people keep tables: spreadsheets, Markdown, LaTeX, assembly data, plain lists."""

import re
import unicodedata
from dataclasses import dataclass

from ..support.comments import without_comments
from ..support.errors import InputError

NUMBER = r"0[bB][01]+|(?:0[xX]|\$)?[0-9a-fA-F]+"
# Of lines with text. The largest table, one entry a line, has 256.
MAX_ROWS = 2000

# Of C, Python, LaTeX and VHDL.
_COMMENT_MARKERS = ("//", "#", r"(?<!\\)%", r"(?<!\S)-- +(?=[A-Za-z])")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)")
_DATA_DIRECTIVE = re.compile(r"^[ \t]*(?:\w+:)?[ \t]*(?:\.db|\.byte|DCB|DC8|DB)[ \t]([^;@\n]*).*", re.MULTILINE)
_BIT_NAME = re.compile(r"([A-Za-z]+)[_\[(]?(\d{1,3})[\])]?")
# Each way to write a whole number, and its plain form.
_SPELLINGS = (
    (r"\b\d{1,2}'[hH]([0-9a-fA-F]+)\b", r"0x\1"),  # Verilog
    (r"\b\d{1,2}'[bB]([01]+)\b", r"0b\1"),
    (r"\b\d{1,2}'[dD](\d+)\b", r"\1"),
    (r'\b[xX]"([0-9a-fA-F]+)"', r"0x\1"),  # VHDL
    (r"(?:\bb['\"])?\\x([0-9a-fA-F]{2})", r" 0x\1 "),  # A string of bytes
    (r"\b(\d[0-9a-fA-F]{0,2}|[a-fA-F]\d)[hH]\b", r"0x\1"),  # Intel
    (r"\b(?:np|numpy)\.u?int\d+\((\w+)\)|\(u?(?:byte|int8_t)\) *", r"\1"),  # NumPy's scalars, and casts
    (r"\b(0[xX][0-9a-fA-F]{1,8}|\d{1,8})(?:_?[uU]8?|[uU][lL]{1,2})\b", r"\1"),  # C's and Rust's suffixes
    (r"\b([0-9a-fA-F]{1,2})_(?:x|16)\b", r"0x\1"),  # A base as a subscript
    (r"(?<![\w.])(\d{1,8})\.0*(?![\w.])", r"\1"),  # A float
)
_SEPARATORS = r"[\s,;|:=]+|->"


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def label(self) -> str:
        """The words before the numbers at the end of the row."""
        return " ".join(self.cells[: len(self.cells) - len(self.numbers)]).strip()

    @property
    def numbers(self) -> list[str]:
        """The numbers at the end of the row."""
        start = next((at for at in range(len(self.cells), 0, -1) if not is_number(self.cells[at - 1])), 0)
        return self.cells[start:]


def is_number(word: str) -> bool:
    return bool(re.fullmatch(rf"{NUMBER}|-\d+", word, re.ASCII)) and word.lower() != "dec"


def value_of(word: str, base: int) -> int | None:
    """The number in a cell, if it is one in this base. A prefix overrides the base."""
    if not is_number(word) or len(word) > 20:
        return None
    if re.match(r"0[xX]|\$", word):
        return int(word.lstrip("$"), 16)
    if re.fullmatch("0[bB][01]+", word):
        return int(word, 2)
    try:
        return int(word, base)
    except ValueError:
        return None


def values_of(words: list[str], base: int) -> list[int] | None:
    values = [value for word in words if (value := value_of(word, base)) is not None]
    return values if len(values) == len(words) else None


def is_counting(words: list[str], start: int = 0, step: int = 1) -> bool:
    """Whether the cells count upwards, in any base."""
    wanted = list(range(start, start + step * len(words), step))
    return any(values_of(words, base) == wanted for base in (10, 16, 2))


def are_consecutive(numbers: list[int], count: int) -> bool:
    """Whether they are so many numbers in a row, in any order."""
    return sorted(numbers) == list(range(min(numbers), min(numbers) + count))


def bit_name(heading: str) -> tuple[str, int] | None:
    """The letters and the number of a heading such as x3, y_0 or in[2]."""
    match = _BIT_NAME.fullmatch(heading)
    return (match[1].lower(), int(match[2])) if match else None


def plain_text(text: str) -> str:
    """The text without comments and LaTeX, and with plain numbers. Lines outside LaTeX keep their numbers."""
    if error := _SPREADSHEET_ERROR.search(text):
        raise InputError(f"line {line_at(text, error.start())} holds the spreadsheet error {error[0]}")
    text = re.sub(r"\Asep=.(?=\n)|^```\w*$", "", text, flags=re.MULTILINE)
    text = without_comments(unicodedata.normalize("NFKC", text), _COMMENT_MARKERS)
    text = re.sub(r"(?<=fromhex\()['\"]([\w ]*)['\"]", lambda call: re.sub(r"(\w\w)", r"0x\1 ", call[1]), text)
    text = _DATA_DIRECTIVE.sub(r"\1,", text)
    if re.search(r"\\\\|\\begin|\\mapsto", text) or (text.count("&") > 2 and "=" not in text):
        text = _without_latex(text)
    text = re.sub(r"(?<![\w.])\d(?:\.\d{0,30})?[eE]\+0\d\b", lambda match: f"{float(match[0]):.12g}", text)
    for pattern, plain in _SPELLINGS:
        text = re.sub(pattern, plain, text)
    text = re.sub("[\u2192\u21a6\u27f6\u21d2]", "->", text.replace("\u2212", "-"))
    text = re.sub("[\u2502\u2503\u2551]", "|", text)
    return re.sub("[\"\u201c\u201d\u2018\u2019`]|\\*\\*(?=\\w|\\s*\\|)|(?<![\\w\\])])'|(?<=\\w)'(?!\\w)", "", text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _without_latex(text: str) -> str:
    text = re.sub(r"\\begin\{(?:tabular|array)\}.{0,200}?\}(?=\s|\\|$)", " ", text)
    text = re.sub(r"\\(?:begin|end|caption|label|cline)\{[^}\n]{0,200}\}(\[[\w!]+\])?|\\(?:left|right).", " ", text)
    text = re.sub(r"\\\\(\[\w+\])?", "\n", re.sub(r"\\(?:mapsto|to|rightarrow)\b", "->", text))
    return re.sub(r"\\[A-Za-z]+|\\.|[{}$]", "", text).replace("&", "\t")


def split_rows(text: str, first_line: int = 1) -> list[Row]:
    """The lines that hold any word. An empty cell stays, as "", unless it is at an end or its whole column is empty."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), first_line) if re.search(r"\w", line)]
    if len(lines) > MAX_ROWS:
        raise InputError(f"there are {len(lines)} lines; the limit is {MAX_ROWS}")
    # A run of tabs only aligns.
    fields = [[field.strip() for field in re.split(r"[,;]|\|+|\t+", line.strip())] for _, line in lines]
    filled = {column for row in fields if len(row) > 1 for column, field in enumerate(row) if field}
    is_sheet = sum(len(row) > 1 for row in fields) > 1
    rows = []
    for (number, _), row in zip(lines, fields):
        kept = [field for column, field in enumerate(row) if field or column in filled or not is_sheet]
        is_alone = sum(map(bool, kept)) == 1
        cells = [cell for field in kept for cell in _cells_of(field, is_alone)]
        used = [at for at, cell in enumerate(cells) if cell]
        if used:
            rows.append(Row(number, cells[used[0] : used[-1] + 1]))
    return rows


def _cells_of(field: str, is_alone: bool) -> list[str]:
    """A heading between delimiters may have several words. Numbers, and names of bits, are a cell each."""
    words = [word for word in re.split(_SEPARATORS, field) if word.strip("-")]
    if not words:
        return [""]
    if is_number(words[-1]) or all(bit_name(word) or len(word) == 1 for word in words):
        return words
    if not is_alone:
        return [field]
    is_aligned = "  " in field and not any(map(is_number, words))
    return re.split(r"\s{2,}", field) if is_aligned else words
