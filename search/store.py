"""Earlier results: those that ship with the package, and the user's own. docs/architecture.md has the format."""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from glob import glob
from pathlib import Path
from typing import Any

from filelock import FileLock

from ..emit.kernel_json import kernel_from_json, kernel_to_json
from ..isa.kernel import Kernel, Pins
from ..isa.target import Target
from ..support.errors import InputError, VerificationError
from ..support.files import digest, home
from ..support.schema import get
from ..support.stored import NewerFormatError, read_sealed, write_sealed
from ..verify.kernels import prove_kernel
from .task import ENGINE_VERSION, Bound, Model, Task, covers

FORMAT = 1
SHIPPED = Path(__file__).parent.parent / "generated" / "store"

_LOCK_SECONDS = 60
# What this process has proved, since ciphers have many kernels in common.
_PROVED: set[tuple[Target, str]] = set()


@dataclass(frozen=True)
class StoreEntry:
    kernel: Kernel
    bound: Bound
    # The command that found the kernel, and why that search stopped.
    command: str
    stopped: str
    bound_command: str = ""


def _pins_key(pins: Pins) -> str:
    return "" if replace(pins, constants=()) == Pins() else digest(asdict(pins))


def _prefix(task: Task) -> str:
    return f"{task.target.name}-{digest(task.spec.to_json())}"


def file_name(task: Task) -> str:
    return f"{_prefix(task)}-{digest([task.model(), _pins_key(task.pins)])}.json"


def write_entry(path: Path, task: Task, entry: StoreEntry) -> None:
    proof = {"engine": ENGINE_VERSION, "target_hash": task.target.digest, "command": entry.bound_command}
    content = {
        "command": entry.command,
        "stopped": entry.stopped,
        "model": task.model(),
        "pins": _pins_key(task.pins),
        "bound": asdict(entry.bound) | proof,
        "kernel": kernel_to_json(entry.kernel),
    }
    write_sealed(path, FORMAT, content)


def stored_bound(data: dict[str, Any]) -> Bound:
    stored = get(data, "bound", dict)
    if get(stored, "engine", int) != ENGINE_VERSION:
        return Bound()
    return Bound(
        get(stored, "value", int),
        get(stored, "method", str),
        get(stored, "gates", int),
        get(stored, "nonlinear_gates", int),
    )


def _without_bound(data: dict[str, Any]) -> dict[str, Any]:
    """An entry whose bound counts for nothing, since no engine has the version 0."""
    return data | {"bound": {"engine": 0, "command": ""}}


def _entry(task: Task, data: dict[str, Any]) -> StoreEntry:
    kernel = kernel_from_json(task.target, task.spec, get(data, "kernel", dict))
    if (key := (task.target, json.dumps([task.spec.to_json(), data["kernel"]]))) not in _PROVED:
        prove_kernel(kernel)
        _PROVED.add(key)
    if stored_bound(data).value > task.rank(kernel)[0]:
        raise InputError("its lower bound exceeds its cost")
    return StoreEntry(
        kernel,
        stored_bound(data),
        get(data, "command", str),
        get(data, "stopped", str),
        get(data["bound"], "command", str),
    )


@dataclass
class Store:
    folder: Path = field(default_factory=lambda: home("store"))
    # Whether a search for what it lacks is an error.
    is_final: bool = False
    # What the user should be told.
    notes: list[str] = field(default_factory=list)

    def look_up(self, task: Task) -> tuple[StoreEntry | None, Bound]:
        """The best entry of a search with at least this freedom, if its kernel fits; and the best bound."""
        fitting, bound, own_command = [], Bound(), ""
        for entry, pins, name in self._covering(task):
            own_command = entry.bound_command if name == file_name(task) else own_command
            bound = bound.raised(entry.bound)
            if pins in ("", _pins_key(task.pins)) and (kernel := task.adopt(entry.kernel)):
                fitting.append(replace(entry, kernel=kernel))
        best = min(fitting, key=lambda entry: task.rank(entry.kernel), default=None)
        if best is None:
            best, bound = self._of_relatives(task, bound)
        # What settles the question is the command that ran last on this very model, whichever kernel is best.
        return best and replace(best, bound_command=own_command), bound

    def _of_relatives(self, task: Task, bound: Bound) -> tuple[StoreEntry | None, Bound]:
        """The best entry of the targets that this one reuses. A bound comes with it only from the same model."""
        fitting, model = [], task.model()
        patterns = [f"{name}-{digest(task.spec.to_json())}-*.json" for name in task.target.relatives]
        for path in (p for each in patterns for folder in (SHIPPED, self.folder) for p in sorted(folder.glob(each))):
            # A kernel that needs an instruction or a register which this target lacks cannot be read.
            with suppress(InputError, VerificationError):
                data = read_sealed(path, FORMAT)
                stored = stored_model(data)
                if not covers(stored | {key: model[key] for key in ("instructions", "prices")}, model):
                    continue
                if not covers(stored, model):
                    data = _without_bound(data)
                entry = _entry(task, data)
                bound = bound.raised(entry.bound)
                if not get(data, "pins", str) and (kernel := task.adopt(entry.kernel)):
                    fitting.append(replace(entry, kernel=kernel))
        return min(fitting, key=lambda entry: task.rank(entry.kernel), default=None), bound

    def keep(self, task: Task, entry: StoreEntry) -> None:
        """Stores an entry. Of it and the one that is there, the better kernel and the higher bound stay."""
        path = self.folder / file_name(task)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with self._lock():
                write_entry(path, task, _merged(task, self._stored(path, task), entry))
        except (OSError, InputError) as error:
            self.notes.append(f"the result was not stored in {self.folder}: {error}")

    def _lock(self) -> FileLock:
        return FileLock(self.folder / ".lock", timeout=_LOCK_SECONDS)

    def _covering(self, task: Task) -> Iterator[tuple[StoreEntry, str, str]]:
        """The entries that may serve a task, each with the key of its pins and the name of its file."""
        model = task.model()
        for folder in dict.fromkeys([SHIPPED.resolve(), self.folder.resolve()]):
            for path in (folder / name for name in sorted(glob(f"{_prefix(task)}-*.json", root_dir=folder))):
                try:
                    data = read_sealed(path, FORMAT)
                    if covers(stored_model(data), model):
                        yield _entry(task, data), get(data, "pins", str), path.name
                    elif _differs_in_prices(stored_model(data), model):
                        # The target's file has changed. The bound is void, but the kernel may still be right.
                        with suppress(InputError, VerificationError):
                            yield _entry(task, _without_bound(data)), get(data, "pins", str), ""
                except NewerFormatError as error:
                    self.notes.append(f"{path} is not used: {error}")
                except (InputError, VerificationError) as error:
                    if folder == SHIPPED.resolve():
                        self.notes.append(f"{path} is corrupt and is not used ({error}); install slicesmith again")
                    else:
                        # Under the lock, and read again, since another process may just have mended it.
                        with suppress(OSError, InputError), self._lock():
                            self._stored(path, task)

    def _stored(self, path: Path, task: Task) -> StoreEntry | None:
        """The entry in one of the user's files. A corrupt file is set aside."""
        if not path.exists():
            return None
        try:
            data = read_sealed(path, FORMAT)
            stored_model(data)
            return _entry(task, data)
        except NewerFormatError:
            raise
        except (InputError, VerificationError) as error:
            aside = path.rename(path.with_suffix(f".{secrets.token_hex(4)}.corrupt"))
            self.notes.append(f"a stored entry is corrupt ({error}); it is set aside as {aside}")
            return None


def stored_model(data: dict[str, Any]) -> Model:
    model: Model = get(data, "model", dict)
    for key, kind in (("registers", int), ("instructions", list), ("placement", object)):
        get(model, key, kind)
    return model


def _differs_in_prices(stored: Model, wanted: Model) -> bool:
    return stored["instructions"] == wanted["instructions"] and covers(stored | {"prices": wanted["prices"]}, wanted)


def _merged(task: Task, old: StoreEntry | None, new: StoreEntry) -> StoreEntry:
    if old is None:
        return new
    cheaper = min(old, new, key=lambda entry: task.rank(entry.kernel))
    proved = max(new, old, key=lambda entry: entry.bound.value)
    return replace(cheaper, bound=old.bound.raised(new.bound), bound_command=proved.bound_command)
