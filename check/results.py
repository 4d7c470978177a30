"""What `check` returns."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..emit.text import counted
from ..support.errors import NoProgramError, VerificationError

FORMAT = 1


def tested_on(vectors: int) -> str:
    return f"tested on {counted(vectors, 'vectors')}"


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    # True or False; None if there is no verdict, as when a proof does not end, or if no specification was given.
    equivalent: bool | None
    # How far the code is known to be right: "proved", or "tested on N vectors". The JSON has the first word alone.
    method: str = "proved"
    vectors: int = 0
    # Why a proof that was asked for did not come. The code has then passed its tests.
    reason: str | None = None
    is_description: bool = False
    # `inputs`, `others`, `expected` and `actual`, each by place; and the simulator that it was `replayed_in`.
    counterexample: dict[str, Any] | None = None
    diagnosis: str | None = None
    isa: str = ""
    selected: str = ""
    specification: str | None = None
    reading: str = ""
    # With no specification: the tables, matrices or rotations that it is proved to compute.
    computes: tuple[dict[str, Any], ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    # The bits of each output that the verdict covers; empty for all.
    bits: str = ""
    clobbers: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    instructions: int = 0
    # On the longest way through the code, and on the shortest. A return counts.
    cycles: int = 0
    least_cycles: int = 0
    bytes: int = 0
    stack_bytes: int = 0
    cycles_are: str = "modelled"
    returns: bool = False
    # For a cipher: each routine's cycles.
    routines: tuple[dict[str, Any], ...] = ()
    # What is right in the model, and unsafe on the device.
    hazards: tuple[str, ...] = ()
    # Each branch, address and instruction's time that depends on a secret; for shared code, also the first value.
    leaks: tuple[str, ...] = ()
    # For shared code: whether it "passes" or "fails" the first-order test, or is "undecided".
    first_order: str | None = None
    # Whether hazards, leaks and an undecided first-order test change the exit code.
    is_strict: bool = False
    verified: tuple[str, ...] = ()
    not_verified: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    seconds: float = 0

    @property
    def is_only_tested(self) -> bool:
        """Whether the code has passed its tests, and lacks the proof that was asked for."""
        return self.equivalent is None and self.reason is not None and self.diagnosis is None

    def with_proof(self, methods: Iterable[str], assumptions: Iterable[str]) -> "CheckResult":
        """The result of tests, after a proof that rests on these methods and assumptions."""
        return replace(self, method="proved", verified=(*sorted(methods), *self.verified), assumptions=(*assumptions,))

    def without_proof(self, reason: str, proved: Sequence[str] = ()) -> "CheckResult":
        """Scripts take True and exit 0 for what they asked for, so a proof that did not come leaves no verdict."""
        reason = f"{reason} ({', '.join(proved)}: proved)" if proved else reason
        return replace(self, equivalent=None if self.equivalent else self.equivalent, reason=reason)

    @property
    def exit_code(self) -> int:
        if self.equivalent is False or (self.is_strict and (self.hazards or self.leaks)):
            return VerificationError.exit_code
        is_open = self.equivalent is None and not self.is_description
        is_unsure = self.first_order == "undecided"
        return NoProgramError.exit_code if is_open or (self.is_strict and is_unsure) else 0

    def to_json(self) -> dict[str, Any]:
        data = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}
        return {
            "format": FORMAT,
            **data,
            "method": self.method.split()[0] if self.equivalent or self.is_only_tested else None,
            "seconds": round(self.seconds, 3),
        }
