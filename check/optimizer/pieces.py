"""Cuts a stretch into pieces, and joins the parts of what it computes into pairs."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial

from ...isa.operands import Registers
from ...isa.program import without_dead_code
from ...isa.target import Target
from ...search.sbox.gates import gate_forms, wide_copy_form
from ...specs.expression import WIDTHS, Expression
from ..goals import RotationGoal, TableGoal, WordGoal
from ..places import Operand, operand_at, places_of
from ..reading.listing import Step
from ..reading.source import Origin
from ..recognition import Part
from .programs import Program

# Shorter pieces are left to the windows over the whole stretch.
MIN_PIECE = 3


def names_of(operand: Operand) -> Registers:
    return tuple(map(str, operand.places))


def slice_for(code: Program, part: Part) -> Program:
    """The instructions that lead to the outputs of an S-box, from whose gates its search starts."""
    return without_dead_code(code, map(str, places_of(part.outputs))) if isinstance(part.goal, TableGoal) else ()


def pieces_of(target: Target, steps: Sequence[Step]) -> list[list[Step]]:
    """Cuts by the outermost macros that tell the steps apart; failing that, where gates give way to shifts and sums."""
    gates = {gate.form for gate in gate_forms(target)} | {found[0] for found in [wide_copy_form(target)] if found}
    depths = range(1, max(len(step.origin.chain()) for step in steps))
    keys: list[Callable[[Step], object]] = [partial(_callers, depth=depth) for depth in depths]
    for key in (*keys, lambda step: step.instruction and step.instruction.form in gates):
        pieces = [list(piece) for _, piece in itertools.groupby(steps, key)]
        if len(pieces) > 1:
            return [piece for piece in pieces if len(piece) >= MIN_PIECE]
    return []


def _callers(step: Step, depth: int) -> list[Origin]:
    return step.origin.chain()[:0:-1][:depth]


def word_by_word(part: Part) -> list[Part]:
    """The same rotation of several words is a part for each."""
    if not isinstance(part.goal, RotationGoal):
        return [part]
    return [Part(part.goal, (before,), (after,)) for before, after in zip(part.inputs, part.outputs)]


def in_stages(part: Part, is_bit_by_bit: bool) -> list[Part]:
    """To rotate each field of a word, the fields hand each other the bits that wrap around; then the word turns."""
    goal = part.goal
    if not isinstance(goal, RotationGoal) or goal.lane == goal.width or goal.width not in WIDTHS:
        return [part]
    width, lane, right = goal.width, goal.lane, goal.lane - goal.left
    if goal.left <= right:
        wrapping, neighbour, direction, count = (1 << lane) - (1 << right), f"x >>> {lane}", 1, goal.left
    else:
        wrapping, neighbour, direction, count = (1 << right) - 1, f"x <<< {lane}", -1, right
    mask = sum(wrapping << low for low in range(0, width, lane))
    exchange = WordGoal(Expression(f"x ^= (x ^ {neighbour}) & {mask:#x}", width))
    turns = [direction] * count if is_bit_by_bit else [direction * count]
    *first, last = exchange, *(RotationGoal(width, turn % width, width) for turn in turns)
    return [*(Part(each, part.inputs, part.inputs) for each in first), part._replace(goal=last)]


def paired(target: Target, parts: list[Part]) -> list[Part]:
    """One S-box on the low halves of pairs and the same on the high halves is one S-box on the pairs."""
    found: list[Part] = []
    for part in parts:
        pairs = (
            (at, pair)
            for at, other in enumerate(found)
            if (pair := _pair(target, other, part) or _pair(target, part, other))
        )
        if joined := next(pairs, None):
            found[joined[0]] = joined[1]
        else:
            found.append(part)
    return found


def _pair(target: Target, low: Part, high: Part) -> Part | None:
    wide = wide_copy_form(target)
    if not wide or not isinstance(low.goal, TableGoal) or low.goal != high.goal:
        return None
    inputs = [(*names_of(a), *names_of(b)) for a, b in zip(low.inputs, high.inputs)]
    outputs = [(*names_of(a), *names_of(b)) for a, b in zip(low.outputs, high.outputs)]
    if not all(wide[0].operands[wide[1]].accepts(pair) for pair in (*inputs, *outputs)):
        return None
    return Part(low.goal, *(tuple(operand_at(target, *pair) for pair in side) for side in (inputs, outputs)))
