"""SDCC's assembler and linker for the 8051, which know no ELF."""

import re
from collections.abc import Iterable

from ..support.files import temporary_folder
from ..support.intel_hex import hex_contents
from .tools import require, run

FLASH_START = 0x100
_END = "_end"


def link(texts: Iterable[str]) -> tuple[bytes, dict[str, int], dict[str, int]]:
    """Builds the texts as one module. Gives the flash from FLASH_START on, the symbols, and their sizes."""
    with temporary_folder() as folder:
        (folder / "all.asm").write_text("\n".join(texts))
        # -a makes every symbol global, and -j lists those in full.
        run([require("sdas8051"), "-oa", "all.rel", "all.asm"], folder)
        run([require("sdld"), "-nij", "-b", f"CSEG={FLASH_START:#x}", "all.ihx", "all.rel"], folder)
        listed = re.findall(r"^DEF (\S+) (0x\w+)", (folder / "all.noi").read_text(), re.MULTILINE)
        contents = hex_contents((folder / "all.ihx").read_text())
    flash = bytes(contents.get(at, 0) for at in range(FLASH_START, max(contents, default=0) + 1))
    symbols = {symbol: int(address, 16) for symbol, address in listed}
    sizes = {symbol: symbols[symbol + _END] - at for symbol, at in symbols.items() if symbol + _END in symbols}
    return flash, symbols, sizes


def variables_from(address: int) -> list[str]:
    """The lines after which variables in external RAM start at that address."""
    return [".area XSEG (XDATA)", f".ds {address}", ".area CSEG (CODE)"]
