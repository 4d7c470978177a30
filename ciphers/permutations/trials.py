"""Scripts that hold a permutation's modes to their models."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..buffers import Buffer, unchanged, written
from ..scripts import Script
from ..signatures import Signature, data_buffers, script_of
from ..spec.modes import Aead, Hash
from ..spec.permutation import Permutation

HASH_ARGUMENTS = "data bytes digest"
AEAD_ARGUMENTS = "key nonce ad ad_bytes data bytes tag"


class Message(NamedTuple):
    """What an AEAD is given, and what it makes of that."""

    key: bytes
    nonce: bytes
    ad: bytes
    plaintext: bytes
    ciphertext: bytes
    tag: bytes
    is_published: bool = False

    @property
    def title(self) -> str:
        return f"on {len(self.plaintext)} bytes with {len(self.ad)} of associated data"


def lengths_around(block: int) -> list[int]:
    """Lengths from zero to each side of the middle and the end of a block."""
    return sorted({0, 1, block // 2, block // 2 + 1, block - 1, block, block + 1, 2 * block, 2 * block + 3})


def digests(spec: Permutation, mode: Hash, lengths: Sequence[int]) -> Iterator[tuple[bytes, bytes, bool]]:
    """A message, its digest, and whether that is published."""
    for data in map(Random(0).randbytes, lengths):
        yield data, mode.model(spec.permuted, data), False
    for data, digest in mode.vectors:
        yield data, digest, True


def random_message(spec: Permutation, mode: Aead, random: Random, ad_bytes: int, plaintext_bytes: int) -> Message:
    key, nonce, ad, plaintext = map(random.randbytes, (mode.key_bytes, mode.nonce_bytes, ad_bytes, plaintext_bytes))
    return Message(key, nonce, ad, plaintext, *mode.model(spec.permuted, key, nonce, ad, plaintext))


def messages(spec: Permutation, mode: Aead, lengths: Sequence[int]) -> Iterator[Message]:
    """Random messages and the published ones. Each length serves for a plaintext, and for associated data."""
    random = Random(0)
    for sizes in [(0, 0), *zip(lengths, reversed(lengths))]:
        yield random_message(spec, mode, random, *sizes)
    for key, nonce, ad, plaintext, sealed in mode.vectors:
        yield Message(key, nonce, ad, plaintext, sealed[: len(plaintext)], sealed[len(plaintext) :], True)


def forgeries(message: Message) -> Iterator[Message]:
    """The message with one wrong bit in the first byte of the tag, and in its last."""
    for bit in (0, 8 * len(message.tag) - 1):
        tag = int.from_bytes(message.tag, "little") ^ 1 << bit
        yield message._replace(tag=tag.to_bytes(len(message.tag), "little"), is_published=False)


def hashing(call: Signature, data: bytes, digest: bytes, is_published: bool) -> Script:
    buffers = {"data": unchanged(data, is_secret=True), "digest": written(len(digest), digest)}
    return script_of(f"on {len(data)} bytes", buffers, call.step({"bytes": len(data)}), is_published=is_published)


def _aead_script(call: Signature, message: Message, buffers: Mapping[str, Buffer], succeeds: bool | None) -> Script:
    given = {"key": unchanged(message.key, is_secret=True), "nonce": unchanged(message.nonce)}
    size = len(message.plaintext)
    step = call.step({"bytes": size, "sealed_bytes": size + len(message.tag), "ad_bytes": len(message.ad)}, 0, succeeds)
    all_buffers = {**given, "ad": unchanged(message.ad), **buffers}
    return script_of(message.title, all_buffers, step, is_published=message.is_published)


def sealing(call: Signature, message: Message) -> Script:
    """The script of an encryption. `sealed` is the ciphertext with the tag after it."""
    results = {"tag": message.tag, "sealed": message.ciphertext + message.tag}
    buffers = {name: written(len(result), result) for name, result in results.items()}
    return _aead_script(call, message, data_buffers(message.plaintext, message.ciphertext) | buffers, None)


def _opening(call: Signature, message: Message, left: bytes | None, succeeds: bool) -> Script:
    buffers = {"tag": unchanged(message.tag), "sealed": unchanged(message.ciphertext + message.tag)}
    return _aead_script(call, message, data_buffers(message.ciphertext, left) | buffers, succeeds)


def opening(call: Signature, message: Message) -> Script:
    return _opening(call, message, message.plaintext, True)


def refusing(call: Signature, found: Sequence[Message], must_zero: bool) -> Iterator[Script]:
    """Forgeries of the message with the least associated data. Each must take the same path as the others."""
    message = min((each for each in found if len(each.plaintext) > 1), key=lambda each: len(each.ad))
    for forged in forgeries(message):
        script = _opening(call, forged, bytes(len(message.plaintext)) if must_zero else None, False)
        yield replace(script, title=f"{script.title} and a wrong tag", path=f"{call.function} with a wrong tag")


def mode_scripts(spec: Permutation, prefix: str) -> Iterator[Script]:
    for mode in spec.modes:
        name, lengths = f"{prefix}_{mode.name}", lengths_around(mode.block_bytes)
        if isinstance(mode, Hash):
            yield from (hashing(Signature.of(name, HASH_ARGUMENTS), *each) for each in digests(spec, mode, lengths))
            continue
        found = list(messages(spec, mode, lengths))
        encrypt, decrypt = (Signature.of(f"{name}_{way}", AEAD_ARGUMENTS) for way in ("encrypt", "decrypt"))
        yield from (script for each in found for script in (sealing(encrypt, each), opening(decrypt, each)))
        yield from refusing(decrypt, found, must_zero=True)
