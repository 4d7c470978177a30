"""Finds and reads a target's TOML file."""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from .errors import InputError, quoted, suggestion
from .files import digest, is_file, read_text
from .form_loader import Scope, check_syntax, load_condition, load_defines, load_forms
from .operands import Immediate, Label, OperandKind, RegisterClass, RegisterList, Registers
from .schema import allow_only, expect, get, get_list, get_number, located
from .target import Abi, Target, Tools

FORMAT = 1
MAX_REGISTERS = 256
ASSEMBLERS = ("avr-gcc", "llvm-msp430", "gnu-arm")
SIMULATORS = ("simavr", "mspdebug", "unicorn")

_FOLDER = Path(__file__).parent
_KEYS = (
    "format name description word_bits address_bits memories flags registers operands "
    "defines rows instruction idioms abi tools"
)
_PRELUDES = (".syntax unified", ".thumb")


def target_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def load_target(isa: str | os.PathLike[str]) -> Target:
    """A shipped target by its name, or any other by the path of its file."""
    text = os.fspath(isa)
    if text.lower() in target_names():
        path = _FOLDER / f"{text.lower()}.toml"
    elif is_file(text) or text.endswith(".toml"):
        path = Path(text)
    else:
        hint = suggestion(text, target_names()) or f"; give a TOML file or one of {', '.join(target_names())}"
        raise InputError(f"unknown target {quoted(text)}{hint}")
    source = read_text(path)
    with located(str(path)):
        return parse_target(source)


@lru_cache(maxsize=16)
def parse_target(source: str) -> Target:
    try:
        data = tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid TOML: {error}") from None
    if get(data, "format", int) != FORMAT:
        raise InputError(f"format {data['format']} is not known to this version, which reads format {FORMAT}")
    allow_only(data, _KEYS)
    word_bits = get(data, "word_bits", int)
    if word_bits not in (8, 16, 32, 64):
        raise InputError("word_bits must be 8, 16, 32 or 64")
    address_bits = get_number(data, "address_bits", 8, 64, word_bits)
    registers = get(data, "registers", dict)
    with located("[registers]"):
        general, widths = _registers(registers, word_bits)
        allocatable = _known(get_list(registers, "allocatable", str), general) or general
        aliases = {str(k): _known([str(v)], widths)[0] for k, v in get(registers, "aliases", dict, {}).items()}
    flags = tuple(_identifier(flag) for flag in get_list(data, "flags", str))
    kinds = {}
    for name, entry in get(data, "operands", dict).items():
        with located(f"[operands] {name}"):
            kinds[name] = _operand_kind(name, expect(entry, dict, "it"), widths, address_bits)
    scope = Scope(
        widths={**widths, **dict.fromkeys(flags, 1), "pc": address_bits, "next": address_bits},
        word_bits=word_bits,
        memories=dict.fromkeys(get_list(data, "memories", str), address_bits),
        defines=load_defines(get(data, "defines", dict, {})),
        kinds=kinds,
    )
    return Target(
        name=_plain_name(get(data, "name", str)),
        description=get(data, "description", str, ""),
        digest=digest(data),
        word_bits=word_bits,
        address_bits=address_bits,
        widths=widths,
        general=general,
        allocatable=allocatable,
        aliases=aliases,
        flags=flags,
        kinds=kinds,
        forms=load_forms(get_list(data, "instruction", dict), get(data, "rows", dict, {}), scope),
        idioms=_idioms(get(data, "idioms", dict, {})),
        abi=_abi(get(data, "abi", dict, {}), general),
        tools=_tools(get(data, "tools", dict, {})),
    )


def _identifier(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w{0,30}", text, re.ASCII):
        raise InputError(f"{quoted(text)} must be a letter, then letters and digits")
    return text


def _plain_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.+-]{0,60}", text, re.ASCII):
        raise InputError(f"the name {quoted(text)} may hold only letters, digits and . _ + -")
    return text


def _expand(items: Iterable[str]) -> Registers:
    """Spells out ranges such as r16..r31."""
    names: list[str] = []
    for item in items:
        if match := re.fullmatch(r"([a-z]+)(\d{1,3})\.\.\1(\d{1,3})", item):
            names += (f"{match[1]}{number}" for number in range(int(match[2]), int(match[3]) + 1))
        else:
            names.append(_identifier(item).lower())
        if len(names) > MAX_REGISTERS:
            raise InputError(f"more than the limit of {MAX_REGISTERS} registers")
    if len(set(names)) < len(names):
        raise InputError("a register is listed twice")
    return tuple(names)


def _known(items: Iterable[str], registers: Iterable[str]) -> Registers:
    names = _expand(items)
    if unknown := set(names) - set(registers):
        raise InputError(f"unknown register {min(unknown)}")
    return names


def _registers(table: Mapping[str, Any], word_bits: int) -> tuple[Registers, dict[str, int]]:
    allow_only(table, "general special allocatable aliases")
    general = _expand(get_list(table, "general", str))
    if not general:
        raise InputError("general must list at least one register")
    special = get(table, "special", dict, {})
    widths = {_identifier(name): get_number(special, name, 1, 64) for name in special}
    return general, {**dict.fromkeys(general, word_bits), **widths}


def _operand_kind(name: str, entry: dict[str, Any], widths: Mapping[str, int], address: int) -> OperandKind:
    if "reach" in entry:
        allow_only(entry, "reach")
        return Label(name, address, get(entry, "reach", int))
    if "bits" in entry:
        return _immediate(name, entry)
    if "list" in entry:
        allow_only(entry, "list least")
        return RegisterList(name, _known(get_list(entry, "list", str), widths), get(entry, "least", int, 1))
    if "groups" in entry:
        allow_only(entry, "groups")
        groups = get(entry, "groups", dict)
        members = {_identifier(key): _known(get_list(groups, key, str), widths) for key in groups}
    else:
        allow_only(entry, "registers span")
        registers = _known(get_list(entry, "registers", str), widths)
        span = get_number(entry, "span", 1, 8, 1)
        members = {registers[i]: registers[i : i + span] for i in range(0, len(registers), span)}
    if len({len(group) for group in members.values()}) != 1 or not all(members.values()):
        raise InputError("it needs registers, in groups of one size")
    return RegisterClass(name, members)


def _immediate(name: str, entry: dict[str, Any]) -> Immediate:
    allow_only(entry, "bits min max step values where")
    bits = get_number(entry, "bits", 1, 64)
    top = (1 << bits) - 1
    low = get_number(entry, "min", -top, top, 0)
    whole = range(low, get_number(entry, "max", low, top, top) + 1, get_number(entry, "step", 1, top, 1))
    condition = load_condition(get(entry, "where", str, ""), {"value": bits})
    return Immediate(name, bits, get_list(entry, "values", int) or whole, condition)


def _idioms(table: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    idioms = {name: get_list(table, name, str) for name in table}
    for name, lines in idioms.items():
        with located(f"[idioms] {name}"):
            for line in lines:
                check_syntax(line)
    return idioms


def _abi(table: Mapping[str, Any], general: Registers) -> Abi:
    with located("[abi]"):
        allow_only(table, "arguments saved constants alignment unaligned_access")
        constants = get(table, "constants", dict, {})
        return Abi(
            arguments=tuple(_known(map(str, group), general) for group in get_list(table, "arguments", list)),
            saved=_known(get_list(table, "saved", str), general),
            constants={name: get(constants, name, int) for name in _known(constants, general)},
            alignment=get_number(table, "alignment", 1, 16, 1),
            unaligned_access=get(table, "unaligned_access", bool, False),
        )


def _tools(table: Mapping[str, Any]) -> Tools:
    with located("[tools]"):
        allow_only(table, "assembler simulator cpu prelude")
        prelude = get_list(table, "prelude", str)
        assembler, simulator, cpu = (get(table, key, str, "") for key in ("assembler", "simulator", "cpu"))
        choices = [(assembler, ASSEMBLERS), (simulator, SIMULATORS), *((line, _PRELUDES) for line in prelude)]
        for chosen, known in choices:
            if chosen and chosen not in known:
                raise InputError(f"{quoted(chosen)} is not one of {', '.join(known)}")
        return Tools(assembler, simulator, cpu and _plain_name(cpu), prelude)
