"""The four ciphers on the 8051, against bitsliced C under SDCC. Both run in ucsim.

The C has every advantage but assembly: the S-box circuits that slicesmith found, its state in four 16-bit locals,
constants folded into the round keys, and no conversion of the block to slices and back. Our figure includes that.
"""

import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from baselines import sbox_in_c
from reaching import print_heading, print_row

from slicesmith import api
from slicesmith.ciphers.library import led, prince
from slicesmith.sboxes.catalogue import catalogue

SLICES = range(4)
# For each of a block's 16 nibbles, its place within the slices.
Places = Sequence[int]


def sbox(name: str, inverse: bool = False) -> str:
    return sbox_in_c(api.sbox(name, "avr", inverse=inverse, outputs="any"), "uint16_t", "s")


def moved(word: str, sources: Sequence[int]) -> str:
    """C that permutes the bits of a word.

    Bit i of the result is bit sources[i] of the word. Bits that move alike share a mask.
    """
    masks: dict[int, int] = {}
    for to, source in enumerate(sources):
        masks[(to - source) % 16] = masks.get((to - source) % 16, 0) | 1 << to
    terms = []
    for left, mask in masks.items():
        up, down = f"{word} << {left}", f"{word} >> {16 - left}"
        turned = up if mask >> left << left == mask else down if mask < 1 << left else f"{up} | {down}"
        terms.append(f"({turned}) & {mask:#x}u")
    return " | ".join(terms)


def each_slice(statement: Callable[[int], str]) -> str:
    return " ".join(map(statement, SLICES))


def loop(count: int, *body: str) -> str:
    return f"for (uint8_t round = {count}; round; round--) {{ {' '.join(body)} }}"


def sliced(block: int, places: Places) -> list[int]:
    return [sum((block >> 4 * nibble + j & 1) << at for nibble, at in enumerate(places)) for j in SLICES]


ADD_KEY = each_slice(lambda j: f"s{j} ^= *keys++;")


def rectangle() -> Iterator[tuple[str, list[int], list[int]]]:
    """The C for RECTANGLE, the round keys for the key 0, and the slices of the ciphertext of 0."""
    table, rows, constant, keys = catalogue()["rectangle"].sbox.table, [0] * 5, 1, []
    for _ in range(25):
        keys += rows[:4]
        columns = [table[sum((rows[j] >> at & 1) << j for j in SLICES)] for at in range(4)]
        a, b, c, d = (rows[j] & ~15 | sum((columns[at] >> j & 1) << at for at in range(4)) for j in SLICES)
        rows = [(a << 8 | a >> 8) & 0xFFFF ^ b ^ constant, c, d, (d << 12 | d >> 4) & 0xFFFF ^ rows[4], a]
        constant = constant << 1 & 31 | (constant >> 4 ^ constant >> 2) & 1
    turns = " ".join(f"s{j} = s{j} << {left} | s{j} >> {16 - left};" for j, left in ((1, 1), (2, 12), (3, 13)))
    yield loop(25, ADD_KEY, sbox("rectangle"), turns) + ADD_KEY, keys + rows[:4], [0x2D96, 0xE354, 0xE8B1, 0x0874]


def present() -> Iterator[tuple[str, list[int], list[int]]]:
    table, key, keys = catalogue()["present"].sbox.table, 0, []
    for number in range(1, 33):
        keys += sliced(key >> 16, range(16))
        key = (key << 61 | key >> 19) % 2**80
        key = (table[key >> 76] << 76 | key % 2**76) ^ number << 15

    def exchange(a: int, b: int, distance: int, mask: int) -> str:
        return f"t = (s{a} >> {distance} ^ s{b}) & {mask:#x}u; s{b} ^= t; s{a} ^= t << {distance};"

    within = each_slice(lambda j: exchange(j, j, 3, 0x0A0A) + exchange(j, j, 6, 0x00CC))
    between = [exchange(a, b, 4, 0x0F0F) for a, b in ((0, 1), (2, 3))]
    between += [exchange(a, b, 8, 0x00FF) for a, b in ((0, 2), (1, 3))]
    code = loop(31, ADD_KEY, sbox("present"), within, *between) + ADD_KEY
    yield code, keys, sliced(0x5579C1387B228445, range(16))


def led_64() -> Iterator[tuple[str, list[int], list[int]]]:
    places, counter, keys = range(15, -1, -1), 0, []
    for _ in range(32):
        counter = counter << 1 & 0x3F | (counter >> 5 ^ counter >> 4 ^ 1) & 1
        keys += sliced(led.round_constant(64, counter), places)
    shift = each_slice(lambda j: f"s{j} = {moved(f's{j}', [at & 12 | (at + at // 4) % 4 for at in range(16)])};")
    # The new last row is 2 * (2 * row 0 + row 2 + row 3) + row 1, in GF(16).
    doubled = ["{0}3", "{0}0 ^ {0}3", "{0}1", "{0}2"]
    serial = [
        each_slice(lambda j: f"uint8_t a{j} = s{j}, h{j} = s{j} >> 8;"),
        each_slice(lambda j: f"uint8_t w{j} = {doubled[j].format('a')} ^ h{j} ^ h{j} >> 4;"),
        each_slice(lambda j: f"s{j} = s{j} >> 4 | (uint16_t)(uint8_t)({doubled[j].format('w')} ^ a{j} >> 4) << 12;"),
    ]
    code = loop(32, ADD_KEY, sbox("present"), shift, loop(4, *serial)) + ADD_KEY
    yield code, [*keys, 0, 0, 0, 0], sliced(0x39C2401003A0C798, places)


def prince_in(place: Callable[[int], int], parity: str) -> tuple[str, list[int], list[int]]:
    """The same for PRINCE in one layout.

    `place` takes the paper's number of a nibble, and `parity` spreads that of each column of WORD over it in t.
    """

    def permuted(word: str, source_of: Callable[[int], int]) -> str:
        return moved(word, [place(source_of(nibble)) for nibble in sorted(range(16), key=place)])

    def mixed(j: int) -> str:
        left_out = permuted(f"s{j}", lambda n: n & 12 | (3 - j - n - (1 if n // 4 in (1, 2) else 0)) % 4)
        return f"{parity.replace('WORD', f's{j}')} s{j} = t ^ ({left_out});"

    mix, forward, back = each_slice(mixed), sbox("prince"), sbox("prince", inverse=True)
    shift, unshift = (
        " ".join(f"s{j} = {permuted(f's{j}', order.__getitem__)};" for j in SLICES)
        for order in (prince.SR, prince.SR_INVERSE)
    )
    rounds = [loop(5, forward, mix, shift, ADD_KEY), forward, mix, back, loop(5, ADD_KEY, unshift, mix, back)]
    places = [place(15 - nibble) for nibble in range(16)]
    keys = [word for constant in prince.RC for word in sliced(constant, places)]
    return " ".join([ADD_KEY, *rounds, ADD_KEY]), keys, sliced(0x818665AA0D02DFDA, places)


def prince_layouts() -> Iterator[tuple[str, list[int], list[int]]]:
    yield prince_in(lambda n: n, "t = WORD ^ WORD >> 2; t = (t ^ t >> 1) & 0x1111; t |= t << 1; t |= t << 2;")
    yield prince_in(lambda n: n % 4 * 4 + n // 4, "t = WORD ^ (WORD << 8 | WORD >> 8); t ^= t << 4 | t >> 12;")


def cycles_in_c(code: str, keys: Sequence[int], wanted: Sequence[int]) -> int:
    source = f"""#include <stdint.h>
__xdata uint16_t round_keys[] = {{{", ".join(map(str, keys))}}};
__xdata __at(0x4000) uint16_t block[4];
void encrypt(__xdata const uint16_t *keys) {{
  uint16_t {", ".join(f"s{j} = block[{j}]" for j in SLICES)}, t;
  {code}
  {each_slice(lambda j: f"block[{j}] = s{j};")}
}}
#define MARK *(volatile __xdata uint8_t *)0x5000 = 1
void main(void) {{ {each_slice(lambda j: f"block[{j}] = 0;")} MARK; encrypt(round_keys); MARK; for (;;) continue; }}
"""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.c").write_text(source)
        Path(folder, "script").write_text(
            'file "a.ihx"\nbreak xram w 0x5000\nrun\nrun\ndump /h xram 0x4000 0x4007 8\nquit\n'
        )
        for command in ("sdcc -mmcs51 --opt-code-speed a.c", "s51 -t 8052 -b -C script"):
            report = subprocess.run(
                command.split(), cwd=folder, input="", capture_output=True, text=True, check=True
            ).stdout
    if b"".join(word.to_bytes(2, "little") for word in wanted).hex(" ") not in report:
        raise api.VerificationError("the C code misses the published vector")
    return int(re.findall(r"Simulated (\d+) ticks", report)[1]) // 12


def main() -> None:
    print_heading(["Cipher", "Bitsliced C", "slicesmith", "Ratio"])
    for name, versions in (
        ("prince", prince_layouts),
        ("present-80", present),
        ("led-64", led_64),
        ("rectangle-80", rectangle),
    ):
        baseline = min(cycles_in_c(*version) for version in versions())
        ours = api.cipher(name, "mcs51", name="ours").routines["ours_encrypt"].cycles
        print_row(name, baseline, ours, f"{ours / baseline:.2f}")


if __name__ == "__main__":
    main()
