"""Chooses the way in which a file is built, where its name and its text leave a choice."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...support.errors import InputError
from .assembly import OPEN_SYNTAX, PREPARATION, Assembly
from .atmel import AtmelAssembly
from .linking import link
from .listing import Listing
from .source import PREPROCESSOR_LINE, Line, Sources, Text, joined, numbered, without_assembly_comments
from .translation import translated

# The values of --dialect that say whether a file for GNU as goes through the C preprocessor.
WITH_PREPROCESSOR, WITHOUT_PREPROCESSOR = "gnu-cpp", "gnu-plain"
_END = re.compile(r"\s*\.(?:end|exit)\s*(?:$|[;@/#])", re.IGNORECASE)
_WHOLE_THUMB_FILE = re.compile(r"(?im)^\s*\.(?:thumb|thumb_func|force_thumb|code\s+16|syntax)\b")


@dataclass
class Loader:
    """`empty` says where flash and RAM start. `choice` is the user's --dialect."""

    sources: Sources
    path: Path
    text: str
    empty: Listing
    choice: str | None

    def load(self, tail: Sequence[Line] = ()) -> Assembly | AtmelAssembly:
        """The file, with the lines of `tail` at its end."""
        if not self.sources.dialect.is_gnu:
            return self._atmel(tail)
        if translation := self.sources.dialect.translation:
            assembly = self._preprocessed(tail)
            assembly.caveat = f"we cannot run {translation.assembler}, so the file was translated for another"
            return assembly
        if self.choice == WITHOUT_PREPROCESSOR:
            return self._plain(tail)
        has_directives = bool(PREPROCESSOR_LINE.search(self.text))
        is_meant = self.path.suffix in (".S", ".sx") or (has_directives and self.sources.defines)
        if is_meant or self.choice == WITH_PREPROCESSOR or (has_directives and not self.sources.tools.chain):
            return self._preprocessed(tail)
        plain = self._plain(tail)
        if has_directives:
            return self._either(plain, tail)
        # Only the preprocessor knows these comments, joined lines, and names for registers on every target.
        may_need_it = (self.sources.defines or re.search(r"//|\\\n", self.text)) and self.sources.tools.chain
        return self._preprocessed(tail) if may_need_it and not plain.own.has_succeeded else plain

    def _either(self, plain: Assembly, tail: Sequence[Line]) -> Assembly:
        """gcc preprocesses only a file that ends in .S, but some build scripts preprocess all."""
        if (bytes_as_it_stands := self._built(plain)) is None:
            return self._preprocessed(tail)
        try:
            preprocessed = self._preprocessed(tail)
        except InputError:
            return plain
        if self._built(preprocessed) != bytes_as_it_stands:
            raise InputError(
                f"{self.path} gives other code with the C preprocessor than without, and gcc runs it only on .S files; "
                f"say how you build it with --dialect {WITH_PREPROCESSOR} or --dialect {WITHOUT_PREPROCESSOR}"
            )
        return preprocessed

    def _built(self, assembly: Assembly) -> object | None:
        """What a file gives, or None if it does not assemble or lacks a name that a #define would give."""
        if not assembly.own.has_succeeded:
            return None
        linked = link(assembly.tools, self.empty, [assembly.own.data], {})
        defined = re.findall(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)", self.text)
        if linked.undefined & set(defined) or (linked.undefined and "include" in self.text):
            return None
        return linked.contents, {name: symbol.address for name, symbol in linked.symbols.items()}

    def _plain(self, tail: Sequence[Line]) -> Assembly:
        return self.assembly([*self._definitions(self.sources.defines), *numbered(self.text, self.path)], tail)

    def _preprocessed(self, tail: Sequence[Line]) -> Assembly:
        return self.assembly(self._preprocessed_lines, tail)

    @cached_property
    def _preprocessed_lines(self) -> list[Line]:
        """A name from -D that the assembler's own conditionals test is the assembler's, as after --defsym."""
        dialect, defines = self.sources.dialect, dict(self.sources.defines)
        tested = [name for name in defines if re.search(rf"(?i:\.ifn?def\s|:def:)\s*{name}\b", self.text)]
        if dialect.translation:
            defines = dict.fromkeys(dialect.translation.defines, "1") | defines
        sources = replace(self.sources, defines={name: value for name, value in defines.items() if name not in tested})
        if not dialect.translation:
            return [*self._definitions(tested), *sources.preprocessed(self.path)]
        # Until it is translated, the file has its own assembler's comments.
        lines = replace(sources, dialect=replace(dialect, comments=(";",), is_gnu=False)).preprocessed(self.path)
        head = [Line(text, PREPARATION) for text in dialect.translation.head]
        return [*head, *self._definitions(tested), *translated(lines, dialect, self.empty.target)]

    def _definitions(self, names: Collection[str]) -> list[Line]:
        sign = "," if self.sources.dialect.is_gnu else " ="
        return [Line(f".set {name}{sign} {self.sources.defines[name]}", PREPARATION) for name in names]

    def assembly(self, lines: Sequence[Line], tail: Sequence[Line], is_c: bool = False) -> Assembly:
        """The assembly of the lines, in the likelier of Thumb's two syntaxes unless only the other assembles."""
        tools, dialect = self.sources.tools, self.sources.dialect
        head = [Line(OPEN_SYNTAX, PREPARATION)] if dialect.unified_by else []
        text = self.sources.with_included([*head, *_ended(lines, tail)])
        if not dialect.unified_by:
            return Assembly(tools, dialect, text)
        everything = "".join(map(joined, text.files.values())).replace(OPEN_SYNTAX, "")
        if not is_c and re.search(r"(?im)^\s*\.syntax\b", everything):
            return Assembly(tools, dialect, text, "divided")
        is_divided = (
            dialect.unified_by not in tools.target.by_mnemonic if is_c else _WHOLE_THUMB_FILE.search(everything)
        )
        first, second = (
            Assembly(tools, dialect, text, syntax, is_syntax_guessed=True)
            for syntax in (("divided", "unified") if is_divided else ("unified", "divided"))
        )
        return first if first.own.has_succeeded else min(first, second, key=lambda each: len(each.own.complaints))

    def _atmel(self, tail: Sequence[Line]) -> AtmelAssembly:
        sources = self.sources
        needs_preprocessor = sources.defines or re.search(r"(?im)^\s*(?:#|\.include)", self.text)
        if needs_preprocessor or "\\\n" in self.text:
            lines = self._preprocessed_lines
        else:
            lines = numbered(without_assembly_comments(self.text, sources.dialect), self.path)
        # avra's preprocessor is not Atmel's, and a device would move the variables.
        suits_avra = not needs_preprocessor and not re.search(r"(?im)^\s*\.device", self.text)
        original = _ended(numbered(self.text, self.path), tail) if suits_avra else ()
        return AtmelAssembly(sources.tools, sources.dialect, Text(_ended(lines, tail)), self.empty.ram_start, original)


def _ended(lines: Sequence[Line], tail: Sequence[Line]) -> list[Line]:
    """A tail must stand before the directive that ends the file."""
    last_file = next((line.origin.file for line in reversed(lines) if line.origin.line), "")
    ends = (n for n, line in enumerate(lines) if line.origin.file == last_file and _END.match(line.text))
    return [*lines[: next(ends, None)], *tail] if tail else list(lines)
