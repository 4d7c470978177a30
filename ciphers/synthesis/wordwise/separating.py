"""Takes a step of a key schedule apart: it advances the state, adds constants, and picks the round key from the state.

A loop can then begin with the picking, so that its passes hand on no copy of a round key. And with no constants
among its inputs, the advance can be a subroutine.
"""

from dataclasses import replace
from typing import NamedTuple

from ....specs.gf2 import Span, applied, identity
from ...spec.graph import ones
from .segments import Instance, Segment, without_variables


class Separated(NamedTuple):
    advance: Segment
    # What is then XORed into each word of the state.
    constants: tuple[int, ...]
    picking: Segment


def separated(instance: Instance, record_bits: int) -> Separated | None:
    """A step's parts. None if the state does not hold the round key, or a nonlinear operation reads a constant."""
    segment, bits = instance.segment, instance.segment.bits
    state, record = segment.outputs[:-record_bits], segment.outputs[-record_bits:]
    start, size = bits * segment.state_words, bits * segment.constant_words
    state_forms = [form or 0 for form in state]
    picked = Span.of(state_forms).tags(form or 0 for form in record)
    if picked is None or not (advance := without_variables(replace(segment, outputs=state), start, size)):
        return None
    given = sum(word << start + bits * at for at, word in enumerate(instance.constants))
    added = applied(state_forms, given)
    results = tuple(None if form is None else places for form, places in zip(record, picked))
    return Separated(
        advance=replace(advance, constant_words=0),
        constants=tuple(added >> at & ones(bits) for at in range(0, len(state), bits)),
        picking=Segment(bits, len(state) // bits, 0, 0, (), identity(len(state)) + results),
    )
