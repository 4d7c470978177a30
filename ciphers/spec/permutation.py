"""`Permutation`: a spec's functions on one state, with their known answers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ...support.errors import InputError, quoted
from .arguments import check_name_and_order, check_size, returned_node
from .bits import Bits
from .graph import Graph, Kind, Node
from .modes import Aead, Hash

MIN_STATE_BITS, MAX_STATE_BITS = 32, 2048
LANE_BYTES = (4, 8)
# The routines that a state in the code's own layout brings.
LANE_ROUTINES = ("absorb", "squeeze")
_HEADER_NAMES = ("state", "state_bytes", "lane")

# A state as one number, or as its bytes in memory.
State = int | bytes


@dataclass(frozen=True, eq=False)
class Permutation:
    """A permutation as its paper defines it. It is traced, and held to its vectors, as soon as it is made."""

    name: str
    _: KW_ONLY
    state_bits: int
    # How the state, read as one number, lies in memory.
    byte_order: Literal["big", "little"]
    # Each function from state to state, by its name. The first is the one whose cycles are reported.
    variants: Mapping[str, Callable[[Bits], Bits]]
    # The variant, the state before and the state after of each known answer.
    vectors: Sequence[tuple[str, State, State]] = ()
    are_vectors_published: bool = True
    summary: str = ""
    # The variants that also get a routine NAME_variant_inverse.
    inverses: Sequence[str] = ()
    # If given, the state stays in the code's own layout between calls, and is reached in lanes of so many bytes.
    lane_bytes: int | None = None
    # C around the routines, in which NAME stands for the prefix of all symbols; and the modes that it defines.
    c_source: str = ""
    modes: Sequence[Hash | Aead] = ()
    # For the header: lines that declare what else the C defines, and remarks.
    declarations: Sequence[str] = ()
    notes: Sequence[str] = ()
    # The graph of each variant. Its `block` is the state, and its `key` has no bits.
    _graphs: Mapping[str, Graph] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._check_arguments()
        object.__setattr__(self, "_graphs", {name: self._traced(name) for name in self.variants})
        vectors = tuple(self._checked_vector(number, vector) for number, vector in enumerate(self.vectors, 1))
        object.__setattr__(self, "vectors", vectors)
        for mode in self.modes:
            mode._check(self.permuted)

    @property
    def state_bytes(self) -> int:
        return self.state_bits // 8

    @property
    def _calls(self) -> dict[str, tuple[str, bool]]:
        """By the name of each routine that permutes: its variant, and whether it is the inverse."""
        forwards = {variant: (variant, False) for variant in self.variants}
        return forwards | {f"{variant}_inverse": (variant, True) for variant in self.inverses}

    def _known_answers(self, variant: str) -> list[tuple[bytes, bytes]]:
        return [(bytes(before), bytes(after)) for name, before, after in self.vectors if name == variant]

    def permuted(self, variant: str, state: bytes) -> bytes:
        """What a variant makes of a state as it lies in memory."""
        result = self._graphs[variant].evaluate(0, int.from_bytes(state, self.byte_order))
        return result.to_bytes(self.state_bytes, self.byte_order)

    def _check_arguments(self) -> None:
        check_name_and_order("Permutation", self.name, self.byte_order)
        check_size("state_bits", self.state_bits, unit=8, least=MIN_STATE_BITS, most=MAX_STATE_BITS)
        if not isinstance(self.variants, Mapping) or not self.variants:
            raise InputError('variants takes a function by its name, as in {"p12": permute}')
        for argument in ("inverses", "modes", "declarations", "notes"):
            if not isinstance(getattr(self, argument), list | tuple):
                raise InputError(f"{argument} takes a list")
        if unknown := [str(name) for name in self.inverses if name not in list(self.variants)]:
            raise InputError(f"inverses lists {quoted(unknown[0])}, which is no variant")
        if self.lane_bytes is not None and (self.lane_bytes not in LANE_BYTES or self.state_bytes % self.lane_bytes):
            raise InputError(f"lane_bytes must be 4 or 8, and divide the state's {self.state_bytes} bytes")
        if not all(isinstance(mode, Hash | Aead) for mode in self.modes):
            raise InputError("modes takes instances of Hash and Aead")
        if not isinstance(self.c_source, str) or (self.modes and not self.c_source):
            raise InputError("c_source takes the text of the C that defines the modes")
        self._check_names()

    def _check_names(self) -> None:
        names = [*self.variants, *(f"{name}_inverse" for name in self.inverses), *(mode.name for mode in self.modes)]
        names += LANE_ROUTINES if self.lane_bytes else ()
        for name in names:
            if not isinstance(name, str) or not re.fullmatch(r"\w+", name, re.ASCII):
                raise InputError(f"the variant or mode {quoted(str(name))} must be named with letters, digits and _")
            if name in _HEADER_NAMES:
                raise InputError(f"the header has its own NAME_{name}; rename the variant or mode {name}")
            if names.count(name) > 1:
                raise InputError(f"{name} would be the name of two routines; rename one")

    def _traced(self, variant: str) -> Graph:
        state = Node(Kind.BLOCK, self.state_bits, reads_block=True)
        result = self.variants[variant](Bits(state))
        output = returned_node(result, self.state_bits, function=variant, output="state", whole="state")
        if not output.reads_block:
            raise InputError(f"what {variant} returns must depend on the state")
        return Graph(Node(Kind.KEY, 0, reads_key=True), state, output)

    def _checked_vector(self, number: int, vector: tuple[str, State, State]) -> tuple[str, bytes, bytes]:
        """The vector with its states as bytes."""
        if not isinstance(vector, Sequence) or len(vector) != 3 or vector[0] not in list(self.variants):
            raise InputError(f"vector {number} must be a variant's name, the state before and the state after")
        variant, before, after = vector[0], self._in_memory(number, vector[1]), self._in_memory(number, vector[2])
        if (result := self.permuted(variant, before)) != after:
            raise InputError(
                f"{self.name} fails vector {number}: {variant} makes the bytes {result.hex()} of {before.hex()}, "
                f"not {after.hex()}"
            )
        return variant, before, after

    def _in_memory(self, number: int, state: State) -> bytes:
        if isinstance(state, int) and not state >> self.state_bits:
            return state.to_bytes(self.state_bytes, self.byte_order)
        if isinstance(state, bytes) and len(state) == self.state_bytes:
            return state
        sizes = f"a number of {self.state_bits} bits, or {self.state_bytes} bytes"
        raise InputError(f"a state of vector {number} must be {sizes}")
