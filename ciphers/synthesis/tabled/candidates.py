"""Layouts whose bytes hold whole S-boxes, and the search for the best of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import nsmallest
from itertools import permutations

from ....isa.target import Target
from ....sboxes.table import Sbox
from ..linear.maps import PackedCycles, wanted_of
from ..linear.sums import Wanted
from ..machine import Memory, machine_of
from ..programs import Program
from ..sliced.candidates import Candidate, described
from ..sliced.factoring import MIXING, Layer
from ..sliced.frames import framings
from ..sliced.keys import key_additions
from ..sliced.layouts import JUNK, Within
from ..sliced.network import Network
from ..sliced.routes import Pricing
from .blocks import by_blocks
from .look_ups import UNCHANGED, Entries, by_look_ups, byte_table, substitution, tables_of

# So many layouts get programs, of those with the best quick price.
CANDIDATES_BUILT = 4
# The tables of one linear layer may take so many bytes, and a cipher may have tables for so many different layers.
MAX_TABLE_BYTES, MAX_TABLED_LAYERS = 8192, 5


@dataclass(eq=False)
class TabledCandidate(Candidate):
    # Whether linear layers may have tables too.
    has_linear_tables: bool = True
    _programs: dict[object, Program | None] = field(default_factory=dict, init=False)

    @cached_property
    def name(self) -> str:
        what = "tables" if self.has_linear_tables else "tables of the S-boxes"
        memory = self.machine.tables or Memory.FLASH
        return f"{what} in {memory.value}, words {described(self.pricing, self.home)}"

    def _wanted(self, layer: Layer) -> list[Wanted]:
        return wanted_of(layer.matrix, self.words, self.words)

    def substitution(self, box: Sbox) -> Program:
        used = [sum(1 << at for at, bit in enumerate(word) if bit is not None) for word in self.words]
        return substitution(self.machine, box, tuple(used))

    def _as_look_ups(self, layer: Layer, before: Entries) -> Program | None:
        """A layer that only moves bytes needs no table but that of the S-boxes."""
        if (key := (layer, before)) not in self._programs:
            program = by_look_ups(self.machine, len(self.words), self._wanted(layer), before)
            may_add_tables = self.has_linear_tables and len(self.framing.counts) <= MAX_TABLED_LAYERS
            tables = tables_of(program)
            is_allowed = sum(tables.values()) <= MAX_TABLE_BYTES if may_add_tables else list(tables) == [before]
            self._programs[key] = program if is_allowed else None
        return self._programs[key]

    def linear(self, layer: Layer, packed: PackedCycles | None = None) -> list[tuple[str, Program]]:
        options = [super().linear(layer, packed)]
        if self.machine.bits == 8:
            wanted = self._wanted(layer)
            options.append([(MIXING, by_blocks(self.machine, len(wanted), wanted, self.has_linear_tables, packed))])
        elif program := self._as_look_ups(layer, UNCHANGED):
            options.append([(MIXING, program)])
        return min(options, key=_total)

    def fused(self, box: Sbox, layer: Layer) -> Program | None:
        program = self._as_look_ups(layer, byte_table(box)) if self.machine.bits > 8 else None
        is_cheaper = program and program.cycles < self.substitution(box).cycles + _total(self.linear(layer))
        return program if is_cheaper else None

    @cached_property
    def layer_cycles(self) -> dict[str, float]:
        """A fused layer counts with what it adds to the S-boxes."""
        network, cycles = self.pricing.network, {**self.fixed_cycles, MIXING: 0}
        layer_cycles: dict[tuple[Sbox | None, Layer], float] = {}
        for box, layer, addition in zip([None, *network.boxes], self.framing.layers, key_additions(network)):
            box = None if addition.is_before else box
            if (box, layer) not in layer_cycles:
                if box and (fused := self.fused(box, layer)):
                    layer_cycles[box, layer] = fused.cycles - self.substitution(box).cycles
                else:
                    layer_cycles[box, layer] = _total(self.linear(layer))
            cycles[MIXING] += layer_cycles[box, layer]
        cycles["Spills"] = len(network.boxes) * self.machine.spills(len(self.words))
        return {name: each for name, each in cycles.items() if each >= 1}

    @cached_property
    def cycles(self) -> float:
        return sum(self.layer_cycles.values())

    def quick_price(self) -> float:
        """The estimate for one call, with only the usual linear layer and no program for it."""
        layer, count = self.framing.counts[0]
        cycles = self.pricing.routes(layer, self.home, may_leave=True)[0].estimate
        box = self.pricing.network.boxes[0]
        if self.machine.bits > 8 and (fused := self._as_look_ups(layer, byte_table(box))):
            cycles = min(cycles, fused.cycles - self.substitution(box).cycles)
        return count * cycles + sum(self.fixed_cycles.values())


def _total(programs: list[tuple[str, Program]]) -> float:
    return sum(program.cycles for _, program in programs)


def _layouts(network: Network, word_bits: int) -> Iterator[Within]:
    """The digits of a bit within its S-box come first."""
    slices, lanes = range(network.slice_digits), list(range(network.slice_digits, network.digits))
    places = word_bits.bit_length() - 1 - len(slices)
    for chosen in dict.fromkeys(permutations(lanes + [JUNK] * (places - len(lanes)), places)):
        yield (*slices, *chosen)


def tabled_candidates(network: Network, target: Target, tables: Memory, is_big_endian: bool) -> list[TabledCandidate]:
    """The fastest candidate found; and the fastest with no tables but those of the S-boxes, if that is another."""
    pricings = [Pricing(network, machine_of(target, target.word_bits, tables=tables), 1, {})]
    if is_big_endian and target.word_bits > 8 and len(network.present) == network.size:
        # Bytes that count backwards stay as they are loaded.
        pricings.append(replace(pricings[0], reversed_digits=network.size - 8))
    everything = [
        TabledCandidate(pricing, framings(network)[0], home, is_big_endian, 0)
        for pricing in pricings
        for home in _layouts(network, target.word_bits)
    ]

    def best(candidates: list[TabledCandidate]) -> TabledCandidate:
        built = nsmallest(CANDIDATES_BUILT, candidates, key=TabledCandidate.quick_price)
        return min(built, key=lambda each: each.cycles)

    fastest, lean = best(everything), best([replace(each, has_linear_tables=False) for each in everything])
    return [fastest, lean] if fastest.cycles < lean.cycles else [lean]
