"""Keeps text as text in HTML, SVG and Markdown."""

import html
import re


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def escaped(text: str) -> str:
    """The text, made safe for HTML or SVG, also within an attribute."""
    return html.escape(_printable(text))


def markdown_text(text: str) -> str:
    # An underscore within a word has no meaning to Markdown.
    return re.sub(r"[\\`*\[\]<>|&#~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", _printable(text))
