"""Makes one subroutine of all calls of the spec's functions that do the same. Other calls give way to their steps."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence

from ...compiler.ir.program import Opcode, Value
from ...compiler.ir.stretches import Column, Stretch, shared_body
from ...compiler.liveness import count_uses, last_uses
from ...support.sequences import grouped
from .steps import Address, Step, Subroutine, rewritten, walk

# A function of fewer steps is no larger than its call and the copies around it.
FEWEST_STEPS = 6
# How many plain steps these are worth.
_WEIGHTS = {Opcode.SBOX: 16, Opcode.PACKED: 16, Opcode.MUL: 8, Opcode.CALL: 0, Opcode.SPLIT: 0, Opcode.JOIN: 0}


class _Call(Stretch[Step]):
    """One call of a function of the spec, with the steps of all that it calls."""

    def __init__(self, step: Step) -> None:
        super().__init__(list(walk(step.body)))
        self.step, self._addresses = step, [address for each in self.ops for address in each.addresses]
        # The lowest address that it uses of each array.
        self.bases = {
            array: min(addresses, key=lambda at: at.offset)
            for array, addresses in grouped(self._addresses, lambda at: at.array).items()
        }

    @property
    def form(self) -> Hashable:
        """Calls that share a body must also nest alike, and keep the same distances within each array."""
        arrays = list(self.bases)
        places = [(arrays.index(at.array), at.offset - self.bases[at.array].offset) for at in self._addresses]
        return super().form, *[len(each.body) for each in self.ops], *places

    @property
    def weight(self) -> int:
        return sum(_WEIGHTS.get(step.opcode, 1) for step in self.ops)


def _height(step: Step) -> int:
    return 1 + max(map(_height, step.body)) if step.body else 0


def _pointers(calls: Sequence[_Call]) -> list[int]:
    """For each array, the one whose pointer serves it: the lowest of those that always lie equally far from it."""
    columns = list(zip(*(call.bases.values() for call in calls)))

    def keep_distance(first: Sequence[Address], second: Sequence[Address]) -> bool:
        distances = {a.offset - b.offset if a.root == b.root else None for a, b in zip(first, second)}
        return len(distances) == 1 and None not in distances

    order = sorted(range(len(columns)), key=lambda at: columns[at][0].offset)
    return [next(at for at in order if keep_distance(columns[at], column)) for column in columns]


def _overwritten(call: _Call, given: Sequence[Value], results: Sequence[Value]) -> dict[Value, Value]:
    """For the words that a call makes: the given one in whose registers a two-operand machine would leave each."""
    ends = last_uses(call.ops, results)
    origins: dict[Value, Value] = {value: value for value in given}
    for at, step in enumerate(call.ops):
        # A look-up can put its result anywhere.
        operands = () if step.opcode in (Opcode.TABLE, Opcode.LOOK_UP) else step.operands
        dying = [origins[each] for each in operands if ends[each] == at and each in origins]
        origins.update(zip(step.results, dying * len(step.results) if step.opcode is Opcode.SPLIT else dying))
    return origins


def _in_place(calls: Sequence[_Call], columns: Sequence[Column], wanted: set[int]) -> list[int]:
    """The results, in an order that lets each take the registers of the argument with its number.

    What one call hands to the next must come back to the same place. Otherwise a result stays where it is computed.
    """
    places = {call.made[at]: at for call in calls for at in wanted}
    handed = Counter((number, places[value]) for number, c in enumerate(columns) for value in c if value in places)
    firsts = [column[-1] for column in columns]
    origins = _overwritten(calls[-1], firsts, [calls[-1].made[at] for at in wanted])
    computed = [(firsts.index(origins[made]), at) for at in sorted(wanted) if (made := calls[-1].made[at]) in origins]
    order: dict[int, int] = {}
    anywhere = ((number, at) for number in range(len(wanted)) for at in sorted(wanted))
    for number, at in (*(pair for pair, _ in handed.most_common()), *computed, *anywhere):
        if number < len(wanted) and number not in order and at not in order.values():
            order[number] = at
    return [order[number] for number in sorted(order)]


def _closed(
    calls: Sequence[_Call], outside: Counter[Value], births: Mapping[Value, int]
) -> tuple[Subroutine, Iterator[Step]]:
    """The subroutine, and the step that stands for each call. `outside` counts the uses of values anywhere.

    Arguments come in the order of their `births`, which is how an earlier subroutine gives them.
    """
    first, wanted = calls[0], set[int]()
    for call in calls:
        inside = count_uses(call.ops)
        wanted.update(at for at, value in enumerate(call.made) if outside[value] > inside[value])
    shared = shared_body(calls, lambda column: births.get(column[-1], len(births)))
    serving, bases, steps = _pointers(calls), list(first.bases.values()), iter(shared.ops)
    pointers, served = sorted(set(serving)), dict(zip(first.bases, serving))

    def from_pointer(at: Address) -> Address:
        return Address(pointers.index(served[at.array]), at.offset - bases[served[at.array]].offset, at.array)

    body = rewritten(first.step.body, lambda old: next(steps)._replace(addresses=(*map(from_pointer, old.addresses),)))
    given = _in_place(calls, shared.arguments, wanted)
    subroutine = Subroutine(first.step.detail, body, shared.parameters, tuple(shared.made[at] for at in given))

    def calling(number: int, call: _Call) -> Step:
        own, operands = list(call.bases.values()), tuple(column[number] for column in shared.arguments)
        # A pointer that serves several arrays may overlap any.
        addresses = tuple(own[at] if serving.count(at) == 1 else own[at]._replace(array=None) for at in pointers)
        return Step(Opcode.CALL, tuple(call.made[at] for at in given), operands, subroutine, addresses=addresses)

    return subroutine, map(calling, range(len(calls)), calls)


def with_subroutines(routines: Sequence[Subroutine]) -> list[Subroutine]:
    """Changes the routines, and gives their subroutines. Callers come first, so that calls are counted only once."""
    found: list[Subroutine] = []
    for height in range(max((_height(step) for each in routines for step in each.body), default=0), 0, -1):
        bodies = [*routines, *found]
        steps = [step for each in bodies for step in each.body]
        outside = count_uses(walk(steps), (value for each in bodies for value in each.results))
        made = (value for each in bodies for value in (*each.parameters, *Stretch(list(walk(each.body))).made))
        births: dict[Value, int] = {value: at for at, value in enumerate(made)}
        all_calls = [_Call(step) for step in steps if _height(step) == height]
        replacements = {id(call.step): call.step.body for call in all_calls}
        for calls in grouped(all_calls, lambda call: call.form).values():
            if len(calls) > 1 and calls[0].weight >= FEWEST_STEPS:
                subroutine, callers = _closed(calls, outside, births)
                found.append(subroutine)
                replacements.update((id(call.step), [step]) for call, step in zip(calls, callers))
        for each in bodies:
            each.body = [new for step in each.body for new in replacements.get(id(step), [step])]
    return found
