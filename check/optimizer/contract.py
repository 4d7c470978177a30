"""What new code must keep where the file itself no longer tells: at its entries, its returns and its end."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ...isa.program import Instruction, written_by
from ...search.options import RunOptions
from ...support.errors import InputError, SlicesmithError
from ...support.options import RegisterNames
from ...verify.symbolic.logic import Logic, NoVerdictError
from ..equivalence import Setting, Trial
from ..inferring import Purpose, with_inferred_operands
from ..masking import first_leak, is_shared
from ..places import Cell, Operand, Place, PlaceReader, places_of, words_of
from ..reading.listing import Step
from ..reading.routine import Routine
from ..recognition import dead_ends, inferred_inputs, operands_of, pointers_of
from ..selecting import CodeOptions, assumptions_of, follows_abi, setting_of
from .effects import Known, Mask, State
from .programs import instructions_of
from .proving import GRACE_SECONDS, Prover
from .wiring import Boundary, is_assembled_apart

# The longest result that C returns in registers.
RESULT_BITS = 64
# Beyond this, the operands of straight-line code are not inferred.
MAX_DESCRIBED = 5000


class OptimizeOptions(CodeOptions, RunOptions, total=False):
    """The keyword arguments of `optimize`."""

    # The registers that new code may change. By default, all that are dead.
    scratch: RegisterNames | None
    reserve: RegisterNames | None
    name: str | None


@dataclass(frozen=True)
class Contract:
    boundary: Boundary
    # The registers that new code may overwrite where they are dead.
    pool: frozenset[str]
    # For straight-line code, a run with its operands.
    trial: Trial | None
    # The registers that are only guessed to be no results.
    guessed: Sequence[str]

    def permits(self, routine: Routine, steps: Sequence[Step]) -> bool:
        """Whether the selection may become these steps, by the rules that go beyond its results."""
        if not self.trial:
            return True
        old = [event.step.instruction for event in self.trial.run.events if event.step.instruction]
        binding = routine.file.binding
        if binding.early_outputs(instructions_of(steps)) - binding.early_outputs(old):
            return False
        if not is_shared(self.trial):
            return True
        try:
            logic = Logic(self.trial.logic.deadline + GRACE_SECONDS)
            return first_leak(Trial(replace(self.trial.setting, routine=routine.with_code(steps)), logic)) is None
        except NoVerdictError:
            return False


def straight_code(routine: Routine) -> tuple[list[Step], list[Step]] | None:
    """The selected steps and their return, if they have one. None if they branch, or hold what we cannot read."""
    steps, end = list[Step](), routine.entry
    for address, step in routine.steps_in_a_row():
        end = address + step.cost.bytes
        if step.fault:
            return None
        if step.jumps:
            is_last = bool(routine.file.function) or end >= routine.stop
            return (steps, [step]) if is_last and not step.may_go_on and not step.targets else None
        if step.statement.kind == "code":
            steps.append(step)
    return (steps, []) if end >= routine.stop else None


def contract_of(routine: Routine, options: OptimizeOptions, state: State, prover: Prover) -> Contract:
    target, given, straight = routine.target, setting_of(routine, options), straight_code(routine)
    trial = None
    if straight and len(straight[0]) <= MAX_DESCRIBED:
        # Code that cannot be run on unknown values can still be optimized, with everything live after it.
        with suppress(SlicesmithError):
            trial = _closed_trial(given, options, prover)
    is_last = bool(straight and straight[1]) or routine.stop not in routine.listing.steps
    for event in trial.run.events if trial else ():
        if names := event.loaded_registers + event.stored_registers:
            raise event.step.error(f"this reaches {names[0]} by its address, so which registers are dead is not known")
    setting = trial.setting if trial else given
    named = _registers(routine, options, "scratch")
    outputs = {place for place in places_of(setting.outputs if is_last else given.outputs) if isinstance(place, str)}
    if clash := named & {*places_of(given.outputs), *given.preserved}:
        raise InputError(f"{min(clash)} cannot be a scratch register, since it is an output or must be preserved")
    guessed: set[str] = set()
    if given.outputs:
        lost = _overwritten(routine, trial) - outputs
    else:
        lost = guessed = _guessed_scratch(trial, outputs) if trial and is_last else set()
    results = state.mask((outputs - named) | {place for place in given.preserved if isinstance(place, str)})
    idle = _idle_bits(state, setting) if given.outputs or given.inputs else 0
    boundary = replace(
        _by_abi(routine, options, state, given),
        assumed=_assumed(
            state,
            setting if trial and is_last else replace(given, assumed=assumptions_of(routine, options.get("assume"))),
        ),
        scratch=state.mask(lost | named) & ~results | idle,
        results=results & ~idle,
    )
    if trial and is_last and not routine.file.is_exported:
        boundary = replace(boundary, temporaries={})
    if routine.file.is_c and straight:
        # The statement may not have told the compiler of the flags.
        written = state.mask(written_by(instructions_of(straight[0])))
        boundary = replace(boundary, results=boundary.results | (0 if written & state.flags else state.flags))
    allowed = set(target.allocatable) if options.get("scratch") is None else named
    return Contract(
        boundary, frozenset(allowed - _registers(routine, options, "reserve")), trial, sorted(guessed - named)
    )


def _registers(routine: Routine, options: OptimizeOptions, key: str) -> set[str]:
    reader, words = (
        PlaceReader(routine, f"--{key}"),
        options.get("scratch") if key == "scratch" else options.get("reserve"),
    )
    found = {str(place) for word in words_of(words) for place in reader.holders(word)}
    if unknown := found - set(routine.target.general):
        raise InputError(f"--{key} takes general registers, which {min(unknown)} is not")
    return found


def _by_abi(routine: Routine, options: OptimizeOptions, state: State, given: Setting) -> Boundary:
    target, dialect = routine.target, routine.listing.dialect
    bare = state.everything & ~state.flags
    if options.get("abi") == "bare" or not dialect.is_gnu:
        return Boundary(Known(), Known(), bare, bare)
    abi, count = target.abi, RESULT_BITS // (target.word_bits * max(map(len, target.abi.arguments), default=1))
    saved = dialect.conventions.get(options.get("abi") or "", {}).get("saved", abi.saved)
    groups = tuple(abi.arguments[:count])
    dead = set(target.allocatable).difference(saved, abi.constants, *groups) if groups else set()
    # A file that computes in a constant's register does not seem to keep to the ABI there.
    lines = instructions_of(list(routine.listing.steps.values()))
    data = {name for line in lines for name in line.writes.intersection(*line.groups[:1]) if _is_data(state, line)}
    constants = {name: value for name, value in abi.constants.items() if name in given.assumed and name not in data}
    live = bare & ~state.mask(dead)
    is_called = bool(options.get("abi") and routine.file.function)
    return Boundary(state.known(constants), Known(), live, live if is_called else bare, groups)


def _is_data(state: State, line: Instruction) -> bool:
    """Whether an instruction computes into a register that it names."""
    effect = state.effect(line)
    return bool(line.groups) and (not effect.sources or any(sources for _, sources in effect.sources))


def _overwritten(routine: Routine, trial: Trial | None) -> set[str]:
    """The registers that the selected code changes, and does not restore."""
    if trial:
        return {place for place in trial.changed if isinstance(place, str)}
    lines = instructions_of(
        [step for at, step in routine.listing.steps.items() if at >= routine.entry or routine.file.function]
    )
    restored = written_by(line for line in lines if "sp" in line.writes)
    kept = {*routine.target.abi.saved, *routine.target.abi.constants} if routine.file.expander.exported else set()
    return written_by(lines).intersection(routine.target.general) - restored - kept


def _guessed_scratch(trial: Trial, outputs: set[str]) -> set[str]:
    """The registers that straight-line code only works in. For an exported function, the ABI tells instead."""
    file, target = trial.routine.file, trial.target
    if not trial.setting.outputs or (file.function and file.is_exported):
        return set()
    lost = _overwritten(trial.routine, trial) - outputs
    if file.dialect.is_gnu and not is_assembled_apart(trial.routine):
        lost -= {*target.abi.constants, *(target.abi.arguments[0] if file.function and target.abi.arguments else ())}
    for name, group in file.binding.places.items():
        # A variable of C is scratch only if nothing but its declaration and asm statements' outputs name it.
        uses = re.findall(rf'("=[^"]*"\s*\(\s*)?(?<![\w%\[]){re.escape(name)}\b', file.text)
        if name.isidentifier() and uses.count("") > 1:
            lost -= set(group)
    return lost


def _idle_bits(state: State, setting: Setting) -> Mask:
    """The bits of the outputs' registers that --width and --bits leave out."""
    idle, cared = 0, 0
    for operand in setting.outputs:
        bits = setting.mask & (-1 if setting.is_clean else (1 << operand.width) - 1)
        for place in operand.places if not operand.is_field else ():
            if isinstance(place, str):
                idle, cared = idle | state.placed(place, ~bits), cared | state.placed(place, bits)
                bits >>= state.widths[place]
    return idle & ~cared


def _assumed(state: State, setting: Setting) -> Known:
    known = state.known({place: value for place, value in setting.assumed.items() if isinstance(place, str)})
    for operand in setting.inputs if setting.is_clean else ():
        if isinstance(top := operand.places[-1], str) and (used := operand.width % state.widths[top]):
            known = known.updated(Known(state.placed(top, -1 << used), 0))
    return known


def _closed_trial(setting: Setting, options: OptimizeOptions, prover: Prover) -> Trial:
    """A run in which all that the outputs depend on is an input, and all memory that changes is an output."""
    target = setting.routine.target
    trial = Trial(with_inferred_operands(setting, options, prover.logic().deadline, Purpose.OPTIMIZING), prover.logic())
    setting, given = trial.setting, assumptions_of(setting.routine, options.get("assume"))
    cells = [place for place in trial.changed if isinstance(place, Cell)]
    others = [place for place in (*cells, *_likely_results(trial, options)) if place not in places_of(setting.outputs)]
    outputs = (*setting.outputs, *operands_of(trial, list(dict.fromkeys(others))))
    sources = set(trial.entry.sources([bit for each in outputs for bit in trial.after(each)])) - pointers_of(trial)
    more = [each for each in inferred_inputs(trial, places_of(outputs)) if each.places[0] in sources]
    inputs = (*setting.inputs, *(each for each in more if not set(each.places) & set(places_of(setting.inputs))))
    # New code may rely on the ABI's constants only where the old code shows that they hold.
    assumed = {
        place: value
        for place, value in setting.assumed.items()
        if place in given
        or place not in target.abi.constants
        or trial.first_reader(place)
        or follows_abi(setting, options)
    }
    setting = replace(setting, inputs=_plain(inputs), outputs=_plain(outputs), assumed=assumed)
    if (width := (setting.mask + 1).bit_length() - 1) in (8, 16) and setting.mask + 1 == 1 << width:
        narrow = [
            tuple(replace(each, width=min(width, each.width)) for each in _plain(side)) for side in (inputs, outputs)
        ]
        setting = replace(setting, inputs=narrow[0], outputs=narrow[1]) if trial.depends_only_on(*narrow) else setting
    return Trial(setting, prover.logic())


def _plain(operands: Sequence[Operand]) -> tuple[Operand, ...]:
    return tuple(replace(each, is_complemented=False) for each in operands)


def _likely_results(trial: Trial, options: OptimizeOptions) -> list[Place]:
    """What later code may count on, though it is no operand: a pointer that has moved, a counter, a test."""
    found, flags = {*pointers_of(trial)}, set(trial.target.flags)
    if not options.get("out_registers"):
        has_stores = any(isinstance(place, Cell) for place in trial.changed)
        found |= dead_ends(trial) | set(places_of(trial.setting.inputs) if has_stores else ())
    last = next((event for event in reversed(trial.run.events) if (event.reads | event.writes) & flags), None)
    is_test = last and last.writes <= flags and not options.get("out_registers")
    return [
        *(place for place in trial.changed if place in found),
        *(sorted(map(str, last.writes)) if last and is_test else ()),
    ]
