"""8051 code in ucsim, driven by a script. It counts cycles, but would take far too long to give a trace."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...isa.target import Target
from ...support.errors import VerificationError
from ...support.files import temporary_folder
from ..assemblers import Image
from ..tools import require, run
from .runs import Outcome, Run, check_places

_SPECIAL = {"sp": 0x81, "dpl": 0x82, "dph": 0x83, "a": 0xE0, "b": 0xF0}
_STATUS, _CARRY = 0xD0, 7
_BANK = {f"r{number}": number for number in range(8)}
_CLOCKS_A_CYCLE = 12
_BYTES_A_COMMAND = 32


def _write(memory: str, address: int, data: bytes) -> Iterator[str]:
    for at in range(0, len(data), _BYTES_A_COMMAND):
        yield f"set memory {memory} {address + at} {' '.join(map(str, data[at : at + _BYTES_A_COMMAND]))}"


def _dump(memory: str, address: int, count: int) -> str:
    return f"dump /h {memory} {address} {address + count - 1} {_BYTES_A_COMMAND}"


class Ucsim:
    name = "ucsim"
    ram_start = 0x100
    counts_cycles = True

    def __init__(self, target: Target) -> None:
        check_places(target, [*_SPECIAL, *_BANK, *target.in_memory, "C"])
        self.program, self.in_memory = require("s51"), target.in_memory

    def run(self, image: Image, runs: Sequence[Run]) -> list[Outcome]:
        # A register in memory that the code does not use has no address, and so keeps its value.
        addresses = _BANK | {name: image.symbols[name] for name in self.in_memory if name in image.symbols}
        commands = list(_write("rom", image.start, image.data))
        for each in runs:
            commands += self._commands(each, addresses)
        with temporary_folder() as folder:
            (folder / "script").write_text("\n".join([*commands, "quit"]) + "\n")
            command = [self.program, "-t", "8052", "-b", "-C", "script"]
            reports = run(command, folder, seconds=30 + len(runs) / 5).split("Stop at ")[1:]
        if len(reports) != len(runs):
            raise VerificationError("ucsim stopped: the code crashed")
        return [_outcome(each, report, addresses) for each, report in zip(runs, reports)]

    def _commands(self, asked: Run, addresses: Mapping[str, int]) -> Iterator[str]:
        # Its commands are slow, so no more is written than is in use.
        internal = bytearray(1 + max([*(at for _, at in asked.stack), *addresses.values()]))
        for (_, at), byte in asked.stack.items():
            internal[at] = byte
        for name, at in addresses.items():
            internal[at] = asked.state.get(name, 0)
        yield from _write("iram", 0, bytes(internal))
        yield from _write("xram", self.ram_start, asked.ram)
        yield f"set memory sfr {_STATUS} {asked.state.get('C', 0) << _CARRY}"
        yield from (f"set memory sfr {at} {asked.state.get(name, 0)}" for name, at in _SPECIAL.items())
        yield from (f"pc {asked.start}", f"break {asked.stop}", "run", "delete")
        yield from (_dump("iram", 0, 128), _dump("sfr", 128, 128))
        if asked.ram:
            yield _dump("xram", self.ram_start, len(asked.ram))


def _outcome(asked: Run, report: str, addresses: Mapping[str, int]) -> Outcome:
    if int(report.partition(":")[0], 16) != asked.stop:
        raise VerificationError("ucsim stopped: the code crashed")
    dumps = report.partition("Host usage")[2]
    rows = re.findall(rf"^0x\w+((?: [0-9a-f]{{2}}){{1,{_BYTES_A_COMMAND}}}) ", dumps, re.MULTILINE)
    data = bytes.fromhex("".join(rows))
    state = dict(asked.state) | {name: data[at] for name, at in {**addresses, **_SPECIAL}.items()}
    clocks = int(re.findall(r"Simulated (\d+) ticks", report)[0])
    ram = data[256 : 256 + len(asked.ram)]
    return Outcome(state | {"C": data[_STATUS] >> _CARRY}, ram, cycles=clocks // _CLOCKS_A_CYCLE)
