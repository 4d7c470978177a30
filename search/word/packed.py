"""Plans for a linear map over the bits of several registers."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from ...specs.gf2 import all_sums, is_permutation, word_components
from ...specs.matrix import PackedMatrix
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


def _index_bits(spec: PackedMatrix) -> list[int] | None:
    """The origin of each bit of an output's index, if the map only permutes the bits of indices and flips some."""
    rows, size = spec.matrix.rows, spec.matrix.inputs
    if len(rows) != size or size.bit_count() != 1 or not is_permutation(rows):
        return None
    sources = [row.bit_length() - 1 for row in rows]
    moves = [sources[1 << bit] ^ sources[0] for bit in range(size.bit_length() - 1)]
    expected = (sources[0] ^ each for each in all_sums(moves))
    return (
        [move.bit_length() - 1 for move in moves]
        if all(m.bit_count() == 1 for m in moves) and list(expected) == sources
        else None
    )


def _masked_swap(a: Vector, b: Vector, distance: int, bits: int) -> tuple[Vector, Vector, Stage]:
    """Exchanges the high fields of a with the low fields of b."""
    mask, steps = sum(1 << at for at in range(bits) if not at & distance), _Steps(bits)
    change = steps.masked(steps.xor(steps.shifted("shr", a, distance), b), mask)
    new_b = steps.xor(b, change)
    new_a = steps.xor(a, steps.shifted("shl", change, distance))
    hints = Numbers(frozenset([distance]), frozenset([mask, mask << distance]))
    return new_a, new_b, Stage((new_a, new_b), (a, b), hints, (tuple(steps.stages),), is_reusable=True)


def _by_swaps(spec: PackedMatrix, inputs: Sequence[Vector], wanted: Sequence[int], order: Sequence[int]) -> list[Stage]:
    """Settles each bit of the position within a register, by exchanges with bits of the register's number."""
    low, words, stages = spec.bits.bit_length() - 1, list(inputs), list[Stage]()
    first = spec.matrix.rows[0].bit_length() - 1
    # Which bit of the original index each bit of the present one is, and whether it is flipped against the wanted.
    current = [(bit, first >> bit & 1) for bit in range(len(wanted))]

    def exchange(inner: int, outer: int) -> None:
        step, flip = 1 << outer - low, current[outer][1]
        for r in (r for r in range(len(words)) if not r & step):
            i, j = (r + step, r) if flip else (r, r + step)
            words[r], words[r + step], stage = _masked_swap(words[i], words[j], 1 << inner, spec.bits)
            stages.append(stage)
        current[inner], current[outer] = (current[outer][0], 0), current[inner]

    while wrong := [inner for inner in order if current[inner] != (wanted[inner], 0)]:
        places = {inner: [bit for bit, _ in current].index(wanted[inner]) for inner in wrong}
        inner = next((inner for inner in wrong if places[inner] >= low), None)
        exchange(*((wrong[0], low) if inner is None else (inner, places[inner])))
    return stages


def packed_plans(spec: PackedMatrix, values: Sequence[Bits]) -> Iterator[Plan]:
    inputs = [Vector(value) for value in values]
    results = spec.evaluate(SIGNATURES, inputs, spec.bits)
    groups, wanted = independent_words(spec), _index_bits(spec)
    is_small = all(max(map(len, component)) <= MAX_DIRECT_REGISTERS for component in groups)
    if wanted and len(inputs) > 1:
        for order in itertools.islice(itertools.permutations(range(spec.bits.bit_length() - 1)), *SWAP_ORDERS):
            yield _by_swaps(spec, inputs, wanted, order)
    if is_small or not wanted:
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
