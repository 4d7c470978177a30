"""Files that name their format; and JSON with a checksum, as the store and checkpoints use it."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .errors import InputError
from .files import digest, read_text, write_atomically
from .schema import expect, get


class NewerFormatError(InputError):
    """A later release wrote the file, so it must be left as it is."""


def json_object(text: str) -> dict[str, Any]:
    try:
        return expect(json.loads(text), dict, "its content")
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from None


def check_format_number(data: Mapping[str, Any], known: int) -> None:
    if get(data, "format", int) != known:
        raise InputError(f"format {data['format']} is not known to this version, which reads format {known}")


def write_sealed(path: Path, version: int, content: dict[str, Any]) -> None:
    body = {"format": version, **content}
    fields = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in {**body, "checksum": digest(body)}.items())
    write_atomically(path, "{\n" + ",\n".join(fields) + "\n}\n")


def read_sealed(path: Path, version: int) -> dict[str, Any]:
    body = json_object(read_text(path))
    if get(body, "format", int) > version:
        raise NewerFormatError(f"it has format {body['format']}, and this release reads up to {version}")
    if body.pop("checksum", None) != digest(body):
        raise InputError("its checksum does not match")
    return body
