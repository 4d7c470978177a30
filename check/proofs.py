"""What the proofs of block ciphers, permutations and streams share: their limits, and how they are reported."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..ciphers.symbolic_calls import FailingInputs
from ..isa.target import Target
from ..support.errors import VerificationError

# For all routines of one build. The slowest shipped cipher takes about a tenth of it.
SECONDS = 600.0
ANY_ADDRESSES = "the code does the same wherever the buffers lie"
# A buffer of bytes starts so far before a multiple of 256.
ODD_DISTANCE = 3


class Proof(NamedTuple):
    """The names of the emitted routines that are proved, and what the proof leaves out or why there is none."""

    proved: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @staticmethod
    def of_all(proved: Iterable[str], assumptions: Iterable[str], notes: Iterable[str]) -> "Proof":
        return Proof(tuple(proved), (*(f"the proof assumes: {each}" for each in assumptions), *notes))

    @staticmethod
    def cut_short(proved: Sequence[str], cause: object) -> "Proof":
        return Proof(tuple(proved), (f"not proved{' beyond those listed' if proved else ''}: {cause}",))


def refuted(name: str, example: FailingInputs) -> VerificationError:
    """The error for emitted code that is wrong on these inputs."""
    values = ", ".join(f"the {each} {value.hex()}" for each, value in example.items())
    return VerificationError(f"{name} differs from the spec, for {values}")


def straddling(target: Target, address: int, is_aligned: bool) -> int:
    """An address just before a multiple of 256, so that a pointer into a buffer must carry. It is odd if it may be."""
    return address - (target.abi.alignment if is_aligned else ODD_DISTANCE)
