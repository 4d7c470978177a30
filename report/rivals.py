"""The best public code for single blocks and key schedules, and our entries beside it. The generator never reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..support.files import shipped_json
from .document import Block, Cell, Table, saving_cell
from .inputs import CipherEntry

# The cap on our flash where the rival's figure is a key schedule and one block, whose bytes are not compared.
KEYED_FLASH = 4000
_HOW = (
    "Ours are built with `--aligned`, and with `--only encrypt` and the rival's bytes as `--max-flash`; or with "
    f"`--only set_key,encrypt --blocks-per-key 1 --max-flash {KEYED_FLASH}`. Our bytes include tables."
)
_DATA = shipped_json(__file__, "rivals.json")


@dataclass(frozen=True)
class Rival:
    cipher: str
    isa: str
    cycles: int
    # The bytes of one block's encryption. With none, the cycles are those of a key schedule and one block.
    flash: int | None = None

    @property
    def routines(self) -> tuple[str, ...]:
        return ("encrypt",) if self.flash else ("set_key", "encrypt")

    @property
    def options(self) -> dict[str, Any]:
        """The arguments of `api.cipher` that build what is compared with it."""
        keyed = {} if self.flash else {"blocks_per_key": 1}
        return {"only": self.routines, "aligned": True, "max_flash": self.flash or KEYED_FLASH, **keyed}

    def is_for(self, entry: CipherEntry) -> bool:
        ours = (entry.cipher, entry.isa, entry.only, entry.max_flash)
        return ours == (self.cipher, self.isa, self.routines, self.flash or KEYED_FLASH)


def best_public_code() -> list[Rival]:
    return [Rival(**figure) for figure in _DATA["figures"]]


def _row(rival: Rival, entry: CipherEntry) -> list[Cell | str]:
    cycles = sum(routine.cycles for routine in entry.routines.values())
    theirs = f"{rival.cycles:,} / {rival.flash:,}" if rival.flash else f"{rival.cycles:,}"
    saving = saving_cell(cycles, rival.cycles)
    what = "one block" if rival.flash else "key schedule and one block"
    return [rival.cipher, rival.isa, what, f"{cycles:,} / {entry.flash:,}", theirs, saving, entry.cycles_are]


def rival_table(entries: Sequence[CipherEntry]) -> list[Block]:
    """Every rival for which there is an entry, whether we win or lose."""
    rows = [_row(rival, entry) for rival in best_public_code() for entry in entries if rival.is_for(entry)]
    columns = [
        "Cipher",
        "Target",
        "Cycles of",
        "slicesmith: cycles / bytes",
        "FELICS 2019",
        "Cycles saved",
        "Our cycles",
    ]
    return [Table(columns, rows), f"{_DATA['source']} {_HOW}"] if rows else []
