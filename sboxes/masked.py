"""An S-box on two shares, as the specification of a processor's kernel."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from ..isa.domain import Domain, Value
from ..support.errors import InputError
from .table import Sbox

T = TypeVar("T")

SHARES = 2
MAX_BITS = 5
# What a reader of such a kernel must know.
CAVEAT = (
    "no value and no change of a register depends on a secret, if the inputs are shared uniformly and the "
    "scratch registers and memory hold nothing that depends on a secret or its masks; they hold shares on exit; "
    "glitches, buses, pipelines and flags are not modelled; nothing has been measured on a device"
)


def check_size(table: Sbox) -> None:
    """Refuses a table that is too large for any number of shares."""
    if max(table.inputs, table.outputs) > MAX_BITS:
        raise InputError(f"--shares takes S-boxes of up to {MAX_BITS} bits")


@dataclass(frozen=True)
class MaskedSbox:
    """An S-box on two shares.

    Of n bits, operand n*s + i is share s of bit i, and fresh random bits follow. The outputs are in the same order.

    Only the XOR of an output's shares is specified, and that all its sharings are equally likely.
    """

    plain: Sbox

    bits = None
    clean = False
    kept = ()

    def __post_init__(self) -> None:
        check_size(self.plain)

    @property
    def random_bits(self) -> int:
        """The number of fresh bits. Each output needs a mask of its own, and the inputs bring one each."""
        return max(0, self.plain.outputs - self.plain.inputs)

    @property
    def table(self) -> tuple[int, ...]:
        return self.plain.table

    @property
    def inputs(self) -> int:
        return SHARES * self.plain.inputs + self.random_bits

    @property
    def outputs(self) -> int:
        return SHARES * self.plain.outputs

    @property
    def input_names(self) -> list[str]:
        return [*_shared(self.plain.input_names), *(f"fresh{bit}" for bit in range(self.random_bits))]

    @property
    def output_names(self) -> list[str]:
        return _shared(self.plain.output_names)

    def input_pairs(self, operands: Sequence[T]) -> list[tuple[T, T]]:
        """The two shares of each input."""
        return list(zip(operands[: self.plain.inputs], operands[self.plain.inputs :]))

    def output_pairs(self, operands: Sequence[T]) -> list[tuple[T, T]]:
        """The two shares of each output."""
        return list(zip(operands[: self.plain.outputs], operands[self.plain.outputs :]))

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        """The XOR of each output's shares."""
        return self.plain.evaluate(domain, [first ^ second for first, second in self.input_pairs(inputs)], bits)

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        """Samples that put every input in every lane, under random masks."""
        found = []
        for secrets in self.plain.samples(bits, random):
            masks = [random.getrandbits(bits) for _ in range(self.plain.inputs + self.random_bits)]
            found.append([*(secret ^ mask for secret, mask in zip(secrets, masks)), *masks])
        return found

    def to_json(self) -> dict[str, Any]:
        return self.plain.to_json() | {"kind": "masked-sbox", "shares": SHARES, "random_bits": self.random_bits}

    def describe(self) -> str:
        return f"{self.plain.describe()} on two shares"


def _shared(names: Sequence[str]) -> list[str]:
    return [f"{name}_s{share}" for share in range(SHARES) for name in names]
