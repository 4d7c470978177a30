"""What a user's functions are held to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from ...ciphers.permutations.trials import lengths_around
from ...ciphers.scripts import Script
from ...ciphers.signatures import Signature
from ...support.errors import InputError
from ..ciphers.vectors import MAX_DATA_BYTES, MAX_VECTORS, records, vector_count


@dataclass
class Suite:
    # By each role's option and title.
    calls: Mapping[tuple[str, str], Signature]
    scripts: list[Script] = field(default_factory=list)
    # Those that the interpreter follows too, for cycles, hazards and leaks.
    watched: list[Script] = field(default_factory=list)
    # Further scripts, each with the hazard that it shows if it fails, or if it passes.
    hazards_if_failed: list[tuple[Script, str]] = field(default_factory=list)
    hazards_if_passed: list[tuple[Script, str]] = field(default_factory=list)
    # From a failed script and its buffers afterwards, to a plain cause or "".
    explain: Callable[[Script, Mapping[str, bytes]], str] = lambda script, buffers: ""
    # Sentences on where the code is wrong, if no plain cause is found.
    locate: Callable[[], Iterable[str]] = tuple
    reading: str = ""


def lengths_of(block: int, options: Mapping[str, Any]) -> list[int]:
    """The lengths around the end of a block, and then random ones until there are as many as --vectors asks for."""
    lengths, random = lengths_around(block), Random(0)
    return lengths + [
        random.randrange(4 * block) for _ in range(vector_count(options.get("vectors"), 1) - len(lengths))
    ]


def known_records(options: Mapping[str, Any], fields: Mapping[str, str]) -> Sequence[tuple[str, dict[str, bytes]]]:
    """The records of --known-answers, each with its place for messages."""
    if (path := options.get("known_answers")) is None:
        return []
    found = [(f"{path}, line {line}", record) for line, record in records(Path(path), fields)]
    if not found:
        raise InputError(f"{path} has no known answer: they are lines such as KEY = 00ff")
    # The longest known answers of a file are usually a few that only try larger lengths.
    found = [(where, record) for where, record in found if max(map(len, record.values())) <= 2 * MAX_DATA_BYTES]
    if not 0 < len(found) <= MAX_VECTORS:
        raise InputError(f"{path}: the limits are {MAX_VECTORS} known answers, of {2 * MAX_DATA_BYTES} bytes each")
    return found
