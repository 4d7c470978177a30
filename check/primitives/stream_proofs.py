"""`cipher --prove` for a stream cipher: reads the emitted assembly back, and proves what the real tools build."""

import time
from collections.abc import Mapping
from pathlib import Path

from ...ciphers.calls import Call
from ...ciphers.signatures import Signature
from ...ciphers.spec.stream_cipher import MAX_STATE_BYTES
from ...ciphers.streams.primitive import StreamPrimitive
from ...ciphers.streams.proving import proved_lengths, refute_block, refute_stream
from ...ciphers.streams.salsa import ReleasedSalsa
from ...ciphers.symbolic_calls import Caller
from ...isa.target import Target
from ...support.errors import InputError
from ...verify.symbolic.bits import NoVerdictError
from ..ciphers.setup import below_stack
from ..proofs import ANY_ADDRESSES, SECONDS, Proof, refuted, straddling
from .proving import callee, read_back


def prove_stream(cipher: StreamPrimitive | ReleasedSalsa, target: Target, files: Mapping[str, str]) -> Proof:
    """The first file's name starts those of the routines. Each buffer lies across a multiple of 256."""
    prefix = Path(next(iter(files))).stem
    spec, deadline = cipher.spec, time.monotonic() + SECONDS
    block, state = below_stack(target, ["block", "state"]).values()
    addresses = {
        "block": straddling(target, block, is_aligned=isinstance(cipher, ReleasedSalsa)),
        "state": straddling(target, state - MAX_STATE_BYTES, is_aligned=True),
    }
    try:
        routine = read_back(target, files)
        caller = Caller.from_c(routine.listing, addresses)

        def call(name: str, arguments: str = "state block") -> Call:
            return callee(routine.listing, name, Signature.of(f"{prefix}_{name}", arguments))

        if isinstance(cipher, StreamPrimitive):
            callees = {"set_key": call("set_key"), "set_iv": call("set_iv"), "xor": call("xor", "state block bytes")}
            example = refute_stream(spec, caller, callees, cipher.state_bytes, deadline)
            first, *others = proved_lengths(spec)
            later = f"{len(others)} more" if others[1:] else "a second"
            limit = f"xor is proved for a first call of {first} byte and {later} of {others[0]}"
        else:
            callees = {"block": call("block")}
            example, limit = refute_block(spec, caller, callees["block"], deadline), "the C part is not proved"
    except (InputError, NoVerdictError) as error:
        return Proof.cut_short([], error)
    if example:
        raise refuted(cipher.name, example)
    return Proof.of_all((each.name for each in callees.values()), [ANY_ADDRESSES], [limit, *routine.unconfirmed])
