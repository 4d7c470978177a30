"""How a C function takes its buffers and numbers, so that one script can call functions of many forms."""

from collections.abc import Mapping
from typing import NamedTuple

from .buffers import Buffer, written
from .scripts import Number, Place, Script, Step

SIZE_T = "size_t"
# A pointer to a length that the function writes, as in NIST's interfaces. Its value is not looked at.
LENGTH_OUT = "length_out"


class Argument(NamedTuple):
    # The name of a buffer or a length, or a number in digits.
    name: str
    # Only for a length or a number.
    c_type: str = SIZE_T


class Signature(NamedTuple):
    function: str
    arguments: tuple[Argument, ...]

    @classmethod
    def of(cls, function: str, names: str) -> "Signature":
        return cls(function, tuple(map(Argument, names.split())))

    @property
    def names(self) -> set[str]:
        return {each.name for each in self.arguments}

    def describe(self) -> str:
        return f"{self.function}({', '.join(each.name for each in self.arguments)})"

    def has_made(self, step: Step) -> bool:
        """Whether the step calls this function, with the same fixed numbers."""
        fixed = (
            (Number(int(name), c_type), given)
            for (name, c_type), given in zip(self.arguments, step.arguments)
            if name.isdigit()
        )
        return step.function == self.function and all(own == given for own, given in fixed)

    def step(self, numbers: Mapping[str, int], offset: int = 0, succeeds: bool | None = None) -> Step:
        """What is no number is a buffer. Those of the data are passed from `offset` on."""
        arguments: list[Place | Number] = []
        for name, c_type in self.arguments:
            if name.isdigit() or name in numbers:
                arguments.append(Number(int(name) if name.isdigit() else numbers[name], c_type))
            else:
                arguments.append(Place(name, offset if name in ("data", "input", "output") else 0))
        return Step(self.function, arguments, succeeds)


def data_buffers(before: bytes, after: bytes | None) -> dict[str, Buffer]:
    """The buffers of data for a function that works in place, and for one that does not."""
    return {
        "data": Buffer(before, after, is_secret=True),
        "input": Buffer(before, before, is_secret=True),
        "output": written(len(before), after),
    }


def script_of(title: str, buffers: Mapping[str, Buffer], *steps: Step, is_published: bool = False) -> Script:
    """A script with only those of the buffers that the steps take."""
    offered = {LENGTH_OUT: Buffer(bytes(8), None, is_aligned=True), **buffers}
    places = (each.buffer for step in steps for each in step.arguments if isinstance(each, Place))
    return Script(title, {name: offered[name] for name in places}, steps, is_published)
