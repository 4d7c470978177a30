"""Which commands a target's file supports, and which of its instructions no search uses."""

from collections.abc import Iterator, Sequence

from ...emit.compilers import COMPILERS
from ...isa.calling import special_link
from ...isa.operands import Label
from ...isa.parser import idiom_ways
from ...isa.stacking import saves_in_frame
from ...isa.target import Form, Target
from ...search.sbox.gates import AND, NOT, gate_forms, is_complete

# Each entry is met by any one of its idioms.
_CALLED_FROM_C = (("copy",), ("load", "load_next"), ("store", "store_next"), ("return",))
_CIPHER_IDIOMS = (*_CALLED_FROM_C, ("constant",), ("advance",), ("retreat",), ("push",), ("pop",), ("call",), ("loop",))
_MODE_IDIOMS = (("if_zero",), ("if_last",), ("jump",))
# A mode takes the key, the IV or counter, the data and their length.
_CIPHER_ARGUMENTS, _MODE_ARGUMENTS = 2, 4


def missing_gate(target: Target) -> str:
    """What keeps the bitwise instructions from expressing every function; empty if nothing does."""
    tables = {gate.table for gate in gate_forms(target)}
    if is_complete(tables):
        return ""
    if not tables:
        return "none works on every bit of a register alike"
    missing = next((name for name, table in (("NOT", NOT), ("AND", AND)) if is_complete({*tables, table})), None)
    return f"add a bitwise one such as {missing or 'NAND'}"


def _idioms(target: Target, wanted: Sequence[Sequence[str]]) -> Iterator[str]:
    present = {name.partition("/")[0] for name in target.idioms}
    if lacking := [names[0] for names in wanted if present.isdisjoint(names)]:
        yield f"the idiom{'s' if lacking[1:] else ''} {', '.join(lacking)}"


def _arguments(target: Target, count: int) -> Iterator[str]:
    if len(target.abi.arguments) < count:
        yield f"{count} or more entries in [abi] arguments"


def needs_of_commands(target: Target) -> dict[str, list[str]]:
    """For each command, what the file still lacks for it."""
    gates = ["bitwise instructions that express every function"] if missing_gate(target) else []
    shifts = [] if target.moves_bits else ["a shift or a rotation"]
    stack = [] if "sp" in target.widths else ["a special register sp"]
    if link := special_link(target):
        stack.append(f"its link register {link} among the general registers")
    has_offsets = target.takes_offsets("load", "store")
    is_known = target.tools.assembler in COMPILERS
    bytewise = [("load_8", "load_next_8"), ("store_8", "store_next_8")] if target.word_bits > 8 else []

    moves_sp = all(idiom_ways(target, name, pointer=("sp",), distance=16) for name in ("advance", "retreat"))
    frames = [("reserve",), ("release",)] if saves_in_frame(target) and not moves_sp else []

    def cipher(arguments: int, *idioms: Sequence[str]) -> list[str]:
        lacking = _idioms(target, [*_CIPHER_IDIOMS, *bytewise, *frames, *idioms])
        return [*gates, *shifts, *stack, *_arguments(target, arguments), *lacking]

    return {
        "sbox": gates,
        "batch": gates,
        "linear": gates,
        "linear with lanes in memory": [
            *gates,
            *([] if has_offsets else ["the idioms load and store, with an offset"]),
        ],
        "rotate": shifts,
        "word": shifts,
        "check": [],
        "optimize": [],
        "export --format function": [*_arguments(target, 1), *_idioms(target, _CALLED_FROM_C)],
        "export --format inline": [] if is_known else [f"one of the assemblers {', '.join(COMPILERS)}"],
        "cipher": cipher(_CIPHER_ARGUMENTS),
        "cipher with CBC and CTR": cipher(_MODE_ARGUMENTS, *_MODE_IDIOMS),
    }


def _why_unused(target: Target, form: Form) -> str:
    classes = form.register_operands.values()
    if not form.is_searched:
        return "marked `searched = false`"
    if not form.is_computation:
        return "they jump, or load or store"
    if any(isinstance(kind, Label) for kind in form.operands.values()):
        return "they take a label"
    if form not in target.computations:
        return "they use sp, or a special register that an operand, a load, a store or a jump also uses"
    if form.distinct or len(classes) > 4:
        return "they have `distinct`, or more than four register operands"
    if any(all(set(target.allocatable).isdisjoint(group) for group in kind.spellings) for kind in classes):
        return "an operand takes no allocatable register"
    return "" if form.meaning.writes else "they change nothing"


def unused_forms(target: Target) -> dict[str, list[Form]]:
    """The forms that no search will put in a kernel, by the reason."""
    gates, found = {gate.form for gate in gate_forms(target)}, dict[str, list[Form]]()
    for form in target.forms:
        if form not in gates and (reason := _why_unused(target, form)):
            found.setdefault(reason, []).append(form)
    return found
