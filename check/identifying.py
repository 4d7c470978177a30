"""Says what code is, in the most telling way that is proved: by a name, as an expression, or as a table or matrix."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..sboxes.catalogue import name_of
from ..specs.expression import MAX_OPERANDS, WIDTHS, Expression
from ..support.errors import SlicesmithError
from ..verify.symbolic.bits import atoms_of, top_atom
from ..verify.symbolic.circuit import Circuit
from .equivalence import Trial
from .goals import AffineGoal, MatrixGoal, RotationGoal, TableGoal, WordGoal
from .places import Operand, listing_of, operand_at, places_of
from .recognition import Part, holds, named, parts_of, rotations

# Circuits larger than this are many rounds, and no layer that has a name.
MAX_LITERALS = 1_000_000
# The most fields into which operands are cut, the time for trying that, and the most terms of an expression.
MAX_FIELDS = 128
FIELD_SECONDS = 3.0
MAX_TERMS = 8


def identified(trial: Trial) -> list[Part]:
    inputs, outputs = trial.setting.inputs, trial.setting.outputs
    bits = [bit for each in outputs for bit in trial.after(each)]
    if not inputs or not outputs or not trial.logic.is_exact or Circuit(trial.logic, bits).literals > MAX_LITERALS:
        return []
    # An inline statement keeps its operands as inputs, even where one has been guessed to be a constant.
    if any(bit in (0, 1) for each in inputs for bit in trial.before(each)):
        return []
    plain = _named_parts(trial, inputs, outputs)
    if plain and all(map(is_known, plain)):
        return plain
    # Two registers that change places are a matrix too, but are meant as a rotation.
    if turned := next((part for part in rotations(trial, inputs, outputs) if plain and holds(trial, part)), None):
        return [turned]
    with suppress(SlicesmithError), trial.logic.limited(FIELD_SECONDS):
        for fields in _cut_up(inputs, outputs):
            parts = _named_parts(trial, *fields)
            if parts and all(name_of_part(part) for part in parts):
                return parts
    is_telling = plain and not any(isinstance(part.goal, MatrixGoal) and part.goal.is_packed for part in plain)
    if is_telling or not (affine := affine_part(trial, inputs, outputs)):
        return plain
    return next(([each] for each in _expressions(trial, affine) if not plain), plain or [affine])


def name_of_part(part: Part) -> str | None:
    if isinstance(part.goal, TableGoal):
        return name_of(part.goal.sbox)
    return part.goal.matrix.name if isinstance(part.goal, MatrixGoal) and part.goal.matrix.name != "linear" else None


def is_known(part: Part) -> bool:
    return isinstance(part.goal, RotationGoal) or bool(name_of_part(part))


def _named_parts(trial: Trial, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...]) -> list[Part]:
    """A linear layer may have NOTs folded into it, so an output that is all ones for zeros counts as complemented."""
    parts = parts_of(trial, inputs, outputs)
    if (affine := affine_part(trial, inputs, outputs)) and isinstance(affine.goal, AffineGoal) and affine.goal.constant:
        flipped = tuple(each.complemented(all(bit & 1 for bit in trial.after(each))) for each in outputs)
        parts = parts_of(trial, inputs, flipped) or parts
    found = [named(part, may_complement=True) for part in parts]
    if len(found) == 1 and isinstance(found[0].goal, MatrixGoal) and not is_known(found[0]):
        # It may be several columns or rotations side by side.
        columns = [named(part) for part in parts_of(trial, found[0].inputs, found[0].outputs, prefers_parts=True)]
        found = columns if all(map(is_known, columns)) else found
    return found


def _cut_up(*sides: tuple[Operand, ...]) -> Iterator[list[tuple[Operand, ...]]]:
    """The operands as halves, as quarters, and so on down to bits."""
    operands = [each for side in sides for each in side]
    width = min(each.width for each in operands) // 2
    while width and not any(each.width % width or each.shares for each in operands):
        if sum(each.width for each in sides[0]) > MAX_FIELDS * width:
            return
        yield [tuple(each.field(low, width) for each in side for low in range(0, each.width, width)) for side in sides]
        width //= 2


def affine_part(trial: Trial, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...]) -> Part | None:
    """The map, if the outputs' very form shows them to be XORs of the inputs."""
    before = [bit for each in inputs for bit in trial.before(each)]
    after = [bit for each in outputs for bit in trial.after(each)]
    columns = {top_atom(bit): 1 << index for index, bit in enumerate(before)}
    if not all(top_atom(bit) in columns and columns.keys() >= set(atoms_of(bit)) for bit in after if bit > 1):
        return None
    rows = tuple(sum(columns[atom] for atom in atoms_of(bit)) for bit in after)
    constant = sum((bit & 1) << index for index, bit in enumerate(after))
    part = Part(AffineGoal(rows, constant, len(before), tuple(each.width for each in outputs)), inputs, outputs)
    return part if any(rows) and holds(trial, part) else None


def _expressions(trial: Trial, part: Part) -> Iterator[Part]:
    """The affine map as XORs of rotated and shifted words, which are the operands or runs of them."""
    target = trial.target
    for count in (1, 2, 4, 8):
        sides = part.inputs, part.outputs
        if any(len(side) % count or len(side) > MAX_OPERANDS * count for side in sides):
            continue
        inputs, outputs = (
            tuple(operand_at(target, *places_of(side[at : at + count])) for at in range(0, len(side), count))
            if count > 1
            else side
            for side in sides
        )
        widths = {each.width for each in (*inputs, *outputs)}
        if len(widths) == 1 and widths <= set(WIDTHS):
            with suppress(SlicesmithError):
                yield from _expression(trial, inputs, outputs)


def _expression(trial: Trial, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> Iterator[Part]:
    width, lines = inputs[0].width, []
    for number, output in enumerate(outputs):
        after, terms = trial.after(output), []
        for index, before in enumerate(map(trial.before, inputs)):
            for turn in range(width):
                mask = sum((after[at] >> top_atom(before[(at + turn) % width]) & 1) << at for at in range(width))
                terms += [_term(f"x{index}", turn, mask, width)] if mask else []
        if not 0 < len(terms) <= MAX_TERMS:
            return
        lines.append(f"y{number} = {' ^ '.join(terms)}")
    expression = Expression("; ".join(lines), width)
    part = Part(WordGoal(expression), tuple(inputs[int(name[1:])] for name in expression.input_names), tuple(outputs))
    if holds(trial, part):
        yield part


def _term(name: str, turn: int, mask: int, width: int) -> str:
    """The bits of a word, rotated right, under a mask."""
    ones = (1 << width) - 1
    rotated = f"({name} >>> {turn})" if turn else name
    shifts = {ones >> turn: f"({name} >> {turn})", ones ^ ones >> turn: f"({name} << {width - turn})", ones: rotated}
    return shifts.get(mask, f"({rotated} & {mask:#x})")


def as_json(trial: Trial, part: Part) -> dict[str, Any]:
    goal = part.goal
    data: dict[str, Any] = {"description": goal.describe()}
    if isinstance(goal, TableGoal):
        data |= goal.sbox.to_json() | {"packed": goal.is_packed}
    elif isinstance(goal, MatrixGoal):
        data |= goal.matrix.to_json() | {"packed": goal.is_packed}
        affine = affine_part(trial, part.inputs, part.outputs) if goal.is_packed else None
        spelt = next(_expressions(trial, affine), None) if affine and not name_of_part(part) else None
        if spelt and isinstance(spelt.goal, WordGoal):
            data |= {"expression": spelt.goal.expression.text, "expression_in": listing_of(trial.routine, spelt.inputs)}
    elif isinstance(goal, RotationGoal):
        data |= {"kind": "rotation", "width": goal.width, "left": goal.left, "lanes": goal.lane}
    elif isinstance(goal, WordGoal):
        data |= goal.expression.to_json() | {
            "description": f"{goal.expression.text} on {goal.expression.bits}-bit words"
        }
    elif isinstance(goal, AffineGoal):
        rows = [f"{row:0{goal.inputs}b}"[::-1] for row in goal.rows]
        data |= {"kind": "linear", "rows": rows, "constant": goal.constant, "packed": True}
    places = {"in": listing_of(trial.routine, part.inputs), "out": listing_of(trial.routine, part.outputs)}
    return data | {"name": name_of_part(part), "width": part.inputs[0].width} | places
