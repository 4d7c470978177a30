"""The search on a cell library. The ordinary engines find a first netlist, and annealing goes on with every cell."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from statistics import fmean
from typing import Any

from ...isa.cells import AREA, Cell, cells_of, depth_of, in_gate_equivalents
from ...isa.kernel import Kernel, Pins
from ...isa.target import Cost, Form, Target
from ...sboxes.table import Sbox
from ...sboxes.truth_tables import monomials
from ...specs.matrix import Matrix
from ...support.errors import InputError, NoProgramError
from ...support.files import digest
from ...support.options import check_positive, flag
from .. import _native
from ..driver import Phase, Search
from ..effort import Effort, StopReason
from ..linear.search import LinearTask
from ..sbox.gates import MAX_ARITY
from ..sbox.search import SboxTask
from ..task import Bound, Found, Model
from .netlists import CellNetlist, balanced_trees

# The share of the budget for the ordinary engines. On a small S-box they only give a start; elsewhere they find the
# structure that annealing then keeps.
START_SHARE, STRUCTURE_SHARE = 0.1, 0.5
# A wave has so many walks, and a walk so many steps for each gate. Half of them go on from the best netlist.
WAVE_RUNS, STEPS_PER_GATE = 4, 5000
# Temperatures, in the mean price of a cell. They did best on the catalogue's S-boxes and matrices with NanGate's cells.
HOT, LARGE_HOT, COLD = 0.3, 0.2, 0.1
MAX_SMALL_GATES = 60
_XOR, _COPY = 0b0110, 0b10
_WORD_BITS = 64
# What only a search with registers can do.
_REGISTER_OPTIONS = (
    "registers",
    "pairs",
    "wide_copies",
    "free_not",
    "in_registers",
    "out_registers",
    "scratch",
    "reserve",
)


@dataclass(frozen=True)
class CellTask:
    """A request for a netlist of a library's cells.

    `plain` is the same request to the ordinary engines, which know no area, no depth and no cell of four inputs.
    """

    plain: SboxTask | LinearTask
    max_depth: int | None = None

    @property
    def target(self) -> Target:
        return self.plain.target

    @property
    def spec(self) -> Sbox | Matrix:
        return self.plain.sbox

    @property
    def pins(self) -> Pins:
        return self.plain.pins

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the netlist may use.

        A matrix is only tried on each input alone, so it takes only the cells that are sums.
        """
        every = cells_of(self.target)
        return every if isinstance(self.spec, Sbox) else tuple(filter(_is_linear, every))

    @cached_property
    def _unit(self) -> Fraction:
        """The largest area, in GE, of which every cell's is a multiple."""
        areas = [in_gate_equivalents(self.target, cell.form.area) for cell in self.cells]
        return Fraction(math.gcd(*(a.numerator for a in areas)), math.lcm(*(a.denominator for a in areas)))

    @cached_property
    def prices(self) -> dict[Form, int]:
        forms = [cell.form for cell in self.cells]
        if self.plain.minimize == AREA:
            return {form: int(in_gate_equivalents(self.target, form.area) / self._unit) for form in forms}
        return {form: form.cost.ranked(self.plain.minimize)[0] for form in forms}

    @cached_property
    def first(self) -> SboxTask | LinearTask:
        """The task of the ordinary engines, with the prices in the place of cycles."""
        forms = tuple(replace(form, cost=Cost(price, 1)) for form, price in self.prices.items())
        return replace(self.plain, target=replace(self.target, forms=forms), minimize="cycles", in_place=False)

    @property
    def distinct_outputs(self) -> set[int]:
        return set(self.spec.output_tables)

    @property
    def shares_bounds(self) -> bool:
        """Whether a bound of the ordinary engines holds here. They copy an output that stands twice."""
        return not _has_wide_cells(self.cells) and len(self.distinct_outputs) == self.spec.outputs

    def model(self) -> Model:
        model = {
            "instructions": sorted({cell.form.mnemonic for cell in self.cells}),
            "registers": len(self.target.allocatable),
            "placement": "any",
            "cost": self.plain.minimize,
            "max_depth": self.max_depth,
            "prices": digest([(cell.table, len(cell.inputs), self.prices[cell.form]) for cell in self.cells]),
        }
        return model | ({"unit_ge": str(self._unit)} if self.plain.minimize == AREA else {})

    def rank(self, kernel: Kernel) -> tuple[int, ...]:
        return sum(self.prices.get(line.form, 0) for line in kernel.code), depth_of(kernel.code), len(kernel.code)

    def adopt(self, kernel: Kernel) -> Kernel | None:
        is_shallow = self.max_depth is None or depth_of(kernel.code) <= self.max_depth
        return kernel if is_shallow and all(line.form in self.prices for line in kernel.code) else None

    def quick_bound(self) -> Bound:
        """A bound by counting. Each output that is no input takes a gate of its own."""
        prices = [self.prices[cell.form] for cell in self.cells if (cell.table, len(cell.inputs)) != (_COPY, 1)]
        counted = Bound(len(self.distinct_outputs - set(self.spec.input_tables)) * min(prices, default=0))
        return counted.raised(self.first.quick_bound()) if self.shares_bounds else counted

    def neighbours(self, kernel: Kernel, effort: Effort) -> Iterable[Kernel]:
        """No kernels: a netlist asks nothing of its surroundings, so netlists of one cost are alike."""
        return ()

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        return _CellSearch(self, effort, known, bound).run()


def _is_linear(cell: Cell) -> bool:
    return all(term.bit_count() == 1 for term in monomials(cell.table, len(cell.inputs)))


def _has_wide_cells(cells: tuple[Cell, ...]) -> bool:
    return any(len(cell.inputs) > MAX_ARITY for cell in cells)


def on_cells(plain: SboxTask | LinearTask, options: Mapping[str, Any]) -> SboxTask | LinearTask | CellTask:
    """The task itself, unless it asks for an area or a depth, or may use cells that the ordinary engines lack."""
    max_depth, name = options.get("max_depth"), plain.target.name
    task = CellTask(plain, max_depth)
    unfit = [flag(key) for key in _REGISTER_OPTIONS if options.get(key)]
    unfit += ["--outputs in-place"] if options.get("outputs") == "in-place" else []
    unfit += [] if plain.minimize in ("cycles", "bytes", AREA) else [f"--minimize {plain.minimize}"]
    wants_proof = options.get("prove") or options.get("engine", "auto") not in ("auto", "anneal")
    if max_depth is None and plain.minimize != AREA:
        is_free = not (plain.in_place and not plain.target.has_areas) and not unfit and not wants_proof
        return task if is_free and _has_wide_cells(task.cells) else plain
    if not cells_of(plain.target):
        raise InputError(f"--max-depth needs a target of gates, such as --isa nangate45, which {name} is not")
    check_positive("--max-depth", max_depth)
    if unfit:
        raise InputError(f"{unfit[0]} cannot go with an area or a depth: a netlist has no registers to choose")
    if wants_proof and _has_wide_cells(task.cells):
        raise InputError(f"proofs know gates of up to three inputs; leave the others out of {name} with `without`")
    return task


class _CellSearch(Search):
    def __init__(self, task: CellTask, effort: Effort, known: Kernel | None, bound: Bound) -> None:
        super().__init__(task, effort, known, bound)
        self.task, self.cells, self.runs = task, task.cells, 0
        self.max_depth = task.max_depth or _native.MAX_NODES * _native.MAX_NODES
        self.starts = [CellNetlist.of(known, self.cells)] if known else []
        self.best: CellNetlist | None = None

    def phases(self) -> Iterator[Phase]:
        yield self._start
        while True:
            yield self._anneal

    def why_no_program(self, stopped: StopReason) -> str:
        shallowest = f"; the best has a depth of {max(self.best.output_depths)}" if self.best else ""
        return f"no program was found within a depth of {self.task.max_depth} (stopped: {stopped}){shallowest}"

    def _rank(self, netlist: CellNetlist) -> tuple[int, int, int]:
        depths = netlist.output_depths
        price = sum(self.task.prices[cell.form] for cell, _ in netlist.gates)
        return sum(max(0, depth - self.max_depth) for depth in depths), price, max(depths)

    def _offer(self, netlist: CellNetlist) -> None:
        if self.best is None or self._rank(netlist) < self._rank(self.best):
            self.best = netlist
            if max(netlist.output_depths) <= self.max_depth:
                # The walk may go on from a netlist that has too many nets.
                with suppress(NoProgramError):
                    self.incumbent.offer(netlist.kernel(self.task.target, self.task.spec))

    def _start(self) -> None:
        first, spec = self.task.first, self.task.spec
        is_small = isinstance(spec, Sbox) and not first.problem().is_large and not self.task.shares_bounds
        with self.effort.share(START_SHARE if is_small else STRUCTURE_SHARE).aside() as effort:
            found = first.search(effort, None, first.quick_bound())
        if self.task.shares_bounds:
            self.incumbent.raise_bound(found.bound)
        self.starts.append(CellNetlist.of(found.kernel, self.cells))
        xor = next((cell for cell in self.cells if (cell.table, len(cell.inputs)) == (_XOR, 2)), None)
        if isinstance(spec, Matrix) and self.task.max_depth and xor:
            self.starts.append(balanced_trees(spec, xor))
        for start in self.starts:
            self._offer(start)

    def _anneal(self) -> None:
        assert self.best
        self.effort.begin("annealing the cells")
        size, unit = len(self.best.gates), fmean(self.task.prices.values())
        steps = math.ceil(min(STEPS_PER_GATE * (size + 1), self.effort.steps_left / WAVE_RUNS))
        hot = HOT if size <= MAX_SMALL_GATES else LARGE_HOT
        runs = []
        for number in range(self.runs, self.runs + WAVE_RUNS):
            start = self.best if number % 2 else self.starts[number // 2 % len(self.starts)]
            runs.append(_native.CellRun(start.native(self.cells), number, steps, hot * unit, COLD * unit))
        self.runs += WAVE_RUNS
        walks = partial(_native.anneal_cells, self._problem(), runs, self.effort.seed, self.effort.jobs)
        for found in self.effort.native(walks):
            self._offer(CellNetlist.of_native(found, self.task.spec.inputs, self.cells))

    def _problem(self) -> _native.CellProblem:
        spec = self.task.spec
        cells = [_native.Cell(cell.table, len(cell.inputs), self.task.prices[cell.form]) for cell in self.cells]
        # The rows that fill up the last word are those of the input 0.
        shifts = range(0, len(spec.table), _WORD_BITS)
        inputs = [[table >> shift & (1 << _WORD_BITS) - 1 for shift in shifts] for table in spec.input_tables]
        return _native.CellProblem(cells, inputs, self.max_depth)
