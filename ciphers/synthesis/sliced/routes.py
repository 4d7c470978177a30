"""The ways through one linear layer, from a layout back to it, and their prices."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from ....specs.gf2 import Rows, identity
from ..linear.framed import through_frame
from ..linear.maps import PackedCycles, Placement, linear_map, wanted_of
from ..linear.sums import Wanted
from ..linear.swaps import by_exchanges
from ..machine import Machine
from ..programs import Program, chained, cheapest
from .factoring import PERMUTATION, Factor, Factoring, Layer
from .layouts import Sketch, Within, excursions, placement, word_count
from .network import Network

CHANGE_OF_LAYOUT = "Change of layout"
# An estimate may lie this far above the price of the program.
ROUGHNESS = 1.6


class Route(NamedTuple):
    """Each factor, with the layout in which it is applied."""

    estimate: float
    factors: Factoring
    layouts: tuple[Within, ...]


def _of_two_blocks(rows: Rows, source: Placement, destination: Placement) -> tuple[Wanted, ...]:
    """A second block, if the words hold one, goes through the same matrix."""
    return tuple(wanted_of(rows + tuple(row << len(rows) for row in rows), source, destination))


@lru_cache(maxsize=1 << 10)
def _without_kernels(machine: Machine, rows: Rows, source: Placement, destination: Placement) -> Program:
    return linear_map(machine, len(source), _of_two_blocks(rows, source, destination))


@dataclass(eq=False)
class Pricing:
    """The prices of one network's layers on one machine."""

    network: Network
    machine: Machine
    blocks: int
    _sketches: dict[Factor, list[Sketch]]
    # The digits that count backwards. Where left and right differ in price that matters, but not to the estimates.
    reversed_digits: int = 0
    _estimates: dict[tuple[Factor, Within], float] = field(default_factory=dict)
    _cycles: dict[tuple[Factoring, tuple[Within, ...], Within], float] = field(default_factory=dict, init=False)

    def placement(self, within: Within) -> Placement:
        return placement(self.network, within, self.reversed_digits)

    def estimate(self, factor: Factor, within: Within) -> float:
        if (factor, within) not in self._estimates:
            if factor not in self._sketches:
                self._sketches[factor] = [Sketch(matrix) for matrix in factor.matrices]
            words = word_count(self.network, within)
            cycles = sum(sketch.cycles(self.machine, within, words) for sketch in self._sketches[factor])
            self._estimates[factor, within] = cycles
        return self._estimates[factor, within]

    def routes(self, layer: Layer, home: Within, may_leave: bool, count: int = 1) -> list[Route]:
        """The cheapest by the estimate."""
        found = [
            Route(sum(self.estimate(factor, home) for factor in factors), factors, (home,) * len(factors))
            for factors in layer.factorings
        ]
        found = nsmallest(count, found, key=lambda route: route.estimate)
        for away, trip in excursions(self.network, self.machine, home, layer.mixed_digits) if may_leave else ():
            trip += self.machine.spills(word_count(self.network, away)) - self.machine.spills(self.words(home))
            for factors in layer.straight if len(found) < count or trip < found[-1].estimate else ():
                layouts = tuple(min(away, home, key=lambda each: self.estimate(factor, each)) for factor in factors)
                if away in layouts:
                    found.append(Route(trip + sum(map(self.estimate, factors, layouts)), factors, layouts))
            found = nsmallest(count, found, key=lambda route: route.estimate)
        return found

    def alternatives(self, layer: Layer, route: Route) -> Iterator[Route]:
        """The other factorings in the same layouts, since the estimate is too rough to tell them apart."""
        own = sum(map(self.estimate, route.factors, route.layouts))
        for factors in (*layer.factorings, *layer.variants):
            is_alike = [each.name for each in factors] == [each.name for each in route.factors]
            if is_alike and sum(map(self.estimate, factors, route.layouts)) <= ROUGHNESS * own:
                yield route._replace(factors=factors)

    def words(self, within: Within) -> int:
        return word_count(self.network, within)

    def program(
        self, matrix: Rows | None, source: Placement, destination: Placement, packed: PackedCycles | None = None
    ) -> Program:
        """A matrix, or only a change of placement."""
        rows = matrix or identity(self.network.size)
        if packed:
            return linear_map(self.machine, len(source), _of_two_blocks(rows, source, destination), packed)
        return _without_kernels(self.machine, rows, source, destination)

    def _applying(self, factor: Factor, words: Placement, packed: PackedCycles | None) -> Program:
        options = [chained(*(self.program(matrix, words, words, packed) for matrix in factor.matrices))]
        if factor.origin and len(factor.matrices) == 1 and self.machine.has_shifter:
            plain, frame = factor.origin[0].matrices[0], factor.origin[1]
            options += through_frame(self.machine, *(_of_two_blocks(rows, words, words) for rows in (plain, frame)))
        return cheapest(options)

    def programs(self, route: Route, home: Within, packed: PackedCycles | None = None) -> list[tuple[str, Program]]:
        """A permutation may be done in one piece with the change of layout before it, or with that after it."""
        stops = [self.placement(within) for within in (home, *route.layouts, home)]
        changes = [self.program(None, source, destination) for source, destination in pairwise(stops)]
        applied = []
        for number, (factor, words) in enumerate(zip(route.factors, stops[1:])):
            program = self._applying(factor, words, packed)
            for side in (number, number + 1) if factor.name == PERMUTATION else ():
                if not changes[side].is_identity:
                    fused = self.program(factor.matrices[0], stops[side], stops[side + 1], packed)
                    if fused.cycles < program.cycles + changes[side].cycles:
                        program, changes[side] = fused, self.program(None, words, words)
                        break
            applied.append(program)
        found = [(CHANGE_OF_LAYOUT, changes[0])]
        for factor, program, change in zip(route.factors, applied, changes[1:]):
            found += [(factor.name, program), (CHANGE_OF_LAYOUT, change)]
        return found

    def cycles(self, route: Route, home: Within) -> float:
        key = route.factors, route.layouts, home
        if key not in self._cycles:
            spills = max(self.machine.spills(self.words(within)) for within in (home, *route.layouts))
            self._cycles[key] = spills + sum(program.cycles for _, program in self.programs(route, home))
        return self._cycles[key]

    def conversion(self, source: Placement, middle: Placement, destination: Placement) -> Program:
        """By exchanges of digits where they can do it, and otherwise by way of a third placement."""
        rows = identity(2 * self.network.size)
        exchanges = by_exchanges(self.machine, len(source), wanted_of(rows, source, destination))
        return exchanges or chained(self.program(None, source, middle), self.program(None, middle, destination))
