"""The files of each kind of package, around the cipher's own sources."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...isa.target import Target
from ...support.errors import InputError
from ..description import Cipher, Primitive
from ..plans import Plan
from ..templates import filled
from .self_test import can_be_tested, self_test_files


class _Kind(NamedTuple):
    # The assembler of the targets for which it is built and tested.
    assembler: str
    # Each is filled in from the template of the same name.
    files: tuple[str, ...]


KINDS = {
    "arduino": _Kind("avr-gcc", ("library.properties", "examples/Example/Example.ino")),
    "cmake": _Kind(
        "gnu-arm", ("CMakeLists.txt", "arm-none-eabi.cmake", "example/main.c", "example/start.c", "example/memory.ld")
    ),
}


def check_package(kind: str, target: Target) -> None:
    if target.tools.assembler != KINDS[kind].assembler:
        raise InputError(
            f"--package {kind} is for targets whose assembler is {KINDS[kind].assembler}, not {target.name}"
        )


def _usage(cipher: Cipher | Primitive, plan: Plan) -> list[str]:
    """Statements of C and C++ that show a block cipher in use."""
    prefix, names = plan.prefix, {routine.name: routine for routine in plan.routines}
    if not isinstance(cipher, Cipher) or "encrypt" not in names:
        return [f"/* {prefix}.h declares the routines. */"]

    def declared(name: str, routine: str, size: int) -> str:
        kind = re.findall(r"uint(\d+)_t", names[routine].parameters[-1])[0]
        return f"static uint{kind}_t {name}[{-(-8 * size // int(kind))}];"

    block = declared("block", "encrypt", cipher.block_bytes)
    if plan.flash_key:
        return [block, f"{prefix}_encrypt(&{prefix}_flash_key, block);"]
    return [
        f"{declared('key', 'set_key', cipher.key_bytes)} /* Fill it with a secret of your own. */",
        block,
        f"static {prefix}_key expanded;",
        f"{prefix}_set_key(&expanded, key);",
        f"{prefix}_encrypt(&expanded, block);",
    ]


def packaged(
    kind: str, cipher: Cipher | Primitive, plan: Plan, target: Target, sources: Mapping[str, str], key: bytes | None
) -> dict[str, str]:
    """The whole folder. The assembly stays the first file."""
    if not can_be_tested(cipher, plan):
        raise InputError("--package needs routines that its self-test can call: set_key or --key, and a standard mode")
    files = {f"src/{name}": text for name, text in {**sources, **self_test_files(cipher, plan, key)}.items()}
    words = {
        "NAME": plan.prefix,
        "TITLE": re.sub(r"[^A-Z0-9/-]+", " ", cipher.name.upper()),
        "CPU": target.tools.cpu,
        "SOURCES": " ".join(f"src/{name}" for name in sources if not name.endswith(".h")),
        "USAGE": "\n  ".join(_usage(cipher, plan)),
    }
    return files | {name: filled(__package__, Path(name).name, **words) for name in KINDS[kind].files}
