"""Merges a target's file with those that it extends, and collects the mistakes in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, get_args, get_origin, get_type_hints

from ..support.errors import InputError
from ..support.schema import Table, expect
from .schema import Document
from .target_files import TargetFile

_TYPES = get_type_hints(Document, include_extras=True)
# The keys of these tables are fixed; those of the others are the file's own choice.
_FIXED_TABLES = {key for key, kind in _TYPES.items() if isinstance(kind, type) and issubclass(kind, Table)}
_FREE_TABLES = {key for key, kind in _TYPES.items() if get_origin(kind) is dict}


class TargetError(InputError):
    """The mistakes in a target's files. Its message is the first of them."""

    def __init__(self, mistakes: Sequence[str]) -> None:
        more = f" (`slicesmith isa check` lists {len(mistakes) - 1} more)" if len(mistakes) > 1 else ""
        super().__init__(mistakes[0] + more)
        self.mistakes = tuple(mistakes)


class Merged:
    """A key of a later file replaces that of an earlier one. Keys with a mistake are noted and left out."""

    def __init__(self, files: Sequence[TargetFile]) -> None:
        self.files, self.own = files, files[-1]
        self.mistakes: list[str] = []
        # The tables in which some key has a mistake; a key of the top level counts as a table.
        self.faulty: set[str] = set()
        # By table and key, the file that has the last word.
        self._authors: dict[tuple[str, str], TargetFile] = {}
        self._data: dict[str, Any] = {}
        self.documents = {file: expect(self._sound_keys(file), Document) for file in files}
        self.document = expect(self._data, Document)

    def _sound_keys(self, file: TargetFile) -> dict[str, Any]:
        """Checks each key by itself, so that one mistake hides no other, and merges those that pass."""
        sound: dict[str, Any] = {}
        for name, content in file.data.items():
            if name in _FIXED_TABLES | _FREE_TABLES and isinstance(content, dict):
                for key, value in content.items():
                    self._authors[name, key] = file
                    with self.noting(name, key):
                        _check_key(name, key, value)
                        sound.setdefault(name, {})[key] = self._data.setdefault(name, {})[key] = value
            else:
                self._authors[name, ""] = file
                with self.noting(name):
                    expect({name: content}, Document)
                    sound[name] = self._data[name] = content
        return sound

    def is_own(self, table: str, key: str) -> bool:
        return self._authors.get((table, key)) is self.own

    def place(self, table: str, key: str = "") -> str:
        return self._authors.get((table, key), self.own).place(table, key)

    @contextmanager
    def noting(self, table: str, key: str = "", place: str = "") -> Iterator[None]:
        """Notes an InputError as a mistake at that key, or at `place`. Loading goes on after the block."""
        try:
            yield
        except InputError as error:
            self.faulty.add(table)
            if not place:
                place = f"{self.place(table, key)}: [{table}]" if key else self.place(table)
                place += f" {key[:40]}" if key and not str(error).startswith((f"{key} ", "unknown key")) else ""
            self.mistakes.append(f"{place}: {error}")

    def stop_at_mistakes(self) -> None:
        if self.mistakes:
            raise TargetError(list(dict.fromkeys(self.mistakes)))


def _check_key(table: str, key: str, value: object) -> None:
    if table in _FIXED_TABLES:
        expect({key: value}, _TYPES[table])
    elif table in ("cycles", "bytes") and isinstance(value, float):
        raise InputError(f"{key} must be a whole number: multiply all weights by one factor")
    else:
        expect(value, get_args(_TYPES[table])[1], key)
