"""What a cipher's file provides: a plain model, known answers, and its rounds over abstract words."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from ..compiler.kernels import Flipped
from ..compiler.words import Code, Pointer, Word
from ..emit.text import identifier
from ..sboxes.table import Sbox
from .layout import Layout
from .scripts import Script
from .spec.graph import Graph


@dataclass(frozen=True)
class Vector:
    """As printed: whole numbers, the most significant digit first."""

    key: int
    plaintext: int
    ciphertext: int


class Platform(Protocol):
    """What a description may know of its target."""

    @property
    def word_bits(self) -> int: ...

    @property
    def has_shifter(self) -> bool:
        """Whether one instruction shifts by any count."""

    @property
    def allows_tables(self) -> bool:
        """Whether the user has allowed addresses that depend on secrets."""

    def without_nots(self, table: Sbox | Sequence[int], allows: Callable[[int], bool] | None = None) -> Flipped:
        """The cheapest form found with complemented inputs and outputs. `allows` judges before ^ after."""


@dataclass(frozen=True)
class Explanation:
    """How the search came to a design. All cycles are its estimates, for one call of the rounds."""

    layout: str
    cycles: float
    layers: Mapping[str, float]
    runners_up: Mapping[str, float]


class Design(ABC):
    """One way to compute a block cipher. The generator tries all that the cipher offers for a target."""

    # A block is loaded as words of this width, the one at the lowest address first.
    word_bits: int
    # How many blocks CTR hands to `encrypt` at once, one after the other.
    blocks: int = 1
    # If there are layouts, the words are in the first on the side of the plaintext, and in the second on the other.
    layouts: tuple[Layout, Layout] | None = None
    # What sets it apart from the cipher's other designs.
    name: str = ""

    @abstractmethod
    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None: ...

    @abstractmethod
    def encrypt(self, code: Code, keys: Pointer, words: list[Word]) -> Sequence[Word]: ...

    def decrypt(self, code: Code, keys: Pointer, words: list[Word]) -> Sequence[Word]:
        """Optional. A design without it gets encryption and CTR only."""
        raise NotImplementedError

    @property
    def can_decrypt(self) -> bool:
        return type(self).decrypt is not Design.decrypt

    # What follows is private. Only the designs that are derived from a spec give it.
    explanation: Explanation | None = None
    # Whether it is so slow or so large that only a cap or the least flash can make it the best.
    needs_a_limit: bool = False

    @property
    def why_no_decryption(self) -> str:
        return ""

    @property
    def decrypts_pairs(self) -> bool:
        """Whether `decrypt` takes two blocks at once too."""
        return False

    def for_fix_order(self) -> "Design | None":
        """The design with `layouts`, whose reordering FixOrder leaves out."""
        return self if self.layouts else None


@dataclass(frozen=True, kw_only=True)
class Named:
    name: str
    summary: str = ""
    # Only for the profile.
    rounds: int = 1

    @property
    def symbol(self) -> str:
        return identifier(self.name)


@dataclass(frozen=True)
class Example:
    """A call of a routine: its buffers before, and after."""

    routine: str
    before: Sequence[bytes]
    after: Sequence[bytes]
    is_published: bool = False
    # A last argument that is a length.
    count: int | None = None


@dataclass(frozen=True)
class Routine:
    """A function for C: of a block cipher, of one of its modes, of a stream cipher or of a permutation."""

    name: str
    # In C. Each is a pointer or a size_t. Pointers to uint8_t may have any address.
    parameters: Sequence[str]
    # It takes the code, and an argument for each parameter.
    describe: Callable[..., None]
    # Private. Where its buffers are in the design's own layout: its examples, in place of the primitive's.
    examples: Callable[[], Iterable[Example]] | None = None


@dataclass(frozen=True, kw_only=True)
class Primitive(Named):
    """What is no block cipher: routines on buffers, with C around them. The first routine is the one that counts."""

    state_bytes: int
    # The ways worth trying on a target, each by what sets it apart.
    designs: Callable[[Platform], Mapping[str, Sequence[Routine]]]
    examples: Callable[[], Iterable[Example]]
    notes: Sequence[str]
    # For the header, and for a C file. NAME stands for the symbol.
    types: str
    declarations: str
    c_source: str
    # Private. From the prefix of the symbols to calls of the C part, which is compiled and run on them.
    scripts: Callable[[str], Iterable[Script]] | None = None

    def examples_for(self, routines: Sequence[Routine]) -> list[Example]:
        others = {routine.name for routine in routines if not routine.examples}
        own = [example for routine in routines if routine.examples for example in routine.examples()]
        return own + [example for example in (self.examples() if others else ()) if example.routine in others]


@dataclass(frozen=True, kw_only=True)
class Cipher(Named):
    key_bytes: int
    block_bytes: int
    is_little_endian: bool
    # From the key and a block, as numbers, to each layer's name and the state after it. The last is the ciphertext.
    # It shares nothing with the designs.
    steps: Callable[[int, int], Iterable[tuple[str, int]]]
    published: Sequence[Vector]
    designs: Callable[[Platform], Iterable[Design]]
    # For a cipher that was given as a spec: what its function left behind. Private.
    graph: Graph | None = None

    def model(self, key: int, block: int) -> int:
        return deque(self.steps(key, block), maxlen=1)[0][1]

    def in_memory(self, number: int, size: int) -> bytes:
        return number.to_bytes(size, "little" if self.is_little_endian else "big")

    def from_memory(self, data: bytes) -> int:
        return int.from_bytes(data, "little" if self.is_little_endian else "big")

    def encrypted(self, key: bytes, block: bytes) -> bytes:
        return self.in_memory(self.model(self.from_memory(key), self.from_memory(block)), self.block_bytes)
