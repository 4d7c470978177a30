"""The bytes of a listing for a simulator, at the very addresses that the proof gave them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ..isa.calling import TRIAL_STACK_POINTER, trial_call
from ..isa.parser import idiom
from ..isa.program import cost_of, written_by
from ..isa.target import Target
from ..support.numbers import rounded_up
from ..verify.assemblers import Image, build
from .reading.listing import Listing, labels_of
from .reading.routine import Routine
from .reading.spelling import label_at

# Room for the call of one routine, and an instruction to stop at.
CALL_BYTES = 16


@dataclass(frozen=True)
class CallEffect:
    """What the target's call does."""

    bytes: int
    cycles: int
    # How far it moves the stack pointer, and the registers that it sets.
    stack_bytes: int
    registers: frozenset[str]


def call_effect(target: Target) -> CallEffect:
    if "call" not in target.idioms:
        return CallEffect(0, 0, 0, frozenset())
    code, moved = idiom(target, "call", label="f"), TRIAL_STACK_POINTER - trial_call(target).state["sp"]
    written = frozenset(written_by(code)).intersection(target.general)
    return CallEffect(cost_of(code).bytes, cost_of(code).cycles, moved, written)


def unprotected(routine: Routine, function: str) -> set[str]:
    """The registers that a function may lose under any ABI: those that the call sets, or that a compiler would save."""
    return {*call_effect(routine.target).registers, *routine.clobbers_of(function)}


def call_site(listing: Listing, number: int) -> int:
    return rounded_up(listing.flash_end, CALL_BYTES) + CALL_BYTES * (1 + number)


def _source(listing: Listing, address: int) -> str:
    """The very bytes of the user's build, where there is one."""
    step = listing.steps[address]
    if address not in listing.built:
        return listing.source_of(step)
    return ".byte " + ", ".join(str(listing.built[at]) for at in range(address, address + step.cost.bytes))


def image_of(listing: Listing, code: Collection[int], called: Sequence[int], extra: Mapping[int, int]) -> Image:
    """The flash for a simulator: all data, and the instructions at the addresses in `code`.

    Each of `called` gets a call at its `call_site`. `extra` are further bytes, where nothing else lies.
    """
    target, steps = listing.target, listing.steps
    lines = {address: _source(listing, address) for address in code}
    taken = {address + offset for address in code for offset in range(steps[address].cost.bytes)}
    labels = labels_of(steps[address] for address in code)
    for number, address in enumerate(called):
        site = call_site(listing, number)
        lines[site] = "\n".join(map(str, idiom(target, "call", label=label_at(address))))
        labels[label_at(address)] = address
        taken.update(range(site, site + CALL_BYTES))
    data = {**extra, **{address: byte for address, byte in listing.flash.items() if isinstance(byte, int)}}
    lines |= {address: f".byte {byte}" for address, byte in data.items() if address not in taken}
    end = rounded_up(max([call_site(listing, len(called)), *lines]) + 1, CALL_BYTES)
    return build(target, {"replay.S": listing.source_at({**lines, end: ".byte 0, 0, 0, 0"}, labels)})
