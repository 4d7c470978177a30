"""Cuts a graph into segments, such as rounds, and flattens the linear parts of each.

A segment names no node, so two rounds that do the same are equal, however they were spelt.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ....sboxes.table import Sbox
from ....specs.gf2 import Rows, set_bits
from ....support.sequences import chunks
from ...spec.forms import Flattening
from ...spec.graph import Bit, Kind, Node, ones

# Bits of the graph that are XORed, or None where anything will do.
BitSum = tuple[Bit, ...] | None
# For each word's worth of a node, named by its lowest bit: the mask of those that are read.
Pieces = dict[Bit, int]


@dataclass(frozen=True)
class Operation:
    """One S-box, or one nonlinear operation on two values."""

    kind: Kind
    operands: tuple[Rows, ...]
    # Its result is so many variables, from this one on.
    first: int
    width: int
    table: Sbox | None = None
    # Which of its node's S-boxes it is; or the constant of a product with one operand.
    number: int = 0
    line: int = field(default=0, compare=False)

    @property
    def result(self) -> Rows:
        return tuple(1 << self.first + at for at in range(self.width))


@dataclass(frozen=True)
class Segment:
    """A part of a graph, as forms over the bits of the state, the keys, the constants, and then its own results."""

    bits: int
    state_words: int
    key_words: int
    constant_words: int
    operations: tuple[Operation, ...]
    outputs: tuple[int | None, ...]

    @property
    def input_words(self) -> int:
        return self.state_words + self.key_words + self.constant_words


class Instance(NamedTuple):
    """A segment at one place of the graph."""

    segment: Segment
    # The places of the state that hold something on entry.
    live: frozenset[int]
    keys: tuple[BitSum, ...]
    constants: tuple[int, ...]


class Group(NamedTuple):
    """Nodes in their order, and what is wanted of them after the state. That fills whole words."""

    nodes: Sequence[Node]
    results: Sequence[BitSum] = ()


def _pieces(reads: Iterable[tuple[Node, int]], bits: int) -> Pieces:
    """The pieces of nodes that are read, in the order in which they first are."""
    pieces: Pieces = defaultdict(int)
    for node, mask in reads:
        for low in range(0, node.width, bits):
            if mask >> low & ones(bits):
                pieces[node, low] |= mask >> low & ones(bits)
    return pieces


def _packed(pieces: Pieces, bits: int) -> tuple[dict[Bit, int], int]:
    """The place of each bit, and the number of words. Narrow pieces share a word."""
    places, end = dict[Bit, int](), 0
    for (node, low), mask in pieces.items():
        width = min(bits, node.width - low)
        if end % bits + width > bits:
            end += -end % bits
        places |= {(node, low + at): end + at for at in set_bits(mask)}
        end += width
    return places, -(-end // bits)


def _reads(group: Group) -> list[tuple[Node, int]]:
    results = [(node, 1 << at) for result in group.results for node, at in result or ()]
    return [read for node in group.nodes for read in node.reads()] + results


class _Cutter:
    def __init__(self, state: Pieces, bits: int, is_data: bool) -> None:
        self.bits, self.is_data = bits, is_data
        self.places, self.words = _packed(state, bits)
        # For each segment without its state's outputs: the states that it has been seen to leave.
        self.seen: dict[Segment, list[tuple[int | None, ...]]] = defaultdict(list)

    def is_state(self, node: Node) -> bool:
        return node.reads_block if self.is_data else node.reads_key

    def instance(self, group: Group, live_after: Pieces, is_opening: bool) -> Instance:
        bits, outside = self.bits, [read for read in _reads(group) if not self.is_state(read[0])]
        keys, key_words = _packed(_pieces((read for read in outside if read[0].reads_key), bits), bits)
        numbers, constant_words = _packed(_pieces((read for read in outside if read[0].is_constant), bits), bits)
        first_key, first_constant = bits * self.words, bits * (self.words + key_words)
        flat = Flattening(first_constant + bits * constant_words)
        forms = flat.forms
        for places, start in ((self.places, 0), (keys, first_key), (numbers, first_constant)):
            for (node, at), place in places.items():
                forms.setdefault(node, [0] * node.width)[at] = 1 << start + place
        flat.add(group.nodes)
        operations = tuple(each for node in group.nodes if node.is_nonlinear for each in _operations(node, forms))
        results = tuple(None if result is None else _sum(result, forms) for result in group.results)
        segment = Segment(bits, self.words, key_words, constant_words, operations, results)
        live, state = frozenset(self.places.values()), self._next_state(segment, forms, live_after, not is_opening)
        segment = replace(segment, outputs=state + results)
        whole = sum(((node.constant or 0) >> at & 1) << place for (node, at), place in numbers.items())
        whole &= _variables_read(segment) >> first_constant
        holders = {place: (bit,) for bit, place in keys.items()}
        return Instance(
            segment,
            live,
            tuple(holders.get(place) for place in range(bits * key_words)),
            tuple(whole >> bits * word & ones(bits) for word in range(constant_words)),
        )

    def _next_state(
        self, segment: Segment, forms: Mapping[Node, list[int]], live: Pieces, may_keep: bool
    ) -> tuple[int | None, ...]:
        """An earlier segment's state is kept if it holds all that is needed, so that the last rounds fit the loop."""
        self.places, self.words = _packed(live, self.bits)
        needed = {(node, at): forms[node][at] for node, at in self.places}
        by_place = {place: needed[bit] for bit, place in self.places.items()}
        state = tuple(by_place.get(place) for place in range(self.bits * self.words))
        if state not in self.seen[segment]:
            for earlier in reversed(self.seen[segment]) if may_keep else ():
                places = {form: place for place, form in enumerate(earlier)}
                if all(form in places for form in needed.values()):
                    self.places = {bit: places[form] for bit, form in needed.items()}
                    self.words = len(earlier) // self.bits
                    return earlier
            self.seen[segment].append(state)
        return state


def _sum(bits: Iterable[Bit], forms: Mapping[Node, list[int]]) -> int:
    total = 0
    for node, at in bits:
        total ^= forms[node][at]
    return total


def _variables_read(segment: Segment) -> int:
    read = 0
    for form in (*segment.outputs, *(f for each in segment.operations for rows in each.operands for f in rows)):
        read |= form or 0
    return read


def _operations(node: Node, forms: Mapping[Node, list[int]]) -> Iterator[Operation]:
    """What a nonlinear node does."""
    operands, first = tuple(tuple(forms[operand]) for operand in node.operands), forms[node][0].bit_length() - 1
    if box := node.table:
        for number, inputs in enumerate(chunks(operands[0], box.inputs)):
            yield Operation(node.kind, (inputs,), first + box.outputs * number, box.outputs, box, number, node.line)
    elif node.kind is Kind.MULTIPLY and node.operands[1].is_constant:
        yield Operation(node.kind, operands[:1], first, node.width, None, node.operands[1].constant or 0, node.line)
    else:
        yield Operation(node.kind, operands, first, node.width, line=node.line)


def without_variables(segment: Segment, start: int, size: int) -> Segment | None:
    """The segment with so many inputs zero, and the later variables moved down. None if an operation reads one."""
    if any(form >> start & ones(size) for each in segment.operations for rows in each.operands for form in rows):
        return None

    def moved(form: int) -> int:
        return form & ones(start) | form >> start + size << start

    operations = tuple(
        replace(each, operands=tuple(tuple(map(moved, rows)) for rows in each.operands), first=each.first - size)
        for each in segment.operations
    )
    outputs = tuple(None if form is None else moved(form) for form in segment.outputs)
    return replace(segment, operations=operations, outputs=outputs)


def detached(group: Group, bits: int, place: Callable[[Node, int], int]) -> tuple[Instance, list[int]]:
    """A group of the key schedule by itself, and the places of the words that it reads. Those are its state."""
    pieces = _pieces((read for read in _reads(group) if read[0].reads_key and read[0] not in group.nodes), bits)
    pieces = dict(sorted(pieces.items(), key=lambda each: place(*each[0])))
    cutter = _Cutter(pieces, bits, is_data=False)
    return cutter.instance(group, {}, is_opening=True), [place(*piece) for piece in pieces]


def instances(source: Node, groups: Sequence[Group], bits: int) -> list[Instance]:
    """A segment for each group. The state starts as the words of `source`; later they stand as they are next read."""
    cutter = _Cutter(_pieces([(source, ones(source.width))], bits), bits, source.reads_block)
    live: list[Pieces] = [{}]
    for group in reversed(groups[1:]):
        made = set(group.nodes)
        reads = [*_reads(group), *((node, mask << low) for (node, low), mask in live[-1].items())]
        live.append(_pieces((read for read in reads if read[0] not in made and cutter.is_state(read[0])), bits))
    # Until the first round computes, the words only get into its order.
    opening = next((number for number, group in enumerate(groups) if number and group.nodes), 0)
    return [cutter.instance(group, live[~number], number < opening) for number, group in enumerate(groups)]
