"""The options with which `check` and `optimize` choose code in a file, and say where its operands lie."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from ..emit.text import high_first
from ..isa.target import Target
from ..support.errors import InputError, MissingToolError, quoted
from ..support.options import PathLike, RegisterNames, choice
from ..verify.assemblers import TOOLCHAINS
from ..verify.simulators.simulation import simulator
from .equivalence import Setting
from .image import unprotected
from .places import (
    Operand,
    Place,
    PlaceReader,
    name_of,
    operand_at,
    places_of,
    symbols_in,
    width_of,
    words_of,
)
from .reading.macros import split_operands
from .reading.routine import Reader, Routine
from .reading.selection import BuildOptions, Selection

MAX_WIDTH = 1024
# The room that a variable gets if the user names it and the files do not define it.
EXTERNAL_BYTES = 256


class FileOptions(TypedDict, total=False):
    """Keyword arguments of the functions that read assembly. Each is the option of the same name."""

    # -I and -D; and further files, whose symbols the code may use.
    include: PathLike | Sequence[PathLike] | None
    define: str | Sequence[str] | None
    link: PathLike | Sequence[PathLike] | None
    dialect: str | None
    abi: str | None
    assume: str | Sequence[str] | None


class CodeOptions(FileOptions, total=False):
    """Further keyword arguments of those that select a piece of code."""

    function: str | None
    macro: str | None
    args: str | Sequence[str] | None
    # Such as "10-25".
    lines: str | None
    in_registers: RegisterNames | None
    out_registers: RegisterNames | None
    width: int | None
    upper: str
    bits: str | None
    preserve: RegisterNames | None
    # Fresh random bits, for shared code.
    random: RegisterNames | None


def paths_of(value: PathLike | Sequence[PathLike] | None) -> list[Path]:
    return [Path(each) for each in (value if isinstance(value, list | tuple) else [value]) if each is not None]  # type: ignore[arg-type]


def reader_of(target: Target, options: FileOptions, externals: Mapping[str, int]) -> Reader:
    defines, given = {}, options.get("define") or ()
    for item in [given] if isinstance(given, str) else given:
        if not (match := re.fullmatch(r"([A-Za-z_]\w*)(?:=([ -~]*))?", item, re.ASCII)):
            raise InputError(f"-D takes NAME or NAME=VALUE, not {quoted(item)}")
        defines[match[1]] = "1" if match[2] is None else match[2]
    for folder in (folders := paths_of(options.get("include"))):
        if not folder.is_dir():
            raise InputError(f"-I names {folder}, which is not a folder")
    tools = TOOLCHAINS.get(target.tools.assembler)
    flash_start = tools.flash_start if tools else 0
    try:
        ram_start = simulator(target).ram_start
    except MissingToolError:
        ram_start = 0x100 if tools and not flash_start and target.word_bits == 8 else 0x2 << target.address_bits - 4
    build = BuildOptions(folders, defines, options.get("dialect"), options.get("abi") or "")
    return Reader(target, flash_start, ram_start, build, externals)


def _numbers(option: str, text: str, example: str) -> list[range]:
    matches = [
        re.fullmatch(r"\s*(\d{1,7})\s*(?:(?:-|:|\.\.)\s*(\d{1,7}))?\s*", part, re.ASCII) for part in text.split(",")
    ]
    pairs = [sorted((int(match[1]), int(match[2] or match[1]))) for match in matches if match]
    if len(pairs) < len(matches):
        raise InputError(f"{option} takes a range such as {example}, not {quoted(text)}")
    return [range(low, high + 1) for low, high in pairs]


def routine_of(file: PathLike, target: Target, options: CodeOptions, is_as_called: bool = True) -> Routine:
    """Code that is to be rewritten must suit every caller, so it is not read as one of them calls it."""
    function, macro, lines, arguments = (
        options.get("function"),
        options.get("macro"),
        options.get("lines"),
        options.get("args"),
    )
    if sum(each is not None for each in (function, macro, lines)) > 1:
        raise InputError("give only one of --function, --macro and --lines")
    spans = [None] if lines is None else _numbers("--lines", lines, "10-25")
    if len(spans) > 1:
        raise InputError("--lines takes one range, such as 10-25")
    inputs = words_of(options.get("in_registers"))
    listed = split_operands(arguments, "()[]{}") if isinstance(arguments, str) else arguments
    if any(re.search(r"[^ -~]", word) for word in listed or ()):
        raise InputError("--args takes plain text on one line")
    named = symbols_in([*inputs, *words_of(options.get("out_registers"))])
    reader = reader_of(target, options, dict.fromkeys(sorted(named), EXTERNAL_BYTES))
    selection = Selection(function, macro, listed, spans[0], [word.lstrip("~") for word in inputs], is_as_called)
    routine = reader.routine(Path(file), selection, paths_of(options.get("link")))
    if function is not None and arguments is not None and not (routine.file.c and routine.file.c.assumptions):
        raise InputError("--args goes with a macro, not with --function")
    abi = options.get("abi") or ""
    if abi in routine.listing.dialect.conventions and routine.file.function:
        if routine.is_compiled(routine.file.function):
            raise routine.unknown(f"{routine.file.function} is C, and no compiler here has the ABI {abi}")
        routine.check_abi(abi)
    return routine


def fitted(target: Target, operands: Sequence[Operand], width: int | None, option: str) -> tuple[Operand, ...]:
    """A word that is wider than an operand takes several, the least significant first."""
    found, taken = [], list[Operand]()
    for operand in operands:
        if not operand.is_plain:
            if taken or (width or 0) > operand.width:
                raise InputError(f"{option}: a field or a share must hold all {width} bits of --width")
            narrow = tuple(replace(each, width=width or each.width) for each in operand.shares)
            found.append(replace(operand, width=width or operand.width, shares=narrow))
            continue
        taken.append(operand)
        if sum(each.width for each in taken) >= (width or 0):
            whole = operand_at(target, *places_of(taken))
            found.append(replace(whole, width=width or whole.width, is_complemented=taken[0].is_complemented))
            taken = []
    if taken:
        span = -(-(width or 0) // target.word_bits)
        example = high_first(target.allocatable[:span])
        raise InputError(f"each operand of {option} needs {span} registers, high first, such as {example}")
    return tuple(found)


def assumptions_of(routine: Routine, assume: str | Sequence[str] | None) -> dict[Place, int]:
    target, assumed = routine.target, dict[Place, int]()
    for item in words_of(assume):
        name, _, text = (part.strip() for part in item.rpartition("="))
        value = routine.constant(text) if name and not re.fullmatch(r"0\d+", text) else None
        value = routine.address(text) if value is None and name and text.isidentifier() else value
        if value is None:
            raise InputError(f"--assume takes REG=VALUE, such as {target.allocatable[-2]}=0x0f, not {quoted(item)}")
        is_flag = name.upper() in target.flags and value in (0, 1) and not routine.registers(name)
        places = [name.upper()] if is_flag else PlaceReader(routine, "--assume").holders(name)
        width = sum(width_of(target, place) for place in places)
        if not -(1 << width - 1) <= value < 1 << width or "sp" in places:
            raise InputError("--assume cannot move the stack" if "sp" in places else f"{text} does not fit in {name}")
        for place in places:
            part = value % (1 << width_of(target, place))
            if assumed.setdefault(place, part) != part:
                raise InputError(f"--assume gives {name_of(routine, place)} two values")
            value >>= width_of(target, place)
    return assumed


def setting_of(routine: Routine, options: CodeOptions) -> Setting:
    """The setting with the operands that the user has named, and without what the ABI protects."""
    target, width, bits = routine.target, options.get("width"), options.get("bits")
    if width is not None and not 1 <= width <= MAX_WIDTH:
        raise InputError(f"--width must be from 1 to {MAX_WIDTH}, not {width}")
    inputs, outputs = (
        fitted(target, PlaceReader(routine, option, -(-(width or 0) // 8)).operands(words_of(names)), width, option)
        for option, names in (("--in", options.get("in_registers")), ("--out", options.get("out_registers")))
    )
    if "sp" in places_of((*inputs, *outputs)):
        raise InputError("the stack pointer cannot be an operand")
    assumed = assumptions_of(routine, options.get("assume"))
    if clash := [place for place in places_of(inputs) if place in assumed]:
        raise InputError(f"{name_of(routine, clash[0])} is an input, so --assume cannot give it a value")
    if choice("--abi", options.get("abi") or "c", ("c", "bare", *routine.listing.dialect.conventions)) != "bare":
        assumed = {**{n: v for n, v in target.abi.constants.items() if n not in places_of(inputs)}, **assumed}
    reader = PlaceReader(routine, "--preserve")
    kept = {
        place: "--preserve protects" for word in words_of(options.get("preserve")) for place in reader.holders(word)
    }
    spans = None if bits is None else _numbers("--bits", bits, "0-15")
    if any(span.stop > MAX_WIDTH for span in spans or ()):
        raise InputError(f"--bits names bits beyond the {MAX_WIDTH} that an output can have")
    mask = -1 if spans is None else sum({1 << at for span in spans for at in span})
    is_clean = choice("--upper", options.get("upper", "free"), ("free", "clean")) == "clean"
    random = tuple(PlaceReader(routine, "--random").operands(words_of(options.get("random"))))
    if random and not any(each.shares for each in inputs):
        raise InputError("--random goes with inputs that are XORs of shares, such as --in r16^r17")
    if clash := [
        place for place in places_of(random) if place in places_of(inputs) and all(r.is_plain for r in random)
    ]:
        raise InputError(f"{name_of(routine, clash[0])} is an input, so --random cannot name it")
    assumed = {place: value for place, value in assumed.items() if place not in places_of(random)}
    return Setting(routine, inputs, outputs, assumed, kept, mask, is_clean, random)


def with_abi(setting: Setting, options: CodeOptions) -> Setting:
    """A function that C could call must keep what the ABI protects, unless it is an output."""
    routine, abi, outputs = setting.routine, setting.routine.target.abi, places_of(setting.outputs)
    if clash := [place for place in outputs if place in setting.preserved]:
        raise InputError(f"{name_of(routine, clash[0])} is an output, so --preserve cannot protect it")
    if not follows_abi(setting, options):
        return setting
    exempt = {*outputs, *places_of(setting.inputs), *unprotected(routine, routine.file.function or "")}
    saved = routine.listing.dialect.conventions.get(options.get("abi") or "", {}).get("saved", abi.saved)
    kept: dict[Place, str] = {name: "the ABI protects" for name in (*saved, *abi.constants) if name not in exempt}
    kept |= {"sp": "the ABI demands"} if "sp" in routine.target.widths else {}
    return replace(setting, preserved={**kept, **setting.preserved})


def follows_abi(setting: Setting, options: CodeOptions) -> bool:
    file, target = setting.routine.file, setting.routine.target
    if options.get("abi"):
        return options.get("abi") != "bare"
    # In a file that exports its interface, the other labels are for its own assembly.
    if setting.routine.has_own_link or (file.expander.exported and not file.is_exported):
        return False
    arguments = {name for group in target.abi.arguments for name in group}
    holders = [
        each for place in places_of(setting.inputs) for each in ([place] if isinstance(place, str) else place.base)
    ]
    takes_arguments = bool(holders) and arguments.issuperset(holders) and file.dialect.is_gnu
    return file.function is not None and (file.is_exported or takes_arguments)
