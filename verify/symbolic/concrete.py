"""Runs code on plain numbers, some thirty times as fast as the stepping loop, to try many changes of one program.

Each instruction's meaning becomes a Python function. Its source holds only operators, numbers and made-up
names: no text from a target's file or from a user's. Nothing is ever proved by such a run.
"""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from typing import Any

from ...isa.meaning import Meaning
from ...isa.operands import Immediate, Label
from ...isa.program import Instruction
from ...isa.target import Form
from ..simulators.translation import python_expression
from .program import Program, Step, flash_memory

State = dict[str, int]
# Bytes by their memory's name and their address.
Memory = dict[tuple[str, int], int]
Action = Callable[[State, Memory], None]


def _compile(meaning: Meaning, spans: Mapping[str, int], word_bits: int, idle: Collection[str]) -> Callable[..., None]:
    """A function of `keys`, the state and the memory. For each of `spans`, `keys` has its registers or its number."""
    writes = {name: node for name, node in meaning.writes.items() if name not in idle}
    numbers, memories, lines = {name: index for index, name in enumerate(spans)}, list[str](), []

    def cell(memory: str, address: int, offset: int) -> str:
        memories.append(memory)
        return f"memory[memories[{len(memories) - 1}], n{address} + {offset}]"

    for index in meaning.needed([*writes.values(), *(node for store in meaning.stores for node in store[1:])]):
        node = meaning.nodes[index]
        if node.op == "var":
            key = f"keys[{numbers[node.name]}]"
            text = " | ".join(f"state[{key}[{i}]] << {word_bits * i}" for i in range(spans[node.name])) or key
        elif node.op == "load":
            text = " | ".join(f"{cell(node.name, node.args[0], i)} << {8 * i}" for i in range(node.width // 8))
        elif node.op == "const":
            text = str(node.number)
        else:
            widths = [meaning.nodes[arg].width for arg in node.args]
            text = python_expression(node, [f"n{arg}" for arg in node.args], widths)
        lines.append(f"n{index} = ({text}) & {(1 << node.width) - 1}")
    for name, index in writes.items():
        mask = (1 << word_bits) - 1 if spans[name] > 1 else -1
        lines += (
            f"state[keys[{numbers[name]}][{i}]] = n{index} >> {word_bits * i} & {mask}" for i in range(spans[name])
        )
    for memory, address, value in meaning.stores:
        size = meaning.nodes[value].width // 8
        lines += (f"{cell(memory, address, i)} = n{value} >> {8 * i} & 255" for i in range(size))
    scope: dict[str, Any] = {"memories": memories}
    exec("\n    ".join(["def action(keys, state, memory):", *lines, "return"]), scope)
    action: Callable[..., None] = scope["action"]
    return action


@lru_cache(maxsize=4096)
def _compiled_form(
    form: Form, listed: int, spans: tuple[tuple[str, int], ...], word_bits: int, idle: frozenset[str]
) -> Callable[..., None]:
    return _compile(form.compile(listed) if form.list_operand else form.meaning, dict(spans), word_bits, idle)


class _Memory(Memory):
    """What nothing has written holds the program's values, or zero."""

    program: Program

    def __missing__(self, cell: tuple[str, int]) -> int:
        (memory, address), program = cell, self.program
        is_flash = memory == flash_memory(program.target) and program.is_in_flash(address)
        byte = (program.flash if is_flash else program.ram if memory == "data" else {}).get(address)
        self[cell] = byte if isinstance(byte, int) else 0
        return self[cell]


class ConcreteMachine:
    """The `idle` flags are never computed."""

    def __init__(self, program: Program, idle: frozenset[str]) -> None:
        self.program, self.idle = program, idle
        # By address: the step's action, and the addresses of the next two steps.
        self._prepared: dict[int, tuple[Action, int, int]] = {}

    def memory(self, initial: Memory) -> Memory:
        memory = _Memory(initial)
        memory.program = self.program
        return memory

    def action(self, step: Step, line: Instruction | None) -> Action:
        """What the step would do, if it held that instruction."""
        if line is None:
            return lambda state, memory: None
        keys: dict[str, Any] = {}
        for name in (*sorted(line.form.reads), *line.form.meaning.writes):
            operand, is_number = line.operands.get(name), isinstance(line.form.operands.get(name), Immediate | Label)
            keys[name] = step.targets.get(str(operand), operand) if is_number else line.registers_of(name)
        spans = tuple((name, len(key) if isinstance(key, tuple) else 0) for name, key in keys.items())
        compiled = _compiled_form(line.form, line.listed, spans, self.program.target.word_bits, self.idle)
        action = partial(compiled, tuple(keys.values()))
        return _conditional(step.test, action) if step.test else action

    def run(self, state: State, memory: Memory, span: tuple[int, int], most: int, changed: Mapping[int, Action]) -> int:
        """Runs from one address to another. Gives the number of steps, which is `most` if it does not get there."""
        (address, stop), prepared = span, self._prepared
        for count in range(most):
            if address == stop:
                return count
            if address not in prepared and not self._prepare(address):
                break
            action, state["next"], state["beyond"] = prepared[address]
            changed.get(address, action)(state, memory)
            address = state.pop("pc", state["next"])
        return most

    def _prepare(self, address: int) -> bool:
        steps = self.program.steps
        if address not in steps or steps[address].fault:
            return False
        following = address + steps[address].cost.bytes
        beyond = following + steps[following].cost.bytes if following in steps else following
        self._prepared[address] = self.action(steps[address], steps[address].instruction), following, beyond
        return True


def _conditional(test: Meaning, action: Action) -> Action:
    names = [*test.reads, "holds"]
    evaluate = partial(_compile(test, dict.fromkeys(names, 1), 0, ()), [(name,) for name in names])

    def guarded(state: State, memory: Memory) -> None:
        evaluate(state, memory)
        if state["holds"]:
            action(state, memory)

    return guarded
