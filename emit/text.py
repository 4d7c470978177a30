"""Makes users' text safe to stand in assembly or C."""

import re
import textwrap
from collections.abc import Iterable


def identifier(text: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_").lower()[:60]
    return name if name[:1].isalpha() else f"kernel_{name}".rstrip("_")


def counted(number: int, plural: str) -> str:
    return f"{number} {plural.removesuffix('s') if number == 1 else plural}"


def comment(lines: Iterable[str]) -> list[str]:
    """A block comment that nothing in `lines` can end, or continue past its end."""
    body = []
    for line in lines:
        plain = re.sub(r"[^ -~]|\\", " ", line)
        plain = re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", plain)
        body += textwrap.wrap(plain, 104, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False) or [
            ""
        ]
    return ["/*", *(f" * {line}".rstrip() for line in body), " */"]
