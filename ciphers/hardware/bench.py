"""The test bench of a core, and its vectors."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .core import Core
from .rounds import Rounds
from .verilog import filled, joined, literal, width_for

RANDOM_VECTORS = 3


class Vector(NamedTuple):
    variant: str
    key: int
    given: int
    wanted: int


def random_vectors(rounds: Rounds) -> list[Vector]:
    """Vectors whose results come from the spec's graph, not from the rounds that were found in it."""
    random, vectors = Random(0), []
    for variant in list(rounds.graphs) * max(1, RANDOM_VECTORS // len(rounds.graphs)):
        key, given = random.getrandbits(rounds.key_bits), random.getrandbits(rounds.width)
        vectors.append(Vector(variant, key, given, rounds.graphs[variant].evaluate(key, given)))
    return vectors


def bench_of(core: Core, vectors: Sequence[Vector], cells: str) -> str:
    """The Verilog of the bench. `cells` is the name of the file with the cells' models."""
    datapath, rounds = core.datapath, core.datapath.rounds
    key_bits, data_bits, period = max(1, rounds.key_bits), datapath.shares * datapath.width, len(datapath.beats)
    lengths = [len(rounds.variants[vector.variant]) - 1 for vector in vectors]
    calls = []
    for number, (vector, length) in enumerate(zip(vectors, lengths)):
        variant, key = list(rounds.variants).index(vector.variant), literal(vector.key, key_bits)
        given, wanted = (literal(block, rounds.width) for block in (vector.given, vector.wanted))
        calls.append(f"    vector({number}, {variant}, {length}, {key}, {given},\n           {wanted});")
    ports = []
    if len(rounds.variants) > 1:
        ports.append(f".variant(variants[latest][{width_for(len(rounds.variants)) - 1}:0])")
    if rounds.key_bits:
        ports.append(".key(keys[latest])" if core.holds_key else ".key(taking ? keys[latest] : ~keys[latest])")
    if datapath.fresh_bits:
        ports.append(f".fresh(noise[{data_bits} +: {datapath.fresh_bits}])")
    beats = (joined([f"block[{bit}]" for bit in bits]) for bits in datapath.port_bits)
    return filled(
        "bench.v",
        name=core.module.name,
        cells=cells,
        count=len(vectors),
        beats=period,
        width=datapath.width,
        shares=datapath.shares,
        block_bits=rounds.width,
        key_top=key_bits - 1,
        noise_top=data_bits + datapath.fresh_bits - 1,
        most_cycles=period * (sum(lengths) + len(vectors) + 2),
        vectors="\n".join(calls),
        beat_cases="\n".join(f"      {number}: beat = {beat};" for number, beat in enumerate(beats)),
        more_ports="".join(f",\n    {port}" for port in ports),
    )
