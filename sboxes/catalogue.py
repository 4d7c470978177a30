"""S-boxes by name, each with its source, and the best published costs of their kernels."""

from dataclasses import dataclass
from functools import cache

from ..support.files import shipped_json
from .table import Sbox

ALIASES = {"led": "present", "keccak": "keccak-chi5", "primate": "primates"}


@dataclass(frozen=True)
class KnownSbox:
    sbox: Sbox
    source: str
    note: str


@cache
def catalogue() -> dict[str, KnownSbox]:
    entries = {}
    for name, item in shipped_json(__file__, "catalogue.json").items():
        text, digits = item["table"], len(item["table"]) >> item["inputs"]
        table = tuple(int(text[i : i + digits], 16) for i in range(0, len(text), digits))
        entries[name] = KnownSbox(Sbox(table, item["outputs"], name), item["source"], item.get("note", ""))
    return entries


def find(name: str) -> KnownSbox | None:
    key = name.strip().lower().replace("_", "-").replace(" ", "-")
    return catalogue().get(ALIASES.get(key, key))


def name_of(sbox: Sbox) -> str | None:
    """The catalogue's name for a table, however the user gave it."""
    for name, entry in catalogue().items():
        if entry.sbox == sbox:
            return name
        if entry.sbox.is_permutation and entry.sbox.inputs == sbox.inputs and entry.sbox.inverse() == sbox:
            return f"{name}-inverse"
    return None
