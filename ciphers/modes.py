"""The routines around a block cipher's rounds: single blocks, CBC and CTR, for C and in the bare convention."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from math import gcd

from ..compiler.interpreter import Interpreter
from ..compiler.ir.program import Symbol
from ..compiler.ir.recorder import Recorder
from ..compiler.words import Code, Pointer, Word, widened
from ..support.errors import InputError
from ..support.numbers import rounded_up
from ..support.sequences import chunks
from .description import Cipher, Design, Routine
from .layout import Layout
from .requests import Request

Block = list[Word]


def expanded_key(design: Design, key: bytes) -> bytes:
    code = Interpreter()
    expanded = code.buffer(b"", grows=True)
    design.set_key(code, expanded, code.buffer(key))
    if expanded.gaps:
        raise InputError(f"set_key leaves byte {min(expanded.gaps)} of the expanded key unwritten")
    return bytes(expanded.data)


def unordered(layout: Layout, block_bits: int) -> Layout:
    """Memory's order, except that each block has the positions that it has in `layout`."""
    axis = block_bits.bit_length() - 1
    places = [at for at, each in enumerate(layout.within) if each in (axis, ~axis)]
    return layout.in_memory.exchanged(places[0], layout.within[places[0]]) if places else layout.in_memory


def transform(
    code: Code, design: Design, direction: str, keys: Pointer, blocks: Sequence[Block], fix_order: bool = False
) -> list[Block]:
    """Where a layout has room for two blocks, a single one goes in twice."""
    size, words = len(blocks[0]), [word for block in blocks for word in block]
    if design.layouts:
        first, last = design.layouts[:: 1 if direction == "encrypt" else -1]
        entry = unordered(first, size * design.word_bits) if fix_order else first
        groups = chunks(words * -(-first.words // len(words)), first.words)
        words = [word for group in groups for word in entry.enter(code, group)]

    def rounds(code: Code, words: list[Word], keys: Pointer) -> Sequence[Word]:
        return (design.encrypt if direction == "encrypt" else design.decrypt)(code, keys, words)

    words = code.shared(f"{direction}_{len(words)}_words", rounds, words, keys.copy())
    if design.layouts and not fix_order:
        words = [word for group in chunks(words, last.words) for word in last.leave(code, group)]
    code.layer("Mode")
    return [list(block) for block in chunks(words, size)[: len(blocks)]]


def _xor(first: Block, second: Block) -> Block:
    return [a ^ b for a, b in zip(first, second, strict=True)]


def _with_carry(digit: Word, carry: Word) -> Block:
    """The sum of a counter's digit and a carry of 0 or 1, and the next carry."""
    if digit.bits == 8:
        return (widened(digit, 16) + widened(carry, 16)).split(8)
    total = digit + carry
    return [total, (digit & ~total) >> digit.bits - 1]


def _shifted_down(words: Block) -> Block:
    """The words for a loop's next pass, which again takes the first."""
    return [*words[1:], words[-1]]


@dataclass(frozen=True)
class Modes(ABC):
    cipher: Cipher
    design: Design
    request: Request
    register_bits: int
    address_bits: int
    # How many bits of the caller's buffers one access may take.
    access_bits: int
    # Whether CBC decrypts two blocks at once.
    decrypts_pairs: bool = False

    @abstractmethod
    def routines(self) -> list[Routine]: ...

    @property
    def usual_blocks(self) -> int:
        """The length for which the modes are tuned."""
        return self.request.usual_blocks(self.cipher.block_bytes)

    @property
    def words(self) -> int:
        return 8 * self.cipher.block_bytes // self.design.word_bits

    @property
    def counter_name(self) -> str:
        return "ctr_fixorder" if self.request.fix_order else "ctr"

    def load(self, pointer: Pointer, offset: int = 0) -> Block:
        bits = self.design.word_bits
        return [pointer.load(bits, offset + at * bits // 8) for at in range(self.words)]

    def keystream(self, code: Code, keys: Pointer, counters: Sequence[Block]) -> list[Block]:
        return transform(code, self.design, "encrypt", keys, counters, self.request.fix_order)


class ForC(Modes):
    """The loops over bytes and words are as compact as can be. The compiler unrolls them where that pays."""

    def routines(self) -> list[Routine]:
        unit = f"uint{self.register_bits if self.request.aligned else 8}_t"
        keys, data = "const KEY *expanded", f"{unit} *data"
        block, chained = [keys, f"{unit} *block"], [keys, f"{unit} *iv", data, "size_t blocks"]
        return [
            Routine("set_key", ["KEY *expanded", f"const {unit} *key"], self.set_key),
            Routine("encrypt", block, partial(self.single, "encrypt")),
            Routine("decrypt", block, partial(self.single, "decrypt")),
            Routine("cbc_encrypt", chained, self.cbc_encrypt),
            Routine("cbc_decrypt", chained, self.cbc_decrypt),
            Routine(self.counter_name, [keys, f"{unit} *counter", data, "size_t bytes"], self.ctr),
        ]

    def _read(self, code: Code, pointer: Pointer) -> Block:
        code.layer("Mode")
        bits = self.design.word_bits
        return code.shared("read", lambda code, _, source: [source.read(bits) for _ in range(self.words)], [], pointer)

    def _write(self, code: Code, pointer: Pointer, block: Block) -> None:
        code.shared("write", lambda code, words, to: to.write(*words) or (), block, pointer)

    def _peek(self, code: Code, pointer: Pointer) -> Block:
        block = self._read(code, pointer)
        pointer.skip(-self.cipher.block_bytes)
        return block

    def set_key(self, code: Code, expanded: Pointer, key: Pointer) -> None:
        code.layer("Key schedule")
        self.design.set_key(code, expanded, key)

    def single(self, direction: str, code: Code, keys: Pointer, block: Pointer) -> None:
        self._write(code, block, transform(code, self.design, direction, keys, [self._peek(code, block)])[0])

    def cbc_encrypt(self, code: Recorder, keys: Pointer, iv: Pointer, data: Pointer, blocks: Word) -> None:
        def one_block(chain: Block) -> Block:
            (block,) = transform(code, self.design, "encrypt", keys, [_xor(chain, self._peek(code, data))])
            self._write(code, data, block)
            return block

        code.return_if_zero(blocks)
        self._write(code, iv, code.times(blocks, self.usual_blocks, one_block, self._peek(code, iv), [data]))

    def cbc_decrypt(self, code: Recorder, keys: Pointer, iv: Pointer, data: Pointer, blocks: Word) -> None:
        if not self.decrypts_pairs:
            return self._cbc_by_groups(1, self.usual_blocks, code, [blocks], keys, iv, data)
        code.layer("Mode")
        number, size = code.number_of(blocks, self.address_bits), self.cipher.block_bytes
        by_pairs = partial(self._cbc_by_groups, 2, self._usual_groups)
        code.skippable("cbc_by_pairs", by_pairs, [number >> 1], keys, iv, data)
        data.skip(code.stride_of((number & ~1) * size, 2 * size))
        self._cbc_by_groups(1, 0, code, [number & 1], keys, iv, data)

    def _cbc_by_groups(
        self, together: int, usual: int, code: Recorder, words: Block, keys: Pointer, iv: Pointer, data: Pointer
    ) -> None:
        """Decrypts as many groups as the word says. The last ciphertext waits in the IV's buffer through the rounds."""
        unit = min(self.access_bits, self.design.word_bits)

        def first_word(chain: Pointer, words: Block) -> Block:
            for piece in words[0].split(unit):
                plain = piece ^ chain.load(unit)
                chain.write(data.load(unit))
                data.write(plain)
            return _shifted_down(words)

        def one_group(_: Block) -> Block:
            secrets = [self._read(code, data) for _ in range(together)]
            data.skip(-together * self.cipher.block_bytes)
            for block in transform(code, self.design, "decrypt", keys, secrets):
                chain = iv.copy()
                code.repeat(len(block), partial(first_word, chain), block, [chain, data])
            return []

        code.return_if_zero(words[0])
        code.times(words[0], usual, one_group, [], [data])

    def _count_up(self, code: Code, _: Block, counter: Pointer) -> Block:
        unit = gcd(self.access_bits, 8 * self.cipher.block_bytes)

        def one_digit(carry: Block) -> Block:
            total, following = _with_carry(counter.read_back(unit).reversed_bytes(), carry[0])
            counter.store(total.reversed_bytes())
            return [following]

        counter.skip(self.cipher.block_bytes)
        code.repeat(8 * self.cipher.block_bytes // unit, one_digit, [code.constant(1, unit)], [counter])
        return []

    def ctr(self, code: Recorder, keys: Pointer, counter: Pointer, data: Pointer, length: Word) -> None:
        self._ctr_by_bytes(code, keys, counter, data, length, self._usual_groups)

    @property
    def _usual_groups(self) -> int:
        """A group is the blocks that the design takes at once."""
        return max(1, self.usual_blocks // self.design.blocks)

    def _ctr_by_bytes(
        self, code: Recorder, keys: Pointer, counter: Pointer, data: Pointer, length: Word, usual_groups: int
    ) -> None:
        fix_order = self.request.fix_order

        def count_up() -> None:
            code.shared("count_up", self._count_up, [], counter)

        def first_word(state: Block) -> Block:
            left, *words = state
            for byte in words[0].split(8):
                data.xor_into(byte)
                left = code.count_down(left)
            return [left, *_shifted_down(words)]

        def some_blocks(state: Block) -> Block:
            """A later block counts only once a byte of it is used, unless FixOrder has mixed the blocks."""
            counters = [self._peek(code, counter)]
            count_up()
            for _ in range(1, self.design.blocks):
                counters.append(self._peek(code, counter))
                if fix_order:
                    count_up()
            for number, block in enumerate(self.keystream(code, keys, counters)):
                if number and not fix_order:
                    count_up()
                state = code.repeat(len(block), first_word, [state[0], *block], [data])
            return state[:1]

        code.return_if_zero(length)
        code.forever(usual_groups, some_blocks, [length], [data, counter])


class ByWords(ForC):
    """CTR takes whole groups of blocks a word at a time, and only what is left byte by byte."""

    @property
    def is_worthwhile(self) -> bool:
        """With narrow accesses, too little is saved to pay for the second loop."""
        return self.access_bits >= 32 and self.cipher.block_bytes.bit_count() == 1 and not self.request.fix_order

    def _counters(self, code: Code, counter: Pointer) -> list[Block]:
        """The blocks of a group. The counter is read once, and written once."""
        unit, bits, blocks = gcd(self.access_bits, 8 * self.cipher.block_bytes), self.design.word_bits, []
        offsets = range(0, self.cipher.block_bytes, unit // 8)
        stored = [counter.load(unit, at) for at in offsets]
        digits = [word.reversed_bytes() for word in stored]
        for _ in range(self.design.blocks):
            pieces = [piece for word in stored for piece in word.split(min(unit, bits))]
            blocks.append([code.join(group) for group in chunks(pieces, max(1, bits // unit))])
            carry = code.constant(1, unit)
            for at in reversed(range(len(digits))):
                digits[at], carry = _with_carry(digits[at], carry)
            stored = [digit.reversed_bytes() for digit in digits]
        for at, word in zip(offsets, stored):
            counter.store(word, at)
        return blocks

    def _ctr_by_groups(self, code: Recorder, words: Block, keys: Pointer, counter: Pointer, data: Pointer) -> None:
        def one_group(_: Block) -> Block:
            for word in (word for block in self.keystream(code, keys, self._counters(code, counter)) for word in block):
                data.xor_into(word)
            return []

        code.return_if_zero(words[0])
        code.times(words[0], self._usual_groups, one_group, [], [data, counter])

    def ctr(self, code: Recorder, keys: Pointer, counter: Pointer, data: Pointer, length: Word) -> None:
        code.layer("Mode")
        group, size = self.design.blocks * self.cipher.block_bytes, code.number_of(length, self.address_bits)
        code.skippable("ctr_by_groups", self._ctr_by_groups, [size >> group.bit_length() - 1], keys, counter, data)
        rest = size & group - 1
        data.skip(code.stride_of(size - rest, group))
        self._ctr_by_bytes(code, keys, counter, data, rest, usual_groups=0)


class Bare(Modes):
    """No arguments, and no register saved. The IV or the counter lies just before the data."""

    def routines(self) -> list[Routine]:
        if self.request.scenario == 2:
            return [Routine(self.counter_name, [], self.ctr)]
        return [Routine(name, [], getattr(self, name)) for name in ("set_key", "cbc_encrypt", "cbc_decrypt")]

    @cached_property
    def fields(self) -> dict[str, int]:
        """The offset of each field in RAM. One with no name marks the end."""
        block, data = self.cipher.block_bytes, self.usual_blocks * self.cipher.block_bytes
        if self.request.scenario == 2:
            return {"counter": 0, "data": block, "": block + data}
        # Where the first round keys are the key itself, they need no room of their own.
        key = bytes(range(1, self.cipher.key_bytes + 1))
        room = 0 if expanded_key(self.design, key).startswith(key) else rounded_up(len(key), self.design.word_bits // 8)
        return {"iv": 0, "data": block, "key": block + data, "expanded": block + data + room}

    def _place(self, code: Recorder, offset: int) -> Pointer:
        return code.address(Symbol(f"{code.prefix}_ram", offset))

    def _keys(self, code: Recorder) -> Pointer:
        if self.request.key is not None:
            return code.address(Symbol(f"{code.prefix}_flash_key", is_constant=True))
        return self._place(code, self.fields["expanded"])

    def set_key(self, code: Recorder) -> None:
        code.layer("Key schedule")
        self.design.set_key(code, self._keys(code), self._place(code, self.fields["key"]))

    def cbc_encrypt(self, code: Recorder) -> None:
        code.layer("Mode")
        data = self._place(code, 0)

        def one_block(chain: Block) -> Block:
            block = [word ^ data.load(word.bits, at * word.bits // 8) for at, word in enumerate(chain)]
            (block,) = transform(code, self.design, "encrypt", self._keys(code), [block])
            data.write(*block)
            return block

        code.repeat(self.usual_blocks, one_block, [data.read(self.design.word_bits) for _ in range(self.words)], [data])

    def cbc_decrypt(self, code: Recorder) -> None:
        """From the last block to the first, so that the ciphertext before each is still there."""
        code.layer("Mode")
        size, together = self.cipher.block_bytes, 2 if self.decrypts_pairs else 1
        data = self._place(code, (self.usual_blocks - together) * size)

        def one_group(_: Block) -> Block:
            secrets = [self.load(data, size * (number + 1)) for number in range(together)]
            blocks = transform(code, self.design, "decrypt", self._keys(code), secrets)
            for number, block in reversed(list(enumerate(blocks))):
                for at, word in zip(count(number * size, self.design.word_bits // 8), block):
                    data.store(word ^ data.load(word.bits, at), size + at)
            data.skip(-together * size)
            return []

        code.repeat(self.usual_blocks // together, one_group, [], [data])

    def ctr(self, code: Recorder) -> None:
        """As Bao et al. do, it adds to the counter's last byte without a carry."""
        code.layer("Mode")
        size, together = self.cipher.block_bytes, min(self.design.blocks, self.usual_blocks)
        data = self._place(code, size) if together < self.usual_blocks else None

        def some_blocks(_: Block) -> Block:
            counter = self._place(code, 0)
            counters = [[counter.read(self.design.word_bits) for _ in range(self.words)]]
            *lower, last = counters[0][-1].split(min(self.register_bits, self.design.word_bits))
            for step in range(1, together):
                counters.append([*counters[0][:-1], code.join([*lower, last + (step << last.bits - 8)])])
            if data:
                counter.skip(-last.bits // 8)
                counter.store(last + (together << last.bits - 8))
            streams = self.keystream(code, self._keys(code), counters)
            to = data or self._place(code, size)
            for word in (word for stream in streams for word in stream):
                to.xor_into(word)
            return []

        code.repeat(self.usual_blocks // together, some_blocks, [], [data] if data else [])
