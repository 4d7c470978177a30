"""The interpreter: runs instructions by their meanings, on integers or on solver terms."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from .domain import Domain, Value, evaluate, join, split
from .operands import Immediate, Label
from .program import Instruction, unread_flags
from .target import Form, Target

# Bytes by their memory's name and their address.
Bytes = dict[tuple[str, int], Value]


def _no_memory(memory: str, address: int) -> Value:
    raise KeyError(f"nothing is known of {memory} at {address:#x}")


@lru_cache(maxsize=4096)
def _plan(form: Form, listed: int, skipped: frozenset[str]) -> tuple[dict[str, int], set[int], list[str]]:
    """What an instruction writes, the nodes that this needs, and the names that those read."""
    meaning = form.compile(listed) if form.list_operand else form.meaning
    writes = {name: node for name, node in meaning.writes.items() if name not in skipped}
    needed = meaning.needed([*writes.values(), *(node for store in meaning.stores for node in store[1:])])
    return writes, set(needed), [meaning.nodes[index].name for index in needed if meaning.nodes[index].op == "var"]


@dataclass
class Machine:
    target: Target
    domain: Domain
    # Registers and flags; also `pc` once an instruction has set it, and `next` for those that read it.
    state: dict[str, Value]
    # Bytes that were written, over those that `unwritten` supplies.
    memory: Bytes = field(default_factory=dict)
    unwritten: Callable[[str, int], Value] = _no_memory
    # Addresses are never symbolic: kernels must not let them depend on data.
    concrete: Callable[[Value], int] = int
    labels: Mapping[str, int] = field(default_factory=dict)

    def run(self, code: Sequence[Instruction], wants_flags: bool = True) -> "Machine":
        """Runs the code. Without `wants_flags`, flags that it does not read are left wrong, which saves most work."""
        idle = frozenset() if wants_flags else unread_flags(self.target, code)
        for instruction in code:
            self.execute(instruction, idle)
        return self

    def execute(self, instruction: Instruction, skipped: Collection[str] = ()) -> None:
        """The `skipped` flags keep their old values."""
        meaning = instruction.meaning
        writes, needed, names = _plan(instruction.form, instruction.listed, frozenset(skipped))
        values = evaluate(
            meaning, self.domain, {name: self._read(instruction, name) for name in names}, self.load, needed
        )
        for name, node in writes.items():
            places = instruction.registers_of(name)
            self.state.update(zip(places, split(self.domain, values[node], self.target.word_bits, len(places))))
        for store in meaning.stores:
            self.store(
                store.memory,
                values[store.address],
                values[store.value],
                meaning.nodes[store.value].width // 8,
            )

    def _read(self, instruction: Instruction, name: str) -> Value:
        kind, operand = instruction.form.operands.get(name), instruction.operands.get(name)
        if isinstance(kind, Immediate | Label):
            number = operand if isinstance(operand, int) else self.labels[str(operand)]
            return self.domain.constant(number, kind.bits)
        parts = [self.state[place] for place in instruction.registers_of(name)]
        return join(self.domain, parts, self.target.word_bits)

    def load(self, memory: str, address: Value, size: int) -> Value:
        start = self.concrete(address)
        places = [(memory, start + offset) for offset in range(size)]
        parts = [self.memory[place] if place in self.memory else self.unwritten(*place) for place in places]
        return join(self.domain, parts, 8)

    def store(self, memory: str, address: Value, value: Value, size: int) -> None:
        for offset, part in enumerate(split(self.domain, value, 8, size)):
            self.memory[memory, self.concrete(address) + offset] = part
