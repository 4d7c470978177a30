"""Recognises a permutation whose rounds are all alike: constants, one layer of S-boxes and one linear map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import permutations

from ...sboxes.table import Sbox
from ...specs.gf2 import Rows, applied, inverted, is_permutation, product, set_bits, substituted
from ..spec.graph import Graph
from ..spec.permutation import Permutation
from ..synthesis.sliced.network import network_of


class Layer(Enum):
    CONSTANTS = "Constants"
    SBOXES = "S-boxes"
    LINEAR = "Linear layer"


@dataclass(frozen=True)
class Rounds:
    """One round and its constants. Bits are numbered as in the state, with 0 for the least significant."""

    order: tuple[Layer, ...]
    box: Sbox
    # The bits of each S-box, which serve as its inputs and as its outputs.
    columns: tuple[tuple[int, ...], ...]
    matrix: Rows
    # For each variant, the constant of each round.
    constants: Mapping[str, Sequence[int]]

    def inverse(self, variants: Sequence[str]) -> "Rounds":
        constants = {variant: self.constants[variant][::-1] for variant in variants}
        return Rounds(self.order[::-1], self.box.inverse(), self.columns, inverted(self.matrix), constants)


@dataclass(frozen=True)
class _Chain:
    """One variant. Each gap, before, between or after the S-boxes, has a constant that follows its linear map."""

    is_linear_first: bool
    box: Sbox
    columns: tuple[tuple[int, ...], ...]
    matrix: Rows
    gaps: tuple[int, ...] = ()

    def constants(self, order: Sequence[Layer], undoing: Rows) -> list[int] | None:
        """Each round's constant, if the layers can come in this order."""
        constants, sboxes, linear = (order.index(layer) for layer in Layer)
        gaps = list(self.gaps)
        if (constants - sboxes) % len(Layer) == 1:
            without_map = len(gaps) - 1 if self.is_linear_first else 0
            gaps = [gap if at == without_map else applied(undoing, gap) for at, gap in enumerate(gaps)]
        left_over = gaps.pop() if constants < sboxes else gaps.pop(0)
        return None if left_over or (linear < sboxes) != self.is_linear_first else gaps


def _chain(graph: Graph) -> _Chain | None:
    network = network_of(graph)
    if network is None or len(set(network.boxes)) > 1:
        return None
    first, *middle, last = network.layers
    is_linear_first, between = not is_permutation(first.matrix), product(first.matrix, last.matrix)
    if (is_linear_first and not is_permutation(last.matrix)) or any(each.matrix != between for each in middle):
        return None
    # The network numbers the bits in one way at its ends, and in another at the S-boxes.
    outer = [0 if bit is None else 1 << bit for bit in network.block_bits]
    inner = product(inverted(last.matrix) if is_linear_first else first.matrix, outer)
    box, stride = network.boxes[0], 1 << network.slice_digits
    starts = (start for start in range(0, network.size, stride) if inner[start])
    columns = sorted((tuple(set_bits(form)[0] for form in inner[at : at + box.inputs]) for at in starts), key=min)
    rows = dict(zip(outer, product(product(last.matrix, first.matrix), outer)))
    gaps = [*(substituted(each.constant, inner) for each in (first, *middle)), substituted(last.constant, outer)]
    matrix = tuple(rows[1 << bit] for bit in range(graph.block.width))
    return _Chain(is_linear_first, box, tuple(columns), matrix, tuple(gaps))


@lru_cache(maxsize=8)
def rounds_of(spec: Permutation) -> Rounds | None:
    """The round that all variants have, if there is one. The constants go where they touch the fewest bits."""
    chains = {variant: chain for variant, graph in spec._graphs.items() if (chain := _chain(graph))}
    shapes = {replace(chain, gaps=()) for chain in chains.values()}
    if len(chains) < len(spec.variants) or len(shapes) > 1:
        return None
    (shape,), options = shapes, []
    undoing = inverted(shape.matrix)
    for order in permutations(Layer):
        found = {variant: each for variant, chain in chains.items() if (each := chain.constants(order, undoing))}
        if len(found) == len(chains):
            options.append(Rounds(order, shape.box, shape.columns, shape.matrix, found))

    def touched_bits(rounds: Rounds) -> int:
        return len({bit for each in rounds.constants.values() for number in each for bit in set_bits(number)})

    return min(options, key=touched_bits, default=None)
