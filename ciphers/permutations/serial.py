"""A linear layer for words that hold several rows, computed in place one row after another.

Of g rows in a word, row r has every g-th bit from bit r on. A rotation of the word then moves a row along itself, and
into the places of any other row. Where such rotations ride on XORs, only the last step of each sum needs a mask.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from heapq import nsmallest
from itertools import islice, pairwise, permutations

from ...specs.gf2 import Rows, identity, inverse, inverted, product
from ...support.sequences import chunks
from ..spec.graph import ones
from ..synthesis.linear.in_place import in_place
from ..synthesis.linear.sums import by_sums
from ..synthesis.machine import Machine
from ..synthesis.ordering import live_words
from ..synthesis.programs import Op, Program, Tape, cheapest
from .mixing import Factored

# Horner's rule is tried in every order for up to so many different coefficients.
MAX_COEFFICIENTS = 5
# So many programs are tried, each with its outputs in so many orders.
SHORTEST_PROGRAMS, MAX_ORDERS = 3, 120
# A state word that waits in memory is read about every sixth step, for two cycles.
CROWDING_CYCLES = 0.3


def _xor_program(machine: Machine, inputs: int, matrix: Sequence[int]) -> Program:
    """XORs of whole words, with common sums shared."""
    program = cheapest(list(by_sums(replace(machine, bits=1), inputs, [(row,) for row in matrix])))
    return replace(program, machine=machine)


def _sums_of_products(machine: Machine, blocks: Sequence[Rows]) -> Iterator[Program]:
    """The sum of some rows, each times its own square matrix: directly, and by Horner's rule in every order."""
    slices, alike = len(blocks[0]), defaultdict[Rows, list[int]](list)
    whole = [sum(block[at] << slices * row for row, block in enumerate(blocks)) for at in range(slices)]
    yield _xor_program(machine, slices * len(blocks), whole)
    for row, block in enumerate(blocks):
        if any(block):
            alike[block].append(row)
    if not 0 < len(alike) <= MAX_COEFFICIENTS or not all(map(inverse, alike)):
        return

    @cache
    def quotient(first: Rows, second: Rows) -> Program:
        return _xor_program(machine, slices, product(inverted(second), first))

    for order in permutations(alike):
        tape = Tape(machine, slices * len(blocks))
        rows, total = chunks(tape.inputs, slices), [tape.zero] * slices
        for block, following in pairwise([*order, identity(slices)]):
            total = [*map(tape.xor, total, *(rows[row] for row in alike[block]))]
            total = tape.include(quotient(block, following), total)
        yield tape.program(total)


def _on_demand(tape: Tape, program: Program, given: Callable[[int], int]) -> Callable[[int], int]:
    """Gives each output of a program of XORs, and computes only what that needs. So few values are live at once."""

    @cache
    def value(number: int) -> int:
        if number < program.inputs:
            return given(number)
        step = program.steps[number - program.inputs]
        return tape.xor(*map(value, step.operands)) if step.op is Op.XOR else tape.zero

    return lambda output: value(program.outputs[output])


def _crowding(program: Program, order: Sequence[int], free: int) -> int:
    """By how much the live sums exceed the free registers over all steps, with the outputs on demand in this order."""
    tape = Tape(program.machine, program.inputs)
    output = _on_demand(tape, program, int)
    ordered = replace(tape.program([*map(output, order)]), outputs=())
    return sum(max(0, live - free) for live in live_words(ordered, 0))


@lru_cache(maxsize=64)
def _feedback(machine: Machine, blocks: tuple[Rows, ...], free: int) -> tuple[Program, Sequence[int]]:
    """The best sum of products, and the order in which to ask for its outputs."""
    programs = nsmallest(SHORTEST_PROGRAMS, _sums_of_products(machine, blocks), key=lambda each: len(each.steps))
    orders = list(islice(permutations(range(len(blocks[0]))), MAX_ORDERS))
    options = ((program, order) for program in programs for order in orders)
    return min(options, key=lambda each: len(each[0].steps) + CROWDING_CYCLES * _crowding(each[0], each[1], free))


class _Rows:
    def __init__(self, machine: Machine, layer: Factored, slices: int, per_word: int) -> None:
        self.slices, self.per_word, self.count = slices, per_word, len(layer.matrix) // slices
        self.tape = Tape(machine, slices * -(-self.count // per_word))
        self.words = [*map(list, chunks(self.tape.inputs, slices))]
        # How far each row must be rotated as it is read: now, and once it has been replaced.
        self.turns, self.final = list(layer.before[::slices]), [-turn for turn in layer.after[::slices]]
        self._turned: set[int] = set()

    def _read(self, row: int, bit: int, into: int) -> int:
        """One slice of a row, at the places of the row `into`."""
        distance = self.per_word * (self.turns[row] - self.final[into]) + into % self.per_word - row % self.per_word
        return self.tape.rotate(self.words[row // self.per_word][bit], distance)

    def _turn_word(self, group: int, row: int) -> None:
        """For the first row of each word the rotation is free, since the others can turn with it."""
        turn = self.turns[row] - self.final[row]
        self.words[group] = [self.tape.rotate(word, self.per_word * turn) for word in self.words[group]]
        self.turns = [each - turn if at // self.per_word == group else each for at, each in enumerate(self.turns)]
        self._turned.add(group)

    def replace(self, row: int, step: Rows) -> None:
        tape, slices, (group, place) = self.tape, self.slices, divmod(row, self.per_word)
        if group not in self._turned:
            self._turn_word(group, row)
        machine, words, others = tape.machine, self.words[group], [*range(row + 1, self.count), *range(row)]
        own, *blocks = (tuple(form >> slices * at & ones(slices) for form in step) for at in (row, *others))
        old = [*map(partial(self._read, row, into=row), range(slices))]
        kept = _on_demand(tape, _xor_program(machine, slices, own), old.__getitem__)
        feedback, order = _feedback(machine, tuple(blocks), max(0, machine.registers - len(tape.inputs)))
        added = _on_demand(tape, feedback, lambda at: self._read(others[at // slices], at % slices, row))
        mask = machine.full // ones(self.per_word) << place
        for bit in order:
            if row == self.count - 1 and place == 0:
                words[bit] = tape.xor(added(bit), kept(bit))
            else:
                change = added(bit) if kept(bit) == words[bit] else tape.xor(added(bit), kept(bit), words[bit])
                words[bit] = tape.xor(words[bit], tape.mask(change, mask))
        self.turns[row] = self.final[row]


def serial_program(machine: Machine, layer: Factored, slices: int, per_word: int) -> Program | None:
    """The layer, whose lanes come row by row. None unless a row's lanes turn alike, and rows can be replaced singly."""
    count = len(layer.matrix) // slices
    if count < 2 or any(len(set(turns)) > 1 for turns in chunks((*layer.before, *layer.after), slices)):
        return None
    rows = chunks(range(len(layer.matrix)), slices)
    if (found := in_place(layer.matrix, rows, may_move=False)) is None:
        return None
    state = _Rows(machine, layer, slices, per_word)
    for row, step in found.steps.items():
        state.replace(row, step[slices * row : slices * (row + 1)])
    return state.tape.program([word for group in state.words for word in group])
