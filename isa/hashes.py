"""The hash by which saved kernels and batch journals name the target for which their bounds were proved."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from ..support.files import digest, shipped_json
from .target_files import FOLDER, TargetFile


@cache
def released_files() -> dict[str, Any]:
    """The contents of the shipped files as they were first released, which stand for them in hashes.

    So a target, and any file that extends it, keeps its hash for as long as searches see the same registers and
    instructions. tests/isa/test_hashes.py fails if they do not; then take the target out of released.json.
    """
    return dict(shipped_json(__file__, "released.json"))


def _hashed_contents(file: TargetFile) -> object:
    is_shipped = file.path.parent == FOLDER and not file.variant
    return released_files().get(file.path.stem, file.data) if is_shipped else file.data


def hash_of(lineage: Sequence[TargetFile]) -> str:
    contents = list(map(_hashed_contents, lineage))
    return digest(contents if contents[1:] else contents[0])
