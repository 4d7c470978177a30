"""Removes rotations and NOTs, by letting values stay twisted in their registers.

To drop `y = ~x`, either `y` or `x` is held complemented. The gates that make or read it must then change: some take the
twist for free, as a shifted operand or in a number, and others pass it on to their other values. It may run round a
loop, and be paid for outside. A best-first search finds the set of values to twist. In the same way, masks that are
rotations of each other become one.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import count

from ...isa.target import Cost, Target
from .gates import FLIPPED, IDENTITY, STRAIGHT, Gate, Twist, gate_of, shape_of
from .instructions import selector
from .operations import Kind, Numbering, Op, Values, flow_of, inside_flag_chains, without_aliases
from .registers import FOR_SPEED

# The search for one rotation or NOT looks at so many sets of values at most.
MAX_STEPS = 60
# To remove it, the routine may grow by so many times its size, as by twists before a loop and after it.
MAX_GROWTH = 3

Twists = Mapping[int, Twist]
# How much dearer each node becomes. None if no single instruction does it.
Changes = Mapping["_Node", Cost | None]


@dataclass(eq=False, slots=True)
class _Node:
    """A result and its sources. With no operation, all must be twisted alike, as the ends of a copy."""

    values: Values
    op: Op | None = None
    runs: int = 0
    # None until it is first needed, and for an operation that is no gate.
    gate: Gate | None = None
    # For a constant: the rotation that makes it an earlier one that runs as often, so that both can share a register.
    sharing: Twist | None = None


def _with_edges(ops: Sequence[Op], fresh: Numbering) -> tuple[list[Op], set[Op]]:
    """Adds an operation that does nothing, and may become a twist, wherever a variable enters or leaves a loop."""
    flow, done, edges, names = flow_of(ops), list[Op](), set[Op](), dict[int, int]()

    def passed(values: Values, layer: str) -> Values:
        added = [Op(Kind.PURE, fresh(), (value,), layer) for value in values]
        done.extend(added)
        edges.update(added)
        return tuple(op.results[0] for op in added)

    for at, op in enumerate(ops):
        leaving = [value for value in dict.fromkeys(op.sources) if op.kind is Kind.CLOSE and flow.ends[value] > 2 * at]
        op.rename(names)
        if op.kind is Kind.ENTER:
            op.sources = passed(op.sources, done[-1].layer)
        done.append(op)
        names.update(zip(leaving, passed(tuple(names.get(value, value) for value in leaving), op.layer)))
    return done, edges


@cache
def _cost(target: Target, gate: Gate) -> Cost | None:
    if gate == IDENTITY:
        return Cost()
    return shape.cost if (shape := shape_of(target, gate)) else None


_twisted_gate = lru_cache(maxsize=1 << 16)(Gate.twisted)


def _rotates_operands(target: Target) -> bool:
    return shape_of(target, Gate("&", (STRAIGHT, Twist(1)))) is not None


def _is_worth_a_search(target: Target, gate: Gate | None) -> bool:
    """Whether it is a NOT, or a rotation that other gates could take."""
    return gate is not None and gate.is_twist and (gate.operands == (FLIPPED,) or _rotates_operands(target))


def _worst(changes: Changes, room: int) -> _Node | None:
    """The node to repair next. None if the changes pay, and add at most `room` bytes."""
    possible = {node: change for node, change in changes.items() if change is not None}
    if len(possible) < len(changes):
        return next(node for node in changes if node not in possible)
    total = reduce(Cost.plus, possible.values())
    if total.cycles < 0 and FOR_SPEED.of(total) < 0 and total.bytes <= room:
        return None
    return max(possible, key=lambda node: FOR_SPEED.of(possible[node]))


class _Absorber:
    def __init__(self, ops: Sequence[Op], edges: set[Op], target: Target) -> None:
        self.target, self.bits, self.select = target, target.word_bits, selector(target)
        self.nodes: list[_Node] = []
        self.touching = defaultdict[int, list[_Node]](list)
        # The values that must stay as they are.
        self.fixed: set[int] = set()
        flow, chained = flow_of(ops), inside_flag_chains(ops)
        for at, (op, runs) in enumerate(zip(ops, flow.counts)):
            if op.kind is Kind.COPY:
                self.nodes += map(_Node, zip(op.results, op.sources))
            elif op.kind is Kind.ENTER:
                self.nodes += map(_Node, zip(op.results, op.sources, ops[flow.closes[at]].sources))
            elif op.kind is Kind.CLOSE:
                self.fixed.update(op.slots)
            elif op in edges:
                self.nodes.append(_Node(op.slots, op, runs, IDENTITY))
            elif op.kind in (Kind.PURE, Kind.CONSTANT) and chained.isdisjoint((at, at + 1)):
                self.nodes.append(_Node(op.slots, op, runs))
            else:
                self.fixed.update(op.slots)
        for node in self.nodes:
            for value in node.values:
                self.touching[value].append(node)

    def _gate(self, node: _Node) -> Gate | None:
        if node.op and node.op.shape and not node.gate:
            node.gate = gate_of(self.target, node.op.shape, len(node.op.sources))
        return node.gate

    def _may_twist(self, value: int) -> bool:
        nodes = self.touching[value]
        return value not in self.fixed and all(
            not node.op or node.op.kind is Kind.CONSTANT or self._gate(node) for node in nodes
        )

    def _twisted(self, node: _Node, twists: Twists) -> Gate | None:
        if not node.gate:
            return None
        held = tuple([twists.get(value, STRAIGHT) for value in node.values])
        return _twisted_gate(node.gate, held[0], held[1:], self.bits)

    def _change(self, node: _Node, twists: Twists) -> Cost | None:
        op = node.op
        if not op:
            return Cost() if len({twists.get(value, STRAIGHT) for value in node.values}) == 1 else None
        if op.kind is Kind.CONSTANT:
            if twists[op.results[0]] == node.sharing:
                return Cost(-1, -self.select.constant(op.number).cost.bytes)
            cost: Cost | None = self.select.constant(twists[op.results[0]].of(op.number, self.bits)).cost
        else:
            cost = _cost(self.target, gate) if (gate := self._twisted(node, twists)) else None
        if cost is None:
            return None
        before = op.shape.cost if op.shape else Cost()
        return Cost((cost.cycles - before.cycles) * node.runs, cost.bytes - before.bytes)

    def _repairs(self, node: _Node, twists: Twists) -> Iterator[tuple[int, Twist]]:
        """Twists of its other values that bring the node nearer to an instruction, or to none."""
        present = [twists[value] for value in node.values if value in twists]
        gate = self._twisted(node, twists)
        for at, value in enumerate(node.values):
            if value in twists or not self._may_twist(value):
                continue
            if not gate:
                wishes = [node.sharing or STRAIGHT] if node.op else present[:1]
            elif gate.is_twist:
                wishes = [gate.operands[0] if at else gate.operands[0].inverse(self.bits)]
            else:
                # The result turns with one operand, which then needs no rotation.
                turns = [gate.operands[at - 1].turn] if at else [-each.turn % self.bits for each in gate.operands]
                wishes = [*map(Twist, turns), *(FLIPPED for each in present if each.flips)]
            yield from ((value, wish) for wish in dict.fromkeys(wishes) if wish != STRAIGHT)

    def _search(self, seed: _Node, room: int) -> Twists | None:
        """Twists that make the routine cheaper. Each step repairs one node that is impossible, or too dear."""
        order, seen = count(), set[frozenset[tuple[int, Twist]]]()
        waiting: list[tuple[int, int, Twists, Changes]] = []

        def branch(node: _Node, twists: Twists, changes: Changes) -> None:
            for value, twist in self._repairs(node, twists):
                more = {**twists, value: twist}
                if (key := frozenset(more.items())) not in seen:
                    seen.add(key)
                    now = {**changes, **{each: self._change(each, more) for each in self.touching[value]}}
                    impossible = sum(change is None for change in now.values())
                    heapq.heappush(waiting, (len(more) + 2 * impossible, next(order), more, now))

        branch(seed, {}, {})
        for _ in range(MAX_STEPS):
            if not waiting:
                break
            _, _, twists, changes = heapq.heappop(waiting)
            if not (troubled := _worst(changes, room)):
                return twists
            branch(troubled, twists, changes)
        return None

    def _apply(self, twists: Twists) -> None:
        for node in dict.fromkeys(node for value in twists for node in self.touching[value]):
            if node.op and node.op.kind is Kind.CONSTANT:
                node.op.number = twists[node.values[0]].of(node.op.number, self.bits)
                node.op.shape = self.select.constant(node.op.number)
            elif node.op and (gate := self._twisted(node, twists)):
                node.gate, node.op.shape = gate, None if gate == IDENTITY else shape_of(self.target, gate)

    def _remove(self, node: _Node) -> None:
        shape = node.op and node.op.shape
        if shape and (twists := self._search(node, MAX_GROWTH * shape.cost.bytes)):
            self._apply(twists)

    def run(self) -> None:
        for node in sorted(self.nodes, key=lambda node: -node.runs):
            if len(node.values) == 2 and _is_worth_a_search(self.target, self._gate(node)):
                self._remove(node)
        earlier = defaultdict[int, dict[int, Twist]](dict)
        for node in self.nodes if _rotates_operands(self.target) else ():
            if node.op and node.op.kind is Kind.CONSTANT and node.runs > 1:
                node.sharing = earlier[node.runs].get(node.op.number)
                self._remove(node)
                node.sharing = None
                for twist in map(Twist, range(self.bits)):
                    earlier[node.runs].setdefault(twist.of(node.op.number, self.bits), twist.inverse(self.bits))


def with_absorbed_twists(ops: Sequence[Op], fresh: Numbering, target: Target) -> list[Op]:
    gates = (gate_of(target, op.shape, 1) for op in ops if op.shape and op.kind is Kind.PURE and len(op.sources) == 1)
    if not _rotates_operands(target) and not any(_is_worth_a_search(target, gate) for gate in gates):
        return list(ops)
    done, edges = _with_edges(ops, fresh)
    _Absorber(done, edges, target).run()
    return without_aliases(done)
