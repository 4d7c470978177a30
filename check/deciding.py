"""Decides whether selected code meets its specification, or says what the code is."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..support.errors import InputError, SlicesmithError
from ..verify.symbolic.bits import TRIALS, NoVerdictError
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.memory import UnsteadyPointerError
from ..verify.symbolic.stepping import DerailedError
from .ciphers.options import CipherOptions
from .constants import usual_values
from .diagnosis import arrangement, nearest_arrangement
from .equivalence import RoutineGoal, Setting, Trial
from .goals import Goal
from .guessing import read_only_registers, regroupings, set_up_settings, with_constants
from .identifying import as_json, identified, is_known
from .inferring import with_inferred_inputs, with_inferred_operands
from .layouts import dependencies, matched
from .matching import MAX_PERMUTED
from .places import places_of, width_of, words_of
from .reading.listing import PAGE
from .recognition import inferred_outputs
from .results import CheckResult, tested_on
from .selecting import CodeOptions, assumptions_of, with_abi
from .specifying import GoalOptions, goal_in_a_row, goal_of, reference_of, routine_goal
from .summary import cost_of_run, result_of, values_text
from .verdict import GRACE_SECONDS, Verdict, judge, memory_assumptions

DEFAULT_SECONDS = 30.0
# The time for trying other operands and constants than the first guess.
GUESSING_SECONDS = 5.0
# Of the readings that fail, so many are compared for the one that comes nearest.
MAX_COMPARED = 4
# The least time for running the code on the random vectors.
TESTING_SECONDS = 5.0
# The most for the run that gives the cost once the time is over. It builds no gates, and seldom takes a second.
COSTING_SECONDS = 15.0


class CheckOptions(CodeOptions, GoalOptions, CipherOptions, total=False):
    """The keyword arguments of `check`."""

    # After so many seconds without a proof or a counterexample, the code counts only as tested: no verdict.
    time: float | None
    # Whether hazards, leaks and an undecided first-order test change the exit code.
    strict: bool


def decide(setting: Setting, kind: str | None, options: CheckOptions, deadline: float) -> CheckResult:
    try:
        return _checked(setting, kind, options, deadline)
    except DerailedError as error:
        if setting.routine.file.lines:
            raise InputError(f"{error}; leave it out of --lines") from None
        return CheckResult(equivalent=False, diagnosis=str(error))
    except UnsteadyPointerError as error:
        return _at_one_address(setting, kind, options, deadline, error)
    except NoVerdictError as error:
        with suppress(SlicesmithError):
            cost = cost_of_run(Trial(setting, Logic.lasting(COSTING_SECONDS)))
            if kind is None:
                return replace(cost, is_description=True, notes=(f"what the code computes is left open: {error}",))
            return replace(cost, diagnosis=str(error))
        return CheckResult(equivalent=None, diagnosis=str(error))


def _at_one_address(
    setting: Setting, kind: str | None, options: CheckOptions, deadline: float, error: UnsteadyPointerError
) -> CheckResult:
    """Nothing can be proved for all pointers, but a counterexample needs only one."""
    free_page = -(-setting.routine.listing.ram_end // PAGE) + 1
    address = free_page * PAGE + error.value % PAGE
    with suppress(SlicesmithError):
        assumed = assumptions_of(setting.routine, [*words_of(options.get("assume")), f"{error.name}={address}"])
        result = _checked(replace(setting, assumed={**setting.assumed, **assumed}), kind, options, deadline)
        if result.equivalent is False:
            diagnosis = f"it is wrong when {error.name} is {address:#x}: {error}"
            return replace(result, diagnosis=diagnosis, assumptions=())
    return CheckResult(equivalent=None, diagnosis=str(error))


def _checked(setting: Setting, kind: str | None, options: CheckOptions, deadline: float) -> CheckResult:
    if kind is None:
        return _description(setting, options, deadline)
    # The random tests come with the bits, so those are built even if no time is left for a proof.
    claim = _Claims(kind, options, max(deadline, time.monotonic() + TESTING_SECONDS)).best(setting)
    claim.trial.logic.deadline = deadline
    verdict = judge(claim.trial, claim.goal, may_test=True)
    if verdict.is_equivalent is False and (moved := _in_other_layout(setting, claim, verdict, options)):
        claim, verdict = moved, judge(moved.trial, moved.goal, may_test=True)
    result = replace(result_of(claim.trial, verdict), specification=claim.goal.describe(), reading=claim.reading)
    if verdict.reason:
        result = replace(result, method=tested_on(TRIALS), vectors=TRIALS).without_proof(verdict.reason)
    if result.equivalent is False and claim.is_doubtful and not verdict.is_explained:
        doubt = "the operands are only a guess, and with them the code is wrong; name them with --in and --out"
        result = replace(result, equivalent=None, diagnosis=f"{doubt} ({result.diagnosis})")
    return _with_other_file(result, claim.goal.setting) if isinstance(claim.goal, RoutineGoal) else result


@dataclass(frozen=True)
class _Claim:
    """The claim that the code, with one reading of its operands, meets a goal."""

    trial: Trial
    goal: Goal
    # How the specification was read.
    reading: str
    # Whether the operands are a guess, and too many to try every order.
    is_doubtful: bool = False

    @property
    def has_same_inputs(self) -> bool:
        """Whether the other file has the very inputs on which this one's results depend."""
        trial, inputs = self.trial, places_of(self.trial.setting.inputs)
        sources = trial.entry.sources([bit for each in trial.setting.outputs for bit in trial.after(each)])
        is_alike = isinstance(self.goal, RoutineGoal) and places_of(self.goal.setting.inputs) == inputs
        return is_alike and set(inputs) <= set(sources)

    @property
    def passes_tests(self) -> bool:
        promises = self.trial.output_promises(self.goal)
        return self.trial.logic.test(bit for promise in promises for bit in promise.faults) is None


@dataclass(frozen=True)
class _Claims:
    kind: str
    options: CheckOptions
    deadline: float

    def best(self, setting: Setting) -> _Claim:
        """The first reading that passes the random tests; or else the nearest, which is then shown to fail."""
        try:
            first: _Claim | InputError = self._claim(setting)
        except InputError as error:
            first = error
        if isinstance(first, _Claim) and first.passes_tests:
            return first
        until = time.monotonic() + GUESSING_SECONDS
        failed = [first] if isinstance(first, _Claim) else []
        with suppress(SlicesmithError):
            for claim in self._others(setting, first if isinstance(first, _Claim) else None):
                if claim.passes_tests:
                    return claim
                failed.append(claim)
                if time.monotonic() > until:
                    break
        if isinstance(first, InputError) and not failed:
            raise first
        claim = self._nearest(failed)
        is_open = not setting.inputs and len(claim.trial.setting.inputs) > MAX_PERMUTED and not claim.has_same_inputs
        return replace(claim, is_doubtful=is_open)

    def _nearest(self, claims: Sequence[_Claim]) -> _Claim:
        """The failing reading with the most right outputs; or else the first."""
        best, most = claims[0], 0
        with suppress(SlicesmithError):
            for claim in (each for each in claims[:MAX_COMPARED] if each.trial.setting.are_operands_free):
                right, setting = nearest_arrangement(claim.trial, claim.goal)
                if right > most:
                    reading = "" if self.kind == "word" else claim.reading
                    best, most = _Claim(_trial(setting, self.options, self.deadline), claim.goal, reading), right
        return best

    def _claim(self, setting: Setting) -> _Claim:
        options, deadline = self.options, self.deadline
        if self.kind == "against":
            setting, reference = reference_of(setting, dict(options), deadline)
            trial = _trial(setting, options, deadline)
            return _Claim(trial, routine_goal(trial, reference), "")
        is_named = options.get("in_registers") or options.get("out_registers")
        setting = replace(setting, are_operands_free=not is_named)
        goal, setting, reading = goal_of(self.kind, with_inferred_inputs(setting, options, deadline), options)
        return _Claim(_trial(setting, options, deadline), goal, reading)

    def _attempt(self, setting: Setting) -> Iterator[_Claim]:
        with suppress(SlicesmithError):
            yield self._claim(setting)

    def _others(self, setting: Setting, first: _Claim | None) -> Iterator[_Claim]:
        settings = [*set_up_settings(setting, self.deadline)]
        if setting.inputs:
            yield from (claim for each in settings for claim in self._attempt(each))
            return
        named = assumptions_of(setting.routine, self.options.get("assume"))
        if setting.assumed != named and not self.options.get("abi"):
            settings.append(replace(setting, assumed=named))
        if first:
            yield from self._rearranged(first)
        for each in settings:
            yield from (found for claim in self._attempt(each) for found in (claim, *self._rearranged(claim)))
        for each in (setting, *settings) if not self.options.get("width") else (setting,):
            for inputs in regroupings(with_inferred_inputs(each, self.options, self.deadline), self.deadline):
                for claim in self._attempt(replace(each, inputs=inputs)):
                    yield claim
                    yield from self._rearranged(claim)

    def _rearranged(self, claim: _Claim) -> Iterator[_Claim]:
        """The claim with the guessed inputs in the order, and the outputs in the places, that the code has."""
        found = arrangement(claim.trial, claim.goal)
        if found and (not self.options.get("out_registers") or found.outputs == claim.trial.setting.outputs):
            trial = _trial(found, self.options, self.deadline)
            goal = routine_goal(trial, claim.goal.setting) if isinstance(claim.goal, RoutineGoal) else claim.goal
            yield _Claim(trial, goal, "" if self.kind == "word" else claim.reading)


def _in_other_layout(setting: Setting, failed: _Claim, verdict: Verdict, options: CheckOptions) -> _Claim | None:
    """The claim that the code is the other file's linear layer in another layout. Each file has its own masks."""
    goal, is_named = failed.goal, setting.inputs or setting.outputs or options.get("against_in")
    if not isinstance(goal, RoutineGoal) or is_named or options.get("against_out"):
        return None
    # Code on the other file's very operands is meant to have its layout too, and a proved cause says more.
    is_elsewhere = set(failed.trial.changed).isdisjoint(places_of(failed.trial.setting.outputs))
    if not is_elsewhere and (verdict.is_explained or not failed.is_doubtful):
        return None
    until = time.monotonic() + GUESSING_SECONDS

    def linear_trial(bare: Setting) -> Trial | None:
        guesses = (with_inferred_operands(each, options, until) for each in (bare, *set_up_settings(bare, until)))
        # Once the inputs are known, those that the layer leaves as they are count among its outputs.
        readings = (with_inferred_operands(replace(each, outputs=()), options, until) for each in guesses)
        return next(filter(dependencies, (_trial(each, options, until) for each in readings)), None)

    with suppress(SlicesmithError):
        own, other = linear_trial(setting), linear_trial(replace(goal.setting, inputs=(), outputs=()))
        if own and other and (settings := matched(own, other, until)):
            trial = _trial(settings[0], options, time.monotonic() + TESTING_SECONDS)
            reading = "the layouts differ, so the operands are single bits, which correspond in the order listed"
            return _Claim(trial, goal_in_a_row(trial, settings[1]), reading)
    return None


def _trial(setting: Setting, options: CodeOptions, deadline: float) -> Trial:
    if setting.outputs and setting.mask >> (width := max(each.width for each in setting.outputs)) > 0:
        raise InputError(f"--bits names bits beyond the {width} of an output")
    return Trial(with_abi(setting, options), Logic(deadline))


def _with_other_file(result: CheckResult, setting: Setting) -> CheckResult:
    """Adds what the other file assumes, and the results of it that were not compared."""
    result = replace(result, not_verified=tuple(dict.fromkeys((*result.not_verified, *setting.routine.unconfirmed))))
    with suppress(NoVerdictError):
        other = Trial(setting, Logic.lasting(GRACE_SECONDS))
        used = [place for place in other.setting.assumed if other.first_reader(place)]
        theirs = [*values_text(other, used), *other.routine.assumptions, *memory_assumptions(other)]
        added = [f"in the other file, {each}" for each in theirs if each not in result.assumptions]
        result = replace(result, assumptions=(*result.assumptions, *added))
        compared = places_of(other.setting.outputs)
        if left := [other.spelling(each) for each in inferred_outputs(other) if each.places[0] not in compared]:
            note = f"the other file also leaves results in {', '.join(left)}; add them to --out to compare them"
            result = replace(result, notes=(*result.notes, note))
    return result


def _description(setting: Setting, options: CheckOptions, deadline: float) -> CheckResult:
    trial = _trial(with_inferred_operands(setting, options, deadline), options, deadline)
    parts = identified(trial)
    if not parts or not all(map(is_known, parts)):
        until = min(deadline, time.monotonic() + GUESSING_SECONDS)
        with suppress(SlicesmithError):
            for candidate, is_set_up in list(_with_any_constants(setting, trial, until)):
                other = _trial(with_inferred_operands(candidate, options, until), options, until)
                found = identified(other)
                if found and all(map(is_known, found)):
                    trial, parts = other, found
                    break
                if found and is_set_up and not parts:
                    trial, parts = other, found
        trial.logic.deadline = deadline
    result = result_of(trial, judge(trial, None, may_test=True))
    return replace(result, computes=tuple(as_json(trial, part) for part in parts))


def _with_any_constants(setting: Setting, trial: Trial, deadline: float) -> Iterator[tuple[Setting, bool]]:
    """Settings with constants, each with whether those come from the file and are not mere guesses."""
    spared = {*places_of(setting.inputs), *setting.assumed}
    registers = {name: width_of(trial.target, name) for name in read_only_registers(trial) if name not in spared}
    guesses = (with_constants(setting, constants) for constants in usual_values(registers))
    yield from ((each, True) for each in (set_up_settings(setting, deadline) if registers else ()))
    yield from ((each, False) for each in guesses if not trial.routine.file.is_exported)
