"""Single routines of further ciphers beside the fastest public code. The generator never reads these figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..support.files import shipped_json
from .document import Block, Cell, Table, saving_cell
from .inputs import CipherEntry

_COLUMNS = ["Cipher", "Target", "Cycles of", "Tables", "slicesmith", "Public code", "Cycles saved", "Source", "Folder"]
_DATA = shipped_json(__file__, "public_code.json")


@dataclass(frozen=True)
class PublicRoutine:
    cipher: str
    isa: str
    # Ours that is compared with it.
    routine: str
    cycles: int
    source: str
    what: str = "one block"
    # Whether it has addresses that depend on secrets.
    tables: bool = False
    max_flash: int | None = None
    max_ram: int | None = None

    def our_cycles(self, entry: CipherEntry) -> int | None:
        """The cycles of the entry's routine, or None if the two cannot be compared."""
        routine = entry.routines.get(entry.prefix + self.routine)
        is_alike = (entry.cipher, entry.isa, entry.abi, entry.scenario) == (self.cipher, self.isa, "c", None)
        fits = entry.flash <= (self.max_flash or entry.flash) and entry.ram <= (self.max_ram or entry.ram)
        return routine.cycles if routine and is_alike and fits and self.tables >= entry.secret_addresses else None


def _rows(entries: Sequence[CipherEntry]) -> Iterator[list[Cell | str]]:
    for theirs in (PublicRoutine(**figure) for figure in _DATA["figures"]):
        if ours := [(cycles, entry.file, entry.folder) for entry in entries if (cycles := theirs.our_cycles(entry))]:
            cycles, _, folder = min(ours)
            saving = saving_cell(cycles, theirs.cycles)
            what = [theirs.cipher, theirs.isa, theirs.what, "yes" if theirs.tables else "no"]
            yield [*what, f"{cycles:,}", f"{theirs.cycles:,}", saving, theirs.source, folder]


def public_code_table(entries: Sequence[CipherEntry], with_folders: bool = False) -> list[Block]:
    """Every figure for which there is an entry, whether we win or lose."""
    shown = len(_COLUMNS) if with_folders else len(_COLUMNS) - 1
    rows = [row[:shown] for row in _rows(entries)]
    return [Table(_COLUMNS[:shown], rows), _DATA["method"]] if rows else []
