"""Finds out how the text of an S-box is arranged, and so which entry belongs to which input.

The arrangements are: pairs of x and S(x), arrays in code, a grid with labels on its edges, series (rows or columns,
each under a heading), and a plain list. What is none of these is refused.
"""

import math
import re
from dataclasses import replace

from ..specs.arrays import Array, find_arrays
from ..specs.cells import NUMBER, Row, is_counting, is_number, plain_text, split_rows, values_of
from ..support.errors import InputError, quoted
from .series import Entries, Role, Series, from_series, role_of

# 0 -> C, 0: 12, S(0) = C, [0] = 12, case 0: return 12, when 0 => y <= 12
_PAIR = re.compile(
    rf"(?<![\w$])(?!(?<=\[)\d+:\d+\])({NUMBER})[\])]? *(?:->|=>|:=?|=)\s{{0,40}}"
    rf"(?:begin +)?(?:return +|\w+ *(?:<=|:?=) *)?(-?(?:{NUMBER}))\b"
)
_SELECTED = re.compile(rf"(?<![\w$])({NUMBER}) +when +(?:\w+ *= *)?({NUMBER})\b")
_RECORD = re.compile(r"\{\s*(\w+)\s*:\s*(\w+)\s*,\s*(\w+)\s*:\s*(\w+)\s*\}")
# Fewer pairs than these may be settings, and fewer entries may count upwards by chance.
_FEW = 4
# A string of as many digits is a whole table.
_WHOLE_STRING = 8


def find_entries(text: str) -> Entries:
    text = plain_text(text)
    if pairs := _pairs(text):
        return pairs
    if arrays := find_arrays(text):
        return _from_arrays(arrays)
    if re.search(r"=\s*[\[{][^\]}]*\Z", text[-5000:]):
        raise InputError("the array has no closing bracket")
    # R numbers each line that it prints, and YAML puts a dash before each entry.
    text = re.sub(r"(?m)^ *(?:\[\d+\]|-) ", "", text)
    return _from_rows(split_rows(text))


def find_series(text: str) -> list[Series]:
    """The columns of a table that has a heading; none if it is anything else."""
    heading, rows = _body(split_rows(plain_text(text)))
    return _columns(heading, rows)


def _pairs(text: str) -> Entries | None:
    text = re.sub(r"\bdefault *:.*", "", text)
    records = _RECORD.findall(text)
    if len(records) >= _FEW and len({(record[0], record[2]) for record in records}) == 1:
        return from_series([Series(records[0][at], [record[at + 1] for record in records]) for at in (0, 2)])
    for pattern, key, value in ((_PAIR, 1, 2), (_SELECTED, 2, 1)):
        found = list(pattern.finditer(text))
        if len(found) < _FEW and [pair[key] for pair in found] != ["0", "1"]:
            continue
        last_line = text[found[-1].end() :].partition("\n")[0]
        rest = pattern.sub(" ", text[found[0].start() : found[-1].end()]) + re.split("[;}]", last_line)[0]
        if any(map(is_number, re.findall(r"\w+", re.sub(r"\w+[(\[]", "", rest)))):
            continue
        keys, values = ([pair[group] for pair in found] for group in (key, value))
        return replace(from_series([Series("x", keys), Series("y", values)]), how="pairs of x and S(x)")
    return None


def _from_arrays(arrays: list[Array]) -> Entries:
    # A pair beside a longer array is a size, or the arguments of a call.
    arrays = [each for each in arrays if len(each.rows) > 1 or len(each.rows[0].cells) != 2] or arrays
    if len(arrays) > 1:
        series = [Series(each.name, [cell for row in each.rows for cell in row.cells]) for each in arrays]
        if sum(role_of(each.heading) not in (Role.INPUT, Role.INVERSE) for each in series) != 1:
            raise InputError(f"there are {len(arrays)} arrays here; keep only the S-box, or use `slicesmith batch`")
        return from_series(series)
    array = arrays[0]
    count = sum(len(row.cells) for row in array.rows)
    if array.shape and math.prod(array.shape) != count:
        raise InputError(f"the array is declared with {math.prod(array.shape)} entries, but has {count}")
    if len(array.rows) > 1:
        if len({len(row.cells) for row in array.rows}) > 1:
            raise InputError("the rows of the array differ in length")
        return _from_rows(array.rows)
    if ";" in array.texts[0]:
        return _from_rows(split_rows(array.texts[0].replace(";", "\n"), array.rows[0].line))
    return Entries(array.rows[0].cells)


def _from_rows(lines: list[Row]) -> Entries:
    heading, rows = _body(lines)
    if not rows:
        raise InputError("no table entries were found")
    if grid := _labelled_grid([heading, *rows] if heading else rows) or _labelled_grid(rows):
        return grid
    columns = _columns(heading, rows)
    if any(role_of(column.heading) != Role.UNKNOWN for column in columns) and (len(rows) > 1 or len(columns) > 2):
        return from_series(columns)
    for row in rows:
        _check_row(row)
    if any(row.label for row in rows[1:]):
        return from_series(_labelled_rows(rows))
    if len(columns) > 1 and len(rows) > 1:
        return from_series(columns)
    return _unlabelled(rows)


def _body(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The last line of text above the numbers, and the lines of numbers. Titles and footnotes are dropped."""
    data = [at for at, row in enumerate(rows) if _is_data(row)]
    if not data:
        return None, []
    first, last = data[0], data[-1]
    below = [cell for row in rows[first + 1 : last + 1] for cell in row.cells]
    # A, B, C, D over a truth table are not hex digits.
    if len(below) > _FEW and set(below) <= {"0", "1"} and all(cell[:1].isalpha() for cell in rows[first].cells):
        first += 1
    # A first row with a slip in it is still no heading.
    elif first > 1 and Role.INPUT in map(role_of, rows[first - 2].cells):
        above = rows[first - 1].cells
        if len(above) == len(rows[first].cells) and any(map(is_number, above)):
            first -= 1
    return (rows[first - 1] if first else None), rows[first : last + 1]


def _is_data(row: Row) -> bool:
    numbers = [cell for cell in row.cells if is_number(cell)]
    if len(row.cells) == 1:
        return bool(numbers or re.fullmatch(r"[-+]?\d[\w.]*", row.cells[0]))
    if any(len(cell) >= _WHOLE_STRING for cell in row.numbers):
        return True
    has_digits = any(cell[0].isdigit() for cell in numbers)
    is_mostly_numbers = 2 * len(numbers) > len(row.cells) or (len(numbers) > 1 and is_number(row.cells[0]))
    return is_mostly_numbers and (has_digits or len(row.numbers) == len(numbers))


def _check_row(row: Row) -> None:
    label = row.cells[: len(row.cells) - len(row.numbers)]
    if "" in label:
        raise InputError(f"line {row.line} has an empty cell between two entries")
    strays = [word for word in label if not is_number(word)]
    # A word among numbers, or one that starts like a number, is a slip and not a label.
    is_slip = len(strays) == 1 and re.fullmatch(r"[-+]?\d[\w.+-]*", strays[0])
    if strays and (is_slip or is_number(label[0]) or not row.numbers):
        raise InputError(f"line {row.line}: {quoted(strays[0])} is not a number")


def _columns(heading: Row | None, rows: list[Row]) -> list[Series]:
    if not heading or not rows:
        return []
    width = max(len(row.cells) for row in rows)
    # The column of a spreadsheet's own row numbers has no heading.
    is_numbered = width == len(heading.cells) + 1 and any(is_counting([r.cells[0] for r in rows], n) for n in (0, 1))
    names = ["row", *heading.cells] if is_numbered else heading.cells
    if len(names) < width or (len(names) > width and not all(role_of(name) != Role.UNKNOWN for name in names[:width])):
        return []
    if width == 1 and len(names) > 1:
        return []
    return [Series(names[at], ["".join(row.cells[at : at + 1]) for row in rows]) for at in range(width)]


def _labelled_rows(rows: list[Row]) -> list[Series]:
    """A series for each labelled line. A line without a label continues the one above it."""
    series: list[Series] = []
    for row in rows:
        if row.label or not series:
            series.append(Series(row.label, []))
        series[-1].cells.extend(row.numbers)
    return series


def _edge(labels: list[str]) -> list[str]:
    """Labels such as 3x, 3_, x3, _3, .3 or +3 without their placeholders."""
    return [re.sub(r"^0x(?=\w[x_.?*-]$)|^[xXyY_.+*?-]|(?<=\w)[xXyY_.*?-]$", "", label) for label in labels]


def _labelled_grid(rows: list[Row]) -> Entries | None:
    """The entries of a grid with labels, if it is one.

    The high part of x labels the rows, the low part heads the columns, or both.
    """
    if len(rows) < 2:
        return None
    # FIPS 197 writes the name of the row's digit in the margin, half way down.
    body = [row.cells[1:] if row.cells[0] in ("x", "X") and len(rows) > 16 else row.cells for row in rows]
    for top, lines in ((rows[0].cells, body[1:]), ([], body)):
        width, height = len(lines[0]) - 1, len(lines)
        if height < 2 or not all(is_number(cell) for line in lines for cell in line[1:]):
            continue
        if any(len(line) != width + 1 for line in lines):
            continue
        left = _edge([line[0] for line in lines])
        entries = [cell for line in lines for cell in line[1:]]
        if width > 1 and width.bit_count() == 1 and len(top) in (0, width, width + 1, width + 2):
            across = _edge(top[-width:])
            by_offset = is_counting(left, step=width)
            by_digit = is_counting(left) and (bool(top) or (width >= _FEW and len(set(entries)) == len(entries)))
            if (by_offset or by_digit) and is_counting(across) and (top or not set(entries) <= {"0", "1"}):
                _check_one_table([line[1:] for line in lines])
                return Entries(entries, "a grid with the high part of x down its side")
            if top and is_counting(left) and is_counting(across, step=height):
                by_column = [line[column] for column in range(1, width + 1) for line in lines]
                return Entries(by_column, "a grid with the high part of x along its top")
        is_headed = len(top) == width + 1 >= _FEW and is_counting(_edge(top)) and height.bit_count() == 1
        if is_headed and all(is_number(line[0]) for line in lines):
            _check_one_table(lines)
            return Entries([cell for line in lines for cell in line], "a grid under the low part of x")
    return None


def _is_every_index(cells: list[str]) -> bool:
    return any(sorted(values_of(cells, base) or [-1]) == list(range(len(cells))) for base in (10, 16, 2))


def _check_one_table(lines: list[list[str]]) -> None:
    if len(lines) > 1 and all(len(line) > _FEW and _is_every_index(line) for line in lines):
        raise InputError(
            f"each of the {len(lines)} rows is a permutation of its own; for several S-boxes use `slicesmith batch`, "
            "and for one, such as DES's, list its entries in the order of x on one line"
        )


def _unlabelled(rows: list[Row]) -> Entries:
    lines = [row.numbers for row in rows]
    cells = [cell for line in lines for cell in line]
    # The name in a `name,hex` line may itself look like hex.
    if len(rows) == 1 and len(cells) == 2 and len(cells[1]) >= _WHOLE_STRING and len(cells[0]) != len(cells[1]):
        return Entries(cells[1:], name=cells[0])
    plain = Entries(cells, name=rows[0].label)
    if len(rows) == 1 or _is_every_index(cells):
        return plain
    if len(lines[0]) == 1 and all(len(cell) >= _WHOLE_STRING and _is_every_index(list(cell)) for cell in cells):
        _check_one_table([list(cell) for cell in cells])
    if len(cells) == len(rows):
        return plain
    is_rectangle = len(set(map(len, lines))) == 1
    columns = [list(column) for column in zip(*lines)] if is_rectangle else []
    # Blocks of x and S(x), side by side or one below the other.
    for parts in (columns, lines):
        indexes, entries = ([cell for part in parts[start::2] for cell in part] for start in (0, 1))
        by_line = [cell for line in zip(*parts[::2]) for cell in line]
        is_ordered = is_counting(indexes) or is_counting(indexes, 1) or is_counting(by_line)
        if is_ordered and len(indexes) == len(entries) >= (2 if parts is columns else _FEW):
            return from_series([Series("x", indexes), Series("y", entries)])
    if len(columns) == 2 and len(rows) > 2:
        if _is_every_index(columns[0]) and not is_counting(columns[1]):
            return from_series([Series("x", columns[0]), Series("y", columns[1])])
        raise InputError("it is not clear which of the two columns is x; head them with x and S(x)")
    if columns and set(cells) <= {"0", "1"}:
        return from_series([Series("", column) for column in columns])
    _check_one_table(lines)
    for part in (*columns, *lines):
        if len(part) > _FEW and (is_counting(part) or is_counting(part, 1)):
            raise InputError("one row or column counts like x, but the rest is not one S(x); add headings x and S(x)")
    return plain
