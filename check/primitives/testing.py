"""Links a caller in C with a user's files, and runs a suite in the simulator."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from ...ciphers.scripts import CALLER_FILE, Script, Staged, callers, prototypes
from ...isa.domain import INTEGERS, split
from ...support.errors import VerificationError
from ...support.files import temporary_folder
from ...support.numbers import rounded_up
from ...verify.assemblers import toolchain
from ...verify.kernels import random_state
from ...verify.routines import STACK_BYTES
from ...verify.simulators.simulation import Run, simulator
from ..image import call_effect, call_site, image_of
from ..reading.routine import Reader, Routine
from ..results import CheckResult, tested_on
from .suite import Suite
from .watching import TooLongError, Watcher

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


def _simulated(routine: Routine, staged: Sequence[Staged], names: Sequence[str], stack_bytes: int) -> list[_Ran]:
    """Runs the scripts, whose memory follows the code's own variables. Unused registers hold random bits."""
    target, listing, machine, random = routine.target, routine.listing, simulator(routine.target), Random(0)
    entries = {name: label[0] for name in names if (label := listing.label(name))}
    code = [address for address, step in listing.steps.items() if not step.fault]
    image = image_of(listing, code, list(entries.values()), {})
    base, pointer, runs = rounded_up(max(machine.ram_start, listing.ram_end), _ALIGNMENT), target.abi.arguments[0], []
    variables = listing.initial_ram(range(machine.ram_start, base))
    for each, name in zip(staged, names):
        state = random_state(target, random, rounded_up(base + len(each.memory) + stack_bytes, _ALIGNMENT)) | {
            **target.abi.constants
        }
        state.update(zip(pointer, split(INTEGERS, base, target.word_bits, len(pointer))))
        site = call_site(listing, list(entries).index(name))
        runs.append(Run(site, site + call_effect(target).bytes, state, variables + each.memory))
    outcomes = machine.run(image, runs)
    return [_Ran(each, outcome.ram[len(variables) :]) for each, outcome in zip(staged, outcomes, strict=True)]


def _counterexample(ran: _Ran, machine: str) -> dict[str, Any]:
    buffers, left = ran.staged.script.buffers, ran.buffers
    wanted = {name: each.after for name, each in buffers.items() if each.after is not None}
    wrong = [name for name in wanted if wanted[name] != left[name]]
    given = [name for name in wanted if wanted[name] == buffers[name].before or buffers[name].is_secret]
    return {
        "inputs": {name: buffers[name].before.hex() for name in given},
        "others": {},
        "expected": {name: wanted[name].hex() for name in wrong},
        "actual": {name: left[name].hex() for name in wrong},
        "replayed_in": machine,
    }


def _linked(reader: Reader, paths: Sequence[Path], scripts: Sequence[Script]) -> tuple[Routine, list[str]]:
    source, names = callers(scripts, prototypes(scripts))
    with temporary_folder() as folder:
        Path(folder, CALLER_FILE).write_text(source)
        functions = [*{step.function: None for script in scripts for step in script.steps}, *dict.fromkeys(names)]
        return reader.program([*paths, Path(folder, CALLER_FILE)], functions), names


def _watched(watcher: Watcher, scripts: Mapping[int, Script], names: Sequence[str]) -> list[str]:
    """Gives a note for each script that is too long."""
    notes = []
    for number, script in scripts.items():
        try:
            watcher.watch(script, names[number])
        except TooLongError:
            functions = ", ".join(dict.fromkeys(step.function for step in script.steps))
            notes.append(f"no cycles, hazards or leaks of {functions}: the interpreter would take too long")
    return notes


def _costs(suite: Suite, watcher: Watcher) -> Iterator[dict[str, Any]]:
    """A function that serves several variants is named with its arguments."""
    functions = [call.function for call in suite.calls.values()]
    for (option, title), call in suite.calls.items():
        name = call.describe() if functions.count(call.function) > 1 else call.function
        for cycles in islice((cycles for step, cycles in watcher.cycles if call.has_made(step)), 1):
            yield {"role": title if option == "lanes" else option, "name": name, "cycles": cycles}


def tested(reader: Reader, paths: Sequence[Path], suite: Suite, is_aligned: bool) -> CheckResult:
    hazardous = [*suite.hazards_if_failed, *suite.hazards_if_passed]
    scripts = [*suite.scripts, *(script for script, _ in hazardous)]
    routine, names = _linked(reader, paths, [*scripts, *suite.watched])
    target, watcher = routine.target, Watcher(routine, is_aligned)
    unwatched = _watched(watcher, dict(enumerate(suite.watched, len(scripts))), names)
    # Where a wrong address is only a hazard, the simulator would still fail on it.
    misalignment = 0 if is_aligned or any("multiple of" in each for each in watcher.hazards) else None
    if watcher.extents["state"]:
        scripts = [_with_state_of(script, watcher.extents["state"] + STATE_MARGIN) for script in scripts]
    staged = [Staged(script, target, misalignment) for script in scripts]
    machine = simulator(target).name
    try:
        done = _simulated(routine, staged, names[: len(scripts)], watcher.stack_bytes + STACK_BYTES // 2)
    except VerificationError as error:
        # The interpreter has run it, so the fault may well be the simulator's small memory.
        return CheckResult(equivalent=None, diagnosis=str(error))
    own, further = done[: len(suite.scripts)], done[len(suite.scripts) :]
    wrong, faults = [each for each in own if each.fault], watcher.faults
    if wrong:
        first = wrong[0]
        cause = suite.explain(first.staged.script, first.buffers)
        faults[:0] = [cause] if cause else [f"{first.fault}; {len(wrong)} of {len(own)} tests fail", *suite.locate()]
    for number, (ran, (_, hazard)) in enumerate(zip(further, hazardous)):
        if not wrong and bool(ran.fault) == (number < len(suite.hazards_if_failed)):
            watcher.hazards.append(hazard)
    return CheckResult(
        equivalent=not faults,
        method=tested_on(len(own)),
        vectors=len(own),
        counterexample=_counterexample(wrong[0], machine) if wrong else None,
        diagnosis="; ".join(dict.fromkeys(faults)) or None,
        routines=tuple(_costs(suite, watcher)),
        hazards=tuple(dict.fromkeys(watcher.hazards)),
        leaks=tuple(dict.fromkeys(watcher.leaks)),
        verified=(toolchain(target).assemble[0], machine),
        not_verified=tuple(unwatched),
    )
