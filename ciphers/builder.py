"""The words, pointers and loops in which a cipher is described. All computation comes from searched kernels."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Protocol

from ..isa.errors import InputError
from ..isa.kernel import Kernel
from ..isa.operands import Operand, Registers
from ..isa.parser import idiom
from ..isa.program import Instruction, virtual
from ..isa.target import Target
from ..sboxes.table import Sbox
from .listing import Line, copy_lines


class Kernels(Protocol):
    """Each works in place, and leaves the ABI's constants alone."""

    def sbox(self, table: Sbox, pairs: bool) -> Kernel: ...

    def rotation(self, bits: int, left: int) -> Kernel: ...

    def expression(self, text: str, bits: int) -> Kernel: ...


@dataclass(frozen=True)
class Word:
    """A value that never changes, except by `assign`. Any bits of its registers above `bits` are junk."""

    registers: Registers
    bits: int


@dataclass(frozen=True)
class Pointer:
    registers: Registers
    is_aligned: bool


class Builder:
    def __init__(self, target: Target, kernels: Kernels, name: str) -> None:
        self.target, self.kernels, self.name = target, kernels, name
        self.lines: list[Line] = []
        self._numbers = itertools.count()

    def argument(self, index: int, is_aligned: bool) -> Pointer:
        return Pointer(self._copy(self.target.abi.arguments[index]), is_aligned or self.target.abi.unaligned_access)

    def note(self, text: str) -> None:
        self.lines.append(Line(comment=text))

    def constant(self, value: int, bits: int) -> Word:
        word, size = self._word(bits), self.target.word_bits
        for i, name in enumerate(word.registers):
            self._idiom("constant", to=(name,), value=value >> size * i & self.target.word_mask)
        return word

    def assign(self, variables: Sequence[Word], values: Sequence[Word]) -> None:
        """All at once. It is how a loop hands values to its next round."""
        copies = [self._copy(value.registers) for value in values]
        for variable, registers in zip(variables, copies, strict=True):
            self._copy(registers, variable.registers)

    def compute(self, expression: str, **operands: Word) -> Word:
        bits = next(iter(operands.values())).bits
        kernel = self.kernels.expression(expression, bits)
        return Word(self._inline(kernel, [operands[name].registers for name in kernel.spec.input_names])[0], bits)

    def xor(self, a: Word, b: Word) -> Word:
        return self.compute("a ^ b", a=a, b=b)

    def rotate(self, word: Word, left: int) -> Word:
        if not left % word.bits:
            return word
        return Word(self._inline(self.kernels.rotation(word.bits, left % word.bits), [word.registers])[0], word.bits)

    def sbox(self, table: Sbox, words: Sequence[Word]) -> list[Word]:
        """Word i holds bit i of every column."""
        span = len(words[0].registers)
        step = 2 - span % 2
        kernel = self.kernels.sbox(table, pairs=step == 2)
        parts = [
            self._inline(kernel, [word.registers[at : at + step] for word in words]) for at in range(0, span, step)
        ]
        return [Word(tuple(itertools.chain(*groups)), words[0].bits) for groups in zip(*parts)]

    def load(self, pointer: Pointer, bits: int, offset: int) -> Word:
        """Words lie in memory with their low byte first."""
        word = self._word(bits)
        if self._needs_bytes(pointer, word):
            for at in reversed(range(bits // 8)):
                byte = self._word(bits)
                self._idiom("load_8", to=byte.registers, pointer=pointer.registers, offset=offset + at)
                word = self.xor(self.rotate(word, 8), byte) if at + 1 < bits // 8 else byte
            return word
        for at, name in self._parts(word):
            self._idiom("load" + self._suffix(word), to=(name,), pointer=pointer.registers, offset=offset + at)
        return word

    def store(self, pointer: Pointer, word: Word, offset: int) -> None:
        if self._needs_bytes(pointer, word):
            for at in range(word.bits // 8):
                word = self.rotate(word, -8) if at else word
                self._idiom("store_8", source=word.registers, pointer=pointer.registers, offset=offset + at)
            return
        for at, name in self._parts(word):
            self._idiom("store" + self._suffix(word), source=(name,), pointer=pointer.registers, offset=offset + at)

    def load_next(self, pointer: Pointer, bits: int) -> Word:
        word = self._word(bits)
        if not self._steps(pointer, word, "load_next", "to"):
            word = self.load(pointer, bits, 0)
            self.advance(pointer, bits // 8)
        return word

    def store_next(self, pointer: Pointer, word: Word) -> None:
        if not self._steps(pointer, word, "store_next", "source"):
            self.store(pointer, word, 0)
            self.advance(pointer, word.bits // 8)

    def advance(self, pointer: Pointer, distance: int) -> None:
        """In as many strides as the target's immediates need."""
        name, left = "advance" if distance > 0 else "retreat", abs(distance)
        for stride in range(left, 1, -1):
            with suppress(InputError):
                while left >= stride:
                    self._idiom(name, pointer=pointer.registers, distance=stride)
                    left -= stride
        if left:
            self._idiom(name, pointer=pointer.registers, distance=left)

    @contextmanager
    def loop(self, count: int) -> Iterator[None]:
        counter, label = (
            self.constant(count, self.target.word_bits).registers,
            f".L{self.name}_{next(self._numbers)}",
        )
        self.lines.append(Line(label=label))
        yield
        self.lines += (
            Line(each, closes=(label, counter[0])) for each in idiom(self.target, "loop", counter=counter, label=label)
        )

    def _word(self, bits: int) -> Word:
        return Word(self._fresh(-(-bits // self.target.word_bits)), bits)

    def _fresh(self, count: int) -> Registers:
        return tuple(virtual(next(self._numbers)) for _ in range(count))

    def _idiom(self, name: str, **slots: Operand) -> None:
        self.lines += map(Line, idiom(self.target, name, **slots))

    def _copy(self, sources: Registers, destinations: Registers = ()) -> Registers:
        """Copies are made freely. The allocator removes those that are not needed."""
        destinations = destinations or self._fresh(len(sources))
        for to, source in zip(destinations, sources, strict=True):
            self.lines += copy_lines(self.target, to, source)
        return destinations

    def _inline(self, kernel: Kernel, inputs: Sequence[Registers]) -> list[Registers]:
        kernel = kernel.virtualized(f"{next(self._numbers)}.")
        for places, sources in zip(kernel.inputs, inputs, strict=True):
            self._copy(sources, places)
        given = {*kernel.bound_registers, *itertools.chain(*kernel.inputs)}
        for instruction in kernel.code:
            # A temporary's first instruction may seem to read it, as one that clears it does.
            unset = tuple(sorted(instruction.reads.intersection(kernel.registers) - given))
            self.lines += [*([Line(starts=unset)] if unset else []), self._line(instruction)]
            given |= {*unset, *instruction.writes}
        return list(kernel.outputs)

    def _line(self, instruction: Instruction) -> Line:
        """A kernel's own copies may go too."""
        ends = [group[0] for group in instruction.groups]
        candidates = (copy_lines(self.target, *pair) for pair in itertools.permutations(ends) if len(ends) == 2)
        return next(
            (lines[0] for lines in candidates if [line.instruction for line in lines] == [instruction]),
            Line(instruction),
        )

    def _needs_bytes(self, pointer: Pointer, word: Word) -> bool:
        return not pointer.is_aligned and min(word.bits, self.target.word_bits) > 8

    def _suffix(self, word: Word) -> str:
        return f"_{word.bits}" if word.bits < self.target.word_bits else ""

    def _parts(self, word: Word) -> Iterator[tuple[int, str]]:
        return zip(itertools.count(0, self.target.word_bits // 8), word.registers)

    def _steps(self, pointer: Pointer, word: Word, name: str, slot: str) -> bool:
        """Uses an idiom that advances the pointer by itself, if there is one."""
        if name + self._suffix(word) not in self.target.idioms or self._needs_bytes(pointer, word):
            return False
        for register in word.registers:
            self._idiom(name + self._suffix(word), pointer=pointer.registers, **{slot: (register,)})
        return True
