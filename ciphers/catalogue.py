"""The ciphers by name."""

from ..isa.errors import InputError, quoted, suggestion
from .description import Cipher
from .rectangle import RECTANGLE_80, RECTANGLE_128

CIPHERS = {cipher.name: cipher for cipher in (RECTANGLE_80, RECTANGLE_128)}


def find_cipher(name: str) -> Cipher:
    key = name.strip().lower().replace("_", "-")
    if key not in CIPHERS:
        raise InputError(
            f"unknown cipher {quoted(name)}{suggestion(key, CIPHERS) or '; choose from ' + ', '.join(CIPHERS)}"
        )
    return CIPHERS[key]
