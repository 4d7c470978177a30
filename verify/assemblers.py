"""Real assemblers and linkers, and what they produced."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..emit.directives import Writer
from ..isa.target import Target
from ..support.errors import InputError, MissingToolError
from ..support.files import temporary_folder
from . import sdcc
from .tools import require, run

ENTRY = "start"
# Every assembler below knows it. It stands where a simulator stops, or where code needs room.
FILLER = "nop"
# The section for tables in RAM.
RAM_TABLES = ".data.tables"


@dataclass(frozen=True)
class Toolchain:
    """Command lines, in which {cpu} stands for the target's processor."""

    assemble: tuple[str, ...]
    link: tuple[str, ...]
    compile_c: tuple[str, ...]
    flash_start: int
    # The section for tables, and what makes the link fail if {table}, whose last byte is {last}, is out of reach.
    table_section: str = ".rodata"
    table_guard: tuple[str, ...] = ()
    # What makes the linker add the start-up code that fills tables in RAM.
    copy_data: tuple[str, ...] = ()
    # Empty if the tools write no ELF, so that users' files cannot be read through them.
    disassemble: tuple[str, ...] = ("llvm-objdump",)
    # The compiler for users' files, if it is installed and `compile_c` is another.
    gcc: tuple[str, ...] = ()
    # What passes an option on to the linker, and the linker's address of the start of the data memory.
    linker_prefix: str = ""
    ram_offset: int = 0

    @property
    def programs(self) -> list[str]:
        return list(dict.fromkeys([self.assemble[0], self.link[0]]))


_C = ("-c", "-ffreestanding", "-ffunction-sections")
TOOLCHAINS = {
    "avr-gcc": Toolchain(
        ("avr-gcc", "-mmcu={cpu}", "-c"),
        ("avr-gcc", "-mmcu={cpu}", "-nostdlib", "-Wl,--gc-sections"),
        ("avr-gcc", "-mmcu={cpu}", *_C),
        0,
        # LPM reaches 64 KiB, and the linker puts .progmem.gcc* before all other data and code.
        ".progmem.gcc_data",
        # The third byte of the address, plus 255, must fit a byte. A debugging section takes no flash.
        (
            '.section .debug_{table}_must_lie_in_the_first_64_KiB,"",%progbits',
            ".reloc ., R_AVR_8_HLO8, {last}",
            ".reloc ., R_AVR_8, 255",
            ".byte 0",
        ),
        copy_data=(".global __do_copy_data",),
        disassemble=("avr-objdump",),
        linker_prefix="-Wl,",
        ram_offset=0x800000,
    ),
    "llvm-msp430": Toolchain(
        ("llvm-mc", "-triple=msp430", "-filetype=obj"),
        ("ld.lld", "--gc-sections", "--nmagic"),
        ("clang", "--target=msp430", *_C),
        0x4000,
    ),
    "gnu-arm": Toolchain(
        ("arm-none-eabi-as", "-mcpu={cpu}", "-mthumb"),
        ("arm-none-eabi-ld", "--gc-sections", "--nmagic"),
        ("clang", "--target=thumb-none-eabi", "-mcpu={cpu}", *_C),
        0,
        disassemble=("arm-none-eabi-objdump",),
        gcc=("arm-none-eabi-gcc", "-mthumb", "-mcpu={cpu}", *_C),
    ),
    "gnu-riscv": Toolchain(
        ("riscv64-unknown-elf-as", "-march={cpu}", "-mabi=ilp32", "-mno-relax"),
        ("riscv64-unknown-elf-ld", "-melf32lriscv", "--no-relax", "--gc-sections", "--nmagic"),
        ("clang", "--target=riscv32", "-march={cpu}", "-mabi=ilp32", "-mno-relax", *_C),
        0x100000,
        disassemble=("riscv64-unknown-elf-objdump",),
    ),
    "sdcc": Toolchain(("sdas8051",), ("sdld",), ("sdcc", "-mmcs51", "-c"), sdcc.FLASH_START, disassemble=()),
    # Any other processor that LLVM knows. Its `cpu` is the target triple.
    "llvm": Toolchain(
        ("llvm-mc", "-triple={cpu}", "-filetype=obj"),
        ("ld.lld", "--gc-sections", "--nmagic"),
        ("clang", "--target={cpu}", *_C),
        0,
    ),
}

# Sections that describe the code, and that a linker would put into the flash.
DISCARDED = "*(.ARM.ex*) *(.MIPS.*) *(.reginfo)"
_LINKER_SCRIPT = """ENTRY({entry})
SECTIONS {{
  .text {start:#x} : {{ *(.progmem*) *(.text.start) *(.text*) *(.rodata*) *(.srodata*) }}
  .tables {ram:#x} : {{ *({tables}.*) }}
  /DISCARD/ : {{ {discarded} }}
}}
"""


@dataclass(frozen=True)
class Image:
    """The contents of flash."""

    start: int
    data: bytes
    symbols: Mapping[str, int]
    sizes: Mapping[str, int]
    is_big_endian: bool = False
    # What start-up code would copy to the start of RAM.
    tables_in_ram: bytes = b""

    def gap_after(self, symbol: str) -> int:
        """The bytes between the symbol's end and the next symbol, or the end of the image."""
        end = self.symbols[symbol] + self.sizes[symbol]
        # ARM's $d and $t only mark where data and code begin.
        starts = [at for name, at in self.symbols.items() if at >= end and not name.startswith("$")]
        return min([*starts, self.start + len(self.data)]) - end


def toolchain(target: Target) -> Toolchain:
    if not target.tools.assembler:
        raise MissingToolError(f"the file of {target.name} names no assembler")
    tools = TOOLCHAINS[target.tools.assembler]
    if not target.tools.cpu and any("{cpu}" in word for word in tools.assemble):
        raise InputError(f"the file of {target.name} must give a cpu under [tools], for {target.tools.assembler}")
    if target.tools.assembler == "llvm":
        return replace(tools, assemble=(*tools.assemble, *(f"-mattr=+{name}" for name in target.tools.features)))
    return _for_riscv(tools, target) if target.tools.assembler == "gnu-riscv" else tools


def _for_riscv(tools: Toolchain, target: Target) -> Toolchain:
    """Sixteen registers need their own ABI, and nothing may be compressed if the file has no compressed sizes."""
    base, separator, extensions = target.tools.cpu.partition("_")
    march = (base.replace("c", "") if target.code_alignment == 4 else base) + separator + extensions
    words = {
        "-march={cpu}": f"-march={march}",
        "-mabi=ilp32": "-mabi=ilp32e" if base.startswith("rv32e") else "-mabi=ilp32",
    }
    return replace(tools, assemble=tuple(words.get(word, word) for word in tools.assemble))


def build(target: Target, files: Mapping[str, str], c_compiler: Sequence[str] = (), ram_start: int = 0) -> Image:
    """Assembles the .S and compiles the .c among `files`, and links what the symbol `start` reaches."""
    tools = toolchain(target)
    if target.tools.assembler == "sdcc":
        writer, text = Writer(target), "\n".join(files.values())
        undefined = [name for name in target.in_memory if f"\n{name}:" not in text]
        return Image(sdcc.FLASH_START, *sdcc.link([*writer.start(), *writer.room_for(undefined), text]))

    def command(words: Sequence[str], *arguments: str) -> list[str]:
        return [require(words[0]), *(word.format(cpu=target.tools.cpu) for word in words[1:]), *arguments]

    with temporary_folder() as folder:
        for file, text in files.items():
            (folder / file).write_text(text)
        places = {"start": tools.flash_start, "ram": tools.ram_offset + ram_start}
        script = _LINKER_SCRIPT.format(entry=ENTRY, tables=RAM_TABLES, discarded=DISCARDED, **places)
        (folder / "link.ld").write_text(script)
        steps = {".S": tools.assemble, ".c": c_compiler or (*tools.compile_c, "-O2", "-Wall", "-Werror")}
        sources = [file for file in files if Path(file).suffix in steps]
        for file in sources:
            run(command(steps[Path(file).suffix], file, "-o", f"{file}.o"), folder)
        run(command(tools.link, "-T", "link.ld", *(f"{file}.o" for file in sources), "-o", "out.elf"), folder)
        return _read_elf(folder / "out.elf")


def symbol_address(elf: Any, symbol: Any) -> int:
    """The address of a symbol of pyelftools, without the bit 0 that marks a function as Thumb code."""
    is_thumb = elf["e_machine"] == "EM_ARM" and symbol["st_info"]["type"] == "STT_FUNC"
    return int(symbol["st_value"]) & ~int(is_thumb)


def _read_elf(path: Path) -> Image:
    from elftools.elf.elffile import ELFFile

    with path.open("rb") as file:
        elf = ELFFile(file)
        text = elf.get_section_by_name(".text")
        symbols = list(elf.get_section_by_name(".symtab").iter_symbols())
        addresses = {s.name: symbol_address(elf, s) for s in symbols}
        sizes = {s.name: s["st_size"] for s in symbols}
        tables = section.data() if (section := elf.get_section_by_name(".tables")) else b""
        return Image(text["sh_addr"], text.data(), addresses, sizes, not elf.little_endian, tables)


def check_byte_order(target: Target, image: Image) -> None:
    """Refuses a wrong byte order, with which code would pass in our own interpreter and fail on the device."""
    moves_words = target.word_bits > 8 and any(form.meaning.uses_memory for form in target.forms)
    if moves_words and image.is_big_endian != (target.byte_order == "big"):
        order = "big" if image.is_big_endian else "little"
        raise InputError(
            f'{target.tools.cpu} is {order}-endian, so the file of {target.name} needs byte_order = "{order}"'
        )


def start_section(target: Target, lines: Sequence[str]) -> str:
    """Source text in which `lines` follow the entry symbol."""
    if target.tools.assembler == "sdcc":
        return "\n".join([".area CSEG (CODE)", f"{ENTRY}:", *lines]) + "\n"
    head = [*target.tools.prelude, '.section .text.start,"ax",%progbits', f".global {ENTRY}", f"{ENTRY}:"]
    return "\n".join([*head, *lines]) + "\n"


def placed_section(target: Target, lines: Mapping[int, str], labels: Mapping[str, int]) -> str:
    """Source text with the lines and the labels at those distances from the entry symbol."""
    equate, origin = (
        ("{} = {}", f". = {ENTRY} + {{}}") if target.tools.assembler == "sdcc" else (".set {}, {}", ".org {}")
    )
    names = [equate.format(name, f"{ENTRY} + {distance}") for name, distance in labels.items()]
    return start_section(target, [*names, *(f"{origin.format(at)}\n{line}" for at, line in sorted(lines.items()))])
