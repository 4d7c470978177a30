"""What code should compute, as a function from the bits of its inputs to those of its outputs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from operator import xor
from typing import Protocol

from ..sboxes.catalogue import name_of
from ..sboxes.table import Sbox
from ..specs.expression import Expression, rotation
from ..specs.gf2 import product, transpose
from ..specs.matrix import Matrix
from ..support.sequences import chunks
from ..verify.symbolic.bits import Bits, constant
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.words import BitWords

MAX_SHOWN_INPUTS = 5


class Goal(Protocol):
    def describe(self) -> str: ...

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]: ...

    def rivals(self) -> Iterator[tuple[str, "Goal"]]:
        """What people compute instead of it by mistake, each with a name."""


def _sliced(inputs: Sequence[Bits], count: int, function: Callable[[Bits], Bits]) -> list[Bits]:
    """Each lane of every `count` operands goes through the function."""
    groups = chunks(inputs, count)
    return [output for group in groups for output in zip(*map(function, zip(*group)))]


def _packed(inputs: Sequence[Bits], count: int, function: Callable[[Bits], Bits]) -> list[Bits]:
    """Every `count` bits of the operands in a row go through the function."""
    flat = [bit for group in chunks([bit for word in inputs for bit in word], count) for bit in function(group)]
    return chunks(flat, len(inputs[0]))


@dataclass(frozen=True)
class TableGoal:
    sbox: Sbox
    is_packed: bool = False

    def describe(self) -> str:
        name = name_of(self.sbox)
        shown = f"the S-box {name}" if name else f"the {self.sbox.describe()}"
        if not name and self.sbox.inputs > MAX_SHOWN_INPUTS:
            shown = f"an S-box of {self.sbox.inputs} to {self.sbox.outputs} bits"
        return f"{shown} on each {self.sbox.inputs} bits" if self.is_packed else shown

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        function = partial(logic.substitute, entries=self.sbox.table, width=self.sbox.outputs)
        return (_packed if self.is_packed else _sliced)(inputs, self.sbox.inputs, function)

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        if self.sbox.is_permutation:
            is_inverse = self.sbox.name.endswith("-inverse")
            yield f"the {'forward' if is_inverse else 'inverse'} S-box", TableGoal(self.sbox.inverse(), self.is_packed)


@dataclass(frozen=True)
class MatrixGoal:
    matrix: Matrix
    is_packed: bool = False

    def describe(self) -> str:
        matrix = self.matrix
        shown = (
            f"a {matrix.outputs} by {matrix.inputs} matrix" if matrix.name == "linear" else f"the matrix {matrix.name}"
        )
        return f"{shown} over {'the bits of the operands' if self.is_packed else 'whole operands'}"

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        return (_packed if self.is_packed else _sliced)(inputs, self.matrix.inputs, partial(product, self.matrix.rows))

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        matrix = self.matrix
        if matrix.inverse_rows:
            is_inverse = matrix.name.endswith("-inverse")
            yield f"the {'forward' if is_inverse else 'inverse'} matrix", MatrixGoal(matrix.inverse(), self.is_packed)
        if matrix.inputs == matrix.outputs:
            yield (
                "the transposed matrix",
                MatrixGoal(Matrix(transpose(matrix.rows, matrix.inputs), matrix.inputs), self.is_packed),
            )


@dataclass(frozen=True)
class AffineGoal:
    """A matrix of any size over the bits of operands of any widths, and then a constant."""

    rows: tuple[int, ...]
    constant: int
    inputs: int
    output_widths: tuple[int, ...]

    def describe(self) -> str:
        plus = ", plus a constant" if self.constant else ""
        return f"a {len(self.rows)} by {self.inputs} matrix over the bits of the operands{plus}"

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        bits = [bit for word in inputs for bit in word]
        sums = map(xor, product(self.rows, bits), constant(self.constant, len(self.rows)))
        return [tuple(islice(sums, width)) for width in self.output_widths]

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        yield from ()


@dataclass(frozen=True)
class WordGoal:
    expression: Expression

    def describe(self) -> str:
        return self.expression.describe()

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        return self.expression.evaluate(BitWords(logic), inputs, self.expression.bits)

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        yield from ()


@dataclass(frozen=True)
class RotationGoal:
    """A rotation of each field of `lane` bits in each operand."""

    width: int
    left: int
    lane: int

    @property
    def expression(self) -> Expression:
        return rotation(self.width, self.left, self.lane)

    def describe(self) -> str:
        what = f"{self.width} bits" if self.lane == self.width else f"each {self.lane} of {self.width} bits"
        return f"a rotation of {what} left by {self.left} (right by {-self.left % self.lane})"

    def wanted(self, logic: Logic, inputs: Sequence[Bits]) -> list[Bits]:
        cut = -self.left % self.lane
        return _packed(inputs, self.lane, lambda bits: (*bits[cut:], *bits[:cut]))

    def rivals(self) -> Iterator[tuple[str, Goal]]:
        for left in range(self.lane):
            if left != self.left:
                rival = RotationGoal(self.width, left, self.lane)
                is_opposite = left + self.left == self.lane
                yield rival.describe() + (", the other direction" if is_opposite else ""), rival
