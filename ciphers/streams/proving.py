"""Proves assembled routines equal to a stream cipher's spec. ciphers/proving.py has the method."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from operator import xor

from ...support.sequences import chunks
from ...verify.symbolic.bits import Bit, Bits, NoVerdictError, constant
from ...verify.symbolic.logic import MAX_ATOMS, Logic
from ...verify.symbolic.words import BitWords
from ..calls import Call
from ..proving import Order, bits_of_node
from ..spec.graph import Kind, Node
from ..spec.stream_cipher import StreamCipher
from ..spec.stream_trace import Array, Input, LookUp, Output, Read, Shift, Trace, Write
from ..symbolic_calls import Caller, FailingInputs, failing_inputs

# The spec may take this share of the prover's gates. The rest is for those that the code makes in other ways.
SHARE_OF_GATES = 0.6


class _Values(dict[Node, list[Bit]]):
    def __missing__(self, node: Node) -> list[Bit]:
        """Constants are no events."""
        return list(constant(node.constant or 0, node.width))


class _Reference:
    """The spec's state, on unknown bits."""

    def __init__(self, logic: Logic, spec: StreamCipher) -> None:
        self.logic, self.spec, self.words = logic, spec, BitWords(logic)
        self.memory: dict[Array, list[Sequence[Bit]]] = {}
        self.order = Order.of_bytes(spec.byte_order)

    def _array(self, array: Array) -> list[Sequence[Bit]]:
        """What nothing has written is unknown."""
        if array not in self.memory:
            self.memory[array] = list(chunks(self.logic.word(array, array.count * array.width), array.width))
        return self.memory[array]

    def _entry(self, event: LookUp, index: Sequence[Bit]) -> list[Bit]:
        planes = (tuple(entry >> at & 0xFF for entry in event.entries) for at in range(0, event.node.width, 8))
        return [bit for plane in planes for bit in self.logic.substitute(tuple(index), plane, 8)]

    def run(self, trace: Trace, given: Bits = ()) -> Bits:
        """As `Trace.run`. It gives the keystream as it lies in memory."""
        values, stream = _Values(), list[Bit]()
        for event in trace.events:
            self.logic.check_time()
            if isinstance(event, Node):
                values[event] = bits_of_node(self.words, event, values)
            elif isinstance(event, Read):
                values[event.node] = list(self._array(event.array)[event.element])
            elif isinstance(event, Write):
                self._array(event.array)[event.element] = values[event.node]
            elif isinstance(event, Shift):
                words = self._array(event.array)
                words[:] = words[event.distance :] + words[: event.distance]
            elif isinstance(event, LookUp):
                values[event.node] = self._entry(event, values[event.at])
            elif isinstance(event, Input):
                values[event.node] = list(self.order.read(given))
            elif isinstance(event, Output):
                stream += self.order.write(tuple(values[event.node]))
        return tuple(stream)


def _gates(traces: Iterable[Trace]) -> int:
    """Roughly: one for each bit of a look-up or of a nonlinear operation."""
    events = [event for trace in traces for event in trace.events]
    looked_up = sum(event.node.width for event in events if isinstance(event, LookUp))
    return looked_up + sum(event.width for event in events if isinstance(event, Node) and event.is_nonlinear)


def _refuse_what_is_out_of_reach(spec: StreamCipher, register_bits: int) -> None:
    traces = spec._traces
    for event in (event for trace in (traces.set_key, traces.set_iv, *traces.blocks) for event in trace.events):
        if isinstance(event, Read) and event.offset:
            raise NoVerdictError(f"{spec.name} looks secrets up in its own state, which the prover cannot follow")
        if isinstance(event, Node) and event.kind is Kind.MULTIPLY and event.width > register_bits:
            raise NoVerdictError(f"{spec.name} has a product of several registers, which the prover cannot follow")
    if (
        gates := _gates([traces.set_key, traces.set_iv, *islice(cycle(traces.blocks), 2)])
    ) > SHARE_OF_GATES * MAX_ATOMS:
        raise NoVerdictError(f"the set-up and two blocks of {spec.name} take about {gates:,} gates, which is too many")


def proved_lengths(spec: StreamCipher) -> tuple[int, int]:
    """Of two calls in a row. The first ends inside a block, and the second inside the next."""
    return 1, spec.block_bytes


def refute_stream(
    logic: Logic, spec: StreamCipher, caller: Caller, calls: Mapping[str, Call], state_bytes: int
) -> FailingInputs | None:
    """For set_key, set_iv and two calls of xor, from any state. Each takes the buffers "state" and "block"."""
    _refuse_what_is_out_of_reach(spec, caller.program.target.word_bits)
    lengths, reference, traces = proved_lengths(spec), _Reference(logic, spec), spec._traces
    widths = {"key": spec.key_bits, "iv": spec.iv_bits, "data": 8 * sum(lengths)}
    inputs = {name: logic.word(name, width) for name, width in widths.items()}
    reference.run(traces.set_key, inputs["key"])
    reference.run(traces.set_iv, inputs["iv"])
    blocks = islice(cycle(traces.blocks), 2)
    stream = [bit for block in blocks for bit in reference.run(block)]

    state, encrypted = logic.word("state", 8 * state_bytes), list[Bit]()
    for routine, given in (("set_key", "key"), ("set_iv", "iv")):
        state = caller.after(logic, calls[routine], {"state": state, "block": inputs[given]})["state"]
    for length in lengths:
        after = caller.after(
            logic, calls["xor"], {"state": state, "block": inputs["data"][len(encrypted) :][: 8 * length]}
        )
        state, encrypted = after["state"], [*encrypted, *after["block"]]
    return failing_inputs(logic, map(xor, encrypted, map(xor, inputs["data"], stream)), inputs)


def refute_block(logic: Logic, spec: StreamCipher, caller: Caller, call: Call) -> FailingInputs | None:
    """For a routine that writes one block, where the state is the spec's one list of little-endian words."""
    (array,), reference = spec._arrays.values(), _Reference(logic, spec)
    state = logic.word("state", array.count * array.width)
    reference.memory[array] = list(chunks(state, array.width))
    wanted = reference.run(spec._traces.blocks[0]) + tuple(bit for word in reference.memory[array] for bit in word)
    after = caller.after(logic, call, {"state": state, "block": logic.word("block", 8 * spec.block_bytes)})
    return failing_inputs(logic, map(xor, after["block"] + after["state"], wanted), {"state": state})
