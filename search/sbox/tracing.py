"""Recovers the circuit that a kernel computes, from the truth tables of what its instructions read and write."""

import itertools
from collections.abc import Sequence

from ...isa.domain import INTEGERS
from ...isa.kernel import Kernel
from ...isa.recording import Recorder
from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ...sboxes.truth_tables import all_ones, apply_table
from ...verify.contract import with_address
from .gates import MAX_ARITY, OPERAND_TABLES

_ADDRESS, _STACK = 0x100, 0x8000


def _words(kernel: Kernel, inputs: Sequence[int]) -> list[tuple[list[int], list[int]]]:
    """For each instruction, the words that it reads and those that it writes. Last, as if read, all registers."""
    target = kernel.target
    state = dict.fromkeys(kernel.state_widths, 0) | {"sp": _STACK} | dict(kernel.constants)
    state |= {place: word for group, word in zip(kernel.inputs, inputs) for place in group}
    machine = Recorder(target, INTEGERS, with_address(kernel, INTEGERS, state, _ADDRESS), unwritten=lambda *_: 0)
    kernel.write_memory(machine, _ADDRESS)
    general, words = set(target.general), []
    for line in kernel.code:
        read = [machine.state[name] for name in sorted(line.reads & general)]
        machine.step(line)
        written = [machine.state[name] for name in sorted(line.writes & general)]
        loaded, stored = ([access.value for access in each] for each in (machine.loads, machine.stores))
        words.append((read + loaded, written + stored))
    return [*words, ([machine.state[name] for name in target.general], [])]


def _gate(result: int, operands: Sequence[int], ones: int) -> int | None:
    """The table of a gate that gives this result, if there is one."""
    rows = range(1 << len(operands))
    table = sum(bool(result & apply_table(1 << row, operands, ones)) << row for row in rows)
    is_right = apply_table(table, operands, ones) == result
    return apply_table(table, OPERAND_TABLES[: len(operands)], 0xFF) if is_right else None


def netlist_of(kernel: Kernel, sbox: Sbox) -> tuple[Netlist, dict[str, int]]:
    """A kernel's gates, without outputs, and the value that ends in each register.

    What is no gate of the words that its instruction reads, such as an address, is left out.
    """
    lanes, mask, ones = kernel.target.word_bits, kernel.target.word_mask, all_ones(sbox.inputs)
    given = [table ^ ones if i in kernel.complemented_inputs else table for i, table in enumerate(sbox.input_tables)]
    runs = [_words(kernel, [table >> row & mask for table in given]) for row in range(0, len(sbox.table), lanes)]
    numbers = {table: number for number, table in enumerate(sbox.input_tables)}
    gates: list[tuple[int, tuple[int, ...]]] = []

    def explain(result: int, sources: Sequence[int]) -> None:
        known = [table for table in sources if table in numbers]
        choices = (each for count in range(MAX_ARITY + 1) for each in itertools.combinations(known, count))
        for operands in choices if result not in numbers else ():
            if (table := _gate(result, operands, ones)) is not None:
                numbers[result] = sbox.inputs + len(gates)
                return gates.append((table, tuple(numbers[operand] for operand in operands)))

    def tables(parts: Sequence[list[int]]) -> list[int]:
        return [sum((word & mask) << lanes * at for at, word in enumerate(words)) & ones for words in zip(*parts)]

    for table in given:
        explain(table, [table ^ ones])
    read: list[int] = []
    for parts in zip(*runs):
        read, written = map(tables, zip(*parts))
        for result in written:
            explain(result, read)
    for output in kernel.complemented_outputs:
        explain(sbox.output_tables[output], [sbox.output_tables[output] ^ ones])
    ends = {name: numbers[table] for name, table in zip(kernel.target.general, read) if table in numbers}
    return Netlist(sbox.inputs, tuple(gates), ()), ends
