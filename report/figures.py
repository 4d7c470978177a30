"""Our ciphers against the published ones: which figures are compared, and FELICS's figure of merit."""

from collections.abc import Sequence
from dataclasses import dataclass

from .inputs import CipherEntry
from .published_ciphers import PublishedCipher, published_ciphers

# Flash, RAM and cycles.
Costs = tuple[int, int, int]


@dataclass(frozen=True)
class Comparison:
    entry: CipherEntry
    published: PublishedCipher
    # Ours, counted as the published ones are.
    cycles: float

    @property
    def saving(self) -> float:
        return 1 - self.cycles / self.published.cycles

    @property
    def misses(self) -> list[str]:
        """Where we miss the aim, which is fewer cycles, with no more flash and no more RAM."""
        sizes = {"flash": (self.entry.flash, self.published.flash), "RAM": (self.entry.ram, self.published.ram)}
        larger = [name for name, (ours, theirs) in sizes.items() if theirs is not None and ours > theirs]
        return larger if self.saving > 0 else [*larger, "cycles"]


def _cycles_counted_as(entry: CipherEntry, figure: PublishedCipher) -> float | None:
    """Our cycles, counted as the figure's are; None if the two cannot be compared."""
    if (entry.cipher, entry.isa, entry.fix_order) != (figure.cipher, figure.isa, figure.fix_order):
        return None
    if figure.measure == "scenario":
        return entry.cycles if (entry.abi, entry.scenario) == (figure.abi, figure.scenario) else None
    if figure.measure == "ctr":
        return entry.cycles if entry.scenario == 2 else None
    if figure.measure == "byte":
        return entry.profile.cycles / entry.profile.bytes if entry.profile else None
    block = entry.routines.get(f"{entry.prefix}block")
    return block.cycles if block else None


def rivals(entry: CipherEntry, measure: str) -> list[Comparison]:
    counted = (
        (figure, _cycles_counted_as(entry, figure)) for figure in published_ciphers() if figure.measure == measure
    )
    return [Comparison(entry, figure, cycles) for figure, cycles in counted if cycles]


def compare(entry: CipherEntry, measure: str = "scenario") -> Comparison | None:
    """Of several published figures, the one whose flash was the entry's limit; failing that, the fastest."""
    return min(
        rivals(entry, measure), key=lambda c: (c.published.flash != entry.max_flash, c.published.cycles), default=None
    )


def merits(field: Sequence[Costs]) -> list[float]:
    """Dinu et al.'s indicator on one target, with equal weights: the sum of each cost over the least in the field."""
    least = [max(1, min(column)) for column in zip(*field)]
    return [sum(max(1, cost) / best for cost, best in zip(costs, least)) for costs in field]
