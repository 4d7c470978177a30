"""What a search for one kernel returns."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..emit.claims import claim_of, provenance
from ..emit.kernel_json import kernel_to_json
from ..emit.macro import macro, macro_name
from ..isa.cells import area_of, depth_of, is_netlist
from ..isa.kernel import Kernel
from ..sboxes.masked import SHARES, MaskedSbox
from ..support.files import write_atomically


@dataclass(frozen=True)
class Published:
    """A figure from the literature, to show beside a result."""

    cycles: int
    variant: str
    source: str


@dataclass(frozen=True, kw_only=True)
class KernelResult:
    """A verified kernel. `cost` and `lower_bound` are in the unit that `model["cost"]` names."""

    name: str
    # Whole numbers, but for an area.
    cost: float
    lower_bound: float
    bound_method: str
    model: dict[str, Any]
    # For an S-box: proved for any number of registers, over the same instructions.
    gate_bounds: dict[str, int]
    stopped: str
    origin: str
    command: str
    seconds: float
    verified: tuple[str, ...]
    not_verified: tuple[str, ...]
    cycles_are: str
    notes: tuple[str, ...] = ()
    # How the user's table, expression or matrix was read.
    reading: str = ""
    published: Published | None = None
    # For a matrix over whole registers.
    xors: int | None = None
    _kernel: Kernel = field(repr=False)

    @property
    def optimal(self) -> bool:
        return self.cost == self.lower_bound

    @property
    def code(self) -> list[str]:
        return [str(instruction) for instruction in self._kernel.code]

    @property
    def cycles(self) -> int:
        return self._kernel.cost.cycles

    @property
    def bytes(self) -> int:
        return self._kernel.cost.bytes

    @property
    def area_ge(self) -> float | None:
        """The area in gate equivalents, if the target is a cell library."""
        target = self._kernel.target
        return area_of(target, self._kernel.code) if target.has_areas else None

    @property
    def depth(self) -> int | None:
        """The most gates on any path, if the target is one of gates."""
        return depth_of(self._kernel.code) if is_netlist(self._kernel.target) else None

    @property
    def macro_name(self) -> str:
        return macro_name(self._kernel, self.name)

    @property
    def afterwards(self) -> str:
        """What the caller must restore; empty if nothing."""
        return self._kernel.debt

    @property
    def claim(self) -> str:
        """What is proved about the cost, and for which programs."""
        return claim_of(self.cost, self.lower_bound, self.bound_method, self.model)

    def to_json(self) -> dict[str, Any]:
        spec = self._kernel.spec
        return kernel_to_json(self._kernel) | {
            "name": self.name,
            "registers": len(self._kernel.registers),
            "lower_bound": self.lower_bound,
            "bound_method": self.bound_method,
            "gate_bounds": self.gate_bounds,
            "optimal": self.optimal,
            "model": self.model,
            "stopped": self.stopped,
            "origin": self.origin,
            "command": self.command,
            "seconds": round(self.seconds, 3),
            "verified": list(self.verified),
            "not_verified": list(self.not_verified),
            "cycles_are": self.cycles_are,
            "reading": self.reading,
            **({} if self.xors is None else {"xors": self.xors}),
            **({} if self.depth is None else {"depth": self.depth}),
            **({"shares": SHARES, "random_bits": spec.random_bits} if isinstance(spec, MaskedSbox) else {}),
            "published": self.published and vars(self.published),
        }

    def macro(self) -> str:
        """A commented GNU assembler macro over register arguments."""
        notes = provenance(self.claim, self.verified, self.not_verified, self.cycles_are, self.command)
        return macro(self._kernel, self.name, notes).text

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes JSON to a .json file, and the macro to any other."""
        is_json = Path(path).suffix.lower() == ".json"
        write_atomically(Path(path), json.dumps(self.to_json()) + "\n" if is_json else self.macro())


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `result` is the best program so far, verified and stored."""

    def __init__(self, result: KernelResult) -> None:
        super().__init__()
        self.result = result
