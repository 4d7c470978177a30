"""Calls an assembled routine on unknown bits, and asks for inputs on which its result is wrong."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..isa.target import Target
from ..support.sequences import chunks
from ..verify.symbolic.bits import Bit, Bits, NoVerdictError, constant, number_of, top_atom
from ..verify.symbolic.execution import Execution
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.memory import Entry
from ..verify.symbolic.places import Cell, Place, stack_arguments, width_of
from ..verify.symbolic.program import Program
from ..verify.symbolic.sweeping import refute
from .calls import Buffers, Call, bytes_of

# By name, and as they lie in memory: the inputs of a run on which the code is wrong.
FailingInputs = dict[str, bytes]


def call_from_c(target: Target, role: str, name: str, address: int, arguments: Sequence[str | int]) -> Call:
    """A call by the target's ABI. Each argument is a buffer by its name, or a number."""
    if len(arguments) > len(target.abi.arguments):
        raise NoVerdictError(f"{name} has more than the {len(target.abi.arguments)} arguments that can be passed")
    return Call(role, name, address, tuple(zip(target.abi.arguments, arguments)))


@dataclass(frozen=True)
class Caller:
    program: Program
    # Of each buffer.
    addresses: Mapping[str, int]
    # The places that hold a known number on entry.
    assumed: Mapping[Place, int]
    # The buffers that the code finds by itself.
    fixed: frozenset[str] = frozenset()

    @classmethod
    def from_c(cls, program: Program, addresses: Mapping[str, int]) -> "Caller":
        return cls(program, addresses, dict[Place, int](program.target.abi.constants.items()))

    def spread(self, call: Call, name: str, bits: Bits) -> Iterator[tuple[Place, Bits]]:
        """The places of a buffer, each with its part of the bits."""
        if name in call.values:
            return zip(call.values[name], chunks(bits, self.program.target.word_bits))
        return ((Cell((), at), byte) for at, byte in enumerate(chunks(bits, 8), self.addresses[name]))

    def passed(self, call: Call, buffers: Buffers) -> Iterator[tuple[str, Place, Bits]]:
        """The name, the place and the bits of each part of the buffers that a routine takes, or finds by itself."""
        for name in (name for name in buffers if name in call.arguments or name in self.fixed):
            yield from ((name, place, bits) for place, bits in self.spread(call, name, buffers[name]))

    def numbers(self, call: Call, buffers: Buffers) -> tuple[dict[str, int], dict[int, int]]:
        """The registers that are assumed or are arguments, and the bytes by their addresses, for known buffers."""
        arguments = call.registers(self.addresses, buffers, self.program.target.word_bits)
        registers = {name: value for name, value in self.assumed.items() if isinstance(name, str)}
        registers |= {name: number_of(bits) or 0 for name, bits in arguments.items()}
        parts = self.passed(call, buffers)
        return registers, {place.offset: number_of(bits) or 0 for _, place, bits in parts if isinstance(place, Cell)}

    @property
    def assumed_bytes(self) -> dict[int, int]:
        return {place.offset: value for place, value in self.assumed.items() if isinstance(place, Cell)}

    def run(
        self, logic: Logic, call: Call, buffers: Buffers, memory: Mapping[Place, Bits], keeps_results: bool = False
    ) -> Execution:
        """A run in which all but the buffers, the `memory` and what is assumed is unknown."""
        target = self.program.target
        known = {place: constant(value, width_of(target, place)) for place, value in self.assumed.items()} | {**memory}
        known |= {place: bits for _, place, bits in self.passed(call, buffers)}
        entry = Entry(logic, self.program, known)
        for name, bits in call.registers(self.addresses, buffers, target.word_bits).items():
            if cells := stack_arguments(target, entry.stack_pointer, [name]).get(name):
                known.update(zip((entry.cell(cell) for cell in cells), chunks(bits, 8)))
            else:
                known[name] = bits
        return Execution(entry, call.address, None, keeps_results=keeps_results)

    def after(self, logic: Logic, call: Call, buffers: Buffers) -> dict[str, Bits]:
        """What a call makes of its buffers."""
        run = self.run(logic, call, buffers, {})
        return {
            name: tuple(bit for place, _ in self.spread(call, name, bits) for bit in run.bits(place))
            for name, bits in buffers.items()
        }


def failing_inputs(
    logic: Logic, faults: Iterable[Bit], inputs: Buffers, keys: Collection[str] = ()
) -> FailingInputs | None:
    """Inputs that set one of the `faults`, or None once it is proved that there are none.

    The search for a rare fault picks the inputs named in `keys` at random, and solves for the others.
    """
    data = {top_atom(bit) for name, bits in inputs.items() if name not in keys for bit in bits}
    values = refute(logic, list(faults), data)
    if values is None:
        return None
    return {name: bytes_of(logic.evaluated(bits, values)) for name, bits in inputs.items()}
