"""Runs an assembled stream cipher against its spec. Each call gets the state that the one before it has left."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from ...support.errors import VerificationError
from ...support.sequences import xor_bytes
from ...verify.routines import Call
from ...verify.simulators.simulation import Outcome
from ..checking import GUARD_BYTES, Bench, first_difference
from ..examples import TRACED
from ..spec.stream_cipher import StreamCipher

# No call gets more data, and no vector is run whose offset lies further into the stream.
MOST_BYTES_A_CALL, FURTHEST_OFFSET = 1024, 8192
ALIGNMENT = 8


class Exchange(NamedTuple):
    """One call, with its buffer before and after."""

    routine: str
    before: bytes
    after: bytes


class Session(NamedTuple):
    exchanges: Sequence[Exchange]
    is_published: bool = False


def _message(spec: StreamCipher, random: Random, key: bytes, iv: bytes, lengths: Sequence[int]) -> Iterator[Exchange]:
    stream = spec.keystream(key, iv, sum(lengths))
    yield Exchange("set_iv", iv, iv)
    for length in lengths:
        data = random.randbytes(length)
        yield Exchange("xor", data, xor_bytes(data, stream))
        stream = stream[length:]


def _in_calls(length: int) -> list[int]:
    return [min(MOST_BYTES_A_CALL, length - at) for at in range(0, length, MOST_BYTES_A_CALL)]


def sessions_of(spec: StreamCipher) -> list[Session]:
    """The first ones differ only in their secrets, and start with the calls whose cycles are reported."""
    random, size = Random(1), spec.block_bytes

    def session(key: bytes, *messages: tuple[bytes, Sequence[int]], is_published: bool = False) -> Session:
        exchanges = (each for iv, lengths in messages for each in _message(spec, random, key, iv, lengths))
        return Session([Exchange("set_key", key, key), *exchanges], is_published)

    def at_random(*messages: Sequence[int]) -> Session:
        return session(random.randbytes(spec.key_bytes), *((random.randbytes(spec.iv_bytes), m) for m in messages))

    return [
        *(at_random([size, 3, size]) for _ in range(TRACED)),
        at_random([0, 1, size - 2, 0, 1, 1, 2 * size + 19]),
        # A new IV drops what is left of a block.
        at_random([size + 5], [7, 16, 15, size]),
        at_random(_in_calls((len(spec._traces.blocks) + 2) * size + 1)),
        *(
            session(each.key, (each.iv, _in_calls(each.offset + len(each.stream))), is_published=True)
            for each in spec._known
            if each.offset <= FURTHEST_OFFSET
        ),
    ]


class StreamBench(Bench):
    def _staged(self, exchange: Exchange, state: bytes, random: Random, is_traced: bool) -> Call:
        """The state and the buffer lie between guards, the buffer at any address."""
        before = random.randbytes(ALIGNMENT) + state + random.randbytes(GUARD_BYTES + random.randrange(4))
        memory = before + exchange.before + random.randbytes(GUARD_BYTES)
        numbers = {2: len(exchange.before)} if exchange.routine == "xor" else {}
        symbol = f"{self.symbol}_{exchange.routine}"
        return Call(symbol, [ALIGNMENT, len(before)], memory, range(len(memory)), is_traced, numbers)

    def _state_after(self, exchange: Exchange, call: Call, outcome: Outcome) -> bytes:
        (start, buffer), size = call.offsets, self.plan.expanded_bytes
        state, wanted = outcome.ram[start : start + size], bytearray(call.data)
        wanted[start : start + size], wanted[buffer : buffer + len(exchange.after)] = state, exchange.after
        if outcome.ram != wanted:
            at, fault = first_difference(outcome.ram, bytes(wanted))
            place = f"at byte {at - buffer} of {len(exchange.after)}"
            raise VerificationError(f"in {self.harness.machine.name}, {call.symbol} leaves {fault}, {place}")
        return state

    def run_sessions(self, sessions: Sequence[Session]) -> dict[str, Outcome]:
        """Raises VerificationError if a call fails. Gives each routine's measured run, that of xor first."""
        random, measured = Random(2), dict[str, Outcome]()
        states = [random.randbytes(self.plan.expanded_bytes) for _ in sessions]
        for row in zip_longest(*(session.exchanges for session in sessions)):
            exchanges = {at: each for at, each in enumerate(row) if each}
            calls = [self._staged(each, states[at], random, at < TRACED) for at, each in exchanges.items()]
            outcomes = self.harness.run(calls)
            for (at, exchange), call, outcome in zip(exchanges.items(), calls, outcomes):
                states[at] = self._state_after(exchange, call, outcome)
                if at < TRACED and outcome.trace != outcomes[0].trace:
                    where = f"in {self.harness.machine.name}"
                    raise VerificationError(f"{where}, the path through {call.symbol} depends on the key or the data")
                if at == 0:
                    measured.setdefault(call.symbol, outcome)
        return dict(sorted(measured.items(), key=lambda each: not each[0].endswith("_xor")))
