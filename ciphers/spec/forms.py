"""A graph bit by bit: every bit as a form, whose variables are inputs and the results of nonlinear nodes.

Nothing is then left of how a linear layer was spelt. Where a form has a constant, that is variable 0.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...specs.gf2 import Rows, Span, applied, substituted
from .graph import Graph, Kind, Node


def constant_of(forms: Iterable[int]) -> int:
    """The constants of the forms, as the bits of one number."""
    return applied(forms, 1)


def without_constants(forms: Iterable[int]) -> Rows:
    return tuple(form & ~1 for form in forms)


class Flattening:
    """The forms of some nodes. The first so many `variables` are taken, and new ones follow."""

    def __init__(self, variables: int = 1) -> None:
        self.variables = variables
        self.forms: dict[Node, list[int]] = {}

    def new_variables(self, count: int) -> list[int]:
        first, self.variables = self.variables, self.variables + count
        return [1 << at for at in range(first, self.variables)]

    def add(self, nodes: Iterable[Node]) -> None:
        """An affine node must come after its sources."""
        for node in nodes:
            self.forms[node] = self._forms_of(node)

    def _forms_of(self, node: Node) -> list[int]:
        return node.affine_bits(self.forms) if node.kind is Kind.AFFINE else self.new_variables(node.width)


def matrix_of(node: Node) -> Rows:
    """The map of an affine node that is no constant, over the bits of its sources in a row."""
    flat = Flattening(variables=0)
    flat.forms = {source: flat.new_variables(source.width) for source in node.sources}
    return tuple(node.affine_bits(flat.forms))


def flat_key_schedule(graph: Graph) -> Flattening:
    """All that does not depend on the block. The key's bits are the variables from 1 on."""
    flat = Flattening()
    flat.add([graph.key, *(node for node in graph.nodes if not node.reads_block)])
    return flat


@dataclass(frozen=True)
class Affine:
    """What stands between two layers of S-boxes: state = matrix * state ^ keys ^ constant."""

    matrix: Rows
    # For each bit, a form over the variables of the keys.
    keys: Rows
    constant: int


class FlatDataPath(Flattening):
    """After the variables of the keys come those of the data: the block, and the results of nonlinear nodes."""

    def __init__(self, keys: Flattening, block: Node) -> None:
        super().__init__(keys.variables)
        self.first_data, self.forms = keys.variables, keys.forms | {block: self.new_variables(block.width)}

    def data(self, form: int) -> int:
        """The form without keys and constants."""
        return form >> self.first_data

    def affine(self, given: Sequence[int], wanted: Sequence[int]) -> Affine | None:
        """The map from some bits to others, or None if those read other data too."""
        if (matrix := Span.of(map(self.data, given)).tags(map(self.data, wanted))) is None:
            return None
        added = [form ^ substituted(row, given) for form, row in zip(wanted, matrix)]
        return Affine(matrix, without_constants(added), constant_of(added))
