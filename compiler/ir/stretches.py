"""Stretches of operations that do the same to different values, and the one body that can stand for them all.

Subroutines and loops are both made this way, of the IR's operations or of the steps that lead to them.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from .program import Constant, Opcode, Value, Variable

# The values that one use has, stretch after stretch.
Column = tuple[Value, ...]


class Operation(Protocol):
    @property
    def opcode(self) -> Opcode: ...

    @property
    def detail(self) -> Any: ...

    @property
    def results(self) -> tuple[Variable, ...]: ...

    @property
    def operands(self) -> tuple[Value, ...]: ...

    def _replace(self, *, results: tuple[Variable, ...], operands: tuple[Value, ...]) -> Self: ...


AnyOp = TypeVar("AnyOp", bound=Operation)


def kind_of(op: Operation) -> Hashable:
    """What an operation does, to whichever values."""
    return op.opcode, op.detail, *[value.bits for value in (*op.results, *op.operands)]


class Stretch(Generic[AnyOp]):
    """Some operations, taken apart into what others must have in common with them and what may differ."""

    def __init__(self, ops: Sequence[AnyOp]) -> None:
        self.ops, self.made = ops, [result for op in ops for result in op.results]
        numbers: dict[Value, int] = {value: at for at, value in enumerate(self.made)}
        operands = [operand for op in ops for operand in op.operands]
        # For each use of a value: its place among those that are made here, if it is one of them.
        self.wiring = tuple([numbers.get(operand) for operand in operands])
        # One for each other use: of a value from outside, or of a constant.
        self.taken = [operand for operand in operands if operand not in numbers]

    @property
    def form(self) -> Hashable:
        """Stretches of one form can share a body."""
        return *map(kind_of, self.ops), self.wiring

    @property
    def values(self) -> list[Value]:
        return [*self.taken, *self.made]

    def with_values(self, taken: Iterable[Value], made: Iterable[Variable]) -> Iterator[AnyOp]:
        """The operations, with other values in the places of `self.taken` and `self.made`."""
        given = iter(taken)
        names: dict[Value, Variable] = dict(zip(self.made, made, strict=True))
        for op in self.ops:
            operands = tuple([names[each] if each in names else next(given) for each in op.operands])
            yield op._replace(results=tuple([names[each] for each in op.results]), operands=operands)


def columns_of(stretches: Iterable[Stretch[AnyOp]]) -> list[Column]:
    return list(zip(*(each.taken for each in stretches)))


class SharedBody(NamedTuple, Generic[AnyOp]):
    """The body of a subroutine. Its variables are all its own."""

    parameters: tuple[Variable, ...]
    ops: list[AnyOp]
    # For each parameter, its argument in each call.
    arguments: list[Column]
    # What stands for each value that a call makes.
    made: list[Variable]


def shared_body(calls: Sequence[Stretch[AnyOp]], place: Callable[[Column], int]) -> SharedBody[AnyOp]:
    """For stretches of one form. A constant that all take stays inside, and the parameters are sorted by `place`."""
    columns = columns_of(calls)
    varying = (each for each in dict.fromkeys(columns) if len(set(each)) > 1 or not isinstance(each[0], Constant))
    parameters = {column: Variable(column[0].bits, column[0].type) for column in sorted(varying, key=place)}
    made = [value.fresh() for value in calls[0].made]
    ops = calls[0].with_values((parameters.get(column, column[0]) for column in columns), made)
    return SharedBody(tuple(parameters.values()), list(ops), list(parameters), made)
