"""What a run shows about the code, apart from the verdict: its operands, cost, assumptions, hazards and leaks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..verify.symbolic.bits import NoVerdictError
from ..verify.symbolic.stepping import Channel
from ..verify.symbolic.words import Term
from .clobbers import misdeclared_operands, undeclared
from .constants import Constant
from .equivalence import Trial
from .hazards import RunHazards, misaligned, takes_bytes
from .image import unprotected
from .masking import Finding, first_leak, is_shared
from .places import STACK, Cell, Place, operand_at, places_of
from .recognition import operands_of, pointers_of
from .results import CheckResult
from .verdict import Verdict, memory_assumptions

# How many of its sources a leak names.
MAX_SOURCES = 4


def values_text(trial: Trial, places: Sequence[Place]) -> list[str]:
    """The assumed values of the places, each with where it comes from."""
    setting, texts = trial.setting, []
    for place in places:
        value = setting.assumed[place]
        is_by_abi = isinstance(place, str) and trial.target.abi.constants.get(place) == value
        source = setting.sources.get(place) or ("the ABI" if is_by_abi else "--assume")
        texts.append(Constant(value, source).describe(trial.name(place)))
    return texts


def cost_of_run(trial: Trial) -> CheckResult:
    """What needs no proof, and not even the bits of the results."""
    run, routine, setting = trial.run, trial.routine, trial.setting
    steps = {event.address: event.step for event in run.events}
    lowest = min((cell.offset for event in run.events for cell in event.stores if cell.base == STACK), default=None)
    hazards = RunHazards(routine, run.events, trial.entry.stack_pointer, places_of((*setting.inputs, *setting.outputs)))
    return CheckResult(
        equivalent=None,
        inputs=tuple(map(trial.spelling, setting.inputs)),
        outputs=tuple(map(trial.spelling, setting.outputs)),
        instructions=len(steps),
        cycles=run.path.cycles[1],
        least_cycles=run.path.cycles[0],
        bytes=sum(step.cost.bytes for step in steps.values()),
        stack_bytes=0 if lowest is None else max(0, trial.stack_top - lowest),
        returns=run.path.has_returned,
        hazards=(*hazards.found(run.path), *dict.fromkeys(_misaligned(trial))),
        leaks=tuple(_leaks(trial)),
    )


def result_of(trial: Trial, verdict: Verdict) -> CheckResult:
    setting, routine, target = trial.setting, trial.routine, trial.target
    outputs, cost = places_of(setting.outputs), cost_of_run(trial)
    clobbers = operands_of(trial, [place for place in trial.changed if place not in outputs])
    assumptions = values_text(trial, verdict.needed)
    if setting.is_clean and any(each.width < operand_at(target, *each.places).width for each in setting.inputs):
        assumptions.append("the bits above each input are zero (--upper clean)")
    misdeclared = list(misdeclared_operands(trial))
    result = replace(
        cost,
        equivalent=verdict.is_equivalent,
        is_description=verdict.is_equivalent is None and not verdict.diagnosis,
        counterexample=verdict.counterexample,
        diagnosis=verdict.diagnosis or None,
        bits=_bits(trial),
        clobbers=tuple(map(trial.spelling, clobbers)),
        flags=tuple(flag for flag in target.flags if trial.first_writer(flag)),
        assumptions=(*assumptions, *memory_assumptions(trial), *routine.assumptions),
        cycles_are="simulated" if verdict.are_cycles_simulated else "modelled",
        hazards=(*cost.hazards, *undeclared(routine, trial.run.events, trial.changed), *misdeclared),
        verified=tuple(verdict.verified),
        not_verified=(*routine.unconfirmed, *verdict.not_verified),
        notes=(*_abi_notes(trial), *misdeclared, *_path_notes(trial)),
    )
    return _with_masking(trial, result) if is_shared(trial) else result


def _with_masking(trial: Trial, result: CheckResult) -> CheckResult:
    try:
        leak = first_leak(trial)
    except NoVerdictError as error:
        return replace(result, first_order="undecided", notes=(*result.notes, f"first-order test: {error}"))
    if leak is None:
        return replace(result, first_order="passes")
    if leak.finding is Finding.UNDECIDED:
        return replace(result, first_order="undecided", notes=(*result.notes, leak.text))
    return replace(result, first_order="fails", leaks=(leak.text, *result.leaks))


def _leaks(trial: Trial) -> Iterator[str]:
    """Every value but a pointer counts as secret."""
    public, seen = pointers_of(trial), set[tuple[object, Channel]]()
    for event in trial.run.events:
        for channel, word in event.exposed:
            if (event.step.origin, channel) not in seen and (names := _secrets_in(trial, word, public)):
                seen.add((event.step.origin, channel))
                yield f"{event.step.origin}: {channel.value} depends on {names}"


def _secrets_in(trial: Trial, word: Term, public: set[Place]) -> str:
    with suppress(NoVerdictError):
        bits = trial.run.words.bits(word, word.node.width)
        places = [place for place in trial.entry.sources(bits) if place not in public]
        names = [trial.name(place) for place in places if isinstance(place, str) or place.memory == "data"]
        if names or trial.logic.is_exact:
            return ", ".join(names[:MAX_SOURCES]) + (" and more" if names[MAX_SOURCES:] else "")
    return "unknown values"


def _misaligned(trial: Trial) -> Iterator[str]:
    """Accesses of whole words to what the user's operands, or a declaration in C, show to be bytes."""
    setting, arguments = trial.setting, trial.target.abi.arguments
    in_memory = [each.places for each in (*setting.inputs, *setting.outputs) if isinstance(each.places[0], Cell)]
    of_words = {places[0].base for places in in_memory if places[1:] and isinstance(places[0], Cell)}
    of_bytes = {places[0].base for places in in_memory if isinstance(places[0], Cell)} - of_words
    aligned = [(event, event.accessed.base) for event in trial.run.events if event.alignment > 1]
    if function := trial.routine.file.function:
        passed = {base for _, base in aligned if base in arguments}
        of_bytes |= {base for base in passed if takes_bytes(trial.routine, function, arguments.index(base))}
    for event, base in aligned:
        if base in of_bytes and base not in ((), STACK):
            yield misaligned(event, f"the memory at {trial.name(base[0])}")


def _bits(trial: Trial) -> str:
    """The bits of the outputs that count, if not all do."""
    setting = trial.setting
    if not setting.outputs:
        return ""
    first = setting.outputs[0]
    room = first.width if first.is_field else operand_at(trial.target, *first.places).width
    cared = [at for at in range(room if setting.is_clean else first.width) if setting.mask >> at & 1]
    starts = [at for at in cared if at - 1 not in cared]
    ends = [at for at in cared if at + 1 not in cared]
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(starts, ends)) if len(cared) < room else ""


def _abi_notes(trial: Trial) -> Iterator[str]:
    file, abi, setting = trial.routine.file, trial.target.abi, trial.setting
    if not file.dialect.is_gnu:
        return
    lost = set(trial.changed).difference(setting.preserved, places_of(setting.outputs))
    if constants := [f"{name} = {value}" for name, value in abi.constants.items() if name in lost]:
        yield f"restore {', '.join(constants)} before compiled C runs"
    lost -= unprotected(trial.routine, file.function or "")
    if file.function and not trial.routine.has_own_link and (saved := [name for name in abi.saved if name in lost]):
        yield f"it overwrites {', '.join(saved)}, so C cannot call it; --abi c would make that a failure"


def _path_notes(trial: Trial) -> Iterator[str]:
    path, routine, start = trial.run.path, trial.routine, trial.entry.stack_pointer
    if not path.has_returned and path.state.get("sp", start) != start:
        yield "it leaves the stack pointer changed"
    if routine.file.function and not path.has_returned:
        yield "it runs to the end of the file, and does not return"
    ran = {event.address for event in trial.run.events}
    idle = [step for at, step in routine.listing.steps.items() if routine.entry <= at < routine.stop and at not in ran]
    if idle and not routine.file.function:
        yield f"{idle[0].origin}: never reached, so not checked"
