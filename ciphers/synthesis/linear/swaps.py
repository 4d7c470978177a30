"""Permutations of bits as masked swaps.

Number the bits of all words in a row. A digit is one binary digit of that number: the low digits give the place in
a word, and the high ones the word.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from ....specs.gf2 import set_bits
from ..machine import Machine
from ..programs import Op, Program, Step, Tape, cheapest
from .sums import Wanted, by_sums, least_cycles, moved

# For each place in a word: the number that its bit must have in the end, or None if it holds junk.
Bound = tuple[int | None, ...]


def _destinations(bits: int, inputs: int, wanted: Sequence[Wanted]) -> list[int | None]:
    found: list[int | None] = [None] * (bits * inputs)
    for destination, form in enumerate(form for word in wanted for form in word):
        if form is not None:
            found[form.bit_length() - 1] = destination
    return found


def _care(word: Bound) -> int:
    return sum(1 << place for place, destination in enumerate(word) if destination is not None)


def _digit_of(word: Bound, digit: int) -> int | None:
    """The value of a digit, if all bits of the word are bound for the same."""
    values = {destination >> digit & 1 for destination in word if destination is not None}
    return values.pop() if len(values) == 1 else None


def _is_settled(words: Sequence[Bound], digit: int) -> bool:
    return all(to is None or not (to ^ place) >> digit & 1 for word in words for place, to in enumerate(word))


def _merged(tape: Tape, pieces: Sequence[tuple[int, int, int]], care: int) -> int:
    """Merges pieces into one word.

    Each piece is a value, how far it moves to the left, and the bits that it then gives.
    """
    if len(pieces) == 1 or 2 * max(abs(count) for _, count, _ in pieces) == tape.machine.bits:
        return tape.xor(*(moved(tape, value, count, mask, care) for value, count, mask in pieces))
    (base, _, _), (value, count, mask) = sorted(pieces, key=lambda piece: abs(piece[1]))
    return tape.xor(base, tape.mask(tape.xor(moved(tape, value, count, mask, mask), base), mask))


def _exchanged(tape: Tape, words: dict[Bound, int], inner: int, outer: int) -> dict[Bound, int]:
    """The digit `outer`, which tells words apart, takes the place of the digit `inner` within them."""
    distance, empty = 1 << inner, (None,) * tape.machine.bits
    partners: dict[frozenset[int], list[Bound]] = defaultdict(lambda: [empty, empty])
    for word in words:
        partners[frozenset(to & ~(1 << outer) for to in word if to is not None)][_digit_of(word, outer) or 0] = word
    results = {}
    for low, high in partners.values():
        lower = tuple((high if place & distance else low)[place & ~distance] for place in range(len(low)))
        upper = tuple((high if place & distance else low)[place | distance] for place in range(len(low)))
        if empty not in (low, high, lower, upper):
            results[lower], results[upper] = tape.step(Step(Op.EXCHANGE, (words[low], words[high]), distance, 2))
            continue
        # With junk on one side, half of the exchange is enough: two words merge, or one splits.
        odd = sum(1 << place for place in range(len(low)) if place & distance)
        for word, counts in ((lower, (0, distance)), (upper, (-distance, 0))):
            if care := _care(word):
                halves = zip((low, high), counts, (care & ~odd, care & odd))
                results[word] = _merged(tape, [(words[half], n, mask) for half, n, mask in halves if mask], care)
    return results


def by_exchanges(machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program | None:
    """A program of exchanges, if the permutation only reorders and complements digits."""
    tape, bits = Tape(machine, inputs), machine.bits
    flat = _destinations(bits, inputs, wanted)
    words = {tuple(flat[bits * word : bits * (word + 1)]): word for word in tape.inputs}
    inner_digits = range(bits.bit_length() - 1)
    for _ in range(2 * len(inner_digits)):
        if not (wrong := [digit for digit in inner_digits if not _is_settled(list(words), digit)]):
            break
        digits = [*wrong, *range(len(inner_digits), (bits * len(wanted) - 1).bit_length())]
        values = {digit: {_digit_of(word, digit) for word in words} for digit in digits}
        outer = [digit for digit in digits if None not in values[digit]]
        # A digit that has only one value doubles the words, so it comes last.
        if ready := sorted((digit for digit in wrong if digit in outer), key=lambda digit: -len(values[digit])):
            options = [_exchanged(tape, words, digit, digit) for digit in ready]
            words = min(options, key=len)
        else:
            words = _exchanged(tape, words, wrong[0], outer[0] if outer else len(flat).bit_length() + len(wanted))
    ends = [tuple(None if form is None else bits * n + at for at, form in enumerate(w)) for n, w in enumerate(wanted)]
    return tape.program([words[end] for end in ends]) if all(end in words for end in ends) else None


class _Network:
    """A permutation on its way through stages of swaps."""

    def __init__(self, machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> None:
        self.tape, self.bits = Tape(machine, inputs), machine.bits
        self.values = list(self.tape.inputs)
        self.bound = _destinations(self.bits, inputs, wanted)

    def unsettled(self) -> list[int]:
        moves = 0
        for place, to in enumerate(self.bound):
            moves |= 0 if to is None else to ^ place
        return set_bits(moves)

    def varies_along(self, digit: int, along: int) -> bool:
        """Whether any two bits whose places differ only in `along` are bound for different values of the digit."""
        pairs = ((to, self.bound[place ^ 1 << along]) for place, to in enumerate(self.bound))
        return all(first is None or second is None or (first ^ second) >> digit & 1 for first, second in pairs)

    def settle(self, digit: int) -> None:
        step = 1 << digit
        wrong = {place & ~step for place, to in enumerate(self.bound) if to is not None and (to ^ place) & step}
        self._swap([(place, place | step) for place in sorted(wrong)])

    def transpose(self, first: int, second: int) -> None:
        low, high = 1 << min(first, second), 1 << max(first, second)
        self._swap([(place, place ^ low ^ high) for place in range(len(self.bound)) if place & (low | high) == low])

    def _swap(self, pairs: Sequence[tuple[int, int]]) -> None:
        """Swaps pairs of bits.

        Each pair's first bit lies in the same word as its second but lower, or in an earlier word.
        """
        masks: dict[tuple[int, int, int], int] = defaultdict(int)
        for first, second in pairs:
            (word, place), (other, there) = divmod(first, self.bits), divmod(second, self.bits)
            masks[word, other, there - place] |= 1 << place
            self.bound[first], self.bound[second] = self.bound[second], self.bound[first]
        for (word, other, distance), mask in masks.items():
            self._masked_swap(word, other, distance, mask)

    def _masked_swap(self, word: int, other: int, distance: int, mask: int) -> None:
        tape, values, machine = self.tape, self.values, self.tape.machine
        care = _care(tuple(self.bound[self.bits * word : self.bits * (word + 1)]))
        far_mask = machine.rotated(mask, distance)
        if distance == 0 and care & ~mask == 0:
            values[word], values[other] = values[other], values[word]
        elif word == other and 2 * distance == self.bits and machine.rotation(distance) <= machine.shift(distance):
            turned = tape.rotate(values[word], distance)
            if care & ~(mask | far_mask):
                turned = tape.xor(values[word], tape.mask(tape.xor(turned, values[word]), mask | far_mask))
            values[word] = turned
        else:
            change = tape.mask(tape.xor(moved(tape, values[other], -distance, mask, mask), values[word]), mask)
            values[word] = tape.xor(values[word], change)
            values[other] = tape.xor(values[other], moved(tape, change, distance, far_mask, far_mask))

    def finished_by_sums(self, best: Program) -> Program:
        """The stages so far and sums for the rest, if that is cheaper."""
        forms: list[int | None] = [None] * len(self.bound)
        for place, to in enumerate(self.bound):
            if to is not None:
                forms[to] = 1 << place
        rest, tape = [tuple(forms[at : at + self.bits]) for at in range(0, len(forms), self.bits)], self.tape
        if tape.program(self.values).cycles + least_cycles(tape.machine, rest) >= best.cycles:
            return best
        ending = cheapest(list(by_sums(tape.machine, len(self.values), rest, may_pair=False)))
        return cheapest([best, tape.program(tape.include(ending, self.values))])


def by_butterflies(wanted: Sequence[Wanted], best: Program) -> Program:
    """Tries to beat a program by settling one digit a stage. The number of words must be a power of two."""
    for is_from_the_top in (False, True):
        network = _Network(best.machine, len(wanted), wanted)
        while digits := sorted(network.unsettled(), reverse=is_from_the_top):
            if ready := [digit for digit in digits if network.varies_along(digit, digit)]:
                network.settle(ready[0])
            elif pairs := [pair for pair in permutations(digits, 2) if network.varies_along(*pair)]:
                network.transpose(*pairs[0])
            else:
                break
            best = network.finished_by_sums(best)
    return best
