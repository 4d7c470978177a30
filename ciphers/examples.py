"""What each routine must do to its buffers, worked out from the model alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from ..support.numbers import rounded_up
from ..support.sequences import xor_bytes
from .description import Cipher, Primitive, Vector
from .interpreting import RANDOM_VECTORS, vectors_of
from .modes import Modes, expanded_key, unordered
from .plans import Plan
from .requests import Request

# The first calls of each routine have one length and different secrets, and must take the same path.
TRACED = 2


@dataclass(frozen=True)
class Trial:
    routine: str
    # None stands for the keys in flash.
    before: Sequence[bytes | None]
    after: Sequence[bytes | None]
    count: int | None = None
    # Whether its cycles and its stack are the routine's figures.
    is_measured: bool = False


@dataclass(frozen=True)
class _Keyed:
    modes: Modes
    key: bytes

    @property
    def size(self) -> int:
        return self.modes.cipher.block_bytes

    def blocks(self, data: bytes) -> bytes:
        return b"".join(
            self.modes.cipher.encrypted(self.key, data[at : at + self.size]) for at in range(0, len(data), self.size)
        )

    def cbc(self, iv: bytes, plain: bytes) -> bytes:
        chain = iv
        for at in range(0, len(plain), self.size):
            chain += self.blocks(xor_bytes(chain[-self.size :], plain[at:]))
        return chain[self.size :]

    def ctr(self, counter: bytes, plain: bytes, carries: bool = True) -> tuple[bytes, bytes]:
        """The next counter, and the data."""
        design, start = self.modes.design, int.from_bytes(counter, "big")
        group = self.size * (design.blocks if self.modes.request.fix_order else 1)
        count = rounded_up(len(plain), group) // self.size
        numbers = (start + n if carries else start & ~0xFF | start + n & 0xFF for n in range(count + 1))
        *counters, following = ((n % (1 << 8 * self.size)).to_bytes(self.size, "big") for n in numbers)
        if not (self.modes.request.fix_order and design.layouts):
            return following, xor_bytes(self.blocks(b"".join(counters)), plain)
        (first, last), stream = design.layouts, b""
        together = len(first.places) // 8 // self.size
        for at in range(0, count, together):
            given = unordered(first, 8 * self.size).read_as(first, b"".join(counters[at : at + together]))
            stream += last.read_as(last.in_memory, self.blocks(given))
        return following, xor_bytes(stream, plain)


def _vectors(cipher: Cipher, request: Request) -> list[Vector]:
    """With the keys in flash, there is only the one key."""
    if request.key is None:
        return vectors_of(cipher)
    key = cipher.from_memory(request.key)
    return [Vector(key, each.plaintext, cipher.model(key, each.plaintext)) for each in vectors_of(cipher)]


def _counter(random: Random, size: int, number: int) -> bytes:
    """A counter. Most end in a run of ones, so that the carry goes far, or all the way."""
    ones = (0, size, size - 1, size // 2, 1, 3, 2, size // 2 + 1)[number % 8]
    return (random.randbytes(size - ones) + b"\xff" * ones)[:-1] + bytes([0xFF - number // 4 % 2])


def _for_c(plan: Plan, modes: Modes, at_usual_length: bool) -> Iterator[Trial]:
    request, names = modes.request, {routine.name for routine in plan.routines}
    cipher, random, size = modes.cipher, Random(1), modes.cipher.block_bytes
    lengths = cycle([2 * size, 2 * size, 0, 1, size - 1, size, size + 1, 3 * size + 3, 5 * size, 2 * size - 1])
    for number, vector in enumerate(_vectors(cipher, request)):
        key, plain, secret = (
            cipher.in_memory(*pair) for pair in zip(vars(vector).values(), (cipher.key_bytes, size, size))
        )
        keyed, keys = _Keyed(modes, key), expanded_key(modes.design, key)
        stale = random.randbytes(rounded_up(len(keys), 4))
        keys += stale[len(keys) :]
        expanded, is_first = None if plan.flash_key else keys, number == 0
        yield Trial("set_key", [stale, key], [keys, key], is_measured=is_first)
        yield Trial("encrypt", [expanded, plain], [expanded, secret], is_measured=is_first)
        yield Trial("decrypt", [expanded, secret], [expanded, plain], is_measured=is_first)
        is_usual = at_usual_length and number == TRACED
        length = modes.usual_blocks * size if is_usual else next(lengths)
        is_measured = is_usual if at_usual_length else is_first
        # A known answer goes through the modes too: as the first block under a zero IV, and as the counter.
        is_known = number >= RANDOM_VECTORS
        length = max(length, size) if is_known else length
        iv, data = bytes(size) if is_known else random.randbytes(size), (plain + random.randbytes(length + size))
        if names & {"cbc_encrypt", "cbc_decrypt"}:
            whole = data[: rounded_up(length, size)]
            chained = keyed.cbc(iv, whole)
            last, count = (iv + chained)[-size:], len(whole) // size
            yield Trial("cbc_encrypt", [expanded, iv, whole], [expanded, last, chained], count, is_measured)
            yield Trial("cbc_decrypt", [expanded, iv, chained], [expanded, last, whole], count, is_measured)
        if modes.counter_name in names:
            counter = plain if is_known else _counter(random, size, number)
            after = keyed.ctr(counter, data[:length])
            yield Trial(modes.counter_name, [expanded, counter, data[:length]], [expanded, *after], length, is_measured)


def _bare(plan: Plan, modes: Modes) -> Iterator[Trial]:
    """All RAM is one buffer."""
    request = modes.request
    cipher, random, size = modes.cipher, Random(1), modes.cipher.block_bytes
    for number, vector in enumerate(_vectors(cipher, request)):
        key, plain = cipher.in_memory(vector.key, cipher.key_bytes), cipher.in_memory(vector.plaintext, size)
        keyed, data = _Keyed(modes, key), plain + random.randbytes((modes.usual_blocks - 1) * size)
        if request.scenario == 2:
            counter = plain if number % 2 else _counter(random, size, number)
            after = keyed.ctr(counter, data, carries=False)
            is_kept = modes.design.blocks * size >= len(data)
            yield Trial(
                modes.counter_name, [counter + data], [(counter if is_kept else after[0]) + after[1]], None, not number
            )
        elif number < TRACED + 1 or number >= RANDOM_VECTORS:
            iv, keys = (
                bytes(size) if number >= RANDOM_VECTORS else random.randbytes(size),
                expanded_key(modes.design, key),
            )
            room, chained = plan.bare_fields["expanded"] - plan.bare_fields["key"], keyed.cbc(iv, data)
            ready, done = (iv + text + key.ljust(room, b"\0")[:room] + keys for text in (data, chained))
            given = iv + data + key.ljust(room, b"\0")
            yield Trial("set_key", [given + random.randbytes(len(ready) - len(given))], [ready], None, not number)
            yield Trial("cbc_encrypt", [ready], [done], None, not number)
            yield Trial("cbc_decrypt", [done], [ready], None, not number)


def trials_of(cipher: Cipher | Primitive, plan: Plan, at_usual_length: bool = False) -> list[Trial]:
    """The modes are measured on two blocks; or on the length that they are tuned for, as they are in a scenario."""
    names = {routine.name for routine in plan.routines}
    if isinstance(cipher, Primitive):
        trials = [
            Trial(each.routine, each.before, each.after, each.count) for each in cipher.examples_for(plan.routines)
        ]
        firsts = {trial.routine: trial for trial in reversed(trials)}
        return [replace(trial, is_measured=firsts[trial.routine] is trial) for trial in trials]
    assert plan.modes
    if plan.bare_fields:
        return [trial for trial in _bare(plan, plan.modes) if trial.routine in names]
    calls = _for_c(plan, plan.modes, at_usual_length or plan.modes.request.scenario is not None)
    return [trial for trial in calls if trial.routine in names]
