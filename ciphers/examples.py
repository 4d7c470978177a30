"""What each routine must do to its buffers, worked out from the model alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from random import Random

from ..support.numbers import rounded_up
from .calls import bits_of, bytes_of
from .description import Cipher, Primitive, Vector
from .duties import Counter, Duties
from .interpreting import RANDOM_VECTORS, vectors_of
from .modes import Modes, expanded_key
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


def _expected(
    modes: Modes, key: bytes, role: str, iv: bytes, plain: bytes, counter_bits: int | None = None
) -> tuple[bytes, bytes]:
    """The IV or the counter, and the data, as encryption in a mode must leave them."""
    fix_order = modes.design if modes.request.fix_order else None
    duties = Duties.on_bytes(partial(modes.cipher.encrypted, key), Counter(bits=counter_bits), fix_order)
    duty = duties.of(role, bits_of(iv), bits_of(plain))
    return bytes_of(duty.iv), bytes_of(duty.data)


def _vectors(cipher: Cipher, request: Request) -> list[Vector]:
    """The cipher's vectors. With the keys in flash, they all have that one key."""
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
        keys = expanded_key(modes.design, key)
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
            (last, chained), count = _expected(modes, key, "cbc_encrypt", iv, whole), len(whole) // size
            yield Trial("cbc_encrypt", [expanded, iv, whole], [expanded, last, chained], count, is_measured)
            yield Trial("cbc_decrypt", [expanded, iv, chained], [expanded, last, whole], count, is_measured)
        if modes.counter_name in names:
            counter = plain if is_known else _counter(random, size, number)
            after = _expected(modes, key, "ctr", counter, data[:length])
            yield Trial(modes.counter_name, [expanded, counter, data[:length]], [expanded, *after], length, is_measured)


def _bare(plan: Plan, modes: Modes) -> Iterator[Trial]:
    """The trials of routines for assembly callers, for which all RAM is one buffer."""
    request = modes.request
    cipher, random, size = modes.cipher, Random(1), modes.cipher.block_bytes
    for number, vector in enumerate(_vectors(cipher, request)):
        key, plain = cipher.in_memory(vector.key, cipher.key_bytes), cipher.in_memory(vector.plaintext, size)
        data = plain + random.randbytes((modes.usual_blocks - 1) * size)
        if request.scenario == 2:
            counter = plain if number % 2 else _counter(random, size, number)
            after = _expected(modes, key, "ctr", counter, data, counter_bits=8)
            is_kept = modes.design.blocks * size >= len(data)
            yield Trial(
                modes.counter_name, [counter + data], [(counter if is_kept else after[0]) + after[1]], None, not number
            )
        elif number < TRACED + 1 or number >= RANDOM_VECTORS:
            iv, keys = (
                bytes(size) if number >= RANDOM_VECTORS else random.randbytes(size),
                expanded_key(modes.design, key),
            )
            room = plan.bare_fields["expanded"] - plan.bare_fields["key"]
            _, chained = _expected(modes, key, "cbc_encrypt", iv, data)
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
