"""Searches short windows of a routine again, across the borders of kernels, with what the code around them tells.

A kernel must be right in every bit for every input. In its place, some bits of its inputs are known, and some bits of
its results are never read. A window is an operation with those that serve only it, wherever they stand.
Windows run on symbolic bits, so a replacement is equal for all inputs, and not only tested.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...isa.target import Target
from .circuits import UNKNOWN, Circuit, KnownBits, Wanted, Wire, has_bits, is_plain, under
from .gates import gate_of, gates_for, shape_of
from .instructions import selector
from .operations import Kind, Op, Values, flow_of, inside_flag_chains, without_aliases
from .shapes import Shape

MAX_WINDOW = 5

# Each operation's shape and sources. The values are numbered in order: the window's inputs, and then its results.
Window = tuple[tuple[Shape, Values], ...]


class Replacement(NamedTuple):
    """One instruction on some inputs of a window. With no shape, the input serves as it is."""

    shape: Shape | None
    sources: Values


@lru_cache(maxsize=1 << 14)
def _known_results(target: Target, shape: Shape, sources: tuple[KnownBits, ...]) -> list[KnownBits]:
    if not is_plain(target, shape):
        return []
    circuit, known = Circuit(target, sources), []
    for word in circuit.run(shape, circuit.inputs):
        constants = [(at, bit) for at, bit in enumerate(word) if bit < 2]
        known.append(KnownBits(sum(1 << at for at, _ in constants), sum(bit << at for at, bit in constants)))
    return known


@lru_cache(maxsize=1 << 14)
def _needed_sources(target: Target, shape: Shape, sources: tuple[KnownBits, ...], needed: Values) -> list[int]:
    """For each source, the bits on which the needed bits of the results depend."""
    if not is_plain(target, shape):
        return [target.word_mask] * len(sources)
    circuit = Circuit(target, sources)
    results = circuit.run(shape, circuit.inputs)
    return circuit.support(bit for mask, word in zip(needed, results) for bit in under(mask, word).values())


def _field_moves(target: Target, wires: dict[Wire, int]) -> Iterator[Replacement]:
    """Shifts, and instructions that extract or insert a field of bits, if the wires reach the places for one."""
    select, size = selector(target), target.word_bits
    for (source, turn), places in wires.items():
        others = [wire.source for wire, reached in wires.items() if not wire.turn and not reached & places]
        is_moved_left, width = places >> turn << turn == places, places.bit_length()
        shapes, sources = [], (*others, source)
        if len(wires) == 2 and others and is_moved_left:
            shapes = [select.insertion(turn, width - turn)]
        elif len(wires) == 1 and turn and is_moved_left:
            shapes = [select.single(f"a << {turn}")]
        elif len(wires) == 1 and width <= turn:
            shapes = [select.single(f"a >> {size - turn}"), select.extraction(size - turn, width)]
        yield from (Replacement(shape, sources) for shape in shapes if shape)


def _candidates(circuit: Circuit, wanted: Wanted) -> Iterator[Replacement]:
    target, wires = circuit.target, circuit.wires(wanted)
    read = [source for source, mask in enumerate(circuit.support(wanted.values())) if mask]
    if len(read) == 1:
        yield Replacement(None, tuple(read))
    if wires:
        shapes = (shape_of(target, gate) for gate in gates_for(circuit, wanted, list(wires)))
        yield from (Replacement(shape, tuple(wire.source for wire in wires)) for shape in shapes if shape)
        yield from _field_moves(target, wires)
    if len(read) == 1 and all(bit.bit_count() < 2 for bit in wanted.values()):
        yield from (Replacement(shape, tuple(read)) for shape in selector(target).unary)


@lru_cache(maxsize=1 << 14)
def _replacement(target: Target, window: Window, inputs: tuple[KnownBits, ...], needed: int) -> Replacement | None:
    """Something cheaper that gives the needed bits of the window's last result.

    Or a gate in the place of a shift, at the same cost: a gate's rotation may later be absorbed.
    """
    circuit = Circuit(target, inputs)
    values = list(circuit.inputs)
    for at, (shape, sources) in enumerate(window, 1):
        feeds_flags = any(line.reads & {*target.flags} for later, _ in window[at:] for line in later.ways[0].code)
        values += circuit.run(shape, [values[source] for source in sources], feeds_flags)

    def rank(shapes: Window) -> tuple[int, bool]:
        are_gates = all(gate_of(target, shape, len(sources)) for shape, sources in shapes)
        return sum(shape.cost.cycles for shape, _ in shapes), not are_gates

    wanted, present = under(needed, values[-1]), rank(window)
    for single, sources in _candidates(circuit, wanted):
        words = [circuit.inputs[source] for source in sources]
        is_better = not single or rank(((single, sources),)) < present
        if is_better and has_bits(circuit.run(single, words)[0] if single else words[0], wanted):
            return Replacement(single, sources)
    return None


class _Rewriter:
    """Known bits flow forwards. Then needed bits flow backwards, through each replacement as soon as it is made."""

    def __init__(self, ops: Sequence[Op], target: Target) -> None:
        self.ops, self.target, self.flow = ops, target, flow_of(ops)
        self.known: dict[int, KnownBits] = {}
        self.constants: dict[int, KnownBits] = {}
        self.needed = defaultdict[int, int](int)
        self.places = {op: at for at, op in enumerate(ops)}
        self.flag_readers = defaultdict[Op, list[int]](list)
        self.chained = inside_flag_chains(ops)
        for at, op in enumerate(ops):
            self._learn(op)
            for setter in op.after:
                self.flag_readers[setter].append(at)

    def _learn(self, op: Op) -> None:
        sources = tuple([self.known.get(value, UNKNOWN) for value in op.sources])
        if op.kind is Kind.CONSTANT:
            self.known[op.results[0]] = self.constants[op.results[0]] = KnownBits(self.target.word_mask, op.number)
        elif op.kind in (Kind.COPY, Kind.PURE):
            results = _known_results(self.target, op.shape, sources) if op.shape else sources
            self.known.update(pair for pair in zip(op.results, results) if pair[1].mask)

    def _need(self, op: Op) -> None:
        masks: Sequence[int] = tuple([self.needed[value] for value in op.results])
        if op.kind is Kind.PURE and op.shape and op not in self.flag_readers:
            # Other known bits must stay needed: they may be known only thanks to an operation that would then go.
            constants = tuple([self.constants.get(value, UNKNOWN) for value in op.sources])
            masks = _needed_sources(self.target, op.shape, constants, masks)
        elif op.shape or op.kind not in (Kind.COPY, Kind.PURE):
            masks = [self.target.word_mask] * len(op.sources)
        for value, mask in zip(op.sources, masks):
            self.needed[value] |= mask

    def _is_free(self, op: Op) -> bool:
        """Whether it only computes, in any registers."""
        return (
            op.kind is Kind.PURE and op.shape is not None and is_plain(self.target, op.shape) and not op.shape.is_pinned
        )

    def _can_join(self, at: int, members: Sequence[int]) -> bool:
        """Whether the operation serves only these, so that it goes if they do."""
        op, flow = self.ops[at], self.flow
        if not self._is_free(op) or at in members or flow.loops[at] != flow.loops[members[-1]]:
            return False
        readers = [*self.flag_readers.get(op, ()), *(use for value in op.results for use in flow.uses[value])]
        return all(reader in members for reader in readers)

    def _windows(self, root: int) -> Iterator[list[int]]:
        """The root with ever more of the operations that serve only it, the latest first."""
        members = [root]
        while True:
            ops = [self.ops[at] for at in members]
            setters = [self.places[setter] for op in ops for setter in op.after]
            if all(setter in members for setter in setters):
                yield members
            makers = [self.flow.births[value] for op in ops for value in op.sources]
            joining = [at for at in (*makers, *setters) if self._can_join(at, members)]
            if not joining or len(members) == MAX_WINDOW:
                return
            members = sorted([max(joining), *members])

    def _replaced(self, members: Sequence[int]) -> Op | None:
        ops = [self.ops[at] for at in members]
        made = [value for op in ops for value in op.results]
        inputs = list(dict.fromkeys(value for op in ops for value in op.sources if value not in made))
        if sum(value not in self.constants for value in inputs) > 2:
            return None
        numbers = {value: number for number, value in enumerate([*inputs, *made])}
        window = tuple((op.shape, tuple([numbers[value] for value in op.sources])) for op in ops if op.shape)
        known = tuple([self.known.get(value, UNKNOWN) for value in inputs])
        if found := _replacement(self.target, window, known, self.needed[made[-1]]):
            return Op(Kind.PURE, ops[-1].results, tuple(inputs[at] for at in found.sources), ops[-1].layer, found.shape)
        return None

    def _improved(self, at: int) -> tuple[Op, list[int]]:
        """What replaces the largest window that ends here and can be replaced, and that window."""
        root = self.ops[at]
        best = root, [at]
        if len(root.results) != 1 or at + 1 in self.chained or not self._is_free(root):
            return best
        is_all_needed = self.needed[root.results[0]] == self.target.word_mask
        makers = (self.ops[self.flow.births[value]] for value in root.sources)
        may_cancel = any(each.shape is root.shape and set(each.sources) & set(root.sources) for each in makers)
        if is_all_needed and self.known.keys().isdisjoint(root.sources) and not may_cancel:
            return best
        for members in self._windows(at):
            if replacement := self._replaced(members):
                best = replacement, members
        return best

    def run(self) -> list[Op]:
        done, gone = list[Op](), set[int]()
        for at in reversed(range(len(self.ops))):
            if at not in gone:
                op, members = self._improved(at)
                gone.update(members)
                self._need(op)
                done.append(op)
        return without_aliases(done[::-1])


def with_shorter_windows(ops: Sequence[Op], target: Target) -> list[Op]:
    return _Rewriter(ops, target).run()
