"""Runs Verilog in Icarus Verilog, and has Yosys map it to a library's cells. Both work on the files that users get."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from ..support.errors import VerificationError
from ..support.graphs import gate_depths
from .tools import require, run

PROGRAMS = ("iverilog", "vvp", "yosys")
MAX_SECONDS = 900
_SHARE = r"_share\d+"


@dataclass(frozen=True)
class Synthesis:
    area_ge: float
    # The netlist, as Yosys's JSON has it. A gate has the output y, and a flip-flop q.
    module: dict[str, Any]

    @property
    def cells(self) -> dict[str, int]:
        """How many there are of each cell."""
        return dict(sorted(Counter(cell["type"] for cell in self.module["cells"].values()).items()))

    @cached_property
    def gates(self) -> dict[int, list[int]]:
        """The nets that each gate reads, by its output. Each gate comes after those that it reads."""
        pins = (cell["connections"] for cell in self.module["cells"].values())
        sources = {each["y"][0]: [bits[0] for pin, bits in each.items() if pin != "y"] for each in pins if "y" in each}
        return {bit: sources[bit] for bit in TopologicalSorter(sources).static_order() if bit in sources}

    @property
    def depth(self) -> int:
        """The most gates on any path."""
        return max(gate_depths(([bit], sources) for bit, sources in self.gates.items()), default=0)


def _passed(output: str) -> str:
    if not (verdict := re.search(r"^passed: (.*)", output, re.MULTILINE)):
        raise VerificationError(f"the simulation did not pass: {output.strip()[-200:]}")
    return verdict[1]


def _compile(folder: Path, sources: Sequence[str]) -> None:
    run([require("iverilog"), "-g2005", "-o", "bench", *sources], folder, seconds=MAX_SECONDS)


def simulate(folder: Path, sources: Sequence[str]) -> str:
    """What a test bench says after `passed:`. One that does not say so fails."""
    _compile(folder, sources)
    return _passed(run([require("vvp"), "-n", "bench"], folder, seconds=MAX_SECONDS))


def simulate_with_host(folder: Path, sources: Sequence[str], programs: Sequence[str]) -> str:
    """The same for C that talks to the bench through its standard streams, and reports on standard error."""
    _compile(folder, sources)
    run([require("cc"), "-std=c99", "-Wall", "-Wextra", "-Werror", "-O1", "-o", "host", *programs], folder)
    pipeline = "rm -f replies && mkfifo replies && ./host < replies 2> verdict | vvp -n bench > replies; cat verdict"
    return _passed(run(["sh", "-c", pipeline], folder, seconds=MAX_SECONDS))


def synthesise(script: Path, netlist: Path, top: str) -> Synthesis:
    """Runs a script that prints statistics, and writes the netlist in JSON."""
    log = run([require("yosys"), "-s", script.name], script.parent, seconds=MAX_SECONDS)
    if not (areas := re.findall(r"Chip area for .*: ([\d.]+)", log)):
        raise VerificationError("yosys reported no area")
    return Synthesis(round(float(areas[-1]), 2), json.loads(netlist.read_text())["modules"][top])


def check_non_complete(synthesis: Synthesis, shares: int) -> None:
    """Raises VerificationError if paths of gates bring all shares of a stored bit to one flip-flop or output.

    The shares of a bit are the flip-flops whose names differ only in the number after `_share`.
    """
    module = synthesis.module
    pins = (cell["connections"] for cell in module["cells"].values())
    stored = {each["q"][0]: each["d"][0] for each in pins if "q" in each}
    shared: dict[str, dict[str, int]] = {}
    for name, net in module["netnames"].items():
        for at, bit in enumerate(net["bits"]):
            if bit in stored and (share := re.search(_SHARE, name)):
                shared.setdefault(f"{re.sub(_SHARE, '', name)}[{at}]", {})[share[0]] = bit
    whole = {name: set(bits.values()) for name, bits in shared.items() if len(set(bits.values())) == shares}
    if not whole:
        raise VerificationError("the netlist has no register in shares")

    cones: dict[int, frozenset[int]] = {}
    for bit, sources in synthesis.gates.items():
        cones[bit] = frozenset[int]().union(*(cones.get(source, [source]) for source in sources))
    outputs = [bit for port in module["ports"].values() if port["direction"] == "output" for bit in port["bits"]]
    for seen in {cones[bit] for bit in (*stored.values(), *outputs) if bit in cones}:
        if name := next((name for name, bits in whole.items() if bits <= seen), None):
            raise VerificationError(f"the netlist is not non-complete: all shares of {name} reach one gate")
