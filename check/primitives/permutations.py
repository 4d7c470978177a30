"""The scripts for a permutation and its modes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from ...ciphers.buffers import Buffer, unchanged, written
from ...ciphers.permutations import trials
from ...ciphers.permutations.interleaving import interleaved_bits
from ...ciphers.permutations.trials import AEAD_ARGUMENTS, HASH_ARGUMENTS, Message
from ...ciphers.scripts import Place, Script, Step
from ...ciphers.signatures import LENGTH_OUT, Signature, script_of
from ...ciphers.spec.modes import Aead, Hash
from ...ciphers.spec.permutation import LANE_ROUTINES, Permutation
from ...specs.gf2 import gathered
from ...support.errors import InputError
from ...support.sequences import chunks
from ..ciphers.byte_orders import ByteOrder, byte_orders, order_named
from ..ciphers.vectors import vector_count
from .calls import CallFinder, Role, Usual, require
from .suite import Suite, known_records, lengths_of

_LANE_BITS = 64
_AEAD_WORDS = (*AEAD_ARGUMENTS.split(), "input", "output", "sealed", "sealed_bytes", LENGTH_OUT)
# The interface of NIST's lightweight project and of SUPERCOP.
_NIST = {
    "encrypt": f"sealed {LENGTH_OUT} input bytes ad ad_bytes 0 nonce key",
    "decrypt": f"output {LENGTH_OUT} 0 sealed sealed_bytes ad ad_bytes nonce key",
}
_FIELDS = {name: name for name in ("key", "nonce", "pt", "ad", "ct", "msg", "md")}


@dataclass(frozen=True)
class Interleaved:
    """Little-endian words of 64 bits, each as its even bits and then its odd ones."""

    name = "interleaved"
    _bits = tuple(bit for half in interleaved_bits(range(_LANE_BITS), 2) for bit in half)

    def describe(self) -> str:
        return f"little-endian words of {_LANE_BITS} bits, each as its even and then its odd bits"

    def _moved(self, data: bytes, bits: Sequence[int]) -> bytes:
        words = (int.from_bytes(word, "little") for word in chunks(data, _LANE_BITS // 8))
        return b"".join(gathered(word, bits).to_bytes(_LANE_BITS // 8, "little") for word in words)

    def in_memory(self, number: int, size: int) -> bytes:
        return self._moved(number.to_bytes(size, "little"), self._bits)

    def number(self, data: bytes) -> int:
        return int.from_bytes(self._moved(data, [*map(self._bits.index, range(_LANE_BITS))]), "little")


StateOrder = ByteOrder | Interleaved


def state_orders(spec: Permutation) -> list[StateOrder]:
    return [*byte_orders(spec.state_bytes), *([] if spec.state_bits % _LANE_BITS else [Interleaved()])]


def state_order(spec: Permutation, options: Mapping[str, Any]) -> StateOrder:
    choices = {each.name: each for each in state_orders(spec)}
    return order_named("--block-order", options.get("block_order") or spec.byte_order, choices)


def lane_roles(spec: Permutation) -> list[Role]:
    """The roles of the routines with which `cipher` reaches a state in its own layout."""
    lanes = zip(LANE_ROUTINES, ("lane bytes", "bytes lane")) if spec.lane_bytes else ()
    return [Role("lanes", name, [Usual(rf"\w+_{name}", words)], words.split()) for name, words in lanes]


def permutation_roles(spec: Permutation) -> Iterator[Role]:
    for name in spec._calls:
        yield Role("permute", name, [Usual(rf"(\w*_)?{name}", "state")], ["state"], {"block": "state"})
    hashes, aeads = ([mode for mode in spec.modes if isinstance(mode, kind)] for kind in (Hash, Aead))
    for mode in hashes:
        usual = [Usual(rf"(\w*_)?{mode.name}", HASH_ARGUMENTS), Usual("crypto_hash", "digest data bytes", "long long")]
        synonyms = {"input": "data", "in": "data", "output": "digest", "out": "digest"}
        yield Role("hash", mode.name, usual[: 2 if mode is hashes[0] else 1], HASH_ARGUMENTS.split(), synonyms)
    for mode in aeads:
        for way, arguments in _NIST.items():
            usual = [
                Usual(rf"(\w*_)?{mode.name}_{way}", AEAD_ARGUMENTS),
                Usual(f"crypto_aead_{way}", arguments, "long long"),
            ]
            yield Role(way, mode.name, usual[: 2 if mode is aeads[0] else 1], _AEAD_WORDS, {"iv": "nonce"})


@dataclass(frozen=True)
class _Variant:
    spec: Permutation
    call: Signature
    variant: str
    is_inverse: bool

    def pair(self, order: StateOrder, before: bytes) -> tuple[bytes, bytes]:
        """The state before the variant and after it, both in an order."""
        number = self.spec._graphs[self.variant].evaluate(0, order.number(before))
        return before, order.in_memory(number, len(before))

    def script(self, pair: tuple[bytes, bytes], lanes: Sequence[Signature]) -> Script:
        given, wanted = pair[::-1] if self.is_inverse else pair
        title, step = f"on the state {given.hex()}", self.call.step({})
        if not lanes:
            return script_of(title, {"state": Buffer(given, wanted, True, bool(self.spec.lane_bytes))}, step)
        absorb, squeeze = (each.function for each in lanes)
        offsets = range(0, len(given), self.spec.lane_bytes or 1)
        buffers = {"state": Buffer(bytes(len(given)), None, is_aligned=True), "input": unchanged(given, True)}
        return script_of(
            title,
            buffers | {"output": written(len(given), wanted)},
            *(Step(absorb, [Place("state", at), Place("input", at)]) for at in offsets),
            step,
            *(Step(squeeze, [Place("output", at), Place("state", at)]) for at in offsets),
        )

    def fits(self, order: StateOrder, given: bytes, left: bytes) -> bool:
        before, after = (left, given) if self.is_inverse else (given, left)
        return self.pair(order, before)[1] == after


def _plain_cause(spec: Permutation, variants: Sequence[_Variant], script: Script, left: Mapping[str, bytes]) -> str:
    """Another order of the state, or another of the spec's variants, under which the code would be right."""
    own = next((each for each in variants if each.call.step({}) == script.steps[0]), None)
    if own is None or left["state"] == script.buffers["state"].after:
        return ""
    for name, call in spec._calls.items():
        for order in state_orders(spec):
            if _Variant(spec, own.call, *call).fits(order, script.buffers["state"].before, left["state"]):
                taking = f"the state as {order.describe()} (--block-order {order.name})"
                return f"{own.call.function} computes {name}, with {taking}"
    return ""


def _known_digests(spec: Permutation, mode: Hash, options: Mapping[str, Any]) -> Iterator[tuple[bytes, bytes, bool]]:
    for where, record in known_records(options, _FIELDS):
        if "md" in record:
            if mode.model(spec.permuted, record.get("msg", b"")) != record["md"]:
                raise InputError(f"{where}: this is no known answer of {spec.name}'s {mode.name}")
            yield record.get("msg", b""), record["md"], True


def _known_messages(spec: Permutation, mode: Aead, options: Mapping[str, Any]) -> Iterator[Message]:
    for where, record in known_records(options, _FIELDS):
        if "ct" in record:
            key, nonce, ad, plaintext = (record.get(name, b"") for name in ("key", "nonce", "ad", "pt"))
            fits = (len(key), len(nonce)) == (mode.key_bytes, mode.nonce_bytes)
            ciphertext, tag = mode.model(spec.permuted, key, nonce, ad, plaintext) if fits else (b"", b"")
            if not fits or ciphertext + tag != record["ct"]:
                raise InputError(f"{where}: this is no known answer of {spec.name}'s {mode.name}")
            yield Message(key, nonce, ad, plaintext, ciphertext, tag, True)


def _add_variants(suite: Suite, spec: Permutation, lanes: Sequence[Signature], options: Mapping[str, Any]) -> None:
    order, random, size = state_order(spec, options), Random(0), spec.state_bytes
    calls = {title: call for (option, title), call in suite.calls.items() if option == "permute"}
    variants = [_Variant(spec, call, *spec._calls[title]) for title, call in calls.items()]
    for each in variants:
        require(each.call, "state")
        known = [int.from_bytes(before, spec.byte_order) for before, _ in spec._known_answers(each.variant)]
        states = [random.randbytes(size), *(order.in_memory(number, size) for number in known), bytes(size)]
        count = vector_count(options.get("vectors"))
        states = [*states, *(random.randbytes(size) for _ in range(count))][:count]
        scripts = [each.script(each.pair(order, state), lanes) for state in states]
        suite.scripts += scripts
        suite.watched.append(scripts[0])
    suite.explain = partial(_plain_cause, spec, variants)
    if variants:
        suite.reading = "the state is in the code's own layout" if lanes else f"the state is {order.describe()}"


def _add_hash(suite: Suite, spec: Permutation, mode: Hash, call: Signature, options: Mapping[str, Any]) -> None:
    require(call, *HASH_ARGUMENTS.split())
    found = [*trials.digests(spec, mode, lengths_of(mode.block_bytes, options)), *_known_digests(spec, mode, options)]
    suite.scripts += (trials.hashing(call, *each) for each in found)
    suite.watched.append(trials.hashing(call, *next(trials.digests(spec, mode, [mode.block_bytes + 1]))))


def _add_aead(suite: Suite, spec: Permutation, mode: Aead, options: Mapping[str, Any], is_ours: bool) -> None:
    found = [*trials.messages(spec, mode, lengths_of(mode.block_bytes, options)), *_known_messages(spec, mode, options)]
    usual = list(trials.messages(spec, mode, [mode.block_bytes + 1]))[1]
    needs = ("key", "nonce", "ad", "ad_bytes", "bytes|sealed_bytes", "tag|sealed")
    if call := suite.calls.get(("encrypt", mode.name)):
        require(call, *needs, "data|input", "data|output|sealed")
        suite.scripts += (trials.sealing(call, each) for each in found)
        suite.watched.append(trials.sealing(call, usual))
    if call := suite.calls.get(("decrypt", mode.name)):
        require(call, *needs, "data|input|sealed", "data|output")
        forged = list(trials.refusing(call, [usual], must_zero=is_ours))
        suite.scripts += (*(trials.opening(call, each) for each in found), *forged)
        suite.watched += forged
        name = "data" if "data" in call.names else "output"
        releasing = {**forged[0].buffers, name: forged[0].buffers[name]._replace(after=usual.plaintext)}
        hazard = f"{call.function} leaves the plaintext in the {name} when the tag is wrong"
        suite.hazards_if_passed.append((replace(forged[0], buffers=releasing), hazard))


def permutation_suite(spec: Permutation, finder: CallFinder, is_ours: bool) -> Suite:
    """`is_ours` says that the code is from `cipher`, whose header makes further promises."""
    options, suite = finder.options, Suite(finder.found(list(permutation_roles(spec))))
    if not suite.calls:
        raise finder.routine.unknown(f"name the routines, as in --permute '{next(iter(spec.variants))}=NAME(state)'")
    lanes = finder.by_usual_names(lane_roles(spec)) if is_ours else {}
    if is_ours and len(lanes) < len(lane_roles(spec)):
        raise finder.routine.unknown(
            f"the state is in the code's own layout, so {' and '.join(LANE_ROUTINES)} are needed"
        )
    _add_variants(suite, spec, list(lanes.values()), options)
    for mode in spec.modes:
        if isinstance(mode, Hash) and (call := suite.calls.get(("hash", mode.name))):
            _add_hash(suite, spec, mode, call, options)
        elif isinstance(mode, Aead) and any(title == mode.name for _, title in suite.calls):
            _add_aead(suite, spec, mode, options, is_ours)
    if options.get("known_answers") and all(option == "permute" for option, _ in suite.calls):
        raise InputError("--known-answers serves a permutation's modes, and none was found; see --hash and --encrypt")
    suite.calls = {**suite.calls, **lanes}
    return suite
