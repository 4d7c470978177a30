"""Builds a folder of kernels and ciphers from the entries of a manifest, or checks that one is up to date."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..isa.loader import load_target
from ..search.effort import Progress
from ..search.options import RunOptions
from ..search.store import Store
from ..specs.matrix_reader import read_matrix
from ..support.errors import InputError, NoProgramError, SlicesmithError, VerificationError
from ..support.files import check_writable, read_text, write_files
from ..support.schema import located
from .document import Heading, Table, markdown
from .manifest import Commands, ManifestEntry

# A search of the suite that finds nothing runs again so much longer, until that has taken so much of the suite's time.
RETRY_FACTOR, RETRY_SHARE = 3, 1 / 3
_CAVEAT = "Each is the best found, and optimal only where it meets its lower bound. Its file names the bound's model."


@dataclass(frozen=True)
class Regenerated:
    """The files, relative to the folder, and a row for each entry of the manifest."""

    files: tuple[str, ...]
    rows: tuple[dict[str, Any], ...]
    notes: tuple[str, ...]


def cycles_of(row: dict[str, Any]) -> int:
    """The cycles of a kernel, or of a cipher's main routine."""
    return int(row["routines"][row["profile"]["routine"]]["cycles"] if "routines" in row else row["cycles"])


class Regenerator:
    def __init__(self, commands: Commands, folder: Path, options: RunOptions, *, only_check: bool) -> None:
        self._commands, self._folder, self._options, self._only_check = commands, folder, options, only_check
        self._store = Store(folder / "store", is_final=only_check)
        self._retry_seconds = 0.0
        self._files: dict[str, str] = {}
        self._rows: list[dict[str, Any]] = []
        self._notes: list[str] = []
        # What the target cannot do is reported, and does not stop the rest.
        self._missing: dict[str, SlicesmithError] = {}

    def run(self, entries: Sequence[ManifestEntry]) -> Regenerated:
        if not self._only_check:
            check_writable(self._store.folder / "entry")
        self._retry_seconds = RETRY_SHARE * sum(entry.settings["time"] for entry in entries if entry.is_optional)
        for number, entry in enumerate(entries, 1):
            try:
                result = self._build(entry, self._labelled(f"{entry.stem} ({number} of {len(entries)})"))
            except SlicesmithError as error:
                was_missing = self._only_check and not any(
                    self._folder.glob(f"{entry.stem}/*" if entry.command == "cipher" else f"{entry.stem}.S")
                )
                if not entry.is_optional or not (was_missing or isinstance(error, InputError | NoProgramError)):
                    raise
                self._missing[entry.stem] = error
            else:
                self._record(entry, result)
        if not self._rows:
            raise next(iter(self._missing.values()))
        if entries[0].is_optional:
            self._add({f"{entries[0].stem.partition('/')[0]}/costs.md": self._cost_table(entries[0].settings["isa"])})
        self._refuse_stale_files()
        notes = dict.fromkeys([*self._notes, *self._notes_on_missing()])
        return Regenerated(tuple(self._files), tuple(self._rows), tuple(notes))

    def _labelled(self, label: str) -> Callable[[Progress], None] | None:
        report = self._options.get("progress")
        return report and (lambda progress: report(replace(progress, activity=f"{label}: {progress.activity}")))

    def _call(self, entry: ManifestEntry, **changes: Any) -> Any:
        with located(entry.stem):
            return self._commands[entry.command](**{**self._options, "store": self._store, **entry.settings, **changes})

    def _build(self, entry: ManifestEntry, progress: Callable[[Progress], None] | None) -> Any:
        if entry.is_optional and entry.command in ("rotate", "linear"):
            is_over_bits = entry.command == "rotate" or read_matrix(entry.settings["matrix"], None, None).is_packed
            if is_over_bits and not load_target(entry.settings["isa"]).moves_bits:
                raise NoProgramError("no instruction moves a bit to another position")
        try:
            result = self._call(entry, progress=progress)
        except NoProgramError:
            if not entry.is_optional or (longer := RETRY_FACTOR * entry.settings["time"]) > self._retry_seconds:
                raise
            self._retry_seconds -= longer
            result = self._call(entry, progress=progress, time=round(longer, 1))
        if entry.command != "cipher" and result.origin == "search":
            # The store may name the registers otherwise, and a later --check will ask the store.
            with suppress(VerificationError):
                stored = self._call(entry, store=replace(self._store, is_final=True), fresh=False, progress=None)
                if (stored.command, stored.cycles, stored.bytes) == (result.command, result.cycles, result.bytes):
                    return replace(result, _kernel=stored._kernel)
        return result

    def _record(self, entry: ManifestEntry, result: Any) -> None:
        self._notes += result.notes
        if entry.command == "cipher":
            made = {f"{entry.stem}/{name}": text for name, text in result.files.items()}
            made[next(iter(made)).rpartition(".")[0] + ".json"] = json.dumps(result.figures(), indent=1) + "\n"
        else:
            made = {f"{entry.stem}.S": result.macro()}
            self._notes += result.not_verified
        self._add(made)
        self._rows.append(result.to_json() | {"file": next(iter(made))})

    def _add(self, made: dict[str, str]) -> None:
        if twice := made.keys() & self._files.keys():
            raise InputError(f"two entries of the manifest write {min(twice)}")
        self._files.update(made)
        if not self._only_check:
            write_files(self._folder, made)

    def _cost_table(self, isa: str) -> str:
        found = [
            [
                row["file"].partition("/")[2],
                f"{row['area_ge']:g} GE" if "area_ge" in row else f"{row['cycles']} ({row['cycles_are']})",
                *(str(row[key]) for key in ("bytes", "registers", "lower_bound")),
                ", ".join(row["verified"]),
            ]
            for row in self._rows
            if "code" in row
        ]
        lacking = [[stem.partition("/")[2], "none found", "", "", "", ""] for stem in self._missing]
        table = Table(["File", "Cycles", "Bytes", "Registers", "Lower bound", "Verified by"], found + lacking)
        blocks: list[Heading | Table | str] = [Heading(f"Kernels for {load_target(isa).name}", 1), _CAVEAT, table]
        ciphers = [
            [
                row["file"].partition("/")[2],
                f"{cycles_of(row)} ({row['cycles_are']})",
                *(str(row[key]) for key in ("flash", "ram")),
                ", ".join(row["verified"]),
            ]
            for row in self._rows
            if "routines" in row
        ]
        if ciphers:
            blocks += [
                Heading("Ciphers", 2),
                Table(["File", "Cycles to encrypt a block", "Flash", "RAM", "Verified by"], ciphers),
            ]
        return markdown(blocks)

    def _notes_on_missing(self) -> list[str]:
        stems: dict[str, list[str]] = {}
        for stem, error in self._missing.items():
            stems.setdefault(str(error).removeprefix(f"{stem}: "), []).append(stem)
        return [f"{cause}; left out: {', '.join(each)}" for cause, each in stems.items()]

    def _refuse_stale_files(self) -> None:
        folder = self._folder
        stale = [n for n, text in self._files.items() if not (folder / n).is_file() or read_text(folder / n) != text]
        if stale:
            raise VerificationError(
                f"{len(stale)} files in {folder} are stale, such as {stale[0]}; run without --check"
            )
