"""Runs an assembled cipher in a simulator, against its published vectors and its model."""

from collections.abc import Mapping, Sequence
from random import Random

from ..isa.errors import VerificationError
from ..verify.routines import Call, Harness
from ..verify.simulation import Outcome
from .description import Cipher, Vector

RANDOM_VECTORS = 8
TRACED_VECTORS = 2
GUARD_BYTES = 8


def vectors_of(cipher: Cipher) -> list[Vector]:
    for vector in cipher.published:
        if cipher.model(vector.key, vector.plaintext) != vector.ciphertext:
            raise VerificationError(f"the model of {cipher.name} fails a published vector")
    random = Random(0)
    pairs = [
        (random.getrandbits(8 * cipher.key_bytes), random.getrandbits(8 * cipher.block_bytes))
        for _ in range(RANDOM_VECTORS)
    ]
    return [*(Vector(key, block, cipher.model(key, block)) for key, block in pairs), *cipher.published]


def _calls(cipher: Cipher, name: str, expanded: Sequence[bytes], buffers: Sequence[bytes]) -> list[Call]:
    """The expanded key, then the key or block, each between guards. Every other buffer is at an odd address."""
    calls, guard = [], Random(1).randbytes(GUARD_BYTES + 1)
    for number, (key, buffer) in enumerate(zip(expanded, buffers)):
        before = guard[:-1] + key + guard[: GUARD_BYTES + number % 2]
        start, size = (GUARD_BYTES, len(key)) if name == "set_key" else (len(before), len(buffer))
        data = before + buffer + guard
        calls.append(
            Call(
                f"{cipher.symbol}_{name}",
                (GUARD_BYTES, len(before)),
                data,
                range(start, start + size),
                number < TRACED_VECTORS,
            )
        )
    return calls


def check_cipher(cipher: Cipher, harness: Harness) -> Mapping[str, Outcome]:
    """A traced run of each routine, if all is well."""
    vectors, traced = vectors_of(cipher), {}

    def run(name: str, expanded: Sequence[bytes], buffers: Sequence[bytes]) -> list[bytes]:
        calls = _calls(cipher, name, expanded, buffers)
        outcomes = harness.run(calls)
        if any(outcome.trace != outcomes[0].trace for outcome in outcomes[:TRACED_VECTORS]):
            raise VerificationError(f"the path through {calls[0].symbol} depends on the key or the data")
        traced[calls[0].symbol] = outcomes[0]
        return [outcome.ram[call.may_change.start : call.may_change.stop] for call, outcome in zip(calls, outcomes)]

    unset = [Random(2).randbytes(cipher.expanded_bytes)] * len(vectors)
    expanded = run("set_key", unset, [cipher.in_memory(vector.key, cipher.key_bytes) for vector in vectors])
    plain = [cipher.in_memory(vector.plaintext, cipher.block_bytes) for vector in vectors]
    secret = [cipher.in_memory(vector.ciphertext, cipher.block_bytes) for vector in vectors]
    for name, given, wanted in (("encrypt", plain, secret), ("decrypt", secret, plain)):
        for vector, right, actual in zip(vectors, wanted, run(name, expanded, given)):
            if actual != right:
                fault = f"{name} gives {actual.hex()}, not {right.hex()}, under the key {vector.key:#x}"
                raise VerificationError(f"in {harness.machine.name}, {fault}")
    return traced
