"""The steps of `check --cipher` for a permutation or a stream cipher."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...ciphers.proving import Order
from ...ciphers.spec.permutation import Permutation
from ...ciphers.spec.stream_cipher import StreamCipher
from ...isa.target import Target
from ...support.errors import InputError
from ...support.options import flag
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.taint import UnsetError
from ..ciphers.header import our_header
from ..ciphers.options import CipherOptions
from ..examining import Examination, ProofStep, found_by_proof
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


class PrimitiveExamination(Examination):
    def __init__(
        self, file: Path, target: Target, spec: Permutation | StreamCipher, given: Any, deadline: float
    ) -> None:
        self.file, self.spec = file, spec
        (self.options, naming), (self.paths, is_ours) = _own_options(spec, given), _paths(file, given)
        self.reader = reader_of(target, given, {})
        names = [name for option in naming for _, name, _ in given_calls(self.options, option)]
        routine = self.reader.program(self.paths, names)
        if not routine.listing.dialect.is_gnu:
            raise routine.unknown(f"the routines of {spec.name} are called from C, so they must be C or for GNU as")
        super().__init__(routine, deadline)
        with routine.explaining():
            finder = CallFinder(routine, self.options)
            if isinstance(spec, Permutation):
                self.suite = permutation_suite(spec, finder, is_ours)
                self.suite.locate = partial(_located, routine, spec, self.suite, self.options, deadline)
            else:
                self.suite = stream_suite(spec, finder, is_ours)

    def tested(self) -> CheckResult:
        return tested(self.reader, self.paths, self.suite, bool(self.options.get("aligned")))

    def proof_steps(self, passed: CheckResult, methods: set[str]) -> Iterator[ProofStep]:
        if not isinstance(self.spec, Permutation):
            raise NoVerdictError("stream ciphers are only tested")
        calls, order, reached = self.suite.calls, state_order(self.spec, self.options), set[str]()
        is_aligned = bool(self.options.get("aligned")) or any("multiple of" in each for each in passed.hazards)
        for name, example in refutations(self.routine, self.spec, calls, order, self.deadline, methods, is_aligned):
            reached.add(name)
            if example:
                fault = f"{name} is wrong for the bytes {example['bytes'].hex()}"
                yield name, replace(passed, equivalent=False, diagnosis=found_by_proof(fault, passed))
            else:
                yield name, None
        if left := [call.function for call in calls.values() if call.function not in reached]:
            raise NoVerdictError(f"modes are only tested: {', '.join(left)}")

    def proof_scope(self) -> list[str]:
        return [ANY_ADDRESSES]

    def unset_verdict(self, error: UnsetError) -> CheckResult:
        return CheckResult(equivalent=None, diagnosis=f"{error}; are the arguments and their types right?")

    def described(self, result: CheckResult) -> CheckResult:
        return replace(
            result,
            selected=f"{self.file}: {', '.join(call.describe() for call in self.suite.calls.values())}",
            specification=f"the {'permutation' if isinstance(self.spec, Permutation) else 'cipher'} {self.spec.name}",
            reading=self.suite.reading,
        )
