"""A machine on numbers that notes what passes to and from memory."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .domain import Value
from .machine import Machine
from .program import Instruction


class Access(NamedTuple):
    address: int
    size: int
    value: int


@dataclass
class Recorder(Machine):
    """A machine that lists the loads and the stores of its latest instruction."""

    loads: list[Access] = field(default_factory=list)
    stores: list[Access] = field(default_factory=list)

    def step(self, instruction: Instruction) -> None:
        self.loads, self.stores = [], []
        self.execute(instruction)

    def load(self, memory: str, address: Value, size: int) -> Value:
        self.loads.append(Access(address, size, super().load(memory, address, size)))
        return self.loads[-1].value

    def store(self, memory: str, address: Value, value: Value, size: int) -> None:
        self.stores.append(Access(address, size, value))
        super().store(memory, address, value, size)
