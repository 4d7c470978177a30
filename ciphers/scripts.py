"""Scripts: calls of C functions in a row, with what their buffers must hold afterwards.

A compiled caller makes the calls, so a function may have any number of arguments. The caller takes one block of
memory, which starts with the arguments. So all scripts that call the same functions share one caller.
"""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..isa.target import Target
from ..support.errors import InputError, VerificationError
from ..verify.assemblers import toolchain
from ..verify.routines import Call, Harness
from ..verify.simulators.simulation import third_party
from .buffers import Buffer, Guarded

CALLER_FILE = "slicesmith_callers.c"


class Place(NamedTuple):
    """An argument that points so many bytes into a buffer."""

    buffer: str
    offset: int = 0


class Number(NamedTuple):
    value: int
    c_type: str = "size_t"


class Step(NamedTuple):
    function: str
    arguments: Sequence[Place | Number]
    # For a function that returns an int: whether that must be zero.
    succeeds: bool | None = None


@dataclass(frozen=True)
class Script:
    # What sets it apart, for messages: "of 17 bytes".
    title: str
    buffers: Mapping[str, Buffer]
    steps: Sequence[Step]
    is_published: bool = False
    # Scripts that have the same name here differ only in secrets, so they must run the same instructions.
    path: str | None = None


class Staged(Guarded):
    """A script in memory: a size_t for each argument and each result, and then the buffers."""

    def __init__(self, script: Script, target: Target, misalignment: int | None = None) -> None:
        self.script, self._size = script, target.address_bits // 8
        head = self._size * sum(len(step.arguments) + 1 for step in script.steps)
        super().__init__(script.buffers, Random(script.path or script.title), head, misalignment)
        numbers = [number for step in script.steps for number in (*map(self._number, step.arguments), 0)]
        self.memory = b"".join(each.to_bytes(self._size, target.byte_order) for each in numbers) + self.memory[head:]

    def _number(self, argument: Place | Number) -> int:
        return argument.value if isinstance(argument, Number) else self.offsets[argument.buffer] + argument.offset

    def fault(self, memory: bytes) -> str | None:
        """What is wrong with the results of the calls and with the memory after them, if anything."""
        script, rest, end = self.script, bytearray(memory), 0
        calls = f"{' then '.join(dict.fromkeys(step.function for step in script.steps))} {script.title}".rstrip()
        for step in script.steps:
            end += self._size * (len(step.arguments) + 1)
            result = slice(end - self._size, end)
            if step.succeeds is not None and step.succeeds == any(memory[result]):
                return f"{calls} returns {'no zero' if step.succeeds else 'zero'}"
            rest[result] = bytes(self._size)
        fault = super().fault(bytes(rest))
        return fault and f"{calls} {fault}"


def _statements(script: Script) -> Iterator[str]:
    slot = 0
    for step in script.steps:
        arguments = [
            f"({each.c_type})slots[{at}]" if isinstance(each, Number) else f"(void *)((char *)slots + slots[{at}])"
            for at, each in enumerate(step.arguments, slot)
        ]
        slot += len(arguments) + 1
        call = f"{step.function}({', '.join(arguments)})"
        yield f"  {call};" if step.succeeds is None else f"  slots[{slot - 1}] = {call} != 0;"


def prototypes(scripts: Iterable[Script]) -> str:
    """Declarations of the scripts' functions, for code that has no header."""
    lines = {}
    for step in (step for script in scripts for step in script.steps):
        types = ", ".join(each.c_type if isinstance(each, Number) else "void *" for each in step.arguments)
        lines[step.function] = f"{'void' if step.succeeds is None else 'int'} {step.function}({types or 'void'});"
    return "\n".join(["typedef __SIZE_TYPE__ size_t;", *lines.values()])


def callers(scripts: Sequence[Script], declarations: str) -> tuple[str, list[str]]:
    """A file of C, and for each script the name of its caller there."""
    bodies, names = ["\n".join(_statements(script)) for script in scripts], dict[str, str]()
    for body in bodies:
        names.setdefault(body, f"slicesmith_caller_{len(names)}")
    functions = [f"void {name}(size_t *slots) {{\n{body}\n}}" for body, name in names.items()]
    return "\n".join([declarations, *functions]) + "\n", [names[body] for body in bodies]


def why_not_run(target: Target) -> str | None:
    """Why C cannot be compiled and simulated for the target here, if it cannot."""
    if third_party(target) is None or target.tools.assembler == "sdcc":
        return f"slicesmith links no C for {target.name}"
    compiler = toolchain(target).compile_c[0]
    return None if shutil.which(compiler) else f"{compiler} is not installed"


def run_scripts(target: Target, files: Mapping[str, str], header: str, scripts: Sequence[Script]) -> None:
    """Links the files with nothing else, and raises VerificationError unless every script passes in the simulator."""
    source, names = callers(scripts, f'#include "{header}"')
    try:
        harness = Harness(target, {**files, CALLER_FILE: source}, list(dict.fromkeys(names)))
    except VerificationError as error:
        # The assembly has been built and run by now.
        raise InputError(f"the C of the modes must build without warnings and without libraries: {error}") from None
    staged = [Staged(script, target) for script in scripts]
    calls = [
        Call(name, [0], each.memory, range(len(each.memory)), is_traced=each.script.path is not None)
        for name, each in zip(names, staged)
    ]
    paths: dict[str, list[int]] = {}
    for each, outcome in zip(staged, harness.run(calls)):
        if fault := each.fault(outcome.ram):
            raise VerificationError(f"in {harness.machine.name}, {fault}")
        if (path := each.script.path) and paths.setdefault(path, outcome.trace) != outcome.trace:
            raise VerificationError(f"in {harness.machine.name}, the path through {path} depends on a secret")
