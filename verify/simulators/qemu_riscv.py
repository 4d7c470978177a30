"""RISC-V code in QEMU's user mode, which unlike unicorn has Zbb. It counts no cycles."""

import re
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from ...isa.target import Target
from ...support.errors import InputError, VerificationError
from ...support.files import temporary_folder
from ..assemblers import TOOLCHAINS, Image
from ..tools import require, run
from .runs import Outcome, Run, check_places

# Without zero and tp, which the driver needs.
_NAMES = "- ra sp gp - t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6"
_NUMBERS = {name: number for number, name in enumerate(_NAMES.split()) if name != "-"}
_FLASH, _RAM, _REGION_BYTES = TOOLCHAINS["gnu-riscv"].flash_start, 0x2000_0000, 1 << 20
# The 32 registers; the start, the stop and the size of the RAM that follows.
_RECORD = struct.Struct("<35I")
# C.JR, which covers no more than the shortest instruction does.
_JUMP_TO_TP = 0x8202
_SECONDS = 30

# It reads the flash from the file `runs`, then one record a run, and writes each record back to `outcomes`.
# A run ends at a jump through tp, which stands at its stop for the time.
_DRIVER = f"""
.macro system number, file, buffer, count
    li a7, \\number; mv a0, \\file; mv a1, \\buffer; mv a2, \\count; ecall
.endm
.macro open name, flags
    li a7, 56; li a0, -100; la a1, \\name; li a2, \\flags; li a3, 0600; ecall
.endm
.macro each_register operation
    .irp n, {", ".join(map(str, _NUMBERS.values()))}
    \\operation x\\n, 4 * \\n(tp)
    .endr
.endm
.equ READ, 63; .equ WRITE, 64; .equ EXIT, 93; .equ CREATE, 01101
.equ START, 128; .equ STOP, 132; .equ SIZE, 136; .equ INPUT, 140; .equ OUTPUT, 144; .equ DISPLACED, 148
.text
.global _start
_start:
    la s0, record
    open runs, 0; sw a0, INPUT(s0)
    open outcomes, CREATE; sw a0, OUTPUT(s0)
    lw s1, INPUT(s0); li t0, 4; system READ, s1, s0, t0
    la t0, flash; lw t1, 0(s0); system READ, s1, t0, t1
next:
    lw s1, INPUT(s0); li t0, {_RECORD.size}; system READ, s1, s0, t0
    beqz a0, end
    la t0, ram; lw t1, SIZE(s0); system READ, s1, t0, t1
    lw t0, STOP(s0); lhu t1, 0(t0); sw t1, DISPLACED(s0); li t1, {_JUMP_TO_TP:#x}; sh t1, 0(t0)
    # The start is reached by a JAL that is written here, since no register is left to jump through.
    lw t0, START(s0); la t1, launch; sub t0, t0, t1
    li t2, 0xff000; and t2, t0, t2; ori t2, t2, 0x6f
    andi t3, t0, 0x7fe; slli t3, t3, 20; or t2, t2, t3
    srli t3, t0, 11; andi t3, t3, 1; slli t3, t3, 20; or t2, t2, t3
    srli t3, t0, 20; slli t3, t3, 31; or t2, t2, t3
    sw t2, 0(t1); fence.i
    mv tp, s0; each_register lw
    la tp, stopped
    j launch
stopped:
    la tp, record; each_register sw
    mv s0, tp; lw t0, STOP(s0); lw t1, DISPLACED(s0); sh t1, 0(t0)
    lw s1, OUTPUT(s0); li t0, {_RECORD.size}; system WRITE, s1, s0, t0
    la t0, ram; lw t1, SIZE(s0); system WRITE, s1, t0, t1
    j next
end:
    system EXIT, zero, zero, zero
runs: .asciz "runs"
outcomes: .asciz "outcomes"
.section .flash, "awx"
launch: .skip 4096
flash: .skip 4
.section .space, "awx", %nobits
    .skip {_REGION_BYTES}
.bss
ram: .skip {_REGION_BYTES}
record: .skip 256
"""
_LINKER_SCRIPT = f"""PHDRS {{ code PT_LOAD FLAGS(7); data PT_LOAD FLAGS(6); }}
SECTIONS {{
  .text {_FLASH - 0x2000:#x} : {{ *(.text) . = 0x1000; *(.flash) }} :code
  .space : {{ *(.space) }} :code
  .bss {_RAM:#x} : {{ *(.bss) }} :data
}}
"""


@cache
def _driver() -> bytes:
    assembler, linker = map(require, TOOLCHAINS["gnu-riscv"].programs)
    with temporary_folder() as folder:
        (folder / "driver.S").write_text(_DRIVER)
        (folder / "link.ld").write_text(_LINKER_SCRIPT)
        run([assembler, "-march=rv32i_zifencei", "-mabi=ilp32", "-mno-relax", "driver.S", "-o", "driver.o"], folder)
        run([linker, "-melf32lriscv", "-T", "link.ld", "driver.o", "-o", "driver"], folder)
        return (folder / "driver").read_bytes()


@cache
def _stepping(program: str) -> str:
    """QEMU 8.1 renamed the option."""
    return "-one-insn-per-tb" if "-one-insn-per-tb" in run([program, "-h"]) else "-singlestep"


class QemuRiscv:
    name = "qemu-riscv32"
    ram_start = _RAM
    counts_cycles = False

    def __init__(self, target: Target) -> None:
        check_places(target, _NUMBERS)
        if calls := {"ecall", "scall"} & target.by_mnemonic.keys():
            raise InputError(f"QEMU would pass {min(calls)} on to this machine, so {target.name} cannot have it")
        zbb = "true" if "zbb" in target.tools.cpu else "false"
        self.command = [require(self.name), "-cpu", f"rv32,zbb={zbb}"]

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        with temporary_folder() as folder:
            (folder / "driver").write_bytes(_driver())
            (folder / "driver").chmod(0o700)
            # No log is written until it is known that every run ends.
            self._execute(folder, image, runs)
            outcomes = list(_outcomes((folder / "outcomes").read_bytes(), runs))
            if traced := [pair for pair in zip(runs, outcomes, strict=True) if pair[0].traced]:
                self._trace(folder, image, traced)
        return outcomes

    def _execute(self, folder: Path, image: Image, runs: Sequence[Run], *options: str) -> None:
        records = [struct.pack("<I", len(image.data)), image.data]
        for each in runs:
            registers = (each.state.get(name, 0) for name in _NAMES.split())
            records += [_RECORD.pack(*registers, each.start, each.stop, len(each.ram)), each.ram]
        (folder / "runs").write_bytes(b"".join(records))
        try:
            run([*self.command, *options, "./driver"], folder, seconds=_SECONDS + len(runs) / 100)
        except VerificationError:
            raise VerificationError(f"{self.name} stopped: the code crashed or did not end") from None

    def _trace(self, folder: Path, image: Image, traced: Sequence[tuple[Run, Outcome]]) -> None:
        runs = [each for each, _ in traced]

        def log(kind: str, ranges: str) -> str:
            options = (_stepping(self.command[0]), "-d", f"{kind},nochain", "-dfilter", ranges, "-D", "log")
            self._execute(folder, image, runs, *options)
            return (folder / "log").read_text()

        found = re.findall(r"^Trace \d+: \w+ \[\w+/(\w+)/", log("exec", f"{_FLASH:#x}+{_REGION_BYTES:#x}"), re.M)
        addresses = (int(address, 16) for address in found)
        watched = {each.stop for each in runs}
        for each, outcome in traced:
            outcome.trace = list(iter(addresses.__next__, each.stop))
            watched |= {to for at, to in set(pairwise(outcome.trace)) if _may_write_sp(image, at)}
        # A dump of the registers is long, so it is asked for only where sp may just have changed.
        dumps = re.findall(
            r"^ pc +(\w+).*?x2/sp +(\w+)", log("cpu", ",".join(f"{a:#x}+4" for a in watched)), re.M | re.S
        )
        pointers = ((int(pc, 16), int(sp, 16)) for pc, sp in dumps)
        for each, outcome in traced:
            outcome.lowest_sp = each.state["sp"]
            for pc, sp in pointers:
                outcome.lowest_sp = min(outcome.lowest_sp, sp)
                if pc == each.stop:
                    break


def _may_write_sp(image: Image, address: int) -> bool:
    at = address - image.start
    return int.from_bytes(image.data[at : at + 4], "little") >> 7 & 31 == _NUMBERS["sp"]


def _outcomes(data: bytes, runs: Sequence[Run]) -> Iterator[Outcome]:
    at = 0
    for each in runs:
        if len(data) < at + _RECORD.size + len(each.ram):
            raise VerificationError("qemu-riscv32 stopped: the code crashed")
        registers = _RECORD.unpack_from(data, at)
        at += _RECORD.size + len(each.ram)
        yield Outcome({name: registers[number] for name, number in _NUMBERS.items()}, data[at - len(each.ram) : at])
