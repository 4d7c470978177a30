"""Fixslicing: part of each round's permutation is left undone, and later rounds, keys and constants take it up.

A frame renumbers the S-boxes of one round. Seen through its frames, a network is again a network, whose linear
layers repeat with a period.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ....specs.gf2 import Rows, identity, inverted, moving, product, set_bits
from .factoring import PERMUTATION, Factor, Layer, layer_of
from .network import Network

MAX_PERIOD = 6
# Where the frames do not come round by themselves, the last round of a period catches up.
FORCED_PERIODS = (2, 4)


@dataclass(frozen=True, eq=False)
class Framing:
    name: str
    # For each affine layer of the network: its linear part, and the frame of its outputs.
    layers: Sequence[Layer]
    frames: Sequence[Rows]
    period: int = 1

    @cached_property
    def counts(self) -> list[tuple[Layer, int]]:
        """Each distinct linear layer with its number of uses: the most used first, but an empty first layer last."""
        counts = Counter(self.layers)
        return sorted(counts.items(), key=lambda item: (item[0] is self.layers[0] and item[0].is_identity, -item[1]))


def _anchored(permutation: Rows, slice_digits: int, anchor: int) -> Rows | None:
    """The frame after which one slice has not moved; or None if the permutation spreads it over several."""
    slices = 1 << slice_digits
    ends = {set_bits(row)[0]: index for index, row in enumerate(permutation)}
    reached = [ends[start + anchor] for start in range(0, len(permutation), slices)]
    if len({end % slices for end in reached}) > 1:
        return None
    starts = {end - end % slices: slices * number for number, end in enumerate(reached)}
    return moving([starts[index - index % slices] + index % slices for index in range(len(permutation))])


def _exchanging(permutation: Rows, slice_digits: int, is_crosswise: bool) -> Rows | None:
    """For a permutation of digits, as in PRESENT: the frame that leaves only exchanges with the slices' digits."""
    sources = [set_bits(row)[0] for row in permutation]
    origins = [sources[1 << digit] for digit in range(len(sources).bit_length() - 1)]
    if sources != [sum(origins[digit] for digit in set_bits(index)) for index in range(len(sources))]:
        return None
    slices = 1 << slice_digits
    vacated = sorted((origin for origin in origins[:slice_digits] if origin >= slices), reverse=is_crosswise)
    weights = [1 << digit for digit in range(slice_digits)]
    weights += [origin if origin >= slices else vacated.pop() for origin in origins[slice_digits:]]
    return moving([sum(weights[digit] for digit in set_bits(index)) for index in range(len(sources))])


def _cycles_of_frames(permutation: Rows, slice_digits: int, has_mixing: bool) -> Iterator[tuple[Rows, ...]]:
    """Each cycle starts with the frame that changes nothing."""
    for anchor in range(1 << slice_digits):
        frames = [identity(len(permutation))]
        while len(frames) <= MAX_PERIOD:
            moves = product(permutation, inverted(frames[-1]))
            frame = _anchored(moves, slice_digits, anchor) or _exchanging(moves, slice_digits, anchor % 2 == 1)
            if frame is None or frame == frames[0]:
                break
            frames.append(frame)
        comes_round = len(frames) <= MAX_PERIOD
        periods = [len(frames)] if comes_round else []
        if has_mixing or not comes_round:
            periods += [period for period in FORCED_PERIODS if period < len(frames)]
        yield from (tuple(frames[:period]) for period in periods if period > 1)


def _framed(layer: Layer, before: Rows, after: Rows) -> Layer:
    """The mixing stays in the frame of the inputs, and the permutation leads to that of the outputs."""
    factorings = []
    in_one_piece = [factors for factors in layer.variants if len(factors[0].matrices) == 1]
    for *mixing, last in (*layer.factorings, *in_one_piece):
        if last.name != PERMUTATION:
            if mixing:
                continue
            mixing, last = [last], Factor(PERMUTATION, (identity(len(before)),))
        factorings.append((*(each.conjugated(before, before) for each in mixing), last.conjugated(after, before)))
    return Layer(tuple(factorings))


@lru_cache(maxsize=32)
def framings(network: Network) -> list[Framing]:
    """The first leaves nothing undone."""
    layers: dict[Rows, Layer] = {}
    for matrix in dict.fromkeys(affine.matrix for affine in network.layers):
        undone = layers.get(inverted(matrix))
        layers[matrix] = undone.inverse if undone else layer_of(matrix, network.slice_digits)
        if matrix == inverted(matrix):
            vars(layers[matrix])["inverse"] = layers[matrix]
    plain, nothing = [layers[affine.matrix] for affine in network.layers], identity(network.size)
    found = [Framing("", plain, [nothing] * len(plain))]
    usual, count = Counter(plain[1:]).most_common(1)[0]
    if 2 * count <= len(plain) or len(network.present) < network.size:
        return found
    permutations = [last.matrices[0] for *_, last in usual.factorings if last.name == PERMUTATION]
    has_mixing = len(usual.factorings[0]) > 1
    cycles: list[tuple[Rows, ...]] = []
    for permutation in dict.fromkeys(permutations):
        cycles += _cycles_of_frames(permutation, network.slice_digits, has_mixing)
    framed = lru_cache(maxsize=None)(_framed)
    for cycle in dict.fromkeys(cycles):
        phase, frames = 0, [nothing]
        for layer in plain[1:]:
            phase = (phase + 1) % len(cycle) if layer is usual else 0
            frames.append(cycle[phase])
        seen = [plain[0], *map(framed, plain[1:], frames, frames[1:])]
        found.append(Framing(f"fixsliced over {len(cycle)} rounds", seen, frames, len(cycle)))
    return found
