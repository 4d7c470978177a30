"""Selects the instructions for one function of the IR: its arguments, memory, loops and calls."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...emit.text import identifier
from ...isa.operands import Registers
from ...isa.parser import lacking
from ...specs.matrix import Matrix
from ...support.errors import InputError
from ..ir import program as ir
from ..ir.analysis import Place, Places, use_counts
from ..ir.program import Opcode, Type, Until
from ..kernels import KernelLibrary
from ..machine.absorbing import with_absorbed_twists
from ..machine.cleanup import (
    with_fused_loads,
    with_late_loads,
    with_late_overwrites,
    without_dead_code,
    without_idle_variables,
    without_needless_copies,
)
from ..machine.indices import with_late_indices, with_late_look_ups
from ..machine.operations import Kind, MachineRoutine, Op, Values
from ..machine.shapes import DONE, LABEL, Shape, pinned, reach_of
from ..machine.windows import with_shorter_windows
from ..words import Word
from .arithmetic import Arithmetic
from .matrices import mixed, mixed_bits
from .pointers import Cursor
from .products import multiplied
from .tables import looked_up, paged_loads
from .templates import Template

# An address that must lie no further than this from its load is loaded by a subroutine of its own, a finder.
SHORT_REACH = 4096
# With its copies, a loop is about so much longer than its operations.
COPIES_MARGIN = 1.1


@dataclass(frozen=True, eq=False)
class Selected:
    routine: MachineRoutine
    finders: Sequence[MachineRoutine]
    # How often each kernel runs.
    kernels: Mapping[Template, int]
    # For each pointer that a subroutine gives back, how far its place lies beyond its registers.
    offsets: Sequence[int]


@cache
def _arrival(registers: Registers) -> Shape:
    return pinned(registers, ())


class _Selection(Arithmetic):
    def __init__(self, function: ir.Function, kernels: KernelLibrary, callees: Mapping[str, Selected]) -> None:
        super().__init__(kernels, function.layer or "Entry")
        self.function, self.callees = function, callees
        self.places, self.uses = Places(function, self.size // 8), use_counts(function.body)
        self.words: dict[ir.Value, Word] = {}
        self.cursors: dict[ir.Value, Cursor] = {}
        self.finders: dict[str, MachineRoutine] = {}

    def _mixed(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
        return mixed(self, matrix, words)

    def _mixed_bits(self, matrices: Sequence[Matrix], words: Sequence[Word]) -> list[Word]:
        return mixed_bits(self, matrices, words)

    def _bits(self, value: ir.Value) -> int:
        return value.bits if value.type is Type.WORD else self.target.address_bits

    def _span(self, values: Sequence[ir.Value]) -> int:
        """The registers that these values take."""
        return sum(-(-self._bits(value) // self.size) for value in values)

    def _word(self, value: ir.Value) -> Word:
        return self.constant(value.number, self._bits(value)) if isinstance(value, ir.Constant) else self.words[value]

    def _gathered(self, values: Sequence[ir.Value], settles: bool = True) -> list[int]:
        """The machine values of words and pointers. If it `settles`, the registers move to their pointers' places."""
        for value in values:
            if value.type is Type.POINTER and settles:
                self.cursors[value] = self.cursors[value].copy()
                self.cursors[value].settle()
        gathered: list[int] = []
        for value in values:
            gathered += self.cursors[value].values if value.type is Type.POINTER else self.values([self._word(value)])
        return gathered

    def _define(self, variables: Sequence[ir.Variable], values: Sequence[int]) -> None:
        rest = iter(values)
        for variable in variables:
            parts = tuple(next(rest) for _ in range(self._span([variable])))
            if variable.type is Type.POINTER:
                self.cursors[variable] = Cursor(self, parts, self.places[variable])
            else:
                self.words[variable] = self.word(parts, self._bits(variable))

    def run(self) -> Selected:
        function, body = self.function, self.function.body
        pointers = [value for value in body.results if value.type is Type.POINTER]
        entry = self.emit(
            Kind.ENTRY, self._arguments() if function.is_public else None, (), self._span(body.parameters)
        )
        self._define(body.parameters, self.emit(Kind.COPY, None, entry.results, len(entry.results)).results)
        self._block(body)
        outputs = self._gathered(body.results, settles=False)
        last = self.emit(Kind.EXIT, None, self.emit(Kind.COPY, None, outputs, len(outputs)).results)
        entry.number = self._span([value for value in body.parameters if value.type is Type.POINTER])
        last.number = self._span(pointers)
        ops = with_shorter_windows(without_dead_code(without_idle_variables(self.ops)), self.target)
        ops = without_needless_copies(with_absorbed_twists(without_dead_code(ops), self.fresh, self.target))
        look_ups = paged_loads(self.target)
        ops = with_late_loads(with_late_indices(with_late_look_ups(ops, look_ups), look_ups))
        ops = with_late_overwrites(with_fused_loads(ops, self.select.single("a ^ b")))
        routine = MachineRoutine(function.name, function.is_public, ops, self.fresh.count)
        return Selected(routine, [*self.finders.values()], self.used, [self.cursors[p].offset for p in pointers])

    def _arguments(self) -> Shape:
        count = len(self.function.body.parameters)
        if len(groups := self.target.abi.arguments[:count]) < count:
            raise InputError(f"the file of {self.target.name} has no [abi] with {count} arguments, which this needs")
        return _arrival(tuple(name for group in groups for name in group))

    def _block(self, block: ir.Block) -> None:
        for op in block.ops:
            if (layer := op.layer or self.function.layer) != self.layer_name:
                self.layer(layer)
            if op.opcode in ir.PURE:
                self.words.update(zip(op.results, self._pure(op, [*map(self._word, op.operands)]), strict=True))
            elif op.body:
                self._loop(op, op.body)
            elif op.opcode is Opcode.CALL:
                self._call(op)
            elif op.opcode is Opcode.CAST:
                self._define(op.results, self._gathered(op.operands))
            elif op.opcode is Opcode.ADDRESS:
                self.cursors[op.results[0]] = self._address(op.detail, self.places[op.results[0]])
            elif op.opcode in (Opcode.RETURN_IF_ZERO, Opcode.COUNT_DOWN):
                self._leave(op)
            else:
                self._access(op)

    def _pure(self, op: ir.Op, words: Sequence[Word]) -> Sequence[Word]:
        first, last = words[0], words[-1]
        match op.opcode:
            case Opcode.MUL:
                return [multiplied(self, first, last)]
            case opcode if opcode in ir.OPERATOR_OF:
                return [self._combined(ir.OPERATOR_OF[opcode], first, last)]
            case Opcode.ROTL if self.uses[op.operands[0]] > 1:
                return [self._rotated_beside(first, op.detail)]
            case opcode if opcode in ir.SHIFT_OF:
                return [self._shifted(ir.SHIFT_OF[opcode], first, op.detail)]
            case Opcode.XOR_ROTL:
                return [self._xor_rotated(first, last, op.detail)]
            case Opcode.MERGE:
                return [self._merged(first, last, op.detail)]
            case Opcode.EXCHANGE:
                return self.exchange(first, last, op.detail)
            case Opcode.SPLIT:
                return self._split(first, op.results[0].bits)
            case Opcode.JOIN:
                return [self._joined(words)]
            case Opcode.REVERSE_BYTES:
                return [self._reversed_bytes(first)]
            case Opcode.COPY:
                return [self._copied(first)]
            case Opcode.COMPUTE:
                return self._computed(op.detail, words)
            case Opcode.SBOX:
                return self._substituted(op.detail, words)
            case Opcode.TABLE:
                return [looked_up(self, op.detail, first, op.results[0].bits, self._address)]
            case Opcode.LINEAR:
                return self._mixed(op.detail, words)
            case _:
                return self._mixed_bits(op.detail, words)

    def _access(self, op: ir.Op) -> None:
        pointer, *given = op.operands
        cursor, words, loaded = self.cursors[pointer].copy(), [*map(self._word, given)], list[Word]()
        match op.opcode:
            case Opcode.SKIP:
                cursor.skip(given[0].signed if isinstance(given[0], ir.Constant) else words[0])
            case Opcode.LOAD:
                loaded = [cursor.load(op.results[0].bits, op.detail)]
            case Opcode.LOOK_UP:
                loaded = [cursor.look_up(words[0], op.results[0].bits)]
            case Opcode.STORE:
                cursor.store(words[0], op.detail)
            case Opcode.READ:
                loaded = [cursor.read(op.results[1].bits)]
            case Opcode.READ_BACK:
                loaded = [cursor.read_back(op.results[1].bits)]
            case Opcode.WRITE if self.uses[op.results[0]]:
                cursor.write(*words)
            case Opcode.WRITE:
                cursor.write_last(*words)
            case Opcode.XOR_WRITE:
                cursor.xor_into(words[0])
            case _:
                loaded = cursor.xor(words, backwards=op.opcode is Opcode.XOR_READ_BACK)
        # An access that leaves its pointer in place may still have moved the registers.
        moved = op.results[0] if len(op.results) > len(loaded) else pointer
        self.cursors[moved], cursor.place = cursor, self.places[moved]
        self.words.update(zip(op.results[len(op.results) - len(loaded) :], loaded))

    def _address(self, symbol: ir.Symbol, place: Place) -> Cursor:
        def loading(further: int) -> Shape:
            makes = "to to_high" if self.target.address_bits > self.size else "to"
            if shape := self.select.idiom("address", makes, label=symbol.label(further)):
                return shape
            raise lacking(self.target, "address")

        def load(further: int) -> Values:
            return self.emit(Kind.PURE, loading(further), ()).results

        shape = loading(0)
        if reach_of(shape.ways[0].code, symbol.label()) > SHORT_REACH:
            return Cursor(self, load(0), place, reload=load)
        name, values = f"{identifier(symbol.name)}_find_{symbol.offset}", tuple(range(shape.results))
        ops = [
            Op(Kind.ENTRY, (), (), self.layer_name),
            Op(Kind.PURE, values, (), self.layer_name, shape),
            Op(Kind.EXIT, (), values, self.layer_name),
        ]
        self.finders[name] = MachineRoutine(name, False, ops, len(values), has_literal=True)
        return Cursor(self, self._emit_call(name, (), len(values)), place)

    def _emit_call(self, name: str, sources: Sequence[int], results: int) -> Values:
        call = self.emit(Kind.CALL, None, sources, results)
        call.name, call.number = name, results
        self.forget()
        return call.results

    def _call(self, op: ir.Op) -> None:
        self._define(op.results, self._emit_call(op.detail.name, self._gathered(op.operands), self._span(op.results)))
        pointers = [result for result in op.results if result.type is Type.POINTER]
        for pointer, offset in zip(pointers, self.callees[op.detail.name].offsets):
            self.cursors[pointer].offset = offset

    def _leave(self, op: ir.Op) -> None:
        if op.opcode is Opcode.COUNT_DOWN:
            name, shape = "if_last", self.select.idiom("if_last", changes="count", label=LABEL, done=DONE)
        else:
            name, shape = "if_zero", self.select.idiom("if_zero", reads="count", label=LABEL, done=DONE)
        if not shape:
            raise lacking(self.target, name)
        self._define(op.results, self.emit(Kind.LEAVE, shape, self._gathered(op.operands)).results)

    def _pacing_pointer(self, op: ir.Op, body: ir.Block) -> tuple[int, int] | None:
        """A variable whose lowest register tells when a counted loop ends, and how far the whole loop moves it."""
        if op.detail.until is not Until.COUNTED or not self.select.pointer_loop:
            return None
        for at, (parameter, last) in enumerate(zip(body.parameters, body.results)):
            if parameter.type is Type.POINTER and (travel := self.places.travel(parameter, last)):
                earlier_ends = (
                    travel * passes for passes in range(op.detail.copies, op.detail.passes, op.detail.copies)
                )
                if all(distance & self.target.word_mask for distance in earlier_ends):
                    return self._span(body.parameters[:at]), travel * op.detail.passes
        return None

    def _is_better_paced(self, paced: Shape, enter: Op, body: Sequence[Op]) -> bool:
        """Whether comparing a pointer is faster than counting. That may depend on how far the branch must reach."""
        size = COPIES_MARGIN * enter.copies * sum(op.shape.cost.bytes for op in body if op.shape)
        counting, comparing = (
            min((way.cycles_if_taken for way in shape.ways if way.reach >= size), default=math.inf)
            for shape in (self.select.counted_loop, paced)
        )
        return comparing < counting and enter.number // enter.copies > 2

    def _loop(self, op: ir.Op, body: ir.Block) -> None:
        """Both a counter and a pointer's end may enter the loop. The one that its branch does not read is dead code."""
        sources = self._gathered(op.starts)
        carried = len(sources)
        if op.detail.until is Until.COUNTED:
            closing = self.select.counted_loop
            sources += self.values([self.constant(op.detail.passes // op.detail.copies, self.size)])
        elif op.detail.until is Until.LENGTH:
            closing = self.select.counted_loop if self._span(op.operands[:1]) == 1 else self.select.open_loop
            sources += self._gathered(op.operands[:1])
        else:
            closing = self.select.endless_loop
        control = list(range(carried, len(sources)))
        if pacing := self._pacing_pointer(op, body):
            # If the pointer must move to other registers anyway, its end is worked out in those that it leaves.
            held = slice(pacing[0], pacing[0] + self.target.address_bits // self.size)
            lowest = self.word([sources[pacing[0]]], self.size)
            if len(sources[held]) > 1:
                sources[held] = self.emit(Kind.COPY, None, sources[held], len(sources[held])).results
            sources += self.values([lowest + pacing[1]])
        enter, first = self.emit(Kind.ENTER, None, sources, len(sources)), len(self.ops)
        enter.number, enter.copies = op.detail.passes, op.detail.copies
        for cursor in self.cursors.values():
            cursor.reload = None
        outside = self.cursors.copy()
        self._define(body.parameters, enter.results)
        self.forget()
        runs_outside, self.runs = self.runs, self.runs * enter.number
        self._block(body)
        self.runs = runs_outside
        following = [*self._gathered(body.results), *enter.results[carried:]]
        if pacing and (paced := self.select.pointer_loop) and self._is_better_paced(paced, enter, self.ops[first:]):
            closing, control = paced, [pacing[0], len(sources) - 1]
        order = [*(at for at in range(len(sources)) if at not in control), *control]
        enter.sources, enter.results = (tuple(values[at] for at in order) for values in (sources, enter.results))
        self.emit(Kind.CLOSE, closing, [following[at] for at in order], 0).number = len(control)
        self.cursors |= outside
        self._define(op.results, following)
        self.forget()


def select(
    function: ir.Function, kernels: KernelLibrary, callees: Mapping[str, Selected], ties: Mapping[Template, Template]
) -> Selected:
    """`callees` has the subroutines that the function calls, and `ties` what stands in the place of some kernels."""
    selection = _Selection(function, kernels, callees)
    selection.ties = ties
    return selection.run()
