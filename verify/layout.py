"""Gives addresses to assembly that slicesmith wrote, by the sizes in the target's file. It encodes nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from msgspec import structs

from ..isa.parser import parse_instruction
from ..isa.program import Instruction
from ..isa.target import Target
from ..support.comments import without_comments
from ..support.errors import InputError, VerificationError
from ..support.numbers import rounded_up
from .assemblers import FILLER, Image

# Above the pages that small processors keep for their stack and registers.
FLASH_START = 0x400
# The place of what the linker has dropped.
_NOWHERE = 1 << 64


@dataclass(frozen=True, kw_only=True)
class Layout(Image):
    """An image with its instructions. Without an assembler, `data` has the tables, and zeros in place of the code."""

    code: Mapping[int, Instruction]


def _pattern(template: str) -> re.Pattern[str]:
    """The first slot of a directive is its group."""
    return re.compile(re.sub(r"<\w+>", "(.+?)", re.escape(template.strip())))


def _statements(target: Target, text: str) -> Iterator[str]:
    """Slicesmith writes one statement or comment a line."""
    marker = target.directives.comment
    for line in map(str.strip, (text if marker else without_comments(text, ())).splitlines()):
        if line and not line.startswith(("#", marker or "#")):
            yield line


def _directives(target: Target) -> list[re.Pattern[str]]:
    """The patterns of the directives that put nothing into the flash."""
    lists = (value for value in structs.astuple(target.directives) if isinstance(value, tuple))
    return [_pattern(line) for lines in lists for line in lines if line != target.directives.label]


def lay_out(target: Target, texts: Iterable[str], symbols: Mapping[str, int], built: Image | None = None) -> Layout:
    """`symbols` are those of RAM. Given the image that was really `built`, everything lies where it does there."""
    label, values, ignored = _pattern(target.directives.label), _pattern(target.directives.bytes), _directives(target)
    data, code, addresses, sizes = dict[int, int](), dict[int, Instruction](), dict[str, int](), dict[str, int]()
    owner, here = "", FLASH_START
    for line in (line for text in texts for line in _statements(target, text)):
        is_instruction = line.split()[0] in target.by_mnemonic
        if not is_instruction and any(pattern.fullmatch(line) for pattern in ignored):
            continue
        if match := label.fullmatch(line):
            if not match[1].startswith(target.directives.local_prefix):
                owner, here = match[1], built.symbols.get(match[1], _NOWHERE) if built else here
            addresses[match[1]] = here
        elif match := values.fullmatch(line):
            if addresses[owner] == here:
                # A table is aligned, whatever directive does that.
                addresses[owner] = here = rounded_up(here, target.abi.alignment)
            row = [int(value, 0) for value in match[1].split(",")]
            data.update(enumerate(row, here))
            here += len(row)
        elif line == FILLER and not is_instruction:
            here += target.code_alignment
        elif not line.startswith("."):
            code[here] = _parsed(target, line)
            here += code[here].cost.bytes
        sizes[owner] = here - addresses.get(owner, here)
    if not built:
        flash = bytes(data.get(at, 0) for at in range(FLASH_START, here))
        return Layout(FLASH_START, flash, {**addresses, **symbols}, sizes, code=code)
    for name, size in built.sizes.items():
        if size and sizes.get(name, size) != size and name not in symbols:
            raise VerificationError(f"{name} assembles to {size} bytes; the target's file says {sizes[name]}")
    return Layout(built.start, built.data, {**addresses, **built.symbols}, {**built.sizes, **sizes}, code=code)


def _parsed(target: Target, line: str) -> Instruction:
    try:
        return parse_instruction(target, line)
    except InputError as error:
        raise VerificationError(f"the written code cannot be read back: {error}") from None
