"""`check --cipher`: tests first, then a proof if one is asked for, and a diagnosis if the code is wrong."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from ...ciphers.calls import BLOCK_ROLES, KEY_ROLES, MODE_ROLES
from ...ciphers.catalogue import find_cipher
from ...ciphers.proving import Implementation, refutations
from ...emit.text import counted
from ...isa.target import Target
from ...support.errors import InputError, SlicesmithError, VerificationError
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.stepping import DerailedError
from ...verify.symbolic.taint import UnsetError
from ..constants import Constant, set_up_values
from ..proofs import ANY_ADDRESSES
from ..results import CheckResult
from ..verdict import MENDING_SECONDS
from .arguments import ROLES
from .faults import located
from .header import declared_options
from .setup import Setup, setup_of
from .testing import Tested, length_of, tested
from .vectors import Vector, known_answers, random_vectors

# The default of --time. Most ciphers are proved in a tenth of it.
DEFAULT_SECONDS = 120.0
# The combinations of constants from the set-up code with which routines are tested.
MAX_SET_UPS = 3


def check_cipher(file: Path, target: Target, options: Mapping[str, Any]) -> CheckResult:
    deadline, cipher = time.monotonic() + (options.get("time") or DEFAULT_SECONDS), find_cipher(options["cipher"])
    if not any(options.get(key) for key in (*ROLES, "function", "at")):
        given = {key: value for key, value in options.items() if value is not None}
        options = declared_options(file, cipher) | given
    setup, sources = setup_of(file, target, cipher, options), list[str]()
    vectors = _vectors(setup, options)
    with setup.routine.explaining():
        try:
            test = _with_set_up(setup, vectors, sources)
            setup = test.setup
            if test.result.equivalent and options.get("prove"):
                test = _proved(test, deadline)
            result = _diagnosed(test, deadline)
        except DerailedError as error:
            result = _derailed(setup, error)
        except VerificationError as error:
            # The interpreter has run it, so the fault may well be the simulator's small memory.
            result = CheckResult(equivalent=None, diagnosis=str(error))
    routine, orders = setup.routine, setup.orders
    places = [f"{name} at {routine.listing.name_of(address, is_flash=False)}" for name, address in setup.fixed.items()]
    values = [Constant(value).describe(name) for name, value in setup.assumed.items() if isinstance(name, str)]
    values = [text for text in values if not any(each.startswith(f"{text} (") for each in sources)]
    return replace(
        result,
        selected=f"{file}: {', '.join([*(call.describe() for call in setup.calls), *places])}",
        specification=f"the cipher {cipher.name}",
        reading=f"the key is {orders.key.describe()}; a block is {orders.block.describe()}",
        assumptions=(*values, *sources, *routine.assumptions, *result.assumptions),
        not_verified=(*routine.unconfirmed, *result.not_verified),
    )


def _vectors(setup: Setup, options: Mapping[str, Any]) -> list[Vector]:
    vectors = random_vectors(setup.cipher, setup.orders, options.get("vectors"), setup.key)
    if (path := options.get("known_answers")) is None:
        return vectors
    known = known_answers(Path(path), setup.cipher, setup.orders, setup.counter)
    calls = [call for call in setup.calls if call.role not in KEY_ROLES]
    known = [each for each in known if setup.key in (None, each.key)]
    known = [each for each in known if any(length_of(setup, call, each, 0) for call in calls)]
    if not known:
        raise InputError(f"no known answer in {path} has the mode, the length and the key of these routines")
    return [*vectors, *known]


def _with_set_up(setup: Setup, vectors: Sequence[Vector], sources: list[str]) -> Tested:
    """Routines that read a register which nothing sets may get its constant from the code that calls them."""
    try:
        first: Tested | UnsetError = tested(setup, vectors)
    except UnsetError as error:
        first = error
    unset = first.registers if isinstance(first, UnsetError) else first.unset
    is_called_by_c = bool(setup.convention.saved)
    choices = set_up_values(setup.routine, unset, setup.calls[0].address) if unset and not is_called_by_c else ()
    for constants in islice(choices, MAX_SET_UPS):
        assumed = {**setup.assumed, **{name: each.value for name, each in constants.items()}}
        try:
            test = _with_set_up(replace(setup, assumed=assumed), vectors, sources)
        except SlicesmithError:
            continue
        if test.result.equivalent:
            sources += (each.describe(str(name)) for name, each in constants.items())
            return test
    if isinstance(first, UnsetError):
        raise first
    return first


def _proved(test: Tested, deadline: float) -> Tested:
    setup, result, methods, done = test.setup, test.result, set[str](), list[str]()
    if setup.cipher.graph is None:
        return replace(test, result=result.without_proof(f"{setup.cipher.name} has no spec to prove it against"))
    code = setup.implementation(setup.cipher.graph)
    try:
        for call, example in refutations(code, deadline, methods):
            if example:
                mode = "block" if call.role in BLOCK_ROLES else call.role[:3]
                again = tested(setup, [Vector(**example, mode=mode)])
                if not again.result.equivalent:
                    rare = f"{again.result.diagnosis}, which the proof found after {result.vectors} tests had passed"
                    return replace(again, result=replace(again.result, diagnosis=rare))
                raise NoVerdictError(f"{call.name} is wrong for some content of memory or registers that no test had")
            done.append(call.name)
    except (NoVerdictError, InputError) as error:
        return replace(test, result=result.without_proof(str(error), done))
    return replace(test, result=result.with_proof(methods, scope_of(code)))


def scope_of(code: Implementation) -> list[str]:
    """What a proof does not cover."""
    limits = [] if code.key is None else ["the one key whose round keys are built in"]
    for call in (call for call in code.calls if call.role in MODE_ROLES):
        *shorter, longest = code.lengths(call)
        limits.append(f"{call.name} gets {' or '.join([*map(str, shorter), counted(longest, 'bytes')])}")
    if any(call.pointers for call in code.calls):
        limits.append(ANY_ADDRESSES)
    return limits


def _diagnosed(test: Tested, deadline: float) -> CheckResult:
    if not test.unexplained:
        return test.result
    sentences = located(test.setup, test.unexplained, MENDING_SECONDS, deadline)
    return replace(test.result, diagnosis="; ".join([test.result.diagnosis or "", *sentences]))


def _derailed(setup: Setup, error: DerailedError) -> CheckResult:
    """An argument that the code misses is no fault of the code, if its arguments were only guessed."""
    if not isinstance(error, UnsetError):
        return CheckResult(equivalent=False, diagnosis=str(error))
    hint, arguments = "see --at and --assume", {name for group in setup.convention.arguments for name in group}
    is_guessed = any(call.is_guess for call in setup.calls)
    if is_guessed and error.registers <= arguments:
        hint = "give the routine's arguments, as in --encrypt 'NAME(output, expanded, input)'"
    for name, convention in setup.routine.listing.dialect.conventions.items():
        if error.registers <= set(convention["arguments"][:2]):
            hint = f"that is where {name} passes arguments (--abi {name})"
    return CheckResult(equivalent=None if is_guessed else False, diagnosis=f"{error}; {hint}")
