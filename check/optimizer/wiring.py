"""Connects a file's steps into a graph, and pins those that must stay as they are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ...isa.operands import Registers
from ...isa.parser import idiom
from ...isa.program import Instruction
from ...verify.symbolic.program import is_call
from ..reading.expansion import Statement
from ..reading.listing import Step
from ..reading.routine import Routine
from .effects import Effect, Known, Mask, State
from .graph import ANYTHING, Node
from .outline import Line, Outline, Role

# An operand that counts from the present address, or from a label: `.+4`, `pc-2`, `[pc, #8]`.
_RELATIVE = re.compile(r"(?i)(?<![\w.$])(?:\.|\$|pc)\s*[-+,\]]|\bpc$")
# The most instructions that one can make conditional.
_LONGEST_SHADOW = 4


@dataclass(frozen=True)
class Boundary:
    """What holds where control enters and leaves the file."""

    # On entry to an exported function, and on entry to the selection.
    by_abi: Known
    assumed: Known
    # What is live when an exported function returns; when any other routine does, or the file ends.
    abi_live: Mask
    bare_live: Mask
    # The registers of a result of C, the first group for the smallest.
    result_groups: tuple[Registers, ...] = ()
    # What the selected code may lose, and what it must give.
    scratch: Mask = 0
    results: Mask = 0
    # By the name of a routine that nothing here calls, the registers that it only works in. None: they are to be found.
    temporaries: Mapping[str, Mask] | None = None


class Wiring:
    """The nodes of a file, with their jumps, skips and calls. `Flow` adds where control enters and returns."""

    def __init__(self, routine: Routine, outline: Outline, state: State, boundary: Boundary) -> None:
        self.routine, self.outline, self.state, self.boundary = routine, outline, state, boundary
        self.listing, self.target = routine.listing, routine.target
        # All nodes, in the order in which control falls through them; and those of steps, by address.
        self.nodes: list[Node] = []
        self.at: dict[int, Node] = {}
        # Where control can enter, with what is known there and what is live when it returns.
        self._entries: dict[Node, tuple[Known, Mask]] = {}
        self._following: dict[Node, Node] = {}
        # The steps of routines that stay as they are, each with a step from or near which a jump may be computed.
        self.pinned_by: dict[Node, Node] = {}
        self._lay_out()
        for node in self.at.values():
            self._connect(node)

    @cached_property
    def _labels(self) -> dict[int, list[Statement]]:
        found, places = defaultdict[int, list[Statement]](list), self.listing.labels[0]
        for statement in self.routine.file.expander.statements:
            if statement.kind == "label" and statement.origin.line and places.get(statement.word, (0, False))[1]:
                found[places[statement.word][0]].append(statement)
        return found

    def _add(self, node: Node) -> Node:
        self.nodes.append(node)
        return node

    def _lay_out(self) -> None:
        routine, steps = self.routine, sorted(self.listing.steps.items())
        is_appended = is_assembled_apart(routine)
        for (address, step), (beyond, coming) in zip(steps, [*steps[1:], (-1, None)]):
            node = self.at[address] = self._add(self._node(address, step))
            node.is_join = address in self._labels
            if address not in self._unseen:
                self._unseen[address] = self.outline.passed(None, step.origin) or []
            end = address + step.cost.bytes
            if end != beyond or (is_appended and end in (routine.entry, routine.stop)):
                coming = None
            passed = self._unsteady_lines(step, coming, is_last=is_appended and end == routine.stop)
            if passed is not None:
                self._following[node] = node = self._add(Node(end, None, self.state.opaque))
            elif end == routine.stop and coming:
                self._following[node] = node = self._add(Node(end, None, Effect()))
            if not coming:
                escapes = ANYTHING if end in self.listing.flash else self._bare_live(address)
                self._following[node] = self._add(Node(end, None, Effect(), escapes=escapes))
            if coming:
                self._unseen[end] = passed or []
        for node, coming_node in zip(self.nodes, self.nodes[1:]):
            if not node.escapes:
                self._following.setdefault(node, coming_node)
        for node in self.nodes:
            if not node.step and node in self._following:
                node.successors = [self._following[node]]

    @cached_property
    def _unseen(self) -> dict[int, list[Line]]:
        """By address, the lines before it that another setting may assemble."""
        return {}

    def _unsteady_lines(self, step: Step, coming: Step | None, is_last: bool) -> list[Line] | None:
        """The lines between two steps, if another setting could put code there."""
        if is_last and self.routine.file.is_c:
            return None
        lines, arms = (
            self.outline.passed(step.origin, coming.origin if coming else None),
            self.outline.arms_of(step.origin),
        )
        if lines is None:
            return [] if self.outline.line(step.origin) or coming else None
        # Conditionals that only close have nothing more in them.
        if not coming and all(line.role not in (Role.CODE, Role.INCLUDE) for line in lines):
            return None
        return lines if any(self.outline.may_add_code(line, arms) for line in lines) else None

    def _node(self, address: int, step: Step) -> Node:
        state, line, outline = self.state, step.instruction, self.outline
        sources, arms = outline.lines_of(step.origin), outline.arms_of(step.origin)
        unsteady = [(source, word) for source in sources for word in outline.unsteady_words(source, arms)]
        if (
            step.fault
            or (line and self._reaches_device(line))
            or not all(self._is_number(step, *each) for each in unsteady)
        ):
            return Node(address, step, state.opaque, is_unsteady=bool(unsteady))
        if not line:
            return Node(address, step, Effect())
        if step.test:
            needs = state.mask(line.reads | step.test.reads)
            return Node(address, step, Effect(needs=needs, changes=state.mask(line.writes)))
        if unsteady or step.is_symbolic:
            # Another number may bring another encoding, which leaves other flags.
            effect = state.coarse_effect(line)
            effect = replace(effect, kills=effect.kills & ~state.flags) if unsteady else effect
            return Node(address, step, effect, is_unsteady=bool(unsteady))
        return Node(address, step, state.effect(line), is_free=state.is_computation(line))

    def _is_number(self, step: Step, line: Line, word: str) -> bool:
        """Whether a name is only an immediate of this very step."""
        if word in self.outline.externals:
            return True
        is_direct = line.position == step.origin[:2] and line.words[:1] == [step.statement.word]
        is_operand = is_direct and word in line.words[1:] and not line.repetitions
        spelt = next(iter(re.findall(rf"(?i)\b{re.escape(word)}\b", line.code)), word)
        registers = set(self.routine.registers(spelt) or ())
        is_register = step.instruction and any(registers.intersection(group) for group in step.instruction.groups)
        return is_operand and not is_register and not step.targets

    def _reaches_device(self, line: Instruction) -> bool:
        """Whether it names an address at which the registers and the flags may be mapped."""
        meaning = line.meaning
        addresses = [address for memory, address in meaning.accesses if memory == "data"]
        values = [line.operands.get(name) for address in addresses for name in meaning.sources(address)]
        numbers = [value for value in values if isinstance(value, int)]
        mapped = self.target.device.mapped
        return len(numbers) == len(values) and any(number in span for number in numbers for span in mapped)

    def _connect(self, node: Node) -> None:
        step, following = node.step, self._following[node]
        assert step
        line = step.instruction
        self._guard_against_unseen(node)
        if node.effect is self.state.opaque:
            # It may be a skip, or count a distance.
            self._pin(self._after(node, 1))
            if any(_RELATIVE.search(each.code) for each in self.outline.lines_of(step.origin)[:1]):
                self._pin_routine(node)
        if not line or "pc" not in line.writes:
            node.successors = [following]
            if line and "next" in line.reads and not step.is_symbolic:
                self._pin_routine(node)
            return
        meaning = line.meaning
        if step.test or "next" in meaning.sources(meaning.writes["pc"]) or node.effect is self.state.opaque:
            node.successors = [following]
        if "beyond" in line.reads:
            for skipped in self._after(node, 1):
                skipped.is_free = False
                node.successors.append(self._following[skipped])
                self._following[skipped].is_join = True
        elif step.targets:
            self._connect_jump(node, step, following)
        elif is_call(line):
            node.effect, node.successors = self.state.opaque, [following]
        elif self._is_return(line):
            node.is_return = True
            if node.successors:
                # Under a condition, it is a branch to a return.
                node.is_return, node.successors = (
                    False,
                    [following, self._add(Node(node.address, None, Effect(), is_return=True))],
                )
        else:
            node.escapes = ANYTHING
            self._pin_routine(node)

    def _connect_jump(self, node: Node, step: Step, following: Node) -> None:
        address = next(iter(step.targets.values()))
        is_counted = address not in self._labels or re.search(r"[-+]", step.statement.operands)
        if is_counted and not self._is_relaxed(node, address):
            named = [
                found[0]
                for word in re.findall(r"[\w.$]+", step.statement.operands)
                if (found := self.listing.label(word))
            ]
            ends = [address, *(named or [node.address])]
            self._pin(each for at, each in self.at.items() if min(ends) <= at < max(ends))
        to = self.at.get(address)
        if to and (address not in self._labels or self._is_plain_label(to)):
            to.is_join = True
            node.successors.append(to)
            if is_call(step.instruction) and len(node.successors) == 1:
                node.callee, node.continuation, following.is_join = to, following, True
                return
        elif address == self.routine.stop and not to and not is_call(step.instruction):
            node.escapes = self._bare_live(node.address)
        else:
            node.effect = self.state.opaque
        if to and (is_call(step.instruction) or node.effect is self.state.opaque):
            self._enter(to, Known(), ANYTHING)
        if is_call(step.instruction):
            node.effect, node.successors = self.state.opaque, [following]

    def _is_relaxed(self, node: Node, address: int) -> bool:
        """Whether the assembler has made a far branch into a jump, and this step is its own branch around that."""
        return any(
            node.step and jump.step and jump.step.statement is node.step.statement
            for jump in self._after(node, 1)
            if jump.step and address == jump.address + jump.step.cost.bytes
        )

    def _is_plain_label(self, node: Node) -> bool:
        """Whether a jump to the node's labels comes to this step in every setting."""
        assert node.step
        for label in self._labels[node.address]:
            lines, arms = self.outline.passed(label.origin, node.step.origin), self.outline.arms_of(label.origin)
            if lines is None or any(self.outline.may_add_code(line, arms) for line in lines):
                return False
        return True

    def _is_return(self, line: Instruction) -> bool:
        """A return from an interrupt, which sets the status, is none: everything is live after it."""
        pops = "sp" in line.writes and not line.meaning.stores and not line.writes & set(self.target.flags)
        return pops or str(line) in self._returns

    @cached_property
    def _returns(self) -> set[str]:
        return {str(idiom(self.target, "return")[-1])} if "return" in self.target.idioms else set()

    def _guard_against_unseen(self, node: Node) -> None:
        """Code that another setting puts before a step may skip it, count a distance, or enter by a label."""
        lines = self._unseen.get(node.address, [])
        if not any(self.outline.may_add_code(line, frozenset()) for line in lines):
            return
        earlier = [each.step for each in self.nodes[: self.nodes.index(node)] if each.step][-2:]
        skips = {form.mnemonic for form in self.target.forms if "beyond" in form.reads}
        reached = self.outline.reach(lines)
        words = {word for line in reached if line.role != Role.BLANK for word in line.words}
        if words & skips or any(step.statement.word in skips for step in earlier):
            node.is_free = False
        if any(map(self.listing.dialect.predicated_by, words)):
            self._pin([node, *self._after(node, _LONGEST_SHADOW - 1)])
        if any(line.role == Role.CODE and _RELATIVE.search(line.code) for line in reached):
            self._pin_routine(node)
        own = {label.origin[:2] for label in self._labels.get(node.address, ())}
        has_label = any(line.label and line.position not in own and not line.macro for line in lines)
        is_after_end = bool(earlier) and not earlier[-1].may_go_on
        if (has_label or is_after_end) and self._may_fall_into(node):
            self._enter(node, Known(), ANYTHING)

    def _may_fall_into(self, node: Node) -> bool:
        """Whether, in some setting, the last instruction before a step is no return."""
        assert node.step
        outermost = self.outline.lines_of(node.step.origin)[-1:]
        if not outermost:
            return True
        file, number = outermost[0].position
        ended: list[frozenset[object]] = []
        for line in reversed(self.outline.files[file][: number - 1]):
            is_code = line.role == Role.INCLUDE or line.role == Role.CODE
            if is_code and not line.macro and not any(arms <= line.arms for arms in ended):
                if " ".join(line.code.lower().split()) not in self._returns and line.position not in self._ends:
                    return True
                if line.arms <= outermost[0].arms:
                    return False
                ended.append(line.arms)
        return False

    @cached_property
    def _ends(self) -> set[tuple[str, int]]:
        steps = [step for _, step in sorted(self.listing.steps.items())]
        return {
            step.origin[:2]
            for before, step in pairwise(steps)
            if not step.may_go_on and not (before.instruction and "beyond" in before.instruction.reads)
        }

    def _after(self, node: Node, count: int) -> list[Node]:
        found: list[Node] = []
        while len(found) < count and node.step and (node := self.at.get(node.address + node.step.cost.bytes)):  # type: ignore[assignment]
            found.append(node)
        return found

    def _pin_routine(self, node: Node, lowest: int = 0) -> None:
        """Pins the steps between the exported labels around a node, from the address `lowest` on."""
        starts = [at for at, labels in self._labels.items() if self._is_exported(labels)]
        first = max((at for at in starts if at <= node.address), default=-1)
        last = min((at for at in starts if at > node.address), default=1 << 62)
        if is_assembled_apart(self.routine) and node.address < self.routine.entry:
            # That copy of the selection is no part of the file.
            last = min(last, self.routine.entry)
        around = [each for at, each in self.at.items() if max(first, lowest) <= at < last]
        self._pin(around)
        self.pinned_by |= dict.fromkeys(around, node)

    def _is_exported(self, labels: Sequence[Statement]) -> bool:
        return any(label.word in self.routine.file.expander.exported for label in labels)

    @staticmethod
    def _pin(nodes: Iterable[Node]) -> None:
        for node in nodes:
            node.is_free = False

    def _enter(self, node: Node, known: Known, live: Mask) -> None:
        before = self._entries.get(node, (known, 0))
        self._entries[node], node.is_join = (before[0].meet(known), before[1] | live), True

    def _bare_live(self, address: int) -> Mask:
        """What is live at the end of the file. A last instruction that only sets flags shows that those are."""
        step = self.listing.steps.get(address)
        written = self.state.mask(step.instruction.writes) if step and step.instruction else 0
        return self.boundary.bare_live | (written if not written & ~self.state.flags else 0)


def is_assembled_apart(routine: Routine) -> bool:
    """Whether the selection is a macro or an asm statement, which is assembled once more after the file."""
    return bool(routine.file.macro or routine.file.defined or routine.file.binding.lines)
