"""Gives a network of exchanges one standard form, so that entering, leaving and slicing keys can share its code."""

from typing import NamedTuple

from ....support.sequences import grouped
from ..linear.swaps import by_exchanges
from ..programs import Op, Program
from ..stages import Compute, Twice, Use, computing

# Two equal halves of a network share their code if each has so many words.
MIN_HALF_WORDS = 8


class _Bit(NamedTuple):
    word: int
    place: int


def _origins(program: Program) -> list[list[_Bit]]:
    """For each output of a program of exchanges: where its bits were at first."""
    places = range(program.machine.bits)
    values = [[_Bit(word, place) for place in places] for word in range(program.inputs)]
    for step in program.steps:
        (low, high), distance = (values[operand] for operand in step.operands), step.argument
        values.append([high[place - distance] if place & distance else low[place] for place in places])
        values.append([high[place] if place & distance else low[place + distance] for place in places])
    return [values[output] for output in program.outputs]


def _standard_orders(origins: list[list[_Bit]]) -> tuple[list[int], list[int]]:
    """The inputs and the outputs, group by group. Within a group, each is ranked by the other places of its bits."""
    destinations = {bit: place for word in origins for place, bit in enumerate(word)}
    groups = grouped(range(len(origins)), lambda output: frozenset(bit.word for bit in origins[output]))
    inputs, outputs, places = list[int](), list[int](), range(len(origins[0]))
    for sources in sorted(groups, key=min):
        inputs += sorted(sources, key=lambda source: [destinations[_Bit(source, place)] for place in places])
        outputs += sorted(groups[sources], key=lambda output: [bit.place for bit in origins[output]])
    return inputs, outputs


def _in_standard_form(layer: str, program: Program) -> list[Use] | None:
    """A network of exchanges between two reorderings of the words, which cost nothing. None for any other program."""
    machine, count = program.machine, program.inputs
    if not program.steps or any(step.op is not Op.EXCHANGE for step in program.steps):
        return None
    origins = _origins(program)
    is_permutation = len(origins) == count and len({bit for word in origins for bit in word}) == count * machine.bits
    if not is_permutation:
        return None
    inputs, outputs = _standard_orders(origins)
    if len(inputs) != count:
        return None
    wanted = [tuple(1 << machine.bits * inputs.index(word) + place for word, place in origins[at]) for at in outputs]
    half = count // 2
    upper = [tuple(form << machine.bits * half for form in word) for word in wanted[:half]]
    copies = 2 if half >= MIN_HALF_WORDS and upper == wanted[half:] else 1
    standard = by_exchanges(machine, count // copies, wanted[: count // copies])
    if standard is None or copies * standard.cycles > program.cycles:
        return None
    stage = Compute(layer, standard)
    before, after = (Program(machine, count, (), tuple(order)) for order in (inputs, map(outputs.index, range(count))))
    return [*computing(layer, before), Use(Twice(stage, half) if copies == 2 else stage), *computing(layer, after)]


def slicing(layer: str, program: Program) -> list[Use]:
    """As `computing`, but in the standard form if the program has one."""
    return _in_standard_form(layer, program) or computing(layer, program)
