"""The instructions that a word search tries, made ready for the native core."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from ...isa.domain import evaluate
from ...isa.operands import Immediate, Registers
from ...isa.program import Instruction
from ...isa.target import Form, Target
from .. import _native
from .bitwise import AndXorGraph, Bitwise, Vector

# An operand with no more values than this takes them all.
FEW_VALUES = 8


@cache
def useful_flags(target: Target) -> tuple[str, ...]:
    """The flags whose value can reach a register."""
    found: set[str] = set()
    for _ in target.flags:
        for meaning in (form.meaning for form in target.computations):
            roots = (node for name, node in meaning.writes.items() if name in found or name not in target.flags)
            found |= meaning.sources(*roots) & set(target.flags)
    return tuple(flag for flag in target.flags if flag in found)


@cache
def implied_registers(target: Target, form: Form) -> frozenset[str]:
    return (form.reads | set(form.meaning.writes)) & set(target.general)


@dataclass(frozen=True)
class Shape:
    """The circuit of a form with its immediates. It reads and writes parts of operands, registers and flags."""

    reads: tuple[tuple[str, int], ...]
    writes: tuple[tuple[str, int], ...]
    gates: tuple[tuple[int, int, int], ...]
    results: tuple[int, ...]


@lru_cache(maxsize=1 << 14)
def shape_of(target: Target, form: Form, immediates: tuple[tuple[str, int], ...]) -> Shape:
    meaning, fixed, operands = form.meaning, dict(immediates), form.register_operands
    writes = [name for name in meaning.writes if name not in target.flags or name in useful_flags(target)]
    reads = sorted(meaning.sources(*(meaning.writes[name] for name in writes)) - set(fixed))
    widths = {node.name: node.width for node in meaning.nodes if node.op == "var"}
    circuit = AndXorGraph(sum(widths[name] for name in reads))
    domain, literals = Bitwise(circuit), itertools.count(2, 2)
    variables = {name: domain.constant(fixed.get(name, 0), width) for name, width in widths.items()}
    variables |= {name: Vector(itertools.islice(literals, widths[name])) for name in reads}
    values = evaluate(meaning, domain, variables)
    gates, results = circuit.pruned([bit for name in writes for bit in values[meaning.writes[name]]])

    def parts(names: Sequence[str]) -> tuple[tuple[str, int], ...]:
        return tuple((name, part) for name in names for part in range(operands[name].span if name in operands else 1))

    return Shape(parts(reads), parts(writes), tuple(gates), tuple(results))


@dataclass(frozen=True)
class Numbers:
    """The immediates worth trying: counts for shifts and bit fields, and whole words."""

    counts: frozenset[int] = frozenset()
    words: frozenset[int] = frozenset()

    def of(self, kind: Immediate, word_bits: int) -> list[int]:
        if len(kind.candidates[: FEW_VALUES + 1]) <= FEW_VALUES:
            return list(kind.values())
        if kind.candidates[-1] <= word_bits:
            return sorted(filter(kind.accepts, self.counts))
        pieces = {word >> at & (1 << kind.bits) - 1 for word in self.words for at in range(0, word_bits, kind.bits)}
        return sorted(filter(kind.accepts, pieces))


@dataclass(frozen=True)
class Operation:
    form: Form
    immediates: Mapping[str, int]
    # The choices for each register operand; those that are read come first.
    operands: Mapping[str, Sequence[Registers]]
    native: _native.WordOperation

    def instruction(self, choices: Sequence[int]) -> Instruction:
        registers = {name: groups[choice] for (name, groups), choice in zip(self.operands.items(), choices)}
        return Instruction(self.form, {**registers, **self.immediates})


@lru_cache(maxsize=1 << 12)
def _choices(target: Target, form: Form, numbers: Numbers) -> list[tuple[tuple[str, int], ...]]:
    kinds = form.immediates
    products = itertools.product(*(numbers.of(kind, target.word_bits) for kind in kinds.values()))
    return [each for values in products if form.allows_immediates(dict(each := tuple(zip(kinds, values))))]


def operations(
    target: Target, forms: Sequence[Form], slots: Registers, numbers: Numbers, minimize: str
) -> list[Operation]:
    found = (
        _operation(target, form, immediates, slots, minimize)
        for form in forms
        for immediates in _choices(target, form, numbers)
    )
    return [operation for operation in found if operation]


@lru_cache(maxsize=1 << 12)
def _groups(form: Form, slots: Registers) -> dict[str, list[Registers]]:
    return {
        name: sorted(
            (group for group in kind.spellings if set(group) <= set(slots)),
            key=lambda group: slots.index(group[0]),
        )
        for name, kind in form.register_operands.items()
    }


@lru_cache(maxsize=1 << 13)
def _operation(
    target: Target, form: Form, immediates: tuple[tuple[str, int], ...], slots: Registers, minimize: str
) -> Operation | None:
    groups = _groups(form, slots)
    if form.distinct or len(groups) > 4 or not all(groups.values()) or implied_registers(target, form) - set(slots):
        return None
    shape = shape_of(target, form, immediates)
    read = {name for name, _ in shape.reads}
    order = sorted(groups, key=lambda name: name not in read)
    if not 0 < len(shape.writes) <= _native.MAX_WRITES or len(set(order) - read) > 1:
        return None

    def use(name: str, part: int) -> _native.SlotUse:
        if name in order:
            return _native.SlotUse(order.index(name), part, target.word_bits)
        return _native.SlotUse(-1, slots.index(name), target.state_widths[name])

    reads, writes = (list(itertools.starmap(use, parts)) for parts in (shape.reads, shape.writes))
    choices = [[list(map(slots.index, group)) for group in groups[name]] for name in order]
    native = _native.WordOperation(*form.cost.ranked(minimize), choices, reads, writes, shape.gates, shape.results)
    return Operation(form, dict(immediates), {name: groups[name] for name in order}, native)


def least_price(forms: Iterable[Form], minimize: str) -> int:
    return min(form.cost.ranked(minimize)[0] for form in forms)
