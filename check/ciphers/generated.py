"""`cipher --prove`: reads the emitted files back, as any user's, and proves what the real tools build from them."""

import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ...ciphers.calls import KEY_ROLES
from ...ciphers.description import Cipher, Primitive
from ...ciphers.modes import Modes
from ...ciphers.proving import refutations
from ...isa.target import Target
from ...support.errors import InputError
from ...support.files import temporary_folder, write_files
from ...verify.symbolic.bits import NoVerdictError
from ..hazards import takes_bytes
from ..proofs import SECONDS, Proof, refuted, straddling
from .deciding import scope_of
from .header import declared_options
from .setup import Setup, setup_of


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
        return Proof.cut_short([], f"{cipher.name} is not given as the spec of a block cipher")
    proved: list[str] = []
    try:
        setup = _read_back(cipher, target, files, modes.request.key if modes else None, key_schedule or {})
        code = replace(
            setup.implementation(cipher.graph),
            caller=replace(setup.caller, addresses=_awkward_addresses(setup)),
            fix_order=modes.design if modes and modes.request.fix_order else None,
        )
        for call, example in refutations(code, time.monotonic() + SECONDS, set()):
            if example:
                raise refuted(call.name, example)
            calls = [call] if key_schedule else [*code.calls_before(call), call]
            proved += [each.name for each in calls if each.name not in proved]
    except (InputError, NoVerdictError) as error:
        return Proof.cut_short(proved, error)
    scope = [*scope_of(code), *(["round keys from this layout's own set_key"] if key_schedule else [])]
    return Proof.of_all(proved, scope, setup.routine.unconfirmed)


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
    """Addresses at which each buffer lies across a multiple of 256, and those of bytes are odd."""
    target, addresses = setup.routine.target, setup.addresses
    for name in addresses.keys() - setup.fixed.keys():
        if name != "expanded" or setup.round_keys is None:
            addresses[name] = straddling(target, addresses[name], setup.is_aligned or name == "expanded")
    return addresses
