"""The keys of a target's file, with their types and limits. docs/targets.md says what each means."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from ..support.schema import Table

MAX_COST = 10_000

Assembler = Literal["", "avr-gcc", "llvm-msp430", "gnu-arm", "gnu-riscv", "llvm", "sdcc"]

ByteOrder = Literal["little", "big"]
Names = tuple[str, ...]
CWord = Annotated[str, Meta(pattern=r"^\w*(\([\w(), ]*\))?\Z")]
Bits = Annotated[int, Meta(ge=1, le=64)]
Price = Annotated[int, Meta(ge=1, le=MAX_COST)]
Area = Annotated[float, Meta(ge=0, le=MAX_COST)]
Surcharge = Annotated[int, Meta(ge=0, le=MAX_COST)]


class RegistersTable(Table, frozen=True):
    general: Names = ()
    special: dict[str, Bits] = field(default_factory=dict)
    allocatable: Names = ()
    # Those that only copies reach, and in which ciphers may keep spilled values.
    parking: Names = ()
    # Those of `general` that are really bytes of memory, for which a file must make room.
    in_memory: Names = ()
    aliases: dict[str, str] = field(default_factory=dict)


class Abi(Table, frozen=True):
    arguments: tuple[Names, ...] = ()
    saved: Names = ()
    constants: dict[str, int] = field(default_factory=dict)
    alignment: Annotated[int, Meta(ge=1, le=16)] = 1
    unaligned_access: bool = False
    # The stack pointer is a multiple of this at all times.
    stack_alignment: Annotated[int, Meta(ge=1, le=64)] = 1
    # The registers of `arguments` whose values C leaves on the stack, each with its distance from sp on entry.
    on_stack: dict[str, Annotated[int, Meta(ge=-64, le=64)]] = field(default_factory=dict)
    # What the C compiler needs after a prototype, and before the type of what lies in `data` or in `flash`.
    function_attribute: CWord = ""
    data_qualifier: CWord = ""
    flash_qualifier: CWord = ""


class Tools(Table, frozen=True):
    assembler: Assembler = ""
    simulator: Literal["", "simavr", "mspdebug", "unicorn", "qemu-riscv", "ucsim"] = ""
    cpu: str = ""
    # The extensions that LLVM's assembler is to allow, as for its -mattr.
    features: tuple[Annotated[str, Meta(pattern=r"^[\w.-]+\Z")], ...] = ()
    prelude: tuple[Literal[".syntax unified", ".thumb"], ...] = ()
    # The flash of the part that `cpu` names; 0 if the file does not say.
    flash_bytes: Annotated[int, Meta(ge=0, le=1 << 32)] = 0
    ram_bytes: Annotated[int, Meta(ge=0, le=1 << 32)] = 0


class Device(Table, frozen=True):
    """What the real part does that the instructions' meanings do not show."""

    # Patterns of the mnemonics whose time depends on their operands.
    variable_time: Names = ()
    # Whether a load takes the same time at every address, since no cache stands in its way.
    constant_time_loads: bool = False
    # The first and last of each range of data addresses that lead to registers or peripherals, not to plain memory.
    mapped_ranges: tuple[tuple[int, int], ...] = field(default=(), name="mapped")
    # Whether the first bytes of the data memory are the general registers themselves, in their order.
    registers_are_mapped: bool = False
    # The bit of the memory `status` that allows interrupts; or the one that masks them.
    interrupt_enable: Annotated[int, Meta(ge=0, le=63)] | None = None
    interrupt_mask: Annotated[int, Meta(ge=0, le=63)] | None = None

    @property
    def mapped(self) -> tuple[range, ...]:
        return tuple(range(first, last + 1) for first, last in self.mapped_ranges)


class Cells(Table, frozen=True):
    """What a cell library has beside its gates. Areas are in any one unit."""

    # The area that counts as 1 GE, which is that of a NAND of two inputs.
    gate_equivalent: Annotated[float, Meta(gt=0, le=MAX_COST)] = 1
    flip_flop: Area = 0


class Directives(Table, frozen=True):
    """How the assembler spells what is no instruction. The defaults are GNU's."""

    # What starts a comment that runs to the end of the line. With none, comments are written as in C.
    comment: Literal["", ";", "#", "//", "@", "!", "|", "*", "--"] = ""
    extension: Literal[".S", ".s", ".asm", ".a51", ".src"] = ".S"
    # What stands before the names that C knows, and before the labels within a routine.
    symbol_prefix: Literal["", "_"] = ""
    local_prefix: str = ".L"
    label: str = "<name>:"
    start: Names = ()
    # For each register in memory that the code uses, just after `start`.
    register: Names = ()
    finish: Names = ('.section .note.GNU-stack,"",%progbits',)
    code: Names = ('.section .text.<name>,"ax",%progbits', ".balign <alignment>")
    table: Names = ('.section <section>.<name>,"a",%progbits', ".balign <alignment>")
    public: Names = (".global <name>",)
    type: Names = (".type <name>, %<type>",)
    end: Names = (".size <name>, . - <name>",)
    bytes: str = ".byte <values>"
    variable: Names = (".comm <name>, <size>, <alignment>",)
    macro: str = ".macro <name>"
    end_macro: str = ".endm"


class Guard(Table, frozen=True):
    """Stops a build for which the code is wrong. `when` is a condition for the C preprocessor."""

    when: str = ""
    advice: str = ""
    # Patterns of mnemonics. If there are any, only code that has one of them needs the guard.
    uses: Names = ()
    # The shipped target that --mcu takes for such a part.
    instead: str = ""


class PartEntry(Table, frozen=True):
    of: str
    bits: Bits
    at: Annotated[int, Meta(ge=0, le=63)] = 0
    rest: Literal["kept", "zero"] = "kept"


class LabelEntry(Table, frozen=True):
    reach: int


class ImmediateEntry(Table, frozen=True):
    bits: Bits
    min: int = 0
    max: int | None = None
    step: Annotated[int, Meta(ge=1)] = 1
    values: tuple[int, ...] = ()
    where: str = ""


class ListEntry(Table, frozen=True):
    list: Names
    least: int = 1


class GroupsEntry(Table, frozen=True):
    groups: dict[str, Names]


class ClassEntry(Table, frozen=True):
    registers: Names = ()
    span: Annotated[int, Meta(ge=1, le=8)] = 1


class InstructionEntry(Table, frozen=True):
    """An [[instruction]], once its rows are filled in."""

    syntax: str
    cycles: Price
    bytes: Price
    area: Area = 0
    does: str = ""
    taken_cycles: Surcharge = 0
    cycles_per_register: Surcharge = 0
    where: str = ""
    distinct: Names = ()
    unsimulated_flags: Names = ()
    each: Names = ()
    searched: bool = True
    shortens: bool = False


class Document(Table, frozen=True):
    """A whole file, or the files of a lineage merged into one. Operands and instructions are checked one by one."""

    format: int = 1
    extends: str = ""
    without: Names = ()
    reuses: Names = ()
    name: str = ""
    description: str = ""
    word_bits: int | None = None
    address_bits: Annotated[int, Meta(ge=8, le=64)] | None = None
    byte_order: ByteOrder = "little"
    memories: Names = ()
    flags: Names = ()
    registers: RegistersTable = field(default_factory=RegistersTable)
    abi: Abi = field(default_factory=Abi)
    tools: Tools = field(default_factory=Tools)
    device: Device = field(default_factory=Device)
    cells: Cells = field(default_factory=Cells)
    directives: Directives = field(default_factory=Directives)
    guards: dict[str, Guard] = field(default_factory=dict)
    # Each is `when`, a condition as a guard has, and the keys of a file that extends this one.
    variants: dict[str, dict[str, Any]] = field(default_factory=dict)
    parts: dict[str, PartEntry] = field(default_factory=dict)
    operands: dict[str, dict[str, Any]] = field(default_factory=dict)
    defines: dict[str, str] = field(default_factory=dict)
    rows: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    idioms: dict[str, Names] = field(default_factory=dict)
    cycles: dict[str, Price] = field(default_factory=dict)
    bytes: dict[str, Price] = field(default_factory=dict)
    area: dict[str, Area] = field(default_factory=dict)
    instruction: list[dict[str, Any]] = field(default_factory=list)
