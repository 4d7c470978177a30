"""Takes a linear map apart into steps that each XOR one rotated word into another, by Gaussian elimination on words.

That recovers layers which were designed to run in place, such as Serpent's, however they were spelt.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from ..linear.maps import linear_map
from ..linear.sums import Terms, Wanted, plus_rotated, sum_of, word_of
from ..machine import Machine
from ..programs import Program, Tape

# A map with more terms moves single bits rather than words.
MAX_TERMS = 64
# What a term with a mask weighs, against one without.
MASKED_WEIGHT = 1.5


class _Addition(NamedTuple):
    """One result is XORed with another, which is rotated to the left and then masked."""

    target: int
    source: int
    turn: int
    mask: int


def _added(machine: Machine, rows: Sequence[Terms], addition: _Addition) -> Terms:
    return plus_rotated(machine, rows[addition.target], rows[addition.source], addition.turn, addition.mask)


def _additions(machine: Machine, rows: Sequence[Terms]) -> Iterator[_Addition]:
    """The additions that bring a term of the source onto one of the target."""
    for target, source in permutations(range(len(rows)), 2):
        for (word, far), mask in rows[target].items():
            for near in (count for other, count in rows[source] if other == word):
                for kept in dict.fromkeys((machine.full, mask)):
                    yield _Addition(target, source, (far - near) % machine.bits, kept)


def by_elimination(machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program | None:
    """The addition that simplifies the results most comes last. None if no addition does."""
    rows, additions = [sum_of(word).terms for word in wanted], []
    if sum(map(len, rows)) > MAX_TERMS or any(None in word for word in wanted):
        return None

    def weight(terms: Terms) -> float:
        return sum(1 if mask == machine.full else MASKED_WEIGHT for mask in terms.values())

    def gain(addition: _Addition) -> float:
        return weight(rows[addition.target]) - weight(_added(machine, rows, addition))

    while (best := max(_additions(machine, rows), key=gain, default=None)) and gain(best) > 0:
        rows[best.target] = _added(machine, rows, best)
        additions.append(best)
    if not additions:
        return None
    tape = Tape(machine, inputs)
    words = tape.include(linear_map(machine, inputs, [word_of(row, machine.bits) for row in rows]), tape.inputs)
    for target, source, turn, mask in reversed(additions):
        words[target] = tape.xor(words[target], tape.mask(tape.rotate(words[source], turn), mask))
    return tape.program(words)
