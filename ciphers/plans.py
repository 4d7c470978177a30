"""A plan is one design of a cipher with the routines that were asked for, recorded as IR."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..compiler.ir.analysis import has_secret_addresses
from ..compiler.ir.program import Program, Region
from ..compiler.ir.recorder import Recorder
from ..compiler.kernels import KernelLibrary
from ..isa.target import Target
from ..support.errors import InputError, quoted, suggestion
from .description import Cipher, Design, Primitive, Routine
from .interpreting import interpret, vectors_of
from .modes import Bare, ByWords, ForC, Modes, expanded_key
from .requests import Request
from .synthesis.design import DerivedDesign
from .synthesis.on_the_fly import on_the_fly

BLOCK_ROUTINES = ("set_key", "encrypt", "decrypt")
CBC_ROUTINES = ("cbc_encrypt", "cbc_decrypt")
# A target's file may lack these. It then gets no modes.
MODE_IDIOMS = ("if_zero", "if_last", "jump")
NO_KEY_SCHEDULE = (
    "There is no set_key. Each build chooses its own form of expanded key, so for use add set_key to --only, "
    "or give --key."
)


@dataclass(frozen=True, eq=False)
class Plan:
    # What sets it apart from the cipher's other plans.
    name: str
    # What all its symbols start with.
    prefix: str
    routines: Sequence[Routine]
    word_bytes: int
    # The size of a block cipher's expanded key, or of a primitive's state.
    expanded_bytes: int
    modes: Modes | None = None
    flash_key: bytes = b""
    # Which routines are left out, and why.
    notes: Sequence[str] = ()

    @property
    def symbols(self) -> list[str]:
        return [f"{self.prefix}_{routine.name}" for routine in self.routines]

    @property
    def bare_fields(self) -> Mapping[str, int]:
        return self.modes.fields if isinstance(self.modes, Bare) else {}

    def _region(self, parameter: str) -> Region | None:
        """What the C type of a parameter promises."""
        if "*" not in parameter:
            return None
        return Region(1 if "uint8_t" in parameter else self.word_bytes, bool(self.flash_key) and "KEY" in parameter)

    @cached_property
    def program(self) -> Program:
        code = Recorder(self.prefix)
        program = Program(
            tuple(
                code.routine(each.name, [*map(self._region, each.parameters)], each.describe) for each in self.routines
            )
        )
        ((name, count),) = Counter([*program.tables, *(each.name for each in program.functions)]).most_common(1)
        if count > 1:
            raise InputError(f"{name} would be the name of two routines, or of a table and a routine; rename one")
        return program

    @cached_property
    def has_secret_addresses(self) -> bool:
        return any(map(has_secret_addresses, self.program.functions))


def _only(request: Request, names: Sequence[str], missing: Mapping[str, str]) -> list[str]:
    """The routines to emit. `missing` says of some why they cannot be had."""
    for name in request.only or ():
        if name not in names:
            hint = suggestion(name, names) or f"; the routines are {', '.join(names)}"
            raise InputError(f"--only names {quoted(name)}, which is no routine{hint}")
        if name in missing:
            raise InputError(f"--only names {name}, but {missing[name]}")
    return [name for name in names if name not in missing and name in (request.only or names)]


def _wanted(cipher: Cipher, designs: Sequence[Design], target: Target, request: Request) -> tuple[list[str], list[str]]:
    """The names of a block cipher's routines, and notes on those that it cannot have."""
    missing, notes = dict[str, str](), list[str]()
    if not any(design.can_decrypt for design in designs):
        missing |= dict.fromkeys(["decrypt", *CBC_ROUTINES], f"{cipher.name} has no decryption")
        cause = f" ({designs[0].why_no_decryption})" if designs[0].why_no_decryption else ""
        notes.append(f"{cipher.name} has no decryption{cause}, so it gets encryption and CTR only")
    if request.scenario:
        if request.scenario == 1 and missing:
            raise InputError(f"Scenario 1 decrypts, but {cipher.name} has no decryption")
        return ["set_key", *CBC_ROUTINES] if request.scenario == 1 else ["ctr"], []
    if lacking := [name for name in MODE_IDIOMS if name not in target.idioms]:
        cause = f"the file of {target.name} has no idiom {lacking[0]}"
        missing |= dict.fromkeys([*CBC_ROUTINES, "ctr"], cause)
        notes.append(f"CBC and CTR are left out, since {cause}")
    if request.key is not None:
        missing["set_key"] = "with --key the round keys are in flash"
    names = _only(request, [*BLOCK_ROUTINES, *CBC_ROUTINES, "ctr"], missing)
    if request.only:
        has_keys = "set_key" in names or request.key is not None or request.on_the_fly
        return names, [] if has_keys else [NO_KEY_SCHEDULE]
    return names, notes


def _may_decrypt_pairs(design: Design, names: Sequence[str]) -> bool:
    return design.decrypts_pairs and "cbc_decrypt" in names


def _useful(cipher: Cipher, designs: Sequence[Design], names: Sequence[str], request: Request) -> Sequence[Design]:
    if request.is_balanced:
        designs = [design for design in designs if not design.needs_a_limit]
    if any(name.endswith("decrypt") for name in names):
        designs = [design for design in designs if design.can_decrypt]
    if "ctr" not in names:
        # A second block is then only waste, unless CBC uses it or a layout has room for it anyway.
        designs = [
            design for design in designs if design.blocks == 1 or design.layouts or _may_decrypt_pairs(design, names)
        ] or designs
    if request.fix_order and not (designs := [each for design in designs if (each := design.for_fix_order())]):
        raise InputError(f"{cipher.name} reorders no bits, so --fix-order has nothing to leave out")
    return designs


def _on_the_fly(cipher: Cipher, designs: Sequence[Design]) -> list[Design]:
    derived = (each for each in designs if isinstance(each, DerivedDesign) and not each.schedules_in_memory)
    if woven := [on_the_fly(design) for design in derived]:
        return list(woven)
    raise InputError(f"--on-the-fly needs a spec, but {cipher.name} has only designs, whose key schedule stands apart")


def _modes_for(cipher: Cipher, design: Design, request: Request, target: Target, names: Sequence[str]) -> list[Modes]:
    access_bits = target.word_bits if target.abi.unaligned_access or request.aligned else 8
    arguments = cipher, design, request, target.word_bits, target.address_bits, access_bits
    if request.abi == "bare":
        return [Bare(*arguments, decrypts_pairs=_may_decrypt_pairs(design, names))]
    compact = ForC(*arguments)
    kind = ByWords if "ctr" in names and ByWords(*arguments).is_worthwhile else ForC
    fast = kind(*arguments, decrypts_pairs=_may_decrypt_pairs(design, names))
    return [fast] if request.is_balanced or fast == compact else [compact, fast]


def _block_cipher_plans(cipher: Cipher, kernels: KernelLibrary, request: Request) -> Iterator[Plan]:
    target, designs, vector = kernels.target, list(cipher.designs(kernels)), vectors_of(cipher)[0]
    if not designs:
        raise InputError(f"{cipher.name} offers no design for words of {target.word_bits} bits")
    if not all(isinstance(design, Design) for design in designs):
        raise InputError("designs must give instances of Design")
    if request.on_the_fly:
        designs = _on_the_fly(cipher, designs)
    names, notes = _wanted(cipher, designs, target, request)
    for design in _useful(cipher, designs, names, request):
        interpret(cipher, design, vector)
        keys = expanded_key(design, request.key or bytes(cipher.key_bytes))
        keys += bytes(-len(keys) % target.abi.alignment)
        for modes in _modes_for(cipher, design, request, target, names):
            yield Plan(
                name=", ".join(filter(None, [design.name, "two blocks together" if design.blocks == 2 else ""])),
                prefix=request.name or cipher.symbol,
                routines=[routine for routine in modes.routines() if routine.name.removesuffix("_fixorder") in names],
                word_bytes=target.word_bits // 8,
                expanded_bytes=len(keys),
                modes=modes,
                flash_key=b"" if request.key is None else keys,
                notes=notes,
            )


def _primitive_plans(cipher: Primitive, kernels: KernelLibrary, request: Request) -> Iterator[Plan]:
    for name, routines in cipher.designs(kernels).items():
        names = _only(request, [routine.name for routine in routines], {})
        wanted = [routine for routine in routines if routine.name in names]
        yield Plan(name, request.name or cipher.symbol, wanted, kernels.word_bits // 8, cipher.state_bytes)


def plans_for(cipher: Cipher | Primitive, kernels: KernelLibrary, request: Request) -> list[Plan]:
    """One plan for each design that the cipher offers, and that can serve the request."""
    plans = (
        _block_cipher_plans(cipher, kernels, request)
        if isinstance(cipher, Cipher)
        else _primitive_plans(cipher, kernels, request)
    )
    if allowed := [plan for plan in plans if request.tables or not plan.has_secret_addresses]:
        return allowed
    raise InputError(f"{cipher.name} needs look-ups at addresses that depend on secrets; --tables allows them")
