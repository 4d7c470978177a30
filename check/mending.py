"""Looks for one changed line that makes wrong code right. Each change is tested, and a survivor is proved."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations
from typing import NamedTuple

from ..isa.calling import called
from ..isa.domain import INTEGERS
from ..isa.machine import Bytes
from ..isa.operands import Immediate, Operand, OperandKind, RegisterClass, RegisterList
from ..isa.program import Instruction
from ..isa.target import Form
from ..support.errors import SlicesmithError, VerificationError
from ..verify.assemblers import Image
from ..verify.simulators.interpreter import Memory, Patch, Runner
from ..verify.simulators.translation import Placed
from ..verify.symbolic.bits import NoVerdictError
from ..verify.symbolic.places import pushed_arguments
from ..verify.symbolic.stepping import MAX_STEPS
from .image import call_site
from .reading.listing import Listing, Step

# Immediates with more values than this are changed only in one bit, or by a little.
MAX_IMMEDIATES = 256
NEAR = 16
# How many changes that pass the tests may fail their proof before the search ends.
MAX_PROOFS = 4
PROVED_MEND = "mends it (proved)"

# The registers and flags.
State = dict[str, int]
# By address; None leaves the instruction out.
Change = Mapping[int, Instruction | None]


class Start(NamedTuple):
    """One run of an experiment."""

    address: int
    stop: int
    state: State
    # Written before it starts.
    memory: Bytes

    @staticmethod
    def of_call(listing: Listing, address: int, state: State, memory: Bytes, is_from_c: bool = True) -> "Start":
        """A run in which the code is called, and must return. C passes some arguments on the stack."""
        stop = call_site(listing, 0)
        caller = called(listing.target, INTEGERS, state, address, stop)
        arguments = pushed_arguments(caller) if is_from_c else {}
        return Start(address, stop, caller.state, memory | arguments | caller.memory)


@dataclass(frozen=True)
class Experiment:
    """Runs that share their memory, and the test of what the last one leaves."""

    starts: Sequence[Start]
    is_right: Callable[[State, Memory], bool]


class Mend(NamedTuple):
    address: int
    instruction: Instruction | None
    is_proved: bool
    # How many other lines of the macro change with it, since the fault is in the line that uses the macro.
    others: int = 0

    def describe(self, listing: Listing) -> str:
        step = listing.steps[self.address]
        old = f"`{step.instruction}`"
        change = f"changing {old} to `{self.instruction}`" if self.instruction else f"leaving out {old}"
        origin = step.origin
        if self.others and origin.caller:
            origin, change = origin.caller, f"{change}, and {self.others} more in the macro used there likewise,"
        return f"{origin}: {change} {PROVED_MEND if self.is_proved else 'mends it (tested; no proof in time)'}"


class Mender:
    """`proves` says whether a changed listing is right. It raises NoVerdictError if it cannot tell in time."""

    def __init__(self, listing: Listing, experiments: Sequence[Experiment], proves: Callable[[Listing], bool]):
        self.listing, self.target, self.experiments, self.proves = listing, listing.target, experiments, proves
        steps = {at: _placed(step, step.instruction) for at, step in listing.steps.items() if not step.fault}
        self.runner = Runner(self.target, steps.get)
        self.image = Image(listing.flash_start, listing.flash_data, {}, {})
        self.variables = {("data", at): byte for at, byte in listing.ram.items() if isinstance(byte, int)}
        self.most, self.longest = MAX_STEPS, 0
        self._passes(experiments[0], {})
        # A change may make a loop somewhat longer, but not endless.
        self.most = 2 * self.longest + 1000
        # The instructions by their own line, and by the line that uses the macro in which they stand.
        self.by_line = defaultdict[object, dict[int, Instruction]](dict)
        self.by_use = defaultdict[object, dict[int, Instruction]](dict)
        for address, step in listing.steps.items():
            if step.instruction:
                self.by_line[step.origin[:2]][address] = step.instruction
                if (use := step.origin.caller) and use.line:
                    self.by_use[use[:2]][address] = step.instruction
        lines = (step.instruction for step in listing.steps.values() if step.instruction)
        self.registers = {name for line in lines for group in line.groups for name in group}

    def search(self, suspects: Sequence[int], seconds: float, deadline: float) -> Mend | None:
        """The first mend at the `suspects`, which are addresses. `seconds` are CPU time, so that load hides none."""
        until = time.process_time() + seconds
        proofs, tried = 0, set[object]()
        for address in suspects:
            step = self.listing.steps[address]
            if not step.instruction or (key := (step.origin[:2], str(step.instruction))) in tried:
                continue
            tried.add(key)
            for change in self._changes(address, step.instruction):
                if time.process_time() > until or time.monotonic() > deadline or proofs == MAX_PROOFS:
                    return None
                patch = self.runner.patch({at: _placed(self.listing.steps[at], line) for at, line in change.items()})
                if all(self._passes(each, patch) for each in self.experiments):
                    proofs += 1
                    if (verdict := self._verdict(change)) is not False:
                        lines = {self.listing.steps[at].origin[:2] for at in change}
                        return Mend(address, change[address], bool(verdict), others=len(lines) - 1)
        return None

    def _verdict(self, change: Change) -> bool | None:
        steps = self.listing.steps
        changed = {at: replace(steps[at], instruction=line, text="") for at, line in change.items()}
        try:
            return self.proves(replace(self.listing, steps=steps | changed, built={}))
        except NoVerdictError:
            return None
        except SlicesmithError:
            return False

    def _passes(self, experiment: Experiment, patch: Patch) -> bool:
        memory = Memory(self.target, self.image, self.variables)
        for address, stop, given, written in experiment.starts:
            state = dict(given)
            memory.update(written)
            try:
                trace = self.runner.run(state, memory, address, stop, self.most, patch)
            except VerificationError:
                return False
            self.longest = max(self.longest, len(trace))
        return experiment.is_right(state, memory)

    def _changes(self, address: int, line: Instruction) -> Iterator[Change]:
        """The changes of a line and its copies. A fault in a macro's text is in all copies, one in an argument not."""
        steps, use = self.listing.steps, self.listing.steps[address].origin.caller
        copies, beside = self.by_line[steps[address].origin[:2]], self.by_use[use[:2]] if use else {}
        others = {at: own for at, own in copies.items() if own != line}
        for new in (None, *self._variants(line)):
            alike = {at: new for at in copies if at not in others}
            everywhere = alike | {at: new and _likewise(line, new, own) for at, own in others.items()}
            if everywhere != alike and (new is None or all(everywhere.values())):
                yield everywhere
            yield alike
            one_use = {at: new for at in alike if steps[at].origin == steps[address].origin}
            if one_use != alike:
                yield one_use
            for change in self._in_whole_use(line, new, beside) if new else ():
                if address in change and not change.keys() <= copies.keys():
                    yield change

    def _in_whole_use(self, old: Instruction, new: Instruction, lines: Mapping[int, Instruction]) -> Iterator[Change]:
        """The change as another macro's name or another argument would bring it, in all the `lines` of a use."""
        general, alike = self.target.general, {at: own for at, own in lines.items() if own.form is old.form}
        moved = [(a, b) for a, b in zip(old.groups, new.groups) if a != b]
        if list(old.operands.values()) == list(new.operands.values()):
            changes = [{at: _filled(new.form, list(own.operands.values())) for at, own in alike.items()}]
        elif new.form is old.form and len(moved) == 1 and {*moved[0][0], *moved[0][1]} <= set(general):
            before, after = moved[0]
            # An argument may stand for one register, or for a word of several that move by the same distance.
            position, distance = old.groups.index(before), general.index(after[0]) - general.index(before[0])
            word = {name for own in alike.values() for name in own.groups[position]}
            shifted = {a: general[(general.index(a) + distance) % len(general)] for a in word & set(general)}
            renamings = [dict(zip(before, after))]
            renamings += [shifted] if shifted != renamings[0] else []
            changes = [{at: own.renamed(names) for at, own in lines.items()} for names in renamings]
        else:
            return
        for change in changes:
            if all(line.form.accepts(line.operands) for line in change.values()):
                yield {at: line for at, line in change.items() if line != lines[at]}

    def _variants(self, line: Instruction) -> Iterator[Instruction]:
        """Another mnemonic, another operand, or two operands exchanged."""
        values, seen = list(line.operands.values()), {str(line)}
        choices = [values, *(list(each) for each in permutations(values) if len(values) <= 4 and _swaps(values, each))]
        for index, kind in enumerate(line.form.operands[name] for name in line.operands):
            choices += ([*values[:index], other, *values[index + 1 :]] for other in self._others(kind, values[index]))
        shapes = [(form, values) for form in self.target.forms] + [(line.form, each) for each in choices]
        # A narrow encoding may not take the new operand, and a register may stand twice or once, as in a doubling.
        wider = [form for form in self.target.forms if form.mnemonic.split(".")[0] == line.form.mnemonic.split(".")[0]]
        shapes += ((form, each) for each in choices for form in wider if not _fits(line.form, each))
        shapes += ((form, each) for form in self.target.forms for each in (values[:1], [*values[:1], *values]))
        for form, operands in shapes:
            is_alike = ("pc" in form.meaning.writes) == ("pc" in line.form.meaning.writes)
            if is_alike and _fits(form, operands) and str(new := _filled(form, operands)) not in seen:
                seen.add(str(new))
                yield new

    def _others(self, kind: OperandKind, value: Operand) -> Iterator[Operand]:
        if isinstance(kind, RegisterClass):
            groups = kind.spellings if kind.span > 1 else [(name,) for name in self.target.general]
            yield from (group for group in groups if self.registers.issuperset(group))
        elif isinstance(kind, RegisterList) and isinstance(value, tuple):
            yield from (tuple(n for n in kind.registers if (n in value) != (n == each)) for each in kind.registers)
        elif isinstance(kind, Immediate) and isinstance(value, int):
            near = [value + sign * distance for distance in range(1, NEAR + 1) for sign in (1, -1)]
            flipped = [value ^ 1 << position for position in range(kind.bits)]
            yield from (number % (1 << kind.bits) for number in (*near, *flipped, ~value, value << 1, value >> 1))
            yield from islice(kind.values(), MAX_IMMEDIATES) if len(kind.candidates) <= MAX_IMMEDIATES else ()


def _placed(step: Step, line: Instruction | None) -> Placed:
    return Placed(line, step.cost.bytes, step.targets, step.test)


def _swaps(values: Sequence[Operand], others: Sequence[Operand]) -> bool:
    return sum(a != b for a, b in zip(values, others)) == 2


def _filled(form: Form, values: Sequence[Operand]) -> Instruction:
    return Instruction(form, dict(zip(form.operands, values)))


def _fits(form: Form, values: Sequence[Operand]) -> bool:
    return len(form.operands) == len(values) and form.accepts(dict(zip(form.operands, values)))


def _likewise(old: Instruction, new: Instruction, other: Instruction) -> Instruction | None:
    """The other copy of a line, with the change from `old` to `new`."""
    before, own = list(old.operands.values()), list(other.operands.values())
    if len(before) != len(own):
        return None
    values = [
        own[at] if before[at : at + 1] == [value] else own[before.index(value)] if value in before else value
        for at, value in enumerate(new.operands.values())
    ]
    return _filled(new.form, values) if _fits(new.form, values) else None
