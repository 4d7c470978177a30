"""A finished cipher as a .S file and a C header."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..compiler.ir.program import lies_in_ram
from ..compiler.machine.assembly import Assembly
from ..compiler.machine.finishing import Finished
from ..compiler.machine.listing import Line
from ..compiler.selection.tables import table_alignment
from ..emit.directives import Writer, guards
from ..emit.text import comment, counted
from ..isa.program import Instruction, cost_of
from ..isa.target import Target
from ..verify.assemblers import RAM_TABLES, toolchain
from ..verify.routines import caveats
from .description import Cipher, Primitive
from .plans import Plan
from .requests import SCENARIO_BYTES, Request

FIX_ORDER_WARNING = (
    "ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so only "
    "this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks."
)
EXAMPLE_KEY_WARNING = (
    "The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key."
)


def _look_up_warning(target: Target) -> str:
    if target.device.constant_time_loads:
        timing = f"A load on {target.name} takes the same time at every address"
    else:
        timing = "Whether they take constant time depends on the part: a cache or a flash buffer leaks them"
    return f"Look-ups in tables use addresses that depend on key and data. {timing}."


def warnings(request: Request, plan: Plan, target: Target) -> list[str]:
    notes = [FIX_ORDER_WARNING] if request.fix_order else []
    if plan.has_secret_addresses:
        notes.append(_look_up_warning(target))
    if request.is_example_key:
        notes.append(EXAMPLE_KEY_WARNING)
    return notes


def _body(writer: Writer, lines: Sequence[Line]) -> Iterator[str]:
    for (layer, label), group in itertools.groupby(lines, lambda line: (line.layer, line.label)):
        code = [line.instruction for line in group if line.instruction]
        if label:
            yield writer.label(label)
        elif layer != "Loop":
            yield writer.remark(f"{layer}: {counted(cost_of(code).cycles, 'cycles')}")
        yield from map(writer.instruction, code)


@dataclass(frozen=True)
class Sources:
    cipher: Cipher | Primitive
    request: Request
    plan: Plan
    assembly: Assembly
    # What sets this variant apart, in words.
    variant: str
    # The command that rebuilds the file, and then those that find its kernels.
    commands: Sequence[str]

    @property
    def target(self) -> Target:
        return self.assembly.target

    @property
    def assembly_name(self) -> str:
        return self.plan.prefix + self.target.directives.extension

    @property
    def files(self) -> dict[str, str]:
        symbol = self.plan.prefix
        files = {self.assembly_name: self._assembly(), f"{symbol}.h": self._header()}
        if isinstance(self.cipher, Primitive) and self.cipher.c_source and not self.request.only:
            title = f"{self.cipher.name.upper()}: the C part, written by slicesmith. Link with {self.assembly_name}."
            lines = [*comment([title]), f'#include "{symbol}.h"', self._filled(self.cipher.c_source)]
            files[f"{symbol}_modes.c"] = "\n".join(lines)
        return files

    @property
    def _code(self) -> list[Instruction]:
        return [line.instruction for each in self.assembly.routines.values() for line in each.lines if line.instruction]

    def _filled(self, text: str) -> str:
        return text.replace("KEY", "NAME_key").replace("NAME", self.plan.prefix)

    @property
    def _prototypes(self) -> dict[str, str]:
        abi, prototypes = self.target.abi, {}
        for symbol, routine in zip(self.plan.symbols, self.plan.routines):
            # The type of an expanded key has its qualifier already.
            parameters = (
                f"{abi.data_qualifier} {each}".lstrip() if "*" in each and "KEY" not in each else each
                for each in routine.parameters
            )
            listed = self._filled(", ".join(parameters)) or "void"
            prototypes[symbol] = f"void {symbol}({listed}) {abi.function_attribute}".rstrip()
        return prototypes

    def _routine(self, writer: Writer, routine: Finished) -> list[str]:
        name = routine.name
        if not routine.is_public:
            sides = (("Takes", routine.inputs), ("Gives", routine.outputs))
            notes = ["A subroutine.", *(f"{verb} {', '.join(names)}." for verb, names in sides if names)]
        elif self.request.abi == "bare":
            notes = [f"{name} takes no argument and saves no register."]
        else:
            groups = self.target.abi.arguments[: self._prototypes[name].count(",") + 1]
            notes = [self._prototypes[name], f"Arguments: {', '.join(':'.join(reversed(g)) for g in groups)}."]
        body, section = _body(writer, routine.lines), self.assembly.sections[name]
        return ["", *writer.comment(notes), *writer.function(name, body, routine.is_public, section=section)]

    def _table(self, writer: Writer, name: str, data: bytes, is_public: bool = False) -> list[str]:
        alignment = table_alignment(self.target, data)
        data = data + bytes(1) if len(data) % 2 else data
        if not self.target.tools.assembler:
            return ["", *writer.table(name, data, alignment, is_public=is_public)]
        if lies_in_ram(data):
            return ["", *writer.table_in_ram(name, data, alignment, RAM_TABLES), *toolchain(self.target).copy_data]
        tools = toolchain(self.target)
        guard = (line.format(table=name, last=f"{writer.symbol(name)}+{len(data) - 1}") for line in tools.table_guard)
        return ["", *writer.table(name, data, alignment, tools.table_section, is_public), *guard]

    def _assembly(self) -> str:
        cipher, plan, writer, (own, *kernels) = self.cipher, self.plan, Writer(self.target), self.commands
        title = f"{cipher.name.upper()} for {self.request.mcu or self.target.name}"
        constant = "No branch" if plan.has_secret_addresses else "No branch and no address"
        head = [
            f"{title}: {cipher.summary}." if cipher.summary else f"{title}.",
            f"Variant: {self.variant}. {constant} depends on key or data.",
            *warnings(self.request, plan, self.target),
            *(f"This code was {caveat}." for caveat in caveats(self.target)),
            f"Written by: {own}",
            *(["", "Its kernels were found by:", *kernels] if kernels else []),
        ]
        routines = sorted(self.assembly.routines.values(), key=lambda each: not each.is_public)
        text = [*writer.comment(head), *writer.start(self._code)]
        for routine in routines:
            text += self._routine(writer, routine)
        # With those that start a page first, no padding lies between the tables.
        for name, data in sorted(self.assembly.tables.items(), key=lambda each: -table_alignment(self.target, each[1])):
            text += self._table(writer, name, data)
        if plan.flash_key:
            text += self._table(writer, f"{plan.prefix}_flash_key", plan.flash_key, is_public=True)
        if plan.bare_fields:
            size = max(plan.bare_fields.values()) + (0 if plan.flash_key else plan.expanded_bytes)
            text += ["", *writer.variable(f"{plan.prefix}_ram", size)]
        return "\n".join([*text, "", *writer.finish()]) + "\n"

    def _notes(self, cipher: Cipher) -> list[str]:
        order, request = "little" if cipher.is_little_endian else "big", self.request
        notes = [f"A key has {cipher.key_bytes} bytes and a block {cipher.block_bytes}. Both are {order}-endian."]
        if request.abi == "bare":
            notes += [
                "These routines are for assembly callers only: they take no argument and save no register.",
                f"They work in place on the {SCENARIO_BYTES[request.scenario or 1]} bytes of "
                f"{self.plan.prefix}_ram.data.",
                "The IV is not updated."
                if request.scenario == 1
                else "Each further counter block adds one to the last byte, without a carry. Set the counter before "
                "every call, since it may or may not be changed.",
            ]
        else:
            word_bytes = self.target.word_bits // 8
            aligned = f"Keys, blocks and data must lie at multiples of {word_bytes}, and keep their order of bytes."
            notes += [
                f"{aligned if request.aligned and word_bytes > 1 else 'What is uint8_t may lie at any address.'} "
                "Blocks and data are changed in place. The modes update iv and "
                "counter for the next call. The counter is one big-endian number, as in NIST SP 800-38A; what is left "
                "of a last, partial block of the keystream is dropped."
            ]
        if request.on_the_fly:
            notes += ["The expanded key is the key itself, byte for byte. Each block computes the round keys again."]
        if self.plan.flash_key:
            notes += [f"The round keys are in flash, as {self.plan.prefix}_flash_key."]
            if "flash_next" in self.target.idioms and request.abi == "c":
                notes.append("`expanded` must be an address in flash.")
        return [*notes, *self.plan.notes]

    def _types(self) -> str:
        size, plan = self.target.abi.alignment, self.plan
        qualifier = self.target.abi.flash_qualifier if plan.flash_key else self.target.abi.data_qualifier
        text = " ".join(filter(None, ["typedef", qualifier, "struct"]))
        text += f" {{\n  uint{8 * size}_t words[{plan.expanded_bytes // size}];\n}} KEY;\n"
        if plan.flash_key:
            text += "\nextern const KEY NAME_flash_key;\n"
        fields = [
            f"  uint8_t {name}[{end - at}];\n"
            for (name, at), (_, end) in itertools.pairwise(plan.bare_fields.items())
            if end > at
        ]
        if "expanded" in plan.bare_fields:
            is_overlaid = plan.bare_fields["key"] == plan.bare_fields["expanded"]
            remark = " /* The key goes into its first bytes. */" if is_overlaid else ""
            fields.append(f"  KEY expanded;{remark}\n")
        if fields:
            text += f"\nextern struct NAME_layout {{\n{''.join(fields)}}} NAME_ram;\n"
        return text

    def _header(self) -> str:
        cipher, guard = self.cipher, f"SLICESMITH_{self.plan.prefix.upper()}_H"
        title = f"{cipher.name.upper()} for {self.target.name}, written by slicesmith. Link with {self.assembly_name}."
        notes = self._notes(cipher) if isinstance(cipher, Cipher) else map(self._filled, cipher.notes)
        cautions = warnings(self.request, self.plan, self.target)
        lines = [
            *comment([title, *notes, *cautions, *(f"The code was {caveat}." for caveat in caveats(self.target))]),
            f"#ifndef {guard}\n#define {guard}\n\n#include <stddef.h>\n#include <stdint.h>\n",
            *(f"{line}\n" if line == "#endif" else line for line in guards(self.target, self._code)),
            '#ifdef __cplusplus\nextern "C" {\n#endif\n',
            self._filled(self._types() if isinstance(cipher, Cipher) else cipher.types),
            *(f"{prototype};" for prototype in self._prototypes.values()),
            *([] if isinstance(cipher, Cipher) or self.request.only else ["", self._filled(cipher.declarations)]),
            "\n#ifdef __cplusplus\n}\n#endif\n\n#endif",
        ]
        return "\n".join(lines) + "\n"
