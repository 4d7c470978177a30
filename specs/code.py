"""Straight-line code as a specification: a kernel must compute what it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..isa.domain import Domain, Value, resized
from ..isa.machine import Machine
from ..isa.operands import Registers
from ..isa.parser import parse_instruction
from ..isa.program import Instruction
from ..isa.target import Target
from ..support.errors import InputError
from ..support.schema import get
from .expression import edgy_samples


@dataclass(frozen=True)
class Code:
    """Code as a specification.

    Each input and output is the low `bits` of a register. All else on entry is zero, apart from the constants.
    """

    target: Target
    code: tuple[Instruction, ...]
    input_names: Registers
    output_names: Registers
    bits: int
    constants: Mapping[str, int] = field(default_factory=dict)
    clean: bool = False

    kept = ()

    @property
    def homes(self) -> tuple[int | None, ...]:
        return tuple(self.input_names.index(name) if name in self.input_names else None for name in self.output_names)

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        target, word = self.target, self.target.word_bits
        widths = target.state_widths
        state = {name: domain.constant(self.constants.get(name, 0), width) for name, width in widths.items()}
        for name, value in zip(self.input_names, inputs):
            state[name] = resized(domain, value, bits, word)
        after = Machine(target, domain, state).run(self.code, wants_flags=False).state
        return [resized(domain, after[name], word, bits) for name in self.output_names]

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        return edgy_samples(len(self.input_names), bits, random)

    def to_json(self) -> dict[str, Any]:
        names = {"inputs": list(self.input_names), "outputs": list(self.output_names)}
        data = {"kind": "code", "code": list(map(str, self.code)), "width": self.bits, "clean": self.clean}
        return data | names | {"constants": dict(self.constants)}

    def describe(self) -> str:
        return f"What {len(self.code)} given instructions compute"


def code_from_json(target: Target, data: Mapping[str, Any]) -> Code:
    code = tuple(parse_instruction(target, line) for line in get(data, "code", list[str]))
    if not all(line.form.is_computation for line in code):
        raise InputError("its code uses memory, so only `check --against` can verify it")
    inputs, outputs = (tuple(map(target.register, get(data, key, list[str]))) for key in ("inputs", "outputs"))
    known = {target.register(name): value for name, value in get(data, "constants", dict[str, int], {}).items()}
    if not 0 < (width := get(data, "width", int)) <= target.word_bits:
        raise InputError(f"width must be from 1 to {target.word_bits}, not {width}")
    return Code(
        target,
        code,
        inputs,
        outputs,
        width,
        known,
        get(data, "clean", bool, False),
    )
