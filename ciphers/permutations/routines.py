"""The routines that C calls, for the best designs of a permutation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from ...compiler.ir.recorder import Recorder
from ...compiler.kernels import KernelLibrary
from ...compiler.words import Code, Pointer
from ...support.sequences import xor_bytes
from ..description import Example, Routine
from ..spec.permutation import Permutation
from .conversions import LAYER, Conversion
from .design import PermutationDesign
from .sliced import sliced_designs
from .wordwise import wordwise_designs

RANDOM_STATES = 3
# Where the state keeps its layout, a mode converts about so many lanes for each call: one in a hash, four in an AEAD.
LANES_PER_CALL = 2
# The second best layout goes to the compiler too, if its estimate is within this factor of the best.
CLOSE_ENOUGH = 1.05


@dataclass(frozen=True)
class Routines:
    """The routines of one design."""

    spec: Permutation
    design: PermutationDesign

    @property
    def _keeps_layout(self) -> bool:
        return self.design.conversion.part_bytes == self.spec.lane_bytes

    @property
    def _between_calls(self) -> Conversion:
        """What each lane of the state is between calls."""
        conversion = self.design.conversion
        return conversion if self._keeps_layout else Conversion.none(conversion.target, self.spec.lane_bytes or 1)

    @property
    def cycles(self) -> float:
        conversion = self.design.conversion
        parts = LANES_PER_CALL if self._keeps_layout else 2 * self.spec.state_bytes // conversion.part_bytes
        return self.design.cycles + parts * conversion.cycles

    def _permute(self, variant: str, is_inverse: bool, code: Recorder, state: Pointer) -> None:
        if not self._keeps_layout:
            self.design.conversion.in_place(code, state, self.spec.state_bytes, is_back=False)
        self.design.permute(code, state, variant, is_inverse)
        if not self._keeps_layout:
            self.design.conversion.in_place(code, state, self.spec.state_bytes, is_back=True)

    def _absorb(self, code: Code, lane: Pointer, data: Pointer) -> None:
        code.layer(LAYER)
        for word in self._between_calls.converted(code, data):
            lane.xor_into(word)

    def _squeeze(self, code: Code, data: Pointer, lane: Pointer) -> None:
        code.layer(LAYER)
        data.write(*self._between_calls.restored(code, lane))

    def _examples(self, name: str, variant: str, is_inverse: bool) -> Iterator[Example]:
        spec, random, held = self.spec, Random(0), self._between_calls.of_bytes
        states = [random.randbytes(spec.state_bytes) for _ in range(RANDOM_STATES)]
        pairs = [(state, spec.permuted(variant, state), False) for state in states]
        pairs += [(*pair, spec.are_vectors_published) for pair in spec._known_answers(variant)]
        for before, after, is_published in pairs:
            first, second = (after, before) if is_inverse else (before, after)
            yield Example(name, [held(first)], [held(second)], is_published)

    def _lane_examples(self, name: str) -> Iterator[Example]:
        random, held, size = Random(0), self._between_calls.of_bytes, self._between_calls.part_bytes
        for _ in range(RANDOM_STATES):
            lane, data = random.randbytes(size), random.randbytes(size)
            if name == "absorb":
                yield Example(name, [held(lane), data], [held(xor_bytes(lane, data)), data])
            else:
                yield Example(name, [data, held(lane)], [lane, held(lane)])

    def __iter__(self) -> Iterator[Routine]:
        state = "NAME_state *state" if self.spec.lane_bytes else "uint8_t *state"
        for name, call in self.spec._calls.items():
            yield Routine(name, [state], partial(self._permute, *call), partial(self._examples, name, *call))
        if self.spec.lane_bytes:
            for name, parameters, describe in (
                ("absorb", ["NAME_lane *lane", "const uint8_t *bytes"], self._absorb),
                ("squeeze", ["uint8_t *bytes", "const NAME_lane *lane"], self._squeeze),
            ):
                yield Routine(name, parameters, describe, partial(self._lane_examples, name))


def layouts_of(spec: Permutation, library: KernelLibrary) -> list[list[PermutationDesign]]:
    """For each layout, its designs."""
    return list(sliced_designs(spec, library)) or list(wordwise_designs(spec, library.target))


def designs_of(spec: Permutation, library: KernelLibrary) -> Mapping[str, Sequence[Routine]]:
    layouts = layouts_of(spec, library)
    best, *others = sorted(([Routines(spec, design) for design in each] for each in layouts), key=lambda r: r[0].cycles)
    if others and others[0][0].cycles <= CLOSE_ENOUGH * best[0].cycles:
        best += others[0]
    return {routines.design.name: list(routines) for routines in best}
