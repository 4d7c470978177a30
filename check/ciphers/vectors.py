"""The keys and data on which a cipher is tested: random ones, the published ones, and a user's known answers."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...ciphers.calls import bits_of, bytes_of
from ...ciphers.description import Cipher
from ...ciphers.duties import Counter, Duties
from ...support.errors import InputError, quoted
from ...support.files import read_text
from ...support.sequences import chunks
from .byte_orders import ByteOrder, Orders

DEFAULT_VECTORS = 32
MAX_VECTORS = 10_000
# The data of a random vector, for modes; and the most that a known answer may have.
RANDOM_BLOCKS = 3
MAX_DATA_BYTES = 512
# What NIST's files, its lightweight project's and NESSIE's call the fields.
_FIELDS = {
    **{"key": "key", "keys": "key", "iv": "iv", "counter": "iv", "nonce": "iv"},
    **dict.fromkeys(("plaintext", "plain", "pt"), "plaintext"),
    **dict.fromkeys(("ciphertext", "cipher", "ct"), "ciphertext"),
}


class Vector(NamedTuple):
    """A key, an IV and a plaintext, as they lie in memory."""

    key: bytes
    iv: bytes
    plaintext: bytes
    # For a known answer: "block", "cbc" or "ctr". Other vectors suit every routine, at any length.
    mode: str = ""


def duties_of(cipher: Cipher, orders: Orders, key: bytes, counter: Counter) -> Duties:
    def encrypted(block: bytes) -> bytes:
        return orders.block.in_memory(cipher.model(orders.key.number(key), orders.block.number(block)), len(block))

    return Duties.on_bytes(encrypted, counter)


def key_of(cipher: Cipher, order: ByteOrder, text: str | None) -> bytes | None:
    if text is not None and not re.fullmatch(rf"(0x)?[0-9a-f]{{{2 * cipher.key_bytes}}}", text.lower()):
        raise InputError(f"--key needs {2 * cipher.key_bytes} hex digits, as vectors are printed; not {quoted(text)}")
    return None if text is None else order.in_memory(int(text, 16), cipher.key_bytes)


def vector_count(count: int | None, default: int = DEFAULT_VECTORS) -> int:
    """The value of --vectors."""
    if count is not None and not 1 <= count <= MAX_VECTORS:
        raise InputError(f"--vectors must be from 1 to {MAX_VECTORS}, not {count}")
    return count or default


def random_vectors(cipher: Cipher, orders: Orders, count: int | None, key: bytes | None) -> list[Vector]:
    """The published ones come second, since they are often symmetric. Every other IV ends in ones, for CTR's carry."""
    count, random, size, vectors = vector_count(count), Random(0), cipher.block_bytes, []
    for number in range(count):
        ones = number % 2 * (1 + number // 2 % size)
        iv = random.randbytes(size - ones) + b"\xff" * ones
        vectors.append(Vector(random.randbytes(cipher.key_bytes), iv, random.randbytes(RANDOM_BLOCKS * size)))
    published = [
        Vector(
            orders.key.in_memory(each.key, cipher.key_bytes), bytes(size), orders.block.in_memory(each.plaintext, size)
        )
        for each in cipher.published
    ]
    vectors[1:1] = (each._replace(plaintext=each.plaintext * RANDOM_BLOCKS) for each in published)
    return [each._replace(key=key or each.key) for each in vectors[:count]]


def known_answers(path: Path, cipher: Cipher, orders: Orders, counter: Counter) -> list[Vector]:
    """The vectors in a file. Each is held to the cipher itself first, which also shows its mode."""
    vectors: list[Vector] = []
    for line, record in records(path, _FIELDS):
        where, size = f"{path}, line {line}", cipher.block_bytes
        if missing := [name for name in ("key", "plaintext", "ciphertext") if name not in record]:
            raise InputError(f"{where}: this known answer has no {missing[0]}")
        if len(record["key"]) != cipher.key_bytes or len(record.get("iv") or bytes(size)) != size:
            raise InputError(f"{where}: {cipher.name} has a key of {cipher.key_bytes} bytes, and a block of {size}")
        if len(record["plaintext"]) > MAX_DATA_BYTES or len(vectors) >= MAX_VECTORS:
            raise InputError(f"{where}: the limits are {MAX_VECTORS} known answers, of {MAX_DATA_BYTES} bytes each")
        found = next(_readings(record, cipher, orders, counter), None)
        if found is None:
            raise InputError(f"{where}: this is no known answer of {cipher.name}, in ECB, CBC or CTR")
        vectors += found
    if not vectors:
        raise InputError(f"{path} has no known answer: they are lines such as KEY = 00ff, PLAINTEXT and CIPHERTEXT")
    return vectors


def records(path: Path, fields: Mapping[str, str]) -> Iterator[tuple[int, dict[str, bytes]]]:
    """A file's records with their first lines. One ends at a count, at a heading, or where a field comes again."""
    start, record = 0, dict[str, bytes]()
    for number, line in enumerate([*read_text(path).splitlines(), "count ="], 1):
        name, _, value = (part.strip().lower() for part in line.partition("#")[0].partition("="))
        if record and (name == "count" or name.startswith(("[", "set ")) or fields.get(name) in record):
            yield start, record
            record = {}
        if name in fields:
            start = start if record else number
            try:
                record[fields[name]] = bytes.fromhex(value.removeprefix("0x"))
            except ValueError:
                raise InputError(f"{path}, line {number}: {quoted(value)} is not whole bytes in hex") from None


def _readings(record: dict[str, bytes], cipher: Cipher, orders: Orders, counter: Counter) -> Iterator[list[Vector]]:
    """A file may give bytes as the code has them, as the cipher has them, or as numbers are printed."""
    size, own = cipher.block_bytes, ByteOrder(cipher.is_little_endian)
    for given in dict.fromkeys((orders, Orders(own, own), Orders(ByteOrder(False), ByteOrder(False)))):
        key = orders.key.in_memory(given.key.number(record["key"]), cipher.key_bytes)
        iv, plain, secret = (
            _reordered(record.get(name, b""), size, given.block, orders.block)
            for name in ("iv", "plaintext", "ciphertext")
        )
        duties, blocks = duties_of(cipher, orders, key, counter), list(map(bytes, chunks(plain, size)))
        is_whole = len(plain) % size == 0
        if is_whole and b"".join(bytes_of(duties.encrypt(bits_of(block))) for block in blocks) == secret:
            yield [Vector(key, bytes(size), block, "block") for block in blocks]
        for role in (("cbc_encrypt", "ctr") if is_whole else ("ctr",)) if iv else ():
            if bytes_of(duties.of(role, bits_of(iv), bits_of(plain)).data) == secret:
                yield [Vector(key, iv, plain, role[:3])]


def _reordered(data: bytes, size: int, old: ByteOrder, new: ByteOrder) -> bytes:
    blocks = map(bytes, chunks(data, size))
    return b"".join(new.in_memory(old.number(block), size) if len(block) == size else block for block in blocks)
