"""Runs a description once, and records what it does as IR."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from ...emit.text import identifier
from ...support.errors import InputError
from ..words import Body, Pointer, Subroutine, Word, check_width, check_writable
from . import program
from .analysis import Places, free_variables
from .opcodes import ByOpcodes
from .program import Block, Function, IndexedTable, Loop, Op, Opcode, Region, Symbol, Type, Until, Value, Variable
from .rewriting import Rewriter

MAX_OPERATIONS = 40_000


def _pointer_variable() -> Variable:
    return Variable(program.ADDRESS_BITS, Type.POINTER)


@dataclass(eq=False)
class RecordedPointer(Pointer):
    """A pointer moves, and an SSA value does not: each move gives it a new `value`."""

    code: "Recorder"
    value: Value
    is_constant: bool = False

    def __post_init__(self) -> None:
        self.code.pointers.append(self)

    def _move(self, opcode: Opcode, operands: Sequence[Value], widths: Sequence[int] = ()) -> list[Word]:
        results = (_pointer_variable(), *map(Variable, widths))
        self.code.emit(opcode, results, (self.value, *operands))
        self.value = results[0]
        return [self.code.word(result) for result in results[1:]]

    def _stored(self, words: Sequence[Word]) -> list[Value]:
        check_writable(self.is_constant)
        return self._in_memory(words)

    def _in_memory(self, words: Sequence[Word]) -> list[Value]:
        for word in words:
            self.code.check_alike([word])
            check_width(word.bits)
        return [word.held for word in words]

    def copy(self) -> "RecordedPointer":
        return replace(self)

    def skip(self, distance: int | Word) -> None:
        if isinstance(distance, Word) and not distance.is_public:
            raise InputError("a pointer moves only by a number or a stride, since no address may depend on data")
        if distance != 0:
            self._move(Opcode.SKIP, [program.stride(distance) if isinstance(distance, int) else distance.held])

    def load(self, bits: int, offset: int = 0) -> Word:
        check_width(bits)
        return self.code.word(*self.code.emit(Opcode.LOAD, [Variable(bits)], [self.value], offset))

    def look_up(self, index: Word, bits: int) -> Word:
        check_width(bits)
        return self.code.word(
            *self.code.emit(Opcode.LOOK_UP, [Variable(bits)], [self.value, *self._in_memory([index])])
        )

    def store(self, word: Word, offset: int = 0) -> None:
        self.code.emit(Opcode.STORE, [], [self.value, *self._stored([word])], offset)

    def read(self, bits: int) -> Word:
        check_width(bits)
        return self._move(Opcode.READ, [], [bits])[0]

    def read_back(self, bits: int) -> Word:
        check_width(bits)
        return self._move(Opcode.READ_BACK, [], [bits])[0]

    def write(self, *words: Word) -> None:
        if words:
            self._move(Opcode.WRITE, self._stored(words))

    def xor(self, words: Sequence[Word], backwards: bool = False) -> list[Word]:
        opcode = Opcode.XOR_READ_BACK if backwards else Opcode.XOR_READ
        return self._move(opcode, self._in_memory(words), [word.bits for word in words]) if words else []

    def xor_into(self, word: Word) -> None:
        self._move(Opcode.XOR_WRITE, self._stored([word]))


class Recorder(ByOpcodes):
    """Records the routines of one source file, whose symbols start with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self.prefix, self.layer_name = prefix, ""
        self.pointers: list[RecordedPointer] = []
        self._ops: list[Op] = []
        # In a subroutine, the layer of its first call.
        self._inherited_layer = ""
        self._tables: dict[str, bytes] = {}
        self._indexed: dict[object, Symbol] = {}
        # Each subroutine by its name and the types of its arguments, with the layer that it leaves behind.
        self._subroutines: dict[tuple[object, ...], tuple[Function, str]] = {}

    def routine(self, name: str, regions: Sequence[Region | None], describe: Callable[..., None]) -> Function:
        """Records describe(code, *arguments). A parameter without a region is a length."""
        self._ops, self.pointers, self.layer_name = [], [], "Entry"
        parameters = tuple(Variable(program.ADDRESS_BITS, Type.POINTER if each else Type.LENGTH) for each in regions)
        arguments = [
            RecordedPointer(self, parameter, region.is_constant) if region else self.word(parameter)
            for parameter, region in zip(parameters, regions)
        ]
        describe(self, *arguments)
        body = Block(parameters, tuple(self._ops), ())
        if free_variables(body):
            raise InputError("a word, or the pointer that gave it, belongs to another routine; hand it to `shared`")
        known = tuple(region or Region() for region in regions)
        return Function(f"{self.prefix}_{name}", body, known, is_public=True)

    def emit(
        self, opcode: Opcode, results: Sequence[Variable], operands: Sequence[Value], detail: Any = None
    ) -> Sequence[Variable]:
        if len(self._ops) >= MAX_OPERATIONS:
            raise InputError(f"a routine has more than the limit of {MAX_OPERATIONS} operations")
        self._ops.append(Op(opcode, tuple(results), tuple(operands), detail, self.layer_name))
        return results

    def word(self, value: Value) -> Word:
        return Word(self, value.bits, value, is_public=value.type is Type.STRIDE)

    def _apply(self, opcode: Opcode, words: Sequence[Word], detail: Any, widths: Sequence[int]) -> list[Word]:
        return [*map(self.word, self.emit(opcode, [*map(Variable, widths)], [word.held for word in words], detail))]

    def constant(self, value: int, bits: int) -> Word:
        return self.word(program.constant(value, bits))

    def stride(self, distance: int) -> Word:
        return self.word(program.stride(distance))

    def number_of(self, length: Word, address_bits: int) -> Word:
        """A length as a word for arithmetic. Loops and returns take such words too."""
        return self.word(*self.emit(Opcode.CAST, [Variable(address_bits)], [length.held], 1))

    def stride_of(self, distance: Word, alignment: int = 1) -> Word:
        """A signed word as wide as an address, for `Pointer.skip`. The caller vouches that it is no secret."""
        result = Variable(program.ADDRESS_BITS, Type.STRIDE)
        return self.word(*self.emit(Opcode.CAST, [result], [distance.held], alignment))

    def skippable(self, name: str, body: Callable[..., None], words: Sequence[Word], *pointers: Pointer) -> None:
        """As `shared`, for a body that may return early. It gives no words, and the pointers stay where they are."""
        arguments = (*(word.held for word in words), *(cast(RecordedPointer, each).value for each in pointers))
        copies = [cast(RecordedPointer, pointer.copy()) for pointer in pointers]

        def without_results(inner: list[Word]) -> list[Word]:
            body(self, inner, *copies)
            return []

        layer, block = self.layer_name, self._block(words, copies, without_results)
        regions, body_alone = tuple(Region() for _ in arguments), Block(block.parameters, block.ops, ())
        function = Function(self._unused_symbol(name), body_alone, regions, layer=layer)
        self._subroutines[(function,)] = function, layer
        self._ops.append(Op(Opcode.CALL, (), arguments, function, layer))

    def address(self, symbol: Symbol) -> Pointer:
        (result,) = self.emit(Opcode.ADDRESS, [_pointer_variable()], [], symbol)
        return RecordedPointer(self, result, symbol.is_constant)

    def table(self, name: str, values: Sequence[int], bits: int) -> Pointer:
        check_width(bits)
        data = program.table_of(values, bits)
        if self._tables.setdefault(identifier(name), data) != data:
            raise InputError(f"two different tables have the name {identifier(name)}")
        return self.address(Symbol(f"{self.prefix}_{identifier(name)}", 0, True, data))

    def _tabulated(self, entries: tuple[int, ...], index: Word, bits: int, is_in_ram: bool) -> Word:
        if (key := (entries, bits, is_in_ram)) not in self._indexed:
            data = IndexedTable(program.table_of(entries, bits))
            data.is_in_ram = is_in_ram
            self._indexed[key] = Symbol(f"{self.prefix}_look_up_{len(self._indexed) + 1}", 0, not is_in_ram, data)
        return self._apply(Opcode.TABLE, [index], self._indexed[key], [bits])[0]

    def _repeated(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]:
        return self._loop(Loop(count), body, words, moving)

    def _rounds(self, count: int, body: Body, words: list[Word], moving: Sequence[Pointer]) -> list[Word]:
        return self._loop(Loop(count, is_rounds=True), body, words, moving)

    def times(
        self, length: Word, usual: int, body: Body, words: Sequence[Word], moving: Sequence[Pointer]
    ) -> list[Word]:
        """A loop of `length` passes, which must not be zero. Choices are weighed for `usual` passes."""
        return self._loop(Loop(usual, Until.LENGTH), body, list(words), moving, length.held)

    def forever(self, usual: int, body: Body, words: Sequence[Word], moving: Sequence[Pointer]) -> None:
        """A loop that only `count_down` ends. Choices are weighed for `usual` passes."""
        self._loop(Loop(usual, Until.RETURN), body, list(words), moving)

    def return_if_zero(self, length: Word) -> None:
        self.emit(Opcode.RETURN_IF_ZERO, [], [length.held])

    def count_down(self, length: Word) -> Word:
        """The length less one. If that is zero, the routine ends."""
        return self.word(*self.emit(Opcode.COUNT_DOWN, [length.held.fresh()], [length.held]))

    def _block(self, words: Sequence[Word], pointers: Sequence[RecordedPointer], body: Body) -> Block:
        """Records a body whose parameters, and whose results, are its words and then these pointers."""
        inner = [Variable(word.bits, word.held.type) for word in words]
        for pointer in pointers:
            pointer.value = _pointer_variable()
        parameters = (*inner, *(cast(Variable, pointer.value) for pointer in pointers))
        outer, self._ops = self._ops, []
        results = [word.held for word in body([*map(self.word, inner)])]
        ops, self._ops = self._ops, outer
        return Block(parameters, tuple(ops), (*results, *(pointer.value for pointer in pointers)))

    def _unpacked(self, results: Sequence[Value], pointers: Sequence[RecordedPointer]) -> list[Word]:
        """Hands the last results to the pointers, and gives the others as words."""
        words = len(results) - len(pointers)
        for pointer, value in zip(pointers, results[words:]):
            pointer.value = value
        return [*map(self.word, results[:words])]

    def _loop(self, loop: Loop, body: Body, words: list[Word], moving: Sequence[Pointer], *length: Value) -> list[Word]:
        if loop.until is Until.COUNTED and loop.passes < 2:
            return list(body(words)) if loop.passes else words
        pointers = list(dict.fromkeys(cast(Sequence[RecordedPointer], moving)))
        starts = (*(word.held for word in words), *(pointer.value for pointer in pointers))
        unlisted = {pointer: pointer.value for pointer in self.pointers if pointer not in pointers}
        layer, block = self.layer_name, self._block(words, pointers, body)
        if [value.type for value in block.results] != [value.type for value in starts]:
            raise InputError("a loop turns a stride into a word, and no address may depend on data")
        for pointer, start in unlisted.items():
            if pointer.value is not start and _travel(block, cast(Variable, start), pointer.value) != 0:
                raise InputError("a loop's body moves a pointer that `moving` does not list")
            pointer.value = start
        results = tuple(parameter.fresh() for parameter in block.parameters)
        self._ops.append(Op(Opcode.LOOP, results, (*length, *starts), loop, layer, block))
        return self._unpacked(results, pointers)

    def shared(self, name: str, body: Subroutine, words: Sequence[Word], *given: Pointer) -> list[Word]:
        pointers = cast(Sequence[RecordedPointer], given)
        if len(set(pointers)) < len(pointers):
            return super().shared(name, body, words, *pointers)
        arguments = (*(word.held for word in words), *(pointer.value for pointer in pointers))
        key, layer = (identifier(name), *((each.bits, each.type) for each in arguments)), self.layer_name
        if key not in self._subroutines:
            outer, inherited = self._inherited_layer, layer or self._inherited_layer
            self.layer_name, self._inherited_layer = "", inherited
            block = self._block(words, pointers, lambda inner: body(self, inner, *pointers) or ())
            self._inherited_layer = outer
            if free_variables(block):
                return self._unpacked(self._spliced(block, arguments, layer), pointers)
            function = Function(self._unused_symbol(name), block, tuple(Region() for _ in arguments), layer=inherited)
            self._subroutines[key] = function, self.layer_name
        function, last_layer = self._subroutines[key]
        results = tuple(Variable(value.bits, value.type) for value in function.body.results)
        self._ops.append(Op(Opcode.CALL, results, arguments, function, layer))
        self.layer_name = last_layer or layer
        return self._unpacked(results, pointers)

    def _unused_symbol(self, name: str) -> str:
        symbol, taken = f"{self.prefix}_{identifier(name)}", {each.name for each, _ in self._subroutines.values()}
        return f"{symbol}_{len(taken)}" if symbol in taken else symbol

    def _spliced(self, block: Block, arguments: Sequence[Value], layer: str) -> Sequence[Value]:
        """A body that uses values from around it cannot be a subroutine, and stays where it is."""
        rewriter = Rewriter()
        rewriter.replace(block.parameters, arguments)
        block = rewriter.block(block)
        self._ops += [op._replace(layer=op.layer or layer) for op in block.ops]
        self.layer_name = self.layer_name or layer
        return block.results


def _travel(block: Block, start: Variable, end: Value) -> int | None:
    """How far a pointer from outside has moved by the end of a block."""
    outside = (*block.parameters, *{start, *free_variables(block)})
    whole = Function("", Block(outside, block.ops, ()), tuple(Region() for _ in outside))
    return Places(whole, word_bytes=1).travel(start, end)
