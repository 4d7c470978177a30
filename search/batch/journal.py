"""The finished rows of a batch, on disk, so that it can be resumed and its memory does not grow."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...support.errors import InputError
from ...support.files import check_writable
from .rows import CRASHED, Row

_CACHE_KIB = 256


@dataclass(frozen=True)
class Journal:
    _database: sqlite3.Connection

    def get(self, key: str) -> Row | None:
        found = self._database.execute("SELECT row FROM rows WHERE key = ?", (key,)).fetchone()
        return dict(json.loads(found[0])) if found else None

    def put(self, key: str, row: Row) -> None:
        with self._database:
            self._database.execute("REPLACE INTO rows VALUES (?, ?, ?)", (key, row["status"], json.dumps(row)))


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=60)
    try:
        with database:
            database.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            database.execute("CREATE TABLE IF NOT EXISTS rows (key TEXT PRIMARY KEY, status TEXT, row TEXT)")
            database.execute("DELETE FROM rows WHERE status = ?", (CRASHED,))
    except sqlite3.Error:
        database.close()
        raise
    return database


@contextmanager
def journal_at(path: Path, notes: list[str]) -> Iterator[Journal]:
    """Opens the journal. A row that crashed is forgotten, so that it gets another try."""
    check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        try:
            database = _opened(path)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            notes.append(f"the checkpoint {path} is refused: {error}; the batch starts again")
            path.unlink()
            database = _opened(path)
        with closing(database):
            yield Journal(database)
    except sqlite3.Error as error:
        raise InputError(f"cannot keep the batch's progress in {path}: {error}") from None
