"""Layouts of a network's state, by the digits of a bit's index, and a quick price for a matrix in each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, permutations
from operator import sub
from typing import NamedTuple

from ....specs.gf2 import Rows, is_permutation, set_bits
from ..linear.maps import SEARCHED_WORDS, Placement
from ..machine import Machine
from .network import Network

# In place of a digit: one that holds junk where it is set, and one that tells two blocks apart.
JUNK, BLOCK = -1, -2
# Shared sums save about so much of a dense map, and the search for XOR programs so much of one over whole words.
SHARE_AFTER_PAIRING, SHARE_AFTER_SEARCH = 0.7, 0.35
# More digits than this are never taken out of the words for one layer.
MAX_DIGITS_OUT = 2
# A layer that mixes along more digits of the S-boxes' numbers has no columns to speak of, and stays at home.
MAX_ROW_DIGITS = 3

# The digits that give a bit's place in its word, the least significant first. The others pick the word.
Within = tuple[int, ...]


@lru_cache(maxsize=1 << 10)
def placement(network: Network, within: Within, reversed_digits: int) -> Placement:
    """The words of one slice stand together. The bits of a second block have the indices after the first's.

    The digits that the mask `reversed_digits` names count backwards.
    """
    across = [digit for digit in range(network.digits) if digit not in within]
    across.sort(key=lambda digit: digit < network.slice_digits)
    words = []
    for word in range(1 << len(across)):
        bits: list[int | None] = [sum(1 << across[at] for at in set_bits(word))]
        for digit in within:
            step = network.size if digit == BLOCK else 1 << max(digit, 0)
            bits += [None if bit is None or digit == JUNK else bit + step for bit in bits]
        bits = [None if bit is None else bit ^ reversed_digits for bit in bits]
        words.append(tuple(bit if bit is not None and bit % network.size in network.present else None for bit in bits))
    return tuple(word for word in words if any(bit is not None for bit in word))


def word_count(network: Network, within: Within) -> int:
    return 1 << network.digits - sum(digit >= 0 for digit in within)


def sliced_layouts(network: Network, machine: Machine, blocks: int) -> list[Within]:
    """All in which each word holds bits of one slice, with as little junk as can be."""
    places, lanes = machine.bits.bit_length() - 1, list(range(network.slice_digits, network.digits))
    needed = [BLOCK] if blocks == 2 else []
    digits = lanes + needed + [JUNK] * (places - len(lanes) - len(needed))
    return [each for each in dict.fromkeys(permutations(digits, places)) if set(needed) <= set(each)]


def excursions(network: Network, machine: Machine, home: Within, mixed: int) -> Iterator[tuple[Within, float]]:
    """The layouts that are worth visiting for a linear layer, each with the cycles of the way there and back.

    Digits along which the layer mixes leave the words, and a slice's digit may fill a place that held junk.
    """
    outside = [digit for digit in range(network.digits) if digit not in home]
    leaving = [place for place, digit in enumerate(home) if digit >= 0 and mixed >> digit & 1]
    if (mixed >> network.slice_digits).bit_count() > MAX_ROW_DIGITS:
        return
    packings: list[dict[int, int]] = [{}]
    if JUNK in home:
        packings += [{home.index(JUNK): digit} for digit in outside]
    for packing in packings:
        partners = [digit for digit in outside if digit not in packing.values()] + [JUNK] * MAX_DIGITS_OUT
        for count in range(0 if packing else 1, MAX_DIGITS_OUT + 1):
            for places in combinations(leaving, count):
                for entering in dict.fromkeys(permutations(partners, count)):
                    yield _after_moves(network, machine, home, packing | dict(zip(places, entering)))


def _after_moves(network: Network, machine: Machine, home: Within, moves: dict[int, int]) -> tuple[Within, float]:
    within, words, cycles = list(home), word_count(network, home), 0.0
    for place, digit in sorted(moves.items(), key=lambda move: move[1] == JUNK):
        # A split and a merge together cost about as much as an exchange.
        exchanges = words if within[place] != JUNK else words // 2
        cycles += exchanges * machine.exchange(1 << place)
        within[place] = digit
        words = word_count(network, tuple(within))
    return tuple(within), cycles


class _Term(NamedTuple):
    output: int
    turn: int


class Sketch:
    """A matrix without the digits that it treats alike, which is all that its price depends on."""

    def __init__(self, matrix: Rows) -> None:
        digits = range(len(matrix).bit_length() - 1)
        pairs = {(output, source) for output, row in enumerate(matrix) for source in set_bits(row)}
        idle = [
            digit
            for digit in digits
            if all(not (o ^ s) >> digit & 1 and (o ^ 1 << digit, s ^ 1 << digit) in pairs for o, s in pairs)
        ]
        self.digits = [digit for digit in digits if digit not in idle]
        numbers = {sum(1 << self.digits[at] for at in set_bits(n)): n for n in range(1 << len(self.digits))}
        kept = sorted((numbers[output], numbers[source]) for output, source in pairs if output in numbers)
        self.outputs, self.sources = [pair[0] for pair in kept], [pair[1] for pair in kept]
        self.is_permutation = is_permutation(matrix)
        self._prices: dict[tuple[Machine, Within], tuple[float, int]] = {}

    @cached_property
    def _moved_digits(self) -> list[int]:
        moved = {at for output, source in zip(self.outputs, self.sources) for at in set_bits(output ^ source)}
        return [self.digits[at] for at in moved]

    @cached_property
    def _only_reorders_digits(self) -> bool:
        origins = [self.sources[1 << at] ^ self.sources[0] for at in range(len(self.digits))]
        expected = [self.sources[0] ^ sum(origins[at] for at in set_bits(n)) for n in self.outputs]
        return all(origin.bit_count() == 1 for origin in origins) and expected == self.sources

    def cycles(self, machine: Machine, within: Within, words: int) -> float:
        key = machine, tuple(digit if digit in self.digits else JUNK for digit in within)
        if key not in self._prices:
            count = 1 << sum(digit not in within for digit in self.digits)
            cycles = self._by_sums(machine, key[1], count)
            if self.is_permutation:
                cycles = min(cycles, self._by_swaps(machine, within, count))
            self._prices[key] = cycles, count
        cycles, count = self._prices[key]
        return cycles * words / count

    def _by_swaps(self, machine: Machine, within: Within, words: int) -> float:
        """One stage for each digit that moves."""
        total = 0.0
        for digit in self._moved_digits:
            if digit in within:
                exchange = machine.exchange(1 << within.index(digit))
                total += words * exchange * (0.5 if self._only_reorders_digits else 1)
            elif not self._only_reorders_digits:
                total += words / 2 * machine.parts * (3 * machine.logic + machine.regular_mask + machine.copy)
        return total

    def _by_sums(self, machine: Machine, within: Within, words: int) -> float:
        bits, field = machine.bits, 4 * machine.bits
        places, numbers, word_digits = [0], [0], 0
        for digit in self.digits:
            is_inside = digit in within
            places += [place + (1 << within.index(digit) if is_inside else 0) for place in places]
            numbers += [number + (0 if is_inside else 1 << word_digits) for number in numbers]
            word_digits += int(not is_inside)
        # One number for an output word, a source word and a distance, so that they are counted quickly.
        ends = [number * words * field + place + bits for number, place in zip(numbers, places)]
        starts = [place - number * field for number, place in zip(numbers, places)]
        counts = Counter(map(sub, map(ends.__getitem__, self.outputs), map(starts.__getitem__, self.sources)))
        lanes: dict[tuple[int, int], int] = defaultdict(int)
        distances: dict[_Term, set[int]] = defaultdict(set)
        for code, count in counts.items():
            pair, distance = divmod(code, field)
            lanes[pair, distance % bits] += count
            distances[_Term(pair // words, distance % bits)].add(distance - bits)
        masked = sum(count < len(places) // words for count in lanes.values())
        moves = sum(_move(machine, term.turn, list(signed)) for term, signed in distances.items() if term.turn)
        sums = len(lanes) - words
        if not masked and not moves and words in SEARCHED_WORDS and sums > 2 * words:
            return max(2 * words, SHARE_AFTER_SEARCH * sums) * machine.xor
        copies = min(sums, masked + len(distances) - words + (words if sums > words else 0))
        cycles = sums * machine.xor + (masked * machine.regular_mask + copies * machine.copy) * machine.parts + moves
        return cycles * SHARE_AFTER_PAIRING if sums > words and not self.is_permutation else cycles


def _move(machine: Machine, count: int, distances: Sequence[int]) -> float:
    """Bits that all go one way may be shifted."""
    cycles = machine.rotation(count)
    if len(distances) == 1:
        half = machine.bits // 2
        cycles = min(cycles, machine.shift(distances[0]), machine.rotation(half) + machine.shift(count - half))
    return 0 if machine.shifts_operands and cycles == machine.logic else cycles
