"""Everything that the options of `check --cipher` say, read and checked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from ...ciphers.calls import BUFFERS, KEY_ROLES, Call
from ...ciphers.description import Cipher
from ...ciphers.duties import Counter
from ...ciphers.proving import Implementation, Order
from ...ciphers.spec.graph import Graph
from ...ciphers.symbolic_calls import Caller
from ...isa.target import Target
from ...support.errors import InputError, quoted
from ...verify.symbolic.places import high_address
from ..given_calls import LABEL, given_call
from ..places import Place
from ..reading.routine import Routine
from ..selecting import EXTERNAL_BYTES, CodeOptions, assumptions_of, paths_of, reader_of
from .arguments import ROLES, Convention, calls_of, convention_of, fixed_places, named_symbols, round_keys_of
from .byte_orders import ByteOrder, Orders, byte_order
from .vectors import key_of

# How far apart the buffers lie in the interpreter and in proofs, which is also the most that one may hold.
SPACING = 0x800


def below_stack(target: Target, buffers: Sequence[str]) -> dict[str, int]:
    """An address for each buffer, at a multiple of SPACING."""
    top = high_address(target) // SPACING * SPACING
    return {name: top - SPACING * number for number, name in enumerate(buffers, 2)}


@dataclass(frozen=True)
class Setup:
    cipher: Cipher
    routine: Routine
    orders: Orders
    convention: Convention
    calls: Sequence[Call]
    # The addresses of the buffers that the code knows by itself, and of round keys that are built in and passed.
    fixed: Mapping[str, int]
    round_keys: int | None
    assumed: Mapping[Place, int]
    counter: Counter
    key: bytes | None
    is_aligned: bool

    @property
    def addresses(self) -> dict[str, int]:
        """Where nothing else says so, the buffers lie below the stack."""
        built_in = {} if self.round_keys is None else {"expanded": self.round_keys}
        return below_stack(self.routine.target, BUFFERS) | {**self.fixed} | built_in

    @property
    def caller(self) -> Caller:
        return Caller(self.routine.listing, self.addresses, self.assumed, frozenset(self.fixed))

    def saved_by(self, call: Call) -> Sequence[str]:
        """Compiled C keeps to its compiler's ABI, whatever the assembly beside it does."""
        return self.routine.target.abi.saved if self.routine.is_compiled(call.name) else self.convention.saved

    def is_given_key(self, call: Call) -> bool:
        """A key that shares its place with the round keys is gone once they are set."""
        return "key" in call.arguments or self.calls[0].role not in KEY_ROLES or call.role == self.calls[0].role

    def implementation(self, graph: Graph) -> Implementation:
        key, block = (Order(order.number, order.in_memory) for order in self.orders)
        return Implementation(self.caller, graph, key, block, self.calls, self.counter, self.key)


def _counter(text: str | None, block_bits: int) -> Counter:
    match = re.fullmatch(r"(big|little)(?:-(\d{1,3}))?", text or "big")
    if not match or not 0 < int(match[2] or 1) <= block_bits:
        raise InputError(
            f"--counter takes big or little, or with the bits that count, as in big-32; not {quoted(str(text))}"
        )
    return Counter(match[1] == "little", int(match[2]) if match[2] else None)


def setup_of(file: Path, target: Target, cipher: Cipher, options: Mapping[str, Any]) -> Setup:
    code, own = cast(CodeOptions, options), ByteOrder(cipher.is_little_endian).name
    orders = Orders(
        byte_order("--key-order", options.get("key_order") or own, cipher.key_bytes),
        byte_order("--block-order", options.get("block_order") or own, cipher.block_bytes),
    )
    key, counter = (
        key_of(cipher, orders.key, options.get("key")),
        _counter(options.get("counter"), 8 * cipher.block_bytes),
    )
    names = [given_call(role, options[role], LABEL)[1] for role in (*ROLES, "function") if options.get(role)]
    reader = reader_of(target, code, dict.fromkeys(named_symbols(options), EXTERNAL_BYTES))
    routine = reader.program([file, *paths_of(code.get("link"))], names)
    round_keys, options = round_keys_of(routine, cipher, options)
    convention, fixed = convention_of(routine, options), fixed_places(routine, options)
    with routine.explaining():
        calls = calls_of(routine, cipher, convention, fixed, options)
    assumed = dict[Place, int](convention.constants.items()) | assumptions_of(routine, code.get("assume"))
    is_aligned = bool(options.get("aligned"))
    return Setup(cipher, routine, orders, convention, calls, fixed, round_keys, assumed, counter, key, is_aligned)
