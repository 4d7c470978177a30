"""From the options of `check` to a goal, and to operands that fit it."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, cast

from ..isa.loader import load_target
from ..sboxes.reader import SboxSource
from ..search.sbox.job import chosen_sbox
from ..specs.expression import Expression
from ..specs.matrix_reader import MatrixSource, read_matrix
from ..support.errors import InputError
from ..support.files import MAX_FILE_BYTES, clean_text
from ..support.options import PathLike, RegisterNames, flag
from ..verify.symbolic.bits import top_atom
from ..verify.symbolic.logic import Logic
from .equivalence import RoutineGoal, Setting, Trial
from .goals import Goal, MatrixGoal, RotationGoal, TableGoal, WordGoal
from .inferring import Purpose, with_inferred_operands
from .places import listing_of, operand_at, places_of, words_of
from .selecting import CodeOptions, fitted, routine_of, setting_of

KINDS = ("sbox", "rotate_left", "rotate_right", "word", "linear", "against", "cipher")
_SELECTORS = ("function", "macro", "args", "lines")
_COMPANIONS = {
    "inverse": ("sbox", "linear"),
    **dict.fromkeys(("msb_first", "output_bits"), ("sbox",)),
    "lanes": ("rotate_left", "rotate_right"),
    **dict.fromkeys(("polynomial", "power"), ("linear",)),
    "packed": ("sbox", "linear"),
    **{f"against_{key}": ("against",) for key in ("isa", "in", "out", "assume", *_SELECTORS)},
}


class GoalOptions(TypedDict, total=False):
    """What the code should compute. Each is the option of the same name."""

    sbox: SboxSource | None
    inverse: bool
    msb_first: bool
    output_bits: int | None
    rotate_left: int | None
    rotate_right: int | None
    lanes: int | None
    word: str | None
    linear: MatrixSource | None
    polynomial: str | int | None
    power: int | None
    packed: bool
    against: PathLike | None
    against_isa: PathLike | None
    against_in: RegisterNames | None
    against_out: RegisterNames | None
    against_assume: RegisterNames | None
    against_function: str | None
    against_macro: str | None
    against_args: RegisterNames | None
    against_lines: str | None


def kind_of(options: dict[str, Any], companions: dict[str, tuple[str, ...]]) -> str | None:
    given = [key for key in KINDS if options.get(key) is not None]
    if len(given) > 1:
        raise InputError(f"give one specification, not both {flag(given[0])} and {flag(given[1])}")
    for key, kinds in (_COMPANIONS | companions).items():
        if options.get(key) not in (None, False, [], ()) and not set(given) & set(kinds):
            raise InputError(f"{flag(key)} goes with {' or '.join(map(flag, kinds))}")
    return given[0] if given else None


def _with_outputs(setting: Setting, homes: list[int | None], widths: list[int], what: str) -> Setting:
    """Unless the user has named them, the outputs take the places of the inputs at `homes`."""
    target, outputs = setting.routine.target, setting.outputs
    if not outputs:
        bound = [operand_at(target, *group) for group in setting.routine.file.binding.outputs]
        in_place = [setting.inputs[home] for home in homes if home is not None and home < len(setting.inputs)]
        is_bound = len(bound) == len(homes) and not {*places_of(in_place)} <= {*places_of(bound)}
        outputs = fitted(target, bound, widths[0], "--out") if is_bound else tuple(in_place)
        outputs = tuple(replace(each, is_complemented=False) for each in outputs)
    if [each.width for each in outputs] != widths:
        raise InputError(f"{what} gives {len(widths)} outputs of {widths[0]} bits; name them with --out")
    return replace(setting, outputs=outputs)


def _mapped(setting: Setting, inputs: int, outputs: int, what: str, must_pack: bool) -> tuple[Setting, bool]:
    """The setting for a function on bits, and whether that is packed. It acts on lanes if the operands allow it."""
    count, width = len(setting.inputs), setting.inputs[0].width
    is_packed = must_pack or count % inputs != 0
    copies, rest = divmod(count * width if is_packed else count, inputs)
    # Three registers for an S-box of four inputs are a slip, not twelve nibbles.
    is_slip = is_packed and not must_pack and count > 1 and copies > 1
    if rest or is_slip or (is_packed and copies * outputs % width):
        found = listing_of(setting.routine, setting.inputs)
        raise InputError(f"{what} takes {inputs} inputs, but --in has {count}: {found}")
    total = copies * outputs // width if is_packed else copies * outputs
    return _with_outputs(setting, list(range(total)), [width] * total, what), is_packed


def goal_of(kind: str, setting: Setting, options: GoalOptions) -> tuple[Goal, Setting, str]:
    """The goal, the setting with outputs that fit it, and how the specification was read."""
    if not setting.inputs:
        raise InputError("the code's results depend on nothing; name its inputs with --in")
    width, count, packed = setting.inputs[0].width, len(setting.inputs), options.get("packed", False)
    if any(each.width != width for each in setting.inputs):
        raise InputError(
            f"the inputs must all have one width: {listing_of(setting.routine, setting.inputs)}; give --in"
        )
    if (source := options.get("sbox")) is not None:
        settings = options.get("inverse", False), options.get("msb_first", False), options.get("output_bits")
        table, reading = chosen_sbox(source, *settings)
        setting, packed = _mapped(setting, table.inputs, table.outputs, "the S-box", packed)
        return TableGoal(table, packed), setting, reading
    if (rows := options.get("linear")) is not None:
        read = read_matrix(rows, options.get("polynomial"), options.get("power"))
        matrix, packed = read.matrix.inverse() if options.get("inverse") else read.matrix, packed or read.is_packed
        setting, packed = _mapped(setting, matrix.inputs, matrix.outputs, "the matrix", packed)
        return MatrixGoal(matrix, packed), setting, f"read as {read.how}"
    if (text := options.get("word")) is not None:
        return _word(Expression(clean_text(text[: MAX_FILE_BYTES + 1]), width), setting)
    lane, turn = options.get("lanes") or width, options.get("rotate_left") or options.get("rotate_right") or 0
    if lane < 1 or width % lane or not 0 <= turn <= lane:
        raise InputError(f"the count must be from 0 to {lane}, and --lanes must divide the width of {width}")
    goal = RotationGoal(width, (turn if kind == "rotate_left" else -turn) % lane, lane)
    return goal, _with_outputs(setting, list(range(count)), [width] * count, "the rotation"), ""


def _word(expression: Expression, setting: Setting) -> tuple[Goal, Setting, str]:
    names, routine = expression.input_names, setting.routine
    if len(setting.inputs) != len(names):
        found = listing_of(routine, setting.inputs)
        raise InputError(
            f"the expression reads {', '.join(names) or 'no input'}, but --in has {len(setting.inputs)}: {found}"
        )
    placed = _with_outputs(setting, list(expression.homes), [expression.bits] * len(expression.homes), "the expression")
    kept = [place for index in expression.kept for place in setting.inputs[index].places if not setting.outputs]
    preserved = {place: "the expression leaves as it is" for place in kept if place not in places_of(placed.outputs)}
    sides = (("in", names, placed.inputs), ("out", expression.output_names, placed.outputs))
    reading = "; ".join(
        f"{side} " + ", ".join(f"{n} = {listing_of(routine, [o])}" for n, o in zip(*pair)) for side, *pair in sides
    )
    return WordGoal(expression), replace(placed, preserved={**preserved, **placed.preserved}), reading


def reference_of(setting: Setting, options: dict[str, Any], deadline: float) -> tuple[Setting, Setting]:
    """The user's setting with all its operands, and that of the other file."""
    target = setting.routine.target
    other = load_target(options["against_isa"]) if options.get("against_isa") else target
    is_alike = other.general == target.general
    own = {key: options.get(f"against_{key}") for key in _SELECTORS}
    common = {key: options[key] for key in ("include", "define", "width", "upper") if options.get(key) is not None}
    common["abi"] = "bare" if options.get("abi") == "bare" else None
    common["in_registers"] = options.get("against_in") or (options.get("in_registers") if is_alike else None)
    is_moved = options.get("against_in") or not is_alike
    common["out_registers"] = options.get("against_out") or (None if is_moved else options.get("out_registers"))
    common["assume"] = options.get("against_assume") or (options.get("assume") if is_alike else None)
    same = {key: options.get(key) for key in ("function", "macro", "args") if is_alike or key != "args"}
    attempts = [own] if any(own.values()) or not any(same.values()) else [same, own]
    for number, selectors in enumerate(attempts, 1):
        chosen = cast(CodeOptions, common | selectors)
        try:
            routine = routine_of(options["against"], other, chosen)
            break
        except InputError:
            if number == len(attempts):
                raise
    if not is_moved and not all(
        map(routine.registers, filter(setting.routine.registers, words_of(common["in_registers"])))
    ):
        # The other file does not know these aliases, so it gets their registers.
        sides = {"in_registers": setting.inputs, "out_registers": setting.outputs}
        chosen = cast(
            CodeOptions, {**chosen, **{key: listing_of(setting.routine, side) for key, side in sides.items()}}
        )
    reference = _compared(setting_of(routine, chosen), chosen, deadline, keeps_inputs=not is_moved)
    if not is_moved and not routine.file.binding.inputs and setting.inputs in ((), reference.inputs):
        assumed = {place: value for place, value in setting.assumed.items() if place not in places_of(reference.inputs)}
        setting = replace(
            setting, inputs=reference.inputs, outputs=setting.outputs or reference.outputs, assumed=assumed
        )
    return _compared(setting, cast(CodeOptions, options), deadline, keeps_inputs=False), reference


def _compared(given: Setting, options: CodeOptions, deadline: float, keeps_inputs: bool) -> Setting:
    """One side of a comparison. With `keeps_inputs`, inferred inputs that it leaves alone are outputs too."""
    setting = with_inferred_operands(given, options, deadline, Purpose.COMPARING)
    if not given.outputs and not (setting.inputs and setting.outputs):
        raise InputError(f"{setting.routine.file.path}: the code's results depend on nothing; give --in and --out")
    if given.inputs or given.outputs or not keeps_inputs:
        return setting
    changed = Trial(replace(setting, inputs=(), outputs=()), Logic(deadline)).changed
    untouched = [each for each in setting.inputs if set(each.places).isdisjoint(changed)]
    return replace(setting, outputs=(*setting.outputs, *untouched))


def goal_in_a_row(trial: Trial, reference: Setting) -> RoutineGoal:
    """The other file on the bits of the operands, taken as one row."""
    path = Path(reference.routine.file.path)
    description = f"{path} ({reference.routine.file.what}) from {listing_of(reference.routine, reference.inputs)} "
    description += f"to {listing_of(reference.routine, reference.outputs)}"
    return RoutineGoal(reference, description, tuple(each.width for each in trial.setting.outputs))


def routine_goal(trial: Trial, reference: Setting) -> RoutineGoal:
    """Operands of unequal widths are compared lane by lane, or as one row of bits."""
    setting, goal = trial.setting, goal_in_a_row(trial, reference)
    mine, theirs = ([[each.width for each in side] for side in (s.inputs, s.outputs)] for s in (setting, reference))
    if mine == theirs:
        return replace(goal, beside=trial if _start_alike(trial, reference) else None)
    if [len(side) for side in mine] != [len(side) for side in theirs] and list(map(sum, mine)) == list(
        map(sum, theirs)
    ):
        return goal
    widths = [{width for side in each for width in side} for each in (mine, theirs)]
    if [len(side) for side in mine] == [len(side) for side in theirs] and len(widths[0]) == len(widths[1]) == 1:
        own, other = min(widths[0]), min(widths[1])
        if (own % other == 0 or other > own) and _is_lanewise(Trial(reference, Logic(trial.logic.deadline))):
            narrow = [
                tuple(replace(each, width=min(own, other)) for each in side)
                for side in (reference.inputs, reference.outputs)
            ]
            return replace(goal, setting=replace(reference, inputs=narrow[0], outputs=narrow[1]), is_repeated=True)
    raise InputError(
        f"the operands do not match: {listing_of(trial.routine, setting.inputs)} here, and {goal.description}; "
        "give --against-in and --against-out, or --width"
    )


def _start_alike(trial: Trial, reference: Setting) -> bool:
    """Then the two may also read the same pointers, keys and masks, without these being named."""
    other = Trial(reference, Logic(trial.logic.deadline))
    variables = [
        {name: at for each in t.routine.listing.labels for name, at in each.items() if not at[1]}
        for t in (trial, other)
    ]
    is_same = (trial.target.widths, trial.setting.inputs, trial.setting.assumed) == (
        other.target.widths,
        other.setting.inputs,
        other.setting.assumed,
    )
    return is_same and variables[0] == variables[1] and trial.routine.listing.ram == other.routine.listing.ram


def _is_lanewise(trial: Trial) -> bool:
    """Whether each bit of the outputs depends on that bit of the inputs alone."""
    lanes = {top_atom(bit): lane for word in trial.inputs for lane, bit in enumerate(word)}
    bits = (pair for each in trial.setting.outputs for pair in enumerate(trial.after(each)))
    return all(lanes.get(atom, lane) == lane for lane, bit in bits for atom in trial.logic.support([bit]))
