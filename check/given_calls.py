"""Names a routine and its arguments: by an option such as --encrypt 'f(output, expanded, input)', or by custom."""

import re
from collections.abc import Collection, Iterable, Mapping

from ..support.errors import InputError, quoted
from ..support.options import flag

_SYNONYMS = {"in": "input", "out": "output", "length": "bytes", "size": "bytes"}
# What may stand before the arguments: any label; or a function of C, perhaps after a title and =.
LABEL = r"(?P<name>[\w.$]+)"
TITLED_FUNCTION = r"(?a:(?:(?P<title>\w+)\s*=\s*)?(?P<name>[A-Za-z_]\w*))"


def given_call(option: str, text: str, head: str) -> tuple[str | None, str, str | None]:
    """The title, the name, and what stands in the brackets if there are any."""
    if not (match := re.fullmatch(rf"\s*{head}\s*(?:\((?P<arguments>.*)\)\s*)?", text)):
        raise InputError(f"{flag(option)} takes NAME or NAME(ARGUMENT, ...), not {quoted(text)}")
    return match.groupdict().get("title"), match["name"], match["arguments"]


def usual_name(labels: Collection[str], patterns: Iterable[str]) -> str | None:
    """The label of the first pattern that fits exactly one, in any case of letters."""
    for pattern in patterns:
        fitting = [label for label in labels if re.fullmatch(pattern, label, re.IGNORECASE)]
        if len(fitting) == 1:
            return fitting[0]
    return None


def argument_name(option: str, word: str, known: Collection[str], synonyms: Mapping[str, str], digits: int) -> str:
    """The one of the `known` names that a word means, or else a number of at most so many digits."""
    name = {**_SYNONYMS, **synonyms}.get(word.lower(), word.lower())
    if name not in known and not re.fullmatch(rf"[0-9]{{1,{digits}}}", name):
        raise InputError(f"{flag(option)}: {quoted(word)} is none of {', '.join(known)}, and no number")
    return name
