"""Just enough decoding of MSP430 machine code to fill in a trace between its conditional jumps."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import dropwhile

from ..assemblers import Image

_CALL, _BRANCH, _RETURN = 0x12B0, 0x4030, 0x4130
_ALWAYS = 7


def _has_extension(register: int, mode: int) -> bool:
    return (mode == 1 and register != 3) or (mode == 3 and register == 0)


def _is_taken(condition: int, status: int) -> bool:
    carry, zero, negative, overflow = (bool(status >> at & 1) for at in (0, 1, 2, 8))
    return (not zero, zero, not carry, carry, negative, negative == overflow, negative != overflow, True)[condition]


@dataclass(frozen=True)
class ControlFlow:
    image: Image

    def word(self, address: int) -> int:
        at = address - self.image.start
        return int.from_bytes(self.image.data[at : at + 2], "little")

    def _jump(self, address: int) -> tuple[int, int] | None:
        """The condition of the jump at `address` and where it goes; None for any other instruction."""
        opcode = self.word(address)
        distance = (opcode & 0x1FF) - (opcode & 0x200)
        return (opcode >> 10 & 7, address + 2 + 2 * distance) if 0x2000 <= opcode < 0x4000 else None

    def _following(self, address: int) -> int | None:
        """The next address; None if the instruction goes somewhere that only running it would tell."""
        opcode = self.word(address)
        if opcode >= 0x4000 and opcode & 0x8F:
            return address + 2 * (1 + _has_extension(opcode >> 8 & 15, opcode >> 4 & 3) + (opcode >> 7 & 1))
        if (0x1000 <= opcode < 0x1280 and opcode & 0x3F) or opcode == _CALL:
            return address + 2 * (1 + _has_extension(opcode & 15, opcode >> 4 & 3))
        return None

    def conditional_jumps(self, start: int, stop: int) -> list[int] | None:
        """The conditional jumps that a run can reach; None if that cannot be told."""
        seen, waiting, jumps = {stop}, [start], []
        while waiting:
            if (address := waiting.pop()) in seen or self.word(address) == _RETURN:
                continue
            seen.add(address)
            if jump := self._jump(address):
                waiting.append(jump[1])
                if jump[0] != _ALWAYS:
                    jumps.append(address)
                    waiting.append(address + 2)
            elif self.word(address) == _BRANCH:
                waiting.append(self.word(address + 2))
            elif following := self._following(address):
                waiting.append(following)
                if self.word(address) == _CALL:
                    waiting.append(self.word(address + 2))
            else:
                return None
        return jumps

    def trace(self, start: int, stop: int, stops: Iterable[tuple[int, int]], length: int) -> list[int]:
        """The trace, from the address and status register at each stop. Empty if they do not fit the code."""
        seen: Iterator[tuple[int, int]] = iter(stops)
        returns, trace, address = list[int](), list[int](), start
        if (self._jump(start) or (_ALWAYS,))[0] == _ALWAYS:
            seen = dropwhile(lambda each: each[0] == start, seen)
        while address != stop and len(trace) < length:
            trace.append(address)
            opcode = self.word(address)
            if jump := self._jump(address):
                place, status = (address, 0) if jump[0] == _ALWAYS else next(seen, (-1, 0))
                if place != address:
                    return []
                address = jump[1] if _is_taken(jump[0], status) else address + 2
            elif opcode in (_CALL, _BRANCH):
                if opcode == _CALL:
                    returns.append(address + 4)
                address = self.word(address + 2)
            else:
                address = (
                    (returns.pop() if returns else stop) if opcode == _RETURN else self._following(address) or stop
                )
        return trace if address == stop else []
