"""A spec as the rounds of a substitution-permutation network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ...specs.gf2 import identity, inverse
from ...support.sequences import grouped
from ..spec.forms import Affine
from ..spec.graph import Graph


class Substitution(NamedTuple):
    """An S-box on some bits of the state."""

    table: Sbox
    inputs: tuple[int, ...]


class Output(NamedTuple):
    box: Substitution
    bit: int


# What goes into a linear layer: outputs of S-boxes, and by their numbers the bits of the state that pass them by.
Layer = tuple[Output | int, ...]


@dataclass(frozen=True)
class Step(Affine):
    """A layer and the map after it. The keys are forms of the flat key schedule."""

    # The first step takes the input, and has none.
    layer: Layer | None

    @property
    def adds(self) -> bool:
        return bool(self.constant or any(self.keys))


@dataclass(frozen=True)
class Rounds:
    """The steps of each variant of a spec. A block cipher has one variant."""

    graphs: Mapping[str, Graph]
    variants: Mapping[str, Sequence[Step]]
    # The bit of the input for each that the first step takes, and of the output for each that the last one gives.
    input_bits: tuple[int, ...]
    output_bits: tuple[int, ...]
    # The spec's own gates, for the S-boxes that it spells so.
    netlists: Mapping[Sbox, Netlist]

    @property
    def width(self) -> int:
        return len(self.input_bits)

    @property
    def key_bits(self) -> int:
        return next(iter(self.graphs.values())).key.width

    @cached_property
    def mixes_input(self) -> bool:
        """Whether a linear layer comes before the first S-boxes."""
        return any(steps[0].matrix != identity(self.width) for steps in self.variants.values())

    @cached_property
    def overlaps(self) -> bool:
        """Whether an input can enter while the last result leaves, since nothing is done to it."""
        if self.key_bits or self.mixes_input:
            return False
        return all(not steps[0].adds and len(steps) > 2 for steps in self.variants.values())

    @property
    def is_invertible(self) -> bool:
        """Whether each S-box and each linear layer is, by itself."""
        if any(len(layer) != self.width for layer in self.layers):
            return False
        matrices = {step.matrix for step in self.steps}
        return all(table.is_permutation for table in self.boxes) and all(map(inverse, matrices))

    @cached_property
    def runs(self) -> list[Sequence[Step]]:
        """For each variant, the steps that the control counts."""
        return [steps[1:] if self.overlaps else steps for steps in self.variants.values()]

    @cached_property
    def steps(self) -> list[Step]:
        return [step for run in self.runs for step in run]

    @cached_property
    def layers(self) -> list[Layer]:
        return list(dict.fromkeys(step.layer for step in self.steps if step.layer))

    @cached_property
    def boxes(self) -> dict[Sbox, list[Substitution]]:
        """For each table, its S-boxes in all layers."""
        boxes = dict.fromkeys(each.box for layer in self.layers for each in layer if isinstance(each, Output))
        return grouped(boxes, lambda box: box.table)
