"""The searched parts of a core: S-boxes, XOR networks and the multiplexer. Each is a module of the library's cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from ...emit.header import kernel_price
from ...emit.text import counted
from ...isa.cells import area_of
from ...isa.kernel import Kernel
from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ...search.options import RunOptions, effort_of
from ...search.result import KernelResult
from ...search.sbox.gates import COPY, NOT
from ...search.threshold.gates import Builder
from ...search.threshold.search import GATE_STEPS, check_shares, checked_stages, sharings_of
from ...specs.gf2 import Rows, components, gathered, set_bits, transpose
from ...specs.matrix import MAX_SIZE, Matrix
from ...support.options import PathLike
from ...support.sequences import chunks
from ...verify.threshold import GateStage
from ..kernels import CipherKernels
from .library import Library
from .matching import places_in
from .sums import paired_sums, summed
from .verilog import Module, Nets, free_name, joined

# The complement of (a & pick_a | b & pick_b), over these four inputs in this order.
_SELECT_PORTS = ("a", "pick_a", "b", "pick_b")
_SELECT = Sbox(tuple(int(x & 3 != 3 and x >> 2 != 3) for x in range(16)), 1)
# A table or a matrix with no more inputs than these is too small to be worth the budget.
TINY_TABLE, TINY_MATRIX = 2, 6
# The sharing of an S-box gets at most so many steps to save fresh bits.
SHARING_STEPS = 200_000


@dataclass(frozen=True)
class Box:
    """The module of an S-box. A shared one may take fresh bits, and has a register between each two stages."""

    table: Sbox
    module: Module
    stages: int = 1
    fresh_bits: int = 0


class Searches:
    """The kernels of a library, from the store or by a search. The budget holds for each."""

    def __init__(self, library: Library, isa: PathLike, options: RunOptions) -> None:
        self.library, self._options = library, options
        self._thorough = CipherKernels(library.target, isa, options)
        self._quick = CipherKernels(library.target, isa, options | {"time": None, "steps": GATE_STEPS})

    @property
    def results(self) -> tuple[KernelResult, ...]:
        return (*self._thorough.results.values(), *self._quick.results.values())

    def table(self, table: Sbox, start: Netlist | None = None) -> Kernel:
        is_tiny = table.inputs <= TINY_TABLE or table == _SELECT
        kernels = self._quick if is_tiny else self._thorough
        return kernels.sbox(table, pairs=False, in_place=False, free_not=False, start=start)

    def matrix(self, matrix: Matrix) -> Kernel:
        return (self._quick if matrix.inputs <= TINY_MATRIX else self._thorough).linear(matrix, packed=False)

    def threshold(self, table: Sbox, shares: int) -> list[GateStage]:
        check_shares(table, shares, self.library.target)
        effort = effort_of(self._options | {"time": None, "steps": SHARING_STEPS})
        return checked_stages(table, sharings_of(table, shares, effort), Builder(self.library.target, self.table))


class Circuits:
    """The modules of one design, whose names all begin alike. Each is written when it is first used."""

    def __init__(self, prefix: str, searches: Searches, netlists: Mapping[Sbox, Netlist]) -> None:
        """The search for an S-box starts from its netlist, if it has one."""
        self.prefix, self.library, self._searches, self._netlists = prefix, searches.library, searches, netlists
        self.modules: list[Module] = []
        self._searched: dict[Sbox, Module] = {}
        # By its sorted columns: each XOR network, and its columns in the order of its inputs.
        self._networks: dict[Rows, tuple[Module, Rows]] = {}
        # The results of the parts of linear maps, by their module and the nets that each is the sum of.
        self._sums: dict[tuple[str, ...], str] = {}
        self._shared: dict[tuple[Sbox, int], Box] = {}

    def module(self, role: str, *summary: str) -> Module:
        name = free_name(f"{self.prefix}_{role}", {module.name for module in self.modules})
        self.modules.append(Module(name, summary))
        return self.modules[-1]

    def _of_kernel(self, role: str, summary: str, kernel: Kernel, ports: Sequence[str] = ()) -> Module:
        """The inputs are the vector x, unless they are named."""
        module = self.module(role, summary, f"Searched, and proved by Z3: {kernel_price(kernel)}.")
        inputs = [module.port("input", name)[0] for name in ports] or module.port("input", "x", len(kernel.inputs))
        outputs = module.port("output", "y", len(kernel.outputs))
        nets = {group[0]: net for group, net in zip(kernel.inputs, inputs)}
        self.library.write(module, kernel.code, nets)
        module.assign(outputs, joined([nets[group[0]] for group in kernel.outputs]))
        return module

    def selected_complement(self, module: Module, name: str, condition: str, then: Nets, otherwise: Nets) -> Nets:
        """A multiplexer that inverts, which in CMOS is the smaller kind. The condition is a net."""
        if _SELECT not in self._searched:
            summary = "A multiplexer that inverts: y = ~(a & pick_a | b & pick_b)."
            self._searched[_SELECT] = self._of_kernel("select", summary, self._searches.table(_SELECT), _SELECT_PORTS)
        result = module.wire(name, len(then))
        ports = dict(zip(_SELECT_PORTS, (then, [condition], otherwise, [f"~{condition}"])))
        module.instance(self._searched[_SELECT], f"select_{name}", len(then), **ports, y=result)
        return result

    def box(self, plain: Sbox, shares: int, complemented: int = 0) -> Box:
        """`complemented` is the mask of the inputs that come so."""
        table = plain.flipped(complemented, 0)
        if shares > 1:
            if (table, shares) not in self._shared:
                self._shared[table, shares] = self._threshold_box(table, shares)
            return self._shared[table, shares]
        if table not in self._searched:
            start = _after_nots(complemented, self._netlists[plain]) if plain in self._netlists else None
            self._searched[table] = self._of_kernel("sbox", f"{table.describe()}.", self._searches.table(table, start))
        return Box(table, self._searched[table])

    def _threshold_box(self, table: Sbox, shares: int) -> Box:
        stages = self._searches.threshold(table, shares)
        fresh = [net for stage in stages for net in stage.fresh]
        module = self.module(
            "shared_sbox",
            f"{table.describe()}, in {shares} shares and {counted(len(stages), 'stages')}.",
            "Checked for all inputs and their sharings: correct, non-complete and uniform.",
        )
        if len(stages) > 1:
            module.port("input", "clk")
        nets = dict(zip(stages[0].inputs, module.port("input", "x", shares * table.inputs, "share 0 is the lowest")))
        fresh_nets = dict(zip(fresh, module.port("input", "fresh", len(fresh), "new random bits in each cycle")))
        outputs = module.port("output", "y", shares * table.outputs)
        for number, stage in enumerate(stages):
            if number:
                module.note("The register keeps glitches from the next stage.")
                parts = enumerate(chunks([nets[net] for net in stage.inputs], len(stage.inputs) // shares))
                held = [net for share, part in parts for net in module.register(f"stage_share{share}", list(part))]
                nets = dict(zip(stage.inputs, held))
            nets |= {net: fresh_nets[net] for net in stage.fresh}
            self.library.write(module, stage.code, nets)
        module.assign(outputs, joined([nets[net] for net in stages[-1].outputs]))
        return Box(table, module, len(stages), len(fresh))

    def linear(self, module: Module, name: str, rows: Rows, inputs: Nets, is_searched: bool = True) -> Nets:
        """A linear map of the inputs. Each independent part in which XORs can be shared becomes a network.

        Other sums are left to synthesis, as all are in a library that has no XOR.
        """
        terms = [[inputs[at] for at in set_bits(row)] for row in rows]
        sums = [row if row.bit_count() > 1 else 0 for row in rows]
        for sources, outputs in components(sums) if is_searched and self.library.xor_area else ():
            part = [gathered(rows[output], sources) for output in outputs]
            wanted = [(module.name, *terms[output]) for output in outputs]
            if not all(each in self._sums for each in wanted) and _has_common_pair(part):
                self._sums.update(zip(wanted, self._network(module, name, part, [inputs[at] for at in sources])))
        terms = [[net] if (net := self._sums.get((module.name, *each))) else each for each in terms]
        return summed(module, name, terms)

    def _network(self, module: Module, name: str, rows: Sequence[int], inputs: Nets) -> Nets:
        # Parts that differ only in the order of their inputs are one circuit.
        columns = transpose(rows, len(inputs))
        if (unordered := tuple(sorted(columns))) not in self._networks:
            self._networks[unordered] = self._xors(rows, len(inputs)), columns
        network, own_columns = self._networks[unordered]
        results = module.wire(name, len(rows))
        module.instance(network, f"xors_{name}", x=[inputs[at] for at in places_in(columns, own_columns)], y=results)
        return results

    def _xors(self, rows: Sequence[int], inputs: int) -> Module:
        """The searched network, unless the matrix is too large for the search, or Paar's method does better."""
        summary, paired = f"An XOR network with {inputs} inputs and {len(rows)} outputs.", paired_sums(rows, inputs)
        if max(inputs, len(rows)) <= MAX_SIZE:
            kernel = self._searches.matrix(Matrix(tuple(rows), inputs))
            if area_of(kernel.target, kernel.code) <= paired.xors * self.library.xor_area:
                return self._of_kernel("xors", summary, kernel)
        module = self.module("xors", summary, f"By Paar's method: {counted(paired.xors, 'XORs')}.")
        given = module.port("input", "x", inputs)
        module.assign(module.port("output", "y", len(rows)), joined(paired.write(module, given)))
        return module


def _has_common_pair(rows: Sequence[int]) -> bool:
    return any((first & second).bit_count() > 1 for first, second in combinations(rows, 2))


def _after_nots(mask: int, netlist: Netlist) -> Netlist:
    """The netlist for inputs that are complemented under a mask."""
    size = netlist.inputs
    first = ((NOT if mask >> at & 1 else COPY, (at,)) for at in range(size))
    later = ((table, tuple(size + each for each in operands)) for table, operands in netlist.gates)
    return Netlist(size, (*first, *later), tuple(size + each for each in netlist.outputs))


def substituted(module: Module, name: str, box: Box, shares: Sequence[Nets], fresh: Nets) -> list[Nets]:
    """A layer of S-boxes, on each share of a value."""
    cells = list(zip(*(chunks(each, box.table.inputs) for each in shares)))
    inputs = [net for cell in cells for share in cell for net in share]
    results = module.wire(name, len(cells) * len(shares) * box.table.outputs)
    clock = "clk" if box.stages > 1 else ""
    module.instance(box.module, f"sboxes_{name}", len(cells), clk=clock, x=inputs, fresh=fresh, y=results)
    pieces = list(chunks(results, box.table.outputs))
    return [[net for piece in pieces[share :: len(shares)] for net in piece] for share in range(len(shares))]
