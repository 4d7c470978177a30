"""Straight-line programs on words. They can be compared and priced before any is handed to the compiler."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from itertools import accumulate
from operator import add, and_, or_, sub, xor
from typing import Any, NamedTuple

from ...compiler.liveness import last_uses
from ...compiler.words import Code, Word, widened
from ...sboxes.table import Sbox
from ...support.sequences import chunks
from .machine import Machine, Memory


class Op(IntEnum):
    ZERO = auto()
    XOR = auto()
    AND = auto()
    OR = auto()
    ADD = auto()
    SUBTRACT = auto()
    # With one operand, the argument is the other factor.
    MULTIPLY = auto()
    # The argument of these is a number: the mask, or the distance to the left.
    MASK = auto()
    SHIFT = auto()
    ROTATE = auto()
    EXCHANGE = auto()
    # A row of words shifts as one. The results are those words that no zeros have entered.
    CARRY = auto()
    # The argument of these is the table or the matrix of a searched kernel.
    SBOX = auto()
    LINEAR = auto()
    PACKED = auto()
    # The argument is an expression in `a`, for a searched kernel.
    COMPUTE = auto()
    # The argument is a LookUp.
    LOOK_UP = auto()


class LookUp(NamedTuple):
    """The entry whose index is one byte of a word."""

    entries: tuple[int, ...]
    byte: int = 0


_BINARY = {Op.XOR: xor, Op.AND: and_, Op.OR: or_, Op.ADD: add, Op.SUBTRACT: sub}
_MOVES = (Op.SHIFT, Op.ROTATE)
# A rotation whose result leaves the program can mostly still ride on its reader.
SHARE_OF_LAST_ROTATION = 0.3
# A larger S-box takes long to search and fills the registers, so it gets just one kernel for each direction.
MAX_SMALL_SBOX_BITS = 5


class Step(NamedTuple):
    """The results take the next numbers. The inputs of a program have the first."""

    op: Op
    operands: tuple[int, ...]
    argument: Any = None
    results: int = 1
    # What a kernel is expected to cost.
    cycles: float = 0


@dataclass(frozen=True)
class Program:
    machine: Machine
    inputs: int
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]

    @cached_property
    def cycles(self) -> float:
        """The estimate, with the copies that two-operand instructions need."""
        machine, total, value = self.machine, 0.0, self.inputs
        last_use = last_uses(self.steps, self.outputs)
        combined = {operand for step in self.steps if step.op in _BINARY for operand in step.operands}
        for at, step in enumerate(self.steps):
            total += self._step_cycles(step, value in combined, value in self.outputs)
            is_in_place = step.op in (*_BINARY, Op.MASK) or (step.op in _MOVES and not machine.has_shifter)
            if is_in_place and all(last_use[operand] > at for operand in step.operands):
                total += machine.copy * machine.parts
            value += step.results
        return total + sum(map(machine.fetch, {step.argument for step in self.steps if step.op is Op.MASK}))

    def _step_cycles(self, step: Step, is_combined: bool, is_output: bool) -> float:
        machine = self.machine
        if step.op in _MOVES:
            cycles = machine.shift(step.argument) if step.op is Op.SHIFT else machine.rotation(step.argument)
            if machine.shifts_operands and cycles == machine.logic and (is_combined or is_output):
                return 0 if is_combined else SHARE_OF_LAST_ROTATION
            return cycles
        if step.op is Op.MASK:
            return machine.mask(step.argument)
        if step.op is Op.EXCHANGE:
            return machine.exchange(step.argument)
        return machine.xor if step.op in _BINARY else step.cycles

    def numbered_steps(self) -> dict[int, Step]:
        """By the number of their first results."""
        return dict(zip(accumulate((step.results for step in self.steps), initial=self.inputs), self.steps))

    @property
    def is_identity(self) -> bool:
        return self.outputs == tuple(range(self.inputs))

    def run(self, code: Code, inputs: Sequence[Word]) -> list[Word]:
        values = list(inputs)
        for step in self.steps:
            values += self._results(code, step, [values[operand] for operand in step.operands])
        return [values[output] for output in self.outputs]

    def _results(self, code: Code, step: Step, words: list[Word]) -> list[Word]:
        machine, argument = self.machine, step.argument
        match step.op:
            case Op.ZERO:
                return [code.constant(0, machine.held_bits)]
            case Op.MULTIPLY:
                return [words[0] * (words[1] if len(words) == 2 else argument)]
            case Op.MASK:
                return [words[0] & machine.replicated(argument)]
            case Op.SHIFT:
                return [words[0] << argument if argument > 0 else words[0] >> -argument]
            case Op.ROTATE:
                return [words[0].rotl(argument)]
            case Op.EXCHANGE:
                return _exchanged(code, words[0], words[1], argument, machine.part_bits)
            case Op.CARRY:
                return _carried(code, words, argument)
            case Op.SBOX:
                return _substituted(code, argument, words)
            case Op.LINEAR:
                return code.linear(argument, words)
            case Op.PACKED:
                return code.packed(words, argument)
            case Op.COMPUTE:
                return code.compute(argument, a=words[0])
            case Op.LOOK_UP:
                return [_looked_up(code, argument, words[0], machine.tables is Memory.RAM)]
        return [_BINARY[step.op](*words)]


def _carried(code: Code, words: Sequence[Word], distance: int) -> list[Word]:
    row, bits = code.join(words), words[0].bits
    return (row << distance).split(bits)[1:] if distance > 0 else (row >> -distance).split(bits)[:-1]


def _looked_up(code: Code, look_up: LookUp, word: Word, is_in_ram: bool) -> Word:
    bits = 8 if max(look_up.entries) <= 0xFF else word.bits
    return widened(code.tabulated(look_up.entries, word.split(8)[look_up.byte], bits, is_in_ram), word.bits)


def _substituted(code: Code, box: Sbox, words: Sequence[Word]) -> list[Word]:
    """The words of a slice stand together. For a small S-box they go in as one, so that copies can be made in pairs."""
    slices = chunks(words, len(words) // box.inputs)
    if box.inputs > MAX_SMALL_SBOX_BITS:
        return [word for words in zip(*(code.sbox(box, column) for column in zip(*slices))) for word in words]
    return [word for whole in code.sbox(box, [*map(code.join, slices)]) for word in whole.split(words[0].bits)]


def _exchanged(code: Code, low: Word, high: Word, distance: int, part_bits: int) -> list[Word]:
    """Fields of whole registers change places by renaming, and smaller ones register by register."""
    size = max(distance, part_bits)
    lows, highs = low.split(size), high.split(size)
    if distance >= part_bits:
        lows[1::2], highs[::2] = highs[::2], lows[1::2]
        return [code.join(lows), code.join(highs)]
    pairs = [code.exchange(first, second, distance) for first, second in zip(lows, highs)]
    return [code.join(side) for side in zip(*pairs)]


class Tape:
    """Records a program. A step that was recorded before is not recorded again, and zeros are folded."""

    def __init__(self, machine: Machine, inputs: int) -> None:
        self.machine, self.inputs = machine, list(range(inputs))
        self._results: dict[Step, list[int]] = {}
        self._count = inputs
        self.zero = self.step(Step(Op.ZERO, ()))[0]
        # For a rotated value: the value that it came from, and the count.
        self._rotations: dict[int, tuple[int, int]] = {}

    def step(self, step: Step) -> list[int]:
        if step not in self._results:
            self._results[step] = list(range(self._count, self._count + step.results))
            self._count += step.results
        return self._results[step]

    def binary(self, op: Op, first: int, second: int) -> int:
        return self.step(Step(op, (first, second)))[0]

    def xor(self, *values: int) -> int:
        total = self.zero
        for value in values:
            if total == self.zero:
                total = value
            elif value != self.zero:
                total = self.binary(Op.XOR, total, value)
        return total

    def mask(self, value: int, mask: int) -> int:
        if value == self.zero or mask == 0:
            return self.zero
        return value if mask == self.machine.full else self.step(Step(Op.MASK, (value,), mask))[0]

    def shift(self, value: int, distance: int) -> int:
        return value if value == self.zero or distance == 0 else self.step(Step(Op.SHIFT, (value,), distance))[0]

    def rotate(self, value: int, count: int) -> int:
        """Starts from whichever rotation of the same value is nearest."""
        root, done = self._rotations.get(value, (value, 0))
        count = (count + done) % self.machine.bits
        starts = {0: root} | {turn: each for each, (origin, turn) in self._rotations.items() if origin == root}
        if value == self.zero or count in starts:
            return starts.get(count, value)
        nearest = min(starts, key=lambda turn: self.machine.rotation(count - turn))
        result = self.step(Step(Op.ROTATE, (starts[nearest],), (count - nearest) % self.machine.bits))[0]
        self._rotations[result] = root, count
        return result

    def include(self, program: Program, inputs: Sequence[int]) -> list[int]:
        values = list(inputs)
        folding = {Op.MASK: self.mask, Op.SHIFT: self.shift, Op.ROTATE: self.rotate}
        for step in program.steps:
            operands = tuple(values[operand] for operand in step.operands)
            if step.op is Op.XOR:
                values.append(self.xor(*operands))
            elif step.op in folding:
                values.append(folding[step.op](operands[0], step.argument))
            elif step.op not in (Op.SBOX, Op.LOOK_UP) and set(operands) <= {self.zero}:
                values += [self.zero] * step.results
            else:
                values += self.step(step._replace(operands=operands))
        return [values[output] for output in program.outputs]

    def program(self, outputs: Sequence[int]) -> Program:
        """The steps that the outputs need, with their values numbered anew."""
        needed, kept = set(outputs), []
        for step, results in reversed(self._results.items()):
            if needed.intersection(results):
                needed.update(step.operands)
                kept.append((step, results))
        numbers, steps = {value: value for value in self.inputs}, []
        for step, results in reversed(kept):
            steps.append(Step(step.op, tuple([numbers[operand] for operand in step.operands]), *step[2:]))
            for result in results:
                numbers[result] = len(numbers)
        return Program(self.machine, len(self.inputs), tuple(steps), tuple(numbers[output] for output in outputs))


def chained(first: Program, *later: Program) -> Program:
    tape = Tape(first.machine, first.inputs)
    values = tape.inputs
    for program in (first, *later):
        values = tape.include(program, values)
    return tape.program(values)


def cheapest(programs: Sequence[Program]) -> Program:
    """Masks settle a tie, since each takes a register, or one of a class."""
    return min(programs, key=lambda program: (program.cycles, sum(step.op is Op.MASK for step in program.steps)))
