"""The entry points of a user's cipher and the places of their arguments, from the options of `check`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...ciphers.calls import BLOCK_ROLES, BUFFERS, KEY_ROLES, LENGTHS, MODE_ROLES, Call
from ...ciphers.description import Cipher
from ...emit.text import identifier
from ...isa.operands import Registers
from ...isa.target import Target
from ...support.errors import InputError, quoted, suggestion
from ...support.options import choice
from ...verify.symbolic.places import stack_slot
from ..given_calls import LABEL, argument_name, given_call, usual_name
from ..hazards import declared_parameters, return_address_slot
from ..places import PlaceReader, places_of, words_of
from ..reading.routine import Routine

# In the order in which they run, each with the names that it usually has.
ROLES = {
    "set_key": "set_?key|key_?(schedule|expansion|setup)|expand_?key|runencryptionkeyschedule",
    "encrypt": "encrypt(_?block)?",
    "cbc_encrypt": "cbc_?encrypt|encrypt_?cbc",
    "ctr": "ctr",
    "set_decrypt_key": "set_?decrypt_?key|rundecryptionkeyschedule",
    "decrypt": "decrypt(_?block)?",
    "cbc_decrypt": "cbc_?decrypt|decrypt_?cbc",
}
_SYNONYMS = {
    **dict.fromkeys(("roundkeys", "round_keys", "rk"), "expanded"),
    **dict.fromkeys(("state", "data"), "block"),
    **dict.fromkeys(("counter", "nonce"), "iv"),
}
# The most data that a routine without a length may have.
MAX_LENGTH = 512
_WRAPPER = "for any other way of calling, --link a C function that makes the calls"


@dataclass(frozen=True)
class Convention:
    arguments: Sequence[Registers] = ()
    saved: Sequence[str] = ()
    constants: Mapping[str, int] = field(default_factory=dict)


def convention_of(routine: Routine, options: Mapping[str, Any]) -> Convention:
    abi, dialect = routine.target.abi, routine.listing.dialect
    is_called_by_c = dialect.is_gnu and not options.get("at")
    name = choice(
        "--abi", options.get("abi") or ("c" if is_called_by_c else "bare"), ("c", "bare", *dialect.conventions)
    )
    if other := dialect.conventions.get(name):
        routine.check_abi(name)
        return Convention([(register,) for register in other["arguments"]], other["saved"])
    if name == "bare":
        return Convention(
            abi.arguments, (), dict(abi.constants.items()) if dialect.is_gnu and not options.get("abi") else {}
        )
    return Convention(abi.arguments, abi.saved, dict(abi.constants.items()))


def _argument(option: str, word: str) -> tuple[str, str]:
    name, _, place = (part.strip() for part in word.partition("="))
    try:
        return argument_name(option, name, (*BUFFERS, *LENGTHS), _SYNONYMS, digits=5), place
    except InputError as error:
        raise InputError(f"{error}; {_WRAPPER}") from None


def _shared(options: Mapping[str, Any]) -> dict[str, str]:
    places = dict(_argument("at", word) for word in words_of(options.get("at")))
    if not all(places.values()):
        raise InputError("--at takes BUFFER=PLACE, such as block=state or key=0x200")
    return places


def _signature(option: str, text: str) -> tuple[str, list[tuple[str, str]] | None]:
    _, name, arguments = given_call(option, text, LABEL)
    return name, None if arguments is None else [_argument(option, word) for word in words_of(arguments)]


def _all_places(options: Mapping[str, Any]) -> list[tuple[str, str]]:
    signatures = (_signature(role, options[role])[1] or () for role in ROLES if options.get(role))
    return [*_shared(options).items(), *(pair for arguments in signatures for pair in arguments if pair[1])]


def named_symbols(options: Mapping[str, Any]) -> list[str]:
    return sorted({match[1] for _, place in _all_places(options) if (match := re.match(r"&?([A-Za-z_]\w*)", place))})


def _registers(routine: Routine, place: str) -> Registers | None:
    reader = PlaceReader(routine, "an argument")
    if re.fullmatch(r"\w+(\.\.|-)\w+", place) and routine.registers(re.split(r"[.-]", place)[0]):
        return tuple(map(str, places_of(reader.operands([place]))))
    return reader.registers(place)


def fixed_places(routine: Routine, options: Mapping[str, Any]) -> dict[str, int]:
    fixed: dict[str, int] = {}
    for name, place in _all_places(options):
        if not _registers(routine, place):
            cell = PlaceReader(routine, "an argument").cell(place)
            if cell is None or cell.base:
                raise InputError(f"the place of {name}, {quoted(place)}, is no register and no address in RAM")
            if fixed.setdefault(name, cell.offset) != cell.offset:
                raise InputError(f"{name} is given two addresses")
    return fixed


def round_keys_of(routine: Routine, cipher: Cipher, options: Mapping[str, Any]) -> tuple[int | None, Mapping[str, Any]]:
    """The address of round keys that are built in; and the options without an --at that puts them in flash."""
    shared, name, usual = _shared(options), options.get("round_keys"), f"{cipher.symbol}_flash_key"
    if (label := routine.listing.label(shared.get("expanded", "").lstrip("&"))) and label[1]:
        name = shared.pop("expanded").lstrip("&")
        options = {**options, "at": [f"{buffer}={place}" for buffer, place in shared.items()]}
    if not name and routine.listing.label(usual):
        name = usual
    if name and not (label := routine.listing.label(name)):
        raise routine.unknown(f"--round-keys names {quoted(name)}, which is no label")
    if name and not options.get("key"):
        raise InputError(f"the round keys are built in, as {name}; give their key with --key")
    return (label[0] if name and label else None), {**options, "round_keys": name}


def _usual_name(routine: Routine, role: str, cipher: str) -> str | None:
    labels = [name for each in routine.listing.labels for name, (_, is_flash) in each.items() if is_flash]
    labels = [name for name in labels if role in MODE_ROLES or not re.search("cbc|ctr", name.lower())]
    prefixes = (f"{identifier(cipher)}_", f"{identifier(cipher).replace('_', '')}_", "", r"[a-z]+[\d_]*_")
    return usual_name(labels, (f"{prefix}(?:{ROLES[role]})" for prefix in prefixes))


def _texts(routine: Routine, cipher: Cipher, options: Mapping[str, Any]) -> dict[str, str]:
    """The call of each role. What is not named is looked for under its usual names: modes only if nothing else is."""
    texts = {role: options.get(role) for role in ROLES} | {"encrypt": options.get("encrypt") or options.get("function")}
    for roles in (BLOCK_ROLES, MODE_ROLES):
        if not any(texts[role] for role in (*BLOCK_ROLES, *MODE_ROLES)):
            texts |= {role: _usual_name(routine, role, cipher.name) for role in roles}
    if not any(texts[role] for role in (*BLOCK_ROLES, *MODE_ROLES)):
        raise routine.unknown("name the routines with --encrypt, --decrypt and --set-key")
    for role in () if options.get("round_keys") else KEY_ROLES:
        texts[role] = texts[role] or _usual_name(routine, role, cipher.name)
    if not texts["decrypt"] and not texts["cbc_decrypt"]:
        del texts["set_decrypt_key"]
    return {role: text for role, text in texts.items() if text}


def calls_of(
    routine: Routine, cipher: Cipher, convention: Convention, fixed: Mapping[str, int], options: Mapping[str, Any]
) -> list[Call]:
    texts, length, calls = _texts(routine, cipher, options), options.get("length"), []
    keys = "expanded" if texts.keys() & KEY_ROLES or options.get("round_keys") else "key"
    reader = _CallReader(routine, cipher, convention, _shared(options))
    for role, text in texts.items():
        if role in MODE_ROLES:
            call = reader.call(
                role, text, [keys, "iv", "block", "bytes" if role == "ctr" else "blocks"], length is None
            )
            call = replace(call, is_guess=False, updates_iv=bool(options.get("updates_iv")))
            call = call if call.arguments & {*LENGTHS} else replace(call, length=_length(call, length, cipher))
        else:
            call = reader.call(role, text, ["expanded", "key"] if role in KEY_ROLES else [keys, "block"])
        places = {*fixed, *call.arguments}
        if role not in KEY_ROLES and "block" not in places and not {"input", "output"} <= places:
            raise InputError(f"{call.name} needs the argument block, or input and output")
        if role in MODE_ROLES and "iv" not in places:
            raise InputError(f"{call.name} needs the argument iv, or counter")
        calls.append(call)
    if not options.get("key") and "key" not in {*fixed, *(name for call in calls for name in call.arguments)}:
        raise InputError("no routine takes the key: give --set-key, or --key if the round keys are built in")
    return calls


def _declared(parameters: Sequence[str], keys: str) -> list[tuple[str, str]] | None:
    """Three pointers, as C declares them: the keys by their name, the input by its `const`, and the output."""
    names = [
        keys if re.search(r"key|\brk", each, re.I) else "input" if "const" in each else "output" for each in parameters
    ]
    return [(name, "") for name in names] if sorted(names) == sorted([keys, "input", "output"]) else None


def _stack_slots(target: Target, count: int) -> list[Registers]:
    """Where C puts the arguments for which no register is left: in rising order, just above the return address."""
    if target.abi.on_stack or target.tools.assembler == "llvm":
        # Such conventions differ too much for a guess.
        return []
    word, size = target.word_bits // 8, target.address_bits // 8
    starts = (return_address_slot(target).stop + size * number for number in range(count))
    return [tuple(map(stack_slot, range(start, start + size, word))) for start in starts]


def _length(call: Call, length: int | None, cipher: Cipher) -> int:
    if length is None:
        raise InputError(f"{call.name} needs the argument bytes or blocks; or give its fixed length with --length")
    if not 0 < length <= MAX_LENGTH or (call.role != "ctr" and length % cipher.block_bytes):
        raise InputError(f"--length must be from 1 to {MAX_LENGTH} bytes, and whole blocks for CBC; not {length}")
    return length


@dataclass(frozen=True)
class _CallReader:
    routine: Routine
    cipher: Cipher
    convention: Convention
    # What --at gives to all routines.
    shared: Mapping[str, str]

    def call(self, role: str, text: str, usual: Sequence[str], has_length: bool = True) -> Call:
        routine, (name, arguments) = self.routine, _signature(role, text)
        label = routine.listing.label(name)
        if label is None or not label[1]:
            labels = (each for labels in routine.listing.labels for each in labels)
            raise routine.unknown(
                f"there is no routine {quoted(name)}{routine.file.left_out(name) or suggestion(name, labels)}"
            )
        if arguments is None and not self.shared and role in BLOCK_ROLES:
            arguments = _declared(declared_parameters(routine, name), usual[0])
        is_guess = arguments is None and not self.shared
        if arguments is None:
            arguments = [(each, "") for each in (*self.shared, *self._unplaced(usual, has_length))]
        pointers, values = list[tuple[Registers, str | int]](), dict[str, Registers]()
        target = routine.target
        free = list(self.convention.arguments)
        free += _stack_slots(target, len(arguments)) if free else ()
        for buffer, own in arguments:
            place = own or self.shared.get(buffer)
            if not place and not free:
                raise InputError(f"{name} has more arguments than {target.name} passes in registers; {_WRAPPER}")
            registers = _registers(routine, place) if place else free.pop(0)
            bits = len(registers or ()) * target.word_bits
            if registers and (bits == target.address_bits or buffer.isdigit() or buffer in LENGTHS):
                pointers.append((registers, int(buffer) if buffer.isdigit() else buffer))
            elif registers and bits == 8 * (self.cipher.key_bytes if buffer == "key" else self.cipher.block_bytes):
                values[buffer] = registers
            elif registers:
                raise InputError(f"{quoted(str(place))} has {bits} bits, so it holds neither {buffer} nor its address")
        return Call(role, name, label[0], tuple(pointers), values, is_guess)

    def _unplaced(self, usual: Sequence[str], has_length: bool) -> list[str]:
        """The usual arguments that --at leaves to the convention."""
        placed = set(self.shared)
        if "input" in placed:
            placed.add("block")
        if self.shared and not self.convention.saved:
            placed.add("expanded")
        if not has_length or placed & {*LENGTHS}:
            placed.update(LENGTHS)
        return [name for name in usual if name not in placed]
