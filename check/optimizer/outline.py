"""The lines of a user's files as they stand, with what other settings of their conditionals could make of them.

The assembler shows us one setting. Whatever another could change is called unsteady, and is left alone.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from ...support.comments import STRING, without_comments
from ...support.files import read_text
from ...support.sequences import grouped
from ..reading.macros import ANY_LABEL
from ..reading.routine import Routine
from ..reading.source import Origin

# One arm of a conditional: the file and line of its `if`, and the arm's number.
Arm = tuple[str, int, int]
Position = tuple[str, int]

_PREPROCESSOR = r"^[ \t]*#[ \t]*(?i:if|el|endif|define|undef|include)"
_LABEL = re.compile(f"{ANY_LABEL.pattern}(?!:)")
_WORD = re.compile(r"(?<![\w\\$])(?:\.?[A-Za-z_]\w*|\d+[bf]\b)")
_DEFINITION = re.compile(
    r"(?:#\s*(?:define|undef)|\.(?:equ|set|equiv|eqv|def|macro))\s+([\w.$]+)(.*)"
    r"|([\w.$]+)(?:\s*=|\s+(?:\.req|\.?equ|\.?set[al]?|rn|macro)\b)(.*)",
    re.IGNORECASE,
)


class Role(Enum):
    BLANK = auto()
    CODE = auto()
    IF = auto()
    ELSE = auto()
    END_IF = auto()
    REPEAT = auto()
    END_REPEAT = auto()
    INCLUDE = auto()
    DIRECTIVE = auto()


_ROLES = {
    Role.IF: r"(?:#\s*|\.)if\w*|if(?:n?def)?\s|\[\s",
    Role.ELSE: r"(?:#\s*|\.)?(?:else\w*|elif\w*)\b|\|$",
    Role.END_IF: r"(?:#\s*|\.)?end(?:if|c)\b|\]$",
    Role.REPEAT: r"\.?(?:rept[ci]?|irpc?|while)\b",
    Role.END_REPEAT: r"\.?(?:endr|wend)\b",
    Role.INCLUDE: r"(?:#\s*|\.)?(?:include|get)\b",
    Role.DIRECTIVE: r"[.#]|(?:macro|endm|mend)\b",
}


@dataclass
class Line:
    position: Position
    role: Role
    # Without comments and without its label.
    code: str
    # The names in it, apart from a macro's parameters. All but the preprocessor's are in lower case.
    words: list[str]
    label: str = ""
    arms: frozenset[Arm] = frozenset()
    # The macro in whose body it stands, and the lines of the repetitions around it there.
    macro: str = ""
    repetitions: tuple[int, ...] = ()
    # For a conditional: whether it tests only numbers and a macro's arguments.
    is_fixed: bool = False


@dataclass
class Outline:
    routine: Routine
    # Names that the file leaves to others, and that stand for numbers.
    externals: Sequence[str] = ()
    files: dict[str, list[Line]] = field(default_factory=dict)
    # By name, the lines that define it.
    definitions: dict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        file = self.routine.file
        self._owners = {
            line.origin[:2]: name
            for name, macro in file.expander.macros.items()
            for line in macro.body
            if not name.endswith(".lines")
        }
        self._steady: dict[tuple[str, frozenset[Arm]], bool] = {}
        self._preprocessors = {*file.sources.macros, *file.sources.defines}
        self._scan(file.path, frozenset())

    def _scan(self, path: Path, outer: frozenset[Arm]) -> None:
        lines = self.files[str(path)] = list(self._lines_of(path))
        open_arms: list[tuple[Arm, bool]] = []
        repetitions: list[int] = []
        guard = _include_guard(lines)
        for line in lines:
            if line.role == Role.IF:
                open_arms.append(((*line.position, 0), line is guard or _is_fixed(line, self._rest(lines, line))))
            if line.role in (Role.IF, Role.ELSE, Role.END_IF) and open_arms:
                (name, first, number), line.is_fixed = open_arms.pop()
                if line.role != Role.END_IF:
                    open_arms.append(((name, first, number + 1), line.is_fixed))
            if line.role == Role.END_REPEAT and repetitions:
                repetitions.pop()
            line.arms = outer | {arm for arm, is_fixed in open_arms if not is_fixed}
            line.repetitions = tuple(repetitions)
            if line.role == Role.REPEAT:
                repetitions.append(line.position[1])
            if line.label and not line.label.isdigit():
                self.definitions[line.label].append(line)
            if match := _DEFINITION.match(line.code):
                self.definitions[self.key(match[1] or match[3])].append(line)
            if line.role == Role.INCLUDE and (quoted := re.search(r'["<](.*)[">]|\s(\S+)$', line.code)):
                found = self.routine.file.sources.find(quoted[1] or quoted[2] or "", path)
                if found and str(found) not in self.files:
                    self._scan(found, line.arms)

    @staticmethod
    def _rest(lines: list[Line], first: Line) -> Iterator[Line]:
        """The further tests of a conditional."""
        depth = 0
        for line in lines[first.position[1] :]:
            if line.role == Role.ELSE and not depth:
                yield line
            depth += {Role.IF: 1, Role.END_IF: -1}.get(line.role, 0)
            if depth < 0:
                return

    def _lines_of(self, path: Path) -> Iterator[Line]:
        file = self.routine.file
        markers = ["//"] if file.is_c else ["//", r"^[ \t]*#", *map(re.escape, file.dialect.comments)]
        texts = without_comments(read_text(path), markers, rf"{STRING}|'\\?.'|\\@|{_PREPROCESSOR}").split("\n")
        continued: set[int] = set()
        for at in reversed(range(len(texts) - 1)):
            if texts[at].rstrip().endswith("\\"):
                texts[at], texts[at + 1] = texts[at].rstrip()[:-1] + " " + texts[at + 1], ""
                continued |= {at, at + 1}
        for text in texts:
            if match := re.match(r"\s*#\s*(?:(?:el)?if\w*(.*)|define\s+(\w+))", text):
                self._preprocessors.update(_WORD.findall(match[1] or match[2] or ""))
        for at, text in enumerate(texts):
            label = None if file.is_c else _LABEL.match(text)
            code = text[label.end() if label else 0 :].strip()
            roles = (role for role, pattern in _ROLES.items() if re.match(pattern, code, re.IGNORECASE))
            role = next(roles, Role.CODE if code else Role.BLANK)
            if file.is_c and code and not code.startswith("#"):
                role = Role.CODE
            elif role in (Role.CODE, Role.BLANK) and (at in continued or _DEFINITION.match(code)):
                role = Role.DIRECTIVE
            position = str(path), at + 1
            words, name = list(map(self.key, _WORD.findall(code))), label[1].lower() if label else ""
            yield Line(position, role, code, words, name, macro=self._owners.get(position, ""))

    def key(self, name: str) -> str:
        return name if name in self._preprocessors else name.lower()

    def line(self, origin: Origin | Position) -> Line | None:
        lines = self.files.get(origin[0], ())
        return lines[origin[1] - 1] if 0 < origin[1] <= len(lines) else None

    def lines_of(self, origin: Origin) -> list[Line]:
        """The line of a step, then those that use its macros."""
        return [line for each in origin.chain() if (line := self.line(each))]

    def arms_of(self, origin: Origin) -> frozenset[Arm]:
        return frozenset(arm for line in self.lines_of(origin) for arm in line.arms)

    @cached_property
    def _all_lines(self) -> list[Line]:
        return [line for lines in self.files.values() for line in lines]

    @cached_property
    def _bodies(self) -> dict[str, list[Line]]:
        return grouped((line for line in self._all_lines if line.macro), lambda line: line.macro)

    @cached_property
    def _settings(self) -> set[str]:
        """The names that conditionals test, and those that the command line defines."""
        tests = (line for line in self._all_lines if line.role in (Role.IF, Role.ELSE) and not line.is_fixed)
        given = set(self.routine.file.sources.defines)
        return given | {word for line in tests for word in line.words[1:] if word != "defined"}

    def setting_names(self) -> list[str]:
        """The names that conditionals test, as the file spells them."""
        tests = (line for line in self._all_lines if line.role in (Role.IF, Role.ELSE))
        words = (word for line in tests for word in re.findall(r"\w+", line.code))
        return [word for word in dict.fromkeys(words) if self.key(word) in self._settings]

    def is_steady(self, name: str, arms: frozenset[Arm]) -> bool:
        """Whether a name means the same in every setting under which the code in these arms is assembled."""
        if (name, arms) not in self._steady:
            # A name that is defined through itself is a counter.
            self._steady[name, arms] = False
            self._steady[name, arms] = name not in self._settings and self._has_one_meaning(name, arms)
        return self._steady[name, arms]

    def _has_one_meaning(self, name: str, arms: frozenset[Arm]) -> bool:
        taken = {arm[:2]: arm for arm in arms}
        lines = [line for line in self.definitions.get(name, ()) if all(taken.get(a[:2], a) == a for a in line.arms)]
        is_macro = name in self.routine.file.expander.macros
        # Without its only definition, a macro or a label of Atmel's would stop the build. Others may come from outside.
        is_needed = is_macro or (not self.routine.file.dialect.is_gnu and all(line.label == name for line in lines))
        if not (is_needed and len(lines) == 1) and any(not line.arms <= arms for line in lines):
            return False
        if is_macro or all(line.label == name for line in lines):
            return True
        if len(lines) > 1 and any(line.macro or line.repetitions for line in lines) and not self._is_register(name):
            return False
        return all(self.is_steady(word, arms) for line in lines for word in line.words if word != name)

    def _is_register(self, name: str) -> bool:
        return name in self.routine.file.expander.all_aliases

    def unsteady_words(self, line: Line, arms: frozenset[Arm]) -> list[str]:
        """The unsteady names in a line, and in the repetitions around it."""
        lines = [line, *(self.files[line.position[0]][number - 1] for number in line.repetitions)]
        return [word for each in lines for word in each.words if not self.is_steady(word, arms | line.arms)]

    def reach(self, lines: Iterable[Line]) -> list[Line]:
        """These lines, with the definitions and the bodies of the macros that they name."""
        found, named = list(lines), set[str]()
        for line in found:
            for word in line.words if not line.code.lower().startswith(".macro") else ():
                if word not in named:
                    named.add(word)
                    found += self._bodies.get(word, ())
                    found += (each for each in self.definitions.get(word, ()) if each.label != word)
        return found

    @cached_property
    def _assembled(self) -> set[Position]:
        statements = self.routine.file.expander.statements
        return {origin[:2] for statement in statements for origin in statement.origin.chain()}

    @cached_property
    def unseen_words(self) -> set[str]:
        """The names in code that this setting does not assemble: in other arms, and in macros that are not used."""
        lines = [line for line in self._all_lines if line.position in self._assembled]
        active, used = {arm for line in lines for arm in line.arms}, {line.macro for line in lines} | {""}
        unseen = [
            line
            for line in self._all_lines
            if not line.arms <= active
            or line.macro not in used
            # An arm in a macro may be taken at further uses.
            or (line.macro and line.arms > self._bodies[line.macro][0].arms)
            or (line.code.startswith("#") and self._is_unused_macro(line))
        ]
        return {
            word for line in self.reach(unseen) if not line.code.lower().startswith(".macro") for word in line.words
        }

    def _is_unused_macro(self, line: Line) -> bool:
        match = _DEFINITION.match(line.code)
        return bool(match and (match[1] or "") not in self._assembled_words)

    @cached_property
    def _assembled_words(self) -> set[str]:
        lines = self.reach(line for line in self._all_lines if line.position in self._assembled)
        return {word for line in lines for word in line.words}

    def passed(self, first: Origin | None, second: Origin | None) -> list[Line] | None:
        """The lines that the assembler passes between two statements, or one and an end. None if unknown."""
        before = [each for each in reversed(first.chain()) if each.line] if first else []
        after = [each for each in reversed(second.chain()) if each.line] if second else []
        while before and after and before[0] == after[0]:
            before, after = before[1:], after[1:]
        ends, starts = ([self.line(each) for each in side] for side in (before, after))
        if None in (*ends, *starts):
            return None
        left, entered = [line for line in ends if line], [line for line in starts if line]
        found: list[Line] = []
        if left and entered and left[0].position[0] == entered[0].position[0] and left[0].macro == entered[0].macro:
            last, coming = left.pop(0), entered.pop(0)
            low, high = last.position[1], coming.position[1]
            if high <= low and not last.repetitions:
                return None
            if high <= low:
                low, high = last.repetitions[0] - 1, self.end_of(last.position[0], last.repetitions[0])
            found += (line for line in self.files[last.position[0]][low : high - 1] if line.macro == last.macro)
        elif left and entered:
            return None
        for line in left:
            found += (each for each in self._scope(line) if each.position > line.position)
        for line in entered:
            found += (each for each in self._scope(line) if each.position < line.position)
        return found

    def _scope(self, line: Line) -> list[Line]:
        return self._bodies.get(line.macro) or [each for each in self.files[line.position[0]] if not each.macro]

    def end_of(self, file: str, repetition: int) -> int:
        """The line that closes a repetition."""
        rest = self.files[file][repetition:]
        return next((line.position[1] for line in rest if repetition not in line.repetitions), len(self.files[file]))

    def may_add_code(self, line: Line, arms: frozenset[Arm]) -> bool:
        """Whether a line that gives no instruction here might give some, or take some away, in another setting."""
        if line.role in (Role.IF, Role.ELSE, Role.END_IF):
            return not line.is_fixed
        if line.role == Role.CODE:
            inner = self.reach([line])[1:]
            return bool(self.unsteady_words(line, arms)) or any(each.arms - arms - line.arms for each in inner)
        return line.role == Role.INCLUDE or (line.role == Role.REPEAT and bool(self.unsteady_words(line, arms)))


def _is_fixed(first: Line, others: Iterable[Line]) -> bool:
    """Whether a conditional of the assembler tests nothing but numbers and a macro's arguments."""
    is_plain = not any(line.words[1:] for line in (first, *others))
    return is_plain and bool(first.macro) and first.code.startswith(".") and "def" not in first.words[0]


def _include_guard(lines: list[Line]) -> Line | None:
    first = [line for line in lines if line.role != Role.BLANK]
    if len(first) < 3 or first[-1].role != Role.END_IF or first[0].words[:1] != ["ifndef"]:
        return None
    depths = itertools.accumulate({Role.IF: 1, Role.END_IF: -1}.get(line.role, 0) for line in first[:-1])
    return first[0] if first[1].words == ["define", *first[0].words[1:]] and all(depths) else None
