"""Finds out how the text of a matrix is arranged: arrays in code, equations, or a grid with or without labels."""

import math
import re

from ..support.errors import InputError, quoted
from .arrays import Array, check_brackets, find_arrays
from .cells import Row, are_consecutive, bit_name, is_counting, is_number, split_rows
from .matrix import MAX_SIZE

_NAME = r"[A-Za-z]+[_\[]?\d{1,3}\]?"
_EQUATION = re.compile(rf"\s*(?:assign +)?({_NAME}) *= *({_NAME}(?: *[+^\u2295] *{_NAME})*|0)[\s;,]*")
_OUTPUT_NAMES = ("y", "out", "output", "o")
_INPUT_NAMES = ("x", "in", "input", "i")


def find_rows(text: str, is_binary: bool) -> tuple[list[Row], str]:
    """The rows of a matrix in a text.

    Row i holds the coefficients of output i, input 0 first. The text says how they were arranged, if it matters.
    """
    text = re.sub(r"(?i)\bfalse\b|(?<![^\s\[])\.(?![^\s\]])", "0", re.sub(r"(?i)\btrue\b", "1", text))
    if is_binary and (equations := _equations(text)):
        return equations, "from equations"
    if arrays := find_arrays(text):
        if len(arrays) == 1:
            rows = _array_rows(arrays[0], is_binary)
            return [_bits(row) for row in rows] if is_binary else rows, ""
        if not all(bit_name(array.name) and len(array.rows) == 1 for array in arrays):
            raise InputError(f"there are {len(arrays)} arrays here; keep only the matrix")
        return _without_labels([Row(a.rows[0].line, [a.name, *a.rows[0].cells]) for a in arrays], is_binary)
    check_brackets(text)
    # Brackets that hold one entry each, as in a single column, and R's labels [1,] and [,1].
    text = re.sub(r"(?im)^\s*row (?=\d+ *[:,;])", "row", text)
    text = re.sub(r"\[(\d+),\]", r"y\1", re.sub(r"\[,(\d+)\]", r"x\1", text))
    text = re.sub(r"(?<![\w\]])[\[{]+(\w+)[\]}]+,?", r"\1\n", re.sub(r"^\s*\w* *=(?=\s*[\[{\n])", "", text))
    return _without_labels(_without_titles(split_rows(text)), is_binary)


def _equations(text: str) -> list[Row]:
    """The rows of lines such as y0 = x0 + x2, in any order."""
    lines = [(n, line) for n, whole in enumerate(text.split("\n"), 1) for line in whole.split(";") if line.strip()]
    matches = [_EQUATION.fullmatch(line) for _, line in lines[: MAX_SIZE + 1]]
    if not any(match and match[2] != "0" for match in matches):
        return []
    sums: dict[tuple[str, int], tuple[int, list[tuple[str, int]]]] = {}
    for (number, line), match in zip(lines, matches):
        output = bit_name(match[1]) if match else None
        if not match or not output or output in sums:
            raise InputError(f"line {number}: {quoted(line.strip())} is not a new output as a sum of inputs")
        sums[output] = number, [name for term in re.findall(_NAME, match[2]) if (name := bit_name(term))]
    terms = [term for _, each in sums.values() for term in each]
    if len({name for name, _ in sums}) != 1 or len({name for name, _ in terms}) != 1 or terms[0][0] == min(sums)[0]:
        raise InputError("equations must give outputs of one name, such as y0, as sums of inputs of another")
    first = min(sums)[1]
    if first > 1 or max(sums)[1] != first + len(sums) - 1:
        raise InputError("the outputs are not numbered one after the other")
    inputs = range(min(first, min(terms)[1]), max(terms)[1] + 1)
    return [
        Row(number, [str(each.count((terms[0][0], at)) % 2) for at in inputs])
        for _, (number, each) in sorted(sums.items())
    ]


def _array_rows(array: Array, is_binary: bool) -> list[Row]:
    rows, shape = array.rows, array.shape
    line, cells = rows[0].line, rows[0].cells
    is_nested = len(rows) > 1 or array.before.rstrip().endswith(("[", "{"))
    if re.search(r"\bc$", array.before) and not re.search(r"byrow *= *(1|T)", array.after):
        raise InputError("R fills a matrix column by column; print it, and give that")
    if is_nested:
        if len(shape) == 2 and shape != [len(rows), len(_bits(rows[0]).cells if is_binary else cells)]:
            raise InputError(
                f"the matrix is declared {shape[0]} by {shape[1]}, but has {len(rows)} rows of {len(cells)}"
            )
        return rows
    if is_binary and all(len(cell) > 1 for cell in cells) and "," in array.texts[0] and ";" not in array.texts[0]:
        return [Row(line, [cell]) for cell in cells]
    if len(shape) == 2 or (shape and shape[0] != len(cells)):
        width = shape[1] if len(shape) == 2 else len(cells) // max(1, shape[0])
        if shape[0] * width != len(cells):
            raise InputError(f"the matrix is declared with {shape[0]} rows of {width}, but has {len(cells)} entries")
        return [Row(line, cells[start : start + width]) for start in range(0, len(cells), width)]
    # MATLAB ends a row with a semicolon or a new line. In a list with commas, lines may be wrapped anywhere.
    body = array.texts[0]
    rows = split_rows(re.sub(r";[ \t]*\n?", "\n", body), line)
    is_square = len(cells) > 1 and math.isqrt(len(cells)) ** 2 == len(cells)
    is_wrapped = ";" not in body and bool(re.search(r",\s*\n\s*\w", body))
    if (is_square and len(rows) == 1) or (is_wrapped and len(rows) ** 2 != len(cells)):
        raise InputError(f"a flat list of {len(cells)} entries has no rows; put each row in brackets of its own")
    return rows


def _bits(row: Row) -> Row:
    joined = "".join(row.cells)
    return Row(row.line, list(joined)) if re.fullmatch("[01]+", joined) and all(row.cells) else row


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drops lines of text above and below the numbers, but for the heading just above them."""

    def is_text(row: Row) -> bool:
        words = [cell for cell in row.cells if not is_number(cell) and not bit_name(cell)]
        is_labelled = len(row.numbers) > 1 or any(len(cell) > 1 and set(cell) <= {"0", "1"} for cell in row.numbers)
        is_slip = row.cells[0][0].isdigit() and not re.search("[A-Za-z]{3}", "".join(words))
        return bool(words) and not is_labelled and not is_slip and sum(map(bool, map(bit_name, row.cells))) < 2

    kept = [at for at, row in enumerate(rows) if not is_text(row)]
    return rows[kept[0] : kept[-1] + 1] if kept else rows


def _without_labels(rows: list[Row], is_binary: bool) -> tuple[list[Row], str]:
    """Takes off a size, a heading and a column of labels, and puts the entries in the order that the labels give."""
    if len(rows) == 1 and is_binary and len(rows[0].cells) > 1 and all(len(cell) > 1 for cell in rows[0].numbers):
        groups = rows[0].numbers
        if len(groups) > 1 and len(groups) != len(groups[0]):
            raise InputError("these groups of bits may be rows or parts of one row; put a ; between rows")
        rows = [Row(rows[0].line, [group]) for group in groups] or rows
    rows, has_size = _without_size(rows, is_binary)
    heading = rows[0].cells if len(rows) > 1 and not has_size and _is_heading(rows, is_binary) else []
    body = rows[1:] if heading else rows
    labels = _row_labels(body, heading, is_binary)
    if labels:
        body = [Row(row.line, row.cells[1:]) for row in body]
    if is_binary:
        body = [_bits(row) for row in body]
    if not heading and not labels:
        return body, "after their size" if has_size else ""
    width = len(body[0].cells)
    if any(len(row.cells) != width for row in body) or not width:
        return body, ""
    if heading and len(heading) not in (width, width + 1):
        raise InputError(f"line {rows[0].line} has {len(heading)} headings, but the rows have {width} entries")
    heading = heading[-width:]
    across, down = _order(heading, width), _order(labels, len(body))
    body = [Row(body[row].line, [body[row].cells[column] for column in across]) for row in down]
    if _family(heading) in _OUTPUT_NAMES or (_family(labels) in _INPUT_NAMES and _family(heading) not in _INPUT_NAMES):
        columns = zip(*(row.cells for row in body))
        return [Row(body[0].line, list(column)) for column in columns], "transposed, as its labels say"
    return body, "in the order of their labels"


def _is_heading(rows: list[Row], is_binary: bool) -> bool:
    top, width = rows[0], len(rows[1].cells)
    if not top.numbers or (is_binary and all(cell[:1].isalpha() for cell in top.cells)):
        return True
    if not (is_counting(top.numbers) or is_counting(top.numbers, 1)):
        return False
    left = [row.cells[0] for row in rows[1:]]
    has_corner = bool(top.label) and not rows[1].label and (is_counting(left) or is_counting(left, 1))
    if len(top.cells) == width - 1 or has_corner or (is_binary and "2" in top.numbers):
        return True
    if not is_binary and len(rows) == width + 1 > 3 and not top.label:
        raise InputError(f"line {top.line} could be a heading or a row; name the columns x0, x1 and so on")
    return False


def _row_labels(body: list[Row], heading: list[str], is_binary: bool) -> list[str]:
    left = [row.cells[0] for row in body]
    if any(len(row.cells) < 2 for row in body):
        return []
    if all(cell[:1].isalpha() and (is_binary or not is_number(cell)) for cell in left):
        return left
    if len(body) > 1 and (is_counting(left) or is_counting(left, 1)):
        is_wider = bool(heading) and len(body[0].cells) > len(heading)
        has_corner = len(heading) > 1 and not (bit_name(heading[0]) or is_number(heading[0]))
        if is_wider or (has_corner and len(heading[0]) > 1) or (is_binary and "2" in left):
            return left
        if not is_binary and not heading and len(body[0].cells) == len(body) + 1 > 3:
            raise InputError("the first column could be row numbers or entries; name the rows y0, y1 and so on")
    return []


def _family(labels: list[str]) -> str:
    names = {name[0] if (name := bit_name(label.replace(" ", ""))) else "" for label in labels}
    return names.pop() if len(names) == 1 else ""


def _order(labels: list[str], count: int) -> list[int]:
    """The positions of x0, x1 and so on. Labels of another kind leave the order as it is."""
    if not _family(labels):
        return list(range(count))
    numbers = [name[1] for label in labels if (name := bit_name(label.replace(" ", "")))]
    if not are_consecutive(numbers, count):
        raise InputError(f"the labels beside {quoted(labels[0])} are not numbered one after the other")
    return sorted(range(count), key=numbers.__getitem__)


def _without_size(rows: list[Row], is_binary: bool) -> tuple[list[Row], bool]:
    """Drops a first line that gives the size, and a count of 1 before it, as files of many matrices have."""
    start = 1 if len(rows) > 2 and rows[0].cells == ["1"] and len(rows[1].cells) == 2 else 0
    body = rows[start + 1 :]
    head = body and re.fullmatch(r"(\d{1,4})(?: ?[x\u00d7* ] ?(\d{1,4}))?", " ".join(rows[start].cells), re.ASCII)
    if not head:
        return rows, False
    top, first = (_bits(row) if is_binary else row for row in (rows[start], body[0]))
    stated, found = (int(head[1]), int(head[2] or head[1])), (len(body), len(first.cells))
    may_be_row = set(top.cells) <= {"0", "1"} if is_binary else len(top.cells) == len(first.cells)
    if stated != found:
        if may_be_row or top.cells == ["0", "1"]:
            return rows, False
        raise InputError(
            f"line {top.line} gives the size {stated[0]} by {stated[1]}, but {found[0]} rows of {found[1]} follow"
        )
    if may_be_row and len(top.cells) == len(first.cells):
        if is_binary:
            return rows, False
        raise InputError(f"line {top.line} could be the size or a row; write a size as {stated[0]}x{stated[1]}")
    return body, True
