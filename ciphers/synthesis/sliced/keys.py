"""Where a network's keys and constants are added, and which round keys need be computed at all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ....specs.gf2 import Rows, applied, inverted, product, set_bits, substituted
from ....support.sequences import chunks
from ..linear.maps import Placement
from ..machine import Machine
from .network import Network


@dataclass(frozen=True, eq=False)
class KeyAddition:
    """What one affine layer XORs into the state, before its matrix or after it."""

    is_before: bool
    keys: Rows
    constant: int
    # The keys over the schedule's own variables, without the constants that the taps bring along; and those.
    essence: Rows
    tapped_constant: int

    @cached_property
    def support(self) -> int:
        return sum(1 << index for index, form in enumerate(self.essence) if form)


def _weight(keys: Sequence[Rows], constants: Sequence[int]) -> int:
    """The terms of the keys, and the bits in which the constants differ."""
    changing = {index for constant in constants for index in set_bits(constant ^ constants[0])}
    return sum(form.bit_count() for rows in keys for form in rows) + len(changing) * len(constants)


@lru_cache(maxsize=32)
def key_additions(network: Network) -> list[KeyAddition]:
    """Each matrix has its additions on the side where they are sparser. The first layer has no other side."""
    numbers = defaultdict(list)
    for number, layer in enumerate(network.layers):
        numbers[layer.matrix].append(number)
    found = {}
    for matrix, group in numbers.items():
        back = inverted(matrix)
        after = [network.layers[n].keys for n in group], [network.layers[n].constant for n in group]
        before = [product(back, keys) for keys in after[0]], [applied(back, constant) for constant in after[1]]
        is_before = 0 not in group and _weight(*before) < _weight(*after)
        for number, keys, constant in zip(group, *(before if is_before else after)):
            forms = [substituted(form, network.tap_forms) for form in keys]
            tapped = sum((form & 1) << index for index, form in enumerate(forms))
            found[number] = KeyAddition(is_before, keys, constant, tuple(form >> 1 for form in forms), tapped)
    return [found[number] for number in range(len(network.layers))]


def constant_cycles(network: Network, machine: Machine, words: Placement) -> float:
    """Of the constants in rounds without a key. Registers whose constants change alike share a load from the table."""
    constants = [addition.constant for addition in key_additions(network)[1:-1] if not addition.support]
    changes = [tuple((each ^ constants[0]) >> index & 1 for each in constants) for index in range(network.size)]
    still = (0,) * len(constants)
    parts = [
        tuple(still if index is None else changes[index % network.size] for index in part)
        for word in words
        for part in chunks(word, machine.bits // machine.parts)
    ]
    changing = [part for part in parts if set(part) != {still}]
    return len(network.boxes) * (len(changing) * machine.logic + len(set(changing)) * machine.load)


def gathering_order(network: Network) -> list[int]:
    """The indices in the order in which the key schedule gives their bits most readily: the block's, or by slices."""
    essence = next(addition.essence for addition in key_additions(network) if addition.support)
    by_block = sorted(network.present, key=lambda index: network.block_bits[index] or 0)
    by_slices = sorted(network.present, key=lambda index: (index % (1 << network.slice_digits), index))

    def distances(order: Sequence[int]) -> int:
        return len({essence[index].bit_length() - place for place, index in enumerate(order) if essence[index]})

    return min(by_block, by_slices, key=distances)
