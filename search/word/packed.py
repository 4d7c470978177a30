"""Plans for a linear map over the bits of several registers."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from ...specs.gf2 import is_permutation, word_components
from ...specs.matrix import PackedMatrix
from ..linear.digits import Exchanges, exchanges_for
from .bitwise import SIGNATURES, Bits, Vector
from .repertoire import Numbers
from .stages import Plan, Stage, operation_stage, shift_stage, shifted

Terms = Mapping[tuple[int, int], int]

# The beam finds a map over so many registers in one piece.
MAX_DIRECT_REGISTERS = 2
# Of the orders in which the bits of a position can be settled, the first and the sixth: for a byte, up and down.
SWAP_ORDERS = (0, 6, 5)


class _Steps:
    """Computes on words, and notes a stage for each operation."""

    def __init__(self, bits: int) -> None:
        self.bits, self.stages = bits, list[Stage]()

    def xor(self, a: Vector, b: Vector) -> Vector:
        self.stages.append(operation_stage(a ^ b, (a, b), self.bits))
        return a ^ b

    def masked(self, a: Vector, mask: int) -> Vector:
        constant = SIGNATURES.constant(mask, self.bits)
        self.stages.append(operation_stage(a & constant, (a, constant), self.bits))
        return a & constant

    def shifted(self, op: str, a: Vector, count: int) -> Vector:
        self.stages.append(shift_stage(op, a, count, self.bits))
        return shifted(op, a, count)


def _sum_of_masked(steps: _Steps, terms: Sequence[tuple[Vector, int]]) -> Vector:
    """The XOR of masked words. Any two of a, b and a ^ b can express it, so it takes those with the fewest masks."""
    ways = [terms]
    if len(terms) == 2:
        (a, in_a), (b, in_b) = terms
        ways += [[(a ^ b, in_a), (b, in_a ^ in_b)], [(a ^ b, in_b), (a, in_a ^ in_b)]]
    best = min(ways, key=lambda way: sum(2 if mask.bit_count() < steps.bits else 1 for _, mask in way if mask))
    if best is not terms:
        steps.xor(terms[0][0], terms[1][0])
    return reduce(steps.xor, (steps.masked(word, mask) for word, mask in best if mask))


def _by_diagonals(steps: _Steps, inputs: Sequence[Vector], terms: Terms) -> Vector:
    """Masks, adds up what moves equally far, and rotates once."""
    bits, parts = steps.bits, []
    for count in sorted({count for (_, count), mask in terms.items() if mask}, reverse=True):
        masks = ((source, mask | mask << bits) for (source, each), mask in terms.items() if each == count and mask)
        total = _sum_of_masked(steps, [(inputs[source], mask >> count & (1 << bits) - 1) for source, mask in masks])
        parts.append(steps.shifted("rol", total, count))
        parts = [reduce(steps.xor, parts)]
    if not parts:
        steps.stages.append(operation_stage(SIGNATURES.constant(0, bits), (), bits))
    return parts[0] if parts else SIGNATURES.constant(0, bits)


def _detours(spec: PackedMatrix, inputs: Sequence[Vector], outputs: Sequence[int]) -> Iterator[tuple[Stage, ...]]:
    """Ways to the outputs: each by itself; and of two, also one of them and their sum, which may be much simpler."""
    wanted = [spec.diagonals[j] for j in outputs]
    steps = _Steps(spec.bits)
    for terms in wanted:
        _by_diagonals(steps, inputs, terms)
    yield tuple(steps.stages)
    for first, second in itertools.permutations(wanted) if len(wanted) == 2 else ():
        both = {key: first.get(key, 0) ^ second.get(key, 0) for key in (*first, *second)}
        if sum(map(int.bit_count, both.values())) < sum(map(int.bit_count, second.values())):
            for order in ((first, both), (both, first)):
                steps = _Steps(spec.bits)
                steps.xor(*(_by_diagonals(steps, inputs, terms) for terms in order))
                yield tuple(steps.stages)


def independent_words(spec: PackedMatrix) -> list[tuple[list[int], list[int]]]:
    """The inputs and outputs of each part that has nothing to do with the others. An output of zeros is one."""
    parts = []
    for sources, outputs in word_components(spec.words, spec.bits):
        parts += [(sources, outputs)] if sources else [(sources, [output]) for output in outputs]
    return sorted(parts)


def _masked_swap(a: Vector, b: Vector, distance: int, bits: int) -> tuple[Vector, Vector, Stage]:
    """Exchanges the high fields of a with the low fields of b."""
    mask, steps = sum(1 << at for at in range(bits) if not at & distance), _Steps(bits)
    change = steps.masked(steps.xor(steps.shifted("shr", a, distance), b), mask)
    new_b = steps.xor(b, change)
    new_a = steps.xor(a, steps.shifted("shl", change, distance))
    hints = Numbers(frozenset([distance]), frozenset([mask, mask << distance]))
    return new_a, new_b, Stage((new_a, new_b), (a, b), hints, (tuple(steps.stages),), is_reusable=True)


def _swaps(exchanges: Exchanges, inputs: Sequence[Vector], bits: int) -> Iterator[Stage]:
    """The exchanges of each digit come in the order of their registers. The lower result takes the earlier of two."""
    words = dict(zip(exchanges.inputs, inputs))
    registers = {word: register for register, word in enumerate(exchanges.inputs)}
    for of_digit in exchanges.stages:
        pairs = [(sorted([registers[each.low], registers[each.high]]), each) for each in of_digit]
        for (earlier, later), (distance, low, high, lower, upper) in sorted(pairs):
            registers[lower], registers[upper] = earlier, later
            words[lower], words[upper], stage = _masked_swap(words[low], words[high], distance, bits)
            yield stage


def _by_swaps(spec: PackedMatrix, inputs: Sequence[Vector]) -> Iterator[Plan]:
    """Plans of masked swaps between whole registers, if the map only reorders and complements digits."""
    if spec.matrix.outputs == spec.matrix.inputs and is_permutation(spec.matrix.rows):
        for order in itertools.islice(itertools.permutations(range(spec.bits.bit_length() - 1)), *SWAP_ORDERS):
            exchanges = exchanges_for(spec.bits, len(inputs), spec.words, order)
            if exchanges and all(each.is_whole for stage in exchanges.stages for each in stage):
                yield list(_swaps(exchanges, inputs, spec.bits))


def packed_plans(spec: PackedMatrix, values: Sequence[Bits]) -> Iterator[Plan]:
    inputs = [Vector(value) for value in values]
    results = spec.evaluate(SIGNATURES, inputs, spec.bits)
    groups, swapping = independent_words(spec), list(_by_swaps(spec, inputs))
    is_small = all(max(map(len, component)) <= MAX_DIRECT_REGISTERS for component in groups)
    if len(inputs) > 1:
        yield from swapping
    if is_small or not swapping:
        plan: list[Stage] = []
        for sources, outputs in groups:
            detours = tuple(_detours(spec, inputs, outputs))
            masks = Numbers(words=frozenset(mask for j in outputs for mask in spec.diagonals[j].values()))
            direct = Stage(
                tuple(results[j] for j in outputs),
                tuple(inputs[i] for i in sources),
                masks,
                detours,
                is_reusable=True,
            )
            plan += [direct] if max(len(sources), len(outputs)) <= MAX_DIRECT_REGISTERS else detours[0]
        yield plan
