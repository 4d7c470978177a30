"""Turns code for the register view of an accumulator machine (isa/accumulator.py) into its real instructions.

A commutative operation has several expansions. A Viterbi search takes those that leave the most to drop: loads of what
the accumulator holds already, and stores of what only such loads would have read.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..isa.accumulator import RESULT, SOURCE, Accumulator, Compound, accumulator_of, commutative_operator
from ..isa.operands import Label, Operand, Registers
from ..isa.parser import parse_instruction
from ..isa.program import Instruction, live_before
from ..isa.target import Cost, Form, Target

# An instruction, or the name of a label.
Item = Instruction | str
Code = tuple[Instruction, ...]
# From a routine's name to the registers that it reads; from None to those that are read after a return.
Reads = Callable[[str | None], set[str]]


class _State(NamedTuple):
    # The registers that equal the accumulator.
    copies: frozenset[str] = frozenset()
    # The register that the latest instruction stored into, while it is still open whether anything reads that.
    stored: str | None = None


class _Path(NamedTuple):
    cost: Cost
    # The instructions so far, the latest first, as nested (item's index, instruction, rest).
    code: "_Chain"


_Chain = tuple[int, Instruction, "_Chain"] | None


def _destination(line: Instruction) -> str | None:
    labels = (str(line.operands[name]) for name, kind in line.form.operands.items() if isinstance(kind, Label))
    return next(labels, None) if "pc" in line.meaning.writes else None


def live_after(items: Sequence[Item], read_outside: Reads) -> list[set[str]]:
    """The registers and flags that are live after each item."""
    places = {item: index for index, item in enumerate(items) if isinstance(item, str)}
    before: list[set[str]] = [set() for _ in range(len(items) + 1)]
    after: list[set[str]] = [set() for _ in items]
    is_growing = True
    while is_growing:
        is_growing = False
        for index, item in reversed(list(enumerate(items))):
            live = after[index] = set(before[index + 1])
            if isinstance(item, Instruction):
                if "pc" in item.meaning.writes:
                    destination = _destination(item)
                    if destination in places:
                        live |= before[places[destination]]
                    elif destination is None and "next" in item.form.reads:
                        # It may skip the next instruction.
                        live |= before[min(index + 2, len(items))]
                    else:
                        live |= read_outside(destination)
                live = live_before([item], live)
            is_growing |= live != before[index]
            before[index] = live
    return after


@dataclass(frozen=True)
class Expander:
    target: Target

    @property
    def accumulator(self) -> Accumulator:
        found = accumulator_of(self.target)
        assert found
        return found

    def expand(self, items: Sequence[Item], read_outside: Reads, minimize: str) -> list[tuple[int, Item]]:
        """The real code, each instruction or label with the index of the item from which it comes."""
        code = self._cheapest(items, live_after(items, read_outside), minimize)
        real = [([item] if isinstance(item, str) else lines) for item, lines in zip(items, code)]
        return self._without_dead_stores(
            [(index, each) for index, part in enumerate(real) for each in part], read_outside
        )

    def _without_dead_stores(self, code: list[tuple[int, Item]], read_outside: Reads) -> list[tuple[int, Item]]:
        live, store = live_after([item for _, item in code], read_outside), self.accumulator.store.form
        return [
            (index, item)
            for (index, item), after in zip(code, live)
            if isinstance(item, str) or item.form is not store or not after.isdisjoint(item.writes)
        ]

    def _cheapest(self, items: Sequence[Item], live: Sequence[set[str]], minimize: str) -> list[list[Instruction]]:
        """For each item, the real instructions that are left of it."""
        paths = {_State(): _Path(Cost(), None)}
        for index, item in enumerate(items):
            following: dict[_State, _Path] = {}
            for state, path in paths.items():
                if isinstance(item, str):
                    options = [(_State(), self._settled(state, path, live[index]))]
                else:
                    options = [
                        self._through(state, path, index, code, live[index]) for code in self._ways(item, live[index])
                    ]
                for new_state, new_path in options:
                    known = following.setdefault(new_state, new_path)
                    following[new_state] = min(known, new_path, key=lambda each: each.cost.ranked(minimize))
            paths = following
        chain = min(paths.values(), key=lambda each: each.cost.ranked(minimize)).code
        result: list[list[Instruction]] = [[] for _ in items]
        while chain:
            index, line, chain = chain
            result[index].insert(0, line)
        return result

    def _ways(self, line: Instruction, live: set[str]) -> Iterator[Code]:
        form, accumulator = line.form, self.accumulator
        if isinstance(form, Compound):
            loads = [accumulator.loading(line.registers_of(SOURCE))] if SOURCE in form.operands else []
            stores = [accumulator.storing(line.registers_of(RESULT))] if RESULT in form.operands else []
            yield (*loads, accumulator.instruction(form.operation, line.operands), *stores)
        else:
            yield (parse_instruction(self.target, str(line)),)
        operator = commutative_operator(self.target, form)
        if operator and accumulator.name not in line.writes | line.reads and live.isdisjoint(self.target.flags):
            meaning = form.meaning
            (result,) = self.target.results_of(form)
            names = (meaning.nodes[arg].name for arg in meaning.nodes[meaning.writes[result]].args)
            first, second = (line.operands.get(name, (name,)) for name in names)
            yield from self._equivalents(operator, line.registers_of(result), first, second)

    def _equivalents(self, operator: str, result: Registers, first: Operand, second: Operand) -> Iterator[Code]:
        """Each way to bring either source into the accumulator, and to combine it with the other."""
        accumulator = self.accumulator
        for form, other in self._operations.get(operator, ()):
            writes_accumulator = other not in form.meaning.writes
            for loaded, kept in ((first, second), (second, first)):
                if isinstance(loaded, tuple) and (writes_accumulator or kept == result):
                    stores = [accumulator.storing(result)] if writes_accumulator else []
                    code = (accumulator.loading(loaded), accumulator.instruction(form, {other: kept}), *stores)
                    if all(line.form.accepts(line.operands) for line in code):
                        yield code

    @cached_property
    def _operations(self) -> dict[str, list[tuple[Form, str]]]:
        """By operator, the forms that combine the accumulator with one operand, and that operand's name."""
        found: dict[str, list[tuple[Form, str]]] = {}
        for form in self.target.computations:
            own, operator = self.accumulator.names_in(form), commutative_operator(self.target, form)
            others = [name for name in form.operands if name not in own]
            if operator and own & form.reads and len(others) == 1 and not form.shortens:
                found.setdefault(operator, []).append((form, others[0]))
        return found

    def _settled(self, state: _State, path: _Path, live: set[str]) -> _Path:
        """The path without its last instruction, if that is a store which nothing reads."""
        if state.stored is None or path.code is None or not live.isdisjoint(path.code[1].writes):
            return path
        return _Path(path.cost.plus(path.code[1].cost.times(-1)), path.code[2])

    def _through(self, state: _State, path: _Path, index: int, code: Code, live: set[str]) -> tuple[_State, _Path]:
        accumulator, lives = self.accumulator, [live]
        for line in reversed(code):
            lives.insert(0, live_before([line], lives[0]))
        for line, before, after in zip(code, lives, lives[1:]):
            loaded = line.registers_of(accumulator.load.operand) if line.form is accumulator.load.form else ()
            stored = line.registers_of(accumulator.store.operand) if line.form is accumulator.store.form else ()
            if (
                (moved := loaded or stored)
                and moved[0] in state.copies
                and not line.writes & after & {*self.target.flags}
            ):
                continue
            settled = self._settled(state, path, before)
            copies = state.copies if settled is path else state.copies - {state.stored}
            if accumulator.name in line.writes or "pc" in line.meaning.writes:
                copies = frozenset()
            state = _State((copies - line.writes).union(moved), stored[0] if stored else None)
            path = _Path(settled.cost.plus(line.cost), (index, line, settled.code))
        return state, path
