"""A circuit that belongs to no target: gates as truth tables, on numbered values."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from ..support.errors import InputError
from .table import Sbox
from .truth_tables import all_ones, apply_table

# The orders of the inputs that are tried, times the gates.
MAX_FITTING_WORK = 200_000


@dataclass(frozen=True)
class Netlist:
    """A circuit.

    The inputs are the first values, and each gate makes the next.

    A gate is its table and its operands. Bit a + 2b + 4c of the table is the result for operands a, b and c.
    """

    inputs: int
    gates: tuple[tuple[int, tuple[int, ...]], ...]
    outputs: tuple[int, ...]

    def values(self, inputs: Sequence[int], ones: int) -> list[int]:
        values = list(inputs)
        for table, operands in self.gates:
            values.append(apply_table(table, [values[operand] for operand in operands], ones))
        return values

    def fitted(self, sbox: Sbox) -> tuple["Netlist", tuple[int, ...]]:
        """This netlist on the S-box's inputs and outputs, found by truth tables; and the bit of each old input."""
        bits, tables, ones = range(sbox.inputs), sbox.input_tables, all_ones(sbox.inputs)
        wanted = sbox.output_tables
        others = itertools.islice(itertools.permutations(bits, self.inputs), MAX_FITTING_WORK // (len(self.gates) + 1))
        closest = list(range(sbox.outputs))
        for order in itertools.chain([tuple(bits[: self.inputs]), tuple(bits[::-1][: self.inputs])], others):
            values = [*tables, *self.values([tables[bit] for bit in order], ones)[self.inputs :]]
            missing = [output for output, table in enumerate(wanted) if table not in values]
            if not missing:
                numbers = [*order, *range(sbox.inputs, len(values))]
                gates = tuple((table, tuple(numbers[n] for n in operands)) for table, operands in self.gates)
                return Netlist(sbox.inputs, gates, tuple(map(values.index, wanted))), order
            closest = min(closest, missing, key=len)
        names = ", ".join(sbox.output_names[output] for output in closest)
        raise InputError(f"it does not compute this S-box: none of its values is {names}")
