"""`cipher --prove`: gives the emitted files to the prover for their kind of cipher."""

from collections.abc import Mapping

from ..ciphers.description import Cipher, Primitive
from ..ciphers.modes import Modes
from ..ciphers.permutations.primitive import PermutationPrimitive
from ..ciphers.streams.primitive import StreamPrimitive
from ..ciphers.streams.salsa import ReleasedSalsa
from ..isa.target import Target
from .ciphers.generated import prove_generated
from .primitives.proving import prove_permutation
from .primitives.stream_proofs import prove_stream
from .proofs import Proof


def prove_emitted(
    cipher: Cipher | Primitive,
    target: Target,
    files: Mapping[str, str],
    modes: Modes | None = None,
    key_schedule: Mapping[str, str] | None = None,
) -> Proof:
    """Proves the emitted files. Only a block cipher has `modes` and a `key_schedule`; see `prove_generated`."""
    if isinstance(cipher, PermutationPrimitive):
        return prove_permutation(cipher.spec, target, files)
    if isinstance(cipher, StreamPrimitive | ReleasedSalsa):
        return prove_stream(cipher, target, files)
    return prove_generated(cipher, target, files, modes, key_schedule)
