"""The verdict on a trial: the proof, the run in a simulator, the counterexample, and the assumptions that were used."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ..support.errors import MissingToolError, SlicesmithError, VerificationError
from ..verify.assemblers import toolchain
from ..verify.simulators.simulation import simulator
from ..verify.symbolic.bits import Patterns, constant
from ..verify.symbolic.logic import Logic, NoVerdictError
from ..verify.symbolic.places import pointer_name
from .diagnosis import explain, overwritten
from .equivalence import Promise, RoutineGoal, Trial
from .faults import located
from .goals import Goal
from .locating import random_values
from .mending import PROVED_MEND
from .places import STACK, Operand, Place, places_of
from .replay import Replay, Replayed

VECTORS = 4
# How long the search for needless assumptions may take.
SPARE_SECONDS = 1.0
# What is left to do once the time for a proof is over.
GRACE_SECONDS = 2.0
# The search for one changed instruction that mends wrong code.
MENDING_SECONDS = 15.0


@dataclass
class Verdict:
    # None: undecided, or nothing was asked.
    is_equivalent: bool | None = None
    counterexample: dict[str, Any] | None = None
    diagnosis: str = ""
    verified: list[str] = field(default_factory=list)
    not_verified: list[str] = field(default_factory=list)
    # The places whose assumed values the verdict needs.
    needed: list[Place] = field(default_factory=list)
    are_cycles_simulated: bool = False
    # Why the code is only tested, if it is.
    reason: str = ""
    # Whether the code is proved to be right but for the cause in the diagnosis.
    is_explained: bool = False


def judge(trial: Trial, goal: Goal | None, may_test: bool = False) -> Verdict:
    """If no proof comes in time it raises NoVerdictError, unless it `may_test`: then it also locates faults."""
    outputs = trial.output_promises(goal) if goal else []
    promises = [*outputs, *trial.kept_promises()]
    # With no goal, the simulator must at least agree on what the outputs are.
    own = [trial.output_promise(each, trial.after(each)) for each in trial.setting.outputs if not goal]
    verdict, values = Verdict(), None
    try:
        values = trial.refute(promises)
        verdict.verified = [trial.logic.prover] if values is None else []
    except NoVerdictError as error:
        if not may_test:
            raise
        verdict.reason = str(error)
    trial.logic.deadline = max(trial.logic.deadline, time.monotonic() + GRACE_SECONDS)
    replayed = _simulate(trial, [*promises, *own], values, verdict)
    if values is None:
        verdict.is_equivalent = True if goal and not verdict.diagnosis else None
        verdict.needed = _needed(trial, None if verdict.reason else goal)
        return verdict
    values, actual = replayed or (values, [_value(trial, each, each.actual, values) for each in promises])
    expected = [_value(trial, each, each.wanted, values) for each in promises]
    if expected == list(actual[: len(promises)]):
        verdict.diagnosis = "the target's file gives a counterexample that the simulator does not confirm"
        return verdict
    verdict.is_equivalent = False
    verdict.needed = [place for place in trial.setting.assumed if trial.first_reader(place)]
    verdict.counterexample = _counterexample(trial, promises, values, expected, actual)
    verdict.counterexample["replayed_in"] = verdict.verified[-1] if replayed else None
    broken = [each for each, right, given in zip(promises, expected, actual) if right != given or _fails(trial, each)]
    causes = [overwritten(trial, each) for each in broken if not each.is_output]
    if goal and any(each.is_output for each in broken):
        cause, verdict.is_explained = explain(trial, goal, outputs)
        causes.insert(0, cause)
        if may_test:
            # Where the cause is known, only the quickest of mends is worth the wait.
            causes += located(trial, goal, values, SPARE_SECONDS if verdict.is_explained else MENDING_SECONDS)
            verdict.is_explained |= causes[-1].endswith(PROVED_MEND)
    elif goal:
        causes[0], verdict.is_explained = f"the outputs are right, but {causes[0]}", True
    verdict.diagnosis = "; ".join(causes)
    return verdict


def _fails(trial: Trial, promise: Promise) -> bool:
    with suppress(NoVerdictError), trial.logic.limited(SPARE_SECONDS):
        return trial.logic.find(promise.faults) is not None
    return False


def _value(trial: Trial, promise: Promise, bits: Sequence[int], values: Patterns) -> int:
    number = trial.logic.number(tuple(bits), values)
    return sum((number >> index & 1) << position for index, position in enumerate(promise.positions))


def _simulate(
    trial: Trial, promises: Sequence[Promise], wrong: Patterns | None, verdict: Verdict
) -> tuple[Patterns, Sequence[int]] | None:
    """The counterexample as the simulator ran it, with what it gave. A proved routine runs on random values."""
    logic = trial.logic
    try:
        if not logic.is_exact:
            raise VerificationError("the code has too many gates to be followed")
        replay = Replay(trial, simulator(trial.target))
        pointers = trial.pointer_values(replay.bases)
        if wrong is None:
            vectors = [random_values(logic) | pointers for _ in range(VECTORS)]
        else:
            faults = [bit for each in promises for bit in each.faults]
            moved = {**wrong, **pointers}
            found = moved if logic.number(faults, moved) else logic.find(faults, pointers)
            if found is None:
                raise VerificationError("the fault shows only with pointers outside the simulator's RAM")
            vectors = [{**found, **pointers}]
        results = replay.run(promises, vectors)
    except (MissingToolError, NoVerdictError, VerificationError) as error:
        verdict.not_verified.append(f"not simulated: {error}")
        return None
    verdict.verified += [toolchain(trial.target).assemble[0], replay.machine.name]
    least, most = trial.run.path.cycles
    verdict.are_cycles_simulated = least == results[0].cycles == most
    if wrong is None:
        verdict.diagnosis = _disagreement(trial, promises, vectors, results, replay.machine.name)
    return vectors[0], results[0].actual


def _disagreement(
    trial: Trial, promises: Sequence[Promise], vectors: Sequence[Patterns], results: Sequence[Replayed], name: str
) -> str:
    for values, result in zip(vectors, results):
        for promise, actual in zip(promises, result.actual):
            if actual != (wanted := _value(trial, promise, promise.wanted, values)):
                where = trial.spelling(promise.operand)
                return f"by the target's file {where} is {wanted:#x}, but in {name} it is {actual:#x}"
    return ""


def _counterexample(
    trial: Trial, promises: Sequence[Promise], values: Patterns, expected: Sequence[int], actual: Sequence[int]
) -> dict[str, Any]:
    def whole(operand: Operand) -> int:
        return trial.logic.number(
            trial.before(replace(operand, width=1 << 20) if operand.is_plain else operand), values
        )

    shown = [index for index, each in enumerate(promises) if each.is_output or expected[index] != actual[index]]
    sources = trial.entry.sources(
        [bit for index in shown if expected[index] != actual[index] for bit in promises[index].faults]
    )
    used = [place for place in trial.setting.assumed if trial.first_reader(place)]
    inputs = places_of(trial.setting.inputs)
    others = [
        place
        for place in (*used, *sources)
        if place in trial.entry.known and place not in inputs and (isinstance(place, str) or place.memory == "data")
    ]
    names = [trial.spelling(promises[index].operand) for index in shown]
    return {
        "inputs": {trial.spelling(operand): whole(operand) for operand in trial.setting.inputs},
        "others": {trial.name(place): trial.logic.number(trial.entry.bits(place), values) for place in others[:64]},
        "expected": dict(zip(names, (expected[index] for index in shown))),
        "actual": dict(zip(names, (actual[index] for index in shown))),
    }


def _needed(trial: Trial, goal: Goal | None) -> list[Place]:
    """An assumption that the code looks at is needed, unless the proof soon succeeds without it."""
    setting, deadline = trial.setting, min(trial.logic.deadline, time.monotonic() + SPARE_SECONDS)
    outputs = places_of(setting.outputs)
    needed = [place for place in setting.assumed if trial.first_reader(place) or place in outputs]
    for place in list(needed) if goal and not isinstance(goal, RoutineGoal) else ():
        fewer = {each: setting.assumed[each] for each in needed if each != place}
        # One run on plain numbers, with another value in that place, mostly shows that it is needed.
        numbers = [constant(trial.logic.random.getrandbits(each.width), each.width) for each in setting.inputs]
        attempts = [({**fewer, place: setting.assumed[place] ^ 1}, numbers), (fewer, [])]
        with suppress(SlicesmithError):
            others = (
                Trial(replace(setting, assumed=each, preserved={}), Logic(deadline), given) for each, given in attempts
            )
            if goal and all(other.holds(other.output_promises(goal)) for other in others):
                needed.remove(place)
    return needed


def memory_assumptions(trial: Trial) -> list[str]:
    events = trial.run.events
    bases = {cell.base for event in events for cell in (*event.loads, *event.stores) if cell.memory == "data"}
    fixed = {cell for event in events for cell in event.loads if not cell.base and cell.memory == "data"}
    if fixed and all(cell.offset in trial.routine.listing.flash for cell in fixed):
        bases -= {()} if not any(not cell.base for event in events for cell in event.stores) else set()
    pointers = sorted(pointer_name(trial.routine.listing, base) for base in bases - {(), STACK})
    regions = [f"the memory at {name}" for name in pointers]
    if () in bases:
        regions.append("the variables")
    if any(cell.base == STACK for event in events for cell in event.stores):
        regions.append("the stack")
    found = []
    if pointers and regions[1:] and any(event.stores for event in events):
        found.append(f"{', '.join(regions[:-1])} and {regions[-1]} do not overlap")
    if trial.run.needs_alignment:
        found.append("pointers are aligned")
    if trial.entry.initialised:
        found.append(
            f"the variables hold the file's initial values, from {trial.name(min(trial.entry.initialised))} on"
        )
    return found
