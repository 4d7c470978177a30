"""Builds a target from its files, and names each mistake in them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache

from msgspec import structs

from ..support.errors import InputError, quoted, suggestion
from ..support.schema import get, located
from .accumulator import register_view
from .cells import MAX_AREA, is_netlist
from .form_loader import MAX_FORMS, Scope, check_syntax, load_define, load_forms, with_shorter_forms
from .hashes import hash_of
from .meaning import Part
from .merging import Merged
from .operand_loader import (
    check_condition,
    check_directive,
    identifier,
    known_registers,
    load_parts,
    narrowed,
    operand_kind,
    plain_name,
    register_names,
)
from .operands import OperandKind, RegisterClass, Registers
from .schema import Abi, Directives, Guard, Tools
from .target import Form, Target
from .target_files import REGISTER_VIEW, TargetFile, files_of
from .target_files import target_names as target_names

# Each simulator, and the assemblers whose output it runs.
SIMULATORS = {
    "simavr": ("avr-gcc",),
    "mspdebug": ("llvm-msp430",),
    "unicorn": ("gnu-arm", "llvm"),
    "qemu-riscv": ("gnu-riscv",),
    "ucsim": ("sdcc",),
}
# Every instruction depends on these keys, so a mistake in them would be reported many times over.
_FOUNDATIONS = {"word_bits", "address_bits", "registers", "parts", "flags", "memories"}
# What instructions would report only because an entry of that table could not be read.
_ECHOES = {"operands": "needs a kind", "defines": "nor a define", "rows": "no [rows] table"}


def load_target(isa: str | os.PathLike[str]) -> Target:
    """A shipped target by its name, or any other by the path of its file."""
    return build_target(files_of(isa))


@lru_cache(maxsize=64)
def build_target(files: tuple[TargetFile, ...]) -> Target:
    if files[-1].variant == REGISTER_VIEW:
        return register_view(build_target(files[:-1]))
    return _Loader(files).target()


def places_in(files: Sequence[TargetFile]) -> dict[str, str]:
    """The file and line of each form by its syntax, and of each idiom by `[idioms] name`."""
    loader = _Loader([file for file in files if file.variant != REGISTER_VIEW])
    return {f"[idioms] {key}": loader.place("idioms", key) for key in loader.target().idioms} | loader.places


class _Loader(Merged):
    """What a file inherits is narrowed to the registers and instructions that it still has."""

    def __init__(self, files: Sequence[TargetFile]) -> None:
        super().__init__(files)
        # Where each form is written, by its syntax.
        self.places: dict[str, str] = {}
        self.word_bits = self.document.word_bits or 0
        self.address_bits = self.document.address_bits or self.word_bits
        self.general: Registers = ()
        self.widths: dict[str, int] = {}
        self.flags: tuple[str, ...] = ()
        # The registers of earlier files that this target lacks, with their widths.
        self.lost: dict[str, int] = {}
        self.parts: dict[str, Part] = {}
        self.relatives: list[str] = []

    def target(self) -> Target:
        own = self.documents[self.own]
        with self.noting("name"):
            if "name" not in self.own.data:
                raise InputError("name is missing")
            if "name" not in self.faulty:
                plain_name(own.name)
        self._load_registers()
        if self.faulty & _FOUNDATIONS:
            self.stop_at_mistakes()
        written = self._kinds()
        kinds = {name: left for name, kind in written.items() if (left := narrowed(kind, self.lost))}
        forms = with_shorter_forms(self._forms(self._scope(written | kinds), kinds))
        target = Target(
            name=own.name,
            description=own.description,
            digest=hash_of(self.files),
            word_bits=self.word_bits,
            address_bits=self.address_bits,
            byte_order=self.document.byte_order,
            memories=self.document.memories,
            widths=self.widths,
            general=self.general,
            allocatable=self._kept("registers", "allocatable", self.document.registers.allocatable) or self.general,
            parking=self._kept("registers", "parking", self.document.registers.parking),
            in_memory=self._kept("registers", "in_memory", self.document.registers.in_memory),
            aliases=self._aliases(),
            flags=self.flags + self._scratch_specials(forms),
            kinds=kinds,
            forms=forms,
            idioms=self._idioms({form.mnemonic for form in forms}),
            abi=self._abi(),
            tools=self._tools(),
            device=self.document.device,
            cells=self.document.cells,
            directives=self._directives(),
            guards=self._guards(),
            variants=self._variants(),
            relatives=tuple(dict.fromkeys(reversed(self.relatives))),
            files=tuple(self.files),
        )
        if target.has_areas:
            self._check_areas(target)
        self.stop_at_mistakes()
        return target

    def _check_areas(self, target: Target) -> None:
        with self.noting("area"):
            if not is_netlist(target):
                raise InputError("only a target of gates has areas")
            if lacking := [form.mnemonic for form in target.computations if not form.area]:
                raise InputError(f"{lacking[0]} has no area, though other gates have; give it one under [area]")
            if max(form.area for form in target.computations) > MAX_AREA * target.cells.gate_equivalent:
                raise InputError(f"a gate has more than {MAX_AREA} GE; set gate_equivalent under [cells]")

    def _load_registers(self) -> None:
        registers = self.document.registers
        with self.noting("word_bits"):
            if self.word_bits not in (8, 16, 32, 64) and "word_bits" not in self.faulty:
                raise InputError("word_bits must be 8, 16, 32 or 64")
        with self.noting("registers", "general"):
            self.general = register_names(registers.general)
            if not self.general and "registers" not in self.faulty:
                raise InputError("it must list at least one register")
        self.widths = dict.fromkeys(self.general, self.word_bits)
        with self.noting("registers", "special"):
            self.widths |= {identifier(name): bits for name, bits in registers.special.items()}
        with self.noting("flags"):
            self.flags = tuple(dict.fromkeys(map(identifier, self.document.flags)))
            if clash := self.widths.keys() & set(self.flags):
                raise InputError(f"{min(clash)} is both a flag and a register")
        for file in self.files[:-1]:
            with self.noting("registers", place=file.place("registers", "general")):
                earlier = register_names(self.documents[file].registers.general)
                self.lost |= {name: self.word_bits for name in earlier if name not in self.widths}
        for names, entry in self.document.parts.items():
            with self.noting("parts", names):
                self.parts |= load_parts(names, entry, self.widths | self.lost)

    def _scratch_specials(self, forms: Sequence[Form]) -> tuple[str, ...]:
        """The special registers that only computations use, and by name. A kernel may change them as it may flags."""
        written = {name for form in forms if form.is_computation and form.is_searched for name in form.meaning.writes}
        otherwise_used = {"sp", *self.general}
        for form in forms:
            if not form.is_computation:
                otherwise_used |= {*form.reads, *form.meaning.writes}
        for kind in {id(kind): kind for form in forms for kind in form.operands.values()}.values():
            if isinstance(kind, RegisterClass):
                otherwise_used.update(*kind.spellings)
        return tuple(name for name in self.widths if name in written - otherwise_used)

    def _nameable(self, table: str, key: str, present: Iterable[str]) -> list[str]:
        """The registers that a key may name. An inherited one may also name those that are lost."""
        return [*present] if self.is_own(table, key) else [*present, *self.lost]

    def _kept(self, table: str, key: str, names: Iterable[str]) -> Registers:
        """The general registers that a key names, as far as this target still has them."""
        with self.noting(table, key):
            named = known_registers(names, self._nameable(table, key, self.widths))
            if special := [name for name in named if name in self.widths and name not in self.general]:
                raise InputError(f"{special[0]} is a special register, and only general ones may stand here")
            return tuple(name for name in named if name in self.general)
        return ()

    def _kinds(self) -> dict[str, OperandKind]:
        kinds = {}
        for name, entry in self.document.operands.items():
            with self.noting("operands", name):
                registers = self._nameable("operands", name, self.widths)
                kinds[name] = operand_kind(name, entry, registers, self.parts, self.address_bits)
        return kinds

    def _scope(self, kinds: Mapping[str, OperandKind]) -> Scope:
        defines = {}
        for head, body in self.document.defines.items():
            with self.noting("defines", head):
                name, defines[name] = load_define(head, body)
        return Scope(
            widths={**self.widths, **dict.fromkeys(self.flags, 1), "pc": self.address_bits, "next": self.address_bits},
            word_bits=self.word_bits,
            memories=dict.fromkeys(self.document.memories, self.address_bits),
            defines=defines,
            kinds=kinds,
            parts=self.parts,
            is_big_endian=self.document.byte_order == "big",
        )

    def _forms(self, scope: Scope, kinds: Mapping[str, OperandKind]) -> tuple[Form, ...]:
        forms: list[Form] = []
        for file in self.files:
            document, inherited = self.documents[file], set(forms)
            added = self._added(
                file, scope if file is self.own else replace(scope, widths={**self.lost, **scope.widths})
            )
            with self.noting("without", place=file.place("without")):
                dropped = {form for key in document.without for form in named_forms(forms, key, bool(file.variant))}
                forms = [form for form in forms if form not in dropped]
            replaced = {form.syntax for form in added}
            forms = added + [form for form in forms if form.syntax not in replaced]
            if self.mistakes:
                # The key of a cost may name an instruction that could not be read.
                continue
            for unit, prices in (("cycles", document.cycles), ("bytes", document.bytes)):
                for key, price in prices.items():
                    with self.noting(unit, place=f"{file.place(unit, key)}: [{unit}]"):
                        forms = _priced(forms, named_forms(forms, key, bool(file.variant)), {unit: price})
            for key, area in document.area.items():
                with self.noting("area", place=f"{file.place('area', key)}: [area]"):
                    named = named_forms(forms, key, bool(file.variant))
                    forms = [replace(form, area=area) if form in named else form for form in forms]
            if any(form.is_searched and form.is_computation for form in set(forms) - inherited):
                # With other instructions or costs, a search may do better than the kernels of earlier files.
                self.relatives.clear()
            with self.noting("reuses", place=file.place("reuses")):
                self.relatives += map(plain_name, reversed(document.reuses))
            if file is not self.own:
                self.relatives.append(document.name)
        return tuple(
            form
            for form in forms
            if self.lost.keys().isdisjoint({*form.reads, *form.meaning.writes} - set(form.operands))
            and all(kind.name in kinds for kind in form.operands.values())
        )

    def _added(self, file: TargetFile, scope: Scope) -> list[Form]:
        """The forms of one file's own [[instruction]] entries."""
        forms: list[Form] = []
        echoes = [echo for table, echo in _ECHOES.items() if table in self.faulty]
        for number, entry in enumerate(self.documents[file].instruction, 1):
            place = file.place("instruction", str(number))
            try:
                with located(f"{place}: instruction {number} ({quoted(str(entry.get('syntax', '')))})"):
                    added = load_forms(entry, self.document.rows, scope)
            except InputError as error:
                if not any(echo in str(error) for echo in echoes):
                    self.mistakes.append(str(error))
                continue
            self.places |= {form.syntax: place for form in added}
            forms += added
            if len(forms) > MAX_FORMS:
                self.mistakes.append(f"{place}: the file has more than the limit of {MAX_FORMS} instruction forms")
                break
        return forms

    def _aliases(self) -> dict[str, str]:
        aliases = {}
        with self.noting("registers", "aliases"):
            for alias, name in self.document.registers.aliases.items():
                (real,) = known_registers([identifier(name)], self._nameable("registers", "aliases", self.widths))
                if real in self.widths:
                    aliases[identifier(alias).lower()] = real
        return aliases

    def _idioms(self, mnemonics: set[str]) -> dict[str, tuple[str, ...]]:
        idioms = {}
        for name, lines in self.document.idioms.items():
            with self.noting("idioms", name):
                for line in lines:
                    check_syntax(line)
                if lines and (self.is_own("idioms", name) or mnemonics >= {line.split()[0] for line in lines}):
                    idioms[name] = lines
        return idioms

    def _abi(self) -> Abi:
        abi, arguments = self.document.abi, []
        with self.noting("abi", "arguments"):
            nameable = self._nameable("abi", "arguments", self.general)
            arguments = [known_registers(group, nameable) for group in abi.arguments]
        constants = {name.lower(): value for name, value in abi.constants.items()}
        with self.noting("abi", "on_stack"):
            if stray := abi.on_stack.keys() - {name for group in arguments for name in group}:
                raise InputError(f"{quoted(min(stray))} is not among the arguments")
        return structs.replace(
            abi,
            arguments=tuple(group for group in arguments if set(group) <= set(self.general)),
            saved=self._kept("abi", "saved", abi.saved),
            constants={name: constants[name] for name in self._kept("abi", "constants", map(identifier, constants))},
        )

    def _directives(self) -> Directives:
        for key, value in structs.asdict(self.document.directives).items():
            with self.noting("directives", key):
                if key not in ("comment", "symbol_prefix"):
                    for line in [value] if isinstance(value, str) else value:
                        check_directive(line)
        return self.document.directives

    def _guards(self) -> dict[str, Guard]:
        for name, guard in self.document.guards.items():
            with self.noting("guards", name):
                check_condition(guard.when)
        return {name: guard for name, guard in self.document.guards.items() if guard.when}

    def _variants(self) -> dict[str, str]:
        variants = {}
        for name, entry in self.document.variants.items():
            with self.noting("variants", name):
                variants[name] = get(entry, "when", str, "")
                check_condition(variants[name])
        return variants

    def _tools(self) -> Tools:
        tools = self.document.tools
        with self.noting("tools", "simulator"):
            if tools.simulator and tools.assembler not in ("", *SIMULATORS[tools.simulator]):
                wanted = " or ".join(SIMULATORS[tools.simulator])
                raise InputError(f"{tools.simulator} runs only what the assembler {wanted} makes")
        with self.noting("tools", "cpu"):
            if tools.cpu:
                plain_name(tools.cpu)
        return tools


def named_forms(forms: Sequence[Form], key: str, is_optional: bool) -> set[Form]:
    """The forms with that mnemonic, syntax, or pattern of mnemonics with *. A pattern is always optional."""
    found = {form for form in forms if key == form.syntax or fnmatchcase(form.mnemonic, key)}
    if not found and "*" not in key and not is_optional:
        names = (form.syntax if " " in key else form.mnemonic for form in forms)
        raise InputError(f"there is no instruction {quoted(key)}{suggestion(key, names)}")
    return found


def _priced(forms: Sequence[Form], named: set[Form], price: Mapping[str, int]) -> list[Form]:
    return [replace(form, cost=form.cost._replace(**price)) if form in named else form for form in forms]
