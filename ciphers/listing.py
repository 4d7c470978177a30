"""A routine while it is being lowered: lines over virtual and real registers, and which of those are live."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..isa.operands import Registers
from ..isa.parser import idiom
from ..isa.program import Instruction, rename
from ..isa.target import Target


@dataclass(frozen=True)
class Line:
    """An instruction, a label, a comment, or the start of registers whose old contents do not matter."""

    instruction: Instruction | None = None
    label: str = ""
    comment: str = ""
    starts: Registers = ()
    # For an instruction that only copies: its destination and source.
    copies: Registers = ()
    # Copies that happen at once, by destination and source. The one register that it `starts` is a spare.
    moves: tuple[tuple[str, str], ...] = ()
    # For the lines that close a loop: its label and its counter.
    closes: tuple[str, str] | None = None
    # One for a push, and minus one for a pop.
    stacks: int = 0

    @property
    def reads(self) -> set[str]:
        return self.instruction.reads if self.instruction else {source for _, source in self.moves}

    @property
    def writes(self) -> set[str]:
        return self.instruction.writes if self.instruction else {*self.starts, *(to for to, _ in self.moves)}

    def renamed(self, names: Mapping[str, str]) -> "Line":
        return replace(
            self,
            instruction=self.instruction and self.instruction.renamed(names),
            starts=rename(self.starts, names),
            copies=rename(self.copies, names),
            moves=tuple((names.get(to, to), names.get(source, source)) for to, source in self.moves),
            closes=self.closes and (self.closes[0], names.get(self.closes[1], self.closes[1])),
        )


def copy_lines(target: Target, to: str, source: str) -> list[Line]:
    return [Line(each, copies=(to, source)) for each in idiom(target, "copy", to=(to,), source=(source,))]


def live_after(lines: Sequence[Line]) -> list[set[str]]:
    """Loops are the only jumps, so a few passes settle it."""
    at_label: dict[str, set[str]] = {}
    effects = [(line, line.reads, line.writes) for line in reversed(lines)]
    while True:
        before, live, found = dict(at_label), set[str](), []
        for line, reads, writes in effects:
            if line.closes:
                live = live | at_label.get(line.closes[0], set())
            found.append(live)
            live = live - writes | reads
            if line.label:
                at_label[line.label] = live
        if at_label == before:
            return found[::-1]


def interference(lines: Sequence[Line]) -> dict[str, set[str]]:
    """For each register, those that cannot share its name. A copy may share its source's."""
    others: dict[str, set[str]] = {name: set() for line in lines for name in line.reads | line.writes}
    for line, live in zip(lines, live_after(lines)):
        apart = line.reads if line.instruction and line.instruction.form.distinct else set()
        for name in line.writes:
            unread = line.reads if line.moves and name in line.starts else apart
            for other in (live | line.writes | unread) - {name, *line.copies}:
                others[name].add(other)
                others[other].add(name)
    return others
