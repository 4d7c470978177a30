"""How often and how long the values of straight-line code are used, in the IR or in any form that leads to it.

Position i lies just before step i. What is `kept` is used after the last step.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Protocol, TypeVar

Value = TypeVar("Value", bound=Hashable)
Operand_co = TypeVar("Operand_co", covariant=True)


class Reader(Protocol[Operand_co]):
    @property
    def operands(self) -> Sequence[Operand_co]: ...


def count_uses(steps: Iterable[Reader[Value]], kept: Iterable[Value] = ()) -> Counter[Value]:
    return Counter([*kept, *[operand for step in steps for operand in step.operands]])


def last_uses(steps: Sequence[Reader[Value]], kept: Iterable[Value]) -> dict[Value, int]:
    """For each value that is used: the last position at which it is alive."""
    ends = {operand: at for at, step in enumerate(steps) for operand in step.operands}
    ends.update(dict.fromkeys(kept, len(steps)))
    return ends


def live_sizes(
    steps: int, births: Mapping[Value, int], ends: Mapping[Value, int], size_of: Callable[[Value], int]
) -> list[int]:
    """For each position among so many steps: the size of all that is alive. A value with no birth is there at first."""
    changes = [0] * (steps + 2)
    for value, end in ends.items():
        size = size_of(value)
        changes[births.get(value, 0)] += size
        changes[end + 1] -= size
    return list(accumulate(changes[:-1]))
