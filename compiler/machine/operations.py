"""A routine before it has registers: a list of machine operations on SSA values, each as wide as a register."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from ..liveness import live_sizes
from .shapes import Shape

Values = tuple[int, ...]


class Kind(Enum):
    PURE = auto()
    # `number` is its value.
    CONSTANT = auto()
    LOAD = auto()
    STORE = auto()
    # Each result is a copy of its source, all at once.
    COPY = auto()
    # A COPY whose second half of results replaces its sources, so that either half may stay in their registers.
    FORK = auto()
    # A loop of `number` passes. Its results are the variables: on the first pass its sources, and later CLOSE's.
    ENTER = auto()
    # Its branch reads its last `number` sources. With none, only LEAVE ends the loop.
    CLOSE = auto()
    # A branch to the end of the routine.
    LEAVE = auto()
    # A call of the subroutine `name`. `number` of its results are outputs, and the rest stand for what it overwrites.
    CALL = auto()
    # In a subroutine, their last `number` values are pointers.
    ENTRY = auto()
    EXIT = auto()
    # To and from the frame's slot `number`.
    SAVE = auto()
    RELOAD = auto()

    # Enum's own hash is slow Python.
    __hash__ = object.__hash__


# The kinds that have no effect but their results, and those that stand in straight code before it has spills.
EFFECTLESS = (Kind.PURE, Kind.CONSTANT, Kind.LOAD, Kind.COPY)
STRAIGHT_CODE = (*EFFECTLESS, Kind.STORE)


@dataclass(slots=True, eq=False)
class Op:
    kind: Kind
    results: Values
    sources: Values
    layer: str
    shape: Shape | None = None
    number: int = 0
    name: str = ""
    # For a load: the shape that also XORs, with one more source in front.
    fused: Shape | None = None
    # For an access of a whole, aligned word that may join its neighbours: 1 if it moves its pointer on, -1 if back.
    steps: int = 0
    # For a loop: how many times its body stands in the code.
    copies: int = 1
    # The operations whose flags it reads.
    after: tuple["Op", ...] = ()

    @property
    def slots(self) -> Values:
        """The values that fill the slots of its shape."""
        return (
            self.sources[len(self.sources) - self.number :] if self.kind is Kind.CLOSE else self.results + self.sources
        )

    def rename(self, names: Mapping[int, int]) -> None:
        self.sources = tuple([names.get(value, value) for value in self.sources])


def copies_of(ops: Sequence[Op]) -> list[Op]:
    """Copies of the operations, which a pass may change."""
    copies: dict[Op, Op] = {}
    for op in ops:
        copies[op] = replace(op, after=tuple([copies[setter] for setter in op.after]))
    return list(copies.values())


def without_aliases(ops: Sequence[Op]) -> list[Op]:
    """Drops each PURE operation that has no shape. Its result is only another name for its source."""
    done, names = [], dict[int, int]()
    for op in ops:
        if names:
            op.rename(names)
        if op.kind is Kind.PURE and not op.shape:
            names[op.results[0]] = op.sources[0]
        else:
            done.append(op)
    return done


def edited(ops: Sequence[Op], before: Mapping[int, Sequence[Op]], gone: Collection[int] = ()) -> list[Op]:
    """The operations with others `before` some of them, and without those that are `gone`. Both go by index."""
    done: list[Op] = []
    for at, op in enumerate(ops):
        done += before.get(at, ())
        if at not in gone:
            done.append(op)
    return done


def sunk(ops: Sequence[Op], may_pass: Callable[[Op, Op], bool]) -> list[Op]:
    """Moves each operation down past the later ones that it may pass, but never past a reader of its results."""
    done: list[Op] = []
    for op in reversed(ops):
        place = len(done)
        while place and may_pass(op, done[place - 1]) and set(op.results).isdisjoint(done[place - 1].sources):
            place -= 1
        op.layer = done[place - 1].layer if place < len(done) else op.layer
        done.insert(place, op)
    return done[::-1]


def inside_flag_chains(ops: Sequence[Op]) -> set[int]:
    """The operations before which a flag is alive."""
    places = {op: at for at, op in enumerate(ops)}
    return {at for op in ops for setter in op.after for at in range(places[setter] + 1, places[op] + 1)}


class Numbering:
    """Hands out new values."""

    def __init__(self, count: int = 0) -> None:
        self.count = count

    def __call__(self, count: int = 1) -> Values:
        self.count += count
        return tuple(range(self.count - count, self.count))


@dataclass(frozen=True, eq=False)
class MachineRoutine:
    name: str
    is_public: bool
    ops: Sequence[Op]
    # Its values are the numbers below this.
    values: int
    # Whether the assembler puts an address after it.
    has_literal: bool = False

    @cached_property
    def callees(self) -> list[str]:
        return list(dict.fromkeys(op.name for op in self.ops if op.kind is Kind.CALL))

    @cached_property
    def fingerprint(self) -> frozenset[object]:
        """Equal for routines with the same operations. A frozenset remembers its hash."""
        ops = (
            (op.kind, op.results, op.sources, op.shape, op.number, op.steps, op.copies, op.layer, op.name)
            for op in self.ops
        )
        return frozenset([(self.name, *ops)])


@dataclass
class Flow:
    """Operation i reads at the point 2i, and writes at 2i + 1. Every value lives for one interval of points."""

    # The CLOSE of each ENTER.
    closes: dict[int, int]
    # For each operation, the ENTERs of the loops in which it reads, the outermost first; and how often it does.
    loops: list[Values]
    counts: list[int]
    births: dict[int, int]
    uses: dict[int, list[int]]
    ends: dict[int, int]

    def end_for(self, birth: int, use: int) -> int:
        """A value from outside a loop must last through all of it."""
        for enter in self.loops[use]:
            if enter > birth:
                return 2 * self.closes[enter]
        return 2 * use

    def loops_of(self, value: int) -> Values:
        """The ENTERs of the loops in which the value is born. A loop's variable is born inside it."""
        birth = self.births[value]
        return (*self.loops[birth], birth) if birth in self.closes else self.loops[birth]

    def pressure(self) -> list[int]:
        """How many values are alive at each point."""
        births = {value: 2 * birth + 1 for value, birth in self.births.items()}
        return live_sizes(2 * len(self.loops), births, self.ends, lambda value: 1)


def flow_of(ops: Sequence[Op]) -> Flow:
    flow, loops, count = Flow({}, [], [], {}, {}, {}), tuple[int, ...](), 1
    births, uses = flow.births, flow.uses
    for at, op in enumerate(ops):
        flow.loops.append(loops)
        flow.counts.append(count)
        for value in op.sources:
            uses[value].append(at)
        for value in op.results:
            births[value], uses[value] = at, []
        if op.kind is Kind.ENTER:
            loops, count = (*loops, at), count * op.number
        elif op.kind is Kind.CLOSE:
            flow.closes[loops[-1]] = at
            loops, count = loops[:-1], flow.counts[loops[-1]]
    flow.ends = {
        value: flow.end_for(birth, uses[value][-1]) if uses[value] else 2 * birth + 1 for value, birth in births.items()
    }
    return flow
