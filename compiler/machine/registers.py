"""Gives every value a register. The native annealer does it, from the price of each way to run each operation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from itertools import pairwise

from ...isa.operands import OperandKind, RegisterClass, RegisterList, Registers
from ...isa.parser import cheapest_idiom, idiom_choices
from ...isa.program import VIRTUAL, Instruction, virtual
from ...isa.target import Cost, Target
from ...search import _native
from ...search.sbox.gates import wide_copy_form
from ...support.sequences import chunks
from .instructions import selector
from .operations import Kind, Op, Values, flow_of
from .shapes import Shape, Way, pinned, slots

MAX_REGISTERS = 64
# How hard the annealer tries: its moves for each value.
MOVES_A_VALUE = 900
# In a short loop with no call, where one copy costs about 1%, high diligence tries so many times as long to lose it.
PERSISTENCE = 2
# More values than this in the hottest loop get no more moves.
MANY_VALUES = 200
# A move takes longer in a longer routine, so past so many operations there are fewer.
LONG = 1800
_SAME, _WITHIN, _FOLLOWS, _SPARED, _RISES = range(5)

Condition = tuple[int, int, int, int, int]


class Diligence(Enum):
    """By what factor the annealer gets more moves than usual."""

    DRAFT = 0.15
    USUAL = 1.0
    HIGH = 2.5


@dataclass(frozen=True)
class Prices:
    """What a cycle and a byte weigh against each other."""

    cycle: int
    byte: int

    def of(self, cost: Cost) -> int:
        return cost.cycles * self.cycle + cost.bytes * self.byte


# A cycle of the hottest loop outweighs any bytes; or a byte outweighs most loops' cycles.
FOR_SPEED, FOR_SIZE = Prices(cycle=8, byte=3), Prices(cycle=1, byte=64)


def _operands(way: Way) -> Iterator[tuple[list[int], OperandKind]]:
    """The operands of a way that slots fill."""
    for line in way.code:
        for name, kind in line.form.operands.items():
            if (group := line.registers_of(name)) and group[0].startswith(VIRTUAL):
                yield [int(slot.removeprefix(VIRTUAL)) for slot in group], kind


def _classes(way: Way) -> Iterator[tuple[list[int], Sequence[Registers]]]:
    """Slots, and the groups of registers that they may be."""
    for group, kind in _operands(way):
        if isinstance(kind, RegisterClass):
            yield group, list(kind.spellings)
        elif isinstance(kind, RegisterList):
            yield from (([slot], [(name,) for name in kind.registers]) for slot in group)
    yield from (([slot], [(name,)]) for slot, name in way.fixed)


@cache
def special_slots(target: Target, shape: Shape, only_groups: bool) -> list[int]:
    """The slots that no way lets be just any register."""

    def limited(way: Way) -> set[int]:
        return {
            slot
            for group, choices in _classes(way)
            if len(group) > 1 or not (only_groups or {(name,) for name in target.allocatable} <= set(choices))
            for slot in group
        }

    return sorted(set.intersection(*map(limited, shape.ways)))


@cache
def pointer_registers(target: Target) -> frozenset[str]:
    """Where an address takes several registers, the few that can hold one."""
    is_narrow = target.address_bits > target.word_bits and "load_next" in target.idioms
    return frozenset().union(*idiom_choices(target, "load_next", to=slots(0))) if is_narrow else frozenset()


def _mask(target: Target, names: Iterable[str]) -> int:
    return sum(1 << at for at, name in enumerate(target.general[:MAX_REGISTERS]) if name in set(names))


@cache
def _priced(target: Target, shape: Shape, count: int) -> list[tuple[int, int, list[Condition]]]:
    priced = []
    for way in shape.ways:
        conditions = [(_SAME, result, source, 0, 0) for result, source in way.ties]
        read = set(range(shape.results, count)) - {source for _, source in way.ties}
        conditions += [(_SPARED, result, source, other, 0) for result, source in way.ties for other in sorted(read)]
        for group, choices in _classes(way):
            conditions += [
                (_WITHIN, slot, 0, 0, _mask(target, [c[at] for c in choices])) for at, slot in enumerate(group)
            ]
            conditions += [(_FOLLOWS, low, high, 0, 0) for low, high in pairwise(group)]
        lists = (group for group, kind in _operands(way) if isinstance(kind, RegisterList))
        conditions += [(_RISES, low, high, 0, 0) for group in lists for low, high in pairwise(group)]
        everything = (_WITHIN, _mask(target, target.general))
        priced.append((*way.cost, [each for each in dict.fromkeys(conditions) if each[::4] != everything]))
    return priced


_COPY = Shape(1, (Way(ties=((0, 1),)),))


def _wide_copies(target: Target, to: Sequence[int], source: Sequence[int]) -> list[tuple[Instruction, ...]]:
    """One instruction that copies two slots, with either of them as the lower register."""
    if len(to) != 2 or not (wide := wide_copy_form(target)):
        return []
    form, to_role, source_role = wide
    pairs = [tuple(map(virtual, pair)) for pair in (to, source)]
    return [(Instruction(form, {to_role: pairs[0][::way], source_role: pairs[1][::way]}),) for way in (1, -1)]


@cache
def _pair_copy(target: Target) -> Shape | None:
    at_once = [Way(code) for code in _wide_copies(target, (0, 1), (2, 3))]
    return Shape(2, (Way(ties=((0, 2), (1, 3))), *at_once)) if at_once else None


@cache
def _pointer_argument(target: Target) -> Shape:
    """What a caller pays to fill a pointer of two registers: one wide copy if they are a pair, and else two copies."""
    singly = [line for at in (0, 1) for line in cheapest_idiom(target, "copy", to=slots(at), source=slots(at))]
    return Shape(2, tuple(map(Way, [tuple(singly), *_wide_copies(target, (0, 1), (0, 1))[:1]])))


@cache
def _fork(target: Target, count: int) -> Shape:
    """A fork of one value or a pair. One half of the results is copied, and the other stays where the sources are."""
    first, second, sources = (range(start, start + count) for start in (0, count, 2 * count))
    ways = []
    for copied, staying in ((first, second), (second, first)):
        singly = (cheapest_idiom(target, "copy", to=slots(to), source=slots(at)) for to, at in zip(copied, sources))
        codes = [tuple(line for code in singly for line in code), *_wide_copies(target, copied, sources)]
        ways += [Way(code, tuple(zip(staying, sources))) for code in codes]
    return Shape(2 * count, tuple(ways))


@dataclass
class _Terms:
    target: Target
    prices: Prices
    numbers: dict[int, int]
    lists: dict[object, int] = field(default_factory=dict)
    ways: list[list[tuple[int, int, list[Condition]]]] = field(default_factory=list)
    terms: list[tuple[int, int, list[int]]] = field(default_factory=list)

    def add(self, shape: Shape, count: int, values: Values) -> None:
        if values:
            if shape not in self.lists:
                self.lists[shape] = len(self.ways)
                self.ways.append(_priced(self.target, shape, len(values)))
            self.terms.append((self.lists[shape], count * self.prices.cycle, [self.numbers[v] for v in values]))

    def copy(self, results: Values, sources: Values, count: int) -> None:
        pair = _pair_copy(self.target)
        paired = len(results) // 2 * 2 if pair else 0
        for at in range(0, paired, 2):
            self.add(pair or _COPY, count, results[at : at + 2] + sources[at : at + 2])
        for result, source in zip(results[paired:], sources[paired:]):
            self.add(_COPY, count, (result, source))

    def fork(self, op: Op, count: int) -> None:
        half = len(op.results) // 2
        for group in chunks(range(half), 2 if _pair_copy(self.target) else 1):
            sides = (op.results[:half], op.results[half:], op.sources)
            self.add(_fork(self.target, len(group)), count, tuple(side[at] for side in sides for at in group))


def moves_for(ops: Sequence[Op], diligence: Diligence) -> int:
    """How long the annealer runs. What counts is the hottest loop; with none, a stray copy costs little.

    But a short routine with no loop and no call is likely to be called in one, and is polished as if it were one.
    """
    counts = flow_of(ops).counts
    most, values = max(2, *counts), sum(len(op.results) for op in ops)
    hot = sum(len(op.results) for op, count in zip(ops, counts) if count == most)
    is_leaf = not hot and values <= MANY_VALUES and all(op.kind is not Kind.CALL for op in ops)
    hot = values // 2 if is_leaf and diligence is not Diligence.DRAFT else hot
    moves = MOVES_A_VALUE * (min(values, 4 * MANY_VALUES) // 4 + min(hot, MANY_VALUES))
    return max(1, int(diligence.value * moves * LONG / max(LONG, len(ops))))


def colour(
    target: Target, ops: Sequence[Op], pool: Mapping[str, int], prices: Prices, diligence: Diligence, seed: int
) -> dict[int, str] | None:
    """A register for each value, or None if none was found. `pool` has the price of using each register at all."""
    flow = flow_of(ops)
    if max(flow.pressure()) > len(pool):
        return None
    terms = _Terms(target, prices, {value: number for number, value in enumerate(flow.births)})
    usual = [name for name in sorted(pool, key=pool.__getitem__) if name not in pointer_registers(target)]
    for at, (op, count) in enumerate(zip(ops, flow.counts)):
        if op.kind is Kind.COPY:
            terms.copy(op.results, op.sources, count)
        elif op.kind is Kind.FORK:
            terms.fork(op, count)
        elif op.kind is Kind.ENTER:
            # The variables arrive where a pass leaves them, and only then move to where the next one wants them.
            following = ops[flow.closes[at]].sources
            terms.copy(following, op.sources, count)
            terms.copy(op.results, following, count * op.number)
        elif op.shape:
            terms.add(op.shape, count, op.slots)
        elif op.kind in (Kind.ENTRY, Kind.EXIT):
            # If all subroutines have their words in the same registers, one hands them to the next for free.
            words = op.slots[: len(op.slots) - op.number][: len(usual)]
            terms.add(pinned((), usual[: len(words)]), 1, words)
            if op.kind is Kind.ENTRY and target.address_bits == 2 * target.word_bits and _pair_copy(target):
                for pointer in chunks(op.results[len(op.results) - op.number :], 2):
                    terms.add(_pointer_argument(target), 1, pointer)
            if op.kind is Kind.EXIT and op.number:
                terms.copy(op.sources[-op.number :], ops[0].results[-op.number :], 1)
    if not terms.terms:
        return dict(zip(terms.numbers, pool))
    general = target.general[:MAX_REGISTERS]
    problem = _native.ColouringProblem(
        _mask(target, pool),
        [(2 * birth + 1, flow.ends[value]) for value, birth in flow.births.items()],
        terms.ways,
        terms.terms,
        selector(target).copy_cost,
        prices.byte,
        [pool.get(name, 0) for name in general],
    )
    most = max(flow.counts)
    hottest = [op for op, count in zip(ops, flow.counts) if count == most]
    is_tight = len(hottest) <= MANY_VALUES and not any(op.kind is Kind.CALL for op in hottest)
    persistence = PERSISTENCE if is_tight and diligence is Diligence.HIGH else 1
    numbers = _native.colour(problem, seed, moves_for(ops, diligence), persistence)
    return {value: general[number] for value, number in zip(flow.births, numbers)} or None
