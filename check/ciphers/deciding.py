"""The steps of `check --cipher` for a block cipher."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from ...ciphers.calls import KEY_ROLES, MODE_ROLES, Call
from ...ciphers.catalogue import find_cipher
from ...ciphers.proving import Implementation, refutations
from ...ciphers.symbolic_calls import FailingInputs
from ...emit.text import counted
from ...isa.target import Target
from ...support.errors import InputError, SlicesmithError
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.taint import UnsetError
from ..constants import Constant, set_up_values
from ..examining import Examination, ProofStep, found_by_proof
from ..proofs import ANY_ADDRESSES
from ..results import CheckResult
from ..verdict import MENDING_SECONDS
from .arguments import ROLES
from .faults import located
from .header import declared_options
from .setup import Setup, setup_of
from .testing import Answer, Tested, length_of, mode_of, tested
from .vectors import Vector, known_answers, random_vectors

# The combinations of constants from the set-up code with which routines are tested.
MAX_SET_UPS = 3


class BlockExamination(Examination):
    def __init__(self, file: Path, target: Target, options: Mapping[str, Any], deadline: float) -> None:
        cipher = find_cipher(options["cipher"])
        if not any(options.get(key) for key in (*ROLES, "function", "at")):
            given = {key: value for key, value in options.items() if value is not None}
            options = declared_options(file, cipher) | given
        self.file, self.setup = file, setup_of(file, target, cipher, options)
        super().__init__(self.setup.routine, deadline)
        self.vectors = _vectors(self.setup, options)
        # The constants that were taken from the set-up code, each with its place there.
        self.sources: list[str] = []
        # The wrong answer whose fault is still to be located.
        self.unexplained: Answer | None = None

    def tested(self) -> CheckResult:
        test = _with_set_up(self.setup, self.vectors, self.sources)
        self.setup, self.unexplained = test.setup, test.unexplained
        return test.result

    @property
    def _implementation(self) -> Implementation:
        cipher = self.setup.cipher
        if cipher.graph is None:
            raise NoVerdictError(f"{cipher.name} has no spec to prove it against")
        return self.setup.implementation(cipher.graph)

    def proof_steps(self, passed: CheckResult, methods: set[str]) -> Iterator[ProofStep]:
        for call, example in refutations(self._implementation, self.deadline, methods):
            yield call.name, self._refuted(call, example, passed) if example else None

    def _refuted(self, call: Call, example: FailingInputs, passed: CheckResult) -> CheckResult:
        """The verdict of one more test, on the inputs that the proof has found."""
        again = tested(self.setup, [Vector(**example, mode=mode_of(call))])
        if again.result.equivalent:
            raise NoVerdictError(f"{call.name} is wrong for some content of memory or registers that no test had")
        self.unexplained = again.unexplained
        return replace(again.result, diagnosis=found_by_proof(again.result.diagnosis, passed))

    def proof_scope(self) -> list[str]:
        return scope_of(self._implementation)

    def diagnosed(self, result: CheckResult) -> CheckResult:
        if not self.unexplained:
            return result
        sentences = located(self.setup, self.unexplained, MENDING_SECONDS, self.deadline)
        return replace(result, diagnosis="; ".join([result.diagnosis or "", *sentences]))

    def unset_verdict(self, error: UnsetError) -> CheckResult:
        """An argument that the code misses is no fault of the code, if its arguments were only guessed."""
        setup = self.setup
        hint, arguments = "see --at and --assume", {name for group in setup.convention.arguments for name in group}
        is_guessed = any(call.is_guess for call in setup.calls)
        if is_guessed and error.registers <= arguments:
            hint = "give the routine's arguments, as in --encrypt 'NAME(output, expanded, input)'"
        for name, convention in self.routine.listing.dialect.conventions.items():
            if error.registers <= set(convention["arguments"][:2]):
                hint = f"that is where {name} passes arguments (--abi {name})"
        return CheckResult(equivalent=None if is_guessed else False, diagnosis=f"{error}; {hint}")

    def described(self, result: CheckResult) -> CheckResult:
        setup, listing, orders = self.setup, self.routine.listing, self.setup.orders
        places = [f"{name} at {listing.name_of(address, is_flash=False)}" for name, address in setup.fixed.items()]
        values = [Constant(value).describe(name) for name, value in setup.assumed.items() if isinstance(name, str)]
        values = [text for text in values if not any(each.startswith(f"{text} (") for each in self.sources)]
        return replace(
            result,
            selected=f"{self.file}: {', '.join([*(call.describe() for call in setup.calls), *places])}",
            specification=f"the cipher {setup.cipher.name}",
            reading=f"the key is {orders.key.describe()}; a block is {orders.block.describe()}",
            assumptions=(*values, *self.sources, *result.assumptions),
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


def scope_of(code: Implementation) -> list[str]:
    """What a proof does not cover."""
    limits = [] if code.key is None else ["the one key whose round keys are built in"]
    for call in (call for call in code.calls if call.role in MODE_ROLES):
        *shorter, longest = code.lengths(call)
        limits.append(f"{call.name} gets {' or '.join([*map(str, shorter), counted(longest, 'bytes')])}")
    if any(call.pointers for call in code.calls):
        limits.append(ANY_ADDRESSES)
    return limits
