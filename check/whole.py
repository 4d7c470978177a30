"""`check --cipher`: gives a user's file to the examination for its kind of cipher."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..ciphers.catalogue import blaming, find_description
from ..ciphers.description import Cipher
from ..ciphers.spec.permutation import Permutation
from ..ciphers.spec.stream_cipher import StreamCipher
from ..isa.target import Target
from ..support.errors import InputError
from ..support.options import flag
from .ciphers.deciding import BlockExamination
from .examining import Examination
from .primitives.deciding import PrimitiveExamination
from .results import CheckResult

# The default of --time. Most ciphers are proved in a tenth of it.
DEFAULT_SECONDS = 120.0
_NOT_FOR_BLOCK_CIPHERS = ("permute", "hash", "set_iv")


def check_whole(file: Path, target: Target, options: Mapping[str, Any]) -> CheckResult:
    return _examination(file, target, options).verdict(bool(options.get("prove")))


def _examination(file: Path, target: Target, options: Mapping[str, Any]) -> Examination:
    with blaming(options["cipher"]):
        found = find_description(options["cipher"])
    deadline = time.monotonic() + (options.get("time") or DEFAULT_SECONDS)
    if isinstance(found, Cipher):
        if given := [key for key in _NOT_FOR_BLOCK_CIPHERS if options.get(key)]:
            raise InputError(f"{flag(given[0])} does not go with {found.name}, which is a block cipher")
        return BlockExamination(file, target, options, deadline)
    if not isinstance(spec := getattr(found, "spec", None), Permutation | StreamCipher):
        raise InputError(f"{found.name} is laid out by hand, and has no spec to check against")
    return PrimitiveExamination(file, target, spec, options, deadline)
