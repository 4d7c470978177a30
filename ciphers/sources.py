"""A lowered cipher as a .S file and a C header."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from ..emit.text import comment
from ..isa.program import cost_of
from ..isa.target import Target
from .description import Cipher
from .listing import Line
from .lowering import instructions


def _prototypes(cipher: Cipher) -> dict[str, str]:
    key = f"{cipher.symbol}_key *expanded"
    parameters = {"set_key": f"{key}, const uint8_t *key", "encrypt": f"const {key}, uint8_t *block"}
    names = {f"{cipher.symbol}_{name}": parameters.get(name, parameters["encrypt"]) for name in cipher.routines}
    return {symbol: f"void {symbol}({listed})" for symbol, listed in names.items()}


def _body(lines: Sequence[Line]) -> Iterator[str]:
    for at, line in enumerate(lines):
        if line.comment:
            layer = list(
                itertools.takewhile(lambda each: not (each.comment or each.label or each.closes), lines[at + 1 :])
            )
            yield f"\t/* {line.comment}: {cost_of(instructions(layer)).cycles} cycles */"
        elif line.label:
            yield f"{line.label}:"
        elif line.instruction:
            yield f"\t{line.instruction}"


def assembly(cipher: Cipher, target: Target, routines: Mapping[str, Sequence[Line]], commands: Sequence[str]) -> str:
    head = [
        f"{cipher.name.upper()} for {target.name}: {cipher.summary}.",
        "Written by slicesmith, from the kernels of:",
        "",
    ]
    text = [*comment([*head, *commands]), *target.tools.prelude]
    for symbol, lines in routines.items():
        places = (":".join(reversed(group)) for group in target.abi.arguments)
        text += [
            "",
            *comment([_prototypes(cipher)[symbol], f"The arguments arrive in {next(places)} and {next(places)}."]),
            f'.section .text.{symbol},"ax",%progbits',
            ".balign 2",
            f".global {symbol}",
            f".type {symbol}, %function",
            f"{symbol}:",
            *_body(lines),
            f".size {symbol}, . - {symbol}",
        ]
    return "\n".join(text) + "\n"


def header(cipher: Cipher, target: Target) -> str:
    guard, size = f"SLICESMITH_{cipher.symbol.upper()}_H", target.abi.alignment
    order = "little" if cipher.is_little_endian else "big"
    notes = [
        f"{cipher.name.upper()} for {target.name}, written by slicesmith. Link with {cipher.symbol}.S.",
        f"A key has {cipher.key_bytes} bytes and a block {cipher.block_bytes}. Both are {order}-endian.",
        "They may lie at any address. Blocks are encrypted and decrypted in place.",
    ]
    lines = [
        *comment(notes),
        f"#ifndef {guard}\n#define {guard}\n\n#include <stdint.h>\n",
        '#ifdef __cplusplus\nextern "C" {\n#endif\n',
        f"typedef struct {{\n  uint{8 * size}_t words[{-(-cipher.expanded_bytes // size)}];\n}} {cipher.symbol}_key;\n",
        *(f"{prototype};" for prototype in _prototypes(cipher).values()),
        "\n#ifdef __cplusplus\n}\n#endif\n\n#endif",
    ]
    return "\n".join(lines) + "\n"
