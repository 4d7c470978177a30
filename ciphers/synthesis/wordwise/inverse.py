"""Undoes a segment, by linear algebra and by the inverses of its operations."""

from dataclasses import replace

from ....specs.gf2 import Rows, Span
from ...spec.graph import Kind
from .segments import Instance, Operation, Segment


class NoInverseError(Exception):
    """A round cannot be undone. The message names the step."""


def _undone(operation: Operation, operands: list[Rows | None], result: Rows) -> tuple[int, Operation] | None:
    """Which operand follows from the result and the other operand, and by what operation."""
    kind, first, last = operation.kind, operands[0], operands[-1]
    if box := operation.table:
        return (0, replace(operation, operands=(result,), table=box.inverse())) if box.is_permutation else None
    if kind is Kind.MULTIPLY and len(operands) == 1 and operation.number % 2:
        return 0, replace(operation, operands=(result,), number=pow(operation.number, -1, 1 << operation.width))
    if kind in (Kind.ADD, Kind.SUBTRACT) and last:
        opposite = Kind.SUBTRACT if kind is Kind.ADD else Kind.ADD
        return 0, replace(operation, kind=opposite, operands=(result, last))
    if kind in (Kind.ADD, Kind.SUBTRACT) and first:
        difference = (result, first) if kind is Kind.ADD else (first, result)
        return 1, replace(operation, kind=Kind.SUBTRACT, operands=difference)
    return None


def inverse_of(instance: Instance) -> Segment:
    """The inverse segment, which takes the same keys and constants. A form's tag says how the inverse computes it."""
    segment, bits = instance.segment, instance.segment.bits
    known, state_bits = Span(), bits * segment.state_words
    extra_bits = bits * (segment.key_words + segment.constant_words)
    for at in range(extra_bits):
        known.add(1 << state_bits + at, 1 << len(segment.outputs) + at)
    for at, form in enumerate(segment.outputs):
        known.add(form or 0, 1 << at)
    waiting, operations, first = list(segment.operations), [], len(segment.outputs) + extra_bits
    while (inputs := known.tags(1 << place for place in instance.live)) is None:
        before = len(waiting)
        for operation in list(waiting):
            operands, result = [known.tags(rows) for rows in operation.operands], known.tags(operation.result)
            if all(operands):
                learnt, step = operation.result, replace(operation, operands=tuple(filter(None, operands)))
            elif result and (undone := _undone(operation, operands, result)):
                learnt, step = operation.operands[undone[0]], undone[1]
            else:
                continue
            operations.append(step := replace(step, first=first))
            for form, tag in zip(learnt, step.result, strict=True):
                known.add(form, tag)
            first += step.width
            waiting.remove(operation)
        if len(waiting) == before:
            raise NoInverseError(_obstacle(waiting, known))
    by_place = dict(zip(instance.live, inputs))
    outputs = tuple(by_place.get(place) for place in range(state_bits))
    return replace(segment, state_words=len(segment.outputs) // bits, operations=tuple(operations), outputs=outputs)


def _obstacle(waiting: list[Operation], known: Span) -> str:
    """An operation whose result is known is to blame before one that only waits."""
    if not waiting:
        return "a linear step loses bits"
    blamed = next((operation for operation in reversed(waiting) if known.tags(operation.result)), None)
    if blamed:
        return f"the {blamed.kind.value} in line {blamed.line} has no inverse"
    return f"no inverse was found for the steps after the {waiting[-1].kind.value} in line {waiting[-1].line}"
