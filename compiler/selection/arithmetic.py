"""Words as values in registers: single instructions where they do, and searched kernels for the rest."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import cast

from ...isa.domain import Value, evaluate
from ...isa.meaning import Node
from ...sboxes.table import Sbox
from ...specs.expression import Expression
from ...support.errors import InputError
from ..machine.operations import Kind
from ..words import OPERATORS, Word, WordOperations, lower_halves, parsed, shifted_number, widened
from .parts import Known, Part, Parts, Shifted

_NODES = {"xor": "^", "and": "&", "or": "|", "add": "+", "sub": "-"}
_BITWISE = {"var", "const", "not", "xor", "and", "or"}


class _Words:
    """The domain in which an expression becomes operations on words."""

    def __init__(self, code: WordOperations) -> None:
        self.code = code

    def constant(self, number: int, width: int) -> Value:
        return self.code.constant(number, width)

    def apply(self, node: Node, args: Sequence[Value], widths: Sequence[int]) -> Value:
        a = args[0]
        if node.op == "not" or node.op in _NODES:
            return ~a if node.op == "not" else OPERATORS[_NODES[node.op]](a, args[1])
        return {"shl": a.__lshift__, "shr": a.__rshift__, "rol": a.rotl, "ror": a.rotr}[node.op](known(args[1]))


def known(word: Word) -> int | None:
    """The word's number, if it is a constant."""
    parts = word.held.parts
    if not all(isinstance(part, Known) for part in parts):
        return None
    return int(sum(part.number << word.bits // len(parts) * at for at, part in enumerate(parts)))


class Arithmetic(Parts):
    """Turns operations on words into operations on their parts."""

    def _searched(self, spec: Expression, words: Sequence[Word]) -> list[Word]:
        outputs = self.inline(self.kernels.expression(spec), self.values(words))
        return self.regrouped(outputs, [self.constant(0, spec.bits)] * len(spec.output_names))

    def constant(self, value: int, bits: int) -> Word:
        number = value & (1 << bits) - 1
        return self.word([Known(number >> at & self.target.word_mask) for at in range(0, bits, self.size)], bits, True)

    def _combined(self, operator: str, a: Word, b: Word) -> Word:
        first, second = known(a), known(b)
        if first is not None and second is not None:
            return self.constant(OPERATORS[operator](first, second), a.bits)
        if first is not None and operator != "-":
            a, b, second = b, a, first
        if operator in "+-" and a.bits > self.size:
            text, words = (f"a {operator} b", [a, b]) if second is None else (f"a {operator} {second}", [a])
            return a if second == 0 else self._searched(parsed(text, a.bits), words)[0]
        if operator == "^" and second == (1 << a.bits) - 1 and a.bits < self.size:
            b = self.word([Known(self.target.word_mask)], a.bits)
        cleanness = (a.held.is_clean, b.held.is_clean)
        is_clean = any(cleanness) if operator == "&" else operator in "^|" and all(cleanness)
        return self.word([self._parts(operator, *pair) for pair in zip(a.held.parts, b.held.parts)], a.bits, is_clean)

    def _merged(self, word: Word, other: Word, mask: int) -> Word:
        if word.bits < self.size and not self.select.has_shifter:
            return super()._merged(word, other, mask)
        if word.bits < self.size and mask >> word.bits - 1:
            # The junk above goes with the top bit, so that one word gives a single field.
            return self._merged(other, word, mask ^ (1 << word.bits) - 1)
        masks = (mask >> at & self.target.word_mask for at in range(0, word.bits, self.size))
        parts = [*map(self._merged_parts, word.held.parts, other.held.parts, masks)]
        return self.word(parts, word.bits, word.held.is_clean)

    def registers(self, word: Word) -> list[Word]:
        """Its parts as whole registers."""
        return [self.word([part], self.size) for part in word.held.parts]

    def cleaned(self, word: Word) -> Word:
        """A narrow word as a whole register, with zeros above it."""
        whole = self.registers(word)[0]
        return whole if word.held.is_clean else whole & (1 << word.bits) - 1

    def scaled(self, index: Word, entry_bytes: int) -> Word:
        """An index as a distance in bytes, as wide as an address."""
        bits = self.target.address_bits
        if index.bits < self.size == bits:
            index = self.cleaned(index)
        index = widened(index, bits) if index.bits < bits else index.split(bits)[0]
        return index << entry_bytes.bit_length() - 1

    def _shifted(self, operator: str, word: Word, count: int) -> Word:
        bits, parts = word.bits, word.held.parts
        if (number := known(word)) is not None:
            return self.constant(shifted_number(number, operator, count, bits), bits)
        if bits > self.size:
            return self._shifted_wide(operator, word, count)
        text = f"a {operator} {count}"
        if bits == self.size and operator == "<<<" and self.can_rotate:
            return self.word([self._rotated(parts[0], count)], bits)
        if operator == "<<<" and (self.can_rotate or not self.select.has_shifter):
            if bits == self.size and self.select.single(text):
                return self.word([self._single(text, self.value(parts[0]))], bits)
            return self.word(self.inline(self.kernels.rotation(bits, count), self.values([word])), bits)
        if not self.select.has_shifter:
            if bits == self.size:
                result = self._single(text, source := self.value(parts[0]))
                self.shifts[result] = Shifted(source, operator, count)
                return self.word([result], bits)
            return self._searched(parsed(text, bits), [word])[0]
        if operator == "<<<" and bits == self.size and (shape := self.select.rotation_by_register):
            sources = self.values([word, self.constant(bits - count, bits)])
            return self.word(self.emit(Kind.PURE, shape, sources).results, bits)
        if operator == "<<<":
            return word << count | word >> bits - count
        if bits == self.size and isinstance(parts[0], Shifted) and parts[0].operator == "<<<":
            # As a further rotation and a mask, it can still ride on its reader.
            turned = self._rotated(parts[0], count if operator == "<<" else -count)
            mask = shifted_number(self.target.word_mask, operator, count, bits)
            distance = turned.distance if isinstance(turned, Shifted) else 0
            if self.select.single(f"a & {shifted_number(mask, '<<<', bits - distance, bits)}"):
                return self.word([self._with_number("&", turned, mask)], bits)
        part = self.cleaned(word).held.parts[0] if operator == ">>" and bits < self.size else parts[0]
        return self.word([Shifted(self.value(part), operator, count)], bits, is_clean=operator == ">>")

    def _shifted_wide(self, operator: str, word: Word, count: int) -> Word:
        """Whole registers move by renaming."""
        (whole, rest), parts = divmod(count, self.size), word.held.parts
        zeros, kept = (Known(0),) * whole, len(parts) - whole
        low = parts[kept:] if operator == "<<<" else zeros
        moved = self.word(parts[whole:] + zeros if operator == ">>" else low + parts[:kept], word.bits)
        if not rest:
            return moved
        if not self.select.has_shifter and operator == "<<<":
            if count == word.bits - self.size // 2 and (turned := self._rotated_right_by_half(word)) is not None:
                return turned
            near = self._nearest(count, word.bits)
            return self.word(
                self.inline(self.kernels.rotation(word.bits, near), self.values([word.rotl(count - near)])),
                word.bits,
            )
        if not self.select.has_shifter:
            return self._searched(parsed(f"a {operator} {rest}", word.bits), [moved])[0]
        each, zero, back = self.registers(moved), self.constant(0, self.size), self.size - rest
        if operator == ">>":
            return self._joined([a >> rest | b << back for a, b in zip(each, [*each[1:], zero])])
        return self._joined(
            [a << rest | b >> back for a, b in zip(each, [each[-1] if operator == "<<<" else zero, *each])]
        )

    def _nearest(self, count: int, bits: int) -> int:
        """The shorter way round, to the left or to the right, with whole registers left out."""
        left = count % self.size
        return left if 2 * left <= self.size else bits - self.size + left

    def _rotated_right_by_half(self, word: Word) -> Word | None:
        """Two registers exchange their low halves, and then each turns, if single instructions do all that.

        A kernel would rotate to the left and leave the registers renamed, which a loop must undo with copies.
        """
        half = self.size // 2
        turning, masking = f"a <<< {half}", f"(a ^ b) & {(1 << half) - 1}"
        if len(word.held.parts) != 2 or not self.select.single(turning) or not self.select.single(masking):
            return None
        values = self.values([word])
        difference = self._single(masking, *values)
        return self.word([self._single(turning, self._single("a ^ b", each, difference)) for each in values], word.bits)

    def _rotated_beside(self, word: Word, count: int) -> Word:
        """A rotation of a word that has other readers. It needs new registers anyway, so their order is free."""
        is_by_half = count == self.size // 2 and not self.select.has_shifter
        if is_by_half and (turned := self._rotated_right_by_half(word)) is not None:
            return turned.rotl(self.size)
        return self._shifted("<<<", word, count)

    def _xor_rotated(self, a: Word, b: Word, count: int) -> Word:
        rest = count % self.size
        if a.bits < self.size and self.can_rotate:
            return self._searched(parsed(f"a ^ (b <<< {count})", a.bits), [a, b])[0]
        if a.bits <= self.size or self.select.has_shifter or rest in (0, 1, self.size - 1):
            return a ^ b.rotl(count)
        pieces = self._rotated_in_pieces(a, b, count)
        return a ^ b.rotl(count) if pieces is None else pieces

    def _rotated_in_pieces(self, a: Word, b: Word, count: int) -> Word | None:
        """Each register of `b` gives two pieces, which go straight into the two registers that they belong to.

        None if a rotation and its XORs are no dearer.
        """
        left, right, number = count % self.size, -count % self.size, len(a.held.parts)
        adding = self.kernels.expression(parsed(f"low ^= x << {left}; high ^= x >> {right}", self.size))
        cycles = self.kernels.rotation(a.bits, self._nearest(count, a.bits)).cost.cycles
        # With nothing to XOR into, every other register's pieces start two sums.
        if is_alone := known(a) == 0 and number % 2 == 0:
            starting = self.kernels.expression(parsed(f"low = x << {left}; high = x >> {right}", self.size))
            if cycles <= (starting.cost.cycles + adding.cost.cycles) * number // 2:
                return None
        elif cycles + number <= adding.cost.cycles * number:
            return None
        sources = self.values([b.rotl(count - left)])
        if is_alone:
            sums = [piece for source in sources[::2] for piece in self.inline(starting, [source])]
        else:
            sums = self.values([self._copied(a)])
        for at in range(1, number, 2) if is_alone else range(number):
            above = (at + 1) % number
            sums[at], sums[above] = self.inline(adding, [sums[at], sources[at], sums[above]])
        return self.word(sums, a.bits)

    def _split(self, word: Word, bits: int) -> list[Word]:
        if bits >= self.size:
            span, parts = bits // self.size, word.held.parts
            return [self.word(parts[at : at + span], bits) for at in range(0, len(parts), span)]
        pieces: list[Word] = []
        for whole in self.registers(word):
            at_hand = self.bytes_of.get(whole.held.parts[0], ()) if bits == 8 else ()
            for number, at in enumerate(range(0, min(word.bits, self.size), bits)):
                if number < len(at_hand):
                    pieces.append(at_hand[number])
                else:
                    pieces.append(
                        self.word((whole >> at if self.select.has_shifter else whole.rotr(at)).held.parts, bits)
                    )
        return pieces

    def _joined(self, words: Sequence[Word]) -> Word:
        bits, total = words[0].bits, sum(word.bits for word in words)
        if bits >= self.size:
            return self.word([part for word in words for part in word.held.parts], total)
        span = self.size // bits
        parts = [self._packed(words[at : at + span]) for at in range(0, len(words), span)]
        return self.word(parts, total, is_clean=True)

    def _packed(self, pieces: Sequence[Word]) -> Part:
        """Narrow words in one register, with zeros above them."""
        bits, low, high = pieces[0].bits, pieces[0].held, pieces[-1].held
        is_dirty_pair = 2 * bits == self.size and len(pieces) == 2 and bits > 8 and not low.is_clean
        if is_dirty_pair and (part := self._inserted(low.parts[0], high.parts[0], bits, bits)) is not None:
            return part
        terms, number = [], 0
        for at, piece in zip(range(0, self.size, bits), pieces):
            if (value := known(piece)) is not None:
                number |= value << at
            elif not self.select.has_shifter:
                terms.append(self.cleaned(piece).rotl(at))
            else:
                is_topmost = at + bits == self.size
                terms.append((self.registers(piece)[0] if is_topmost else self.cleaned(piece)) << at)
        whole: Word = reduce(or_, [*terms, self.constant(number, self.size)])
        if bits == 8:
            self.bytes_of[whole.held.parts[0]] = pieces
        return cast(Part, whole.held.parts[0])

    def _copied(self, word: Word) -> Word:
        if self.select.has_shifter:
            return word
        return self.word(self.emit(Kind.COPY, None, self.values([word]), len(word.held.parts)).results, word.bits)

    def _reversed_bytes(self, word: Word) -> Word:
        if word.bits > self.size:
            return self._joined([part.reversed_bytes() for part in reversed(self.registers(word))])
        # The junk above a narrow word is reversed in the same way.
        text = " | ".join(f"(a >> {at} & 255) << {at ^ word.bits - 8}" for at in range(0, self.size, 8))
        is_in_one_piece = word.bits > 8 and word.held.parts[0] not in self.bytes_of
        if is_in_one_piece and (shape := self.select.rearrangement(text)):
            (result,) = self.emit(Kind.PURE, shape, self.values([word])).results
        elif is_in_one_piece and word.bits == self.size == 32 and self.select.has_shifter:
            even_bytes = lower_halves(word.bits, 8)
            (result,) = self.values([((word & even_bytes) << 8 | word >> 8 & even_bytes).rotl(16)])
        else:
            return word if word.bits == 8 else super()._reversed_bytes(word)
        if self.select.has_shifter:
            self.bytes_of[result] = word.split(8)[::-1]
        return self.word([result], word.bits, word.held.is_clean)

    def _computed(self, spec: Expression, words: Sequence[Word]) -> list[Word]:
        if not self.select.has_shifter and not {node.op for node in spec.meaning.nodes} <= _BITWISE:
            return self._searched(spec, words)
        results = evaluate(spec.meaning, _Words(self), dict(zip(spec.input_names, words)))
        return [results[node] for node in spec.meaning.writes.values()]

    def exchange(self, low: Word, high: Word, distance: int) -> list[Word]:
        if low.bits >= self.size or not self.select.has_shifter:
            return super().exchange(low, high, distance)
        # No bit crosses from the junk into the word, so it need not be cleaned.
        results = super().exchange(self.registers(low)[0], self.registers(high)[0], distance)
        return [self.word(word.held.parts, low.bits) for word in results]

    def _substituted(self, table: Sbox, words: Sequence[Word]) -> list[Word]:
        lanes = [self.values([word]) for word in words]
        step = 2 if self.kernels.has_pairs and len(lanes[0]) % 2 == 0 else 1
        kernel, outputs = self.kernels.sbox(table, step == 2), [list[int]() for _ in range(table.outputs)]
        for at in range(0, len(lanes[0]), step):
            results = self.inline(kernel, [value for lane in lanes for value in lane[at : at + step]])
            if len(results) != step * table.outputs:
                raise InputError("the S-box's kernel does not fit its words")
            for number, output in enumerate(outputs):
                output += results[number * step : (number + 1) * step]
        return [self.word(output, words[0].bits) for output in outputs]
