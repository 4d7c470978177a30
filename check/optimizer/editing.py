"""Puts new code into the text of a file. Every line that still does its work stays as it is, with its comment."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...support.comments import STRING
from ...support.files import clean_text
from ..reading.macros import ANY_LABEL
from .outline import Role
from .programs import Program
from .sites import Site, Unit
from .spelling import as_string, is_in_strings, with_names

_ASM_OPENING = re.compile(r".*?\b_*asm_*\b[^(]*\(")
_ASM_CLOSING = re.compile(rf"(?:{STRING}|\w+\([^()]*\)|[^\":)/])*([:)].*)")


def lines_of(text: str) -> list[str]:
    """The lines of a file as it was saved, each with its own line end."""
    return re.findall(r"[^\r\n]*(?:\r+\n|\r|\n)|[^\r\n]+", text)


def unified_diff(old: str, new: str, name: str) -> str:
    """A diff that `patch` takes."""
    lines = difflib.unified_diff(lines_of(old), lines_of(new), name, name)
    return "".join(line if line.endswith(("\n", "\r")) else f"{line}\n\\ No newline at end of file\n" for line in lines)


@dataclass(frozen=True)
class Edit:
    site: Site
    # For its first instance.
    code: Program

    @property
    def span(self) -> range:
        """The numbers of the lines that it covers."""
        return range(self.site.units[0].lines[0].position[1], self.site.units[-1].lines[-1].position[1] + 1)

    def kept_units(self) -> dict[int, int]:
        """The units whose instructions the new code still has in a row, each with where they start in it."""
        old, new = (list(map(str, code)) for code in (self.site.instances[0].code, self.code))
        blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        kept, start = {}, 0
        for number, unit in enumerate(self.site.units):
            for block in blocks:
                if block.a <= start and start + unit.size <= block.a + block.size:
                    kept[number] = block.b + start - block.a
            start += unit.size
        return kept

    def lines(self, source: Sequence[str]) -> list[str]:
        """The lines that take the place of its span."""
        units, kept, first = self.site.units, self.kept_units(), source[self.span.start - 1]
        end = next(iter(re.findall(r"\r*\n|\r", first + source[0])), "\n")
        before, after = self._surroundings(clean_text(first), clean_text(source[self.span[-1] - 1]))
        # Nothing can go before a label or `asm(`, nor after the operands of C, so such a line is written anew.
        if after and kept.get(len(units) - 1, 0) + units[-1].size != len(self.code):
            kept.pop(len(units) - 1, None)
        if before and kept.get(0):
            del kept[0]
        found = [before + end] if before and 0 not in kept else []
        written, line = 0, self.span.start
        for number, unit in enumerate(units):
            start, stop = unit.lines[0].position[1], unit.lines[-1].position[1] + 1
            found += source[line - 1 : start - 1]
            until = min((at for later, at in kept.items() if later >= number), default=len(self.code))
            found += (text + end for text in self._spelt(range(written, until), source))
            if number in kept:
                found += (text if text.endswith(("\n", "\r")) else text + end for text in source[start - 1 : stop - 1])
                until += unit.size
            else:
                found += _comments(unit, source)
            written, line = until, stop
        found += (text + end for text in self._spelt(range(written, len(self.code)), source))
        return [*found, after + end] if after and len(units) - 1 not in kept else found

    def _surroundings(self, first: str, last: str) -> tuple[str, str]:
        """What stands before the code on its first line, and after it on its last."""
        if not is_in_strings(self.site.flow.routine):
            label = ANY_LABEL.match(first)
            return label[0] if label else "", ""
        opening = _ASM_OPENING.match(first)
        closing = _ASM_CLOSING.match(last, opening.end() if opening and len(self.span) == 1 else 0)
        return opening[0] if opening else "", closing[1] if closing else ""

    def _spelt(self, positions: range, source: Sequence[str]) -> Iterator[str]:
        """New instructions, indented and spaced like the old."""
        models = (
            source[line.position[1] - 1] for unit in self.site.units for line in unit.lines if line.role == Role.CODE
        )
        style = next(filter(None, (re.match(r"([ \t]+)[\w.]+(\t+| )|([ \t]+)", text) for text in models)), None)
        indent, gap = (style[1] or style[3], style[2] or " ") if style else ("\t", " ")
        for position in positions:
            text = with_names(str(self.code[position]), self.site.names)
            yield indent + (as_string(text) if is_in_strings(self.site.flow.routine) else text.replace(" ", gap, 1))


def _comments(unit: Unit, source: Sequence[str]) -> Iterator[str]:
    """What stays of lines that go: those with only a comment, and the start of a comment that runs on."""
    for line in unit.lines:
        text = source[line.position[1] - 1]
        if line.role == Role.BLANK:
            yield text
        elif text.rfind("/*") > text.rfind("*/"):
            yield text[text.rfind("/*") :]


def edited(source: Sequence[str], edits: Sequence[Edit]) -> list[str]:
    lines = list(source)
    for edit in sorted(edits, key=lambda edit: -edit.span.start):
        lines[edit.span.start - 1 : edit.span.stop - 1] = edit.lines(source)
    return lines
