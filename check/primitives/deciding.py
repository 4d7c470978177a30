"""Tests first, and then a proof if one is asked for and the spec is a permutation's."""

import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...ciphers.catalogue import blaming, find_description
from ...ciphers.description import Cipher
from ...ciphers.proving import Order
from ...ciphers.spec.permutation import Permutation
from ...ciphers.spec.stream_cipher import StreamCipher
from ...isa.target import Target
from ...support.errors import InputError
from ...support.options import flag
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.stepping import DerailedError
from ...verify.symbolic.taint import UnsetError
from ..ciphers.deciding import DEFAULT_SECONDS, check_cipher
from ..ciphers.header import our_header
from ..ciphers.options import CipherOptions
from ..proofs import ANY_ADDRESSES
from ..reading.routine import Routine
from ..results import CheckResult
from ..selecting import CodeOptions, paths_of, reader_of
from .calls import CallFinder, given_calls
from .faults import located
from .permutations import permutation_roles, permutation_suite, state_order, state_orders
from .proving import refutations
from .streams import ROLES, stream_suite
from .suite import Suite
from .testing import tested

_FOR_ALL = ("cipher", "prove", "vectors", "known_answers", "aligned")
_NOT_FOR_BLOCK_CIPHERS = ("permute", "hash", "set_iv")


def _own_options(spec: Permutation | StreamCipher, options: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The options without --function, and those of them that name routines. Refuses those of block ciphers."""
    is_permutation = isinstance(spec, Permutation)
    naming = list({role.option: None for role in (permutation_roles(spec) if isinstance(spec, Permutation) else ROLES)})
    allowed = {*_FOR_ALL, *naming, *(["block_order"] if is_permutation else [])}
    for key in (*CipherOptions.__annotations__, "assume"):
        if options.get(key) not in (None, False, [], ()) and key not in allowed:
            raise InputError(
                f"{flag(key)} does not go with {spec.name}; its routines take {', '.join(map(flag, naming))}"
            )
    if options.get("abi") not in (None, "c"):
        raise InputError(f"the routines of {spec.name} are called from C, so --abi can only be c")
    first = "permute" if is_permutation else "encrypt"
    return {**options, first: options.get(first) or options.get("function")}, naming


def _paths(file: Path, options: CodeOptions) -> tuple[list[Path], bool]:
    """The files to link, and whether they are from `cipher`. Its C part is found beside its assembly."""
    paths, is_ours = [file, *paths_of(options.get("link"))], bool(our_header(file))
    c_part = file.with_name(f"{file.stem}_modes.c")
    if is_ours and c_part.is_file() and not any(path.exists() and path.samefile(c_part) for path in paths):
        paths.append(c_part)
    return paths, is_ours


def _proved(
    result: CheckResult, routine: Routine, spec: Permutation, suite: Suite, options: Mapping[str, Any], deadline: float
) -> CheckResult:
    done, methods, order = list[str](), set[str](), state_order(spec, options)
    is_aligned = bool(options.get("aligned")) or any("multiple of" in each for each in result.hazards)
    try:
        for name, example in refutations(routine, spec, suite.calls, order, deadline, methods, is_aligned):
            if example:
                found = f"{name} is wrong for the bytes {example['bytes'].hex()}, which the proof found"
                return replace(result, equivalent=False, diagnosis=f"{found} after {result.vectors} tests had passed")
            done.append(name)
        if left := [call.function for call in suite.calls.values() if call.function not in done]:
            raise NoVerdictError(f"modes are only tested: {', '.join(left)}")
    except (NoVerdictError, InputError) as error:
        return result.without_proof(str(error), done)
    return result.with_proof(methods, [ANY_ADDRESSES])


def _located(
    routine: Routine, spec: Permutation, suite: Suite, options: Mapping[str, Any], deadline: float
) -> list[str]:
    """The diagnosis of the first wrong variant. Code with a layout of its own, as from `cipher`, is not traced."""
    choices = (state_order(spec, options), *state_orders(spec))
    orders = {each.name: Order(each.number, each.in_memory) for each in choices}
    calls = {} if any(option == "lanes" for option, _ in suite.calls) else suite.calls
    found = (
        list(located(routine.listing, spec, role, call, orders, deadline))
        for (option, role), call in calls.items()
        if option == "permute"
    )
    return next(filter(None, found), [])


def _checked(file: Path, target: Target, spec: Permutation | StreamCipher, given: Any) -> CheckResult:
    deadline = time.monotonic() + (given.get("time") or DEFAULT_SECONDS)
    (options, naming), (paths, is_ours) = _own_options(spec, given), _paths(file, given)
    reader = reader_of(target, given, {})
    routine = reader.program(paths, [name for option in naming for _, name, _ in given_calls(options, option)])
    if not routine.listing.dialect.is_gnu:
        raise routine.unknown(f"the routines of {spec.name} are called from C, so they must be C or for GNU as")
    with routine.explaining():
        finder = CallFinder(routine, options)
        if isinstance(spec, Permutation):
            suite = permutation_suite(spec, finder, is_ours)
            suite.locate = partial(_located, routine, spec, suite, options, deadline)
        else:
            suite = stream_suite(spec, finder, is_ours)
        try:
            result = tested(reader, paths, suite, bool(options.get("aligned")))
        except UnsetError as error:
            result = CheckResult(equivalent=None, diagnosis=f"{error}; are the arguments and their types right?")
        except DerailedError as error:
            result = CheckResult(equivalent=False, diagnosis=str(error))
        if result.equivalent and options.get("prove"):
            if isinstance(spec, Permutation):
                result = _proved(result, routine, spec, suite, options, deadline)
            else:
                result = result.without_proof("stream ciphers are only tested")
    return replace(
        result,
        selected=f"{file}: {', '.join(call.describe() for call in suite.calls.values())}",
        specification=f"the {'permutation' if isinstance(spec, Permutation) else 'cipher'} {spec.name}",
        reading=suite.reading,
        assumptions=(*routine.assumptions, *result.assumptions),
        not_verified=(*routine.unconfirmed, *result.not_verified),
    )


def check_whole(file: Path, target: Target, options: Mapping[str, Any]) -> CheckResult:
    """`check --cipher`, for every kind of cipher."""
    with blaming(options["cipher"]):
        found = find_description(options["cipher"])
    if isinstance(found, Cipher):
        if given := [key for key in _NOT_FOR_BLOCK_CIPHERS if options.get(key)]:
            raise InputError(f"{flag(given[0])} does not go with {found.name}, which is a block cipher")
        return check_cipher(file, target, options)
    if not isinstance(spec := getattr(found, "spec", None), Permutation | StreamCipher):
        raise InputError(f"{found.name} is laid out by hand, and has no spec to check against")
    return _checked(file, target, spec, options)
