"""What a target's call does: the state in which a routine finds itself when C has called it."""

from collections.abc import Mapping

from .domain import INTEGERS, Domain, Value
from .machine import Machine
from .parser import idiom
from .target import Target

# It leaves room either way, even in eight bits.
TRIAL_STACK_POINTER = 0x80


def called(target: Target, domain: Domain, state: Mapping[str, Value], start: int = 0, stop: int = 0) -> Machine:
    """The machine just after the jump of a call to `start`, which returns to `stop`. Its memory is what that wrote."""
    machine = Machine(target, domain, {**state, "next": stop}, labels={"f": start})
    for line in idiom(target, "call", label="f"):
        machine.execute(line)
        if "pc" in line.writes:
            break
    return machine


def trial_call(target: Target) -> Machine:
    """A call that shows what every call does to the stack. All other registers hold zeros."""
    return called(target, INTEGERS, dict.fromkeys(target.state_widths, 0) | {"sp": TRIAL_STACK_POINTER})


def special_link(target: Target) -> str | None:
    """A special register in which a call leaves its return address, and which the idiom does not save itself.

    Routines save only general registers, so one that calls another could never return.
    """
    lines = idiom(target, "call", label="f") if "call" in target.idioms else []
    special = (name for name in target.widths if name not in (*target.general, "sp"))
    return next((name for name in special if sum(name in line.writes for line in lines) == 1), None)
