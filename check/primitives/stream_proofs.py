"""`cipher --prove` for a stream cipher: reads the emitted assembly back, and proves what the real tools build."""

import time
from collections.abc import Mapping
from pathlib import Path

from ...ciphers.calls import Call
from ...ciphers.spec.stream_cipher import MAX_STATE_BYTES
from ...ciphers.streams.primitive import StreamPrimitive
from ...ciphers.streams.proving import proved_lengths, refute_block, refute_stream
from ...ciphers.streams.salsa import ReleasedSalsa
from ...ciphers.symbolic_calls import Caller, call_from_c
from ...isa.target import Target
from ...support.errors import InputError, VerificationError
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.places import stack_pointer_of
from ..ciphers.generated import SECONDS, Proof
from ..ciphers.setup import SPACING
from .proving import SCOPE, read_back


def prove_stream(cipher: StreamPrimitive | ReleasedSalsa, target: Target, files: Mapping[str, str]) -> Proof:
    """The first file's name starts those of the routines. Each buffer lies across a multiple of 256."""
    prefix = Path(next(iter(files))).stem
    spec, word, deadline = cipher.spec, target.abi.alignment, time.monotonic() + SECONDS
    data = stack_pointer_of(target) // SPACING * SPACING - 2 * SPACING
    try:
        routine = read_back(target, files)
        odd = 3 if isinstance(cipher, StreamPrimitive) else word
        caller = Caller.from_c(routine.listing, {"block": data - odd, "state": data - MAX_STATE_BYTES - SPACING - word})

        def callee(name: str, *length: str) -> Call:
            label = routine.listing.label(f"{target.directives.symbol_prefix}{prefix}_{name}")
            assert label
            return call_from_c(target, name, f"{prefix}_{name}", label[0], ["state", "block", *length])

        if isinstance(cipher, StreamPrimitive):
            callees = {"set_key": callee("set_key"), "set_iv": callee("set_iv"), "xor": callee("xor", "bytes")}
            example = refute_stream(spec, caller, callees, cipher.state_bytes, deadline)
            first, *others = proved_lengths(spec)
            later = f"{len(others)} more" if others[1:] else "a second"
            limit = f"xor is proved for a first call of {first} byte and {later} of {others[0]}"
        else:
            callees = {"block": callee("block")}
            example, limit = refute_block(spec, caller, callees["block"], deadline), "the C part is not proved"
    except (InputError, NoVerdictError) as error:
        return Proof(notes=(f"not proved: {error}",))
    if example:
        values = ", ".join(f"the {name} {value.hex()}" for name, value in example.items())
        raise VerificationError(f"{cipher.name} differs from the spec, for {values}")
    proved = tuple(each.name for each in callees.values())
    return Proof(proved, (f"the proof assumes: {SCOPE}", limit, *routine.unconfirmed))
