"""What a kernel promises, stated once for solver terms and for a simulator's numbers."""

from collections.abc import Iterator, Mapping, Sequence

from ..isa.domain import Domain, Value, join, resized, split
from ..isa.kernel import Kernel
from ..isa.meaning import Node
from ..sboxes.masked import MaskedSbox

State = Mapping[str, Value]


def operand_bits(kernel: Kernel) -> int:
    return kernel.spec.bits or len(kernel.inputs[0]) * kernel.target.word_bits


def entry_state(kernel: Kernel, domain: Domain, inputs: Sequence[Value], noise: State) -> dict[str, Value]:
    """`noise` everywhere, except where the inputs and the constants lie."""
    word, bits = kernel.target.word_bits, operand_bits(kernel)
    state = dict(noise) | {name: domain.constant(value, word) for name, value in kernel.constants.items()}
    for index, (places, value) in enumerate(zip(kernel.inputs, inputs)):
        room = len(places) * word
        if index in kernel.complemented_inputs:
            value ^= domain.constant(-1, bits)
        if bits < room:
            upper = domain.constant(0, room) if kernel.spec.clean else join(domain, [noise[p] for p in places], word)
            value = domain.apply(
                Node("cat", room),
                (domain.apply(Node("slice", room - bits, number=bits), (upper,), (room,)), value),
                (room - bits, bits),
            )
        state.update(zip(places, split(domain, value, word, len(places))))
    return state


def with_address(kernel: Kernel, domain: Domain, state: State, address: int) -> dict[str, Value]:
    word = kernel.target.word_bits
    return {
        **state,
        **{name: domain.constant(address >> word * i, word) for i, name in enumerate(kernel.pointer)},
    }


def _outputs(kernel: Kernel, domain: Domain, after: State) -> list[tuple[str, Value]]:
    """The name and the value of each output. That of a shared one is the XOR of its shares."""
    spec = kernel.spec
    values = [join(domain, [after[place] for place in places], kernel.target.word_bits) for places in kernel.outputs]
    if isinstance(spec, MaskedSbox):
        return list(zip(spec.plain.output_names, (first ^ second for first, second in spec.output_pairs(values))))
    return list(zip(spec.output_names, values, strict=True))


def promises(
    kernel: Kernel, domain: Domain, inputs: Sequence[Value], before: State, after: State
) -> Iterator[tuple[str, Value, Value]]:
    """Each promise's subject, the value that it should have, and the value that it has."""
    bits = operand_bits(kernel)
    results = kernel.spec.evaluate(domain, inputs, bits)
    for index, ((name, actual), wanted) in enumerate(zip(_outputs(kernel, domain, after), results, strict=True)):
        room = len(kernel.outputs[index]) * kernel.target.word_bits
        if index in kernel.complemented_outputs:
            wanted ^= domain.constant(-1, bits)
        if kernel.spec.clean:
            yield f"output {name}", resized(domain, wanted, bits, room), actual
        else:
            yield f"output {name}", wanted, resized(domain, actual, room, bits)
    may_change = {*kernel.clobbers, *kernel.flags, *(place for group in kernel.outputs for place in group)}
    for name in before:
        if name not in may_change:
            yield name, before[name], after[name]
