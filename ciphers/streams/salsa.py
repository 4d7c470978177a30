"""The C functions with which Salsa20 was released. Only their block function is assembly, and comes from the spec."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from random import Random
from typing import cast

from ...compiler.ir.recorder import Recorder
from ...compiler.kernels import KernelLibrary
from ...compiler.words import Pointer
from ...isa.target import Target
from ...support.sequences import chunks
from ..buffers import Buffer, unchanged
from ..description import Example, Platform, Primitive, Routine
from ..scripts import Number, Place, Script, Step
from ..spec.stream_cipher import StreamCipher
from ..spec.stream_trace import Array
from .primitive import state_type, structures
from .recording import Recording
from .steps import Homes
from .structure import StateLayout, Structure

BLOCK_BYTES, WORD_BYTES = 64, 4
# Where the block counter lies in the state.
COUNTER = 32
# From eSTREAM's verified vectors: how the stream starts under the short key 80 00 ... and the zero nonce.
SHORT_KEY_STREAMS = {"salsa20-12": "fc207dbfc76c5e17", "salsa20-20": "4dfa5e481da23ea0"}


@dataclass(frozen=True, kw_only=True)
class ReleasedSalsa(Primitive):
    spec: StreamCipher


def _initial_state(key: bytes, nonce: bytes) -> bytes:
    """What NAME_init makes."""
    c, k = b"expand %d-byte k" % len(key), key * (32 // len(key))
    return c[:4] + k[:16] + c[4:8] + nonce + bytes(8) + c[8:12] + k[16:] + c[12:]


def _block(spec: StreamCipher, state: bytes) -> tuple[bytes, bytes]:
    """The next state, and the keystream."""
    words = [int.from_bytes(bytes(word), "little") for word in chunks(state, WORD_BYTES)]
    stream = next(spec._blocks(spec._traces, dict.fromkeys(spec._arrays.values(), words)))
    return b"".join(word.to_bytes(WORD_BYTES, "little") for word in words), stream


def _known(spec: StreamCipher) -> list[tuple[bytes, bytes, bytes]]:
    short = (b"\x80" + bytes(15), bytes(8), bytes.fromhex(SHORT_KEY_STREAMS[spec.name]))
    return [short, *(vector[:3] for vector in spec._known)]


def _examples(spec: StreamCipher) -> Iterator[Example]:
    def example(state: bytes, start: bytes = b"") -> Example:
        following, stream = _block(spec, state)
        return Example("block", [state, bytes(BLOCK_BYTES)], [following, start + stream[len(start) :]], bool(start))

    random = Random(0)
    for ones in (0, 8, 1, 2, 3, 4, 5, 7):
        yield example(random.randbytes(COUNTER) + b"\xff" * ones + random.randbytes(BLOCK_BYTES - COUNTER - ones))
    for key, nonce, start in _known(spec):
        yield example(_initial_state(key, nonce), start)


def _scripts(spec: StreamCipher, prefix: str) -> Iterator[Script]:
    for key, nonce, _ in _known(spec):
        following, first = _block(spec, _initial_state(key, nonce))
        stream = first + _block(spec, following)[1][:7]
        state, data = Buffer(bytes(BLOCK_BYTES), None, is_aligned=True), Buffer(bytes(len(stream)), stream)
        steps = [
            Step(f"{prefix}_init", [Place("state"), Place("key"), Number(len(key)), Place("nonce")]),
            Step(f"{prefix}_xor", [Place("state"), Place("data"), Number(len(stream))]),
        ]
        buffers = {"state": state, "key": unchanged(key), "nonce": unchanged(nonce), "data": data}
        yield Script(f"with a key of {len(key)} bytes", buffers, steps)


def _record(layout: StateLayout, way: Structure, target: Target, code: Recorder, state: Pointer, to: Pointer) -> None:
    homes: Homes = {root: home for root, home in layout.homes.items() if isinstance(root, Array)}
    Recording(code, target, homes).routine(way.phases[0].steps, "Keystream", {"fields": state, "output": to})


def released_salsa(spec: StreamCipher) -> ReleasedSalsa:
    layout = StateLayout(spec)

    def designs(platform: Platform) -> Mapping[str, Sequence[Routine]]:
        target, parameters = cast(KernelLibrary, platform).target, ["NAME_state *state", "NAME_stream *block"]
        ways = structures(layout, platform)
        return {name: [Routine("block", parameters, partial(_record, layout, way, target))] for name, way in ways}

    return ReleasedSalsa(
        name=spec.name,
        summary=spec.summary,
        spec=spec,
        rounds=int(spec.name.rpartition("-")[2]),
        state_bytes=BLOCK_BYTES,
        designs=designs,
        examples=partial(_examples, spec),
        scripts=partial(_scripts, spec),
        notes=[
            "NAME_block writes the next 64 bytes of the keystream, and counts the block. The rest is in NAME_modes.c.",
            "A key has 16 or 32 bytes, and a nonce 8. NAME_xor drops what is left of a last, partial block.",
        ],
        types=state_type("state", BLOCK_BYTES)
        + "\ntypedef union {\n  uint32_t words[16];\n  uint8_t bytes[64];\n} NAME_stream;\n",
        declarations="void NAME_init(NAME_state *state, const uint8_t *key, size_t key_bytes, const uint8_t *nonce);\n"
        "void NAME_xor(NAME_state *state, uint8_t *data, size_t bytes);",
        c_source=files("slicesmith.ciphers.library").joinpath("salsa.c").read_text(),
    )
