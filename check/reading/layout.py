"""Gives statements their addresses where no GNU toolchain can: in Atmel's dialect, and for a target without tools."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...isa.operands import Label
from ...isa.target import Cost
from ...support.comments import STRING
from ...support.errors import InputError, quoted
from ...support.numbers import rounded_up
from ...verify.assemblers import FILLER
from .expansion import Statement, Unit
from .listing import (
    MAX_SECTION_BYTES,
    UNLOADED_SECTIONS,
    Listing,
    Step,
    lies_in_ram,
    section_start,
)
from .macros import split_operands
from .source import Origin
from .steps import StepReader

MAX_PASSES = 12


@dataclass
class _Section:
    unit: int
    is_flash: bool
    statements: list[Statement] = field(default_factory=list)
    alignment: int = 1


def lay_out(empty: Listing, units: Sequence[Unit], externals: Mapping[str, int]) -> Listing:
    """`externals` are the sizes of variables that no unit defines."""
    spare = [Statement("common", name, str(size), Origin(name, 0)) for name, size in externals.items()]
    layout = _Layout(empty, [*units, Unit(units[0].dialect, spare, {})])
    for _ in range(MAX_PASSES):
        before = layout.listing.labels
        layout.run()
        if layout.listing.labels == before:
            return layout.listing
    raise InputError(f"the addresses of the labels do not settle in {MAX_PASSES} passes")


def _sections(units: Sequence[Unit]) -> list[_Section]:
    sections: dict[tuple[int, str], _Section] = {}
    for number, unit in enumerate(units):
        present = ".text"
        for each in unit.statements:
            name, statements = present, [each]
            if each.kind == "section" and each.operands not in ("", "0"):
                raise InputError(f"{each.origin}: subsections are not supported without an assembler")
            if each.kind == "section":
                present, statements = each.word, []
            elif each.kind == "common":
                room = each._replace(kind="space", operands=each.operands.partition(",")[0])
                name = ".bss"
                statements = [each._replace(kind="balign", operands="4"), each._replace(kind="label"), room]
            if statements and not name.startswith(UNLOADED_SECTIONS):
                section = sections.setdefault((number, name), _Section(number, not lies_in_ram(name, unit.dialect)))
                section.statements += statements
    return list(sections.values())


class _Layout:
    def __init__(self, empty: Listing, units: Sequence[Unit]) -> None:
        self.listing, self.target, self.least = empty, empty.target, empty.target.code_alignment
        self.sections = _sections(units)
        self.readers = [StepReader(self.target, unit) for unit in units]
        self.reader, self.address = self.readers[0], 0
        # The sizes of instructions in the passes so far. They may only grow, or the addresses might never settle.
        self.sizes: dict[tuple[int, int], int] = {}

    def run(self) -> None:
        """One pass, with the labels of the one before."""
        old = self.listing
        for reader, labels in zip(self.readers, old.labels):
            reader.use_labels(labels, old.labels)
        self.listing = replace(old, steps={}, flash={}, ram={}, labels=[{} for _ in self.readers])
        ends = {True: old.flash_start, False: old.ram_start}
        for section in self.sections:
            self.reader = self.readers[section.unit]
            self.address = start = self._start(section, ends[section.is_flash])
            # Why the distance from the last label is not known.
            trouble = ""
            for statement in section.statements:
                self.reader.address = self.address
                try:
                    self._place(statement, section, start, trouble)
                    trouble = "" if statement.kind == "label" else trouble
                except InputError as error:
                    trouble = f"{statement.origin}: {error}"
                    self._add(Step(statement, Cost(0, self.least), fault=str(error)), section)
                if self.address - start > MAX_SECTION_BYTES:
                    raise InputError(f"{statement.origin}: a section exceeds the limit of {MAX_SECTION_BYTES} bytes")
                ends[section.is_flash] = max(ends[section.is_flash], self.address)
        self.listing.flash_end, self.listing.ram_end = ends[True], ends[False]
        faults = {address: step for address, step in self.listing.steps.items() if step.fault}
        self.listing.refused = {address for address, step in faults.items() if step.statement.kind == "fault"}
        self.listing.distrust_distances(list(faults))

    def _start(self, section: _Section, free: int) -> int:
        if not self.reader.dialect.is_gnu or self.reader.dialect.areas:
            return free
        alignment = max(section.alignment, self.least if section.is_flash else self.target.abi.alignment)
        return section_start(free, alignment, section.is_flash)

    def _add(self, step: Step, section: _Section) -> None:
        if section.is_flash:
            if (other := self.listing.steps.get(self.address)) and other.instruction:
                step = Step(step.statement, step.cost, fault=f"this lies at the same address as {other.origin}")
            self.listing.steps[self.address] = step
        self.address += step.cost.bytes

    def _place(self, statement: Statement, section: _Section, start: int, trouble: str) -> None:
        kind, dialect = statement.kind, self.reader.dialect
        if kind == "label":
            self._label(statement, section)
        elif kind == "fault":
            raise InputError(statement.word)
        elif kind == "missing":
            raise InputError(missing_file(statement))
        elif kind == "code":
            self._code(statement, section)
        elif kind == "org":
            offset = self._count(statement) * (dialect.address_unit if section.is_flash else 1)
            self.address = start + offset if dialect.is_gnu else offset
        elif "align" in kind or kind == "even":
            self._align(statement, section)
        else:
            memory = self.listing.flash if section.is_flash else self.listing.ram
            for byte in self._bytes(statement, section):
                if byte is not None:
                    memory[self.address] = trouble or byte
                self.address += 1

    def _code(self, statement: Statement, section: _Section) -> None:
        if not section.is_flash or self.address % self.least:
            raise InputError("an instruction stands in RAM, or at an odd address")
        key = section.unit, statement.position
        step = self.reader.step(statement, self.address, self.sizes.get(key, 0))
        if step.instruction and step.is_symbolic:
            self.sizes[key] = step.cost.bytes
            kinds = step.instruction.form.operands.values()
            reach = max((kind.reach for kind in kinds if isinstance(kind, Label)), default=0)
            # A reach is the same in both directions, and is counted from the instruction or from the next one.
            if any(abs(to - self.address) > reach + 2 * step.cost.bytes for to in step.targets.values()):
                step = Step(statement, step.cost, fault="the label is out of this instruction's reach")
        self._add(step, section)

    def _label(self, statement: Statement, section: _Section) -> None:
        labels = self.listing.labels[section.unit]
        if statement.word in labels:
            # Neither place may be taken for it.
            first = labels[statement.word][0]
            error = f"the label {quoted(statement.word)} is defined twice"
            self.listing.steps[first] = Step(statement, Cost(0, self.least), fault=error)
            self.listing.flash[first] = f"{statement.origin}: {error}"
        labels.setdefault(statement.word, (self.address, section.is_flash))

    def _count(self, statement: Statement, default: int = 0) -> int:
        """The value of a directive's first operand."""
        text = (split_operands(statement.operands) or [""])[0]
        number = self.reader.value(text) if text else default
        if not 0 <= number <= MAX_SECTION_BYTES:
            raise InputError(f"{number} is outside the limits of 0 to {MAX_SECTION_BYTES}")
        return number

    def _align(self, statement: Statement, section: _Section) -> None:
        number = self._count(statement, 1)
        alignment = min(max(1, number) if statement.kind == "balign" else 1 << min(number, 16), 1 << 16)
        section.alignment = max(section.alignment, alignment)
        is_in_code = section.is_flash and self.address % self.least == 0 and self.address - 1 not in self.listing.flash
        has_default_fill = "," not in statement.operands
        while is_in_code and has_default_fill and self.address % alignment and alignment % self.least == 0:
            self._add(Step(statement, Cost(1, self.least), text=FILLER), section)
        self.address = rounded_up(self.address, alignment)

    def _bytes(self, statement: Statement, section: _Section) -> list[int | str | None]:
        """The bytes of a directive. None stands for one that is only reserved."""
        parts = split_operands(statement.operands)
        if statement.kind == "data":
            if not statement.word:
                raise InputError(f"the directive {quoted(statement.operands)} is not supported")
            found = [byte for part in parts for byte in self._item(part, int(statement.word), statement.origin)]
            padding = len(found) % self.reader.dialect.address_unit
            return [*found, *bytes(padding)]
        is_filled = len(parts) > 1 or section.is_flash
        fill = next(self._item([*parts, "0", "0"][1], 1, statement.origin)) if is_filled else None
        return [fill for _ in range(self._count(statement))]

    def _item(self, text: str, size: int, origin: Origin) -> Iterator[int | str]:
        try:
            has_escapes = self.reader.dialect.is_gnu and "\\" in text
            if size == 1 and re.fullmatch(STRING, text) and text.isascii() and not has_escapes:
                yield from text[1:-1].encode()
            else:
                yield from (self.reader.value(text) % (1 << 8 * size)).to_bytes(size, self.target.byte_order)
        except InputError as error:
            yield from [f"{origin}: {error}"] * size


def missing_file(statement: Statement) -> str:
    return f"cannot find the included file {quoted(statement.word)}; give its folder with -I"
