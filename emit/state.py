"""How C passes a kernel its operands: in one array, which is updated in place."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from ..isa.kernel import Kernel
from .text import signed_names


@dataclass(frozen=True)
class State:
    """The array through which C passes operands. Input i is its element i."""

    kernel: Kernel
    bits: int
    length: int
    # The element of each output.
    outputs: tuple[int, ...]

    def prototype(self, name: str, element: str = "") -> str:
        return f"void {name}({element or c_type(self.bits)} state[{self.length}])"

    def description(self) -> list[str]:
        def listed(names: Sequence[str], elements: Sequence[int], complemented: Sequence[int]) -> str:
            pairs = zip(elements, signed_names(names, complemented))
            return ", ".join(f"state[{at}] = {name}" for at, name in pairs)

        kernel, spec = self.kernel, self.kernel.spec
        rest = set(range(self.length)) - {*self.outputs, *spec.kept}
        lines = [
            f"On entry:    {listed(spec.input_names, range(self.length), kernel.complemented_inputs)}",
            f"On exit:     {listed(spec.output_names, self.outputs, kernel.complemented_outputs)}",
        ]
        if rest:
            lines.append(f"Overwrites:  {', '.join(f'state[{at}]' for at in sorted(rest))}")
        return lines


def c_type(bits: int) -> str:
    return f"uint{max(8, 1 << (bits - 1).bit_length())}_t"


def state_of(kernel: Kernel) -> State:
    """A kernel's array. An output takes the element of the input of its name, or else the first that is free."""
    spec, word = kernel.spec, kernel.target.word_bits
    bits, inputs = spec.bits or len(kernel.inputs[0]) * word, list(spec.input_names)
    if kernel.operands_in_memory:
        outputs = [kernel.memory.index(group[0]) for group in kernel.outputs]
    else:
        taken = {*spec.kept, *(inputs.index(name) for name in spec.output_names if name in inputs)}
        free = (at for at in itertools.count() if at not in taken)
        outputs = [inputs.index(name) if name in inputs else next(free) for name in spec.output_names]
    # Once the inputs are in registers, the same array serves as scratch memory.
    return State(kernel, bits, max(len(inputs), max(outputs) + 1, -(-kernel.memory_words * word // bits)), (*outputs,))


def c_header(name: str, lines: Sequence[str]) -> list[str]:
    guard = f"SLICESMITH_{name.upper()}_H"
    return [f"#ifndef {guard}", f"#define {guard}", "", "#include <stdint.h>", "", *lines, "", "#endif"]
