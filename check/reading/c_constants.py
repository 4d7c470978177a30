"""Parameters of a C function that its asm statements take as constants, so that it compiles only where inlined."""

import re
from collections.abc import Sequence

from ...support.errors import InputError
from .c_syntax import Function, Token, arguments_at, parameters_of
from .inline import CONSTANT

# What a constant expression is made of, once the preprocessor has run.
_CONSTANT_TOKEN = re.compile(r"\d.*|\W.*|u?int\d+_t|(un)?signed|char|short|int|long")


def with_constant_parameters(
    tokens: Sequence[Token], function: Function, given: Sequence[str] | None
) -> tuple[list[Token], list[str]]:
    """The tokens with values for those parameters, from `given` arguments or a call; and what that assumes."""
    operands = (each for statement in function.statements for each in statement.inputs)
    uses = [index for each in operands if CONSTANT.fullmatch(each.constraint) for index in each.span]
    names = [words[-1] for words in parameters_of(tokens, function)]
    found, assumptions = list(tokens), []
    for position, name in enumerate(names):
        if own := [index for index in uses if tokens[index].text == name and tokens[index - 1].text not in (".", "->")]:
            if given is not None and len(given) != len(names):
                raise InputError(f"{function.name} takes {', '.join(names)}, but --args has {len(given)}")
            value, source = (given[position], "--args") if given else _passed(tokens, function, names, position)
            assumptions.append(f"{name} = {value} ({source})")
            # The parameter's type may cut the value down.
            for index in own:
                found[index] = tokens[index]._replace(text=f"((__typeof__({name})) ({value}))")
    return found, assumptions


def _passed(tokens: Sequence[Token], function: Function, names: Sequence[str], position: int) -> tuple[str, str]:
    """The first constant that a call passes for a parameter, and where."""
    for index in range(function.body.stop, len(tokens) - 1):
        if (tokens[index].text, tokens[index + 1].text) == (function.name, "("):
            arguments = arguments_at(tokens, index + 1)
            if len(arguments) == len(names) and all(map(_CONSTANT_TOKEN.fullmatch, arguments[position])):
                return " ".join(arguments[position]), f"as {tokens[index].origin} passes it"
    example = ",".join("VALUE" if at == position else name for at, name in enumerate(names))
    raise InputError(
        f"{function.origin}: {names[position]} must be a constant, and no call in the file gives one; "
        f"give --args {example}"
    )
