"""The three architectures. Each stores what enters it, and gives back a round of it one round's cycles later.

A value is a list with the nets of each share. Only the S-boxes see more than one share.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from ...sboxes.table import Sbox
from ...specs.gf2 import Rows, applied, identity, product
from ...support.errors import InputError
from ...support.sequences import chunks
from ..spec.graph import ones
from .circuits import Box, Circuits, substituted
from .grid import Grid, column_bits, grid_of
from .queues import Queue, queue_module, queue_of
from .rounds import Layer, Output, Rounds, Substitution
from .steps import Positions, Signals
from .verilog import ONE, ZERO, Module, Nets, joined, literal, xor_of

Shared = list[Nets]


class Datapath(ABC):
    positions: Positions
    # For each cycle of a round: the bits of the state that pass the ports.
    beats: Sequence[Sequence[int]]

    def __init__(self, rounds: Rounds, circuits: Circuits, shares: int, is_complemented: bool) -> None:
        """With `is_complemented`, every share of what enters is complemented."""
        if shares > 1 and not rounds.is_invertible:
            raise InputError(
                "--shares needs invertible linear layers, and invertible S-boxes that replace their inputs"
            )
        self.rounds, self.circuits, self.shares, self.is_complemented = rounds, circuits, shares, is_complemented
        self.signals = Signals()
        self.fresh_bits = 0

    @property
    def width(self) -> int:
        return len(self.beats[0])

    @property
    def port_bits(self) -> list[list[int]]:
        """For each cycle of a round: the bit of the block that each bit of the ports carries."""
        return [[self.rounds.input_bits[bit] for bit in beat] for beat in self.beats]

    def named(self, name: str, share: int) -> str:
        return f"{name}_share{share}" if self.shares > 1 else name

    def _box(self, table: Sbox, is_complemented: bool) -> Box:
        """The complements of an even number of shares cancel."""
        mask = ones(table.inputs) if is_complemented and self.shares % 2 else 0
        return self.circuits.box(table, self.shares, mask)

    def _substituted(self, module: Module, box: Box, value: Shared) -> Shared:
        first = self.fresh_bits
        self.fresh_bits += box.fresh_bits * len(value[0]) // box.table.inputs
        fresh = [f"fresh[{at}]" for at in range(first, self.fresh_bits)]
        return substituted(module, "substituted", box, value, fresh)

    @abstractmethod
    def write(self, module: Module, entering: Shared, inputs: Shared) -> Shared:
        """The round without its key and its constant. It takes in the core's inputs only if they are to be mixed."""


class RoundDatapath(Datapath):
    """The whole state at once. A shared S-box of several stages makes a pipeline, with a block in each stage."""

    def __init__(self, rounds: Rounds, circuits: Circuits, shares: int, is_complemented: bool) -> None:
        super().__init__(rounds, circuits, shares, is_complemented)
        self._boxes = {table: self._box(table, is_complemented) for table in rounds.boxes}
        self.positions = Positions(1, max(box.stages for box in self._boxes.values()))
        self.beats = [range(rounds.width)] * self.positions.period

    @property
    def port_bits(self) -> list[list[int]]:
        return [list(beat) for beat in self.beats]

    def _delayed(self, module: Module, value: Shared, stages: int) -> Shared:
        """A value that has passed so many stages, at the end of the pipeline."""
        for _ in range(stages, self.positions.period):
            value = [module.register(self.named("delayed", share), nets) for share, nets in enumerate(value)]
        return value

    def _passed(self, module: Module, value: Shared) -> Shared:
        if self.is_complemented and self.shares % 2:
            value = [module.wire("passing", len(value[0]), f"~{joined(value[0])}"), *value[1:]]
        # An S-box's output share never sees the input share of its number, and a multiplexer may bring these to it.
        return self._delayed(module, [*value[1:], value[0]], 1)

    def _layers(self, module: Module, state: Shared) -> Shared:
        """Each S-box is built once, however many layers have it."""
        made: dict[Output | int, Sequence[str]] = {}
        for table, uses in self.rounds.boxes.items():
            box, given = self._boxes[table], [[nets[bit] for use in uses for bit in use.inputs] for nets in state]
            value = self._delayed(module, self._substituted(module, box, given), box.stages)
            made.update(zip((Output(use, bit) for use in uses for bit in range(table.outputs)), zip(*value)))
        if passing := sorted({each for layer in self.rounds.layers for each in layer if isinstance(each, int)}):
            made.update(zip(passing, zip(*self._passed(module, [[nets[bit] for bit in passing] for nets in state]))))
        width = max(self.rounds.width, *map(len, self.rounds.layers))

        def nets_of(share: int, layer: Layer) -> Nets:
            return [made[each][share] for each in layer] + [ZERO] * (width - len(layer))

        layers = [step.layer for step in self.rounds.steps]
        return [
            self.signals.chosen(module, self.named("chosen", share), layers, partial(nets_of, share))
            for share in range(self.shares)
        ]

    def write(self, module: Module, entering: Shared, inputs: Shared) -> Shared:
        module.note("The state, and its S-boxes.")
        rounds, mixed = self.rounds, []
        state = [module.register(self.named("state", share), nets) for share, nets in enumerate(entering)]
        chosen = self._layers(module, state)
        module.note("The linear layer, which the input passes too." if rounds.mixes_input else "The linear layer.")
        matrices = [step.matrix if step.layer or rounds.mixes_input else None for step in rounds.steps]
        for share, (nets, given) in enumerate(zip(chosen, inputs)):
            if rounds.mixes_input:
                either = f"taking ? {joined(given)} : {joined(nets[: len(given)])}"
                nets = module.wire(self.named("unmixed", share), len(given), either) + nets[len(given) :]
            linear = partial(self.circuits.linear, module, self.named("mixed", share), inputs=nets)
            layer = self.signals.chosen(module, self.named("chosen_layer", share), matrices, linear)
            mixed.append(module.wire(self.named("layer", share), len(layer), joined(layer)))
        return mixed


def _only_box(rounds: Rounds) -> Sbox | None:
    """The table, if every round puts the whole state through it, cell by cell."""
    table = next(iter(rounds.boxes))
    cells = chunks(range(rounds.width), table.inputs)
    whole = tuple(Output(Substitution(table, cell), bit) for cell in cells for bit in range(table.inputs))
    return table if rounds.layers == [whole] else None


class _SerialDatapath(Datapath):
    """The state streams through queues that turn its rows, and then through the S-boxes and the mixing."""

    # From the row that is the least significant at the ports.
    queues: Sequence[Queue]

    def __init__(self, rounds: Rounds, circuits: Circuits, shares: int, is_complemented: bool) -> None:
        super().__init__(rounds, circuits, shares, is_complemented)
        if (table := _only_box(rounds)) is None:
            raise InputError("a serial core needs one S-box on the whole state, the same in all rounds; use round")
        matrices = {step.matrix for step in rounds.steps if step.layer}
        if len(matrices) > 1 or rounds.mixes_input or rounds.input_bits != rounds.output_bits:
            raise InputError("a serial core needs one linear layer, after the S-boxes of every round; use round")
        if (grid := grid_of(matrices.pop(), table.inputs)) is None:
            raise InputError("a serial core needs a linear layer that turns rows and then mixes columns; use round")
        self.grid: Grid = grid
        self._table: Sbox = table

    @abstractmethod
    def _purpose(self, queue: int) -> str: ...

    @abstractmethod
    def _mixed(self, module: Module, share: int, substituted: Nets) -> Nets: ...

    def write(self, module: Module, entering: Shared, inputs: Shared) -> Shared:
        return self.computed(module, self.queued(module, entering))

    def queued(self, module: Module, entering: Shared, turns: tuple[str, str] = (ONE, ONE)) -> Shared:
        """The heads of the queues. `turns` says whether to turn the state that enters, and the one before it."""
        module.note("The state, in shift registers that turn its rows.")
        bits = self.grid.cell_bits
        heads = [module.wire(self.named("head", share), self.width) for share in range(self.shares)]
        for number, queue in reversed(list(enumerate(self.queues))):
            bypasses = []
            for swap in queue.swaps:
                condition = self.positions.among(swap.bypasses)
                if turns != (ONE, ONE):
                    earlier = range(swap.offset)
                    later = set(range(self.positions.period)) - set(earlier)
                    parts = [(turns[0], swap.bypasses & later), (turns[1], swap.bypasses - later)]
                    condition = " | ".join(f"{flag} & ({self.positions.among(at)})" for flag, at in parts if at)
                bypasses.append(module.bit("bypass", condition))
            part = slice(number * bits, (number + 1) * bits)
            made = queue_module(self.circuits, queue, bits, self._purpose(number))
            for share, (nets, head) in enumerate(zip(entering, heads)):
                module.instance(
                    made, self.named("queue", share), clk="clk", bypass=bypasses, x=nets[part], y=head[part]
                )
        return heads

    def computed(self, module: Module, heads: Shared) -> Shared:
        every = frozenset(range(self.positions.period))
        complemented = [
            every - each.complemented if self.is_complemented else each.complemented for each in self.queues
        ]
        # The S-box takes what most cells are, and the others are inverted.
        is_complemented = 2 * sum(map(len, complemented)) > len(every) * len(self.queues)
        box = self._box(self._table, is_complemented)
        if box.stages > 1:
            raise InputError(
                f"the shared S-box takes {box.stages} stages, and a serial core has room for one; use round"
            )
        flips = [self.positions.among(every - each if is_complemented else each) for each in complemented]
        if self.shares % 2 and set(flips) != {ZERO}:
            module.note("The multiplexers have inverted some cells more often than others.")
            nets = [flip if flip in (ZERO, ONE) else module.bit("flip", flip) for flip in flips]
            mask = joined([net for net in nets for _ in range(self.grid.cell_bits)])
            heads = [module.wire("levelled", self.width, f"{joined(heads[0])} ^ {mask}"), *heads[1:]]
        module.note("The S-boxes, and the mixing of a column.")
        return [self._mixed(module, share, nets) for share, nets in enumerate(self._substituted(module, box, heads))]


class ColumnDatapath(_SerialDatapath):
    """A column in each cycle, with a queue for each row."""

    def __init__(self, rounds: Rounds, circuits: Circuits, shares: int, is_complemented: bool) -> None:
        super().__init__(rounds, circuits, shares, is_complemented)
        columns = self.grid.columns
        self.positions = Positions(1, columns)
        self.beats = [column_bits(cells) for cells in self.grid.cells]
        self.queues = [queue_of([shift], columns, columns) for shift in reversed(self.grid.shifts)]

    def _purpose(self, queue: int) -> str:
        row = self.grid.rows - 1 - queue
        return f"holds row {row} and turns it left by {self.grid.shifts[row]}"

    def _mixed(self, module: Module, share: int, substituted: Nets) -> Nets:
        return self.circuits.linear(module, self.named("mixed", share), self.grid.mixing, substituted)


class CellDatapath(_SerialDatapath):
    """A cell in each cycle. One column of the state lies in the mixing, and the rest in one queue."""

    def __init__(self, rounds: Rounds, circuits: Circuits, shares: int, is_complemented: bool) -> None:
        super().__init__(rounds, circuits, shares, is_complemented)
        grid = self.grid
        self.positions = Positions(grid.rows, grid.columns)
        self.beats = [cell for cells in grid.cells for cell in cells]
        self.queues = [queue_of(grid.shifts, grid.columns, self.positions.period - grid.rows)]

    def _purpose(self, queue: int) -> str:
        return f"turns the rows left by {', '.join(map(str, self.grid.shifts))}"

    def _mixed(self, module: Module, share: int, substituted: Nets) -> Nets:
        mixing, bits = self.grid.mixing, self.grid.cell_bits
        if _is_recursive(mixing, bits):
            return self._filtered(module, share, substituted)
        column = module.declare(self.named("column", share), len(mixing), "reg")
        moved = substituted + column[:-bits]
        mixed = self.circuits.linear(module, self.named("mixed", share), mixing, moved)
        module.clocked(column, f"column_ends ? {joined(mixed)} : {joined(moved)}")
        return column[-bits:]

    def _filtered(self, module: Module, share: int, cell: Nets) -> Nets:
        """A recursive matrix as a filter in transposed form, in which each register holds a partial sum.

        Every result is the same sum of the cells before it: the column's later inputs, and its earlier results.
        """
        rows, bits, size = self.grid.rows, self.grid.cell_bits, len(self.grid.mixing)
        first, named = self.grid.mixing[-bits:], partial(self.named, share=share)
        # A result may reach the S-box in the same cycle, and its glitches would then bring all other shares of it to
        # the taps. So with shares the registers stand before the sums, which takes one cell more.
        delay = int(self.shares > 1)
        result = fed_back = module.declare(named("mixed"), bits)
        if delay:
            cell, fed_back = module.register(named("newest"), cell), module.register(named("fed_back"), result)
        taps = cell
        for row in range(1, rows):
            is_input = module.bit("is_input", self.positions.in_rows([(at + delay) % rows for at in range(row, rows)]))
            taps = self.circuits.selected_complement(module, named("tap"), is_input, cell, fed_back) + taps
        products = tuple(form & ones(bits) << start for start in range(0, size, bits) for form in first)
        terms = self.circuits.linear(module, named("products"), products, taps)
        held = module.declare(named("partial_sums"), size - delay * bits, "reg")
        sums = module.wire(named("sums"), size, xor_of(held[bits - size :] + [ZERO] * bits, terms))
        module.clocked(held, joined(sums[delay * bits :]))
        # All taps but one are complemented, which adds a constant to each result.
        offset = literal(applied(first, ones(size - bits)), bits)
        module.assign(result, f"{joined((sums if delay else held)[:bits])} ^ {offset}")
        return result


def _is_recursive(mixing: Rows, bits: int) -> bool:
    """Whether the matrix is a power of a companion matrix: each step moves the cells up, and puts one sum below."""
    step, power = mixing[-bits:] + identity(len(mixing) - bits), identity(len(mixing))
    for _ in chunks(mixing, bits):
        power = product(step, power)
    return power == mixing


DATAPATHS: dict[str, type[Datapath]] = {"round": RoundDatapath, "column": ColumnDatapath, "cell": CellDatapath}
