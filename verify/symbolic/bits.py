"""Bits as XORs of atoms, which are variables and gates.

A bit is an integer. Its bit 0 stands for the constant 1, the next TRIALS bits are the values of its atoms' XOR in so
many trials, and each further bit stands for an atom. So XOR is the integers' own: chains of XORs, which are hard for a
solver, cancel before one sees them, and every bit has been tested by the time it exists.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...sboxes.truth_tables import projections
from ...specs.gf2 import basis_of
from ...support.errors import NoProgramError
from .tables import AND

Bit = int
# Least significant first.
Bits = tuple[Bit, ...]
# For each variable's atom, its values in many trials at once: bit t is that in trial t. A missing one is 0.
Patterns = Mapping[int, int]

# A quarter of the trials are mostly zeros and a quarter mostly ones, which carries need. The upper half is uniform.
TRIALS = 256
EVERY_TRIAL = (1 << TRIALS) - 1
FIRST_ATOM = TRIALS + 1
BELOW_ATOMS = (1 << FIRST_ATOM) - 1


class NoVerdictError(NoProgramError):
    """The code is beyond what can be decided, or the time ran out."""


class Gate(NamedTuple):
    inputs: Bits
    table: int = AND


def samples_of(bit: Bit) -> int:
    """A bit's value in each trial."""
    low = bit & BELOW_ATOMS
    return low >> 1 ^ EVERY_TRIAL if low & 1 else low >> 1


def atom_mask(bit: Bit) -> int:
    """A bit's atoms, without its constant and its trials."""
    return bit ^ bit & BELOW_ATOMS


def top_atom(bit: Bit) -> int:
    """The latest of a bit's atoms."""
    return bit.bit_length() - 1


def atoms_of(bit: Bit) -> list[int]:
    found, digits = [], bin(bit >> FIRST_ATOM)[:1:-1]
    position = digits.find("1")
    while position >= 0:
        found.append(FIRST_ATOM + position)
        position = digits.find("1", position + 1)
    return found


def constant(number: int, width: int) -> Bits:
    return tuple(number >> position & 1 for position in range(width))


def number_of(bits: Sequence[Bit]) -> int | None:
    return None if any(bit > 1 for bit in bits) else sum(bit << position for position, bit in enumerate(bits))


def every_combination(atoms: Sequence[int]) -> dict[int, int]:
    """Patterns by which variable i has bit i of t in trial t."""
    return dict(zip(atoms, projections(len(atoms))))


def independent(bits: Sequence[Bit]) -> list[Bit]:
    """The first of the bits that, with the constants, give all of them by XORs."""
    return basis_of([1, *bits])[1:]
