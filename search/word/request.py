"""What a user asks of a word kernel, on a real target: its registers, its instructions and its model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...isa.kernel import Kernel, Pins
from ...isa.operands import Registers
from ...isa.program import Instruction
from ...isa.target import Form, Target
from ...specs.code import Code
from ...specs.expression import Expression
from ...specs.matrix import PackedMatrix
from ...support.errors import InputError, NoProgramError, quoted, suggestion
from ...support.files import digest
from ...support.sequences import chunks
from ..task import Model
from .repertoire import implied_registers


@dataclass(frozen=True)
class WordRequest:
    spec: Expression | PackedMatrix | Code
    target: Target
    minimize: str = "cycles"
    in_place: bool = True
    registers: int | None = None
    without: tuple[str, ...] = ()
    pins: Pins = field(default_factory=Pins)
    # Code that is known to be right on the pinned registers, from which the search goes on.
    start: tuple[Instruction, ...] = ()

    @property
    def span(self) -> int:
        return -(-self.spec.bits // self.target.word_bits)

    def check(self) -> None:
        known = self.target.by_mnemonic
        for name in self.without:
            if name not in known and not any(each.partition(".")[0] == name for each in known):
                raise InputError(
                    f"--without names {quoted(name)}, "
                    f"which is no instruction of {self.target.name}{suggestion(name, known)}"
                )
        if not self.spec.input_names:
            raise InputError("the expression reads no input")
        if clash := self._implied_anywhere & {*self.pins.operands}:
            raise InputError(
                f"{min(clash)} cannot hold an operand, since {self.target.name} gives it a role of its own"
            )
        needed = self.span * max(len(self.spec.input_names), len(self.spec.output_names) + len(self.spec.kept))
        if len(self.writable) < needed:
            raise NoProgramError(
                f"no program exists: its inputs and outputs alone need {needed} registers, "
                f"and it may use {len(self.writable)}"
            )

    @cached_property
    def _implied_anywhere(self) -> set[str]:
        return {name for form in self.target.computations for name in implied_registers(self.target, form)} | set(
            self.target.abi.constants
        )

    @cached_property
    def writable(self) -> Registers:
        """The registers that the kernel may change; those of the inputs first."""
        free = [name for name in self.pins.free(self.target) if name not in self._implied_anywhere]
        count = 0 if self.pins.inputs else self.span * len(self.spec.input_names)
        if self.pins.scratch is not None:
            free = [name for name in free if name not in self.pins.scratch][:count] + [
                name for name in free if name in self.pins.scratch
            ]
        given = [name for group in self.pins.inputs for name in group]
        return tuple(dict.fromkeys([*given, *free[:count], *self.pins.operands, *free]))[: self.registers]

    @cached_property
    def implied(self) -> Registers:
        """The registers that instructions may change without naming them."""
        pins = self.pins
        if self.registers is not None and self.registers < len(self.writable) + len(self._implied_anywhere):
            return ()
        allowed = set(self.target.general if pins.scratch is None else pins.scratch) - {
            *pins.reserved,
            *dict(pins.constants),
        }
        return tuple(name for name in self.target.general if name in self._implied_anywhere & allowed)

    @cached_property
    def constants(self) -> dict[str, int]:
        by_abi = {name: value for name, value in self.target.abi.constants.items() if name not in self.pins.reserved}
        return by_abi | dict(self.pins.constants)

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        return tuple(
            form
            for form in self.target.computations
            if {form.mnemonic, form.mnemonic.partition(".")[0]}.isdisjoint(self.without)
            and implied_registers(self.target, form) <= set(self.implied)
        )

    @cached_property
    def inputs(self) -> tuple[Registers, ...]:
        return tuple(self.writable[self.span * i : self.span * (i + 1)] for i in range(len(self.spec.input_names)))

    @cached_property
    def places(self) -> tuple[Registers | None, ...]:
        """For each output, its registers; None for any."""
        return self._places_beside(self.inputs)

    def _places_beside(self, inputs: Sequence[Registers]) -> tuple[Registers | None, ...]:
        in_place = tuple(None if home is None or not self.in_place else inputs[home] for home in self.spec.homes)
        return self.pins.outputs or in_place

    def model(self) -> Model:
        placement = [group and list(map(self.writable.index, group)) for group in self.places]
        forms = [(f.syntax, f.cost, f.meaning, f.condition, list(f.operands.values())) for f in self.forms]
        return {
            "instructions": sorted({form.mnemonic for form in self.forms}),
            "registers": len(self.writable) + len(self.implied),
            "placement": "any" if not any(placement) else placement if self.pins.outputs else "in-place",
            "cost": self.minimize,
            "constants": sorted(self.constants.values()),
            "prices": digest(forms),
            # An implied register cannot stand in for another, so a model that lacks some is a model apart.
            **({} if set(self.implied) == self._implied_anywhere else {"implied": list(self.implied)}),
        }

    def rank(self, kernel: Kernel) -> tuple[int, ...]:
        return kernel.rank(self.minimize)

    def adopt(self, kernel: Kernel) -> Kernel | None:
        if len(set(kernel.registers) - set(kernel.constants) - kernel.bound_registers) > len(self.writable):
            return None
        if any(
            self.constants.get(name) != value
            for name, value in kernel.constants.items()
            if name in kernel.bound_registers
        ):
            return None
        placed = kernel.placed(replace(self.pins, inputs=self.inputs)) or kernel.placed(self.pins)
        if placed is None or any(line.form not in self.forms for line in placed.code):
            return None
        is_placed = all(
            wanted in (None, got) for wanted, got in zip(self._places_beside(placed.inputs), placed.outputs)
        )
        return replace(placed, spec=self.spec) if is_placed else None

    def kernel(self, code: Sequence[Instruction], outputs: Registers) -> Kernel:
        """The kernel of a program. `outputs` lists the registers of all outputs in a row."""
        assumed, written = dict[str, int](), set[str]()
        for line in code:
            assumed |= {name: self.constants[name] for name in sorted(line.reads - written) if name in self.constants}
            written |= line.writes
        groups = tuple(chunks(outputs, self.span)[: len(self.spec.output_names)])
        return Kernel(self.target, self.spec, tuple(code), self.inputs, groups, assumed)
