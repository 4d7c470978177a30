"""Matrices over GF(2), which are also the specification of linear layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import xor
from random import Random
from typing import Any

from ..isa.domain import Domain, Value
from ..isa.meaning import Node
from ..support.errors import InputError
from ..support.sequences import chunks
from .gf2 import identity, inverse, masked_rotations, product, set_bits, transpose

MAX_SIZE = 128
SAMPLES = 8


@dataclass(frozen=True)
class Matrix:
    """A matrix over GF(2).

    Bit j of row i says that input j is XORed into output i. Each input and output is a whole register.
    """

    rows: tuple[int, ...]
    inputs: int
    name: str = field(default="linear", compare=False)

    bits = None
    clean = False
    kept = ()

    def __post_init__(self) -> None:
        if not 0 < min(self.inputs, self.outputs) <= max(self.inputs, self.outputs) <= MAX_SIZE:
            raise InputError(f"the matrix is {self.outputs} by {self.inputs}; the limit is {MAX_SIZE} by {MAX_SIZE}")

    @property
    def outputs(self) -> int:
        return len(self.rows)

    @property
    def input_names(self) -> list[str]:
        return [f"x{i}" for i in range(self.inputs)]

    @property
    def output_names(self) -> list[str]:
        return [f"y{i}" for i in range(self.outputs)]

    @cached_property
    def inverse_rows(self) -> tuple[int, ...] | None:
        return inverse(self.rows) if self.inputs == self.outputs else None

    def inverse(self) -> "Matrix":
        if self.inverse_rows is None:
            raise InputError(
                f"the matrix is {'singular' if self.inputs == self.outputs else 'not square'}, so it has no inverse"
            )
        return Matrix(self.inverse_rows, self.inputs, f"{self.name}-inverse")

    def power(self, exponent: int) -> "Matrix":
        if exponent == 1:
            return self
        if self.inputs != self.outputs:
            raise InputError("only a square matrix has powers")
        half = self.power(exponent // 2)
        return half.after(half).after(self) if exponent % 2 else half.after(half)

    def after(self, first: "Matrix") -> "Matrix":
        return replace(first, rows=product(self.rows, first.rows))

    # To the S-box engines it is a table with a row for each input alone, since those decide a linear map.
    @cached_property
    def table(self) -> tuple[int, ...]:
        return transpose(self.rows, self.inputs)

    @property
    def input_tables(self) -> tuple[int, ...]:
        return identity(self.inputs)

    @property
    def output_tables(self) -> tuple[int, ...]:
        return self.rows

    def truth_table(self, output: int) -> int:
        return self.rows[output]

    def with_outputs(self, kept: Sequence[int]) -> "Matrix":
        return replace(self, rows=tuple(self.rows[j] for j in kept))

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        return [reduce(xor, (inputs[j] for j in set_bits(row)), domain.constant(0, bits)) for row in self.rows]

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        """Each input alone, in some lane; then random ones."""
        alone = [
            [1 << i - first if first <= i < first + bits else 0 for i in range(self.inputs)]
            for first in range(0, self.inputs, bits)
        ]
        return alone + [[random.getrandbits(bits) for _ in range(self.inputs)] for _ in range(SAMPLES)]

    def to_json(self) -> dict[str, Any]:
        return {"kind": "linear", "rows": [f"{row:0{self.inputs}b}"[::-1] for row in self.rows]}

    def describe(self) -> str:
        return f"A {self.outputs} by {self.inputs} matrix over whole registers"


@dataclass(frozen=True)
class PackedMatrix:
    """A matrix over the bits of several registers: bit i is bit i % `bits` of register i // `bits`."""

    matrix: Matrix
    bits: int

    clean = False
    kept = ()

    def __post_init__(self) -> None:
        if self.matrix.inputs % self.bits or self.matrix.outputs % self.bits:
            raise InputError(f"with --packed, the rows and columns must each fill whole registers of {self.bits} bits")

    @property
    def input_names(self) -> list[str]:
        return [f"x{i}" for i in range(self.matrix.inputs // self.bits)]

    @property
    def output_names(self) -> list[str]:
        return [f"y{i}" for i in range(self.matrix.outputs // self.bits)]

    @property
    def homes(self) -> tuple[int | None, ...]:
        return tuple(j if j < len(self.input_names) else None for j in range(len(self.output_names)))

    @property
    def words(self) -> list[tuple[int, ...]]:
        """The rows of each output."""
        return chunks(self.matrix.rows, self.bits)

    @cached_property
    def diagonals(self) -> list[Mapping[tuple[int, int], int]]:
        """The masked rotations of the inputs that add up to each output."""
        return [masked_rotations(word) for word in self.words]

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        def term(source: int, count: int, mask: int) -> Value:
            turned = domain.apply(Node("rol", bits), (inputs[source], domain.constant(count, bits)), (bits, bits))
            return turned & domain.constant(mask, bits)

        return [
            reduce(xor, (term(*key, mask) for key, mask in terms.items()), domain.constant(0, bits))
            for terms in self.diagonals
        ]

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        size = self.matrix.inputs
        numbers = [*identity(size), *(random.getrandbits(size) for _ in range(SAMPLES))]
        return [[number >> at & (1 << bits) - 1 for at in range(0, size, bits)] for number in numbers]

    def to_json(self) -> dict[str, Any]:
        return self.matrix.to_json() | {"packed": self.bits}

    def describe(self) -> str:
        return f"A {self.matrix.outputs} by {self.matrix.inputs} matrix over the bits of {self.bits}-bit registers"
