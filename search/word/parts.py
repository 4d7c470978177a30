"""Splits a request into smaller ones whose kernels, one after the other, do the same.

A beam finds each part in a fraction of the time that it needs for the whole, and equal parts are searched once.
"""

from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from ...isa.operands import Registers
from ...isa.program import Instruction
from ...specs.expression import Expression, rotation
from ...specs.gf2 import gathered
from ...specs.matrix import Matrix, PackedMatrix
from ..sbox.gates import COPY, gate_forms, wide_copy_form
from .packed import MAX_DIRECT_REGISTERS, independent_words
from .request import WordRequest

Request = TypeVar("Request", bound=WordRequest)

# Processors move bytes cheaply, and single bits through the carry.
BYTE = 8
# With more input registers, the beams after all copies would take most of a round.
MAX_COPIED_INPUTS = 4


def splits_of(request: Request) -> list[list[Request]]:
    """The ways to split it into several parts, each in place on the request's own registers."""
    spec, inputs = request.spec, request.inputs
    if isinstance(spec, PackedMatrix) and _may_stay_in_place(request):
        splits = [[_part(request, block, tuple(inputs[word] for word in words)) for block, words in _blocks(spec)]]
    else:
        units = (request.target.word_bits, BYTE)
        ways = dict.fromkeys(_rotation_steps(spec.bits, rotation_count(request), unit) for unit in units)
        splits = [[_part(request, rotation(spec.bits, count), inputs) for count in counts] for counts in ways]
    return [parts for parts in splits if len(parts) > 1]


def opposite_of(request: Request) -> Request | None:
    """The rotation that undoes one of several registers by whole bytes, if that is another."""
    bits, count = request.spec.bits, rotation_count(request)
    has_opposite = count % BYTE == 0 and count not in (0, bits // 2)
    return _part(request, rotation(bits, bits - count), request.inputs) if has_opposite else None


def rotation_count(request: WordRequest) -> int:
    """How far a plain rotation of several registers that may stay in place turns left; 0 for any other request."""
    spec = request.spec
    if not isinstance(spec, Expression) or request.span == 1 or spec.kept or not _may_stay_in_place(request):
        return 0
    nodes, roots = spec.meaning.nodes, list(spec.meaning.writes.values())
    root = nodes[roots[0]]
    if len(roots) > 1 or root.op not in ("rol", "ror") or nodes[root.args[0]].op != "var":
        return 0
    amount = nodes[root.args[1]].number
    return (amount if root.op == "rol" else -amount) % spec.bits


def _may_stay_in_place(request: WordRequest) -> bool:
    places, inputs = request.places, request.inputs
    return len(places) == len(inputs) and all(place in (None, own) for place, own in zip(places, inputs))


def _part(request: Request, spec: Expression | PackedMatrix, groups: tuple[Registers, ...]) -> Request:
    taken = {name for group in request.inputs for name in group}
    scratch = tuple(name for name in request.writable if name not in taken)
    pins = replace(request.pins, inputs=groups, outputs=groups, scratch=scratch)
    # A spare register for each of its own is enough, and every further one thins out the beam.
    return replace(request, spec=spec, pins=pins, registers=2 * sum(map(len, groups)), start=())


def opening_copies(request: WordRequest) -> list[Instruction]:
    """An instruction that copies each input register, or pair, to a spare one; none if there are many inputs."""
    inputs = [name for group in request.inputs for name in group]
    spare = [name for name in request.writable if name not in inputs]
    singles = [gate for gate in gate_forms(request.target) if gate.table == COPY]
    copies = [
        [gate.instruction(to, [name]) for gate in singles for to in spare[:1] if gate.runs_on(to, [name])]
        for name in inputs
    ]
    if wide := wide_copy_form(request.target):
        form, to, source = wide
        for pair in pairwise(inputs):
            choices = ({to: other, source: pair} for other in pairwise(spare))
            copies.append([Instruction(form, operands) for operands in choices if form.accepts(operands)])
    allowed = ([line for line in lines if line.form in request.forms] for lines in copies)
    cheapest = [min(lines, key=lambda line: line.form.cost.ranked(request.minimize)) for lines in allowed if lines]
    return cheapest if len(inputs) <= MAX_COPIED_INPUTS else []


def _rotation_steps(bits: int, count: int, unit: int) -> tuple[int, ...]:
    """Counts that add up to a rotation, of single bits and then of whole units."""
    nearest = (count + unit // 2 - 1) // unit * unit
    single_bits = (1 if count > nearest else bits - 1,) * abs(count - nearest)
    return (*single_bits, nearest) if nearest % bits else single_bits


def _blocks(spec: PackedMatrix) -> list[tuple[PackedMatrix, list[int]]]:
    """The blocks of a block-diagonal matrix, each with the words on which it acts; none unless all are small."""
    bits, blocks = spec.bits, []
    for sources, outputs in independent_words(spec):
        if sources != outputs or len(sources) > MAX_DIRECT_REGISTERS:
            return []
        rows = tuple(gathered(row, sources, bits) for output in outputs for row in spec.words[output])
        blocks.append((PackedMatrix(Matrix(rows, len(rows)), bits), sources))
    return blocks
