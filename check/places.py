"""Where operands lie: in registers, in flags, or in memory. And how users name those places."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import xor

from ..emit.text import high_first
from ..isa.operands import Registers
from ..isa.target import Target
from ..support.errors import InputError, quoted
from ..verify.symbolic.places import STACK as STACK
from ..verify.symbolic.places import Cell as Cell
from ..verify.symbolic.places import Place as Place
from ..verify.symbolic.places import place_name, register_groups
from ..verify.symbolic.places import width_of as width_of
from .reading.macros import split_operands
from .reading.routine import Routine

MAX_OPERANDS = 1024


def order_of(target: Target, place: Place) -> tuple[int, str, int]:
    if isinstance(place, Cell):
        return 1, str(place.base), place.offset
    return 0, "", list(target.state_widths).index(place)


@dataclass(frozen=True)
class Operand:
    # Least significant first. Of their bits, the lowest `width` count.
    places: tuple[Place, ...]
    width: int
    is_complemented: bool = False
    # A field starts at the bit `low`, and the other bits of its places are not its own.
    is_field: bool = False
    low: int = 0
    # The further shares. The operand is the XOR of them and its own bits.
    shares: tuple["Operand", ...] = ()

    @property
    def is_plain(self) -> bool:
        return not self.is_field and not self.shares

    def complemented(self, flip: bool = True) -> "Operand":
        return replace(self, is_complemented=self.is_complemented != flip)

    def field(self, low: int, width: int) -> "Operand":
        return replace(self, is_field=True, low=self.low + low, width=width)

    def read(self, bits_of: Callable[[Place], Sequence[int]], one: int = 1) -> tuple[int, ...]:
        """The operand's bits, from those of its places. They may be of any kind that has XOR and `one`."""
        bits = [bit for place in self.places for bit in bits_of(place)][self.low : self.low + self.width]
        for share in self.shares:
            bits = list(map(xor, bits, share.read(bits_of, one)))
        return tuple(bit ^ one for bit in bits) if self.is_complemented else tuple(bits)


def operand_at(target: Target, *places: Place) -> Operand:
    return Operand(places, sum(width_of(target, place) for place in places))


def places_of(operands: Iterable[Operand]) -> list[Place]:
    return [place for operand in operands for part in (operand, *operand.shares) for place in part.places]


def name_of(routine: Routine, place: Place) -> str:
    return place_name(routine.listing, place)


def spelling_of(routine: Routine, operand: Operand) -> str:
    first = operand.places[0]
    is_row = isinstance(first, Cell) and operand.places == tuple(map(first.plus, range(len(operand.places))))
    names = [name_of(routine, place) for place in operand.places[: 1 if is_row else None]]
    text = high_first(names)
    if operand.is_field:
        text += f"[{operand.low + operand.width - 1}:{operand.low}]" if operand.width > 1 else f"[{operand.low}]"
    text = "^".join([text, *(spelling_of(routine, share) for share in operand.shares)])
    return f"~{text}" if operand.is_complemented else text


def listing_of(routine: Routine, operands: Iterable[Operand]) -> str:
    """The operands as options take them, with a row in memory as a range."""
    words, row = [], list[Operand]()
    for operand in (*operands, None):
        last = row[-1].places[-1] if row else None
        is_next = (
            operand
            and operand.is_plain
            and isinstance(last, Cell)
            and operand == replace(row[-1], places=_following(row[-1]))
        )
        if row and not is_next:
            names = [spelling_of(routine, each) for each in row]
            words += [f"{names[0]}..{names[-1].lstrip('~')}"] if len(row) > 3 else names
            row = []
        row += [operand] if operand else []
    return ",".join(words)


def _following(operand: Operand) -> tuple[Place, ...]:
    return tuple(place.plus(len(operand.places)) if isinstance(place, Cell) else place for place in operand.places)


def words_of(text: str | Sequence[str] | None) -> list[str]:
    """The words of a text with commas, or of a list of such texts. An address may hold a comma."""
    return [word for word in split_operands(text if isinstance(text, str) else ",".join(text or ()), "()[]") if word]


def symbols_in(words: Iterable[str]) -> set[str]:
    """The names that could be those of variables in RAM: &state or state+4."""
    matches = (re.fullmatch(r"~?(?:&(\w+)(?:[-+].*)?|([A-Za-z_]\w*)[-+][^-+]*(?:\.\..*)?)", word) for word in words)
    return {name for match in matches if match and not (name := match[1] or match[2])[0].isdigit()}


class PlaceReader:
    """`size` is the number of bytes that a place in memory holds."""

    def __init__(self, routine: Routine, option: str, size: int = 0) -> None:
        self.routine, self.target, self.option = routine, routine.target, option
        self.size = size or self.target.word_bits // 8

    def operands(self, words: Iterable[str]) -> list[Operand]:
        found = [
            operand.complemented(word.startswith("~"))
            for word in words
            for operand in self._shared(word.removeprefix("~").strip())
        ]
        if len(found) > MAX_OPERANDS:
            raise InputError(f"{self.option} names more than the limit of {MAX_OPERANDS} operands")
        taken = set[tuple[Place, int]]()
        for part in (part for operand in found for part in (operand, *operand.shares)):
            bits = [(place, at) for place in part.places for at in range(width_of(self.target, place))]
            for bit in bits[part.low : part.low + part.width]:
                if bit in taken:
                    raise InputError(f"{self.option} names {name_of(self.routine, bit[0])} twice")
                taken.add(bit)
        return found

    def _shared(self, word: str) -> list[Operand]:
        """Such as r16^r17, or r16..r19^r20..r23."""
        first, *others = (self._fields(part.strip()) for part in word.split("^"))
        if any([each.width for each in other] != [each.width for each in first] for other in others):
            raise InputError(f"{self.option}: the shares of {quoted(word)} differ in their size")
        return [replace(own, shares=tuple(shares)) for own, *shares in zip(first, *others)]

    def _fields(self, word: str) -> list[Operand]:
        """Such as r0[15:0] or r16[3]."""
        match = re.fullmatch(r"(.*\S)\s*\[\s*(\d{1,4})\s*(?::\s*(\d{1,4})\s*)?\]", word)
        if not match or self.registers(word):
            return [operand_at(self.target, *places) for places in self._range(word)]
        low, high = sorted((int(match[2]), int(match[3] or match[2])))
        wholes = [operand_at(self.target, *places) for places in self._range(match[1])]
        if high >= wholes[0].width:
            raise InputError(f"{self.option}: {quoted(word)} lies outside the {wholes[0].width} bits of {match[1]}")
        return [whole.field(low, high - low + 1) for whole in wholes]

    def holders(self, word: str) -> list[Place]:
        """Here the name of a pointer stands for its registers, and a flag can be named."""
        group = self.registers(word.strip())
        if group is None and word.strip().upper() in self.target.flags:
            return [word.strip().upper()]
        return list(group or places_of(self.operands([word])))

    def _range(self, word: str) -> list[tuple[Place, ...]]:
        ends = word.split("..") if ".." in word else word.split("-")
        if len(ends) != 2 or (".." not in word and not all(self.routine.registers(end.strip()) for end in ends)):
            return [self._places(word)]
        first, last = (self._places(end.strip())[0] for end in ends)
        general = self.target.general
        if isinstance(first, Cell) and isinstance(last, Cell) and first.base == last.base and first <= last:
            offsets = range(0, last.offset - first.offset + 1, self.size)[: MAX_OPERANDS + 1]
            return [self._row(first.plus(offset)) for offset in offsets]
        if first not in general or last not in general:
            raise InputError(f"{self.option}: {quoted(word)} is not a range of registers or of addresses")
        start, stop = general.index(first), general.index(last)
        step = 1 if start <= stop else -1
        return [(general[index],) for index in range(start, stop + step, step)]

    def _row(self, cell: Cell) -> tuple[Place, ...]:
        return tuple(map(cell.plus, range(self.size)))

    def registers(self, text: str) -> Registers | None:
        parts = [part.strip() for part in reversed(text.split(":"))]
        results = self.routine.file.binding.results if self.option == "--out" else {}
        groups = [
            results.get(part) or self.routine.registers(part) or register_groups(self.target).get(part.lower())
            for part in parts
        ]
        return tuple(name for group in groups for name in group or ()) if all(groups) else None

    def _places(self, word: str) -> tuple[Place, ...]:
        is_pointer = word.lower() in register_groups(self.target) and not self.routine.registers(word)
        if not is_pointer and (registers := self.registers(word)):
            return registers
        if word in self.target.flags and not is_pointer:
            return (word,)
        if cell := self.cell(word):
            return self._row(cell)
        if ":" in word and word.count(":") < 16:
            word_reader = PlaceReader(self.routine, self.option)
            return tuple(place for part in reversed(word.split(":")) for place in word_reader._places(part.strip()))
        span = f"{self.target.general[0]} to {self.target.general[-1]}"
        raise InputError(f"{self.option}: {quoted(word)} is no register ({span}), no alias in the file, and no address")

    def cell(self, word: str) -> Cell | None:
        """Z+3, 4(r15), @r15, [r0, #4], [r25:r24+3], &state, state+4 or 0x100."""
        indexed = re.fullmatch(r"(.*)\(\s*([^()]+?)\s*\)", word)
        text = f"{indexed[2]}+({indexed[1] or 0})" if indexed else word
        text = re.sub(r",\s*#?", "+", text[1:-1] if text[:1] + text[-1:] == "[]" else text.lstrip("@&"))
        base, rest = re.fullmatch(r"([^-+]*)(.*)", text, re.DOTALL).groups()  # type: ignore[union-attr]
        offset = self.routine.constant(f"0{rest}") if ":" not in rest else None
        registers = self.registers(base.strip())
        if offset is None:
            return None
        if registers is None:
            address = self.routine.address(base.strip())
            if address is None or any(address in each for each in self.target.device.mapped):
                return None
            return Cell((), address + offset)
        if sum(self.target.widths[name] for name in registers) != self.target.address_bits:
            raise InputError(f"{self.option}: in {quoted(word)}, the pointer needs {self.target.address_bits} bits")
        return Cell(registers, offset)
