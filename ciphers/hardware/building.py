"""From a spec to the files of a design, which are then simulated, synthesised, and simulated again."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ...emit.text import symbol
from ...support.errors import InputError
from ...verify.hardware import Synthesis, check_non_complete, simulate, simulate_with_host, synthesise
from ..catalogue import blaming, find_description
from ..description import Cipher
from ..permutations.primitive import PermutationPrimitive
from ..spec.graph import Graph
from ..spec.permutation import Permutation, State
from .bench import Vector, bench_of, random_vectors
from .circuits import Circuits, Searches
from .coprocessor import coprocessor_of
from .core import core_of
from .driver import check_rows_are_bytes, driver_files
from .library import Library
from .recognition import rounds_of
from .verilog import Module, filled


@dataclass(frozen=True)
class Source:
    """What the hardware needs of a spec."""

    name: str
    graphs: Mapping[str, Graph]
    vectors: Sequence[Vector]
    permutation: Permutation | None = None


def source_of(name: str) -> Source:
    with blaming(name):
        found = find_description(name)
    if isinstance(found, PermutationPrimitive):
        spec = found.spec

        def number(state: State) -> int:
            return state if isinstance(state, int) else int.from_bytes(state, spec.byte_order)

        vectors = [Vector(variant, 0, number(before), number(after)) for variant, before, after in spec.vectors]
        return Source(spec.name, spec._graphs, vectors, spec)
    if not isinstance(found, Cipher) or found.graph is None:
        raise InputError(f"{found.name} is not written as a BlockCipher or a Permutation, which hardware is made from")
    vectors = [Vector("encrypt", each.key, each.plaintext, each.ciphertext) for each in found.published]
    return Source(found.name, {"encrypt": found.graph}, vectors)


@dataclass(frozen=True)
class Design:
    """The files of a core or a coprocessor. `name` is that of the top module, and begins the names of the files."""

    name: str
    library: Library
    files: dict[str, str]
    cycles_per_round: int
    vectors: int
    shares: int = 1
    fresh_bits: int = 0
    holds_key: bool = False


@dataclass(frozen=True)
class Measured:
    synthesis: Synthesis
    # Only for a driver with a mode.
    cycles_per_block: int | None


class Designer:
    def __init__(self, source: Source, searches: Searches) -> None:
        self._source, self._searches, self._library = source, searches, searches.library
        self._rounds = rounds_of(source.name, source.graphs)
        self._vectors = [*source.vectors, *random_vectors(self._rounds)]

    def _circuits(self, *words: str) -> Circuits:
        return Circuits("_".join([symbol(self._source.name), *words]), self._searches, self._rounds.netlists)

    def _files(self, top: Module, circuits: Circuits) -> dict[str, str]:
        library = self._library
        return {
            f"{top.name}.v": "\n".join(module.text() for module in (top, *circuits.modules)),
            f"{top.name}.ys": filled("area.ys", name=top.name, library=library.liberty_file, buffer=library.buffer),
            library.models_file: library.models(),
            library.liberty_file: library.liberty(),
        }

    def core(self, architecture: str, shares: int) -> Design:
        circuits = self._circuits(architecture, *([f"{shares}_shares"] if shares > 1 else []))
        core = core_of(f"{self._source.name}, a {architecture} at a time", self._rounds, architecture, shares, circuits)
        name, datapath = core.module.name, core.datapath
        bench = bench_of(core, self._vectors, self._library.models_file)
        return Design(
            name,
            self._library,
            self._files(core.module, circuits) | {f"{name}_bench.v": bench},
            cycles_per_round=datapath.positions.period,
            vectors=len(self._vectors),
            shares=shares,
            fresh_bits=datapath.fresh_bits,
            holds_key=core.holds_key,
        )

    def coprocessor(self) -> Design:
        if (spec := self._source.permutation) is None:
            raise InputError(f"--coprocessor needs a permutation, and {self._source.name} is a block cipher")
        circuits = self._circuits("coprocessor")
        made = coprocessor_of(spec.name, self._rounds, circuits)
        check_rows_are_bytes(spec, self._rounds, made)
        # The bus is slow to simulate, so each variant gets one vector.
        vectors = list({vector.variant: vector for vector in self._vectors}.values())
        driver = driver_files(spec, self._rounds, made, vectors, self._library.models_file)
        files = self._files(made.module, circuits) | driver
        return Design(made.module.name, self._library, files, made.grid.columns, len(vectors))


def measured(design: Design) -> Measured:
    """Raises VerificationError unless both the Verilog and the netlist whose area is counted pass the bench."""
    name = design.name
    programs = [file for file in design.files if file.endswith(".c")]
    with TemporaryDirectory(prefix="slicesmith-") as temporary:
        folder = Path(temporary)
        for file, text in design.files.items():
            (folder / file).write_text(text)

        def tried(verilog: str) -> str:
            sources = [f"{name}_bench.v", verilog, design.library.models_file]
            return simulate_with_host(folder, sources, programs) if programs else simulate(folder, sources)

        block = re.search(r"(\d+) cycles a block", tried(f"{name}.v"))
        synthesis = synthesise(folder / f"{name}.ys", folder / f"{name}_netlist.json", name)
        tried(f"{name}_netlist.v")
        if design.shares > 1:
            check_non_complete(synthesis, design.shares)
    return Measured(synthesis, int(block[1]) if block else None)
