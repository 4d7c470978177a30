"""Other readings of the operands, for code that misses its goal only because they were guessed, and not named."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from ..support.errors import SlicesmithError
from ..support.sequences import chunks
from ..verify.symbolic.logic import Logic
from .constants import Constant, set_up_values
from .equivalence import Setting, Trial
from .places import Operand, Place, operand_at, places_of
from .reading.routine import Routine
from .recognition import groups_of, inferred_outputs, pointers_of

# Words of so many registers are tried.
WORD_SPANS = (2, 4, 8)


def with_constants(setting: Setting, constants: Mapping[Place, Constant]) -> Setting:
    return replace(
        setting,
        inputs=tuple(each for each in setting.inputs if constants.keys().isdisjoint(each.places)),
        assumed={**setting.assumed, **{place: each.value for place, each in constants.items()}},
        sources={**setting.sources, **{place: each.source for place, each in constants.items()}},
    )


def read_only_registers(trial: Trial) -> list[Place]:
    """The general registers that the code reads and never writes, apart from pointers."""
    reads = set[Place]().union(*(event.reads for event in trial.run.events))
    writes = set[Place]().union(*(event.writes for event in trial.run.events))
    return [name for name in trial.target.general if name in reads - writes - pointers_of(trial)]


def set_up_settings(setting: Setting, deadline: float) -> Iterator[Setting]:
    """The setting with the masks and zeros that the rest of the file sets. Code that C can call relies on none."""
    file = setting.routine.file
    if file.is_exported or file.is_c:
        return
    trial, given = Trial(setting, Logic(deadline)), places_of(setting.inputs)
    abi = trial.target.abi.constants
    free = [name for name in read_only_registers(trial) if name not in given and name not in places_of(setting.random)]
    free = [name for name in free if name not in setting.assumed or setting.assumed[name] == abi.get(str(name))]
    originals = {name: name for name in free} | _in_first_use(setting.routine)
    sought = {originals[name] for name in free}
    for constants in set_up_values(setting.routine, sought, setting.routine.entry) if free else ():
        yield with_constants(
            setting, {name: constants[originals[name]] for name in free if originals[name] in constants}
        )


def _in_first_use(routine: Routine) -> dict[Place, Place]:
    """For each register that was chosen here as a macro's argument, the one that the file passes; "" if none."""
    file = routine.file
    uses = file.expander.uses.get(file.macro.name.lower(), ()) if file.macro else ()
    pairs = zip_longest(file.arguments, uses[0].arguments if uses else (), fillvalue="")
    return {
        name: (routine.registers(own) or ("",))[0] if own else ""
        for word, own in (pairs if file.has_chosen_registers else ())
        for name in (routine.registers(word) if word else None) or ()
    }


def regroupings(setting: Setting, deadline: float) -> Iterator[tuple[Operand, ...]]:
    """The inputs sorted into sets that have nothing to do with each other, and then joined into wider words."""
    inputs, target = setting.inputs, setting.routine.target
    with suppress(SlicesmithError):
        trial = Trial(setting, Logic(deadline))
        groups = groups_of(trial, inputs, setting.outputs or inferred_outputs(trial))
        grouped = tuple(each for own, _ in groups for each in own)
        if len(grouped) == len(inputs) and grouped != inputs:
            yield grouped
    for span in (span for span in WORD_SPANS if len(inputs) % span == 0):
        words = list(map(places_of, chunks(inputs, span)))
        yield tuple(operand_at(target, *places) for places in words)
        yield tuple(operand_at(target, *reversed(places)) for places in words)
