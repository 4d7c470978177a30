"""A key schedule that keeps its state in the expanded key, where it is a recurrence on words.

A first pass extends the key to a row of words. Each is computed from a window on those before it, as wide as the key.
A second pass turns the row into the round keys, in place, unless they are that row already. Neither needs more
registers than one step does, and no word moves from register to register.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from ....compiler.words import Code, Pointer, Word
from ...spec.graph import Graph, Node, ancestors
from ..design import DerivedDesign
from ..machine import Machine
from ..ordering import reordered
from ..programs import Program
from ..stages import Context, Seek, Stage, Store, Use
from .cuts import key_groups, only_regroups
from .layers import layered
from .lowering import lowered
from .schedule import Record
from .segments import Group, detached


@dataclass(frozen=True)
class _Load(Stage):
    """Puts words of the window on the stack, and then moves the pointer by `advance` words."""

    machine: Machine
    # For each word, in the order in which they are needed: its place in the window.
    places: tuple[int, ...]
    advance: int = 0

    @property
    def size(self) -> float:
        return len(self.places) * self.machine.parts

    @property
    def key_bytes(self) -> int:
        return self.advance * self.machine.bits // 8

    def growth(self, constants: int) -> int:
        return len(self.places)

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key schedule")
        bits, loaded, moved = self.machine.bits, {}, 0
        for place in self.places:
            if place == moved < self.advance:
                loaded[place], moved = context.keys.read(bits), moved + 1
            else:
                loaded[place] = context.keys.load(bits, (place - moved) * bits // 8)
        context.keys.skip((self.advance - moved) * bits // 8)
        return words + [loaded[place] for place in sorted(loaded)]


@dataclass(frozen=True)
class _Append(Stage):
    """Takes so many words from the stack, and stores them from a place in the window on."""

    machine: Machine
    number: int
    place: int

    @property
    def size(self) -> float:
        return self.number * self.machine.parts

    def growth(self, constants: int) -> int:
        return -self.number

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key schedule")
        for place, word in enumerate(words[-self.number :], self.place):
            context.keys.store(word, place * word.bits // 8)
        return words[: -self.number]


class WindowedDesign(DerivedDesign):
    """A design whose key schedule starts with the key in the expanded key, the least significant word first."""

    schedules_in_memory = True

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        def copy(_: list[Word]) -> list[Word]:
            expanded.write(key.read_back(bits).reversed_bytes() if self.key.is_reversed else key.read(bits))
            return []

        bits, size = self.key.bits, self.key.number * self.key.bits // 8
        key.skip(size if self.key.is_reversed else 0)
        code.repeat(self.key.number, copy, [], [expanded, key])
        expanded.skip(-size)
        self._schedule.play(Context(code, expanded, self._subroutines, self._tables), [])


def _row(graph: Graph, records: Sequence[Record]) -> list[Node]:
    """The values that the work for several round keys reads, and those that are made in the same way."""

    def origins(node: Node) -> set[Node]:
        return {each for source in node.sources for each in origins(source)} if only_regroups(node) else {node}

    groups, readers = key_groups(graph, records, splits_early=False), Counter[Node]()
    for nodes, results in groups:
        read = {
            *(source for node in nodes for source in node.sources),
            *(node for bit in results for node, _ in bit or ()),
        }
        readers.update({origin for node in read if not node.is_constant for origin in origins(node)})
    # A shape numbers the way in which a value is made from those of the row. They have shape 0.
    shapes, numbers, repeated, row = {graph.key: 0}, dict[object, int](), set[int](), [graph.key]
    for node in sorted((node for group in groups for node in group.nodes), key=lambda node: node.number):
        sources = tuple(shapes.get(source) for source in node.sources)
        if only_regroups(node) and set(sources) == {0}:
            shapes[node] = 0
            continue
        way = node.kind, node.width, node.table, tuple(term[1:] for term in node.terms), sources
        shapes[node] = numbers.setdefault(way, len(numbers) + 1)
        if readers[node] > 1 or shapes[node] in repeated:
            repeated.add(shapes[node])
            shapes[node] = 0
            row.append(node)
    return row


class _Step(NamedTuple):
    program: Program
    # The places in the row of the words that it takes, in rising order.
    places: Sequence[int]
    constants: tuple[int, ...]

    def uses(self, start: int, advance: int = 0) -> list[Use]:
        """The window starts at this place of the row."""
        program = self.program
        needed = (
            *(operand for step in program.steps for operand in step.operands),
            *program.outputs,
            *range(program.inputs),
        )
        places = tuple(self.places[at] - start for at in dict.fromkeys(needed) if at < len(self.places))
        return [Use(_Load(program.machine, places, advance)), *layered("Key schedule", program, self.constants)]


def _step(machine: Machine, results: Record, starts: Mapping[Node, int], known: set[Node]) -> _Step:
    def place(node: Node, low: int) -> int:
        return starts[node] + low // machine.bits

    nodes = ancestors([node for bit in results for node, _ in bit or ()], known)
    instance, pieces = detached(Group([node for node in nodes if not node.is_constant], results), machine.bits, place)
    return _Step(reordered(lowered(instance.segment, machine), len(pieces)), pieces, instance.constants)


def windowed_schedule(graph: Graph, records: Sequence[Record], machine: Machine) -> list[Use] | None:
    """The two passes. None if there is no such recurrence, or its row is longer than the round keys and the key."""
    row, bits = _row(graph, records), machine.bits
    ends = list(accumulate(node.width // bits for node in row))
    starts, width = dict(zip(row, [0, *ends])), ends[0]
    if len(row) == 1 or any(node.width % bits for node in row) or ends[-1] > width + sum(map(len, records)) // bits:
        return None
    uses, known = list[Use](), {graph.key}
    for node in row[1:]:
        step = _step(machine, tuple(((node, at),) for at in range(node.width)), starts, known)
        start, number = starts[node] - width, node.width // bits
        if min(step.places, default=start) < start:
            return None
        uses += [*step.uses(start, number), Use(_Append(machine, number, width - number))]
        known.add(node)
    second, start, is_row = [Use(Seek((width - ends[-1]) * bits // 8))], 0, True
    for record in records:
        step, number = _step(machine, record, starts, known), len(record) // bits
        if min(step.places, default=start) < start:
            return None
        is_row &= step.program.is_identity and step.places == list(range(start, start + number))
        second += [*step.uses(start), Use(Store(machine, (True,) * number * machine.parts))]
        start += number
    return [*uses, Use(Seek(width * bits // 8))] if is_row else uses + second
