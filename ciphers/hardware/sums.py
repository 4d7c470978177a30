"""Sums of bits without a search: as they stand, or with the XORs that Paar's method shares."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ...search.linear.pairs import shared_pairs
from ...specs.gf2 import set_bits
from .verilog import ZERO, Module, Nets, xor_of


def summed(module: Module, name: str, terms: Sequence[Nets]) -> Nets:
    """For each list of nets, their XOR."""
    layers = [list(layer) for layer in zip_longest(*terms, fillvalue=ZERO)] or [[ZERO] * len(terms)]
    return layers[0] if len(layers) == 1 else module.wire(name, len(terms), xor_of(*layers))


class PairedSums(NamedTuple):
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


def paired_sums(rows: Sequence[int], variables: int) -> PairedSums:
    """The rows with their common pairs of variables taken out."""
    pairs, sums = shared_pairs([[(variable, 0) for variable in set_bits(row)] for row in rows], variables)
    return PairedSums(
        [(pair.first, pair.second) for pair in pairs], [sum(1 << variable for variable, _ in each) for each in sums]
    )
