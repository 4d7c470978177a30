"""The outline of `check --cipher`, for every kind of cipher: tests, a proof if one is asked for, and a diagnosis."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..support.errors import InputError, VerificationError
from ..verify.symbolic.bits import NoVerdictError
from ..verify.symbolic.stepping import DerailedError
from ..verify.symbolic.taint import UnsetError
from .reading.routine import Routine
from .results import CheckResult

# A routine's name, with None once it is proved, or else the verdict that its fault gives.
ProofStep = tuple[str, CheckResult | None]


class Examination(ABC):
    """One check of a user's routines. Each kind of cipher supplies the steps."""

    def __init__(self, routine: Routine, deadline: float) -> None:
        self.routine, self.deadline = routine, deadline

    @abstractmethod
    def tested(self) -> CheckResult:
        """The verdict of the tests."""

    @abstractmethod
    def proof_steps(self, passed: CheckResult, methods: set[str]) -> Iterator[ProofStep]:
        """Proves each routine in turn, and adds to `methods`. Raises NoVerdictError where the proof stops short."""

    @abstractmethod
    def proof_scope(self) -> Iterable[str]:
        """What a whole proof assumes."""

    @abstractmethod
    def unset_verdict(self, error: UnsetError) -> CheckResult:
        """The verdict on code whose path depends on a register that no argument has set."""

    @abstractmethod
    def described(self, result: CheckResult) -> CheckResult:
        """The result with what was checked, and against what."""

    def diagnosed(self, result: CheckResult) -> CheckResult:
        """The result with the place of its fault, unless the tests have named that already."""
        return result

    def verdict(self, wants_proof: bool) -> CheckResult:
        with self.routine.explaining():
            try:
                result = self.tested()
                if result.equivalent and wants_proof:
                    result = self._proved(result)
                result = self.diagnosed(result)
            except UnsetError as error:
                result = self.unset_verdict(error)
            except DerailedError as error:
                result = CheckResult(equivalent=False, diagnosis=str(error))
            except VerificationError as error:
                # The interpreter has run it, so the fault may well be the simulator's small memory.
                result = CheckResult(equivalent=None, diagnosis=str(error))
        result = replace(
            result,
            assumptions=(*self.routine.assumptions, *result.assumptions),
            not_verified=(*self.routine.unconfirmed, *result.not_verified),
        )
        return self.described(result)

    def _proved(self, passed: CheckResult) -> CheckResult:
        done, methods = list[str](), set[str]()
        try:
            for name, refuted in self.proof_steps(passed, methods):
                if refuted:
                    return refuted
                done.append(name)
        except (NoVerdictError, InputError) as error:
            return passed.without_proof(str(error), done)
        return passed.with_proof(methods, self.proof_scope())


def found_by_proof(fault: str | None, passed: CheckResult) -> str:
    """The diagnosis of a fault that the tests have missed."""
    return f"{fault}, which the proof found after {passed.vectors} tests had passed"
