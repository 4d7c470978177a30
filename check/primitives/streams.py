"""The scripts for a stream cipher."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Any

from ...ciphers.buffers import Buffer, unchanged
from ...ciphers.scripts import Script
from ...ciphers.signatures import Signature, data_buffers, script_of
from ...ciphers.spec.stream_cipher import MAX_STATE_BYTES, StreamCipher
from ...support.errors import InputError
from ...support.sequences import xor_bytes
from ..ciphers.vectors import MAX_DATA_BYTES
from .calls import CallFinder, Role, Usual, require
from .suite import Suite, known_records, lengths_of

# Until a run has shown how much of it the code uses.
STATE_BYTES = MAX_STATE_BYTES + 512
_SET_UP_WORDS = ("state", "key", "iv", "key_bytes", "key_bits", "iv_bits", "counter")
# A counter that is passed by value is the start of the IV, and the pointer then leads to the rest.
COUNTER_BYTES = 4
_SYNONYMS = {"nonce": "iv", "expanded": "state"}
_FIELDS = {"key": "key", "iv": "iv", "nonce": "iv", "pt": "pt", "plaintext": "pt", "ct": "ct", "ciphertext": "ct"}
# The names that start with ECRYPT are eSTREAM's, and crypto_stream_xor is SUPERCOP's.
ROLES = [
    Role(
        "set_key",
        "set_key",
        [
            Usual(r"(\w*_)?set_?key", "state key"),
            Usual("ECRYPT_keysetup", "state key key_bits iv_bits", "u32"),
            Usual(r"(?!ECRYPT)\w+_init", "state key key_bytes iv"),
        ],
        _SET_UP_WORDS,
        _SYNONYMS,
    ),
    Role("set_iv", "set_iv", [Usual(r"(\w*_)?(set_?iv|iv_?setup)", "state iv")], _SET_UP_WORDS, _SYNONYMS),
    Role(
        "encrypt",
        "xor",
        [
            Usual(r"(?!crypto_stream)\w+_xor", "state data bytes"),
            Usual("ECRYPT_encrypt_bytes", "state input output bytes", "u32"),
            Usual("ECRYPT_process_bytes", "0 state input output bytes", "u32"),
            Usual(r"crypto_stream\w*_xor", "output input bytes iv key", "long long"),
        ],
        (*_SET_UP_WORDS, "data", "input", "output", "bytes"),
        _SYNONYMS,
    ),
]


def _encrypted(spec: StreamCipher, key: bytes, iv: bytes, plaintext: bytes) -> bytes:
    return xor_bytes(plaintext, spec.keystream(key, iv, len(plaintext)))


@dataclass(frozen=True)
class _Calls:
    spec: StreamCipher
    set_ups: Sequence[Signature]
    xor: Signature

    def script(self, key: bytes, iv: bytes, plaintext: bytes, pieces: Sequence[int] = ()) -> Script:
        """The data goes in one call, or in calls of these lengths."""
        spec, pieces = self.spec, pieces or [len(plaintext)]
        ciphertext = _encrypted(spec, key, iv, plaintext)
        numbers = {"key_bytes": len(key), "key_bits": spec.key_bits, "iv_bits": spec.iv_bits}
        if any("counter" in call.names for call in (*self.set_ups, self.xor)):
            numbers["counter"], iv = int.from_bytes(iv[:COUNTER_BYTES], "little"), iv[COUNTER_BYTES:]
        state = Buffer(Random(0).randbytes(STATE_BYTES), None, is_aligned=True)
        return script_of(
            f"on {' and then '.join(map(str, pieces))} bytes",
            {"state": state, "key": unchanged(key, True), "iv": unchanged(iv), **data_buffers(plaintext, ciphertext)},
            *(call.step(numbers) for call in self.set_ups),
            *(self.xor.step(numbers | {"bytes": size}, at) for size, at in zip(pieces, accumulate(pieces, initial=0))),
        )

    def random_script(self, seed: int, *pieces: int) -> Script:
        key, iv, plaintext = map(Random(seed).randbytes, (self.spec.key_bytes, self.spec.iv_bytes, sum(pieces)))
        return self.script(key, iv, plaintext, pieces)


def _known_scripts(calls: _Calls, options: Mapping[str, Any]) -> Iterator[Script]:
    spec = calls.spec
    for key, iv, stream, offset in spec._known:
        if offset + len(stream) <= MAX_DATA_BYTES:
            yield calls.script(key, iv, bytes(offset + len(stream)))
    for where, record in known_records(options, _FIELDS):
        key, iv, ciphertext = (record.get(name, b"") for name in ("key", "iv", "ct"))
        plaintext, fits = (
            record.get("pt", bytes(len(ciphertext))),
            (len(key), len(iv)) == (spec.key_bytes, spec.iv_bytes),
        )
        if not fits or _encrypted(spec, key, iv, plaintext) != ciphertext:
            raise InputError(f"{where}: this is no known answer of {spec.name}")
        yield calls.script(key, iv, plaintext)


def stream_suite(spec: StreamCipher, finder: CallFinder, is_ours: bool) -> Suite:
    """`is_ours` says that the code is from `cipher`, whose header makes further promises."""
    found = finder.found(ROLES)
    if ("encrypt", "xor") not in found:
        raise finder.routine.unknown("name the routines with --set-key, --set-iv and --encrypt")
    xor = found["encrypt", "xor"]
    require(xor, "bytes", "data|input", "data|output")
    # What the options leave out of a set-up is looked for under its usual name.
    set_ups = {**finder.by_usual_names(ROLES[:2]), **found} if "state" in xor.names else {}
    ordered = {role[:2]: set_ups[role[:2]] for role in ROLES[:2] if role[:2] in set_ups}
    for need, option in (("key", "--set-key"), ("iv", "--set-iv")):
        if not any(need in call.names for call in (*ordered.values(), xor)):
            raise finder.routine.unknown(f"no routine takes the {need}; give {option}")
    calls, block = _Calls(spec, list(ordered.values()), xor), spec.block_bytes
    suite = Suite({**ordered, ("encrypt", "xor"): xor}, watched=[calls.random_script(0, block + 1)])
    suite.scripts += (calls.random_script(*each) for each in enumerate(lengths_of(block, finder.options)))
    suite.scripts += _known_scripts(calls, finder.options)
    # Our own Salsa20, which has no set_iv, says that it drops the rest of a block.
    if "state" in xor.names and "iv" not in xor.names and (not is_ours or ("set_iv", "set_iv") in ordered):
        hazard = f"after a call that ends inside a block, {xor.function} does not go on where it stopped"
        for pieces in ((1, 0, block), (block - 1, 1, 3), (block + 3, block)):
            if is_ours:
                suite.scripts.append(calls.random_script(0, *pieces))
            else:
                suite.hazards_if_failed.append((calls.random_script(0, *pieces), hazard))
    return suite
