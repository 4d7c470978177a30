"""Why code misses its goal: the usual causes are tried on random values, and one that fits is then proved."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..support.errors import SlicesmithError
from ..verify.symbolic.bits import EVERY_TRIAL, TRIALS, Bit, samples_of, top_atom
from ..verify.symbolic.circuit import Circuit
from ..verify.symbolic.logic import Logic
from .constants import USUAL_MASKS
from .equivalence import Promise, RoutineGoal, Setting, Trial
from .goals import Goal
from .identifying import identified
from .matching import Matcher
from .places import Cell, Place, listing_of, places_of, width_of

EXPLAINING_SECONDS = 3.0
MAX_STRAYS = 8
MAX_GATES_FOR_ALL_MASKS = 500
# Larger circuits are many rounds, to which none of the usual causes applies.
MAX_LITERALS = 100_000


def explain(trial: Trial, goal: Goal, promises: Sequence[Promise]) -> tuple[str, bool]:
    """The diagnosis, and whether the code is proved to be right but for its cause."""
    faults = [bit for promise in promises for bit in promise.faults]
    with suppress(SlicesmithError), trial.logic.limited(EXPLAINING_SECONDS):
        low = (bit for each in promises for at, bit in zip(each.positions, each.faults) if at < each.operand.width)
        if trial.setting.is_clean and trial.logic.find(low) is None:
            return "the outputs are right, but the bits above them are not zero", True
        if _is_small(trial, faults):
            if cause := _needed_values(trial, goal, faults) or Matcher(trial, goal).search():
                return cause, True
            if isinstance(goal, RoutineGoal) and goal.beside:
                return _instead(trial, promises), False
            return _strays_read(trial, faults) or _instead(trial, promises), False
    return _wrong_bits(trial, promises), False


def _is_small(trial: Trial, bits: Sequence[Bit]) -> bool:
    return trial.logic.is_exact and Circuit(trial.logic, bits).literals <= MAX_LITERALS


def arrangement(trial: Trial, goal: Goal) -> Setting | None:
    """The setting with its inputs in the order, and its outputs in the places, in which the code seems to be right."""
    if not _is_small(trial, [bit for promise in trial.output_promises(goal) for bit in promise.faults]):
        return None
    if not (found := Matcher(trial, goal).arrangement()):
        return None
    kept = {place: why for place, why in found.preserved.items() if place not in places_of(found.outputs)}
    return replace(found, preserved=kept)


def nearest_arrangement(trial: Trial, goal: Goal) -> tuple[int, Setting]:
    """The setting with the order of its operands in which most outputs are right, and how many those are."""
    if not _is_small(trial, [bit for promise in trial.output_promises(goal) for bit in promise.faults]):
        return 0, trial.setting
    return Matcher(trial, goal).nearest()


def overwritten(trial: Trial, promise: Promise) -> str:
    place = promise.operand.places[0]
    event, why = trial.first_writer(place), trial.setting.preserved[place]
    if place == "sp":
        return f"the stack is not balanced, as {why}"
    return f"{event.step.origin if event else 'the code'} overwrites {trial.name(place)}, which {why}"


def _strays(trial: Trial, faults: Sequence[Bit]) -> dict[Place, list[int]]:
    """The variables outside the inputs on which the faults depend, by their places."""
    inputs = {top_atom(bit) for word in trial.inputs for bit in word}
    found: dict[Place, list[int]] = {}
    for atom in trial.logic.support(faults):
        if atom not in inputs:
            found.setdefault(trial.logic.variables[atom][0], []).append(atom)  # type: ignore[arg-type]
    return found


def _reading(trial: Trial, place: Place) -> str:
    event, name = trial.first_reader(place), trial.name(place)
    if isinstance(place, Cell) and not place.base and trial.routine.listing.is_in_flash(place.offset):
        return f"{event.step.origin if event else 'the code'} reads outside its table"
    what = f"the flag {name} before anything sets it" if place in trial.target.flags else f"{name}, which is no input"
    return f"{event.step.origin} reads {what}" if event else f"{name} is no input, and nothing writes it"


def _strays_read(trial: Trial, faults: Sequence[Bit]) -> str:
    inputs = places_of(trial.setting.inputs)
    strays = [place for place in _strays(trial, faults) if place not in inputs]
    upper = [trial.name(place) for place in _strays(trial, faults) if place in inputs]
    readings = list(dict.fromkeys(_reading(trial, place) for place in strays[:3]))
    return "; ".join([*readings, f"the result depends on the upper bits of {', '.join(upper)}"] if upper else readings)


def _needed_values(trial: Trial, goal: Goal, faults: Sequence[Bit]) -> str:
    """A register that had to be zero, or to hold a mask; a flag that had to be clear or set."""
    logic, strays, inputs = trial.logic, _strays(trial, faults), places_of(trial.setting.inputs)
    for place, value in trial.setting.assumed.items():
        if value and trial.first_reader(place):
            other = Trial(replace(trial.setting, assumed={**trial.setting.assumed, place: 0}), Logic(logic.deadline))
            if other.holds(other.output_promises(goal)):
                return f"{trial.name(place)} had to be zero, but is assumed to be {value:#x}"
    circuit = Circuit(logic, faults)
    patterns = logic.patterns(circuit.variables)

    def fits(values: dict[Place, int]) -> bool:
        fixed = {
            atom: value >> logic.variables[atom][1] & 1 for place, value in values.items() for atom in strays[place]
        }
        is_likely = not any(
            circuit.values(patterns | {atom: EVERY_TRIAL if bit else 0 for atom, bit in fixed.items()}, TRIALS)
        )
        return is_likely and logic.find(faults, fixed) is None

    def candidates(place: Place) -> list[int]:
        width = width_of(trial.target, place)
        every = range(256) if width == 8 and len(circuit.gates) < MAX_GATES_FOR_ALL_MASKS else ()
        masks = (0,) if place in inputs else (*USUAL_MASKS, *every)
        return list(dict.fromkeys(mask % (1 << width) for mask in masks))

    singles = ({place: value} for place in list(strays)[:MAX_STRAYS] for value in candidates(place))
    values = next((each for each in itertools.chain(singles, [dict.fromkeys(strays, 0)]) if fits(each)), {})
    clauses = []
    for place, value in list(values.items())[:MAX_STRAYS]:
        name, wanted = trial.name(place), "zero" if value == 0 else hex(value)
        if place in inputs:
            clauses.append(f"the upper bits of {name} had to be zero (--upper clean)")
        else:
            clauses.append(f"{_reading(trial, place)}, and it had to be {wanted} (--assume {name}={value:#x})")
    return f"{'; '.join(clauses)}: then the code is right" if clauses else ""


def _wrong_bits(trial: Trial, promises: Sequence[Promise]) -> str:
    wrong = [trial.spelling(each.operand) for each in promises if any(map(samples_of, each.faults))]
    return f"wrong: {', '.join(wrong[:16])}" if wrong else "the fault is rare, and random tests miss it"


def _instead(trial: Trial, promises: Sequence[Promise]) -> str:
    setting, routine, found = trial.setting, trial.routine, []
    if set(places_of(setting.outputs)).isdisjoint(trial.changed):
        return f"the code leaves {listing_of(routine, setting.outputs)} unchanged; name its outputs with --out"
    for goal, inputs, outputs in identified(trial)[:4]:
        places = f" from {listing_of(routine, inputs)} to {listing_of(routine, outputs)}"
        found.append(goal.describe() + ("" if (inputs, outputs) == (setting.inputs, setting.outputs) else places))
    wrong = _wrong_bits(trial, promises)
    return f"the code computes {' and '.join(found)}; {wrong}" if found else wrong
