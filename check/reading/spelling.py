"""From an instruction as people spell it to a form of the target.

A dialect lists pairs of spellings that mean the same. In the first of a pair, {a,b} is a choice, which the second
repeats as $1; <x> is any operand, <x:register> a register and <x:number> a constant. Of all the spellings that can be
reached, the one with the shortest form wins, as it does in the assembler.
"""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...isa.operands import Immediate, Label, Operand, OperandKind, RegisterClass, RegisterList
from ...isa.program import Instruction
from ...isa.target import OPERAND_SLOT, Form, Target
from ...support.errors import InputError, quoted
from ...support.sequences import grouped
from .arithmetic import UndefinedError, calculate, number_of
from .dialect import Dialect
from .macros import split_operands
from .names import register_groups, register_names

MAX_SPELLINGS = 64
MAX_OPERAND = 500

_CHOICE = re.compile(r"\{([\w.]*(?:,[\w.]*)+)\}")


def label_at(address: int) -> str:
    return f"at_{address:x}"


def address_of(label: str) -> int:
    return int(label.removeprefix("at_"), 16)


def _stem(dialect: Dialect, mnemonic: str) -> tuple[str, int]:
    """A mnemonic without its suffix, and the bytes that the suffix asks for."""
    suffix = next((each for each in dialect.suffixes if mnemonic.endswith(each)), "")
    return mnemonic.removesuffix(suffix), dialect.suffixes.get(suffix, 0)


@cache
def _pattern(operands: str, optional: str) -> list[tuple[re.Pattern[str], list[str]]]:
    """For each operand, its pattern and what the groups stand for: a slot, or a number that must be met."""
    patterns = []
    for piece in split_operands(operands):
        parts, slots = [], []
        for token in re.findall(r"<[\w:]+>|-?\d\w*|\w+|\S", piece):
            if token[0] == "<" or token.lstrip("-")[:1].isdigit():
                parts.append("(.+)")
                slots.append(token)
            else:
                parts.append(f"{re.escape(token)}?" if token == optional else re.escape(token))
        patterns.append((re.compile(r"\s*".join(parts), re.IGNORECASE), slots))
    return patterns


@cache
def _forms(target: Target, dialect: Dialect) -> dict[str, list[Form]]:
    return grouped(target.forms, lambda form: _stem(dialect, form.mnemonic)[0])


@cache
def _rules(dialect: Dialect) -> dict[str, list[tuple[str, str]]]:
    """The dialect's spellings by mnemonic: the operands that each needs, and the text that it gives."""
    found: dict[str, list[tuple[str, str]]] = {}
    for old, new in dialect.spellings:
        for chosen in itertools.product(*(choice.split(",") for choice in _CHOICE.findall(old))):
            parts = _CHOICE.split(old)
            parts[1::2] = chosen
            mnemonic, _, operands = "".join(parts).partition(" ")
            result = new
            for number, word in enumerate(chosen, 1):
                result = result.replace(f"${number}", word)
            found.setdefault(mnemonic, []).append((operands, result))
    return found


@dataclass
class Speller:
    """Reads the instruction at `address`, in which registers have their proper names."""

    target: Target
    dialect: Dialect
    look_up: Callable[[str], int]
    address: int = 0
    # The first name that stood where a number could, and had no value.
    undefined: UndefinedError | None = None

    def knows(self, mnemonic: str) -> bool:
        stem = _stem(self.dialect, mnemonic)[0]
        return stem in _forms(self.target, self.dialect) or stem in _rules(self.dialect)

    def read(self, mnemonic: str, operands: str, least_bytes: int = 0) -> Instruction:
        stem, asked = _stem(self.dialect, mnemonic)
        pieces = [self._sorted(piece) for piece in split_operands(" ".join(operands.split()).removesuffix(","))]
        found = [
            (instruction, max(least, least_bytes))
            for name, texts, least in self._spellings(stem, pieces, asked)
            for form in _forms(self.target, self.dialect).get(name, ())
            if (instruction := self._instruction(form, texts))
        ]
        if found:
            ranks = [(self._is_far(each), each.cost.bytes < least, each.cost.bytes) for each, least in found]
            return found[ranks.index(min(ranks))][0]
        shown = quoted(f"{mnemonic} {' '.join(operands.split())}".strip(), 60)
        if not self.knows(mnemonic):
            raise InputError(f"{shown} is no macro, and no instruction of {self.target.name} that is supported")
        if self.undefined:
            raise InputError(f"in {shown}, {self.undefined}")
        raise InputError(f"{shown} has operands that {self.target.name} cannot encode, or that are not supported")

    def _is_far(self, instruction: Instruction) -> bool:
        return any(
            abs(address_of(str(instruction.operands[name])) - self.address) > kind.reach
            for name, kind in instruction.form.operands.items()
            if isinstance(kind, Label)
        )

    def _sorted(self, piece: str) -> str:
        """A list of registers in rising order, with its ranges spelt out."""
        order = [*self.target.general, self.dialect.program_counter]
        if not (piece.startswith("{") and piece.endswith("}")):
            return piece
        ranges = [[name.strip() for name in item.split("-")] for item in piece[1:-1].split(",")]
        if not all(name in order for names in ranges for name in names):
            return piece
        listed = {name for names in ranges for name in order[order.index(names[0]) : order.index(names[-1]) + 1]}
        return "{" + ", ".join(name for name in order if name in listed) + "}"

    def _spellings(self, mnemonic: str, pieces: list[str], asked: int) -> Iterator[tuple[str, list[str], int]]:
        """All spellings of an instruction, each with the least bytes that a suffix on the way has asked for."""
        found = [(mnemonic, pieces, asked)] if all(len(piece) <= MAX_OPERAND for piece in pieces) else []
        for name, texts, least in found:
            yield name, texts, least
            for result in self._rewritten(name, texts):
                head, _, rest = result.partition(" ")
                stem, size = _stem(self.dialect, head)
                if len(found) < MAX_SPELLINGS and (stem, split_operands(rest)) not in (each[:2] for each in found):
                    found.append((stem, split_operands(rest), max(least, size)))

    def _rewritten(self, mnemonic: str, pieces: Sequence[str]) -> Iterator[str]:
        for operands, result in _rules(self.dialect).get(mnemonic, ()):
            texts = self._match(operands, pieces)
            if texts is None:
                continue
            for name, demand in OPERAND_SLOT.findall(operands):
                number = self._number(texts[name]) if demand == "number" else None
                lacks_register = demand == "register" and texts[name] not in self.target.widths
                if lacks_register or (demand == "number" and number is None):
                    break
                texts[name] = texts[name] if number is None else str(number)
            else:
                yield self._filled(result, texts)

    def _filled(self, result: str, texts: Mapping[str, str]) -> str:
        following = dict(itertools.pairwise(self.target.general))
        return OPERAND_SLOT.sub(lambda slot: following.get(texts[slot[1]], "?") if slot[2] else texts[slot[1]], result)

    def _match(self, operands: str, pieces: Sequence[str]) -> dict[str, str] | None:
        patterns = _pattern(operands, self.dialect.optional)
        if len(patterns) != len(pieces):
            return None
        texts: dict[str, str] = {}
        for (pattern, slots), piece in zip(patterns, pieces):
            if not (match := pattern.fullmatch(piece)):
                return None
            for slot, text in zip(slots, map(str.strip, match.groups())):
                if slot[0] != "<":
                    if self._number(text) != int(slot, 0):
                        return None
                elif texts.setdefault(slot[1:-1].partition(":")[0], text) != text:
                    return None
        return texts

    def _number(self, text: str) -> int | None:
        if (number := number_of(text)) is not None or text in self.target.widths:
            return number
        try:
            return calculate(text, self.dialect, self.look_up)
        except UndefinedError as error:
            known = (*register_names(self.target, self.dialect), *register_groups(self.target), *self.dialect.keywords)
            if error.name.lower() not in known:
                self.undefined = self.undefined or error
        except InputError:
            pass
        return None

    def _instruction(self, form: Form, pieces: Sequence[str]) -> Instruction | None:
        texts = self._match(form.syntax.removeprefix(form.mnemonic), pieces)
        if texts is None:
            return None
        operands = {}
        for name, kind in form.operands.items():
            value = self._operand(kind, texts[name])
            if value is None or not kind.accepts(value):
                return None
            operands[name] = value
        return Instruction(form, operands) if form.accepts(operands) else None

    def _operand(self, kind: OperandKind, text: str) -> Operand | None:
        if isinstance(kind, RegisterList):
            return kind.read(text)
        if isinstance(kind, RegisterClass):
            return self._registers(kind, text)
        number = self._number(text)
        if number is None:
            return None
        if isinstance(kind, Immediate):
            # Assemblers take the complement of a full-width constant as it comes: ~0x80 is a byte.
            lowest = -(1 << kind.bits) if kind.bits >= self.target.word_bits else -(1 << kind.bits - 1)
            return number % (1 << kind.bits) if lowest <= number < 1 << kind.bits else None
        return label_at(number * self.dialect.address_unit) if number >= 0 else None

    def _registers(self, kind: RegisterClass, text: str) -> Operand | None:
        # A pair may go by any of its names. A part's name tells which bits or which encoding is meant.
        if found := kind.read(text) or (kind.span > 1 and register_groups(self.target).get(text.lower())):
            return found
        aliases = (alias for alias, name in self.target.aliases.items() if name == text)
        if found := next(filter(None, map(kind.read, aliases)), None):
            return found
        if ":" in text:
            return tuple(name.strip() for name in reversed(text.split(":")))
        number = self._number(text)
        if self.dialect.has_numbered_registers and number is not None and 0 <= number < len(self.target.general):
            return kind.read(self.target.general[number])
        return None
