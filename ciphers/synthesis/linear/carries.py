"""Shifts through the carry. Without a barrel shifter, a row of registers shifts far more cheaply than each alone."""

from collections.abc import Iterator, Sequence

from ..machine import CARRIED_REGISTERS, Machine
from ..programs import Op, Step, Tape
from .sums import Wanted, sum_of

# The distances that are worth shifting bit by bit. A negative one is to the right.
DISTANCES = (-1, 1, -2, 2, -3, 3)


def _links(machine: Machine, wanted: Sequence[Wanted], count: int) -> dict[int, tuple[int, list[int]]]:
    """The links between words: from one whose top bits slide into the next, to that and the results that take both."""
    links: dict[int, tuple[int, list[int]]] = {}
    wrapped = (1 << count) - 1
    for number, word in enumerate(wanted):
        terms = sum_of(word).terms
        lower = [source for (source, turn), mask in terms.items() if turn == count and mask == wrapped]
        upper = [source for (source, turn), mask in terms.items() if turn == count and mask == machine.full ^ wrapped]
        if lower and upper and lower[0] != upper[0] and links.setdefault(lower[0], (upper[0], []))[0] == upper[0]:
            links[lower[0]][1].append(number)
    return links


def _rows(links: dict[int, tuple[int, list[int]]]) -> Iterator[list[int]]:
    """Full rows of linked words, the lowest first. Neighbouring rows share a word."""
    waiting = {low: high for low, (high, _) in links.items()}
    while waiting:
        row = [next((low for low in waiting if low not in waiting.values()), next(iter(waiting)))]
        while row[-1] in waiting and len(row) < CARRIED_REGISTERS:
            row.append(waiting.pop(row[-1]))
        if len(row) == CARRIED_REGISTERS:
            yield row


def with_carries(
    machine: Machine, inputs: int, wanted: Sequence[Wanted]
) -> Iterator[tuple[Tape, list[int], list[Wanted]]]:
    """Yields, for each distance that has a row, a tape that shifts the rows, its words, and what is wanted of those."""
    bits = machine.bits
    for distance in DISTANCES if not machine.has_shifter and bits == machine.register_bits else ():
        count, tape, rest = distance % bits, Tape(machine, inputs), list(wanted)
        links, words = _links(machine, wanted, count), list(tape.inputs)
        for row in _rows(links):
            cycles = CARRIED_REGISTERS * abs(distance) * machine.logic + 2 * machine.copy
            results = tape.step(Step(Op.CARRY, tuple(row), distance, len(row) - 1, cycles))
            for low, high, result in zip(row, row[1:], results):
                origins = [
                    *range(bits * low + bits - count, bits * low + bits),
                    *range(bits * high, bits * high + bits - count),
                ]
                changes = [1 << origin | 1 << bits * len(words) + at for at, origin in enumerate(origins)]
                for number in links[low][1]:
                    rest[number] = tuple(
                        None if form is None else form ^ change for form, change in zip(rest[number], changes)
                    )
                words.append(result)
        if len(words) > inputs:
            yield tape, words, rest
