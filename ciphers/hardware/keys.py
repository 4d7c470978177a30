"""Writes what each round adds to the state: its key and its constant."""

from ...sboxes.table import Sbox
from ...specs.gf2 import Rows
from ..spec.graph import Kind
from .circuits import Circuits, substituted
from .schedule import MAX_KEY_CHOICES, Operation, Schedule
from .steps import Signals
from .verilog import ONE, ZERO, Module, Nets, joined, xor_of

_OPERATORS = {Kind.AND: "&", Kind.OR: "|", Kind.ADD: "+", Kind.SUBTRACT: "-", Kind.MULTIPLY: "*"}


class _Writer:
    def __init__(self, module: Module, circuits: Circuits, signals: Signals, schedule: Schedule, key: Nets) -> None:
        self.module, self.circuits, self.signals = module, circuits, signals
        self.variables = [ZERO, *key]
        # A schedule that is written out round by round has too many different maps to search them all.
        self.is_searched = len(set(schedule.keys)) <= MAX_KEY_CHOICES

    def linear(self, name: str, rows: Rows) -> Nets:
        return self.circuits.linear(self.module, name, rows, self.variables, self.is_searched)

    def plus(self, name: str, value: Nets, constant: Nets) -> Nets:
        if set(value) == {ZERO}:
            return constant
        return value if set(constant) == {ZERO} else self.module.wire(name, len(value), xor_of(value, constant))

    def operate(self, operation: Operation) -> None:
        constant = self.signals.of(operation.constants, len(operation.operands))
        operands = self.plus("key_operands", self.linear("key_sums", operation.operands), constant)

        def through(table: Sbox) -> Nets:
            return substituted(self.module, "key_substituted", self.circuits.box(table, 1), [operands], [])[0]

        if operation.kind is Kind.SUBSTITUTE:
            self.variables += self.signals.chosen(self.module, "key_chosen", operation.tables, through)
        else:
            first, second = joined(operands[: operation.width]), joined(operands[operation.width :])
            value = f"{first} {_OPERATORS[operation.kind]} {second}"
            self.variables += self.module.wire("key_result", operation.width, value)


def write_addend(
    module: Module, circuits: Circuits, signals: Signals, schedule: Schedule, key: Nets, wraps: str
) -> Nets:
    """The nets of what the present step adds to the whole state. `wraps` holds in the last cycle of each step."""
    state = key
    if schedule.following:
        module.note("The key schedule takes one step in each round.")
        state = register = module.declare("key_register", len(key), "reg")
        if not schedule.starts_late:
            state = module.wire("key_state", len(key), f"taking ? {joined(key)} : {joined(register)}")
    elif key:
        module.note("Each round key comes straight from the key, which stays at its port.")
    writer = _Writer(module, circuits, signals, schedule, state)
    for operation in schedule.operations:
        writer.operate(operation)
    if schedule.following:
        following = xor_of(writer.linear("key_sums", schedule.following), signals.of(schedule.injected, len(key)))
        following = following if wraps == ONE else f"{wraps} ? {following} : {joined(state)}"
        module.clocked(register, f"taking ? {joined(key)} : {following}" if schedule.starts_late else following)
    round_key = signals.chosen(module, "round_key", schedule.keys, lambda rows: writer.linear("key_sums", rows))
    return writer.plus("key_and_constant", round_key, signals.of(schedule.constants, len(round_key)))
