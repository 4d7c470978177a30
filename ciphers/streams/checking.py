"""Runs an assembled stream cipher against its spec. Each call gets the state that the one before it has left."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from ...support.sequences import xor_bytes
from ...verify.simulators.simulation import Outcome
from ..checking import Bench
from ..examples import TRACED, Trial
from ..spec.stream_cipher import StreamCipher

# No call gets more data, and no vector is run whose offset lies further into the stream.
MOST_BYTES_A_CALL, FURTHEST_OFFSET = 1024, 8192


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


def _trial(exchange: Exchange, state: bytes) -> Trial:
    """A call from a state, which may become anything."""
    count = len(exchange.before) if exchange.routine == "xor" else None
    return Trial(exchange.routine, [state, exchange.before], [None, exchange.after], count)


class StreamBench(Bench):
    def run_sessions(self, sessions: Sequence[Session]) -> dict[str, Outcome]:
        """Raises VerificationError if a call fails. Gives each routine's measured run, that of xor first."""
        random, measured = Random(2), dict[str, Outcome]()
        states = [random.randbytes(self.plan.expanded_bytes) for _ in sessions]
        for row in zip_longest(*(session.exchanges for session in sessions)):
            trials = {at: _trial(each, states[at]) for at, each in enumerate(row) if each}
            for at, ran in zip(trials, self.checked(list(trials.values()), list(trials))):
                states[at] = ran.buffers[0]
                if at == 0:
                    measured.setdefault(f"{self.symbol}_{trials[at].routine}", ran.outcome)
        return dict(sorted(measured.items(), key=lambda each: not each[0].endswith("_xor")))
