"""Checks a target's file: by itself, against its tools, and by a trial search."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from msgspec import structs

from ...emit.text import counted
from ...isa.loader import load_target, places_in
from ...isa.merging import TargetError
from ...isa.operand_loader import plain_name
from ...isa.operands import Operand
from ...isa.parser import parse_instruction
from ...isa.program import virtual
from ...isa.schema import Assembler, Tools
from ...isa.target import Target
from ...isa.target_files import find_file, without_variants
from ...support.errors import InputError, MissingToolError, SlicesmithError
from ...verify.assemblers import toolchain
from ...verify.instructions import Comparison, random_instruction
from ...verify.parts import target_for_part
from ...verify.simulators.simulation import simulator
from .abilities import missing_gate, needs_of_commands, unused_forms


@dataclass
class IsaReport:
    """What `isa check` found.

    `mistakes` each begin with their place. `notes` say what the target cannot do, or what was not checked.
    """

    mistakes: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_readable: bool = True
    # The commands that the file supports, and for each of the others what it needs.
    supported: list[str] = field(default_factory=list)
    unsupported: dict[str, list[str]] = field(default_factory=dict)
    # The syntax of each form that no search will use, by the reason.
    unsearched: dict[str, list[str]] = field(default_factory=dict)


def _form_mistakes(target: Target, places: Mapping[str, str]) -> Iterator[str]:
    random = Random(0)
    for form in target.forms:
        place, lines = places[form.syntax], [random_instruction(form, random) for _ in range(12)]
        for name in sorted(form.operands.keys() - {*form.reads, *form.meaning.writes}):
            yield f"{place}: `does` neither reads nor writes the operand {name} of `{form.syntax}`"
        if lines[0] is None:
            yield f"{place}: no operands were found that `{form.syntax}` takes"
            continue
        try:
            read = [parse_instruction(target, str(line)).form for line in lines if line]
        except InputError:
            yield f"{place}: `{lines[0]}` cannot be read back as `{form.syntax}`"
            continue
        if form not in read and not form.shortens and (len(set(read)) == 1 and read[0].operands == form.operands):
            yield f"{place}: `{form.syntax}` is hidden by the same spelling at {places[read[0].syntax]}"


def _idiom_mistakes(target: Target, places: Mapping[str, str]) -> Iterator[str]:
    def is_instruction(line: str) -> bool:
        slots = list(dict.fromkeys(re.findall(r"<(\w+)>", line)))
        fillings: list[list[Operand]] = [
            [*(tuple(virtual(f"{slot}{i}") for i in range(n)) for n in (1, 2)), 0, 4, "x", target.allocatable[:2]]
            for slot in slots[:4]
        ]
        for filling in itertools.product(*fillings):
            with suppress(InputError):
                return bool(parse_instruction(target, line, dict(zip(slots, filling))))
        return False

    for name, lines in target.idioms.items():
        for line in itertools.filterfalse(is_instruction, lines):
            yield f"{places[f'[idioms] {name}']}: [idioms] {name}: `{line}` is not an instruction of {target.name}"


def _compare(target: Target, places: Mapping[str, str], report: IsaReport) -> None:
    machine = None
    try:
        assembler = toolchain(target).assemble[0]
        try:
            machine = simulator(target)
        except MissingToolError as error:
            report.notes.append(f"meanings and cycles are not compared with a simulator: {error}")
        done = Comparison(target, machine).compare(target.forms)
    except MissingToolError as error:
        report.notes.append(f"kernels will be verified by Z3 alone, and ciphers by our own interpreter: {error}")
        return
    report.mistakes += (f"{places[form.syntax]}: {done.faults[form]}" for form in target.forms if form in done.faults)
    total, wrong = len(target.forms), set(done.faults)
    report.passed.append(f"{assembler} takes {len(done.assembled)} of {total} forms, at the sizes given")
    if machine:
        what = "meanings and cycles" if machine.counts_cycles else "meanings"
        report.passed.append(f"{machine.name} agrees on the {what} of {len(done.simulated - wrong)} of {total} forms")


def check_target(isa: str, assembler: Assembler | None, cpu: str | None, try_search: Callable[[], str]) -> IsaReport:
    """Checks a target's file. `assembler` and `cpu` stand in for those of the file."""
    file, report = find_file(without_variants(isa)), IsaReport()
    try:
        target = load_target(isa)
        # A user's file for an AVR is compared as `cipher` will use it: fitted to the part that it names.
        with suppress(MissingToolError):
            target = target if assembler or cpu else target_for_part(isa, None)[0]
    except InputError as error:
        return IsaReport(list(error.mistakes) if isinstance(error, TargetError) else [str(error)], is_readable=False)
    places, tools = places_in(target.files), target.tools
    if assembler and assembler != tools.assembler:
        tools = Tools(assembler, prelude=tools.prelude)
    report.passed.append(f"{target.name} has {counted(len(target.forms), 'instruction forms')}")
    report.mistakes += [*_form_mistakes(target, places), *_idiom_mistakes(target, places)]
    if why := missing_gate(target):
        report.mistakes.append(f"{file.path}: the instructions cannot express every function: {why}")
    else:
        report.passed.append("its bitwise instructions can express every function")
    needs = needs_of_commands(target)
    report.supported = [command for command, lacking in needs.items() if not lacking]
    report.unsupported = {command: lacking for command, lacking in needs.items() if lacking}
    report.unsearched = {why: [form.syntax for form in forms] for why, forms in unused_forms(target).items()}
    try:
        _compare(
            replace(target, tools=structs.replace(tools, cpu=plain_name(cpu) if cpu else tools.cpu)), places, report
        )
    except SlicesmithError as error:
        report.mistakes.append(f"{file.place('tools')}: [tools]: {error}")
    if not report.mistakes:
        try:
            report.passed.append(try_search())
        except SlicesmithError as error:
            report.mistakes.append(f"{file.path}: a trial search for an S-box fails: {error}")
    return report
