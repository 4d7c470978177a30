"""The operands that code itself suggests, where the user has named none."""

from dataclasses import replace
from enum import Enum, auto

from ..verify.symbolic.logic import Logic
from .equivalence import Setting, Trial
from .places import Cell, Operand, Place, operand_at, places_of
from .recognition import inferred_inputs, inferred_outputs, pointers_of
from .selecting import CodeOptions, assumptions_of, fitted


class Purpose(Enum):
    # Saying what the code computes. Every result is an output, also one beside an update of the inputs.
    DESCRIBING = auto()
    # Keeping what it computes. Beside an update of the inputs, other registers are taken for temporaries.
    OPTIMIZING = auto()
    # Holding it to another file. Temporaries are as for OPTIMIZING; the outputs go by the code alone, in whole words.
    COMPARING = auto()


def with_inferred_operands(
    setting: Setting, options: CodeOptions, deadline: float, purpose: Purpose = Purpose.DESCRIBING
) -> Setting:
    setting = setting if setting.inputs else _as_data(setting, options, deadline)
    if not setting.outputs:
        setting = replace(setting, outputs=_outputs(setting, options, deadline, purpose))
    return with_inferred_inputs(setting, options, deadline)


def _outputs(setting: Setting, options: CodeOptions, deadline: float, purpose: Purpose) -> tuple[Operand, ...]:
    """The inputs and what is stored, if the code works in place; or else the places of its results."""
    trial = Trial(setting, Logic(deadline))
    target, found, inputs = trial.target, inferred_outputs(trial), set(places_of(trial.setting.inputs))
    has_temporaries = purpose is not Purpose.DESCRIBING and not inputs.isdisjoint(places_of(found))
    if inputs and (has_temporaries or inputs.issuperset(places_of(found))):
        stored = [each for each in found if isinstance(each.places[0], Cell) and each.places[0] not in inputs]
        return (*(replace(each, is_complemented=False) for each in setting.inputs), *stored)
    width = options.get("width") or (setting.inputs[0].width if setting.inputs else None)
    if purpose is Purpose.COMPARING:
        return fitted(target, found, width, "--out")
    if declared := [operand_at(target, *group) for group in trial.routine.file.binding.outputs]:
        found = tuple(each for each in declared if {*each.places} & {*places_of(found)})
    is_even = width and sum(each.width for each in found) % max(width, target.word_bits) == 0
    return fitted(target, found, width, "--out") if is_even else found


def with_inferred_inputs(setting: Setting, options: CodeOptions, deadline: float) -> Setting:
    """The setting with the inputs of its asm statement, or else with those on which the outputs depend."""
    if setting.inputs:
        return setting
    target, bound = setting.routine.target, setting.routine.file.binding.inputs
    inputs = [operand_at(target, *group) for group in bound]
    trial = Trial(setting, Logic(deadline))
    if setting.routine.file.lines:
        # Selected lines may leave some of the statement's operands alone.
        inputs = [each for each in inputs if any(map(trial.first_reader, each.places))]
    # Operands that are pointers only lead to the inputs.
    if not inputs or pointers_of(trial):
        found = inferred_inputs(trial, places_of(trial.setting.outputs or inferred_outputs(trial)))
        # A macro's parameters give their order.
        order = [(setting.routine.registers(word) or ("",))[0] for word in setting.routine.file.arguments]
        inputs = [each for each in found if each.places[0] not in pointers_of(trial)]
        inputs.sort(key=lambda each: order.index(first) if (first := str(each.places[0])) in order else len(order))
    return replace(setting, inputs=fitted(target, inputs, options.get("width"), "--in"))


def _as_data(setting: Setting, options: CodeOptions, deadline: float) -> Setting:
    """The setting without the ABI's constants, if code of which nothing is said seems to keep data in their place."""
    constants, routine = setting.routine.target.abi.constants, setting.routine
    by_abi = [
        name
        for name in constants
        if name in setting.assumed and name not in assumptions_of(routine, options.get("assume"))
    ]
    if options.get("abi") or not by_abi:
        return setting
    bare = replace(setting, assumed={place: value for place, value in setting.assumed.items() if place not in by_abi})
    if not routine.file.dialect.is_gnu:
        return bare
    trial = Trial(setting, Logic(deadline))
    is_updated = any(
        name in trial.changed and name in places_of(inferred_outputs(trial)) and _is_read_first(trial, name)
        for name in by_abi
    )
    return bare if is_updated else setting


def _is_read_first(trial: Trial, place: Place) -> bool:
    return place in next(event for event in trial.run.events if place in event.reads | event.writes).reads
