"""Values, operations, blocks and functions. docs/compiler.md lists the operations with their printed forms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

# The IR does not know how wide an address is. Its pointers, strides and lengths have this many bits.
ADDRESS_BITS = 32


class Type(Enum):
    WORD = "word"
    POINTER = "pointer"
    # A signed distance between addresses.
    STRIDE = "stride"
    # A count of blocks or bytes that is known only at run time.
    LENGTH = "length"


@dataclass(eq=False, slots=True)
class Variable:
    """An SSA value: a parameter of a block, or a result of one operation."""

    bits: int
    type: Type = Type.WORD

    def fresh(self) -> "Variable":
        return Variable(self.bits, self.type)


class Constant(NamedTuple):
    number: int
    bits: int
    type: Type = Type.WORD

    @property
    def signed(self) -> int:
        return self.number - (self.number >> self.bits - 1 << self.bits)


Value = Variable | Constant


def constant(number: int, bits: int) -> Constant:
    return Constant(number & (1 << bits) - 1, bits)


def stride(distance: int) -> Constant:
    return Constant(distance % (1 << ADDRESS_BITS), ADDRESS_BITS, Type.STRIDE)


class Opcode(Enum):
    """The comments say what `Op.detail` holds. An operation that moves a pointer gives the moved one first."""

    XOR = "xor"
    AND = "and"
    OR = "or"
    ADD = "add"
    SUB = "sub"
    MUL = "mul"
    # The count.
    SHL = "shl"
    SHR = "shr"
    ROTL = "rotl"
    XOR_ROTL = "xor_rotl"
    # The mask of the bits that come from the second operand.
    MERGE = "merge"
    # The distance of `Code.exchange`.
    EXCHANGE = "exchange"
    SPLIT = "split"
    JOIN = "join"
    REVERSE_BYTES = "reverse_bytes"
    COPY = "copy"
    # An Expression, an Sbox, a Matrix over words, and a tuple of matrices over bits.
    COMPUTE = "compute"
    SBOX = "sbox"
    LINEAR = "linear"
    PACKED = "packed"
    # A Symbol that holds an IndexedTable. The operand is the index, a byte.
    TABLE = "table"

    # A number that divides the operand. The result is a stride made of a word, or a word made of a length. Words are
    # then as wide as the target's addresses, and must be public.
    CAST = "cast"

    # A Symbol.
    ADDRESS = "address"
    SKIP = "skip"
    # The offset in bytes.
    LOAD = "load"
    STORE = "store"
    # The entry of a table at an index, which may be secret only if the user has allowed that.
    LOOK_UP = "look_up"
    READ = "read"
    READ_BACK = "read_back"
    WRITE = "write"
    XOR_READ = "xor_read"
    XOR_READ_BACK = "xor_read_back"
    XOR_WRITE = "xor_write"

    # A Loop. The operands start its variables, and its results are their last values.
    LOOP = "loop"
    # These two end the whole routine: if the length is zero; or if it becomes zero when one is subtracted.
    RETURN_IF_ZERO = "return_if_zero"
    COUNT_DOWN = "count_down"
    # The Function.
    CALL = "call"

    # Enum's own hash is slow Python, and passes look opcodes up all the time.
    __hash__ = object.__hash__


OPERATOR_OF = {Opcode.XOR: "^", Opcode.AND: "&", Opcode.OR: "|", Opcode.ADD: "+", Opcode.SUB: "-", Opcode.MUL: "*"}
SHIFT_OF = {Opcode.SHL: "<<", Opcode.SHR: ">>", Opcode.ROTL: "<<<"}
COMMUTATIVE = frozenset({Opcode.XOR, Opcode.AND, Opcode.OR, Opcode.ADD, Opcode.MUL})
# These take a searched kernel, or many instructions.
LAYERS = frozenset({Opcode.EXCHANGE, Opcode.COMPUTE, Opcode.SBOX, Opcode.LINEAR, Opcode.PACKED})
# The results of these depend on their operands alone.
PURE = LAYERS.union(
    OPERATOR_OF,
    SHIFT_OF,
    {Opcode.XOR_ROTL, Opcode.MERGE, Opcode.SPLIT, Opcode.JOIN, Opcode.REVERSE_BYTES, Opcode.COPY, Opcode.TABLE},
)
MOVES_FORWARDS = frozenset({Opcode.READ, Opcode.WRITE, Opcode.XOR_READ, Opcode.XOR_WRITE})
MOVES_BACKWARDS = frozenset({Opcode.READ_BACK, Opcode.XOR_READ_BACK})
WRITES = frozenset({Opcode.STORE, Opcode.WRITE, Opcode.XOR_WRITE})


def table_of(entries: Sequence[int], bits: int) -> bytes:
    """The bytes of a table whose entries have so many bits."""
    return b"".join((entry % (1 << bits)).to_bytes(bits // 8, "little") for entry in entries)


class IndexedTable(bytes):
    """The contents of a table of 256 entries, whose index may be secret."""

    is_in_ram = False


def lies_in_ram(table: bytes) -> bool:
    return isinstance(table, IndexedTable) and table.is_in_ram


class Symbol(NamedTuple):
    """A place with a name, at an aligned address."""

    name: str
    offset: int = 0
    is_constant: bool = False
    # The contents of a table. Other symbols hold secrets, and are defined outside the IR.
    data: bytes | None = None

    def label(self, further: int = 0) -> str:
        """Its address, or one so many bytes further, as an assembler takes it."""
        offset = self.offset + further
        return f"{self.name}{offset:+}" if offset else self.name


class Until(Enum):
    """What ends a loop."""

    COUNTED = "counted"
    # Its first operand is a length, which is not zero and starts no variable.
    LENGTH = "length"
    # Only a return ends it.
    RETURN = "return"


class Loop(NamedTuple):
    # The count; where that is known only at run time, the count for which choices are weighed.
    passes: int
    until: Until = Until.COUNTED
    # Whether the description calls it the cipher's rounds.
    is_rounds: bool = False
    # How many times the finished body is to stand in the code, for each branch back. This divides `passes`.
    copies: int = 1


class Op(NamedTuple):
    opcode: Opcode
    results: tuple[Variable, ...]
    operands: tuple[Value, ...]
    detail: Any = None
    # The cipher's layer, for comments and the profile. In a subroutine, "" stands for the layer of the call.
    layer: str = ""
    body: "Block | None" = None

    @property
    def starts(self) -> tuple[Value, ...]:
        """The first values of a loop's variables."""
        return self.operands[len(self.operands) - len(self.results) :]

    def with_variables(self, kept: Sequence[int], body: "Block") -> "Op":
        """The loop with another body, and with only those of its variables whose indices are given."""
        length = self.operands[:1] if self.detail.until is Until.LENGTH else ()
        body = Block(tuple(body.parameters[at] for at in kept), body.ops, tuple(body.results[at] for at in kept))
        results, starts = tuple(self.results[at] for at in kept), tuple(self.starts[at] for at in kept)
        return self._replace(results=results, operands=(*length, *starts), body=body)

    @property
    def distance(self) -> int:
        """How many bytes a read or a write moves its pointer."""
        words = self.operands[1:] or self.results[1:]
        size = sum(word.bits for word in words) // 8
        return -size if self.opcode in MOVES_BACKWARDS else size

    def as_skip(self) -> "Op":
        """The move of a read's pointer, without the read."""
        return Op(Opcode.SKIP, self.results[:1], (self.operands[0], stride(self.distance)), None, self.layer)


@dataclass(frozen=True, eq=False)
class Block:
    """A function's body, or a loop's, which may also use the values around it."""

    parameters: tuple[Variable, ...]
    ops: tuple[Op, ...]
    results: tuple[Value, ...]

    def walk(self) -> Iterator[Op]:
        """Its operations and those of its loops, each loop before its body."""
        for op in self.ops:
            yield op
            if op.body:
                yield from op.body.walk()


class Region(NamedTuple):
    """What a function may assume of a pointer that it is given. Of a stride, the alignment divides it."""

    alignment: int = 1
    is_constant: bool = False


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    body: Block
    # One for each parameter.
    regions: tuple[Region, ...]
    is_public: bool = False
    # The layer of its first call.
    layer: str = ""

    @property
    def can_be_inlined(self) -> bool:
        """A return ends only the subroutine in which it stands, which is the IR's one way to skip code."""
        returns = (op.opcode in (Opcode.RETURN_IF_ZERO, Opcode.COUNT_DOWN) for op in self.body.walk())
        return not self.is_public and not any(returns)

    @property
    def callees(self) -> list["Function"]:
        """The subroutine of each call."""
        return [op.detail for op in self.body.walk() if op.opcode is Opcode.CALL]


@dataclass(frozen=True)
class Program:
    """The public functions of one source file. Their operations lead to its subroutines and tables."""

    public: tuple[Function, ...]

    @property
    def functions(self) -> list[Function]:
        """All its functions, each after those that it calls."""
        found: dict[Function, None] = {}

        def visit(function: Function) -> None:
            if function not in found:
                for callee in function.callees:
                    visit(callee)
                found[function] = None

        for function in self.public:
            visit(function)
        return list(found)

    @property
    def tables(self) -> dict[str, bytes]:
        return {name: data for function in self.functions for name, data in tables_of(function).items()}


def tables_of(function: Function) -> dict[str, bytes]:
    symbols = (op.detail for op in function.body.walk() if op.opcode in (Opcode.ADDRESS, Opcode.TABLE))
    return {symbol.name: symbol.data for symbol in symbols if symbol.data is not None}
