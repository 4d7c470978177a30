"""Recognises a substitution-permutation network: full layers of S-boxes, with affine maps between them.

Each affine map is one matrix, so nothing is left of how it was spelt. Bit b of S-box number n has the index
n << slice_digits | b. Where sizes are no powers of two, the indices that are left over map to themselves.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ....sboxes.table import Sbox
from ....specs.gf2 import inverse, is_permutation, set_bits
from ....support.sequences import grouped
from ...spec.forms import Affine, FlatDataPath, Flattening, flat_key_schedule
from ...spec.graph import Bit, Graph, Kind, Node


@dataclass(frozen=True, eq=False)
class Network:
    """Each round's S-box, and the affine layers before, between and after them, whose keys are forms of taps."""

    layers: Sequence[Affine]
    boxes: Sequence[Sbox]
    # For each index: the bit of the plaintext and of the ciphertext that it stands for, if any.
    block_bits: tuple[int | None, ...]
    # The bits of the key schedule that reach the data path. Each has a form over the key and the results of the
    # schedule's nonlinear steps, in which variable 0 is the constant one.
    taps: Sequence[Bit]
    tap_forms: Sequence[int]

    @property
    def size(self) -> int:
        return len(self.block_bits)

    @property
    def digits(self) -> int:
        return self.size.bit_length() - 1

    @property
    def slice_digits(self) -> int:
        return (self.boxes[0].inputs - 1).bit_length()

    @cached_property
    def present(self) -> frozenset[int]:
        return frozenset(index for index, bit in enumerate(self.block_bits) if bit is not None)


def _position(node: Node) -> tuple[int, int]:
    """S-boxes on slices of one value count in the order of those slices. All else counts as it was made."""
    if node.table is None:
        return node.number, 0
    source, offset = node.operands[0], 0
    while len(source.terms) == 1 and source.width < source.terms[0].node.width:
        source, offset = source.terms[0].node, offset - source.terms[0].distance
    return source.number, offset


def _keys_with_constants(graph: Graph) -> list[Node]:
    """The sums of a round key and a constant that only the rounds read. The key is tapped without the constant."""
    keys = [node for node in graph.nodes if node.reads_key and not node.reads_block]
    read = {source for node in keys for source in node.sources}
    sums = (node for node in keys if node.kind is Kind.AFFINE and len(node.terms) == 2 and node not in read)
    return [node for node in sums if any(source.is_constant for source in node.sources)]


class _TappedDataPath(FlatDataPath):
    """A data path in which each bit that is read of the key schedule is a variable, unless that bit is constant."""

    def __init__(self, graph: Graph) -> None:
        data = [node for node in graph.nodes if node.reads_block]
        data.sort(key=lambda node: (graph.depths[node], node.table is None, _position(node)))
        nodes = dict.fromkeys([*_keys_with_constants(graph), *data])
        schedule, tapped = flat_key_schedule(graph), Flattening()
        # The form of each tap in the key schedule.
        self.taps: dict[Bit, int] = {}
        for source in dict.fromkeys(source for node in nodes for source in node.sources):
            if not source.reads_block and source not in nodes:
                forms = schedule.forms[source]
                self.taps.update(((source, at), form) for at, form in enumerate(forms) if form > 1)
                tapped.forms[source] = [tapped.new_variables(1)[0] if form > 1 else form for form in forms]
        super().__init__(tapped, graph.block)
        self.add(nodes)
        layers = grouped((node for node in data if node.table), graph.depths.__getitem__).values()
        results = ([form for node in layer for form in self.forms[node]] for layer in layers)
        operands = ([form for node in layer for form in self.forms[node.operands[0]]] for layer in layers)
        # For each affine map: the forms that it is given, and those that it must make.
        self.gaps = list(zip([self.forms[graph.block], *results], [*operands, self.forms[graph.output]]))


def _boxes(graph: Graph) -> list[Sbox] | None:
    """The S-box of each depth, if there is just one, and if all are permutations of one size."""
    tables: dict[int, Sbox] = {}
    for node in (node for node in graph.nodes if node.reads_block and node.is_nonlinear):
        if node.table is None or tables.setdefault(graph.depths[node], node.table) != node.table:
            return None
    boxes = [tables[depth] for depth in sorted(tables)]
    if boxes and boxes[0].inputs > 1 and all(box.is_permutation and box.inputs == boxes[0].inputs for box in boxes):
        return boxes
    return None


@lru_cache(maxsize=32)
def network_of(graph: Graph) -> Network | None:
    if (boxes := _boxes(graph)) is None:
        return None
    flat, width, box_bits = _TappedDataPath(graph), graph.block.width, boxes[0].inputs
    if any(len(wanted) != width for _, wanted in flat.gaps):
        return None
    # The S-boxes are numbered in the order of the plaintext, and the ends take the numbers of the first S-boxes.
    first_rows = [flat.data(form) for form in flat.gaps[0][1]]
    origins = [set_bits(row)[0] for row in first_rows] if is_permutation(first_rows) else range(width)
    starts = sorted(range(0, width, box_bits), key=origins.__getitem__)
    stride = 1 << (box_bits - 1).bit_length()
    # For each index: its bit at the S-boxes, and at the ends.
    inner = {stride * number + bit: start + bit for number, start in enumerate(starts) for bit in range(box_bits)}
    outer = {index: origins[at] for index, at in inner.items()}
    left_over, layers = flat.new_variables(1 << max(inner).bit_length()), []

    def by_index(forms: Sequence[int], is_end: bool) -> list[int]:
        bits = outer if is_end else inner
        return [forms[bits[index]] if index in bits else form for index, form in enumerate(left_over)]

    for depth, (given, wanted) in enumerate(flat.gaps):
        if (layer := flat.affine(by_index(given, depth == 0), by_index(wanted, depth == len(boxes)))) is None:
            return None
        # The first tap is variable 1.
        layers.append(replace(layer, keys=tuple(form >> 1 for form in layer.keys)))
    if any(inverse(matrix) is None for matrix in {layer.matrix for layer in layers}):
        return None
    block_bits = tuple(map(outer.get, range(len(left_over))))
    return Network(layers, boxes, block_bits, list(flat.taps), list(flat.taps.values()))
