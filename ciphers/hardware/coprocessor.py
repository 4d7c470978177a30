"""A permutation's column datapath behind a register of one row, on a 16-bit bus.

Nothing in the datapath can stand still, so between permutations the state circles in its queues with no row turned.
A command exchanges one row with the register as it comes by, and may start a permutation in the same pass.
"""

from dataclasses import dataclass

from ...support.errors import InputError
from ...support.sequences import chunks
from .circuits import Circuits
from .core import addend_of, variants_note
from .datapaths import ColumnDatapath
from .grid import Grid
from .rounds import Rounds
from .steps import Counter
from .verilog import ZERO, Module, Nets, choice_of, joined, width_for, xor_of

BUS_BITS = 16


@dataclass(frozen=True)
class Registers:
    """What the bus sees. The row's words come first, the least significant at address 0, and then the command."""

    rows: int
    row_bits: int
    variants: int

    @property
    def command_address(self) -> int:
        return -(-self.row_bits // BUS_BITS)

    @property
    def address_bits(self) -> int:
        return width_for(self.command_address + 1)

    # The command has the row's number in its lowest bits, and then these.
    @property
    def replace_bit(self) -> int:
        return width_for(self.rows)

    @property
    def permute_bit(self) -> int:
        return self.replace_bit + 1

    @property
    def variant_bit(self) -> int:
        return self.replace_bit + 2

    @property
    def command_bits(self) -> int:
        return self.variant_bit + width_for(self.variants)


@dataclass(frozen=True)
class Coprocessor:
    module: Module
    registers: Registers
    grid: Grid


def _summary(title: str, rounds: Rounds, registers: Registers) -> list[str]:
    address = registers.command_address
    return [
        f"{title}, as a coprocessor on a bus of {BUS_BITS} bits.",
        "",
        f"Addresses 0 to {address - 1} hold a row of {registers.row_bits} bits, the least significant word first.",
        f"Address {address} takes a command. It reads as 1 until that is done; write nothing meanwhile.",
        "A command leaves in the register the XOR of it and a row of the state. The row gets the same, or with "
        "`replace` what the register held. A permutation may follow, and the next command waits for its end.",
        f"Bits {registers.replace_bit - 1}:0 number the row, from the top. Bit {registers.replace_bit} is `replace`, "
        f"and bit {registers.permute_bit} `permute`. The variant stands above them: {variants_note(rounds)}.",
    ]


def _write_bus(module: Module, registers: Registers, row: Nets, command: Nets, shifted: Nets) -> None:
    module.note("The bus. The row's register moves by a cell in each cycle of an exchange.")
    last = registers.command_address
    written = [f"write_data[{at}]" for at in range(BUS_BITS)]
    words = [list(word) for word in chunks(row, BUS_BITS)]
    for address, (word, moved) in enumerate(zip(words, chunks(shifted, BUS_BITS))):
        writes = module.bit(f"writes_word{address}", f"write & address == {address}")
        cases = [("exchanging", joined(moved)), (writes, joined(written[: len(word)]))]
        module.clocked(word, choice_of(cases, joined(word)))
    commands = module.bit("writes_command", f"write & address == {last}")
    module.clocked(command, f"{commands} ? {joined(written[: len(command)])} : {joined(command)}")
    module.clocked(["pending"], f"~reset & ({commands} | pending & ~(exchanging & round_ends))")
    padded = [joined((word + [ZERO] * BUS_BITS)[:BUS_BITS]) for word in (*words, ["pending"])]
    module.assign(
        ["read_data"], choice_of([(f"address == {at}", word) for at, word in enumerate(padded[:-1])], padded[-1])
    )


def _write_control(module: Module, datapath: ColumnDatapath, variant: Nets, permutes: str) -> None:
    module.note("The control. Each pass of the state is a round, an exchange, or idle.")
    counter = Counter(datapath.signals, [len(run) for run in datapath.rounds.runs])
    datapath.positions.count(module, "reset")
    step, held = module.declare("step", counter.width, "reg"), module.declare("running_variant", len(variant), "reg")
    if variant:
        module.clocked(held, f"running ? {joined(held)} : {joined(variant)}")
    advanced = f"round_ends ? {counter.following(step)} : {joined(step)}"
    module.clocked(step, f"running ? ({advanced}) : ({counter.first(variant)})")
    module.assign(["will_run"], f"exchanging & {permutes} | running & ~({counter.is_at(-1, step, held)})")
    module.clocked(["running"], "~reset & (round_ends ? will_run : running)")
    module.clocked(["exchanging"], "~reset & (round_ends ? pending & ~exchanging & ~will_run : exchanging)")
    counter.decode(module, step)


def coprocessor_of(title: str, rounds: Rounds, circuits: Circuits) -> Coprocessor:
    if not rounds.overlaps:
        raise InputError("--coprocessor needs a permutation that does nothing before its first S-boxes")
    datapath = ColumnDatapath(rounds, circuits, shares=1, is_complemented=False)
    grid, bits = datapath.grid, datapath.grid.cell_bits
    registers = Registers(grid.rows, grid.columns * bits, len(rounds.variants))
    if registers.command_bits > BUS_BITS:
        raise InputError(f"a command would need {registers.command_bits} bits, but the bus has {BUS_BITS}")
    module = Module(circuits.prefix, _summary(title, rounds, registers))
    for name, width in ("clk", None), ("reset", None), ("write", None), ("address", registers.address_bits):
        module.port("input", name, width)
    module.port("input", "write_data", BUS_BITS)
    module.port("output", "read_data", BUS_BITS)
    datapath.positions.declare(module)
    for name in ("pending", "exchanging", "running"):
        module.declare(name, kind="reg")
    module.declare("will_run")
    row, command = (
        module.declare("row", registers.row_bits, "reg"),
        module.declare("command", registers.command_bits, "reg"),
    )
    entering = module.declare("entering", datapath.width)

    heads = datapath.queued(module, [entering], turns=("will_run", "running"))
    (mixed,) = datapath.computed(module, heads)
    addend = addend_of(module, datapath, datapath.signals.of([step.constant for step in rounds.steps], rounds.width))
    result = module.wire("result", datapath.width, xor_of(mixed, addend))
    passing = circuits.selected_complement(module, "complement", "running", result, heads[0])

    module.note("The exchange of one row with the register.")
    cells, number = [list(cell) for cell in reversed(chunks(passing, bits))], joined(command[: registers.replace_bit])
    chosen = [module.bit(f"row{at}_exchanged", f"exchanging & {number} == {at}") for at in range(grid.rows)]
    picked = " | ".join(f"{{{bits}{{{flag}}}}} & {joined(cell)}" for flag, cell in zip(chosen, cells))
    total = module.wire("total", bits, f"~({picked}) ^ {joined(row[-bits:])}")
    new = module.wire(
        "new_complement", bits, f"~({command[registers.replace_bit]} ? {joined(row[-bits:])} : {joined(total)})"
    )
    for flag, cell, to in zip(chosen, cells, reversed(chunks(entering, bits))):
        module.assign(list(to), joined(circuits.selected_complement(module, "cell_entering", flag, new, cell)))
    _write_bus(module, registers, row, command, total + row[:-bits])
    _write_control(module, datapath, command[registers.variant_bit :], command[registers.permute_bit])
    return Coprocessor(module, registers, grid)
