"""The ways in which a command can fail. Each carries its exit code."""

import difflib
from collections.abc import Iterable

# The exit code after Ctrl-C, as shells have it.
INTERRUPTED = 130


class SlicesmithError(Exception):
    """Base of every failure that is reported as one message."""

    exit_code = 1


class VerificationError(SlicesmithError):
    """A program does not do what it should, or a tool rejected it."""

    exit_code = 1


class InputError(SlicesmithError):
    """A table, file, name or option cannot be used."""

    exit_code = 2


class NoProgramError(SlicesmithError):
    """No program was found within the budget, or none exists within the constraints."""

    exit_code = 3


class NotStoredError(NoProgramError, VerificationError):
    """A kernel is not in a store that must have all. Whoever did without it when its search failed does so again."""

    exit_code = VerificationError.exit_code


class MissingToolError(SlicesmithError):
    """A needed program is not installed."""

    exit_code = 4


def quoted(text: str, limit: int = 40) -> str:
    """User text, made short and safe for a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The tail of a message about a misspelt name; empty if nothing is close."""
    close = difflib.get_close_matches(word[:80].lower(), list(choices), n=1)
    return f"; did you mean {close[0]}?" if close else ""
