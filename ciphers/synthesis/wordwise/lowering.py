"""A segment as a program on words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from ....sboxes.table import Sbox
from ....specs.gf2 import Rows, set_bits, substituted
from ....support.sequences import chunks
from ...spec.graph import Kind
from ..linear.maps import linear_map, part_by_part
from ..linear.sums import Wanted, by_sums, sum_of
from ..machine import Machine
from ..programs import Op, Program, Step, Tape, cheapest
from ..tabled.look_ups import stride_of, substitution
from .elimination import by_elimination
from .phases import with_best_phases
from .segments import Operation, Segment

BINARY_OPS = {Kind.AND: Op.AND, Kind.OR: Op.OR, Kind.ADD: Op.ADD, Kind.SUBTRACT: Op.SUBTRACT}
_BITWISE = (Kind.SUBSTITUTE, Kind.AND, Kind.OR)
# A bitsliced S-box takes about so many gates for each entry of its table.
GATES_PER_ENTRY = 1
# Without a multiplier, a product takes about so many operations for each of its terms.
INSTRUCTIONS_PER_TERM = 3
# A map of up to so many words gets its best phases; and with up to so many terms, so does every way to sum them.
FEW_WORDS, FEW_TERMS = 6, 12


@dataclass
class _Batch:
    """What one operation on words does. For each place in them: the operands' forms and the results' variables."""

    like: Operation
    lanes: dict[int, tuple[Rows, Sequence[int]]] = field(default_factory=dict)


def _batch_for(batches: list[_Batch], operation: Operation, lane: int) -> _Batch:
    """The first batch of such operations in which the lane is free. It is added if there is none."""
    for batch in batches:
        if (batch.like.kind, batch.like.table) == (operation.kind, operation.table) and lane not in batch.lanes:
            return batch
    batches.append(_Batch(operation))
    return batches[-1]


def sbox_cycles(machine: Machine, box: Sbox) -> float:
    """The estimate for a bitsliced S-box on one word of each slice."""
    return GATES_PER_ENTRY * len(box.table) * machine.xor


def sbox_step(machine: Machine, box: Sbox, words: Sequence[int]) -> Step:
    span = len(words) // box.inputs
    return Step(Op.SBOX, tuple(words), box, span * box.outputs, span * sbox_cycles(machine, box))


@lru_cache(maxsize=1 << 10)
def _word_map(machine: Machine, inputs: int, wanted: tuple[Wanted, ...]) -> Program:
    """A small map is worth a closer look, since it is likely to be a step of every round."""
    if inputs > FEW_WORDS:
        return linear_map(machine, inputs, wanted)
    options = [linear_map(machine, inputs, wanted), by_elimination(machine, inputs, wanted)]
    if sum(len(sum_of(word).terms) for word in wanted) <= FEW_TERMS:
        options += by_sums(machine, inputs, wanted)
    programs = [with_best_phases(program) for program in dict.fromkeys(options) if program]
    return cheapest(sorted(programs, key=lambda program: len(program.steps)))


class _Lowering:
    def __init__(self, segment: Segment, machine: Machine, follows_sources: bool) -> None:
        self.segment, self.machine, self.follows_sources = segment, machine, follows_sources
        self.tape = Tape(machine, segment.input_words)
        self.words = list(self.tape.inputs)
        # For each variable that is known: its bit among those of all words.
        self.places = {variable: 1 << variable for variable in range(machine.bits * segment.input_words)}
        self.made: dict[Wanted, int] = {}

    def program(self) -> Program:
        waiting = list(self.segment.operations)
        while waiting:
            unknown = sum(sum(operation.result) for operation in waiting)
            ready = [each for each in waiting if not any(form & unknown for rows in each.operands for form in rows)]
            waiting = [each for each in waiting if each not in ready]
            self._run(self._batches(ready))
        return self.tape.program(self._gathered(chunks(self.segment.outputs, self.machine.bits)))

    def _gathered(self, words: Sequence[Sequence[int | None]]) -> list[int]:
        wanted = [tuple(None if form is None else substituted(form, self.places) for form in word) for word in words]
        new = list(dict.fromkeys(word for word in wanted if word not in self.made))
        program = part_by_part(self.machine, len(self.words), new, partial(_word_map, self.machine))
        self.made.update(zip(new, self.tape.include(program, self.words)))
        return [self.made[word] for word in wanted]

    def _place(self, form: int, given: int) -> int:
        """Where an operation on this operand runs, among the bits of all words. The spec has it at the given place."""
        return set_bits(substituted(form, self.places))[0] if self.follows_sources and form else given

    def _add_look_up(self, batches: list[_Batch], operation: Operation, box: Sbox) -> None:
        """The S-box's bits lie side by side in one word. Its results take their places."""
        (forms,), stride = operation.operands, stride_of(box)
        start = self._place(forms[0], stride * operation.number) // stride * stride
        batch = _batch_for(batches, operation, start % self.machine.bits)
        for at in range(max(box.inputs, box.outputs)):
            results = [operation.first + at] if at < box.outputs else []
            batch.lanes[start % self.machine.bits + at] = (forms[at] if at < box.inputs else 0,), results

    def _batches(self, operations: Sequence[Operation]) -> list[_Batch]:
        batches: list[_Batch] = []
        for operation in operations:
            if operation.table and self.machine.tables:
                self._add_look_up(batches, operation, operation.table)
                continue
            results = range(operation.first, operation.first + operation.width)
            if operation.table:
                lanes = {operation.number: (operation.operands[0], results)}
            else:
                lanes = {at: (forms, results[at : at + 1]) for at, forms in enumerate(zip(*operation.operands))}
            if operation.kind not in _BITWISE:
                batches.append(_Batch(operation, dict(lanes)))
                continue
            for lane, (forms, outputs) in lanes.items():
                lane = self._place(forms[0], lane) % self.machine.bits
                _batch_for(batches, operation, lane).lanes[lane] = forms, outputs
        return batches

    def _run(self, batches: Sequence[_Batch]) -> None:
        bits, operands = self.machine.bits, []
        for batch in batches:
            count = len(next(iter(batch.lanes.values()))[0])
            lanes = [batch.lanes[lane][0] if lane in batch.lanes else (None,) * count for lane in range(bits)]
            operands.append(list(zip(*lanes)))
        values = iter(self._gathered([word for words in operands for word in words]))
        for batch, words in zip(batches, operands):
            for number, value in enumerate(self._applied(batch, [next(values) for _ in words])):
                for lane, (_, results) in batch.lanes.items():
                    if results:
                        self.places[results[number]] = 1 << bits * len(self.words) + lane
                self.words.append(value)

    def _applied(self, batch: _Batch, operands: list[int]) -> list[int]:
        operation = batch.like
        if operation.table and self.machine.tables:
            used = sum(1 << lane for lane in batch.lanes)
            return self.tape.include(substitution(self.machine, operation.table, (used,)), operands)
        if operation.table:
            return self.tape.step(sbox_step(self.machine, operation.table, operands))
        if operation.kind is Kind.MULTIPLY:
            terms = operation.width if len(operands) == 2 else operation.number.bit_count()
            cycles = INSTRUCTIONS_PER_TERM * terms * self.machine.xor
            return self.tape.step(Step(Op.MULTIPLY, tuple(operands), operation.number, cycles=cycles))
        return [self.tape.binary(BINARY_OPS[operation.kind], *operands)]


@lru_cache(maxsize=1 << 12)
def lowered(segment: Segment, machine: Machine) -> Program:
    """The segment's program. A bitwise operation may run at the spec's places, or at those where its operand lies."""
    has_choice = any(operation.kind in _BITWISE for operation in segment.operations)
    choices = (False, True) if has_choice else (False,)
    return cheapest([_Lowering(segment, machine, follows_sources).program() for follows_sources in choices])
