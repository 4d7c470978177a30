"""How an assembler spells things. Each dialect is a TOML file here, named after the assembler in a target's file."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from ...isa.target import Target
from ...support.comments import without_comments

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Translation:
    """How the files of an assembler that we cannot run become files for GNU as. See translation.py."""

    assembler: str
    # The binary operators, from the loosest to the tightest.
    levels: Sequence[str]
    statements: Sequence[Sequence[str]]
    words: Sequence[Sequence[str]]
    # The lines that a file gets first, the names that its preprocessor knows, and what marks a macro's parameter.
    head: Sequence[str] = ()
    defines: Sequence[str] = ()
    parameter_sign: str = ""


@dataclass(frozen=True, eq=False)
class Dialect:
    name: str
    # Each starts a comment that runs to the end of the line; // and /* */ always work.
    comments: Sequence[str] = ("#",)
    separator: str = ";"
    # GNU as, or Atmel's assembler with its @0, its C operators and its names in any letter case.
    is_gnu: bool = True
    # Another dialect for the same processors, and a pattern that only its files match.
    sibling: str = ""
    signs: str = ""
    # The endings of its files' names, which decide if the signs do not.
    file_suffixes: Sequence[str] = ()
    translation: Translation | None = None
    # Whether .rodata lies in RAM, since plain loads do not reach the flash.
    has_constants_in_ram: bool = False
    # The bytes for which one step of a code address stands, and the name of that address.
    address_unit: int = 1
    here: str = "."
    # Whether `here` is the address of the next instruction.
    here_is_next: bool = False
    data_sizes: Mapping[str, int] = field(default_factory=dict)
    symbols: Mapping[str, int] = field(default_factory=dict)
    # Each takes bits of its argument: the lowest one, and how many.
    functions: Mapping[str, Sequence[int]] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    has_numbered_registers: bool = False
    # Patterns of the operands of `.area`, each with the section that it stands for. Such sections lie without gaps.
    areas: Sequence[Sequence[str]] = ()
    # Punctuation that may be left out.
    optional: str = ""
    # Suffixes that choose among encodings of one instruction, with their bytes; 0 for any.
    suffixes: Mapping[str, int] = field(default_factory=dict)
    # Pairs of spellings that mean the same. See spelling.py.
    spellings: Sequence[Sequence[str]] = ()
    # The suffixes of conditional instructions, each with its test.
    conditions: Mapping[str, str] = field(default_factory=dict)
    # The instruction that must precede a conditional one.
    predicate: str = ""
    # Words among operands that are no symbols.
    keywords: Sequence[str] = ()
    # The directives that give a {register} a {name}, and that take it back.
    alias: Sequence[str] = ()
    # If there are a divided and a unified syntax: a mnemonic of those processors for which GCC takes the unified one.
    unified_by: str = ""
    # Patterns in a disassembler's text, each with its replacement. {size} stands for the instruction's bytes.
    disassembly: Sequence[Sequence[str]] = ()
    # Patterns of operands that assemblers read in different ways, each with what to say about it.
    ambiguous: Sequence[Sequence[str]] = ()
    # Patterns in a file, each with the replacement that means to our assembler what it means to the user's.
    for_stand_in: Sequence[Sequence[str]] = ()
    # What a word costs that the assembler adds to an instruction without need.
    cycles_per_word: int = 0
    # The assembler that such files are written for, if ours only stands in for it and takes less.
    stands_in_for: str = ""
    # The name of the program counter, which ends a list of registers.
    program_counter: str = ""
    # For C: the registers that a constraint letter allows.
    constraints: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The letters of those that hold an address; and how the compiler writes a constant, and the memory at an address.
    pointer_constraints: str = ""
    constant_operand: str = "{}"
    memory_operand: str = "0({})"
    # Letters between % and an operand's number, each with the register of the operand that it picks.
    modifiers: Mapping[str, int] = field(default_factory=dict)
    # Other calling conventions, each with its `arguments` in order and the registers that are `saved`.
    conventions: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    # Other link registers, as for millicode, each with the idioms `call` and `return` that use it.
    links: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)

    def predicated_by(self, mnemonic: str) -> int:
        """How many instructions this one makes conditional."""
        is_predicate = self.predicate and re.fullmatch(rf"{self.predicate}[te]{{0,3}}", mnemonic)
        return 1 + len(mnemonic) - len(self.predicate) if is_predicate else 0


@cache
def load_dialect(name: str) -> Dialect:
    path = _FOLDER / f"{name}.toml"
    if not path.is_file():
        return Dialect(name or "gnu")
    data = tomllib.loads(path.read_text())
    inherited = vars(load_dialect(data.pop("extends"))) if "extends" in data else {}
    if "translation" in data:
        data["translation"] = Translation(**data["translation"])
    return Dialect(**{**inherited, **data, "name": name})


@cache
def _without_hash_comments(dialect: Dialect) -> Dialect:
    return replace(dialect, comments=())


def dialects_of(target: Target) -> list[Dialect]:
    """The dialects of a target's files. That of its own assembler comes first."""
    own = load_dialect(target.tools.assembler)
    if "#" in own.comments and any("#" in form.syntax for form in target.forms):
        own = _without_hash_comments(own)
    return [own, *([load_dialect(own.sibling)] if own.sibling else [])]


def dialect_for(target: Target, path: Path, text: str) -> Dialect:
    choices = dialects_of(target)
    if path.suffix.lower() in (".c", ".h") or len(choices) == 1:
        return choices[0]
    bare = without_comments(text, ("//", ";"))
    own, other = (len(re.findall(each.signs, bare, re.IGNORECASE | re.MULTILINE)) for each in choices)
    is_other = other > own or (other == own and path.suffix.lower() in choices[1].file_suffixes)
    return choices[1] if is_other else choices[0]
