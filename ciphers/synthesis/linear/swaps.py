"""Permutations of bits as masked swaps. `search/linear/digits.py` says what a digit is."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, permutations

from ....search.linear.digits import Bound, Exchange, care_of, destinations, exchanges_for
from ....specs.gf2 import set_bits
from ..machine import Machine
from ..programs import Op, Program, Step, Tape, cheapest
from .sums import Wanted, by_sums, least_cycles, moved


def _merged(tape: Tape, pieces: Sequence[tuple[int, int, int]], care: int) -> int:
    """Merges pieces into one word.

    Each piece is a value, how far it moves to the left, and the bits that it then gives.
    """
    if len(pieces) == 1 or 2 * max(abs(count) for _, count, _ in pieces) == tape.machine.bits:
        return tape.xor(*(moved(tape, value, count, mask, care) for value, count, mask in pieces))
    (base, _, _), (value, count, mask) = sorted(pieces, key=lambda piece: abs(piece[1]))
    return tape.xor(base, tape.mask(tape.xor(moved(tape, value, count, mask, mask), base), mask))


def _exchange(tape: Tape, words: dict[Bound, int], exchange: Exchange) -> None:
    """Records it, and adds its results to the words."""
    distance, low, high, lower, upper = exchange
    if exchange.is_whole:
        words[lower], words[upper] = tape.step(Step(Op.EXCHANGE, (words[low], words[high]), distance, 2))
        return
    # With junk on one side, half of the exchange is enough: two words merge, or one splits.
    odd, results = sum(1 << place for place in range(len(low)) if place & distance), {}
    for word, counts in ((lower, (0, distance)), (upper, (-distance, 0))):
        if care := care_of(word):
            halves = zip((low, high), counts, (care & ~odd, care & odd))
            results[word] = _merged(tape, [(words[half], n, mask) for half, n, mask in halves if mask], care)
    words.update(results)


def by_exchanges(machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program | None:
    """A program of exchanges, if the permutation only reorders and complements digits."""
    if (plan := exchanges_for(machine.bits, inputs, wanted, range(machine.bits.bit_length() - 1))) is None:
        return None
    tape = Tape(machine, inputs)
    words = dict(zip(plan.inputs, tape.inputs))
    for exchange in chain(*plan.stages):
        _exchange(tape, words, exchange)
    return tape.program([words[output] for output in plan.outputs])


class _Network:
    """A permutation on its way through stages of swaps."""

    def __init__(self, machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> None:
        self.tape, self.bits = Tape(machine, inputs), machine.bits
        self.values = list(self.tape.inputs)
        self.bound = destinations(self.bits, inputs, wanted)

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
        care = care_of(self.bound[self.bits * word : self.bits * (word + 1)])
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
