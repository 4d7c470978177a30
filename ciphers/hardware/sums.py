"""Sums of bits without a search: as they stand, or with the XORs that Paar's method shares."""

from collections.abc import Sequence
from functools import reduce
from heapq import heappop, heappush
from itertools import zip_longest
from operator import or_
from typing import NamedTuple

from ...specs.gf2 import set_bits
from .verilog import ZERO, Module, Nets, xor_of


def summed(module: Module, name: str, terms: Sequence[Nets]) -> Nets:
    """For each list of nets, their XOR."""
    layers = [list(layer) for layer in zip_longest(*terms, fillvalue=ZERO)] or [[ZERO] * len(terms)]
    return layers[0] if len(layers) == 1 else module.wire(name, len(terms), xor_of(*layers))


class Paired(NamedTuple):
    """The sum of each pair of variables is the next variable. The rows are forms over all of them."""

    pairs: Sequence[tuple[int, int]]
    rows: Sequence[int]

    @property
    def xors(self) -> int:
        return len(self.pairs) + sum(row.bit_count() - 1 for row in self.rows)

    def write(self, module: Module, inputs: Nets) -> Nets:
        """The pairs of one depth make one vector."""
        nets, waiting = dict(enumerate(inputs)), dict(enumerate(self.pairs, len(inputs)))
        while ready := sorted((pair, at) for at, pair in waiting.items() if all(each in nets for each in pair)):
            sums = summed(module, "pairs", [[nets[each] for each in waiting.pop(at)] for _, at in ready])
            nets.update(zip((at for _, at in ready), sums))
        return summed(module, "sums", [[nets[at] for at in set_bits(row)] for row in self.rows])


def shared_pairs(rows: Sequence[int], variables: int) -> Paired:
    """Paar's method: the pair that most rows have becomes the next variable."""
    left, pairs, columns = list(rows), [], [0] * variables
    for number, row in enumerate(rows):
        for variable in set_bits(row):
            columns[variable] |= 1 << number
    # Each variable with its best earlier partner. A count only ever falls, so it is checked when it comes up.
    waiting: list[tuple[int, int, int]] = []

    def offer(second: int) -> None:
        partners = set_bits(reduce(or_, (left[row] for row in set_bits(columns[second])), 0) % (1 << second))
        counts = ((-(columns[first] & columns[second]).bit_count(), second, first) for first in partners)
        if (best := min(counts, default=None)) and -best[0] > 1:
            heappush(waiting, best)

    for variable in range(variables):
        offer(variable)
    while waiting:
        count, second, first = heappop(waiting)
        if (both := columns[first] & columns[second]).bit_count() == -count:
            for row in set_bits(both):
                left[row] ^= 1 << first | 1 << second | 1 << len(columns)
            columns[first] ^= both
            columns[second] ^= both
            columns.append(both)
            pairs.append((first, second))
            offer(len(columns) - 1)
        offer(second)
    return Paired(pairs, left)
