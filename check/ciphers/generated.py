"""`cipher --prove`: reads the emitted files back, as any user's, and proves what the real tools build from them."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...ciphers.calls import KEY_ROLES, Duties, rearranged
from ...ciphers.description import Cipher, Design, Primitive
from ...ciphers.modes import Modes, unordered
from ...ciphers.proving import Implementation, refutations
from ...isa.target import Target
from ...support.errors import InputError, VerificationError
from ...support.files import temporary_folder, write_files
from ...support.sequences import chunks
from ...verify.symbolic.bits import Bits, NoVerdictError
from ...verify.symbolic.words import BitWords
from ..hazards import takes_bytes
from .deciding import scope_of
from .header import declared_options
from .setup import Setup, setup_of

# For all routines of one build. The slowest shipped cipher takes about a tenth of it.
SECONDS = 600.0


class Proof(NamedTuple):
    # The names of the routines that are proved, and what the proof leaves out or why there is none.
    proved: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def prove_generated(
    cipher: Cipher | Primitive,
    target: Target,
    files: Mapping[str, str],
    modes: Modes | None = None,
    key_schedule: Mapping[str, str] | None = None,
) -> Proof:
    """`modes` has what the files do not show: a user's key whose round keys are in flash, and --fix-order's layouts.

    `key_schedule` are the files of a set_key for the same layout, where the build itself has none.
    """
    if not isinstance(cipher, Cipher) or cipher.graph is None:
        return Proof(notes=(f"not proved: {cipher.name} is not given as the spec of a block cipher",))
    proved: list[str] = []
    try:
        setup = _read_back(cipher, target, files, modes.request.key if modes else None, key_schedule or {})
        code = replace(setup.implementation(cipher.graph), addresses=_awkward_addresses(setup))
        code = _with_fix_order(code, modes.design) if modes and modes.request.fix_order else code
        for call, example in refutations(code, time.monotonic() + SECONDS, set()):
            if example:
                values = ", ".join(f"the {name} {data.hex()}" for name, data in example._asdict().items())
                raise VerificationError(f"{call.name} differs from the spec, for {values}")
            calls = [call] if key_schedule else [*code.calls_before(call), call]
            proved += [each.name for each in calls if each.name not in proved]
    except (InputError, NoVerdictError) as error:
        return Proof(tuple(proved), (f"not proved{' beyond those listed' if proved else ''}: {error}",))
    scope = [*scope_of(code), *(["round keys from this layout's own set_key"] if key_schedule else [])]
    return Proof(tuple(proved), (*(f"the proof assumes: {each}" for each in scope), *setup.routine.unconfirmed))


def _written(folder: Path, target: Target, files: Mapping[str, str]) -> Path:
    """Gives the assembly among the files."""
    write_files(folder, files)
    return folder / next(name for name in files if name.endswith(target.directives.extension))


def _read_back(
    cipher: Cipher, target: Target, files: Mapping[str, str], key: bytes | None, key_schedule: Mapping[str, str]
) -> Setup:
    with temporary_folder() as folder:
        source = _written(folder, target, files)
        options = declared_options(source, cipher, with_fix_order=True)
        if key_schedule:
            other = _written(folder, target, key_schedule)
            options |= {"link": [other], "set_key": declared_options(other, cipher)["set_key"]}
        if key is not None:
            options["key"] = f"{cipher.from_memory(key):0{2 * cipher.key_bytes}x}"
        if "key" not in options and KEY_ROLES[0] not in options:
            raise InputError("without set_key or --key, nothing says what the round keys are")
        setup = setup_of(source, target, cipher, options)
        passed = [
            (call.name, index) for call in setup.calls for index, each in enumerate(call.pointers) if each[1] == "block"
        ]
        return replace(setup, is_aligned=not all(takes_bytes(setup.routine, *each) for each in passed))


def _awkward_addresses(setup: Setup) -> dict[str, int]:
    """Each buffer lies across a multiple of 256, and those of bytes at odd addresses."""
    word, addresses = setup.routine.target.abi.alignment, setup.addresses
    for name in addresses.keys() - setup.fixed.keys():
        if name != "expanded" or setup.round_keys is None:
            addresses[name] -= word if setup.is_aligned or name == "expanded" else 3
    return addresses


def _with_fix_order(code: Implementation, design: Design) -> Implementation:
    """The counters are taken to be in the first layout already, and the keystream stays in the last."""
    if not design.layouts:
        return code
    (first, last), block_bits = design.layouts, code.graph.block.width

    def keystream(encrypt: Callable[[Bits], Bits], counters: Bits) -> Bits:
        stream: Bits = ()
        for together in chunks(counters, len(first.places)):
            blocks = chunks(rearranged(together, partial(unordered(first, block_bits).read_as, first)), block_bits)
            encrypted = tuple(bit for block in blocks for bit in encrypt(block))
            stream += rearranged(encrypted, partial(last.read_as, last.in_memory))
        return stream

    def duties(words: BitWords, encrypt: Callable[[Bits], Bits]) -> Duties:
        return replace(code.duties(words, encrypt), keystream=keystream, keystream_blocks=design.blocks)

    return replace(code, duties=duties)
