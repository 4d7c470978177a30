"""What a long proof has settled so far, kept on disk. docs/proofs.md has the format."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from ...support.errors import InputError
from ...support.files import check_writable, digest, home
from ...support.schema import get
from ...support.stored import NewerFormatError, read_sealed, write_sealed
from .. import _native
from ..task import ENGINE_VERSION
from .problem import Problem

FORMAT = 1
SAVE_SECONDS = 1.0
_Count = Annotated[int, Meta(ge=0, le=1 << 30)]


@dataclass
class Checkpoint:
    """A proof's progress.

    No program costs less than `bound`. For that cost, `refuted` holds the shards that are done.
    """

    path: Path | None = None
    problem: str = ""
    bound: int = 0
    is_placed: bool = False
    depth: int = 0
    refuted: set[int] = field(default_factory=set)
    saved_at: float = field(default_factory=time.monotonic)

    @staticmethod
    def open(problem: Problem, steps: int | None, chosen: Path | None, notes: list[str]) -> "Checkpoint":
        """The saved checkpoint, or a new one. A bad file is an error if the user named it: it may be worth keeping."""
        fields = [problem.sbox.to_json(), problem.gates, problem.registers, problem.places, problem.free_not]
        name = digest([ENGINE_VERSION, *fields, problem.wide_copy])
        path = chosen or home("checkpoints") / f"{name}-{steps or 'timed'}.json"
        checkpoint = Checkpoint(path, name)
        if chosen:
            check_writable(chosen)
        if path.exists():
            try:
                checkpoint._read(path)
                notes.append(f"resumed the proof from {path}")
            except InputError as error:
                message = f"the checkpoint {path} is refused: {error}"
                if chosen:
                    raise InputError(message) from None
                notes.append(f"{message}; the proof starts again")
                return Checkpoint(None if isinstance(error, NewerFormatError) else path, name)
        return checkpoint

    def _read(self, path: Path) -> None:
        data = read_sealed(path, FORMAT)
        if data.get("problem") != self.problem:
            raise InputError("it belongs to another problem, or to another version of the engine")
        self.bound, self.depth = get(data, "bound", _Count), get(data, "depth", _Count)
        self.is_placed = get(data, "placed", bool)
        self.refuted = {shard for shard, mark in enumerate(get(data, "refuted", str)) if mark == "1"}

    def move_to(self, bound: int, is_placed: bool) -> None:
        if (bound, is_placed) != (self.bound, self.is_placed):
            self.bound, self.is_placed, self.refuted = bound, is_placed, set()

    def save_if_due(self, notes: list[str]) -> None:
        if time.monotonic() - self.saved_at >= SAVE_SECONDS:
            self.save(notes)

    def save(self, notes: list[str]) -> None:
        self.saved_at = time.monotonic()
        marks = "".join("1" if shard in self.refuted else "0" for shard in range(_native.SHARDS))
        content = {
            "problem": self.problem,
            "bound": self.bound,
            "placed": self.is_placed,
            "depth": self.depth,
        }
        try:
            if self.path:
                write_sealed(self.path, FORMAT, content | {"refuted": marks})
        except InputError as error:
            notes.append(f"the proof goes on without checkpoints: {error}")
            self.path = None

    def discard(self) -> None:
        if self.path and self.path.exists():
            self.path.unlink(missing_ok=True)
