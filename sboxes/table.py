"""An S-box as a table, which is also the specification of its kernels."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import and_, or_
from random import Random
from typing import Any

from ..isa.domain import Domain, Value
from ..specs.gf2 import gathered, transpose
from ..support.errors import InputError
from .truth_tables import projections

MAX_INPUTS = 8
MAX_OUTPUTS = 8


def _reversed_bits(value: int, bits: int) -> int:
    return gathered(value, reversed(range(bits)))


@dataclass(frozen=True)
class Sbox:
    """An S-box as its table. Input and output 0 are the least significant bits."""

    table: tuple[int, ...]
    outputs: int
    name: str = field(default="sbox", compare=False)

    bits = None
    clean = False
    kept = ()

    def __post_init__(self) -> None:
        size = len(self.table)
        if size < 2 or size.bit_count() != 1:
            raise InputError(f"the table has {size} entries; it needs a power of two, such as 16 or 32")
        if self.inputs > MAX_INPUTS:
            raise InputError(f"the table has {self.inputs} inputs; the limit is {MAX_INPUTS}")
        if not 1 <= self.outputs <= MAX_OUTPUTS and max(self.table) < 1 << MAX_OUTPUTS:
            raise InputError(f"the output width must be from 1 to {MAX_OUTPUTS} bits, not {self.outputs}")
        room = min(self.outputs, MAX_OUTPUTS)
        for index, value in enumerate(self.table):
            if value < 0:
                raise InputError(f"entry {index} is {value}; an entry cannot be negative")
            if value >> room:
                raise InputError(f"entry {index} is {value}, too large for {room} output bits")

    @property
    def inputs(self) -> int:
        return len(self.table).bit_length() - 1

    @property
    def input_names(self) -> list[str]:
        return [f"x{bit}" for bit in range(self.inputs)]

    @property
    def output_names(self) -> list[str]:
        return [f"y{bit}" for bit in range(self.outputs)]

    @property
    def is_permutation(self) -> bool:
        return self.inputs == self.outputs and len(set(self.table)) == len(self.table)

    def inverse(self) -> "Sbox":
        if not self.is_permutation:
            raise InputError("the table is not a permutation, so it has no inverse")
        table = tuple(self.table.index(value) for value in range(len(self.table)))
        return Sbox(table, self.outputs, f"{self.name}-inverse")

    def with_reversed_bits(self) -> "Sbox":
        entries = (self.table[_reversed_bits(x, self.inputs)] for x in range(len(self.table)))
        table = tuple(_reversed_bits(entry, self.outputs) for entry in entries)
        return replace(self, table=table, name=f"{self.name}-msb-first")

    def flipped(self, before: int, after: int) -> "Sbox":
        """The table with these masks XORed into its input and its output."""
        return Sbox(tuple(self.table[x ^ before] ^ after for x in range(len(self.table))), self.outputs)

    def with_outputs(self, kept: Sequence[int]) -> "Sbox":
        return Sbox(tuple(gathered(entry, kept) for entry in self.table), len(kept))

    @property
    def input_tables(self) -> tuple[int, ...]:
        return projections(self.inputs)

    @cached_property
    def output_tables(self) -> tuple[int, ...]:
        """For each output, the table whose bit x is its value for input x."""
        return transpose(self.table, self.outputs)

    def truth_table(self, output: int) -> int:
        return self.output_tables[output]

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        ones, zero = domain.constant(-1, bits), domain.constant(0, bits)
        lanes_equal_to = [
            reduce(and_, (word if x >> bit & 1 else word ^ ones for bit, word in enumerate(inputs)))
            for x in range(len(self.table))
        ]
        return [
            reduce(or_, (lanes for lanes, entry in zip(lanes_equal_to, self.table) if entry >> bit & 1), zero)
            for bit in range(self.outputs)
        ]

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        """Samples that put every input in every lane."""
        size = len(self.table)
        starts = [random.randrange(size) for _ in range(bits)]
        return [list(transpose([(x + start) % size for start in starts], self.inputs)) for x in range(size)]

    def to_json(self) -> dict[str, Any]:
        return {"kind": "sbox", "table": list(self.table), "inputs": self.inputs, "outputs": self.outputs}

    def describe(self) -> str:
        digits = 1 if self.outputs <= 4 else 2
        return "S-box " + " ".join(f"{entry:0{digits}X}" for entry in self.table)
