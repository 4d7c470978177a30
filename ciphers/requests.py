"""What a user asks of a cipher: the options of `cipher`, checked."""

import os
import re
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..compiler.costs import Goal
from ..compiler.kernels import KeyUse, Tables
from ..isa.target import Target
from ..support.errors import InputError, quoted
from ..support.options import PathLike, choice, command_line, target_word
from .description import Cipher, Primitive

# The bytes that each of FELICS's scenarios encrypts.
SCENARIO_BYTES = {1: 128, 2: 16}
# Unless the user says otherwise, a key serves so many blocks, and the modes are tuned for messages that long.
USUAL_BLOCKS = 16
MAX_BLOCKS_PER_KEY = 10**9


@dataclass(frozen=True)
class Request:
    """Each field is the option of the same name."""

    scenario: int | None = None
    abi: str = "c"
    # Its round keys go into flash.
    key: bytes | None = None
    fix_order: bool = False
    minimize: str = "cycles"
    max_flash: int | None = None
    max_ram: int | None = None
    only: tuple[str, ...] | None = None
    aligned: bool = False
    blocks_per_key: int | None = None
    frontier: bool = False
    mcu: str | None = None
    name: str | None = None
    reserve: tuple[str, ...] | None = None
    package: str | None = None
    tables: bool = False
    on_the_fly: bool = False
    # No option: whether `key` only stands in for one that the user did not give.
    is_example_key: bool = False

    def __post_init__(self) -> None:
        if self.scenario not in (None, *SCENARIO_BYTES):
            raise InputError(f"--scenario must be 1 or 2, not {quoted(str(self.scenario))}")
        if choice("--abi", self.abi, ("c", "bare")) == "bare" and not self.scenario:
            raise InputError("--abi bare needs --scenario, since its routines take no length")
        if self.scenario == 1 and (self.key is not None or self.fix_order):
            raise InputError("Scenario 1 is a key schedule and CBC, so it takes neither --key nor --fix-order")
        if self.on_the_fly and (self.scenario == 1 or self.fix_order):
            raise InputError("--on-the-fly cannot decrypt or reorder, so it takes neither --scenario 1 nor --fix-order")
        for option, cap in (("--max-flash", self.max_flash), ("--max-ram", self.max_ram)):
            if cap is not None and cap < 0:
                raise InputError(f"{option} cannot be negative")
        choice("--minimize", self.minimize, ("cycles", "bytes"))
        if self.scenario and (self.only is not None or self.blocks_per_key is not None):
            raise InputError("a scenario fixes its routines and its blocks, so it takes no --only or --blocks-per-key")
        if self.only == ():
            raise InputError("--only needs the name of at least one routine, such as encrypt")
        if self.blocks_per_key is not None and not 1 <= self.blocks_per_key <= MAX_BLOCKS_PER_KEY:
            raise InputError(f"--blocks-per-key must be from 1 to {MAX_BLOCKS_PER_KEY}")
        if self.name is not None and not re.fullmatch(r"[A-Za-z]\w{0,39}", self.name, re.ASCII):
            raise InputError(f"--name {quoted(self.name)} must be a letter, then up to 39 letters, digits and _")
        if self.package is not None:
            choice("--package", self.package, ("arduino", "cmake"))

    def for_cipher(self, cipher: Cipher | Primitive) -> "Request":
        """The request, checked against the cipher. Scenario 2 gets an example key if it has none."""
        if isinstance(cipher, Primitive):
            if self.scenario or self.key or self.fix_order or self.aligned or self.blocks_per_key:
                options = "--scenario, --key, --fix-order, --aligned or --blocks-per-key"
                raise InputError(f"{cipher.name} is no block cipher, so it takes no {options}")
            if self.on_the_fly:
                raise InputError(f"{cipher.name} is no block cipher, so it has no round keys for --on-the-fly")
            return self
        if self.key is not None and len(self.key) != cipher.key_bytes:
            raise InputError(f"--key needs {cipher.key_bytes} bytes for {cipher.name}, not {len(self.key)}")
        if self.scenario and (size := SCENARIO_BYTES[self.scenario]) % cipher.block_bytes:
            raise InputError(f"the {size} bytes of Scenario {self.scenario} are no whole blocks of {cipher.name}")
        if self.scenario == 2 and self.key is None:
            return replace(self, key=bytes(range(cipher.key_bytes)), is_example_key=True)
        return self

    @property
    def is_balanced(self) -> bool:
        return Goal(self.minimize, self.max_flash, self.max_ram).is_balanced

    @property
    def allowed_tables(self) -> Tables:
        """RAM is scarce, so tables go there only if the user has said how much of it there is."""
        if not self.tables:
            return Tables.NONE
        return Tables.IN_FLASH_OR_RAM if self.max_ram is not None and self.abi == "c" else Tables.IN_FLASH

    @property
    def key_use(self) -> KeyUse:
        if self.on_the_fly:
            return KeyUse(blocks=1, is_stored=False)
        if self.key is not None or (self.only and "set_key" not in self.only):
            return KeyUse()
        return KeyUse(self.blocks_per_key or USUAL_BLOCKS)

    def usual_blocks(self, block_bytes: int) -> int:
        """The length of message for which the modes are tuned."""
        if self.scenario:
            return SCENARIO_BYTES[self.scenario] // block_bytes
        return min(self.blocks_per_key or USUAL_BLOCKS, USUAL_BLOCKS)

    def goal(self, target: Target) -> Goal:
        """A generous cap buys speed only as far as the part's flash goes."""
        goal, part = Goal(self.minimize, self.max_flash, self.max_ram), target.tools.flash_bytes
        if not part or (self.max_flash is None and self.max_ram is None):
            return goal
        return replace(goal, max_flash=part if self.max_flash is None else min(part, self.max_flash))

    def within_part(self, target: Target) -> "Request":
        """The request with the part's own memories as its caps, where those are lower."""
        sizes = ((self.max_flash, target.tools.flash_bytes), (self.max_ram, target.tools.ram_bytes))
        flash, ram = (min(size, size if cap is None else cap) if size else cap for cap, size in sizes)
        return replace(self, max_flash=flash, max_ram=ram)

    def command(self, cipher: str, isa: PathLike) -> str:
        """The command that makes the same files. It has no key, and no budget, since each kernel names its own."""
        settings = asdict(self) | {"is_example_key": None, "frontier": None, "seed": None}
        settings["abi"] = None if self.abi == "c" else self.abi
        settings["key"] = None if self.key is None or self.is_example_key else "KEY"
        words = ["cipher", os.path.basename(cipher), "--isa", target_word(isa)]
        words += ["--name", self.name] if self.name else []
        return command_line(words, settings | {"name": None}).removesuffix(" --fresh")

    def to_json(self) -> dict[str, Any]:
        always = {name: getattr(self, name) for name in ("scenario", "abi", "fix_order", "max_flash", "max_ram")}
        given = {"only": list(self.only or ()), "aligned": self.aligned, "blocks_per_key": self.blocks_per_key}
        given |= {"mcu": self.mcu, "name": self.name, "reserve": list(self.reserve or ()), "package": self.package}
        given |= {"tables": self.tables, "on_the_fly": self.on_the_fly}
        return always | {name: value for name, value in given.items() if value}


def key_bytes(key: str | bytes | None) -> bytes | None:
    if not isinstance(key, str):
        return key
    if not re.fullmatch(r"([0-9a-f]{2})+", digits := re.sub(r"0x|[\s:,]", "", key.lower())):
        raise InputError("--key takes the key's bytes in hex, in the order in which they lie in memory")
    return bytes.fromhex(digits)
