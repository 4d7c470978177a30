"""A target's cells, as Verilog models for the simulator and as a Liberty file for synthesis."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...emit.text import comment, identifier
from ...isa.cells import MAX_CELL_INPUTS, Cell, cells_of, in_gate_equivalents
from ...isa.program import Instruction
from ...isa.target import Target
from ...support.errors import InputError
from .logic import expression
from .verilog import ONE, ZERO, Module, Nets

PINS = "abcd"[:MAX_CELL_INPUTS]
_INVERTER, _BUFFER, _XOR, _XNOR = 0b01, 0b10, 0b0110, 0b1001
_SUMS = {_XOR: "a ^ b", _XNOR: "~(a ^ b)"}


class _Gate(NamedTuple):
    name: str
    inputs: int
    table: int
    area: float

    @property
    def function(self) -> str:
        if self.inputs == 2 and self.table in _SUMS:
            return _SUMS[self.table]
        rows = set(range(1 << self.inputs))
        true = {row for row in rows if self.table >> row & 1}
        return expression(PINS[: self.inputs], true, rows - true)


@dataclass(frozen=True)
class Library:
    target: Target

    def __post_init__(self) -> None:
        name = self.target.name
        if not self.target.has_areas:
            raise InputError(f"--cells takes a library whose gates have areas, such as nangate45; {name} has none")
        if not self.target.cells.flip_flop:
            raise InputError(f"{name} has no flip-flop; give its area as flip_flop under [cells]")
        if not self._named(1, _INVERTER) or not self.buffer:
            raise InputError(f"{name} needs an inverter and a buffer, for synthesis")

    @property
    def name(self) -> str:
        return identifier(self.target.name)

    @property
    def models_file(self) -> str:
        return f"{self.name}_cells.v"

    @property
    def liberty_file(self) -> str:
        return f"{self.name}_cells.lib"

    @property
    def flip_flop(self) -> str:
        return f"{self.name}__flip_flop"

    @cached_property
    def _gates(self) -> dict[Cell, _Gate]:
        cells = cells_of(self.target)
        names = [identifier(f"{self.name}_{cell.form.mnemonic}") for cell in cells]
        unique = [name if names.count(name) == 1 else f"{name}__{at}" for at, name in enumerate(names)]
        return {
            cell: _Gate(name, len(cell.inputs), cell.table, self._area(cell.form.area))
            for cell, name in zip(cells, unique)
        }

    def _area(self, area: float) -> float:
        return float(in_gate_equivalents(self.target, area))

    def _named(self, inputs: int, table: int) -> str | None:
        return next((gate.name for gate in self._gates.values() if (gate.inputs, gate.table) == (inputs, table)), None)

    @property
    def buffer(self) -> str | None:
        return self._named(1, _BUFFER)

    @property
    def xor_area(self) -> float:
        """The area of the smallest XOR in GE, or 0 if there is none."""
        return min((gate.area for gate in self._gates.values() if (gate.inputs, gate.table) == (2, _XOR)), default=0)

    def write(self, module: Module, code: Sequence[Instruction], nets: dict[str, str]) -> None:
        """Writes a netlist as instances of the cells. `nets` has the wire of each of its nets, and gains the new."""
        by_syntax = {cell.form.syntax: cell for cell in self._gates}
        for line in code:
            cell = by_syntax[line.form.syntax]
            # A gate that makes a constant may read any net.
            sources: Nets = [nets.get(line.registers_of(name)[0], ZERO) for name in cell.inputs]
            nets[line.registers_of(cell.output)[0]] = module.gate(self._gates[cell].name, sources)

    def models(self) -> str:
        lines = comment(
            [
                f"Models of the cells of {self.target.name}, each with its output first.",
                "For synthesis with the real library, make each module an instance of its cell.",
            ]
        )
        for gate in self._gates.values():
            ports = ", ".join(["output y", *(f"input {pin}" for pin in PINS[: gate.inputs])])
            lines += [f"module {gate.name} ({ports});", f"  assign y = {gate.function};", "endmodule", ""]
        lines += [
            "// Only a synthesised netlist has these. They power up at random.",
            f"module {self.flip_flop} (output reg q, input clk, input d);",
            "`ifndef SYNTHESIS",
            "  initial q = $random;",
            "`endif",
            "  always @(posedge clk) q <= d;",
            "endmodule",
        ]
        return "\n".join([*lines, ""])

    def liberty(self) -> str:
        lines = [
            *comment([f"The cells of {self.target.name}: functions, and areas in GE."]),
            f"library({self.name}) {{",
        ]
        for gate in self._gates.values():
            function = gate.function.replace("~", "!").replace(ZERO, "0").replace(ONE, "1")
            lines += [
                f"  cell({gate.name}) {{",
                f"    area: {gate.area:.6f};",
                f'    pin(y) {{ direction: output; function: "{function}"; }}',
                *(f"    pin({pin}) {{ direction: input; }}" for pin in PINS[: gate.inputs]),
                "  }",
            ]
        lines += [
            f"  cell({self.flip_flop}) {{",
            f"    area: {self._area(self.target.cells.flip_flop):.6f};",
            '    ff(state, not_state) { clocked_on: "clk"; next_state: "d"; }',
            '    pin(q) { direction: output; function: "state"; }',
            "    pin(clk) { direction: input; clock: true; }",
            "    pin(d) { direction: input; }",
            "  }",
        ]
        return "\n".join([*lines, "}", ""])
