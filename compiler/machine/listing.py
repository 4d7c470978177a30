"""Turns operations with registers into lines of assembly."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, permutations

from ...isa.moves import in_sequence
from ...isa.operands import Registers
from ...isa.program import Instruction, cost_of, live_before
from ...isa.target import Target
from ...search.sbox.gates import wide_copy_form
from ...support.errors import NoProgramError
from .instructions import selector
from .operations import Flow, Kind, Op, Values, flow_of
from .registers import Prices
from .shapes import DONE, LABEL, Shape, Way, out_of_reach
from .stack import stack_of

# How far a copy may move up, to join another in a wide one.
LOOKAHEAD = 8


@dataclass(frozen=True)
class Line:
    """An instruction or a label, and how often it is expected to run in one call."""

    layer: str
    instruction: Instruction | None = None
    label: str = ""
    count: int = 1
    # For a branch: how often it is taken.
    taken: int = 0
    # For a call: the subroutine.
    callee: str = ""
    # For an instruction that only copies: its destination and source.
    copies: Registers = ()
    # The window of the frame at which the frame pointer must stand, if it matters.
    window: int | None = None
    # For each instruction that helps to build a constant: its register and its number.
    builds: tuple[str, int] | None = None

    @property
    def cycles(self) -> int:
        line = self.instruction
        return line.cost.cycles * self.count + line.form.taken_cycles * self.taken if line else 0


@dataclass
class _Branch:
    """The ways to reach a label, each with its reach in bytes, the cheapest first."""

    ways: list[tuple[list[Line], int]]
    label: str

    @property
    def lines(self) -> list[Line]:
        return self.ways[0][0]


def size_of(lines: Sequence[Line]) -> int:
    return sum(line.instruction.cost.bytes for line in lines if line.instruction)


@dataclass
class Lister:
    target: Target
    name: str
    names: Mapping[int, str]
    prices: Prices
    # What follows each call, such as finding the frame again.
    after_call: Mapping[str, Sequence[Instruction]]
    # The registers that it may overwrite at no cost.
    scratch: Sequence[str]
    items: list[Line | _Branch] = field(default_factory=list)
    layer: str = ""
    count: int = 1
    # The stack that the body takes for a moment, beyond the frame.
    pushed_bytes: int = 0

    def lines(self, ops: Sequence[Op]) -> list[Line]:
        flow, exit_label = flow_of(ops), f".L{self.name}_end"
        labels = {close: f".L{self.name}_{number}" for number, close in enumerate(sorted(flow.closes.values()))}
        for at, op in enumerate(ops):
            self.layer, self.count = op.layer, flow.counts[at]
            if op.kind in (Kind.COPY, Kind.FORK):
                self._move(op.results, op.sources, self._idle(flow, at))
            elif op.kind is Kind.ENTER:
                following = ops[flow.closes[at]].sources
                self._move(following, op.sources, self._idle(flow, at))
                self.items.append(Line(op.layer, label=labels[flow.closes[at]]))
                self.layer, self.count = "Loop", self.count * op.number
                self._move(op.results, following, self._idle(flow, at))
            elif op.kind is Kind.CLOSE and op.shape:
                self.layer = "Loop"
                self._repeat_body(labels[at], ops[flow.loops[at][-1]].copies)
                self._branch(op.shape, op.slots, labels[at], self.count - flow.counts[flow.loops[at][-1]])
            elif op.kind is Kind.LEAVE and op.shape:
                self._branch(op.shape, op.slots, exit_label, 0)
            elif op.shape:
                (_, code), *_ = self._ways(op.shape, op.slots)
                builds = (self.names[op.results[0]], op.number) if op.kind is Kind.CONSTANT else None
                line = Line(self.layer, count=self.count, callee=op.name, window=self._window(op), builds=builds)
                self.items += [replace(line, instruction=each) for each in code]
                self.items += self._instructions(self.after_call.get(op.name, ()))
        if any(op.kind is Kind.LEAVE for op in ops):
            self.items.append(Line(self.layer, label=exit_label))
        self._widen_copies()
        if any(isinstance(item, Line) and item.window for item in self.items):
            self._move_frame_pointer()
        return self._with_branches()

    def _repeat_body(self, label: str, copies: int) -> None:
        """Makes the lines since the label, among which is no branch, stand so many times."""
        if copies > 1:
            start = [item.label for item in self.items].index(label) + 1
            body = [replace(line, count=line.count // copies) for line in self.items[start:] if isinstance(line, Line)]
            self.items[start:], self.count = body * copies, self.count // copies

    def _window(self, op: Op) -> int | None:
        if op.kind in (Kind.SAVE, Kind.RELOAD):
            return stack_of(self.target).window_of(op.number)
        return 0 if op.kind is Kind.CALL else None

    def _live_flags(self) -> list[set[str]]:
        """For each item, the flags that it or a later one reads. None is alive across a label or a branch."""
        live, found = set[str](), []
        for item in reversed(self.items):
            if isinstance(item, Line) and item.instruction:
                live = live_before([item.instruction], live) & set(self.target.flags)
            else:
                live = set()
            found.append(live)
        return found[::-1]

    def _move_frame_pointer(self) -> None:
        """Moves it to the window of each access, and back to the first one wherever control flow joins or parts."""
        stack, items, present = stack_of(self.target), list[Line | _Branch](), 0
        for item, live in zip(self.items, self._live_flags()):
            wanted = item.window if isinstance(item, Line) and item.instruction else 0
            if wanted is not None and wanted != present:
                line = item if isinstance(item, Line) else item.lines[0]
                code = stack.move_window(wanted - present, keeps_flags=bool(live))
                items += [Line(line.layer, each, count=line.count) for each in code]
                self.pushed_bytes = stack.word_bytes if live else self.pushed_bytes
                present = wanted
            items.append(item)
        self.items = items

    def _instructions(self, code: Sequence[Instruction]) -> list[Line]:
        return [Line(self.layer, line, count=self.count) for line in code]

    def _copy(self, to: str, source: str) -> list[Line]:
        lines = self._instructions(selector(self.target).copy(to, source))
        return [replace(lines[0], copies=(to, source))] if len(lines) == 1 else lines

    def _idle(self, flow: Flow, at: int) -> Iterator[str]:
        """The registers that are used anyway or are free, and that hold nothing which outlives this operation."""
        busy = {self.names[value] for value, birth in flow.births.items() if birth < at and flow.ends[value] > 2 * at}
        yield from (name for name in dict.fromkeys([*self.names.values(), *self.scratch]) if name not in busy)

    def _move(self, results: Values, sources: Values, spares: Iterable[str]) -> None:
        moves = {self.names[result]: self.names[source] for result, source in zip(results, sources)}
        may_have_cycle = any(moves.get(source, source) != source for source in moves.values())
        free = [name for name in spares if name not in (*moves, *moves.values())] if may_have_cycle else []
        spare_pairs = [pair for pair in permutations(free, 2) if self._wide_copy(pair, pair)]
        cycles = self._cycles_of_pairs(moves) if spare_pairs else {}
        self._move_registers({to: moves[to] for to in moves if not any(to in pair for pair in cycles)}, free)
        for to, source, _ in in_sequence(cycles, spare_pairs):
            self.items.append(Line(self.layer, self._wide_copy(to, source), count=self.count))

    def _wide_copy(self, to: Registers, source: Registers) -> Instruction | None:
        if not (wide := wide_copy_form(self.target)):
            return None
        form, *roles = wide
        return Instruction(form, operands) if form.accepts(operands := dict(zip(roles, (to, source)))) else None

    def _cycles_of_pairs(self, moves: Mapping[str, str]) -> dict[Registers, Registers]:
        """The moves in which whole pairs of registers change places. One spare pair breaks two cycles at once."""
        pairs = ((pair, tuple(moves[name] for name in pair)) for pair in permutations(moves, 2))
        cycles: dict[Registers, Registers] = {to: source for to, source in pairs if self._wide_copy(to, source)}
        while unread := cycles.keys() - cycles.values():
            cycles = {to: source for to, source in cycles.items() if to not in unread}
        return cycles

    def _move_registers(self, moves: Mapping[str, str], spares: Iterable[str] = ()) -> None:
        for to, source, exchanges in in_sequence(moves, spares):
            if exchanges:
                for a, b in ((to, source), (source, to), (to, source)):
                    self.items += self._instructions(self._exchange_step(a, b))
            else:
                self.items += self._copy(to, source)

    def _exchange_step(self, to: str, other: str) -> Sequence[Instruction]:
        xor = selector(self.target).single("a ^ b") or Shape(1, ())
        fitting = [code for way, code in xor.fitting((to, to, other)) if way.ties in ((), ((0, 1),))]
        if not fitting:
            raise NoProgramError(f"no program was found: {to} and {other} cannot change places")
        return min(fitting, key=cost_of)

    def _ways(self, shape: Shape, values: Values) -> list[tuple[Way, list[Instruction]]]:
        """Makes the copies that the cheapest way needs. Gives all ways that need the same ones."""
        registers, found = tuple(self.names[value] for value in values), []
        copy_price = self.prices.of(selector(self.target).copy_cost)
        for way, code in shape.fitting(registers):
            moves = {registers[to]: registers[source] for to, source in way.ties if registers[to] != registers[source]}
            tied = {source for _, source in way.ties}
            if not any(registers[at] in moves for at in range(shape.results, len(values)) if at not in tied):
                found.append((self.prices.of(way.cost) + copy_price * len(moves), moves, way, code))
        found.sort(key=lambda each: each[0])
        self._move_registers(found[0][1])
        return [(way, code) for _, moves, way, code in found if moves == found[0][1]]

    def _branch(self, shape: Shape, values: Values, label: str, followed: int) -> None:
        """A branch to the label, which is `followed` so many times. A long way skips a jump the other times."""
        labels = {LABEL: label, DONE: f".L{self.name}_on{sum(isinstance(item, _Branch) for item in self.items)}"}
        ways = []
        for way, code in self._ways(shape, values):
            lines, count, skips = [], self.count, False
            for line in code:
                places = line.operands.values()
                taken = followed if LABEL in places else self.count - followed if "pc" in line.writes else 0
                aimed = replace(line, operands={key: labels.get(str(to), to) for key, to in line.operands.items()})
                lines.append(Line(self.layer, aimed, count=count, taken=taken))
                count, skips = count - taken, skips or DONE in places
            ways.append(([*lines, Line(self.layer, label=labels[DONE])] if skips else lines, way.reach))
        self.items.append(_Branch(ways, label))

    def _widen_copies(self) -> None:
        """Joins each copy with a later one that can move up to it, if one wide copy does both."""
        if not wide_copy_form(self.target):
            return
        for at, first in enumerate(self.items):
            if isinstance(first, Line) and first.copies:
                for later, copies in self._movable_copies(at):
                    orders = (zip(*pair) for pair in ((first.copies, copies), (copies, first.copies)))
                    if both := next(filter(None, (self._wide_copy(*order) for order in orders)), None):
                        self.items[at] = replace(first, instruction=both, copies=())
                        del self.items[later]
                        break

    def _movable_copies(self, at: int) -> Iterator[tuple[int, Registers]]:
        """The next few copies that could as well stand right after this item."""
        read, written = set[str](), set[str]()
        for later, item in enumerate(self.items[at + 1 : at + LOOKAHEAD], at + 1):
            if not isinstance(item, Line) or not item.instruction or "pc" in item.instruction.writes:
                return
            if item.copies and item.copies[0] not in read and written.isdisjoint(item.copies):
                yield later, item.copies
            read, written = read | item.instruction.reads, written | item.instruction.writes

    def _with_branches(self) -> list[Line]:
        """A branch that does not reach takes its next way, until all do."""
        while True:
            pieces = [item.lines if isinstance(item, _Branch) else [item] for item in self.items]
            ends = list(accumulate(map(size_of, pieces)))
            places = {item.label: end for item, end in zip(self.items, ends) if isinstance(item, Line)}
            branches = [(item, end) for item, end in zip(self.items, ends) if isinstance(item, _Branch)]
            short = [branch for branch, end in branches if abs(places[branch.label] - end) > branch.ways[0][1]]
            if not short:
                return [line for piece in pieces for line in piece]
            for branch in short:
                del branch.ways[0]
                if not branch.ways:
                    raise out_of_reach(self.target)
