"""Proves assembled routines equal to a stream cipher's spec. ciphers/proving.py has the method.

A cipher that suits the solver's logic goes there first, since that one also finds rare faults. The sparse logic takes
what is left: long set-ups, look-ups in the state, and products of several registers.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from operator import xor

from ...specs.gf2 import transpose
from ...support.sequences import chunks
from ...verify.symbolic.bits import Bit, Bits, NoVerdictError, constant, number_of
from ...verify.symbolic.logic import MAX_ATOMS, Logic
from ...verify.symbolic.sparse import SparseLogic
from ...verify.symbolic.words import BitWords
from ..calls import Call
from ..proving import Order, bits_of_node
from ..spec.graph import Kind, Node
from ..spec.stream_cipher import StreamCipher
from ..spec.stream_trace import Array, Input, LookUp, Output, Read, Shift, Trace, Write
from ..symbolic_calls import Caller, FailingInputs, failing_inputs

# The spec may take this share of the solver's gates. The rest is for those that the code makes in other ways.
SHARE_OF_GATES = 0.6
# After so long, the solver gives way to the sparse logic. Shipped ciphers take it less than a tenth of that.
SOLVER_SECONDS = 120.0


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

    def _read(self, event: Read, offset: Sequence[Bit]) -> Sequence[Bit]:
        words = self._array(event.array)
        if (number := number_of(offset)) is not None:
            return words[event.element + number]
        cut, tables = min(self.logic.cut_at(offset), key=lambda found: len(found[0].inputs))
        distances = transpose(tables, 1 << len(cut.inputs))
        rows = {at: tuple(words[event.element + distance]) for at, distance in enumerate(distances)}
        return self.logic.look_up(cut.inputs, rows)

    def run(self, trace: Trace, given: Bits = ()) -> Bits:
        """Plays a trace as `Trace.run` does, and gives the keystream as it lies in memory."""
        values, stream = _Values(), list[Bit]()
        for event in trace.events:
            self.logic.check_time()
            if isinstance(event, Node):
                values[event] = bits_of_node(self.words, event, values)
            elif isinstance(event, Read):
                values[event.node] = list(self._read(event, values[event.offset] if event.offset else ()))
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


def _suits_solver(traces: Sequence[Trace], register_bits: int) -> bool:
    """Whether the gates fit the solver's logic: roughly one for each bit of a look-up or a nonlinear operation."""
    gates = 0
    for event in (event for trace in traces for event in trace.events):
        if isinstance(event, Read) and event.offset:
            return False
        if isinstance(event, LookUp):
            gates += event.node.width
        elif isinstance(event, Node) and event.is_nonlinear:
            if event.kind is Kind.MULTIPLY and event.width > register_bits:
                return False
            gates += event.width
    return gates <= SHARE_OF_GATES * MAX_ATOMS


def _decided(
    refute: Callable[[Logic], FailingInputs | None], traces: Sequence[Trace], caller: Caller, deadline: float
) -> FailingInputs | None:
    if _suits_solver(traces, caller.program.target.word_bits):
        logic = Logic(deadline)
        with suppress(NoVerdictError), logic.limited(SOLVER_SECONDS):
            return refute(logic)
    return refute(SparseLogic(deadline))


def proved_lengths(spec: StreamCipher) -> list[int]:
    """The lengths of calls in a row that each end inside a block. They go through a period, and into the next."""
    return [1] + [spec.block_bytes] * len(spec._traces.blocks)


def refute_stream(
    spec: StreamCipher, caller: Caller, calls: Mapping[str, Call], state_bytes: int, deadline: float
) -> FailingInputs | None:
    """Inputs that refute set_key, set_iv and the `proved_lengths` of xor. Their buffers are "state" and "block"."""
    lengths, traces = proved_lengths(spec), spec._traces
    blocks = [*traces.blocks, traces.blocks[0]]

    def refute(logic: Logic) -> FailingInputs | None:
        widths = {"key": spec.key_bits, "iv": spec.iv_bits, "data": 8 * sum(lengths)}
        inputs, reference = {name: logic.word(name, width) for name, width in widths.items()}, _Reference(logic, spec)
        reference.run(traces.set_key, inputs["key"])
        reference.run(traces.set_iv, inputs["iv"])
        stream = [bit for block in blocks for bit in reference.run(block)]

        state, encrypted = logic.word("state", 8 * state_bytes), list[Bit]()
        for routine, given in (("set_key", "key"), ("set_iv", "iv")):
            state = caller.after(logic, calls[routine], {"state": state, "block": inputs[given]})["state"]
        for length in lengths:
            data = inputs["data"][len(encrypted) :][: 8 * length]
            after = caller.after(logic, calls["xor"], {"state": state, "block": data})
            state = after["state"]
            encrypted += after["block"]
        return failing_inputs(logic, map(xor, encrypted, map(xor, inputs["data"], stream)), inputs)

    return _decided(refute, [traces.set_key, traces.set_iv, *blocks], caller, deadline)


def refute_block(spec: StreamCipher, caller: Caller, call: Call, deadline: float) -> FailingInputs | None:
    """Inputs that refute a routine which writes one block, and whose state is one list of little-endian words."""
    (array,), block = spec._arrays.values(), spec._traces.blocks[0]

    def refute(logic: Logic) -> FailingInputs | None:
        state, reference = logic.word("state", array.count * array.width), _Reference(logic, spec)
        reference.memory[array] = list(chunks(state, array.width))
        wanted = reference.run(block) + tuple(bit for word in reference.memory[array] for bit in word)
        after = caller.after(logic, call, {"state": state, "block": logic.word("block", 8 * spec.block_bytes)})
        return failing_inputs(logic, map(xor, after["block"] + after["state"], wanted), {"state": state})

    return _decided(refute, [block], caller, deadline)
