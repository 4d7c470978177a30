"""Finds a user's functions, and how they take their arguments."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...ciphers.signatures import SIZE_T, Argument, Signature
from ...support.errors import InputError, quoted, suggestion
from ...support.options import flag
from ..given_calls import TITLED_FUNCTION, argument_name, given_call, usual_name
from ..hazards import declared_parameters
from ..reading.routine import Routine

MAX_ARGUMENTS = 12
_SYNONYMS = {"context": "state", "ctx": "state"}
# What a length's type may be called, and the type that the caller then gives it.
_TYPES = {
    r"long\s+long|\w*64(_t)?": "unsigned long long",
    r"\w*32(_t)?": "__UINT32_TYPE__",
    r"long": "unsigned long",
    r"\w*8(_t)?|char": "unsigned char",
    r"size_t|int|unsigned|short|\w*16(_t)?": SIZE_T,
}


class Usual(NamedTuple):
    """A name that a routine often has, as a pattern, and the arguments that it then takes."""

    pattern: str
    arguments: str
    # Of its lengths, unless a declaration says otherwise.
    c_type: str = SIZE_T


class Role(NamedTuple):
    # The option that names it, and what may stand before = in that option.
    option: str
    title: str
    usual: Sequence[Usual]
    # What its arguments may be called, with their other names.
    words: Collection[str]
    synonyms: Mapping[str, str] = {}


def _c_type(text: str) -> str | None:
    return next((name for pattern, name in _TYPES.items() if re.search(rf"\b({pattern})\b", text)), None)


def given_calls(options: Mapping[str, Any], option: str) -> list[tuple[str | None, str, str | None]]:
    values = options.get(option) or ()
    return [given_call(option, text, TITLED_FUNCTION) for text in ([values] if isinstance(values, str) else values)]


@dataclass(frozen=True)
class CallFinder:
    routine: Routine
    options: Mapping[str, Any]

    @property
    def _labels(self) -> list[str]:
        """The labels that C can call."""
        exported = sorted({name for file in self.routine.files for name in file.expander.exported})
        return [name for name in exported if (self.routine.listing.label(name) or (0, False))[1]]

    def found(self, roles: Sequence[Role]) -> dict[tuple[str, str], Signature]:
        """The routines by each role's option and title. Usual names are looked for only if the options name none."""
        calls = {}
        for option in dict.fromkeys(role.option for role in roles):
            own = {role.title: role for role in roles if role.option == option}
            for title, name, arguments in given_calls(self.options, option):
                title = title or next((each for each in own if name.lower().endswith(each.lower())), next(iter(own)))
                if title not in own:
                    raise InputError(f"{flag(option)}: {quoted(title)} is none of {', '.join(own)}")
                calls[option, title] = self._signature(own[title], name, arguments)
        return calls or self.by_usual_names(roles)

    def by_usual_names(self, roles: Sequence[Role]) -> dict[tuple[str, str], Signature]:
        calls = {}
        for role in roles:
            if name := usual_name(self._labels, (each.pattern for each in role.usual)):
                calls[role.option, role.title] = self._signature(role, name, None)
        return calls

    def _signature(self, role: Role, name: str, text: str | None) -> Signature:
        if name not in self._labels:
            raise self.routine.unknown(f"there is no global routine {quoted(name)}{suggestion(name, self._labels)}")
        usual = next((each for each in role.usual if re.fullmatch(each.pattern, name, re.I)), role.usual[0])
        words = usual.arguments.split() if text is None else text.split(",")
        if len(words) > MAX_ARGUMENTS:
            raise InputError(f"{name} has more than the limit of {MAX_ARGUMENTS} arguments")
        declared, arguments = declared_parameters(self.routine, name), []
        if text is None and declared and len(declared) != len(words):
            hint = f"give them as in {flag(role.option)} '{name}({', '.join(words)})'"
            raise self.routine.unknown(f"{name} has {len(declared)} arguments, not the usual {len(words)}; {hint}")
        for number, word in enumerate(words):
            *c_type, last = word.split() or [""]
            own = argument_name(role.option, last, role.words, {**_SYNONYMS, **role.synonyms}, digits=4)
            if not c_type and len(declared) == len(words) and not re.search(r"[*\[]", declared[number]):
                c_type = declared[number].split()[:-1] or declared[number].split()
            default = SIZE_T if own.isdigit() else "uint32_t" if own == "counter" else usual.c_type
            arguments.append(Argument(own, _c_type(" ".join(c_type)) or _c_type(default) or SIZE_T))
        return Signature(name, tuple(arguments))


def require(call: Signature, *needs: str) -> None:
    """Refuses a call that lacks an argument. A need has | between the arguments of which one is enough."""
    for need in needs:
        if call.names.isdisjoint(need.split("|")):
            raise InputError(f"{call.function} needs the argument {need.replace('|', ' or ')}")
