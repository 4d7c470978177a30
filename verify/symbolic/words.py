"""The operations of meanings on bits, and words that are turned into bits only when something needs them."""

import itertools
from collections.abc import Sequence

from ...isa.domain import INTEGERS
from ...isa.meaning import Node
from ...support.graphs import closure
from .bits import Bit, Bits, constant, number_of
from .logic import Logic

# The formula of a carry or a borrow nests so many of these operations.
FLAG_DEPTH = 4
_BITWISE = ("not", "and", "or")


class BitWords:
    """A domain whose values are tuples of bits."""

    def __init__(self, logic: Logic) -> None:
        self.logic = logic

    def constant(self, number: int, width: int) -> Bits:
        return constant(number, width)

    def apply(self, node: Node, args: Sequence[Bits], widths: Sequence[int]) -> Bits:
        logic, a, b, width = self.logic, args[0], args[-1], node.width
        match node.op:
            case "not":
                return _inverted(a)
            case "xor":
                return tuple(x ^ y for x, y in zip(a, b))
            case "and" | "or":
                return tuple(map(logic.both if node.op == "and" else logic.either, a, b))
            case "add":
                return logic.sum(a, b, 0)
            case "add_with_carry":
                return logic.sum(a, args[1], b[0])
            case "sub":
                return logic.sum(a, _inverted(b), 1)
            case "mul":
                return self._product(a, b)
            case "eq":
                return (logic.equal(a, b),)
            case "ult":
                return (logic.sum((*a, 0), _inverted((*b, 0)), 1)[-1],)
            case "ite":
                return self.choice(a[0], args[1], b)
            case "slice":
                return a[node.number : node.number + width]
            case "cat":
                return (*b, *a)
            case "zext" | "sext":
                return (*a, *[a[-1] if node.op == "sext" else 0] * (width - len(a)))
        for position, bit in enumerate(b):
            a = self.choice(bit, _shifted(node.op, a, 1 << position), a) if bit else a
        return a

    def choice(self, condition: Bit, chosen: Bits, other: Bits) -> Bits:
        if condition < 2:
            return chosen if condition else other
        return tuple(self.logic.choice(condition, *pair) for pair in zip(chosen, other))

    def _product(self, a: Bits, b: Bits) -> Bits:
        a, b = (b, a) if number_of(a) is not None else (a, b)
        total = constant(0, len(a))
        for position, bit in enumerate(b):
            if bit:
                row = tuple(self.logic.both(bit, x) for x in _shifted("shl", a, position))
                total = self.logic.sum(total, row, 0)
        return total


def _inverted(bits: Bits) -> Bits:
    return tuple(bit ^ 1 for bit in bits)


def _shifted(op: str, bits: Bits, count: int) -> Bits:
    width = len(bits)
    if op in ("rol", "ror"):
        count = (count if op == "ror" else -count) % width
        return (*bits[count:], *bits[:count])
    count = min(count, width)
    if op == "shl":
        return (*[0] * count, *bits[: width - count])
    return (*bits[count:], *[bits[-1] if op == "sar" else 0] * count)


class Term:
    """A word that is not a constant, as far as is known."""

    __slots__ = ("args", "bits", "node", "serial", "widths")
    serials = itertools.count()

    def __init__(self, node: Node, args: Sequence["Word"] = (), widths: Sequence[int] = ()) -> None:
        self.node, self.args, self.widths = node, args, widths
        self.bits: Bits | None = None
        self.serial = next(self.serials)


Word = int | Term


def word_of(bits: Bits) -> Word:
    if (number := number_of(bits)) is not None:
        return number
    term = Term(Node("var", len(bits)))
    term.bits = bits
    return term


def with_offset(word: Term) -> tuple[Term, int]:
    """The word as another word plus a constant."""
    if word.node.op == "add" and isinstance(word.args[0], Term) and isinstance(word.args[1], int):
        return word.args[0], word.args[1]
    return word, 0


class LazyWords:
    """A domain in which most flags never cost a gate, and a pointer that moves stays a word plus a constant."""

    def __init__(self, logic: Logic) -> None:
        self.eager = BitWords(logic)
        # Sums from before this serial number are never merged with later ones.
        self._first_open = 0

    def close_sums(self) -> None:
        """The sums so far keep their own adders, whatever is added to them."""
        self._first_open = next(Term.serials)

    def constant(self, number: int, width: int) -> int:
        return INTEGERS.constant(number, width)

    def apply(self, node: Node, args: Sequence[Word], widths: Sequence[int]) -> Word:
        a, b = args[0], args[-1]
        if isinstance(a, int):
            if node.op == "ite":
                return args[1] if a else b
            if isinstance(b, int):
                return INTEGERS.apply(node, args, widths)  # type: ignore[arg-type]
            if node.op == "add":
                return self.apply(node, (b, a), widths)
        elif node.op in ("add", "sub") and (merged := self._with_carry(node, a, b)):
            return merged
        elif node.op in ("add", "sub") and isinstance(b, int):
            base, offset = with_offset(a) if a.serial >= self._first_open else (a, 0)
            offset = (offset + (b if node.op == "add" else -b)) % (1 << node.width)
            return Term(Node("add", node.width), (base, offset), widths) if offset else base
        elif node.op == "slice":
            return self._slice(node, a, widths[0])
        elif node.op == "cat":
            return self._cat(node, a, b, widths)
        return Term(node, args, widths)

    def _with_carry(self, node: Node, inner: Term, last: Word) -> Term | None:
        """x + y + carry or x - y - borrow as one sum, so that its carries are those of a wider word's."""
        width, ones, is_sum = node.width, (1 << node.width) - 1, node.op == "add"
        if inner.node.op not in ("add", "sub") or inner.serial < self._first_open:
            return None
        x, y = inner.args
        if isinstance(last, Term) and last.node.op == "zext" and last.widths[0] == 1:
            carry = last.args[0]
        elif last in (1, ones) and isinstance(x, Term) and isinstance(y, Term):
            carry, is_sum = 1, is_sum == (last == 1)
        else:
            return None
        if not is_sum and inner.node.op == "sub":
            y, carry = self.apply(Node("not", width), (y,), (width,)), self.apply(Node("not", 1), (carry,), (1,))
        elif not is_sum and isinstance(y, int):
            y, carry = y - 1 & ones, self.apply(Node("not", 1), (carry,), (1,))
        elif not is_sum or inner.node.op == "sub":
            return None
        return Term(Node("add_with_carry", width), (x, y, carry), (width, width, 1))

    def _slice(self, node: Node, whole: Word, width: int, depth: int = FLAG_DEPTH) -> Word:
        low = node.number
        while isinstance(whole, Term) and whole.node.op == "cat" and width > node.width:
            boundary = whole.widths[1]
            if low < boundary < low + node.width:
                break
            is_low = low < boundary
            width, low, whole = whole.widths[is_low], low if is_low else low - boundary, whole.args[is_low]
        if isinstance(whole, int):
            return whole >> low & (1 << node.width) - 1
        if width == node.width:
            return whole
        node = node._replace(number=low)
        if node.width == 1 and depth and whole.node.op in _BITWISE:
            # A flag takes one bit of a formula on words. The others need no gates.
            bits = [self._slice(node, arg, width, depth - 1) for arg in whole.args]
            return self.apply(Node(whole.node.op, 1), bits, [1] * len(bits))
        return Term(node, (whole,), (width,))

    def _cat(self, node: Node, high: Term, low: Word, widths: Sequence[int]) -> Word:
        if (
            isinstance(low, Term)
            and high.node.op == low.node.op == "slice"
            and (high.args[0], high.node.number) == (low.args[0], low.node.number + low.node.width)
        ):
            return self._slice(low.node._replace(width=node.width), low.args[0], low.widths[0])
        return Term(node, (high, low), widths)

    def bits(self, word: Word, width: int) -> Bits:
        if isinstance(word, int):
            return constant(word, width)
        if word.bits is None:
            # In the order of the program, so that a round's gates come after those of the round before.
            waiting = sorted(closure([word], _unevaluated_arguments), key=lambda term: -term.serial)
            while waiting:
                self.eager.logic.check_time()
                term = waiting.pop()
                term.bits = self.eager.apply(term.node, list(map(self.bits, term.args, term.widths)), term.widths)
                if term.node.op not in ("slice", "cat") and with_offset(term)[0] is term:
                    # Only pointers need their form. Without it, the bits of earlier rounds can be freed.
                    term.node, term.args = Node("var", term.node.width), ()
        return word.bits or ()


def _unevaluated_arguments(term: Term) -> list[Term]:
    return [arg for arg in term.args if isinstance(arg, Term) and arg.bits is None]
