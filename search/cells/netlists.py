"""Netlists of a library's cells, as the native annealer holds them and as kernels."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from ...isa.cells import Cell
from ...isa.kernel import Kernel, Spec
from ...isa.program import Instruction, rename, virtual
from ...isa.target import Target
from ...specs.gf2 import set_bits
from ...specs.matrix import Matrix
from ...support.errors import NoProgramError
from ...support.graphs import gate_depths
from .. import _native


@dataclass(frozen=True)
class CellNetlist:
    """A netlist of cells.

    The inputs are the first nodes, and each gate makes the next. A gate is its cell and its operands.
    """

    inputs: int
    gates: tuple[tuple[Cell, tuple[int, ...]], ...]
    outputs: tuple[int, ...]

    @staticmethod
    def of(kernel: Kernel, cells: Sequence[Cell]) -> "CellNetlist":
        by_syntax = {cell.form.syntax: cell for cell in cells}
        nodes = {group[0]: node for node, group in enumerate(kernel.inputs)}
        gates = list[tuple[Cell, tuple[int, ...]]]()
        for line in kernel.code:
            cell = by_syntax[line.form.syntax]
            # A gate that makes a constant may read any net.
            gates.append((cell, tuple(nodes.get(line.registers_of(name)[0], 0) for name in cell.inputs)))
            nodes[line.registers_of(cell.output)[0]] = len(kernel.inputs) + len(gates) - 1
        return CellNetlist(len(kernel.inputs), tuple(gates), tuple(nodes[group[0]] for group in kernel.outputs))

    @staticmethod
    def of_native(found: _native.CellNetlist, inputs: int, cells: Sequence[Cell]) -> "CellNetlist":
        gates = tuple((cells[g.cell], tuple(g.operands[: len(cells[g.cell].inputs)])) for g in found.gates)
        return CellNetlist(inputs, gates, tuple(found.outputs))

    def native(self, cells: Sequence[Cell]) -> _native.CellNetlist:
        gates = [_native.CellGate(cells.index(cell), (*operands, 0, 0, 0, 0)[:4]) for cell, operands in self.gates]
        return _native.CellNetlist(gates, self.outputs)

    @property
    def output_depths(self) -> list[int]:
        gates = (([node], operands) for node, (_, operands) in enumerate(self.gates, self.inputs))
        depths = [0] * self.inputs + gate_depths(gates)
        return [depths[node] for node in self.outputs]

    def kernel(self, target: Target, spec: Spec) -> Kernel:
        code = [
            cell.instruction(virtual(node), list(map(virtual, operands)))
            for node, (cell, operands) in enumerate(self.gates, self.inputs)
        ]
        inputs, outputs = list(map(virtual, range(self.inputs))), list(map(virtual, self.outputs))
        names = net_names(target, code, inputs, outputs)
        sides = (tuple((net,) for net in rename(side, names)) for side in (inputs, outputs))
        return Kernel(target, spec, tuple(line.renamed(names) for line in code), next(sides), next(sides))


def balanced_trees(matrix: Matrix, xor: Cell) -> CellNetlist:
    """The shallowest netlist of XORs: a tree for each row."""
    gates = list[tuple[Cell, tuple[int, ...]]]()

    @cache
    def summed(inputs: tuple[int, ...]) -> int:
        if len(inputs) == 1:
            return inputs[0]
        half = len(inputs) // 2
        gates.append((xor, (summed(inputs[:half]), summed(inputs[half:])) if inputs else (0, 0)))
        return matrix.inputs + len(gates) - 1

    outputs = tuple(summed(tuple(set_bits(row))) for row in matrix.rows)
    return CellNetlist(matrix.inputs, tuple(gates), outputs)


def net_names(
    target: Target, code: Sequence[Instruction], inputs: Sequence[str], kept: Collection[str]
) -> dict[str, str]:
    """A net of the target for each net that is written once, the inputs first. If too few, they serve again."""
    last_reads = {net: at for at, line in enumerate(code) for net in line.reads if net not in (*inputs, *kept)}
    free, names = list(target.allocatable), dict[str, str]()

    def take(net: str) -> None:
        if not free:
            raise NoProgramError(f"no program was found: the circuit needs more nets than {target.name} has")
        names[net] = free.pop(0)

    for net in inputs:
        take(net)
    for at, line in enumerate(code):
        take(*line.writes)
        free += (names[net] for net in sorted(line.reads) if last_reads.get(net) == at)
    return names
