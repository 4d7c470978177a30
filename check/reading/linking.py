"""Links object files with the real linker, each section at an address of our choice, and reads the result."""

import io
import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...support.errors import InputError
from ...verify.assemblers import DISCARDED, symbol_address
from .listing import MAX_SECTION_BYTES, UNLOADED_SECTIONS, Listing, lies_in_ram, section_start
from .tools import Output, Tools

# The section in which an object file may list addresses that we want to know.
MARKS = ".slicesmith"
# The linked sections, by whether they lie in flash.
_OUTPUTS = {True: ".text", False: ".ram"}
_WRITABLE, _EXECUTABLE, _MERGEABLE = 0x1, 0x4, 0x10
_FLAGS_OFFSET = 8
_EXTERNAL_ALIGNMENT = 4
# Where GNU ld and LLD place a complaint: an object file, and later a section with an offset.
_PLACE = re.compile(r"\bunit(\d+)\.o\b|\((?:[^()\n]*: )?([^()\s]+)\+0x([0-9a-fA-F]+)\)(?:: (.*))?")


class Section(NamedTuple):
    unit: int
    name: str
    addresses: range
    is_flash: bool
    has_contents: bool
    is_code: bool


class Symbol(NamedTuple):
    address: int
    is_global: bool
    has_type: bool


@dataclass
class Linked:
    """A linked program. Addresses are the linker's, which on the AVR has RAM far above flash."""

    executable: bytes
    sections: Sequence[Section]
    flash: range = range(0)
    ram: range = range(0)
    contents: dict[int, int] = field(default_factory=dict)
    # For each object file, the addresses that it has listed.
    marks: list[Sequence[int]] = field(default_factory=list)
    symbols: dict[str, Symbol] = field(default_factory=dict)
    # What the linker says about single addresses.
    errors: dict[int, str] = field(default_factory=dict)
    undefined: set[str] = field(default_factory=set)


def _elf(data: bytes) -> Any:
    from elftools.elf.elffile import ELFFile

    return ELFFile(io.BytesIO(data))


def section_bytes(data: bytes, name: str) -> bytes:
    """The contents of one section of an object file."""
    return bytes(_elf(data).get_section_by_name(name).data())


def defined_in(data: bytes) -> set[str]:
    """The symbols that an object file defines."""
    table = _elf(data).get_section_by_name(".symtab") if data else None
    return {each.name for each in table.iter_symbols() if each["st_shndx"] != "SHN_UNDEF"} if table else set()


def link(
    tools: Tools, listing: Listing, objects: Sequence[bytes], externals: Mapping[str, int], is_packed: bool = False
) -> Linked:
    """`listing` says where flash and RAM start. `externals` are the sizes of variables that no object defines.

    Unless `is_packed`, sections in flash lie apart, at addresses that are no rounder than they ask for.
    """
    assert tools.chain
    starts = {True: listing.flash_start, False: listing.ram_start + tools.chain.ram_offset}
    files = list(map(_elf, objects))
    sections = list(_placed(files, listing, starts, is_packed))
    names = {f"unit{number}.o": _unmerged(data, elf) for number, (data, elf) in enumerate(zip(objects, files))}
    output = tools.link(names, _script(sections, starts, len(objects), externals))
    if not output.data:
        raise InputError(f"the linker says: {output.complaints[0].message}")
    linked, elf = Linked(output.data, sections), _elf(output.data)
    by_name = {section.name: section for section in elf.iter_sections()}
    extents = []
    for is_flash, name in _OUTPUTS.items():
        start = starts[is_flash]
        data = by_name[name].data() if name in by_name else b""
        extents.append(range(start, start + len(data)))
        linked.contents.update(enumerate(data, start))
    linked.flash, linked.ram = extents
    for number in range(len(objects)):
        data = by_name[f".marks{number}"].data() if f".marks{number}" in by_name else b""
        linked.marks.append(struct.unpack(f"{'<' if elf.little_endian else '>'}{len(data) // 4}I", data))
    for symbol in by_name[".symtab"].iter_symbols() if ".symtab" in by_name else ():
        kind, is_global = symbol["st_info"]["type"], symbol["st_info"]["bind"] != "STB_LOCAL"
        if symbol.name and symbol["st_shndx"] not in ("SHN_UNDEF", "SHN_ABS"):
            address = symbol_address(elf, symbol)
            linked.symbols.setdefault(symbol.name, Symbol(address, is_global, kind != "STT_NOTYPE"))
    if _PLACE.search(output.messages):
        linked.errors = _errors(output, files, linked)
    return linked


def _unmerged(data: bytes, elf: Any) -> bytes:
    """The object file without leave to merge equal constants, which would move them away from their marks."""
    changed = bytearray(data)
    for number in range(elf["e_shnum"]) if elf.little_endian else ():
        changed[elf["e_shoff"] + number * elf["e_shentsize"] + _FLAGS_OFFSET] &= ~_MERGEABLE
    return bytes(changed)


def _placed(files: Sequence[Any], listing: Listing, starts: Mapping[bool, int], is_packed: bool) -> Iterator[Section]:
    free = dict(starts)
    for unit, elf in enumerate(files):
        for section in elf.iter_sections():
            name, size, flags = section.name, section["sh_size"], section["sh_flags"]
            if section["sh_type"] not in ("SHT_PROGBITS", "SHT_NOBITS") or name.startswith((*UNLOADED_SECTIONS, MARKS)):
                continue
            if size > MAX_SECTION_BYTES:
                raise InputError(f"the section {name} exceeds the limit of {MAX_SECTION_BYTES} bytes")
            is_variable = flags & (_WRITABLE | _EXECUTABLE) == _WRITABLE and not name.startswith(".progmem")
            is_flash = not (is_variable or lies_in_ram(name, listing.dialect))
            least = listing.target.code_alignment if is_flash else listing.target.abi.alignment
            stands_apart = is_flash and size > 0 and not is_packed
            start = section_start(free[is_flash], max(section["sh_addralign"], least), stands_apart)
            free[is_flash] = start + size
            has_contents = section["sh_type"] == "SHT_PROGBITS"
            yield Section(unit, name, range(start, start + size), is_flash, has_contents, bool(flags & _EXECUTABLE))


def _script(sections: Sequence[Section], starts: Mapping[bool, int], count: int, externals: Mapping[str, int]) -> str:
    lines = {is_flash: [f"slicesmith{name} = .;"] for is_flash, name in _OUTPUTS.items()}
    for each in sections:
        if not re.fullmatch(r"[\w.$-]+", each.name):
            raise InputError(f"the name of the section {each.name!r} is not supported")
        offset = each.addresses.start - starts[each.is_flash]
        lines[each.is_flash].append(
            f". = slicesmith{_OUTPUTS[each.is_flash]} + {offset}; KEEP(unit{each.unit}.o({each.name}))"
        )
    lines[False].append("KEEP(*(COMMON))")
    lines[False] += (f'. = ALIGN({_EXTERNAL_ALIGNMENT}); "{name}" = .; . += {n};' for name, n in externals.items())
    outputs = [
        # With a load address, LLD gives each its own segment, and does not fill the gap between them.
        f"{_OUTPUTS[is_flash]} {start:#x} : AT({start:#x}) {{ {' '.join(lines[is_flash])} }}"
        for is_flash, start in sorted(starts.items(), key=lambda item: item[1])
    ]
    outputs += (f".marks{unit} 0 : {{ KEEP(unit{unit}.o({MARKS})) }}" for unit in range(count))
    return "\n".join(["SECTIONS {", *outputs, f"/DISCARD/ : {{ {DISCARDED} }}", "}"])


def _errors(output: Output, files: Sequence[Any], linked: Linked) -> dict[int, str]:
    starts = {(each.unit, each.name): each.addresses.start for each in linked.sections}
    errors, unit = {}, 0
    for place in _PLACE.finditer(output.messages):
        if place[1]:
            unit = int(place[1])
        elif (unit, place[2]) in starts:
            errors[starts[unit, place[2]] + int(place[3], 16)] = _cause(place[4] or "a symbol is defined twice")
    # The linkers name only the first few uses of an undefined symbol.
    for unit, elf in enumerate(files):
        table = elf.get_section_by_name(".symtab")
        symbols = enumerate(table.iter_symbols() if table else ())
        undefined = {n: each.name for n, each in symbols if each["st_shndx"] == "SHN_UNDEF" and each.name}
        for section in elf.iter_sections():
            if section["sh_type"] not in ("SHT_REL", "SHT_RELA"):
                continue
            start = starts.get((unit, elf.get_section(section["sh_info"]).name))
            for relocation in section.iter_relocations() if start is not None else ():
                name = undefined.get(relocation["r_info_sym"])
                if name and not (name in linked.symbols and linked.symbols[name].is_global):
                    linked.undefined.add(name)
                    cause = f"{name!r} is not defined; give its value with -D, or its file with -I or --link"
                    errors[start + relocation["r_offset"]] = cause
    return errors


def _cause(message: str) -> str:
    is_far = re.search("truncated|out of range", message)
    return f"the linker says: {message[:200]}" + (" (the label is out of reach)" if is_far else "")
