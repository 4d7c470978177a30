"""Published figures of whole ciphers, to show beside ours. The generator never reads them."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..support.files import shipped_json

_DATA = shipped_json(__file__, "published_ciphers.json")


@dataclass(frozen=True)
class PublishedCipher:
    cipher: str
    isa: str
    cycles: int
    source: str
    # What the cycles count: a whole scenario, one call of the block routine, one byte, or 16 bytes of CTR.
    measure: Literal["scenario", "block", "byte", "ctr"] = "scenario"
    abi: str | None = None
    scenario: int | None = None
    fix_order: bool = False
    flash: int | None = None
    ram: int | None = None


@cache
def published_ciphers() -> tuple[PublishedCipher, ...]:
    return tuple(PublishedCipher(**figure) for figure in _DATA["figures"])


def citation(source: str) -> str:
    return str(_DATA["sources"][source])
