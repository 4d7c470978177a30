"""Works out what code is: its inputs and outputs, and its table or matrix. Each guess is proved before it is shown."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..sboxes.table import MAX_INPUTS, MAX_OUTPUTS, Sbox
from ..sboxes.truth_tables import projections
from ..specs.gf2 import components, transpose
from ..specs.matrix import MAX_SIZE, Matrix
from ..verify.symbolic.bits import Bit, number_of, top_atom
from ..verify.symbolic.circuit import Circuit
from ..verify.symbolic.stepping import Channel
from .equivalence import Trial
from .goals import Goal, MatrixGoal, RotationGoal, TableGoal
from .naming import Order, known_matrices, matrix_in_catalogue, packed_in_catalogue, sbox_in_catalogue
from .places import STACK, Cell, Operand, Place, operand_at, order_of, places_of

# The sets of registers that are tried as the outputs of a permutation.
MAX_SUBSETS = 200


class Part(NamedTuple):
    goal: Goal
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]


def operands_of(trial: Trial, places: Sequence[Place]) -> tuple[Operand, ...]:
    """An operand for each register, and for each row of bytes that an instruction moves, up to a word."""
    size = trial.target.word_bits // 8
    rows = {
        cells[start]: cells[start : start + size]
        for event in trial.run.events
        for cells in (event.loads, event.stores)
        for start in range(0, len(cells), size)
        if not event.exposes(Channel.ADDRESS)
    }
    left, found = sorted(places, key=lambda place: order_of(trial.target, place)), []
    while left:
        row = rows.get(left[0], ()) if isinstance(left[0], Cell) else ()
        taken = list(row) if row and list(row) == left[: len(row)] else left[:1]
        found.append(operand_at(trial.target, *taken))
        left = left[len(taken) :]
    return tuple(found)


def pointers_of(trial: Trial) -> set[Place]:
    """The places that hold addresses on entry, the return address among them."""
    bases = {cell.base for event in trial.run.events for cell in (*event.loads, *event.stores)}
    return {place for base in bases for place in base} | return_places(trial)


def return_places(trial: Trial) -> set[Place]:
    return set(trial.entry.sources(trial.run.return_address or ())) if trial.run.path.has_returned else set()


def inferred_inputs(trial: Trial, outputs: Sequence[Place]) -> tuple[Operand, ...]:
    sources = trial.entry.sources([bit for place in outputs for bit in trial.run.bits(place)])
    return operands_of(trial, [place for place in sources if not isinstance(place, Cell) or place.memory == "data"])


def inferred_outputs(trial: Trial) -> tuple[Operand, ...]:
    """What is written and then left alone, and what is updated in place. If that is too much, a permutation."""
    pointers = pointers_of(trial)
    varying = [place for place in trial.changed if _is_result(trial, place, pointers)]
    last = dead_ends(trial)
    ends = [place for place in varying if place in last]
    if cells := [place for place in varying if isinstance(place, Cell)]:
        return operands_of(trial, list(dict.fromkeys([*cells, *ends])))
    inputs = inferred_inputs(trial, varying)
    sources = [place for place in places_of(inputs) if place in trial.target.general]
    plain = operands_of(trial, [place for place in varying if place in ends or place in sources])
    if len(inputs) > MAX_INPUTS or len(ends) > len(inputs) or len(varying) < len(inputs):
        return plain
    others = [place for place in dict.fromkeys([*sources, *varying]) if place not in ends]
    choices = [
        operands_of(trial, each) for each in itertools.islice(_bijections(trial, inputs, ends, others), MAX_SUBSETS)
    ]
    permutations = {outputs: table for outputs in choices if (table := _table(trial, inputs, outputs))}
    for outputs, table in sorted(permutations.items(), key=lambda item: not sbox_in_catalogue(item[1], True)):
        if holds(trial, Part(TableGoal(table), inputs, outputs)):
            return outputs
    return plain


def _bijections(
    trial: Trial, inputs: Sequence[Operand], ends: Sequence[Place], others: Sequence[Place]
) -> Iterator[list[Place]]:
    """All `ends` and some `others`, such that their lowest lane is a permutation of that of the inputs."""
    places, size = [*ends, *others], 1 << len(inputs)
    lanes = [trial.before(each)[0] for each in inputs], [trial.run.bits(place)[0] for place in places]
    columns = _responses(trial, *lanes, projections(len(inputs)), size)

    def extend(chosen: list[int], classes: list[int]) -> Iterator[list[Place]]:
        """Each output of a permutation halves every class of inputs on which the earlier outputs agree."""
        if len(chosen) == len(inputs):
            yield [places[at] for at in chosen]
            return
        for at in [len(chosen)] if len(chosen) < len(ends) else range(max(chosen, default=-1) + 1, len(places)):
            halves = [half for each in classes for half in (each & columns[at], each & ~columns[at])]
            if len({half.bit_count() for half in halves}) == 1:
                yield from extend([*chosen, at], halves)

    return extend([], [(1 << size) - 1])


def _is_result(trial: Trial, place: Place, pointers: set[Place]) -> bool:
    if not isinstance(place, Cell):
        return not trial.logic.is_exact or not pointers.issuperset(trial.entry.sources(trial.run.bits(place)))
    # Of the caller's stack, a routine that returns owns only its arguments.
    reader, writer = trial.first_reader(place), trial.first_writer(place)
    is_argument = reader and writer and trial.run.events.index(reader) <= trial.run.events.index(writer)
    return place.base != STACK or not trial.run.path.has_returned or bool(is_argument)


def dead_ends(trial: Trial) -> set[Place]:
    """The places last written by a step of which nothing is read again."""
    ends, live, written = set[Place](), set[Place](), set[Place]()
    for event in reversed(trial.run.events):
        writes = event.writes - {"sp", "pc"}
        if not writes & live and not event.stores:
            ends |= writes - written
        written |= writes
        live = live - writes | event.reads
    return ends


def holds(trial: Trial, part: Part) -> bool:
    wanted = part.goal.wanted(trial.logic, [trial.before(operand) for operand in part.inputs])
    fits = [len(word) for word in wanted] == [operand.width for operand in part.outputs]
    return fits and trial.holds([trial.output_promise(*pair) for pair in zip(part.outputs, wanted)])


def _responses(
    trial: Trial, inputs: Sequence[Bit], outputs: Sequence[Bit], patterns: Sequence[int], trials: int
) -> list[int]:
    ones = (1 << trials) - 1
    values = {
        top_atom(bit): pattern ^ ones if bit & 1 else pattern for bit, pattern in zip(inputs, patterns) if bit > 1
    }
    return Circuit(trial.logic, outputs).values(values, trials)


def _table_of(trial: Trial, inputs: Sequence[Bit], outputs: Sequence[Bit]) -> Sbox | None:
    if not (0 < len(inputs) <= MAX_INPUTS and 0 < len(outputs) <= MAX_OUTPUTS):
        return None
    size = 1 << len(inputs)
    columns = _responses(trial, inputs, outputs, projections(len(inputs)), size)
    return Sbox(transpose(columns, size), len(outputs))


def _table(trial: Trial, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> Sbox | None:
    """The table of the lowest lane."""
    return _table_of(trial, [trial.before(each)[0] for each in inputs], [trial.after(each)[0] for each in outputs])


def _matrix_of(trial: Trial, inputs: Sequence[Bit], outputs: Sequence[Bit]) -> Matrix | None:
    if not 0 < min(len(inputs), len(outputs)) <= max(len(inputs), len(outputs)) <= MAX_SIZE:
        return None
    matrix = Matrix(
        tuple(_responses(trial, inputs, outputs, [1 << n for n in range(len(inputs))], len(inputs))), len(inputs)
    )
    return next((known for known in known_matrices() if known == matrix), matrix)


def named(part: Part, may_complement: bool = False) -> Part:
    """The part with its operands in the order in which it is an S-box or a matrix of the catalogue, if there is one."""
    goal = part.goal
    if isinstance(goal, MatrixGoal) and not goal.is_packed and (matrix := matrix_in_catalogue(goal.matrix)):
        goal, order = MatrixGoal(matrix[0]), matrix[1]
    elif isinstance(goal, MatrixGoal) and goal.is_packed:
        if not (packed := packed_in_catalogue(goal.matrix, part.inputs[0].width)):
            return part
        goal, order = MatrixGoal(packed[0], is_packed=True), Order(packed[1], packed[1])
    elif isinstance(goal, TableGoal) and not goal.is_packed and (sbox := sbox_in_catalogue(goal.sbox, may_complement)):
        goal, order = TableGoal(sbox[0]), sbox[1]
    else:
        return part
    inputs = tuple(part.inputs[at].complemented(bool(order.input_flips >> at & 1)) for at in order.inputs)
    outputs = tuple(part.outputs[at].complemented(bool(order.output_flips >> at & 1)) for at in order.outputs)
    return Part(goal, inputs, outputs)


def rotations(trial: Trial, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...]) -> Iterator[Part]:
    shapes = [(inputs, outputs)]
    if len(inputs) > 1 and all(each.is_plain for each in (*inputs, *outputs)):
        for order in (1, -1):
            joined = [operand_at(trial.target, *places_of(side[::order])) for side in (inputs, outputs)]
            shapes.append(((joined[0],), (joined[1],)))
    for width in (16, 8) if len(inputs) == 1 and inputs[0].is_plain else ():
        if inputs[0].width > width:
            shapes.append(((replace(inputs[0], width=width),), tuple(replace(each, width=width) for each in outputs)))
    for ins, outs in shapes:
        before, width = trial.before(ins[0]), ins[0].width
        after = _responses(trial, before[:1], trial.after(outs[0]), [1], 1)
        if sum(after) == 1 and after.index(1) and len({each.width for each in (*ins, *outs)}) == 1:
            lanes = (lane for lane in (width, 32, 16, 8, 4, 2) if width % lane == 0 and after.index(1) < lane)
            yield from (Part(RotationGoal(width, after.index(1), lane), ins, outs) for lane in lanes)


def _guesses(trial: Trial, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...]) -> Iterator[Part]:
    before, after = [trial.before(each) for each in inputs], [trial.after(each) for each in outputs]
    is_even = len({each.width for each in (*inputs, *outputs)}) == 1
    if is_even and (matrix := _matrix_of(trial, [word[0] for word in before], [word[0] for word in after])):
        yield Part(MatrixGoal(matrix), inputs, outputs)
    if is_even and (table := _table(trial, inputs, outputs)):
        yield Part(TableGoal(table), inputs, outputs)
    yield from rotations(trial, inputs, outputs)
    flat_before, flat_after = ([bit for word in words for bit in word] for words in (before, after))
    if is_even and (matrix := _matrix_of(trial, flat_before, flat_after)):
        yield Part(MatrixGoal(matrix, is_packed=True), inputs, outputs)
    for size in (4, 8) if is_even and len(flat_before) == len(flat_after) <= MAX_SIZE else ():
        if table := _table_of(trial, flat_before[:size], flat_after[:size]):
            if len(flat_before) % table.inputs == 0:
                yield Part(TableGoal(table, is_packed=True), inputs, outputs)
            if len(inputs) == 1 and inputs[0].width > size:
                yield Part(
                    TableGoal(table, is_packed=True),
                    (replace(inputs[0], width=size),),
                    (replace(outputs[0], width=size),),
                )


def recognised(
    trial: Trial, inputs: tuple[Operand, ...], outputs: tuple[Operand, ...], keeps_widths: bool
) -> Part | None:
    """What the code is proved to be. Without `keeps_widths`, it may rotate only the low part of a register."""
    if not inputs or not outputs or any(number_of(trial.before(each)) is not None for each in inputs):
        return None
    bits = sum(each.width for each in outputs) if keeps_widths else 0
    guesses = (part for part in _guesses(trial, inputs, outputs) if sum(each.width for each in part.outputs) >= bits)
    return next((part for part in guesses if holds(trial, part)), None)


def groups_of(
    trial: Trial, inputs: Sequence[Operand], outputs: Sequence[Operand]
) -> list[tuple[tuple[Operand, ...], tuple[Operand, ...]]]:
    """The inputs and the outputs of each part of the code that has nothing to do with the others."""
    owners = {top_atom(bit): 1 << index for index, each in enumerate(inputs) for bit in trial.before(each)}
    supports = [sum({owners.get(atom, 0) for atom in trial.logic.support(trial.after(each))}) for each in outputs]
    return [(tuple(inputs[at] for at in ins), tuple(outputs[at] for at in outs)) for ins, outs in components(supports)]


def parts_of(
    trial: Trial,
    inputs: tuple[Operand, ...],
    outputs: tuple[Operand, ...],
    keeps_widths: bool = False,
    prefers_parts: bool = False,
) -> list[Part]:
    """The code's parts: several if it is S-boxes or rotations side by side, none if any output is something else."""
    whole = recognised(trial, inputs, outputs, keeps_widths)
    is_sliced_table = whole and isinstance(whole.goal, TableGoal) and not whole.goal.is_packed
    if whole and not is_sliced_table and not prefers_parts:
        return [whole]
    groups = groups_of(trial, inputs, outputs)
    parts = [recognised(trial, *group, keeps_widths) for group in groups] if groups[1:] else [None]
    if all(parts):
        return [part for part in parts if part]
    return [whole] if whole else []
