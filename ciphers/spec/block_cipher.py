"""`BlockCipher`: a spec's function with its sizes and known answers."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ...support.errors import InputError
from .arguments import check_name_and_order
from .bits import Bits
from .graph import Graph, Kind, Node

MIN_BLOCK_BITS, MAX_BLOCK_BITS, MAX_KEY_BITS = 32, 256, 512


@dataclass(frozen=True, eq=False)
class BlockCipher:
    """A block cipher as its paper defines it. It is traced, and held to its vectors, as soon as it is made."""

    name: str
    _: KW_ONLY
    key_bits: int
    block_bits: int
    # How the key and the block, each read as one number, lie in memory.
    byte_order: Literal["big", "little"]
    # From the key and the plaintext to the ciphertext.
    encrypt: Callable[[Bits, Bits], Bits]
    # The key, the plaintext and the ciphertext of each known answer.
    vectors: Sequence[tuple[int, int, int]] = ()
    summary: str = ""
    _graph: Graph = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._check_sizes()
        object.__setattr__(self, "vectors", tuple(self.vectors))
        object.__setattr__(self, "_graph", self._traced())
        for number, vector in enumerate(self.vectors, 1):
            self._check_vector(number, vector)

    def _check_sizes(self) -> None:
        check_name_and_order("BlockCipher", self.name, self.byte_order)
        if self.block_bits not in range(MIN_BLOCK_BITS, MAX_BLOCK_BITS + 1, 16):
            sizes = f"a multiple of 16 from {MIN_BLOCK_BITS} to {MAX_BLOCK_BITS}"
            raise InputError(f"block_bits must be {sizes}, not {self.block_bits}")
        if self.key_bits not in range(8, MAX_KEY_BITS + 1, 8):
            raise InputError(f"key_bits must be a multiple of 8 up to {MAX_KEY_BITS}, not {self.key_bits}")

    def _traced(self) -> Graph:
        key = Node(Kind.KEY, self.key_bits, reads_key=True)
        block = Node(Kind.BLOCK, self.block_bits, reads_block=True)
        result = self.encrypt(Bits(key), Bits(block))
        if not isinstance(result, Bits):
            raise InputError(f"encrypt must return the ciphertext as one Bits, not {type(result).__name__}")
        if result.width != self.block_bits:
            raise InputError(f"encrypt returns a width of {result.width} bits, but the block has {self.block_bits}")
        if not result._node.reads_key or not result._node.reads_block:
            raise InputError("what encrypt returns must depend on both the key and the block")
        return Graph(key, block, result._node)

    def _check_vector(self, number: int, vector: tuple[int, int, int]) -> None:
        if not isinstance(vector, Sequence) or [isinstance(each, int) for each in vector] != [True, True, True]:
            raise InputError(f"vector {number} must be three whole numbers: the key, the plaintext and the ciphertext")
        key, plaintext, ciphertext = vector
        if key >> self.key_bits or plaintext >> self.block_bits or ciphertext >> self.block_bits:
            raise InputError(f"vector {number} does not fit the sizes; its order is key, plaintext, ciphertext")
        if (result := self._graph.evaluate(key, plaintext)) != ciphertext:
            raise InputError(
                f"{self.name} fails vector {number}: under the key {key:#x}, "
                f"the plaintext {plaintext:#x} gives {result:#x}, not {ciphertext:#x}"
            )
