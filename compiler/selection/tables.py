"""Look-ups in a table of 256 entries, by the cheapest addressing that the target's idioms offer."""

from collections.abc import Callable
from functools import cache

from ...isa.parser import idiom_ways
from ...isa.target import Target
from ..ir.analysis import Place
from ..ir.program import IndexedTable, Symbol
from ..machine.operations import Kind, Values
from ..machine.shapes import Shape, Way, slots
from ..words import Word
from .arithmetic import Arithmetic
from .pointers import Cursor

PAGE_BYTES = 256


def table_alignment(target: Target, data: bytes) -> int:
    """A table starts a page where the index is to be the low byte of the address."""
    if isinstance(data, IndexedTable) and len(data) == PAGE_BYTES and "page" in target.idioms:
        return PAGE_BYTES
    return max(2, target.abi.alignment)


@cache
def paged_load(target: Target, is_in_ram: bool) -> Shape | None:
    """From the index and the page, to the entry and the index again: so the index is copied to where it must be."""
    entry, index, given_index, page = range(4)
    pointer = slots(index) + slots(page)
    name = "load" if is_in_ram else "flash_load"
    if not {"page", name} <= target.idioms.keys():
        return None
    ways = idiom_ways(target, name, to=slots(entry), pointer=pointer, offset=0)
    return Shape(2, tuple(Way(tuple(code), ((index, given_index),)) for code in ways)) if ways else None


def paged_loads(target: Target) -> list[Shape]:
    return [shape for is_in_ram in (False, True) if (shape := paged_load(target, is_in_ram))]


def looked_up(
    code: Arithmetic, table: Symbol, index: Word, bits: int, address: Callable[[Symbol, Place], Cursor]
) -> Word:
    """The entry at a byte's index. `address` loads a pointer to a symbol."""
    assert isinstance(table.data, IndexedTable)
    load = paged_load(code.target, table.data.is_in_ram)
    if load and table_alignment(code.target, table.data) == PAGE_BYTES:
        # A look-up at the same index as the one before finds it in its place.
        (value,) = code.values([index])
        earlier, placed = code.recent.get("index", (None, value))
        entry, placed = code.emit(Kind.PURE, load, [placed if earlier == value else value, *_page(code, table)]).results
        code.recent["index"] = value, placed
        return code.word([entry], bits)
    if (word := _at_label(code, table, index, bits)) is not None:
        return word
    place = Place(table.name, code.size // 8, 0, table.is_constant)
    if table not in code.recent:
        code.recent[table] = address(table, place).values
    return Cursor(code, code.recent[table], place).look_up(index, bits)


def _page(code: Arithmetic, table: Symbol) -> Values:
    """Only the latest page is used again, since all of them need the same register."""
    if code.recent.get("page") != code.recent.get(table, ()):
        shape = code.select.idiom("page", "to", label=table.name)
        code.recent["page"] = code.recent[table] = code.emit(Kind.PURE, shape, ()).results
    return code.recent[table]


def _at_label(code: Arithmetic, table: Symbol, index: Word, bits: int) -> Word | None:
    """The entry, if the table's address can be the offset of a load."""
    unit = min(bits, code.size)
    suffix = code.suffix(unit)
    if f"load_at_label{suffix}" not in code.target.idioms:
        return None
    offset = code.values([code.scaled(index, bits // 8)])
    parts: list[int] = []
    for at in range(0, bits // 8, unit // 8):
        label = table.label(at)
        op = code.emit(Kind.LOAD, code.select.idiom(f"load_at_label{suffix}", "to", "", "index", label=label), offset)
        op.fused = code.select.idiom(f"xor_load_at_label{suffix}", "", "to", "index", label=label)
        parts += op.results
    return code.word(parts, bits, is_clean=True)
