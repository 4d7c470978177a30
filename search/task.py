"""What every kind of search is asked, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol

from ..isa.cells import rounded
from ..isa.kernel import Kernel, Pins, Spec
from ..isa.target import Target
from .effort import Effort, StopReason

# Raise it when a fault is found in any proof: stored bounds of other versions are then ignored.
ENGINE_VERSION = 1

Model = dict[str, Any]


@dataclass(frozen=True)
class Bound:
    """A lower bound. No program of the model costs less than `value`."""

    value: int = 0
    method: str = "counting"
    # For an S-box: the fewest gates, and nonlinear gates, with any number of registers.
    gates: int = 0
    nonlinear_gates: int = 0

    def raised(self, other: "Bound") -> "Bound":
        best = other if other.value > self.value else self
        return Bound(
            best.value,
            best.method,
            max(self.gates, other.gates),
            max(self.nonlinear_gates, other.nonlinear_gates),
        )


@dataclass(frozen=True)
class Found:
    kernel: Kernel
    bound: Bound
    stopped: StopReason


class Task(Protocol):
    @property
    def target(self) -> Target: ...

    @property
    def spec(self) -> Spec: ...

    @property
    def pins(self) -> Pins: ...

    def model(self) -> Model:
        """The programs among which it searches, and for which its bounds hold."""

    def rank(self, kernel: Kernel) -> tuple[int, ...]:
        """A kernel's costs, by which smaller is better. The first number is what is minimised."""

    def adopt(self, kernel: Kernel) -> Kernel | None:
        """A kernel for the same specification on the wanted registers, if it lies within the model."""

    def quick_bound(self) -> Bound:
        """A bound that takes no search."""

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        """A kernel no worse than `known`, and a bound no lower than `bound`. Without one, NoProgramError."""

    def neighbours(self, kernel: Kernel, effort: Effort) -> Iterable[Kernel]:
        """Kernels near this one that may cost as little, with the same operands complemented. They may be wrong."""


def reported(cost: int, model: Model) -> float:
    """A cost as users see it. Searches count an area in whole units, which the model gives in GE."""
    return rounded(cost * Fraction(model["unit_ge"])) if "unit_ge" in model else cost


def covers(wide: Model, narrow: Model) -> bool:
    """Whether every program of `narrow` is one of `wide`, so that a bound for `wide` holds for both."""
    # The list of instructions is for people; "prices" stands for all that the engines see of them.
    relaxed = {"registers": max(wide["registers"], narrow["registers"]), "instructions": wide["instructions"]}
    if wide["placement"] == "any":
        relaxed["placement"] = "any"
    return wide == narrow | relaxed
