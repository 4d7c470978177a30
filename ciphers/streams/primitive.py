"""A StreamCipher as the builder takes it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from ...compiler.kernels import KernelLibrary
from ..description import Platform, Primitive, Routine
from ..spec.stream_cipher import StreamCipher
from .routines import StreamRoutines
from .structure import ALIGNMENT, StateLayout, Structure


@dataclass(frozen=True, kw_only=True)
class StreamPrimitive(Primitive):
    """A stream cipher has no examples, since its state is in the code's own layout. `checking.py` runs sessions."""

    spec: StreamCipher


def structures(layout: StateLayout, platform: Platform) -> Iterator[tuple[str, Structure]]:
    """Each way worth trying, after what sets it apart."""
    target = cast(KernelLibrary, platform).target
    for in_registers in layout.choices(len(target.allocatable) * target.word_bits):
        yield "the state in registers" if in_registers else "", layout.structure(platform, in_registers)


def state_type(name: str, size: int) -> str:
    return f"typedef struct {{\n  uint32_t words[{size // ALIGNMENT}];\n}} NAME_{name};\n"


def stream_primitive(spec: StreamCipher) -> StreamPrimitive:
    layout = StateLayout(spec)

    def designs(platform: Platform) -> Mapping[str, Sequence[Routine]]:
        target = cast(KernelLibrary, platform).target
        return {name: StreamRoutines(layout, each, target).routines() for name, each in structures(layout, platform)}

    return StreamPrimitive(
        name=spec.name,
        summary=spec.summary,
        spec=spec,
        state_bytes=layout.size,
        designs=designs,
        examples=tuple,
        notes=[
            *([f"{spec.name.upper()}: {spec.summary}."] if spec.summary else []),
            f"Call NAME_set_key with {spec.key_bytes} bytes, and NAME_set_iv with {spec.iv_bytes} for each message.",
            "Never use one IV twice with one key. Nothing here authenticates a message.",
            "NAME_xor encrypts or decrypts any number of bytes in place, and the next call goes on where it stopped.",
            f"It makes {spec.block_bytes} bytes of keystream at a time. Key, IV and data may lie at any address.",
        ],
        types=state_type("state", layout.size),
        declarations="",
        c_source="",
    )
