"""Whole ciphers: how long they take to build, and how they compare with compiled C."""

import argparse
import json
from collections.abc import Sequence

from baselines import COMPILERS, OPTIONS, TARGETS, cycles_in, sbox_in_c
from reaching import GENERATED, print_heading, print_row

from slicesmith import api
from slicesmith.api.spec import constant
from slicesmith.ciphers.catalogue import FILES, find_cipher
from slicesmith.ciphers.library import primates, serpent
from slicesmith.ciphers.permutations.lanes import lanes_of
from slicesmith.ciphers.permutations.rounds import rounds_of
from slicesmith.isa.loader import load_target
from slicesmith.specs.gf2 import gathered, inverted, set_bits
from slicesmith.specs.matrices import MATRICES
from slicesmith.verify.routines import Call, Harness

NEED_TABLES = ("hc-128", "dragon-128", "lex")
BUILD_SECONDS = 20
SERPENT = """
#define ROL(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define KEY(i) x0 ^= k[4 * (i)]; x1 ^= k[4 * (i) + 1]; x2 ^= k[4 * (i) + 2]; x3 ^= k[4 * (i) + 3];
#define MIX x0 = ROL(x0, 13); x2 = ROL(x2, 3); x1 ^= x0 ^ x2; x3 ^= x2 ^ x0 << 3; x1 = ROL(x1, 1); x3 = ROL(x3, 7); \\
  x0 ^= x1 ^ x3; x2 ^= x3 ^ x1 << 7; x0 = ROL(x0, 5); x2 = ROL(x2, 22);
void run(uint32_t *block, const uint32_t *k) {
  uint32_t x0 = block[0], x1 = block[1], x2 = block[2], x3 = block[3];
  for (uint8_t pass = 0;; pass++, k += 32) {
    ROUNDS
    if (pass == 3) break;
    MIX
  }
  KEY(8)
  block[0] = x0; block[1] = x1; block[2] = x2; block[3] = x3;
}"""
PRIMATE = """
void run(uint8_t *state, const uint8_t *constants) {
  uint8_t s[5 * SIZE], t[5 * SIZE];
  for (uint8_t row = 0; row < 5 * SIZE; row += 5) { SLICE }
  for (uint8_t round = 0; round < 12; round++) {
    ROWS
    MIX
    for (uint8_t bit = 0; bit < 5; bit++) s[5 + bit] ^= *constants++;
  }
  for (uint8_t row = 0; row < 5 * SIZE; row += 5) { BACK }
}"""


def sbox(table: Sequence[int], word: str) -> str:
    """The compiler gets the best circuit that slicesmith has, over x0, x1 and so on."""
    return sbox_in_c(api.sbox(table, "cortex-m3", outputs="any"), word, "x")


def serpent_case() -> tuple[str, bytes, bytes, bytes]:
    """The C, its two buffers, and what the first must become."""
    key, block = bytes(range(32)), bytes(range(16))
    boxes = (sbox(table, "uint32_t") for table in serpent.S)
    rounds = " MIX\n".join(f"KEY({n}) {box}" for n, box in enumerate(boxes))
    subkeys = serpent.subkeys(constant(int.from_bytes(key, "little"), 256))
    keys = b"".join((each._node.constant or 0).to_bytes(16, "little") for each in subkeys)
    return SERPENT.replace("ROUNDS", rounds), block, keys, find_cipher("serpent").encrypted(key, block)


def primate_case(level: int, size: int) -> tuple[str, bytes, bytes, bytes]:
    def moved(to: str, source: str, rows: Sequence[int]) -> str:
        bits = [
            f"({source}[row + {set_bits(row)[0] // 8}] >> {set_bits(row)[0] % 8} & 1) << {at % 8}"
            for at, row in enumerate(rows)
        ]
        return " ".join(f"{to}[row + {at}] = {' | '.join(bits[8 * at : 8 * at + 8])};" for at in range(5))

    def one_row(row: int, shift: int) -> str:
        loads = " ".join(f"uint8_t x{bit} = s[{5 * row + bit}];" for bit in range(5))
        stores = " ".join(f"t[{5 * row + bit}] = x{bit} << {shift} | x{bit} >> {8 - shift};" for bit in range(5))
        return f"{{ {loads} {sbox(primates.S, 'uint8_t')} {stores} }}"

    spec = primates.primate(level)
    rounds = rounds_of(spec)
    lanes = rounds and lanes_of(rounds, is_big_endian=True)
    assert rounds and lanes
    slicing = tuple(1 << 8 * (4 - bit // 8) + bit % 8 for bit in lanes.part_order)
    constants = bytes(gathered(number, lane) for number in rounds.constants["p1"] for lane in lanes.bits[5:10])
    mix = MATRICES[f"primate-{level}-mixcolumns"].build().rows
    parts = {
        "SIZE": str(size),
        "SLICE": moved("s", "state", slicing),
        "BACK": moved("state", "s", inverted(slicing)),
        "ROWS": "\n".join(one_row(*each) for each in enumerate(primates.SHIFTS[size])),
        "MIX": "\n".join(f"s[{at}] = {' ^ '.join(f't[{n}]' for n in set_bits(row))};" for at, row in enumerate(mix)),
    }
    source, state = PRIMATE, bytes(range(5 * size))
    for name, text in parts.items():
        source = source.replace(name, text)
    return source, state, constants, spec.permuted("p1", state)


def compiled(
    isa: str, compiler: Sequence[str], source: str, data: bytes, more: bytes, wanted: bytes
) -> tuple[int, int]:
    """Flash and cycles."""
    source = f"#include <stdint.h>\n{source}"
    harness = Harness(load_target(isa), {"f.c": source}, ["run"], (*compiler, "-c", *OPTIONS))
    (outcome,) = harness.run([Call("run", [0, 64], data.ljust(64) + more, range(len(data)), is_traced=True)])
    if not outcome.ram.startswith(wanted):
        raise api.VerificationError("the compiled code is wrong")
    return harness.flash_bytes, cycles_in(isa, compiler, source, harness, "run", outcome)


def against_c() -> None:
    print_heading(["Routine", "Target", "Compiler", "C: flash / cycles", "slicesmith", "Ratio of cycles"])
    cases = {
        "serpent_encrypt": serpent_case(),
        "primate_80_p1": primate_case(80, 5),
        "primate_120_p1": primate_case(120, 7),
    }
    for symbol, case in cases.items():
        for isa, compiler in COMPILERS:
            path = GENERATED / isa / "ciphers" / f"{symbol.rpartition('_')[0]}.json"
            ours = json.loads(path.read_text())["routines"][symbol]
            try:
                flash, cycles = compiled(isa, compiler, *case)
            except api.VerificationError as error:
                print_row(symbol, isa, compiler[0], str(error)[:60], "", "")
                continue
            print_row(
                symbol,
                isa,
                compiler[0],
                f"{flash} / {cycles}",
                f"{ours['flash']} / {ours['cycles']}",
                f"{cycles / ours['cycles']:.2f}",
            )


def build_times() -> None:
    print_heading(["Cipher", *TARGETS])
    for name in FILES:
        seconds = [api.cipher(name, isa, tables=name in NEED_TABLES).seconds for isa in TARGETS]
        print_row(name, *(f"{each:.1f} (too slow)" if each > BUILD_SECONDS else f"{each:.1f}" for each in seconds))


def main() -> None:
    parts = {"c": against_c, "times": build_times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parts[parser.parse_args().part]()


if __name__ == "__main__":
    main()
