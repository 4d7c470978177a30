"""The ways in which a target can do one small job, over numbered slots that will get registers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...isa.operands import Label, Operand, Registers
from ...isa.parser import idiom_ways
from ...isa.program import Instruction, cost_of, virtual
from ...isa.target import Cost, Target
from ...support.errors import NoProgramError

# In a branch's ways, these stand for where it goes, and for the place just after it.
LABEL, DONE = ".Llabel", ".Ldone"


def slots(first: int, count: int = 1) -> Registers:
    return tuple(virtual(number) for number in range(first, first + count))


def reach_of(code: Iterable[Instruction], label: str) -> int:
    """How many bytes away the label may lie from the instructions that name it."""
    kinds = (line.form.operands[name] for line in code for name, to in line.operands.items() if to == label)
    return min(kind.reach for kind in kinds if isinstance(kind, Label))


@dataclass(frozen=True)
class Way:
    code: tuple[Instruction, ...] = ()
    # Before the code runs, each such result must hold what its source does.
    ties: tuple[tuple[int, int], ...] = ()
    # Slots that must be certain registers.
    fixed: tuple[tuple[int, str], ...] = ()

    @cached_property
    def cost(self) -> Cost:
        return cost_of(self.code)

    @property
    def cycles_if_taken(self) -> int:
        """The cycles of a branch that goes to its LABEL."""
        return self.cost.cycles + self.code[-1].form.taken_cycles

    @cached_property
    def reach(self) -> int:
        """How many bytes away a branch's LABEL may lie."""
        return reach_of(self.code, LABEL)


@dataclass(frozen=True, eq=False)
class Shape:
    """All ways to do one job. The results take the first slots, and the sources the rest."""

    results: int
    ways: tuple[Way, ...]

    @cached_property
    def cost(self) -> Cost:
        return min(way.cost for way in self.ways)

    @property
    def is_pinned(self) -> bool:
        """Whether it uses certain registers, as a multiplication may."""
        return bool(self.ways[0].fixed)

    @cached_property
    def encoding_gap(self) -> int:
        """How many more bytes it takes, at the same speed, if its registers are not those of its shortest way."""
        return max(way.cost.bytes for way in self.ways if way.cost.cycles == self.cost.cycles) - self.cost.bytes

    @cached_property
    def destroys(self) -> list[list[int]]:
        """For each way, the sources that it overwrites."""
        return [[source - self.results for _, source in way.ties] for way in self.ways]

    @cached_property
    def tied(self) -> dict[int, list[int]]:
        """For each result that every way puts over a source, the sources among which the ways choose."""
        ties = [dict(way.ties) for way in self.ways]
        always = (result for result in range(self.results) if all(result in each for each in ties))
        return {result: sorted({each[result] - self.results for each in ties}) for result in always}

    def fitting(self, registers: Registers) -> list[tuple[Way, list[Instruction]]]:
        """The ways that take these registers in their slots, each with its code for them."""
        naming = dict(zip(slots(0, len(registers)), registers))
        named = ((way, [line.renamed(naming) for line in way.code]) for way in self.ways)
        return [(way, code) for way, code in named if all(line.form.accepts(line.operands) for line in code)]


def pinned(results: Sequence[str], sources: Sequence[str], code: Sequence[Instruction] = ()) -> Shape:
    return Shape(len(results), (Way(tuple(code), fixed=tuple(enumerate([*results, *sources]))),))


def idiom_shape(
    target: Target,
    name: str,
    makes: Sequence[str] = (),
    changes: Sequence[str] = (),
    reads: Sequence[str] = (),
    **given: Operand,
) -> Shape | None:
    """An idiom as a shape. Its results are what it makes and changes; its sources, what it changes and reads."""
    span = target.address_bits // target.word_bits
    widths = {key: span if key in ("pointer", "count") else 1 for key in (*makes, *changes, *reads)}
    results = sum(widths[key] for key in (*makes, *changes))
    named, ties, at = dict(given), list[tuple[int, int]](), 0
    for key in (*makes, *changes):
        named[key] = slots(at, widths[key])
        if key in changes:
            ties += [(at + part, results + len(ties) + part) for part in range(widths[key])]
        at += widths[key]
    at += len(ties)
    for key in reads:
        named[key], at = slots(at, widths[key]), at + widths[key]
    ways = tuple(Way(tuple(code), tuple(ties)) for code in idiom_ways(target, name, **named))
    return Shape(results, ways) if ways else None


def out_of_reach(target: Target) -> NoProgramError:
    return NoProgramError(f"no program was found: a loop is too long for {target.name}'s branches")
