"""Full adders as equations between integers, which prove two sums equal whatever the order of their terms.

An adder says x + y + z = total + 2 * carry. The difference of two words is a weighted sum of bits. Replacing each
adder's outputs by its inputs, the latest first, leaves zero if both words add up the same bits with the same weights.
This is the backward rewriting with which multipliers are verified.
"""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from .bits import Bit, Bits


class Adder(NamedTuple):
    # Later adders have higher numbers.
    number: int
    inputs: Bits
    total: Bit
    carry: Bit


def are_equal_sums(first: Bits, second: Bits, makers: Mapping[Bit, Adder]) -> bool:
    """Whether two sums are proved equal; False proves nothing. `makers` has the adder of each total and carry."""
    modulus, weights, waiting = 1 << len(first), defaultdict[Bit, int](int), list[tuple[int, Adder]]()

    def add(bit: Bit, weight: int) -> None:
        if bit & 1:
            # The complement of x is 1 - x.
            weights[1] += weight
            bit, weight = bit ^ 1, -weight
        if bit:
            weights[bit] += weight
        if adder := makers.get(bit):
            heappush(waiting, (-adder.number, adder))

    for position, (a, b) in enumerate(zip(first, second, strict=True)):
        add(a, 1 << position)
        add(b, -1 << position)
    while waiting:
        _, adder = heappop(waiting)
        weight = weights.pop(adder.total, 0) % modulus
        if (weights.pop(adder.carry, 0) - 2 * weight) % modulus:
            return False
        for bit in adder.inputs if weight else ():
            add(bit, weight)
    return not any(weight % modulus for weight in weights.values())
