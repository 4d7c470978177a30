"""Reads an S-box from rows or columns under headings: x and S(x) as numbers, or a truth table of their bits."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..specs.cells import are_consecutive, bit_name, is_counting, is_number, values_of
from ..support.errors import InputError, quoted


@dataclass(frozen=True)
class Entries:
    """The cells of S(0), S(1) and so on, with how they were arranged, and their base if the text tells it."""

    cells: list[str]
    how: str = ""
    name: str = ""
    base: int | None = None
    # The base of x, which decides if nothing else does.
    likely_base: int | None = None


@dataclass(frozen=True)
class Series:
    """A row or a column."""

    heading: str
    cells: list[str]


class Role(Enum):
    INPUT = auto()
    OUTPUT = auto()
    INVERSE = auto()
    # Row numbers and remarks.
    ASIDE = auto()
    UNKNOWN = auto()


_BASES = {"hex": 16, "dec": 10, "bin": 2}
_BASE_WORD = r"(?<![a-z])(hex|dec|bin)(?:adecimal|imal|ary)?(?![a-z])"
_ROLES = {
    Role.INVERSE: r".*(?:inv|\^\(?-1|s-1).*",
    Role.INPUT: r"x|i|n|in|din|(?:sbox)?input.*|index|idx|addr(?:ess)?|from|key|before|plain(?:text)?|arg(?:ument)?",
    Role.OUTPUT: r"y|s|sx|o|out|dout|(?:sbox)?output.*|val(?:ue)?s?|sbox|table|lut|to|result|after|image"
    r"|cipher(?:text)?|.*[(\[][a-z][)\]]",
    Role.ASIDE: r"row|no|nr|id|name|notes?|comments?|remarks?|unnamed0",
}


def role_of(heading: str) -> Role:
    text = re.sub(rf"(?:\bin )?[(\[]?{_BASE_WORD}[)\]]?", "", heading.lower())
    inverse_text, text = text.replace(" ", ""), re.sub(r"[\s_.:*-]", "", text)
    for role, pattern in _ROLES.items():
        if re.fullmatch(pattern, inverse_text if role == Role.INVERSE else text):
            return role
    return Role.UNKNOWN


def from_series(series: list[Series]) -> Entries:
    series = _joined([each for each in series if role_of(each.heading) != Role.ASIDE])
    if sum(set(each.cells) <= {"0", "1"} for each in series) > 1 and len(series[0].cells) > 2:
        series = _bits_as_numbers(series)
    inputs, outputs = _sides(series)
    for each in (*inputs[:1], *outputs):
        if stray := next((cell or " " for cell in each.cells if not is_number(cell)), None):
            cause = f"{quoted(stray)} is not a number" if stray.strip() else "there is an empty cell"
            raise InputError(f"under {quoted(each.heading)}, {cause}")
    if any(not _agree(outputs[0], other) for other in outputs[1:]):
        names = ", ".join(quoted(each.heading) for each in outputs[:3])
        raise InputError(f"there are {len(outputs)} tables here ({names}); keep only one, or use `slicesmith batch`")
    output = outputs[0]
    entries = Entries(output.cells, f"S(x) under {quoted(output.heading)}", base=_stated_base(output.heading))
    if not inputs:
        return entries
    if len(inputs[0].cells) != len(output.cells):
        raise InputError(f"x has {len(inputs[0].cells)} cells, but S(x) has {len(output.cells)}")
    base, order = _order(inputs[0])
    return replace(entries, cells=[cell for _, cell in sorted(zip(order, output.cells))], likely_base=base)


def _joined(series: list[Series]) -> list[Series]:
    """Blocks that repeat their headings, side by side or one below the other, become one."""
    # pandas tells equal headings apart as x, x.1, x.2.
    headings = [re.sub(r"\.\d$", "", each.heading) for each in series]
    period = len(set(headings))
    if period in (1, len(series)) or "" in headings or headings != headings[:period] * (len(series) // period):
        return series
    return [
        Series(headings[at], [cell for each in series[at::period] for cell in each.cells if cell])
        for at in range(period)
    ]


def _sides(series: list[Series]) -> tuple[list[Series], list[Series]]:
    """The series that hold x, and those that hold S(x). Under unknown headings, x is the one that counts."""
    by_role = {role: [each for each in series if role_of(each.heading) == role] for role in Role}
    inputs, outputs = by_role[Role.INPUT], by_role[Role.OUTPUT]
    unknown = [each for each in by_role[Role.UNKNOWN] if any(map(is_number, each.cells))]
    # Row numbers beside x give way to it.
    inputs.sort(key=lambda each: each.heading.lower() in ("index", "idx", "i", "n"))
    if not inputs and len(unknown) + len(outputs) > 1:
        inputs = [each for each in unknown if is_counting(each.cells) or is_counting(each.cells, 1)][:1]
        if not inputs and len(unknown) == len(outputs) == 1:
            inputs = unknown
    outputs = outputs or [each for each in unknown if not any(each is other for other in inputs)]
    # In the table of an inverse, the argument is often called y.
    if not inputs and len(series) == 2 and outputs and outputs[0].heading.lower() == "y":
        return outputs[:1], [each for each in series if each is not outputs[0]]
    outputs = outputs or by_role[Role.INVERSE]
    if not outputs:
        raise InputError("no row or column holds the outputs; head it with S(x)")
    return inputs, outputs


def _stated_base(heading: str) -> int | None:
    word = re.search(_BASE_WORD, heading.lower())
    return _BASES[word[1]] if word else None


def _agree(first: Series, second: Series) -> bool:
    """Whether two series hold the same numbers, in whatever bases."""
    readings = [values for base in _BASES.values() if (values := values_of(first.cells, base))]
    return any(values_of(second.cells, base) in readings for base in _BASES.values())


def _order(inputs: Series) -> tuple[int, list[int]]:
    """The base of x, and its values. They may start at 1, as in MATLAB."""
    size = len(inputs.cells)
    readings = [(base, values) for base in (10, 16, 2) if (values := values_of(inputs.cells, base))]
    for base, values in readings:
        if sorted(values) in (list(range(size)), list(range(1, size + 1))):
            return base, values
    values = min((values for _, values in readings), key=max, default=[])
    if twice := [cell for at, cell in enumerate(inputs.cells[:300]) if cell in inputs.cells[:at]]:
        raise InputError(f"x = {twice[0]} is there twice")
    raise InputError(f"x = {min(set(range(size + 1)) - set(values))} is missing")


def _bits_as_numbers(series: list[Series]) -> list[Series]:
    """A truth table's columns of bits become one series of x and one of S(x)."""
    bits = [each for each in series if set(each.cells) <= {"0", "1"}]
    others = [each for each in series if not set(each.cells) <= {"0", "1"}]
    size = len(bits[0].cells)
    if size.bit_count() != 1 or any(len(each.cells) != size for each in bits):
        raise InputError(f"the truth table has {size} lines; it needs a power of two, the same for every bit")
    width = size.bit_length() - 1
    families: dict[str, list[Series]] = {}
    for each in bits:
        name = bit_name(each.heading)
        families.setdefault(name[0] if name else each.heading, []).append(each)
    if len(families) <= 2 and all(bit_name(each.heading) or len(families) == 2 for each in bits):
        sides = [(name, _by_number(family)) for name, family in families.items()]
        roles = [role_of(name) for name, _ in sides]
        if len(sides) == 1:
            return [*others, _number("y", sides[0][1])]
        if roles[0] == Role.OUTPUT or roles[1] == Role.INPUT:
            sides.reverse()
        return [_number("x", sides[0][1]), _number("y", sides[1][1])]
    inputs, outputs = bits[:width], bits[width:]
    # Without numbers in the headings, the way in which the inputs count tells which end is the high one.
    for step in (1, -1):
        if outputs and is_counting(_number("x", inputs[::step]).cells):
            is_numbered = all(bit_name(each.heading) for each in outputs)
            return [_number("x", inputs[::step]), _number("y", _by_number(outputs) if is_numbered else outputs[::step])]
    raise InputError("these look like columns of bits; head them with names such as x1, x0, y1, y0")


def _by_number(family: list[Series]) -> list[Series]:
    """The bits, the highest number first."""
    numbers = [name[1] for each in family if (name := bit_name(each.heading))] or [0]
    if not are_consecutive(numbers, len(family)):
        raise InputError(f"the bits beside {quoted(family[0].heading)} are not numbered one after the other")
    return [each for _, each in sorted(zip(numbers, family), key=lambda pair: -pair[0])]


def _number(heading: str, bits: list[Series]) -> Series:
    return Series(heading, ["0b" + "".join(line) for line in zip(*(each.cells for each in bits))])
