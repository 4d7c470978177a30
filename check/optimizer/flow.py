"""The control flow of a whole file, with what is live after each step and what is known before it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from ...support.graphs import closure
from ..reading.expansion import Statement
from ..reading.routine import Routine
from .effects import Context, Effect, Known, Mask, State
from .graph import ANYTHING, Node, find_known, find_live, reachable
from .outline import Outline
from .temporaries import unused_results, work_registers
from .wiring import Boundary, Wiring


class Flow(Wiring):
    def __init__(self, routine: Routine, outline: Outline, state: State, boundary: Boundary) -> None:
        super().__init__(routine, outline, state, boundary)
        self._find_entries()
        self._connect_returns()
        self.temporaries = self._guessed_temporaries() if boundary.temporaries is None else boundary.temporaries
        self._set_escapes(self.temporaries)
        self._apply_selection()
        find_live(self.nodes, state)
        first = {node: boundary.assumed for node in [self.at.get(routine.entry)] if node}
        find_known({node: known for node, (known, _) in self._entries.items()}, first, state)

    def context(self, nodes: Sequence[Node]) -> Context:
        """The context of a row of free nodes."""
        known = (nodes[0].known or Known()).within(nodes[0].live_before)
        return Context(self.state, known, nodes[-1].live_after)

    @cached_property
    def selected(self) -> list[Node]:
        """The steps of the selection. Those of a function include the routines that it calls."""
        routine = self.routine
        if not routine.file.function or routine.entry not in self.at:
            return [node for address, node in self.at.items() if routine.entry <= address < routine.stop]
        reached = set(reachable([self.at[routine.entry]], through_calls=True))
        return [node for node in self.at.values() if node in reached]

    @property
    def is_steady(self) -> bool:
        """Whether the selection is the same instructions in every setting."""
        addresses = [node.address for node in self.selected] or [0]
        inside = (node for node in self.nodes if min(addresses) <= node.address <= max(addresses))
        unseen = (node for node in inside if node.step or node.address > min(addresses))
        return not any(node.is_unsteady or (not node.step and node.effect is self.state.opaque) for node in unseen)

    @cached_property
    def _taken(self) -> list[Node]:
        """The steps whose addresses are used as numbers, so that anything may jump to them."""
        expander, jumps = self.routine.file.expander, set[int]()
        words = {word for value in expander.forward.values() for word in re.findall(r"[\w.$]+", str(value))}
        for node in self.at.values():
            assert node.step
            if node.step.jumps:
                jumps.add(id(node.step.statement))
            elif node.step.fault:
                words.update(word for line in self.outline.lines_of(node.step.origin) for word in line.words)
        for statement in expander.statements:
            if id(statement) not in jumps:
                words.update(re.findall(r"[\w.$]+", statement.operands))
        words = {word.lower() for word in words}
        return [self.at[at] for at, labels in self._labels.items() if at in self.at and self._is_named(labels, words)]

    def _is_named(self, labels: Sequence[Statement], words: set[str]) -> bool:
        spelt = [line.label for label in labels if (line := self.outline.line(label.origin))]
        names = {name for each in spelt for name in ((f"{each}b", f"{each}f") if each.isdigit() else (each,))}
        return not words.isdisjoint(names | {label.word.lower() for label in labels})

    def _find_entries(self) -> None:
        boundary = self.boundary
        has_computed_jumps = any(node.escapes == ANYTHING and node.step for node in self.nodes) or any(
            node.step and node.step.fault for node in self.nodes
        )
        for node in self._taken:
            self._enter(node, Known(), ANYTHING)
            if has_computed_jumps or not self._is_exported(self._labels[node.address]):
                self._pin_routine(node, node.address)
        for address, labels in self._labels.items():
            if address in self.at and self._is_named(labels, self.outline.unseen_words):
                self._enter(self.at[address], Known(), ANYTHING)
            if address in self.at and self._is_exported(labels):
                node = self.at[address]
                known = boundary.by_abi if self._is_plain_label(node) else Known()
                self._enter(node, known, boundary.abi_live)
        first = self.at.get(self.routine.entry)
        if first and self.routine.file.function and first not in self._entries:
            self._enter(first, Known(), boundary.bare_live)
        # What no entry leads to is entered from outside.
        reached = set(reachable(self._entries, through_calls=True))
        led_to = {each for node in self.at.values() for each in (*node.successors, *node.local_successors)}
        led_to |= {
            each
            for node in self.nodes
            if not node.step and node in led_to
            for each in closure([node], _unseen_successors)
        }
        for node in sorted(self.at.values(), key=lambda node: node in led_to):
            if node not in reached:
                self._enter(node, Known(), boundary.bare_live)
                reached.update(reachable([node], through_calls=True))

    def _name(self, root: Node) -> str:
        labels = self._labels.get(root.address)
        return labels[0].word if labels else ""

    def _guessed_temporaries(self) -> dict[str, Mask]:
        """For each routine that is called from outside, the registers that seem to hold no result when it returns."""
        roots = [root for root, (_, live) in self._entries.items() if live != ANYTHING and self._name(root)]
        # With only memory for a result, what is live on entry is an input.
        self._set_escapes(dict.fromkeys(map(self._name, roots), self.state.mask(self.target.general)))
        find_live(self.nodes, self.state)
        found = {}
        for root in roots:
            nodes = sorted(reachable([root], through_calls=True), key=lambda node: node.address)
            if not any(node.effect is self.state.opaque for node in nodes):
                is_exported = self._is_exported(self._labels[root.address]) and self.boundary.result_groups
                names = (unused_results if is_exported else work_registers)(
                    nodes, self.state, self.boundary.result_groups
                )
                found[self._name(root)] = self.state.mask(
                    name for name in names if not self.state.part(root.live_before, name)
                )
        return found

    @staticmethod
    def _end(node: Node) -> int:
        return node.address + (node.step.cost.bytes if node.step else 0)

    def _connect_returns(self) -> None:
        callers = defaultdict[Node, list[Node]](list)
        for node in self.nodes:
            if node.callee and node.continuation:
                callers[node.callee].append(node.continuation)
        for root, continuations in callers.items():
            for node in self._returns_of(root):
                node.successors += continuations
        for node in self.nodes:
            # An address that was pushed may take the place of the caller's.
            node.successors += self._taken if node.is_return else ()

    @staticmethod
    def _returns_of(root: Node) -> list[Node]:
        return [node for node in reachable([root], through_calls=False) if node.is_return]

    def _set_escapes(self, temporaries: Mapping[str, Mask]) -> None:
        """Says what is live where routines return to callers beyond the file."""
        escapes = defaultdict[Node, Mask](int)
        before = {self._end(node): address for address, node in self.at.items()}
        for root, (_, live) in self._entries.items():
            dead = 0 if live == ANYTHING else temporaries.get(self._name(root), 0)
            for node in self._returns_of(root):
                is_bare = live == self.boundary.bare_live
                escapes[node] |= (self._bare_live(before.get(node.address, -1)) if is_bare else live) & ~dead
        for node, live in escapes.items():
            # A bit beyond the state keeps a return that needs nothing from looking like an endless loop.
            node.escapes = live | self.state.everything + 1

    def _apply_selection(self) -> None:
        """What the selected code may lose is dead where it ends, unless code that follows reads it."""
        scratch, results, routine = self.boundary.scratch, self.boundary.results, self.routine
        inside = {node.address for node in self.selected}
        for node in self.nodes:
            is_end = not node.step and node.address == routine.stop and node.effect is not self.state.opaque
            if node.is_return and node.escapes > 0 and node.address in inside:
                node.escapes = node.escapes & ~scratch | results
            elif is_end and not node.is_return and not routine.file.function:
                read = 0
                for later in closure([node], lambda each: each.successors):
                    line = later.step and later.step.instruction
                    read |= later.effect.needs | min(later.escapes, 0) | (self.state.mask(line.reads) if line else 0)
                node.effect = Effect(needs=results, kills=scratch & ~read)


def _unseen_successors(node: Node) -> list[Node]:
    return [] if node.step else node.successors
