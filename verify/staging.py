"""The run with which a simulator calls a routine as C would."""

from dataclasses import replace
from random import Random

from ..isa.calling import called
from ..isa.domain import INTEGERS
from ..isa.target import Target
from .kernels import random_state
from .simulators.simulation import Run, Simulator
from .symbolic.places import pushed_arguments
from .symbolic.taint import TrackedCalls


def staged_call(target: Target, machine: Simulator, given: Run, stack_pointer: int, random: Random) -> Run:
    """Completes a run that starts with a call, and whose state has only the arguments and the known registers.

    Every other register and flag gets random bits. The arguments that C puts on the stack leave their registers.
    """
    run = replace(given, state={**random_state(target, random, stack_pointer), **given.state})
    # A tracker makes the call itself, with its arguments on the stack.
    if isinstance(machine, TrackedCalls) or not (stack := pushed_arguments(called(target, INTEGERS, run.state))):
        return run
    state = {**run.state, **{name: random.getrandbits(target.word_bits) for name in target.abi.on_stack}}
    memory, top = max(stack)
    if memory != "data":
        return replace(run, state=state, stack=stack)
    beyond = range(machine.ram_start + len(run.ram), top + 1)
    return replace(run, state=state, ram=run.ram + bytes(stack.get((memory, at), 0) for at in beyond))
