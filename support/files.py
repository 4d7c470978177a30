"""Reading text as editors really save it, and writing without ever leaving half a file."""

import hashlib
import json
import math
import os
import re
import secrets
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .errors import InputError

MAX_FILE_BYTES = 1 << 20

# Among all that it knows, the library would take a short file with one accent for Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def is_file(text: str) -> bool:
    """Whether an argument names a file. It may be a whole table, too long to be a path."""
    return os.path.exists(text)


class Saved(NamedTuple):
    """A file's text with its own line ends, and the encoding that gives its bytes back."""

    text: str
    encoding: str


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return clean_text(read_saved(path, limit).text)


def read_saved(path: Path, limit: int = MAX_FILE_BYTES) -> Saved:
    import charset_normalizer

    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit >> 20} MiB")
    # Tables and code are not prose, so no amount of "mess" may count against an encoding.
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if decoded is None or "\0" in str(decoded):
        raise InputError(f"{path} is not a text file; save it as text or CSV, in UTF-8")
    return Saved(str(decoded), "utf_8_sig" if decoded.bom and decoded.encoding == "utf_8" else decoded.encoding)


def clean_text(text: str) -> str:
    """The text with one kind of line end and of space, and none of the invisible marks that pasting leaves."""
    text = re.sub("[\ufeff\u200b\x1a]", "", re.sub("\r+\n|\r", "\n", text))
    return re.sub("[\u00a0\u2007\u2009\u202f\u3000]", " ", text)


def check_writable(path: Path) -> None:
    """Refuses a path before a long search, so that the result is not lost after it."""
    try:
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        existing = next(parent for parent in path.absolute().parents if parent.exists())
        if not existing.is_dir():
            raise InputError(f"cannot write {path}: {existing} is not a folder")
        if not os.access(path if path.exists() else existing, os.W_OK):
            raise InputError(f"cannot write {path}: permission denied")
        # The system judges the length of a name only in a folder that exists.
        for part in path.absolute().relative_to(existing).parts:
            with suppress(FileNotFoundError):
                (existing / part).lstat()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def write_atomically(path: Path, text: str | Iterable[str], encoding: str = "utf-8") -> None:
    parts = [text] if isinstance(text, str) else text
    try:
        if path.exists() and not stat.S_ISREG(path.stat().st_mode):
            # A device or a pipe must be written to, not replaced.
            with path.open("w", encoding=encoding, newline="") as file:
                file.writelines(parts)
        else:
            _replace(path.resolve(), parts, encoding)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, parts: Iterable[str], encoding: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("w", encoding=encoding, newline="") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        write_atomically(folder / name, text)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="slicesmith-") as name:
        yield Path(name)


@cache
def shipped_json(module_file: str, name: str) -> Any:
    """The data in a file that lies beside a module. All callers share it, so none may change it."""
    return json.loads(Path(module_file).with_name(name).read_text(encoding="utf-8"))


def digest(value: object) -> str:
    """A short, stable name for JSON-like data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def home(kind: str) -> Path:
    """The user's folder for one kind of data: store, checkpoints or cache."""
    if chosen := os.environ.get("SLICESMITH_HOME"):
        return Path(chosen) / kind
    import platformdirs

    if kind == "cache":
        return platformdirs.user_cache_path("slicesmith")
    return platformdirs.user_data_path("slicesmith") / kind
