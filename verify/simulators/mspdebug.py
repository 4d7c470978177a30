"""MSP430 code in mspdebug's simulator, driven by a script."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from ...isa.target import Target
from ...support.errors import VerificationError
from ...support.files import temporary_folder
from ..assemblers import Image
from ..tools import require, run
from .msp430_flow import ControlFlow
from .runs import Outcome, Run, check_places, pack_flags, unpack_flags

_FLAGS = {"C": 0, "Z": 1, "N": 2, "V": 8}
_NUMBERS = {"sp": 1, **{f"r{number}": number for number in range(4, 16)}}
_REPORT_END = "IO event history"
_BYTES_A_COMMAND = 32
_PUSH, _MOVE_TO_R4 = 0x1200, 0x4004
_BREAKPOINTS = 32
_FEW_STEPS = 300
_STACK_BYTES = 512
# The register and addressing mode that stand for 4, 8, 1, 2 and -1.
_GENERATED_CONSTANTS = ((2, 2), (2, 3), (3, 1), (3, 2), (3, 3))


def _script(program: str, commands: Sequence[str], seconds: float) -> str:
    with temporary_folder() as folder:
        (folder / "script").write_text("\n".join(["simio add tracer t", *commands]) + "\n")
        return run([program, "-n", "sim", "read script"], folder, seconds=seconds)


def _write(address: int, data: bytes) -> list[str]:
    offsets = range(0, len(data), _BYTES_A_COMMAND)
    return [f"mw {address + at:#x} {data[at : at + _BYTES_A_COMMAND].hex(' ')}" for at in offsets]


def _count(report: str, what: str) -> int:
    return int(re.findall(rf"{what}:\s+(\d+)", report)[-1])


def _register(report: str, name: str) -> list[int]:
    return [int(value, 16) for value in re.findall(rf"\( ?{name.upper()}: (\w+)\)", report)]


def _dumped(report: str) -> bytes:
    return bytes.fromhex("".join(re.findall(r"^ +\w{5}:((?: \w\w)+) +\|", report, re.MULTILINE)))


@cache
def _overcounts(program: str) -> dict[tuple[bool, int, int], int]:
    """Version 0.22 charges generated constants as if they were in memory; later ones do not. So measure.

    PUSH has an error of its own.
    """
    commands, cases = [], [(is_push, *source) for is_push in (False, True) for source in _GENERATED_CONSTANTS]
    for is_push, register, mode in cases:
        opcode = (_PUSH | register if is_push else _MOVE_TO_R4 | register << 8) | mode << 4
        commands += _write(0x4000, opcode.to_bytes(2, "little"))
        commands += ["set 2 0", "set 1 0x1200", "set 0 0x4000", "simio config t clear", "step", "simio info t"]
    reports = _script(program, commands, 20).split(_REPORT_END)
    return {case: _count(report, "\nMCLK") - (3 if case[0] else 1) for case, report in zip(cases, reports)}


class Mspdebug:
    name = "mspdebug"
    ram_start = 0x1100
    counts_cycles = True

    def __init__(self, target: Target) -> None:
        check_places(target, [*_NUMBERS, *_FLAGS])
        self.program = require("mspdebug")

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        reports = self._reports(image, [(each, ["run"] if each.start != each.stop else ["regs"]) for each in runs])
        outcomes = [self._outcome(each, report) for each, report in zip(runs, reports)]
        # The first pass has told how long each trace is. Single steps give it, but are slow.
        lengths = {i: _count(reports[i], "Instruction count") for i, each in enumerate(runs) if each.traced}
        stepped = [i for i, length in lengths.items() if not self._trace_by_jumps(outcomes[i], image, runs[i], length)]
        for index, report in zip(
            stepped, self._reports(image, [(runs[i], ["regs", *["step"] * lengths[i]]) for i in stepped])
        ):
            outcomes[index].trace = _register(report, "pc")[:-1]
            outcomes[index].lowest_sp = min(_register(report, "sp"))
        for index in lengths:
            outcomes[index].cycles = _count(reports[index], "\nMCLK") - self._excess(image, outcomes[index].trace)
        return outcomes

    def _trace_by_jumps(self, outcome: Outcome, image: Image, asked: Run, length: int) -> bool:
        """Stops only at conditional jumps, and fills in the instructions between them. False if it cannot."""
        flow = ControlFlow(image)
        jumps = flow.conditional_jumps(asked.start, asked.stop) if length > _FEW_STEPS else None
        if jumps is None or len(jumps) >= _BREAKPOINTS:
            return False
        bottom = max(self.ram_start + len(asked.ram), asked.state["sp"] - _STACK_BYTES) + 1 & ~1
        paint = Random(0).randbytes(max(0, asked.state["sp"] - bottom))
        # Once at the end it spins there, so that spare commands do no harm.
        setup = [*_write(bottom, paint), *_write(asked.stop, b"\xff\x3f"), "regs"]
        setup += [f"setbreak {address:#x} {number}" for number, address in enumerate(jumps, 1)]
        for stops in (length // 64 + 24, length // 20 + 60, length) if paint else ():
            dump = f"md {bottom:#x} {len(paint):#x}"
            (report,) = self._reports(image, [(asked, [*setup, *["run"] * stops, dump])], False)
            if asked.stop in (places := _register(report, "pc")):
                trace = flow.trace(asked.start, asked.stop, zip(places, _register(report, "sr")), length)
                changed = (at for at, pair in enumerate(zip(paint, _dumped(report))) if pair[0] != pair[1])
                deepest = next(changed, len(paint)) & ~1
                outcome.trace, outcome.lowest_sp = trace, bottom + deepest
                return len(trace) == length and deepest > 0
        return False

    def _reports(self, image: Image, jobs: Sequence[tuple[Run, list[str]]], reads_ram: bool = True) -> list[str]:
        if not jobs:
            return []
        commands = _write(image.start, image.data)
        for each, action in jobs:
            commands += _write(self.ram_start, each.ram)
            commands += [f"set {number} {each.state.get(name, 0):#x}" for name, number in _NUMBERS.items()]
            commands += [f"set 2 {pack_flags(each.state, _FLAGS):#x}", f"set 0 {each.start:#x}"]
            commands += [f"setbreak {each.stop:#x} 0", "simio config t clear", *action]
            if each.ram and reads_ram:
                commands.append(f"md {self.ram_start:#x} {len(each.ram):#x}")
            commands.append("simio info t")
        reports = _script(self.program, commands, 10 + len(commands) / 500).split(_REPORT_END)[:-1]
        if len(reports) < len(jobs):
            raise VerificationError("mspdebug stopped: the code crashed")
        return [report[report.rindex("Set breakpoint 0") :] for report in reports]

    def _outcome(self, asked: Run, report: str) -> Outcome:
        if _register(report, "pc")[-1:] != [asked.stop]:
            raise VerificationError("mspdebug stopped: the code crashed")
        state = {name: _register(report, name)[-1] & 0xFFFF for name in _NUMBERS}
        return Outcome(state | unpack_flags(_register(report, "sr")[-1], _FLAGS), _dumped(report))

    def _excess(self, image: Image, trace: Sequence[int]) -> int:
        excess = 0
        for address, count in Counter(trace).items():
            opcode = ControlFlow(image).word(address)
            is_jump, has_two_operands = 0x2000 <= opcode < 0x4000, opcode >= 0x4000
            register = (opcode >> 8 if has_two_operands else opcode) & 15
            source = (opcode & 0xFF80 == _PUSH, register, opcode >> 4 & 3)
            excess += 0 if is_jump else count * _overcounts(self.program).get(source, 0)
        return excess
