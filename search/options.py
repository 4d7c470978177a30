"""The options that all searches share, and what they turn into: an effort, a store and pins."""

from collections.abc import Callable
from typing import TypedDict

from ..emit.text import high_first
from ..isa.cells import AREA
from ..isa.kernel import Pins
from ..isa.operands import Registers
from ..isa.target import Target
from ..support.errors import InputError
from ..support.options import RegisterNames, choice, listed
from .effort import Budget, Effort, Progress
from .store import Store


class RunOptions(TypedDict, total=False):
    """Keyword arguments of every function that searches. Each is the option of the same name."""

    time: float | None
    steps: int | None
    seed: int
    jobs: int | None
    minimize: str
    fresh: bool
    # Called many times a second while the search runs.
    progress: Callable[[Progress], None] | None
    # Not public. In place of the user's store, as when `regenerate` builds a folder.
    store: Store


class KernelOptions(RunOptions, total=False):
    """Further keyword arguments of the functions that return one kernel."""

    # --in and --out.
    in_registers: RegisterNames | None
    out_registers: RegisterNames | None
    scratch: RegisterNames | None
    reserve: RegisterNames | None
    name: str | None


def is_in_place(outputs: str | None, pins: Pins) -> bool:
    if outputs is not None and pins.outputs and (outputs == "any" or pins.outputs != pins.inputs):
        raise InputError(f"--out names the output registers, so it cannot go with --outputs {outputs}")
    return choice("--outputs", outputs or "in-place", ("in-place", "any")) == "in-place"


def minimized(target: Target, options: RunOptions, *others: str) -> str:
    """The cost to minimise. A library with areas has no cycles, so there the default stands for the area."""
    minimize = choice("--minimize", options.get("minimize", "cycles"), ("cycles", "bytes", AREA, *others))
    if minimize == AREA and not target.has_areas:
        raise InputError(f"--minimize area needs a cell library, such as --isa nangate45; {target.name} has no areas")
    return AREA if minimize == "cycles" and target.has_areas else minimize


def effort_of(options: RunOptions) -> Effort:
    budget = Budget(options.get("time"), options.get("steps"), options.get("seed", 0), options.get("jobs"))
    return Effort.of(budget, options.get("progress"))


def store_of(options: RunOptions) -> Store:
    return options.get("store") or Store()


def _groups(target: Target, option: str, names: RegisterNames | None) -> tuple[Registers, ...]:
    groups = tuple(tuple(target.register(name) for name in reversed(word.split(":"))) for word in listed(names))
    flat = [name for group in groups for name in group]
    if twice := next((name for name in flat if flat.count(name) > 1), None):
        raise InputError(f"{option} names {twice} twice")
    return groups


def _operands(target: Target, option: str, names: RegisterNames | None, count: int, span: int) -> tuple[Registers, ...]:
    groups = _groups(target, option, names)
    if names is not None and len(groups) != count:
        raise InputError(f"{option} needs {count} operands, not {len(groups)}")
    if any(len(group) != span for group in groups):
        example = high_first(target.allocatable[:span])
        needed = f"{span} registers, high first" if span > 1 else "1 register"
        raise InputError(f"each operand of {option} needs {needed}, such as {example}")
    return groups


def pins_of(target: Target, options: KernelOptions, inputs: int, outputs: int, span: int) -> Pins:
    def flat(option: str, names: RegisterNames | None) -> Registers:
        return tuple(name for group in _groups(target, option, names) for name in group)

    scratch = options.get("scratch")
    pins = Pins(
        _operands(target, "--in", options.get("in_registers"), inputs, span),
        _operands(target, "--out", options.get("out_registers"), outputs, span),
        None if scratch is None else flat("--scratch", scratch),
        flat("--reserve", options.get("reserve")),
    )
    for name in (*pins.operands, *(pins.scratch or ())):
        if name in pins.reserved:
            raise InputError(f"{name} is reserved, and also given to the kernel")
    for name in pins.scratch or ():
        if name in pins.operands:
            raise InputError(f"{name} is both an operand and a scratch register")
    return pins
