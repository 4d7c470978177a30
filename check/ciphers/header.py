"""The options of `check` that a header from `slicesmith cipher` stands for: its code is held to what it says."""

import re
from pathlib import Path
from typing import Any

from ...ciphers.calls import BLOCK_ROLES, MODE_ROLES
from ...ciphers.description import Cipher
from ..hazards import header_beside

_ROLES = "|".join(("set_key", *MODE_ROLES, *BLOCK_ROLES))


def our_header(source: Path) -> str:
    """The text of the header beside a source, if `slicesmith cipher` has written it."""
    text = header_beside(source)
    return text if "written by slicesmith" in text else ""


def declared_options(source: Path, cipher: Cipher, with_fix_order: bool = False) -> dict[str, Any]:
    """The options that the header beside the source stands for; empty if there is no such header."""
    text = our_header(source)
    if not (prefix := re.search(r"\} (\w+)_key;", text)):
        return {}
    options: dict[str, Any] = {}
    suffix = "(?:_fixorder)?" if with_fix_order else ""
    for name, role, parameters in re.findall(rf"void ({prefix[1]}_({_ROLES}){suffix})\((.*)\)[\w ]*;", text):
        arguments = re.findall(r"(\w+)(?:,|$)", "" if parameters == "void" else parameters)
        options[role] = f"{name}({', '.join(arguments)})"
    if "public example key" in text:
        options["key"] = f"{cipher.from_memory(bytes(range(cipher.key_bytes))):0{2 * cipher.key_bytes}x}"
    if f"{prefix[1]}_ram" in text:
        return options | _bare(text, prefix[1])
    if f"{prefix[1]}_flash_key" in text:
        options["round_keys"] = f"{prefix[1]}_flash_key"
    return options | {"updates_iv": True}


def _bare(text: str, prefix: str) -> dict[str, Any]:
    """Routines for assembly callers find their buffers in one structure."""
    layout, offsets, offset = text.partition("extern struct")[2], {}, 0
    sizes = {name: int(size) for name, size in re.findall(r"uint8_t (\w+)\[(\d+)\];", layout)}
    for name, size in sizes.items():
        offsets[name], offset = offset, offset + size
    if " expanded;" in layout:
        offsets |= {"key": offsets.get("key", offset), "expanded": offset}
    places = [f"{name}={prefix}_ram+{at}" for name, at in offsets.items()]
    return {"abi": "bare", "at": places, "length": sizes.get("data"), "counter": "big-8"}
