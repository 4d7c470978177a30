"""`BlockCipher`: a spec's function with its sizes and known answers."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ...support.errors import InputError
from .arguments import check_name_and_order, check_size, returned_node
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
        check_name_and_order("BlockCipher", self.name, self.byte_order)
        check_size("block_bits", self.block_bits, unit=16, least=MIN_BLOCK_BITS, most=MAX_BLOCK_BITS)
        check_size("key_bits", self.key_bits, unit=8, least=8, most=MAX_KEY_BITS)
        object.__setattr__(self, "vectors", tuple(self.vectors))
        object.__setattr__(self, "_graph", self._traced())
        for number, vector in enumerate(self.vectors, 1):
            self._check_vector(number, vector)

    def _traced(self) -> Graph:
        key = Node(Kind.KEY, self.key_bits, reads_key=True)
        block = Node(Kind.BLOCK, self.block_bits, reads_block=True)
        result = self.encrypt(Bits(key), Bits(block))
        output = returned_node(result, self.block_bits, function="encrypt", output="ciphertext", whole="block")
        if not output.reads_key or not output.reads_block:
            raise InputError("what encrypt returns must depend on both the key and the block")
        return Graph(key, block, output)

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
