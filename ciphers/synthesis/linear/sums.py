"""Any linear map as sums of rotated words under masks: the bits that travel equally far go together."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import permutations
from operator import or_
from typing import NamedTuple

from ....search.linear.digits import care_of
from ....search.linear.pairs import Pair, Term, shared_pairs
from ....specs.gf2 import masked_rotations, set_bits
from ...spec.graph import shifted
from ..machine import Machine
from ..programs import Op, Program, Tape

# For each bit of a word: its form over the bits of the input words, or None if it may hold anything.
Wanted = tuple[int | None, ...]
# From an input word and a rotation to the left, to the bits of the result that take it.
Terms = dict[Term, int]
# Shifts and rotations, one after the other.
Route = tuple[tuple[Op, int], ...]

# With more terms, no common sums are looked for.
MAX_TERMS_TO_PAIR = 300


class Sum(NamedTuple):
    terms: Terms
    # The bits of the result that matter.
    care: int


def sum_of(word: Wanted) -> Sum:
    return Sum(masked_rotations([form or 0 for form in word]), care_of(word))


def word_of(terms: Terms, bits: int) -> Wanted:
    """The word of so many bits that the terms add up to. This undoes `sum_of`."""
    forms = [0] * bits
    for (source, count), mask in terms.items():
        for position in set_bits(mask):
            forms[position] ^= 1 << bits * source + (position - count) % bits
    return tuple(forms)


def plus_rotated(machine: Machine, terms: Terms, other: Terms, turn: int, kept: int) -> Terms:
    """The XOR of a sum with another, which is rotated to the left and then masked by `kept`."""
    masks = defaultdict(int, terms)
    for (source, count), mask in other.items():
        masks[source, (count + turn) % machine.bits] ^= machine.rotated(mask, turn) & kept
    return {term: mask for term, mask in masks.items() if mask}


def _routes(machine: Machine, count: int) -> Iterator[tuple[Route, int, float]]:
    """The ways to carry bits so far to the left, each with the bits that it fills and its cycles."""
    half = machine.bits // 2
    yield ((Op.ROTATE, count),), machine.full, machine.rotation(count)
    for first, distance in ((0, count), (0, count - machine.bits), (half, count - half)):
        route = ((Op.ROTATE, first), (Op.SHIFT, distance))
        yield route, shifted(machine.full, distance) & machine.full, machine.rotation(first) + machine.shift(distance)


def moved(tape: Tape, value: int, count: int, mask: int, care: int) -> int:
    """The value rotated under the mask. The mask comes first, so that the move can ride on the next instruction."""
    machine, options = tape.machine, []
    before = machine.rotated(mask, -count)
    for route, filled, cycles in _routes(machine, count % machine.bits):
        # Where a register holds copies, a shift lets in the bits of the neighbouring copy.
        needs_mask = filled & care != mask or (machine.copies > 1 and filled != machine.full)
        if mask & ~filled == 0:
            options.append((cycles + machine.mask(before) if needs_mask else cycles, needs_mask, route))
    _, needs_mask, route = min(options, key=lambda option: option[0])
    if needs_mask:
        value = tape.mask(value, before)
    for op, distance in route:
        value = tape.rotate(value, distance) if op is Op.ROTATE else tape.shift(value, distance)
    return value


class _Diagonal(NamedTuple):
    """All that travels one distance, before it travels."""

    value: int
    # In the result's positions: the bits that it gives, and those that it leaves dirty as well.
    mask: int
    dirty: int


# A way to bring the diagonals of one word to their places, and to add them up.
_Order = Callable[[Tape, dict[int, _Diagonal]], int]


def _diagonals(tape: Tape, values: Mapping[int, int], wanted: Sum) -> dict[int, _Diagonal]:
    groups: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (source, count), mask in sorted(wanted.terms.items()):
        groups[count][mask].append(values[source])
    diagonals = {}
    for count, by_mask in groups.items():
        sums = {mask: tape.xor(*sources) for mask, sources in by_mask.items()}
        if len(sums) == 1:
            ((mask, value),) = sums.items()
            diagonals[count] = _Diagonal(value, mask, wanted.care)
            continue
        union, whole = reduce(or_, sums), sums.pop(wanted.care, tape.zero)
        if len(sums) == 2 and sum(sums) == wanted.care:
            # Each bit takes one of two words, so one mask serves.
            (mask, first), (_, second) = sums.items()
            pieces = [tape.mask(tape.xor(first, second), tape.machine.rotated(mask, -count)), second]
        else:
            pieces = [_cleaned(tape, _Diagonal(value, mask, wanted.care), count) for mask, value in sums.items()]
        diagonals[count] = _Diagonal(tape.xor(*pieces, whole), union, union)
    return diagonals


def _cleaned(tape: Tape, diagonal: _Diagonal, count: int) -> int:
    if diagonal.mask == diagonal.dirty:
        return diagonal.value
    return tape.mask(diagonal.value, tape.machine.rotated(diagonal.mask, -count))


def _in_turn(counts: Sequence[int], tape: Tape, diagonals: dict[int, _Diagonal]) -> int:
    """Moves each diagonal and adds it, in the order of the counts."""
    total = tape.zero
    for count in counts:
        value, mask, dirty = diagonals[count]
        total = tape.xor(moved(tape, value, count, mask, dirty), total)
    return total


def _each_by_itself(tape: Tape, diagonals: dict[int, _Diagonal]) -> int:
    """What stays in place comes last, so that its register can take the result."""
    return _in_turn(sorted(diagonals, reverse=True), tape, diagonals)


def _by_choice(tape: Tape, diagonals: dict[int, _Diagonal]) -> int:
    """Adds up two diagonals. Where each bit takes one of two words, one mask serves for both."""
    if len(diagonals) != 2:
        return _each_by_itself(tape, diagonals)
    (near, first), (far, second) = sorted(diagonals.items())
    if not first.mask ^ second.mask == first.dirty == second.dirty:
        return _each_by_itself(tape, diagonals)
    base = tape.rotate(first.value, near)
    difference = tape.xor(moved(tape, second.value, far, second.mask, second.mask), base)
    return tape.xor(base, tape.mask(difference, second.mask))


def _by_horner(counts: Sequence[int], tape: Tape, diagonals: dict[int, _Diagonal]) -> int:
    """Horner's rule: the diagonal of the first count starts, and the others join it on the way."""
    carried, filled = tape.zero, 0
    for count, following in zip(counts, [*counts[1:], 0]):
        carried = tape.xor(_cleaned(tape, diagonals[count], count), carried)
        filled |= diagonals[count].mask
        arriving = tape.machine.rotated(filled, -following)
        carried = moved(tape, carried, count - following, arriving, arriving)
    return carried


def _from_both_sides(turning_point: int, tape: Tape, diagonals: dict[int, _Diagonal]) -> int:
    """Horner's rule twice, the furthest first. Counts above the turning point go right, and the others left."""
    right = _by_horner(sorted(count for count in diagonals if count > turning_point), tape, diagonals)
    left = _by_horner(sorted((count for count in diagonals if count <= turning_point), reverse=True), tape, diagonals)
    return tape.xor(left, right)


def _weight(each: Sum) -> int:
    return sum(1 if mask == each.care else 3 for mask in each.terms.values())


def _from_simpler_ones(machine: Machine, inputs: int, sums: Sequence[Sum]) -> list[Sum]:
    """The sums, rewritten in terms of each other.

    A result that differs little from a simpler one, turned, starts from that. Result n is word `inputs` + n.
    """
    found, order = list(sums), sorted(range(len(sums)), key=lambda number: _weight(sums[number]))
    for rank, number in enumerate(order):
        own = sums[number]
        for simpler in order[:rank]:
            other = sums[simpler]
            turns = {(far - near) % machine.bits for a, far in own.terms for b, near in other.terms if a == b}
            for turn in (turn for turn in sorted(turns) if own.care & ~machine.rotated(other.care, turn) == 0):
                terms = own.terms | {(inputs + simpler, turn): own.care}
                rest = Sum(plus_rotated(machine, terms, other.terms, turn, own.care), own.care)
                found[number] = min(found[number], rest, key=_weight)
    return found


def _paired(machine: Machine, inputs: int, sums: Sequence[Sum], may_rotate: bool) -> list[Sum]:
    """The sums with their common pairs of terms taken out, and then a word for each of those pairs."""
    # Only terms under one mask can pair, and unless they may rotate only those that travel equally far.
    groups: dict[tuple[int, int, int], list[Term]] = defaultdict(list)
    for number, each in enumerate(sums):
        for (source, count), mask in each.terms.items():
            common = 0 if may_rotate else count
            groups[number, mask, common].append((source, count - common))
    keys = list(groups)

    def cheapest_then_earliest(pair: Pair, places: list[tuple[int, int]]) -> tuple[float, ...]:
        number, near = min((keys[group][0], keys[group][2] + count) for group, count in places)
        return machine.rotation(pair.turn), number, pair.first, near, pair.second, (near + pair.turn) % machine.bits

    pairs, rest = shared_pairs(
        list(groups.values()), inputs + len(sums), machine.bits if may_rotate else 1, cheapest_then_earliest
    )
    results = [Sum({}, each.care) for each in sums]
    for (number, mask, common), terms in zip(keys, rest):
        results[number].terms.update({(source, count + common): mask for source, count in terms})
    full = machine.full
    return results + [Sum({(first, 0): full, (second, turn): full}, full) for first, second, turn in pairs]


def least_cycles(machine: Machine, wanted: Sequence[Wanted]) -> float:
    """Roughly a lower bound for `by_sums` on a permutation: each further term takes an XOR and a mask or a move."""
    further = sum(len(sum_of(word).terms) - 1 for word in wanted)
    return further * (2 if machine.shifts_operands else 3) * machine.logic


def _program(machine: Machine, inputs: int, words: Sequence[Sum], results: int, order: _Order) -> Program:
    """A program for these words.

    The first of the words are the results. Each word is computed when it is first needed.
    """
    tape = Tape(machine, inputs)
    values = dict(enumerate(tape.inputs))

    def computed(number: int) -> int:
        if number not in values:
            for source, _ in sorted(words[number - inputs].terms):
                computed(source)
            values[number] = order(tape, _diagonals(tape, values, words[number - inputs]))
        return values[number]

    return tape.program([computed(inputs + number) for number in range(results)])


def can_pair(sums: Sequence[Sum]) -> bool:
    return sum(len(each.terms) for each in sums) <= MAX_TERMS_TO_PAIR


def in_every_order(machine: Machine, word: Wanted) -> Iterator[Program]:
    """For a map of one word, two programs for each order of its diagonals: by Horner's rule, and one by one."""
    wanted = sum_of(word)
    for method in (_by_horner, _in_turn):
        for counts in permutations(count for _, count in wanted.terms):
            yield _program(machine, 1, [wanted], 1, partial(method, counts))


def by_sums(machine: Machine, inputs: int, wanted: Sequence[Wanted], may_pair: bool = True) -> Iterator[Program]:
    """One program for each way to share sums and to order the moves."""
    sums = [sum_of(word) for word in wanted]
    sharings = [sums]
    if may_pair and can_pair(sums):
        for start in (sums, _from_simpler_ones(machine, inputs, sums)):
            for may_rotate in (False, True):
                if (sharing := _paired(machine, inputs, start, may_rotate)) not in sharings:
                    sharings.append(sharing)
    orders: list[_Order] = [_each_by_itself]
    if any(len({count for _, count in each.terms}) > 1 for each in sums):
        orders.append(_by_choice)
        if not machine.shifts_operands:
            orders += [partial(_from_both_sides, point) for point in (machine.bits // 2, 0, machine.bits)]
    for sharing in sharings:
        for order in orders:
            yield _program(machine, inputs, sharing, len(sums), order)
