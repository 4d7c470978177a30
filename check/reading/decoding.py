"""The listing of a program that the real tools have built.

Addresses and data are the linker's. An instruction is read from its statement, and assembled once more from what we
understood. If that does not give the very bytes of the build, it is read from their disassembly instead.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ...isa.target import Cost
from .assembly import Assembly
from .expansion import Statement, Unit
from .layout import missing_file
from .linking import Linked, link, section_bytes
from .listing import Listing, Step, labels_of
from .macros import head_of
from .names import Names
from .source import Origin, without_assembly_comments
from .steps import StepReader, check_predicates
from .tools import Tools

_DISASSEMBLED = re.compile(r"(?m)^ *([0-9a-f]+):\s((?:[0-9a-f]{2,8} )+) *\t(.*)")
_RESERVING = ("space", "skip", "zero", "ds.b")


def built_listing(
    empty: Listing, assemblies: Sequence[Assembly], externals: Mapping[str, int], library: bytes = b""
) -> Listing:
    """`externals` are the sizes of variables that no file defines. `library` is an object file without a source."""
    tools, further = assemblies[0].tools, [library] if library else []
    for each in assemblies:
        each.assemble()
    objects = [each.own.data if each.lost_at else each.marked for each in assemblies]
    decoder = _Decoder(tools, empty, link(tools, empty, [*objects, *further], externals), assemblies)
    if whole := [each for each in assemblies if each.is_whole]:
        own = [each.own.data if each.is_whole else ours for each, ours in zip(assemblies, objects)]
        if origin := decoder.first_difference(link(tools, empty, [*own, *further], externals)):
            for each in whole:
                each.lost_at = origin
            return built_listing(empty, assemblies, externals, library)
    return decoder.decoded()


def reassembled(tools: Tools, listing: Listing, steps: Mapping[int, Step]) -> dict[int, int]:
    """The bytes that the assembler makes of what we have understood. Steps that it refuses are left out."""
    steps = dict(sorted(steps.items()))
    while steps:
        labels = labels_of(steps.values())
        text = listing.source_at({at: listing.source_of(step) for at, step in steps.items()}, labels)
        output, head_lines = tools.assemble({"main.s": text}), text.count("\n") - 2 * len(steps)
        if output.has_succeeded and not labels:
            return dict(enumerate(section_bytes(output.data, ".text.start"), listing.flash_start))
        if output.has_succeeded:
            return link(tools, listing, [output.data], {}, is_packed=True).contents
        refused = {(each.line - head_lines - 1) // 2 for each in output.complaints}
        if refused.isdisjoint(range(len(steps))):
            break
        steps = {address: step for number, (address, step) in enumerate(steps.items()) if number not in refused}
    return {}


class _Decoder:
    def __init__(self, tools: Tools, empty: Listing, linked: Linked, assemblies: Sequence[Assembly]) -> None:
        assert tools.chain
        self.tools, self.linked, self.assemblies = tools, linked, assemblies
        self.ram_offset, self.least = tools.chain.ram_offset, tools.target.code_alignment
        ram_end = max(linked.ram.stop - self.ram_offset, empty.ram_start)
        self.listing = replace(empty, flash_end=linked.flash.stop, ram_end=ram_end)
        # Reads disassembled text, which has no names of the file's.
        self.plain_reader = StepReader(tools.target, Unit(empty.dialect, (), {}))
        self.plain_names = Names(tools.target, empty.dialect)

    def _statements(self) -> Iterator[tuple[int, Statement, range]]:
        """Each statement with the number of its file and its addresses."""
        for unit, (assembly, marks) in enumerate(zip(self.assemblies, self.linked.marks)):
            for statement in () if assembly.lost_at else assembly.expander.statements:
                start = marks[statement.position]
                has_bytes = statement.kind not in ("label", "section", "common")
                yield unit, statement, range(start, marks[statement.position + 1] if has_bytes else start)

    def first_difference(self, own: Linked) -> Origin | None:
        """Where the user's own files have given other bytes or symbols than our statements."""
        ours = self.linked
        differing = [at for at in {*ours.contents, *own.contents} if ours.contents.get(at) != own.contents.get(at)]
        differing += (
            symbol.address
            for name, symbol in ours.symbols.items()
            if not name.startswith(("slicesmith.", "$", ".L")) and own.symbols.get(name) != symbol
        )
        if not differing:
            return None
        found = [(span.start, each.origin) for _, each, span in self._statements() if each.origin.line]
        before = [each for each in found if each[0] <= min(differing)] or [(0, self.assemblies[0].origin)]
        return max(before, key=lambda each: each[0])[1]

    def decoded(self) -> Listing:
        listing, linked = self.listing, self.linked
        self._place_labels()
        self._read_code()
        code = {at for address, step in listing.steps.items() for at in range(address, address + step.cost.bytes)}
        for section in linked.sections:
            for address in section.addresses if section.has_contents else ():
                if not section.is_flash:
                    listing.ram[address - self.ram_offset] = linked.contents.get(address, 0)
                elif address not in code or not self._has_statements(section.unit):
                    listing.flash[address] = linked.contents.get(address, 0)
        self._mark_unknown_data()
        return listing

    def _label(self, address: int) -> tuple[int, bool] | None:
        flash, ram = self.linked.flash, self.linked.ram
        if ram.start <= address <= ram.stop and address not in flash:
            return address - self.ram_offset, False
        return (address, True) if flash.start <= address <= flash.stop else None

    def _place_labels(self) -> None:
        """The files' labels; then, as if of one more file, the symbols that only the linker knows."""
        listing = self.listing
        listing.labels = [{} for _ in range(len(self.assemblies) + 1)]
        for unit, statement, span in self._statements():
            if statement.kind == "label" and (label := self._label(span.start)):
                listing.labels[unit].setdefault(statement.word, label)
        for name, symbol in self.linked.symbols.items():
            label = self._label(symbol.address)
            if label and not listing.label(name) and not name.startswith(("slicesmith.", "$", ".L")):
                listing.labels[-1][name] = label
            if label and label[1] and symbol.is_global and not symbol.has_type:
                listing.untyped.add(name)

    def _read_code(self) -> None:
        listing, linked = self.listing, self.linked
        readers = [StepReader(listing.target, each.expander.unit) for each in self.assemblies]
        for reader, labels in zip(readers, listing.labels):
            reader.use_labels(labels, listing.labels)
        # Our reading of each statement that the assembler has taken, with its addresses.
        readings: list[tuple[Step, range]] = []
        guessed, data_ends = [], set()
        for unit, statement, span in self._statements():
            if not span or span.start not in linked.flash:
                continue
            is_gap = statement.position in self.assemblies[unit].gaps
            if statement.kind in ("fault", "missing"):
                cause = statement.word if statement.kind == "fault" else missing_file(statement)
                listing.steps[span.start] = Step(statement, Cost(0, len(span)), fault=cause)
                guessed.append(span.start)
                listing.refused |= {span.start} if statement.kind == "fault" else set()
            elif statement.kind == "code" and is_gap:
                step = readers[unit].step(statement, span.start, len(span))
                is_right = step.fault or step.cost.bytes == len(span)
                listing.steps[span.start] = step if is_right else replace(step, fault="its size is not known")
            elif statement.kind == "code":
                readings.append((readers[unit].step(statement, span.start, len(span)), span))
            elif "align" in statement.kind and span.start not in data_ends and span.start % self.least == 0:
                listing.steps |= {at: step for at, step in self._disassembled(statement, span) if not step.fault}
            else:
                data_ends.add(span.stop)
        self._confirm(readings)
        self._read_without_statements()
        check_predicates(listing.steps, listing.dialect)
        listing.distrust_distances(guessed)

    def _has_statements(self, unit: int) -> bool:
        return unit < len(self.assemblies) and not self.assemblies[unit].lost_at

    def _read_without_statements(self) -> None:
        """Reads the code of a library, or of a file whose statements we have lost, from its disassembly alone."""
        for section in self.linked.sections:
            if self._has_statements(section.unit) or not section.is_code:
                continue
            is_library = section.unit >= len(self.assemblies)
            origin = Origin("the compiler's library", 0) if is_library else self.assemblies[section.unit].origin
            for address, step in self._disassembled(Statement("code", "", "", origin), section.addresses):
                if not step.fault and self.linked.errors.keys().isdisjoint(range(address, address + step.cost.bytes)):
                    self.listing.steps[address] = step

    def _confirm(self, readings: Sequence[tuple[Step, range]]) -> None:
        listing, real = self.listing, self.linked.contents
        understood = {span.start: step for step, span in readings if not step.fault and step.cost.bytes == len(span)}
        again = reassembled(self.tools, listing, understood)
        for step, span in readings:
            listing.built |= {address: real[address] for address in span}
            if error := next(filter(None, map(self.linked.errors.get, span)), None):
                listing.steps[span.start] = Step(step.statement, Cost(0, len(span)), fault=error)
                listing.refused.add(span.start)
            elif span.start % self.least:
                listing.steps[span.start] = Step(step.statement, step.cost, fault="this stands at an odd address")
            elif span.start in understood and all(again.get(address) == real[address] for address in span):
                listing.steps[span.start] = step
            else:
                found = dict(self._disassembled(step.statement, span))
                if step.fault and len(found) == 1 and found[span.start].fault:
                    found = {span.start: step}
                listing.steps |= found

    @cached_property
    def _disassembly(self) -> dict[int, tuple[int, str]]:
        """By address, the size and the text of each instruction."""
        found = _DISASSEMBLED.findall(self.tools.disassemble(self.linked.executable))
        return {int(address, 16): (len(digits.replace(" ", "")) // 2, text) for address, digits, text in found}

    def _disassembled(self, statement: Statement, span: range) -> Iterator[tuple[int, Step]]:
        dialect, address = self.listing.dialect, span.start
        names_label = any(map(self.listing.label, re.findall(r"[\w.$]+", statement.operands)))
        while address < span.stop:
            size, text = self._disassembly.get(address, (min(self.least, span.stop - address), "?"))
            text = re.sub(r"\b(?:0x)?([0-9a-f]+) <.*>", r"0x\1", without_assembly_comments(text, dialect))
            text = " ".join(text.split())
            for pattern, replacement in dialect.disassembly:
                text = re.sub(pattern, replacement.replace("{size}", str(size)), text)
            word, operands = head_of(text)
            plain = statement._replace(word=word, operands=self.plain_names.resolved(operands))
            step = self.plain_reader.step(plain, address, size)
            if not step.fault and (size % self.least or address + size > span.stop):
                step = replace(step, fault=f"{text!r} has an encoding that {self.listing.target.name} lacks")
            cycles = step.cost.cycles + dialect.cycles_per_word * (size - step.cost.bytes) // self.least
            is_symbolic = step.is_symbolic or names_label or size < len(span)
            yield address, replace(step, statement=statement, cost=Cost(cycles, size), is_symbolic=is_symbolic)
            self.listing.built |= {at: self.linked.contents.get(at, 0) for at in range(address, address + size)}
            address += size

    def _mark_unknown_data(self) -> None:
        """Data is unknown where it did not link, and from a line that did not assemble to the next label."""
        listing, trouble = self.listing, ""
        for unit, statement, span in self._statements():
            if statement.kind in ("label", "section"):
                trouble = ""
            elif statement.kind in ("fault", "missing"):
                trouble = (
                    f"{statement.origin}: {statement.word if statement.kind == 'fault' else missing_file(statement)}"
                )
            error = next(filter(None, map(self.linked.errors.get, span)), "") if self.linked.errors else ""
            if error:
                self.assemblies[unit].doubts.append(f"{statement.origin}: {error}")
            if statement.kind == "data" and not self.assemblies[unit].expander.lines[statement.position].text.isascii():
                trouble = f"{statement.origin}: the bytes of a string that is not ASCII depend on the file's encoding"
            is_reserved = statement.kind in _RESERVING and "," not in statement.operands
            for address in span if statement.kind != "code" and (trouble or error or is_reserved) else ():
                memory, at = (
                    (listing.flash, address)
                    if address in self.linked.flash
                    else (listing.ram, address - self.ram_offset)
                )
                if trouble or error:
                    memory[at] = trouble or f"{statement.origin}: {error}"
                elif memory is listing.ram:
                    memory.pop(at, None)
        for section in self.linked.sections:
            # A pool of constants belongs to no statement.
            for address in sorted(self.linked.errors.keys() & set(section.addresses) & listing.flash.keys()):
                if section.unit < len(self.assemblies) and isinstance(listing.flash[address], int):
                    listing.flash[address] = self.linked.errors[address]
                    self.assemblies[section.unit].doubts.append(self.linked.errors[address])
