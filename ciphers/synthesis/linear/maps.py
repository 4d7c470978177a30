"""The cheapest program found for a linear map, part by part."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from ....specs.gf2 import gathered, is_permutation, substituted, word_components
from ....specs.matrix import Matrix
from ..machine import Machine
from ..programs import Op, Program, Step, Tape, cheapest
from .carries import with_carries
from .sums import Wanted, by_sums, can_pair, least_cycles, sum_of
from .swaps import by_butterflies, by_exchanges

# Which bit of a state each place of each word holds, or None for junk.
Placement = tuple[tuple[int | None, ...], ...]
# The cycles of the searched kernel for a matrix over the bits of registers, or None if it is not to be searched.
PackedCycles = Callable[[Matrix], float | None]

# A matrix over so many whole words, with more XORs than this for each, goes to the search for XOR programs.
SEARCHED_WORDS, SEARCHED_XORS_PER_WORD = range(8, 65), 2.5
# That search needs about this share of the XORs of Paar's method, and no copies: LED's matrix has 43 for 60.
SHARE_OF_XORS = 0.75
# Where the terms are too many for that method, it needs this share of their plain XORs: 95 of 287 for PRIMATE-80.
SHARE_OF_PLAIN_XORS = 0.35
# The search for words reaches maps of so many bits, and is worth asking from so many cycles on.
MAX_PACKED_BITS, MIN_PACKED_CYCLES = 16, 5


def wanted_of(rows: Sequence[int], source: Placement, destination: Placement) -> list[Wanted]:
    """A map on a state's bits, from words in one placement to words in another."""
    places = {bit: 1 << at for at, bit in enumerate(bit for word in source for bit in word) if bit is not None}
    return [tuple(None if bit is None else substituted(rows[bit], places) for bit in word) for word in destination]


def linear_map(machine: Machine, inputs: int, wanted: Sequence[Wanted], packed: PackedCycles | None = None) -> Program:
    def best(count: int, part: tuple[Wanted, ...]) -> Program:
        program = _connected_map(machine, count, part)
        return _with_kernel(program, part, packed) if packed else program

    return part_by_part(machine, inputs, wanted, best)


def part_by_part(
    machine: Machine, inputs: int, wanted: Sequence[Wanted], program_of: Callable[[int, tuple[Wanted, ...]], Program]
) -> Program:
    """A program for a map, joined from those of its independent parts.

    Words that have nothing to do with each other get programs of their own, which are often the same.
    """
    tape, bits = Tape(machine, inputs), machine.bits
    results: dict[int, int] = {}
    for sources, outputs in word_components(wanted, bits):
        part = tuple(tuple(form and gathered(form, sources, bits) for form in wanted[output]) for output in outputs)
        results.update(zip(outputs, tape.include(program_of(len(sources), part), sources)))
    return tape.program([results[output] for output in range(len(wanted))])


@lru_cache(maxsize=1 << 14)
def _connected_map(machine: Machine, inputs: int, wanted: tuple[Wanted, ...]) -> Program:
    options = [_without_carries(machine, inputs, wanted)]
    for tape, words, rest in with_carries(machine, inputs, wanted):
        ending = part_by_part(machine, len(words), rest, partial(_without_carries, machine))
        options.append(tape.program(tape.include(ending, words)))
    return cheapest(options)


def _without_carries(machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program:
    if is_permutation([form for word in wanted for form in word if form is not None]):
        return _permutation(machine, inputs, wanted)
    summed = cheapest(list(by_sums(machine, inputs, wanted)))
    searched = _by_xor_search(summed, wanted)
    return cheapest([summed, searched]) if searched else summed


def _permutation(machine: Machine, inputs: int, wanted: Sequence[Wanted]) -> Program:
    best = by_exchanges(machine, inputs, wanted)
    if best is None or least_cycles(machine, wanted) < best.cycles:
        best = cheapest([*by_sums(machine, inputs, wanted, may_pair=False), *filter(None, [best])])
    only_exchanges = all(step.op is Op.EXCHANGE for step in best.steps)
    if inputs == len(wanted) and inputs.bit_count() == 1 and not only_exchanges:
        return by_butterflies(wanted, best)
    return best


def _one_step(like: Program, op: Op, matrix: Matrix, cycles: float) -> Program:
    tape = Tape(like.machine, like.inputs)
    return tape.program(tape.step(Step(op, tuple(tape.inputs), matrix, len(like.outputs), cycles)))


def _by_xor_search(summed: Program, wanted: Sequence[Wanted]) -> Program | None:
    """A program that calls a searched kernel, if the map is dense and treats all places of the words alike."""
    if not summed.inputs == len(wanted) in SEARCHED_WORDS or len(summed.steps) < SEARCHED_XORS_PER_WORD * len(wanted):
        return None
    sums = [sum_of(word) for word in wanted]
    if any(count or mask != care for terms, care in sums for (_, count), mask in terms.items()):
        return None
    matrix = Matrix(tuple(sum(1 << source for source, _ in terms) for terms, _ in sums), summed.inputs)
    plain = sum(len(terms) - 1 for terms, _ in sums)
    xors = SHARE_OF_XORS * len(summed.steps) if can_pair(sums) else SHARE_OF_PLAIN_XORS * plain
    return _one_step(summed, Op.LINEAR, matrix, xors * summed.machine.xor)


def _with_kernel(program: Program, wanted: Sequence[Wanted], packed: PackedCycles) -> Program:
    """The program, or a searched kernel if that is cheaper.

    Without a barrel shifter, a searched kernel can use carries and other tricks that programs here do not know.
    """
    machine, forms = program.machine, [form for word in wanted for form in word]
    rows = tuple(form for form in forms if form is not None)
    ops = {step.op for step in program.steps}
    is_small = len(rows) == len(forms) == program.inputs * machine.bits <= MAX_PACKED_BITS
    if not is_small or machine.has_shifter or program.cycles < MIN_PACKED_CYCLES or Op.MASK not in ops:
        return program
    matrix = Matrix(rows, len(rows))
    cycles = packed(matrix)
    return program if cycles is None else cheapest([program, _one_step(program, Op.PACKED, matrix, cycles)])
