"""The ciphers by name, and those in users' own files."""

import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from ..compiler.kernels import KernelLibrary
from ..support.errors import InputError, SlicesmithError, quoted, suggestion
from ..support.files import read_text
from .description import Cipher, Design, Platform, Primitive, Vector
from .permutations.primitive import primitive_of
from .spec.block_cipher import BlockCipher
from .spec.permutation import Permutation
from .spec.stream_cipher import StreamCipher
from .streams.primitive import StreamPrimitive, stream_primitive
from .streams.salsa import ReleasedSalsa, released_salsa
from .synthesis.choosing import derived_designs
from .tuned import prince

MAX_KEY_BYTES = 64
# What the name of a variant starts with if one of the designs in tuned/ has won.
BY_HAND = "laid out by hand"
LIBRARY = Path(__file__).with_name("library")
_FAMILIES = {
    "prince": ["prince"],
    "present": ["present-80", "present-128"],
    "led": ["led-64", "led-128"],
    "rectangle": ["rectangle-80", "rectangle-128"],
    "simon": ["simon-64-128"],
    "speck": ["speck-64-128"],
    "serpent": ["serpent"],
    "gift": ["gift-64", "gift-128"],
    "skinny": ["skinny-64-128", "skinny-128-128"],
    "aes": ["aes-128"],
    "chacha": ["chacha20"],
    "sosemanuk": ["sosemanuk"],
    "hc": ["hc-128"],
    "dragon": ["dragon-128"],
    "lex": ["lex"],
    "salsa": ["salsa20-12", "salsa20-20"],
    "ascon": ["ascon"],
    "primates": ["primate-80", "primate-120"],
}
# The file of each shipped cipher.
FILES = {name: LIBRARY / f"{family}.py" for family, names in _FAMILIES.items() for name in names}

Designs = Callable[[Platform], Iterable[Design]]


def find_description(name: str) -> Cipher | Primitive:
    """A name that ends in .py is a file, which is run."""
    if name.lower().endswith(".py"):
        return _described(getattr(_run(Path(name)), "CIPHER", None), Path(name))
    key = name.strip().lower().replace("_", "-").replace("/", "-")
    if key not in FILES:
        hint = suggestion(key, FILES) or f"; give a .py file or one of {', '.join(FILES)}"
        raise InputError(f"unknown cipher {quoted(name)}{hint}")
    return _shipped(key)


@cache
def _family(path: Path) -> dict[str, Any]:
    """A file of the library may list the members of a family as CIPHERS."""
    module = _run(path)
    return {each.name: each for each in getattr(module, "CIPHERS", [module.CIPHER])}


@cache
def _shipped(name: str) -> Cipher | Primitive:
    spec = _family(FILES[name])[name]
    return (
        released_salsa(spec) if name in _FAMILIES["salsa"] else _described(spec, FILES[name], prince.DESIGNS.get(name))
    )


def summaries() -> dict[str, str]:
    """A line about each shipped cipher. No stream cipher is traced for it."""
    return {name: _family(path)[name].summary for name, path in FILES.items()}


def find_stream(name: str) -> StreamCipher | None:
    """The spec of a shipped stream cipher, or of one in a user's file; None for any other cipher."""
    with blaming(name):
        found = find_description(name)
    return found.spec if isinstance(found, StreamPrimitive | ReleasedSalsa) else None


def find_cipher(name: str) -> Cipher:
    with blaming(name):
        found = find_description(name)
    if not isinstance(found, Cipher):
        raise InputError(f"{found.name} is no block cipher")
    return found


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Whatever goes wrong under a user's description becomes one message, with its line there."""
    try:
        # Standard output is for the result alone.
        with redirect_stdout(sys.stderr):
            yield
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(Path(name))
        ]
        if isinstance(error, SyntaxError) and error.filename == str(Path(name)):
            raise InputError(f"{name}, line {error.lineno}: {error.msg}") from None
        if not name.lower().endswith(".py") or (
            isinstance(error, SlicesmithError) and not (lines and isinstance(error, InputError))
        ):
            raise
        cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        raise InputError(f"{name}{f', line {lines[-1]}' if lines else ''}: {cause}") from None


def _run(path: Path) -> ModuleType:
    module = ModuleType("slicesmith_description")
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    sys.path.append(folder := str(path.resolve().parent))
    try:
        exec(compile(read_text(path), str(path), "exec", dont_inherit=True), vars(module))
    finally:
        sys.path.remove(folder)
    return module


def _described(cipher: object, path: Path, tuned: Designs | None = None) -> Cipher | Primitive:
    if isinstance(cipher, BlockCipher):
        return described_by(cipher, tuned)
    if isinstance(cipher, Permutation):
        return primitive_of(cipher)
    if isinstance(cipher, StreamCipher):
        return stream_primitive(cipher)
    if not isinstance(cipher, Cipher | Primitive):
        kinds = "a BlockCipher, a StreamCipher or a Permutation of slicesmith.api.spec"
        raise InputError(f"{path} must set CIPHER to {kinds}, or to a Cipher with designs")
    if isinstance(cipher, Cipher) and (
        cipher.block_bytes not in range(4, 33, 2) or not 0 < cipher.key_bytes <= MAX_KEY_BYTES
    ):
        raise InputError(f"{path}: a block has an even number of bytes from 4 to 32, and a key at most {MAX_KEY_BYTES}")
    return cipher


def described_by(spec: BlockCipher, tuned: Designs | None = None) -> Cipher:
    """The spec is the model, and its designs are derived from it. Hand-written ones may compete with those."""
    graph = spec._graph

    def designs(platform: Platform) -> Iterable[Design]:
        by_hand = list(tuned(platform)) if tuned else []
        for design in by_hand:
            design.name = f"{BY_HAND}, {design.name}" if design.name else BY_HAND
        return [*by_hand, *derived_designs(spec, cast(KernelLibrary, platform))]

    return Cipher(
        name=spec.name,
        summary=spec.summary,
        rounds=max(1, graph.depths[graph.output]),
        key_bytes=spec.key_bits // 8,
        block_bytes=spec.block_bits // 8,
        is_little_endian=spec.byte_order == "little",
        steps=lambda key, block: [("Rounds", graph.evaluate(key, block))],
        published=[Vector(*vector) for vector in spec.vectors],
        designs=designs,
        graph=graph,
    )
