"""Links a caller in C with a user's files, and runs a suite in the simulator."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from ...ciphers.calls import Call
from ...ciphers.scripts import CALLER_FILE, Script, Staged, callers, prototypes
from ...ciphers.signatures import Signature
from ...ciphers.symbolic_calls import Caller
from ...support.files import temporary_folder
from ...support.numbers import rounded_up
from ...verify.routines import STACK_BYTES
from ...verify.simulators.simulation import simulator
from ..reading.routine import Reader, Routine
from ..results import CheckResult
from ..simulating import Simulation
from ..watching import Failure
from .proving import callee
from .suite import Suite
from .watching import SCRIPT_MEMORY, ScriptWatcher, TooLongError

# A state gets so many bytes beyond those that the interpreter saw it use.
STATE_MARGIN = 256
_ALIGNMENT = 16


@dataclass(frozen=True)
class _Ran:
    staged: Staged
    memory: bytes

    @property
    def fault(self) -> str | None:
        return self.staged.fault(self.memory)

    @property
    def buffers(self) -> dict[str, bytes]:
        return {name: self.memory[self.staged.place(name)] for name in self.staged.buffers}


def _with_state_of(script: Script, size: int) -> Script:
    state = script.buffers.get("state")
    if state is None or state.after is not None:
        return script
    return replace(script, buffers={**script.buffers, "state": state._replace(before=state.before[:size])})


def _simulated(routine: Routine, staged: Sequence[Staged], calls: Sequence[Call], stack_bytes: int) -> list[_Ran]:
    """Runs the scripts, whose memory follows the code's own variables."""
    listing, machine = routine.listing, simulator(routine.target)
    code = [address for address, step in listing.steps.items() if not step.fault]
    base = rounded_up(max(machine.ram_start, listing.ram_end), _ALIGNMENT)
    stack = rounded_up(base + max(len(each.memory) for each in staged) + stack_bytes, _ALIGNMENT)
    simulation = Simulation(listing, machine, Caller.from_c(listing, {SCRIPT_MEMORY: base}), code, calls, base, stack)
    runs = [simulation.staged(call, simulation.ram + each.memory, {}) for call, each in zip(calls, staged)]
    return [
        _Ran(each, simulation.buffer(call, outcome, SCRIPT_MEMORY, len(each.memory)))
        for call, each, outcome in zip(calls, staged, simulation.run(runs), strict=True)
    ]


def _failure(ran: _Ran) -> Failure:
    buffers, left = ran.staged.script.buffers, ran.buffers
    wanted = {name: each.after for name, each in buffers.items() if each.after is not None}
    wrong = [name for name in wanted if wanted[name] != left[name]]
    given = {n: buffers[n].before for n in wanted if wanted[n] == buffers[n].before or buffers[n].is_secret}
    return given, {name: wanted[name] for name in wrong}, {name: left[name] for name in wrong}


def _linked(reader: Reader, paths: Sequence[Path], scripts: Sequence[Script]) -> tuple[Routine, list[Call]]:
    source, names = callers(scripts, prototypes(scripts))
    with temporary_folder() as folder:
        Path(folder, CALLER_FILE).write_text(source)
        functions = [*{step.function: None for script in scripts for step in script.steps}, *dict.fromkeys(names)]
        routine = reader.program([*paths, Path(folder, CALLER_FILE)], functions)
    return routine, [callee(routine.listing, "script", Signature.of(name, SCRIPT_MEMORY)) for name in names]


def _watched(watcher: ScriptWatcher, scripts: Mapping[int, Script], calls: Sequence[Call]) -> list[str]:
    """Gives a note for each script that is too long."""
    notes = []
    for number, script in scripts.items():
        try:
            watcher.watch(script, calls[number])
        except TooLongError:
            functions = ", ".join(dict.fromkeys(step.function for step in script.steps))
            notes.append(f"no cycles, hazards or leaks of {functions}: the interpreter would take too long")
    return notes


def _costs(suite: Suite, watcher: ScriptWatcher) -> Iterator[dict[str, Any]]:
    """A function that serves several variants is named with its arguments."""
    functions = [call.function for call in suite.calls.values()]
    for (option, title), call in suite.calls.items():
        name = call.describe() if functions.count(call.function) > 1 else call.function
        for cycles in islice((cycles for step, cycles in watcher.cycles if call.has_made(step)), 1):
            yield {"role": title if option == "lanes" else option, "name": name, "cycles": cycles}


def tested(reader: Reader, paths: Sequence[Path], suite: Suite, is_aligned: bool) -> CheckResult:
    hazardous = [*suite.hazards_if_failed, *suite.hazards_if_passed]
    scripts = [*suite.scripts, *(script for script, _ in hazardous)]
    routine, calls = _linked(reader, paths, [*scripts, *suite.watched])
    target, watcher = routine.target, ScriptWatcher(routine, is_aligned)
    unwatched = _watched(watcher, dict(enumerate(suite.watched, len(scripts))), calls)
    # Where a wrong address is only a hazard, the simulator would still fail on it.
    misalignment = 0 if is_aligned or any("multiple of" in each for each in watcher.hazards) else None
    if watcher.extents["state"]:
        scripts = [_with_state_of(script, watcher.extents["state"] + STATE_MARGIN) for script in scripts]
    staged = [Staged(script, target, misalignment) for script in scripts]
    done = _simulated(routine, staged, calls[: len(scripts)], watcher.stack_bytes + STACK_BYTES // 2)
    own, further = done[: len(suite.scripts)], done[len(suite.scripts) :]
    wrong, faults = [each for each in own if each.fault], watcher.faults
    if wrong:
        first = wrong[0]
        cause = suite.explain(first.staged.script, first.buffers)
        faults[:0] = [cause] if cause else [f"{first.fault}; {len(wrong)} of {len(own)} tests fail", *suite.locate()]
    for number, (ran, (_, hazard)) in enumerate(zip(further, hazardous)):
        if not wrong and bool(ran.fault) == (number < len(suite.hazards_if_failed)):
            watcher.hazards.append(hazard)
    result = watcher.result(faults, _failure(wrong[0]) if wrong else None, len(own), simulator(target).name)
    return replace(result, routines=tuple(_costs(suite, watcher)), not_verified=tuple(unwatched))
