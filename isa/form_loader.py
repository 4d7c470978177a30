"""Turns the [[instruction]] entries of a target's file into forms."""

import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..support.errors import InputError, quoted, suggestion
from ..support.schema import expect, get
from ..support.sequences import grouped
from .meaning import Builder, Define, Meaning, Part
from .operands import OperandKind, RegisterClass, RegisterList
from .schema import InstructionEntry
from .syntax import parse, parse_shared
from .target import OPERAND_SLOT, Cost, Form

MAX_FORMS = 5000

Rows = Mapping[str, Sequence[dict[str, Any]]]

# What the chosen rows do to the keys of an entry: fill in their words, add to a number, or lengthen a list.
_TEXTS = ("syntax", "does", "where")
_SUMMED = ("cycles", "bytes")
_JOINED = ("distinct", "unsimulated_flags")
# No directive, label, second statement or comment can be spelt with these.
_SAFE_SYNTAX = re.compile(r"[a-z][a-z0-9._]*( ([\w #@&+\-,()\[\]{}!:=%$*]|>>|\.\+|(?<=\w)\.)*)?", re.ASCII)
_WORD = re.compile(r"\$\$|\$(\w+)|\$\{(\w+)\}", re.ASCII)


@dataclass(frozen=True)
class Scope:
    """What a meaning may name, apart from its operands."""

    widths: Mapping[str, int]
    word_bits: int
    memories: Mapping[str, int]
    defines: Mapping[str, Define]
    kinds: Mapping[str, OperandKind]
    parts: Mapping[str, Part]
    is_big_endian: bool


def load_define(head: str, body: str) -> tuple[str, Define]:
    match = re.fullmatch(r"(\w+)\(([\w, ]+)\)", head)
    if not match:
        raise InputError("write its name as name(parameter, ...)")
    return match[1], Define(tuple(name.strip() for name in match[2].split(",")), parse(body))


def load_condition(text: str, widths: Mapping[str, int]) -> Meaning | None:
    if not text:
        return None
    builder = Builder({**widths, "holds": 1})
    builder.run(parse(f"holds = {' '.join(text.split())}"), {})
    return builder.meaning()


def load_forms(entry: dict[str, Any], rows: Rows, scope: Scope) -> list[Form]:
    """One form for each choice of a row from every table that the entry's `each` names."""
    names = get(entry, "each", list[str], [])
    for name in names:
        if name not in rows:
            raise InputError(f"there is no [rows] table {quoted(name)}{suggestion(name, rows)}")
    tables = [rows[name] for name in names]
    if math.prod(map(len, tables)) > MAX_FORMS:
        raise InputError(f"the file has more than the limit of {MAX_FORMS} instruction forms")
    return [_form(_filled(entry, choice), scope) for choice in itertools.product(*tables)]


def _substituted(text: str, words: Mapping[str, Any], depth: int = 0) -> str:
    """The text with each $word of a row filled in. $$ is a dollar sign, and so is a $ before anything but a letter."""

    def value(match: re.Match[str]) -> str:
        name = match[1] or match[2]
        if not name:
            return "$"
        if name[0].isdigit():
            return match[0]
        # A row may use the words of another, but no more deeply.
        if name not in words or depth == 2:
            raise InputError(f"no row under `each` has the word {name}; write $$ for a dollar sign")
        return _substituted(str(words[name]), words, depth + 1)

    return _WORD.sub(value, text)


def _filled(entry: dict[str, Any], choice: Sequence[dict[str, Any]]) -> InstructionEntry:
    words = {key: value for row in choice for key, value in row.items()}
    filled = dict(entry)
    for key in entry.keys() & _TEXTS:
        filled[key] = _substituted(get(entry, key, str), words)
    for key in entry.keys() & _SUMMED:
        filled[key] = sum(get(part, key, int, 0) for part in (entry, *choice))
    if area := sum(get(part, "area", float, 0.0) for part in (entry, *choice)):
        # A cell needs no other cost: it counts as one gate.
        filled = {"cycles": 1, "bytes": 1} | filled | {"area": area}
    for key in _JOINED:
        filled[key] = [item for part in (entry, *choice) for item in get(part, key, list[str], [])]
    return expect(filled, InstructionEntry)


def check_syntax(text: str) -> None:
    if not _SAFE_SYNTAX.fullmatch(OPERAND_SLOT.sub("x", text)):
        raise InputError(f"{quoted(text)} must be one lower-case mnemonic, then its operands")


def _operands(syntax: str, scope: Scope) -> dict[str, OperandKind]:
    operands: dict[str, OperandKind] = {}
    for name, kind in OPERAND_SLOT.findall(syntax):
        if name in scope.widths or name in scope.parts:
            raise InputError(f"the operand {name} has the name of a register or flag")
        if kind in scope.kinds:
            operands[name] = scope.kinds[kind]
        elif kind or name not in operands:
            raise InputError(f"<{name}> needs a kind from [operands]{suggestion(kind, scope.kinds)}")
    return operands


def _width(kind: OperandKind, scope: Scope, listed: int) -> int:
    if isinstance(kind, RegisterClass):
        return sum(scope.widths[name] for name in next(iter(kind.spellings)))
    return listed * scope.word_bits if isinstance(kind, RegisterList) else kind.bits


def _form(entry: InstructionEntry, scope: Scope) -> Form:
    syntax = entry.syntax
    check_syntax(syntax)
    operands = _operands(syntax, scope)
    statements = parse_shared(entry.does)
    registers = {name for name, kind in operands.items() if isinstance(kind, RegisterClass | RegisterList)}
    if unknown := set(entry.distinct) - registers:
        raise InputError(f"distinct names {quoted(min(unknown))}, which is not a register operand")

    classes = ((name, kind) for name, kind in operands.items() if isinstance(kind, RegisterClass))
    parts = {name: kind.part._replace(whole=name) for name, kind in classes if kind.part}

    def widths(listed: int) -> dict[str, int]:
        return {name: _width(kind, scope, listed) for name, kind in operands.items()}

    @cache
    def compile_meaning(listed: int) -> Meaning:
        # A skip goes `beyond` the next instruction.
        named = {"beyond": scope.widths["next"], **scope.widths, **widths(listed)}
        builder = Builder(named, scope.memories, scope.defines, {**scope.parts, **parts}, scope.is_big_endian)
        builder.run(statements, {})
        if fixed := (set(builder.writes) & set(operands)) - registers:
            raise InputError(f"cannot assign to {min(fixed)}, which is not a register")
        return builder.meaning()

    compile_meaning(2)
    return Form(
        syntax=syntax,
        operands=operands,
        cost=Cost(entry.cycles, entry.bytes),
        taken_cycles=entry.taken_cycles,
        cycles_per_register=entry.cycles_per_register,
        distinct=entry.distinct,
        condition=load_condition(entry.where, {n: w for n, w in widths(2).items() if n not in registers}),
        unsimulated_flags=entry.unsimulated_flags,
        compile=compile_meaning,
        is_searched=entry.searched,
        shortens=entry.shortens,
        area=entry.area,
    )


def with_shorter_forms(forms: Sequence[Form]) -> tuple[Form, ...]:
    """The forms, each of which now knows those of the same spelling that shorten it."""
    short = grouped((form for form in forms if form.shortens), lambda form: OPERAND_SLOT.sub("", form.syntax))
    found = ((form, short.get(OPERAND_SLOT.sub("", form.syntax))) for form in forms)
    return tuple(
        replace(form, shorter=tuple(others)) if others and not form.shortens else form for form, others in found
    )
