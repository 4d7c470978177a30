"""A trace as steps on words. Each call of one of the spec's functions becomes a step with a body."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, reduce
from typing import Literal, NamedTuple

from ...compiler.ir.program import Constant, Opcode, Value
from ...specs.expression import WIDTHS
from ...specs.gf2 import set_bits
from ...specs.matrix import Matrix
from ...support.sequences import chunks
from ..description import Platform
from ..spec.forms import matrix_of
from ..spec.graph import Kind, Node, Term, ones
from ..spec.stream_trace import Array, Enter, Event, Input, Leave, LookUp, Output, Read, Shift, Trace, Write
from ..synthesis.stages import Table
from ..widths import narrowest_holding, widest_dividing
from .affine import affine_entry, columns_of
from .shifting import Register, Room
from .steps import LONGEST_WORD, Address, Step, cell_bytes, without_dead_steps, word_widths
from .wiring import Scope, Wires, Wiring, constant_wires, padded, reversed_bytes

_OPCODES = {
    Kind.AND: Opcode.AND,
    Kind.OR: Opcode.OR,
    Kind.ADD: Opcode.ADD,
    Kind.SUBTRACT: Opcode.SUB,
    Kind.MULTIPLY: Opcode.MUL,
}
_BITWISE = (Opcode.XOR, Opcode.AND, Opcode.OR)
_ACCESS_WIDTHS = (32, 16, 8)
TABLE_INPUTS = 8
# A linear map is dense if some bit of its result is the XOR of so many.
DENSE_TERMS = 5


class Placement(NamedTuple):
    # Where each field starts, with its spare cells.
    offsets: Mapping[Array, int]
    rooms: Mapping[Array, Room]
    byte_order: Literal["big", "little"]


class _Wired(NamedTuple):
    wires: Wires
    # Where they were put together. The steps that make a word of them belong there too.
    scope: Scope


@cache
def _runs(mask: int) -> list[tuple[int, int]]:
    """The start and the end of each run of ones."""
    return list(zip(set_bits(mask & ~(mask << 1)), set_bits(mask << 1 & ~mask)))


class _Lowering(Wiring):
    def __init__(self, platform: Platform, placement: Placement, in_registers: Collection[Array]) -> None:
        super().__init__(platform)
        self.placement, self.in_registers = placement, in_registers
        self.values: dict[Node, _Wired] = {}
        self.held: dict[tuple[Array, int], _Wired] = {}
        self.registers: dict[Array, Register] = {}
        self.callers: list[Scope] = []
        self.output_bytes = 0

    def follow(self, event: Event) -> None:
        match event:
            case Node():
                self.values[event] = _Wired(self._computed(event), self.scope)
            case Read(node, array, element, None) if array in self.in_registers:
                self.values[node] = self.held[array, self._register(array).cell(element)]
            case Write(node, array, element) if array in self.in_registers:
                self.held[array, self._register(array).cell(element)] = self._value(node)
            case Read(node, array):
                # A register that has slid to its end goes back between two uses, so that all uses stay alike.
                self._make_room(array, self._register(array).distance)
                self.values[node] = _Wired(self._read(event), self.scope)
            case Write(node, array, element):
                self._store(self._value(node), word_widths(array.width), self._address(array, element))
            case Shift(array, distance):
                self._make_room(array, distance)
                self._register(array).shift(distance)
            case LookUp(node, entries, at):
                self.values[node] = _Wired(self._looked_up(entries, node.width, self._value(at)), self.scope)
            case Input(node):
                unit = widest_dividing(node.width, LONGEST_WORD)
                wires = self._load([unit] * (node.width // unit), Address("input", 0, "input"))
                self.values[node] = _Wired(self._in_memory_order(wires), self.scope)
            case Output(node):
                self._output(self._in_memory_order(self._value(node).wires))
            case Enter(function):
                self.callers.append(self.scope)
                self.scope = Scope(function.co_name)
            case Leave():
                called, self.scope = self.scope, self.callers.pop()
                self.scope.steps.append(Step(Opcode.CALL, (), (), called.name, body=called.steps))

    def _value(self, node: Node) -> _Wired:
        return self.values.get(node) or _Wired(constant_wires(node.constant or 0, node.width), self.scope)

    def _in_memory_order(self, wires: Wires) -> Wires:
        return reversed_bytes(wires) if self.placement.byte_order == "big" else wires

    def _word_of(self, value: _Wired, start: int, width: int) -> Value:
        """A function that has only loaded words and picked their bits leaves the work to whoever uses them."""
        present = self.scope
        if value.scope in self.callers or not all(step.opcode is Opcode.LOAD for step in value.scope.steps):
            self.scope = value.scope
        word = self.word(padded(value.wires[start : start + width], width))
        self.scope = present
        return word

    def _register(self, array: Array) -> Register:
        if array not in self.registers:
            room = Room() if array in self.in_registers else self.placement.rooms.get(array, Room())
            self.registers[array] = Register(array.count, room)
        return self.registers[array]

    def _cell(self, array: Array, cell: int) -> Address:
        root, start = (array, 0) if array.is_scratch else ("fields", self.placement.offsets[array])
        return Address(root, start + cell * cell_bytes(array), array)

    def _address(self, array: Array, element: int) -> Address:
        return self._cell(array, self._register(array).cell(element))

    def _make_room(self, array: Array, distance: int) -> None:
        if not self._register(array).has_room_for(distance):
            self.bring_back(array)

    def bring_back(self, array: Array) -> None:
        widths, line, self.line = word_widths(array.width), self.line, 0
        for moves in self._register(array).homeward():
            words = [self._load(widths, self._cell(array, source)) for source, _ in moves]
            for wires, (_, cell) in zip(words, moves):
                self._store(_Wired(wires, self.scope), widths, self._cell(array, cell))
        self.line = line

    def _load(self, widths: Sequence[int], first: Address) -> Wires:
        wires: Wires = ()
        for width in widths:
            address = first._replace(offset=first.offset + len(wires) // 8)
            wires += self.wires(self.step(Opcode.LOAD, [width], [], None, address)[0])
        return wires

    def _store(self, value: _Wired, widths: Sequence[int], first: Address) -> None:
        for at, width in enumerate(widths):
            address = first._replace(offset=first.offset + at * width // 8)
            self.step(Opcode.STORE, [], [self._word_of(value, at * width, width)], None, address)

    def _read(self, event: Read) -> Wires:
        width, address = event.array.width, self._address(event.array, event.element)
        if event.offset is None:
            return self._load(word_widths(width), address)[:width]
        index = self._word_of(self._value(event.offset), 0, word_widths(event.offset.width)[0])
        return self.wires(self.step(Opcode.LOOK_UP, [width], [index], None, address)[0])

    def _output(self, wires: Wires) -> None:
        """Each store takes as many bytes as come from one word."""
        while wires:
            fitting = (each for each in _ACCESS_WIDTHS if each <= len(wires) and 8 * self.output_bytes % each == 0)
            width = next((each for each in fitting if len(self.sources(wires[:each])) < 2), 8)
            self._store(_Wired(wires, self.scope), [width], Address("output", self.output_bytes, "output"))
            wires, self.output_bytes = wires[width:], self.output_bytes + width // 8

    def _computed(self, node: Node) -> Wires:
        if node.kind is Kind.SUBSTITUTE:
            return self._substituted(node)
        if node.kind is not Kind.AFFINE:
            return self._combined(_OPCODES[node.kind], [*map(self._value, node.operands)])
        groups = _disjoint(node.terms)
        if len(groups) >= DENSE_TERMS and self._maps_bytes(node):
            return self._mixed_bytes(node)
        layers = [self._layer(node.width, terms) for terms in groups]
        if len(layers) > 1:
            return self._combined(Opcode.XOR, layers)
        if node.is_like_rotation and node.width == node.sources[0].width and node.width in WIDTHS:
            # A rotation is made at once, so that it stands in the same place in every call.
            return self.wires(self.word(layers[0].wires))
        return layers[0].wires

    def _maps_bytes(self, node: Node) -> bool:
        if node.width % 8 or len(node.sources) != 1:
            return False
        wires = self._value(node.sources[0]).wires
        return len(wires) % 8 == 0 and all(word.bits == 8 for word in self.sources(wires))

    def _mixed_bytes(self, node: Node) -> Wires:
        """The map stays one step, until the target is known."""
        (source,) = node.sources
        matrix = Matrix(matrix_of(node), source.width)
        given = [self._word_of(self._value(source), start, 8) for start in range(0, source.width, 8)]
        results = self.step(Opcode.PACKED, [8] * (node.width // 8), given, matrix)
        return tuple(wire for result in results for wire in self.wires(result))

    def _layer(self, width: int, terms: Sequence[Term]) -> _Wired:
        if len(terms) == 1 and terms[0].node.width == width and not terms[0].distance:
            value = self._value(terms[0].node)
            if not any(value.wires[at] for at in set_bits(~terms[0].mask & ones(width))):
                return value
        wires = [0] * width
        for source, distance, mask in terms:
            given = self._value(source).wires
            for start, end in _runs(mask):
                wires[start:end] = given[start - distance : end - distance]
        return _Wired(tuple(wires), self.scope)

    def _combined(self, opcode: Opcode, operands: Sequence[_Wired]) -> Wires:
        """A bitwise operation goes by words as wide as those that it is given."""
        width = len(operands[0].wires)
        unit = narrowest_holding(width) or LONGEST_WORD
        if opcode in _BITWISE:
            unit = min(unit, max((word.bits for each in operands for word in self.sources(each.wires)), default=unit))
        wires: Wires = ()
        for start in range(0, width, unit):
            words = [self._word_of(operand, start, unit) for operand in operands]
            result = reduce(lambda a, b: self.apply(opcode, a, b), words)
            wires += self.wires(result)[: width - start]
            if opcode in _BITWISE and start + unit > width:
                self.scope.made[padded(wires[start:], unit)] = result
        return wires

    def _substituted(self, node: Node) -> Wires:
        assert node.table
        box, given = node.table, self._value(node.operands[0])
        if box.inputs == TABLE_INPUTS:
            groups = (_Wired(tuple(group), given.scope) for group in chunks(given.wires, TABLE_INPUTS))
            return tuple(wire for group in groups for wire in self._looked_up(box.table, 8, group)[: box.outputs])
        slices = [_Wired(given.wires[bit :: box.inputs], self.scope) for bit in range(box.inputs)]
        count, columns = len(slices[0].wires), list[tuple[int, ...]]()
        for width in word_widths(count):
            words = [self._word_of(each, len(columns), width) for each in slices]
            columns += zip(*map(self.wires, self.step(Opcode.SBOX, [width] * box.outputs, words, box)))
        return tuple(wire for column in columns[:count] for wire in column)

    def _looked_up(self, entries: tuple[int, ...], width: int, at: _Wired) -> Wires:
        """An affine table needs no look-up, so it gets none unless the user allows them."""
        index = self._word_of(at, 0, TABLE_INPUTS)
        if isinstance(index, Constant):
            return constant_wires(entries[index.number], width)
        if not self.platform.allows_tables and (columns := columns_of(entries)):
            return self.wires(affine_entry(self, index, entries[0], columns, width))
        table = Table(entries * ((1 << TABLE_INPUTS) // len(entries)), width)
        return self.wires(self.step(Opcode.TABLE, [width], [index], table)[0])


def _disjoint(terms: Sequence[Term]) -> list[list[Term]]:
    """The terms in groups, within each of which no two have a bit in common."""
    groups: list[list[Term]] = []
    masks: list[int] = []
    for term in terms:
        at = next((at for at, mask in enumerate(masks) if not mask & term.mask), len(masks))
        if at == len(masks):
            groups.append([])
            masks.append(0)
        groups[at].append(term)
        masks[at] |= term.mask
    return groups


def lowered(trace: Trace, platform: Platform, placement: Placement, in_registers: Collection[Array]) -> list[Step]:
    """The steps of a trace. The working copies `in_registers` become plain values."""
    lowering = _Lowering(platform, placement, in_registers)
    for event, lowering.line in zip(trace.events, trace.lines):
        lowering.follow(event)
    for array in lowering.registers:
        if not array.is_scratch:
            lowering.bring_back(array)
    return without_dead_steps(lowering.scope.steps, set())
