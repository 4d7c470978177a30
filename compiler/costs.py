"""The cost that the choice of a variant minimises. The caller says what counts, and how much."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..isa.target import Target

# With no cap, 1% fewer cycles are worth 1 / BALANCE % more flash.
BALANCE = 0.3


class Figures(NamedTuple):
    flash: float
    ram: float
    cycles: float


@dataclass(frozen=True)
class CostModel:
    """How a program's routines add up to its figures."""

    # How many calls of each public routine count.
    calls: Mapping[str, float]
    # What counts besides the code, its tables and its stack.
    overhead: Figures
    # The flash of tables that the program uses but does not hold.
    table_bytes: int = 0
    counts_return_addresses: bool = True
    # Whether a firmware links all routines, so that they can share a section and call each other by short calls.
    is_linked_whole: bool = False
    # The last two are for the balanced goal. Some routines weigh as if they took at least a share of the cycles.
    least_shares: Mapping[str, float] = field(default_factory=dict)
    # The sets of routines of which a firmware is taken to link only one. With none, it links all.
    uses: Sequence[Collection[str]] = ()

    def weighed(self, cycles: Mapping[str, float]) -> float:
        return self.overhead.cycles + sum(count * cycles[name] for name, count in self.calls.items())

    def figures(self, flash: float, stack: float, cycles: Mapping[str, float]) -> Figures:
        return Figures(self.overhead.flash + flash, self.overhead.ram + stack, self.weighed(cycles))


@dataclass(frozen=True)
class Goal:
    minimize: str = "cycles"
    max_flash: int | None = None
    max_ram: int | None = None

    @property
    def is_balanced(self) -> bool:
        return self.minimize == "cycles" and self.max_flash is None and self.max_ram is None

    def excess(self, figures: Figures) -> float:
        """By what share the figures miss the caps."""
        caps = ((figures.flash, self.max_flash), (figures.ram, self.max_ram))
        return sum(max(0, value - cap) / max(cap, 1) for value, cap in caps if cap is not None)

    def rank(self, figures: Figures) -> tuple[float, float, float]:
        """Less is better."""
        if self.minimize == "bytes":
            return self.excess(figures), figures.flash, figures.cycles
        cost = figures.cycles * figures.flash**BALANCE if self.is_balanced else figures.cycles
        return self.excess(figures), cost, figures.flash


def table_bytes(target: Target, tables: Iterable[bytes]) -> int:
    """The flash of tables, with the most padding that their alignment may need."""
    return sum(len(data) + len(data) % 2 + max(0, target.abi.alignment - 2) for data in tables)
