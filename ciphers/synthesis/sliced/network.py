"""Recognises a substitution-permutation network: full layers of S-boxes, with affine maps between them.

Each affine map is one matrix, so nothing is left of how it was spelt. Bit b of S-box number n has the index
n << slice_digits | b. Where sizes are no powers of two, the indices that are left over map to themselves.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ....sboxes.table import Sbox
from ....specs.gf2 import Rows, identity, inverse, is_permutation, set_bits, substituted
from ...spec.graph import Graph, Kind, Node
from ..wordwise.segments import Bit


@dataclass(frozen=True)
class Affine:
    """state = matrix * state ^ keys ^ constant"""

    matrix: Rows
    # For each bit, a form over the network's taps.
    keys: Rows
    constant: int


@dataclass(frozen=True, eq=False)
class Network:
    """The layers stand before the first S-boxes, between them, and after the last."""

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


def key_forms_of(graph: Graph) -> dict[Node, list[int]]:
    forms: dict[Node, list[int]] = {}
    first = 1
    for node in (graph.key, *(node for node in graph.nodes if not node.reads_block)):
        if node.kind is Kind.AFFINE:
            forms[node] = [form ^ (node.constant or 0) >> at & 1 for at, form in enumerate(node.linear_part(forms))]
        else:
            forms[node] = [1 << first + at for at in range(node.width)]
            first += node.width
    return forms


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


class _Flattening:
    """The data path as forms. The variables are the constant one, the block's bits, each layer's outputs, and taps."""

    def __init__(self, graph: Graph) -> None:
        self.width, self.first_tap = graph.block.width, 1 + graph.block.width * (graph.depths[graph.output] + 1)
        self.taps: list[Bit] = []
        self.tap_forms: list[int] = []
        # For each depth: the forms that go into its S-boxes.
        self.inputs: dict[int, list[int]] = defaultdict(list)
        key_forms, forms = key_forms_of(graph), {graph.block: [2 << at for at in range(self.width)]}
        data = [node for node in graph.nodes if node.reads_block]
        data.sort(key=lambda node: (graph.depths[node], node.table is None, _position(node)))
        for node in (*_keys_with_constants(graph), *data):
            for source in node.sources:
                if source not in forms:
                    forms[source] = [self._tap((source, at), form) for at, form in enumerate(key_forms[source])]
            if node.table:
                first = 1 + self.width * graph.depths[node] + len(self.inputs[graph.depths[node]])
                self.inputs[graph.depths[node]] += forms[node.operands[0]]
                forms[node] = [1 << first + at for at in range(node.width)]
            else:
                forms[node] = node.linear_part(forms)
        self.output = forms[graph.output]

    def _tap(self, bit: Bit, form: int) -> int:
        if form <= 1:
            return form
        self.taps.append(bit)
        self.tap_forms.append(form)
        return 1 << self.first_tap + len(self.taps) - 1

    def rows(self, forms: Sequence[int], depth: int) -> list[int] | None:
        """The forms over the outputs of one depth alone; or None if they read other data too."""
        start, data = 1 + self.width * depth, (1 << self.first_tap) - 2
        rows = [(form & data) >> start & (1 << self.width) - 1 for form in forms]
        return rows if len(rows) == self.width and all(r << start == f & data for r, f in zip(rows, forms)) else None


def _boxes(graph: Graph) -> list[Sbox] | None:
    """The S-box of each depth, if there is just one, and if all are permutations of one size."""
    tables: dict[int, Sbox] = {}
    for node in (node for node in graph.nodes if node.reads_block and node.is_nonlinear):
        if node.table is None or tables.setdefault(graph.depths[node], node.table) != node.table:
            return None
    boxes = [tables[depth] for depth in sorted(tables)]
    if boxes and all(sorted(box.table) == list(range(len(boxes[0].table))) for box in boxes) and boxes[0].inputs > 1:
        return boxes
    return None


@lru_cache(maxsize=32)
def network_of(graph: Graph) -> Network | None:
    if (boxes := _boxes(graph)) is None:
        return None
    flat, box_bits = _Flattening(graph), boxes[0].inputs
    all_forms = [*(flat.inputs[depth] for depth in sorted(flat.inputs)), flat.output]
    all_rows = [rows for depth, forms in enumerate(all_forms) if (rows := flat.rows(forms, depth))]
    if len(all_rows) < len(all_forms):
        return None
    # The S-boxes are numbered in the order of the plaintext, and the ends take the numbers of the first S-boxes.
    origins = [set_bits(row)[0] for row in all_rows[0]] if is_permutation(all_rows[0]) else range(flat.width)
    starts = sorted(range(0, flat.width, box_bits), key=origins.__getitem__)
    stride = 1 << (box_bits - 1).bit_length()
    inner = {start + bit: stride * number + bit for number, start in enumerate(starts) for bit in range(box_bits)}
    outer = {origins[at]: index for at, index in inner.items()}
    size, layers = 1 << max(inner.values()).bit_length(), []
    for depth, (forms, rows) in enumerate(zip(all_forms, all_rows)):
        sources, results = inner if depth else outer, inner if depth < len(boxes) else outer
        places = {at: 1 << index for at, index in sources.items()}
        matrix, keys, constant = list(identity(size)), [0] * size, 0
        for at, index in results.items():
            matrix[index], keys[index] = substituted(rows[at], places), forms[at] >> flat.first_tap
            constant |= (forms[at] & 1) << index
        layers.append(Affine(tuple(matrix), tuple(keys), constant))
    if any(inverse(matrix) is None for matrix in {layer.matrix for layer in layers}):
        return None
    block_bits = {index: at for at, index in outer.items()}
    return Network(layers, boxes, tuple(block_bits.get(index) for index in range(size)), flat.taps, flat.tap_forms)
