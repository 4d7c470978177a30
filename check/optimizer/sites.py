"""The ranges of a file's lines that new code may replace, each with every place at which it is assembled."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...isa.program import Instruction
from ..reading.source import Origin
from .effects import Context, Known
from .flow import Flow
from .graph import Node
from .outline import Line, Role
from .programs import Program, instructions_of, is_encodable, registers_of
from .spelling import NAME, is_in_strings, steady_register, words_in

# Longer code is cut into several stretches. The largest linear layers of ciphers take about 300 instructions.
MAX_STRETCH = 400
_REPETITION = (Role.REPEAT, Role.END_REPEAT)


@dataclass(frozen=True)
class Unit:
    """A line, or a whole repetition. It is kept as it stands, or replaced as a whole."""

    lines: Sequence[Line]
    # Each time that it is assembled: the use of the macro in whose body it stands, and its nodes' numbers.
    instances: Sequence[tuple[Origin | None, range]]
    # How many macros and repetitions lie between it and its instructions.
    height: int

    @property
    def size(self) -> int:
        return len(self.instances[0][1])


@dataclass(frozen=True)
class Instance:
    nodes: Sequence[Node]
    # For a macro's body: the register that each parameter stands for.
    arguments: dict[str, str]

    @cached_property
    def code(self) -> Program:
        return instructions_of([node.step for node in self.nodes if node.step])

    @property
    def aliases(self) -> dict[str, str]:
        """The register that each alias stands for in these instructions."""
        steps = [node.step for node in self.nodes if node.step]
        return {word: register for step in steps for register, word in step.statement.called.items()}


@dataclass
class Site:
    """Lines in a row. New code is searched for the first instance, and must be right for all."""

    flow: Flow
    units: Sequence[Unit]
    instances: Sequence[Instance]
    # For each instance, its registers by those of the first.
    renamings: Sequence[dict[str, str]]

    @cached_property
    def context(self) -> Context:
        """What is live after any instance and known before all, on the registers of the first."""
        state, live, common = self.flow.state, 0, Known(-1, 0)
        for number, (instance, names) in enumerate(zip(self.instances, self.renamings)):
            context, known = self.flow.context(instance.nodes), Known()
            for name in state.widths:
                other = names.get(name, name)
                if name not in names and name in names.values():
                    live |= state.mask([name])
                else:
                    live |= state.placed(name, state.part(context.live, other))
                    known = known.updated(Known(*(state.placed(name, state.part(m, other)) for m in context.known)))
            common = common.meet(known) if number else known
        return Context(state, common, live)

    @cached_property
    def names(self) -> dict[str, str]:
        """How to spell each register of the first instance so that it is the right one in all."""
        routine, outline = self.flow.routine, self.flow.outline
        file, lines = routine.file, [line for unit in self.units for line in unit.lines]
        found = {name: name for name in routine.target.widths if all(e.get(name, name) == name for e in self.renamings)}
        near = [*lines, *(line for line in outline.reach(lines) if line.role == Role.CODE)]
        meanings = [instance.aliases | instance.arguments for instance in self.instances]
        for word in (*reversed(words_in(near)), *reversed(self.instances[0].arguments)):
            steady = steady_register(routine, word)
            meant = [each.get(word, steady) for each in meanings]
            is_usable = word in meanings[0] or any(meant[0] in registers_of(each.code) for each in self.instances[:1])
            if is_usable and meant == [names.get(meant[0], meant[0]) for names in self.renamings]:
                found[meant[0]] = word
        return found | file.binding.spellings

    def fits_all(self, code: Sequence[Instruction]) -> bool:
        """Whether the code can be spelt here, and encoded in every instance."""
        spelt = {word for line in code for word in re.findall(NAME, str(line).partition(" ")[2])}
        is_spelt = spelt & set(self.flow.target.general) <= self.names.keys()
        return is_spelt and all(is_encodable([line.renamed(names) for line in code]) for names in self.renamings)


class SiteFinder:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.outline, self.file = flow, flow.outline, flow.routine.file
        self.lines = self.outline.files[str(self.file.path)]
        # By line: each node that comes from it, with the line's caller, and the macros between the two.
        self._nodes = defaultdict[int, list[tuple[int, Origin | None, int]]](list)
        for number, node in enumerate(flow.nodes):
            for depth, origin in enumerate(node.step.origin.chain() if node.step else ()):
                if origin.file == str(self.file.path):
                    self._nodes[origin.line].append((number, origin.caller, depth))

    @cached_property
    def _editable(self) -> set[int]:
        """The lines of the selection, and those that use a selected macro."""
        if self.file.lines:
            return set(self.file.lines)
        chains = (node.step.origin.chain() for node in self.flow.selected if node.step)
        found = {origin.line for chain in chains for origin in chain if origin.file == str(self.file.path)}
        name = self.file.macro.name.lower() if self.file.macro else self.file.defined
        return found | {line.position[1] for line in self.lines if name and line.words[:1] == [name]}

    @cached_property
    def units(self) -> list[Unit]:
        """Every line and repetition that may be replaced. Those in a repetition are listed too."""
        found = []
        for line in self.lines:
            file, number = line.position
            if line.role in (Role.CODE, Role.REPEAT):
                last = self.outline.end_of(file, number) if line.role == Role.REPEAT else number
                if unit := self._unit(self.lines[number - 1 : last]):
                    found.append(unit)
        return found

    def _unit(self, lines: Sequence[Line]) -> Unit | None:
        first, numbers = lines[0], [line.position[1] for line in lines if line.role == Role.CODE]
        found = sorted((each for number in numbers for each in self._nodes[number]), key=lambda each: each[0])
        if not found or not self._editable.issuperset(numbers) or first.macro in self.outline.unseen_words:
            return None
        instances: list[tuple[Origin | None, range]] = []
        for number, caller, _ in found:
            node, (last_caller, span) = self.flow.nodes[number], instances[-1] if instances else (None, range(0))
            is_next = bool(span) and number == span.stop and caller == last_caller
            if not node.is_free or number in span or (is_next and node.is_join):
                return None
            if is_next:
                instances.pop()
            instances.append((caller, range(span.start if is_next else number, number + 1)))
        unit = Unit(lines, instances, max(depth for _, _, depth in found) + (len(lines) > 1))
        is_even = all(len(span) == unit.size <= MAX_STRETCH for _, span in instances)
        return unit if is_even and self._is_only_code(lines) and self._has_only_registers(unit) else None

    def _is_only_code(self, lines: Sequence[Line]) -> bool:
        """Whether nothing but instructions is lost with these lines, and each instance can be told from the next."""
        first = lines[0]
        if first.repetitions:
            around = self.lines[
                first.repetitions[-1] : self.outline.end_of(first.position[0], first.repetitions[-1]) - 1
            ]
            if all(line.role == Role.BLANK or line in lines for line in around):
                return False
        if self.file.is_c:
            return is_in_strings(self.flow.routine) and '"' in first.code
        inner = [*lines[1:], *(line for line in self.outline.reach(lines) if line.macro not in ("", first.macro))]
        return all(
            not line.label and (line.role in (Role.CODE, Role.BLANK, *_REPETITION) or line.is_fixed) for line in inner
        )

    def _has_only_registers(self, unit: Unit) -> bool:
        """Whether each parameter in a macro's line is a register. Any other must stay a parameter."""
        macro = self.file.expander.macros.get(unit.lines[0].macro)
        if not macro:
            return True
        positions = {line.position for line in unit.lines}
        text = " ".join(line.text for line in macro.body if line.origin[:2] in positions)
        named = [each for each in macro.parameters if re.search(rf"{re.escape(each)}(?!\w)", text)]
        for caller, span in unit.instances:
            instance = self._instance(unit, caller, span)
            if not all(instance.arguments.get(each) in registers_of(instance.code) for each in named):
                return False
        return True

    def _instance(self, unit: Unit, caller: Origin | None, span: range) -> Instance:
        nodes, name, expander = self.flow.nodes[span.start : span.stop], unit.lines[0].macro, self.file.expander
        if not name or not caller:
            return Instance(nodes, {})
        macro = expander.macros[name]
        words = self._arguments.get((name, caller), ()) if caller.line else self.file.arguments
        given = dict(zip(macro.parameters, (each.partition("=")[2] for each in macro.declared)))
        for parameter, word in zip(macro.parameters, words):
            key, is_named, value = word.partition("=")
            given[f"\\{key}" if is_named else parameter] = value if is_named else word
        called = Instance(nodes, {}).aliases
        registers = {
            key: (called.get(word),) if word in called else self.flow.routine.registers(word)
            for key, word in given.items()
            if word
        }
        return Instance(nodes, {key: str(group[0]) for key, group in registers.items() if group})

    @cached_property
    def _arguments(self) -> dict[tuple[str, Origin], Sequence[str]]:
        return {(name, use.origin): use.arguments for name, uses in self.file.expander.uses.items() for use in uses}

    def sites(self, height: int) -> list[Site]:
        """The longest rows of units up to a height, which have one of that height, and share no instruction."""
        found, taken = [], set[Node]()
        for row in self._rows([unit for unit in self.units if unit.height <= height]):
            site = self._site(row) if any(unit.height == height for unit in row) else None
            nodes = {node for instance in site.instances for node in instance.nodes} if site else set()
            if site and not nodes & taken:
                found.append(site)
                taken |= nodes
        return found

    def _rows(self, units: Sequence[Unit]) -> Iterator[list[Unit]]:
        row: list[Unit] = []
        for unit in units:
            if row and unit.lines[0].position <= row[-1].lines[-1].position:
                continue
            if row and not self._continues(row, unit):
                yield row
                row = []
            row.append(unit)
        if row:
            yield row

    def _continues(self, row: Sequence[Unit], unit: Unit) -> bool:
        last, first = row[-1], unit.lines[0]
        between = self.lines[last.lines[-1].position[1] : first.position[1] - 1]
        if first.label or any(line.label or line.role != Role.BLANK for line in between):
            return False
        ends = [(caller, span.stop) for caller, span in last.instances]
        starts = [(caller, span.start) for caller, span in unit.instances]
        is_short = sum(each.size for each in row) + unit.size <= MAX_STRETCH
        return is_short and ends == starts and not any(self.flow.nodes[start].is_join for _, start in starts)

    def _site(self, row: Sequence[Unit]) -> Site | None:
        """The site of a row of units; None if its instances differ in more than their registers."""
        instances = [
            self._instance(row[0], caller, range(first.start, last.stop))
            for (caller, first), (_, last) in zip(row[0].instances, row[-1].instances)
        ]
        # The selected use leads, unless it passes one register twice.
        selected = set(self.flow.selected)
        instances.sort(key=lambda each: (-len(registers_of(each.code)), each.nodes[0] not in selected))
        renamings = [_renaming(instances[0], each) for each in instances]
        return (
            None
            if None in renamings
            else Site(self.flow, row, instances, [each for each in renamings if each is not None])
        )


def _renaming(first: Instance, other: Instance) -> dict[str, str] | None:
    names = {register: other.arguments[key] for key, register in first.arguments.items() if key in other.arguments}
    for line, twin in zip(first.code, other.code):
        for group, twin_group in zip(line.groups, twin.groups):
            names |= dict(zip(group, twin_group))
    is_alike = [str(line.renamed(names)) for line in first.code] == list(map(str, other.code))
    return names if is_alike else None
