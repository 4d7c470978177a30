"""The C driver of a coprocessor, and the test that runs it against the Verilog."""

from collections.abc import Sequence
from random import Random

from ...emit.text import identifier
from ...support.errors import InputError
from ..permutations.trials import random_message
from ..spec.modes import Aead
from ..spec.permutation import Permutation
from .bench import Vector
from .coprocessor import Coprocessor, Registers
from .grid import column_bits
from .rounds import Rounds
from .verilog import filled

# The simulated host takes so long for each word on the bus, and no time between them.
ACCESS_CYCLES = 4
# A test whose driver waits for ever ends after so many cycles for each round of its longest variant and each column.
PATIENCE = 1000
# The cycles of a block are the difference between two messages, of which one is longer by so many blocks.
TIMED_BLOCKS = 2


def _quoted(data: bytes) -> str:
    return '"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


def _hanuman_of(spec: Permutation, registers: Registers) -> Aead | None:
    """The spec's mode of that name, if its rate is the first row and its key and nonce share the others equally."""
    mode = next((each for each in spec.modes if isinstance(each, Aead) and each.name == "hanuman"), None)
    if mode is None or not {"p1", "p4"} <= set(spec.variants) or registers.rows % 2 == 0:
        return None
    rate = registers.row_bits // 8
    sizes = {mode.key_bytes, mode.nonce_bytes, mode.tag_bytes}
    return mode if mode.block_bytes == rate and sizes == {registers.rows // 2 * rate} else None


def _hanuman_trials(spec: Permutation, mode: Aead) -> list[str]:
    random, rate = Random(0), mode.block_bytes

    def trial(ad_bytes: int, plaintext_bytes: int, is_forged: bool = False) -> str:
        key, nonce, ad, plaintext, ciphertext, tag, _ = random_message(spec, mode, random, ad_bytes, plaintext_bytes)
        sealed = ciphertext + tag
        first = f"{_quoted(key)}, {_quoted(nonce)}, {_quoted(ad)}, {len(ad)}"
        return f"try_hanuman({first},\n      {_quoted(plaintext)}, {len(plaintext)}, {_quoted(sealed)}, {is_forged:d})"

    return [
        f"{trial(rate + 1, 0)};",
        f"{trial(rate, rate - 1, is_forged=True)};",
        f"unsigned shorter = {trial(0, rate)};",
        f"unsigned longer = {trial(0, rate * (1 + TIMED_BLOCKS))};",
        f'fprintf(stderr, "passed: HANUMAN, at %u cycles a block\\n", (longer - shorter + 1) / {TIMED_BLOCKS});',
    ]


def check_rows_are_bytes(spec: Permutation, rounds: Rounds, coprocessor: Coprocessor) -> None:
    by_rows = [rounds.input_bits[bit] for bit in column_bits([c for row in zip(*coprocessor.grid.cells) for c in row])]
    if coprocessor.registers.row_bits % 8 or spec.byte_order != "big" or by_rows != list(range(rounds.width)):
        raise InputError("--coprocessor needs a big-endian state that lies in memory row by row, in whole bytes")


def driver_files(
    spec: Permutation, rounds: Rounds, made: Coprocessor, vectors: Sequence[Vector], cells: str
) -> dict[str, str]:
    name, registers = made.module.name, made.registers
    rate, key_rows = registers.row_bits // 8, (registers.rows - 1) // 2
    names = [f"{name}_{identifier(f'v_{variant}').removeprefix('v_')}" for variant in spec.variants]
    if len(set(names)) < len(names):
        raise InputError("the variants' names must differ in more than their case and their _")
    common = {"name": name, "NAME": name.upper(), "key_bytes": key_rows * rate, "most_bytes": rate * (1 + TIMED_BLOCKS)}
    hanuman = _hanuman_of(spec, registers)

    def of_hanuman(template: str) -> str:
        return filled(template, **common) if hanuman else ""

    trials = []
    for vector in vectors:
        given, wanted = (_quoted(each.to_bytes(spec.state_bytes, "big")) for each in (vector.given, vector.wanted))
        trials.append(f"try_permutation({names[list(spec.variants).index(vector.variant)]}, {given},\n      {wanted});")
    if hanuman:
        trials += _hanuman_trials(spec, hanuman)
    else:
        trials.append('fprintf(stderr, "passed: the permutations\\n");')
    fields = ("command_address", "replace_bit", "permute_bit", "variant_bit", "rows")
    source = filled("driver.c", **common, **{key: getattr(registers, key) for key in fields}, row_bytes=rate)
    return {
        f"{name}.h": filled(
            "driver.h",
            **common,
            state_bytes=spec.state_bytes,
            variants=", ".join(names),
            declarations=of_hanuman("hanuman.h"),
        ),
        f"{name}.c": source + of_hanuman("hanuman.c"),
        f"{name}_test.c": filled(
            "test.c",
            **common,
            cells=cells,
            functions=of_hanuman("hanuman_test.c"),
            trials="\n".join(f"  {trial}" for trial in trials),
        ),
        f"{name}_bench.v": filled(
            "bus.v",
            name=name,
            access_cycles=ACCESS_CYCLES,
            address_top=registers.address_bits - 1,
            most_cycles=PATIENCE * made.grid.columns * (max(map(len, rounds.runs)) + len(vectors)),
        ),
    }
