"""Where a trial goes wrong, and the change of one instruction that mends it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from ..support.errors import SlicesmithError
from ..verify.simulators.interpreter import Memory
from ..verify.symbolic.bits import Bits, Patterns, constant
from ..verify.symbolic.logic import Logic
from .diagnosis import arrangement
from .equivalence import Promise, RoutineGoal, Trial
from .goals import Goal
from .image import call_effect
from .locating import Dataflow, Fingerprints, random_values
from .matching import MAX_PERMUTED
from .mending import Experiment, Mender, Start, State
from .places import STACK, Cell, Place, places_of, width_of
from .reading.listing import Listing

# The random states on which a change is tested, after the counterexample.
EXPERIMENTS = 3
# How far apart the experiments' pointers lie, below the stack.
POINTER_SPACING = 0x1000


def located(trial: Trial, goal: Goal, counterexample: Patterns, seconds: float) -> Iterator[str]:
    """Sentences for the diagnosis, from a search of about so many seconds."""
    with suppress(SlicesmithError):
        promises = trial.output_promises(goal)
        wrong = [each.operand for each in promises if trial.logic.number(each.faults, counterexample)]
        flow, astray = Dataflow(trial.run.events, places_of(wrong)), []
        if isinstance(goal, RoutineGoal):
            prints = Fingerprints(trial.logic, trial.target, counterexample)
            known = prints.of_bits(map(trial.logic.bit_of, trial.logic.variables))
            for other in (each for (logic, _), each in goal.trials.items() if logic is trial.logic):
                known |= Fingerprints(trial.logic, other.target, counterexample).of_events(other.run.events)
            if astray := flow.astray(prints, known):
                yield f"the first value that the other file never has arises at {flow.describe(astray[0])}"
        randoms = [random_values(trial.logic) for _ in range(EXPERIMENTS)]
        experiments = [_experiment(trial, goal, promises, values) for values in (counterexample, *randoms)]
        mender = Mender(trial.routine.listing, experiments, lambda listing: _proves(trial, goal, listing))
        if mend := mender.search(list(flow.suspects(astray)), seconds, trial.logic.deadline):
            yield mend.describe(trial.routine.listing)


def _proves(trial: Trial, goal: Goal, listing: Listing) -> bool:
    setting = replace(trial.setting, routine=replace(trial.routine, listing=listing))
    mended = Trial(setting, Logic(trial.logic.deadline))
    if setting.are_operands_free and (moved := arrangement(mended, goal)):
        mended = Trial(moved, Logic(trial.logic.deadline))
    goal = replace(goal, beside=mended) if isinstance(goal, RoutineGoal) and goal.beside else goal
    return mended.holds([*mended.output_promises(goal), *mended.kept_promises()])


def _results_in_any_order(trial: Trial, goal: Goal, values: Patterns) -> list[set[Bits]]:
    """The goal's outputs for each order of a few inputs."""
    inputs = [trial.logic.evaluated(word, values) for word in trial.inputs]
    orders = permutations(inputs) if len(inputs) <= MAX_PERMUTED else [inputs]
    return [set(goal.wanted(trial.logic, order)) for order in orders]


def _experiment(trial: Trial, goal: Goal, promises: Sequence[Promise], values: Patterns) -> Experiment:
    entry, target, logic = trial.entry, trial.target, trial.logic
    bases: dict[tuple[Place, ...], int] = {(): 0, STACK: entry.stack_pointer}
    for base in dict.fromkeys(cell.base for cell in trial.cells if cell.base not in bases):
        bases[base] = entry.stack_pointer - POINTER_SPACING * len(bases)
    values = {**values, **trial.pointer_values(bases)}
    state = trial.entry_state(values)
    given = [cell for cell in trial.cells if cell in entry.known and cell not in trial.run.return_cells]
    memory = {(cell.memory, bases[cell.base] + cell.offset): logic.number(entry.bits(cell), values) for cell in given}
    wanted = [logic.evaluated(each.wanted, values) for each in promises]
    anywhere = _results_in_any_order(trial, goal, values) if trial.setting.are_operands_free else []

    def is_right(state: State, memory: Memory) -> bool:
        def bits_of(place: Place) -> Bits:
            number = memory[place.memory, bases[place.base] + place.offset] if isinstance(place, Cell) else state[place]
            return constant(number, width_of(target, place))

        if [each.read(bits_of) for each in promises] == wanted:
            return True
        held = {bits_of(name) for name in target.general} if anywhere else set()
        return any(words <= held for words in anywhere)

    routine = trial.routine
    if not trial.run.path.has_returned:
        return Experiment([Start(routine.entry, routine.stop, state, memory)], is_right)
    state["sp"] += call_effect(target).stack_bytes
    return Experiment([Start.of_call(routine.listing, routine.entry, state, memory, is_from_c=False)], is_right)
