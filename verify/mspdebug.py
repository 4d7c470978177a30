"""MSP430 code in mspdebug's simulator, driven by a script."""

import re
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..isa.errors import VerificationError
from ..isa.target import Target
from .assemblers import Image
from .simulation import Outcome, Run, pack_flags, unpack_flags
from .tools import require, run

_FLAGS = {"C": 0, "Z": 1, "N": 2, "V": 8}
_NUMBERS = {"sp": 1, **{f"r{number}": number for number in range(4, 16)}}
_REPORT_END = "IO event history"
_BYTES_A_COMMAND = 32
# The register and addressing mode that stand for 4, 8, 1, 2 and -1.
_GENERATED_CONSTANTS = ((2, 2), (2, 3), (3, 1), (3, 2), (3, 3))


def _script(program: str, commands: Sequence[str], seconds: float) -> str:
    with tempfile.TemporaryDirectory(prefix="slicesmith-") as folder:
        (Path(folder) / "script").write_text("\n".join(["simio add tracer t", *commands]) + "\n")
        return run([program, "-n", "sim", "read script"], Path(folder), seconds=seconds)


def _write(address: int, data: bytes) -> list[str]:
    offsets = range(0, len(data), _BYTES_A_COMMAND)
    return [f"mw {address + at:#x} {data[at : at + _BYTES_A_COMMAND].hex(' ')}" for at in offsets]


def _count(report: str, what: str) -> int:
    return int(re.findall(rf"{what}:\s+(\d+)", report)[-1])


def _register(report: str, name: str) -> list[int]:
    return [int(value, 16) for value in re.findall(rf"\( ?{name.upper()}: (\w+)\)", report)]


@cache
def _overcounts(program: str) -> dict[tuple[int, int], int]:
    """Version 0.22 charges generated constants as if they were in memory; later ones do not. So measure."""
    commands = []
    for register, mode in _GENERATED_CONSTANTS:
        move_to_r4 = 0x4004 | register << 8 | mode << 4
        commands += _write(0x4000, move_to_r4.to_bytes(2, "little"))
        commands += ["set 2 0", "set 0 0x4000", "simio config t clear", "step", "simio info t"]
    reports = _script(program, commands, 20).split(_REPORT_END)
    return {source: _count(report, "\nMCLK") - 1 for source, report in zip(_GENERATED_CONSTANTS, reports)}


class Mspdebug:
    name = "mspdebug"
    ram_start = 0x1100
    counts_cycles = True

    def __init__(self, target: Target) -> None:
        self.program = require("mspdebug")

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        reports = self._reports(image, [(each, ["run"] if each.start != each.stop else ["regs"]) for each in runs])
        outcomes = [self._outcome(each, report) for each, report in zip(runs, reports)]
        # Only single steps give a trace, and the first pass has told how many are needed.
        traced = [i for i, each in enumerate(runs) if each.traced]
        stepped = [(runs[i], ["regs", *["step"] * _count(reports[i], "Instruction count")]) for i in traced]
        for index, report in zip(traced, self._reports(image, stepped)):
            self._add_trace(outcomes[index], image, report)
        return outcomes

    def _reports(self, image: Image, jobs: Sequence[tuple[Run, list[str]]]) -> list[str]:
        if not jobs:
            return []
        commands = _write(image.start, image.data)
        for each, action in jobs:
            commands += _write(self.ram_start, each.ram)
            commands += [f"set {number} {each.state[name]:#x}" for name, number in _NUMBERS.items()]
            commands += [f"set 2 {pack_flags(each.state, _FLAGS):#x}", f"set 0 {each.start:#x}"]
            commands += [f"setbreak {each.stop:#x} 0", "simio config t clear", *action]
            commands += [f"md {self.ram_start:#x} {len(each.ram):#x}"] * bool(each.ram) + ["simio info t"]
        reports = _script(self.program, commands, 10 + len(commands) / 500).split(_REPORT_END)[:-1]
        if len(reports) < len(jobs):
            raise VerificationError("mspdebug stopped: the code crashed")
        return [report[report.rindex("Set breakpoint") :] for report in reports]

    def _outcome(self, asked: Run, report: str) -> Outcome:
        if _register(report, "pc")[-1:] != [asked.stop]:
            raise VerificationError("mspdebug stopped: the code crashed")
        state = {name: _register(report, name)[-1] & 0xFFFF for name in _NUMBERS}
        ram = bytes.fromhex("".join(re.findall(r"^ +\w{5}:((?: \w\w)+) +\|", report, re.MULTILINE)))
        return Outcome(state | unpack_flags(_register(report, "sr")[-1], _FLAGS), ram)

    def _add_trace(self, outcome: Outcome, image: Image, report: str) -> None:
        outcome.trace = _register(report, "pc")[:-1]
        outcome.lowest_sp = min(_register(report, "sp"))
        outcome.cycles = _count(report, "\nMCLK")
        for address in outcome.trace:
            opcode = int.from_bytes(image.data[address - image.start : address - image.start + 2], "little")
            is_jump, has_two_operands = 0x2000 <= opcode < 0x4000, opcode >= 0x4000
            source = (opcode >> 8 * has_two_operands & 15, opcode >> 4 & 3)
            outcome.cycles -= 0 if is_jump else _overcounts(self.program).get(source, 0)
