"""`StreamCipher`: a spec's three functions on a state, with its sizes and known answers."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import cycle
from math import gcd, lcm
from random import Random
from typing import Any, Literal, NamedTuple

from ...support.errors import InputError, quoted
from .arguments import check_name_and_order, check_size
from .bits import Bits
from .stream_state import State, Traced
from .stream_trace import Array, Input, Memory, Output, Shift, Trace

MAX_STATE_BYTES = 8192
MAX_INPUT_BITS = 1024
MAX_FIELD_BITS = 1024
# Steps are run in blocks. A block should have the first of these sizes, or the second if its steps have numbers.
USUAL_BLOCK_BYTES, NUMBERED_BLOCK_BYTES, MAX_BLOCK_BYTES = 32, 64, 248
MAX_BLOCKS_A_PERIOD = 128
# How far into the stream a vector may lie.
MAX_OFFSET = 1 << 20


class Vector(NamedTuple):
    key: bytes
    iv: bytes
    stream: bytes
    offset: int = 0


class Traces(NamedTuple):
    set_key: Trace
    set_iv: Trace
    # They take turns. Each gives the same number of bytes.
    blocks: Sequence[Trace]
    block_bytes: int


@dataclass(frozen=True, eq=False)
class StreamCipher:
    """A stream cipher as its paper defines it. It is traced, and held to its vectors, when it is first used."""

    name: str
    _: KW_ONLY
    key_bits: int
    iv_bits: int
    # How the key, the IV and each piece of keystream, each read as one number, lie in memory.
    byte_order: Literal["big", "little"]
    # For each field, its width in bits; or for a list of words, the list of their widths.
    state: Mapping[str, int | Sequence[int]]
    set_key: Callable[[Any, Bits], None]
    set_iv: Callable[[Any, Bits], None]
    # From the state, which it changes, to the next piece of keystream. With a period, it also takes its number.
    step: Callable[..., Bits]
    # After so many steps, their numbers start again from 0.
    period: int = 1
    # The key, the IV and some keystream, as bytes or in hex; and the keystream's offset, unless that is 0.
    vectors: Sequence[Sequence[bytes | str | int]] = ()
    summary: str = ""

    def __post_init__(self) -> None:
        check_name_and_order("StreamCipher", self.name, self.byte_order)
        for name, bits in (("key_bits", self.key_bits), ("iv_bits", self.iv_bits)):
            check_size(name, bits, unit=8, least=8, most=MAX_INPUT_BITS)
        if not isinstance(self.period, int) or self.period < 1:
            raise InputError(f"period must be a whole number from 1 up, not {self.period}")
        if not isinstance(self.state, Mapping) or not self.state:
            raise InputError('state takes the widths of its fields, as in {"counter": 64, "words": [32] * 16}')
        size = sum(array.count * -(-array.width // 8) for array in self._arrays.values())
        if size > MAX_STATE_BYTES:
            raise InputError(f"the state has {size:,} bytes; the limit is {MAX_STATE_BYTES:,}")
        object.__setattr__(self, "vectors", tuple(map(self._vector, enumerate(self.vectors, 1))))

    @property
    def key_bytes(self) -> int:
        return self.key_bits // 8

    @property
    def iv_bytes(self) -> int:
        return self.iv_bits // 8

    @property
    def block_bytes(self) -> int:
        """How much keystream the code makes at a time."""
        return self._traces.block_bytes

    def keystream(self, key: bytes, iv: bytes, length: int) -> bytes:
        """The first bytes of the stream, computed from the spec."""
        if (len(key), len(iv)) != (self.key_bytes, self.iv_bytes):
            raise InputError(f"{self.name} takes a key of {self.key_bytes} bytes and an IV of {self.iv_bytes}")
        return self._stream(self._traces, self._keyed(self._traces, key), iv, length)

    @property
    def _known(self) -> list[Vector]:
        return [each for each in self.vectors if isinstance(each, Vector)]

    def _vector(self, numbered: tuple[int, Sequence[Any]]) -> Vector:
        number, given = numbered
        try:
            vector = Vector(*(bytes.fromhex(each) if isinstance(each, str) else each for each in given))  # type: ignore[arg-type]
        except (TypeError, ValueError):
            vector = None
        if vector is None or [*map(type, vector)] != [bytes, bytes, bytes, int] or not vector.stream:
            raise InputError(f"vector {number} must be the key, the IV and some keystream, as bytes or in hex")
        if (len(vector.key), len(vector.iv)) != (self.key_bytes, self.iv_bytes):
            raise InputError(f"vector {number} needs a key of {self.key_bytes} bytes and an IV of {self.iv_bytes}")
        if not 0 <= vector.offset <= MAX_OFFSET:
            raise InputError(f"the offset of vector {number} must be from 0 to {MAX_OFFSET:,}")
        return vector

    @cached_property
    def _arrays(self) -> dict[str, Array]:
        arrays = {}
        for name, declared in self.state.items():
            widths = list(declared) if isinstance(declared, Sequence) else [declared]
            if not str(name).isidentifier() or name.startswith("_"):
                raise InputError(f"the field {quoted(str(name))} needs a name that starts with a letter")
            if not widths or widths.count(widths[0]) < len(widths) or widths[0] not in range(1, MAX_FIELD_BITS + 1):
                raise InputError(f"the field {name} takes a width from 1 to {MAX_FIELD_BITS}, or a list of equal ones")
            arrays[name] = Array(name, len(widths), widths[0])
        return arrays

    def _state(self, trace: Trace) -> State:
        lists = frozenset(name for name, declared in self.state.items() if isinstance(declared, Sequence))
        return State({name: Traced(trace, array) for name, array in self._arrays.items()}, lists)

    def _traced_set_up(self, function: Callable[[Any, Bits], None], width: int) -> Trace:
        trace = Trace()
        given, state = trace.leaf(width), self._state(trace)
        trace.add(Input(given._node))
        trace.follow(function, state, given)
        return trace

    def _traced_steps(self, numbers: range) -> tuple[Trace, list[int]]:
        """The trace, and the width of each piece."""
        trace, widths = Trace(), []
        state = self._state(trace)
        for number in numbers:
            piece = trace.follow(self.step, state, *([number % self.period] if self.period > 1 else []))
            if not isinstance(piece, Bits) or piece.width % 8 or piece.width > 8 * MAX_BLOCK_BYTES:
                raise InputError(f"step must return from 1 to {MAX_BLOCK_BYTES} whole bytes of keystream, as one Bits")
            trace.add(Output(piece._node), piece._node)
            widths.append(piece.width)
        return trace, widths

    def _steps_a_block(self, trace: Trace, size: int) -> int:
        """The steps of a block: enough to renew each shift register, if that fits. The trace is of one step."""
        moved = Counter[Array]()
        for event in trace.events:
            if isinstance(event, Shift):
                moved[event.array] += event.distance
        steps = lcm(*(array.count // gcd(array.count, distance) for array, distance in moved.items()))
        usual = NUMBERED_BLOCK_BYTES if self.period > 1 else USUAL_BLOCK_BYTES
        steps = steps if steps * size <= MAX_BLOCK_BYTES else 1
        return steps * -(-usual // (steps * size))

    @cached_property
    def _traces(self) -> Traces:
        one_step, (step_bits,) = self._traced_steps(range(1))
        size = step_bits // 8
        steps = self._steps_a_block(one_step, size)
        if (count := self.period // gcd(self.period, steps)) > MAX_BLOCKS_A_PERIOD:
            limit = f"the limit is {MAX_BLOCKS_A_PERIOD}"
            raise InputError(f"a period of {self.period} steps takes {count} blocks of {steps} steps; {limit}")
        set_ups = self._traced_set_up(self.set_key, self.key_bits), self._traced_set_up(self.set_iv, self.iv_bits)
        blocks = [self._traced_steps(range(first, first + steps)) for first in range(0, count * steps, steps)]
        if any(width != 8 * size for _, widths in blocks for width in widths):
            raise InputError("every step must return the same number of bytes")
        traces = Traces(*set_ups, [trace for trace, _ in blocks], steps * size)
        self._check_state(traces, one_step)
        for number, (key, iv, wanted, offset) in enumerate(self._known, 1):
            if (stream := self._stream(traces, self._keyed(traces, key), iv, offset + len(wanted))[offset:]) != wanted:
                raise InputError(f"{self.name} fails vector {number}: it gives {stream.hex()}, not {wanted.hex()}")
        return traces

    def _keyed(self, traces: Traces, key: bytes, seed: int = 0) -> Memory:
        """The memory after set_key. Before that, it holds random bits."""
        random = Random(seed)
        memory = {each: [random.getrandbits(each.width) for _ in range(each.count)] for each in self._arrays.values()}
        traces.set_key.run(memory, int.from_bytes(key, self.byte_order))
        return memory

    def _blocks(self, traces: Traces, memory: Memory) -> Iterator[bytes]:
        for block in cycle(traces.blocks):
            yield b"".join(number.to_bytes(width // 8, self.byte_order) for number, width in block.run(memory))

    def _stream(self, traces: Traces, memory: Memory, iv: bytes, length: int) -> bytes:
        traces.set_iv.run(memory, int.from_bytes(iv, self.byte_order))
        blocks = self._blocks(traces, memory)
        return b"".join(next(blocks) for _ in range(0, length, traces.block_bytes))[:length]

    def _check_state(self, traces: Traces, one_step: Trace) -> None:
        """Refuses a stream that does not depend on the last key and the last IV alone."""
        key, iv, length = (
            Random(0).randbytes(self.key_bytes),
            Random(1).randbytes(self.iv_bytes),
            4 * traces.block_bytes,
        )
        memory = self._keyed(traces, key)
        first = self._stream(traces, memory, iv, length)
        if first != self._stream(traces, self._keyed(traces, key, seed=1), iv, length):
            raise InputError(f"{self.name} reads a part of the state that neither set_key nor set_iv has written")
        if first != self._stream(traces, memory, iv, length):
            raise InputError(f"a second set_iv of {self.name} gives another stream; keep the key in a field of its own")
        traces.set_iv.run(memory, int.from_bytes(iv, self.byte_order))
        if not first.startswith(next(self._blocks(traces._replace(blocks=[one_step]), memory))):
            raise InputError(f"the step of {self.name} changes a variable of Python's; make that a field of the state")
