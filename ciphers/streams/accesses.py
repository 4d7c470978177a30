"""Moves the loads and stores of one body, so that few words are alive at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ...compiler.ir.program import Opcode, Value
from .steps import Step


def _may_overlap(access: Step, other: Step) -> bool:
    """Whether a step may touch the bytes of a load or a store. A call or a look-up may reach all of its arrays."""
    array = access.addresses[0].array
    if not other.is_access:
        return any(address.array in (array, None) for address in other.addresses)
    first, second = access.span, other.span
    return other.addresses[0].array == array and first.start < second.stop and second.start < first.stop


def with_early_stores(steps: Sequence[Step]) -> list[Step]:
    """A store moves up to the step that makes its word, or to the last one that may touch its cell."""
    born: dict[Value, int] = {}
    # By array and byte; by array alone for calls and look-ups; and by None for those that may touch anything.
    touched: dict[object, int] = defaultdict(lambda: -1)
    after: dict[int, list[Step]] = defaultdict(list)
    for at, step in enumerate(steps):
        arrays = [address.array for address in step.addresses]
        cells = [(arrays[0], byte) for byte in step.span] if step.is_access else arrays
        if step.opcode is Opcode.STORE and step.operands[0] in born:
            at = max(born[step.operands[0]], *(touched[each] for each in (*cells, *arrays, None)))
        # The keystream goes first, so that a loop's last pass, which also stores the state, starts like the others.
        is_output = step.opcode is Opcode.STORE and step.addresses[0].root == "output"
        stores = (place for place, each in enumerate(after[at]) if each.opcode is Opcode.STORE)
        others = (place for place in stores if after[at][place].addresses[0].root != "output")
        after[at].insert(next(others, len(after[at])) if is_output else len(after[at]), step)
        born.update(dict.fromkeys(step.results, at))
        touched.update({cell: max(at, touched[cell]) for cell in cells})
    return [step for at in sorted(after) for step in after[at]]


def with_late_loads(steps: Sequence[Step]) -> list[Step]:
    """A load moves down to its first reader, or to the first step that may overwrite its cell."""
    done: list[Step] = []
    waiting: dict[Value, Step] = {}
    for step in steps:
        if step.opcode is Opcode.LOAD:
            waiting[step.results[0]] = step
            continue
        done += [waiting.pop(operand) for operand in step.operands if operand in waiting]
        if step.opcode in (Opcode.STORE, Opcode.CALL):
            done += [waiting.pop(word) for word, load in list(waiting.items()) if _may_overlap(load, step)]
        done.append(step)
    return [*done, *waiting.values()]


def without_round_trips(loop: Step) -> Step:
    """In a loop's body, a word that would be stored, loaded again at once and then overwritten stays in registers."""
    body, dropped, names = loop.body, set[int](), dict[Value, Value]()
    if any(step.body for step in body) or len({at.strides for step in body for at in step.addresses}) > 1:
        return loop
    for first, store in enumerate(body):
        if store.opcode is Opcode.STORE:
            later = (at for at in range(first + 1, len(body)) if body[at].addresses and _may_overlap(store, body[at]))
            places = list(islice(later, 2))
            accesses = [(body[at].opcode, body[at].addresses, body[at].span) for at in places if body[at].is_access]
            wanted = [(opcode, store.addresses, store.span) for opcode in (Opcode.LOAD, Opcode.STORE)]
            if accesses == wanted and all(step.is_access for step in body[first : places[0]]):
                dropped |= {first, places[0]}
                names[body[places[0]].results[0]] = names.get(store.operands[0], store.operands[0])

    def renamed(values: Sequence[Value]) -> tuple[Value, ...]:
        return tuple(names.get(value, value) for value in values)

    kept = [step._replace(operands=renamed(step.operands)) for at, step in enumerate(body) if at not in dropped]
    return loop._replace(body=kept, detail=replace(loop.detail, following=renamed(loop.detail.following)))
