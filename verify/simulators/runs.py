"""What every simulator's adapter is asked, and what it answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ...isa.machine import Bytes
from ...isa.target import Target
from ...support.errors import InputError
from ..assemblers import Image

MAX_STEPS = 2_000_000


@dataclass(frozen=True)
class Run:
    """A run from `start` until the program counter reaches `stop`."""

    start: int
    stop: int
    # Every register and flag.
    state: Mapping[str, int]
    # Written at the start of RAM; as many bytes are read back.
    ram: bytes = b""
    traced: bool = False
    # Bytes of the stack, where that lies in a memory of its own.
    stack: Bytes = field(default_factory=dict)


@dataclass
class Outcome:
    # Without the flags that the simulator does not know.
    state: dict[str, int]
    ram: bytes
    # The rest is filled in for a traced run. Cycles are None if the simulator does not count them.
    trace: list[int] = field(default_factory=list)
    lowest_sp: int = 0
    cycles: int | None = None
    # Only a simulator whose stack may grow upwards fills it in.
    highest_sp: int = 0


class Simulator(Protocol):
    name: str
    ram_start: int
    counts_cycles: bool

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        """Raises VerificationError if a run crashes or does not end."""


def check_places(target: Target, known: Iterable[str]) -> None:
    """The target's file must call registers and flags as the simulator does."""
    places = {*target.widths, *target.flags}
    if unknown := places - set(known):
        raise InputError(f"{target.tools.simulator} has no register or flag {min(unknown)}, which {target.name} has")
    if "sp" not in places:
        raise InputError(f"{target.tools.simulator} needs the special register sp, which {target.name} lacks")


def pack_flags(state: Mapping[str, int], positions: Mapping[str, int]) -> int:
    return sum(state.get(flag, 0) << position for flag, position in positions.items())


def unpack_flags(status: int, positions: Mapping[str, int]) -> dict[str, int]:
    return {flag: status >> position & 1 for flag, position in positions.items()}
